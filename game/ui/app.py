"""The window and its loop: screens, input, settings, and drawing only when something has changed."""

import contextlib
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import msgspec
import pygame
from pygame import Surface

from game.core.messages import Fault, Wording, say
from game.files.saves.scores import Ledger
from game.files.settings import Settings, save_settings, system_language
from game.files.texts import Texts, located
from game.ui import theme
from game.ui.context import CONTEXT
from game.ui.keys import key_of
from game.ui.kit.widget import Command, Pixel
from game.ui.notices import Notice, Notices
from game.ui.paint.sprites import art
from game.ui.rescue import Rescue
from game.ui.screen import Screen
from game.ui.sound import Speaker

TITLE = "Tablée"
BUSY_TICK, IDLE_TICK = 1 / 120, 1 / 30
FRAME = 1 / 62
BUSY_AFTER_INPUT = 0.5
KEY_REPEAT_MS = (350, 45)
ONCE_A_PRESS = {pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE, pygame.K_ESCAPE, pygame.K_F11}
"""Held through a slow frame, these would repeat, and confirm or close whatever they had just opened."""
DESKTOP_BARS = 80
ICON_SIZE = 64
BUTTONS = (pygame.BUTTON_LEFT, pygame.BUTTON_MIDDLE, pygame.BUTTON_RIGHT)


def _first_size(settings: Settings) -> Pixel:
    desktop = pygame.display.get_desktop_sizes()[0]
    dense = max(1, desktop[1] // theme.ROOMY_WINDOW[1] * 3 / 4)
    usual = (theme.ROOMY_WINDOW[0] * dense, min(theme.ROOMY_WINDOW[1] * dense, desktop[1] - DESKTOP_BARS))
    width, height = (
        int(max(least, min(side, most)))
        for least, side, most in zip(theme.SMALLEST_WINDOW, settings.window or usual, desktop, strict=True)
    )
    return width, height


class App:
    """`screens` is a stack: a whole screen, then any dialogs over it. Only the top one gets input."""

    def __init__(self, settings: Settings, language: str | None = None, size: Pixel | None = None) -> None:
        self.settings = settings
        self.language = language
        self.window = pygame.Window(TITLE, size or _first_size(settings), resizable=True, allow_high_dpi=True)
        self.window.minimum_size = theme.SMALLEST_WINDOW
        self.surface: Surface = self.window.get_surface()
        self.window.set_icon(art("ui/logo", ICON_SIZE))
        pygame.key.set_repeat(*KEY_REPEAT_MS)
        self.screens: list[Screen] = []
        self.notices = Notices(self._refresh_top)
        self.speaker = Speaker(lambda: self.notices.post_last(Notice(say("ui-no-sound"), warning=True)))
        self.pointer: Pixel = (-1, -1)
        self.open_file: Callable[[Path], object] = lambda _: None
        self.go_home: Callable[[], object] = self.quit
        self._rescue = Rescue(self)
        self.way_back: tuple[Wording, Command, str] | None = None
        """A button for the table and its icon, when a game is a trial that another screen has started."""
        self._held: set[int] = set()
        self._dropped: list[Path] = []
        CONTEXT.command_key = None
        self.lobbies: dict[str, Any] = {}
        """The menu's new game for each box, which is as it was left when a game is over."""
        self.ledger = Ledger()
        self.running = True
        self._size = self.surface.get_size()
        self._opening_size = self.window.size
        self._fullscreen = False
        self._pointer_shape = pygame.SYSTEM_CURSOR_ARROW
        self._dirty = True
        self._was_moving = False
        self._apply_settings()

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    def show(self, screen: Screen) -> None:
        """Replace every screen. Someone who came by the keys goes on by them."""
        screen.attention.by_keyboard = bool(self.screens) and self.top.attention.by_keyboard
        self.notices.drop_news()
        self._leave_all()
        self.screens = [screen]
        screen.refresh()

    def open(self, dialog: Screen) -> None:
        """News about the screen beneath would lie over the dialog, so it goes."""
        self.notices.drop_news()
        under = self.top
        self.screens.append(dialog)
        under.lose_input()
        under.refresh()
        if under.attention.by_keyboard:
            dialog.lay_out()
            dialog.move_focus(0 if dialog.attention.focused else 1)

    def close(self, dialog: Screen) -> None:
        if dialog in self.screens:
            self.screens.remove(dialog)
            dialog.leave()
            self.top.refresh()

    def quit(self) -> None:
        self.running = False

    def _close_window(self) -> None:
        while len(self.screens) > 1 and not self.top.is_unsaved:
            self.close(self.top)
        self.screens[0].close_window()

    def redraw(self) -> None:
        self._dirty = True
        CONTEXT.changes += 1

    def tell_files_changed(self) -> None:
        for screen in self.screens:
            screen.files_changed()

    def report(self, fault: Fault) -> None:
        self.notices.post(Notice(located(fault), warning=True))

    def change_settings(self, **changes: Any) -> None:
        """Use them at once, and keep them. A disk that refuses them is only a warning."""
        if "language" in changes:
            self.language = None
        self.settings = msgspec.structs.replace(self.settings, **changes)
        self._apply_settings()
        try:
            save_settings(self.settings, changes)
        except Fault as fault:
            self.report(fault)

    def _apply_settings(self) -> None:
        language = self.language or self.settings.language or system_language()
        CONTEXT.texts = Texts(language, uses_inches=self.settings.lengths == "inches")
        CONTEXT.reduced_motion = self.settings.reduced_motion
        CONTEXT.fit(self.surface.get_size(), self.settings.scale, self._density)
        self.speaker.muted = self.settings.muted
        for screen in self.screens:
            screen.restyle()

    def _refresh_top(self) -> None:
        if self.screens:
            self.top.refresh()

    def _leave_all(self) -> None:
        while self.screens:
            self.screens.pop().leave()

    def toggle_fullscreen(self) -> None:
        self._fullscreen = not self._fullscreen
        if self._fullscreen:
            self.window.set_fullscreen(desktop=True)
        else:
            self.window.set_windowed()

    def _follow_window(self) -> None:
        self.surface = self.window.get_surface()
        if self.surface.get_size() != self._size:
            self._size = self.surface.get_size()
            self._apply_settings()

    @property
    def _density(self) -> float:
        """A dense screen measures the window and the pointer in points, each of several pixels."""
        return self.surface.get_width() / self.window.size[0]

    def _in_pixels(self, place: Pixel) -> Pixel:
        return round(place[0] * self._density), round(place[1] * self._density)

    def _is_unwanted_repeat(self, event: pygame.Event) -> bool:
        if event.type == pygame.KEYUP:
            self._held.discard(event.key)
        elif event.type == pygame.KEYDOWN and event.key in ONCE_A_PRESS:
            if event.key in self._held:
                return True
            self._held.add(event.key)
        return False

    def handle(self, event: pygame.Event) -> None:
        if self._is_unwanted_repeat(event):
            return
        self._follow_window()
        self.top.lay_out()
        self._dirty = True
        if event.type != pygame.MOUSEMOTION:
            self.redraw()
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self._close_window()
        elif event.type == pygame.DROPBEGIN:
            self._find_pointer()
        elif event.type == pygame.DROPFILE:
            self._dropped.append(Path(event.file))
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_F11:
            self.toggle_fullscreen()
        elif event.type == pygame.KEYDOWN:
            self._press_key(event)
        elif event.type == pygame.KEYUP:
            self._release_key(event)
        elif event.type != pygame.TEXTINPUT:
            self._handle_mouse(event)
        elif CONTEXT.command_key is None:
            self.top.type(event.text)

    def _hand_over_dropped(self) -> None:
        """Files that are dropped together come as a run of events."""
        dropped, self._dropped = self._dropped, []
        # One of them may open a screen that takes the rest.
        while dropped and (dropped := self.top.take_together(dropped, self.pointer)):
            path, *dropped = dropped
            self.top.lay_out()
            if not self.top.take_dropped(path, self.pointer):
                self.open_file(path)

    def _find_pointer(self) -> None:
        """The window hears of no motion while another program drags a file over it."""
        (x, y), (left, top) = pygame.mouse.get_pos(desktop=True), self.window.position
        pointer = self._in_pixels((x - left, y - top))
        if self.surface.get_rect().collidepoint(pointer):
            self.pointer = pointer

    def _press_key(self, event: pygame.Event) -> None:
        """A key's text follows it as another event, which must not fall into a field that the key opens."""
        key = key_of(event)
        # AltGr, which types, may be reported as Ctrl and Alt.
        is_shortcut = key.ctrl and not key.alt
        is_typing = self.top.takes_text and not is_shortcut
        is_command = bool(key.name) and (not is_typing or event.key == CONTEXT.command_key)
        CONTEXT.command_key = event.key if is_command else None
        self.top.key_down(key)

    def _release_key(self, event: pygame.Event) -> None:
        """Every screen hears it, since the key may have gone down before a dialog opened."""
        if event.key == CONTEXT.command_key:
            CONTEXT.command_key = None
        for screen in self.screens:
            screen.key_up(key_of(event))

    def _handle_mouse(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEWHEEL:
            self.top.wheel(self.pointer, getattr(event, "precise_y", event.y))
        elif event.type == pygame.MOUSEMOTION:
            self.pointer = self._in_pixels(event.pos)
            self.top.pointer_moved(self.pointer)
        elif event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP) and event.button in BUTTONS:
            if (pointer := self._in_pixels(event.pos)) != self.pointer:
                self.pointer = pointer
                self.top.pointer_moved(pointer)
            act = self.top.press if event.type == pygame.MOUSEBUTTONDOWN else self.top.release
            act(pointer, event.button)

    def tick(self, now: float, events: list[pygame.Event]) -> bool:
        """Take the input, and draw a frame if anything has changed. Returns whether it drew one."""
        CONTEXT.now = now
        for event, following in zip(events, [*events[1:], None], strict=False):
            # Only the last of a run of pointer moves matters, and each may cost a route search.
            if not (following and event.type == following.type == pygame.MOUSEMOTION):
                self.handle(event)
        self._hand_over_dropped()
        self.notices.update()
        if self.screens[0].watch_files():
            self.tell_files_changed()
        self.top.update()
        due = {alarm for alarm in CONTEXT.alarms if alarm <= now}
        CONTEXT.alarms -= due
        moving = now < CONTEXT.moving_until
        if due or moving or self._was_moving:
            self.redraw()
        wanted, self._was_moving = self._dirty or CONTEXT.overlay_is_moving, moving
        CONTEXT.overlay_is_moving = False
        if wanted:
            self.draw()
        return wanted

    def guarded_tick(self, now: float, events: list[pygame.Event]) -> bool:
        try:
            return self.tick(now, events)
        except Exception as error:
            self._rescue(error)
            return True

    def draw(self) -> None:
        self._follow_window()
        self._dirty = False
        self.top.paint(self.surface)
        self._shape_pointer(self.top.pointer_shape())
        self.window.flip()

    def _shape_pointer(self, shape: int) -> None:
        if shape != self._pointer_shape:
            self._pointer_shape = shape
            with contextlib.suppress(pygame.error):  # Not every display has the system's pointers.
                pygame.mouse.set_cursor(shape)

    def run(self) -> None:
        """Poll rather than wait: SDL's own wait costs four times as much when idle."""
        last_drawn = 0.0
        try:
            while self.running:
                start = time.monotonic()
                if self.guarded_tick(start, pygame.event.get()):
                    last_drawn, pause = start, FRAME
                else:
                    pause = BUSY_TICK if start - last_drawn < BUSY_AFTER_INPUT else IDLE_TICK
                time.sleep(max(0, start + pause - time.monotonic()))
        finally:
            self.shut()

    def shut(self) -> None:
        self._leave_all()
        if self.window.size != self._opening_size and not self._fullscreen:
            self.change_settings(window=tuple(self.window.size))
        self.window.destroy()
