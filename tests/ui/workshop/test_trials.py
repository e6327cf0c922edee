"""Save and play gives a person the ability or the spell that has just been made."""

import pytest

from game.rules.norms.box import CHARACTERS, PARTNERS
from tests.ui.workshop.test_house_rules import at_menu


def make_ability(player, character):
    player.click("workshop", "tab-abilities", "new")
    player.type("Leap")
    player.click("field-character", f"choice-{character}", "do-add", "effect-jump", "play")
    return [each.character for each in player.match.view(None).players]


@pytest.mark.parametrize("character", CHARACTERS[1::2])
def test_the_person_has_the_abilitys_character_and_its_partner_plays(sit_down, character):
    player = at_menu(sit_down, "norms")
    player.click("seat-file-1", "pick-deny")
    assert make_ability(player, character) == [character, PARTNERS[character]]
    assert player.match.game.kit.ability(player.match.view(None), 0).label == "Leap"
    assert "Player 1 has the character whose ability is Leap" in player.reads("notice")
    assert player.app.lobbies["norms"].seat_files() == ["any", "deny"]


def test_the_ability_can_be_used_whatever_the_seats_and_options(sit_down):
    player = at_menu(sit_down, "norms")
    player.click("option-abilities", "seat-0-bot", "add-seat", "seat-file-0", "pick-deny")
    assert make_ability(player, "gordon") == ["deny", "felicia", "gordon"]
    options = player.match.game.setup.options
    assert options.abilities and options.abilities_when_odd


def test_a_shipped_ability_that_is_changed_goes_to_the_person_too(sit_down):
    player = at_menu(sit_down, "norms")
    ability = player.app.top.panel.lobby.game.kit.abilities["shiny"]
    player.click("workshop", "tab-abilities", f"usual-{ability.name}", "do-add", "effect-jump", "play")
    assert player.match.view(None).players[0].character == "shiny"


@pytest.mark.parametrize(("kind", "army"), [("spell", "Ember"), ("miracle", "Azure")])
def test_the_person_has_the_army_that_can_cast_the_spell(sit_down, kind, army):
    player = at_menu(sit_down, "antigemme")
    player.click("workshop", "new", "field-kind", f"choice-{kind}", "do-add", "effect-wound", "play")
    assert player.match.game.book.armies[0].name == army and "can cast" in player.reads("notice")
