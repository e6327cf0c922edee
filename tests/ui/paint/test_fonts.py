"""Letters that our typeface lacks. The system's fonts are ones made here, so none need be installed."""

import pygame
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

from game.files.folders import ASSETS
from game.ui import theme
from game.ui.paint import fonts, text

EM = 1000
LARGE = theme.BODY.sized(48)


def block(height):
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    for corner in ((0, height), (EM, height), (EM, 0)):
        pen.lineTo(corner)
    pen.closePath()
    return pen.glyph()


def make_font(path, heights):
    """Each letter is a solid block, one em wide, of its own height."""
    glyphs = {".notdef": block(1)} | {f"u{ord(letter):X}": block(high) for letter, high in heights.items()}
    builder = FontBuilder(EM, isTTF=True)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({ord(letter): f"u{ord(letter):X}" for letter in heights})
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (EM, 0)))
    builder.setupHorizontalHeader(ascent=EM, descent=0)
    builder.setupNameTable({"familyName": path.stem, "styleName": "Regular"})
    builder.setupOS2()
    builder.setupPost()
    builder.save(path)
    return path


@pytest.fixture
def system(sit_down, monkeypatch):
    """The system's font files by name, in an open window."""
    sit_down()
    installed = {}
    monkeypatch.setattr(pygame.font, "get_fonts", lambda: list(installed))
    monkeypatch.setattr(pygame.font, "match_font", lambda name, bold: str(installed[name]))
    fonts._borrowed_face.cache_clear()
    yield installed
    fonts._borrowed_face.cache_clear()


def test_a_name_is_drawn_in_the_first_font_that_has_its_letters(system, tmp_path):
    system["a"] = tmp_path / "gone.ttf"
    system["b"] = tmp_path / "damaged.ttf"
    system["b"].write_text("no font")
    system["c"] = make_font(tmp_path / "korean.ttf", {"김": 500})
    system["d"] = make_font(tmp_path / "chinese.ttf", {"李": 500, "明": 500})
    ours, chinese = fonts.own_face(theme.REGULAR), fonts.Face(str(system["d"]), "Hani")
    assert fonts.in_faces("Go, 李明!", theme.REGULAR) == [("Go, ", ours), ("李明", chinese), ("!", ours)]
    blocks = text.line_picture("李明", LARGE).get_bounding_rect(128)
    capital = text.line_picture("H", LARGE).get_bounding_rect(128)
    assert blocks.size == (96, 24) and blocks.bottom == capital.bottom


def test_a_hebrew_name_of_two_words_reads_from_the_right(system, tmp_path):
    system["hebrew"] = make_font(tmp_path / "hebrew.ttf", {"א": 750, "ב": 250, " ": 1})
    picture = text.line_picture("א ב", LARGE)
    thirds = [picture.subsurface(48 * third, 0, 48, picture.height) for third in range(3)]
    assert [each.get_bounding_rect(128).height for each in thirds[::2]] == [12, 36]


def test_a_letter_that_no_font_has_stays_in_ours(system, tmp_path):
    system["lastresort"] = make_font(tmp_path / "boxes.ttf", {"李": 500})
    assert fonts.in_faces("李", theme.BOLD) == [("李", fonts.own_face(theme.BOLD))]


def test_our_own_texts_greek_and_cyrillic_never_ask_the_system(system, monkeypatch):
    monkeypatch.setattr(pygame.font, "get_fonts", lambda: pytest.fail("the system was asked"))
    shipped = "".join(each.read_text(encoding="utf-8") for each in (ASSETS / "texts").glob("*/*"))
    letters = "".join(set(shipped)) + "Αλέξης Иван Nguyễn"
    assert fonts.in_faces(letters, theme.REGULAR) == [(letters, fonts.own_face(theme.REGULAR))]
