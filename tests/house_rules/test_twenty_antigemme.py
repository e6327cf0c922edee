"""House rules for L'Anti Gemme as a playtester would wish for them, each shown by its effect in play."""

import pytest

from game.core.match import Match
from game.core.protocol import Outcome, Prompt
from game.rules.antigemme import Planner, reach_of, volleys, with_moved
from tests.rules.antigemme.tables import FAR, Table, columns, example, ruled, worded

PAIR = {"gems": ["light", "dark"], "power": 4}
QUIET = {"columns": columns(0, 0)}


def test_nobody_sees_beyond_20_cm_until_turn_3():
    game = example("night-battle")
    units = {"crossbows": [(60, 110)], "reavers": [(60, 86.99)], "trolls": [(80, 110)]}
    night = Table(units, game=game, turn=2)
    assert night.code("shoot crossbows reavers-1") == "B9 out_of_sight"
    assert "20 cm" in worded(night.refusal("shoot crossbows reavers-1"))
    assert [each for each in night.legal() if "shoot" in each] == ["shoot crossbows trolls-1"]
    assert reach_of(night.field, "crossbows") == {"shoot": 20}
    assert Table(units, game=game, turn=3).code("shoot crossbows reavers-1") is None


def test_holding_a_pair_for_two_turns_running_wins():
    game = example("second-wave")
    table = Table(FAR, game=game, edits={"wardens": PAIR}, **QUIET).end_turn()
    assert table.state.ending is None
    assert table.end_turn().prompt == Outcome(0, "effect")
    broken = Table(FAR, game=game, counters={"held": [1, 0]}, **QUIET).end_turn()
    assert (broken.state.ending, broken.state.memory.counters["held"]) == (None, (0, 0))


def test_a16_decides_if_both_have_held_a_pair():
    edits = {"wardens": PAIR, "reavers": PAIR}
    table = Table(FAR, game=example("second-wave"), edits=edits, vp=[0, 1], **QUIET)
    assert table.end_turn().end_turn().prompt == Outcome(1, "points")


BY_TRIGGER = """[[rules]]
on = "move"
if = { event.kind = "assault" }
do = [{ effect = "modify", who = "self", stat = "strength" }]"""


@pytest.mark.parametrize("text", [None, BY_TRIGGER])
def test_a_unit_has_1_more_strength_when_it_assaults(tmp_path, text):
    game = ruled(tmp_path, text) if text else example("night-battle")
    table = Table({"wardens": [(10, 100)], "trolls": [(10, 90)]}, game=game, **QUIET)
    usual, strike = game.book.profile("wardens").strength, game.parse("strike wardens trolls-1")
    assault = Planner(table.field, "wardens").charge("trolls-1").action
    if not text:
        assert volleys(with_moved(table.field, assault), strike)[0].wound.value == usual + 1
    table.play(game.format(assault), "strike wardens trolls-1", strike=[5, 1], courage=5)
    assert [each["value"] for each in table.seen("test") if each["test"] == "wound"] == [usual + 1]
    table.end_turn().play("first 0")
    assert volleys(table.field, strike)[0].wound.value == usual


def test_a_destroyed_unit_comes_back_at_its_own_edge_next_turn_once():
    units = {"crossbows": [(60, 100)], "reavers": [(60, 90)]}
    table = Table(units, game=example("second-wave"), health={"reavers-1": 1}, **QUIET)
    table.play("shoot crossbows reavers-1", shoot=5).end_turn().reopened()
    assert (table.state.turn, table.prompt) == (2, Prompt(1, "deploy"))
    assert table.code("deploy reavers 60,30") == "A4 outside_entry"
    table.play("deploy reavers 60,2")
    assert table.prompt.kind == "first"
    table.play("first 0", "run crossbows 60,82").end_turn().play("first 0", "run crossbows 60,64")
    table.end_turn().play("first 0", "run crossbows 60,46").end_turn().play("first 0")
    table.play("walk crossbows 60,37", "shoot crossbows reavers-1", shoot=[6, 5])
    assert table.seen("destroyed") and not table.seen("revived")


SUN_AND_MOON = """
[[counters]]
name = "sun"
per = "table"

[[rules]]
on = "tactical"
once = "game"
do = [{ effect = "roll", outcomes = [[], [{ effect = "set", counter = "sun", count = 1 }]] }]

[[rules]]
units = { name = "puppets" }
set = { light_up_to = 0 }

[[rules]]
units = { name = "puppets" }
if.any = [{ sun = 0, unit.name = "puppets0" }, { sun = 1, unit.name = "puppets1" }]
set = { light_up_to = 6 }
"""


@pytest.mark.parametrize("die", [1, 6])
@pytest.mark.parametrize(
    ("sun", "x", "kind"), [(0, 37, "light"), (0, 83, "dark"), (1, 37, "dark"), (1, 83, "light")]
)
def test_15_sun_and_moon(tmp_path, sun, x, kind, die):
    game = ruled(tmp_path, SUN_AND_MOON)
    units = {"wardens": [(x, 73)], "reavers": [(10, 10)]}
    table = Table(units, [(x, 70)], game=game, health={"p1": 1}, counters={"sun": sun})
    assert table.play("strike wardens p1", strike=5, gem=die).seen("gem")[0]["kind"] == kind


def test_15_the_sun_is_rolled_for_before_deployment(tmp_path):
    game = ruled(tmp_path, SUN_AND_MOON)
    assert {Match.start(game, seed).state.memory.counters["sun"] for seed in range(8)} == {0, 1}


@pytest.mark.parametrize(("gems", "move"), [(0, 9), (3, 6), (4, 5), (7, 4.5)])
def test_16_heavy_stones(gems, move):
    edits = {"wardens": {"gems": ["dark"] * gems, "power": 9, "move": 9}}
    table = Table(FAR, game=example("heavy-stones"), edits=edits)
    assert table.code(f"walk wardens {10 + move},110") is None
    assert table.code(f"walk wardens {10.01 + move},110") == "B6 too_far"


def test_17_the_column_goes_out_with_a_bang(tmp_path):
    game = ruled(
        tmp_path,
        """[options]
        first_lock = 0
        [[rules]]
        on = "column_falls"
        do = [{ effect = "wound_each", strength = 6, units = { near = "that", within = 10 } }]""",
    )
    units = {"wardens": [(37, 64.5)], "reavers": [(37, 49), (37, 45.5), (37, 42)], "trolls": [(10, 10)]}
    health = {"p1": 1, "p2": 1, "wardens-1": 2} | {f"reavers-{n}": 2 for n in (1, 2, 3)}
    table = Table(units, [(32, 60), (21, 60)], game=game, columns=columns(1), health=health)
    table.play("strike wardens column0", strike=5, rule=5)
    assert [table.health(unit) for unit in ("wardens", "reavers")] == [[1], [1, 1, 2]]
    assert ([each.id for each in table.field.puppets_of(0)], len(table.state.gems)) == (["p2"], 1)


def test_18_pass_the_gem():
    units = {"wardens": [(60, 100)], "spearmen": [(66, 100)], "knights": [(54, 100)], "rangers": [(60, 106)]}
    edits = {"wardens": {"gems": ["light", "dark", "dark"], "power": 4}, "rangers": {"routed": True}}
    edits |= {"spearmen": {"power": 2}, "knights": {"power": 1}}
    table = Table(
        units | {"abbess": [(90, 100)], "reavers": [(10, 10)]}, game=example("heavy-stones"), edits=edits
    )
    assert [each for each in table.legal() if each.startswith("act")] == ["act pass_gems wardens"]
    assert table.play("act pass_gems wardens").reopened().legal() == ["target spearmen", "target knights"]
    assert table.play("target spearmen").reopened().code("give wardens light dark dark") == "A12 give_count"
    assert len(table.legal()) == 4
    table.play("give wardens dark")
    assert (table.unit("wardens").gems, table.unit("spearmen").gems) == (("light", "dark"), ("dark",))
    assert table.prompt == Prompt(1, "activate")


HOLD_THE_MIDDLE = """
[[counters]]
name = "middle"

[[rules]]
on = "control"
if.middle = "< 3"
if.some = { side = "self", routed = false, near = "centre", within = 10 }
if.not.some = { side = "opponent", routed = false, near = "centre", within = 10 }
do = [{ effect = "points" }, { effect = "add", counter = "middle" }]
"""


@pytest.mark.parametrize(("rival", "points"), [((60, 48.49), (3, 0)), ((60, 48.5), (0, 0))])
def test_19_hold_the_middle(tmp_path, rival, points):
    table = Table({"wardens": [(60, 70)], "reavers": [rival]}, game=ruled(tmp_path, HOLD_THE_MIDDLE), **QUIET)
    assert table.end_turn().end_turn().end_turn().end_turn().state.vp == points


SUDDEN_END = """
[options]
turns = 7

[[rules]]
on = "turn_end"
once = "round"
if = { turn = ">= 5" }

[[rules.do]]
effect = "roll"
outcomes = [
    [],
    [],
    [{ effect = "end_battle", if = { turn = 6 } }],
    [{ effect = "end_battle", if = { turn = 6 } }],
    [{ effect = "end_battle" }],
    [{ effect = "end_battle" }],
]
"""


@pytest.mark.parametrize(("die", "last"), [(5, 5), (4, 6), (3, 6), (2, 7)])
def test_20_nobody_knows_when_it_ends(tmp_path, die, last):
    table = Table(FAR, game=ruled(tmp_path, SUDDEN_END), turn=4, vp=[0, 1], **QUIET).end_turn(rule=die)
    while not table.state.ending:
        assert len(table.end_turn(rule=die).seen("roll")) == 1
    assert (table.state.turn, table.prompt) == (last, Outcome(1, "points"))
