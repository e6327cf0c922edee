"""Printing a kit from the window: which paper, where the PDF goes, and then the wait."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.core.messages import Fault, say
from game.core.setup import Setup
from game.files.folders import documents_folder
from game.files.printing import PAPERS, SUFFIX, print_setup
from game.ui.app import App
from game.ui.context import CONTEXT
from game.ui.screens.browser import ask_to_save
from game.ui.screens.busy import Busy
from game.ui.screens.dialog import Entry, open_popup


def offer_printing(app: App, anchor: str, setup: Callable[[], Setup], stem: str) -> None:
    """The papers drop from the widget `anchor`. `setup` may raise Fault. `stem` is the name to suggest."""

    def ask_where(paper: str) -> None:
        try:
            chosen = partial(_print, app, setup(), paper)
        except Fault as fault:
            app.report(fault)
            return
        ask_to_save(app, say("print-save-title"), SUFFIX, chosen, documents_folder(), stem)

    entries = [
        Entry(f"paper-{paper}", say(f"print-paper-{paper}"), partial(ask_where, paper), icon_name="print")
        for paper in PAPERS
    ]
    open_popup(app, anchor, entries)


def _print(app: App, setup: Setup, paper: str, out: Path) -> None:
    job = partial(print_setup, setup, out, paper=paper, language=CONTEXT.texts.language)
    app.open(Busy(app, job, out, say("print-advice")))
