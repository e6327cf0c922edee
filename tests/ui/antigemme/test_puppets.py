"""What the table shows of the puppets' answer (A7), of sight (B9) and of fear, before and after the click."""

import re

from tests.rules.antigemme.tables import box
from tests.ui.antigemme.hand import battle, click, drag, field_of, hover, summary, verbs

WEST_PUPPETS = [(35.5, 64.5), (38.5, 64.5)]


def woken(player):
    plan = player.table.board.gestures.preview.plan
    return [puppet.id for puppet in player.table.board.scenario.provoked(field_of(player), plan)]


def test_a_move_shows_the_puppets_that_it_would_wake(sit_down):
    player = sit_down(battle({"crossbows": [(37, 85)]}, WEST_PUPPETS))
    drag(player, (37, 85), (37, 78), drop=False)
    assert "Wakes 2 puppets at once" in summary(player)
    assert woken(player) == ["p1", "p2"]

    hover(player, (37, 91))
    assert not [line for line in summary(player) if "puppet" in line]
    assert woken(player) == []


def test_a_unit_that_is_caught_is_told_so_and_strikes_with_a_click(sit_down):
    player = sit_down(battle({"crossbows": [(37, 85)]}, WEST_PUPPETS))
    drag(player, (37, 85), (37, 78))
    player.wait()
    assert verbs(player) == ["walk"]
    assert "The puppets have caught the unit" in player.reads("prompt")
    click(player, field_of(player).models["p1"].at)
    player.wait()
    assert verbs(player) == ["walk", "strike", "end"]


def test_a_shot_says_how_many_models_cannot_see(sit_down):
    units = {"crossbows": [(60, 100), (56, 100), (52, 100)], "raiders": [(60, 80)]}
    player = sit_down(battle(units, terrain=[box("impassable", 45, 94, 54.5, 97, size=5)]))
    click(player, (60, 100))
    hover(player, (60, 80))
    assert "2 dice at Raiders" in summary(player)
    assert "One model cannot see the target" in summary(player)


def test_an_assault_on_something_fearsome_warns_of_the_test(sit_down):
    player = sit_down(battle({"spearmen": [(60, 100)], "colossus": [(60, 88)], "raiders": [(72, 100)]}))
    drag(player, (60, 100), (60, 88), drop=False)
    assert re.search(r"or flee. Courage \d against Fear \d: \d\+", " ".join(summary(player)))
    hover(player, (72, 100))
    assert "fear test" not in " ".join(summary(player))
