"""What SDL really reports for an AZERTY keyboard, the keypad, and a key that both acts and types."""

import subprocess

import pygame
import pytest

from tests.ui.editor.designer import Designer
from tests.window.real_player import xdotool

pytestmark = pytest.mark.window

SIX, NUM_LOCK, KEYPAD_TWO = 15, 77, 88
"""X's codes for places on the keyboard."""


def test_azerty_the_keypad_and_space_in_the_editor(sit_down):
    # The server takes up xdotool's own keyboard at its first key, which would undo the layout.
    xdotool("key", "shift")
    subprocess.run(["setxkbmap", "fr"], check=True)
    player = sit_down()
    designer = Designer(player).start("norms")

    def strike(code):
        player.send(lambda event: event.type == pygame.KEYUP, "key", code)
        player.wait()

    designer.move(designer.cell(0, 0))
    designer.wheel(4)
    designer.wait()
    zoom, first = designer.screen.stage.camera.zoom, designer.editor.swatch
    strike(SIX)
    assert designer.screen.stage.camera.zoom < zoom and designer.editor.swatch == first
    strike(NUM_LOCK)
    strike(KEYPAD_TWO)
    assert designer.editor.swatch == designer.editor.swatches()[1].key != first
    title = designer.work.level.text("title", "en")
    designer.screen.focus("details")
    designer.key("space")
    assert designer.find(designer.app.top.attention.focused).value == title
