"""A level's decorations: its pictures, shapes and labels."""

import io
from collections.abc import Callable, Iterable
from functools import cache

from fpdf.drawing_primitives import Transform

from game.core.level import Decoration, Level, Point
from game.files.pictures import pictures_of
from game.files.printing.pen import FOLD, GREY, INK, Area, Ink, Type
from game.files.printing.sheets import Sheets

LEAST_SIDE = 2000
"""In pixels. A picture is reduced as far as this allows, which keeps the file small."""
INCH = 25.4
"""A picture is stretched from a square of this side, which a PDF's points measure with no rounding."""
LABEL = Type(9, colour=INK)


class Scenery:
    """`opacity` below 1 pales every picture."""

    def __init__(self, sheets: Sheets, level: Level, opacity: float = 1) -> None:
        self.sheets = sheets
        self.level = level
        self.opacity = opacity
        self.pictures = pictures_of(level)
        self._png = cache(self._as_png)

    def paint(
        self, decorations: Iterable[Decoration], to_paper: Callable[[Point], Point], in_sight: Area
    ) -> None:
        """Pictures end at the map's edge."""
        edge = Area.holding([to_paper((0, 0)), to_paper(self.level.grid.size)])
        for decoration in decorations:
            outline = [to_paper(point) for point in decoration.outline]
            if not outline or not (bounds := Area.holding(outline)).meets(in_sight):
                continue
            if decoration.image is not None:
                with self.sheets.clipped(edge):
                    self._paint_picture(decoration, outline)
            elif decoration.text:
                self.sheets.fill(decoration.text, bounds, LABEL, needed=False)
            elif len(outline) > 1:
                self.sheets.line(outline + outline[:1] * decoration.closed, Ink(stroke=GREY))

    def _paint_picture(self, decoration: Decoration, outline: list[Point]) -> None:
        picture = self._png(Decoration((), decoration.image, decoration.part, tint=decoration.tint))
        if picture is None or len(outline) != 4:
            self.sheets.polygon(outline, FOLD)
            return
        (x, y), right, _, below = outline
        across, down = (((far_x - x) / INCH, (far_y - y) / INCH) for far_x, far_y in (right, below))
        onto_outline = Transform(*across, *down, x, y)
        pdf = self.sheets.pdf
        with pdf.local_context(fill_opacity=decoration.opacity * self.opacity), pdf.transform(onto_outline):
            pdf.image(io.BytesIO(picture), 0, 0, INCH, INCH)

    def _as_png(self, picture: Decoration) -> bytes | None:
        part = self.pictures.part(picture, (LEAST_SIDE, LEAST_SIDE))
        if part is None:
            return None
        buffer = io.BytesIO()
        part.convert("RGBA").save(buffer, "PNG", compress_level=1)
        return buffer.getvalue()
