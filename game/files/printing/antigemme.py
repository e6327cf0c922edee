"""What L'Anti Gemme adds to a skirmish's kit: columns on the plan, the puppets' card, and templates."""

import math
from functools import partial

from msgspec.structs import asdict

from game.core.messages import say
from game.files.printing.columns import Chapter, Entry
from game.files.printing.pen import CUT, INK, NOTE, PAPER, STRONG, Area, Ink
from game.files.printing.sheets import MM_PER_CM, Sheets
from game.files.printing.skirmish import cards, counters
from game.files.printing.skirmish.inks import NEUTRAL_COLOUR
from game.files.printing.skirmish.plan import Plan, print_plan
from game.files.printing.skirmish.standalone import print_scenario
from game.files.printing.skirmish.things import STRUCTURE, Thing
from game.rules.antigemme import AntiGemme
from game.rules.antigemme.field import Book
from game.rules.antigemme.state import COLUMN_IDS
from game.rules.skirmish.layout import place_name

REMINDERS = ("puppets", "gems", "columns", "points")
GEMS_OF_A_KIND = 9
COLUMN_SIDES = 4
GAUGE_HEIGHT = 12.0
GEM_GROUNDS = {"light": "#FFF6D6", "dark": "#DCD0EE"}


def print_kit(sheets: Sheets, game: AntiGemme) -> None:
    book, options = game.book, game.book.options
    columns = [
        Thing(f"C{number}", place_name(column.name), STRUCTURE, str(column.size), column.area.outline)
        for number, column in enumerate(book.layout.columns, 1)
    ]
    plan = Plan(sheets, game, columns, {"ring": options.zone, "keep-out": options.deploy_distance})
    if book.has_scenario:
        reminders = [Entry(say(f"print-antigemme-reference-{each}", **asdict(options))) for each in REMINDERS]
        print_scenario(sheets, plan, [Chapter(say("antigemme-title"), reminders)])
    else:
        print_plan(sheets, plan)
    cards.print_cards(sheets, game.opening, [partial(_paint_puppets, sheets, book)])
    _print_templates(sheets, book)
    counters.print_counters(sheets, game.opening)


def _paint_puppets(sheets: Sheets, book: Book, area: Area) -> None:
    puppet, options = book.puppet, book.options
    title = say("print-antigemme-puppets")
    subtitle = say("print-antigemme-puppet-base", base=puppet.base, size=puppet.size)
    room = cards.paint_banner(sheets, area, NEUTRAL_COLOUR, "antigemme/puppet", title, subtitle)
    scores = cards.scores_of(sheets, puppet) | dict.fromkeys(cards.NEUTRALS_LACK, "–")
    column = {"ps": options.column_ps, "resilience": options.column_resilience}
    words = say("print-antigemme-puppet-words", light=options.light_up_to, **column)
    sheets.fill(words, cards.paint_scores(sheets, room, scores), cards.WORDS)


def _print_templates(sheets: Sheets, book: Book) -> None:
    options = book.options
    sheets.part(say("print-antigemme-templates"), say("print-cut-advice"))
    columns = [partial(_paint_column, sheets)] * len(COLUMN_IDS)
    counters.print_squares(sheets, options.column_base, columns, "print-antigemme-columns")
    gems = [partial(_paint_gem, sheets, kind) for kind in GEM_GROUNDS for _ in range(GEMS_OF_A_KIND)]
    counters.print_squares(sheets, options.gem_marker, gems, "print-antigemme-gems")
    puppets = [partial(_paint_puppet, sheets)] * (len(COLUMN_IDS) * COLUMN_SIDES * options.places_per_side)
    counters.print_squares(sheets, options.puppet_base, puppets, "print-antigemme-puppet-bases")
    gauge = partial(_paint_gauge, sheets, options.zone)
    title = say("print-antigemme-gauge", cm=options.zone)
    sheets.pieces((options.zone * MM_PER_CM, GAUGE_HEIGHT), [gauge], title)


def _paint_column(sheets: Sheets, area: Area) -> None:
    sheets.art("antigemme/column", area)
    sheets.box(area, CUT)


def _paint_gem(sheets: Sheets, kind: str, area: Area) -> None:
    sheets.disc(area.centre, area.width, Ink(GEM_GROUNDS[kind], CUT.stroke, CUT.width))
    sheets.art(f"antigemme/gem-{kind}", area.inset(area.width * 0.13))


def _paint_puppet(sheets: Sheets, area: Area) -> None:
    sheets.art("antigemme/puppet", area)
    sheets.disc(area.centre, area.width, CUT)


def _paint_gauge(sheets: Sheets, cm: float, area: Area) -> None:
    sheets.box(area, Ink(PAPER, CUT.stroke, CUT.width))
    unit = sheets.texts.unit
    for mark in range(1, math.ceil(round(cm / unit, 2))):
        x = area.x + mark * unit * MM_PER_CM
        sheets.line([(x, area.y), (x, area.y + 3)], Ink(stroke=INK))
        sheets.write(str(mark), (x, area.y + 5), NOTE.aligned("centre"))
    sheets.write(say("print-cm", cm=cm), area.at(0.5, 0.76), STRONG.aligned("centre"), area.width)
