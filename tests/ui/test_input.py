"""Keyboards, trackpads and screens other than the usual ones, and keys that both act and type."""

import pygame
import pytest

from game.ui.context import CONTEXT
from game.ui.keys import key_of
from game.ui.kit.fields import TextField
from game.ui.kit.scroll import NOTCH, Scroll
from game.ui.kit.widget import WholeSteps
from tests.ui.editor.designer import Designer
from tests.ui.player import new_match

AZERTY_MINUS = (pygame.K_6, pygame.KSCAN_6, "-")
SPACE = {"key": pygame.K_SPACE, "mod": 0, "unicode": " "}


def typed_in(player):
    field = player.find(player.app.top.attention.focused)
    assert isinstance(field, TextField)
    return field.value


def open_details(sit_down):
    designer = Designer(sit_down(language="fr")).start("get")
    designer.screen.focus("details")
    return designer


@pytest.mark.parametrize("button", ["details", "save"])
def test_space_on_a_button_does_not_type_into_the_dialog_that_it_opens(sit_down, button):
    values = []
    for key in ("enter", "space"):
        designer = open_details(sit_down)
        designer.screen.focus(button)
        designer.key(key)
        values.append(typed_in(designer))
    assert values[0] == values[1]
    designer.key("a", "space", "b")
    assert typed_in(designer) == "a b"


def test_a_space_that_is_held_on_a_button_never_starts_typing(sit_down):
    designer = open_details(sit_down)
    values = []
    for _ in range(3):
        designer.tick(pygame.Event(pygame.KEYDOWN, **SPACE), pygame.Event(pygame.TEXTINPUT, text=" "))
        values.append(typed_in(designer))
    assert " " not in values and len(set(values)) == 1


def test_a_held_letter_repeats_in_a_field_and_altgr_types(sit_down):
    designer = open_details(sit_down)
    designer.key("enter")
    for _ in range(3):
        press = pygame.Event(pygame.KEYDOWN, key=pygame.K_o, mod=0, unicode="o")
        designer.tick(press, pygame.Event(pygame.TEXTINPUT, text="o"))
    designer.strike(pygame.K_0, pygame.KSCAN_0, "@", ("ctrl", "alt"))
    assert typed_in(designer) == "ooo@"


@pytest.mark.parametrize(
    ("code", "scancode", "text", "name"),
    [
        (*AZERTY_MINUS, "minus"),
        (pygame.K_6, pygame.KSCAN_6, "6", "6"),
        (pygame.K_1, pygame.KSCAN_1, "&", "1"),
        (pygame.K_1, pygame.KSCAN_1, "+", "plus"),
        (pygame.K_KP_3, pygame.KSCAN_KP_3, "3", "3"),
        (pygame.K_KP_4, pygame.KSCAN_KP_4, "", "left"),
    ],
)
def test_a_sign_or_a_digit_goes_by_what_its_key_types(code, scancode, text, name):
    event = pygame.Event(pygame.KEYDOWN, key=code, scancode=scancode, unicode=text, mod=0)
    assert key_of(event).name == name


def test_in_the_editor_azertys_minus_zooms_and_the_keypad_chooses_a_brush(sit_down):
    designer = Designer(sit_down()).start("norms")
    designer.key("plus", "plus", "2")
    designer.wait()
    zoom, second = designer.screen.stage.camera.zoom, designer.editor.swatch
    designer.strike(*AZERTY_MINUS)
    designer.wait()
    assert designer.screen.stage.camera.zoom < zoom and designer.editor.swatch == second
    designer.key("1")
    assert designer.editor.swatch != second
    designer.strike(pygame.K_KP_2, pygame.KSCAN_KP_2, "2")
    assert designer.editor.swatch == second


def test_fractions_add_up_until_the_way_changes():
    wheel = WholeSteps()
    assert [wheel.add(0.1) for _ in range(10)] == [0] * 9 + [1]
    assert [wheel.add(each) for each in (0.9, -0.5, -0.5, -2.5)] == [0, 0, -1, -2]


def glide(player, pixel, notches):
    player.move(pixel)
    for _ in range(100):
        player.app.handle(pygame.Event(pygame.MOUSEWHEEL, y=0, precise_y=notches / 100))
    player.tick()


def long_race(sit_down):
    match = new_match("norms")
    for _ in range(40):
        match.play(match.legal()[-1])
    return sit_down(match)


def test_a_trackpad_moves_the_timeline_as_far_as_a_wheel(sit_down):
    player = long_race(sit_down)
    glide(player, player.pixel("timeline"), 3)
    assert player.match.cursor == 37


def test_a_trackpad_moves_the_log_as_far_as_a_wheel(sit_down):
    player = long_race(sit_down)

    def rows():
        return [each.key for each in player.find("log").walk() if each.key.startswith("log-")]

    before = rows()
    player.move(player.pixel("log"))
    player.wheel(3)
    by_wheel = rows()
    player.wheel(-3)
    assert rows() == before != by_wheel
    glide(player, player.pixel("log"), 3)
    assert rows() == by_wheel


def test_a_trackpad_moves_a_page_as_far_as_a_wheel(sit_down):
    player = sit_down(new_match("norms"))
    player.key("f1")
    scrolls = [each for each in player.app.top.root.walk() if isinstance(each, Scroll)]
    page = max(scrolls, key=lambda each: each.rect.width)
    glide(player, page.rect.center, -0.5)
    assert player.find(page.key).offset == NOTCH // 2


class DenseWindow:
    """Measures itself in points of two pixels, as on a Retina display."""

    def __init__(self, window):
        self.window = window
        self.size = tuple(side // 2 for side in window.size)

    def __getattr__(self, name):
        return getattr(self.window, name)


@pytest.mark.parametrize(("wanted", "scale"), [(1.0, 2), (0.85, 1.7), (0.0, 2), (3.0, 1440 / 700)])
def test_the_interface_keeps_its_size_on_a_dense_screen(sit_down, monkeypatch, wanted, scale):
    player = sit_down(size=(2400, 1440))
    monkeypatch.setattr(player.app, "window", DenseWindow(player.app.window))
    player.app.change_settings(scale=wanted)
    assert CONTEXT.scale == pytest.approx(scale)
