"""The file dialog: what it refuses, and how it reads a typed name."""

from pathlib import Path, PurePosixPath, PureWindowsPath

import pytest

from game.files.browsing import typed_path
from game.files.folders import ASSETS
from game.files.kinds import KINDS
from game.ui.screens import browser, busy


def type_in(player, folder, suffix, name, chosen):
    player.app.open(browser.Browser(player.app, "Save", (suffix,), chosen.append, folder, ""))
    player.tick()
    player.type(name)
    player.key("enter")


@pytest.mark.parametrize(("language", "said"), [("en", "left alone"), ("fr", "reste intact")])
def test_no_dialog_offers_to_replace_another_kind_of_file(sit_down, tmp_path, language, said):
    player, chosen = sit_down(language=language), []
    for suffix in KINDS:
        (tmp_path / f"army{suffix}").write_bytes((ASSETS / "armies" / "ember.toml").read_bytes())
        type_in(player, tmp_path, suffix, "army", chosen)
        assert said in player.reads("dialog") and not player.find("replace") and player.layout_faults() == []
        player.click("cancel")
    assert chosen == []


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("A: la revanche", r"C:\games\A_ la revanche"),
        ("C:est fini", r"C:\games\C_est fini"),
        ("Partie: qui gagne ?", r"C:\games\Partie_ qui gagne _"),
        ("D:", "D:\\"),
        ("d:/old/A: 2", r"d:\old\A_ 2"),
        (r'"D:\my games\one.tablee"', r"D:\my games\one.tablee"),
        (r"\\club\share\one", r"\\club\share\one"),
        (r"\top", r"C:\top"),
        (r"..\one", r"C:\games\..\one"),
    ],
)
def test_a_name_typed_on_windows(typed, meant):
    assert typed_path(PureWindowsPath(r"C:\games"), typed) == PureWindowsPath(meant)


def test_other_systems_keep_a_colon():
    assert typed_path(PurePosixPath("/games"), " A: la revanche ") == PurePosixPath("/games/A: la revanche")


def test_an_absent_drive_is_named(sit_down, tmp_path, monkeypatch):
    player, chosen = sit_down(), []
    monkeypatch.setattr(browser, "typed_path", lambda _, typed: typed_path(PureWindowsPath("C:/"), typed))
    type_in(player, tmp_path, ".tablee", "Z:", chosen)
    assert "no drive Z:" in player.reads("dialog") and chosen == []


def test_windows_opens_a_file_by_its_path(monkeypatch):
    opened = []

    def start(path):
        if path.suffix != ".pdf":
            raise OSError("No application is associated with this file.")
        opened.append(path)

    monkeypatch.setattr("os.startfile", start, raising=False)
    assert busy._show_file(Path("Tablée.pdf")) and not busy._show_file(Path("games.csv"))
    assert opened == [Path("Tablée.pdf")]
