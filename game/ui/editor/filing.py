"""Saving, opening, packing and printing, and never leaving unsaved work without asking."""

import re
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.core.messages import Fault, Message, say, sentences
from game.files.folders import home
from game.files.setups import LEVEL_SUFFIX
from game.files.tiled.editing.saving import Portrait, portrait_layer, save_map
from game.ui.context import CONTEXT
from game.ui.editor import starting
from game.ui.kit.buttons import PRIMARY
from game.ui.kit.widget import Command
from game.ui.notices import Notice
from game.ui.screens import routes
from game.ui.screens.browser import Browser
from game.ui.screens.dialog import Answer, Entry, Question, open_popup

if TYPE_CHECKING:
    from game.ui.editor.screen import Editor

NOT_IN_NAMES = re.compile(r'[\x00-\x1f<>:"/\\|?*~.]+')
LONGEST_STEM = 60
PAPERS = ("a4", "letter")
MOST_WARNINGS = 3
PACK_SUFFIX = ".zip"


def _stem(editor: "Editor") -> str:
    work, texts = editor.work, CONTEXT.texts
    titled = NOT_IN_NAMES.sub(" ", work.title(texts.language))[:LONGEST_STEM].strip()
    return work.file.stem if work.file else titled or texts.plain(say("editor-untitled"))


def _ask_where(editor: "Editor", title: Message, suffix: str, chosen: Callable[[Path], object]) -> None:
    folder = editor.work.file.parent if editor.work.file else starting.levels_folder()
    browser = Browser(editor.app, (suffix,), chosen, folder, _stem(editor))
    browser.title = title
    editor.app.open(browser)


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
    _ask_where(editor, say("editor-save-title"), LEVEL_SUFFIX, partial(_write, editor, then))


def _portrait(editor: "Editor") -> Portrait | None:
    return None if portrait_layer(editor.work.reading.root) is None else editor.bench.portrait()


def _write(editor: "Editor", then: Command | None, path: Path) -> None:
    work = editor.work
    try:
        editor.keeper.save(path, _portrait(editor))
    except Fault as fault:
        editor.app.report(fault)
        return
    listed = path.resolve().is_relative_to((home() / "levels").resolve())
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
    editor.app.open(
        starting.StartDialog(editor.app, editor.work.box.name, partial(leave, editor), editor.keeper.kept_at)
    )


def browse(editor: "Editor") -> None:
    starting.browse(editor.app, partial(leave, editor))


def take_file(editor: "Editor", path: Path) -> None:
    """A file has been dropped on the window."""
    if path.suffix.lower() == LEVEL_SUFFIX:
        starting.open_level(editor.app, path, partial(leave, editor))
    else:
        leave(editor, partial(routes.open_file, editor.app, path))


def export_pack(editor: "Editor") -> None:
    from game.files.packs import write_pack

    def pack(level: Path, out: Path) -> list[Message]:
        return write_pack(out, level, editor.work.rules)

    _ask_where(editor, say("editor-pack-title"), PACK_SUFFIX, partial(_export, editor, pack))


def offer_printing(editor: "Editor", anchor: str) -> None:
    entries = [
        Entry(
            f"paper-{paper}", say(f"editor-paper-{paper}"), partial(_print, editor, paper), icon_name="print"
        )
        for paper in PAPERS
    ]
    open_popup(editor.app, anchor, entries)


def _print(editor: "Editor", paper: str) -> None:
    from game.files.printing import print_level

    write = partial(print_level, paper=paper, language=CONTEXT.texts.language, rules=editor.work.rules)
    _ask_where(editor, say("editor-print-title"), ".pdf", partial(_export, editor, write))


def _export(editor: "Editor", write: Callable[[Path, Path], list[Message]], out: Path) -> None:
    """What is on the screen goes out, saved or not."""
    try:
        with tempfile.TemporaryDirectory() as folder:
            level = Path(folder) / f"{_stem(editor)}{LEVEL_SUFFIX}"
            save_map(editor.work.text, level, _portrait(editor))
            warnings = write(level, out)
    except Fault as fault:
        editor.app.report(Fault(fault.message) if (fault.file or "").startswith(folder) else fault)
    except OSError as error:
        editor.app.report(Fault(say("file-failed", cause=str(error))))
    else:
        editor.app.notices.post(Notice(say("editor-exported", file=str(out))))
        if warnings:
            told = sentences([say("editor-exported", file=str(out)), *warnings[:MOST_WARNINGS]])
            editor.app.notices.post(Notice(told, warning=True))
