"""Text in columns, with bold words, headings and small pictures. It is measured before it is drawn."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from game.core.messages import Wording
from game.files.printing.pen import ACCENT, RULE, Area, Ink, Type
from game.files.printing.sheets import Painter, Sheets
from game.files.texts import BOLD

GUTTER = 7.0
INDENT, AFTER_ENTRY, BEFORE_HEADING = 1.55, 0.35, 0.75
"""In lines of text."""
SHORT_ENTRY, SHORT_CHAPTER = 6, 10
"""One of so many lines is never split between columns."""

Run = tuple[str, bool]
"""Some letters, and whether they are bold."""


class Entry(NamedTuple):
    text: Wording
    picture: Painter | None = None


class Chapter(NamedTuple):
    title: Wording
    entries: Sequence["Entry | Band"]


class Band(NamedTuple):
    """A strip of a column. `gap` is left above it, unless it comes first."""

    height: float
    paint: Painter
    gap: float = 0
    keeps_next: bool = False


def bands_of(sheets: Sheets, chapters: Sequence[Chapter], style: Type, width: float) -> list[Band]:
    bands = []
    for title, entries in chapters:
        if title and entries:
            paint = partial(_paint_heading, sheets, title, style)
            bands.append(Band(1.5 * style.line, paint, BEFORE_HEADING * style.line, keeps_next=True))
        own: list[Band] = []
        for entry in entries:
            own += [entry] if isinstance(entry, Band) else _entry_bands(sheets, entry, style, width)
        if title and len(own) <= SHORT_CHAPTER:
            own[:-1] = [band._replace(keeps_next=True) for band in own[:-1]]
        bands += own
    return bands


def height_of(bands: Sequence[Band]) -> float:
    return sum(band.gap + band.height for band in bands) - (bands[0].gap if bands else 0)


def _paint_heading(sheets: Sheets, title: Wording, style: Type, area: Area) -> None:
    letters = Type(style.size + 1.5, "bold", ACCENT)
    sheets.write(title, area.at(0, 0.38), letters, area.width)
    sheets.line([area.at(0, 0.95), area.at(1, 0.95)], Ink(stroke=RULE, width=0.2))


def _entry_bands(sheets: Sheets, entry: Entry, style: Type, width: float) -> Iterator[Band]:
    indent = INDENT * style.line if entry.picture else 0
    lines = _wrapped(sheets, entry.text, style, width - indent)
    for index, runs in enumerate(lines):
        paint = partial(_paint_line, sheets, runs, style, indent, None if index else entry.picture)
        keeps_next = index < len(lines) - 1 and len(lines) <= SHORT_ENTRY
        yield Band(style.line, paint, 0 if index else AFTER_ENTRY * style.line, keeps_next)


def _styled(style: Type, is_bold: bool) -> Type:
    return replace(style, font="bold") if is_bold else style


def _wrapped(sheets: Sheets, wording: Wording, style: Type, room: float) -> list[list[Run]]:
    lines: list[list[Run]] = [[]]
    left, is_bold, space = room, False, sheets.width_of(" ", style)
    for word in filter(None, re.split(r"[ \t\n]+", sheets.texts.marked(wording))):
        runs = []
        for index, part in enumerate(word.split(BOLD)):
            is_bold ^= index > 0
            runs.append((sheets.words(part), is_bold))
        width = sum(sheets.width_of(text, _styled(style, bold)) for text, bold in runs)
        if width > room:
            lines += [[(part, False)] for part in sheets.wrap(word.replace(BOLD, ""), style, room)]
            left = 0
            continue
        if lines[-1] and space + width > left:
            lines.append([])
            left = room
        left -= width + space * bool(lines[-1])
        lines[-1] += [(" ", runs[0][1]), *runs] if lines[-1] else runs
    return [_joined(runs) for runs in lines if runs]


def _joined(runs: list[Run]) -> list[Run]:
    joined: list[Run] = []
    for text, is_bold in runs:
        if joined and joined[-1][1] == is_bold:
            joined[-1] = (joined[-1][0] + text, is_bold)
        elif text:
            joined.append((text, is_bold))
    return joined


def _paint_line(
    sheets: Sheets, runs: list[Run], style: Type, indent: float, picture: Painter | None, area: Area
) -> None:
    if picture:
        picture(Area.around((area.x + 0.6 * style.line, area.centre[1]), 1.2 * style.line))
    x = area.x + indent
    for text, is_bold in runs:
        letters = _styled(style, is_bold)
        lead = sheets.width_of(" ", letters) if text.startswith(" ") else 0
        sheets.write(text, (x + lead, area.centre[1]), letters)
        x += sheets.width_of(text, letters)


def column_width(area: Area, columns: int) -> float:
    return (area.width - (columns - 1) * GUTTER) / columns


def fitting(bands: Sequence[Band], height: float) -> int:
    """How many of the first bands make a column of that height."""
    filled, count = -bands[0].gap if bands else 0.0, 0
    for index, band in enumerate(bands):
        filled += band.gap + band.height
        if filled > height:
            break
        count = count if band.keeps_next else index + 1
    return count


def split(bands: Sequence[Band], height: float, columns: int) -> tuple[list[Sequence[Band]], Sequence[Band]]:
    """The columns, and the bands that are left over."""
    found = []
    for _ in range(columns):
        count = fitting(bands, height)
        found.append(bands[:count])
        bands = bands[count:]
    return found, bands


def least_height(bands: Sequence[Band], columns: int) -> float:
    """That of even columns which hold them all."""
    height = height_of(bands) / columns
    while split(bands, height, columns)[1]:
        height += 1
    return height


def paint_columns(bands: Sequence[Band], area: Area, columns: int) -> Sequence[Band]:
    """Returns those that did not fit."""
    found, rest = split(bands, min(area.height, least_height(bands, columns)), columns)
    width = column_width(area, columns)
    for index, column in enumerate(found):
        y = area.y - (column[0].gap if column else 0)
        for band in column:
            band.paint(Area(area.x + index * (width + GUTTER), y + band.gap, width, band.height))
            y += band.gap + band.height
    return rest


def print_columns(sheets: Sheets, bands: Sequence[Band], columns: int) -> None:
    """On as many new pages as they need."""
    while bands:
        sheets.new_page()
        bands = paint_columns(bands, sheets.body, columns)
        sheets.y = sheets.body.bottom
