"""Ten times the work must cost no more than ten times the time and memory."""

import time
import tracemalloc
from concurrent.futures import ThreadPoolExecutor

from playa_lib import playa, search
from playa_lib.search.files import write_trials
from playa_lib.search.samples import simulated_trials


def _simulating(count):
    return lambda: sum(game.phase == "won" for game in playa.simulate(games=count, seed=1))


def _fitting(count):
    """A new participant for every 162 trials, as in a real file. Rows are all of one length."""
    trials = simulated_trials(pupils=30)
    data = write_trials(
        trials[n % len(trials)]._replace(participant=f"P{n // 162:04}") for n in range(count)
    )
    return lambda: search.slopes(search.read_trials(data))


def _seconds(prepare, count):
    """Of CPU, for the whole and for a tenth. Two threads take turns, to meet the same noise."""

    def timed(work, times):
        start = time.thread_time()
        for _ in range(times):
            work()
        return (time.thread_time() - start) / times

    with ThreadPoolExecutor(2) as pool:
        return tuple(pool.map(timed, [prepare(count), prepare(count // 10)], [1, 10]))


def _megabytes(work):
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1] / 1e6
    tracemalloc.stop()
    return peak


def in_proportion(_browser):
    for what, prepare, count in [("games", _simulating, 100_000), ("trials", _fitting, 1_000_000)]:
        whole, tenth = _seconds(prepare, count)
        print(f"{count:,} {what}: {whole:.1f} s ({whole / tenth:.1f}x a tenth)", flush=True)
        whole, tenth = _megabytes(prepare(count)), _megabytes(prepare(count // 10))
        print(f"  peak {whole:.2f} MB ({whole / tenth:.1f}x)", flush=True)
