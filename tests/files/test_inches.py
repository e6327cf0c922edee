"""Lengths in inches: every text that has one, with no change to the text itself."""

import re

import pytest

from game.catalogue import CATALOGUE, game_class
from game.core.house_rules import Rule
from game.core.messages import length, say
from game.core.options import declared_options
from game.files.folders import ASSETS
from game.files.inches import centimetres, in_inches, inches
from game.files.rules_page import rules_page
from game.files.texts import ENTRY, LANGUAGES, Texts
from tests.rules.skirmish.tables import shipped

INCHES = Texts("en", uses_inches=True)
METRIC = re.compile(r'(?<![$\w"-])(cm\b|centim)')


@pytest.mark.parametrize(
    ("message", "english", "french"),
    [
        (say("editor-table-size", width=91.44, depth="121,92"), "36″ × 48″", "36″ × 48″"),
        (say("skirmish-cm", cm=15.0), "5.91″", "5,91″"),
        (
            say("skirmish-refusal-too_far", base="a-1", over=0.01, cm=25.41, limit=25.4),
            "0.004″ too far: 10″ of 10″",
            "10″ sur 10″",
        ),
        (say("skirmish-option-sight"), "Sight (inches)", "Vue (pouces)"),
        (length(-2.54, signed=True), "-1″", "-1″"),
        (say("skirmish-notation-point", text="x", most=9), "centimetres", "centimètres"),
    ],
)
def test_a_message_in_inches(message, english, french):
    assert english in INCHES.plain(message) and french in Texts("fr", uses_inches=True).plain(message)
    assert "″" not in Texts().plain(message)


def test_numbers_that_are_no_lengths_and_a_users_words_stay():
    weapon = say("print-skirmish-weapon", range=25.4, dice=2, accuracy=3, strength=4)
    assert INCHES.plain(weapon) == "Shoots up to 10″: 2 dice, Accuracy 3, Strength 4."
    assert "254" in INCHES.plain(say("core-counter-max", limit=254))
    assert INCHES.plain(say("core-as-it-is", text="The 10 cm gun")) == "The 10 cm gun"


def test_a_rule_in_words():
    rule = Rule(name="Mud", modify={"move": -5, "dice": 1}, settings={"sight": 50.8, "run_factor": 3.0})
    said = INCHES.plain(shipped("the-mill").words.rule(rule))
    assert all(each in said for each in ("-1.97″ Move", "+1 ", "20″")) and said.count("″") == 2


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_text_is_left_in_centimetres(language):
    sources = (path.read_text(encoding="utf-8") for path in (ASSETS / "texts" / language).glob("*.ftl"))
    texts = [in_inches(entry[0], language)[0] for source in sources for entry in ENTRY.finditer(source)]
    texts += [block.marked for game in CATALOGUE for block in rules_page(game, language, uses_inches=True)]
    assert [each for each in texts if METRIC.search(each)] == []
    # A number before the unit's name was not found to be a length.
    assert [each for each in texts if re.search(r"[\d}]\W*(inches|pouces)", each)] == []


@pytest.mark.parametrize("game", CATALOGUE)
def test_an_option_is_a_length_if_its_label_says_so(game):
    for option in declared_options(game_class(game).box.options):
        assert option.is_length == ("inches" in INCHES.plain(option.label(game))), option.key


def test_what_is_typed_in_inches_is_shown_as_it_was_typed():
    assert all(inches(centimetres(hundredths / 100)) == hundredths / 100 for hundredths in range(1, 5000))
