"""Printing from the window, which goes on meanwhile."""

import multiprocessing
import os
from functools import partial

import pytest

from game.ui.screens.busy import Busy
from tests.files.printing.measures import texts_of


def start_printing(player, path):
    player.app.top.choose("norms")
    player.click("all-options", "load-rules", "example-chaises-musicales", "option-walls-plus")
    player.click("print", "paper-a4")
    player.type(str(path))
    player.key("enter")


def test_the_rules_on_show_are_printed_behind_a_moving_sign(sit_down, tmp_path, monkeypatch):
    opened = []
    monkeypatch.setattr("webbrowser.open", opened.append)
    player, kit = sit_down(language="fr"), tmp_path / "kit.pdf"
    start_printing(player, kit)
    assert player.find("busy") and player.layout_faults() == []
    # The sign swings, so two moments may look alike, but not three.
    pictures = {player.picture()}
    for _ in range(2):
        assert player.tick(seconds=0.3)
        pictures.add(player.picture())
    assert len(pictures) > 1
    player.click((2, 2))
    player.until(lambda: player.find("open"))
    assert player.layout_faults() == []
    assert all(each in texts_of(kit)[0] for each in ("Chaises musicales", "61 au lieu de 60"))
    player.key("enter")
    assert opened == [kit.as_uri()] and "Aucun programme" in player.reads("notice")


def test_cancel_ends_the_process_and_writes_nothing(sit_down, tmp_path):
    player = sit_down(language="fr")
    start_printing(player, tmp_path / "kit.pdf")
    job = player.app.top.job
    player.key("escape")
    player.until(lambda: job.outcome is not None)
    assert multiprocessing.active_children() == [] and not (tmp_path / "kit.pdf").exists()


def test_a_file_that_is_no_pdf_is_spared_and_the_dialog_says_why(sit_down, tmp_path):
    player, kit = sit_down(language="fr"), tmp_path / "kit.pdf"
    kit.write_text("my notes")
    start_printing(player, kit)
    assert "pas un kit" in player.reads("dialog") and kit.read_text() == "my notes"


@pytest.mark.parametrize(
    ("job", "said"), [(partial(os._exit, 1), "stopped before the end"), (partial(int, "x"), "ValueError")]
)
def test_a_process_that_dies_or_fails_gets_a_plain_message(sit_down, tmp_path, job, said):
    player = sit_down()
    player.app.open(Busy(player.app, job, tmp_path / "kit.pdf"))
    player.until(lambda: not player.find("busy"))
    assert said in player.reads("dialog") and player.find("open") is None
