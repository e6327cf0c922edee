"""Faults that users of other tabletop programs have met in the rules and the history."""

import json
import re
from collections import Counter
from pathlib import Path

import pytest
from msgspec.structs import asdict, replace

from game.catalogue import games_with
from game.core.documents import as_json
from game.core.match import Match
from game.core.messages import SHARED_REFUSALS
from game.core.options import declared_options
from game.files.folders import ASSETS
from game.files.option_values import OptionValues
from game.files.saves import load_match
from game.files.texts import LANGUAGES
from game.lab.batch import Batch, BatchPlayer
from game.rules.antigemme import Planner, abilities
from game.rules.antigemme.scenario import AntiGemmeScenario
from tests.contract.tables import every_game, play_texts, rules_source
from tests.house_rules.tables import rule, ruled
from tests.lab.benches import variant
from tests.rules.antigemme.tables import FAR, Table, example, position, rules
from tests.rules.get import tables as get
from tests.rules.skirmish.tables import battle, scenario, thing

OLD_SAVES = sorted((Path(__file__).parents[1] / "old_saves").glob("*.tablee"))
DUEL = {"wardens": [(60, 100)], "raiders": [(60, 97), (64, 94)]}
TWO_GEMS = [{"kind": kind, "at": [10, 110]} for kind in ("light", "dark")]
MANUAL = {"combat": "manual"}
BATTLES = [
    (
        {},
        position(FAR),
        ["walk wardens 12,110", "end wardens", "run reavers 25,10", "end reavers", "first 0"],
    ),
    ({}, position(DUEL), ["close wardens 60,100", "strike wardens raiders-1"]),
    ({}, position({"wardens": [(60, 100)], "raiders": [(60, 90)]}), ["assault wardens 60,93"]),
    ({}, position({"crossbows": [(60, 100)], "raiders": [(60, 90)]}), ["shoot crossbows raiders-1"]),
    ({}, position({"abbess": [(60, 100)], "raiders": [(60, 90)]}), ["cast abbess smite raiders-1"]),
    ({}, position(FAR, elixir=[1, 0]), ["elixir wardens"]),
    ({}, position(FAR, gems=TWO_GEMS), ["end wardens", "take wardens dark"]),
    ({}, position({}), ["pass"]),
    ({}, position({"abbess": []}, edits={"abbess": {"bases": [1.5]}}, turn=0), ["deploy abbess 60,110"]),
    ({}, position({"abbess": []}, edits={"abbess": {"bases": [50]}}, turn=0), ["withdraw abbess"]),
    ({"clock_minutes": 1}, position(FAR), ["time_up"]),
    (
        MANUAL,
        position(DUEL, edits={"raiders": {"gems": ["light", "dark"]}}),
        ["strike wardens raiders-1", "wound raiders-2", "drop raiders dark", "rout raiders", "done"],
    ),
    (
        MANUAL,
        position({"knights": [(37, 65.5)], **FAR}),
        ["strike knights column0", "damage column0", "wound knights-1", "heal knights-1"],
    ),
    (MANUAL, position(FAR, edits={"wardens": {"routed": True}}), ["end wardens", "rally wardens"]),
]


@pytest.mark.parametrize(("options", "start", "actions"), BATTLES, ids=[each[2][-1] for each in BATTLES])
def test_each_kind_of_action_in_a_battle_is_done_and_undone_twice(options, start, actions):
    match = Match.from_position(rules(**options), 1, start)
    play_texts(match, actions)
    assert match.cursor == len(actions)


def test_so_is_the_choice_of_a_house_rule_s_target(tmp_path):
    game = ruled(tmp_path, "antigemme", rule("end", "rout")).game
    match = Match.from_position(game, 1, position(FAR))
    events = play_texts(match, ["end wardens", "target reavers"])
    assert [each.args["unit"] for each in events if each.type == "rout"] == ["reavers"]


def test_so_is_leaving_by_an_exit(tmp_path):
    game = scenario(tmp_path, thing("exit", "road", 0, 40, 10, 20))
    match = battle(game, chief=(5, 50), foot=(50, 90), chief_2=(50, 10))
    assert "leave" in [each.type for each in play_texts(match, ["leave chief"])]


def test_so_is_the_handing_over_of_gems():
    edits = {"wardens": {"gems": ["light", "dark"], "power": 2}}
    start = position({"knights": [(15, 110)], **FAR}, edits=edits)
    events = play_texts(
        Match.from_position(example("heavy-stones"), 1, start), ["act pass_gems wardens", "give wardens dark"]
    )
    assert [each.args["gems"] for each in events if each.type == "give"] == [["dark"]]


def test_no_kind_of_action_is_left_out_of_those_battles():
    assert {text.split()[0] for _, _, actions in BATTLES for text in actions} == set(
        AntiGemmeScenario.notation.examples
    ) - {"target", "give", "leave"}


def test_the_draw_that_empties_the_deck_is_done_and_undone_twice():
    match = get.position(monster_holds="L R S S S", deck=["bomb", "face"])
    play_texts(match, ["discard L R"])
    assert (match.state.deck, match.state.hands[get.MONSTER][-2:]) == ((), ("bomb", "face"))


@pytest.mark.parametrize(("y", "lit"), [(57.01, True), (57, True), (56.99, False)])
def test_a_target_is_lit_exactly_while_the_shot_is_accepted(y, lit):
    table = Table({"crossbows": [(10, 100)], "raiders": [(10, y)]})
    offered = [table.game.format(each) for each in abilities(table.field, "crossbows").attacks]
    assert offered == ["shoot crossbows raiders-1"] * lit
    assert table.code("shoot crossbows raiders-1") == (None if lit else "B9 out_of_range")


@pytest.mark.parametrize(("y", "kind"), [(90.01, "walk"), (90, "walk"), (89.99, "run")])
def test_a_drag_is_shown_as_a_walk_exactly_while_the_walk_is_accepted(y, kind):
    table = Table({"wardens": [(60, 100)]})
    plan = Planner(table.field, "wardens").drag(0, (60, y))
    assert (plan.kind, plan.ends, plan.refusal) == (kind, [(60, y)], None)
    assert table.code(f"walk wardens 60,{y}") == (None if kind == "walk" else "B6 too_far")


def test_bases_of_three_and_five_with_centres_fourteen_apart_read_ten():
    table = Table({"spearmen": [(50, 100)], "knights": [(64, 100)]})
    assert [2 * model.radius for model in table.state.models] == [3, 5]
    assert table.game.measure(table.state, "spearmen-1", "knights-1") == 10.0


def refusal_texts(name, language):
    topics = {path.parent.name for path in rules_source(name)}
    paths = (path for topic in topics for path in (ASSETS / "texts" / language).glob(f"{topic}*.ftl"))
    text = "".join(path.read_text("utf-8") for path in paths)
    return dict(re.findall(r"^\w+-refusal-(\w+) =(.*(?:\n .*)*)", text, re.MULTILINE))


@every_game
def test_no_two_refusals_share_a_message_within_a_language_or_across_them(name):
    messages = Counter(text for language in LANGUAGES for text in refusal_texts(name, language).values())
    assert len(messages) > 40 and [text for text, count in messages.items() if count > 1] == []


def test_every_refusal_of_a_battle_has_a_message_and_every_message_a_refusal():
    source = "".join(path.read_text("utf-8") for path in rules_source("antigemme"))
    prompts = ("deploy", "first", "activate", "take", "drop", "give", "resolve", "target", "pass")
    built = {f"must_{prompt}" for prompt in prompts}
    built |= {"column_immune", "column_needs_artillery", "near_column", "not_a_column"}
    built |= {"structure_immune", "structure_needs_artillery", "near_structure", "not_a_structure"}
    built |= {"neutral_in_unit", "puppet_in_unit", "puppets_never_rout", "give_count"}
    built |= {"outside_half", "outside_zone", "outside_entry"}
    built |= {"take_count", "drop_count", "assault_short", "close_short", "needs_friend", "needs_enemy"}
    texts = set(refusal_texts("antigemme", "en"))
    assert {*re.findall(r'(?:(?<!: )"[AB]\d+"|[_ (]rule),\s+"([a-z_]+)"', source), *built} <= {
        *texts,
        *SHARED_REFUSALS,
    }
    assert [code for code in texts - built if f'"{code}"' not in source] == []


def another_value(option):
    if option.kind == "switch":
        return not option.default
    return next(
        each for each in (option.low, option.high, *option.choices) if each not in (None, option.default)
    )


@pytest.mark.parametrize("path", OLD_SAVES, ids=lambda path: path.stem)
def test_an_old_save_is_the_same_after_every_default_has_changed(path, monkeypatch):
    before, _ = load_match(path)
    usual = before.game.box.options()
    # An option that is newer than the save can only take its default.
    saved = json.loads(path.read_text("utf-8").partition("\n")[0])["options"]
    simple = (each for each in declared_options(type(usual)) if each.is_single and each.key in saved)
    changed = replace(usual, **{each.key: another_value(each) for each in simple})
    asked = []
    monkeypatch.setattr(OptionValues, "options", lambda values: asked.append(values) or changed)
    after, _ = load_match(path)
    assert asked and as_json(asdict(after.game.setup.options)) == as_json(asdict(before.game.setup.options))
    assert after.steps == before.steps


@pytest.mark.parametrize("name", games_with("bots"))
def test_the_games_of_a_batch_are_played_differently(name):
    deals = BatchPlayer(Batch((variant(name),), 4)).play(range(4))
    assert len({record.moves for [record] in deals}) == 4
