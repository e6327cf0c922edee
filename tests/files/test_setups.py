from pathlib import Path

import pytest

from game.catalogue import games_with, levels_of
from game.core.effects import Effect
from game.core.messages import Fault
from game.files.folders import LEVELS
from game.files.option_values import seat_file_names
from game.files.setups import best_seating, level_files, make_setup, open_game
from game.files.texts import LANGUAGES, Texts
from tests.files.samples import own_level, write

CHAIRS = """game = "norms"
name = "Chaises à musique"

[options]
walls = 12

[[tiles]]
name = "chairs"
count = 2
do = [{ effect = "swap_places", who = "opponent" }]
"""


def complaint(*args, **kwargs):
    with pytest.raises(Fault) as caught:
        open_game(make_setup(*args, **kwargs))
    assert all(Texts(language).fault(caught.value) for language in LANGUAGES)
    return Texts().fault(caught.value)


def names(setup, table):
    return [each.name for each in setup.components[table]]


@pytest.mark.parametrize("game", games_with("levels"))
def test_every_shipped_level_can_be_played(game):
    files = level_files(game)
    assert len(files) >= 3 and levels_of(game).default in [each.stem for each in files]
    setups = [make_setup(game, level=each) for each in files]
    assert all(best_seating(each)[1] == [] for each in setups)
    orders = [each.level.properties["order"] for each in setups]
    assert orders == sorted(orders)


def test_options_apply_in_order(tmp_path):
    level = own_level(tmp_path, **{"Option.Walls": 30, "option. tiles . trap": 1, "option.tiles.stop": 1})
    rules = write(tmp_path / "rules.toml", "[options]\nwalls = 20\ntiles.stop = 2")
    assert make_setup("norms").options.walls == 60
    assert make_setup("norms", level=level).options.walls == 30
    assert make_setup("norms", level=level, rules=rules).options.walls == 20
    options = make_setup(
        "norms", level=level, rules=rules, options={"walls": "10", "tiles.helico": 3}
    ).options
    assert options.walls == 10
    assert [options.tiles[name] for name in ("trap", "stop", "helico", "bedrull")] == [1, 2, 3, 4]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_house_rules_are_read_as_people_save_them(tmp_path, encoding):
    untidy = (
        CHAIRS.replace("walls = 12", 'WALLS = " 12"').replace('"chairs"', '" Chairs "').replace("\n", "\r\n")
    )
    setup = make_setup("norms", rules=write(tmp_path / "a.toml", untidy, encoding))
    assert setup == make_setup("norms", rules=write(tmp_path / "b.toml", CHAIRS))
    assert (setup.rules_name, setup.options.walls, setup.options.tiles["chairs"]) == (
        "Chaises à musique",
        12,
        2,
    )


def test_a_known_name_replaces_in_place_and_a_new_one_follows(tmp_path):
    text = CHAIRS + '[[tiles]]\nname = "HELICO"\ncount = 1\ndo = [{ effect = "win" }]'
    setup = make_setup("norms", rules=write(tmp_path / "rules.toml", text))
    shipped = make_setup("norms")
    assert names(setup, "tiles") == [*names(shipped, "tiles"), "chairs"]
    assert setup.components["tiles"][names(setup, "tiles").index("helico")].do == (Effect("win"),)
    assert (setup.options.tiles["helico"], shipped.options.tiles["helico"]) == (1, 4)


@pytest.mark.parametrize(
    "options",
    [
        {"deck": {"stop": 2, "ls+1": 1}},
        {"deck.stop": "2", 'DECK."LS+1"': 1},
        {"deck": '{ stop = 2, "LS+1" = 1 }'},
        {"deck": "stop=2, LS+1=1"},
    ],
)
def test_counts_change_only_what_they_list_and_a_name_may_describe_a_card(options):
    setup = make_setup("get", options=options)
    assert setup.options.deck == make_setup("get").options.deck | {"stop": 2, "LS+1": 1}
    assert setup.components["cards"][-1].exits == "LS"
    assert "LS+1" not in names(make_setup("get"), "cards")


@pytest.mark.parametrize("value", ["Deny, shiny", '["deny", "shiny"]', "[deny,shiny]", ("deny", "SHINY")])
def test_a_list_may_be_text(value):
    setup = make_setup("norms", options={"characters": value})
    assert (setup.options.characters, setup.seat_files) == (("deny", "shiny"), (None, None))
    assert {"deny", "shiny"} < set(seat_file_names("norms"))


@pytest.mark.parametrize("spelling", ["people/Zoë.toml", "people\\Zoë.toml", "people/Zoë"])
def test_a_seats_file_is_found_beside_the_file_that_names_it(tmp_path, spelling):
    write(tmp_path / "club/people/Zoë.toml", 'game = "norms"\ncharacter = "Deny"\nlabel = "Zoë"')
    rules = write(tmp_path / "club/rules.toml", f"[options]\ncharacters = ['shiny', '{spelling}']")
    first, second = make_setup("norms", rules=rules).seat_files
    assert (first, second.character, second.label) == (None, "deny", "Zoë")


def test_a_fault_in_a_seats_file_names_that_file(tmp_path):
    card = write(tmp_path / "card.toml", '\ncharacter = "denny"')
    assert complaint("norms", options={"characters": [card]}).startswith(f"{card}, line 2:")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("[options]\nwals = 1", 'line 2: There is no option called "wals". Did you mean "walls"?'),
        ("[options]\nwalls = -1", 'line 2: "options.walls" must be from 0'),
        ("[options]\n\ntiles = { trapp = 1 }", 'line 3: "options.tiles.trapp" counts "trapp"'),
        ("[options]\ntiles.trap = 501", "from 0 to 500"),
        ("[options]\ncharacters = ['gordan']", 'Did you mean "gordon"?'),
        ("[options]\ncharacters = ['gone.toml']", 'names the file "gone.toml", which does not exist'),
        ("[options]\ncharacters = [" + "'deny'," * 7 + "]", "at most 6"),
        ("options = 3", "must be a table"),
        ("walls = 3", "belongs under the line [options]"),
        ("[option]", 'Did you mean "options"?'),
        ('game = "get"', 'line 1: This file is for "get", not "norms"'),
        ('game = "norm"', 'Did you mean "norms"?'),
        ("\n[[rules]]\non = 'turn_end'", 'line 2: "rules.do" is missing'),
        ("character = 'deny'", 'List it in the option "characters"'),
        ("[[tiles]]\ncount = 1", 'line 1: "tiles.name" is missing'),
        ("[[tiles]]\nname = 'a,b'", 'line 2: "tiles.name" cannot be "a,b"'),
        ("[[tiles]]\nname = '?'", "cannot be"),
        ("[[tiles]]\nname = 'a b'\n[[tiles]]\nname = 'A_B'", 'line 4: "a_b" is defined twice'),
        ("".join(f"[[tiles]]\nname = 't{n}'\n" for n in range(201)), "at most 200"),
    ],
    ids=lambda value: value[:30],
)
def test_faulty_house_rules_are_named_by_file_key_and_line(tmp_path, text, words):
    rules = write(tmp_path / "rules.toml", text)
    message = complaint("norms", rules=rules)
    assert message.startswith(str(rules)) and words in message


def test_a_check_across_fields_gets_the_line_of_its_component(tmp_path):
    rules = write(tmp_path / "deck.toml", "\n\n[[cards]]\nname = 'odd'\nexits = 'X'")
    assert complaint("get", rules=rules).startswith(f"{rules}, line 3:")


def test_a_levels_unknown_option_names_the_level(tmp_path):
    level = own_level(tmp_path, **{"option.wals": 3})
    assert complaint("norms", level=level).startswith(f'{level}: There is no option called "wals"')


def test_faults_that_come_from_no_file():
    assert "for 2 to 6 players, not 7" in complaint("norms", 7)
    assert "for 2 players, not 3" in complaint("get", 3)
    assert "NAME=2" in complaint("get", options={"deck": "lots"})
    assert "given twice" in complaint("get", options={"deck": "stop=1,stop=2"})
    assert "cannot be played" in complaint("norms", options={"characters": "deny,deny"})


def test_a_shipped_level_goes_by_its_name():
    assert make_setup("norms", level=Path("Quick")) == make_setup("norms", level=LEVELS / "norms/quick.tmx")


def test_an_edited_file_is_read_again(tmp_path):
    for walls in (1, 2):
        level = own_level(tmp_path, **{"option.walls": walls})
        rules = write(tmp_path / "rules.toml", f"[options]\ntiles.trap = {walls}")
        options = make_setup("norms", level=level, rules=rules).options
        assert (options.walls, options.tiles["trap"]) == (walls, walls)


def test_the_users_levels_follow_the_shipped_ones(home):
    shipped = level_files("norms")
    mine = own_level(home / "levels")
    own_level(home / "levels", "get", "open")
    write(home / "levels/broken.tmx", "<map")
    assert level_files("norms") == [*shipped, mine]
