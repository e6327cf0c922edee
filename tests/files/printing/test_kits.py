"""The kits, measured in the PDF itself."""

import io
import math
import re

import pygame
import pytest
from PIL import Image, ImageChops, ImageStat
from pytest import approx

from game.core.messages import Fault
from game.files.folders import ASSETS, LEVELS
from game.files.printing import PAPERS, print_setup
from game.files.printing.pen import BODY, Area, Pen
from game.files.printing.sheets import Sheets
from game.files.printing.skirmish.things import measures_of
from game.files.setups import make_setup
from game.files.texts import Texts
from tests.files.packs.zips import army, backdrop, field
from tests.files.printing.measures import pages_of, picture_of, sized, texts_of
from tests.files.samples import write
from tests.files.tiled.maps import png
from tests.house_rules.tables import WHOLE

KITS = {
    "get": ("kitchen", "letter", "en"),
    "norms": ("classic", "a4", "fr"),
    "antigemme": ("ruins", "a4", "en"),
}
RULES = {
    "get": """name = "Bananas"
        options.lead = 5
        rules = [{ name = "Late gift", on = "turn_start", do = [{ effect = "draw" }] }]
        [[cards]]
        name = "banana"
        label = "Банан Ghâma"
        count = 2
        do = [{ effect = "discard", who = "opponent", count = 3 }]""",
    "norms": """[[tiles]]
        name = "chairs"
        label = "Chaises"
        count = 2
        do = [{ effect = "swap_places" }]""",
    "antigemme": "",
}
MARK = 3.5
RUINS = LEVELS / "antigemme" / "ruins.tmx"


class Kit:
    def __init__(self, folder, game):
        level, self.paper, language = KITS[game]
        self.path = folder / f"{game}.pdf"
        rules = write(folder / f"{game}.toml", RULES[game])
        setup = make_setup(game, level=LEVELS / game / f"{level}.tmx", rules=rules)
        assert print_setup(setup, self.path, paper=self.paper, language=language) == []
        self.pages, self.texts = pages_of(self.path), texts_of(self.path)

    def titled(self, title):
        return [index for index, page in enumerate(self.pages) if page.title.startswith(title)]

    def count(self, title, kind, width, height):
        return sum(len(sized(getattr(self.pages[each], kind), width, height)) for each in self.titled(title))


@pytest.fixture(scope="module")
def kits(tmp_path_factory):
    return {game: Kit(tmp_path_factory.mktemp("kit"), game) for game in KITS}


def cuts(page):
    """Where the cut marks point, across and down."""
    xs = sorted({round(each[0], 1) for each in sized(page.lines, 0, MARK)})
    ys = sorted({round(each[1], 1) for each in sized(page.lines, MARK, 0)})
    return xs, ys


@pytest.mark.parametrize("game", KITS)
def test_every_page_has_its_bar_its_cut_marks_and_a_margin(game, kits):
    width, height = PAPERS[kits[game].paper]
    for page in kits[game].pages:
        assert page.size == approx((width, height), abs=0.01)
        assert len(sized(page.rects, 100, 2)) == 1
        assert all(len(each) >= 2 for each in cuts(page))
        assert all("Inter" in each for each in page.fonts)
        # A sheet of the board also has the letters that its clip hides.
        letters = [] if "feuille" in page.title else page.letters
        for left, top, right, bottom in letters + sized(page.lines, MARK, 0):
            assert min(left, top, width - right, height - bottom) > 7


def test_the_font_is_embedded_as_what_it_claims_to_be(kits):
    data = kits["get"].path.read_bytes()
    assert data.count(b"/FontFile2") == 2 and b"/PrintScaling /None" in data
    for weight in ("Regular", "Bold"):
        assert b"glyf" in (ASSETS / "fonts" / f"Inter-{weight}.ttf").read_bytes()[:400]


def test_a3_a11_templates_are_at_true_size(kits):
    kit = kits["antigemme"]
    first = kit.pages[kit.titled("Templates")[0]]
    assert len(sized(first.rects, 60, 60)) == 2
    assert len([each for each in sized(first.curves, 30, 30) if each[1] < 210]) == 18
    assert kit.count("Templates", "rects", 150, 12) == 1
    assert kit.count("Templates", "curves", 50, 50) == 3


def test_templates_follow_the_options_even_past_the_size_of_a_page(tmp_path):
    options = {"column_base": 25, "gem_marker": 2.2, "armies": "azure-patrol"}
    warnings = print_setup(make_setup("antigemme", options=options), tmp_path / "kit.pdf", paper="Letter")
    assert [each.key for each in warnings] == ["print-unplayable"]
    pages = pages_of(tmp_path / "kit.pdf")
    assert sum(len(sized(page.curves, 22, 22)) for page in pages) == 18
    quarters = [cuts(page) for page in pages if page.title.startswith("Columns")]
    assert [(xs[1] - xs[0], ys[1] - ys[0]) for xs, ys in quarters] == [approx((125, 125), abs=0.11)] * 8


def test_the_plan_is_to_scale_and_lists_every_piece(kits):
    kit = kits["antigemme"]
    assert "Scale 1:9" in kit.texts[0] and "140 cm" in kit.texts[0] and "44 6 40 6 44" in kit.texts[0]
    ((left, top, _, _),) = sized(kit.pages[0].rects, 1400 / 9, 1200 / 9)
    columns = sized(kit.pages[0].rects + kit.pages[0].curves, 60 / 9, 60 / 9)
    corners = [((x - left) * 0.9, (y - top) * 0.9) for x, y, _, _ in columns]
    assert corners == [approx((44, 57), abs=0.02), approx((90, 57), abs=0.02)]
    assert "C1 west Column 4 47 60 Rectangle, 6 × 6" in " ".join(kit.texts[1].split())
    assert all(each.name in kit.texts[1] for each in make_setup("antigemme", level=RUINS).level.things)


@pytest.mark.parametrize(
    ("sides", "degrees", "words"),
    [
        (4, 0, "Rectangle, 20 × 8"),
        (4, 30, "Rectangle, 20 × 8, turned 30° clockwise"),
        (4, 80, "Rectangle, 8 × 20, turned 10° anticlockwise"),
        (32, 200, "Oval, 20 × 8, turned 20° clockwise"),
    ],
)
def test_a_shape_is_measured_before_it_is_turned(sides, degrees, words):
    angles = [math.tau * step / sides for step in range(sides)]
    points = [complex(10 * math.cos(each), 4 * math.sin(each)) for each in angles]
    points = [-10 - 4j, 10 - 4j, 10 + 4j, -10 + 4j] if sides == 4 else points
    turned = [50 + 40j + each * 1j ** (degrees / 90) for each in points]
    sheets = Sheets(PAPERS["a4"], Texts(), "")
    measures = measures_of(sheets, tuple((each.real, each.imag) for each in turned))
    assert [" ".join(sheets.words(each).split()) for each in measures] == ["50", "40", words]


def test_b1_each_unit_has_a_card_with_its_profile(kits):
    kit = kits["antigemme"]
    cards = " ".join(kit.texts[each] for each in kit.titled("Unit cards"))
    units = [unit for each in make_setup("antigemme").seat_files for unit in each.units]
    for unit in units:
        assert re.search(
            f"{unit.name} [^M]* PA [A-Z] Move {unit.move:g} Dice {unit.dice} Attack {unit.attack} ", cards
        )
    assert kit.count("Unit cards", "rects", 88, 56) == len(units) + len(["puppets"]) + 4


def test_n1_the_sheets_of_the_board_join_into_every_cell(kits):
    kit, centres = kits["norms"], set()
    for index in kit.titled("Plateau, feuille"):
        page = kit.pages[index]
        col, row = "ABC".index(page.title[-2]), int(page.title[-1]) - 1
        (left, right), (top, bottom) = cuts(page)
        for x, y, _, _ in sized(page.curves, 30, 60 / math.sqrt(3)):
            x, y = x - left + col * (right - left), y - top + row * (bottom - top)
            centres.add(complex(x, y))
    cells = []
    for centre in centres:
        if not any(abs(centre - other) < 0.3 for other in cells):
            cells.append(centre)
    assert len(cells) == 163
    assert all(min(abs(a - b) for b in cells if b != a) == approx(30, abs=0.3) for a in cells)


def test_n2_n3_every_tile_wall_and_pawn_is_there(kits):
    kit = kits["norms"]
    assert kit.count("Pièces", "curves", 28, 56 / math.sqrt(3)) == 2 * 26 + 60
    assert kit.count("Pièces", "rects", 22, 76) == kit.count("Pièces", "rects", 88, 44) == 6
    pieces = " ".join(kit.texts[each] for each in kit.titled("Pièces"))
    assert pieces.count("Chaises Échangez votre place") == 2


def test_g1_each_card_has_its_back_behind_it(kits):
    kit, cards = kits["get"], 0
    width = PAPERS["letter"][0]
    for front in kit.titled("Cards"):
        assert front % 2 == 0 and kit.pages[front + 1].title == "Backs of the cards"
        fronts, backs = (sized(kit.pages[each].rects, 59, 59) for each in (front, front + 1))
        turned = sorted((round(width - right, 1), round(top, 1)) for _, top, right, _ in backs)
        assert [approx(each, abs=0.11) for each in turned] == [each[:2] for each in fronts]
        cards += len(fronts)
    assert cards == 5 + 50 + 2
    xs, ys = cuts(kit.pages[1])
    assert xs[1] - xs[0] == approx(56) == ys[1] - ys[0]
    # The second row has two start cards, so from behind the two trophies are on the right.
    backs = picture_of(kit.path, 1)
    corners = [backs.getpixel((int(2 * (x + 8)), int(2 * (ys[1] + 28)))) for x in xs[:3]]
    assert [green > red for red, green, _ in corners] == [False, True, True]


def test_house_ruled_cards_carry_their_sentences(kits):
    kit = kits["get"]
    cards = " ".join(kit.texts[each] for each in kit.titled("Cards"))
    assert cards.count("Банан Ghâma Your opponent must discard 3 cards.") == 2
    notes = " ".join(kit.texts[each] for each in kit.titled("The deck"))
    assert "5 instead of 6 (G10)" in notes and "Late gift" in notes


@pytest.mark.parametrize("name", ["get/card-back", "get/card-trophy", "norms/felicia", "antigemme/column"])
def test_art_is_drawn_as_the_window_draws_it(name, tmp_path):
    pen = Pen((100, 150), Texts())
    pen.pdf.add_page()
    pen.art(name, Area(0, 0, 20, 20))
    pen.art(name, Area(20, 60, 64, 64))
    printed = picture_of(bytes(pen.pdf.output()), 0).crop((40, 120, 168, 248))
    surface = pygame.Surface((128, 128))
    surface.fill("white")
    surface.blit(pygame.image.load_sized_svg(ASSETS / "art" / f"{name}.svg", (128, 128)))
    shown = Image.frombytes("RGB", (128, 128), pygame.image.tobytes(surface, "RGB"))
    assert max(ImageStat.Stat(ImageChops.difference(printed.reduce(4), shown.reduce(4))).mean) < 8


def test_a_picture_and_a_drawing_never_take_each_others_place():
    pen = Pen((100, 100), Texts())
    pen.pdf.add_page()
    pen.art("get/card-back", Area(0, 0, 50, 50))
    pen.pdf.image(io.BytesIO(png(40, 10)), 50, 50, 50, 50)
    page = picture_of(bytes(pen.pdf.output()), 0)
    assert page.getpixel((110, 110)) == Image.open(io.BytesIO(png(40, 10))).convert("RGB").getpixel((0, 0))
    assert page.getpixel((50, 15))[2] > page.getpixel((50, 15))[1]


def test_odd_levels_and_names_still_print(tmp_path):
    (tmp_path / "sky.png").write_bytes(png(400, 200))
    (tmp_path / "torn.png").write_bytes(png(400, 200)[:60])
    things = (
        '<object id="901" type="cover" x="100" y="100"><polygon points="0,0 90,0 90,90 80,10"/></object>'
        '<object id="902" type="deployment" x="0" y="0" width="300" height="100">'
        '<properties><property name="seat" value="1"/></properties></object>'
        '<object id="903" x="300" y="50" width="200" height="60"><text>Old road</text></object>'
    )
    extra = backdrop("sky.png") + backdrop("torn.png") + f"<objectgroup>{things}</objectgroup>"
    write(tmp_path / "army.toml", army("日本 " + "Long" * 60))
    level = write(tmp_path / "map.tmx", field(extra, armies="army.toml"))
    warnings = print_setup(make_setup("antigemme", level=level), tmp_path / "kit.pdf")
    assert (warnings[-1].key, warnings[-1].args["letters"]) == ("print-missing-letters", "日 本")
    pages = pages_of(tmp_path / "kit.pdf")
    assert len(pages[0].images) == 1 and "Old road" in texts_of(tmp_path / "kit.pdf")[0]
    assert all(right < 200 for page in pages for _, _, right, _ in page.letters)


@pytest.mark.parametrize("text", ["word " * 60, "x" * 300, "a\u00a0b " * 40])
def test_wrapping_loses_no_letter_and_keeps_within_its_room(text):
    pen = Pen((100, 100), Texts())
    lines = pen.wrap(text, BODY, 30)
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")
    assert max(pen.width_of(line, BODY) for line in lines) <= 30


def test_a_failure_loses_nothing(tmp_path):
    level = write(tmp_path / "map.tmx", field())
    with pytest.raises(Fault, match="file-would-replace"):
        print_setup(make_setup("antigemme", level=level), level)
    assert level.read_text("utf-8") == field()
    out = tmp_path / "kit.pdf"
    print_setup(make_setup("get"), out)
    good = out.read_bytes()
    with pytest.raises(Fault, match="print-unknown-paper"):
        print_setup(make_setup("norms"), out, paper="a3")
    huge = make_setup("get", options={"deck": dict.fromkeys(("S", "L", "R", "LS", "SR", "LR", "LSR"), 99)})
    with pytest.raises(Fault, match="print-too-many-pages"):
        print_setup(huge, out)
    assert out.read_bytes() == good


def test_a_kit_words_every_rule_with_a_card_for_each_action_and_tracks_for_each_counter(tmp_path):
    setup = make_setup("norms", level=LEVELS / "norms/quick.tmx", rules=WHOLE)
    assert print_setup(setup, tmp_path / "kit.pdf") == []
    *others, last = (" ".join(each.split()) for each in texts_of(tmp_path / "kit.pdf"))
    names = ("Gold", "Wages", "Crumbling", "Alms", "Broke", "Rush", "Manners", "Go shopping")
    assert all(any(name in page for page in others) for name in names)
    assert "Go shopping" in last and "Boots" in last and "Player 6" in last and "The table" in last
    assert last.count("0 1 2 3 4 5 6 7 8 9") == 7
