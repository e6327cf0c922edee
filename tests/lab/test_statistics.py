"""The statistics, against published values and against made-up games whose truth is known."""

import random

import pytest
from msgspec.structs import replace

from game.lab.results import Significance
from game.lab.statistics import Sums, mean, rate, student_quantile
from game.lab.tally import Tally
from tests.lab.benches import made_up, made_up_results, played, summary, variant


def sums_of(pairs):
    sums = Sums()
    for x, n in pairs:
        sums.add(x, n)
    return sums


def clear_changes(results):
    return {
        metric for metric, change in Significance(results).changes(results.columns[1]).items() if change.clear
    }


@pytest.mark.parametrize(
    ("won", "games", "low", "high"), [(81, 263, 0.2553, 0.3662), (0, 20, 0, 0.1611), (29, 29, 0.8830, 1)]
)
def test_a_win_rate_has_wilsons_interval(won, games, low, high):
    found = rate(sums_of((int(game < won), 1) for game in range(games)))
    assert (found.low, found.high) == pytest.approx((low, high), abs=1e-4)


@pytest.mark.parametrize(
    ("alpha", "freedom", "quantile"),
    [(0.05, 1, 12.706), (0.05, 2, 4.303), (0.05, 5, 2.571), (0.05, 30, 2.042), (0.001, 19, 3.883)],
)
def test_students_quantiles_are_those_of_the_tables(alpha, freedom, quantile):
    assert student_quantile(alpha, freedom) == pytest.approx(quantile, abs=2e-3)


def test_a_mean_has_students_interval():
    found = mean(sums_of((x, 1) for x in (2, 4, 4, 4, 5, 5, 7, 9)))
    assert (found.value, found.margin) == pytest.approx((5, 1.7875), abs=1e-3)


def test_chases_that_always_go_together_are_worth_one_game():
    together = rate(sums_of((5 * (game % 2), 5) for game in range(40)))
    assert together.margin == pytest.approx(rate(sums_of((game % 2, 1) for game in range(40))).margin)


def test_intervals_hold_the_truth_nineteen_times_in_twenty():
    dice, truths, held = random.Random(1), {"role.monster": 0.5, "turns": 40, "use.face": 0.3}, []
    for _ in range(150):
        tally = Tally()
        for index in range(50):
            tally.add(made_up(dice, index))
        held += [tally.estimate(metric).holds(truth) for metric, truth in truths.items()]
    assert 0.92 <= sum(held) / len(held) <= 0.98


@pytest.mark.parametrize("alike", [0, 0.9])
def test_a_variant_that_changes_nothing_is_rarely_called_different(alike):
    """`alike` is the share of games that go the same way in both, as they may on one seed."""
    dice, alarms, plain_alarms = random.Random(2), 0, 0
    for _ in range(100):
        games = (made_up(dice, index) for index in range(40))
        results = made_up_results(
            [each, each if dice.random() < alike else made_up(dice, each.index)] for each in games
        )
        significance, twin = Significance(results), results.columns[1]
        changes = significance.changes(twin).values()
        uneven = any(significance.is_uneven(twin, metric) for metric in twin.tally.metrics())
        alarms += uneven or any(each.clear for each in changes)
        plain_alarms += any(not each.estimate.holds(0) for each in changes)
    assert alarms <= 6
    assert alike or plain_alarms > 20, "with no allowance for many comparisons, false alarms would be common"


def test_a_rigged_variant_is_found_and_nothing_else():
    dice = random.Random(3)
    found = [
        clear_changes(made_up_results([made_up(dice, at), made_up(dice, at, 0.7, 25)] for at in range(150)))
        for _ in range(10)
    ]
    rigged = {"role.monster", "role.u", "turns"}
    assert all(each >= rigged for each in found)
    assert sum(each != rigged for each in found) <= 1


def test_pairing_finds_a_change_that_the_spread_would_hide():
    games = [made_up(random.Random(index), index) for index in range(30)]
    results = made_up_results([each, replace(each, turns=each.turns - 2)] for each in games)
    assert results.base.tally.estimate("turns").margin > 4
    assert clear_changes(results) == {"turns"}
    assert summary(results).startswith("twin. Fairness is undecided. Games are shorter.")
    assert "Length: −2.00 turns (−2.13 to −1.87)" in summary(results)


def test_paired_uses_count_the_games_in_which_a_card_was_not_used():
    games = [replace(made_up(random.Random(at), at), uses={"bomb": 9} if at % 2 else {}) for at in range(30)]
    results = made_up_results([each, each] for each in games)
    change = results.columns[1].tally.change("use.bomb", results.base.tally)
    assert results.base.tally.estimate("use.bomb").value == 4.5
    assert change.value == 0 and change.margin < 0.1


def test_too_few_games_prove_nothing():
    dice = random.Random(4)
    results = made_up_results([made_up(dice, at), made_up(dice, at, 2, 400)] for at in range(19))
    assert clear_changes(results) == set()
    assert "Fairness is undecided. Length is undecided." in summary(results)


def test_real_games_under_an_idle_rule_are_the_same_games_and_a_rigged_rule_is_found():
    idle = played(variant(), variant(name="idle", chase_turns=9000), games=24)
    assert clear_changes(idle) == set() and "Every game went just as in the base" in summary(idle)
    rigged = played(variant(lead=8), variant(name="rigged", lead=1), games=40)
    assert {"role.u", "turns"} <= clear_changes(rigged)
    assert "Games are shorter" in summary(rigged) and "Chases won by Mr. U go up" in summary(rigged)
