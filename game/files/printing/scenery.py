"""A level's decorations: its pictures, shapes and labels."""

import io
from collections.abc import Callable
from functools import cache

from fpdf.drawing_primitives import Transform
from PIL import Image

from game.core.level import Decoration, Level, Point
from game.files.printing.pen import FOLD, GREY, INK, Area, Ink, Type
from game.files.printing.sheets import Sheets

LONGEST_SIDE = 3000
"""In pixels. A larger picture is reduced, which keeps the file small."""
LABEL = Type(9, colour=INK)
UNREADABLE = (OSError, ValueError, SyntaxError, Image.DecompressionBombError)


class Scenery:
    def __init__(self, sheets: Sheets, level: Level) -> None:
        self.sheets = sheets
        self.level = level
        self._picture = cache(self._cropped)
        self._image = cache(self._decoded)

    def paint(self, to_paper: Callable[[Point], Point], in_sight: Area, opacity: float = 1) -> None:
        for decoration in self.level.decorations:
            outline = [to_paper(point) for point in decoration.outline]
            if not outline or not (bounds := Area.holding(outline)).meets(in_sight):
                continue
            if decoration.image is not None:
                self._paint_picture(decoration, outline, opacity)
            elif decoration.text:
                self.sheets.fill(decoration.text, bounds, LABEL)
            elif len(outline) > 1:
                self.sheets.line(outline + outline[:1] * decoration.closed, Ink(stroke=GREY))

    def _paint_picture(self, decoration: Decoration, outline: list[Point], opacity: float) -> None:
        picture = self._picture(decoration.image, decoration.part)
        if picture is None:
            self.sheets.polygon(outline, FOLD)
            return
        (x, y), right, _, below = outline
        onto_outline = Transform(right[0] - x, right[1] - y, below[0] - x, below[1] - y, x, y)
        pdf = self.sheets.pdf
        with pdf.local_context(fill_opacity=decoration.opacity * opacity), pdf.transform(onto_outline):
            pdf.image(io.BytesIO(picture), 0, 0, 1, 1)

    def _decoded(self, key: str) -> Image.Image | None:
        """None for a missing or damaged picture, and for an SVG one, which could name other files."""
        try:
            data = io.BytesIO(self.level.images.get(key, b""))
            return Image.open(data, formats=("PNG", "JPEG", "GIF", "BMP", "WEBP")).convert("RGBA")
        except UNREADABLE:
            return None

    def _cropped(self, key: str, part: tuple[int, int, int, int] | None) -> bytes | None:
        image = self._image(key)
        if image is None:
            return None
        x, y, width, height = part or (0, 0, *image.size)
        right, bottom = min(x + width, image.width), min(y + height, image.height)
        if right <= x or bottom <= y:
            return None
        cropped = image.crop((x, y, right, bottom))
        cropped.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
        buffer = io.BytesIO()
        cropped.save(buffer, "PNG", compress_level=1)
        return buffer.getvalue()
