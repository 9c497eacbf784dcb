"""The 200th game in one page, against the first."""

import time
from statistics import median

import hosts
from pages import GAMES, NO_PAUSES, kernel_megabytes
from plain_page import plain_page

LAST_GAME, TIMED_GAMES = 200, 15
SHORT_GAMES = {
    "Playa Playa": GAMES["Playa Playa"].replace("seed=1", "seed=1, lose_at='beach'"),
    "busy reef": GAMES["busy reef"].replace("seed=1", "seed=1, chest_cards=55"),
}


def two_hundred_games(browser):
    for name, code in SHORT_GAMES.items():
        with hosts.playa_play() as server:
            address = f"{server.url}voila/render/{server.write(NO_PAUSES + code)}"
            with plain_page(browser.path, address) as page:
                _play(page)
                first = _memory(server, page)
                for _ in range(LAST_GAME - 1):
                    _play(page)
                last = _memory(server, page)
                # A machine's speed drifts over minutes, so a new page now takes turns with it.
                with plain_page(browser.path, address) as new_page:
                    turns = [
                        (_play(new_page, rest=True), _play(page, rest=True))
                        for _ in range(TIMED_GAMES)
                    ]
        new, old = map(median, zip(*turns, strict=True))
        print(f"{name}: {old:.0f} ms a move after game 200, {new:.0f} new ({old / new:.2f}x)")
        for part, size in first.items():
            print(
                f"  {part}: {size:.1f} MB after game 1, "
                f"{last[part]:.1f} after game 200 ({last[part] / size:.2f}x)",
                flush=True,
            )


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
