"""A scenario in words, part by part, for the briefing and the rules page."""

from functools import partial

from game.core.messages import say
from game.core.protocol import Told
from game.files.differences import SPECIAL, Difference, scenario_terms
from game.rules.skirmish.book import Book
from game.rules.skirmish.game import AnySkirmish
from game.ui import theme
from game.ui.boards.sections import Item, Section
from game.ui.boards.skirmish import objects, pieces
from game.ui.boards.skirmish.scoring.marks import number_picture
from game.ui.paint.sprites import icon_picture

ICONS = {"ending": "hourglass", SPECIAL: "bolt", "reserves": "entry", "abilities": "star"}


def sections_of(game: AnySkirmish) -> list[Section]:
    return [
        Section(part, say(f"skirmish-briefing-{part}"), [_item(game.book, part, each) for each in told])
        for part, told in scenario_terms(game).items()
    ]


def objective_key(index: int) -> str:
    return f"objective-{index}"


def rule_item(difference: Difference) -> Item:
    return Item(difference.title, difference.told.detail, icon_picture(ICONS[SPECIAL], theme.BRASS_DARK))


def _item(book: Book, part: str, told: Told) -> Item:
    item = partial(Item, told.title, told.detail)
    match part:
        case "objectives" if told.subject is None:
            return item(pieces.structure_picture(book))
        case "objectives":
            return item(partial(number_picture, told.subject + 1), objective_key(told.subject))
        case "neutrals":
            return item(objects.neutral_picture(book, told.subject))
        case "forces":
            return item(pieces.avatar(book, told.subject))
    return item(
        icon_picture(told.subject if isinstance(told.subject, str) else ICONS[part], theme.BRASS_DARK)
    )
