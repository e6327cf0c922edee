"""What tells a designer where things stand, and stays out of the way while it does."""

from itertools import combinations
from types import SimpleNamespace

import pygame
import pytest

from game.files.folders import LEVELS, home
from game.files.packs import keep_pack, write_pack
from game.lab.running import Progress
from game.ui.editor import marks


@pytest.fixture
def asking(design, monkeypatch):
    """A question of fairness whose games are played only when the test says so."""
    progress = Progress()
    check = SimpleNamespace(progress=progress, done=False, stop=progress.stop)
    monkeypatch.setattr("game.lab.fairness.FairnessCheck", lambda *_: check)
    table = design("get", "open")
    table.click("fair", "fair-quick")
    return table, progress


def test_is_it_fair_says_how_long_is_left(asking):
    table, progress = asking
    assert table.find("fair-left") is None
    table.tick(seconds=60)
    progress.done, progress.total = 4, 40
    table.tick()
    assert table.reads("fair-left") == "About 9 min left"


def test_a_change_that_ends_a_run_says_so(asking):
    table, progress = asking
    table.click(table.cell(3, 3))
    assert progress.stopping() and table.find("fairness") is None
    assert "stopped playing" in table.reads("notice")


@pytest.mark.parametrize("size", [(1024, 700), (1600, 900)])
def test_a_notice_lies_over_the_cloth_and_hides_no_tool(design, size):
    table = design("get", "open", size=size)
    table.key("ctrl+s", "enter")
    assert table.screen.stage.box.contains(table.find("notice").rect)


def test_the_keys_that_the_menu_lists_work_while_it_is_open(design):
    table = design("get", "open")
    table.click("menu")
    table.key("ctrl+n")
    assert table.find("blank") and len(table.app.screens) == 2


def test_the_measures_of_problems_hide_neither_each_other_nor_a_column(design, monkeypatch):
    field = design("antigemme", "old-shrine", draws=True)
    field.drag(field.at(83, 60), field.at(107.5, 65))
    tags, paint = [], marks.paint_tag

    def noting(surface, wording, at, fault=False, **others):
        tag = paint(surface, wording, at, fault, **others)
        tags.extend([marks.with_badge(tag)] * fault)
        return tag

    monkeypatch.setattr(marks, "paint_tag", noting)
    field.screen.refresh()
    field.tick()
    assert len(tags) == len(field.codes) == 3
    assert not any(one.colliderect(other) for one, other in combinations(tags, 2))
    assert not any(tag.collidepoint(field.at(107.5, 65)) for tag in tags)


def test_an_opened_pack_stays_listed_and_tab_gets_past_its_namesake(design, tmp_path):
    table = design("get", "open")
    table.key("ctrl+s")
    table.name_file(home() / "levels" / "kitchen.tmx")
    write_pack(tmp_path / "gift.zip", LEVELS / "get" / "kitchen.tmx", None)
    gift = keep_pack(tmp_path / "gift.zip").level
    table.key("ctrl+n")
    table.app.top.focus("blank")
    table.key("tab", "tab", "tab")
    assert table.app.top.attention.focused.startswith("copy-")
    table.key("shift+tab", "enter")
    assert table.work.file == gift


def test_enter_held_in_a_list_does_not_go_on_to_paint_the_board(design):
    table = design("get", "open")
    before = table.work.text
    table.click("symmetry")
    table.key("up")
    enter = {"key": pygame.K_RETURN, "scancode": 0, "mod": 0}
    table.tick(*[pygame.Event(pygame.KEYDOWN, **enter)] * 3, pygame.Event(pygame.KEYUP, **enter))
    assert table.app.top is table.screen and table.work.text == before
    table.key("enter")
    assert table.work.text != before


def test_the_pointer_tells_what_a_press_would_do(design):
    field, shapes = design("antigemme"), []
    for key, place in (("v", (37, 60)), ("v", (10, 10)), ("r", (10, 10))):
        field.key(key)
        field.move(field.at(*place))
        shapes.append(field.screen.pointer_shape())
    assert shapes == [pygame.SYSTEM_CURSOR_HAND, pygame.SYSTEM_CURSOR_ARROW, pygame.SYSTEM_CURSOR_CROSSHAIR]


def test_a_small_window_names_the_pieces_too(design):
    assert design("antigemme", size=(1024, 700), language="fr").reads("swatch-shrine") == "Sanctuaire"


def test_the_bottom_bar_follows_the_pointer(design):
    table = design("get", draws=True)
    bar, pictures = table.find("readings").rect, set()
    for pixel in ((0, 0), table.cell(1, 1), table.cell(2, 1), table.cell(3, 1), table.cell(4, 1)):
        table.move(pixel)
        pictures.add(pygame.image.tobytes(table.app.surface.subsurface(bar), "RGB"))
    assert len(pictures) == 5


@pytest.mark.parametrize("game", ["get", "norms", "antigemme"])
def test_the_whole_palette_shows_in_the_smallest_window(design, game):
    designer = design(game, size=(1024, 700), language="fr")
    panel = designer.find("palette").rect
    assert all(
        panel.contains(designer.find(f"swatch-{each.key}").rect) for each in designer.editor.swatches()
    )


def test_a_start_with_a_fault_shows_the_fault_in_place_of_its_steps(design, monkeypatch):
    board, tags, paint = design("norms", draws=True), [], marks.paint_tag
    board.click("swatch-start-gordon", board.cell(3, 0), "swatch-terminus-gordon", board.cell(4, 0))
    monkeypatch.setattr(
        marks, "paint_tag", lambda *args, **keys: tags.append(paint(*args, **keys)) or tags[-1]
    )
    board.click("swatch-start-deny", board.cell(0, -3))
    tags.clear()
    board.screen.refresh()
    board.picture()
    assert len(tags) == len(board.codes) + 1
    assert not any(one.colliderect(other) for one, other in combinations(tags, 2))


def test_a_list_that_a_key_opens_answers_to_enter_after_a_click(design):
    table = design("get")
    table.click(table.cell(3, 3))
    table.key("ctrl+t", "down", "enter")
    assert all(seat.is_human for seat in table.match.game.setup.seats)


def test_a_piece_taken_by_keyboard_is_aimed_put_down_and_measured_without_a_tab(design):
    field = design("antigemme")
    field.screen.focus("swatch-shrine")
    field.key("enter")
    assert "Space puts it down" in field.reads("advice") and field.editor.pointer == (60, 60)
    field.key("down", "space", "enter", "ctrl+a")
    field.type("58")
    field.key("enter")
    assert field.figure("Shrine").centre[0] == 58
    field.move(field.at(5, 5))
    assert "Drag it" in field.reads("advice")


@pytest.mark.parametrize("game", ["norms", "antigemme"])
@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_advice_for_the_keys_fits_the_smallest_window(design, game, language):
    designer = design(game, size=(1024, 700), language=language)
    designer.key("left")
    for key in (*(tool.letter for tool in designer.editor.tools), "3", "space", "ctrl+a"):
        designer.key(key)
        assert designer.layout_faults() == []


def test_escape_and_enter_come_back_from_a_trial(design):
    table = design("get")
    screen = table.screen
    table.key("ctrl+t", "enter", "escape", "enter")
    assert table.app.top is screen
