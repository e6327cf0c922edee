"""Makes the TrueType copies of Inter that printed kits embed. Run it again if the fonts change.

fpdf2 labels an OpenType font with PostScript outlines as TrueType, which makes a faulty PDF.
"""

from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTFont

FONTS = Path(__file__).resolve().parent.parent / "assets" / "fonts"
TOLERANCE = 1.0
"""In font units, of which an em has thousands."""


def convert(source: Path) -> None:
    font = TTFont(source, recalcTimestamp=False)
    # fpdf2 sets one glyph for each character, so the alternates are of no use.
    subsetter = Subsetter(Options(layout_features=[], name_IDs=["*"], notdef_outline=True))
    subsetter.populate(unicodes=font.getBestCmap())
    subsetter.subset(font)
    outlines, glyphs = font.getGlyphSet(), {}
    for name in font.getGlyphOrder():
        pen = TTGlyphPen(None)
        outlines[name].draw(Cu2QuPen(pen, TOLERANCE, reverse_direction=True))
        glyphs[name] = pen.glyph()
    del font["CFF "]
    font.sfntVersion = "\0\1\0\0"
    builder = FontBuilder(font=font)
    builder.isTTF = True
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics({name: (font["hmtx"][name][0], glyphs[name].xMin) for name in glyphs})
    builder.setupMaxp()
    font.save(source.with_suffix(".ttf"))


if __name__ == "__main__":
    for weight in ("Regular", "Bold"):
        convert(FONTS / f"Inter-{weight}.otf")
