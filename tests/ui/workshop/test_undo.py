"""Whatever is deleted in the workshop can be had back."""

from copy import deepcopy

import pygame
import pytest

from game.files.folders import LEVELS
from game.files.setups import make_setup
from game.ui.screens.menu import Menu
from tests.ui.test_menu import drop
from tests.ui.workshop.test_army import retype
from tests.ui.workshop.test_house_rules import at_menu, with_own_file


def test_a_deleted_unit_comes_back_in_its_place(sit_down):
    player = at_menu(sit_down, "antigemme")
    player.click("army-builder")
    builder = player.app.top
    before = deepcopy(builder.army)
    assert player.find("undo").command is None
    player.click("unit-2", "remove-2", "remove-0", "undo")
    player.key("ctrl+z")
    assert (builder.army, builder.chosen) == (before, 2)
    player.click("redo")
    assert builder.units == before["units"][:2] + before["units"][3:]
    player.click("undo", "cancel")
    assert isinstance(player.app.top, Menu)


def test_a_weapon_that_was_switched_off_comes_back_as_it_was(sit_down):
    player = at_menu(sit_down, "antigemme")
    player.click("army-builder", "field-weapon", "weapon-dice-plus", "field-weapon", "undo")
    assert player.app.top.units[0]["weapon"]["dice"] == 2


def test_a_name_typed_at_a_go_is_one_step(sit_down):
    player = at_menu(sit_down, "antigemme")
    player.click("army-builder")
    retype(player, "army-name", "A")
    player.type("sh")
    player.key("ctrl+z")
    assert player.find("army-name").value == "My army" and player.find("undo").command is None


@pytest.mark.parametrize(
    "deletion",
    [["if-0-remove"], ["do-0-remove"], ["do-0-more", "replace", "effect-roll"]],
    ids=["condition", "effect", "replaced effect"],
)
def test_a_part_of_a_rule_comes_back(sit_down, deletion):
    player, _ = with_own_file(sit_down)
    player.click("tab-rules", "own-0")
    before = player.reads("sentence"), player.reads("form")
    player.click(*deletion)
    assert player.reads("form") != before[1]
    player.click("undo")
    assert (player.reads("sentence"), player.reads("form")) == before


def test_a_deleted_card_and_rule_are_put_back_with_their_comments(sit_down):
    player, path = with_own_file(sit_down)
    before = make_setup("get", rules=path)
    player.click("tab-cards", "own-0", "delete", "delete", "tab-rules", "own-0", "delete", "delete")
    assert player.layout_faults() == []
    player.click("put-back-0", "tab-cards", "put-back-0")
    assert make_setup("get", rules=path) == before and "# The best card." in path.read_text()
    assert player.find("put-back-0") is None


def test_putting_a_card_back_keeps_what_was_changed_since(sit_down):
    player, path = with_own_file(sit_down)
    player.click("tab-cards", "own-0", "delete", "delete", "tab-options", "option-lead-minus", "save")
    player.click("tab-cards", "put-back-0")
    options = make_setup("get", rules=path).options
    assert (options.lead, options.deck["banana"]) == (4, 9)


def test_a_dropped_file_asks_before_it_takes_the_place_of_unsaved_work(sit_down):
    player = at_menu(sit_down, "antigemme")
    player.click("army-builder", "remove-1")
    builder = player.app.top
    drop(player, LEVELS / "norms" / "quick.tmx")
    player.click("cancel")
    assert player.app.top is builder


def test_closing_the_window_asks_before_it_drops_unsaved_work(sit_down):
    player = at_menu(sit_down, "antigemme")
    player.click("army-builder", "remove-1", "add-unit")
    player.tick(pygame.Event(pygame.QUIT))
    assert player.app.running
    player.click("discard")
    assert not player.app.running
