"""What every game promises to the window, the bots, the referee and the saves."""

import json
from pathlib import Path

import pytest

from game.bots import bots_of, choose
from game.core.chance import Chance
from game.core.documents import as_json
from game.core.events import seen_by
from game.core.match import Match, Refused
from game.core.messages import Fault
from game.files.saves import load_match, save_match
from game.files.texts import LANGUAGES, Texts
from tests.contract.tables import (
    every_game,
    every_table,
    every_table_with_bots,
    history,
    new_match,
    observers,
    played,
    visit,
)

MOST_CHOICES_TRIED = 25
NONSENSE = ["", " ", "fly away", "\0", "é" * 5000]


def some(items):
    return items[:: max(1, len(items) // MOST_CHOICES_TRIED)]


@every_table
def test_every_choice_is_accepted_and_survives_its_notation(table):
    match = played(table)
    game = match.game
    for _ in visit(match):
        choices = match.legal()
        texts = [game.format(each) for each in choices]
        assert texts and len(set(texts)) == len(texts)
        for action in some(choices):
            assert game.parse(game.format(action)) == action
            assert match.check(action) is None, game.format(action)


@every_table
def test_states_survive_json(table):
    match = played(table)
    for index, step in enumerate(match.steps):
        document = match.document(index)
        assert json.loads(json.dumps(document, allow_nan=False)) == document
        assert match.game.decode(as_json(document)) == step.state, index


@every_table
def test_events_are_json_and_turns_are_announced(table):
    events = [each for step in played(table).steps for each in step.events]
    for each in events:
        assert as_json(each.args) == each.args and "type" not in each.args, each
    turns = [each for each in events if each.type in ("turn_start", "turn_end")]
    assert {each.type for each in turns} == {"turn_start", "turn_end"}
    assert all("seat" in each.args for each in turns)


@every_table
def test_every_state_restarts_as_a_position(table):
    match = played(table)
    for _ in visit(match):
        restarted = Match.from_position(match.game, match.seed, as_json(match.document()))
        assert restarted.document() == match.document()
        assert restarted.legal() == match.legal()


@every_table
def test_a_position_without_internal_is_the_start_of_a_turn(table):
    match = played(table)
    for _ in visit(match):
        position = as_json(match.document())
        del position["internal"]
        restarted = Match.from_position(match.game, match.seed, position)
        # A side that has only reserves has nothing to activate when a turn starts.
        is_bringing_reserves = match.prompt.kind == "deploy" and position["turn"] > 0
        assert restarted.to_move == match.to_move or is_bringing_reserves
        restarted.play(restarted.legal()[0])
        assert restarted.document()["step"] == position["step"] + 1


@every_table
def test_the_same_seed_and_actions_give_the_same_game(table):
    match = played(table)
    again = Match.start(type(match.game)(match.game.setup), match.seed)
    for step in match.steps[1:]:
        again.play(again.game.parse(step.action))
    assert again.steps == match.steps


@every_table
def test_do_undo_do_is_identical_also_after_a_save(table, tmp_path):
    match = played(table)
    save_match(match, tmp_path / "game.tablee")
    loaded, warnings = load_match(tmp_path / "game.tablee")
    assert (history(loaded), warnings) == (history(match), [])
    for step in visit(match):
        for source in (match, loaded):
            again = Match(source.game, source.seed, source.steps[: match.cursor + 1])
            before = as_json(again.document())
            for _ in range(2):
                assert again.play(again.game.parse(step.action)) == step
                again.go_to(match.cursor)
                assert again.document() == before


@every_table
def test_an_imagined_state_gives_the_same_view(table):
    match = played(table)
    game = match.game
    for _ in visit(match):
        for seat in observers(match):
            twin = game.imagine(match.view(seat), Chance(match.cursor))
            assert game.view(twin, seat) == match.view(seat)
            assert game.encode_view(game.view(twin, seat)) == game.encode_view(match.view(seat))
            assert game.prompt(twin) == match.prompt
            assert "seed" not in json.dumps(match.view_document(seat))


@pytest.mark.parametrize(
    ("name", "level"),
    [("get", None), ("norms", None), ("skirmish", Path("truffle-season")), ("sandbox", None)],
)
def test_games_with_secrets_keep_them(name, level):
    match = new_match(name, level=level)
    twin = match.game.imagine(match.view(0), Chance(1))
    assert twin != match.state
    assert '"?"' in json.dumps(match.view_document(0))


@every_table_with_bots
def test_secrets_change_no_bot_move(table):
    match = played(table)
    game = match.game
    for _ in visit(match):
        view = match.view(match.to_move)
        twin_view = game.view(game.imagine(view, Chance(1)), match.to_move)
        for level in bots_of(game.box.name):
            action = choose(game, view, level, match.bot_seed())
            assert action == choose(game, twin_view, level, match.bot_seed())
            assert match.check(action) is None


@every_table
def test_the_log_tells_a_seat_no_more_than_its_view(table):
    match = played(table)
    game, compared = match.game, 0
    for step in visit(match):
        action = game.parse(step.action)
        state, events = game.apply(match.state, action, Chance(1))
        for seat in observers(match):
            twin = game.imagine(match.view(seat), Chance(2))
            if game.check(game.view(twin, match.to_move), action):
                continue
            twin_state, twin_events = game.apply(twin, action, Chance(1))
            told = seen_by(events, seat)
            if game.view(twin_state, seat) == game.view(state, seat) and not any(e.reveals for e in told):
                assert seen_by(twin_events, seat) == told
                compared += 1
    assert compared


@every_table
def test_a_refusal_is_worded_and_changes_nothing(table):
    match = played(table)
    game, codes = match.game, set()
    stale = [game.parse(step.action) for step in some(match.steps[1:])]
    for _ in visit(match):
        before = match.cursor, match.last
        for action in stale:
            if refusal := match.check(action):
                codes.add(refusal.code)
                wordings = {Texts(language).plain(refusal.message(game.box.name)) for language in LANGUAGES}
                assert len(wordings) == len(LANGUAGES)
                with pytest.raises(Refused):
                    match.play(action)
        assert (match.cursor, match.last) == before
    assert len(codes) > 1


@every_game
def test_text_that_is_no_action_is_a_worded_fault(name):
    game = new_match(name).game
    for text in NONSENSE:
        with pytest.raises(Fault) as caught:
            game.parse(text)
        assert all(Texts(language).fault(caught.value) for language in LANGUAGES)
