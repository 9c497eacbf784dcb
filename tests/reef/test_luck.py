import re
from fractions import Fraction
from itertools import combinations
from math import ceil, comb, floor

import pytest
from benchmarks.fair_test_claims import rates
from hypothesis import given
from hypothesis import strategies as st

from playa_lib.course import course_folder
from playa_lib.reef import luck

ROW = st.tuples(*[st.integers(0, 400)] * 5)


@given(ROW, ROW)
def test_the_count_is_that_of_dealing_the_times_in_every_way(a, b):
    def gap(first):
        means = (Fraction(part, 5) for part in (sum(first), sum(a + b) - sum(first)))
        one, other = (floor(mean + Fraction(1, 2)) for mean in means)
        return abs(one - other)

    as_big = sum(gap(first) >= gap(a) for first in combinations(a + b, 5))
    assert luck.in_a_hundred((a, b)) == ceil(Fraction(100 * as_big, 252))


@pytest.mark.parametrize(
    ("a", "b", "verdict"),
    [
        ((10, 20, 30, 40, 50), (60, 70, 80, 90, 100), "fairly sure"),
        ((10, 20, 30, 60, 70), (40, 50, 80, 90, 100), "maybe"),
        ((50, 50, 50, 50, 50), (50, 50, 50, 50, 50), "cannot tell"),
        ((10, 30, 50, 70, 90), (20, 40, 60, 80, 900), "cannot tell"),
    ],
)
def test_sureness_follows_the_overlap_and_not_one_slow_round(a, b, verdict):
    assert luck.verdict((a, b)) == luck.verdict((b, a)) == verdict


def test_a_shuffle_keeps_the_rows_as_long_and_each_is_new():
    deals = [luck.shuffled(((1,) * 5, (2,) * 5), 7, n) for n in range(5)]
    assert {sum(deal) for deal in deals} == {5}
    assert len(set(map(tuple, deals))) == 5


def test_simulated_seekers_are_seldom_told_of_a_difference_that_is_not_there():
    found = rates(1, 2000, go_on=False)
    assert found["fairly sure"] < 5.5
    assert found["fairly sure"] + found["maybe"] < 21
    assert 47 < found["A quicker"] < 53
    assert rates(1, 200)["fairly sure in the end"] < 11


def test_simulated_seekers_often_find_a_large_real_difference():
    assert rates(2, 300, go_on=False)["fairly sure"] > 35


def test_each_row_of_hands_is_the_fewest_that_luck_gives_under_one_time_in_twenty():
    def by_luck(agree, teams):
        return 2 * sum(comb(teams, n) for n in range(agree, teams + 1)) / 2**teams

    drawing = (course_folder() / "lessons/06_two_at_once/hands.svg").read_text(encoding="utf-8")
    rows = [tuple(map(int, row)) for row in re.findall(r">(\d+)/(\d+)<", drawing)]
    assert len(rows) == 4
    for agree, teams in rows:
        assert by_luck(agree, teams) < 0.05 < by_luck(agree - 1, teams)
