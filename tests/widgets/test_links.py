import base64
import zlib
from urllib.parse import parse_qs, urlencode, urlsplit

import pytest
from hypothesis import given
from hypothesis import strategies as st
from paths import SAMPLES

from playa_lib.classroom.teacher.class_links import class_link, is_this_computer_only
from playa_lib.errors import Refusal
from playa_lib.recycling import BUILT_IN, RuleSet, load_rules
from playa_lib.widgets.links import MODES, hides_code, link_to, read_link, write_link
from playa_lib.words import LANGUAGES

TABLE = SAMPLES / "rules-own-town.csv"
OWN = load_rules(TABLE)
KINDS = {"players": int, "seed": int, "aloud": bool, "rules": RuleSet}
KINDS |= dict.fromkeys(["language", "mode", "lose_at"], str)
KINDS |= {"set_sizes": tuple, "trials": int, "tasks": tuple}
SETTINGS = st.fixed_dictionaries(
    {},
    optional={
        "players": st.integers(2, 6),
        "seed": st.integers(-(10**17), 10**17),
        "language": st.sampled_from(list(LANGUAGES)),
        "mode": st.sampled_from(MODES),
        "aloud": st.just(True),
        "set_sizes": st.lists(st.integers(1, 24), min_size=1).map(tuple),
        "trials": st.integers(8, 480),
        "tasks": st.sampled_from([("colour",), ("banana peel", "drinking glass")]),
        "rules": st.sampled_from([OWN, *map(load_rules, BUILT_IN)]),
    },
)


def packed(data):
    return base64.urlsafe_b64encode(zlib.compress(data)).decode()


@given(SETTINGS)
def test_settings_come_back_from_their_link(settings):
    assert read_link(write_link(settings)) == settings


@given(
    st.text()
    | st.lists(st.tuples(st.sampled_from([*KINDS, "table"]), st.text())).map(urlencode)
    | st.binary().map(lambda data: f"table={packed(b'item,bin' + data)}")
    | st.tuples(SETTINGS.map(write_link), st.integers(0, 400), st.text(max_size=2)).map(
        lambda cut: cut[0][: cut[1]] + cut[2] + cut[0][cut[1] + 1 :]
    )
)
def test_any_query_gives_checked_settings_or_a_short_refusal(query):
    try:
        settings = read_link(query)
    except ValueError as error:
        refusal = error
    else:
        assert all(type(value) is KINDS[name] for name, value in settings.items())
        return
    assert type(refusal) is Refusal
    assert 10 < len(str(refusal)) < 700


@pytest.mark.parametrize(
    ("query", "message"),
    [
        (f"rules={TABLE}", "rules must be"),
        (f"table={packed(str(TABLE).encode())}", "item"),
        ("seed=__import__('os').getpid()", "whole number"),
        ("players=٣", "whole number"),
        ("language=../fr", "language must be"),
        (write_link({"rules": OWN})[:-9], "cut short"),
        (f"table={packed(bytes(4_000_000))}", "too large"),
        ("seed=" + "1" * 9000, "at most 8,000"),
    ],
    ids=range(8),
)
def test_a_bad_setting_is_named_and_is_never_a_path_or_code(query, message):
    with pytest.raises(ValueError, match=message):
        read_link(query)


def test_a_link_as_people_type_it_and_names_that_are_not_ours():
    settings = read_link("?token=abc&Players=3&rules=New-York&language=FR%20")
    assert settings == {"players": 3, "rules": load_rules("new york"), "language": "fr"}


@pytest.mark.parametrize(
    ("here", "there", "for_pupils"),
    [
        ("voila/render/notebooks/start.ipynb", "voila/render/{}.ipynb?", None),
        ("voila/render/lessons/01_a/lesson.ipynb", "voila/render/{}.ipynb?", None),
        ("lab/games/notebooks/start.html", "lab/games/{}.html?", None),
        ("games/notebooks/start", "games/{}?", None),
        ("lab", "lab/tree/{}.ipynb?", "voila/render/{}.ipynb?"),
        ("doc/tree/notebooks/start.ipynb", "doc/tree/{}.ipynb?", "voila/render/{}.ipynb?"),
        (
            "user/ada/lab/workspaces/w/tree/notebooks/start.ipynb",
            "user/ada/lab/workspaces/w/tree/{}.ipynb?",
            "user/ada/voila/render/{}.ipynb?",
        ),
        ("g/lite/lab/index.html", "g/lite/lab/index.html?path={}.ipynb&", "g/{}.html?"),
    ],
)
def test_links_stay_in_the_same_host_and_pupils_get_no_code(here, there, for_pupils):
    top, page = "https://school.example/", "notebooks/coral_reef"
    assert link_to(top + here, page, {"seed": 0}) == f"{top}{there.format(page)}seed=0"
    wanted = f"{top}{(for_pupils or there).format(page)}seed=0"
    assert class_link(top + here, page, {"seed": 0}, {}) == wanted
    assert hides_code(top + here) == (for_pupils is None)


def test_on_a_hub_or_binder_pupils_get_servers_of_their_own():
    here = "https://hub.example/j/user/ada/voila/render/notebooks/teacher.ipynb"
    page, settings = "notebooks/start", {"players": 3, "seed": 1}
    rest = "voila/render/notebooks/start.ipynb?players=3&seed=1"
    hub = {"JUPYTERHUB_SERVICE_PREFIX": "/j/user/ada/"}
    assert (
        class_link(here, page, settings, hub) == f"https://hub.example/j/hub/user-redirect/{rest}"
    )
    binder = {"BINDER_LAUNCH_HOST": "https://binder.example/", "BINDER_REQUEST": "v2/gh/a/b/HEAD"}
    link = urlsplit(class_link(here, page, settings, hub | binder))
    assert (link.netloc, link.path) == ("binder.example", "/v2/gh/a/b/HEAD")
    assert parse_qs(link.query) == {"urlpath": [rest]}


def test_loopback_addresses_are_known():
    ours = ["localhost:8866", "127.0.0.1", "[::1]:80", "0.0.0.0:1"]
    hosts = [*ours, "192.0.2.7:8866", "localhost.example"]
    assert [host for host in hosts if is_this_computer_only(f"http://{host}/")] == ours
