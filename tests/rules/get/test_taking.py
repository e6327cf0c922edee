"""Looking, stealing and searching, and the secrets that they keep."""

import json
from collections import Counter

import pytest

from game.bots import choose
from game.core.chance import Chance
from game.core.events import seen_by
from game.core.match import Match
from game.core.messages import Fault
from tests.house_rules.tables import play_at_random
from tests.rules.get.tables import MONSTER, SNOOPING, U, asked, house_game, legal, play, position, refusal


@pytest.fixture
def game(tmp_path):
    return house_game(tmp_path, SNOOPING)


def ruled(folder, rule):
    return house_game(folder, f"{SNOOPING}rules = [{rule}]")


def shown(match, seat, holder):
    return match.view_document(seat)["hands"][holder]


def test_a_look_is_kept_until_it_is_no_longer_sure(game):
    match = position("S S S", "peep", "S S bomb", game=game)
    events = play(match, "play peep")
    assert shown(match, MONSTER, U) == ["S", "S", "bomb"] and shown(match, None, U) == ["?"] * 3
    assert "bomb" not in json.dumps([each.as_json() for each in seen_by(events, None)])
    play(match, "lay S 5,4")
    assert shown(match, MONSTER, U) == ["S", "bomb", "?", "?", "?"]
    assert shown(match, U, MONSTER) == ["?"] * 5


def test_a_position_cannot_have_seen_a_card_that_is_not_held(game):
    match = position("S S", "L", "S bomb", game=game, seen=[[], ["bomb", "R", "bomb"]])
    assert shown(match, MONSTER, U) == ["bomb", "?"]


def test_a_steal_from_an_unseen_hand_is_random_and_only_the_two_seats_learn_the_card(game):
    stolen = set()
    for seed in range(12):
        match = position("S S", "filch", "L R bomb", game=game, seed=seed)
        events = play(match, "play filch")
        (card,) = set(match.state.hands[MONSTER]) - {"LSR"}
        assert card not in match.state.hands[U] and asked(match) == (U, "turn")
        assert [each.cards for each in seen_by(events, U) if each.type == "lose"] == [(card,)]
        assert not any(card in each.args.get("cards", ()) for each in seen_by(events, None))
        stolen.add(card)
    assert stolen == {"L", "R", "bomb"}


def test_a_hand_that_is_partly_seen_offers_those_cards_and_an_unseen_one(game):
    match = position("S S", "filch", "L R bomb", game=game, seen=[[], ["L", "bomb"]])
    play(match, "play filch")
    assert match.view_document(MONSTER)["offered"] == ["L", "bomb", "?"]
    assert "offered" not in match.view_document(U)
    assert (refusal(match, "pick 3"), refusal(match, "done")) == ("G20 no_such_card", "G20 must_steal")
    play(match, "pick 2")
    assert match.state.hands[MONSTER][0] == "R" and shown(match, MONSTER, U) == ["L", "bomb"]


def test_a_search_of_the_deck_is_secret_and_ends_with_a_shuffle(game):
    deck = ["bomb", "R", "L", "LS", *["S", "SR", "LR"] * 4]
    match = position("S S", "scout S S S S", "L", game=game, deck=deck)
    events = play(match, "play scout")
    document = match.view_document(MONSTER)
    assert (document["searched"], document["offered"]) == (["L", "R", "bomb"], ["L", "R"])
    assert legal(match) == ["pick 0", "pick 1", "done"]
    assert "bomb" not in json.dumps(match.view_document(U))
    events += play(match, "pick 1")
    assert match.state.hands[MONSTER][-1] == "R"
    assert '"R"' not in json.dumps([each.as_json() for each in seen_by(events, U)])
    deck.remove("R")
    assert sorted(match.state.deck) == sorted(deck) and list(match.state.deck) != deck


def test_a_search_of_the_deck_asks_even_if_there_is_nothing_to_take(game):
    match = position("S S", "scout", "L", game=game, deck=["bomb"] * 9)
    play(match, "play scout")
    assert asked(match) == (MONSTER, "search") and legal(match) == ["done"]


def test_a_search_of_the_discards_is_public_and_asks_only_if_there_is_a_choice(game):
    match = position("S S", "rake", "L", game=game, discard=["L", "bomb", "S", "R", "S"])
    play(match, "play rake")
    assert match.view_document(MONSTER)["offered"] == ["L", "R", "S"]
    events = play(match, "pick 2", "pick 0")
    assert [each.card for each in seen_by(events, None) if each.type == "take"] == ["S", "L"]
    assert match.state.discard == ("bomb", "S", "R", "rake")
    match = position("S S", "rake", "L", game=game, discard=["bomb", "R"])
    play(match, "play rake")
    assert match.state.hands[MONSTER][0] == "R" and asked(match) == (U, "turn")


def test_a_search_may_name_its_card(tmp_path):
    rule = '{ on = "lay", do = [{ effect = "search", where = "discards", card = "%s" }] }'
    match = position("S S", "S", game=ruled(tmp_path, rule % "Bomb"), discard=["bomb", "face"])
    play(match, "lay S 2,4")
    assert match.state.discard == ("face",)
    with pytest.raises(Fault) as caught:
        ruled(tmp_path, rule % "bmob")
    assert caught.value.line


def test_that_card_is_taken_back_from_the_discards(tmp_path):
    rule = '{ on = "%s", do = [{ effect = "search", who = "opponent", which = "that" }] }'
    match = position("S S", "L R", "S", game=ruled(tmp_path, rule % "discard"), discard=["L"])
    play(match, "discard L R")
    assert match.state.hands[U] == ("S", "L", "R") and match.state.discard == ("L",)
    match = position("S S", "S", "L", game=ruled(tmp_path, rule % "lay"), discard=["S"])
    play(match, "lay S 2,4")
    assert match.state.discard == ("S",), "the card that was laid is on the path"


@pytest.mark.parametrize(("effect", "gained"), [("steal", ("L", "S")), ("discard", ("L",))])
def test_that_card_is_taken_from_the_hand_that_shows_it(tmp_path, effect, gained):
    rule = f'{{ on = "announce", do = [{{ effect = "{effect}", who = "self", which = "that" }}] }}'
    game = house_game(tmp_path, f"{SNOOPING}rules = [{rule}]", deck={"stop": 1})
    match = position("S S", "S R", "L", game=game)
    play(match, "lay S 2,4")
    assert match.state.hands == (("R",), gained) and asked(match) == (MONSTER, "turn")


def test_another_copy_of_that_card_stays_a_secret(tmp_path):
    game = ruled(tmp_path, '{ on = "lay", do = [{ effect = "steal", who = "self", which = "that" }] }')
    match = position("S S", "S S", "L", game=game)
    play(match, "lay S 2,4")
    assert match.state.hands[U] == ("L",)


def test_a_ban_on_picking_makes_a_steal_or_a_search_lapse(tmp_path):
    game = ruled(tmp_path, '{ forbid = ["pick"] }')
    for card in ("filch", "scout", "rake"):
        match = position("S S", card, "L R", game=game, seen=[[], ["L"]], discard=["L", "R"])
        play(match, f"play {card}")
        assert asked(match) == (U, "turn") and match.state.hands == (("LSR",) * 5, ("L", "R"))


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_bots_take_the_card_that_matters(game, level):
    match = position("S", "filch", "L u+1 R", game=game, seen=[[], ["L", "R", "u+1"]])
    play(match, "play filch")
    match.play(choose(game, match.view(MONSTER), level, 1))
    assert "u+1" in match.state.hands[MONSTER]
    match = position("S S S", "scout L L R R", "L", game=game, deck=["u+1", "monster+1", "L", *["R"] * 9])
    play(match, "play scout")
    match.play(choose(game, match.view(MONSTER), level, 1))
    assert "monster+1" in match.state.hands[MONSTER] and "monster+1" not in match.state.deck


@pytest.mark.parametrize("seed", range(4))
def test_what_is_seen_is_true_and_survives_documents_and_imagining(tmp_path, seed):
    rule = "{ if = { lead = 2, monster = 0 }, set = { open_hand = true } }"
    game = house_game(tmp_path, f"{SNOOPING}rules = [{rule}]", deck={"stop": seed % 2})
    match, decisions = Match.start(game, seed), set()
    while match.to_move is not None and match.cursor < 200:
        play_at_random(match)
        state = match.state
        decisions.add(state.decision)
        assert all(Counter(seen) <= Counter(hand) for seen, hand in zip(state.seen, state.hands, strict=True))
        assert game.decode(json.loads(json.dumps(match.document()))) == state
        for seat in (MONSTER, U, None):
            twin = game.imagine(match.view(seat), Chance(match.cursor))
            assert game.view(twin, seat) == match.view(seat)
            assert Counter(sum(twin.hands, twin.deck)) == Counter(sum(state.hands, state.deck))
    assert "search" in decisions
