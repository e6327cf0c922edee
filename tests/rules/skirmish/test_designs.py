"""What a designer would write beyond the plain cases: effects on objects, odd neutrals, and mistakes."""

import tomllib
from math import dist

import pytest

from game.core.match import Match
from game.core.messages import Fault
from game.files.setups import setup_and_warnings
from game.files.texts import Texts
from game.rules.skirmish import wording
from tests.rules.skirmish.tables import (
    battle,
    finish,
    finish_turn,
    level,
    next_turn,
    of_type,
    play,
    refusal,
    scenario,
    set_dice,
    thing,
    written,
)

FAR = {"chief_2": (90, 5)}
TROLL = {"name": "Troll", "health": 3}
BOW = {"range": 30, "accuracy": 20, "strength": 0}
ARCHERS = {
    "name": "Archers",
    "units": [{"name": "Chief", "cost": 1, "weapon": BOW}, {"name": "Foot", "cost": 1}],
}
SCENERY = [
    thing("zone", "mill", 40, 40, 20, 20),
    thing("token", "relic", 50, 48),
    thing("structure", "gate", 10, 40, 6, 4),
    thing("impassable", "river", 0, 28, 100, 4, size=0),
    thing("passable", "bridge", 45, 26, 10, 8, **{"name.fr": "pont"}),
    thing("neutral", "Troll", 80, 50, behaviour="still"),
]


def button(*effects, **more):
    return {"actions": [{"name": "press", "once": "turn", "do": list(effects)} | more]}


def furnished(folder, **document):
    return scenario(folder, *SCENERY, neutrals=[TROLL], **document)


def on_table(match):
    field = match.game.field(match.state)
    names = {name for each in field.objects() for name in each.names}
    return names | {name for model in match.state.models for name in field.names_of(model.unit)}


@pytest.mark.parametrize("name", ["mill", "relic", "gate", "river", "bridge", "troll", "foot"])
def test_remove_takes_off_whatever_it_names_and_nobody_scores(tmp_path, name):
    game = furnished(tmp_path, **button({"effect": "remove", "what": name}))
    match = battle(game, chief=(50, 70), foot_2=(20, 10), **FAR)
    assert name in on_table(match)
    play(match, "act press")
    assert (name in on_table(match), match.state.vp) == (False, (0, 0))
    assert game.decode(match.document()) == match.state


def test_a_bridge_is_not_removed_from_under_a_base(tmp_path):
    match = battle(
        furnished(tmp_path, **button({"effect": "remove", "what": "bridge"})), chief=(50, 30), **FAR
    )
    play(match, "act press")
    assert "bridge" in on_table(match)


def test_terrain_and_spawned_tokens_have_their_french_names(tmp_path):
    game = furnished(tmp_path, **button({"effect": "spawn", "token": "coin", "token_fr": "écu"}))
    words = Texts("fr").plain
    assert [words(game.names("objects")[each]) for each in ("bridge", "coin")] == ["pont", "écu"]
    assert "écu" in words(game.words.rule(game.setup.rules[0]))


@pytest.mark.parametrize(
    ("place", "at"), [("unit", (30, 70)), ("chief_2", (90, 5)), ("mill", (50, 50)), ("Troll", (80, 50))]
)
def test_spawn_takes_any_named_place(tmp_path, place, at):
    spawn = {"effect": "spawn", "token": "coin", "at": place}
    match = battle(furnished(tmp_path, **button(spawn, units={})), chief=(30, 70), **FAR)
    assert [each.at for each in of_type(play(match, "act press chief"), "token_appears")] == [at]


def test_s8_a_reserve_that_is_called_must_still_throw_its_roll(tmp_path):
    reserve = {"name": "help", "seat": 0, "units": {"name": "foot"}, "roll": 4}
    game = scenario(tmp_path, reserves=[reserve], **button({"effect": "spawn", "reserve": "help"}))
    match = battle(game, chief=(50, 70), **FAR)
    assert not of_type(next_turn(match), "reserve_roll")
    play(match, "act press")
    set_dice(match, 4)
    assert match.prompt.kind == "activate" and of_type(finish_turn(match), "reserve_roll")
    assert match.prompt.kind == "deploy"


@pytest.mark.parametrize(
    ("count", "value"),
    [
        ("held.mill", 1),
        ("models_in.mill", 1),
        ("carried.relic", 1),
        ("standing.gate", 1),
        ("lost_percent", 50),
    ],
)
def test_a_named_count_serves_objectives_conditions_and_effects(tmp_path, count, value):
    paid = {"on": "turn_end", "if": {count: value, "seat": 0}, "do": [{"effect": "points"}]}
    objective = {"kind": "count", "what": count, "seat": 0}
    game = furnished(tmp_path, objectives=[objective], rules=[paid], options={"turns": 1})
    assert finish(battle(game, chief=(50, 50), **FAR))["vp"] == [value + 1, 0]


def test_s9_an_exit_objective_may_name_units(tmp_path):
    game = scenario(
        tmp_path, thing("exit", "", 0, 95, 100, 5), objectives=[{"kind": "exit", "what": "Chief"}]
    )
    match = battle(game, chief=(50, 96), foot=(20, 96))
    play(match, "leave foot", "leave chief")
    assert match.state.vp == (1, 0)
    assert "carried" not in Texts().plain(wording.objective_sentence(game.book, game.book.objectives[0]))


@pytest.mark.parametrize(("what", "points"), [({}, 0), ({"side": "any"}, 0), ({"side": "self"}, 1)])
def test_s10_no_side_kills_its_own_but_an_objective_may_count_its_losses(tmp_path, what, points):
    doom = button({"effect": "wound", "who": "self", "count": 2})
    match = battle(
        scenario(tmp_path, objectives=[{"kind": "kill", "what": what}], **doom), chief=(9, 9), **FAR
    )
    assert not of_type(play(match, "act press"), "kill")
    assert match.state.vp == (points, 0)


def test_s10_in_manual_combat_a_defender_that_strikes_back_has_the_kill(tmp_path):
    match = battle(scenario(tmp_path, options={"combat": "manual"}), chief=(50, 50), chief_2=(53, 50))
    play(match, "strike chief chief_2-1", "wound chief_2-1 2", "wound chief-1 2", "done")
    assert match.state.vp == (1, 1)


def test_s7_in_manual_combat_the_players_settle_a_neutrals_attack(tmp_path):
    troll = thing("neutral", "Troll", 50, 40)
    game = scenario(tmp_path, troll, neutrals=[TROLL], objectives=[{"kind": "kill", "what": "Troll"}],
                    options={"combat": "manual"})  # fmt: skip
    match = battle(game, chief=(50, 60), **FAR)
    play(match, "walk chief 50,52", "end chief", "wound troll.1-1 3", "done")
    assert match.state.vp == (1, 0)


@pytest.mark.parametrize("behaviour", ["guard", "hunt"])
def test_s7_a_shot_from_afar_does_not_spend_a_neutrals_attack(tmp_path, behaviour):
    troll = thing("neutral", "Troll", 50, 40, behaviour=behaviour, reach=5)
    game = scenario(tmp_path, troll, neutrals=[TROLL | {"move": 3}], army=ARCHERS)
    match = battle(game, chief=(50, 70), foot=(68, 44))
    play(match, "shoot chief troll.1-1", "end chief")
    charge = next(each for each in match.legal() if match.game.format(each).startswith("assault foot"))
    match.play(charge)
    assert [each.unit for each in of_type(play(match, "end foot"), "attack")] == ["troll.1"]


def test_s7_a_neutral_that_shoots_only_walks(tmp_path):
    troll = thing("neutral", "Troll", 50, 10, behaviour="hunt")
    match = battle(scenario(tmp_path, troll, neutrals=[TROLL | {"weapon": BOW}]), chief=(50, 52))
    events = finish_turn(match)
    [walk], [shot] = of_type(events, "neutral_move"), of_type(events, "attack")
    assert (dist(walk.paths[0][0], walk.paths[0][-1]), shot.kind) == (pytest.approx(10, abs=0.1), "shoot")


@pytest.mark.parametrize("move", ["walk chief 50,52", "assault chief 50,43.02"])
def test_s7_a_neutral_causes_fear_whoever_assaults(tmp_path, move):
    game = scenario(tmp_path, thing("neutral", "Troll", 50, 40), neutrals=[TROLL | {"fear": 5}])
    match = battle(game, chief=(50, 60), **FAR)
    set_dice(match, 1)
    assert [(each.unit, each.why) for each in of_type(play(match, move), "rout")] == [("chief", "fear")]


def test_s7_a_follower_is_handed_to_a_friend_that_touches_it(tmp_path):
    game = scenario(tmp_path, thing("neutral", "Troll", 50, 40, behaviour="follow"), neutrals=[TROLL])
    match = battle(game, chief=(50, 50), foot=(58, 40))
    play(match, "assault chief 50,43.02", "end chief", "walk foot 53.02,40 56.5,40")
    assert match.state.neutrals[0].leader == "foot"


@pytest.mark.parametrize(("gems", "points"), [(1, 3), (2, 1)])
def test_lanti_gemme_adds_a_scenario_to_its_own_rules_and_gems_take_power_first(tmp_path, gems, points):
    columns = [thing("column", "", x, 77, 6, 6) for x in (24, 70)]
    objectives = [{"kind": "hold", "what": "mill"}, {"kind": "carry", "what": "relic", "points": 2}]
    options = {"turns": 1, "layout_tolerance": 50, "column_margin": 5, "centre_scenery": False}
    game = scenario(
        tmp_path, *SCENERY[:2], *columns, game="antigemme", objectives=objectives, options=options
    )
    match = battle(game, chief=(50, 50), **FAR)
    position = match.document() | {"gems": [{"at": [50, 52], "kind": "dark"}] * gems}
    end = finish(Match.from_position(game, 1, position))
    assert (end["vp"], end["units"][0]["gems"]) == ([points, 0], ["dark"] * gems)


@pytest.mark.parametrize(
    ("rule", "said"),
    [
        ({"on": "end", "if": {"held.mill": ">= 2"}}, "held.mill"),
        ({"on": "end", "if": {"lost_percent": "> 100"}}, "lost_percent"),
        ({"on": "token_appears"}, "spawn"),
    ],
)
def test_a_rule_that_can_never_fire_gets_a_warning(tmp_path, rule, said):
    path = level(tmp_path, *SCENERY[:2], rules=[rule | {"do": [{"effect": "points"}]}])
    [warning] = setup_and_warnings("skirmish", level=path)[1]
    assert said in Texts().plain(warning)


def test_a_rule_on_top_replaces_only_one_that_it_names(tmp_path):
    point = 'on = "end"\ndo = [{ effect = "points" }]\n'
    own = [tomllib.loads(point), tomllib.loads(point) | {"name": "Prize"}]
    (tmp_path / "mine.toml").write_text(f'[[rules]]\n{point}[[rules]]\nname = "prize"\n{point}', "utf-8")
    setup, _ = setup_and_warnings("skirmish", level=level(tmp_path, rules=own), rules=tmp_path / "mine.toml")
    assert [each.name for each in setup.rules] == ["#1", "#3", "prize"]


def test_a_warning_about_a_rule_on_top_has_that_rules_line(tmp_path):
    own = [{"on": "end", "do": [{"effect": "points"}]}]
    (tmp_path / "mine.toml").write_text('[[rules]]\non = "end"\nif = { turn = 50 }\ntext = "Late"', "utf-8")
    _, warnings = setup_and_warnings(
        "skirmish", level=level(tmp_path, rules=own), rules=tmp_path / "mine.toml"
    )
    assert [each.args["line"] for each in warnings] == ["3"]


def test_the_filters_of_the_manual_work_together(tmp_path):
    text = """
    [[rules]]
    on = "end"
    if = { unit.role = "leader", unit.in = "mill" }
    do = [
        { effect = "wound", units = { in = "mill", side = "self", not = { role = "sword" } } },
        { effect = "heal", who = "target", among = { side = "self", near = "unit", within = 5 } },
    ]

    [[rules]]
    units = { carrying = "relic" }
    modify = { move = -3 }
    forbid = ["run"]

    [[rules]]
    on = "destroyed"
    do = [{ effect = "revive", which = "that" }]
    """
    match = battle(written(tmp_path, text, *SCENERY, neutrals=[TROLL]), chief=(50, 50), **FAR)
    assert [each.type for each in play(match, "end chief") if each.type in ("wound", "heal")] == [
        "wound",
        "heal",
    ]
    next_turn(match)
    assert [refusal(match, f"{verb} chief 50,58")[1] for verb in ("walk", "run")] == ["too_far", "forbidden"]


@pytest.mark.parametrize(
    ("effect", "once", "said"),
    [
        ({"effect": "spawn", "at": "mill"}, {"once": "round"}, "brings nothing"),
        ({"effect": "spawn", "neutral": "Troll", "at": "mill"}, {}, "once for each seat"),
        ({"effect": "wound", "units": {"in": "mill"}}, {}, "once for each seat"),
        ({"effect": "wound", "units": {"in": "mill"}}, {"once": "round"}, None),
        ({"effect": "wound", "units": {"in": "mill", "side": "self"}}, {}, None),
    ],
)
def test_a_likely_slip_in_a_rule_gets_a_warning(tmp_path, effect, once, said):
    game = furnished(tmp_path, rules=[{"on": "turn_end", "do": [effect]} | once])
    assert [said in Texts().plain(each) for each in game.warnings()] == [True] * bool(said)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ('objectives = [{ kind = "holds" }]', '"hold"?'),
        ('objectives = [{ kind = "carry", what = "relick" }]', '"relic"?'),
        ('objectives = [{ kind = "destroy", what = "mill" }]', "no such structure"),
        ('objectives = [{ kind = "hold", what = "gate" }]', "no such zone"),
        ('objectives = [{ kind = "kill", what = "Trol" }]', '"troll"?'),
        ('objectives = [{ kind = "count", what = "held.mil" }]', '"mill"?'),
        ('objectives = [{ kind = "count", what = "gold" }]', "gold"),
        ('objectives = [{ kind = "count" }]', "count"),
        ('objectives = [{ kind = "hold", what = { role = "bow" } }]', "hold"),
        ('objectives = [{ kind = "hold", when = "each turn", pionts = 2 }]', '"points"?'),
        ('reserves = [{ units = { name = "foot" }, turn = 2, entry = "gate" }]', "no such entry"),
        ('reserves = [{ units = { name = "foot" } }]', "turn"),
        ('reserves = [{ units = { tag = "elite" }, turn = 2 }]', "no such tag"),
        ('rules = [{ on = "end", do = [{ effect = "spawn", neutral = "Ogre" }] }]', "no such neutral"),
        ('rules = [{ on = "end", do = [{ effect = "spawn", reserve = "help" }] }]', "no such reserve"),
        ('rules = [{ on = "end", do = [{ effect = "spawn", token = "a", at = "mil" }] }]', '"mill"?'),
        ('rules = [{ on = "zone_taken", if = { event.name = "mil" }, text = "Hurray" }]', '"mill"?'),
        ('neutrals = [{ name = "Troll", casts = "spell" }]', "cast nothing"),
        ('neutrals = [{ name = "Troll", behaviour = "gaurd" }]', '"guard"?'),
    ],
)
def test_a_mistake_is_told_with_its_line(tmp_path, text, said):
    more = {} if text.startswith("neutrals") else {"neutrals": [TROLL]}
    with pytest.raises(Fault) as fault:
        written(tmp_path, text, *SCENERY, **more)
    assert fault.value.line and said in Texts().fault(fault.value)
    assert Texts("fr").fault(fault.value)
