"""The pupils' editor: a few things, and a bin to tap for each."""

from collections.abc import Collection, Sequence

from playa_lib.games.waste import age_warning
from playa_lib.recycling import RuleSet, picture_of
from playa_lib.recycling.towns import missing_bins
from playa_lib.scenes.nodes import Node, button, element, picture, row
from playa_lib.scenes.scene import Page
from playa_lib.scenes.sheets import read_aloud
from playa_lib.words import Words


def few_things_page(
    rules: RuleSet, things: Sequence[str], held: str | None, placed: Collection[str], say: Words
) -> Page:
    """`placed` are the things that the pupil has chosen a bin for."""
    tiles = (_thing(item, rules, item == held, item in placed, say) for item in things)
    if held is None:
        ask = say("That is your town! Tap a thing to change its bin.")
    else:
        ask = say("Which bin does your town use for this: {item}?", item=say(held))
    its_bin = rules.bin_for(held) if held is not None and held in rules.items else None
    bins = (
        button(
            say(bin.name),
            ("choose_bin", held, place),
            icon=bin.picture,
            look="tile",
            pressed=bin.id == its_bin and held in placed,
            disabled=held is None,
        ).having(data_key=f"bin {place}")
        for place, bin in enumerate((*rules.bins, *missing_bins(rules, say)))
    )
    shown = picture(picture_of(held) if held else "icons/star", look="large")
    status = say("Done: {n} of {total}.", n=len(placed), total=len(things))
    return Page(
        is_done=len(placed) == len(things),
        status=f"{status} {ask}",
        body=(
            element("div", *tiles, look="few things-to-place", data_arrows="list"),
            row(shown, element("h2", ask), look="centred asked"),
            element("div", *bins, look="few", role="group", aria_label=say("Bins")).having(
                data_arrows="list"
            ),
            age_warning(rules, say),
            read_aloud(say),
        ),
    )


def _thing(item: str, rules: RuleSet, is_held: bool, is_placed: bool, say: Words) -> Node:
    """Under it is the bin that it has for now, faint until the pupil has chosen."""
    bin = rules.bin(rules.bin_for(item)) if item in rules.items else None
    return element(
        "button",
        picture(picture_of(item)),
        element("span", say(item)),
        picture(bin.picture, say(bin.name)) if bin else picture("icons/help"),
        action=("hold", item),
        look="tile placed" if is_placed else "tile",
        pressed=is_held,
    )
