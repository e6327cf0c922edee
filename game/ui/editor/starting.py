"""The ways into the editor: a blank, a copy of a shipped level, a file, or work that was never saved."""

import contextlib
from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.catalogue import CATALOGUE
from game.core.messages import Fault, say
from game.files.folders import levels_folder
from game.files.setups import LEVEL_SUFFIX
from game.files.tiled.editing.document import open_map
from game.files.tiled.editing.recovery import Unsaved, forget, unsaved_levels
from game.files.tiled.editing.saving import is_shipped
from game.files.tiled.editing.starting import copy_of
from game.ui.app import App
from game.ui.editor.work import Work
from game.ui.kit.buttons import PRIMARY
from game.ui.kit.widget import Command
from game.ui.screens.browser import open_browser
from game.ui.screens.dialog import Answer, Question, when

Guard = Callable[[Command], object]
"""Runs a command that replaces the screen, once nothing would be lost by it."""


def at_once(command: Command) -> None:
    command()


def made_levels_folder() -> Path:
    """Once it exists, the file browser lists it among its places."""
    folder = levels_folder()
    with contextlib.suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
    return folder


def work_on(path: Path, game: str | None = None) -> Work:
    """A shipped level opens as a copy that has no file yet. Raises Fault."""
    text = open_map(path, game)
    return Work(copy_of(path)) if is_shipped(path) else Work(text, path.absolute())


def show_editor(app: App, work: Work, kept_at: Path | None = None) -> None:
    from game.ui.editor.screen import Editor

    Editor(app, work, kept_at).enter()


def begin(app: App, work: Work) -> None:
    """Open the editor, and offer any changes to the same file that were never saved."""
    show_editor(app, work)
    if unsaved := next((each for each in unsaved_levels() if work.file and each.file == work.file), None):
        answers = (
            Answer("forget", say("editor-discard"), partial(forget, unsaved.kept_at)),
            Answer("recover", say("editor-recover"), partial(recover, app, unsaved), PRIMARY),
        )
        body = say("editor-recover-help", time=when(unsaved.time))
        app.open(Question(app, say("editor-recover-question"), body, *answers))


def recover(app: App, unsaved: Unsaved) -> None:
    try:
        work = Work.recovered(unsaved)
    except Fault as fault:
        app.report(fault)
    else:
        show_editor(app, work, unsaved.kept_at)


def open_level(app: App, path: Path, guard: Guard = at_once, game: str | None = None) -> None:
    try:
        work = work_on(path, game)
    except Fault as fault:
        if fault.message.key != "level-no-game":
            app.report(fault)
            return
        answers = [
            Answer(name, say(f"{name}-title"), partial(open_level, app, path, guard, name))
            for name in CATALOGUE
        ]
        app.open(
            Question(app, say("editor-which-game"), say("editor-which-game-help", name=path.name), *answers)
        )
    else:
        # A guard may save to this very file, which must then be read again.
        guard(partial(begin, app, work) if guard is at_once else partial(open_level, app, path, game=game))


def browse(app: App, guard: Guard = at_once) -> None:
    app.open(
        open_browser(app, (LEVEL_SUFFIX,), lambda path: open_level(app, path, guard), made_levels_folder())
    )
