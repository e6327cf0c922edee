"""A sample of each stored format. They are never edited: when one stops opening, the code is wrong."""

import shutil
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.cli.window import match_in
from game.files.kinds import identify
from game.files.settings import Settings, load_settings
from game.files.setups import make_setup
from game.files.tiled.editing.saving import unsaved_levels
from tests.contract.tables import new_match, play_on

HERE = Path(__file__).parent


def opened(name):
    """The game that `tablee open` starts with the file, once it is known to play."""
    match, warnings = match_in(HERE / name, identify(HERE / name))
    assert warnings == [] and play_on(match, 2).last == 2
    return match.game


def test_house_rules():
    setup = opened("house-rules.toml").setup
    options, carousel, (rule,) = setup.options, setup.components["tiles"][-1], setup.triggers
    assert (setup.rules_name, options.walls, options.pawns_block) == ("Fête foraine", 24, True)
    assert (options.tiles["trap"], options.tiles["carousel"], carousel.label) == (1, 3, "Manège")
    assert [[each.effect for each in face] for face in carousel.do[0].outcomes] == [["swap_places"], []]
    assert (rule.on, rule.conditions[0].number, rule.do[0].count) == ("turn_start", 4, 2)
    assert setup.seat_files[0].label == "Éclat"


@pytest.mark.parametrize("name", ["rule-language.toml", "rule-language.zip"])
def test_the_rule_language(name):
    setup = opened(name).setup
    gold, debt = setup.counters
    assert (gold.label_fr, gold.start, gold.max, debt.per) == ("Or", 2, 9, "table")
    wages, crumbling, alms, broke, rush, manners, shop = setup.rules
    assert (wages.conditions[0].values, crumbling.do[0].do[0].which) == (("step", "jump"), "that")
    assert (alms.may, alms.once, alms.do[0].count_of) == (True, "seat", "opponent.gold")
    assert (broke.forbid, rush.settings, manners.kind) == (("wall",), {"steps": 2}, "reminder")
    assert shop.is_action and [each.label for each in shop.do[1].options] == ["Boots", "Bricks", "Lottery"]


def test_the_rule_language_on_units():
    setup = opened("rule-language-units.toml").setup
    night, limping, blisters, come_back, pray = setup.rules
    assert (setup.counters[0].per, night.settings, limping.modify) == (
        "unit",
        {"sight": 20},
        {"move": "-scars"},
    )
    assert limping.units.excluded.carrying and blisters.conditions[1].unit.routed is False
    assert (come_back.once, come_back.do[0].effect, pray.units.side) == ("unit", "revive", ("self",))


def test_a_deck():
    setup = opened("deck.toml").setup
    assert {"S": 9, "stop": 2, "LS+1": 1, "banana": 2}.items() <= setup.options.deck.items()
    (banana,) = (card for card in setup.components["cards"] if card.name == "banana")
    assert (banana.played_by, [each.effect for each in banana.do]) == ("u", ["discard", "play_again"])


def test_a_deck_as_a_sheet():
    setup = opened("sheet-deck.csv").setup
    (banana,) = (card for card in setup.components["cards"] if card.name == "banane")
    assert {"S": 9, "bomb": 0, "banane": 2}.items() <= setup.options.deck.items()
    assert [(each.effect, each.who, each.count) for each in banana.do] == [
        ("miss_turn", "opponent", 1),
        ("draw", "self", 2),
    ]


def test_an_army_as_a_workbook():
    army = opened("sheet-army.xlsx").setup.seat_files[0]
    assert (army.name, army.name_fr, army.units[0].casts) == ("Azure", "Azur", "miracle")
    assert army.units[-1].weapon.range == 60


def test_an_army():
    army = opened("army.toml").setup.seat_files[0]
    abbess = army.units[0]
    assert (army.name, abbess.name, abbess.move, abbess.cost) == ("Compagnie du gué", "Abbess", 12.5, 1450)


def test_a_character():
    card = opened("character.toml").setup.seat_files[0]
    assert (card.character, card.label, card.ability.do[0].effect) == ("shiny", "Éclat", "swap_places")


def test_a_table_for_get():
    assert opened("level-get.tmx").describe_level() == {"table": {"cols": 7, "rows": 5, "blocked": ["4,1"]}}


def test_a_board_for_les_norms():
    game = opened("level-norms.tmx")
    board = game.describe_level()
    assert (len(board["cells"]), len(board["starts"]), game.setup.options.walls) == (85, 6, 24)
    assert (board["starts"][0], len(board["spots"])) == ("5,0", 12)


def test_a_battlefield():
    match = new_match("antigemme", level=HERE / "level-antigemme.tmx")
    field = match.document()
    assert [each["at"] for each in field["columns"]] == [[27, 50], [73, 50]]
    assert [(each["kind"], each["size"]) for each in field["terrain"]] == [
        ("impassable", 5),
        ("cover", 3),
        ("difficult", 0),
    ]
    assert (field["table"], match.game.setup.options.turns) == ([100, 100], 3)


def test_a_pack():
    packed = opened("pack.zip")
    loose = type(packed)(make_setup("norms", level=HERE / "level-norms.tmx", rules=HERE / "house-rules.toml"))
    assert packed.describe_level() == loose.describe_level()
    assert replace(packed.setup, level=None, options=None) == replace(loose.setup, level=None, options=None)


def test_the_pack_of_a_box():
    game = opened("pack-box.zip")
    wheat = game.stock.looks["crops/Wheat"]
    assert game.stock.counts == {"crops/Wheat": 4, "crops/Flax": 2, "weather/weather": 1}
    assert (wheat.text, wheat.fields[0].value, game.setup.rules_name) == ("One coin", "2", "Harvest")
    assert {wheat.picture, wheat.back} == set(game.setup.pictures)


@pytest.mark.parametrize("name", ["scenario.tmx", "pack-scenario.zip"])
def test_a_scenario_and_its_pack(name):
    game = opened(name)
    book, objects = game.book, game.book.layout.objects
    assert (book.setup.teams, book.options.turns, book.setup.rules_name) == ((0, 1, 1), 4, "")
    assert [(each.kind, each.points) for each in book.objectives] == [
        ("hold", 1),
        ("exit", 3),
        ("destroy", 1),
    ]
    assert (objects.zones[0].by, objects.structures[0].health, len(objects.tokens)) == ("power", 2, 2)
    (troll,) = game.opening.state.neutrals
    assert (troll.behaviour, troll.route, troll.when_touched, troll.reach) == ("patrol", "towpath", "hunt", 6)
    assert (book.reserves[0].entry, [each.kind for each in objects.gates]) == ("lane", ["entry", "exit"])
    assert [each.name for each in book.setup.rules] == ["Cold water", "At home in water", "dive"]
    assert (list(book.spells_of("hag")), book.setup.counters[0].start) == (["hex"], 2)


def test_settings(home):
    shutil.copy(HERE / "settings.json", home)
    wanted = Settings(1, "fr", 1.25, True, True, "peek", "fast", (1280, 800), ("Zoë", "Łukasz"), "get")
    assert load_settings() == (wanted, [])


@pytest.mark.parametrize(("version", "titles"), [(1, ["Guéridon"]), (2, [])])
def test_the_editors_recovery_file_and_one_from_a_later_version(home, version, titles):
    path = home / "recovery/kept.json"
    path.parent.mkdir()
    path.write_bytes((HERE / "recovery.json").read_bytes().replace(b'"format":1', b'"format":%d' % version))
    assert [each.text.read().level.title("en") for each in unsaved_levels()] == titles and path.exists()
