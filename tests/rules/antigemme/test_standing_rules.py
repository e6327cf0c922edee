"""Bans, modifiers and options that hold for a while, as the judge, the planners and the bots see them."""

import pytest

from game.bots import bots_of
from game.core.chance import Chance
from game.rules.antigemme import Planner, abilities, volleys
from tests.rules.antigemme.tables import FAR, Table, box, ruled, rules

UNITS = {"crossbows": [(60, 100)], "knights": [(90, 100)], "abbess": [(66, 100)], "trolls": [(60, 88)]}


def under(folder, text, units=UNITS, puppets=(), **keys):
    return Table(units, puppets, ruled(folder, f'[[rules]]\nname = "Law"\n{text}'), **keys)


@pytest.mark.parametrize("verb", ["walk", "run", "assault", "shoot", "cast"])
def test_nobody_is_offered_what_is_forbidden(tmp_path, verb):
    assert verb in [each.split()[0] for each in Table(UNITS).legal()]
    table = under(tmp_path, f'forbid = ["{verb}"]')
    assert verb not in [each.split()[0] for each in table.legal()]
    for unit in ("crossbows", "abbess"):
        able = abilities(table.field, unit)
        assert verb not in [*able.moves, *(each.kind for each in able.attacks)]
    for bot in bots_of("antigemme").values():
        assert table.game.check(table.state, bot(table.game, table.state, Chance(1))) is None


def test_a_ban_may_be_for_some_units_or_one_spell(tmp_path):
    table = under(tmp_path, 'units = { role = "horse" }\nforbid = ["run"]')
    assert (table.code("run knights 90,110"), table.code("run crossbows 60,110")) == ("Law forbidden", None)
    table = under(tmp_path, 'forbid = ["cast smite"]')
    assert {each.spell for each in abilities(table.field, "abbess").attacks} == {"blessing"}


def test_a_unit_that_may_not_walk_runs_a_short_way(tmp_path):
    plan = Planner(under(tmp_path, 'forbid = ["walk"]').field, "knights").drag(0, (92, 100))
    assert (plan.kind, plan.refusal) == ("run", None)


def test_a_ban_on_taking_leaves_the_gems_where_they_lie(tmp_path):
    table = under(tmp_path, 'forbid = ["take"]', FAR, gems=[{"kind": "dark", "at": [10, 110]}])
    assert table.play("end wardens").unit("wardens").gems == ()


@pytest.mark.parametrize(
    ("keys", "changed"),
    [
        ("", ["knights", "trolls"]),
        ("if = { last = 1 }", ["trolls"]),
        ('if = { last = 1 }\nunits = { side = "opponent" }', ["knights"]),
        ('units = { side = "any" }', ["knights", "trolls", "puppets0"]),
        ('units = { name = "puppets" }', ["puppets0"]),
    ],
)
def test_a_modifier_is_for_the_seats_own_units_unless_it_says_and_counts_once(tmp_path, keys, changed):
    field = under(tmp_path, f"modify = {{ defence = 2 }}\n{keys}", puppets=[(37, 55)], vp=[1, 0]).field
    for unit in ("knights", "trolls", "puppets0"):
        [model] = field.members(unit)
        assert field.stat(model, "defence") == field.profile(model).defence + 2 * (unit in changed)


def test_an_option_is_set_for_the_seat_that_acts(tmp_path):
    rule = "if = { seat = 0 }\nset = { run_factor = 3, range_band = 1 }"
    table = under(tmp_path, rule, {"crossbows": [(60, 100)], "reavers": [(60, 88)]})
    assert table.code(f"run crossbows {60 + 3 * table.field.move_of('crossbows')},100") is None
    assert volleys(table.field, table.game.parse("shoot crossbows reavers-1"))[0].hit.difficulty == 9
    table.play("end crossbows")
    assert table.code(f"run reavers {60 + 3 * table.field.move_of('reavers')},88") == "B6 too_far"


def test_an_option_may_be_set_for_some_units(tmp_path):
    marsh = [box("difficult", 0, 0, 120, 120)]
    table = under(tmp_path, 'units = { role = "horse" }\nset = { difficult_factor = 1 }', terrain=marsh)
    costs = [
        Planner(table.field, unit).drag(0, (x, 104)).cost for unit, x in (("knights", 90), ("crossbows", 60))
    ]
    assert costs == [4, 8]


def test_what_the_table_does_follows_a_rule_that_holds_for_any_seat(tmp_path):
    table = under(tmp_path, "if = { last = 1 }\nset = { appear_dice = 2, turns = 7 }", FAR, turn=6, vp=[1, 0])
    assert [len(each["dice"]) for each in table.end_turn().seen("appear")] == [2, 2]


def test_b8_sight_limits_casts_and_counts_from_the_edge_of_each_base():
    units = {"abbess": [(60, 100)], "reavers": [(60, 87)]}
    assert Table(units, game=rules(sight=10)).code("cast abbess smite reavers-1") is None
    assert Table(units, game=rules(sight=9.9)).code("cast abbess smite reavers-1") == "B12 out_of_sight"
