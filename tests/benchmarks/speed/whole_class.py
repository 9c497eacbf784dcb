"""Thirty real pages on one `playa play`, each playing a game to its end."""

import json
import time
from concurrent.futures import ThreadPoolExecutor

import hosts
import psutil
from pages import READY, new_page

PUPILS = 30
LINKS = [
    "notebooks/playa_playa.ipynb?mode=basic&lose_at=beach&seed={seed}",
    "notebooks/coral_reef.ipynb?mode=together&seed={seed}",
]
_NOTE_FIRST_BOARD = f"""new MutationObserver((_, watcher) => {{
    if (!document.querySelector({READY!r})) return;
    window.board_at = Date.now();
    watcher.disconnect();
}}).observe(document, {{ subtree: true, attributeFilter: ["data-drawn"] }})"""
_SERVED_AT = "performance.timeOrigin + performance.getEntriesByType('navigation')[0].responseEnd"


def thirty_at_once(browser):
    for ready in (PUPILS, 0):
        with hosts.playa_play("--max-pupils", str(PUPILS), ready=ready) as server:
            hosts.wait_until(lambda n=ready, s=server: _at_rest(s, n), "the ready kernels")
            _one_class(browser, server, ready)


def _at_rest(server, count):
    kernels = server.kernels()
    try:
        return len(kernels) == count and not any(each.cpu_percent(0.05) for each in kernels)
    except psutil.NoSuchProcess:
        print("A kernel ended while it was starting.", server.log.read_text())
        return False


def _one_class(browser, server, ready):
    contexts = [browser.new_context(viewport={"width": 1024, "height": 768}) for _ in range(PUPILS)]
    watches = [hosts.Watch(context) for context in contexts]
    pages = [new_page(context) for context in contexts]
    start = time.time()
    for seed, page in enumerate(pages):
        page.add_init_script(_NOTE_FIRST_BOARD)
        address = f"{server.url}voila/render/{LINKS[seed % 2].format(seed=seed)}"
        page.evaluate("address => { setTimeout(() => location.assign(address)) }", address)
    boards = [page.wait_for_function("window.board_at", polling=500).json_value() for page in pages]
    served = max(page.evaluate(_SERVED_AT) for page in pages)
    kernels = server.kernels()
    largest = max(kernel.memory_info().rss for kernel in kernels) / 1e6

    for page in pages:
        page.evaluate("() => { window.played = player.game() }")
    lost = 0
    for seed, page in enumerate(pages):
        presses = page.evaluate("played")["moves"]
        [save] = page.evaluate("Object.values(localStorage)")
        moves = len(json.loads(save)["state"]["game"]["moves"])
        # In the reef, three presses make two moves: turning the cards, and a claim of two picks.
        lost += presses - (moves * 3 // 2 if seed % 2 else moves)
    problems = [problem for watch in watches for problem in watch.problems()]

    for page in pages:
        page.close(run_before_unload=True)
    hosts.wait_until(lambda: not any(k.is_running() for k in kernels), "the kernels to go")
    for context in contexts:
        context.close()
    print(
        f"{ready} ready kernels: the last page served after {served / 1000 - start:.0f} s; "
        f"{len(boards)} boards, "
        f"the last after {max(boards) / 1000 - start:.0f} s; "
        f"largest kernel {largest:.0f} MB; {lost} moves lost; {len(problems)} errors; "
        f"all {len(kernels)} kernels went when their pages closed",
        *problems,
    )


def served_at_once(_browser):
    """The laptop's own share: in a classroom, the browsers do not take its two cores as well."""
    for ready in (PUPILS, 0):
        with hosts.playa_play("--max-pupils", str(PUPILS), ready=ready) as server:
            hosts.wait_until(lambda n=ready, s=server: _at_rest(s, n), "the ready kernels")
            paths = [f"voila/render/{LINKS[seed % 2].format(seed=seed)}" for seed in range(PUPILS)]
            start = time.perf_counter()
            with ThreadPoolExecutor(PUPILS) as pool:
                pages = list(pool.map(server._ask, paths))
            seconds = time.perf_counter() - start
            assert all(b"widget-view+json" in page for page in pages)
            print(f"{ready} ready kernels: the last of {PUPILS} pages served after {seconds:.1f} s")
