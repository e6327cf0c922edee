"""What the workshop's dialogs share: work that is not saved yet, and a way straight to a game."""

from abc import abstractmethod
from pathlib import Path

from game.core.messages import Fault, Wording, say
from game.files.texts import located
from game.ui import theme
from game.ui.app import App
from game.ui.kit.buttons import PRIMARY, Button
from game.ui.kit.labels import Label
from game.ui.kit.layout import Row
from game.ui.kit.widget import Command, Widget
from game.ui.notices import Notice
from game.ui.screens import routes
from game.ui.screens.dialog import Answer, Dialog, Question
from game.ui.screens.draft import Draft
from game.ui.workshop.form import Form


def problem_line(problem: Wording) -> Widget | None:
    return Label(problem, theme.NOTE.coloured(theme.RED_LIGHT), lines=5).named("problem") if problem else None


def unless_unsaved(app: App, is_unsaved: bool, command: Command) -> None:
    """Do something that would lose unsaved work, once the player agrees to that."""
    if is_unsaved:
        discard = Answer("discard", say("workshop-discard"), command)
        app.open(Question(app, say("workshop-discard-question"), say("workshop-discard-help"), discard))
    else:
        command()


class Bench(Dialog):
    """`fault` says why the work cannot be saved as it is."""

    def __init__(self, app: App, draft: Draft) -> None:
        super().__init__(app)
        self.draft = draft
        self.form = Form(app, self.changed)
        self.is_unsaved = False
        self.fault: Wording = ""
        self.failure: Wording = ""
        """Why the last save failed. It may be tried again."""

    @abstractmethod
    def examine(self) -> None:
        """Read the work as its file would be read. Raises Fault."""

    @abstractmethod
    def write(self) -> Path:
        """Save the work, and put it into the draft. Raises Fault."""

    def check(self) -> None:
        self.fault = self.failure = ""
        try:
            self.examine()
        except Fault as fault:
            self.fault = located(fault)
        self.refresh()

    def changed(self) -> None:
        self.is_unsaved = True
        self.check()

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
        self.draft.check()
        self.app.close(self)
        self.app.tell_files_changed()
        # A notice would hide part of a dialog, which names the file itself.
        if not isinstance(self.app.top, Dialog):
            self.app.notices.post(Notice(say("workshop-saved", file=path.name)))

    def save_and_play(self) -> None:
        if self.save():
            routes.start_game(self.app, self.draft)

    def footer(self, path: Path, may_play: bool, *first: Widget | None) -> Widget:
        where = Label(say("workshop-goes-to", file=path.name), theme.SMALL, lines=2).explained(str(path))
        play = self.save_and_play if may_play and not self.fault else None
        return Row(
            *first,
            where.growing(),
            Button(say("ui-cancel"), self.close).named("cancel"),
            Button(say("ui-save"), None if self.fault else self.save, "save").named("save"),
            Button(say("workshop-save-and-play"), play, "play", PRIMARY).named("play"),
        )
