import os
import random

import numpy as np
import pygame
import pytest

from game.files.tiled.editing.document import MapText
from game.ui.editor.screen import EditorScreen
from game.ui.editor.work import History
from game.ui.paint.sprites import clear

LEVELS = [("get", "kitchen"), ("norms", "quick"), ("antigemme", "skirmish")]
KEYS = [*"vbgrepmlntci12345678", "delete", "backspace", "enter", "space", "escape", "tab", "left", "up"]
KEYS += ["alt+right", "plus", "minus", *(f"ctrl+{letter}" for letter in "zzyacxvd")]
EVENTS = int(os.environ.get("EDITOR_EVENTS", "15"))


@pytest.mark.parametrize(("game", "source"), LEVELS)
@pytest.mark.parametrize(
    ("size", "language"), [((1024, 700), "fr"), ((1600, 900), "fr"), ((1024, 700), "en")]
)
def test_nothing_is_clipped_and_an_idle_editor_draws_nothing(design, game, source, size, language):
    designer = design(game, source, size=size, language=language)
    title = designer.work.title
    tools = [tool.letter for tool in designer.editor.tools]
    for step in [*tools, "4", "ctrl+a", "escape", *["page_down"] * 3]:
        designer.key(step)
        if isinstance(designer.app.top, EditorScreen):
            assert [each for each in designer.layout_faults() if title not in each] == []
    del designer.app.draw
    designer.wait()
    assert not designer.tick(seconds=2)


@pytest.mark.parametrize(("game", "source"), LEVELS)
def test_random_input_breaks_nothing_and_undo_takes_it_all_back(design, game, source):
    designer, dice = design(game, source, draws=True), random.Random(game + os.environ.get("EDITOR_SEED", ""))
    first, cloth = designer.work.text, designer.screen.stage.box
    designer.click("symmetry", f"symmetry-{designer.editor.symmetries[-1]}")
    texts = set()
    for _ in range(EVENTS):
        designer.key(dice.choice("1235v"))
        start, end = (
            (dice.randrange(cloth.left, cloth.right), dice.randrange(cloth.top, cloth.bottom))
            for _ in range(2)
        )
        designer.move(start)
        designer.down()
        designer.move(dice.choice([start, end]))
        if dice.random() < 0.2:
            designer.key(dice.choice(KEYS))
        designer.up()
        designer.key(dice.choice(KEYS))
        while len(designer.app.screens) > 1:
            designer.key("escape")
        texts.add(designer.work.text)
    assert len(texts) > 2
    while designer.work.history.past:
        designer.editor.step(back=True)
    assert designer.work.text == first


def test_a_drag_draws_the_same_as_a_whole_frame(design):
    field = design("antigemme", "old-shrine", draws=True)
    field.drag(field.at(53, 35), field.at(40, 20), drop=False)
    field.wait(0.2)
    quick = field.picture()
    field.screen.refresh()
    # The panels' shadows reach the cloth's very edge.
    assert (
        np.abs(np.frombuffer(field.picture(), np.uint8).astype(int) - np.frombuffer(quick, np.uint8)).max()
        < 10
    )


def test_the_right_button_pans(design):
    table = design("get")
    before = table.at(0, 0)
    table.move(table.at(3, 3))
    table.down(pygame.BUTTON_RIGHT)
    table.move((table.app.pointer[0] + 50, table.app.pointer[1]))
    table.up(pygame.BUTTON_RIGHT)
    assert table.at(0, 0) == (before[0] + 50, before[1]) and not table.work.is_changed


def test_the_history_forgets_its_oldest_steps_rather_than_fill_the_memory(monkeypatch, tmp_path):
    monkeypatch.setattr("game.ui.editor.work.MOST_BYTES", 10)
    texts = [MapText(b"%04d" % number, tmp_path) for number in range(5)]
    history = History(texts[0])
    for text in texts[1:]:
        history.add(text)
    assert history.past == texts[2:4]


@pytest.mark.parametrize(
    ("swatch", "start", "end"),
    [
        ("spot", (1, 1), (1, 1)),
        ("empty", (1, 1), (1, 1)),
        ("empty", (2, 1), (2, 3)),
        ("floor", (6, 0), (6, 0)),
    ],
)
@pytest.mark.parametrize("symmetry", ["none", "six"])
def test_a_board_drawn_from_its_kept_floor_is_the_board_drawn_afresh(design, swatch, start, end, symmetry):
    board = design("norms", draws=True)
    board.editor.symmetry = symmetry
    board.click(f"swatch-{swatch}")
    board.drag(board.cell(*start), board.cell(*end))
    stage = board.screen.stage
    camera = stage.camera.moved(-stage.box.left, -stage.box.top)
    pictures = []
    for editor in (board.editor, type(board.editor)(board.screen, board.work)):
        editor.paint_ground(surface := clear(stage.box.size), camera)
        pictures.append(pygame.surfarray.array3d(surface.premul_alpha()).astype(int))
    assert board.work.is_changed
    assert abs(pictures[0] - pictures[1]).max() <= 1, "only rounding may differ"
