"""Seen cards, steals, searches, bans and changed options on the board."""

import pytest

from game.core.chance import Chance
from game.core.match import Match
from game.core.setup import Seat
from game.core.tasks import Pick
from game.files.setups import make_setup, open_game
from game.rules.get import Play
from tests.rules.get.tables import MONSTER, SNOOPING, U, house_game, position
from tests.ui.get.hand import play_by_mouse, take_up


@pytest.fixture
def under(tmp_path):
    return lambda rule="": house_game(tmp_path, f"{SNOOPING}rules = [{rule}]")


def test_a_look_stays_on_show_when_the_turn_passes(sit_down, under):
    player = sit_down(position("S S", "peep", "R bomb", game=under()))
    assert not player.find(f"seen-{U}")
    play_by_mouse(player, Play("peep"))
    assert player.table.session.hands.covered and "Seen by" in player.reads(f"seen-{U}")
    assert player.table.board.gestures.seen == ((), ("R", "bomb"))


def test_a_card_is_stolen_by_mouse_or_by_keys(sit_down, under):
    for by_keys in (False, True):
        player = sit_down(position("S S", "filch", "L R bomb", game=under(), seen=[[], ["L", "bomb"]]))
        play_by_mouse(player, Play("filch"))
        assert "Steal:" in player.reads("question") and not player.layout_faults()
        if by_keys:
            player.key("right", "enter")
        else:
            play_by_mouse(player, Pick(1))
        assert player.match.state.hands[U] == ("L", "R") and not player.find("offer")


def test_a_search_may_be_declined(sit_down, under):
    player = sit_down(position("S S", "dig", "L", game=under()))
    play_by_mouse(player, Play("dig"))
    assert "×20" in player.reads("offer")
    player.click("offer-0", "done")
    assert player.actions == ["play dig", "pick 0", "done"]


def test_the_deck_shows_only_during_a_peek(sit_down, under):
    match = position("S S", "scout", "L", game=under(), deck=["L", "R", "bomb"] * 4)
    match.play(Play("scout"))
    player = sit_down(match)
    player.app.change_settings(hands="peek")
    player.wait()
    assert not player.find("offer-0")
    player.drag("offer-peek", "offer-1")
    assert player.actions[-1] == "pick 1" and not player.table.session.hands.peeking


def test_what_is_forbidden_is_not_lit_and_a_pass_is_offered(sit_down, under):
    player = sit_down(position("S S", "S L", "L", game=under('{ forbid = ["lay", "discard"] }')))
    take_up(player)
    gestures = player.table.board.gestures
    assert not (gestures.lit_cells or gestures.playable or gestures.discard_size)
    player.drag("card-0", "discards")
    assert not gestures.set_aside and any("forbids" in text for text in player.texts())
    assert player.reads("done") == "Pass"
    player.click("done")
    assert player.match.to_move == U


def test_the_pass_button_does_not_give_a_face_down_hand_away(sit_down, under):
    player = sit_down(position("S S", "L R", "L", game=under('{ forbid = ["discard"] }')))
    player.app.change_settings(hands="peek")
    player.wait()
    assert not player.find("done")


def test_the_goals_follow_a_standing_rule(sit_down, under):
    game = under("{ if = { monster = 0 }, set = { lead = 8, trophies = 5 } }")
    player = sit_down(position("S S", "L", "L", game=game))
    assert "of 8" in player.reads("lead")
    assert "0 of 5" in player.reads(f"player-{U}") and "of 5" not in player.reads(f"player-{MONSTER}")


@pytest.mark.parametrize("seed", range(2))
def test_a_game_of_looks_steals_and_searches_by_mouse(sit_down, under, seed):
    player = sit_down(Match.start(under("{ if = { lead = 2 }, set = { open_hand = true } }"), seed))
    match, chance = player.match, Chance(seed)
    while match.to_move is not None and match.cursor < 30:
        actions = match.legal()
        red = [each for each in actions if isinstance(each, Play)]
        action = chance.pick(red or actions, "action")
        play_by_mouse(player, action)
        player.wait()
        assert player.actions[-1] == match.game.format(action)
        assert player.table.board.places.offers == {} or player.find("offer")
    assert any(action.startswith("pick") for action in player.actions)


def test_a_person_is_told_which_card_a_bot_has_stolen(sit_down, tmp_path):
    path = tmp_path / "house.toml"
    path.write_text(SNOOPING, encoding="utf-8")
    game = open_game(make_setup("get", [Seat("easy"), Seat("human")], rules=path))
    match = position("S S", "filch", "bomb", game=game)
    match.play(Play("filch"))
    assert any("loses a Bomb" in text for text in sit_down(match).texts())
