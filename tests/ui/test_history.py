"""What the table tells of a match's events: the shared lines of the log, and no secret to a board."""

import pytest

from game.core.effects import Effect
from game.core.events import ChainStopped, EffectRan, HouseRule
from game.core.words import Words
from game.files.texts import Texts
from game.ui.table.history import narrate
from tests.ui.player import new_match

SOURCES = {"get": "bomb", "norms": "helico", "antigemme": "firebolt"}


@pytest.mark.parametrize("game", SOURCES)
def test_the_table_words_the_shared_events_in_both_languages(sit_down, game):
    board, source = sit_down(new_match(game)).table.board, SOURCES[game]
    events = [HouseRule(0, "Tax"), EffectRan(0, source, Effect("win")), ChainStopped(0, source, 50)]
    lines = narrate(board, events, board.view)
    for texts in (Texts("en"), Texts("fr")):
        rule, effect, stopped = (texts.plain(line.wording) for line in lines)
        name, who = texts.plain(board.source_name(source)), texts.plain(board.player_name(0, board.view))
        assert name != source
        assert who in rule and rule.endswith("Tax.")
        assert effect.startswith(name) and who in effect
        assert effect.endswith(texts.plain(Words(game).effects([Effect("win")])))
        assert stopped.startswith(name) and "50" in stopped


def test_a_shared_event_keeps_its_place_among_the_games_own(sit_down):
    player = sit_down(new_match("norms"))
    board, opening = player.table.board, player.match.steps[0].events
    own = narrate(board, opening, board.view)
    [rule] = narrate(board, [HouseRule(0, "Tax")], board.view)
    lines = narrate(board, [*opening, HouseRule(0, "Tax"), *opening], board.view)
    assert [line.wording for line in lines] == [line.wording for line in (*own, rule, *own)]


def test_a_board_is_told_no_event_that_is_secret_from_its_seat(sit_down):
    player = sit_down(new_match("get", "human,easy"))
    dealt, seen = player.match.steps[0].events, player.table.seat.events_at(0)
    assert any(event.audience == (1,) for event in dealt)
    assert seen == [event for event in dealt if event.audience != (1,)]
