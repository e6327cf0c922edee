"""A kit gives everything that play needs, whatever the names."""

import re

import pytest

from game.files.printing import print_setup
from game.files.setups import make_setup
from tests.files.printing.measures import texts_of
from tests.files.samples import write

LONG = "The Honourable Company of the Northern Marsh Wardens"
LONGER = f"{LONG} and of the Southern Marsh Wardens Too"
UNIT = '[[units]]\nname = "{}"\nmodels = 10\ncost = 300\nbase = 3.5\nsize = 3\n'


def printed(folder, game, language="en", **parts):
    print_setup(make_setup(game, **parts), folder / "kit.pdf", language=language)
    return texts_of(folder / "kit.pdf")


def assert_cuts_lead_to_the_whole(pages):
    numbers = set(re.findall(r"… (\[\d+\])", " ".join(pages[:-1])))
    assert numbers == set(re.findall(r"\[\d+\]", pages[-1])) != set()


@pytest.mark.parametrize(
    ("language", "facts"),
    [("en", "10 models · 3.5 cm base · size 3 · 3,000 PA"), ("fr", "socle de 3,5 cm · taille 3 · 3 000 PA")],
)
def test_an_army_s_name_leaves_a_unit_its_size_and_cost(tmp_path, language, facts):
    army = write(tmp_path / "army.toml", f'game = "antigemme"\nname = "{LONG}"\n' + UNIT.format("Pikes"))
    pages = printed(tmp_path, "antigemme", language, options={"armies": [str(army), "ember-patrol"]})
    assert any(facts in page and LONG in page for page in pages)


def test_units_with_long_names_are_told_apart(tmp_path):
    units = "".join(UNIT.format(f"{LONGER}, {rank}") for rank in ("first", "second"))
    army = write(tmp_path / "army.toml", f'game = "antigemme"\nname = "{LONGER}, {LONGER}"\n{units}')
    pages = printed(tmp_path, "antigemme", options={"armies": [str(army), "ember-patrol"]})
    assert_cuts_lead_to_the_whole(pages)
    assert all(f"{LONGER}, {ending}" in pages[-1] for ending in ("first", "second", LONGER))
    assert all(tag in " ".join(pages) for tag in ("A10", "B10"))


def test_a_card_s_long_name_is_given_in_full(tmp_path):
    card = f'[[cards]]\nname = "long"\nlabel = "{LONGER}"\ncount = 1\ndo = [{{ effect = "draw" }}]'
    pages = printed(tmp_path, "get", rules=write(tmp_path / "rules.toml", card))
    assert_cuts_lead_to_the_whole(pages)
    assert LONGER in pages[-1]


def test_a_character_s_long_ability_is_given_in_full(tmp_path):
    effects = '{ effect = "swap_places" }, ' * 3
    text = f'character = "shiny"\nlabel = "{LONGER}"\n[ability]\nlabel = "{LONGER}!"\ndo = [{effects}]'
    pages = printed(tmp_path, "norms", options={"characters": [str(write(tmp_path / "own.toml", text))]})
    assert_cuts_lead_to_the_whole(pages)
    assert f"{LONGER}!" in pages[-1]


@pytest.mark.parametrize("language", ["en", "fr"])
def test_nothing_of_our_own_battlefield_kit_is_cut(tmp_path, language):
    assert "… [" not in " ".join(printed(tmp_path, "antigemme", language))
