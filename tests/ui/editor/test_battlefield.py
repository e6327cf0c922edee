import math
import random
from pathlib import Path
from typing import ClassVar

import pytest
import shapely
from pytest import approx

from game.files.folders import LEVELS
from game.files.setups import make_setup, open_game
from game.rules.antigemme.field import Book
from game.rules.skirmish.state import Model
from game.ui.editor.antigemme.editor import AntiGemmeEditor
from game.ui.editor.screen import opener
from game.ui.editor.skirmish.gestures import handles_of
from game.ui.editor.skirmish.plan import TablePlan
from game.ui.editor.skirmish.sight import hidden_ground
from tests.fuzz.readers import OLD_FILES


@pytest.fixture
def field(design):
    return design("antigemme", "old-shrine")


def handle(designer, kind, **which):
    found = handles_of(designer.editor.only, designer.screen.stage.camera)
    return next(
        each.at
        for each in found
        if each.kind == kind and all(getattr(each, k) == v for k, v in which.items())
    )


def pulled(designer, pixel, across, down):
    zoom = designer.screen.stage.camera.zoom
    return pixel[0] + across * zoom, pixel[1] + down * zoom


def test_a_blank_field_is_playable_once_its_centre_has_scenery(design):
    designer = design("antigemme")
    assert designer.codes == ["no_centre_scenery"] and designer.find("play").command is None
    designer.drag("swatch-shrine", designer.at(60.3, 59.7))
    assert designer.figure("Shrine").centre == (60, 60)
    assert designer.codes == [] and designer.find("play").command


def test_problems_follow_a_drag_and_escape_takes_it_back(design):
    field = design("antigemme", "old-shrine", draws=True)
    before = field.picture()
    field.drag(field.at(83, 60), field.at(105, 60), drop=False)
    assert field.codes == ["column_near_edge", "column_gap"] and not field.work.is_changed
    field.wait(0.2)
    assert "12 cm from the edge" in field.reads("problem-1") and "A3" in field.reads("problem-1")
    lines = [
        mark.points
        for problem in field.editor.problems()
        for mark in problem.highlight
        if mark.kind == "line"
    ]
    assert [math.dist(*line) for line in lines] == [12, 62]
    assert field.picture() != before
    field.key("escape")
    field.up()
    assert field.codes == [] and not field.work.is_changed


def test_the_live_problems_are_those_of_the_dropped_level(field):
    dice = random.Random(5)
    for name in ("west", "shrine", "east", "west"):
        field.drag(
            field.at(*field.figure(name).centre),
            field.at(dice.uniform(5, 115), dice.uniform(5, 115)),
            drop=False,
        )
        field.wait(0.2)
        live = field.editor.problems()
        field.up()
        assert live and live == field.rules.problems()


def test_columns_may_be_dragged_onto_each_other(design):
    field = design("antigemme", "old-shrine", draws=True)
    field.drag(field.at(83, 60), field.at(43, 60), drop=False)
    for x in (40, 37):
        field.move(field.at(x, 60))
    field.up()
    assert field.codes == ["column_gap"]


def test_lack_of_room_is_found_when_the_hand_rests(field):
    field.click("tool-rectangle", "swatch-south")
    field.drag(field.at(10, 95), field.at(110, 118))
    assert field.codes == [] and len(field.rules.book.layout.deployment[0]) == 1
    field.drag(field.at(20, 110), field.at(20, 63), drop=False)
    field.wait(0.2)
    assert field.codes == ["no_room"]


def test_resizing_keeps_the_far_side_and_shift_keeps_the_shape(field):
    field.click(field.at(60, 60))
    corner = handle(field, "resize", side=(1, 1))
    field.drag(corner, pulled(field, corner, 5, 2))
    assert field.figure("shrine").bounds == approx((55.5, 54, 69.5, 68))
    side = handle(field, "resize", side=(1, 0))
    with field.holding("shift"):
        field.drag(side, pulled(field, side, 7, 0))
    assert field.figure("shrine").size == approx((21, 21))


def test_turning_by_the_knob_and_by_key(field):
    field.click(field.at(60, 60))
    field.drag(handle(field, "turn"), field.at(80, 40))
    field.key("t", "t")
    assert (field.figure("shrine").turn, *field.figure("shrine").centre) == approx((75, 60, 60), abs=1e-3)
    field.key("ctrl+z")
    assert field.figure("shrine").turn == 45


def test_centimetres_are_typed_and_count_only_when_finished(field):
    field.click(field.at(60, 60), "field-width")
    field.type("1")
    assert not field.work.is_changed
    field.type("2,5 cm")
    field.key("tab")
    field.enter("x", "61")
    field.enter("size", "5")
    piece = field.rules.book.layout.terrain[0]
    assert (piece.outline[0], piece.size) == ((54.75, 54), 5)
    for wrong in ("wide", "nan", "-3", "1e9"):
        field.enter("width", wrong)
        assert wrong in field.reads("notice") and field.find("field-width").value == "12.5"


def test_a_typed_number_goes_to_its_own_piece_when_another_is_clicked(field):
    field.click(field.at(60, 60), "field-depth")
    field.type("20")
    field.click(field.at(37, 60))
    assert (field.figure("shrine").size, field.figure("west").size) == ((9, 20), (6, 6))


def test_the_table_is_resized_about_its_centre(field):
    field.enter("table-width", "180")
    field.enter("table-depth", "121.9")
    assert field.rules.book.layout.table == (180, 121.9) and field.codes == []


def test_the_level_chooses_its_armies(field):
    field.click("options", "army-1", "pick-ember-patrol", "done")
    assert field.rules.setup.options.armies == ("azure", "ember-patrol") and field.codes == ["army_too_small"]


def test_a_polygon_is_drawn_and_its_corners_are_moved_added_and_removed(field):
    field.click(
        "tool-polygon", *(field.at(*each) for each in ((20, 100), (40, 100), (40, 115), (20, 115), (20, 100)))
    )
    assert field.figure("Wood").outline == ((20, 100), (40, 100), (40, 115), (20, 115))
    field.drag(handle(field, "corner", index=2), field.at(45, 118))
    field.drag(handle(field, "split", index=0), field.at(30, 106))
    field.click(handle(field, "corner", index=4))
    field.key("delete")
    assert field.rules.book.layout.terrain[-1].outline == ((20, 100), (30, 106), (40, 100), (45, 118))


def test_an_outline_never_crosses_itself(field):
    field.click("tool-polygon", *(field.at(*each) for each in ((20, 100), (40, 115), (40, 100), (20, 115))))
    field.key("enter")
    assert "cross itself" in field.reads("notice") and not field.work.is_changed
    field.key("backspace", "enter", "c", "delete")
    assert len(field.figure("Wood").outline) == 3


@pytest.mark.parametrize(
    ("symmetry", "image"),
    [
        ("across", lambda x, y: (120 - x, y)),
        ("down", lambda x, y: (x, 120 - y)),
        ("half", lambda x, y: (120 - x, 120 - y)),
    ],
)
def test_twins_are_made_follow_and_go_together(design, symmetry, image):
    field = design("antigemme")
    field.click("symmetry", f"symmetry-{symmetry}", "swatch-wood", field.at(25, 20))
    field.key("t", "shift+right")
    field.enter("size", "6")
    field.drag(handle(field, "corner", index=0), field.at(12, 8))
    first, second = field.rules.book.layout.terrain
    assert max(map(math.dist, (image(*point) for point in first.outline), second.outline)) < 0.02
    assert second.size == 6 and second.name == "Wood 2"
    field.key("escape")
    field.click("delete")
    assert field.rules.book.layout.terrain == ()


def test_a_zones_twin_is_the_other_seats(field):
    field.click("swatch-south", field.at(60, 106), "symmetry", "symmetry-half", "twin")
    assert [zones[0].centre for zones in field.rules.book.layout.deployment[:2]] == [(60, 106), (60, 14)]


def test_several_pieces_are_selected_copied_and_undone_together(field):
    field.drag(field.at(25, 50), field.at(70, 70))
    with field.holding("shift"):
        field.click(field.at(37, 60), field.at(53, 35))
    assert [each.name for each in field.editor.selected] == ["shrine", "north rock"]
    field.key("ctrl+c")
    field.move(field.at(30, 100))
    field.key("ctrl+v")
    old, new = ([field.figure(name + end).centre for name in ("shrine", "north rock")] for end in ("", " 2"))
    assert math.dist(*old) == approx(math.dist(*new), abs=1e-3) and new[0][1] > 100
    field.key("ctrl+z")
    assert not field.work.is_changed
    field.key("ctrl+y")
    assert len(field.rules.book.layout.terrain) == 9


def test_pieces_are_pasted_into_another_level(field):
    field.click(field.at(60, 60))
    field.key("ctrl+c", "ctrl+n")
    field.click("blank")
    field.move(field.at(60, 60))
    field.key("ctrl+v")
    assert field.rules.book.layout.terrain[0].look == "shrine" and field.codes == []


@pytest.mark.parametrize("modifier", ["ctrl", "alt"])
def test_snapping_has_a_step_and_a_held_key_turns_it_off(field, modifier):
    field.click("snap", "snap-5", "swatch-wall", field.at(22, 108))
    assert field.figure("Wall").centre == (20, 110)
    with field.holding(modifier):
        field.drag(field.at(20, 110), field.at(23, 108))
    assert field.figure("Wall").centre == approx((23, 108), abs=0.3)


def test_the_ctrl_of_a_paste_leaves_snapping_on(field):
    field.click("snap", "snap-5", "swatch-wall", field.at(22, 108))
    field.key("ctrl+x")
    field.move(field.at(31, 109))
    field.key("ctrl+v")
    assert field.figure("Wall").centre == (30, 110)


def test_a_field_is_laid_out_by_keyboard_alone(design):
    field = design("antigemme", draws=True)
    field.key("3", "space", "escape", "m", "space", "shift+right", "shift+right", "space")
    assert field.codes == [] and field.editor.points == [(60, 60), (70, 60)]
    field.key("l", "left", "page_down", "up")
    assert field.codes == ["column_off_line"]


def test_an_unknown_class_is_shown_and_mended(design, tmp_path):

    path = tmp_path / "typo.tmx"
    path.write_text((LEVELS / "antigemme" / "old-shrine.tmx").read_text().replace('"cover"', '"covr"', 1))
    field = design()
    opener(field.app).open_level(path)
    field.click("problem-1", "class", "class-cover")
    assert field.figure("north wood").kind == "cover" and field.work.reading.warnings == []


@pytest.mark.parametrize("level", ["ruins", "fen"])
def test_the_shaded_ground_is_what_the_rules_hide(level):

    game, dice = open_game(make_setup("antigemme", level=Path(level))), random.Random(1)
    field = game.field(game.book.bare_table())
    hidden = 0
    for _ in range(8):
        eye, *others = (
            Model("m", "", 0, (dice.uniform(0, 120), dice.uniform(0, 120)), 1.5, 1) for _ in range(60)
        )
        shade = hidden_ground(game, eye.at, field.profile(eye).size)
        for other in others:
            if shade.boundary.distance(shapely.Point(other.at)) > 0.05:
                assert shade.contains(shapely.Point(other.at)) != field.sees(eye, other)
                hidden += not field.sees(eye, other)
    assert hidden > 50


@pytest.mark.parametrize("written", ["5,0", " 5.0", "5e0", "nan", "tall", "500"])
def test_the_panel_shows_the_size_that_the_rules_read(design, tmp_path, written):
    text = (OLD_FILES / "level-antigemme.tmx").read_text("utf-8")
    path = tmp_path / "ford.tmx"
    path.write_text(text.replace('type="int" value="5"', f'value="{written}"'), "utf-8")
    field = design()
    opener(field.app).open_level(path)
    field.click(field.at(50, 50))
    assert field.find("field-size").number == field.rules.book.layout.terrain[0].size


def test_the_sight_tool_shades_the_hidden_ground_and_no_other(design):
    field = design("antigemme", "old-shrine", draws=True)
    field.click("tool-sight")
    bare = field.app.surface.copy()
    field.click(field.at(58, 44))
    hidden = hidden_ground(field.rules, field.editor.points[0], field.editor.eye_size)
    spots = [shapely.Point(x, y) for x in range(2, 120, 5) for y in range(2, 120, 5)]
    clear_cut = [each for each in spots if hidden.boundary.distance(each) > 1 and each.y != 42]
    pixels = {each: tuple(map(round, field.at(each.x, each.y))) for each in clear_cut}
    shaded = {each for each, at in pixels.items() if field.app.surface.get_at(at) != bare.get_at(at)}
    assert shaded and shaded == set(filter(hidden.contains, clear_cut))


def test_the_skirmish_s_editor_works_for_a_scenario_that_adds_no_structure(design, monkeypatch):
    class BarePlan(TablePlan):
        structures: ClassVar = {}
        structure_size = 0

        def bare_field(self, setup):
            return Book(setup).bare_field()

    monkeypatch.setattr(AntiGemmeEditor, "plan_type", BarePlan)
    monkeypatch.setattr(AntiGemmeEditor, "checks", {})
    field = design("antigemme", draws=True)
    assert field.find("swatch-column") is None and "zones" not in field.editor.shown
    field.drag("swatch-wood", field.at(20, 20))
    field.drag(field.at(20, 20), field.at(59.7, 30))
    assert field.figure("Wood").centre == pytest.approx((60, 30), abs=0.01)
