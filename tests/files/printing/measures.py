"""A PDF as another library reads it, in millimetres from each page's top left corner."""

from unittest.mock import patch

import pdfplumber
import pypdfium2
from pdfminer.pdfinterp import PDFPageInterpreter
from pdfminer.pdftypes import resolve1
from pytest import approx

MM = 25.4 / 72
_render = PDFPageInterpreter.render_contents


class Page:
    def __init__(self, page):
        self.size = page.width * MM, page.height * MM
        self.rects, self.lines, self.curves, self.letters, self.images = (
            [bounds(each) for each in found]
            for found in (page.rects, page.lines, page.curves, page.chars, page.images)
        )
        self.fonts = {each["fontname"] for each in page.chars}
        self.title = page.crop((0, 0, page.width / 2, 14 / MM)).extract_text()


def bounds(shape):
    return tuple(shape[key] * MM for key in ("x0", "top", "x1", "bottom"))


def sized(shapes, width, height):
    """Each place counts once, since a shape that is filled and stroked may be listed twice."""
    wanted = approx((width, height), abs=0.02)
    return sorted({each for each in shapes if (each[2] - each[0], each[3] - each[1]) == wanted})


def _pages_only(interpreter, resources, streams, **others):
    if "Subtype" not in resolve1(streams[0]):
        _render(interpreter, resources, streams, **others)


def pages_of(path):
    """The drawings are left out: they are slow to read, and every cut line is on the page itself."""
    with (
        patch("pdfminer.pdfinterp.PDFPageInterpreter.render_contents", _pages_only),
        pdfplumber.open(path) as document,
    ):
        return [Page(each) for each in document.pages]


def texts_of(path):
    return [" ".join(page.get_textpage().get_text_range().split()) for page in pypdfium2.PdfDocument(path)]


def picture_of(path, page, pixels_per_mm=2):
    return pypdfium2.PdfDocument(path)[page].render(scale=pixels_per_mm * MM).to_pil().convert("RGB")
