"""The sorting station's scene. Until an answer is due, nothing in it depends on the answers."""

from collections.abc import Iterator, Sequence

from playa_lib.activities.station import status as station_status
from playa_lib.activities.station.layout import SMALL_ITEM, Yard, backdrop
from playa_lib.games.people import face_of, name_of
from playa_lib.games.waste import token
from playa_lib.recycling import picture_of
from playa_lib.recycling.station import CHECKS, MOST_HANDS, Station
from playa_lib.scenes.marks import Box, Cutout, Placed, Sprite
from playa_lib.scenes.nodes import Node, Picture, button, element, picture
from playa_lib.scenes.scene import Effect, Pose, Scene, Screen, Sound, hotspot, label
from playa_lib.words import Words

_DOUBLE_TAP_MS = 400


def station_scene(
    station: Station, screen: Screen, say: Words, players: Sequence[int] = ()
) -> Scene:
    """`players` are the seats of those who take turns, if any do."""
    yard = Yard(screen, len(station.rules.bins), station.mode == "class")
    bins = (
        Sprite(bin.picture, *yard.bin_picture(n).centre, yard.bin_picture(n).width)
        for n, bin in enumerate(station.rules.bins)
    )
    seat = station.whose_turn(players) if players and station.phase == "sort" else None
    status = station_status.status(station, say, seat)
    is_open = station.phase in ("sort", "answer")
    prompt = picture_of(station.turn.item) if is_open else "icons/star"
    # After a beach, the lesson goes on to show what each load becomes.
    becomes = "" if players else station_status.becomes(station, say)
    top = (
        _item(station, yard, say)
        if station.phase == "sort"
        else _answer(station, becomes, yard, say)
    )
    return Scene(
        status=status,
        spoken=f"{status} {becomes}".strip(),
        prompt=prompt if seat is None else face_of(seat, ()),
        backdrop=(*backdrop(yard), *bins),
        cutouts=tuple(_on_the_belt(station, yard)),
        body=(
            *(top if is_open else ()),
            *(() if seat is None else _players(players, seat, yard, say)),
            *_bins(station, yard, say),
            _go(station, yard, say),
        ),
        moment=len(station.moves),
        effects=tuple(_into_the_bin(station, yard)),
        sound=_sound(station),
        pause_ms=_DOUBLE_TAP_MS if _has_just_thrown(station) else 0,
    )


def _has_just_thrown(station: Station) -> bool:
    return bool(station.moves) and station.moves[-1][0] in ("throw", "reveal")


def _on_the_belt(station: Station, yard: Yard) -> Iterator[Placed]:
    if station.mode != "class" and station.phase == "sort":
        coming = (turn for turn in station.waiting[1:] if turn.part == station.turn.part)
        for turn, place in zip(coming, yard.queue(), strict=False):
            yield token(turn.item, SMALL_ITEM).at(*place)
    if station.mode != "class" and station.phase != "answer":
        yield Cutout.of("animals/crab", 92).at(yard.go.x + 40, yard.belt + 24)


def _item(station: Station, yard: Yard, say: Words) -> Iterator[Node]:
    item, number = station.turn.item, len(station.throws)
    yield label(station_status.progress(station, say), yard.sign, 22, look="plate")
    whose = yard.sign._replace(y=yard.sign.bottom + 6)
    yield label(say(station.rules.name), whose, 18, look="plate")
    held = picture(token(item, 96), say(item)).at(yard.held)
    yield held.having(look="arrives", data_key=f"item {number}", data_drag=station.mode != "class")
    yield label(say(item), yard.name_plate, 32, look="plate", aria_hidden="true")


def _players(players: Sequence[int], turn: int, yard: Yard, say: Words) -> Iterator[Node]:
    for place, seat in enumerate(players):
        name, look = (name_of(seat, (), say), "sorter") if seat == turn else ("", "sorter waits")
        yield picture(face_of(seat, ()), name, look=look).at(yard.player(place))


def _answer(station: Station, becomes: str, yard: Yard, say: Words) -> Iterator[Node]:
    throw, rules = station.throws[-1], station.rules
    best = rules.bin(rules.bin_for(throw.item))
    is_miss = not throw.right and station.mode != "class"
    words = element(
        "span",
        element("b", say("{item}: {bin}", item=say(throw.item), bin=say(best.name))),
        element("span", say(rules.why(throw.item))),
        element("small", becomes),
    )
    yield element(
        "div",
        element("div", *map(picture, (picture_of(throw.item), "icons/next", best.picture))),
        element("div", words, data_fit=True),
        look="verdict-card missed" if is_miss else "verdict-card",
    ).at(yard.card)
    plate = yard.name_plate
    yield label(station_status.verdict(station, say), plate, 26, look="plate", aria_hidden="true")


def _bins(station: Station, yard: Yard, say: Words) -> Iterator[Node]:
    number, nodes = len(station.throws), []
    for place, bin in enumerate(station.rules.bins):
        name, box = say(bin.name), yard.bin(place)
        if station.mode == "class":
            more = say("One more hand: {bin}", bin=name)
            spot = hotspot(more, ("hand", number, place), box, data_repeats=True, tabindex=-1)
        else:
            throw = say("Throw in: {bin}", bin=name)
            spot = hotspot(throw, ("throw", number, place), box, data_drop=True)
        nodes += [
            spot.having(disabled=station.phase != "sort", data_key=f"bin {place}"),
            label(name, yard.bin_name(place), 21, look="plate", aria_hidden="true"),
        ]
    is_next = station.mode != "class"
    yield element("fieldset", *nodes, aria_label=say("Bins"), data_arrows=True, data_next=is_next)
    if station.phase == "answer":
        yield from _marks(station, yard, say)
    if station.mode == "class" and station.phase in ("sort", "answer"):
        yield from _hands(station, yard, say)


def _marks(station: Station, yard: Yard, say: Words) -> Iterator[Node]:
    throw = station.throws[-1]
    for place, bin in enumerate(station.rules.bins):
        box = yard.bin_picture(place)
        corner = Box.around(box.centre[0] + box.width * 0.3, box.y + 30, 54)
        if station.rules.accepts(throw.item, bin.id):
            name = say("A right bin: {bin}", bin=say(bin.name))
            yield element("div", look="right-bin").at(yard.bin(place))
            yield picture("icons/tick", name, look="badge").at(corner)
        elif bin.id == throw.bin and station.mode != "class":
            name = say("Not this bin: {bin}", bin=say(bin.name))
            yield picture("icons/cross", name, look="badge").at(corner)


def _hands(station: Station, yard: Yard, say: Words) -> Iterator[Node]:
    is_open = station.phase == "sort"
    votes = station.votes if is_open else station.throws[-1].votes
    for place, (bin, hands) in enumerate(zip(station.rules.bins, votes, strict=True)):
        name = say("Hands up for: {bin}", bin=say(bin.name))
        if is_open:
            yield element(
                "input",
                action=("hands", len(station.throws), place),
                value=str(hands or ""),
                placeholder="0",
                inputmode="numeric",
                maxlength=len(str(MOST_HANDS)),
                aria_label=name,
                look="hands",
                data_leads=place == 0,
            ).at(yard.count(place))
        elif any(votes):
            yield element(
                "div",
                picture("icons/hand up", name),
                element("span", str(hands)),
                look="hands",
                style=f"--share:{hands / sum(votes):.0%}",
            ).at(yard.count(place))


def _go(station: Station, yard: Yard, say: Words) -> Node | None:
    icon: Picture
    if station.phase == "answer":
        text, action, icon = say("Carry on"), "next", _coming(station)
    elif station.phase == "sort" and station.mode == "class":
        text, action, icon = say("Reveal"), "reveal", "icons/eye"
    else:
        return None
    look = "main go small" if yard.screen.upright else "main go"
    go = button(text, (action, len(station.moves)), icon=icon, look=look, data_fit=True)
    # Reveal waits its turn behind the hands that are still on their way.
    return go.having(data_leads=action == "next", data_repeats=action == "reveal").at(yard.go)


def _coming(station: Station) -> Cutout:
    """An arrow to the next thing, or to the flag at the end of this part."""
    things = (picture_of(turn.item) for turn in station.waiting if turn.part == station.turn.part)
    arrow, ahead = Sprite("icons/next", 22, 32, 42), next(things, "icons/flag")
    return Cutout(108, 64, (arrow, Sprite(ahead, 76, 32, 62)))


def _into_the_bin(station: Station, yard: Yard) -> Iterator[Effect]:
    if not _has_just_thrown(station):
        return
    throw, rules = station.throws[-1], station.rules
    bin = rules.bin(throw.bin if throw.right or throw.part in CHECKS else rules.bin_for(throw.item))
    box, start = yard.bin_picture(rules.bins.index(bin)), yard.held.centre
    x = box.centre[0]
    poses = (Pose(*start, 2), Pose(x, box.y - 24, 1, -25), Pose(x, box.y + 30, 0.3, -60, 0))
    yield Effect(token(throw.item, 96), poses, 700)


def _sound(station: Station) -> Sound:
    if station.phase == "answer":
        return "good" if station.throws[-1].right or station.mode == "class" else "miss"
    return "win" if station.phase == "over" else "tap"
