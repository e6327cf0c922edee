"""Hands, searches, and what the screen keeps secret."""

import pytest
from msgspec.structs import replace

from game.core.match import Match, Step
from tests.ui.sandbox.hand import from_menu, log, on, stack


def dealt(player, count=3):
    from_menu(player, on(player, "crops"), f"count-{count}", "do-deal")
    return player


def test_cards_go_to_the_hand_and_from_it_face_up_face_down_and_to_a_player(sandbox):
    player = sandbox()
    for _ in range(5):
        player.drag(on(player, "crops"), "hand-well")
        player.wait()
    player.drag("card-0", player.on_board((25, 10)))
    player.drag("card-0", player.on_board((25, 25)), drop=False)
    player.key("x")
    player.up()
    player.click("play-down", "card-0", player.on_board((25, 45)))
    assert [stack(player, f"stack{each}").pieces[0].up for each in (1, 2, 3)] == [True, False, False]

    player.drag("card-0", "player-2")
    from_menu(player, "card-0", "do-give-1")
    assert [len(each) for each in player.match.state.hands] == [0, 1, 1]
    assert "1 in hand" in player.reads("player-2")


def test_a_card_put_back_on_the_deck_or_into_a_bag_is_never_shown(sandbox):
    player = dealt(sandbox())
    player.drag("card-0", on(player, "crops"))
    player.drag("card-0", on(player, "gems"))
    assert log(player)[-2:] == [f"Player 1 plays a card face down onto {each}." for each in ("crops", "gems")]


def test_a_search_shows_the_stack_and_ends_with_a_pick_or_none(sandbox):
    player = sandbox()
    wanted = stack(player, "crops").pieces[4].kind
    from_menu(player, on(player, "crops"), "do-search")
    player.click("pick-4")
    from_menu(player, on(player, "gems"), "do-search")
    player.click("done")
    assert [each.kind for each in player.match.state.hands[0]] == [wanted]
    assert "Player 1 looks through crops." in log(player) and player.actions[-1] == "done"


def test_a_long_search_has_pages(sandbox):
    player = sandbox(decks=[{"name": "crops", "cards": [{"name": "Wheat", "count": 70}], "at": [10, 10]}])
    from_menu(player, on(player, "crops"), "do-search")
    player.click("search-later", "pick-69")
    assert player.actions[-1] == "pick 69"


def test_a_hand_is_covered_as_the_screen_changes_hands_unless_it_is_empty(sandbox):
    player = sandbox()
    player.click("end")
    assert not player.find("take-up")
    dealt(player).click("plus-coins-1")
    player.key("ctrl+z")
    assert not player.find("take-up")
    player.click("end")
    player.drag(on(player, "farmer"), player.on_board((25, 30)))
    assert player.actions[-1] == "end"
    player.click("take-up")
    player.drag("card-0", player.on_board((25, 30)))
    assert player.actions[-1].startswith("play ")


def test_a_peeked_hand_shows_while_the_button_is_down_and_a_card_slides_off_it(sandbox):
    player = dealt(sandbox())
    player.app.change_settings(hands="peek")
    gestures = player.table.board.gestures
    assert not gestures.face_up
    player.move(player.find("card-1").rect.center)
    player.down()
    assert gestures.face_up
    player.move(player.on_board((25, 30)))
    player.up()
    assert player.actions[-1].startswith("play ") and not gestures.face_up


@pytest.mark.parametrize("mode", ["cover", "peek"])
def test_the_screen_is_the_same_whatever_the_hidden_cards_are(sandbox, sit_down, mode):
    match = dealt(sandbox()).match
    state, pictures = match.state, []
    swapped = replace(state, hands=state.hands[1:] + state.hands[:1])
    assert swapped.hands[0] != state.hands[0]
    for each in (state, swapped):
        player = sit_down(Match(match.game, 1, [Step("", each, (), {})]))
        player.app.change_settings(hands=mode)
        player.move(player.find("card-0").rect.center)
        player.wait()
        player.wait()
        pictures.append(player.picture())
    assert pictures[0] == pictures[1]


def test_open_hands_are_shown_in_the_panel(sandbox):
    player = dealt(sandbox())
    player.app.change_settings(hands="open")
    looks = player.match.game.stock.looks
    shown = [each.tip.body for each in player.find("player-1").walk() if each.tip][-3:]
    assert shown == [looks[each.kind].name for each in player.match.state.hands[1]]


def test_a_card_dropped_on_the_log_goes_to_no_player_who_is_scrolled_out_of_sight(sandbox):
    player = dealt(sandbox(seats=8), 1)
    log_box = player.find("log").rect
    hidden = next(
        row.center
        for seat in range(8)
        if log_box.collidepoint((row := player.find(f"player-{seat}").rect).center)
    )
    player.drag("card-0", hidden)
    assert player.actions == ["deal crops 1"]
