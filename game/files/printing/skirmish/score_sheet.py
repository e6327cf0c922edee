"""A grid for each side, with a line for each objective, and a box for each time that it can pay."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.core.messages import Wording, say
from game.files.printing.pen import BODY, GREY, NOTE, PAPER, RULE, STRONG, WHITE, Area, Ink, Type
from game.files.printing.sheets import GAP, Sheets
from game.rules.skirmish import wording
from game.rules.skirmish.book import Book
from game.rules.skirmish.declarations import Objective
from game.rules.skirmish.journeys import effects_in

MOST_TURNS = 12
"""A longer battle has several turns in a column."""
LABEL_WIDTH, BANNER, HEAD, PADDING = 62.0, 8.0, 6.0, 2.0
LOWEST_ROW, TALLEST_ROW, LINE_TO_FILL = 7.5, 13.0, 11.0
CELL, SUM = Ink(stroke=GREY, width=0.15), Ink(PAPER, GREY, 0.15)
SHUT = Ink("#E4E0D8", GREY, 0.15, role="wash")
PERCENT = 100


class Line(NamedTuple):
    """`turns` are those in which it can pay."""

    title: Wording
    note: Wording
    turns: range
    pays_at_end: bool
    is_sum: bool = False


def print_score_sheet(sheets: Sheets, book: Book) -> None:
    sheets.part(say("print-skirmish-score"), say("print-skirmish-score-advice"))
    lines = {side: list(_lines(book, side)) for side in book.sides}
    fixed = len(lines) * (BANNER + HEAD + LINE_TO_FILL + GAP) + 2 * LINE_TO_FILL
    row = (sheets.body.height - fixed - 1) / sum(map(len, lines.values()))
    row = max(LOWEST_ROW, min(row, TALLEST_ROW))
    step = math.ceil(book.options.turns / MOST_TURNS)
    turns = range(1, book.options.turns + 1)
    spans = [turns[first : first + step] for first in range(0, len(turns), step)]
    for side, own in lines.items():
        sheets.need(min(BANNER + HEAD + len(own) * row + LINE_TO_FILL, sheets.body.height))
        _paint_head(sheets, book, side, spans)
        for line in own:
            _paint_line(sheets, line, spans, sheets.take(row))
        _paint_blanks(sheets, say("print-skirmish-score-player"), _losses(book, side))
        sheets.y += GAP
    sheets.need(2 * LINE_TO_FILL)
    sheets.fill(wording.ending_sentence(book), sheets.take(LINE_TO_FILL), BODY, middle=True)
    _paint_blanks(sheets, say("print-skirmish-score-winner"), say("print-skirmish-score-date"))


def _lines(book: Book, side: Sequence[int]) -> Iterator[Line]:
    every_turn, options = range(1, book.options.turns + 1), book.options
    for each in book.objectives:
        if each.seat is None or each.seat in side:
            yield _objective_line(each, every_turn)
    if wording.has_own_points(book):
        yield Line(say(f"print-{book.setup.game}-score-own"), "", every_turn, pays_at_end=True)
    if any(each.effect == "points" for each in effects_in(book)):
        yield Line(say("skirmish-award-effect"), "", every_turn, pays_at_end=True)
    head_start = options.handicap if options.handicap_seat in side else 0
    note = say("print-skirmish-score-from", points=head_start) if head_start else ""
    yield Line(say("print-skirmish-score-running"), note, every_turn, pays_at_end=True, is_sum=True)


def _objective_line(objective: Objective, every_turn: range) -> Line:
    is_in_play = objective.pays_at_once or objective.when == "each_turn"
    note = say("print-skirmish-score-worth", points=objective.points, most=objective.most)
    turns = every_turn[objective.from_turn - 1 :] if is_in_play else range(0)
    return Line(wording.objective_title(objective), note, turns, not is_in_play)


def _losses(book: Book, side: Sequence[int]) -> Wording:
    cost = sum(army.pa for seat in side if (army := book.armies[seat]))
    breaks_at = math.ceil(cost * book.options.break_percent / PERCENT)
    return say("print-skirmish-score-losses", pa=cost, breaks_at=breaks_at)


def _cells(band: Area, count: int) -> list[Area]:
    width = (band.width - LABEL_WIDTH) / count
    return [Area(band.x + LABEL_WIDTH + index * width, band.y, width, band.height) for index in range(count)]


def _paint_head(sheets: Sheets, book: Book, side: Sequence[int], spans: Sequence[range]) -> None:
    banner = sheets.take(BANNER)
    for place, seat in enumerate(side):
        own, army = banner.part(place / len(side), 0, 1 / len(side), 1), book.armies[seat]
        name = say("ui-joined", first=book.setup.seat_name(seat), second=army.label if army else "")
        sheets.box(own, Ink(book.colours[seat].strong))
        at, room = (own.x + PADDING, own.centre[1]), own.width - 2 * PADDING
        sheets.write(name, at, Type(10, "bold", WHITE), room, needed=False)
    titles = [
        say("print-skirmish-score-turn", turn=span[0]) if len(span) == 1 else f"{span[0]}–{span[-1]}"
        for span in spans
    ]
    cells = _cells(sheets.take(HEAD), len(spans) + 1)
    for title, cell in zip((*titles, say("print-skirmish-score-end")), cells, strict=True):
        sheets.write(title, cell.centre, NOTE.aligned("centre"), cell.width - 0.5, needed=False)


def _paint_line(sheets: Sheets, line: Line, spans: Sequence[range], band: Area) -> None:
    label, room = band._replace(width=LABEL_WIDTH), LABEL_WIDTH - 2 * PADDING
    sheets.box(label, SUM if line.is_sum else CELL)
    x, y = label.x + PADDING, label.centre[1]
    sheets.write(line.title, (x, y - NOTE.line / 2 if line.note else y), STRONG, room, needed=False)
    sheets.write(line.note, (x, y + STRONG.line / 2), NOTE, room)
    can_pay = [*(span[-1] in line.turns for span in spans), line.pays_at_end]
    for is_open, cell in zip(can_pay, _cells(band, len(can_pay)), strict=True):
        sheets.box(cell, SUM if line.is_sum else CELL if is_open else SHUT)


def _paint_blanks(sheets: Sheets, *labels: Wording) -> None:
    band = sheets.take(LINE_TO_FILL)
    for index, label in enumerate(labels):
        own = band.part(index / len(labels), 0, 1 / len(labels), 1)
        x, y = own.at(0, 0.7)
        sheets.write(label, (x, y), BODY, own.width * 0.8)
        start = x + min(sheets.width_of(sheets.words(label), BODY), own.width * 0.8) + PADDING
        end = own.right - (GAP if own.right < band.right - 1 else 0)
        sheets.line([(start, y + 1.3), (end, y + 1.3)], Ink(stroke=RULE))
