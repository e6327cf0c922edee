"""Whatever the house rules say, each bot plays legally, moves the game on, and can say why."""

import os

import pytest

from game.bots import choose, norms, reason_for
from game.files.texts import LANGUAGES, Texts
from tests.contract.tables import every_game_with_rules
from tests.house_rules.tables import randomly_ruled, ruled

TABLES = 8
SEEDS = int(os.environ.get("TABLEE_TRIGGER_SEEDS", 4))
ACTIONS = {"get": 45, "norms": 30, "antigemme": 24, "skirmish": 24}
LEVELS = (*("easy", "normal", "normal") * 4, "hard")
TEXTS = [Texts(language) for language in LANGUAGES]


@every_game_with_rules
@pytest.mark.parametrize("seed", range(SEEDS))
def test_bots_play_legally_under_random_rules(tmp_path, monkeypatch, name, seed):
    monkeypatch.setattr("game.bots._random", lambda *_: pytest.fail("the last resort was needed"))
    match = randomly_ruled(tmp_path, name, seed, TABLES)
    game = match.game
    while match.to_move is not None and match.cursor < ACTIONS[name]:
        view = match.view(match.to_move)
        action = choose(game, view, LEVELS[(match.cursor + 3 * seed) % len(LEVELS)], match.bot_seed())
        assert game.check(view, action) is None, game.format(action)
        assert all(texts.plain(reason_for(game, view, action)) for texts in TEXTS)
        match.play(action)


def test_a_bot_that_thinks_only_of_what_is_forbidden_still_plays(tmp_path, monkeypatch):
    match = ruled(tmp_path, "norms", {"forbid": ["move"]})
    monkeypatch.setitem(norms.BOTS, "runner", lambda game, view, chance: game.own_choices(view)[0])
    view = match.view(match.to_move)
    assert match.game.check(view, match.game.own_choices(view)[0]).code == "forbidden"
    assert match.game.check(view, choose(match.game, view, "runner", 1)) is None
