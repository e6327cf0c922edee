import json
import subprocess
import sys

import pygame

from game.files.folders import home
from game.files.saves import load_match, saved_games
from game.rules.norms import Norms
from game.ui.boards.norms.board import NormsBoard
from game.ui.context import CONTEXT
from game.ui.screens.menu import Menu
from tests.ui.norms.hand import at
from tests.ui.norms.positions import position


def guarded(sit_down):
    """A player whose window survives errors, as the real loop does, and that has played one move."""
    player = sit_down(position("7,0", "-7,0"))
    player.tick = lambda *events, seconds=0.02: player.app.guarded_tick(CONTEXT.now + seconds, list(events))
    player.click(at(player, (6, 0)))
    return player


def fail(*_):
    raise ZeroDivisionError("a bug")


def test_an_error_in_the_rules_keeps_the_game_and_leaves_a_way_to_repeat_it(sit_down, monkeypatch):
    player = guarded(sit_down)
    with monkeypatch.context() as patch:
        patch.setattr(Norms, "apply", fail)
        player.click(at(player, (-6, 0)))
    (report,) = (home() / "errors").glob("*.txt")
    assert report.name in player.reads("notice") and "ZeroDivisionError: a bug" in report.read_text()
    requests = report.read_text().split("tablee referee\n")[1]
    assert json.loads(requests.splitlines()[1])["action"] == "move -6,0"
    referee = subprocess.run(
        [sys.executable, "main.py", "referee"], input=requests, capture_output=True, text=True
    )
    assert [json.loads(line)["ok"] for line in referee.stdout.splitlines()] == [True, True]
    player.click(at(player, (-6, 0)))
    assert player.actions == ["move 6,0", "move -6,0"]


def test_a_table_that_cannot_be_drawn_gives_way_to_the_menu_with_the_game_saved(sit_down, monkeypatch):
    player = guarded(sit_down)
    monkeypatch.setattr(NormsBoard, "paint_pieces", fail)
    for _ in range(8):
        player.tick(pygame.Event(pygame.WINDOWEXPOSED))
    assert isinstance(player.app.top, Menu) and "went wrong" in player.reads("notice")
    assert load_match(saved_games()[0].path)[0].cursor == 1
    assert len(list((home() / "errors").glob("*.txt"))) == 1
