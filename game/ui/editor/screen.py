"""The editor's screen: the work, its game's bench, and the input that goes to them."""

from pathlib import Path

import pygame
from pygame import Rect, Surface

from game.core.messages import Fault, Wording, say
from game.ui.app import App
from game.ui.context import CONTEXT
from game.ui.editor import bars, commands, filing
from game.ui.editor.benches import bench_for
from game.ui.editor.fairness import Fairness
from game.ui.editor.fields import LateField
from game.ui.editor.keeper import Keeper
from game.ui.editor.palette import COMPACT_WIDTH, WIDTH
from game.ui.editor.view import LevelView
from game.ui.editor.work import Change, Work
from game.ui.keys import Key
from game.ui.kit.layout import Box
from game.ui.kit.widget import Pixel, Widget, measuring_once
from game.ui.notices import Notice
from game.ui.paint.keepsake import Keepsake
from game.ui.paint.textures import strips_around
from game.ui.screen import Screen
from game.ui.screens.backdrop import Cloth, Wood
from game.ui.table.dragging import BOARD_KEY, Press
from game.ui.table.stage import Stage


class Editor(Screen):
    """It outlives a trial game, and comes back with its history."""

    def __init__(self, app: App, work: Work, kept_at: Path | None = None) -> None:
        super().__init__(app)
        self.work = work
        self.keeper = Keeper(app, work, kept_at)
        self.fairness = Fairness(self)
        self.bench = bench_for(self)
        self.stage = Stage(self.bench, Cloth())
        self.view = LevelView(self)
        self.attention.focused = BOARD_KEY
        self._wood = Wood()
        self._surround = Keepsake()
        self._panning: Press | None = None
        self._ground_look = self.bench.ground_look()
        self._area = self.bench.area()
        self._usual_opener = app.open_file

    def enter(self) -> None:
        self.app.notices.drop_news()
        self.app.show(self)
        self.app.way_back = None
        self._usual_opener, self.app.open_file = self.app.open_file, lambda path: filing.take_file(self, path)
        self.stage.forget_pictures()

    def leave(self) -> None:
        self.app.open_file = self._usual_opener
        self.finish_typing()
        self.fairness.stop()
        self.keeper.keep()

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

    def lay_out(self) -> None:
        with measuring_once():
            super().lay_out()

    def paint(self, surface: Surface) -> None:
        """Through a drag, all but the cloth and the bar below it is copied back instead of drawn again."""
        self.lay_out()
        window, cloth = surface.get_rect(), self.stage.box
        live = Rect(cloth.topleft, (cloth.width, window.bottom - cloth.top))
        is_restored = self.bench.busy and self._surround.restore(surface, self.root)
        surface.set_clip(live if is_restored else None)
        self._wood.paint(surface, hidden=cloth)
        super().paint(surface)
        surface.set_clip(None)
        if self.bench.busy and not is_restored:
            self._surround.keep(surface, strips_around(live, window), self.root, at_once=True)

    # Input

    def pointer_moved(self, pointer: Pixel) -> None:
        if self._panning and any(moved := self._panning.follow(pointer)):
            self.stage.pan(*moved)
        self.view.hover(pointer)
        super().pointer_moved(pointer)

    def press(self, pointer: Pixel, button: int) -> None:
        if button != pygame.BUTTON_LEFT:
            self._panning = Press(pointer, picked_up=False) if self.view.rect.collidepoint(pointer) else None
            return
        self.finish_typing()
        self.lay_out()
        super().press(pointer, button)
        if not isinstance(self.pressed, LateField):
            self.attention.focused = BOARD_KEY

    def release(self, pointer: Pixel, button: int) -> None:
        if button == pygame.BUTTON_LEFT:
            super().release(pointer, button)
            return
        panning, self._panning = self._panning, None
        if panning and not panning.is_drag and button == pygame.BUTTON_RIGHT:
            _ = self.bench.cancel() or self.bench.back_out()
            self.refresh()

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
