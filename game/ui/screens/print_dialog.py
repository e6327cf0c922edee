"""How a kit is to be printed. The ink and the offset belong to the user's printer, so they are settings."""

from collections.abc import Callable
from functools import partial

from game.core.messages import Fault, say
from game.core.setup import Setup
from game.files.printing import PAPERS, SUFFIX, print_setup
from game.files.settings import LARGEST_OFFSET
from game.ui import theme
from game.ui.app import App
from game.ui.context import CONTEXT
from game.ui.kit.buttons import PRIMARY, Button, switch
from game.ui.kit.fields import stepper
from game.ui.kit.labels import Label
from game.ui.kit.layout import Column, Divider, Flow, Row
from game.ui.kit.scroll import Scroll
from game.ui.kit.widget import Widget
from game.ui.screens.busy import ask_to_write
from game.ui.screens.dialog import Dialog

WIDTH = 560
OFFSET_STEP = 0.5


def _explained(key: str) -> Widget:
    return Column(Label(say(key), theme.STRONG), Label(say(f"{key}-help"), theme.NOTE), gap=0)


class PrintDialog(Dialog):
    def __init__(self, app: App, setup: Setup, stem: str) -> None:
        super().__init__(app)
        self.setup = setup
        self.stem = stem
        self.attention.focused = f"paper-{next(iter(PAPERS))}"

    def card(self) -> Widget:
        low_ink = switch(self.app.settings.low_ink, lambda on: self.app.change_settings(low_ink=on))
        page = Column(
            Row(_explained("print-low-ink").growing(), low_ink.named("low-ink"), gap=theme.L),
            Divider(),
            _explained("print-offset"),
            self._offset("x", 0),
            self._offset("y", 1),
            gap=theme.M,
        )
        papers = [
            Button(say(f"print-paper-{each}"), partial(self._ask_where, each), "print", PRIMARY).named(
                f"paper-{each}"
            )
            for each in PAPERS
        ]
        footer = Flow(Button(say("ui-cancel"), self.close).named("cancel"), *papers, align="end")
        return self.framed(say("print-title"), Scroll(page).growing(), footer).sized(width=WIDTH)

    def _offset(self, axis: str, place: int) -> Widget:
        def change(value: float) -> None:
            offset = list(self.app.settings.duplex_offset)
            offset[place] = value
            self.app.change_settings(duplex_offset=tuple(offset))

        value, limits = self.app.settings.duplex_offset[place], (-LARGEST_OFFSET, LARGEST_OFFSET)
        field = stepper(f"offset-{axis}", value, limits, change, stride=OFFSET_STEP)
        return Row(Label(say(f"print-offset-{axis}"), theme.QUIET).growing(), field, gap=theme.L)

    def _ask_where(self, paper: str) -> None:
        texts, settings = CONTEXT.texts, self.app.settings
        write = partial(
            print_setup,
            self.setup,
            paper=paper,
            language=texts.language,
            uses_inches=texts.uses_inches,
            low_ink=settings.low_ink,
            duplex_offset=settings.duplex_offset,
        )
        self.close()
        ask_to_write(self.app, say("print-save-title"), SUFFIX, self.stem, write, say("print-advice"))


def offer_printing(app: App, setup: Callable[[], Setup], stem: str) -> None:
    """`setup` may raise Fault. `stem` is the name to suggest."""
    try:
        app.open(PrintDialog(app, setup(), stem))
    except Fault as fault:
        app.report(fault)
