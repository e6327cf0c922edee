"""A map and its scenario's file are one piece of work."""

import os

import pygame
import pytest

from game.cli import main
from game.core.messages import Fault
from game.files.folders import LEVELS
from game.files.setups import best_seating, level_of_scenario, make_setup
from game.files.tiled.editing import saving
from game.files.tiled.editing.saving import save_map, unsaved_levels
from game.files.tiled.editing.starting import blank, copy_of
from game.ui import launch
from game.ui.editor.screen import show_editor
from game.ui.editor.starting import work_on
from game.ui.editor.work import Work

REMARK = "# Ask the club about this.\n"


@pytest.fixture
def mill(tmp_path):
    """The user's own copy, with a comment."""
    path = tmp_path / "mine.tmx"
    save_map(copy_of(LEVELS / "skirmish/the-mill.tmx"), path)
    toml = path.with_suffix(".toml")
    toml.write_text(toml.read_text().replace("[[objectives]]", REMARK + "[[objectives]]", 1))
    return path


def opened(design, path):
    designer = design()
    show_editor(designer.app, work_on(path))
    designer.tick()
    return designer


def rewrite(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new, 1))
    os.utime(path, ns=(0, path.stat().st_mtime_ns + 10**9))


def pay(points):
    return lambda document: document["objectives"][0].update(points=points)


def points(designer):
    return designer.rules.book.objectives[0].points


def test_one_history_one_mark_and_one_save_for_both_files(design, mill):
    designer = opened(design, mill)
    before = points(designer)
    designer.editor.edit_scenario(pay(7))
    assert designer.work.is_changed and points(designer) == 7
    designer.editor.set_properties({"author": "Me"})
    designer.key("ctrl+z", "ctrl+z")
    assert not designer.work.is_changed and points(designer) == before
    designer.key("ctrl+y", "ctrl+y", "ctrl+s")
    designer.wait()
    setup = make_setup("skirmish", level=mill)
    assert (setup.declared["objectives"][0].points, setup.level.properties["author"]) == (7, "Me")
    assert REMARK in mill.with_suffix(".toml").read_text()
    assert not designer.work.is_changed and len(designer.work.history.past) == 2


@pytest.mark.parametrize("level", sorted((LEVELS / "skirmish").glob("*.tmx")), ids=lambda path: path.stem)
def test_a_copy_of_a_shipped_scenario_plays_from_a_folder_of_its_own(level, tmp_path):
    save_map(copy_of(level), tmp_path / "a/v1.2.tmx")
    (tmp_path / "a").rename(tmp_path / "b")
    setup, shipped = (make_setup("skirmish", level=each) for each in (tmp_path / "b/v1.2.tmx", level))
    assert setup.level.properties["scenario"] == "v1.2.toml" and not best_seating(setup)[1]
    assert (setup.declared, setup.seat_files) == (shipped.declared, shipped.seat_files)


def test_another_file_of_the_maps_name_is_left_alone(tmp_path):
    (tmp_path / "ford.toml").write_text("# An army")
    for _ in range(2):
        save_map(blank("skirmish"), tmp_path / "ford.tmx")
    assert sorted(each.name for each in tmp_path.glob("*.toml")) == ["ford-2.toml", "ford.toml"]
    assert (tmp_path / "ford.toml").read_text() == "# An army"
    assert level_of_scenario(tmp_path / "ford-2.toml") == tmp_path / "ford.tmx"
    assert level_of_scenario(tmp_path / "ford.toml") is None


def test_a_save_that_fails_halfway_leaves_both_files_as_they_were(design, mill, monkeypatch):
    designer, write = opened(design, mill), saving.write_atomically
    before = mill.with_suffix(".toml").read_bytes()

    def refuse_the_map(path, data):
        write(path / "inside" if path == mill else path, data)

    monkeypatch.setattr(saving, "write_atomically", refuse_the_map)
    designer.editor.edit_scenario(pay(7))
    with pytest.raises(Fault):
        designer.editor.disk.save(mill, None)
    designer.wait()
    assert mill.with_suffix(".toml").read_bytes() == before and points(designer) == 7


def test_a_change_to_one_file_keeps_the_unsaved_work_on_the_other(design, mill):
    designer = opened(design, mill)
    designer.editor.set_properties({"author": "Me"})
    rewrite(mill.with_suffix(".toml"), "[options]", "[options]\nhandicap = 3")
    designer.wait()
    assert (designer.rules.book.options.handicap, designer.work.level.properties["author"]) == (3, "Me")
    designer.key("ctrl+s")
    designer.editor.edit_scenario(pay(7))
    rewrite(mill, 'value="Me"', 'value="You"')
    designer.wait()
    assert (points(designer), designer.work.level.properties["author"]) == (7, "You")
    assert designer.work.is_changed and not designer.editor.disk.file_is_unread


def test_recovery_brings_back_the_scenario_and_its_history(design, mill):
    designer = opened(design, mill)
    for each in (7, 8):
        designer.editor.edit_scenario(pay(each))
    designer.key("ctrl+z")
    designer.wait()
    work, history = Work.recovered(*unsaved_levels()), designer.work.history
    assert (work.history.past, work.text, work.history.future) == (history.past, history.now, history.future)
    assert work.verdict.game.book.objectives[0].points == 7


@pytest.mark.parametrize(
    ("mistake", "keeps_the_rest"),
    [
        ('[[objectives]]\nkind = "hold"\nwhat = "nowhere"\n[[objectives]]\nkind = "dance"', True),
        ("[[reserves]]\nturn = 2", True),
        ("[[objectives]\n", False),
    ],
)
def test_a_scenario_with_a_mistake_opens_and_is_saved_whole(design, mill, tmp_path, mistake, keeps_the_rest):
    sound = make_setup("skirmish", level=mill).declared["objectives"]
    rewrite(mill.with_suffix(".toml"), REMARK, f"{mistake}\n")
    designer = opened(design, mill)
    assert designer.work.verdict.fault.line and not designer.work.verdict.playable
    assert (designer.rules.book.objectives == sound) == keeps_the_rest
    designer.editor.set_properties({"author": "Me"})
    designer.editor.disk.save(tmp_path / "again.tmx", None)
    assert mistake in (tmp_path / "again.toml").read_text()


ODD_TEXTS = [
    "",
    "options = 3\nneutrals = 'a'\nobjectives = [1, {kind = 'hold'}]",
    "[objectives]\nkind = 'hold'\n[Options]\nTurns = 3\narmies = 'ember'",
    "game = 'get'",
    "[options]\narmies = ['gone.toml']\nteams = [0, 1, 2, 3]\nturns = 0",
    "[options]\narmies = []\nhandicap = 1\nhandicap_seat = 3\n[[reserves]]\nunits = {}\nroll = 3\nseat = 3",
    "name = 1\nNAME = 2",
    "[[rules]]\non = 'never'\n[[neutrals]]\nname = 'A'\nroute = 'none'\n[[neutrals]]\nname = 'a'",
]


@pytest.mark.parametrize("text", ODD_TEXTS)
def test_whatever_the_file_holds_the_panel_shows_and_saves_it(design, mill, tmp_path, text):
    mill.with_suffix(".toml").write_text(text)
    designer = opened(design, mill)
    designer.editor.disk.save(tmp_path / "again.tmx", None)
    assert (tmp_path / "again.toml").read_text() == text
    designer.drag("swatch-neutral-troll", designer.at(20, 20))
    designer.click("tab-scenario")
    for clicks in (("objectives-add", "start-kill"), ("reserves-add", "start-turn"), ("seats", "choice-3")):
        if designer.find(clicks[0]):
            designer.click(*clicks)
    while designer.work.history.past:
        designer.key("ctrl+z")
    assert not designer.work.is_changed


def test_a_map_whose_scenario_has_gone_opens(design, mill):
    mill.with_suffix(".toml").unlink()
    assert opened(design, mill).work.verdict.fault.message.key == "rules-no-scenario-file"


def test_edit_and_open_take_the_scenarios_file_for_its_map(design, mill, monkeypatch):
    designer, matches = design(), []

    def open_window(match, then, **others):
        matches.append(match)
        then(designer.app)

    monkeypatch.setattr(launch, "open_window", open_window)
    assert [main([each, str(mill.with_suffix(".toml"))]) for each in ("open", "edit")] == [0, 0]
    assert matches[0].game.setup.level.name == "mine" and designer.work.file == mill


def test_a_scenario_that_is_no_toml_says_why_it_cannot_be_packed(design, mill, tmp_path):
    rewrite(mill.with_suffix(".toml"), REMARK, "[[objectives\n")
    designer = opened(design, mill)
    designer.click("pack", "export")
    designer.name_file(tmp_path / "out.zip")
    assert "[[objectives" in designer.reads("dialog") and not (tmp_path / "out.zip").exists()


def test_dropping_the_scenarios_file_opens_its_map(design, mill):
    drop = pygame.Event(pygame.DROPFILE, file=str(mill.with_suffix(".toml")))
    at_the_menu = design()
    at_the_menu.tick(drop)
    assert at_the_menu.app.top.lobby.level == mill and at_the_menu.app.top.lobby.rules is None
    show_editor(at_the_menu.app, Work(blank("get")))
    at_the_menu.tick(drop)
    assert at_the_menu.work.file == mill
