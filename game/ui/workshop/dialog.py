"""What the workshop's dialogs share: work that is not saved yet, undo, and a way straight to a game."""

from abc import abstractmethod
from copy import deepcopy
from pathlib import Path

from game.core.messages import Fault, Wording, say
from game.core.protocol import Json
from game.files.texts import located
from game.ui import theme
from game.ui.app import App
from game.ui.keys import Key
from game.ui.kit.buttons import PRIMARY, Button
from game.ui.kit.fields import TextField
from game.ui.kit.labels import Label
from game.ui.kit.layout import Row
from game.ui.kit.widget import Command, Widget
from game.ui.notices import Notice
from game.ui.screens import routes
from game.ui.screens.dialog import Dialog, unless_unsaved
from game.ui.screens.lobby import Lobby
from game.ui.workshop.form import Form


def _step_button(key: str, command: Command | None, keys: str) -> Widget:
    tip = say("ui-with-keys", label=say(f"ui-{key}"), keys=keys)
    return Button(None, command, key).named(key).explained(tip)


class WorkshopDialog(Dialog):
    """`fault` says why the work cannot be saved as it is."""

    def __init__(self, app: App, lobby: Lobby) -> None:
        super().__init__(app)
        self.lobby = lobby
        self.form = Form(app, lobby.name, self.changed)
        self._past: list[Json] = []
        self._future: list[Json] = []
        self._present: Json = {}
        self._typing_in = ""
        self.fault: Wording = ""
        self.failure: Wording = ""
        """Why the last save failed. It may be tried again."""

    @abstractmethod
    def work(self) -> Json:
        """All that undo must bring back."""

    @abstractmethod
    def resume(self, work: Json) -> None: ...

    @abstractmethod
    def examine(self) -> None:
        """Read the work as its file would be read. Raises Fault."""

    @abstractmethod
    def write(self) -> Path:
        """Save the work, and put it into the lobby. Raises Fault."""

    def check(self) -> None:
        self.fault = self.failure = ""
        try:
            self.examine()
        except Fault as fault:
            self.fault = located(fault)
        self.refresh()

    @property
    def is_unsaved(self) -> bool:
        return bool(self._past)

    def begin(self) -> None:
        """The work is as its file holds it."""
        self._past, self._future = [], []
        self.note_place()
        self.check()

    def note_place(self) -> None:
        """Undoing the next change comes back to here."""
        self._present, self._typing_in = deepcopy(self.work()), ""

    def changed(self) -> None:
        """What is typed into one field at a go is one step."""
        focused = self.attention.focused
        typing_in = focused if isinstance(self.find(focused), TextField) else ""
        if not typing_in or typing_in != self._typing_in:
            self._past.append(self._present)
        self.note_place()
        self._future, self._typing_in = [], typing_in
        self.check()

    def undo(self) -> None:
        self._step(self._past, self._future)

    def redo(self) -> None:
        self._step(self._future, self._past)

    def _step(self, ahead: list[Json], behind: list[Json]) -> None:
        if ahead:
            behind.append(self._present)
            self.resume(ahead.pop())
            self.note_place()
            self.check()

    def shortcut(self, key: Key) -> bool:
        if key.ctrl and key.name in ("z", "y"):
            (self.redo if key.shift or key.name == "y" else self.undo)()
            return True
        return super().shortcut(key)

    def files_changed(self) -> None:
        self.check()
        super().files_changed()

    def close(self) -> None:
        unless_unsaved(self.app, self.is_unsaved, super().close)

    def save(self) -> bool:
        try:
            path = self.write()
        except Fault as fault:
            self.failure = located(fault)
            self.refresh()
            return False
        self.finish(path)
        return True

    def finish(self, path: Path) -> None:
        self.lobby.check()
        self.app.close(self)
        self.app.tell_files_changed()
        # A notice would hide part of a dialog, which names the file itself.
        if not isinstance(self.app.top, Dialog):
            self.app.notices.post(Notice(say("workshop-saved", file=path.name)))

    def save_and_play(self) -> None:
        if self.save():
            routes.start_game(self.app, self.lobby)

    def footer(self, path: Path, may_play: bool, *first: Widget | None) -> Widget:
        where = Label(say("workshop-goes-to", file=path.name), theme.SMALL, lines=2).explained(str(path))
        play = self.save_and_play if may_play and not self.fault else None
        return Row(
            *first,
            _step_button("undo", self.undo if self._past else None, "Ctrl+Z"),
            _step_button("redo", self.redo if self._future else None, "Ctrl+Y"),
            where.growing(),
            Button(say("ui-cancel"), self.close).named("cancel"),
            Button(say("ui-save"), None if self.fault else self.save, "save").named("save"),
            Button(say("workshop-save-and-play"), play, "play", PRIMARY).named("play"),
        )
