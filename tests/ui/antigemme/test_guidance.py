"""What the table shows and says round a gesture: it must not mislead, nor hide the battle."""

from pathlib import Path

import pygame
import pytest
from msgspec.structs import replace

from game.core.geometry import around
from game.files.tutorials import tutorial_of
from game.ui.boards.skirmish.move_preview import range_ring
from game.ui.boards.skirmish.painter import Painter
from game.ui.boards.skirmish.scene import Tags
from game.ui.context import CONTEXT
from game.ui.table.history import narrate
from tests.ui.antigemme.hand import battle, click, drag, hover
from tests.ui.player import new_match
from tests.ui.test_tutorials import learn, pass_lesson

RANK = [(56, 100), (60, 100), (64, 100)]


def advice(player):
    return CONTEXT.texts.plain(player.table.board.advice())


def test_the_prompt_names_keys_to_someone_who_plays_by_them(sit_down):
    player = sit_down(battle({"spearmen": RANK}))
    assert "Drag" in advice(player)
    player.key("n", "up")
    assert "Enter" in advice(player) and "wheel" not in advice(player)


def test_the_prompt_offers_no_target_where_none_is_lit(sit_down, monkeypatch):
    player = sit_down(battle({"spearmen": RANK}))
    player.key("n")
    command = player.table.board.gestures.command
    monkeypatch.setattr(command, "able", replace(command.able, moves=()))
    assert "neither move nor attack" in advice(player)


def test_the_keys_cursor_leaves_no_tip_behind_it(sit_down):
    player = sit_down(battle({"spearmen": RANK}))
    player.key("n")
    assert player.table.board.explanation() is None
    player.key("e")
    assert player.actions and player.table.board.explanation() is None


def test_a_question_hides_nothing_of_the_battlefield(sit_down):
    player = sit_down(battle({}, turn=1))
    for unit in ("wardens", "reavers", "hounds"):
        click(player, f"unit-{unit}", "end")
    assert player.match.prompt.kind == "first"
    assert not player.find("question").rect.colliderect(player.table.stage.box)


def test_a_drafted_unit_is_named_under_the_pointer(sit_down):
    player = sit_down(new_match("antigemme"))
    click(player, "deploy-army")
    gestures = player.table.board.gestures
    for unit, draft in gestures.deployment.drafts.items():
        hover(player, draft.points[0])
        assert player.table.board.explanation().content.title == gestures.name(unit)
    assert len(gestures.deployment.drafts) == 7


def test_a_hint_gives_way_to_a_drag(sit_down):
    player = sit_down(battle({"spearmen": RANK}))
    drag(player, (60, 100), (60, 95), drop=False)
    surface = pygame.Surface(player.app.surface.get_size(), pygame.SRCALPHA)
    action = player.match.game.parse("walk spearmen 56,92 60,92 64,92")
    player.table.board.paint_suggestion(surface, player.table.camera, action)
    assert not surface.get_bounding_rect()


def test_a_spent_cast_shows_no_range(sit_down):
    player = sit_down(battle({"abbess": [(60, 100)], "raiders": [(60, 88)]}))
    click(player, "unit-abbess")
    assert range_ring(player.table.board.gestures)
    click(player, "cast-smite", (60, 88))
    assert player.match.state.active.cast and not range_ring(player.table.board.gestures)


def test_the_dice_tray_keeps_off_the_bases(sit_down):
    corners = {"knights": [(20, 112)], "trolls": [(20, 8)]}
    player = sit_down(battle({"abbess": [(60, 100)], "raiders": [(60, 88)], **corners}))
    click(player, "unit-abbess", "cast-smite", (60, 88))
    tray = player.table.board.animations.tray
    player.until(lambda: tray.showing and tray.box)
    assert not any(tray.box.collidepoint(player.on_board(model.at)) for model in player.match.state.models)


@pytest.mark.parametrize(("y", "allowed"), [(64.5, True), (68.2, True), (70, False), (80, False)])
def test_the_lesson_on_the_zone_asks_for_a_move_into_it(y, allowed):
    lesson = next(each for each in tutorial_of("antigemme").lessons if each.name == "zone")
    assert lesson.allows(f"walk wardens 25,{y} 28.5,{y} 25,{y + 3.5} 28.5,{y + 3.5}") == allowed


@pytest.mark.parametrize(("language", "name"), [("en", "Spearmen no."), ("fr", "Lanciers n°")])
def test_a_refusal_names_a_base_by_its_unit_and_not_by_its_id(sit_down, language, name):
    player = sit_down(battle({"spearmen": RANK}), language=language)
    drag(player, (60, 100), (60, 70), drop=False)
    words = player.callout().replace("\u00a0", " ")
    assert words.startswith("B6") and name in words and "spearmen-" not in words


def test_the_prompt_speaks_of_a_target_only_if_there_is_one(sit_down):
    for foe, said in (((60, 88), True), ((60, 30), False)):
        player = sit_down(battle({"spearmen": RANK, "raiders": [foe]}))
        click(player, (60, 100))
        assert ("target" in advice(player)) == said


@pytest.mark.parametrize("size", [(1024, 700), (1600, 900)])
def test_neither_the_tape_nor_the_callout_hides_a_range_label_or_the_other(sit_down, size):
    player = sit_down(battle({"crossbows": [(56, 90), (60, 90), (64, 90)]}), size=size)
    board = player.table.board
    drag(player, (60, 90), (60, 85), drop=False)
    for spot in (spot for reach in (8, 15, 19, 26) for spot in around((60, 90), reach, 16)):
        hover(player, spot)
        player.wait(0)
        labels, callout = board.rings.label_boxes, player.table.board.callout_box
        tape = player.on_board((60, 90)), player.on_board(board.gestures.preview.ends[1])
        assert len(labels) == 3
        assert callout.collidelist(labels) < 0, spot
        assert not any(box.clipline(tape) for box in labels), spot
        assert board.gestures.preview.refusal or not callout.clipline(tape), spot


@pytest.mark.parametrize("dragging", [True, False])
def test_no_callout_or_range_label_hides_a_columns_lock(sit_down, dragging):
    player = sit_down(battle({"crossbows": [(56, 72), (60, 72), (64, 72)], "raiders": [(28, 54)]}))
    board = player.table.board
    player.click("fit")
    player.wait()
    columns = [column.at for column in player.match.state.columns]
    spots = [*columns, (28, 54)]
    if dragging:
        drag(player, (60, 72), (60, 68), drop=False)
        spots = [spot for column in columns for spot in around(column, 11, 8)]
    for spot in spots:
        hover(player, spot)
        player.wait(1)
        assert len(board.scene.structure_tags) == 2
        for box in (board.callout_box, *board.rings.label_boxes):
            assert box.collidelist(board.scene.structure_tags) < 0, spot


def test_a_tip_leaves_its_whole_unit_in_view(sit_down):
    player = sit_down(battle({"spearmen": RANK}))
    hover(player, RANK[0])
    player.wait(1)
    assert not any(player.table.board.callout_box.collidepoint(player.on_board(at)) for at in RANK)


def test_a_test_for_losses_leaves_the_attacks_dice_in_the_tray(sit_down):
    match = battle({"abbess": [(60, 100)], "raiders": [(60, 88), (63.5, 88), (67, 88)]})
    player = sit_down(match)
    player.table.edit(None, dice=[5] * 5)
    click(player, "unit-abbess", "cast-smite", (60, 88))
    player.wait(3)
    titles = [CONTEXT.texts.plain(throw.title) for throw in player.table.board.animations.tray.throws]
    assert titles == ["Casting", "Wounds", "Courage"]


def test_the_camera_pans_to_a_move_off_screen_and_never_zooms(sit_down):
    player = sit_down(battle({"reavers": [(50, 34)], "wardens": [(50, 90)], "hounds": [(70, 26)]}, turn=1))
    hover(player, (50, 90))
    player.wheel(7)
    before, cloth = player.table.camera, player.table.stage.clear_box
    click(player, "unit-wardens", "end")
    player.table.play(player.match.game.parse("end reavers"))
    player.wait()
    assert player.table.camera == before and not cloth.collidepoint(before.to_screen((70, 34)))
    player.table.play(player.match.game.parse("walk hounds 70,34"))
    cameras = set()
    for _ in range(12):
        player.tick(seconds=0.05)
        cameras.add(player.table.camera)
    assert player.match.state.turn == 2 and len(cameras) > 3
    assert {camera.zoom for camera in cameras} == {before.zoom}
    assert cloth.collidepoint(player.table.camera.to_screen((70, 34)))


@pytest.mark.parametrize(("lesson", "unit"), [("move", "spearmen"), ("zone", "wardens"), ("cast", "abbess")])
def test_staying_put_does_not_pass_a_lesson(sit_down, lesson, unit):
    player = learn(sit_down, "antigemme")
    while player.table.lessons.lesson.name != lesson:
        pass_lesson(player)
    before = player.actions
    click(player, f"unit-{unit}", "end")
    assert player.actions == before and "this lesson" in player.reads("notice")


def test_the_pointer_is_a_hand_over_what_can_be_played(sit_down):
    player = sit_down(battle({"spearmen": RANK, "raiders": [(60, 30)]}))
    for spot, invites in (((60, 100), True), ((60, 30), False), ((60, 95), False)):
        hover(player, spot)
        assert player.table.board.invites_a_press == invites


def test_the_key_for_spells_passes_over_one_with_no_target_and_aims_the_other(sit_down):
    player = sit_down(battle({"abbess": [(60, 110)], "spearmen": RANK}))
    click(player, "unit-abbess")
    player.key("c", "enter")
    assert player.actions[0].startswith("cast abbess blessing")


def test_the_prompt_says_so_when_a_key_asks_for_what_has_no_target(sit_down):
    player = sit_down(battle({"spearmen": RANK}))
    click(player, "unit-spearmen")
    player.key("a")
    assert advice(player).startswith("No target") and player.table.board.explanation() is None


def test_a_key_skips_the_puppets_and_the_log_has_one_line_for_those_that_move_alike(sit_down):
    player = sit_down(battle({"spearmen": [(37, 85)]}, puppets=[(35.5, 64.5), (41.5, 58.5), (32.5, 58.5)]))
    drag(player, (37, 85), (37, 76))
    assert player.table.board.animations.busy
    player.key("n")
    assert not player.table.board.animations.busy
    board = player.table.board
    lines = narrate(board, player.match.steps[-1].events, board.view)
    assert sum("3 puppets fell on" in CONTEXT.texts.plain(line.wording) for line in lines) == 1


def test_a_name_stays_whole_at_the_edge_of_the_view_and_clear_of_what_is_taken(sit_down):
    player = sit_down(battle({"spearmen": RANK}))
    gestures, camera, surface = player.table.board.gestures, player.table.camera, player.app.surface.copy()
    left, top = player.on_board((53, 97))
    surface.set_clip((left, top, 400, 400))
    below = pygame.Rect(left, player.on_board((0, 102))[1], 400, 40)
    tags = Tags(gestures, Painter(surface, camera), [below])
    tags.paint_unit(gestures.field.units["spearmen"], gestures.field.models_of("spearmen"), ready=True)
    assert surface.get_clip().contains(tags.taken[1]) and not tags.taken[1].colliderect(below)


def test_the_key_for_targets_starts_with_the_nearest(sit_down):
    player = sit_down(battle({"crossbows": RANK, "raiders": [(60, 70)], "trolls": [(75, 90)]}))
    click(player, "unit-crossbows")
    player.key("t", "enter")
    assert player.actions[0] == "shoot crossbows trolls-1"


def test_the_lesson_on_assaults_takes_only_the_puppets(sit_down):
    player = learn(sit_down, "antigemme")
    while player.table.lessons.lesson.name != "assault":
        pass_lesson(player)
    before = player.actions
    for elsewhere in ((73, 49), (51.75, 64)):
        drag(player, (70.4, 80), elsewhere)
        assert player.actions == before and "this lesson" in player.reads("notice")
    drag(player, (70.4, 80), (71.5, 54.5))
    player.until(lambda: player.table.lessons.lesson.name == "gems")
    assert player.reads("pairs-0") == "1"


def test_no_range_label_lies_under_the_buttons_on_the_cloth(sit_down):
    player = sit_down(battle({"spearmen": RANK}))
    click(player, "unit-spearmen")
    stage, ruler = player.table.stage, player.find("ruler").rect
    x, y = player.on_board((RANK[0][0] + 20, RANK[0][1]))
    stage.pan(ruler.left - 20 - x, ruler.centery - y)
    player.wait(1)
    labels = player.table.board.rings.label_boxes
    assert labels and ruler.collidelist(labels) < 0


@pytest.mark.parametrize("corner", ["topleft", "topright", "bottomleft", "bottomright"])
def test_a_refusal_in_a_corner_leaves_the_tape_in_view(sit_down, corner):
    player = sit_down(battle({"spearmen": [(56, 60), (60, 60), (64, 60)]}), language="fr")
    player.click("fit")
    player.move(player.on_board((60, 60)))
    player.wheel(3)
    player.wait()
    pointer = getattr(player.table.stage.box.inflate(-120, -30), corner)
    player.drag(player.on_board((60, 60)), pointer, drop=False)
    player.tick()
    board = player.table.board
    assert player.callout().startswith("B6")
    assert board.callout_box.collidelist(board.explanation().clear_of) < 0


def test_the_prompt_offers_an_assault_only_while_a_target_is_in_reach(sit_down):
    for raiders, offered in (((60, 88), True), ((60, 20), False)):
        player = sit_down(battle({"spearmen": RANK, "raiders": [raiders]}))
        drag(player, RANK[0], (56, 96), drop=False)
        assert ("assault" in player.reads("prompt")) == offered


def test_after_a_cast_the_prompt_says_why_the_activation_goes_on(sit_down):
    player = learn(sit_down, "antigemme")
    while player.table.lessons.lesson.name != "cast":
        pass_lesson(player)
    player.click("lesson-show")
    assert "may still move" in player.reads("prompt") and player.find("prompt-end")


def test_the_buttons_for_deploying_cover_neither_army(sit_down):
    player = sit_down(new_match("antigemme", level=Path("skirmish")))
    for _ in range(2):
        for key in ("ruler", "adjust", "deploy-unit", "deploy-army"):
            button = player.table.camera.area_of(player.find(key).rect)
            assert 25 < button.top < button.bottom < 75
        click(player, "deploy-unit", "confirm")


def test_a_lessons_ghost_gives_way_to_an_assault_aimed_by_the_keys(sit_down, monkeypatch):
    player = learn(sit_down, "antigemme")
    while player.table.lessons.lesson.name != "assault":
        pass_lesson(player)
    painted = []
    monkeypatch.setattr(player.table.board.move_preview, "paint_suggestion", lambda *_: painted.append(True))
    player.key("4")
    assert painted
    player.key("t")
    painted.clear()
    player.picture()
    assert not painted
