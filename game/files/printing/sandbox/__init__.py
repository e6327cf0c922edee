"""Any box of the sandbox: its cards and tokens with their backs, its contents, boards, dice and counters."""

import math
from collections import defaultdict
from functools import partial

from game.core.level import Point
from game.core.messages import fault, in_both_languages, say
from game.files.printing.house import print_tracks
from game.files.printing.sandbox.dice import print_face_tables, print_nets
from game.files.printing.sandbox.sides import Sides, size_of
from game.files.printing.sheets import MOST_PAGES, Sheets, Side
from game.rules.sandbox import Sandbox
from game.rules.sandbox.state import Look, Sort

Counted = list[tuple[Look, int]]


def print_kit(sheets: Sheets, game: Sandbox) -> None:
    """What has two sides comes first, so that each front is on an odd page."""
    sides = Sides(sheets, game.setup.pictures)
    pieces = _kinds(game, "card") + _kinds(game, "token")
    boards = _kinds(game, "board")
    large = [(look, count) for look, count in pieces if not sheets.holds_two_sided(size_of(look))]
    _print_two_sided(sheets, sides, [each for each in pieces if sheets.holds_two_sided(size_of(each[0]))])
    _print_contents(sheets, game, sheets.pdf.page)
    for look, count in boards + large:
        _print_tiled(sheets, sides, look, count)
    if large:
        sheets.remarks.append(say("print-sandbox-tiled", name=large[0][0].home_title, count=len(large) - 1))

    sheets.part(say("print-sandbox-dice-and-counters"), say("print-sandbox-dice-advice"))
    print_nets(sheets, sides, _kinds(game, "die"))
    seats = [say("core-player", number=seat + 1) for seat in range(game.box.most_seats)]
    for counter in game.setup.counters:
        print_tracks(sheets, counter, [say("print-house-table")] if counter.per == "table" else seats)
    if sheets.cut_short:
        sheets.remarks.append(say("print-sandbox-cut-short", count=len(sheets.cut_short)))


def _kinds(game: Sandbox, sort: Sort) -> Counted:
    stock = game.stock
    return [
        (stock.looks[key], count) for key, count in (+stock.counts).items() if stock.looks[key].sort == sort
    ]


def _print_two_sided(sheets: Sheets, sides: Sides, pieces: Counted) -> None:
    by_size: defaultdict[Point, list[tuple[Side, Side]]] = defaultdict(list)
    for look, count in pieces:
        back = Side(partial(sides.paint_back, look), partial(sides.paint_bleed, look))
        by_size[size_of(look)] += [(Side(partial(sides.paint_front, look)), back)] * count
    sheets.part(say("print-sandbox-pieces"), say("print-get-cards-advice"))
    sheets.both_sides(by_size, say("print-sandbox-backs"))


def _print_contents(sheets: Sheets, game: Sandbox, two_sided_pages: int) -> None:
    sheets.part(say("print-sandbox-contents"))
    if two_sided_pages:
        sheets.paragraph(say("print-sandbox-two-sided", last=two_sided_pages))
    sheets.paragraph(say("print-sandbox-table", width=game.table[0], depth=game.table[1]))
    rows = [(each.title, each.detail) for each in game.scenario_in_words()["contents"]]
    sheets.table((1, 2), (), rows)
    if not rows:
        sheets.paragraph(say("print-sandbox-empty"))
    for reminder in game.setup.rules:
        sheets.heading(reminder.title)
        for paragraph in sheets.texts.plain(in_both_languages(reminder.text, reminder.text_fr)).splitlines():
            sheets.paragraph(paragraph)
    print_face_tables(sheets, [look for look, _ in _kinds(game, "die")])
    _print_lists(sheets, game)


def _print_lists(sheets: Sheets, game: Sandbox) -> None:
    """What is in each deck and bag, with the notes that the table shows beside a piece."""
    stock = game.stock
    for kinds in stock.homes.values():
        looks = [stock.looks[key] for key in kinds]
        counted = [
            say("print-sandbox-copies", count=stock.counts[key], name=stock.looks[key].title) for key in kinds
        ]
        if len(looks) > 1:
            sheets.heading(looks[0].home_title)
            sheets.paragraph(" · ".join(map(sheets.words, counted)))
    noted = (look for key, look in stock.looks.items() if stock.counts[key] and look.note)
    if rows := [(look.title, look.remark) for look in noted]:
        sheets.heading(say("print-sandbox-notes"))
        sheets.table((1, 3), (), rows)


def _print_tiled(sheets: Sheets, sides: Sides, look: Look, count: int) -> None:
    """A card's back follows it, to be glued on."""
    size, faces = size_of(look), [(look.title, True)]
    if look.sort == "card":
        faces.append((say("print-sandbox-back-of", name=look.title), False))
    pages = math.prod(sheets.poster_grid(size)) * len(faces) * count
    if pages > MOST_PAGES:
        width, depth = look.size
        raise fault(
            "print-sandbox-too-large", name=look.title, width=width, depth=depth, pages=pages, most=MOST_PAGES
        )
    for title, is_up in faces * count:
        sheets.part(title, say("print-tape-advice"))
        sheets.poster(size, partial(sides.paint_part, look, is_up), title)
