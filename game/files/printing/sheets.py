"""Pages, each with a title, cut marks and a 10 cm bar, and the ways to fill them from the top down."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from string import ascii_uppercase
from typing import NamedTuple

from fpdf import ViewerPreferences

from game.core.level import Point
from game.core.messages import Message, Wording, fault, say
from game.files.printing.pen import BODY, HEADING, INK, NOTE, RULE, STRONG, Area, Ink, Pen, Type
from game.files.texts import Texts

MOST_PAGES = 100
MM_PER_CM = 10
SIDE, TOP, FOOT = 14.0, 26.0, 27.0
"""The margins of a page's body. Marks and lettering keep 8 mm from the edge, which any printer reaches."""
COVER_TOP, COVER_FOOT = 11.0, 21.0
TITLE_Y, ADVICE_Y, FOOTER_RISE = 11.0, 16.5, 14.0
BAR_HEIGHT, BAR_STEPS, BAR_STEPS_IN_INCHES = 2.0, 10, 4
MARK_GAP, MARK_LENGTH, BLEED = 2.0, 3.5, 1.5
OVER_TOP, OVER_FOOT = 2.5, 5.5
"""Two-sided pieces may pass the body by so much: A4 then holds eight poker cards."""
SLACK = 1e-6
GAP, CELL_PADDING = 4.0, 1.1
MARK = Ink(stroke=INK, width=0.15)

Painter = Callable[[Area], None]
"""Draws one piece in the area that it is given."""


class Side(NamedTuple):
    """`bleed` runs past the cuts, so that a slip of the blade or of the printer shows no white."""

    paint: Painter
    bleed: Painter | None = None


class Block(NamedTuple):
    """Pieces edge to edge, centred across the page. `size` is that of one as it lies there."""

    size: Point
    cols: int
    top: float
    is_turned: bool = False


Sided = tuple[Block, Sequence[Side], Sequence[Side]]
"""With its fronts and its backs."""


class Sheets(Pen):
    """`y` is how far down the present page is filled. `duplex_offset` moves all backs right and down."""

    def __init__(
        self, size: Point, texts: Texts, title: str, low_ink: bool = False, duplex_offset: Point = (0, 0)
    ) -> None:
        super().__init__(size, texts, low_ink)
        self.duplex_offset = duplex_offset
        self.remarks: list[Message] = []
        self.title = title
        self.paper = Area(0, 0, *size)
        self.body = Area(SIDE, TOP, size[0] - 2 * SIDE, size[1] - TOP - FOOT)
        self.y = math.inf
        self._part: tuple[Wording, Wording] = ("", "")
        self._has_marks = True
        self.pdf.set_title(title)
        self.pdf.set_creator("Tablée")
        self.pdf.set_lang(texts.language)

    def warnings(self) -> list[Message]:
        return self.remarks + super().warnings()

    def list_what_was_cut(self) -> None:
        """The last part, so that no name or sentence is lost for being long."""
        if rows := [(f"[{number}]", text) for text, number in self.cut_short.items()]:
            self.part(say("print-in-full"), say("print-in-full-advice"))
            self.table((1, 15), (), rows)

    def finished(self) -> bytes:
        self._close_page()
        self.pdf.viewer_preferences = ViewerPreferences(display_doc_title=True, print_scaling="None")
        return bytes(self.pdf.output())

    def part(self, title: Wording, advice: Wording = "") -> None:
        """What comes next starts a page, and each of its pages has this title."""
        self._part, self.y = (title, advice), math.inf

    def expect(self, pages: float) -> None:
        if self.pdf.page + pages > MOST_PAGES:
            raise fault("print-too-many-pages", most=MOST_PAGES)

    def new_page(self, title: Wording | None = None) -> None:
        self.expect(1)
        self._close_page()
        self.pdf.add_page()
        self._has_marks, self.y = False, self.body.y
        body, half = self.body, self.body.width / 2 - GAP / 2
        self.write(title or self._part[0], (body.x, TITLE_Y), HEADING, half)
        self.write(self.title, (body.right, TITLE_Y), NOTE.aligned("right"), half, needed=False)
        self.write(self._part[1], (body.x, ADVICE_Y), NOTE, body.width)
        self._paint_footer()

    def cover(self) -> Area:
        """Start a page that has no heading, and is not to be cut. Returns all the room above its foot."""
        self._close_page()
        self.pdf.add_page()
        self._paint_footer()
        self._has_marks, self.y = True, math.inf
        return Area(self.body.x, COVER_TOP, self.body.width, self.paper.bottom - COVER_FOOT - COVER_TOP)

    def _close_page(self) -> None:
        """A page with nothing to cut out is trimmed to its body."""
        if not self._has_marks:
            self.cut_marks(self.body)

    def _paint_footer(self) -> None:
        steps = BAR_STEPS_IN_INCHES if self.texts.uses_inches else BAR_STEPS
        cm = steps * self.texts.unit
        bar = Area(self.body.x, self.paper.bottom - FOOTER_RISE - BAR_HEIGHT, cm * MM_PER_CM, BAR_HEIGHT)
        for step in range(0, steps, 2):
            self.box(bar.part(step / steps, 0, 1 / steps, 1), Ink(INK, role="sign"))
        self.box(bar, Ink(stroke=INK, width=0.1))
        self.write(say("print-cm", cm=cm), (bar.right + 2, bar.centre[1]), STRONG)
        self.write(say("print-bar", cm=cm), (bar.x, bar.bottom + 3), NOTE, self.body.width)
        number = say("print-page", number=self.pdf.page)
        self.write(number, (self.body.right, bar.centre[1]), NOTE.aligned("right"))

    def cut_marks(self, block: Area, cols: int = 1, rows: int = 1) -> None:
        """In the margins of a block of pieces, in line with each cut."""
        near, far = MARK_GAP, MARK_GAP + MARK_LENGTH
        for col in range(cols + 1):
            x = block.at(col / cols, 0)[0]
            self.line([(x, block.y - far), (x, block.y - near)], MARK)
            self.line([(x, block.bottom + near), (x, block.bottom + far)], MARK)
        for row in range(rows + 1):
            y = block.at(0, row / rows)[1]
            self.line([(block.x - far, y), (block.x - near, y)], MARK)
            self.line([(block.right + near, y), (block.right + far, y)], MARK)
        self._has_marks = True

    def take(self, height: float) -> Area:
        """The next band of the page, or of a new page if it does not fit."""
        self.need(height)
        self.y += height
        return Area(self.body.x, self.y - height, self.body.width, height)

    def need(self, height: float) -> None:
        if self.y + height > self.body.bottom + 1e-6:
            self.new_page()

    def heading(self, wording: Wording, followed_by: float = 4 * BODY.line) -> None:
        self.need(GAP + HEADING.line + followed_by)
        self.y += GAP if self.y > self.body.y else 0
        self.write(wording, self.take(HEADING.line + 1).at(0, 0.4), Type(10, "bold"), self.body.width)

    def paragraph(self, wording: Wording, style: Type = BODY) -> None:
        for line in self.wrap(wording, style, self.body.width):
            self.write(line, self.take(style.line).at(0, 0.5), style)
        self.y += CELL_PADDING

    def table(
        self, shares: Sequence[float], head: Sequence[Wording], rows: Iterable[Sequence[Wording]]
    ) -> None:
        """Columns take shares of the width. The head is repeated on each page."""
        widths = [self.body.width * share / sum(shares) for share in shares]
        headed = None
        for row in rows:
            cells = self._wrapped(row, widths, BODY)
            height = min(max(map(len, cells)), 3) * BODY.line + 2 * CELL_PADDING
            self.need(height + (0 if headed == self.pdf.page else 3 * NOTE.line))
            if head and headed != self.pdf.page:
                self._row(self._wrapped(head, widths, NOTE), widths, NOTE)
            headed = self.pdf.page
            self._row(cells, widths, BODY)
        self.y += CELL_PADDING

    def _wrapped(self, row: Sequence[Wording], widths: list[float], style: Type) -> list[list[str]]:
        return [self.wrap(cell, style, width - 2) for cell, width in zip(row, widths, strict=True)]

    def _row(self, cells: list[list[str]], widths: list[float], style: Type) -> None:
        self.y += CELL_PADDING
        for index in range(max(map(len, cells))):
            x, y = self.take(style.line).at(0, 0.5)
            for lines, width in zip(cells, widths, strict=True):
                if index < len(lines):
                    self.write(lines[index], (x, y), style)
                x += width
        self.y += CELL_PADDING
        self.line([(self.body.x, self.y), (self.body.right, self.y)], Ink(stroke=RULE, width=0.1))

    def pieces(self, size: Point, painters: Sequence[Painter], title: Wording = "") -> None:
        """Pieces of one size, edge to edge. One that is larger than a page is spread over several."""
        cols = int(self.body.width / size[0])
        clearance = MARK_GAP + MARK_LENGTH
        if not cols or size[1] > self.body.height:
            for painter in painters:
                self.poster(size, partial(_paint_whole, painter), title)
            return
        self.expect(len(painters) // (cols * int(self.body.height / size[1])))
        if painters and title and size[1] < self.body.height - 2 * (clearance + HEADING.line):
            self.heading(title, size[1] + clearance + 1)
            self.y += clearance
        while painters:
            self.need(size[1])
            room = cols * max(1, int((self.body.bottom - self.y + 1e-6) / size[1]))
            self._paint_block(Block(size, cols, self.y), [Side(each) for each in painters[:room]])
            painters = painters[room:]

    def two_sided(
        self, size: Point, pieces: Sequence[tuple[Painter, Painter]], backs: Wording, edge: str
    ) -> None:
        """Pieces of one size. `edge` is the colour that runs past their cuts."""

        def bleed(area: Area) -> None:
            self.box(area.inset(-BLEED), Ink(edge))

        self.both_sides({size: [(Side(front, bleed), Side(back, bleed)) for front, back in pieces]}, backs)

    def holds_two_sided(self, size: Point) -> bool:
        return max(math.prod(self._grid(each)) for each in (size, size[::-1])) > 0

    def _grid(self, size: Point) -> tuple[int, int]:
        """The columns and rows of a full page of two-sided pieces."""
        return int(self.body.width / size[0] + SLACK), int(
            (self.body.height + OVER_TOP + OVER_FOOT) / size[1] + SLACK
        )

    def both_sides(self, by_size: Mapping[Point, Sequence[tuple[Side, Side]]], backs: Wording) -> None:
        """Each page of fronts, then one of their backs, placed for a sheet turned on its long edge."""
        pages = self._two_sided_pages(by_size)
        self.expect(2 * len(pages))
        for blocks in pages:
            self.new_page()
            for block, fronts, _ in blocks:
                self._paint_block(block, fronts)
            self.new_page(backs)
            with self.shifted(self.duplex_offset):
                for block, _, behind in blocks:
                    self._paint_block(block, behind, mirrored=True)
        self.y = math.inf

    def _two_sided_pages(self, by_size: Mapping[Point, Sequence[tuple[Side, Side]]]) -> list[list[Sided]]:
        """Sizes share a page, one below another. Pieces lie on their side if that saves paper."""
        pages: list[list[Sided]] = []
        top = math.inf
        for upright, pieces in by_size.items():
            room, room_turned = (math.prod(self._grid(each)) for each in (upright, upright[::-1]))
            is_turned = room < min(room_turned, len(pieces))
            size = upright[::-1] if is_turned else upright
            cols, most_rows = self._grid(size)
            while pieces:
                if top + size[1] > self.body.bottom:
                    pages.append([])
                    rows = min(most_rows, math.ceil(len(pieces) / cols))
                    top = min(self.body.y, self.body.bottom + OVER_FOOT - rows * size[1])
                else:
                    rows = min(int((self.body.bottom - top) / size[1] + SLACK), math.ceil(len(pieces) / cols))
                fronts, behind = zip(*pieces[: cols * rows], strict=True)
                pages[-1].append((Block(size, cols, top, is_turned), fronts, behind))
                top += rows * size[1] + 2 * (MARK_GAP + MARK_LENGTH) + 1
                pieces = pieces[cols * rows :]
        return pages

    def _paint_block(self, block: Block, sides: Sequence[Side], mirrored: bool = False) -> None:
        (width, height), cols = block.size, block.cols
        rows = math.ceil(len(sides) / cols)
        whole = Area((self.paper.width - cols * width) / 2, block.top, cols * width, rows * height)
        across = range(cols)[::-1] if mirrored else range(cols)
        places = (divmod(index, cols) for index in range(len(sides)))
        areas = [whole.part(across[col] / cols, row / rows, 1 / cols, 1 / rows) for row, col in places]
        bleeds = [None if self.low_ink else each.bleed for each in sides]
        for painters in (bleeds, [each.paint for each in sides]):
            for painter, area in zip(painters, areas, strict=True):
                if painter and block.is_turned:
                    with self.turned(-90 if mirrored else 90, area.centre):
                        painter(Area.around(area.centre, height, width))
                elif painter:
                    painter(area)
        used = min(cols, len(sides))
        left = min(area.x for area in areas)
        self.cut_marks(Area(left, whole.y, used * width, whole.height), used, rows)
        self.y = whole.bottom + MARK_GAP + MARK_LENGTH

    def poster_grid(self, size: Point) -> tuple[int, int]:
        """The columns and rows of pages that something so large is spread over."""
        return math.ceil(size[0] / self.body.width), math.ceil(size[1] / self.body.height)

    def poster(self, size: Point, paint: Callable[[Area, Area], None], title: Wording) -> None:
        """One drawing in equal parts, to trim and tape. `paint` gets the whole, and the part in sight."""
        cols, rows = self.poster_grid(size)
        self.expect(cols * rows)
        window = Area.around(self.body.centre, size[0] / cols, size[1] / rows)
        for row in range(rows):
            for col in range(cols):
                self.new_page(say("print-sheet-of", title=title, sheet=sheet_name(col, row)))
                whole = Area(window.x - col * window.width, window.y - row * window.height, *size)
                with self.clipped(window.inset(-BLEED)):
                    paint(whole, window.inset(-BLEED))
                self.cut_marks(window)
                self._name_neighbours(window, (col, row), (cols, rows))
        self.y = math.inf

    def _name_neighbours(self, window: Area, place: tuple[int, int], grid: tuple[int, int]) -> None:
        outside = window.inset(-(MARK_GAP + MARK_LENGTH / 2))
        for across, down in ((-1, 0), (1, 0), (0, -1), (0, 1)):
            col, row = place[0] + across, place[1] + down
            if 0 <= col < grid[0] and 0 <= row < grid[1]:
                at = outside.at((1 + across) / 2, (1 + down) / 2)
                with self.turned(-90 * across, at):
                    self.write(say("print-joins", sheet=sheet_name(col, row)), at, NOTE.aligned("centre"))


def _paint_whole(painter: Painter, whole: Area, in_sight: Area) -> None:
    painter(whole)


def letter_for(index: int) -> str:
    laps, letter = divmod(index, len(ascii_uppercase))
    return ascii_uppercase[letter] * (laps + 1)


def sheet_name(col: int, row: int) -> str:
    """A letter for the column and a number for the row, as on a street map."""
    return f"{letter_for(col)}{row + 1}"
