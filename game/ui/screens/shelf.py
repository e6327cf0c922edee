"""A card on the menu's shelf, which leads to a tool: a picture, a title and a line."""

from game.core.messages import Wording
from game.ui import theme
from game.ui.context import CONTEXT
from game.ui.kit.buttons import Clickable
from game.ui.kit.labels import Label, icon
from game.ui.kit.layout import Column, Row
from game.ui.kit.widget import Command, Widget


def shelf_card(picture: Widget, title: Wording, line: Wording, command: Command) -> Widget:
    """The picture gets the height that the words leave."""
    compact = CONTEXT.compact
    name = Label(title, theme.NAME if compact else theme.SUBTITLE, lines=1)
    words = Column(
        Row(name.growing(), icon("right", theme.BRASS, theme.L), gap=0),
        Label(line, theme.SMALL if compact else theme.QUIET, lines=2),
        gap=0,
    )
    return Clickable(
        Column(picture.growing(), words), command, theme.CARD_PLATE, theme.M if compact else theme.L
    )
