"""Spreadsheets as decks, boxes and armies."""

import pytest
import xlsxwriter

from game.catalogue import game_class
from game.core.match import Match
from game.core.messages import Fault
from game.files.house_rules import files_read
from game.files.kinds import check_output, identify
from game.files.packs import opened_pack, write_pack
from game.files.saves import load_match, save_match
from game.files.setups import make_setup, open_game
from game.files.spreadsheets.tables import MOST_COLUMNS, MOST_ROWS
from game.files.texts import LANGUAGES, Texts
from game.rules.sandbox.box import Card, Field
from game.rules.skirmish.armies import Weapon
from tests.files.packs.zips import field, setup_of, zip_of
from tests.files.samples import own_level, write
from tests.files.spreadsheets.books import army, decks, ods, read, xlsx
from tests.files.tiled.maps import png
from tests.rules.sandbox.tables import box_file

CLEAN = 'name,count,text,Price\nBlé,4,"Sow,\nthen reap",2.5\nFlax,,,3\nWeeds,0,,\n'
ROWS = [
    ["name", "count", "text", "Price"],
    ["Blé", 4, "Sow,\nthen reap", 2.5],
    ["Flax", "", "", 3],
    ["Weeds", 0],
]
CROPS = (
    Card(name="Blé", count=4, text="Sow,\nthen reap", fields=(Field("Price", "2.5"),)),
    Card(name="Flax", fields=(Field("Price", "3"),)),
)
FRENCH = 'Nom;Quantité;Texte;Price\nBlé;4;"Sow,\nthen reap";2,5\nFlax;;;3\nWeeds;0;;\n'
AS_SAVED = {
    "clean": (CLEAN, "utf-8"),
    "windows": (CLEAN.replace("\n", "\r\n"), "cp1252"),
    "french": (FRENCH, "utf-8-sig"),
    "tabs": (FRENCH.replace(";", "\t"), "utf-16"),
    "named separator": (f"sep=;\n{FRENCH}", "utf-8"),
    "title": (f"My crops, at last;;;\nTitle;Harvest\n;;;\n\n{FRENCH}\n;;;\n", "utf-8"),
    "order": (',Price , QTY,Description,Card\n,2.5,4.0,"Sow,\nthen reap",Blé\n,,,,\n,3,1,, Flax\n', "utf-8"),
    "first column": (CLEAN.replace("name", "Crop"), "utf-8"),
    "headings again": (CLEAN.replace("Flax", "name,count,text,Price\nFlax"), "utf-8"),
    "units": (CLEAN.replace("Blé", ",-,,(€)\nBlé"), "utf-8"),
    "fences": (f"```csv\n{CLEAN}```\n", "utf-8"),
    "total": (CLEAN + "Total,5,,\n", "utf-8"),
}


@pytest.mark.parametrize("way", AS_SAVED)
def test_a_text_file_is_read_however_it_was_saved(tmp_path, way):
    assert decks(write(tmp_path / "crops.csv", *AS_SAVED[way])) == {"crops": CROPS}


@pytest.mark.parametrize(("book", "suffix"), [(xlsx, "xlsx"), (ods, "ods")])
def test_each_sheet_of_a_workbook_is_a_deck(tmp_path, book, suffix):
    assert decks(book(tmp_path / f"one.{suffix}", Sheet1=[["Harvest"], [""], *ROWS])) == {"one": CROPS}
    path = book(tmp_path / f"two.{suffix}", Notes=[["Read me"], ["Later"]], Spring=ROWS, Autumn=ROWS[:2])
    assert decks(path) == {"Spring": CROPS, "Autumn": CROPS[:1]}
    assert read("sandbox", rules=path)[1] == ['The sheet "Notes" is left out.']


def test_a_deck_takes_the_sheet_of_its_name_or_else_all_that_are_shown(tmp_path):
    xlsx(tmp_path / "all.xlsx", Spring=ROWS, Autumn=ROWS[:2], Hidden=ROWS)
    assert decks(box_file(tmp_path, decks=[{"name": "autumn", "sheet": "all.xlsx"}])) == {"autumn": CROPS[:1]}
    assert [*decks(box_file(tmp_path, decks=[{"name": "x", "sheet": "all.xlsx"}]))] == ["Spring", "Autumn"]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("name\nSalt, fine\nArt\n", ["Salt, fine", "Art"]),
        ("My list\n\nname\nSalt\nname\n", ["Salt", "name"]),
        ("Painters\nWho;Field\nMonet;Art\nVerne;Books\n", ["Monet", "Verne"]),
        ('name\ttext\nA\t"Go," she said\nB\tx\n', ["A", "B"]),
        ("title,name\nSir,Kay\n", ["Kay"]),
    ],
)
def test_the_headings_and_the_names_are_found(tmp_path, text, names):
    assert [each.name for each in decks(write(tmp_path / "a.csv", text))["a"]] == names


def test_a_colour_that_is_a_word_is_printed(tmp_path):
    red, blue = decks(write(tmp_path / "a.csv", "name,Color\nA,red\nB,#00f\n"))["a"]
    assert (red.colour, red.fields, blue.colour, blue.fields) == ("", (Field("Color", "red"),), "#00f", ())


def test_a_box_takes_sheets_folders_and_proportions_and_its_save_needs_none(tmp_path):
    folder = tmp_path / "box"
    sheet = write(folder / "data" / "a.csv", "name,image\nOwn,own.png\nCard 2,\n" + "x,\n" * 1200)
    (folder / "art").mkdir()
    for name in ("data/own", "art/card 10", "art/card 2", "art/back", "valley"):
        (folder / f"{name}.png").write_bytes(png(40, 10))
    listed = [{"name": "a", "sheet": "data/a.csv", "pictures": "art"}, {"name": "b", "pictures": "art"}]
    path = box_file(folder, decks=listed, boards=[{"name": "valley", "picture": "valley.png", "width": 60}])
    setup, warnings = read("sandbox", rules=path)
    first, second = setup.declared["decks"]
    assert warnings == [] and setup.declared["boards"][0].depth == 15
    assert [each.picture for each in first.cards[:3]] == ["own.png", "art/card 2.png", ""]
    assert ([each.name for each in second.cards], second.back) == (["card 2", "card 10"], "art/back.png")
    assert {path, sheet, folder / "art", folder / "data/own.png"} <= {
        *files_read(path, game_class("sandbox").box)
    }
    save_match(Match.start(open_game(setup), 1), tmp_path / "game.tablee")
    folder.rename(tmp_path / "gone")
    assert load_match(tmp_path / "game.tablee")[0].game.setup == setup


@pytest.mark.parametrize(
    ("text", "game", "kind"),
    [
        ("name,count\nbomb,2", "sandbox", "rules"),
        ("name,cost,attack,health,effect\nOrc,2,3,4,Draw two cards", "sandbox", "rules"),
        ("nom;sorties\nfourche;LR", "get", "rules"),
        ("name,do\ngift,draw 2", "get", "rules"),
        ("name,when,effects\nspring,held,jump", "norms", "rules"),
        ("Nom;Figurines;Coût\nOrcs;3;50", "antigemme", "seat_file"),
    ],
)
def test_a_lone_sheet_says_which_game_it_is_for(tmp_path, text, game, kind):
    path = write(tmp_path / "a.csv", text)
    assert (identify(path).game, identify(path).kind, identify(path, "get").game) == (game, kind, "get")


@pytest.mark.parametrize(
    ("cell", "toml"),
    [
        ("Play Again", '{ effect = "play_again" }'),
        (
            "step_back opponent 2; draw",
            '{ effect = "step_back", who = "opponent", count = 2 }, { effect = "draw" }',
        ),
        (
            "draw count: 2\ndiscard, draw",
            '{ effect = "draw", count = 2 }, { effect = "discard" }, { effect = "draw" }',
        ),
        ("say text=“Boo; ha”", '{ effect = "say", text = "Boo; ha" }'),
        (
            'roll outcomes=[[], [{ effect = "draw" }]]',
            '{ effect = "roll", outcomes = [[], [{ effect = "draw" }]] }',
        ),
        ('[{ effect = "draw" }]', '{ effect = "draw" }'),
    ],
)
def test_effects_in_a_cell_are_those_of_the_toml_form(tmp_path, cell, toml):
    sheet = xlsx(tmp_path / "a.xlsx", Cards=[["name", "count", "do"], ["gift", 2, cell]])
    written = write(tmp_path / "a.toml", f'[[cards]]\nname = "gift"\ncount = 2\ndo = [{toml}]')
    assert make_setup("get", rules=sheet) == make_setup("get", rules=written)


def test_a_shipped_card_keeps_what_has_no_column_and_an_unknown_column_warns(tmp_path):
    path = write(tmp_path / "a.csv", "name,count,exit\nbomb,7,x\nS,0,\nls+2,,\nCoup d’éclat,2,\n")
    setup, warnings = read("get", rules=path)
    cards = {each.name: each for each in setup.components["cards"]}
    assert {"bomb": 7, "S": 0, "LS+2": 1, "coup_d_éclat": 2, "L": 4}.items() <= setup.options.deck.items()
    assert (cards["bomb"].do[0].effect, cards["coup_d_éclat"].label) == ("step_back", "Coup d’éclat")
    assert 'Column C, "exit"' in warnings[0] and '"exits"' in warnings[0]


@pytest.mark.parametrize(
    "weapon",
    [
        ("weapon", "range=12,5 accuracy=3 strength=5"),
        ("Portée (cm);Précision;Force de l'arme", "12,5 cm;3;5"),
        ("weapon.range;Weapon accuracy;weapon_strength", "12.5;3;5"),
    ],
)
def test_an_army_has_its_weapons_in_one_cell_or_several(tmp_path, weapon):
    text = "nom;coût;nombre;éclaireur;tags;notes;{}\nArchers;1 200;2;x;elf, old;;{}\n".format(*weapon)
    text += "Gone;1;0\nPikes;5;;;;hm"
    path = write(tmp_path / "Wood folk.csv", text)
    found = army(path)
    first, second, pikes = found.units
    assert (found.name, first.cost, first.scout, first.tags) == ("Wood folk", 1200, True, ("elf", "old"))
    assert first == second and first.weapon == Weapon(range=12.5, accuracy=3, strength=5) and not pikes.weapon
    assert 'Wood folk.csv: Column F, "notes"' in read("skirmish", options={"armies": [str(path)]})[1][0]


def refusal(read_it, *arguments, **files):
    with pytest.raises(Fault) as caught:
        read_it(*arguments, **files)
    assert caught.value.file and all("{" not in Texts(each).fault(caught.value) for each in LANGUAGES)
    return Texts().fault(caught.value)


@pytest.mark.parametrize(
    ("game", "heading", "cell"),
    [
        ("sandbox", "Qty", "many"),
        ("sandbox", "count", "-1"),
        ("get", "exits", "LQ"),
        ("get", "do", "drow 2"),
        ("get", "do", "draw 2; discard 99"),
        ("get", "do", "draw ["),
        ("get", "when", "never"),
        ("army", "attack", "25"),
        ("army", "move", "far"),
        ("army", "weapon", "a bow"),
    ],
)
def test_a_bad_cell_is_named_by_sheet_row_and_column_with_its_value(tmp_path, game, heading, cell):
    rows = [["A title"], [], ["name", "cost", heading], ["good", 1], [], ["bad", 1, cell]]
    path = xlsx(tmp_path / "a.xlsx", Spring=rows)
    said = refusal(army, path) if game == "army" else refusal(read, game, rules=path)
    assert 'sheet "Spring", row 6, column C' in said and cell in said


@pytest.mark.parametrize(("result", "said"), [("#REF!", '"#REF!"'), ("", "without its result")])
def test_a_formula_with_no_number_is_not_taken_for_an_empty_cell(tmp_path, result, said):
    with xlsxwriter.Workbook(tmp_path / "a.xlsx") as workbook:
        sheet = workbook.add_worksheet()
        sheet.write_column(0, 0, ["name", "A", "B"])
        sheet.write(0, 1, "count")
        sheet.write_formula(1, 1, "=1+1", None, 2)
        sheet.write_formula(2, 1, "=Z1", None, result)
    found = refusal(decks, tmp_path / "a.xlsx")
    assert "row 3, column B" in found and said in found


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("", "empty"),
        ("name,count\n", "row of headings"),
        ("Wheat,4\nFlax,2\n", "row of headings"),
        ('game = "get"\n[[cards]]\n', "row of headings"),
        ('name,text\nA,"open\nB,x\n', "row 2: A cell starts with a quotation mark"),
        ("name,count,Count\nA,1,2\n", "Two columns"),
        ("name,count\n,2\n", "row 2, column A"),
        ("name\n" + "x\n" * (MOST_ROWS + 1), "5,000 rows"),
        ("name" + ",x" * MOST_COLUMNS + "\nA\n", "100 columns"),
        ("PK\x03\x04", "damaged"),
    ],
    ids=lambda each: each[:20],
)
def test_what_is_no_deck_is_refused_with_its_cause(tmp_path, text, said):
    assert said in refusal(decks, write(tmp_path / "a.csv", text))


def test_a_cell_far_from_the_table_is_refused_before_room_is_made_for_it(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "a.xlsx") as workbook:
        sheet = workbook.add_worksheet()
        sheet.write("A1", "name")
        sheet.write("BZ1048576", "oops")
    assert "stray cell" in refusal(decks, tmp_path / "a.xlsx")


def test_a_missing_sheet_is_blamed_on_the_line_that_names_it(tmp_path):
    path = write(tmp_path / "box.toml", '[[decks]]\nname = "a"\nsheet = "lost.csv"')
    assert 'line 3: The spreadsheet "lost.csv"' in refusal(decks, path)


def test_house_rules_never_replace_a_sheet(tmp_path):
    assert "left alone" in refusal(check_output, write(tmp_path / "a.csv", CLEAN), ".toml")


def test_a_pack_carries_a_deck_from_a_sheet(tmp_path):
    sheet, level = (
        write(tmp_path / "a.csv", "name,count\nbomb,7\n"),
        own_level(tmp_path / "maps", "get", "open"),
    )
    write_pack(tmp_path / "pack.zip", level, sheet)
    by_hand = zip_of(
        tmp_path / "hand.zip", {each.name: each.read_bytes() for each in (sheet, *level.parent.iterdir())}
    )
    for path in (tmp_path / "pack.zip", by_hand):
        with opened_pack(path) as pack:
            assert setup_of(pack).options.deck["bomb"] == 7


def test_a_pack_zipped_by_hand_seats_its_armies_and_names_a_bad_cell(tmp_path):
    level = field().replace("option.armies", "note")
    files = {"a.tmx": level, "orcs.csv": "name,models,cost\nOrcs,3,50", "scores.csv": "who,won\nAda,2"}
    with opened_pack(zip_of(tmp_path / "a.zip", files)) as pack:
        assert [each.name for each in setup_of(pack).seat_files] == ["orcs"]
    spoilt = zip_of(tmp_path / "b.zip", files | {"orcs.csv": "name,models,cost\nOrcs,x,50"})
    assert "orcs.csv: In row 2, column B" in refusal(opened_pack(spoilt).__enter__)
