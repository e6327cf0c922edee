"""What the editor asks of each game: its level drawn, its tools, and its part of the side panel."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar

import pygame

from game.core.messages import Message, Refusal, Wording
from game.files.tiled.editing.saving import Portrait
from game.ui.context import Point
from game.ui.keys import Key
from game.ui.kit.widget import Widget
from game.ui.paint.sprites import Picture
from game.ui.table.tool import Staged

if TYPE_CHECKING:
    from game.ui.editor.screen import Editor

SELECT = "select"
NO_SYMMETRY = "none"


@dataclass(frozen=True)
class Implement:
    """Its texts are `editor-tool-KEY`, `editor-advice-KEY` and `editor-keys-KEY`."""

    key: str
    icon_name: str
    letter: str


@dataclass(frozen=True)
class Swatch:
    """Something to paint with or to put down. Those of a `group` are only pictures, under its heading."""

    key: str
    label: Wording
    note: Wording
    picture: Picture
    group: str = ""


def shift_is_down() -> bool:
    return bool(pygame.key.get_mods() & pygame.KMOD_SHIFT)


class Bench(Staged):
    """Points are in the level's own units. The keyboard's cursor gives the same calls as the mouse."""

    tools: ClassVar[tuple[Implement, ...]]
    symmetries: ClassVar[tuple[str, ...]]
    checks: ClassVar[dict[str, tuple[str, ...]]]
    """For each text `editor-passed-KEY`, the codes of the problems that fail it or leave it untried."""

    def __init__(self, editor: "Editor") -> None:
        self.editor = editor
        self.work = editor.work
        self.tool = SELECT
        self.swatch = ""
        self.symmetry = NO_SYMMETRY
        self.shown: dict[str, bool] = {}
        """The aids that can be switched on and off. Their texts are `editor-show-KEY`."""
        self.pointer: Point | None = None

    # The picture

    @abstractmethod
    def ground_look(self) -> object:
        """A value that changes when `paint_ground` would draw something else."""

    def portrait(self) -> Portrait | None:
        """A picture for Tiled to show, if the map has no tiles to carry its art."""
        return None

    # The panels

    @abstractmethod
    def swatches(self) -> Sequence[Swatch]: ...

    @abstractmethod
    def inspector(self) -> Widget: ...

    @abstractmethod
    def advice(self) -> Wording: ...

    @abstractmethod
    def key_advice(self) -> Wording:
        """For a designer who is using the keyboard."""

    @abstractmethod
    def pointer_text(self, point: Point) -> Wording: ...

    @abstractmethod
    def size_text(self) -> Wording: ...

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

    @abstractmethod
    def swatch_in_hand(self) -> str: ...

    # Input

    @abstractmethod
    def follow_work(self) -> None:
        """The level has changed."""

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
        """What `paste` takes, or None if nothing is selected."""

    @abstractmethod
    def paste(self, copied: Any, at: Point | None) -> None:
        """At a point, or else beside where it came from."""

    @abstractmethod
    def delete(self) -> None: ...

    @abstractmethod
    def select_all(self) -> None: ...
