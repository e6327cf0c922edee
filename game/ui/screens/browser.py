"""The file browser, for opening and for saving."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import ClassVar

from game.core.messages import Fault, Wording, say
from game.files.browsing import Listed, contents, is_folder, places, typed_path
from game.files.kinds import check_output
from game.files.spreadsheets import SUFFIXES as SHEET_SUFFIXES
from game.files.texts import located
from game.ui import theme
from game.ui.app import App
from game.ui.kit.buttons import BARE, PRIMARY, Button, Clickable
from game.ui.kit.fields import TextField
from game.ui.kit.labels import Label, icon
from game.ui.kit.layout import Box, Column, Row
from game.ui.kit.scroll import Scroll
from game.ui.kit.widget import Widget
from game.ui.screens.dialog import Answer, Dialog, Entry, Question, problem_line, when

SIZE = (820, 600)
PLACES_WIDTH = 190
PAGE = 150
Suffixes = tuple[str, ...]
Chosen = Callable[[Path], object]


class Browser(Dialog):
    """A click enters a folder or names a file, and a second click on that file takes it."""

    last_folders: ClassVar[dict[tuple[Path, Suffixes], Path]] = {}

    def __init__(
        self, app: App, title: Wording, suffixes: Suffixes, chosen: Chosen, start: Path, name: str | None
    ) -> None:
        super().__init__(app)
        self.suffixes = suffixes
        self.chosen = chosen
        self.saving = name is not None
        self.title = title
        self.name = name or ""
        self.problem: Wording = ""
        self.listed: list[Listed] = []
        self.shown = PAGE
        self._memory = (start, suffixes)
        self.folder = start
        self.enter(self.last_folders.get(self._memory, start))
        self.attention.focused = "file-name"

    def enter(self, folder: Path) -> None:
        try:
            self.listed = contents(folder, self.suffixes)
        except Fault as fault:
            self.problem = located(fault)
        else:
            self.folder, self.problem, self.shown = folder.absolute(), "", PAGE
            self.name = self.name if self.saving else ""
        self.refresh()

    def rename(self, name: str) -> None:
        self.name, self.problem = name, ""
        self.refresh()

    def pick(self, entry: Listed) -> None:
        if entry.is_folder:
            self.enter(entry.path)
        elif entry.path.name == self.name:
            self.submit()
        else:
            self.rename(entry.path.name)

    def submit(self) -> None:
        if not self.name.strip():
            return
        path = typed_path(self.folder, self.name)
        if is_folder(path):
            self.name = ""
            self.enter(Path(os.path.normpath(path)))
        elif not path.name:
            self._complain(say("file-no-drive", drive=str(path)))
        elif self.saving:
            self._save_to(self._with_suffix(path))
        else:
            self._open(path if os.path.lexists(path) else self._with_suffix(path))

    def _with_suffix(self, path: Path) -> Path:
        return path if path.suffix.lower() in self.suffixes else Path(f"{path}{self.suffixes[0]}")

    def _open(self, path: Path) -> None:
        if os.path.lexists(path):
            self._finish(path)
        else:
            self._complain(say("ui-no-such-file", name=path.name))

    def _save_to(self, path: Path) -> None:
        try:
            check_output(path, self.suffixes[0])
        except Fault as fault:
            self._complain(located(Fault(fault.message, path.name)))
            return
        if os.path.lexists(path):
            replace = Answer("replace", say("ui-replace"), partial(self._finish, path), PRIMARY)
            body = say("ui-exists", name=path.name)
            self.app.open(Question(self.app, say("ui-replace-question"), body, replace))
        else:
            self._finish(path)

    def _complain(self, problem: Wording) -> None:
        self.problem = problem
        self.refresh()

    def _finish(self, path: Path) -> None:
        self.last_folders[self._memory] = self.folder
        self.close()
        self.chosen(path)

    def _show_more(self) -> None:
        self.shown += PAGE
        self.refresh()

    def footer(self) -> Widget:
        verb = say("ui-save" if self.saving else "ui-open-file")
        name = TextField(self.name, self.rename, say("ui-name-or-path"))
        name.submit = self.submit
        return Row(
            name.named("file-name").growing(),
            Button(say("ui-cancel"), self.close).named("cancel"),
            Button(verb, self.submit if self.name.strip() else None, look=PRIMARY).named("confirm"),
        )

    def card(self) -> Widget:
        body = Row(self._places(), self._folder().growing(), gap=theme.L, align="stretch")
        return self.framed(self.title, body.growing(), problem_line(self.problem), self.footer()).sized(*SIZE)

    def _places(self) -> Widget:
        lines = [
            Clickable(
                Label(label, theme.STRONG, lines=1),
                partial(self.enter, path),
                theme.CHOSEN_PLATE if path == self.folder else BARE,
                (theme.M, theme.S),
            ).named(f"place-{index}")
            for index, (label, path) in enumerate(places(self.suffixes))
        ]
        return Scroll(Column(*lines, gap=2)).sized(width=PLACES_WIDTH)

    def _folder(self) -> Widget:
        parent = None if self.folder.parent == self.folder else partial(self.enter, self.folder.parent)
        up = Button(None, parent, "up", height=theme.SMALL_BUTTON_HEIGHT).explained(say("ui-folder-up"))
        lines = [self._line(each) for each in self.listed[: self.shown]]
        if len(self.listed) > self.shown:
            lines.append(Button(say("ui-show-more", count=len(self.listed) - self.shown), self._show_more))
        empty = Label(say("ui-folder-empty", kinds=", ".join(self.suffixes)), theme.QUIET)
        files = Scroll(Column(*(lines or [Box(empty, padding=theme.M)]), gap=0)).named(f"files-{self.folder}")
        path = Label(str(self.folder), theme.NOTE, lines=2).named("folder")
        return Column(Row(up.named("up"), path.growing()), Box(files, theme.WELL_PLATE, theme.XS).growing())

    def _line(self, entry: Listed) -> Widget:
        row = Row(
            icon("folder", theme.BRASS) if entry.is_folder else icon("file", theme.MUTED),
            Label(entry.path.name, lines=1).growing(),
            None if entry.is_folder else Label(when(entry.time), theme.SMALL, lines=1),
            gap=theme.M,
        )
        plate = theme.CHOSEN_PLATE if entry.path.name == self.name else BARE
        line = Clickable(row, partial(self.pick, entry), plate, (theme.M, 7))
        return line.named(f"entry-{entry.path.name}")


class FolderBrowser(Browser):
    """It takes the folder that it is in. The files are listed only to show what that holds."""

    def pick(self, entry: Listed) -> None:
        if entry.is_folder:
            self.enter(entry.path)

    def _open(self, path: Path) -> None:
        if os.path.lexists(path):
            self._finish(path.parent)
        else:
            super()._open(path)

    def footer(self) -> Widget:
        name = TextField(self.name, self.rename, say("ui-name-or-path"))
        name.submit = self.submit
        take = Button(say("ui-choose-folder"), lambda: self._finish(self.folder), look=PRIMARY)
        cancel = Button(say("ui-cancel"), self.close).named("cancel")
        return Row(name.named("file-name").growing(), cancel, take.named("confirm"))


def ask_for_folder(app: App, suffixes: Suffixes, chosen: Chosen) -> None:
    app.open(FolderBrowser(app, say("ui-choose-folder-title"), suffixes, chosen, Path.home(), None))


def ask_to_open(app: App, suffixes: Suffixes, chosen: Chosen, start: Path | None = None) -> None:
    app.open(Browser(app, say("ui-open-title"), suffixes, chosen, start or Path.cwd(), None))


def ask_to_save(app: App, title: Wording, suffix: str, chosen: Chosen, folder: Path, name: str) -> None:
    app.open(Browser(app, title, (suffix,), chosen, folder, name))


def own_file_entry(app: App, label: Wording, suffix: str, chosen: Chosen, sheets: bool = False) -> Entry:
    """The line of a popup that leads to any other file, or with `sheets` to a spreadsheet too."""
    suffixes = (suffix, *SHEET_SUFFIXES) if sheets else (suffix,)
    return Entry("own-file", label, partial(ask_to_open, app, suffixes, chosen), icon_name="folder")
