"""L'Anti Gemme's normal and hard bots: what they see in small positions, and that they always play on."""

from functools import cache
from importlib import import_module

import pytest

from game.bots import choose, reason_for, suggest
from game.bots.skirmish.hard import outcome
from game.bots.skirmish.odds import odds
from game.core.match import Match
from game.files.folders import LEVELS
from game.files.setups import make_setup, open_game
from game.rules.antigemme import AntiGemme, Planner
from tests.rules.antigemme.tables import FAR, TEXTS, Table, box, columns, position, rules

MOST_ACTIONS = 400
OPEN = {"light": 2, "dark": 2}
KNIGHTS = [(31, 80), (37, 80), (43, 80)]
both = pytest.mark.parametrize("level", ["normal", "hard"])


def activation(level, units, puppets=(), game=None, **keys):
    """The match once seat 0 has played one unit, and its actions."""
    match = Match.from_position(game or rules(), 1, position(units, puppets, **keys))
    actions = []
    while match.to_move == 0 and not any(each.startswith("end") for each in actions):
        actions.append(match.play(suggest(match, level)).action)
    return match, actions


def first_choice(level, table):
    return table.game.format(choose(table.game, table.state, level, 1))


def house(tmp_path, text):
    path = tmp_path / "house.toml"
    path.write_text(f'game = "antigemme"\n{text}', encoding="utf-8")
    return AntiGemme(make_setup("antigemme", rules=path))


@cache
def battle(level, bots, **options):
    setup = make_setup("antigemme", level=LEVELS / "antigemme" / f"{level}.tmx", options=options)
    match = Match.start(open_game(setup), 3)
    while match.to_move is not None and match.cursor < MOST_ACTIONS:
        match.play(suggest(match, bots[match.to_move]))
    return match


def test_a_battle_ends_and_the_bots_use_each_kind_of_move_and_attack():
    match = battle("old-shrine", ("normal", "normal"))
    verbs = {step.action.split()[0] for step in match.steps[1:]}
    assert match.to_move is None
    assert verbs >= {"deploy", "first", "walk", "run", "assault", "close", "shoot", "strike", "cast", "end"}


@pytest.mark.parametrize(
    ("level", "options"),
    [
        ("skirmish", {}),
        ("fen", {"turns": 1, "assault_factor": 0}),
        ("skirmish", {"turns": 3, "appear_dice": 0, "first_lock": 0, "column_ps": 30}),
        ("skirmish", {"turns": 3, "puppet_health": 1, "pairs_scored": "once", "columns_scored": "first"}),
    ],
)
def test_hard_and_normal_finish_on_other_levels_and_options(level, options):
    assert battle(level, ("hard", "normal"), **options).to_move is None


def test_a_view_and_a_seed_fix_the_action_whatever_was_asked_before():
    match = battle("skirmish", ("hard", "normal"))
    fresh = open_game(match.game.setup)
    for index in reversed(range(0, match.last, 9)):
        match.go_to(index)
        action = choose(fresh, match.state, ("hard", "normal")[match.to_move], match.bot_seed())
        assert fresh.format(action) == match.steps[index + 1].action
    match.go_to(match.last)


@both
def test_it_goes_for_an_open_column_before_a_foe(level):
    units = {"knights": KNIGHTS, "raiders": [(55, 85)]}
    _, actions = activation(level, units, columns=columns(2), released=OPEN)
    assert "strike knights column0" in actions


@both
def test_it_strikes_the_foe_that_carries_gems(level):
    units = {"wardens": [(60, 100), (64, 100)], "raiders": [(50, 95)], "slingers": [(74, 95)]}
    _, actions = activation(level, units, edits={"slingers": {"gems": ["dark"]}})
    assert "strike wardens slingers-1" in actions


@both
def test_it_fetches_the_gem_that_makes_a_pair(level):
    gems = [{"kind": "light", "at": [20, 115]}, {"kind": "dark", "at": [10, 95]}]
    edits = {"wardens": {"gems": ["light"], "power": 2}}
    match, _ = activation(level, FAR, gems=gems, edits=edits)
    assert match.state.units[0].gems == ("light", "dark")


@both
def test_it_takes_the_gem_that_makes_a_pair(level):
    gems = [{"kind": kind, "at": [10, 110]} for kind in ("light", "dark")]
    table = Table(FAR, gems=gems, edits={"wardens": {"gems": ["light"], "power": 2}}).play("end wardens")
    assert first_choice(level, table) == "take wardens dark"


@both
def test_it_drinks_elixir_only_when_the_dice_gain_by_it(level):
    fight = {"wardens": [(60, 100), (60, 94)], "raiders": [(60, 97), (63, 97)]}
    assert first_choice(level, Table(fight, elixir=[5, 0])) == "elixir wardens"
    # At Attack 4 against 4 and Strength 4 against 4, one more changes no score.
    even = {"spearmen": fight["wardens"], "reavers": fight["raiders"]}
    assert first_choice(level, Table(even, elixir=[5, 0])) != "elixir spearmen"


@both
def test_it_goes_round_a_wall(level):
    terrain = [box("impassable", 27, 92, 50, 96)]
    match, _ = activation(level, {"wardens": [(35, 98)], "reavers": [(110, 5)]}, terrain=terrain)
    assert match.state.models[0].at[1] < 96


@both
@pytest.mark.parametrize(("who", "is_cast"), [("self", True), ("opponent", False)])
def test_it_judges_a_new_spell_by_its_effects(tmp_path, level, who, is_cast):
    effect = f'{{ effect = "roll", outcomes = [[], [{{ effect = "points", who = "{who}", count = 9 }}]] }}'
    game = house(
        tmp_path, f'[[spells]]\nname = "xyzzy"\nkind = "miracle"\ntarget = "friend"\ndo = [{effect}]'
    )
    _, actions = activation(level, {"abbess": [(10, 110)], "reavers": [(10, 10)]}, game=game)
    assert ("cast abbess xyzzy abbess-1" in actions) == is_cast


@both
def test_it_aims_a_harmful_house_rule_at_a_foe(tmp_path, level):
    game = house(tmp_path, '[[rules]]\nname = "bolt"\non = "end"\ndo = [{ effect = "wound" }]')
    table = Table(FAR, game=game).play("end wardens")
    assert first_choice(level, table) == "target reavers"


def test_hard_does_not_soften_a_column_for_the_other_side():
    units = {"wardens": [(37, 64.5)], "colossus": [(37, 40)]}
    table = Table(units, columns=columns(4), released=OPEN, turn=6).play("assault wardens 37,64.5")
    assert first_choice("normal", table) == "strike wardens column0"
    assert first_choice("hard", table) == "end wardens"


def test_hard_carries_its_pairs_out_of_reach_of_the_last_reply():
    units = {"wardens": [(60, 100)], "reavers": [(56, 82), (60, 82), (64, 82)]}
    edits = {"wardens": {"gems": ["light", "light", "dark", "dark"], "power": 4}}
    match, _ = activation("hard", units, edits=edits, turn=6)
    in_reach = Planner(match.game.field(match.state), "reavers").in_reach()
    assert match.to_move == 1
    assert "wardens" not in [target.unit for target in in_reach]


def test_hard_keeps_to_its_budget(monkeypatch):
    module, planned = import_module("game.bots.skirmish.hard"), []
    monkeypatch.setattr(module, "MOST_BASES", 3)
    monkeypatch.setattr(module, "gatherings", lambda values, planner, plan, _: planned.append(plan) or [plan])
    first_choice("hard", Table({"knights": KNIGHTS, "wardens": [(70, 85)], "raiders": [(55, 85)]}))
    assert len(planned) == 1


def test_the_race_favours_whoever_strikes_first_and_is_the_same_for_both_sides():
    assert outcome(1, (2.0, -2.0)) > 0
    assert outcome(3, (-2.0, 1.0)) == pytest.approx(-outcome(3, (2.0, -1.0)))
    assert outcome(2, (1.5,)) == pytest.approx(odds(1.5, 2)[-1])


def hint(table, text):
    return TEXTS[0].plain(reason_for(table.game, table.state, table.game.parse(text)))


def test_a_reason_gives_the_figures_of_the_action():
    table = Table({"knights": [(37, 80)], "raiders": [(90, 20)]}, columns=columns(3), released=OPEN)
    assert hint(table, "assault knights 37,65.5") == (
        "The unit can then strike. Damage to expect: 1.2. "
        "The column has 3 PS left, and its fall is worth 2 PV."
    )
    assert hint(table, "walk knights 37,70") == "It brings the unit 10 cm nearer to a column."
    table = Table(FAR, gems=[{"kind": "dark", "at": [15, 110]}])
    assert hint(table, "walk wardens 15,110") == "The unit ends on a gem that it can pick up."
    table = Table({"wardens": [(60, 100)], "reavers": [(60, 97)]}, edits={"reavers": {"gems": ["dark"]}})
    assert (
        hint(table, "strike wardens reavers-1")
        == "Wounds to expect on Reavers: 0.4. That unit carries a gem."
    )


def test_every_action_of_a_battle_has_a_reason_in_both_languages():
    match = battle("old-shrine", ("normal", "normal"))
    for before, step in zip(match.steps, match.steps[1:], strict=False):
        message = reason_for(match.game, before.state, match.game.parse(step.action))
        english, french = (texts.plain(message) for texts in TEXTS)
        assert english != french
        assert "\n" not in english + french
        if message.key == "antigemme-hint-collect" and step.state.agenda[0].kind != "take":
            taken = next(event for event in step.events if event.type == "take")
            assert len(taken.args["gems"]) == message.args["count"]
