"""Taking the measured luck out of a verdict, on made-up games whose truth is known."""

from itertools import product

import pytest

from game.lab.batch import LUCK_UNIT, Record
from game.lab.tally import Tally, luckless_shares
from game.lab.verdicts import Standard, judge
from tests.lab.benches import played, sample, summary, variant

SEATS = ["seat.0", "seat.1"]


def record(index, winner, luck, **more):
    result = "draw" if winner is None else "won"
    more = {"chairs": (0, 1)} | more
    return Record(index=index, seed=index, result=result, winner=winner, luck=luck, turns=5, **more)


def tally(share, luck=0.3, sway=1.0):
    """The dice move the first seat's chance by so much either way, or else only seem to."""
    found = Tally()
    for index, (got, rest) in enumerate(product((-luck, luck), range(100))):
        winner = int((rest + 0.5) / 100 > share + sway * got)
        found.add(record(index, winner, (round(LUCK_UNIT * got), -round(LUCK_UNIT * got))))
    return found


def test_the_difference_stays_and_its_interval_narrows():
    plain, luckless = (
        judge(tally(0.55, luck), SEATS, tally(0.65, luck), SEATS, Standard()) for luck in (0.0, 0.3)
    )
    assert (plain.is_luckless, luckless.is_luckless) == (False, True)
    assert (plain.unevenness.value, luckless.unevenness.value) == pytest.approx((-0.1, -0.1))
    assert 0.7 < luckless.unevenness.margin / plain.unevenness.margin < 0.85


def test_luck_is_left_in_where_it_decides_nothing():
    assert not judge(tally(1.0, sway=0.0), SEATS, tally(1.0, sway=0.0), SEATS, Standard()).is_luckless


def test_luck_is_left_in_unless_every_game_measured_it():
    found = tally(0.5)
    assert found.without_luck(SEATS)
    found.add(record(20, 0, ()))
    assert found.without_luck(SEATS) is None


def test_luck_follows_a_chair_into_its_army_and_its_team_even_in_a_draw():
    traits = {"army": ("azure", "ember", "moss")}
    drawn = record(0, None, (100, -100, -100), chairs=(0, 1, 2), teams=(0, 1, 1), traits=traits)
    shares = luckless_shares(drawn)
    assert (shares["army.azure"], shares["army.moss"], shares["team.1"]) == ((-100, 0), (100, 0), (100, 0))


def test_a_report_says_when_luck_was_taken_out():
    variants = variant("norms", "easy,easy", steps=1), variant("norms", "easy,easy", "none", steps=1, walls=0)
    assert "luck of dice and draws is taken out" in summary(played(*variants, games=24))
    assert "luck of dice" not in summary(sample("get"))
