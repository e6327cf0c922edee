"""The pieces that house rules add to any kit: a card for each action, and tracks for each counter."""

from collections.abc import Sequence
from functools import partial

from game.core.house_rules import Counter, Rule
from game.core.messages import Wording, say
from game.core.ruled_game import AnyRuledGame
from game.files.differences import differences
from game.files.printing.pen import CUT, GREY, INK, NOTE, PAPER, STRONG, WHITE, Area, Ink, Type
from game.files.printing.sheets import Sheets

CARD, BANNER, PADDING = (88.0, 56.0), 10.0, 3.0
NAME, WORDS, NUMBER = Type(11, "bold", WHITE), Type(9), Type(9, "bold", align="centre")
CELL, OWNER_WIDTH, MOST_CELLS = 10.0, 32.0, 13
BOX_WIDTH = 20.0
TRACK = (OWNER_WIDTH + MOST_CELLS * CELL + BOX_WIDTH, 12.0)
START = Ink("#EBD9A8", INK, 0.5)


def print_house_pieces(sheets: Sheets, game: AnyRuledGame) -> None:
    title = say("print-house-pieces" if differences(game.setup) else "print-special-pieces")
    sheets.part(title, say("print-house-advice"))
    cards = [partial(_paint_action, sheets, game, each) for each in game.setup.rules if each.is_action]
    sheets.pieces(CARD, cards, say("print-house-actions"))
    for counter in game.setup.counters:
        print_tracks(sheets, counter, _owners(game, counter))


def print_tracks(sheets: Sheets, counter: Counter, owners: Sequence[Wording]) -> None:
    sheets.pieces(TRACK, [partial(_paint_track, sheets, counter, each) for each in owners], counter.title)


def _paint_action(sheets: Sheets, game: AnyRuledGame, action: Rule, area: Area) -> None:
    sheets.box(area, Ink(PAPER, CUT.stroke, CUT.width))
    banner = Area(area.x, area.y, area.width, BANNER)
    sheets.box(banner, Ink(INK))
    sheets.write(action.title, (area.x + PADDING, banner.centre[1]), NAME, area.width - 2 * PADDING)
    below = Area(area.x, banner.bottom, area.width, area.height - BANNER)
    sheets.fill(game.words.rule(action), below.inset(PADDING), WORDS)


def _owners(game: AnyRuledGame, counter: Counter) -> list[Wording]:
    """A kit is for any number of players, unless its scenario has one."""
    first = game.rules.first_memory.counters[counter.name]
    seats = [
        each
        for each in range(game.seats_needed or game.box.most_seats)
        if game.setup.is_for(each, "counters", counter.name)
    ]
    if isinstance(first, dict):
        return [game.words.name("units", unit) for seat in seats for unit in game.units_brought_by(seat)]
    if counter.per == "table":
        return [say("print-house-table")]
    return [say("core-player", number=seat + 1) for seat in seats]


def track_values(counter: Counter) -> range:
    """From its least value, or 0, unless that would leave its start off the track."""
    low = min(counter.start, 0) if counter.min is None else counter.min
    if counter.start >= low + MOST_CELLS:
        low = counter.bounded(counter.start + MOST_CELLS // 2) - MOST_CELLS + 1
    return range(low, counter.bounded(low + MOST_CELLS - 1) + 1)


def _paint_track(sheets: Sheets, counter: Counter, owner: Wording, area: Area) -> None:
    sheets.box(area, CUT)
    left, room = area.x + PADDING / 2, OWNER_WIDTH - PADDING
    sheets.write(counter.title, (left, area.at(0, 0.32)[1]), STRONG, room)
    sheets.write(owner, (left, area.at(0, 0.7)[1]), NOTE, room)
    values, top = track_values(counter), area.centre[1] - CELL / 2
    for place, value in enumerate(values):
        cell = Area(area.x + OWNER_WIDTH + place * CELL, top, CELL, CELL)
        sheets.box(cell, START if value == counter.start else Ink(stroke=GREY))
        sheets.write(str(value).replace("-", "−"), cell.centre, NUMBER, CELL - 1)
    if (values[0], values[-1]) != (counter.min, counter.max):
        box = Area(area.right - BOX_WIDTH, top, BOX_WIDTH, CELL)
        sheets.box(Area(box.x + 1, box.y, box.width - 2, CELL), Ink(stroke=GREY, dashed=True))
