"""A scenario's kit: its handout, its reference, its score sheet and its pieces."""

import math
from pathlib import Path

import pytest

from game.cli.subjects import Flags
from game.files.differences import scenario_terms
from game.files.folders import LEVELS
from game.files.printing import PAPERS, print_setup
from game.files.printing.sheets import Sheets
from game.files.printing.skirmish.things import Thing, whereabouts
from game.files.setups import make_setup, open_game
from game.files.texts import LANGUAGES, Texts
from tests.files.printing.measures import pages_of, sized, texts_of
from tests.rules.skirmish.tables import level, thing

SHIPPED = sorted(path.stem for path in (LEVELS / "skirmish").glob("*.tmx"))


def spaced(text):
    return " ".join(text.split())


def printed(folder, setup, **how):
    print_setup(setup, folder / "kit.pdf", **how)
    return [spaced(each) for each in texts_of(folder / "kit.pdf")]


@pytest.mark.parametrize(("name", "language"), [(name, each) for name in SHIPPED for each in LANGUAGES])
def test_a_shipped_scenario_is_all_on_its_first_page(tmp_path, name, language):
    setup, texts = Flags(Path(name)).setup("skirmish")[0], Texts(language)
    handout, reference, score, cards, *rest = printed(tmp_path, setup, language=language, paper="letter")
    told = [each.detail for part in scenario_terms(open_game(setup)).values() for each in part]
    for wording in (setup.level.title(language), setup.level.text("briefing", language), *told):
        assert spaced(texts.plain(wording)) in handout
    titles = {"en": ("Quick", "Score", "Unit"), "fr": ("Aide", "Feuille", "Cartes")}[language]
    assert all(page.startswith(title) for page, title in zip((reference, score, cards), titles, strict=True))
    assert "… [" not in " ".join([cards, *rest])


@pytest.mark.parametrize("game", ["skirmish", "antigemme"])
def test_every_object_is_on_the_map_and_has_its_pieces(tmp_path, game):
    path = level(
        tmp_path,
        thing("zone", "hill", 40, 10, 20, 10, by="power"),
        thing("structure", "gate", 10, 10, 6, 4, health=3, seat=1),
        thing("neutral", "Troll", 50, 80),
        thing("exit", "north", 0, 0, 100, 5),
        *(thing("token", name, x, 30, hidden="true") for name, x in (("gold", 10), ("dud", 20), ("dud", 30))),
        game=game,
        neutrals=[{"name": "Troll", "base": 5, "reach": 12}],
        objectives=[{"kind": "hold", "when": "each_turn", "from_turn": 2}, {"kind": "destroy", "seat": 0}],
        options={"run_factor": 3, "turns": 4, "break_percent": 50},
    )
    handout, reference, score, *pieces = printed(tmp_path, make_setup(game, level=path))
    for words in (
        "Hill · Zone, held by Power. Rectangle, 20 × 10, at (50, 15).",
        "Structure of Player 2, Resilience 6, Health 3",
        "Shuffle dud ×2 and gold. At (10, 30), (20, 30) and (30, 30).",
        "5 deep, along the top edge",
    ):
        assert words in handout
    assert "Move × 3" in reference and "in an exit" in reference and "Reserves deploy" not in reference
    assert ("puppets" in reference) == (game == "antigemme")
    assert (score.count("Turn 4"), score.count("1 point each"), score.count("breaks at 100")) == (2, 3, 2)
    pieces = " ".join(pieces)
    assert "Troll Neutral · 1 model · 5 cm base" in pieces and "Gate Structure" in pieces
    assert "Dud ? Dud ? Gold ?" in pieces


def test_four_seats_each_have_their_ground_their_score_and_their_colour(tmp_path):
    corners = [(0, 0), (70, 0), (0, 70), (70, 70)]
    path = level(tmp_path, *(thing("deployment", "", *at, 30, 30, seat=n) for n, at in enumerate(corners)))
    handout, _, score, *_ = printed(tmp_path, make_setup("skirmish", 4, level=path))
    assert handout.count("Deployment. Rectangle, 30 × 30") == score.count("Running total") == 4
    counters = sized(pages_of(tmp_path / "kit.pdf")[-1].curves, 30, 30)
    assert len(counters) == 4 * 3


def test_a_crowded_scenario_loses_nothing(tmp_path):
    woods = [thing("cover", f"Wood {n}", n * 2, 30 + n % 9, 2 + n % 5, 2) for n in range(45)]
    rules = [{"name": f"Custom {n}", "text": "Remember this well. " * 12} for n in range(25)]
    path = level(tmp_path, *woods, rules=rules, objectives=[{"kind": "kill"}] * 30, options={"turns": 99})
    pages = printed(tmp_path, make_setup("skirmish", level=path))
    whole, measures = " ".join(pages), " ".join(each for each in pages if each.startswith("Laying out"))
    assert all(f"Custom {n}." in whole for n in range(25)) and all(
        f"Wood {n} " in measures for n in range(45)
    )
    for page in pages_of(tmp_path / "kit.pdf"):
        assert all(left > 7 and right < 203 and bottom < 290 for left, _, right, bottom in page.letters)


def test_a_kit_in_inches(tmp_path):
    path = level(tmp_path, thing("zone", "hill", 25.4, 25.4, 50.8, 25.4), options={"sight": 30.48})
    pages = printed(tmp_path, make_setup("skirmish", level=path), uses_inches=True)
    assert "Rectangle, 20 × 10, at (20, 15)" in pages[0] and "It ends at 12″" in pages[1]
    assert not any(" cm" in each or "centim" in each for each in pages)
    assert len(sized(pages_of(tmp_path / "kit.pdf")[0].rects, 101.6, 2)) == 1


@pytest.mark.parametrize(
    ("outline", "words"),
    [
        ([(10, 10), (22, 12), (26, 20), (15, 24), (9, 17)], "About 17 × 14, at (17.5, 17)."),
        (
            [(x, 50 + 2 * math.sin(x / 16)) for x in range(101)]
            + [(x, 56 + 2 * math.sin(x / 16)) for x in range(100, -1, -1)],
            "6 wide, from (3, 53.5) to (97, 52.5).",
        ),
    ],
)
def test_terrain_is_told_by_size_and_place_and_not_by_its_corners(outline, words):
    sheets = Sheets(PAPERS["a4"], Texts(), "")
    assert spaced(whereabouts(sheets, [Thing("1", "", "cover", "", tuple(outline))], (100, 100))) == words
