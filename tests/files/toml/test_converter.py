from typing import Annotated, Literal

import pytest
from msgspec import Meta, Struct

from game.core.box import Box
from game.core.effects import Effect, EffectKind
from game.core.messages import Fault, fault
from game.files.language.effects import EffectReader
from game.files.texts import LANGUAGES, Texts
from game.files.toml.reader import LARGEST_FILE, read_toml


class Reach(Struct, frozen=True):
    cm: Annotated[float, Meta(gt=0)] = 10.0


class Unit(Struct, frozen=True):
    models: Annotated[int, Meta(ge=1, le=5000)] = 1
    move: float = 0.0
    scout: bool = False
    stance: Literal["on", "off", "as_needed"] = "off"
    label: str = ""
    reach: Reach | None = None
    at: tuple[int, int] = (0, 0)
    do: tuple[Effect, ...] = ()

    def __post_init__(self):
        if self.scout and self.models > 10:
            raise fault("core-game-over")


EFFECTS = {
    "wound": EffectKind(("target", "self"), details=Reach),
    "win": EffectKind(counts=None),
    "roll": EffectKind(counts=None),
}


@pytest.fixture
def read(tmp_path):
    def read(text):
        path = tmp_path / "unit.toml"
        path.write_text(f"# A unit\n{text}\n", encoding="utf-8")
        return EffectReader(Box(name="test", fewest_seats=2, most_seats=2, effects=EFFECTS)).struct(
            read_toml(path), Unit
        )

    return read


@pytest.mark.parametrize(
    ("text", "unit"),
    [
        ('" MODELS " = " 8 "', Unit(models=8)),
        ("models = 8.0", Unit(models=8)),
        ('models = "3\u202f000"', Unit(models=3000)),
        ('move = "12,5"', Unit(move=12.5)),
        ("move = 12", Unit(move=12.0)),
        ('scout = " TRUE"', Unit(scout=True)),
        ('scout = "non"', Unit(scout=False)),
        ('stance = "As needed"', Unit(stance="as_needed")),
        ("stance = true", Unit(stance="on")),
        ('label = " Pie\u0300ge "', Unit(label="Piège")),
        ('label\u00a0=\u202f"a\u00a0b"', Unit(label="a\u00a0b")),
        ("label = 1815", Unit(label="1815")),
        ("Reach.CM = 3", Unit(reach=Reach(3.0))),
        ('at = [1, "2"]', Unit(at=(1, 2))),
        ('do = { effect = "WIN" }', Unit(do=(Effect("win"),))),
        ('do = [{ effect = "wound" }]', Unit(do=(Effect("wound", "target", details={"cm": 10.0}),))),
        (
            'do = [{ effect = "roll", outcomes = [[], ['
            '{ effect = "wound", who = "self", count = 2, cm = 1 }]] }]',
            Unit(do=(Effect("roll", outcomes=((), (Effect("wound", count=2, details={"cm": 1.0}),))),)),
        ),
    ],
)
def test_values_are_read_as_people_write_them(read, text, unit):
    assert read(text) == unit


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("modls = 1", 'line 2: "modls" is not a known key. Did you mean "models"?'),
        ("models = 1\nModels = 2", 'line 3: "Models" is given twice'),
        ("models = 0", 'line 2: "models" must be from 1 to 5000, not 0.'),
        ("models = 2.5", "must be a whole number, not 2.5"),
        ("models = true", "must be a whole number, not true"),
        ('models = "3,000"', "could be a decimal or thousands"),
        ("models = 0x" + "f" * 9000, "far out of range"),
        ("models = " + "9" * 9000, "not valid TOML"),
        ("move = nan", "must be a number"),
        ("move = inf", "far out of range"),
        ("move = 2020-01-01", "must be a number"),
        ("move = 12,5", "line 2: In TOML, a number has no comma"),
        ("label = “Azure”", "straight quotes"),
        ('label = "C:\\Users"', "write a path with /"),
        ("scout = True", "in lower case: scout = True"),
        ("move 12", "line 2: This is not valid TOML"),
        ("\u00a0move\u00a0= 1\n\u00a0modls = 1", 'line 3: "modls"'),
        ("scout = 2", "must be true or false"),
        ("scout = []", "not a list"),
        ('stance = "of"', 'Did you mean "off"?'),
        ("label = {}", "must be text in quotes, not a table"),
        (f'label = "{"a" * 2001}"', "longer than 2,000"),
        ("reach = 3", "must be a table"),
        ("reach.cm = 0", '"reach.cm" must be more than 0'),
        ("at = [1]", "needs at least 2"),
        ("at = [1, 2, 3]", "at most 2"),
        ("scout = true\nmodels = 11", "unit.toml: The game is over."),
        ("do = [\n{ who = 'self' }]", 'line 3: "do.effect" is missing'),
        ("do = [{ effect = 'wond' }]", 'Did you mean "wound"?'),
        ("do = [{ effect = 'win', count = 2 }]", '"do.count" is not a known key'),
        ("do = [{ effect = 'win', who = 'target' }]", "Choose from: self."),
        ("do = [{ effect = 'wound', count = 21 }]", "from 1 to 20"),
        ("do = [{ effect = 'roll' }]", '"do.outcomes" needs at least 2'),
        ("do = [" + "{ effect = 'win' }," * 1001 + "]", "at most 1,000"),
        ("at = " + "[" * 100_000, "line 2: Tables and lists are nested more than 24 deep"),
        ("a." * 100_000 + "a = 1", "nested more than 24 deep"),
        ("#" * LARGEST_FILE, "larger than the limit of 1 MB"),
        ("\0\0\0", "not a text file"),
    ],
    ids=lambda value: ascii(value[:30]),
)
def test_a_fault_names_the_file_and_the_cause(read, text, words):
    with pytest.raises(Fault) as caught:
        read(text)
    assert words in Texts().fault(caught.value)
    assert all("unit.toml" in Texts(language).fault(caught.value) for language in LANGUAGES)
