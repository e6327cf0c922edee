"""Saving, recovery, Tiled beside the editor, the table, the lab, packs and printing."""

import json
import os
import zipfile
from pathlib import Path

import pygame
import pytest

from game.cli import main
from game.files.folders import LEVELS, home
from game.files.own_files import examples
from game.files.packs import keep_pack
from game.files.setups import level_files, make_setup
from game.files.tiled import read_level
from game.files.tiled.editing.saving import unsaved_levels
from game.ui import launch
from game.ui.editor.screen import EditorScreen, opener
from game.ui.screens.menu import Menu
from tests.faults.disks import disk_full_at, read_only
from tests.ui.player import Player


@pytest.fixture
def table(design, tmp_path):
    """A GET table with one mug, saved as mine.tmx."""
    table = design("get")
    table.click(table.cell(0, 0), "save")
    table.name_file(tmp_path / "mine")
    table.key("escape")
    return table


def test_a_faulty_level_is_saved_with_the_problems_of_check_but_not_played(design, capsys):
    field = design().start("antigemme", "copy-old-shrine")
    field.drag(field.at(83, 60), field.at(110, 70))
    field.key("ctrl+t")
    assert "not played" in field.reads("notice") and field.find("fair").command is None
    field.key("ctrl+s", "enter")
    path = home() / "levels" / "The old shrine, edited.tmx"
    assert (
        level_files("antigemme")[-1] == path and (path.parent / "tablee-art" / f"{path.stem}.jpg").is_file()
    )
    assert main(["check", str(path), "--json"]) == 1
    report = json.loads(capsys.readouterr().out)
    assert len(report["problems"]) == 3 and report["warnings"] == []
    for number, problem in enumerate(report["problems"], 1):
        assert problem["message"] in field.reads(f"problem-{number}")


def test_a_shipped_file_opens_as_a_copy_and_cannot_be_saved_over(design):
    designer, shipped = design(), LEVELS / "get" / "cramped.tmx"
    before = shipped.read_bytes()
    opener(designer.app).open_level(shipped)
    designer.click(designer.cell(0, 0), "save")
    designer.name_file(shipped)
    designer.click("replace")
    assert "never overwritten" in designer.reads("dialog") and shipped.read_bytes() == before
    assert designer.work.is_changed and designer.work.file is None


def test_play_this_goes_to_the_table_and_back_with_the_history(design):
    table = design("get")
    table.click(table.cell(3, 3), "play", "play-people")
    assert table.match.game.table.blocked == {(3, 3)}
    assert table.match.game.setup.level.title("en") == "Untitled"
    table.click("way-back")
    table.key("ctrl+z")
    assert table.rules.table.blocked == set() and table.app.way_back is None


def test_work_survives_a_crash(design):
    first = design("norms")
    first.click("swatch-spot", first.cell(1, 1))
    first.wait(1.1)
    first.app.screens.clear()
    second = design()
    assert "Unsaved work" in second.reads("editor")
    second.click("editor", "unsaved-0")
    assert second.rules.board.spots == ((1, 1),) and second.work.is_changed
    second.key("ctrl+s", "enter")
    assert unsaved_levels() == []


def test_recovered_work_has_its_history_and_its_house_rules(design):
    first = design("get")
    first.click(first.cell(0, 0), first.cell(1, 1), first.cell(2, 2), "undo")
    first.editor.set_rules(rules := examples("get", "en")[0].path)
    first.wait(1.1)
    first.app.screens.clear()
    second = design()
    second.click("editor", "unsaved-0", "redo")
    assert second.rules.table.blocked == {(0, 0), (1, 1), (2, 2)} and second.work.rules == rules
    second.click("undo", "undo", "undo")
    assert second.rules.table.blocked == set() and second.find("undo").command is None


def test_a_long_history_is_recovered_as_far_back_as_it_fits(table, monkeypatch):
    monkeypatch.setattr("game.files.tiled.editing.saving.HISTORY_BYTES", 2.5 * len(table.work.text.xml))
    table.click(*(table.cell(col, 1) for col in range(4)))
    table.wait(1.1)
    assert unsaved_levels()[0].past == table.work.history.past[-2:]


@pytest.mark.parametrize("intrude", [Path.unlink, lambda path: path.write_text("theirs")])
def test_a_second_window_cannot_take_away_the_copy_of_work_in_progress(table, intrude):
    table.click(table.cell(1, 1))
    table.wait(1.1)
    intrude(table.editor.disk.kept_at)
    table.wait(1.1)
    assert [each.text for each in unsaved_levels()] == [table.work.text]


def test_opening_a_file_offers_its_unsaved_changes(table, design, tmp_path):
    table.click(table.cell(1, 1))
    table.wait(1.1)
    table.app.screens.clear()
    again = design()
    opener(again.app).open_level(tmp_path / "mine.tmx")
    again.click("recover")
    assert again.rules.table.blocked == {(0, 0), (1, 1)} and again.work.file == tmp_path / "mine.tmx"


@pytest.mark.parametrize(("answer", "mugs"), [("save-first", 2), ("discard", 1)])
def test_leaving_asks_about_unsaved_work(table, tmp_path, answer, mugs):
    table.click(table.cell(1, 1), "menu", "main-menu", answer)
    assert isinstance(table.app.top, Menu) and unsaved_levels() == []
    assert sum(tile.kind == "blocked" for tile in read_level(tmp_path / "mine.tmx")[0].tiles) == mugs


def test_a_folder_that_refuses_the_save_loses_nothing(table, tmp_path):
    table.click(table.cell(1, 1), "menu", "menu-save-as")
    table.name_file(tmp_path / "mine.tmx" / "inside")
    assert "is a file, not a folder" in table.reads("dialog")
    with disk_full_at(20):
        table.name_file(tmp_path / "other")
    assert "was not saved" in table.reads("dialog") and table.work.is_changed
    assert table.work.file == tmp_path / "mine.tmx"
    table.click("elsewhere")
    table.name_file(tmp_path / "other")
    assert table.work.file == tmp_path / "other.tmx" and not table.work.is_changed


def test_the_window_closes_at_once_only_if_the_work_has_its_copy(table):
    table.click(table.cell(1, 1))
    table.wait(1.1)
    with read_only(home()):
        table.click(table.cell(2, 2))
        table.tick(pygame.Event(pygame.WINDOWCLOSE), pygame.Event(pygame.QUIT))
        assert table.app.running and table.find("save-first") and len(table.app.screens) == 2
    table.tick(pygame.Event(pygame.QUIT))
    assert not table.app.running and [each.text for each in unsaved_levels()] == [table.work.text]


def test_a_trial_of_work_that_has_no_copy_offers_to_save_it(table, tmp_path):
    with read_only(home()):
        table.click(table.cell(1, 1), "play", "play-people", "save-first")
    saved = make_setup("get", level=tmp_path / "mine.tmx").level
    assert table.match.game.table.blocked == {(0, 0), (1, 1)} and saved == table.match.game.setup.level


def test_a_map_saved_in_tiled_reloads_and_undo_brings_our_changes_back(table, tmp_path):
    path = tmp_path / "mine.tmx"
    table.click(table.cell(1, 1))
    path.write_text(
        path.read_text().replace("<properties>", '<properties><property name="title" value="Tiled"/>')
    )
    table.wait(1)
    assert table.reads("level-title") == "Tiled" and not table.work.is_changed
    assert "Undo brings back" in table.reads("notice")
    table.key("ctrl+z")
    assert table.rules.table.blocked == {(0, 0), (1, 1)}


def test_a_change_that_cannot_be_read_is_reported_and_not_overwritten_unasked(table, tmp_path):
    path = tmp_path / "mine.tmx"
    path.write_text(theirs := path.read_text().replace('infinite="0"', 'infinite="1" '))
    table.wait(1)
    assert "Infinite" in table.reads("notice") and table.rules.table.blocked == {(0, 0)}
    table.click("save")
    assert path.read_text() == theirs
    table.click("replace")
    assert read_level(path)[0].game == "get"


def test_a_map_with_no_game_and_a_bad_option_can_be_mended(design, tmp_path):
    path = tmp_path / "bare.tmx"
    option = '<properties><property name="option.lead" value="far"/></properties>'
    path.write_text(f'<map width="6" height="6" tilewidth="8" tileheight="8">{option}</map>')
    designer = design()
    opener(designer.app).open_level(path)
    designer.click("get", "problem-options", "reset", "done")
    designer.click(designer.cell(2, 2), "save")
    assert designer.work.verdict.playable and main(["check", str(path)]) == 0


def test_the_pack_and_the_pdf_hold_what_is_on_the_screen(table, tmp_path):
    table.enter("cols", "7")
    table.click("pack", "export")
    table.name_file(tmp_path / "gift")
    with zipfile.ZipFile(tmp_path / "gift.zip") as pack:
        names = pack.namelist()
        assert b'width="7"' in pack.read(next(name for name in names if name.endswith(".tmx")))
    assert any(name.endswith(".png") for name in names)
    table.click("print", "paper-letter")
    table.name_file(tmp_path / "kit")
    table.until(lambda: table.find("open"))
    assert (tmp_path / "kit.pdf").read_bytes().startswith(b"%PDF")


def test_a_pack_is_offered_house_rules_and_its_level_is_edited_under_them(table, tmp_path, monkeypatch):
    monkeypatch.setattr("game.ui.editor.saving.documents_folder", lambda: tmp_path / "Documents")
    example = examples("get", "en")[0]
    table.click("pack", "pack-rules", f"rules-{example.path.stem}")
    assert table.reads("pack-rules") == table.work.rules_name and table.find("pack-faulty") is None
    table.click("export")
    table.key("enter")
    pack = keep_pack(tmp_path / "Documents" / "mine.zip")
    assert pack.rules.read_text(encoding="utf-8") == example.path.read_text(encoding="utf-8")
    opener(table.app).open_level(pack.level)
    assert table.work.rules == pack.rules


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_pack_of_a_faulty_level_comes_with_a_warning(design, language):
    field = design("antigemme", size=(1024, 700), language=language)
    field.key("ctrl+e")
    assert field.find("pack-faulty") and field.layout_faults() == []


def test_a_level_that_cannot_be_read_is_listed_with_the_cause(table, tmp_path):
    (home() / "levels" / "odd.tmx").write_text(
        (tmp_path / "mine.tmx").read_text().replace('infinite="0"', 'infinite="1"')
    )
    table.key("ctrl+n")
    assert "Infinite" in table.reads("own-odd")


def test_is_it_fair_shows_wins_by_start_until_the_level_changes(design, monkeypatch):
    monkeypatch.setattr("game.ui.editor.fairness.GAME_COUNTS", {"quick": 2})
    monkeypatch.setattr("game.lab.fairness.usual_level", lambda game: "easy")
    board = design("norms", "quick", draws=True)
    board.click("fair", "fair-quick")
    board.until(lambda: board.find("fair-verdict"))
    shares = board.editor.fairness.found.shares
    assert {each.entrant for each in shares} == set(board.rules.board.starts)
    assert sum(each.wins.value for each in shares) == pytest.approx(1)
    board.move((0, 0))
    cloth = board.screen.stage.box
    heated = board.picture() and board.app.surface.subsurface(cloth).copy()
    board.click("heat", "heat-")
    assert heated.get_buffer().raw != board.app.surface.subsurface(cloth).copy().get_buffer().raw
    board.click("swatch-wall", board.cell(1, 0))
    assert board.find("fairness") is None
    board.key("ctrl+z")
    assert board.find("fair-verdict")


@pytest.fixture
def command(monkeypatch, tmp_path):
    """Runs `edit`, and gives its exit code and the screens that it opened."""
    monkeypatch.setenv("TABLEE_HOME", str(tmp_path / "home"))
    screens = []

    def open_window(match, then, language, **others):
        app = launch.make_app(size=(1024, 700), language="en")
        then(app)
        Player(app)
        screens.extend(app.screens)
        app.shut()

    monkeypatch.setattr(launch, "open_window", open_window)
    return lambda *words: (main(["edit", *map(str, words)]), screens)


def test_edit_with_no_file_offers_where_to_start(command):
    code, screens = command("--game", "Norms")
    assert code == 0 and screens[-1].find("copy-classic")


def test_edit_starts_a_new_file_only_when_told_the_game(command, tmp_path, capsys):
    assert command(tmp_path / "new.tmx") == (1, []) and "--game" in capsys.readouterr().err
    code, (screen,) = command(tmp_path / "new.tmx", "--game", "get")
    assert code == 0 and isinstance(screen, EditorScreen) and screen.editor.work.file == tmp_path / "new.tmx"


def test_edit_refuses_a_bad_file_before_any_window(command, tmp_path, capsys):
    (tmp_path / "bad.tmx").write_text("<map")
    assert command(tmp_path / "bad.tmx") == (1, []) and "bad.tmx" in capsys.readouterr().err


def test_a_pack_that_cannot_be_written_is_offered_another_place(table, tmp_path):
    table.click("pack", "export")
    with disk_full_at(20):
        table.name_file(tmp_path / "gift")
    assert "was not written" in table.reads("dialog")
    table.click("elsewhere")
    table.name_file(tmp_path / "gift")
    assert zipfile.is_zipfile(tmp_path / "gift.zip")


def test_a_disk_with_room_for_the_map_but_not_its_picture_takes_the_map(design, tmp_path):
    field = design("antigemme", "skirmish")
    field.click("save")
    with disk_full_at(2 * len(field.work.text.xml)):
        field.name_file(tmp_path / "ford")
    assert read_level(tmp_path / "ford.tmx")[0].things == field.work.level.things
    assert list(tmp_path.rglob("*.jpg")) == []


def test_recovered_work_asks_before_it_replaces_a_later_file(table, design, tmp_path):
    table.click(table.cell(1, 1))
    table.wait(1.1)
    table.app.screens.clear()
    copy = unsaved_levels()[0].kept_at
    os.utime(copy, (0, copy.stat().st_mtime - 60))
    again, before = design(), (tmp_path / "mine.tmx").read_bytes()
    again.click("editor", "unsaved-0", "save")
    assert again.find("replace") and (tmp_path / "mine.tmx").read_bytes() == before


def test_a_damaged_copy_is_not_announced_as_work_that_waits(design):
    (home() / "recovery").mkdir(parents=True)
    (home() / "recovery" / "cut.json").write_text('{"format": 1, "ga')
    assert "Unsaved work" not in design().reads("editor")
