"""A scenario's briefing, which a game's board fills in."""

from collections.abc import Callable

from game.core.level import Level
from game.core.messages import say
from game.ui import theme
from game.ui.app import App
from game.ui.boards.sections import PAGE_KEY
from game.ui.context import CONTEXT
from game.ui.keys import Key
from game.ui.kit.buttons import PRIMARY, Button
from game.ui.kit.labels import Label
from game.ui.kit.layout import Row
from game.ui.kit.widget import Command, Widget
from game.ui.screens.dialog import Dialog

SIZE = (1240, 800)


class BriefingDialog(Dialog):
    """The table stands still under it, so no bot moves until it has been read."""

    def __init__(
        self, app: App, level: Level, content: Callable[[], Widget], show_rules: Command, is_first: bool
    ) -> None:
        super().__init__(app)
        self.level = level
        self.content = content
        self.show_rules = show_rules
        self.is_first = is_first
        self.attention.focused = "briefing-start"

    def shortcut(self, key: Key) -> bool:
        if key.name == "f1":
            self.show_rules()
            return True
        page = self.find(PAGE_KEY)
        return bool(page and page.key_down(key)) or super().shortcut(key)

    def card(self) -> Widget:
        language = CONTEXT.texts.language
        author = self.level.text("author", language)
        label = say("ui-briefing-start" if self.is_first else "ui-briefing-back")
        footer = Row(
            Label(say("print-author", name=author) if author else "", theme.NOTE, lines=1).growing(),
            Button(say("ui-rules"), self.show_rules, "book").named("briefing-rules"),
            Button(label, self.close, "play", PRIMARY).named("briefing-start"),
        )
        return self.framed(self.level.title(language), self.content().growing(), footer).sized(*SIZE)
