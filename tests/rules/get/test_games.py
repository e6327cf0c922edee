"""What must hold throughout seeded games."""

import json
from collections import Counter

import pytest
from msgspec.structs import replace

from game.bots import choose, suggest
from game.core.chance import Chance
from game.core.events import seen_by
from game.core.match import Match
from game.core.options import declared_options
from game.files.texts import Texts
from game.rules.get import Allow, Discard, Done, Lay, Options, Play, Start, Target
from game.rules.get.state import cards_in
from tests.rules.get.tables import BANANA_SKINS, EVERY_EFFECT, house_game, new_game, play, position

VARIANTS = {
    "usual": ("", {}),
    "bananas": (BANANA_SKINS, {}),
    "every effect": (EVERY_EFFECT, {}),
    "cramped": (EVERY_EFFECT, {"level": "cramped", "hand_size": 9, "cards_to_discard": 3, "chase_turns": 9}),
}


@pytest.fixture(params=VARIANTS)
def game(request, tmp_path):
    text, options = VARIANTS[request.param]
    return house_game(tmp_path, f"{text}\n" if text else 'game = "get"', **options)


def random_game(game, seed):
    match = Match.start(game, seed)
    while match.to_move is not None:
        assert match.cursor < 3000
        match.play(suggest(match, "random"))
    return match


def states_of(game, seeds):
    return [step.state for seed in seeds for step in random_game(game, seed).steps]


def all_cards(state):
    return Counter([*state.deck, *state.discard, *state.hands[0], *state.hands[1], *cards_in(state.path)])


def test_no_card_is_made_or_lost_and_every_state_makes_sense(game):
    for state in states_of(game, range(15)):
        assert all_cards(state) == game.kit.deck_list
        assert game.check_position(state) is None


def test_states_events_and_actions_survive_json(game):
    for seed in range(6):
        match = random_game(game, seed)
        for index, step in enumerate(match.steps):
            assert game.decode(json.loads(json.dumps(match.document(index)))) == step.state
            assert all(json.loads(json.dumps(each.args)) == each.args for each in step.events)
            assert index == 0 or game.format(game.parse(step.action)) == step.action


def test_what_is_offered_is_exactly_what_is_accepted(game):
    for state in states_of(game, range(2))[::2]:
        view = game.view(state, state.to_move)
        offered = game.choices(view)
        cells = {(x + dx, y + dy) for x, y in [link.at for link in state.path[-6:]] for dx, dy in NEAR}
        tried = {Done(), Allow(), Target(0), Target(2), Start((0, 0)), Start((-1, 0)), *offered}
        tried |= {Lay(card, cell) for card in view.hand for cell in cells}
        tried |= {Play(card, seat) for card in view.hand for seat in (None, 0, 1)}
        tried |= {Discard(tuple(sorted(view.hand[:size]))) for size in (1, 2, 3)}
        assert {each for each in tried if game.check(view, each) is None} == set(offered)
        assert len(set(offered)) == len(offered)


NEAR = [(0, 0), (1, 0), (-1, 0), (0, 1), (0, -1)]


def test_an_imagined_state_agrees_with_the_view(game):
    for state in states_of(game, range(3)):
        for seat in (0, 1, None):
            view = game.view(state, seat)
            imagined = game.imagine(view, Chance(3))
            assert game.view(imagined, seat) == view
            assert all_cards(imagined) == game.kit.deck_list
            assert not view.pending or view.pending.card in imagined.hands[view.active]


def test_secrets_change_nothing_that_a_seat_sees(game):
    compared = 0
    for state in states_of(game, range(3)):
        if (mover := state.to_move) is None:
            continue
        # Two deals that the room cannot tell apart, and in which the same action is legal.
        action = choose(game, game.view(state, mover), "random", 1)
        twin = game.imagine(game.view(state, None), Chance(compared))
        if game.check(game.view(twin, mover), action):
            continue
        (first, told), (second, twin_told) = (game.apply(each, action, Chance(1)) for each in (state, twin))
        if any(each.type == "discard_hand" for each in told):
            continue
        compared += 1
        assert seen_by(told, None) == seen_by(twin_told, None)
        assert game.encode_view(game.view(first, None)) == game.encode_view(game.view(second, None))
        assert game.prompt(first) == game.prompt(second)
    assert compared > 20


def test_a_draw_is_private_and_its_count_public():
    match = position(monster_holds="S", u_holds="bomb", deck=["face"] * 9)
    events = play(match, "lay S 2,4")
    assert [each.args["count"] for each in seen_by(events, 1) if each.type == "draw"] == [5]
    assert "face" in repr(seen_by(events, 0))
    assert "face" not in repr((seen_by(events, 1), match.view(1), match.view_document(1)))
    assert match.view_document(1)["hands"] == [["?"] * 5, ["bomb"]]
    assert match.steps[-1].marked


def test_the_other_seat_cannot_probe_a_hand():
    match = position(monster_holds="S")
    game, view = match.game, match.view(1)
    assert game.choices(view) == []
    refusal = game.check(view, Lay("S", (2, 4)))
    assert refusal == game.check(view, Lay("L", (2, 4)))
    assert Texts().plain(refusal.message("get")) == "It is not for you to decide now."


def test_undo_and_replay_over_a_reshuffle_deal_the_same_cards():
    match = position(monster_holds="L R", deck=[], discard=["S", "LS", "SR", "LR", "bomb", "face", "u+1"])
    before = match.state
    play(match, "discard L R")
    after = match.state
    for _ in range(2):
        match.go_to(0)
        assert match.state == before
        play(match, "discard R L")
        assert match.state == after


CHANGES = {
    "hand_size": 4,
    "first_monster": 1,
    "start_cards": 2,
    "deck": {"stop": 1},
    "start_placed_by": "monster",
    "cards_to_discard": 1,
    "lead": 5,
    "trophies": 4,
    "face_makes": "u",
    "chase_turns": 3,
    "first_turn": "u",
    "open_hand": True,
}


@pytest.mark.parametrize("key", [each.key for each in declared_options(Options)])
def test_every_option_changes_some_game(key):
    def story(game, seed):
        return [(step.action, step.state.to_move, step.state.seen) for step in random_game(game, seed).steps]

    usual, changed = new_game(), new_game(**{key: CHANGES[key]})
    assert any(story(usual, seed) != story(changed, seed) for seed in range(10))


def test_edited_positions_are_refused_or_play_on(game):
    """Each public key in turn is taken from another moment, while `internal` stays."""
    match = random_game(game, 4)
    chance, played = Chance(1), 0
    for index in range(match.last):
        other = match.document(chance.below(match.last, "other"))
        key = chance.pick(["path", "hands", "monster", "to_move", "trophies", "internal", "deck"], "key")
        edited = Match.from_position(game, 1, match.document(index) | {key: other[key]})
        assert edited.document()[key] == other[key] or key == "internal"
        while edited.to_move is not None and edited.cursor < 6:
            edited.play(suggest(edited, "random"))
            played += 1
    assert played > 50


def test_imagine_copes_with_more_cards_than_the_deck_list():
    match = position(u_holds="face face", deck=["face"] * 200)
    imagined = match.game.imagine(match.view(0), Chance(1))
    assert (len(imagined.deck), len(imagined.hands[1])) == (200, 2)
    assert replace(imagined, deck=match.state.deck, hands=match.state.hands) == match.state
