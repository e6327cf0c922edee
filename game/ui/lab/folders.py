"""The file browser, for choosing a folder of saved games."""

from pathlib import Path

from game.core.messages import say
from game.files.browsing import Listed
from game.files.saves import SUFFIX
from game.ui import theme
from game.ui.app import App
from game.ui.kit.buttons import PRIMARY, Button
from game.ui.kit.layout import Row, Space
from game.ui.kit.widget import Widget
from game.ui.screens.browser import PLACES_WIDTH, SIZE, Browser, Chosen
from game.ui.screens.dialog import problem_line


class FolderBrowser(Browser):
    """The saves are listed, so that the right folder can be told, but only folders answer a click."""

    def __init__(self, app: App, chosen: Chosen, start: Path) -> None:
        super().__init__(app, (SUFFIX,), chosen, start, None)
        self.enter(start)
        self.attention.focused = "confirm"

    def pick(self, entry: Listed) -> None:
        if entry.is_folder:
            self.enter(entry.path)

    def card(self) -> Widget:
        take = self.close_then(lambda: self.chosen(self.folder))
        footer = Row(
            Space(),
            Button(say("ui-cancel"), self.close).named("cancel"),
            Button(say("lab-use-folder"), take, look=PRIMARY).named("confirm"),
        )
        body = Row(
            self._places().sized(width=PLACES_WIDTH), self._folder().growing(), gap=theme.L, align="stretch"
        )
        return self.framed(
            say("lab-choose-folder"), body.growing(), problem_line(self.problem), footer
        ).sized(*SIZE)
