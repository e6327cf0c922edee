from math import dist

import pygame
import pytest

from game.rules.get.state import Link
from game.rules.get.table import COMPASS, STEPS
from game.ui.boards.get.pieces import design_of, signs_of
from game.ui.boards.get.scene import NUMBER
from game.ui.boards.get.trail import centre
from game.ui.context import CONTEXT
from game.ui.table.screen import TableScreen
from tests.rules.get.tables import BANANA_SKINS, EVERY_EFFECT, MONSTER, U, house_game, new_game, position
from tests.ui.get.hand import at, take_up
from tests.ui.player import new_match


@pytest.fixture
def sit(sit_down):
    def with_the_hand_up(match, **others):
        player = sit_down(match, **others)
        take_up(player)
        player.wait()
        return player

    return with_the_hand_up


def running(holds="L S R bomb dynamite", cards="S S S", **keys):
    """Mr. U is to move, at 4,4 unless the path is another."""
    return position(cards, "S S", holds, U, **keys)


def test_a_card_is_dragged_onto_a_lit_cell(sit):
    player = sit(running())
    player.drag("card-0", at(player, (5, 4)), drop=False)
    assert player.table.board.gestures.lit_cells == [(5, 4)]
    assert player.callout() == "Lead 4 of 6"
    player.up()
    assert player.actions == ["lay L 5,4"]


def test_a_card_is_clicked_and_clicked_and_a_second_click_puts_it_back(sit):
    player = sit(running())
    player.click("card-0", "card-0")
    assert not player.table.stage.cursor.holding
    player.click("card-0", "card-2", at(player, (5, 4)))
    assert player.actions == ["lay R 5,4"]


def test_a_card_turns_to_fit_the_nearest_cell_and_snaps_into_it(sit):
    player = sit(running(cards="S S LSR"))
    gestures = player.table.board.gestures
    player.click("card-0")
    for place, heading in (((6.6, 4.5), "east"), ((4.5, 6.4), "south"), ((9.5, 2.5), "north")):
        player.move(player.on_board(place))
        assert gestures.heading == heading
    player.click(player.on_board((6.1, 4.5)))
    assert player.actions == ["lay L 5,4"]


def test_the_refusal_shows_before_the_drop_and_the_card_goes_home(sit):
    player = sit(running())
    player.drag("card-0", at(player, (4, 3)), drop=False)
    assert player.callout().startswith("G5") and "no exit" in player.callout()
    player.up()
    assert player.actions == [] and not player.table.stage.cursor.holding


def test_a_dead_end_shows_before_the_drop(sit):
    player = sit(running("S L", cards="S/S S/S S/S S/S S/S S/S S/S S/S S"))
    player.drag("card-0", at(player, (11, 4)), drop=False)
    assert "Dead end" in player.callout()
    player.key("escape")
    player.up()
    player.drag("card-1", at(player, (11, 4)), drop=False)
    assert player.callout() == "Lead 2 of 6"


def test_the_monster_covers_only_with_a_card_that_goes_the_same_way(sit):
    player = sit(position("S S S", "L LS"))
    player.drag("card-0", at(player, (2, 4)), drop=False)
    assert player.callout().startswith("G8")
    player.up()
    player.drag("card-1", at(player, (2, 4)))
    assert player.actions == ["lay LS 2,4"]


def test_two_cards_are_discarded_one_after_the_other_and_the_first_can_be_taken_back(sit):
    player = sit(running())
    player.drag("card-0", "discards")
    assert player.actions == [] and "1 of 2" in player.reads("question")
    player.click("take-back", "card-1", "discards")
    assert player.actions == []
    player.drag("card-2", "discards")
    assert player.actions == ["discard R S"]


def test_a_card_that_is_set_aside_stays_in_hand_if_another_is_played(sit):
    player = sit(running())
    player.drag("card-0", "discards")
    player.drag("card-1", at(player, (5, 4)))
    assert player.actions == ["lay S 5,4"] and "L" in player.match.state.hands[U]


def test_a_hand_that_fits_nowhere_says_so(sit):
    player = sit(position("S S S", "L R"))
    assert "discard two" in player.reads("question")
    player.move(player.pixel("card-0"))
    assert "straight on" in CONTEXT.texts.plain(player.table.shown_tip().footer)


def test_a_bomb_is_dropped_anywhere_on_the_cloth_with_a_banner(sit):
    player = sit(position("S S S", "bomb"))
    player.drag("card-0", at(player, (6, 3)))
    assert player.actions == ["play bomb"] and player.table.overlay.announcing


@pytest.mark.parametrize(
    ("where", "victim"), [((4, 4), U), ((1, 4), MONSTER), ((7, 2), MONSTER), ("player-1", U)]
)
def test_dynamite_hits_the_figure_or_row_that_it_is_dropped_on_or_else_the_opponent(sit, where, victim):
    player = sit(running())
    player.drag("card-4", where if isinstance(where, str) else at(player, where))
    assert player.actions == [f"play dynamite {victim}"]


def test_bonuses_are_named_and_can_be_declined(sit):
    player = sit(running("S+1 S-1 L R"))
    player.drag("card-0", at(player, (5, 4)))
    assert "play another card" in player.reads("question")
    player.wait()
    player.drag("card-0", at(player, (6, 4)))
    assert "may discard a card" in player.reads("question")
    player.click("done")
    assert player.actions == ["lay S+1 5,4", "lay S-1 6,4", "done"]


def test_the_start_card_is_clicked_into_place_and_the_head_start_has_a_button(sit):
    player = sit(new_match("get"))
    player.click("card-0")
    assert player.app.notices.current.rule == "G4"
    player.click(at(player, (5, 4)))
    assert "End the head start" in player.reads("question")
    player.click("done")
    assert player.actions == ["start 5,4", "done"]


def test_a_rescue_is_offered_after_a_catch(sit):
    player = sit(position("S", "S", "L u+1"))
    player.drag("card-0", at(player, (2, 4)))
    take_up(player)
    assert "Caught!" in player.reads("question") and player.reads("done") == "Give up the chase"
    player.wait()
    player.drag("card-1", at(player, (3, 4)))
    assert player.actions[-1] == "lay u+1 3,4" and player.table.overlay.announcing


@pytest.mark.parametrize(("button", "action"), [("answer", "stop"), ("allow", "allow")])
def test_a_card_is_stopped_or_allowed_in_one_click(sit, tmp_path, button, action):
    player = sit(position("S S S", "S", "stop", game=house_game(tmp_path, BANANA_SKINS)))
    player.drag("card-0", at(player, (2, 4)))
    take_up(player)
    assert "Straight awaits your answer" in player.reads("question")
    player.click(button)
    assert player.actions == ["lay S 2,4", action]


@pytest.mark.parametrize("how", ["button", "row", "figure", "keys"])
def test_a_target_is_chosen_in_any_way(sit, tmp_path, how):
    game = house_game(tmp_path, EVERY_EFFECT)
    match = running("gift S", game=game)
    for action in ("lay gift 5,4", "allow"):
        match.play(game.parse(action))
    player = sit(match)
    if how == "keys":
        player.key("right", "enter")
    else:
        player.click({"button": "target-0", "row": "player-0", "figure": at(player, (1, 4))}[how])
    assert player.actions[-1] == "target 0"


@pytest.mark.parametrize(
    ("keys", "action"),
    [
        ("1 enter", "lay L 4,3"),
        ("2 down enter", "lay S 4,5"),
        ("right right right enter right enter", "lay R 5,4"),
        ("1 d 3 d", "discard L R"),
        ("right d d", "discard L S"),
        ("5 enter", "play dynamite 0"),
        ("5 left enter", "play dynamite 1"),
    ],
)
def test_the_keyboard_alone_plays_a_turn(sit_down, keys, action):
    player = sit_down(running(cards="S S LSR"))
    player.key("enter", *keys.split())
    assert player.actions == [action]


def test_the_keyboard_alone_starts_a_chase(sit_down):
    player = sit_down(new_match("get"))
    player.key("enter", "left", "up", "enter", "e")
    assert player.actions == ["start 4,3", "done"]


def test_hovering_explains_cards_in_the_hand_and_on_the_table(sit):
    player = sit(running("S+1 bomb", cards="S/LS S S"))
    wanted = {"card-0": "another card", "card-1": "steps back", "deck": "shuffled", "lead": "escapes"}
    wanted |= {at(player, (2, 4)): "Left fork, on Straight", at(player, (3, 4)): "Leads straight on"}
    for target, words in wanted.items():
        player.move(player.pixel(target))
        assert words in player.callout()


def test_a_small_window_starts_close_up_and_follows_the_path(sit):
    player = sit(running("S+1 S+1 S+1 S", cards="S/S S S S S S", game=new_game(lead=12)))
    before = player.table.camera
    assert before.zoom == pytest.approx(72, abs=0.1)
    for x in (8, 9, 10):
        player.drag("card-0", at(player, (x, 4)))
        player.wait()
    assert player.table.camera.origin[0] < before.origin[0]
    assert player.table.camera.zoom == pytest.approx(before.zoom)
    assert player.table.stage.clear_box.collidepoint(at(player, (11, 4)))


def test_a_large_window_shows_the_whole_table_and_rests_when_idle(sit):
    player = sit(running(), size=(1600, 1100))
    assert all(player.table.stage.clear_box.collidepoint(at(player, cell)) for cell in ((0, 0), (11, 8)))
    player.drag("card-0", at(player, (5, 4)))
    player.wait()
    player.wait()
    assert not player.tick()


def test_the_keyboard_reads_the_cards_of_the_path_and_of_the_hand(sit):
    player = sit(running(cards="S S+1 S"))
    player.key("up", "right")
    assert player.callout().startswith("Straight +1")
    player.key("left", "left", "left")
    assert player.callout().startswith("Start card")
    player.key("down", "right")
    assert player.table.board.gestures.reading is None and player.actions == []
    player.table.focus("card-3")
    assert player.callout().startswith("G15 Bomb")


def test_the_start_card_shows_at_once_when_the_hand_is_taken_up_by_enter(sit_down):
    player = sit_down(new_match("get"))
    player.key("enter")
    assert player.table.board.gestures.plan is not None


@pytest.mark.parametrize(
    ("language", "words"), [("en", "lays a left turn +1."), ("fr", "pose un virage à gauche +1.")]
)
def test_the_log_names_a_card_as_a_sentence_would(sit, language, words):
    player = sit(running("L+1 S"), language=language)
    player.drag("card-0", at(player, (5, 4)))
    assert words in player.reads("log").replace("\u00a0", " ")


def test_a_saves_picture_is_close_on_the_chase(sit):
    board = sit(running()).table.board
    assert board.pictured_area().width < board.area().width / 1.5
    assert all(board.pictured_area().collidepoint(link.at) for link in board.view.path)


def hidden_share(player, cell):
    """Of the middle of a cell, where its trail or its plus is."""
    camera, figures = player.table.camera, pygame.Surface(player.app.surface.size, pygame.SRCALPHA)
    player.table.board.scene.paint_in_front(figures, camera, ())
    middle = figures.subsurface(camera.square_at(centre(cell), 0.4))
    return pygame.mask.from_surface(middle).count() / (middle.width * middle.height)


@pytest.mark.parametrize("last", ["S", "L", "R", "LSR"])
@pytest.mark.parametrize(("across", "down"), [(0, -1), (1, 0), (0, 1), (-1, 0)])
def test_no_figure_hides_the_card_to_cover_or_a_lit_cell(sit, across, down, last):
    def link(steps, card, cover=None):
        return {"at": f"{5 + steps * across},{4 + steps * down}", "card": card, "cover": cover}

    start, player = link(0, "start"), sit(running())
    player.app.change_settings(hands="open")
    for path, mover in (
        ([start, link(1, last)], MONSTER),
        ([start, link(1, last)], U),
        ([start, link(1, last, last)], U),
        ([start, link(1, "S"), link(2, last)], MONSTER),
        ([start, link(1, "S"), link(2, last)], U),
    ):
        player.app.show(TableScreen(player.app, position("", "S", "u+1", mover, path=path)))
        player.table.lay_out()
        lit = player.table.board.gestures.lit_cells
        assert lit and max(hidden_share(player, cell) for cell in lit) < 0.05, path


def test_a_figure_that_has_made_way_stands_up_again(sit):
    player = sit(position("L", "S", "R", U))
    board = player.table.board

    def height():
        player.wait()
        return board.scene.figure_box("u", player.table.camera).height / player.table.camera.zoom

    assert height() == pytest.approx(1.12, abs=0.03)
    player.drag("card-0", at(player, (2, 3)))
    assert height() == pytest.approx(1.55, abs=0.03)


def test_the_tip_of_the_discards_never_hides_the_hand(sit):
    player = sit(running())
    player.drag("card-0", "discards")
    player.wait(1)
    assert player.callout() is None
    player.key("escape")
    player.move(player.pixel("discards"))
    player.wait(1)
    assert player.callout().startswith("G7")
    assert not player.table.board.callout_box.colliderect(player.find("hand").rect)


def test_the_tip_of_a_card_on_the_path_leaves_both_figures_in_view(sit):
    player = sit(running())
    board = player.table.board
    player.move(at(player, (3, 4)))
    player.wait(1)
    bodies = [board.scene.body(role, player.table.camera) for role in ("monster", "u")]
    assert board.callout_box.collidelist(bodies) < 0


def test_the_prompt_names_keys_to_someone_who_plays_by_them(sit):
    player = sit(running())
    assert "drag two" in player.reads("prompt")
    player.key("right")
    assert "discard two with D" in player.reads("prompt")
    player.key("5")
    assert "Arrows choose whom it hits" in player.reads("prompt")


def test_after_a_first_discard_the_keys_are_on_the_next_card(sit):
    player = sit(running())
    player.key("2", "d", "left", "d")
    assert player.actions == ["discard L S"]


def test_tab_lifts_the_card_that_it_reaches(sit):
    player = sit(running())
    player.key("tab")
    assert player.table.board.gestures.chosen_slot == 0 and player.callout().startswith("Left turn")


def test_the_tip_of_the_other_roles_card_says_so_once(sit):
    player = sit(running("monster L"))
    player.move(player.pixel("card-0"))
    tip = player.table.shown_tip()
    assert "Only the Monster" in player.callout() and not tip.footer


def test_a_figure_in_the_top_row_keeps_its_head_when_the_table_is_fitted(sit_down):
    player = sit_down(new_match("get", seed=4))
    player.table.play(player.match.game.parse("start 3,0"))
    player.click("fit")
    player.wait()
    for role in ("u", "monster"):
        assert player.table.stage.box.contains(player.table.board.scene.body(role, player.table.camera))


@pytest.mark.parametrize("card", ["S", "u+1", "L+1", "R+1", "L-1", "R-1"])
def test_a_cards_number_hides_none_of_its_signs(sit_down, card):
    scene = sit_down(new_match("get")).table.board.scene
    signs = signs_of(design_of(scene.game.card(card), {}))
    assert len(signs) == {"S": 0, "u+1": 2}.get(card, 1)
    for heading in COMPASS:
        for way_out in scene.game.exits_of(card, heading):
            scene.path = (Link((0, 0), card, heading), Link(STEPS[way_out], "S", way_out))
            assert all(dist(scene.number_place(0), at) >= (NUMBER + width) / 2 for at, width in signs)
