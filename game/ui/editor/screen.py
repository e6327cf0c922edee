"""The editor's screen, which hands the pointer and the keys to a game's editor."""

from functools import partial
from pathlib import Path

import pygame
from pygame import Rect, Surface

from game.catalogue import CATALOGUE
from game.files.named_pictures import SUFFIXES
from game.ui.app import App
from game.ui.editor import commands, layout, saving
from game.ui.editor.base import SELECT, Editor
from game.ui.editor.inspector import LateField
from game.ui.editor.mat import offer_mat
from game.ui.editor.palette import palette_width
from game.ui.editor.starting import Opener
from game.ui.editor.work import Work
from game.ui.keys import ARROWS, Key
from game.ui.kit.layout import Box
from game.ui.kit.scroll import Scroll
from game.ui.kit.widget import Command, Pixel, Widget
from game.ui.screen import Screen
from game.ui.screens.backdrop import Cloth
from game.ui.table.dragging import BOARD_KEY, BoardView, Press
from game.ui.table.frame import StageFrame
from game.ui.table.stage import Stage


class LevelView(BoardView):
    """The cloth with the level on it."""

    def __init__(self, stage: Stage, editor: Editor) -> None:
        super().__init__(stage)
        self.editor = editor

    def hover(self, pointer: Pixel) -> None:
        inside = self.rect.collidepoint(pointer)
        self.editor.pointer = self.stage.camera.to_board(pointer) if inside else None

    def press(self, pointer: Pixel) -> None:
        self._press = Press(pointer, picked_up=False)
        self.hover(pointer)
        self.editor.press(self.stage.camera.to_board(pointer))
        self.editor.screen.refresh()

    def drag(self, pointer: Pixel) -> None:
        if self._press:
            self._press.follow(pointer)
            if self._press.is_drag:
                self.editor.drag(self.stage.camera.to_board(pointer))

    def release(self, pointer: Pixel) -> None:
        self._press = None
        self.editor.release(self.stage.camera.to_board(pointer))
        self.editor.screen.refresh()

    def key_down(self, key: Key) -> bool:
        editor = self.editor
        if key.ctrl or self._press:
            return False
        if editor.key_down(key):
            editor.screen.refresh()
        elif key.confirms:
            editor.click(editor.show_cursor())
        elif key.name in ARROWS:
            cursor = editor.show_cursor()
            editor.arrow(ARROWS[key.name], key)
            self.stage.bring_into_view(editor.pointer or cursor)
            editor.screen.refresh()
        else:
            return False
        return True


class EditorScreen(Screen):
    """It outlives a trial game, and comes back with its history."""

    def __init__(self, app: App, work: Work) -> None:
        super().__init__(app)
        self.editor: Editor = CATALOGUE[work.box.name].load("editor")(self, work)
        self.stage = Stage(self.editor, Cloth())
        self.frame = StageFrame(self, self.stage, self.right_click)
        self.view = LevelView(self.stage, self.editor)
        self._usual_opener = app.open_file
        self._is_testing = False

    def enter(self) -> None:
        self.app.show(self)
        self.app.way_back = None
        self._usual_opener = self.app.open_file
        self.app.open_file = partial(commands.take_file, self.editor)
        self.stage.forget_pictures()

    def open_work(self, work: Work) -> None:
        show_editor(self.app, work)

    def leave(self) -> None:
        self.app.open_file = self._usual_opener
        self.finish_typing()
        self.editor.fairness.stop()
        self.editor.disk.keep()

    def close_window(self) -> None:
        """Unsaved work is offered again at the next start, unless its copy cannot be written."""
        self.finish_typing()
        if self.editor.disk.is_safe():
            self.app.quit()
        else:
            saving.leave(self.editor, self.app.quit)

    def calm_down(self) -> None:
        self.editor.cancel()
        self.editor.disk.keep()
        super().calm_down()

    def finish_typing(self) -> None:
        if isinstance(focused := self._by_key.get(self.attention.focused), LateField):
            focused.commit()

    def update(self) -> None:
        self.editor.update()
        self.editor.fairness.update()
        # A test's card heads the side panel, which may have been scrolled down.
        was_testing, self._is_testing = self._is_testing, self.editor.fairness.check is not None
        if self._is_testing != was_testing:
            self.reveal("fairness")

    def watch_files(self) -> bool:
        changed = not self.editor.busy and self.editor.disk.update()
        if changed:
            self.editor.work_changed()
        return changed

    # Drawing

    def build(self) -> Widget:
        return layout.editor_layout(self.editor, self.view)

    def floating_notice(self) -> Widget | None:
        """Over the cloth, clear of the tools."""
        notice = super().floating_notice()
        return notice and Box(notice, padding=(palette_width(), 0, 0, 0))

    def restyle(self) -> None:
        self.stage.forget_pictures()
        super().restyle()

    def paint(self, surface: Surface) -> None:
        """The bar below the cloth gives the pointer's place, so it changes with the cloth."""
        self.lay_out()
        cloth = self.stage.box
        live = Rect(cloth.topleft, (cloth.width, self.root.rect.bottom - cloth.top))
        self.frame.paint(surface, live, steady=self.editor.busy)

    # Input

    def take_dropped(self, path: Path, pointer: Pixel) -> bool:
        """A picture goes to the field or the piece under the pointer, and anywhere else it is the mat."""
        if path.suffix.lower() not in SUFFIXES:
            return False
        self.finish_typing()
        self.editor.cancel()
        field, point = self.root.picture_taker(pointer), self.stage.camera.to_board(pointer)
        if field and field.take_picture:
            field.take_picture(path)
        elif not (self.stage.box.collidepoint(pointer) and self.editor.take_picture(path, point)):
            offer_mat(self.editor, path)
        return True

    def pointer_moved(self, pointer: Pixel) -> None:
        if self.attention.by_keyboard:
            self.refresh()  # The advice was for the keys.
        super().pointer_moved(pointer)
        self.frame.pointer_moved(pointer)
        self.view.hover(pointer)

    def pointer_shape(self) -> int:
        editor = self.editor
        if editor.pointer is None or self.attention.hovered not in (BOARD_KEY, self.attention.pressed):
            return super().pointer_shape()
        if editor.tool != SELECT:
            return pygame.SYSTEM_CURSOR_CROSSHAIR
        is_inviting = editor.is_over_something(editor.pointer)
        return pygame.SYSTEM_CURSOR_HAND if is_inviting else pygame.SYSTEM_CURSOR_ARROW

    def press(self, pointer: Pixel, button: int) -> None:
        if button == pygame.BUTTON_LEFT:
            self.finish_typing()
            self.lay_out()
        self.frame.press(pointer, button)
        super().press(pointer, button)
        if button == pygame.BUTTON_LEFT and not isinstance(self.pressed, LateField):
            self.attention.focused = BOARD_KEY

    def release(self, pointer: Pixel, button: int) -> None:
        self.frame.release(button)
        super().release(pointer, button)

    def right_click(self) -> None:
        self.editor.give_up()
        self.refresh()

    def focus(self, key: str) -> None:
        if not self.attention.by_keyboard:
            self.attention.by_keyboard = True
            self.refresh()
        super().focus(key)

    def reveal(self, key: str) -> None:
        side, widget = self.find(layout.SIDE), self.find(key)
        if isinstance(side, Scroll) and widget:
            side.reveal(widget.rect.clip(widget.rect.topleft, side.rect.size))

    def move_focus(self, by: int) -> None:
        self.finish_typing()
        self.lay_out()
        super().move_focus(by)

    def key_down(self, key: Key) -> None:
        if self.find(self.attention.focused) is None:
            self.attention.focused = BOARD_KEY
        super().key_down(key)

    def shortcut(self, key: Key) -> bool:
        if self.view.camera_key(key):
            return True
        if key.name == "escape":
            self._escape()
        elif command := commands.command_for(self.editor, key):
            self._run(command, key)
        else:
            return False
        self.refresh()
        return True

    def _run(self, command: Command, key: Key) -> None:
        self.finish_typing()
        # Undo first takes back what is under way. Anything else would act behind its back.
        if key.name not in ("z", "y", "f"):
            self.editor.cancel()
        command()
        if not (self.on_top or self.app.top.attention.focused):
            # A list that a key has opened answers to Enter, even if the mouse was used last.
            self.app.top.lay_out()
            self.app.top.move_focus(1)

    def _escape(self) -> None:
        """Back out of one thing at a time."""
        if isinstance(field := self.find(self.attention.focused), LateField):
            field.revert()
        if self.attention.focused != BOARD_KEY:
            self.focus(BOARD_KEY)
        elif self.editor.give_up():
            return
        elif self.app.notices.current:
            self.app.notices.dismiss()
        else:
            self.attention.by_keyboard = True
            commands.show_menu(self.editor)


def show_editor(app: App, work: Work) -> None:
    EditorScreen(app, work).enter()


def opener(app: App) -> Opener:
    """The ways in from a screen that has nothing to lose."""
    return Opener(app, partial(show_editor, app))
