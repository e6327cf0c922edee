"""During a game: resigning, renaming, handing a seat to a bot, and allowing a card with both hands down."""

import pytest

from game.core.protocol import Outcome
from game.core.setup import Seat
from game.files.saves import load_match
from game.files.setups import make_setup, open_game
from game.files.texts import Texts
from tests.rules.get.tables import MONSTER, U, position
from tests.ui.get.hand import at
from tests.ui.player import new_match


def test_a_resignation_is_confirmed_told_and_undone(sit_down):
    player = sit_down(new_match("norms", "human,human,human"))
    waiting = (player.match.to_move + 1) % 3
    player.click("menu", "resign")
    player.key("enter")
    assert player.actions == []
    player.click(f"change-seat-{waiting}", f"resign-seat-{waiting}", f"resign-{waiting}")
    assert player.actions == [f"resign {waiting}"]
    assert player.find(f"resigned-{waiting}") and waiting not in player.table.board.scene.pawns
    assert player.table.history.lines[-1][1].wording.key == "core-log-resigned"
    loser = player.match.to_move
    player.click("menu", "resign", f"resign-{loser}")
    assert player.match.prompt == Outcome(3 - waiting - loser, "resigned")
    player.key("ctrl+z")
    assert player.table.session.resigned == (waiting,)


def test_a_new_name_reaches_the_log_the_panel_and_the_save(sit_down):
    player = sit_down(new_match("skirmish"))
    player.click("change-seat-1", "name-1")
    player.type(" Zoé ")
    player.key("enter")
    assert player.reads("change-seat-1") == "Zoé"
    assert "Player 2" not in str(player.table.history.lines) + str(player.texts())
    assert load_match(player.table.saver.autosave.path)[0].game.setup.seats[1] == Seat("human", "Zoé")


def test_no_hand_shows_when_a_seat_goes_to_a_bot_or_comes_back(sit_down):
    player = sit_down(position("S S S", "S L", "R R"))
    session = player.table.session
    player.click("take-up", f"change-seat-{U}")
    assert session.view.hand == ()
    player.click(f"kind-of-{U}", "kind-easy", "seats-done")
    assert (session.hands.people, session.view.hand, session.hands.listener) == ([MONSTER], (), None)
    player.click("take-up")
    assert session.view.hand == ("S", "L")
    player.click(
        "menu", "seats", f"kind-of-{U}", "kind-human", f"kind-of-{MONSTER}", "kind-hard", "seats-done"
    )
    assert session.bot_is_due and session.view.hand == ()
    player.click(f"change-seat-{MONSTER}", f"kind-of-{MONSTER}", "kind-human", "seats-done")
    assert session.hands.covered and player.actions == []


def test_g19_a_card_is_allowed_with_one_key_and_the_hand_comes_back_by_itself(sit_down):
    game = open_game(make_setup("get", 2, options={"deck": {"stop": 2}}))
    player = sit_down(position("S S S", "S+1 S L", "stop R", game=game))
    session = player.table.session
    player.click("take-up")
    player.drag("card-0", at(player, (2, 4)))
    assert (session.view.hand, player.table.board.gestures.owner) == ((), MONSTER)
    player.key("e")
    assert player.actions[-1] == "allow" and session.view.hand == ()
    player.wait()
    assert session.view.hand == ("S", "L")
    player.drag("card-0", at(player, (3, 4)))
    player.click("take-up", "answer")
    player.wait()
    assert player.actions[-1] == "stop" and session.hands.covered


def test_the_panel_offers_stop(sit_down):
    player = sit_down(size=(1440, 1000))
    player.click("game-get", "option-deck-stop-plus", "start")
    assert player.match.game.kit.deck_list["stop"] == 1


@pytest.mark.parametrize(
    ("seats", "names"),
    [
        ("human,easy,easy,hard", ["Player 1", "Bot 2", "Bot 3", "Hard bot"]),
        ("easy,hard", ["Bot 1", "Bot 2"]),
    ],
)
def test_a_bot_goes_by_its_level_among_people(seats, names):
    setup = new_match("norms", seats).game.setup
    assert [Texts().plain(setup.seat_name(seat)) for seat in range(len(names))] == names


def test_the_whole_menu_fits_the_smallest_window_and_saves_the_log(sit_down):
    player = sit_down(new_match("get"), language="fr", size=(1024, 700))
    player.table.play(player.match.legal()[0])
    player.click("menu")
    assert player.find("quit").rect.bottom < 700 - 16
    player.click("menu-save-log")
    assert "Enregistrer le journal en texte" in player.texts()
