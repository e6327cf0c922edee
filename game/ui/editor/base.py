"""What each game's editor provides, what they all share, and the little that they ask of the screen."""

from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, ClassVar, Protocol

import pygame

from game.core.messages import Fault, Message, Refusal, Wording, say
from game.core.survey import Remedy
from game.files.tiled.editing.document import set_properties
from game.files.tiled.editing.saving import Portrait
from game.files.tiled.editing.scenario import Revision
from game.files.tiled.markup import Node
from game.files.tiled.properties import Value
from game.ui.app import App
from game.ui.context import Point
from game.ui.editor.disk_sync import DiskSync
from game.ui.editor.fairness import Fairness
from game.ui.editor.work import Change, Work
from game.ui.keys import Key
from game.ui.kit.widget import Attention, Command, Tip, Widget
from game.ui.notices import Notice
from game.ui.paint.sprites import Picture
from game.ui.table.dragging import BOARD_KEY
from game.ui.table.stage import Stage
from game.ui.table.tool import Staged

SELECT = "select"
NO_SYMMETRY = "none"
CLIPBOARD: dict[str, Any] = {}
"""By game. It outlives an editor, so that pieces can go from one level to another."""


@dataclass(frozen=True)
class EditorTool:
    """Its texts are `editor-tool-KEY`, `editor-advice-KEY` and `editor-keys-KEY`."""

    key: str
    icon_name: str
    letter: str


@dataclass(frozen=True)
class Swatch:
    """Something to paint with or to put down. Those of a `group` are small, under its heading."""

    key: str
    label: Wording
    note: Wording
    picture: Picture
    group: str = ""
    caption: Wording = ""


def shift_is_down() -> bool:
    return bool(pygame.key.get_mods() & pygame.KMOD_SHIFT)


class Host(Protocol):
    """All that the parts of the editor ask of their screen."""

    app: App
    stage: Stage
    attention: Attention

    def refresh(self) -> None: ...

    def focus(self, key: str) -> None: ...

    def reveal(self, key: str) -> None:
        """Scroll the side panel to a widget."""

    def shown_tip(self) -> Tip | None: ...

    def enter(self) -> None:
        """Come back, after a trial game."""

    def open_work(self, work: Work) -> None:
        """Give way to a screen for another level."""


class Editor(Staged):
    """Points are in the level's own units. The keyboard's cursor gives the same calls as the mouse."""

    tools: ClassVar[tuple[EditorTool, ...]]
    symmetries: ClassVar[tuple[str, ...]]
    checks: ClassVar[dict[str, tuple[str, ...]]]
    """For each text `editor-passed-KEY`, the codes of the problems that fail it or leave it untried."""

    def __init__(self, screen: Host, work: Work) -> None:
        self.screen = screen
        self.app = screen.app
        self.work = work
        self.disk = DiskSync(self.app, work)
        self.fairness = Fairness(self.app, work, screen.refresh, self.apply_remedy)
        self.tool = SELECT
        self.swatch = ""
        self.symmetry = NO_SYMMETRY
        self.shown: dict[str, bool] = {}
        """The aids that can be switched on and off. Their texts are `editor-show-KEY`."""
        self.pointer: Point | None = None

    # Changing the level

    def edit(self, change: Change, run: str = "") -> bool:
        """Whether the change was made. One that would leave the map unreadable is refused."""
        return self.attempt(partial(self.work.edit, change, run))

    def edit_scenario(self, revise: Revision, run: str = "") -> bool:
        """As `edit`, for the scenario's file. A map that has none gains one."""
        return self.attempt(lambda: self.work.become(self.work.revised(revise), run))

    def set_options(self, changes: Mapping[str, object], run: str = "") -> bool:
        """In the scenario's file. None takes one out."""
        return self.attempt(lambda: self.work.become(self.work.with_options(changes), run))

    def apply_remedy(self, remedy: Remedy) -> bool:
        edit = remedy.edit
        if edit is None:
            return self.set_options(remedy.options)
        return self.edit_scenario(
            lambda document: document[edit.table][edit.index].update({edit.key: edit.value})
        )

    def attempt(self, change: Callable[[], object]) -> bool:
        """`change` changes the work, or raises Fault."""
        try:
            change()
        except Fault as fault:
            self.refuse(fault.message)
            return False
        finally:
            self.work_changed()
        return True

    def refuse(self, why: Wording) -> None:
        self.app.notices.post(Notice(say("editor-not-changed", cause=why)))

    def set_properties(self, changes: Mapping[str, Value | None], run: str = "") -> None:
        self.edit(partial(set_properties, changes=changes), run)

    def set_rules(self, path: Path | None) -> None:
        self.work.set_rules(path)
        self.work_changed()

    def step(self, back: bool) -> None:
        if self.cancel():
            self.screen.refresh()
            return
        try:
            self.work.step(back)
        except Fault as fault:
            self.app.report(fault)
        self.work_changed()

    def work_changed(self) -> None:
        area, look = self.area(), self.ground_look()
        self.follow_work()
        self.fairness.follow_work()
        if self.ground_look() != look:
            self.screen.stage.forget_pictures()
        if self.area() != area:
            self.screen.stage.look_at(self.area())
        self.screen.refresh()

    @abstractmethod
    def follow_work(self) -> None:
        """Read the changed level. Until then, `area` and `ground_look` are those of the level as it was."""

    # The picture

    @abstractmethod
    def ground_look(self) -> object:
        """A value that changes when `paint_ground` would draw something else."""

    def portrait(self) -> Portrait | None:
        """A picture for Tiled to show, if the map has no tiles to carry its art."""
        return None

    # Pictures

    @abstractmethod
    def grow_to(self, root: Node, pixels: Point) -> None:
        """Make the map about that large."""

    def take_picture(self, path: Path, point: Point) -> bool:
        """Whether something lies there to take a picture that has been dropped."""
        return False

    # The panels

    @abstractmethod
    def swatches(self) -> Sequence[Swatch]: ...

    @abstractmethod
    def inspector(self) -> Widget: ...

    @abstractmethod
    def advice(self, by_keyboard: bool) -> Wording: ...

    @abstractmethod
    def pointer_text(self, point: Point) -> Wording: ...

    @abstractmethod
    def size_text(self) -> Wording: ...

    @property
    def has_scenario(self) -> bool:
        return False

    @property
    def side_page(self) -> str:
        """A name for what the `inspector` shows, where it has several pages."""
        return ""

    def side_head(self) -> Widget | None:
        """What stays at the top of the side panel."""
        return None

    def scenario_fault(self, fault: Fault) -> tuple[Wording, Command] | None:
        """For a fault that lies in the scenario: its words, and the way to mend it."""
        return None

    def group_buttons(self, group: str) -> Sequence[Widget]:
        """What the palette has under a group of swatches."""
        return ()

    def snap_control(self) -> Widget | None:
        return None

    def problems(self) -> list[Refusal]:
        return self.work.verdict.problems

    def warnings(self) -> list[Message]:
        return list(self.work.reading.warnings)

    def applies(self, check: str) -> bool:
        """Whether the options ask for one of the `checks`."""
        return True

    def show_cause(self, finding: Refusal | Message) -> None:
        """Select what a problem or a warning is about."""
        return

    def choose_tool(self, tool: str) -> None:
        self.cancel()
        self.tool = tool

    @abstractmethod
    def choose_swatch(self, key: str) -> None: ...

    def take_swatch(self, key: str) -> None:
        """As a click on the palette does."""
        self.cancel()
        self.choose_swatch(key)
        self.screen.refresh()

    @abstractmethod
    def active_swatch(self) -> str: ...

    # Input

    @property
    @abstractmethod
    def busy(self) -> bool:
        """Whether a press has begun something that is not in the level yet."""

    def update(self) -> None:
        return

    @abstractmethod
    def is_over_something(self, point: Point) -> bool:
        """Whether the arrow tool has something to take there."""

    @abstractmethod
    def press(self, point: Point) -> None: ...

    @abstractmethod
    def drag(self, point: Point) -> None: ...

    @abstractmethod
    def release(self, point: Point) -> None: ...

    def click(self, point: Point) -> None:
        self.pointer = point
        self.press(point)
        self.release(point)
        self.screen.refresh()

    def show_cursor(self) -> Point:
        """Give the keys to the level. The cursor starts under the mouse, or else in the middle."""
        self.screen.focus(BOARD_KEY)
        self.pointer = self.pointer or self.area().center
        return self.pointer

    @abstractmethod
    def cancel(self) -> bool:
        """Drop what is under way, and say whether anything was."""

    @abstractmethod
    def back_out(self) -> bool:
        """Escape, when nothing is under way: put down the tool or the selection."""

    def give_up(self) -> bool:
        """One thing at a time. Whether there was any."""
        return self.cancel() or self.back_out()

    @abstractmethod
    def arrow(self, step: tuple[int, int], key: Key) -> None:
        """Move the selection, or else the cursor."""

    # The selection

    @abstractmethod
    def copy(self) -> Any:
        """What `paste` takes, which is false if nothing is selected."""

    @abstractmethod
    def paste(self, copied: Any, at: Point | None) -> None:
        """At a point, or else beside where it came from."""

    @abstractmethod
    def delete(self) -> None: ...

    @abstractmethod
    def select_all(self) -> None: ...

    def copy_to_clipboard(self) -> None:
        if copied := self.copy():
            CLIPBOARD[self.work.box.name] = copied

    def cut(self) -> None:
        self.copy_to_clipboard()
        self.delete()

    def paste_clipboard(self) -> None:
        if copied := CLIPBOARD.get(self.work.box.name):
            self.paste(copied, self.pointer)

    def duplicate(self) -> None:
        if copied := self.copy():
            self.paste(copied, None)
