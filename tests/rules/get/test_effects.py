"""Cards that house rules invent."""

import re

import pytest

from game.core.messages import Fault
from game.core.protocol import Outcome
from game.files.folders import ASSETS
from game.files.texts import Texts
from game.rules.get.cards import card_from_name
from tests.rules.get.tables import (
    EVERY_EFFECT,
    MONSTER,
    U,
    asked,
    hand_sizes,
    house_game,
    legal,
    new_game,
    play,
    position,
)


@pytest.fixture
def holding(tmp_path):
    """A position in which the Monster holds a card `x`, made of the given TOML."""

    def make(keys, cards="S/S S S S", monster_holds="x L", u_holds="R R S", **more):
        game = house_game(tmp_path, f'[[cards]]\nname = "x"\n{keys}')
        return position(cards, monster_holds, u_holds, game=game, **more)

    return make


def test_draw_goes_past_the_hand_size(holding):
    match = holding('do = [{ effect = "draw", who = "u", count = 4 }]')
    play(match, "play x")
    assert hand_sizes(match) == (5, 7)


def test_a_long_forced_discard_goes_two_at_a_time_and_stops_at_an_empty_hand(holding):
    match = holding('do = [{ effect = "discard", count = 9 }]')
    play(match, "play x", "discard R R")
    assert legal(match) == ["discard S"]
    play(match, "discard S")
    assert (asked(match), hand_sizes(match)) == ((U, "turn"), (5, 0))


def test_swap_hands_tells_each_seat_only_its_own(holding):
    match = holding('do = [{ effect = "swap_hands" }]', deck=[])
    events = play(match, "play x")
    assert match.state.hands == (("R", "R", "S", "x"), ("L",))
    assert [each.args["cards"] for each in events if each.audience == (U,)] == [["L"]]


def test_miss_turn(holding):
    match = holding('do = [{ effect = "miss_turn", count = 2 }]')
    play(match, "play x")
    assert asked(match) == (MONSTER, "turn")
    play(match, "discard L LSR")
    assert asked(match) == (MONSTER, "turn")
    play(match, "discard LSR LSR")
    assert (asked(match), hand_sizes(match)) == ((U, "turn"), (5, 3))


def test_win(holding):
    match = holding('do = [{ effect = "win", who = "opponent" }, { effect = "win" }]')
    play(match, "play x")
    assert match.prompt == Outcome(U, "card")


def test_roll_runs_the_outcome_of_its_face(holding):
    keys = 'do = [{ effect = "roll", outcomes = [[{ effect = "win" }], [{ effect = "win", who = "u" }]] }]'
    results = set()
    for seed in range(10):
        match = holding(keys, seed=seed)
        face = next(each.args["face"] for each in play(match, "play x") if each.type == "roll")
        results.add((face, match.prompt.winner))
    assert results == {(1, MONSTER), (2, U)}


def test_mr_u_steps_no_further_back_than_the_monster(holding):
    match = holding('do = [{ effect = "step_back", count = 9 }]')
    play(match, "play x")
    assert (len(match.state.path), asked(match)) == (2, (U, "rescue"))


def test_a_path_card_asks_for_its_target(holding):
    match = holding('exits = "s, l"\ndo = [{ effect = "discard_hand", who = "chosen" }]')
    play(match, "lay x 3,4")
    assert legal(match) == ["target 0", "target 1"]
    play(match, "target 1")
    assert hand_sizes(match) == (5, 0)


def test_a_new_chase_waits_for_the_cards_other_effects(holding):
    match = holding('do = [{ effect = "new_chase" }, { effect = "discard_hand" }]')
    play(match, "play x")
    assert (asked(match), hand_sizes(match)) == ((U, "start"), (5, 0))


def test_a_chain_stops_after_a_hundred_effects(holding):
    match = holding("do = [" + '{ effect = "swap_hands" },' * 100 + '{ effect = "win" }]')
    stopped = [each for each in play(match, "play x") if each.type == "chain_stopped"]
    assert ([each.args["source"] for each in stopped], asked(match)) == (["x"], (U, "turn"))


@pytest.mark.parametrize(("effect", "lead", "seat"), [("draw", 2, U), ("step_back", 4, MONSTER)])
def test_an_answered_card_resolves_only_if_it_still_can(holding, effect, lead, seat):
    match = holding(f'when = "answer"\ndo = [{{ effect = "{effect}" }}]', monster_holds="S", u_holds="x")
    play(match, "lay S 3,4", "stop")
    assert (match.state.lead, asked(match)) == (lead, (seat, "turn"))


def test_the_rules_know_no_cards_name(holding):
    match = holding('when = "rescue"\nexits = "S"', "S", monster_holds="S", u_holds="x")
    play(match, "lay S 2,4", "lay x 3,4")
    assert asked(match) == (MONSTER, "turn")


def test_shipped_path_cards_are_what_their_names_describe():
    for card in new_game().kit.cards.values():
        described = card_from_name(card.name)
        assert bool(described) == bool(card.exits)
        for key in ("name", "exits", "do", "played_by", "when") if described else ():
            assert getattr(card, key) == getattr(described, key)


def test_the_deck_may_name_any_path_card():
    game = new_game(deck={"ls+2": 3, "monster-1": 1})
    assert (game.kit.deck_list["LS+2"], game.kit.deck_list["monster-1"]) == (3, 1)
    match = position("S S S S", monster_holds="LS+2 S S S", game=game)
    play(match, "lay LS+2 2,4", "lay S 3,4", "lay S 4,4")
    assert asked(match) == (U, "turn")


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ('name = "x"\nexits = "LX"', "letters L, S and R"),
        ('name = "start"', "cannot be called"),
        ('name = "LS+1"', "has no exits"),
        ('name = "x"\ndo = [{ effect = "cancel" }]', 'needs when = "answer"'),
        ('name = "x"\nwhen = "answer"\nexits = "S"', "is an answer"),
    ],
)
def test_a_senseless_card_is_a_fault(tmp_path, keys, words):
    with pytest.raises(Fault) as caught:
        house_game(tmp_path, f"[[cards]]\n{keys}")
    assert words in Texts().fault(caught.value)
    assert "house.toml" in Texts("fr").fault(caught.value)


def test_every_card_words_itself(tmp_path):
    game = house_game(tmp_path, EVERY_EFFECT)
    english, french = Texts("en"), Texts("fr")
    for name in ["start", *game.kit.cards]:
        assert french.plain(game.card_description(name)) != english.plain(game.card_description(name))
    names = [english.plain(game.card_name(name)) for name in ("L+1", "u-1", "bomb", "gift")]
    assert names == ["Left turn +1", "Mr. U's crossroads −1", "Bomb", "gift"]
    assert english.plain(game.card_description("tax")) == (
        "Each player must discard 3 cards. It is allowed in the head start too."
    )


@pytest.mark.parametrize(
    ("role", "english", "french"),
    [
        ("monster", "You become the Monster.", "Vous devenez le Monstre."),
        ("u", "You become Mr. U.", "Vous devenez M. U."),
    ],
)
def test_g18_monster_face_names_the_role_that_it_gives(tmp_path, role, english, french):
    game = house_game(tmp_path, 'game = "get"', face_makes=role)
    match = position("S S", u_holds="face", to_move=U, game=game)
    play(match, "play face")
    assert match.view(None).role_of(U) == role
    for language, sentence in (("en", english), ("fr", french)):
        assert sentence in Texts(language).plain(game.card_description("face")).replace("\xa0", " ")


@pytest.mark.parametrize(
    ("card", "fact"),
    [
        ("bomb", "the card left behind is discarded. The start card never is."),
        ("dynamite", "With a bonus left, the Monster may play it even after her catch."),
        ("switch", "The figures stay where they are."),
        ("stop", "its player chooses again. Play it only in answer"),
        ("u+1", "You may also play it when you are caught"),
    ],
)
def test_a_card_states_the_limits_of_its_rule(card, fact):
    assert fact in Texts("en").plain(position().game.card_description(card))


def test_the_card_in_the_docs_loads(tmp_path):
    page = (ASSETS.parent / "docs" / "get.md").read_text(encoding="utf-8")
    game = house_game(tmp_path, re.search(r"```toml\n(.*?)```", page, re.DOTALL)[1])
    assert game.kit.deck_list["puddle"] == 3
