"""A PDF document in which a drawing is stored once, however many times it is shown.

fpdf2 converts an SVG drawing afresh at each use, which takes seconds for a deck, and has no public way to
make a form. This is the only file that relies on its insides, and the reason why its version is pinned.
"""

import io

from fpdf import FPDF
from fpdf.drawing import BlendGroup
from fpdf.drawing_primitives import Transform
from fpdf.output import ResourceCatalog

STORED_WIDTH = 50.0
"""In millimetres. A form is drawn at the page's top left corner, and moved and scaled from there."""
FIRST_FORM = 1_000_000
"""Forms and pictures share one series of names, but fpdf2 numbers pictures from 1 whatever forms exist."""


class _Form(BlendGroup):
    def __init__(self, stream: str, page_size: tuple[float, float]) -> None:
        self.stream = stream
        self.page_size = page_size

    def render(self, resource_registry: ResourceCatalog) -> str:
        self.resources = resource_registry.scan_stream(self.stream)
        return self.stream

    def get_bounding_box(self) -> tuple[float, float, float, float]:
        return 0, 0, *self.page_size


class Document(FPDF):
    def __init__(self, size: tuple[float, float]) -> None:
        super().__init__(unit="mm", format=size)
        self.set_auto_page_break(False)
        self._resource_catalog.next_xobject_index = FIRST_FORM
        self._forms: dict[str, int] = {}

    def stamp(self, svg: str, x: float, y: float, width: float) -> None:
        if svg not in self._forms:
            self._forms[svg] = self._store(svg)
        scale, command = width / STORED_WIDTH, f"/I{self._forms[svg]} Do"
        with self.transform(Transform(scale, 0, 0, scale, x, y)):
            self._out(command)
        self._resource_catalog.index_stream_resources(command, self.page)

    def _store(self, svg: str) -> int:
        contents = self.pages[self.page].contents
        assert isinstance(contents, bytearray)
        start = len(contents)
        with self.local_context():
            self.image(io.BytesIO(svg.encode()), 0, 0, STORED_WIDTH)
        form = _Form(contents[start:].decode("latin-1"), (self.w_pt, self.h_pt))
        del contents[start:]
        return self._resource_catalog.register_blend_form(form)
