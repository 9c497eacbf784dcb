"""What the sorting station says about the item in hand, and about its answer."""

from playa_lib.games.people import name_of
from playa_lib.games.waste import explanation
from playa_lib.recycling.station import Station
from playa_lib.words import Words


def status(station: Station, say: Words, seat: int | None = None) -> str:
    if station.phase == "over":
        return say("All done! Look at where each thing goes, and why.")
    turn = station.turn
    item = say(turn.item)
    if station.phase == "brief":
        return f"{briefing(station, say)} {say('Press Start.')}"
    if station.phase == "answer":
        return f"{_answer(station, say)} {say('Press the arrow.')}"
    if station.mode == "class":
        return say("Hands up! Which bin for this: {item}? Count, then press Reveal.", item=item)
    if seat is not None:
        return say(
            "{player}, which bin for this: {item}?", player=name_of(seat, (), say), item=item
        )
    if not turn.first_try:
        return say("Here it comes again: {item}. Which bin?", item=item)
    return say("Which bin for this: {item}? Tap a bin, or drag it there.", item=item)


def briefing(station: Station, say: Words) -> str:
    if station.turn.part == "before":
        return say("Show what you know already. It is fine to guess. The answers come at the end.")
    if station.turn.part == "practice":
        return say("Now practise with some other things. Each throw is explained.")
    return say("Now sort some new things by yourself. The answers come at the end.")


def progress(station: Station, say: Words) -> str:
    part = station.turn.part
    if not station.turn.first_try:
        return say("One more try")
    return say("{n} of {total}", n=len(station.first_tries(part)) + 1, total=station.size(part))


def verdict(station: Station, say: Words) -> str:
    throw, rules = station.throws[-1], station.rules
    if station.mode != "class":
        return say("Well sorted!") if throw.right else say("It will come round again.")
    if not any(throw.votes):
        return say("Did you think so too?")
    hands = zip(rules.bins, throw.votes, strict=True)
    right = sum(count for bin, count in hands if rules.accepts(throw.item, bin.id))
    return say("Right answers: {n} of {total}.", n=right, total=sum(throw.votes))


def becomes(station: Station, say: Words) -> str:
    """What happens to the load of the best bin, once the answer is out."""
    if station.phase != "answer":
        return ""
    text = station.rules.bin(station.rules.bin_for(station.turn.item)).becomes
    return text and say("What happens next? {becomes}", becomes=say(text))


def _answer(station: Station, say: Words) -> str:
    throw, rules = station.throws[-1], station.rules
    if station.mode != "class":
        return explanation(throw.item, throw.bin, rules, say)
    best, why = say(rules.bin(rules.bin_for(throw.item)).name), say(rules.why(throw.item))
    answer = say("The answer is: {bin}. {why}", bin=best, why=why)
    return f"{answer} {verdict(station, say)}"
