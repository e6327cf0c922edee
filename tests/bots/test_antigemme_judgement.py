"""What L'Anti Gemme's bots make of walls, puppets, sight, fear, dice, and a battle that is won."""

from collections import Counter
from math import dist, fsum

import pytest

from game.bots import choose, suggest
from game.bots.antigemme import AntiGemmeValues
from game.bots.skirmish.attacks import attack_worth
from game.bots.skirmish.estimates import Estimates
from game.bots.skirmish.lines import Lines, after_move, is_rash
from game.bots.skirmish.odds import odds_of
from game.core.chance import Chance
from game.core.geometry import around
from game.core.match import Match
from game.rules.antigemme import Planner
from game.rules.skirmish import dice
from tests.bots.test_antigemme_stronger import activation, first_choice, hint, house
from tests.rules.antigemme.tables import FAR, Table, box, columns
from tests.rules.antigemme.test_routes import horseshoe, is_in_horseshoe

LEVELS = ["easy", "normal", "hard"]
every = pytest.mark.parametrize("level", LEVELS)
both = pytest.mark.parametrize("level", LEVELS[1:])
HORSESHOE = [box("impassable", *each) for each in ((25, 90, 95, 93), (25, 90, 28, 109), (92, 90, 95, 109))]
SIX_PUPPETS = around((37, 60), 6, 6)
PAIRS = {"gems": ["light", "light", "dark", "dark"], "power": 4}
WIN, LOSE = '[{ effect = "win" }]', '[{ effect = "win", who = "opponent" }]'


def values_of(table):
    return AntiGemmeValues(table.game, table.field)


def roll(wins):
    return f'{{ effect = "roll", outcomes = [{", ".join([WIN] * wins + [LOSE] * (6 - wins))}] }}'


def miracle(tmp_path, effects, target="friend"):
    spell = f'name = "xyzzy"\nkind = "miracle"\ntarget = "{target}"\ndo = [{effects}]'
    return house(tmp_path, f"[[spells]]\n{spell}")


@every
def test_no_unit_deploys_in_the_horseshoe(level):
    for seed in range(3):
        match = Match.start(horseshoe(), seed)
        while match.state.turn == 0:
            match.play(suggest(match, level))
        assert not any(is_in_horseshoe(model.at) for model in match.state.models)


@every
def test_a_unit_in_the_horseshoe_goes_backwards_to_get_out(level):
    units = {"wardens": [(48, 96), (52, 96), (56, 96)], "reavers": [(110, 5)]}
    table = Table(units, terrain=HORSESHOE, game=horseshoe(armies=["azure", "ember"], appear_dice=0))
    while table.state.turn < 5:
        is_ours = table.prompt.seat == 0 or table.prompt.kind == "first"
        table.play(first_choice(level, table) if is_ours else "end reavers")
    assert all(model.at[1] < 88 for model in table.field.models_of("wardens"))


def test_a_foe_behind_a_wall_is_no_prospect():
    units = {"wardens": [(60, 96)], "raiders": [(60, 86)]}
    assert Estimates(values_of(Table(units))).likely_attacks("wardens")
    assert Estimates(values_of(Table(units, terrain=HORSESHOE))).likely_attacks("wardens") == []


def test_a_hint_measures_by_the_way_round():
    table = Table({"wardens": [(42, 96)], "reavers": [(110, 5)]}, terrain=HORSESHOE)
    assert hint(table, "walk wardens 36,104").startswith("It brings the unit 10 cm nearer")


@every
@pytest.mark.parametrize("y", [28, 34, 38])
def test_a_lone_witch_keeps_out_of_six_puppets(level, y):
    table = Table({"witch": [(37, y)], "wardens": [(110, 115)]}, SIX_PUPPETS, to_move=1)
    while table.prompt.seat == 1:
        assert table.play(first_choice(level, table)).seen("puppet_move") == []
    assert table.unit("witch").acted


@every
def test_a_strong_unit_still_takes_the_puppets_on(level):
    knights = [(31, 84), (37, 84), (43, 84)]
    _, actions = activation(
        level, {"knights": knights, "reavers": [(110, 5)]}, SIX_PUPPETS, columns=columns(4, 0)
    )
    assert any(action.startswith("strike knights p") for action in actions)


def test_a_walk_into_a_zone_brings_every_puppet_and_costs_the_shot():
    table = Table({"crossbows": [(37, 84)], "reavers": [(110, 5)]}, SIX_PUPPETS[:3])
    lines, plan = Lines(values_of(table), "crossbows"), Planner(table.field, "crossbows").move(0, (37, 76))
    line = lines.line(plan)
    assert len(line.field.touched_by(line.field.models_of("crossbows"))) == 3
    assert [blow.attack.kind for blow in line.blows if blow.field is line.field] in ([], ["strike"])
    assert line.cost > 0
    assert is_rash(lines.values, after_move(lines.values, plan.action), "crossbows")
    assert "shoot" not in hint(table, "walk crossbows 37,76")


@both
def test_shooters_step_out_until_all_of_them_see(level):
    units = {"crossbows": [(60, 110), (63.5, 110), (67, 110)], "raiders": [(60, 88)]}
    table = Table(units, terrain=[box("impassable", 60.5, 99, 70, 101)], turn=6)
    while not table.seen("attack"):
        table.play(first_choice(level, table))
    assert len(table.seen("attack")[0]["attackers"]) == 3


def test_closing_on_something_fearsome_costs_what_a_rout_would():
    units = {"spearmen": [(60, 100), (60, 108)], "colossus": [(60, 95.5)]}
    edits = {"spearmen": {"gems": ["light", "dark"], "power": 2}}
    table = Table(units, edits=edits)
    values = values_of(table)
    line = Lines(values, "spearmen").line(Planner(table.field, "spearmen").close_in())
    test = dice.Test(table.game.book.profile("spearmen").courage, table.game.book.profile("colossus").fear)
    assert line.cost == pytest.approx((test.need - 1) / 6 * (values.rout(table.unit("spearmen")) + line.gain))
    assert line.cost > 0.5


def test_the_odds_of_wounds_are_those_of_the_dice():
    hit, wound, chance = dice.Test(4, 4), dice.Test(3, 5), Chance(1)
    assert odds_of(1, hit, None)[:3] == pytest.approx((1 / 2, 5 / 12, 5 / 72))
    assert odds_of(2, None, None, 3)[6] == 1
    thrown = Counter(wound.roll(hit.roll(3, chance, "")[1], chance, "")[1] for _ in range(5000))
    assert odds_of(3, hit, wound)[:4] == pytest.approx([thrown[count] / 5000 for count in range(4)], abs=0.02)
    assert fsum(odds_of(40, hit, wound)) == pytest.approx(1)


@every
@pytest.mark.parametrize(("wins", "is_cast"), [(1, False), (5, True)])
def test_every_face_of_a_spells_roll_is_weighed(tmp_path, level, wins, is_cast):
    table = Table({**FAR, "abbess": [(20, 110)]}, game=miracle(tmp_path, roll(wins)))
    for seed in range(10):
        action = table.game.format(choose(table.game, table.state, level, seed))
        assert action.startswith("cast abbess xyzzy") == is_cast


def test_nothing_counts_after_the_battle_has_ended(tmp_path):
    table = Table({**FAR, "abbess": [(20, 110)]}, game=miracle(tmp_path, f"{LOSE[1:-1]}, {WIN[1:-1]}"))
    cast = table.game.parse("cast abbess xyzzy abbess-1")
    assert attack_worth(values_of(table), table.field, cast) == pytest.approx(-25)


@every
@pytest.mark.parametrize(("wins", "strikes"), [(1, False), (5, True)])
def test_every_face_of_a_house_rules_roll_is_weighed(tmp_path, level, wins, strikes):
    game = house(tmp_path, f'[[rules]]\nname = "gamble"\non = "attack"\ndo = [{roll(wins)}]')
    _, actions = activation(level, {"wardens": [(60, 100)], "raiders": [(60, 97)]}, game=game)
    assert any(action.startswith("strike") for action in actions) == strikes


@every
def test_a_battle_that_is_won_is_closed_at_once(tmp_path, level):
    units = {"wardens": [(37, 82)], "abbess": [(70, 110)], "reavers": [(50, 90)]}
    table = Table(units, SIX_PUPPETS, miracle(tmp_path, roll(5)), edits={"wardens": PAIRS}, turn=6, to_move=1)
    table.play("end reavers")
    for _ in range(2):
        action = first_choice(level, table)
        assert action.startswith("end")
        table.play(action)
    assert table.prompt.winner == 0


@every
def test_with_no_foe_left_the_pairs_are_carried_out_of_the_zone(level):
    table = Table({"wardens": [(37, 70)]}, edits={"wardens": PAIRS}, turn=2)
    actions = []
    while not table.state.ending:
        table.play(action := first_choice(level, table))
        actions.append(action.split()[0])
    assert table.prompt.winner == 0
    assert [each for each in actions if each not in ("first", "end")] in (["run"], ["walk"])
    assert dist(table.field.models_of("wardens")[0].at, (37, 60)) > 19.5


def test_no_choice_rests_on_a_sum_of_floats(monkeypatch):
    """Python 3.12 changed how `sum` rounds them."""

    def whole_sum(terms, start=0, plain=sum):
        total = plain(terms, start)
        assert not isinstance(total, float)
        return total

    match = Match.start(horseshoe(turns=3), 1)
    monkeypatch.setattr("builtins.sum", whole_sum)
    while match.to_move is not None:
        match.play(suggest(match, LEVELS[match.cursor % len(LEVELS)]))
