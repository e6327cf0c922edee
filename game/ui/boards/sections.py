"""A scenario in words, as the briefing and the rules page set it on paper."""

from typing import NamedTuple

from game.core.level import Level
from game.core.messages import Wording
from game.ui import theme
from game.ui.context import CONTEXT
from game.ui.kit.labels import Image, Label
from game.ui.kit.layout import Box, Column, Divider, Row
from game.ui.kit.widget import Widget
from game.ui.paint.sprites import Picture
from game.ui.theme import Plate

TEXT = theme.BODY.sized(15).coloured("#3E2C2A", theme.INK)
PAGE, PAGE_KEY = Plate(theme.PAPER), "briefing-page"
PICTURE = 24


class Item(NamedTuple):
    """One with a `key` can be pointed at."""

    title: Wording
    detail: Wording
    picture: Picture
    key: str = ""


class Section(NamedTuple):
    """A part of a scenario, in words."""

    key: str
    title: Wording
    items: list[Item]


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
