"""The kit of a sandbox's box, and the low ink and the duplex offset of every kit, measured in the PDF."""

import pytest
from PIL import Image, ImageColor, ImageStat
from pytest import approx

from game.core.messages import Fault
from game.files.printing import PAPERS, print_setup
from game.files.printing.pen import WHITE, Ink
from game.files.printing.sandbox.dice import NET, STEPS, TABS
from game.files.setups import make_setup
from game.files.texts import Texts
from game.rules.skirmish.colours import STOCK
from tests.files.printing.measures import pages_of, picture_of, sized, texts_of
from tests.files.tiled.maps import png
from tests.rules.sandbox.tables import FULL, box_file

RED, GREEN, BLUE, YELLOW = "red", "green", "blue", "yellow"


def printed(folder, box, **style):
    out = folder / "kit.pdf"
    warnings = print_setup(make_setup("sandbox", rules=box_file(folder, **box)), out, **style)
    return out, [Texts("en").plain(each) for each in warnings]


def deck(count, **keys):
    return {"name": "crops", "cards": [{"name": "Wheat", "count": count}], **keys}


def cards_on(page, size=(63, 88)):
    return sized(page.rects, *size) + sized(page.rects, *size[::-1])


def hue_at(picture, x, y):
    red, green, blue = (each > 128 for each in picture.getpixel((round(2 * x), round(2 * y))))
    return {(1, 0, 0): RED, (0, 1, 0): GREEN, (0, 0, 1): BLUE, (1, 1, 0): YELLOW}.get((red, green, blue))


@pytest.mark.parametrize(("paper", "counts"), [("a4", [8, 3]), ("letter", [6, 5])])
def test_cards_have_their_true_size_and_each_back_is_behind_a_front(tmp_path, paper, counts):
    out, warnings = printed(tmp_path, {"decks": [deck(11)]}, paper=paper)
    pages, width = pages_of(out), PAPERS[paper][0]
    assert warnings == [] and pages[0].size == approx(PAPERS[paper], abs=0.01)
    for front, back, count in zip(pages[0:4:2], pages[1:4:2], counts, strict=True):
        seen_through = {(round(width - right, 1), round(top, 1)) for _, top, right, _ in cards_on(back)}
        fronts = {(round(left, 1), round(top, 1)) for left, top, _, _ in cards_on(front)}
        assert len(fronts) == count
        for one, other in zip(sorted(seen_through), sorted(fronts), strict=True):
            assert one == approx(other, abs=0.11)
        marks = {round(each[1], 1) for each in sized(front.lines, 3.5, 0)}
        assert {top for _, top in fronts} <= marks
    assert "pages 1 to 4 on both sides" in texts_of(out)[4]


@pytest.mark.parametrize("count", [1, 8])
def test_a_back_is_the_same_way_up_as_its_front_even_on_its_side(tmp_path, count):
    (tmp_path / "quarters.png").write_bytes(png(64, 88))
    cards = [{"name": "Wheat", "count": count, "picture": "quarters.png"}]
    out, _ = printed(tmp_path, {"decks": [{"name": "crops", "cards": cards, "back": "quarters.png"}]})
    front, back = picture_of(out, 0), picture_of(out, 1)
    left, top, right, bottom = cards_on(pages_of(out)[0])[0]
    corners = [(x, y) for x in (left + 8, right - 8) for y in (top + 8, bottom - 8)]
    pairs = {(hue_at(front, x, y), hue_at(back, 210 - x, y)) for x, y in corners}
    assert pairs == {(RED, GREEN), (GREEN, RED), (BLUE, YELLOW), (YELLOW, BLUE)}


def test_decks_that_share_a_page_keep_their_own_backs(tmp_path):
    decks = [deck(1, name="one", colour="#ff0000"), deck(1, name="two", colour="#0000ff")]
    out, _ = printed(tmp_path, {"decks": decks})
    front, back = picture_of(out, 0), picture_of(out, 1)
    found = [
        (hue_at(front, x + 2, y + 9), hue_at(back, 208 - x, y + 9))
        for x, y, _, _ in cards_on(pages_of(out)[0])
    ]
    assert found == [(RED, RED), (BLUE, BLUE)]


@pytest.mark.parametrize(("language", "again"), [("en", "Roll again"), ("fr", "Relancez")])
def test_a_whole_box(tmp_path, language, again):
    dice = [*FULL["dice"], {"name": "five", "faces": list("abcde")}, {"name": "d20", "faces": 20}]
    tokens = [*FULL["tokens"], {"name": "crown", "size": 2, "note": "Worth nine."}]
    box = FULL | {"dice": dice, "tokens": tokens, "rules": [{"name": "Goal", "text": "Reap the most."}]}
    out, warnings = printed(tmp_path, box, language=language)
    pages, text = pages_of(out), " ".join(texts_of(out))
    assert warnings == []
    assert sum(len(sized(each.curves, 30, 30)) for each in pages) == 6
    assert sum(len(sized(each.curves, 30, 34.64)) for each in pages) == 6
    for wanted in (
        "Goal Reap the most.",
        "1–2 sun 3–4 rain 5–6 storm",
        f"5 e 6 {again}",
        "crown Worth nine.",
    ):
        assert wanted in text
    assert (
        "Wheat (4) · Winter barley (3) · Flax (5)" in text
        and text.count("coins Player" if language == "en" else "coins Joueur") == 8
    )
    assert sum(len(sized(each.rects, 25, 25)) for each in pages) == 6


def test_a_die_folds_into_a_cube_whose_opposite_faces_add_up_to_seven():
    for face in range(3):
        (col, row), (other_col, other_row) = NET[face], NET[5 - face]
        assert sorted((abs(col - other_col), abs(row - other_row))) == [0, 2]
    tabs = [
        (NET[face][0] + STEPS[way][0], NET[face][1] + STEPS[way][1]) for face in TABS for way in TABS[face]
    ]
    assert len(tabs) == 7 and not set(tabs) & set(NET)


def test_a_board_is_tiled_at_true_size_with_its_grid_and_its_whole_picture(tmp_path):
    (tmp_path / "map.png").write_bytes(png(40, 40))
    board = {"name": "valley", "picture": "map.png", "width": 30, "depth": 40, "grid": "square", "cell": 4}
    out, _ = printed(tmp_path, {"boards": [board]})
    pages = pages_of(out)[1:]
    assert [each.title for each in pages] == [f"valley, sheet {name}" for name in ("A1", "B1", "A2", "B2")]
    assert [hue_at(picture_of(out, page), 100, 100) for page in (1, 2, 3, 4)] == [RED, GREEN, YELLOW, BLUE]
    assert sized(pages[0].images, 300, 400)
    assert [each[0] for each in sized(pages[0].lines, 0, 400)] == approx([70, 110, 150], abs=0.02)


def test_long_text_shrinks_and_what_still_overflows_is_reported_and_given_in_full(tmp_path):
    long, longer = "Draw two cards.\n" + "Then rest a while. " * 20, "Sow. " * 390 + "The end."
    cards = [{"name": "Long", "text": long + "Done."}, {"name": "Longer", "text": longer}]
    out, warnings = printed(tmp_path, {"decks": [{"name": "crops", "cards": cards, "size": [4, 5]}]})
    texts, page = texts_of(out), pages_of(out)[0]
    assert "Done." in texts[0] and "… [1]" in texts[0] and "The end." in texts[-1]
    assert len(warnings) == 1 and "One text is too long" in warnings[0]
    inside = [each for each in page.letters if 26 < each[1] < 260]
    assert all(
        any(
            x < each[0] and each[2] < right and each[3] < low for x, _, right, low in cards_on(page, (40, 50))
        )
        for each in inside
    )


def test_a_card_larger_than_the_paper_is_tiled_and_so_is_its_back(tmp_path):
    out, warnings = printed(tmp_path, {"decks": [deck(1, size=[30, 20])]})
    titles = [each.title for each in pages_of(out)[1:]]
    assert titles == [f"{side}Wheat, sheet {name}" for side in ("", "Back of ") for name in ("A1", "B1")]
    assert "larger than the paper" in warnings[0]


@pytest.mark.parametrize(
    ("box", "said"),
    [
        ({"boards": [{"name": "sea", "width": 900}]}, '"sea" measures 900 × 600 cm'),
        ({"decks": [deck(99, name=str(each)) for each in range(5)]}, "more than 100 pages"),
    ],
)
def test_too_many_pages_are_refused(tmp_path, box, said):
    with pytest.raises(Fault) as caught:
        printed(tmp_path, box)
    assert said in Texts("en").fault(caught.value) and not (tmp_path / "kit.pdf").exists()


def test_an_empty_box_and_a_missing_picture_print(tmp_path):
    assert "no pieces" in texts_of(printed(tmp_path, {"name": "Nothing"})[0])[0]
    out, _ = printed(
        tmp_path, {"tokens": [{"name": "ox", "picture": "gone.png"}], "decks": [deck(1, back="gone.png")]}
    )
    assert "ox" in texts_of(out)[0] and "crops" in texts_of(out)[1]


@pytest.mark.parametrize("game", ["get", "sandbox"])
def test_the_offset_moves_the_backs_and_their_marks_and_nothing_else(tmp_path, game):
    setup = make_setup(game, rules=box_file(tmp_path, decks=[deck(3)]) if game == "sandbox" else None)
    print_setup(setup, tmp_path / "a.pdf")
    print_setup(setup, tmp_path / "b.pdf", duplex_offset=(1.5, -2))
    usual, moved = pages_of(tmp_path / "a.pdf"), pages_of(tmp_path / "b.pdf")
    for shapes in (lambda page: page.lines, lambda page: [each for each in page.rects if each[1] < 275]):
        assert shapes(moved[0]) == shapes(usual[0]) and shapes(usual[1])
        for (left, top, *_), after in zip(shapes(usual[1]), shapes(moved[1]), strict=True):
            assert after[:2] == approx((left + 1.5, top - 2), abs=0.02)
    assert moved[-1].lines == usual[-1].lines


@pytest.mark.parametrize(
    ("game", "page"), [("get", 1), ("norms", 1), ("antigemme", -1), ("skirmish", -1), ("sandbox", 1)]
)
def test_low_ink_has_the_same_words_in_less_ink(tmp_path, game, page):
    Image.new("RGB", (9, 9), "navy").save(tmp_path / "back.png")
    rules = box_file(tmp_path, decks=[deck(8, back="back.png")]) if game == "sandbox" else None
    setup, usual, low = make_setup(game, rules=rules), tmp_path / "a.pdf", tmp_path / "b.pdf"
    print_setup(setup, usual)
    print_setup(setup, low, low_ink=True)
    texts = texts_of(usual)
    assert texts_of(low) == texts
    before, after = (
        255 - ImageStat.Stat(picture_of(each, page % len(texts), 4).convert("L")).mean[0]
        for each in (usual, low)
    )
    assert after < 0.7 * before


def test_in_low_ink_nothing_that_was_light_on_dark_is_lost(tmp_path):
    assert Ink(stroke=WHITE).saving().stroke != WHITE
    out, _ = printed(tmp_path, {"dice": [{"name": "d6", "colour": "#000", "size": 4}]}, low_ink=True)
    picture, pips = picture_of(out, 1), sized(pages_of(out)[1].curves, 7.6, 7.6)
    assert len(pips) == 21
    for left, top, right, bottom in pips:
        assert max(picture.getpixel((round(left + right), round(top + bottom)))) < 80
        assert min(picture.getpixel((round(2 * left) - 1, round(2 * top) - 1))) > 200


def test_low_ink_keeps_the_grounds_that_tell_where_to_deploy(tmp_path):
    print_setup(make_setup("antigemme"), tmp_path / "kit.pdf", low_ink=True)
    counts = {colour: count for count, colour in picture_of(tmp_path / "kit.pdf", 0).getcolors(10**6)}
    assert all(counts.get(ImageColor.getrgb(STOCK[seat].wash), 0) > 1000 for seat in (0, 1))
