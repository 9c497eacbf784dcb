"""Choosing a simulation, and the charts of its runs."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from playa_lib.games.beach.sheets import TIDES as TIDES
from playa_lib.playa import guessing_odds
from playa_lib.playa.robots import Robot
from playa_lib.playa.runs import LENGTHS, Run
from playa_lib.scenes import charts
from playa_lib.scenes.nodes import Node, button, choice, drop_down, element, picture, row
from playa_lib.words import Words, phrase

PLAYERS = {
    "guess": (phrase("Guesses"), "icons/die"),
    "forget": (phrase("Forgets a little"), "icons/help"),
    "remember": (phrase("Remembers everything"), "icons/hint"),
    "robot": (phrase("My robot"), "players/robot"),
    "function": (phrase("My function"), "icons/pencil"),
}
CHOICES = ("player", "tide", "games")
_MEMORIES = {
    0: phrase("Nothing"),
    1: phrase("The last lift"),
    3: phrase("The last 3 lifts"),
    6: phrase("The last 6 lifts"),
    None: phrase("Every lift"),
}
_FREE_LIFTS = {
    "any": phrase("Any piece"),
    "known": phrase("A piece it knows"),
    "unknown": phrase("A piece it does not know"),
}
_MOST_LINES = 6


@dataclass(frozen=True)
class Choices:
    player: str = "guess"
    lose_at: str = "dune"
    games: int = 10
    robot: Robot = field(default_factory=Robot)


def controls(
    chosen: Choices,
    runs: Sequence[Run],
    say: Words,
    *,
    has_function: bool,
    offered: Collection[str],
) -> Node:
    players = {
        name: say(text) for name, (text, _) in PLAYERS.items() if has_function or name != "function"
    }
    lengths = [(games, say.figures(games), None) for games in LENGTHS]
    tides = {name: say(text) for name, text in TIDES.items()}
    settings = {
        "player": drop_down(say("Who plays?"), ("player",), players, chosen.player),
        "tide": drop_down(say("The tide wins"), ("tide",), tides, chosen.lose_at),
        "games": choice(say("How many games?"), ("choose", "games"), lengths, chosen.games),
    }
    text, icon = PLAYERS[chosen.player]
    is_running = bool(runs) and not runs[-1].done
    run = button(
        say("Run"), ("run",), icon="icons/play", look="main", disabled=is_running, data_repeats=True
    )
    return element(
        "div",
        None if "player" in offered else row(picture(icon, look="large"), element("h2", say(text))),
        row(*(settings[name] for name in CHOICES if name in offered), look="settings"),
        _builder(chosen.robot, say) if chosen.player == "robot" else None,
        row(
            run,
            button(say("Stop"), ("stop",), icon="icons/pause")
            if is_running
            else button(say("Clear"), ("clear",), icon="icons/broom", disabled=not runs),
            look="apart",
        ),
        element(
            "progress",
            value=runs[-1].played if runs else 0,
            max=runs[-1].games if runs else 1,
            aria_label=say("Games played"),
        ),
        look="stack race-controls",
    )


def results(runs: Sequence[Run], view: str, say: Words) -> Node:
    """One of the two charts, "line" or "dots", and the way to the other."""
    dots = side_by_side(runs, say) if view == "dots" else None
    chart = dots or settling(runs, say)
    if chart is None:
        hint = element("b", say("No data yet"))
        return element("div", picture("icons/chart", look="large"), hint, look="no-data")
    views = (
        button(text, ("view", name), pressed=name == view)
        for name, text in (("line", say("Game by game")), ("dots", say("Every run")))
    )
    shown = element("div", chart, data_scrolls=True, look="compact")
    return element("div", row(*views, look="note"), shown, look="stack")


def summary(runs: Sequence[Run], say: Words) -> str:
    if not runs:
        return say("No runs yet. Press Run.")
    run = runs[-1]
    if not run.done:
        return say("Playing {n} simulated games…", n=say.figures(run.games))
    return say(
        "Run {number}: won {wins} of {games} simulated games. That is {share}%.",
        number=len(runs),
        wins=say.figures(run.wins),
        games=say.figures(run.games),
        share=say.number(run.percent, 1),
    )


def settling(runs: Sequence[Run], say: Words) -> Node | None:
    """The last few runs that can share axes with the newest."""
    if not runs:
        return None
    games, lose_at = runs[-1].games, runs[-1].lose_at
    series = [
        charts.Series(
            say(
                "Run {number}, {player}: {share}%",
                number=number,
                player=_name(run, say),
                share=say.number(run.percent, 1),
            ),
            [charts.Point(played, 100 * wins / played) for played, wins in run.history],
            marked=games == LENGTHS[0],
        )
        for number, run in enumerate(runs, 1)
        if (run.games, run.lose_at) == (games, lose_at) and run.history
    ]
    odds = 100 * guessing_odds(lose_at)
    return charts.lines(
        say("Simulated runs of {n} games", n=say.figures(games)),
        series[-_MOST_LINES:],
        say,
        x_axis=say("Games played"),
        y_axis=say("Share won so far (%)"),
        decimals=1,
        reference=(say("Exact chance by guessing: {share}%", share=say.number(odds, 1)), odds),
        y_range=(0, 100),
    )


def side_by_side(runs: Sequence[Run], say: Words) -> Node | None:
    groups: dict[tuple[str, str], list[float]] = {}
    for run in runs:
        if run.done:
            label = say("{player}, {n} games", player=_name(run, say), n=say.figures(run.games))
            if isinstance(run.player, Robot):
                label += f" ({_recipe(run.player, say)})"
            if run.lose_at != "dune":
                label += f" ({say(TIDES[run.lose_at])})"
            groups.setdefault((label, run.lose_at), []).append(run.percent)
    rows = [
        charts.Dots(label, shares, reference=100 * guessing_odds(lose_at))
        for (label, lose_at), shares in groups.items()
    ]
    if not rows:
        return None
    return charts.dot_plot(
        say("Every run, one dot each"),
        rows,
        say,
        axis=say("Share won (%)"),
        decimals=1,
        reference=say("Exact chance by guessing"),
        x_range=(0, 100),
    )


def _builder(robot: Robot, say: Words) -> Node:
    memories = [(n, say(text), None) for n, text in _MEMORIES.items()]
    lifts = [(name, say(text), None) for name, text in _FREE_LIFTS.items()]
    skips = [(False, say("No"), None), (True, say("Yes"), None)]
    skip = say("Does it skip a strip where that animal is already free?")
    return element(
        "div",
        choice(say("What does it remember?"), ("build", "memory"), memories, robot.memory),
        choice(skip, ("build", "skips_strips"), skips, robot.skips_strips),
        choice(say("On a bin, what does it lift?"), ("build", "free_lift"), lifts, robot.free_lift),
        look="stack builder",
    )


def _name(run: Run, say: Words) -> str:
    return say(PLAYERS["robot" if isinstance(run.player, Robot) else run.player][0])


def _recipe(robot: Robot, say: Words) -> str:
    skips = [say("Skips strips")] if robot.skips_strips else []
    lift = [say(_FREE_LIFTS[robot.free_lift])] if robot.free_lift != "any" else []
    return "; ".join([say(_MEMORIES[robot.memory]), *skips, *lift])
