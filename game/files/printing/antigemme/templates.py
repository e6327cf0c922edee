"""What lies on the table, at its true size: columns, gems, puppets, a gauge, and a base for each model."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial

from game.core.messages import say
from game.files.printing.antigemme.cards import SIDE_COLOURS, unit_letter
from game.files.printing.antigemme.plan import MM_PER_CM
from game.files.printing.pen import CUT, INK, NOTE, PAPER, STRONG, WHITE, Area, Ink, Type
from game.files.printing.sheets import Painter, Sheets
from game.rules.antigemme.field import Book
from game.rules.antigemme.state import COLUMN_IDS
from game.rules.skirmish.armies import Profile

GEMS_OF_A_KIND = 9
COLUMN_SIDES = 4
GAUGE_HEIGHT = 12.0
SMALLEST_NAMED_BASE = 20.0
GEM_GROUNDS = {"light": "#FFF6D6", "dark": "#DCD0EE"}


def print_templates(sheets: Sheets, book: Book) -> None:
    options = book.options
    sheets.part(say("print-antigemme-templates"), say("print-cut-advice"))
    columns = [partial(_paint_column, sheets)] * len(COLUMN_IDS)
    _print_squares(sheets, options.column_base, columns, "columns")
    gems = [partial(_paint_gem, sheets, kind) for kind in GEM_GROUNDS for _ in range(GEMS_OF_A_KIND)]
    _print_squares(sheets, options.gem_marker, gems, "gems")
    puppets = [partial(_paint_puppet, sheets)] * (len(COLUMN_IDS) * COLUMN_SIDES * options.places_per_side)
    _print_squares(sheets, options.puppet_base, puppets, "puppet-bases")
    gauge = partial(_paint_gauge, sheets, options.zone)
    title = say("print-antigemme-gauge", cm=options.zone)
    sheets.pieces((options.zone * MM_PER_CM, GAUGE_HEIGHT), [gauge], title)


def print_counters(sheets: Sheets, book: Book) -> None:
    """For players who have no miniatures. Number 1 leads its unit."""
    by_base: dict[float, list[Painter]] = defaultdict(list)
    for unit in book.units:
        profile, letter = book.profile(unit.id), unit_letter(book, unit.id)
        tags = (
            [f"{letter}{number + 1}" for number in range(profile.models)] if profile.models > 1 else [letter]
        )
        by_base[profile.base] += [partial(_paint_model, sheets, profile, unit.side, tag) for tag in tags]
    for base in sorted(by_base):
        _print_squares(sheets, base, by_base[base], "bases")


def _print_squares(sheets: Sheets, cm: float, painters: Sequence[Painter], key: str) -> None:
    sheets.pieces((cm * MM_PER_CM, cm * MM_PER_CM), painters, say(f"print-antigemme-{key}", cm=cm))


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
    for mark in range(1, int(cm) + (cm % 1 > 0)):
        x = area.x + mark * MM_PER_CM
        sheets.line([(x, area.y), (x, area.y + 3)], Ink(stroke=INK))
        sheets.write(str(mark), (x, area.y + 5), NOTE.aligned("centre"))
    sheets.write(say("print-cm", cm=cm), area.at(0.5, 0.76), STRONG.aligned("centre"), area.width)


def _paint_model(sheets: Sheets, profile: Profile, side: int, tag: str, area: Area) -> None:
    """The second side's ring is dashed, for a printer with no colour."""
    width = area.width
    sheets.disc(area.centre, width, Ink(SIDE_COLOURS[side], CUT.stroke, CUT.width))
    sheets.disc(area.centre, width * 0.9, Ink(stroke=WHITE, width=width * 0.025, dashed=bool(side)))
    sheets.art(f"antigemme/role-{profile.role}", Area.around(area.at(0.5, 0.36), width * 0.42))
    letters = Type(width * 0.23, "bold", WHITE, "centre")
    if width >= SMALLEST_NAMED_BASE:
        sheets.write(profile.label, area.at(0.5, 0.66), letters, width * 0.7, needed=False)
    sheets.write(tag, area.at(0.5, 0.81), letters)
