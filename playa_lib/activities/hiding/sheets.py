"""The hiding place's words: its status, its hand-over, its help and its cards of times."""

from collections.abc import Iterator, Sequence

from playa_lib.activities import seconds
from playa_lib.reef.hiding import FISH, Hiding, Seek
from playa_lib.reef.pictures import picture_of
from playa_lib.scenes import sheets
from playa_lib.scenes.marks import Box
from playa_lib.scenes.nodes import Node, button, element, large_pictures, picture, row
from playa_lib.scenes.scene import GOLD, described, label
from playa_lib.words import Words


def status(state: Hiding, say: Words) -> str:
    phase, neighbours, wrong = state.phase, state.neighbours, state.wrong
    if phase == "build" and neighbours:
        names = ", ".join(map(say, neighbours))
        return say("Neighbours: {names}. Ready? Press Hide it!", names=names)
    if phase == "build":
        return say("Hide the clownfish! Pick one, two or three neighbours for it.")
    if phase == "hand over":
        return say("Now your partner seeks. The fish will swim to a new spot.")
    if phase == "seek" and wrong:
        return say("That is the {thing}. Look again for the clownfish!", thing=say(wrong[-1]))
    if phase == "seek":
        return say("Find the clownfish!")
    if (ms := state.seeks[-1].ms) is None:
        return say("Well hidden! The ring shows the fish. Now try other neighbours.")
    found = say("Found in {time}!", time=seconds.in_words(ms, say))
    return f"{found} {say('Now try other neighbours.')}"


def hand_over(say: Words) -> Node:
    pictures = ("players/1", "icons/next", "players/2")
    return sheets.sheet(
        say("Your partner's turn"),
        large_pictures(pictures),
        row(picture("icons/magnifier"), picture(picture_of(FISH), look="large"), look="centred"),
        element("p", say("Look for the fish with white stripes. No pointing, hider!")),
        buttons=[button(say("Seek!"), ("seek",), icon="icons/play", look="main")],
        look="small",
    )


def help_steps(say: Words) -> list[sheets.Step]:
    fish = picture_of(FISH)
    return [
        (
            ["icons/finger", "lookalikes/frog", "lookalikes/goldfish"],
            say("Pick neighbours that will hide the clownfish."),
        ),
        (["players/2", "icons/magnifier", fish], say("Your partner finds it and taps it.")),
        (["icons/clock"] * 3, say("Each clock is one second that it hid.")),
    ]


def times(seeks: Sequence[Seek], cells: Sequence[Box], say: Words) -> Iterator[Node]:
    """A card for each seek. The newest has a thick gold rim."""
    for n, (seek, cell) in enumerate(zip(seeks, cells, strict=False), 1):
        card = cell.inset(4)
        x, y, width, height = card.inset(5)
        time, names = seconds.in_words(seek.ms, say), ", ".join(map(say, seek.neighbours))
        rim = f"box-shadow:0 0 0 4px {GOLD};" if n == len(seeks) else ""
        style = f"{rim}background:#fff;border-radius:.7em"
        yield described(say("{names}: {time}", names=names, time=time), card, style=style)
        columns, rows = (10, 3) if height > 100 else (15, 2)
        size = height - rows * width / columns
        for place, name in enumerate(seek.neighbours):
            yield picture(picture_of(name)).at(Box(x + place * size, y, size, size))
        yield label(time, Box(x + 3 * size, y, width - 3 * size, size), 24, aria_hidden="true")
        below = Box(x, y + size, width, height - size)
        if seek.ms is None:
            yield picture("questions/question mark").at(below)
        else:
            yield seconds.clocks(seek.ms).having(style=f"--columns:{columns}").at(below)
