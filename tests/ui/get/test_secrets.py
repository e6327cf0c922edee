"""Two games that differ only in what somebody cannot see must look the same to them, pixel for pixel."""

import zlib

import pygame
import pytest

from game.bots.process import Thought
from game.core.setup import Seat
from game.files.saves import load_match, saved_games
from game.files.setups import make_setup, open_game
from game.ui.context import CONTEXT
from game.ui.table.bots import Bots
from tests.rules.get.tables import BANANA_SKINS, MONSTER, U, house_game, position
from tests.ui.get.hand import at, take_up

SECRETS = ("u+1 stop bomb S L", "monster R R LR face")
DECKS = (["LSR", "bomb", "S"] * 5, ["switch", "L-1", "u+1"] * 5)
FRAMES = (0.05, 0.15, 0.2, 0.3, 5)


class Film:
    """Everything that the window shows while a script is played."""

    def __init__(self, player):
        self.player = player
        self.frames = []

    def shoot(self, waits=(5,)):
        for seconds in waits:
            self.player.tick(seconds=seconds)
            self.frames.append(
                (zlib.crc32(self.player.picture()), self.player.texts(), self.player.callout())
            )

    def hover_everywhere(self):
        for key in ("hand", "deck", "discards", "player-0", "player-1", "timeline"):
            self.player.move(self.player.find(key).rect.center)
            self.shoot()

    def shoot_the_saved_picture(self):
        self.frames.append(
            zlib.crc32(pygame.image.tobytes(self.player.table.stage.picture((360, 240)), "RGB"))
        )


def films(sit_down, matches, script, hands="cover"):
    shot = []
    for match in matches:
        CONTEXT.now = 0.0
        player = sit_down(match)
        player.app.change_settings(hands=hands)
        player.wait()
        film = Film(player)
        script(player, film)
        shot.append(film.frames)
    return shot


def twins(game=None, cards="S", monster_holds="S L R"):
    """The Monster holds the same cards in both. Mr. U's hand and the deck differ."""
    return [
        position(cards, monster_holds, secret, game=game, deck=deck)
        for secret, deck in zip(SECRETS, DECKS, strict=True)
    ]


@pytest.mark.parametrize("hands", ["cover", "peek"])
def test_a_turn_a_hand_over_undo_and_the_timeline_show_nothing_of_the_other_hand_or_the_draw(sit_down, hands):
    def script(player, film):
        take_up(player)
        film.hover_everywhere()
        player.drag("card-1", at(player, (2, 4)), drop=False)
        film.shoot()
        player.up()
        player.drag("card-0", at(player, (2, 4)))
        assert player.match.state.asked == (U, "rescue")
        film.shoot(FRAMES)
        film.hover_everywhere()
        film.shoot_the_saved_picture()
        player.key("ctrl+z")
        player.click("undo-once")
        film.shoot()
        player.key("ctrl+y")
        film.shoot(FRAMES)
        player.move(player.pixel("timeline"))
        player.wheel(1)
        film.shoot()

    first, second = films(sit_down, twins(), script, hands)
    assert first == second


def test_the_comparison_does_see_a_hand_that_is_on_show(sit_down):
    first, second = films(sit_down, twins(), lambda _, film: film.shoot(), "open")
    assert first != second


def test_the_next_player_sees_nothing_of_the_cards_just_drawn_even_with_a_quick_click(sit_down):
    def script(player, film):
        take_up(player)
        player.drag("card-0", at(player, (2, 4)))
        take_up(player)
        assert player.table.board.view.seat == U
        film.shoot((0.05,) * 4 + FRAMES)
        film.hover_everywhere()

    first, second = films(sit_down, [position("S S", "S L", "S R", deck=deck) for deck in DECKS], script)
    assert first == second


@pytest.mark.parametrize("hands", ["cover", "peek"])
def test_being_asked_for_an_answer_does_not_show_who_holds_a_stop(sit_down, tmp_path, hands):
    def script(player, film):
        take_up(player)
        player.drag("card-0", at(player, (2, 4)))
        assert player.match.state.asked == (U, "answer")
        film.shoot(FRAMES)
        film.hover_everywhere()

    first, second = films(sit_down, twins(house_game(tmp_path, BANANA_SKINS)), script, hands)
    assert first == second


def test_a_bots_hand_and_its_draws_stay_hidden_and_there_is_no_cover(sit_down):
    game = open_game(make_setup("get", [Seat("human"), Seat("easy")]))

    def script(player, film):
        assert not player.table.session.hands.covered
        film.shoot(FRAMES[:1])
        player.key("ctrl+y")
        film.shoot(FRAMES)
        film.hover_everywhere()
        player.move(player.pixel("timeline"))
        player.wheel(1)
        film.shoot()

    matches = []
    for secret, deck in zip(SECRETS, DECKS, strict=True):
        matches.append(position("S S", "S L", f"LS {secret[: secret.rindex(' ')]}", U, game, deck=deck))
        matches[-1].play(game.parse("lay LS 4,4"))
        matches[-1].go_to(0)
    first, second = films(sit_down, matches, script)
    assert first == second


def test_a_loaded_game_is_face_down_and_its_picture_is_the_same_whatever_was_held(sit_down):
    pictures, screens = [], []
    for secret, deck in zip(SECRETS, DECKS, strict=True):
        match = position("S S S", "S L", secret, deck=deck)
        match.play(match.game.parse("lay S 2,4"))
        player = sit_down(match)
        take_up(player)
        player.click("card-0")
        player.wait()
        pictures.append(pygame.image.tobytes(player.table.stage.picture((360, 240)), "RGB"))
        path = saved_games()[0].path
        player = sit_down(load_match(path)[0], source=path)
        player.wait()
        assert player.table.session.hands.covered
        screens.append(player.picture())
    assert pictures[0] == pictures[1] and screens[0] == screens[1]


@pytest.mark.parametrize("leave", ["play", "undo"])
def test_a_refusal_that_names_a_card_goes_with_the_hand(sit_down, leave):
    match = position("S S", "S+1 u+1 S")
    match.play(match.game.parse("lay S+1 2,4"))
    player = sit_down(match)
    take_up(player)
    player.drag("card-0", at(player, (3, 4)))
    assert any("Mr. U's crossroads" in text for text in player.texts())
    player.key("e" if leave == "play" else "ctrl+z")
    assert player.table.session.hands.covered
    assert not any("Mr. U's crossroads" in text for text in player.texts())


def test_one_click_on_the_cards_takes_the_hand_up_and_picks_nothing(sit_down):
    player = sit_down(position("S S", "S L"))
    player.click("hand")
    assert player.table.board.view.hand == ("S", "L") and not player.table.stage.cursor.holding


def test_a_key_that_repeats_does_not_take_up_the_next_hand(sit_down):
    player = sit_down(position("S S", "S L", "R"))
    player.key("enter", "1")
    for _ in range(3):
        player.tick(pygame.Event(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0))
    assert player.actions == ["lay S 2,4"] and player.table.session.hands.covered


def test_a_peek_lasts_while_the_button_is_down_and_takes_the_card_that_it_leaves_on(sit_down):
    player = sit_down(position("S S", "L R S", "R"))
    player.app.change_settings(hands="peek")
    gestures = player.table.board.gestures
    first, last = (player.find(f"card-{slot}").rect.center for slot in (0, 2))
    player.move(first)
    player.down()
    assert gestures.face_up and "Left turn" in player.callout()
    player.up()
    assert not gestures.face_up and "Left turn" not in player.callout()
    player.down()
    player.move(last)
    player.move(at(player, (2, 4)))
    player.up()
    assert player.actions == ["lay S 2,4"] and not gestures.face_up


def test_a_peek_key_that_is_still_down_does_not_show_the_next_hand(sit_down):
    player = sit_down(position("S S", "S L", "R"))
    player.app.change_settings(hands="peek")
    gestures, peek = player.table.board.gestures, {"key": pygame.K_p, "mod": 0}
    player.tick(pygame.Event(pygame.KEYDOWN, **peek))
    assert gestures.face_up
    player.drag("card-0", at(player, (2, 4)))
    player.tick(pygame.Event(pygame.KEYDOWN, **peek))
    assert player.match.to_move == U and not gestures.face_up
    player.tick(pygame.Event(pygame.KEYUP, **peek), pygame.Event(pygame.KEYDOWN, **peek))
    assert gestures.face_up


@pytest.fixture
def quick_hints(monkeypatch):
    """The hint is the first legal action, and takes no other process."""

    def answer(bots, level, explain):
        return Thought(bots.match.game.format(bots.match.legal()[0]), None)

    monkeypatch.setattr(Bots, "answer", answer)


def peek(player, event=pygame.KEYDOWN):
    player.tick(pygame.Event(event, key=pygame.K_p, mod=0))
    player.tick()


def own_twins():
    """The hand of the player to move differs: one can be played, and one cannot."""
    return [position("S S", hand, "R") for hand in ("bomb S L", "R u+1 R")]


def test_no_key_and_no_hint_tells_of_a_hand_that_is_not_being_peeked_at(sit_down, quick_hints):
    def script(player, film):
        player.click("hint")
        film.shoot()
        assert player.table.bots.is_offering_hint
        for key in ("1", "2", "right", "enter", "d", "right", "d", "h", "tab"):
            player.key(key)
            film.shoot()
        film.hover_everywhere()
        assert player.actions == []

    first, second = films(sit_down, own_twins(), script, "peek")
    assert first == second


@pytest.mark.parametrize("keys", [("h",), ("2",), ("2", "enter"), ("2", "d")])
def test_whatever_a_peek_has_shown_goes_with_it(sit_down, quick_hints, keys):
    def script(player, film):
        peek(player)
        player.key(*keys)
        player.wait()
        peek(player, pygame.KEYUP)
        film.shoot()

    matches = [position("S S", hand, "R") for hand in ("bomb L S", "R u+1 R")]
    first, second = films(sit_down, matches, script, "peek")
    assert first == second


def test_a_hint_is_read_during_a_peek_and_can_be_played_without_one(sit_down, quick_hints):
    player = sit_down(position("S S", "bomb", "R"))
    player.app.change_settings(hands="peek")
    player.click("hint")
    player.tick()
    assert player.reads("notice") == "Your hint is ready. Peek at your cards to read it."
    peek(player)
    assert "Play Bomb" in player.reads("notice")
    peek(player, pygame.KEYUP)
    player.click("notice-link")
    assert player.actions == ["play bomb"]


def test_a_dialog_that_opens_during_a_peek_ends_it(sit_down):
    player = sit_down(position("S S", "S L", "R"))
    player.app.change_settings(hands="peek")
    gestures = player.table.board.gestures
    player.move(player.pixel("hand"))
    player.down()
    player.key("f1")
    assert not player.table.on_top and not gestures.face_up
    player.up()
    player.key("escape")
    peek(player)
    player.key("f1")
    peek(player, pygame.KEYUP)
    player.key("escape")
    assert not gestures.face_up
    peek(player)
    assert gestures.face_up


def test_open_hands_are_both_on_show_between_people_but_never_a_bots(sit_down):
    player = sit_down(position("S S", "S L", "R bomb face"))
    player.app.change_settings(hands="open")
    assert [len(player.find(f"open-hand-{seat}").children) for seat in (MONSTER, U)] == [2, 3]
    game = open_game(make_setup("get", [Seat("human"), Seat("easy")]))
    player = sit_down(position("S S", "S L", "R bomb face", game=game))
    assert player.app.settings.hands == "open" and player.find(f"open-hand-{U}") is None
