"""Whoever has a box: the menu, or a table in play."""

from abc import ABC, abstractmethod
from pathlib import Path

from game.core.messages import say
from game.core.setup import Seat
from game.files.sandbox.box_file import BOX, BoxFile
from game.ui.app import App
from game.ui.context import CONTEXT
from game.ui.notices import Notice
from game.ui.screens import routes
from game.ui.screens.lobby import Lobby, lobby_of


def usual_title() -> str:
    return CONTEXT.texts.plain(say("sandbox-box-usual-name"))


class BoxOwner(ABC):
    app: App

    @property
    def lobby(self) -> Lobby:
        return lobby_of(self.app, BOX.name)

    @property
    @abstractmethod
    def seats(self) -> tuple[Seat, ...]: ...

    @abstractmethod
    def box_file(self) -> BoxFile:
        """A new copy, which the caller may change. Raises Fault."""

    def use(self, path: Path) -> None:
        """The box has been saved there. It is also the next game's."""
        self.lobby.set_rules(path)
        self.lobby.check()

    def save(self, file: BoxFile) -> Path:
        """Raises Fault."""
        file.document["name"] = str(file.document["name"]).strip() or usual_title()
        path = file.target(usual_title())
        file.save(path)
        self.use(path)
        return path

    def tell_saved(self, path: Path) -> None:
        self.app.tell_files_changed()
        self.app.notices.post(Notice(say("workshop-saved", file=path.name)))


class MenuBox(BoxOwner):
    def __init__(self, app: App) -> None:
        self.app = app

    @property
    def seats(self) -> tuple[Seat, ...]:
        return tuple(self.lobby.seats)

    def box_file(self) -> BoxFile:
        return BoxFile(self.lobby.rules)

    def play(self) -> None:
        routes.start_game(self.app, self.lobby)
