"""The 200th game in one page, against the first."""

import time
from statistics import median

import hosts
from pages import GAMES, NO_PAUSES, kernel_megabytes
from plain_page import plain_page

LAST_GAME, TIMED_GAMES, PAUSE_SECONDS = 200, 15, 12
SHORT_GAMES = {
    "Playa Playa": GAMES["Playa Playa"].replace("seed=1", "seed=1, lose_at='beach'"),
    "busy reef": GAMES["busy reef"].replace("seed=1", "seed=1, chest_cards=55"),
}


def two_hundred_games(browser):
    for name, code in SHORT_GAMES.items():
        with hosts.playa_play() as server:
            address = _address(server, code)
            with plain_page(browser.path, address) as page:
                _compare_memory(name, server, page, pause=0)
                # A machine's speed drifts over minutes, so a new page now takes turns with it.
                with plain_page(browser.path, address) as new_page:
                    turns = [
                        (_play(new_page, rest=True), _play(page, rest=True))
                        for _ in range(TIMED_GAMES)
                    ]
        new, old = map(median, zip(*turns, strict=True))
        print(f"  a move: {old:.0f} ms after game 200, {new:.0f} in a new page ({old / new:.2f}x)")


def with_pauses(browser):
    """Children leave a browser time to collect its rubbish. A game each second does not."""
    with (
        hosts.playa_play() as server,
        plain_page(browser.path, _address(server, SHORT_GAMES["busy reef"])) as page,
    ):
        _compare_memory("busy reef", server, page, PAUSE_SECONDS)


def _address(server, code):
    return f"{server.url}voila/render/{server.write(NO_PAUSES + code)}"


def _compare_memory(name, server, page, pause):
    _play(page)
    first = _memory(server, page)
    for _ in range(LAST_GAME - 1):
        time.sleep(pause)
        _play(page)
    print(f"{name}, after game 1 and game {LAST_GAME}:")
    for part, size in _memory(server, page).items():
        print(f"  {part}: {first[part]:.1f} and {size:.1f} MB ({size / first[part]:.2f}x)")


def _play(page, rest=False):
    game = page.evaluate("player.game()")
    if rest:
        page.evaluate("player.rest()")
    return game["ms"] / game["moves"]


def _memory(server, page):
    """In megabytes, once the page has come to rest and its rubbish has been collected."""
    page.evaluate("player.rest()")
    for _ in range(3):
        time.sleep(1)
        page.send("HeapProfiler.collectGarbage")
    own, whole = page.megabytes()
    heap = page.send("Runtime.getHeapUsage")
    in_use = heap["usedSize"] + heap["embedderHeapUsedSize"] + heap["backingStorageSize"]
    return {
        "kernel": kernel_megabytes(server),
        "page's objects": in_use / 1e6,
        "page's process": own,
        "whole browser": whole,
    }
