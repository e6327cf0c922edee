"""Saving and opening, and never leaving unsaved work without asking."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.core.messages import Fault, Message, say
from game.files.file_names import stem_for
from game.files.folders import levels_folder, packs_folder
from game.files.setups import LEVEL_SUFFIX
from game.files.texts import located
from game.files.tiled.editing.saving import Portrait, portrait_layer
from game.ui.context import CONTEXT
from game.ui.editor import starting
from game.ui.editor.start_dialog import StartDialog
from game.ui.kit.buttons import PRIMARY
from game.ui.kit.widget import Command
from game.ui.notices import Notice
from game.ui.screens import routes
from game.ui.screens.browser import Browser
from game.ui.screens.dialog import Answer, Question

if TYPE_CHECKING:
    from game.ui.editor.screen import Editor


def stem_of(editor: "Editor") -> str:
    work, texts = editor.work, CONTEXT.texts
    if work.file:
        return work.file.stem
    return stem_for(work.title(texts.language)) or texts.plain(say("editor-untitled"))


def ask_where(
    editor: "Editor", title: Message, folder: Path, suffix: str, chosen: Callable[[Path], object]
) -> None:
    browser = Browser(editor.app, (suffix,), chosen, folder, stem_of(editor))
    browser.title = title
    editor.app.open(browser)


def offer_elsewhere(editor: "Editor", title: Message, fault: Fault, ask_again: Command) -> None:
    """A notice might wait behind another, while the file passed for written."""
    again = Answer("elsewhere", say("editor-elsewhere"), ask_again, PRIMARY)
    editor.app.open(Question(editor.app, title, located(fault), again))


def save(editor: "Editor", then: Command | None = None) -> None:
    file = editor.work.file
    if file is None:
        save_as(editor, then)
    elif editor.keeper.file_is_unread:
        replace = Answer("replace", say("ui-replace"), partial(_write, editor, then, file), PRIMARY)
        editor.app.open(
            Question(editor.app, say("ui-replace-question"), say("editor-unread", name=file.name), replace)
        )
    else:
        _write(editor, then, file)


def save_as(editor: "Editor", then: Command | None = None) -> None:
    folder = editor.work.file.parent if editor.work.file else starting.made_levels_folder()
    ask_where(editor, say("editor-save-title"), folder, LEVEL_SUFFIX, partial(_write, editor, then))


def portrait_of(editor: "Editor") -> Portrait | None:
    return None if portrait_layer(editor.work.reading.root) is None else editor.bench.portrait()


def _write(editor: "Editor", then: Command | None, path: Path) -> None:
    work = editor.work
    try:
        editor.keeper.save(path, portrait_of(editor))
    except Fault as fault:
        offer_elsewhere(editor, say("editor-not-saved"), fault, partial(save_as, editor, then))
        return
    listed = any(path.resolve().is_relative_to(each.resolve()) for each in (levels_folder(), packs_folder()))
    state = "faulty" if not work.verdict.playable else "listed" if listed else "elsewhere"
    editor.app.notices.post(Notice(say("editor-saved", file=str(path), state=state)))
    editor.refresh()
    if then:
        then()


def leave(editor: "Editor", then: Command) -> None:
    if not editor.work.is_changed:
        then()
        return

    def discard() -> None:
        editor.keeper.discard()
        then()
        # What comes next may fail to open, and the work is then still on the screen.
        editor.keeper.discarded = editor not in editor.app.screens or not editor.app.running

    answers = (
        Answer("discard", say("editor-discard"), discard),
        Answer("save-first", say("ui-save"), partial(save, editor, then), PRIMARY),
    )
    editor.app.open(
        Question(editor.app, say("editor-unsaved-question"), say("editor-unsaved-help"), *answers)
    )


def start_another(editor: "Editor") -> None:
    guard = partial(leave, editor)
    editor.app.open(StartDialog(editor.app, editor.work.box.name, guard, editor.keeper.kept_at))


def browse(editor: "Editor") -> None:
    starting.browse(editor.app, partial(leave, editor))


def take_file(editor: "Editor", path: Path) -> None:
    """A file has been dropped on the window."""
    if path.suffix.lower() == LEVEL_SUFFIX:
        starting.open_level(editor.app, path, partial(leave, editor))
    else:
        leave(editor, partial(routes.open_file, editor.app, path))
