"""Key presses by name, whatever the keyboard's layout."""

import string
from dataclasses import dataclass

import pygame

from game.ui.context import CONTEXT

NAMED = {
    pygame.K_RETURN: "enter",
    pygame.K_KP_ENTER: "enter",
    pygame.K_SPACE: "space",
    pygame.K_ESCAPE: "escape",
    pygame.K_TAB: "tab",
    pygame.K_BACKSPACE: "backspace",
    pygame.K_DELETE: "delete",
    pygame.K_LEFT: "left",
    pygame.K_RIGHT: "right",
    pygame.K_UP: "up",
    pygame.K_DOWN: "down",
    pygame.K_HOME: "home",
    pygame.K_END: "end",
    pygame.K_PAGEUP: "page_up",
    pygame.K_PAGEDOWN: "page_down",
    pygame.K_F1: "f1",
    pygame.K_F11: "f11",
    pygame.K_PLUS: "plus",
    pygame.K_EQUALS: "plus",
    pygame.K_KP_PLUS: "plus",
    pygame.K_MINUS: "minus",
    pygame.K_KP_MINUS: "minus",
}
SIGNS = {"+": "plus", "=": "plus", "-": "minus"}
KEYPAD_WITHOUT_NUM_LOCK = {
    pygame.K_KP_1: "end",
    pygame.K_KP_2: "down",
    pygame.K_KP_3: "page_down",
    pygame.K_KP_4: "left",
    pygame.K_KP_6: "right",
    pygame.K_KP_7: "home",
    pygame.K_KP_8: "up",
    pygame.K_KP_9: "page_up",
}
LETTER_PLACES = dict(enumerate(string.ascii_lowercase, start=pygame.KSCAN_A))
DIGIT_PLACES = dict(enumerate("1234567890", start=pygame.KSCAN_1))
CTRL = pygame.KMOD_CTRL | pygame.KMOD_GUI
ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


@dataclass(frozen=True)
class Key:
    """`name` is a letter, a digit, a value of NAMED, or empty. `ctrl` is also a Mac's Command key."""

    name: str
    ctrl: bool = False
    shift: bool = False
    alt: bool = False

    @property
    def confirms(self) -> bool:
        return self.name in ("enter", "space")


def key_of(event: pygame.Event) -> Key:
    return Key(
        _typed_name(getattr(event, "unicode", "")) or _name(event.key, getattr(event, "scancode", 0)),
        ctrl=bool(event.mod & CTRL),
        shift=bool(event.mod & pygame.KMOD_SHIFT),
        alt=bool(event.mod & pygame.KMOD_ALT),
    )


def _typed_name(typed: str) -> str:
    """A sign or a digit goes by what the key types: SDL calls AZERTY's "-" a 6, which needs Shift there."""
    return typed if typed in DIGIT_PLACES.values() else SIGNS.get(typed, "")


def _name(key: int, scancode: int) -> str:
    """A Latin letter goes by its label, as on AZERTY. Other alphabets and the digit row go by their place."""
    if pygame.K_a <= key <= pygame.K_z or pygame.K_0 <= key <= pygame.K_9:
        return chr(key)
    if scancode in DIGIT_PLACES:
        return DIGIT_PLACES[scancode]
    if key in NAMED:
        return NAMED[key]
    if key in KEYPAD_WITHOUT_NUM_LOCK:
        return KEYPAD_WITHOUT_NUM_LOCK[key]
    return LETTER_PLACES.get(scancode, "") if key > pygame.K_DELETE else ""


def ctrl_or_alt_is_down() -> bool:
    """For a drag. Many desktops keep Alt-drag for moving the window. A shortcut's Ctrl does not count."""
    held = pygame.key.get_mods()
    return bool(held & pygame.KMOD_ALT or (held & CTRL and CONTEXT.command_key is None))
