"""A level's decorations: its pictures, shapes and labels."""

import io
from collections.abc import Callable, Iterable, Sequence
from functools import cache

from fpdf.drawing_primitives import Transform
from msgspec.structs import replace
from PIL import Image, ImageDraw

from game.core.level import Decoration, Level, Point
from game.files.new_pictures import JPEG_QUALITY
from game.files.pictures import OPAQUE, pictures_of
from game.files.printing.pen import FOLD, GREY, INK, Area, Ink, Type
from game.files.printing.sheets import Sheets

LEAST_SIDE, LEAST_OF_A_PIECE = 2000, 250
"""In pixels. A picture is reduced as far as this allows, which keeps the file small."""
INCH = 25.4
"""A picture is stretched from a square of this side, which a PDF's points measure with no rounding."""
LABEL = Type(9, colour=INK)


class Scenery:
    """`opacity` below 1 pales every picture."""

    def __init__(self, sheets: Sheets, level: Level, opacity: float = 1) -> None:
        self.sheets = sheets
        self.level = level
        self.opacity = opacity * sheets.picture_strength
        self.pictures = pictures_of(level)
        self._file = cache(self._as_file)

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

    def paint_inside(
        self, photo: Decoration, to_paper: Callable[[Point], Point], edge: Sequence[Point]
    ) -> None:
        """An object's own picture, cut to its outline. fpdf2 clips only to boxes and ellipses."""
        part = self.pictures.part(photo, (LEAST_OF_A_PIECE, LEAST_OF_A_PIECE))
        (x, y), right, _, below = photo.outline
        sides = [(far_x - x, far_y - y) for far_x, far_y in (right, below)]
        if part is None or not all(map(any, sides)):
            return

        def on_mask(point: Point) -> Point:
            across, down = (
                ((point[0] - x) * dx + (point[1] - y) * dy) / (dx * dx + dy * dy) for dx, dy in sides
            )
            return across * mask.width, down * mask.height

        mask = Image.new("L", part.size)
        ImageDraw.Draw(mask).polygon([on_mask(point) for point in edge], OPAQUE)
        cut = Image.composite(part.convert("RGBA"), Image.new("RGBA", part.size), mask)
        self._stretch(_encoded(cut, "PNG"), [to_paper(point) for point in photo.outline], photo.opacity)

    def _paint_picture(self, decoration: Decoration, outline: list[Point]) -> None:
        picture = self._file(replace(decoration, outline=(), opacity=1))
        if picture is None or len(outline) != 4:
            self.sheets.polygon(outline, FOLD)
        else:
            self._stretch(picture, outline, decoration.opacity)

    def _stretch(self, picture: bytes, outline: list[Point], opacity: float) -> None:
        (x, y), right, _, below = outline
        across, down = (((far_x - x) / INCH, (far_y - y) / INCH) for far_x, far_y in (right, below))
        onto_outline = Transform(*across, *down, x, y)
        pdf = self.sheets.pdf
        with pdf.local_context(fill_opacity=opacity * self.opacity), pdf.transform(onto_outline):
            pdf.image(io.BytesIO(picture), 0, 0, INCH, INCH)

    def _as_file(self, picture: Decoration) -> bytes | None:
        part = self.pictures.part(picture, (LEAST_SIDE, LEAST_SIDE))
        if part is None:
            return None
        image = part.convert("RGBA")
        if picture.photo and image.getchannel("A").getextrema()[0] == OPAQUE:
            return _encoded(image.convert("RGB"), "JPEG")
        return _encoded(image, "PNG")


def _encoded(image: Image.Image, kind: str) -> bytes:
    buffer = io.BytesIO()
    image.save(buffer, kind, compress_level=1, quality=JPEG_QUALITY)
    return buffer.getvalue()
