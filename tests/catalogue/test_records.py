"""Every record's parts exist, and the catalogue is the only shared module that knows a game."""

import ast
import re
import subprocess
import sys
from typing import get_args

import pytest

from game.catalogue import CATALOGUE, Code
from game.core.protocol import Game
from game.core.survey import Survey
from game.files.folders import LEVELS, PACKAGE
from game.files.tutorials import tutorial_of
from game.ui.boards.illustrator import Illustrator
from game.ui.boards.showcase import Showcase
from game.ui.screens.box_editor import BoxEditor
from game.ui.screens.dialog import Dialog
from game.ui.table.board import Board
from game.ui.workshop.looks import Workshop

BASES = {
    "rules": Game,
    "board": Board,
    "showcase": Showcase,
    "illustrator": Illustrator,
    "survey": Survey,
    "workshop": Workshop,
    "army_builder": Dialog,
    "box_editor": BoxEditor,
}
OWN_FOLDERS = {*CATALOGUE, "skirmish"}
A_NAME = re.compile(r"(?i:norms|anti.?gemme|skirmish)|\bGET\b|^get$|\bget[-/]|[./]get\b")


@pytest.mark.parametrize("game", CATALOGUE)
def test_every_part_of_a_record_is_there(game):
    record = CATALOGUE[game]
    assert record.load("rules").box.name == game
    for part in filter(record.has, get_args(Code)):
        found = record.load(part)
        if part in BASES:
            assert issubclass(found, BASES[part])
        else:
            assert all(map(callable, found.values() if part == "bots" else [found]))
    if levels := record.levels:
        for name in filter(None, (levels.default, levels.blank)):
            assert f'orientation="{levels.grid}"' in (LEVELS / game / f"{name}.tmx").read_text("utf-8")
        if levels.tileset:
            assert f'name="{levels.tileset_name}"' in (LEVELS / game / levels.tileset).read_text("utf-8")
    assert levels or not record.editor
    assert not record.tutorial or tutorial_of(game).game == game


def games_named_in(source):
    """The strings that name a game. A docstring may give one as an example."""
    nodes = list(ast.walk(ast.parse(source)))
    docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
    strings = (node.value for node in nodes if isinstance(node, ast.Constant) and node not in docstrings)
    return [each for each in strings if isinstance(each, str) and A_NAME.search(each)]


def test_the_search_finds_a_name_in_a_key_a_path_or_a_module():
    source = 'say(f"get-name-{x}"), art("norms/wall"), load("game.bots.get"), game == "get", "target-x"'
    assert len(games_named_in(source)) == 4


def test_no_shared_module_names_a_game_in_a_string():
    modules = [path.relative_to(PACKAGE) for path in PACKAGE.rglob("*.py") if path.name != "catalogue.py"]
    shared = [path for path in modules if OWN_FOLDERS.isdisjoint(path.with_suffix("").parts)]
    named = {str(path): games_named_in((PACKAGE / path).read_text("utf-8")) for path in shared}
    assert len(shared) > 100 and not {path: names for path, names in named.items() if names}


def test_a_game_s_bots_and_the_referee_load_no_window_and_no_other_game():
    program = (
        "import sys, game.cli.referee, game.bots.process, game.bots, game.catalogue\n"
        "game.catalogue.game_class('norms'), game.bots.bots_of('norms')\n"
        "print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", program], cwd=PACKAGE.parent, text=True).split()
    assert "game.bots.norms" in loaded
    assert not {"pygame", "game.ui", "game.rules.get", "game.rules.skirmish"} & set(loaded)
