"""On request, a step says why a rule did not fire."""

import pytest
from msgspec.structs import replace

from game.core.misses import why_not
from game.files.texts import Texts
from tests.contract.tables import every_game_with_rules
from tests.house_rules.tables import play_at_random, play_until, randomly_ruled, rule, ruled

COUNT = {"effect": "add", "counter": "built"}
COUNTERS = [{"name": "built", "label": "Walls built", "label_fr": "Murs bâtis"}]


def told(match, index, language="en"):
    return [Texts(language).plain(each) for each in why_not(match, index)]


def build(match):
    match.play(next(each for each in match.legal() if match.game.format(each).startswith("wall")))


def test_it_names_the_condition_that_failed_with_its_values(tmp_path):
    late = rule("wall", COUNT, name="Late", name_fr="Tardive", if_={"turn": 1, "built": "> opponent.built"})
    match = ruled(tmp_path, "norms", late, counters=COUNTERS)
    build(match)
    [english], [french] = told(match, 1), told(match, 1, "fr")
    assert english.startswith("Late did not fire for Player") and "is more than" in english
    assert english.count("was 0") == 2 and "round" not in english
    assert french.startswith("Tardive") and "Murs bâtis" in french


def test_it_says_that_a_once_was_spent_and_nothing_of_a_rule_that_fired(tmp_path):
    match = ruled(tmp_path, "norms", rule("wall", COUNT, name="First", once="game"), counters=COUNTERS)
    build(match)
    build(match)
    assert told(match, 1) == []
    assert "at most once in the game" in told(match, 2)[0]


def test_it_says_nothing_of_a_step_that_the_rules_would_play_otherwise(tmp_path):
    match = ruled(tmp_path, "norms", rule("wall", COUNT, if_={"turn": 9}), counters=COUNTERS)
    build(match)
    step = match.steps[1]
    assert told(match, 1)
    for changes in ({"events": step.events[:-1]}, {"state": match.steps[0].state}, {"action": "wall 99,99"}):
        match.steps[1] = replace(step, **changes)
        assert told(match, 1) == []


def test_it_replays_each_step_with_its_own_dice(tmp_path):
    roll = {"effect": "roll", "outcomes": [[COUNT | {"count": face}] for face in range(1, 7)]}
    rules = rule("wall", roll), rule("wall", COUNT, if_={"turn": 99})
    match = ruled(tmp_path, "norms", *rules, counters=COUNTERS)
    for _ in range(4):
        build(match)
    match.edit(None, verb="dice", dice=[6, 1])
    for _ in range(3):
        build(match)
    assert [len(told(match, index)) for index in (8, 1, 2, 7, 3, 4, 6, 5)] == [1] * 7 + [0]


@every_game_with_rules
@pytest.mark.parametrize("seed", range(2))
def test_asking_changes_no_game_and_is_worded_for_any_rule(tmp_path, name, seed):
    asked, left_alone = (randomly_ruled(tmp_path, name, seed, 2) for _ in range(2))
    play_until(left_alone, lambda: left_alone.cursor == 15 or left_alone.to_move is None)
    for index in range(left_alone.cursor):
        assert len(told(asked, index // 2, "fr")) == len(told(asked, index // 2))
        play_at_random(asked)
    assert asked.steps == left_alone.steps and asked.game.engine.misses is None
