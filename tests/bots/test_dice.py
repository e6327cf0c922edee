"""Weighing every face of an action's dice."""

from math import fsum

import pytest

from game.bots.dice import LOSES, MOST_OUTCOMES, Dice, likely_effects, reason_with_odds
from game.core.chance import DIE_FACES, Chance
from game.core.effects import Effect
from game.core.messages import say
from game.files.texts import Texts


def weighed(play, seed=1):
    return {result: share for share, result in Dice(Chance(seed)).outcomes(play)}


def ten_dice(chance):
    return tuple(chance.die("die") for _ in range(10))


def test_an_action_with_no_die_is_played_once():
    plays = []
    assert weighed(plays.append) == {None: 1.0}
    assert len(plays) == 1


@pytest.mark.parametrize("seed", range(3))
def test_two_dice_have_their_true_odds_whatever_the_seed(seed):
    odds = weighed(lambda chance: chance.die("one") + chance.die("other"), seed)
    assert odds == pytest.approx({total: (6 - abs(total - 7)) / 36 for total in range(2, 13)})
    assert next(iter(odds)) == 7


def test_a_die_that_one_face_leads_to_shares_that_face():
    odds = weighed(lambda chance: "miss" if chance.die("hit", 2) == 1 else chance.die("harm", 3))
    assert odds == pytest.approx({"miss": 1 / 2, 1: 1 / 6, 2: 1 / 6, 3: 1 / 6})


def test_many_dice_have_a_bounded_cost_and_the_first_stay_exact():
    odds = weighed(ten_dice)
    assert len(odds) == MOST_OUTCOMES
    assert fsum(odds.values()) == pytest.approx(1)
    assert fsum(share for faces, share in odds.items() if faces[:3] == (6, 6, 6)) == pytest.approx(1 / 216)


def test_a_decision_that_is_spent_still_weighs_one_die():
    dice = Dice(Chance(1))
    while not dice.is_spent:
        dice.outcomes(ten_dice)
    assert sorted(faces[0] for _, faces in dice.outcomes(ten_dice)) == list(range(1, DIE_FACES + 1))


def test_an_effect_is_as_likely_as_the_faces_that_lead_to_it():
    draw, win = Effect("draw"), Effect("win")
    inner = Effect("roll", outcomes=((win,), ()))
    outer = Effect("roll", outcomes=((inner,), (draw,), (), ()))
    assert list(likely_effects([draw, outer])) == [(1, draw), (1 / 8, win), (1 / 4, draw)]


def test_a_reason_tells_the_risk_of_losing_however_small():
    def reason(chance):
        face = chance.die("die", 10)
        return LOSES if face == 1 else say("get-hint-cycle" if face <= 4 else "get-hint-wins")

    assert Texts().plain(reason_with_odds(reason)) == (
        "The die decides. 60% chance: It wins the game. 10% chance: It loses the game."
    )


def test_a_reason_that_holds_on_every_face_has_no_odds():
    assert reason_with_odds(lambda chance: chance.die("die") and LOSES) == LOSES
