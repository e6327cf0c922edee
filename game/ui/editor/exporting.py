"""Packs and PDF files, of what is on the screen, saved or not."""

import tempfile
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.core.messages import Fault, Message, Wording, say, sentences
from game.files.disk import disk_fault
from game.files.folders import documents_folder
from game.files.packs import SUFFIX, write_pack
from game.files.setups import LEVEL_SUFFIX
from game.files.tiled.editing.saving import save_map
from game.ui import theme
from game.ui.context import CONTEXT
from game.ui.editor import filing
from game.ui.editor.options import rules_entries
from game.ui.kit.buttons import PRIMARY, Button
from game.ui.kit.labels import Label
from game.ui.kit.layout import Box, Column, Divider, Flow, Row
from game.ui.kit.widget import Widget
from game.ui.notices import Notice
from game.ui.screens import printing
from game.ui.screens.dialog import QUESTION_WIDTH, Dialog, dropdown

if TYPE_CHECKING:
    from game.ui.editor.screen import Editor

MOST_WARNINGS = 3
CAPTION_WIDTH = 130


class PackDialog(Dialog):
    """What the friend will get, with a choice of the house rules that go with it."""

    def __init__(self, editor: "Editor") -> None:
        super().__init__(editor.app)
        self.editor = editor
        self.attention.focused = "export"

    def card(self) -> Widget:
        work = self.editor.work
        title = Label(work.title(CONTEXT.texts.language) or say("editor-untitled"), theme.STRONG, lines=2)
        entries = rules_entries(self.editor, self.restyle)
        rules = dropdown(self.app, "pack-rules", work.rules_name or say("editor-no-rules"), entries)
        export = self.close_then(partial(_ask_where, self.editor))
        contents = Column(
            _line(say("ui-level"), title.growing()), Divider(), _line(say("ui-house-rules"), rules)
        )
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


def offer_pack(editor: "Editor") -> None:
    editor.app.open(PackDialog(editor))


def offer_printing(editor: "Editor", anchor: str) -> None:
    setup = partial(editor.work.setup, editor.work.box.fewest_seats)
    printing.offer_printing(editor.app, anchor, setup, filing.stem_of(editor))


def _ask_where(editor: "Editor") -> None:
    """The data folder is hidden on every system, so it is no place for a file that must be sent on."""
    filing.ask_where(editor, say("editor-pack-title"), documents_folder(), SUFFIX, partial(_export, editor))


def _export(editor: "Editor", out: Path) -> None:
    try:
        warnings = _pack_scratch_copy(editor, out)
    except Fault as fault:
        filing.offer_elsewhere(editor, say("editor-pack-failed"), fault, partial(_ask_where, editor))
        return
    told = sentences([say("editor-pack-written", file=str(out)), *warnings[:MOST_WARNINGS]])
    editor.app.notices.post(Notice(told, warning=bool(warnings)))


def _pack_scratch_copy(editor: "Editor", out: Path) -> list[Message]:
    """Returns warnings. Raises Fault, which never names the copy."""
    try:
        scratch = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
    except OSError as error:
        raise disk_fault(error, out) from error
    with scratch as folder:
        level = Path(folder) / f"{filing.stem_of(editor)}{LEVEL_SUFFIX}"
        try:
            save_map(editor.work.text, level, filing.portrait_of(editor))
            return write_pack(out, level, editor.work.rules)
        except Fault as fault:
            if (fault.file or "").startswith(folder):
                raise Fault(fault.message) from fault
            raise
