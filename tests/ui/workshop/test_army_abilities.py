"""An army's abilities, in the army builder and on the table."""

import pytest

from game.files.folders import LEVELS, home
from game.files.option_values import read_seat_file
from tests.files.samples import write
from tests.rules.skirmish.tables import battle
from tests.rules.skirmish.test_abilities import BOAST, PLACES, SPELL, SWIFT, armed
from tests.ui.workshop.test_army import BOX, retype
from tests.ui.workshop.test_house_rules import at_menu

ARMY = "game = 'skirmish'\nname = 'Bold'\n[[units]]\nname = 'Chief'\ncost = 3000\ntags = ['bold']\n"


@pytest.fixture
def path():
    (home() / "armies").mkdir(parents=True)
    return write(
        home() / "armies/bold.toml", ARMY + "# Swift indeed\n" + SWIFT % 3 + BOAST % 1 + SPELL % ("spark", 1)
    )


def builder(sit_down, game="antigemme", **how):
    player = at_menu(sit_down, game, **how)
    player.click("seat-file-0", "own-bold", "seat-file-0", "build-army")
    return player


@pytest.mark.parametrize("game", ["antigemme", "skirmish"])
def test_the_builder_keeps_them_as_they_were_written(sit_down, path, game):
    before = read_seat_file(path, BOX)
    player = builder(sit_down, game)
    retype(player, "field-cost", "2900")
    player.click("save")
    after = read_seat_file(path, BOX)
    assert after.units[0].cost == 2900 and "# Swift indeed" in path.read_text()
    assert (after.rules, after.actions, after.counters, after.spells) == (
        before.rules,
        before.actions,
        before.counters,
        before.spells,
    )


@pytest.mark.parametrize("language", ["en", "fr"])
def test_an_ability_is_edited_undone_and_saved_with_the_army(sit_down, path, language):
    player = builder(sit_down, language=language)
    player.click("army-tab-rules")
    assert player.layout_faults() == []
    player.click("own-0", "modify-move-by")
    player.type("5")
    player.key("enter")
    player.click("save")
    assert "+5" in player.reads("own-0") and read_seat_file(path, BOX).rules[0].modify == {"move": 3}
    player.click("undo")
    assert "+3" in player.reads("own-0")
    player.click("redo", "army-tab-spells", "own-0", "delete", "delete", "save")
    army = read_seat_file(path, BOX)
    assert (army.rules[0].modify, army.spells) == ({"move": 5}, ())


def test_a_tag_that_an_ability_needs_cannot_be_saved_away(sit_down, path):
    player = builder(sit_down)
    retype(player, "field-tags", "meek")
    assert "bold" in player.reads("problems") and player.find("save").command is None


def test_the_table_shows_each_seat_its_own(sit_down, tmp_path):
    player = sit_down(battle(armed(tmp_path, SWIFT % 3 + BOAST % 2, BOAST % 5), **PLACES))
    player.click(player.on_board(PLACES["foot"]))
    assert player.find("ability-Swift") is None
    player.click(player.on_board(PLACES["chief"]))
    assert player.reads("ability-Swift") == "Swift" and player.find("act-boast_2") is None
    player.click("act-boast")
    assert player.match.state.vp == (2, 0)


def test_an_armys_counter_is_beside_its_own_seat_alone(sit_down, tmp_path):
    player = sit_down(battle(armed(tmp_path, BOAST % 2, ""), **PLACES))
    assert player.find("counter-pride-0") and player.find("counter-pride-1") is None


def test_a_shipped_scenarios_army_is_copied_with_its_ability(sit_down):
    player = at_menu(sit_down, "skirmish")
    shipped = LEVELS / "skirmish/armies/grave-robbers.toml"
    before = shipped.read_bytes()
    player.click("level", "level-the-barrow", "army-builder", "save")
    assert shipped.read_bytes() == before
    assert read_seat_file(home() / "armies/my-army.toml", BOX).rules[0].name == "Light fingers"
