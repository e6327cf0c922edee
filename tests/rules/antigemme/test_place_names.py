"""The names of columns and terrain."""

from pathlib import Path

from game.files.folders import LEVELS
from game.files.setups import make_setup
from game.files.texts import Texts
from game.rules.antigemme import AntiGemme
from game.rules.skirmish.layout import place_name


def test_all_that_the_shipped_battlefields_name_has_a_name_in_french():
    levels = [make_setup("antigemme", level=path).level for path in (LEVELS / "antigemme").glob("*.tmx")]
    names = {thing.name for level in levels for thing in level.things if thing.name}
    assert len(names) > 20
    assert [name for name in names if Texts("fr").plain(place_name(name)) == name] == []
    assert [name for name in names if Texts("en").plain(place_name(name)) != name] == []


def test_a_designers_own_name_is_kept():
    assert Texts("fr").plain(place_name("Old **mill** {1}")) == "Old **mill** {1}"
    assert Texts("fr").plain(place_name("west 2")) == "west 2"


def test_an_object_with_no_name_is_called_by_its_class_in_french():
    level = Path(__file__).with_name("horseshoe.tmx")
    (problem,) = AntiGemme(make_setup("antigemme", level=level, options={"column_gap": 30})).problems()
    assert "« colonne 1 »" in " ".join(Texts("fr").plain(problem.message("antigemme")).split())
    assert Texts("fr").plain(place_name("difficult 2000")) == "terrain difficile 2000"


def test_a_problem_names_the_columns_in_french():
    (problem,) = AntiGemme(make_setup("antigemme", options={"column_gap": 30})).problems()
    said = Texts("fr").plain(problem.message("antigemme"))
    assert "ouest" in said and "west" not in said
