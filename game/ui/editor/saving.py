"""Saving, never leaving unsaved work without asking, and packs and PDF files of the level as it stands."""

import tempfile
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from game.core.messages import Fault, Message, Wording, say, sentences
from game.files.disk import disk_fault
from game.files.folders import documents_folder, levels_folder, packs_folder, stem_for
from game.files.packs import SUFFIX, write_pack
from game.files.setups import LEVEL_SUFFIX
from game.files.texts import located
from game.files.tiled.editing.saving import Portrait, portrait_layer, save_map
from game.ui import theme
from game.ui.context import CONTEXT
from game.ui.editor.base import Editor
from game.ui.editor.options import rules_entries
from game.ui.editor.starting import made_levels_folder
from game.ui.kit.buttons import PRIMARY, Button
from game.ui.kit.labels import Label
from game.ui.kit.layout import Box, Column, Divider, Flow, Row
from game.ui.kit.widget import Command, Widget
from game.ui.notices import Notice
from game.ui.screens import print_dialog
from game.ui.screens.browser import ask_to_save
from game.ui.screens.dialog import QUESTION_WIDTH, Answer, Dialog, Question, dropdown

MOST_WARNINGS = 3
CAPTION_WIDTH = 130


def _stem_of(editor: Editor) -> str:
    work = editor.work
    if work.file:
        return work.file.stem
    return stem_for(work.title) or CONTEXT.texts.plain(say("editor-untitled"))


def _ask_where(
    editor: Editor, title: Message, folder: Path, suffix: str, chosen: Callable[[Path], object]
) -> None:
    ask_to_save(editor.app, title, suffix, chosen, folder, _stem_of(editor))


def _offer_elsewhere(editor: Editor, title: Message, fault: Fault, ask_again: Command) -> None:
    """A notice might wait behind another, while the file passed for written."""
    again = Answer("elsewhere", say("editor-elsewhere"), ask_again, PRIMARY)
    editor.app.open(Question(editor.app, title, located(fault), again))


def save(editor: Editor, then: Command | None = None) -> None:
    file = editor.work.file
    if file is None:
        save_as(editor, then)
    elif editor.disk.file_is_unread:
        replace = Answer("replace", say("ui-replace"), partial(_write, editor, then, file), PRIMARY)
        why = say("editor-unread", name=file.name)
        editor.app.open(Question(editor.app, say("ui-replace-question"), why, replace))
    else:
        _write(editor, then, file)


def save_as(editor: Editor, then: Command | None = None) -> None:
    folder = editor.work.file.parent if editor.work.file else made_levels_folder()
    _ask_where(editor, say("editor-save-title"), folder, LEVEL_SUFFIX, partial(_write, editor, then))


def _portrait_of(editor: Editor) -> Portrait | None:
    return None if portrait_layer(editor.work.reading.root) is None else editor.portrait()


def _write(editor: Editor, then: Command | None, path: Path) -> None:
    work = editor.work
    try:
        editor.disk.save(path, _portrait_of(editor))
    except Fault as fault:
        _offer_elsewhere(editor, say("editor-not-saved"), fault, partial(save_as, editor, then))
        return
    listed = any(path.resolve().is_relative_to(each.resolve()) for each in (levels_folder(), packs_folder()))
    state = "faulty" if not work.verdict.playable else "listed" if listed else "elsewhere"
    editor.app.notices.post(Notice(say("editor-saved", file=str(path), state=state)))
    editor.screen.refresh()
    if then:
        then()


def leave(editor: Editor, then: Command) -> None:
    if not editor.work.is_changed:
        then()
        return

    def discard() -> None:
        editor.disk.discard()
        then()
        # What comes next may fail to open, and the work is then still on the screen.
        shown: Sequence[object] = editor.app.screens
        editor.disk.discarded = editor.screen not in shown or not editor.app.running

    otherwise = Answer("discard", say("editor-discard"), discard)
    ask_about_unsaved(editor, say("editor-unsaved-help"), otherwise, then)


def ask_about_unsaved(editor: Editor, why: Wording, otherwise: Answer, then: Command) -> None:
    first = Answer("save-first", say("ui-save"), partial(save, editor, then), PRIMARY)
    editor.app.open(Question(editor.app, say("editor-unsaved-question"), why, otherwise, first))


class PackDialog(Dialog):
    """What the friend will get, with a choice of the house rules that go with it."""

    def __init__(self, editor: Editor) -> None:
        super().__init__(editor.app)
        self.editor = editor
        self.attention.focused = "export"

    def card(self) -> Widget:
        work = self.editor.work
        title = Label(work.title or say("editor-untitled"), theme.STRONG, lines=2)
        entries = rules_entries(self.editor, self.restyle)
        rules = dropdown(self.app, "pack-rules", work.rules_name or say("editor-no-rules"), entries)
        export = self.close_then(partial(_ask_where_to_pack, self.editor))
        level = _line(say("ui-level"), title.growing())
        contents = Column(level, Divider(), _line(say("ui-house-rules"), rules))
        faulty = Label(say("editor-pack-faulty"), theme.NOTE.coloured(theme.RED_LIGHT)).named("pack-faulty")
        buttons = Flow(
            Button(say("ui-cancel"), self.close).named("cancel"),
            Button(say("editor-pack-export"), export, "pack", PRIMARY).named("export"),
            align="end",
        )
        return self.framed(
            say("editor-pack-heading"),
            Label(say("editor-pack-about"), theme.QUIET),
            Box(contents, theme.ROW_PLATE, theme.M),
            None if work.verdict.playable else faulty,
            buttons,
        ).sized(width=QUESTION_WIDTH)


def _line(caption: Wording, content: Widget) -> Widget:
    return Row(Label(caption, theme.NOTE).sized(width=CAPTION_WIDTH), content)


def offer_pack(editor: Editor) -> None:
    editor.app.open(PackDialog(editor))


def offer_printing(editor: Editor) -> None:
    setup = partial(editor.work.setup, editor.work.seat_count)
    print_dialog.offer_printing(editor.app, setup, _stem_of(editor))


def _ask_where_to_pack(editor: Editor) -> None:
    """The data folder is hidden on every system, so it is no place for a file that must be sent on."""
    _ask_where(editor, say("editor-pack-title"), documents_folder(), SUFFIX, partial(_export, editor))


def _export(editor: Editor, out: Path) -> None:
    try:
        warnings = _pack_scratch_copy(editor, out)
    except Fault as fault:
        _offer_elsewhere(editor, say("editor-pack-failed"), fault, partial(_ask_where_to_pack, editor))
        return
    told = sentences([say("editor-pack-written", file=str(out)), *warnings[:MOST_WARNINGS]])
    editor.app.notices.post(Notice(told, warning=bool(warnings)))


def _pack_scratch_copy(editor: Editor, out: Path) -> list[Message]:
    """Returns warnings. Raises Fault, which never names the copy."""
    try:
        scratch = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
    except OSError as error:
        raise disk_fault(error, out) from error
    with scratch as folder:
        level = Path(folder) / f"{_stem_of(editor)}{LEVEL_SUFFIX}"
        try:
            save_map(editor.work.text, level, _portrait_of(editor))
            return write_pack(out, level, editor.work.rules)
        except Fault as fault:
            if (fault.file or "").startswith(folder):
                raise Fault(fault.message) from fault
            raise
