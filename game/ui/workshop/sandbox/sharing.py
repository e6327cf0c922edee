"""The buttons that print a box and that pack it, in the menu and at the table."""

import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.core.messages import Fault, Message, say, sentences
from game.core.setup import Setup
from game.files.disk import disk_faults
from game.files.folders import documents_folder, portable
from game.files.own_files import SUFFIX
from game.files.packs import SUFFIX as PACK_SUFFIX
from game.files.packs import write_pack
from game.files.sandbox.box_file import BoxFile
from game.ui import theme
from game.ui.kit.buttons import Button
from game.ui.kit.widget import Widget
from game.ui.notices import Notice
from game.ui.screens.browser import ask_to_save
from game.ui.screens.busy import MOST_WARNINGS
from game.ui.screens.print_dialog import offer_printing
from game.ui.workshop.sandbox.owner import BoxOwner, usual_title


def sharing_buttons(owner: BoxOwner, path: Path | None, setup: Callable[[], Setup] | None) -> list[Widget]:
    """`path` is the box's file, if it has one. With no `setup` there is nothing to share."""
    stem = portable(path.stem if path else usual_title())
    printing = partial(offer_printing, owner.app, setup, stem) if setup else None
    packing = partial(_ask_where_to_pack, owner, stem) if setup else None
    height = theme.SMALL_BUTTON_HEIGHT
    return [
        Button(None, printing, "print", height=height).named("print").explained(say("print-box-help")),
        Button(None, packing, "pack", height=height).named("pack").explained(say("pack-box-help")),
    ]


def _ask_where_to_pack(owner: BoxOwner, stem: str) -> None:
    def write(out: Path) -> None:
        try:
            warnings = _pack(owner.box_file(), out, stem)
        except Fault as fault:
            owner.app.report(fault)
            return
        told = sentences([say("editor-pack-written", file=str(out)), *warnings[:MOST_WARNINGS]])
        owner.app.notices.post(Notice(told, warning=bool(warnings)))

    ask_to_save(owner.app, say("editor-pack-title"), PACK_SUFFIX, write, documents_folder(), stem)


def _pack(box: BoxFile, out: Path, stem: str) -> list[Message]:
    """A box that has no file, or whose last change was undone, is packed from a copy. Raises Fault."""
    if box.source and box.document == BoxFile(box.source).document:
        return write_pack(out, box.source)
    with disk_faults(out):
        scratch = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
    with scratch as folder:
        copy = Path(folder) / f"{stem}{SUFFIX}"
        box.save(copy)
        return write_pack(out, copy)
