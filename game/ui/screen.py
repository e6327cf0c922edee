"""A screen: a tree of widgets, rebuilt when it changes, and the routing of input to them."""

from abc import ABC, abstractmethod
from pathlib import Path
from typing import TYPE_CHECKING

import pygame
from pygame import Surface

from game.core.match import AnyMatch
from game.core.messages import fault
from game.files.named_pictures import SUFFIXES
from game.ui.context import CONTEXT
from game.ui.keys import ARROWS, Key
from game.ui.kit.buttons import Button
from game.ui.kit.fields import TextField
from game.ui.kit.layout import Layers
from game.ui.kit.scroll import Scroll
from game.ui.kit.tips import Callout
from game.ui.kit.widget import Attention, Command, Pixel, Tip, Widget, measuring_once
from game.ui.motion import Moment

if TYPE_CHECKING:
    from game.ui.app import App

TIP_DELAY = 0.4


class Screen(ABC):
    """Subclasses write `build`, and call `refresh` when what it shows has changed."""

    def __init__(self, app: "App") -> None:
        self.app = app
        self.root = Widget()
        self.attention = Attention()
        self.pressed: Widget | None = None
        self._by_key: dict[str, Widget] = {}
        self._stale = True
        self._tabbed_to = 0
        self._explained = ""
        self._rest = Moment(0)
        self._callout: Callout | None = None

    @abstractmethod
    def build(self) -> Widget: ...

    @property
    def on_top(self) -> bool:
        return self.app.screens[-1:] == [self]

    @property
    def is_unsaved(self) -> bool:
        """Whether closing this dialog would lose work."""
        return False

    def refresh(self) -> None:
        self._stale = True
        self.app.redraw()

    def restyle(self) -> None:
        """The window's size, the scale or the language has changed."""
        self._callout = None
        self.refresh()

    def update(self) -> None:
        """Called on every tick while this screen is on top, whether or not a frame is drawn."""
        return

    def watch_files(self) -> bool:
        """Called on every tick for the lowest screen. Whether a file that it shows has been edited."""
        return False

    def files_changed(self) -> None:
        self.restyle()

    def leave(self) -> None:
        """The screen is going for good."""
        return

    def lose_input(self) -> None:
        """A dialog has opened over it, and will get the release of any button that is down."""
        return

    def close_window(self) -> None:
        """The window's cross was clicked."""
        self.ask_before_leaving(self.app.quit)

    def ask_before_leaving(self, then: Command) -> None:
        """A screen that would lose something may ask first."""
        then()

    def evidence(self) -> tuple[AnyMatch | None, str | None]:
        """For the report of an unexpected error: the match on this screen, and the action being played."""
        return None, None

    def calm_down(self) -> None:
        """Let go of whatever was under way when an unexpected error came."""
        self.pressed = None
        self.refresh()

    def shortcut(self, key: Key) -> bool:
        """Whether the screen used a key that the focused widget did not."""
        return False

    def key_up(self, key: Key) -> None:
        return

    def take_together(self, paths: list[Path], pointer: Pixel) -> list[Path]:
        """The files of one drop. Returns those that are left, to be taken one by one."""
        return paths

    def take_dropped(self, path: Path, pointer: Pixel) -> bool:
        """Whether it used a dropped file. A picture need not be aimed, if only one thing could take it."""
        if path.suffix.lower() not in SUFFIXES:
            return False
        takers = [each for each in self.root.walk() if each.take_picture]
        taker = takers[0] if len(takers) == 1 else self.root.picture_taker(pointer)
        if taker and taker.take_picture:
            taker.take_picture(path)
        elif takers:
            self.app.report(fault("picture-drop-on-one"))
        return bool(takers)

    def floating_notice(self) -> Widget | None:
        """A screen that has a place of its own for the notice has none."""
        return self.app.notices.widget()

    def lay_out(self) -> None:
        if not self._stale:
            return
        self._stale = False
        before, self._by_key = self._by_key, {}
        self.root = Layers(self.build(), self.floating_notice() if self.on_top else None)
        self._register(self.root, "root", before)
        with measuring_once():
            self.root.place(self.app.surface.get_rect())
        self._hover(self.app.pointer)

    def _register(self, widget: Widget, key: str, before: dict[str, Widget]) -> None:
        """A widget with no key of its own is known by its place in the tree."""
        widget.key = widget.key or key
        # Two files may have one name, and Tab must still get past them.
        while widget.takes_focus and self._by_key.get(widget.key, widget) is not widget:
            widget.key += "+"
        self._by_key[widget.key] = widget
        old = before.get(widget.key)
        if old is not None and old is not widget and type(old) is type(widget):
            widget.inherit(old)
        for index, child in enumerate(widget.children):
            self._register(child, f"{widget.key}/{index}", before)

    def find(self, key: str) -> Widget | None:
        self.lay_out()
        return next((each for each in self.root.walk() if each.key == key), None)

    def paint(self, surface: Surface) -> None:
        self.lay_out()
        self.root.paint(surface, self.attention)
        self.paint_above(surface)
        self.paint_tip(surface)

    def paint_tip(self, surface: Surface) -> None:
        explained = self._by_key.get(self._explained)
        if explained and explained.tip and self._rest.done and self.on_top:
            if self._callout is None or self._callout.content != explained.tip:
                self._callout = Callout(explained.tip)
            neighbours = [each.rect for each in self._by_key.values() if isinstance(each, Button)]
            self._callout.paint(surface, explained.rect, clear_of=neighbours)

    def paint_above(self, surface: Surface) -> None:
        """Draw over the widgets, and under their tips."""
        return

    def shown_tip(self) -> Tip | None:
        explained = self._by_key.get(self._explained)
        return explained.tip if explained else None

    def pointer_shape(self) -> int:
        """One of the system's pointers, which tells what a press would do."""
        shapes = (each.pointer_shape for each in self.root.under(self.app.pointer) if each.takes_pointer)
        return next(shapes, pygame.SYSTEM_CURSOR_ARROW)

    def _explain(self, key: str) -> None:
        if key != self._explained:
            self._explained = key
            self._rest = Moment(TIP_DELAY if key else 0)

    def _hover(self, pointer: Pixel) -> None:
        if self.attention.by_keyboard:
            return
        found = [] if self.pressed else self.root.under(pointer)
        target = self.pressed or next((each for each in found if each.takes_pointer), None)
        self.attention.hovered = target.key if target else ""
        explained = next((each for each in found if each.tip), None)
        is_typed_in = isinstance(explained, TextField) and explained.key == self.attention.focused
        self._explain(explained.key if explained and not is_typed_in else "")

    def pointer_moved(self, pointer: Pixel) -> None:
        self.attention.by_keyboard = False
        self._hover(pointer)
        if self.pressed:
            self.pressed.drag(pointer)

    def press(self, pointer: Pixel, button: int) -> None:
        if button != pygame.BUTTON_LEFT:
            return
        self.attention.by_keyboard = False
        self.pressed = next((each for each in self.root.under(pointer) if each.takes_pointer), None)
        self._explain("")
        self.attention.focused = self.pressed.key if self.pressed and self.pressed.takes_focus else ""
        if self.pressed:
            self.attention.pressed = self.attention.hovered = self.pressed.key
            self.pressed.press(pointer)

    def release(self, pointer: Pixel, button: int) -> None:
        if button != pygame.BUTTON_LEFT:
            return
        pressed, self.pressed = self.pressed, None
        self.attention.pressed = ""
        if pressed:
            pressed.release(pointer)

    def wheel(self, pointer: Pixel, notches: float) -> None:
        if any(each.wheel(pointer, notches) for each in self.root.under(pointer)):
            self._hover(pointer)

    @property
    def takes_text(self) -> bool:
        return isinstance(self.find(self.attention.focused), TextField)

    def type(self, text: str) -> None:
        if focused := self._by_key.get(self.attention.focused):
            focused.type(text)
            self._explain("")

    def key_down(self, key: Key) -> None:
        focused = self._by_key.get(self.attention.focused)
        if (focused and focused.key_down(key)) or self.shortcut(key):
            return
        if key.name == "tab":
            self.move_focus(-1 if key.shift else 1)
        elif key.name in ARROWS:
            self.move_focus(sum(ARROWS[key.name]))
        elif scrolls := [each for each in self.root.walk() if isinstance(each, Scroll)]:
            max(scrolls, key=lambda each: each.rect.width).key_down(key)

    def move_focus(self, by: int) -> None:
        keys = [each.key for each in self.root.walk() if each.takes_focus]
        if not keys:
            return
        if self.attention.focused in keys:
            index = keys.index(self.attention.focused) + by
        else:
            # A button that has removed itself leaves the keys where it was, and not back at the top.
            index = (self._tabbed_to if self.attention.focused else 0) + min(by, 0)
        self._tabbed_to = index % len(keys)
        self.focus(keys[self._tabbed_to])

    def focus(self, key: str) -> None:
        """Give a widget the keyboard, visibly."""
        self.attention.focused, self.attention.hovered, self.attention.by_keyboard = key, "", True
        if widget := self.find(key):
            for each in self.root.walk():
                if isinstance(each, Scroll) and widget in each.walk():
                    each.reveal(widget.rect)
            self._explain(key)
        CONTEXT.redraw_at(CONTEXT.now)
