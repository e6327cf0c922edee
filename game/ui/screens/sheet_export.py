"""Asking where a deck or an army goes as a spreadsheet, and writing it there."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from game.core.box import Box
from game.core.messages import Fault, say
from game.files.folders import home, portable
from game.files.own_files import ARMIES, HOUSE_RULES
from game.files.spreadsheets.export import EXPORTED, Listing, write_sheet
from game.ui.app import App
from game.ui.context import CONTEXT
from game.ui.kit.buttons import Button
from game.ui.kit.widget import Widget
from game.ui.notices import Notice
from game.ui.screens.browser import Browser


def offer_export(
    app: App,
    box: Box,
    listings: Sequence[Listing],
    pictures: Mapping[str, bytes],
    name: str,
    use: Callable[[Path], object],
) -> None:
    """It starts in the folder whose files the menu lists. A notice then offers to `use` the sheet."""

    def write(path: Path) -> None:
        try:
            write_sheet(path, listings, box, CONTEXT.texts.language, pictures)
        except Fault as fault:
            app.report(fault)
        else:
            link = say("sheet-use"), lambda: use(path)
            app.notices.post(Notice(say("sheet-exported-edit", file=str(path)), link=link, lasting=True))
            for warning in (warning for each in listings for warning in each.warnings):
                app.notices.post(Notice(warning, warning=True))

    folder = home() / (ARMIES if box.sheet and box.sheet.title else HOUSE_RULES)
    app.open(Browser(app, say("sheet-export-title"), EXPORTED, write, folder, portable(name) + EXPORTED[0]))


def export_button(export: Callable[[], object] | None) -> Widget:
    return (
        Button(say("sheet-export"), export, "file").named("export-sheet").explained(say("sheet-export-help"))
    )
