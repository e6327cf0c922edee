"""The marks that the table draws for a side of a piece, on paper at true size."""

from collections.abc import Mapping
from contextlib import AbstractContextManager
from dataclasses import replace
from functools import cache

from game.core.level import Point
from game.files.printing.pen import CUT, POINT, SMALLEST_LETTERS, Area, Ink, Type, regular
from game.files.printing.sheets import BLEED, MM_PER_CM, Sheets
from game.rules.sandbox import faces
from game.rules.sandbox.faces import Art, Frame, Lines, Mark, Patch, Words
from game.rules.sandbox.state import Look

SHRINK = 0.92
POINT_UP = 30
THIN_RIM = 0.8
"""In millimetres: the most that a line keeps in low ink."""


def size_of(look: Look) -> Point:
    bounds = faces.bounds(look)
    return round(bounds.width * MM_PER_CM, 2), round(bounds.height * MM_PER_CM, 2)


def _placed(frame: Frame, whole: Area) -> Area:
    x, y, width, height = (each * MM_PER_CM for each in frame)
    return Area(whole.x + x, whole.y + y, width, height)


def _hexagon(area: Area) -> list[Point]:
    return regular(area.centre, area.height / 2, faces.HEX_CORNERS, POINT_UP)


class Sides:
    def __init__(self, sheets: Sheets, pictures: Mapping[str, bytes]) -> None:
        self.sheets = sheets
        self.pictures = pictures
        self._marks = cache(self._marks_of)
        self._setting = cache(self._setting_of)

    def _marks_of(self, look: Look, is_up: bool, face: int = 0) -> tuple[Patch, list[Mark]]:
        """Its outline, and what is drawn inside."""
        body, *marks = faces.marks(look, self.pictures, is_up, face)
        assert isinstance(body, Patch)
        if look.cut_out and is_up and look.picture in self.pictures:
            body = body._replace(colour=faces.WHITE)
        return body, marks

    def paint_front(self, look: Look, area: Area) -> None:
        self.paint_part(look, True, area, area)

    def paint_part(self, look: Look, is_up: bool, whole: Area, in_sight: Area) -> None:
        """With a line to cut along. Colour runs on into a rounded corner, which may be left square."""
        body, marks = self._marks(look, is_up)
        with self._cut_to(body, whole):
            self.sheets.box(whole, Ink(body.colour))
            for mark in marks:
                self._paint(mark, whole, in_sight)
        is_outlined = self.sheets.low_ink and look.sort == "token"
        self._paint_shape(body, whole, Ink(stroke=body.colour, width=THIN_RIM) if is_outlined else CUT)

    def paint_back(self, look: Look, area: Area) -> None:
        """It has no line at its edge, which a slip of the printer would leave on some pieces only."""
        body, marks = self._marks(look, False)
        if self.sheets.low_ink:
            marks = [each for each in marks if not isinstance(each, Lines)]
        else:
            self.sheets.box(area, Ink(body.colour))
        for mark in marks:
            self._paint(mark, area, area)

    def paint_bleed(self, look: Look, area: Area) -> None:
        self.sheets.box(area.inset(-BLEED), Ink(self._marks(look, False)[0].colour))
        self.sheets.photo(self.pictures.get(look.back), area.inset(-BLEED))

    def paint_face_of_die(self, look: Look, face: int, area: Area) -> None:
        body, marks = self._marks(look, True, face)
        self.sheets.box(area, Ink(body.colour, role="ground"))
        for mark in marks:
            if isinstance(mark, Patch):
                self._paint_shape(mark, _placed(mark.frame, area), Ink(mark.colour, role="sign"))
            else:
                self._paint(mark, area, area)

    def _cut_to(self, body: Patch, area: Area) -> AbstractContextManager[None]:
        if body.outline == "round":
            return self.sheets.pdf.elliptic_clip(*area)
        return self.sheets.clipped_to(_hexagon(area)) if body.outline == "hex" else self.sheets.clipped(area)

    def _paint(self, mark: Mark, whole: Area, in_sight: Area) -> None:
        if isinstance(mark, Lines):
            self._paint_lines(mark, whole, in_sight)
            return
        area = _placed(mark.frame, whole)
        if not area.meets(in_sight):
            return
        if isinstance(mark, Words):
            if text := self.sheets.texts.plain(mark.wording).strip():
                lines, style = self._setting(mark._replace(wording=text))
                self.sheets.write_lines(lines, text, area, style, middle=True)
        elif isinstance(mark, Art):
            self.sheets.photo(self.pictures[mark.picture], area, stretched=mark.stretched)
        elif mark.line:
            width = min(mark.line * MM_PER_CM, THIN_RIM) if self.sheets.low_ink else mark.line * MM_PER_CM
            self._paint_shape(mark, area, Ink(stroke=mark.colour, width=width))
        else:
            self._paint_shape(mark, area, Ink(mark.colour))

    def _paint_shape(self, patch: Patch, area: Area, ink: Ink) -> None:
        if patch.outline == "round":
            self.sheets.disc(area.centre, area.width, ink)
        elif patch.outline == "hex":
            self.sheets.polygon(_hexagon(area), ink)
        else:
            self.sheets.box(area, ink, patch.corner * MM_PER_CM)

    def _paint_lines(self, mark: Lines, whole: Area, in_sight: Area) -> None:
        paths = ([(whole.x + x * MM_PER_CM, whole.y + y * MM_PER_CM) for x, y in each] for each in mark.paths)
        width = mark.width * MM_PER_CM / (2 if self.sheets.low_ink else 1)
        seen = [each for each in paths if Area.holding(each).meets(in_sight)]
        self.sheets.lines(seen, Ink(stroke=mark.colour, width=width))

    def _setting_of(self, mark: Words) -> tuple[list[str], Type]:
        """The largest letters that fit with no word broken, as on the table, or else the smallest."""
        sheets, room = self.sheets, _placed(mark.frame, Area(0, 0, 0, 0))
        style = Type(
            mark.size * MM_PER_CM / POINT, "bold" if mark.bold else "regular", mark.colour, mark.align
        )
        paragraphs = str(mark.wording).splitlines()
        longest = max(sheets.words(mark.wording).split(" "), key=lambda word: sheets.width_of(word, style))
        while True:
            is_smallest = style.size <= SMALLEST_LETTERS
            if is_smallest or sheets.width_of(longest, style) <= room.width:
                lines = [line for each in paragraphs for line in sheets.wrap(each, style, room.width) or [""]]
                if is_smallest or len(lines) * style.line <= room.height:
                    return lines, style
            style = replace(style, size=max(SMALLEST_LETTERS, round(style.size * SHRINK, 1)))
