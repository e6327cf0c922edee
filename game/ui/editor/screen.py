"""The editor's screen: the work, its game's bench, and the input that goes to them."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path

import pygame
from pygame import Rect

from game.core.messages import Fault, Wording, say
from game.files.tiled.editing.document import set_properties
from game.files.tiled.properties import Value
from game.ui.app import App
from game.ui.context import CONTEXT
from game.ui.editor import bars, commands, filing
from game.ui.editor.bench import SELECT
from game.ui.editor.benches import bench_for
from game.ui.editor.fairness import Fairness
from game.ui.editor.fields import LateField
from game.ui.editor.keeper import Keeper
from game.ui.editor.palette import COMPACT_WIDTH, WIDTH
from game.ui.editor.view import LevelView
from game.ui.editor.work import Change, Work
from game.ui.keys import Key
from game.ui.kit.layout import Box
from game.ui.kit.widget import Pixel, Widget
from game.ui.notices import Notice
from game.ui.screens.backdrop import Cloth
from game.ui.table.dragging import BOARD_KEY
from game.ui.table.stage import Stage
from game.ui.table.stage_screen import StageScreen


class Editor(StageScreen):
    """It outlives a trial game, and comes back with its history."""

    def __init__(self, app: App, work: Work, kept_at: Path | None = None) -> None:
        super().__init__(app)
        self.work = work
        self.keeper = Keeper(app, work, kept_at)
        self.fairness = Fairness(self)
        self.bench = bench_for(self)
        self.set_stage(Stage(self.bench, Cloth()))
        self.view = LevelView(self)
        self._ground_look = self.bench.ground_look()
        self._area = self.bench.area()
        self._usual_opener = app.open_file

    def enter(self) -> None:
        self.app.show(self)
        self.app.way_back = None
        self._usual_opener, self.app.open_file = self.app.open_file, lambda path: filing.take_file(self, path)
        self.stage.forget_pictures()

    def leave(self) -> None:
        self.app.open_file = self._usual_opener
        self.finish_typing()
        self.fairness.stop()
        self.keeper.keep()

    def close_window(self) -> None:
        """Unsaved work is offered again at the next start, unless its copy cannot be written."""
        self.finish_typing()
        if self.keeper.is_safe():
            self.app.quit()
        else:
            filing.leave(self, self.app.quit)

    def calm_down(self) -> None:
        self.bench.cancel()
        self.keeper.keep()
        super().calm_down()

    # Changing the level

    def edit(self, change: Change, run: str = "") -> bool:
        """Whether the change was made. One that would leave the map unreadable is refused."""
        try:
            self.work.edit(change, run)
        except Fault as fault:
            self.refuse(fault.message)
            return False
        finally:
            self.follow_work()
        return True

    def refuse(self, why: Wording) -> None:
        self.app.notices.post(Notice(say("editor-not-changed", cause=why)))

    def set_properties(self, changes: Mapping[str, Value | None], run: str = "") -> None:
        self.edit(partial(set_properties, changes=changes), run)

    def set_rules(self, path: Path | None) -> None:
        self.work.set_rules(path)
        self.follow_work()

    def step(self, back: bool) -> None:
        if self.bench.cancel():
            self.refresh()
            return
        try:
            self.work.step(back)
        except Fault as fault:
            self.app.report(fault)
        self.follow_work()

    def follow_work(self) -> None:
        self.bench.follow_work()
        self.fairness.follow_work()
        if (area := self.bench.area()) != self._area:
            self._area = area
            self.stage.look_at(area)
        self.refresh()

    def finish_typing(self) -> None:
        if isinstance(focused := self._by_key.get(self.attention.focused), LateField):
            focused.commit()

    def update(self) -> None:
        self.bench.update()
        self.fairness.update()

    def watch_files(self) -> bool:
        changed = not self.bench.busy and self.keeper.update()
        if changed:
            self.follow_work()
        return changed

    # Drawing

    def build(self) -> Widget:
        if (look := self.bench.ground_look()) != self._ground_look:
            self._ground_look = look
            self.stage.forget_pictures()
        return bars.editor_layout(self)

    def floating_notice(self) -> Widget | None:
        """Over the cloth, clear of the tools."""
        notice = super().floating_notice()
        return notice and Box(notice, padding=(COMPACT_WIDTH if CONTEXT.compact else WIDTH, 0, 0, 0))

    def restyle(self) -> None:
        self.stage.forget_pictures()
        super().restyle()

    def live_box(self) -> Rect:
        """The bar below the cloth gives the pointer's place."""
        cloth = self.stage.box
        return Rect(cloth.topleft, (cloth.width, self.root.rect.bottom - cloth.top))

    def is_steady(self) -> bool:
        return self.bench.busy

    # Input

    def pointer_moved(self, pointer: Pixel) -> None:
        if self.attention.by_keyboard:
            self.refresh()  # The advice was for the keys.
        super().pointer_moved(pointer)
        self.view.hover(pointer)

    def pointer_shape(self) -> int:
        bench = self.bench
        if bench.pointer is None or self.attention.hovered not in (BOARD_KEY, self.attention.pressed):
            return super().pointer_shape()
        if bench.tool != SELECT:
            return pygame.SYSTEM_CURSOR_CROSSHAIR
        is_inviting = bench.is_over_something(bench.pointer)
        return pygame.SYSTEM_CURSOR_HAND if is_inviting else pygame.SYSTEM_CURSOR_ARROW

    def press(self, pointer: Pixel, button: int) -> None:
        if button == pygame.BUTTON_LEFT:
            self.finish_typing()
            self.lay_out()
        super().press(pointer, button)
        if button == pygame.BUTTON_LEFT and not isinstance(self.pressed, LateField):
            self.attention.focused = BOARD_KEY

    def right_click(self) -> None:
        self.bench.give_up()
        self.refresh()

    def focus(self, key: str) -> None:
        if not self.attention.by_keyboard:
            self.attention.by_keyboard = True
            self.refresh()
        super().focus(key)

    def move_focus(self, by: int) -> None:
        self.finish_typing()
        self.lay_out()
        super().move_focus(by)

    def key_down(self, key: Key) -> None:
        if self.find(self.attention.focused) is None:
            self.attention.focused = BOARD_KEY
        super().key_down(key)

    def shortcut(self, key: Key) -> bool:
        return self.view.camera_key(key) or commands.shortcut(self, key)
