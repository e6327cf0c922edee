"""Each kind of file, saved or typed another way, reads as the clean one does or says what is wrong."""

import unicodedata

import pytest

from game.core.messages import Fault
from game.files.folders import LEVELS
from game.files.kinds import identify
from game.files.setups import make_setup, setup_and_warnings
from game.files.texts import Texts
from tests.cli.conftest import tablee  # noqa: F401
from tests.files.samples import write
from tests.fuzz.readers import OLD_FILES
from tests.rules.skirmish.tables import level, thing

SAMPLES = ["house-rules.toml", "deck.toml", "army.toml", "character.toml", "level-antigemme.tmx"]
RESPELT = [
    ("house-rules.toml", "walls = 24", '" WALLS" = "24"'),
    ("house-rules.toml", "walls = 24", "\u200bwalls\u00a0=\u00a024.0"),
    ("house-rules.toml", '"norms"', '"ｎｏｒｍｓ"'),
    ("house-rules.toml", '"held"', '"Held\u200b"'),
    ("house-rules.toml", "Manège", unicodedata.normalize("NFD", "Manège")),
    ("deck.toml", '"LS+1"', '"ls+1"'),
    ("army.toml", "12.5", '"12,5"'),
    ("army.toml", "1450", '"1\u202f450"'),
    ("level-antigemme.tmx", ' x="', ' X="'),
    ("level-antigemme.tmx", "<polygon", "<Polygon"),
    ("level-antigemme.tmx", 'type="int" value="5"', 'value=" 5,0"'),
    ("level-antigemme.tmx", '"option.turns" type="int" value="3"', '"Option.Turns" value="3,0"'),
    ("level-antigemme.tmx", 'type="column"', 'class=" COLUMN"'),
    ("level-antigemme.tmx", 'name="px_per_cm" type="int" value="10"', 'name="PX per cm " value="10,0"'),
]


@pytest.fixture
def understood(tablee, tmp_path):  # noqa: F811
    """What `check` makes of a sample once it has been changed."""
    write(tmp_path / "character.toml", (OLD_FILES / "character.toml").read_text("utf-8"))

    def check(name, old="", new="", encoding="utf-8"):
        text = (OLD_FILES / name).read_text("utf-8")
        assert old in text
        result = tablee("check", write(tmp_path / f"my {name}", text.replace(old, new), encoding), "--json")
        assert (result.code, result.err) == (0, "")
        return result.out

    return check


@pytest.mark.parametrize("name", SAMPLES)
def test_encodings_and_line_ends_change_nothing(understood, name):
    clean = understood(name)
    for encoding, end in (("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("utf-16-be", "\n"), ("cp1252", "\r")):
        assert understood(name, "\n", end, encoding) == clean


@pytest.mark.parametrize(("name", "old", "new"), RESPELT)
def test_other_spellings_change_nothing(understood, name, old, new):
    assert understood(name, old, new) == understood(name)


def test_rich_text_is_named_as_such(tmp_path):
    path = write(tmp_path / "rules.toml", '{\\rtf1\\ansi game = "norms"}')
    for read in (identify, lambda path: make_setup("norms", rules=path)):
        with pytest.raises(Fault, match="file-rich-text"):
            read(path)


@pytest.mark.parametrize(
    ("meant", "typed"),
    [
        ("option.turns", "options.turns"),
        ("option.turns", "turns"),
        ("px_per_cm", "px_per_cn"),
    ],
)
def test_a_misspelt_property_gets_a_warning_with_the_right_name(tmp_path, meant, typed):
    text = (OLD_FILES / "level-antigemme.tmx").read_text("utf-8").replace(f'"{meant}"', f'"{typed}"')
    _, (warning,) = setup_and_warnings("antigemme", level=write(tmp_path / "level.tmx", text))
    assert Texts().plain(warning) == f'The property "{typed}" does nothing. Did you mean "{meant}"?'


def test_a_misspelt_property_of_an_object_names_the_object(tmp_path):
    path = level(
        tmp_path, thing("zone", "mill", 5, 40, 9, 9), thing("structure", "gate", 40, 45, 5, 5, helth=3)
    )
    _, (warning,) = setup_and_warnings("skirmish", level=path)
    said = 'Object 2 ("gate") has the property "helth", which does nothing. Did you mean "health"?'
    assert Texts().plain(warning) == said


@pytest.mark.parametrize("path", sorted(LEVELS.glob("*/*.tmx")), ids=lambda path: path.stem)
def test_no_shipped_level_gets_a_warning(path):
    assert setup_and_warnings(path.parent.name, level=path)[1] == []


def test_an_unquoted_number_that_may_be_thousands_is_refused(tmp_path):
    path = write(tmp_path / "rules.toml", "[options]\nmin_pa = 2.000")
    with pytest.raises(Fault, match="rules-unclear-number") as caught:
        make_setup("antigemme", rules=path)
    assert caught.value.line == 2
    write(path, "[options]\nmin_pa = 2.0\ndeploy_distance = 20.000")
    options = make_setup("antigemme", rules=path).options
    assert (options.min_pa, options.deploy_distance) == (2, 20)
