"""Whatever the rules say, a game goes on, saves, and keeps its secrets."""

import json
import os
import re

import pytest

from game.catalogue import game_class
from game.core.chance import Chance
from game.core.events import RULE_EVENTS, seen_by
from game.core.rulebook import Context
from game.core.words import Words
from game.files.saves import load_match, save_match
from game.files.texts import LANGUAGES, Texts
from game.rules.skirmish.wording import objective_sentence
from tests.contract.tables import every_game_with_rules, rules_source
from tests.house_rules.tables import play_at_random, randomly_ruled
from tests.rules.skirmish.tables import crowded_level

TABLES = 8
SEEDS = int(os.environ.get("TABLEE_TRIGGER_SEEDS", TABLES))
ACTIONS = {"get": 120, "norms": 80, "antigemme": 40, "skirmish": 40}
SCENARIOS = [("skirmish", 2), ("skirmish", 3), ("skirmish", 4), ("antigemme", 2)]


def counts(game, state, seat):
    scene = game.scene(game.view(state, seat))
    return [game.rules.count(scene, name, Context(seat)) for name in game.box.counts]


def check_step(match):
    game, seat = match.game, match.to_move
    document = json.loads(json.dumps(match.document()))
    assert game.decode(document) == match.state
    if seat is None:
        return
    view = match.view(seat)
    if match.prompt.kind not in ("activate", "deploy"):
        assert match.legal() and not any(match.check(each) for each in match.legal()[:5])
    # What a seat cannot see does not change a count, so no condition can give it away.
    guess = game.imagine(view, Chance(match.cursor))
    for each in range(len(game.setup.seats)):
        assert counts(game, match.state, each) == counts(game, guess, each)


@every_game_with_rules
@pytest.mark.parametrize("seed", range(SEEDS))
def test_random_rules_never_leave_a_game_stuck(tmp_path, name, seed):
    check_game(randomly_ruled(tmp_path, name, seed, TABLES), ACTIONS[name], tmp_path)


@pytest.mark.parametrize("seed", range(SEEDS))
def test_random_rules_never_leave_a_scenario_stuck(tmp_path, seed):
    name, seats = SCENARIOS[seed % len(SCENARIOS)]
    match = randomly_ruled(tmp_path, name, seed, TABLES, crowded_level(tmp_path, name, seats), seats)
    check_game(match, 2 * ACTIONS[name], tmp_path)
    for language in LANGUAGES:
        book = match.game.book
        assert all(Texts(language).plain(objective_sentence(book, each)) for each in book.objectives)
        assert all(map(Texts(language).plain, match.game.warnings()))


def check_game(match, actions, tmp_path):
    check_step(match)
    while match.to_move is not None and match.cursor < actions:
        step = play_at_random(match)
        check_step(match)
        fired = [each for each in seen_by(step.events, None) if each.type == "house_rule"]
        assert all(set(each.args) == {"seat", "name"} for each in fired)
        assert all(each.type != "receive" for each in seen_by(step.events, None))
    save_match(match, tmp_path / "game.tablee")
    loaded, _ = load_match(tmp_path / "game.tablee")
    assert (loaded.game.setup, loaded.steps) == (match.game.setup, match.steps)
    for language in LANGUAGES:
        assert all(Texts(language).plain(match.game.words.rule(each)) for each in match.game.setup.rules)


@every_game_with_rules
def test_every_event_that_the_rules_emit_can_be_listened_to(name):
    source = "".join(path.read_text("utf-8") for path in rules_source(name) if path.stem != "events")
    emitted = set(re.findall(r"\bevents\.([A-Z]\w+)", source))
    declared = {each.__name__ for each in game_class(name).box.event_types if each not in RULE_EVENTS}
    assert declared <= emitted
    assert set(re.findall(r"\bevents\.([A-Z]\w+)\(", source)) <= declared


@every_game_with_rules
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_event_and_count_is_worded(name, language):
    box = game_class(name).box
    words, texts = Words(name), Texts(language)
    worded = [*map(words.event, box.events), *map(words.verb, box.verbs)]
    assert all(map(texts.plain, worded))
    assert [each for each in box.counts if texts.plain(words.count(each)) == each] == []
