"""Random hands at a full table: nothing is lost or doubled, and nothing hidden is told."""

import json
from collections import Counter

import pytest
from msgspec import to_builtins

from game.core.chance import Chance
from tests.contract.tables import check_events
from tests.rules.sandbox.tables import FULL, table

STEPS = 150
SINGLE_CARDS = [{"name": f"card-{number:02}"} for number in range(20)]
BOX = FULL | {"decks": [{"name": "crops", "cards": SINGLE_CARDS}]}


def random_steps(match, seed):
    for number in range(STEPS):
        before = match.state
        action = match.game.random_action(match.view(match.to_move), Chance(seed * STEPS + number))
        assert match.game.parse(match.game.format(action)) == action
        yield before, match.play(action)


def piles(state):
    return [*(each.pieces for each in state.stacks), *state.hands]


def seen_by(state, seat):
    """The kinds that a person in that seat could read."""
    searched = state.searching if seat == state.seat else None
    pieces = [each for stack in state.stacks for each in stack.pieces if each.up or stack.id == searched]
    return {each.kind for each in (*pieces, *(() if seat is None else state.hands[seat]))}


@pytest.mark.parametrize("seed", range(5))
def test_no_piece_is_lost_or_doubled(tmp_path, seed):
    match = table(tmp_path, seed=seed)
    for _, step in random_steps(match, seed):
        assert Counter(each.kind for pile in piles(step.state) for each in pile) == match.game.stock.counts
        assert len({each.id for each in step.state.stacks}) == len(step.state.stacks)
        assert match.game.decode(json.loads(json.dumps(match.document()))) == step.state
        check_events(step.events, match.game, step.state)


@pytest.mark.parametrize("seed", range(5))
def test_no_hidden_card_is_in_a_view_or_a_log(tmp_path, seed):
    match, hidden_at_all = table(tmp_path, seed=seed, **BOX), 0
    cards = {key: look.name for key, look in match.game.stock.looks.items() if look.sort == "card"}
    for before, step in random_steps(match, seed):
        for seat in (None, 0, 1, 2):
            view = json.dumps([to_builtins(match.view(seat)), match.view_document(seat)])
            told = [each for each in step.events if each.audience is None or seat in each.audience]
            log = json.dumps(to_builtins(told))
            for kind in cards.keys() - seen_by(step.state, seat):
                hidden_at_all += 1
                assert cards[kind] not in view
                assert cards[kind] not in log or kind in seen_by(before, seat)
    assert hidden_at_all > STEPS


@pytest.mark.parametrize("seed", range(3))
def test_a_view_is_the_same_whatever_the_hidden_pieces_are(tmp_path, seed):
    match = table(tmp_path, seed=seed)
    for _ in random_steps(match, seed):
        view = match.view(seed)
        assert match.game.view(match.game.imagine(view, Chance(seed)), seed) == view
