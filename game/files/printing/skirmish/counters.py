"""Counters at true size: one for each model, a scenario's tokens, and markers for who holds a zone."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial

from game.core.messages import say
from game.core.names import plain
from game.files.printing.pen import CUT, FOLD, INK, WHITE, Area, Ink, Type
from game.files.printing.sheets import MM_PER_CM, Painter, Sheets
from game.files.printing.skirmish.cards import unit_letter
from game.files.printing.skirmish.inks import WILD, paint_coin
from game.rules.skirmish.armies import Profile
from game.rules.skirmish.book import Book
from game.rules.skirmish.field import Field
from game.rules.skirmish.state import HIDDEN

SMALLEST_NAMED_BASE = 20.0
SPARE = 3
"""Of each neutral or token that a rule may bring on."""
MARKER_CM = 2.0


def print_squares(sheets: Sheets, cm: float, painters: Sequence[Painter], key: str) -> None:
    sheets.pieces((cm * MM_PER_CM, cm * MM_PER_CM), painters, say(key, cm=cm))


def print_counters(sheets: Sheets, field: Field) -> None:
    """For players who have no miniatures. Number 1 leads its unit."""
    book = field.book
    _print_tokens(sheets, field)
    flags = [partial(_paint_flag, sheets, book, side[0]) for side in book.sides for _ in field.state.zones]
    print_squares(sheets, MARKER_CM, flags, "print-skirmish-flags")
    by_base: dict[float, list[Painter]] = defaultdict(list)
    for unit in book.units:
        profile, letter = book.profile(unit.id), unit_letter(book, unit.id)
        numbers = range(1, profile.models + 1)
        tags = [f"{letter}{number}" for number in numbers] if profile.models > 1 else [letter]
        by_base[profile.base] += [
            partial(_paint_model, sheets, book, profile, unit.side, tag) for tag in tags
        ]
    spawned = set(map(book.neutral_stem, book.spawned("neutral")))
    for stem, profile in book.neutral_kinds.items():
        count = sum(each.id.startswith(f"{stem}.") for each in field.state.neutrals) + SPARE * (
            stem in spawned
        )
        numbers = range(1, count * profile.models + 1)
        by_base[profile.base] += [
            partial(_paint_model, sheets, book, profile, None, str(each)) for each in numbers
        ]
    for base in sorted(by_base):
        print_squares(sheets, base, by_base[base], "print-skirmish-bases")


def _print_tokens(sheets: Sheets, field: Field) -> None:
    book, cm = field.book, field.options.token_marker
    tokens = [(each.name, each.hidden) for each in field.state.tokens]
    tokens += [
        (name, False) for name in {plain(each): each for each in book.spawned("token")}.values()
    ] * SPARE
    painters = [partial(_paint_token, sheets, book, name, hidden) for name, hidden in sorted(tokens)]
    sheets.pieces((2 * cm * MM_PER_CM, cm * MM_PER_CM), painters, say("print-skirmish-tokens", cm=cm))


def _paint_token(sheets: Sheets, book: Book, name: str, is_hidden: bool, area: Area) -> None:
    """Its face and its back, side by side. Those that are laid face down all have the same back."""
    sheets.box(area, CUT)
    sheets.line([area.at(0.5, 0), area.at(0.5, 1)], FOLD)
    for half, is_blind in ((area.part(0, 0, 0.5, 1), False), (area.part(0.5, 0, 0.5, 1), is_hidden)):
        width = half.width
        paint_coin(sheets, half.inset(width * 0.04), is_blind)
        sheets.disc(half.centre, width * 0.8, Ink(stroke=WHITE if is_blind else INK, width=width * 0.008))
        if is_blind:
            sheets.write(HIDDEN, half.centre, Type(width * 1.3, "bold", WHITE, "centre"))
            continue
        if sheets.medallion(book.token_photo(name), half.inset(width * 0.11)):
            continue
        sheets.art("ui/coins", Area.around(half.at(0.5, 0.34), width * 0.28), colour=INK)
        letters = Type(width * 0.3, "bold", align="centre")
        title = sheets.title_of(book.object_name(name))
        sheets.fill(title, half.part(0.17, 0.5, 0.66, 0.28), letters, middle=True, needed=False)


def _paint_flag(sheets: Sheets, book: Book, seat: int, area: Area) -> None:
    sheets.box(area, CUT)
    sheets.box(area.inset(1), Ink(book.colours[seat].strong), 2)
    emblem = Area.around(area.at(0.42, 0.42), area.width * 0.55)
    if not sheets.medallion(book.banner(seat), emblem):
        sheets.art("ui/flag", emblem)
    sheets.write(str(seat + 1), area.at(0.72, 0.73), Type(11, "bold", WHITE, "centre"))


def _paint_model(
    sheets: Sheets, book: Book, profile: Profile, side: int | None, tag: str, area: Area
) -> None:
    """For a printer with no colour, the seats' rings differ: plain, dashed, and each of those doubled."""
    width, colour = area.width, WILD if side is None else book.colours[side].strong
    sheets.disc(area.centre, width, Ink(colour, CUT.stroke, CUT.width))
    if side is not None:
        is_double, is_dashed = map(bool, divmod(side, 2))
        for share in (0.93, 0.87) if is_double else (0.9,):
            ring = Ink(stroke=WHITE, width=width * (0.012 if is_double else 0.025), dashed=is_dashed)
            sheets.disc(area.centre, width * share, ring)
    letters = Type(width * 0.23, "bold", WHITE, "centre")
    if sheets.medallion(book.portrait(profile), area.inset(width * 0.1)):
        sheets.box(Area.around(area.at(0.5, 0.81), width * 0.28, width * 0.13), Ink(colour), width * 0.05)
    else:
        sheets.art(f"skirmish/role-{profile.role}", Area.around(area.at(0.5, 0.36), width * 0.42))
        if width >= SMALLEST_NAMED_BASE:
            sheets.write(profile.label, area.at(0.5, 0.66), letters, width * 0.7, needed=False)
    sheets.write(tag, area.at(0.5, 0.81), letters)
