"""Decks and armies as spreadsheets to start from."""

import csv
import random
import zipfile

import pytest

from game.catalogue import game_class
from game.core.messages import Fault
from game.files.kinds import identify
from game.files.option_values import seat_file_names
from game.files.own_files import examples
from game.files.setups import make_setup
from game.files.spreadsheets.export import EXPORTED, listings_of, write_sheet
from game.files.texts import LANGUAGES
from tests.files.samples import write
from tests.files.spreadsheets.books import army, decks, read
from tests.files.tiled.maps import png
from tests.rules.sandbox.tables import box_file

every_way = pytest.mark.parametrize(("suffix", "language"), [(a, b) for a in EXPORTED for b in LANGUAGES])


def export(setup, path, language="en"):
    write_sheet(path, listings_of(setup), game_class(setup.game).box, language, setup.pictures)
    return path


@every_way
@pytest.mark.parametrize("game", ["get", "norms"])
def test_a_shipped_deck_reads_back_the_same(tmp_path, game, suffix, language):
    usual = make_setup(game)
    path = export(usual, tmp_path / f"a{suffix}", language)
    again, warnings = read(identify(path).game, rules=path)
    assert (again.components, again.options, warnings) == (usual.components, usual.options, [])


@every_way
def test_each_shipped_army_reads_back_the_same(tmp_path, suffix, language):
    for name in seat_file_names("antigemme"):
        setup = make_setup("antigemme", options={"armies": [name]})
        path = export(setup, tmp_path / f"{name}{suffix}", language)
        assert identify(path).kind == "seat_file" and army(path) == setup.seat_files[0]


def test_the_cards_of_the_examples_read_back_the_same(tmp_path):
    for number, example in enumerate(examples("get", "en")):
        setup = make_setup("get", rules=example.path)
        if not setup.counters:
            again = make_setup("get", rules=export(setup, tmp_path / f"{number}.csv"))
            assert again.options.deck == setup.options.deck
            assert [each.do for each in again.components["cards"]] == [
                each.do for each in setup.components["cards"]
            ]


def test_a_card_that_needs_its_house_rules_is_not_exported(tmp_path):
    text = (
        '[[counters]]\nname = "gold"\n[[cards]]\nname = "loot"\ndo = [{ effect = "add", counter = "gold" }]'
    )
    with pytest.raises(Fault, match="sheet-export-needs-rules"):
        export(make_setup("get", rules=write(tmp_path / "a.toml", text)), tmp_path / "a.csv")
    assert not (tmp_path / "a.csv").exists()


@every_way
def test_any_text_reads_back_and_none_becomes_a_formula(tmp_path, suffix, language):
    dice = random.Random(16)

    def text():
        return "".join(dice.choices("=+-@'\";,\n\t é1x", k=dice.randint(1, 6))).strip() or "=1+1"

    cards = [
        {"name": " ".join(text().split()), "text": text(), "fields": [{"heading": "=A1", "value": "@x"}]}
        for _ in range(200)
    ]
    box = box_file(tmp_path, decks=[{"name": "a", "cards": cards}])
    path = export(make_setup("sandbox", rules=box), tmp_path / f"a{suffix}", language)
    assert decks(path) == decks(box)
    if suffix == ".xlsx":
        assert b"<f>" not in zipfile.ZipFile(path).read("xl/worksheets/sheet1.xml")
    else:
        separator = "\t" if suffix == ".tsv" else ";" if language == "fr" else ","
        with path.open(encoding="utf-8-sig", newline="") as file:
            cells = [cell for row in csv.reader(file, delimiter=separator) for cell in row]
        assert not any(cell.startswith(tuple("=+-@\t\r")) for cell in cells)


def test_a_box_is_a_workbook_with_its_pictures_beside_it(tmp_path):
    (tmp_path / "ace.png").write_bytes(png(4, 4))
    listed = [{"name": name, "cards": [{"name": "Ace", "picture": "ace.png"}]} for name in ("red", "a/b")]
    setup = make_setup("sandbox", rules=box_file(tmp_path, decks=listed))
    again, warnings = read("sandbox", rules=export(setup, tmp_path / "out" / "all.xlsx"))
    assert [each.name for each in again.declared["decks"]] == ["red", "a_b"] and warnings == []
    assert again.pictures == {"all-pictures/ace.png": png(4, 4)}
    with pytest.raises(Fault, match="sheet-export-several"):
        export(setup, tmp_path / "all.csv")


def test_an_export_replaces_no_file(tmp_path):
    path = write(tmp_path / "a.csv", "name\nmine\n")
    with pytest.raises(Fault, match="file-would-replace"):
        export(make_setup("get"), path)
    assert path.read_text() == "name\nmine\n"
