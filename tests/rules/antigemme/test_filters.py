"""Filters, wherever house rules and spells may have one, and the actions that units take."""

import pytest

from game.core.messages import Fault
from game.core.protocol import Prompt
from game.files.folders import ASSETS
from tests.rules.antigemme.tables import FAR, TEXTS, Table, box, columns, ruled

UNITS = {
    "wardens": [(20, 100)],
    "knights": [(26, 100)],
    "crossbows": [(60, 70)],
    "reavers": [(20, 97)],
    "trolls": [(60, 50)],
}
STURDY = {f"{unit}-1": 5 for unit in UNITS} | {"p1": 5}
QUIET = {"columns": columns(0, 0)}


def table_under(folder, text, **keys):
    edits = {"knights": {"gems": ["dark"]}, "trolls": {"routed": True}}
    terrain = [box("cover", 25, 101, 40, 110)]
    return Table(UNITS, [(37, 55)], ruled(folder, text), edits=edits, health=STURDY, terrain=terrain, **keys)


def action(do, keys='once = "game"'):
    return f'[[actions]]\nname = "go"\n{keys}\ndo = [{do}]\n'


def hurt(table):
    return " ".join(model.unit for model in table.state.models if model.health < 5)


@pytest.mark.parametrize(
    ("wanted", "units"),
    [
        ('name = ["Wardens", "puppets"]', "wardens puppets0"),
        ('role = "horse"', "knights"),
        ('side = "opponent"', "reavers trolls"),
        ('side = "neutral"', "puppets0"),
        ('in = "cover"', "knights"),
        ('near = "centre", within = 9', "crossbows trolls"),
        ('near = "column", within = 3', "puppets0"),
        ('near = "wardens"', "wardens reavers"),
        ("engaged = true", "wardens reavers"),
        ("routed = true", "trolls"),
        ('carrying = "dark"', "knights"),
        ('carrying = "light"', ""),
        ('side = "self", carrying = false, not = { engaged = true }', "crossbows"),
    ],
)
def test_an_effect_falls_on_every_match(tmp_path, wanted, units):
    table = table_under(tmp_path, action(f'{{ effect = "wound", units = {{ {wanted} }} }}'))
    assert hurt(table.play("act go")) == units


def test_tags_come_from_the_army_file(tmp_path):
    army = (ASSETS / "armies" / "azure.toml").read_text("utf-8")
    (tmp_path / "army.toml").write_text(
        army.replace('role = "horse"', 'role = "horse"\ntags = ["Élite"]'), "utf-8"
    )
    rule = '[options]\narmies = ["army.toml", "ember"]\n' + action(
        '{ effect = "wound", units.tag = "élite" }'
    )
    assert hurt(table_under(tmp_path, rule).play("act go")) == "knights"
    with pytest.raises(Fault) as fault:
        ruled(tmp_path, rule.replace("élite", "élte"))
    assert "élite" in TEXTS[0].fault(fault.value)


def test_the_if_and_the_count_are_judged_for_each_match(tmp_path):
    do = '{ effect = "wound", units = {}, count = "unit_gems", if = { unit.side = "self" } }'
    assert hurt(table_under(tmp_path, action(do)).play("act go")) == "knights"


def test_one_pick_among_the_matches_serves_the_effects_that_follow(tmp_path):
    do = '{ effect = "wound", among = { side = "self", near = "unit", within = 5 } }, { effect = "wound" }'
    table = table_under(tmp_path, action(do, 'units = {}\nonce = "unit"')).play("act go wardens").reopened()
    assert table.legal() == ["target wardens", "target knights"]
    assert table.play("target knights").health("knights") == [3]
    assert table.code("act go wardens") == "go already_used"


@pytest.mark.parametrize(
    ("who", "unit", "words"), [("target", "trolls", "Its target"), ("self", "crossbows", "That unit")]
)
def test_that_is_an_attacks_target_or_its_unit(tmp_path, who, unit, words):
    table = table_under(
        tmp_path, f'[[rules]]\non = "attack"\ndo = [{{ effect = "wound", who = "{who}", which = "that" }}]'
    )
    assert hurt(table.play("shoot crossbows trolls-1", shoot=1)) == unit
    assert words in TEXTS[0].plain(table.game.words.rule(table.game.setup.rules[0]))


def test_units_keep_their_own_counters(tmp_path):
    rules = """[[counters]]
    name = "steps"
    per = "unit"
    [[rules]]
    on = "move"
    if = { unit.role = "horse" }
    do = [{ effect = "add", counter = "steps", count = 2 }]
    [[rules]]
    modify = { courage = "steps" }"""
    table = table_under(tmp_path, rules).play("walk knights 30,100").reopened()
    assert {unit: n for unit, n in table.state.memory.counters["steps"].items() if n} == {"knights": 2}
    assert [table.field.modifier(unit, "courage") for unit in ("knights", "wardens")] == [2, 0]


def test_an_action_is_spent_once_on_each_object(tmp_path):
    keys = 'units = { near = "column", within = 2 }\nonce = "object"'
    game = ruled(tmp_path, action('{ effect = "wound", units = { near = "that", within = 3 } }', keys))
    units = {"wardens": [(37, 65)], "spearmen": [(32, 60)], "rangers": [(83, 65)], "reavers": [(10, 10)]}
    table = Table(units, game=game, health={f"{unit}-1": 5 for unit in units})
    assert hurt(table.play("act go wardens", "end wardens", "end reavers")) == "wardens spearmen"
    assert [each for each in table.legal() if each.startswith("act")] == ["act go rangers"]


@pytest.mark.parametrize("listening", ["", '[[rules]]\non = "activate"\ndo = [{ effect = "points" }]'])
def test_a_free_action_activates_its_unit_and_serves_that_activation(tmp_path, listening):
    dash = action(
        '{ effect = "modify", who = "self", stat = "move", count = 3 }', 'units = {}\nonce = "unit"'
    )
    table = table_under(tmp_path, dash + listening)
    usual = table.field.move_of("knights")
    assert table.code("act go trolls") == "go not_for_that_unit"
    assert table.play("act go knights").field.move_of("knights") == usual + 3
    assert table.code("end wardens") == "B5 other_unit_active"
    assert table.play("end knights").field.move_of("knights") == usual


def test_an_action_that_ends_the_activation_serves_the_next(tmp_path):
    aim = action('{ effect = "modify", who = "self", stat = "accuracy" }', "units = {}\nends_turn = true")
    table = table_under(tmp_path, aim).play("act go crossbows")
    assert (table.prompt, table.field.modifier("crossbows", "accuracy")) == (Prompt(1, "activate"), 1)
    assert [unit.id for unit in table.field.yet_to_act(0)] == ["wardens", "knights"]


def test_with_no_unit_it_ends_the_seats_whole_turn(tmp_path):
    table = table_under(tmp_path, action('{ effect = "points" }', "ends_turn = true")).play("act go")
    assert (table.prompt, table.field.yet_to_act(0)) == (Prompt(1, "activate"), [])


def test_a_rule_on_the_activation_can_stop_the_action(tmp_path):
    rules = action('{ effect = "points" }', 'units = {}\nonce = "game"')
    rules += '[[rules]]\non = "activate"\ndo = [{ effect = "rout", who = "self" }]'
    table = table_under(tmp_path, rules).play("act go crossbows")
    assert (table.state.vp, len(table.seen("choose_again"))) == ((0, 0), 1)


def test_an_activation_stays_open_for_an_action(tmp_path):
    table = table_under(tmp_path, action('{ effect = "points" }')).play("run knights 40,100")
    assert table.game.forced_action(table.state) is None
    assert table.game.format(table.game.forced_action(table.play("act go").state)) == "end knights"


SPELL = """
[[counters]]
name = "mana"
start = 1

[[spells]]
name = "hex"
kind = "miracle"
dice = 2

[[spells.do]]
effect = "choose"
options = [
    { if = { mana = 0 }, do = [{ effect = "win" }] },
    { do = [{ effect = "wound", among = { side = "self" } }, { effect = "wound" }] },
    { do = [
        { effect = "add", counter = "mana", count = -1 },
        { effect = "later", do = [{ effect = "wound" }] },
    ] },
]
"""


def hexed(folder):
    units = {"abbess": [(55, 100)], "trolls": [(55, 90)], **FAR}
    table = Table(units, game=ruled(folder, SPELL), health={f"{unit}-1": 5 for unit in units}, **QUIET)
    return table.play("cast abbess hex trolls-1", cast=5).reopened()


def test_a_spell_asks_and_still_knows_its_target_and_its_successes(tmp_path):
    table = hexed(tmp_path)
    assert (table.prompt, table.legal()) == (Prompt(0, "pick"), ["pick 1", "pick 2"])
    assert table.game.encode_view(table.state)["prompt"] == "pick"
    assert table.code("end abbess") == "B4 must_pick"
    table.play("pick 1").reopened().play("target wardens")
    assert (table.health("wardens"), table.health("trolls"), table.prompt) == (
        [4],
        [3],
        Prompt(0, "activate"),
    )


def test_a_spell_may_work_later(tmp_path):
    table = hexed(tmp_path).play("pick 2").reopened()
    assert (table.health("trolls"), table.state.memory.counters["mana"]) == ([5], (0, 1))
    assert table.end_turn().health("trolls") == [3]


def test_remove_takes_units_and_puppets_off_unharmed(tmp_path):
    table = table_under(tmp_path, action('{ effect = "remove", units.name = ["knights", "puppets"] }'))
    table.play("act go")
    assert table.health("knights") == table.health("puppets0") == table.seen("destroyed") == []
    assert [gem.kind for gem in table.state.gems] == ["dark"]
