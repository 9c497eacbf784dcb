"""The start page: a picture for each game, activity and lesson."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from playa_lib.classroom.menu import pictures
from playa_lib.questions import Lesson
from playa_lib.scenes import sheets
from playa_lib.scenes.nodes import Node, Picture, button, element, picture, row
from playa_lib.scenes.scene import Page
from playa_lib.words import Words, phrase

TEACHERS_PAGE = "notebooks/teacher"


@dataclass(frozen=True)
class Activity:
    """A page of the course, and which of a link's settings mean something to it."""

    page: str
    title: str
    picture: Picture
    about: str = ""
    modes: Mapping[str, str] = field(default_factory=dict)
    players: Sequence[int] = ()
    has_bins: bool = False
    has_seed: bool = True
    has_design: bool = False

    @property
    def limits(self) -> dict[str, list[Any]]:
        """The only values that it takes of these settings. It takes any value of the others."""
        has = {
            **dict.fromkeys(("rules", "table"), self.has_bins),
            **dict.fromkeys(("set_sizes", "trials", "tasks"), self.has_design),
            "seed": self.has_seed,
        }
        lacking: dict[str, list[Any]] = {name: [] for name in has if not has[name]}
        return {"mode": [*self.modes], "players": [*self.players], **lacking}

    def takes(self, settings: Mapping[str, Any]) -> dict[str, Any]:
        limits = self.limits
        return {name: v for name, v in settings.items() if v in limits.get(name, [v])}


MENU = Activity("notebooks/start", phrase("All the games"), "beach/sandcastle", has_bins=True)
GAMES = (
    Activity(
        "notebooks/playa_playa",
        "Playa Playa",
        pictures.BEACH,
        phrase("Clean the beach together before the tide comes in."),
        modes={
            "basic": phrase("One bin"),
            "practice": phrase("Learn to sort"),
            "advanced": phrase("Sorting challenge"),
        },
        players=range(2, 7),
        has_bins=True,
    ),
    Activity(
        "notebooks/coral_reef",
        phrase("Coral Reef"),
        pictures.REEF,
        phrase("Be the first to spot two pictures in the reef."),
        modes={
            "calm": phrase("Calm"),
            "busy": phrase("Busy"),
            "together": phrase("All together"),
            "robot": phrase("Play against a robot"),
        },
        players=range(2, 5),
    ),
)
ACTIVITIES = (
    Activity(
        "notebooks/sorting_station",
        phrase("Sorting station"),
        "bins/glass",
        phrase("Which bin does it go in?"),
        modes={
            "practice": phrase("Practice"),
            "class": phrase("Whole class"),
            "check": phrase("Before and after"),
        },
        has_bins=True,
    ),
    Activity(
        "notebooks/search_experiment",
        phrase("Search experiment"),
        "icons/magnifier",
        phrase("How do your eyes find things?"),
        modes={"short": phrase("Short")},
        has_design=True,
    ),
    Activity(
        "notebooks/our_bins",
        phrase("Our bins"),
        "icons/pencil",
        phrase("Set up the bins of your own town."),
        has_bins=True,
        has_seed=False,
    ),
)


def activity_of(lesson: Lesson, say: Words) -> Activity:
    youngest, oldest = lesson.ages
    about = say(
        "Ages {youngest} to {oldest}, {minutes} minutes",
        youngest=youngest,
        oldest=oldest,
        minutes=lesson.minutes,
    )
    title, about = lesson.heading(say), about if lesson.minutes else ""
    page = f"lessons/{lesson.name}/lesson"
    has_bins, has_design = lesson.uses_bins(), "SearchExperiment(" in lesson.notebook_text
    return Activity(page, title, lesson.cover, about, has_bins=has_bins, has_design=has_design)


def menu_page(
    lessons: Sequence[Activity],
    broken: Sequence[str],
    link: Callable[[str], str],
    say: Words,
    *,
    clearing: str,
) -> Page:
    """`clearing` is "", "asked" or "done"."""

    def cards(activities: Sequence[Activity], look: str) -> Node:
        return element(
            "div", *(_card(each, link(each.page), say) for each in activities), look=look
        )

    teacher = element(
        "a", picture("icons/link"), say("Teacher's page"), href=link(TEACHERS_PAGE), look="tile"
    )
    ask = button(say("Next class"), ("clear", "asked"), icon="icons/broom")
    status = {
        "": say("Press a picture to begin."),
        "asked": sheets.what_next_class_clears(say),
        "done": say("This device is clear, and ready for the next class."),
    }[clearing]
    confirm = row(
        sheets.next_class_button(say("Clear everything")),
        button(
            say("Keep everything"), ("clear", ""), icon="icons/back", look="main", data_leads=True
        ),
    )
    body = element(
        "div",
        element("h1", say("What shall we play?")),
        cards(GAMES, "games"),
        cards(ACTIVITIES, "grid"),
        element("h2", say("Lessons")),
        cards(lessons, "grid"),
        *(element("p", left_out(name, say), look="note") for name in broken),
        row(
            teacher,
            confirm if clearing == "asked" else ask,
            sheets.language_choice(say),
            look="adults",
        ),
        look="stack start",
    )
    return Page(status=status, body=(body,))


def left_out(lesson: str, say: Words) -> str:
    return say("The lesson {name} has a mistake in its files, so it is left out.", name=lesson)


def _card(activity: Activity, href: str, say: Words) -> Node:
    """The link's name is the title alone, so that it can be called by voice."""
    title, about = say(activity.title), say(activity.about)
    words = element("span", element("b", title), element("small", about))
    return element(
        "a",
        picture(activity.picture),
        words,
        href=href,
        look="tile",
        aria_label=title,
        aria_description=about,
    )
