"""What the menu and the table ask of a game whose pieces all come from the user's file: its box."""

from abc import ABC, abstractmethod
from pathlib import Path
from typing import TYPE_CHECKING

from game.catalogue import CATALOGUE
from game.core.setup import Setup
from game.ui.app import App
from game.ui.kit.widget import Pixel, Widget

if TYPE_CHECKING:
    from game.ui.screens.menu import Menu
    from game.ui.table.screen import TableScreen


class BoxInPlay(ABC):
    """A table's box, which may change under it."""

    @abstractmethod
    def widget(self) -> Widget:
        """For the top of the side panel."""

    @abstractmethod
    def watch_files(self) -> bool:
        """Called on every tick. Whether one of the box's files has been saved again."""

    @abstractmethod
    def take_dropped(self, paths: list[Path], pointer: Pixel) -> list[Path]:
        """Returns those that it has no use for."""

    @abstractmethod
    def present_setup(self) -> Setup:
        """With the pieces that the table now has, whatever it began with. Raises Fault."""

    @abstractmethod
    def start_again(self) -> None: ...


class BoxEditor(ABC):
    def __init__(self, app: App) -> None:
        self.app = app

    @abstractmethod
    def menu_lines(self) -> list[Widget]:
        """They take the place of the level and the house rules."""

    @abstractmethod
    def take_on_menu(self, menu: "Menu", paths: list[Path]) -> list[Path]:
        """Dropped files, whichever game is chosen. Returns those that it has no use for."""

    @abstractmethod
    def at_table(self, table: "TableScreen") -> BoxInPlay: ...


def box_editor_of(app: App, game: str) -> BoxEditor | None:
    record = CATALOGUE[game]
    editor: BoxEditor | None = record.load("box_editor")(app) if record.box_editor else None
    return editor
