"""The rules on one page, with the figures that are in force, and only those of the objects on this table."""

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec.structs import asdict

from game.core.messages import say
from game.files.printing import columns
from game.files.printing.columns import Band, Chapter, Entry
from game.files.printing.pen import ACCENT, NOTE, PAPER, Area, Ink, Type
from game.files.printing.sheets import GAP, Sheets
from game.rules.skirmish.dice import CERTAIN, HOPELESS, TABLE
from game.rules.skirmish.field import Field
from game.rules.skirmish.game import AnySkirmish

TYPE_SIZES = (9.5, 9, 8.5, 8, 7.5, 7)
TABLE_HEIGHT, CREDIT_HEIGHT = 13.0, 9.0
CHAPTERS = {
    "turn": ("start", "roll", "activate", "control"),
    "tests": ("test",),
    "activation": ("orders", "walk", "run", "assault", "engaged"),
    "moving": ("ground", "cohesion"),
    "attacks": ("sight", "shoot", "strike", "wounds", "cast"),
    "morale": ("courage", "fear", "routed"),
}


def print_reference(sheets: Sheets, game: AnySkirmish, own_rules: Sequence[Chapter]) -> None:
    sheets.part(say("print-skirmish-reference"), say("print-skirmish-reference-advice"))
    chapters, body = [*_chapters(sheets, game.opening), *own_rules], sheets.body
    for size in TYPE_SIZES:
        bands = columns.bands_of(sheets, chapters, Type(size), columns.column_width(body, 2))
        if columns.least_height(bands, 2) <= body.height - CREDIT_HEIGHT - GAP:
            break
    columns.print_columns(sheets, bands, 2)
    foot = Area(body.x, body.bottom - CREDIT_HEIGHT, body.width, CREDIT_HEIGHT)
    sheets.fill(say(f"print-{game.box.name}-credit"), foot, NOTE, middle=True)


def _chapters(sheets: Sheets, field: Field) -> Iterator[Chapter]:
    figures = asdict(field.book.options)
    for name, keys in (CHAPTERS | {"objects": tuple(_objects(field))}).items():
        entries: list[Entry | Band] = [
            Entry(say(f"print-skirmish-reference-{key}", **figures)) for key in keys
        ]
        if name == "tests":
            entries.append(Band(TABLE_HEIGHT, partial(_paint_tests, sheets), GAP / 2))
        yield Chapter(say(f"print-skirmish-chapter-{name}"), entries)


def _objects(field: Field) -> Iterator[str]:
    book, state = field.book, field.state
    present = {
        "zones": state.zones,
        "tokens": state.tokens or book.spawned("token"),
        "structures": state.structures,
        "neutrals": book.neutral_kinds,
        "reserves": book.reserves,
        "exits": any(each.kind == "exit" for each in book.layout.objects.gates),
    }
    return (key for key, found in present.items() if found)


def _paint_tests(sheets: Sheets, area: Area) -> None:
    """B3: the difference above, and what a die needs below."""
    lows = [None, *(highest + 1 for highest, _ in TABLE)]
    for index, (low, (high, need)) in enumerate(zip(lows, (*TABLE, (None, CERTAIN)), strict=True)):
        cell = area.part(index / len(lows), 0, 1 / len(lows), 1).inset(0.3)
        ends = [f"{each:+}".replace("-", "−") for each in (low, high) if each is not None]
        span = "…".join(ends) if len(ends) > 1 else f"{'≤' if low is None else '≥'} {ends[0]}"
        needs = {HOPELESS: "none", CERTAIN: "all"}.get(need, "die")
        sheets.box(cell, Ink(PAPER), 1)
        sheets.write(span, cell.at(0.5, 0.27), Type(7, align="centre"), cell.width - 1)
        figure = say("print-skirmish-needs", needs=needs, face=need)
        sheets.write(figure, cell.at(0.5, 0.68), Type(10, "bold", ACCENT, "centre"), cell.width - 1)
