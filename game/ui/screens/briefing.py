"""A scenario's briefing, which a game's board fills in, and its lines, which the rules page has too."""

from collections.abc import Callable

from game.core.level import Level
from game.core.messages import say
from game.ui import theme
from game.ui.app import App
from game.ui.boards.showcase import Item, Section
from game.ui.context import CONTEXT
from game.ui.keys import Key
from game.ui.kit.buttons import PRIMARY, Button
from game.ui.kit.labels import Image, Label
from game.ui.kit.layout import Box, Column, Divider, Row
from game.ui.kit.widget import Command, Widget
from game.ui.screens.dialog import Dialog
from game.ui.theme import Plate

SIZE = (1240, 800)
TEXT = theme.BODY.sized(15).coloured("#3E2C2A", theme.INK)
PAGE, PAGE_KEY = Plate(theme.PAPER), "briefing-page"
PICTURE = 24


def story_lines(level: Level) -> list[Widget]:
    """Nothing if it has no briefing."""
    paragraphs = filter(str.strip, level.text("briefing", CONTEXT.texts.language).splitlines())
    labels = [Label(each.strip(), TEXT) for each in paragraphs]
    return [Column(*labels).named("briefing")] if labels else []


def section_lines(section: Section) -> list[Widget]:
    title = Label(section.title, theme.CAPITALS.sized(12).coloured("#8A5A14"))
    heading = Row(title, Divider(theme.PAPER_LINE).growing(), gap=theme.M)
    items = Column(*map(_item, section.items)).named(f"briefing-{section.key}")
    return [Box(heading, padding=(0, theme.S, 0, 0)), items]


def _item(item: Item) -> Widget:
    title = Label(item.title, theme.STRONG.sized(15).coloured(theme.INK)) if item.title else None
    texts = Column(title, Label(item.detail, TEXT.sized(14)), gap=0)
    row = Row(Image(item.picture, PICTURE), texts.growing(), gap=theme.S + 2, align="start")
    row.takes_pointer = bool(item.key)
    return row.named(item.key)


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
