"""Whatever the rules say, a game goes on, saves, and keeps its secrets."""

import json
import os
import re

import pytest

from game.core.chance import Chance
from game.core.events import seen_by
from game.core.triggers import HOUSE_RULE, UNHEARD
from game.files.folders import PACKAGE
from game.files.saves import load_match, save_match
from game.files.texts import LANGUAGES, Texts
from game.rules import game_class
from game.rules.antigemme.triggers import counts as antigemme_counts
from game.rules.get.counts import counts as get_counts
from game.rules.norms.triggers import counts as norms_counts
from tests.contract.tables import every_game
from tests.triggers.tables import play_at_random, randomly_ruled

TABLES = 8
SEEDS = int(os.environ.get("TABLEE_TRIGGER_SEEDS", TABLES))
ACTIONS = {"get": 120, "norms": 80, "antigemme": 40}
COUNTERS = {
    "get": lambda game, state, seat: get_counts(state, seat),
    "norms": lambda game, state, seat: norms_counts(game.kit, game.view(state, None), seat),
    "antigemme": lambda game, state, seat: antigemme_counts(game.field(state), seat),
}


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
        counts = COUNTERS[game.box.name](game, match.state, each)
        assert tuple(counts) == game.box.counts
        assert counts == COUNTERS[game.box.name](game, guess, each)


@every_game
@pytest.mark.parametrize("seed", range(SEEDS))
def test_random_rules_never_leave_a_game_stuck(tmp_path, name, seed):
    match = randomly_ruled(tmp_path, name, seed, TABLES)
    check_step(match)
    while match.to_move is not None and match.cursor < ACTIONS[name]:
        step = play_at_random(match)
        check_step(match)
        fired = [each for each in seen_by(step.events, None) if each.type == "house_rule"]
        assert all(set(each.args) == {"seat", "name"} for each in fired)
        assert all(each.type != "receive" for each in seen_by(step.events, None))
    save_match(match, tmp_path / "game.tablee")
    loaded, _ = load_match(tmp_path / "game.tablee")
    assert (loaded.game.setup, loaded.steps) == (match.game.setup, match.steps)
    for language in LANGUAGES:
        assert all(Texts(language).plain(each.description(name)) for each in match.game.setup.triggers)


@every_game
def test_every_event_that_the_rules_emit_can_be_listened_to(name):
    paths = (path for path in (PACKAGE / "rules" / name).glob("*.py") if path.stem != "events")
    source = "".join(path.read_text("utf-8") for path in paths)
    emitted = set(re.findall(r'(?:emit|[eE]vent)\(\s*"(\w+)"', source))
    events = set(game_class(name).box.events)
    assert emitted - set(UNHEARD) <= events
    assert all(f'"{each}"' in source for each in events - {HOUSE_RULE})


@every_game
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_event_and_count_is_worded(name, language):
    box = game_class(name).box
    keys = [f"{name}-event-{each}" for each in box.events] + [f"{name}-count-{each}" for each in box.counts]
    assert [key for key in keys if not Texts(language).has(key)] == []
