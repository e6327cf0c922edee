"""The gallery from which a new rule starts."""

import pytest

from game.catalogue import CATALOGUE, game_class
from game.core.match import Match
from game.files.folders import ASSETS
from game.files.language.writing import as_written
from game.files.rules_file import Put, RulesFile
from game.files.setups import open_game, setup_and_warnings
from game.files.templates import templates_of
from game.files.texts import LANGUAGES, Texts
from game.ui.workshop.rule_dialog import table_of
from tests.contract.tables import every_game_with_rules
from tests.house_rules.tables import EXTRAS, play_at_random
from tests.rules.skirmish.test_scenarios import crowded
from tests.ui.workshop.test_sentences import saved, start

ACTIONS = {"get": 60, "norms": 40, "antigemme": 20, "skirmish": 20}
EVERY_TEMPLATE = [(game, each) for game in CATALOGUE for each in templates_of(game)]


def everything(folder, game):
    crowded(folder, game, 2)
    return folder / "field.tmx"


@pytest.mark.parametrize(("game", "template"), EVERY_TEMPLATE, ids=lambda each: getattr(each, "key", each))
def test_a_template_loads_with_no_warning_and_plays(game, template, tmp_path):
    box = game_class(game).box
    file = RulesFile(box, None)
    file.set_options(template.options | ({} if template.needs else EXTRAS[game].get("options", {})), {})
    counters = [Put("counters", as_written(each, box)) for each in template.counters]
    file.put_all([*counters, *(Put(table_of(each), as_written(each, box)) for each in template.rules)])
    seats = len(template.options.get("teams", ())) or 2
    setup, warnings = setup_and_warnings(
        game, seats, level=everything(tmp_path, game) if template.needs else None, unsaved=file.as_read()
    )
    assert [Texts().plain(each) for each in warnings] == []
    match = Match.start(open_game(setup), 3)
    while match.to_move is not None and match.cursor < ACTIONS[game]:
        play_at_random(match)
    assert match.cursor > 5
    assert (ASSETS / "art" / "ui" / f"{template.icon}.svg").is_file()
    names = [each.label if each.is_action else each.name for each in template.rules]
    assert all(each.label_fr or each.name_fr for each in template.rules) and all(names)
    assert all(each.label and each.label_fr for each in template.counters)


@every_game_with_rules
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_gallery_fits_and_every_template_opens_ready_to_be_saved(sit_down, name, language):
    player = start(sit_down, name, "close", language=language)
    templates = [each for each in templates_of(name) if not each.needs]
    assert len({each.key for each in templates}) == len(templates) >= 16
    for template in templates[language == "fr" :: 2]:
        player.click("new")
        assert player.layout_faults() == []
        player.click(f"template-{template.key}")
        assert player.find("save").command and player.layout_faults() == []
        player.click("cancel")


def test_a_template_can_be_taken_twice_and_each_copy_has_its_own_counter(sit_down):
    player = start(sit_down, "norms", "template-resource")
    player.click("save", "new", "template-resource")
    file = saved(player)
    assert [each["name"] for each in file["counters"] + file["actions"]] == [
        "energy",
        "energy_2",
        "burst",
        "burst_2",
    ]
    assert [each["do"][0]["counter"] for each in file["rules"]] == ["energy", "energy_2"]
    assert file["actions"][1]["if"] == {"energy_2": ">= 3"}


def test_the_template_of_teams_seats_them(sit_down):
    player = start(sit_down, "norms", "template-teams")
    player.click("option-teams", "choice-(0, 1, 2, 0, 1, 2)", "play")
    assert player.match.game.setup.teams == (0, 1, 2, 0, 1, 2)


def test_a_template_about_a_maps_objects_is_offered_only_where_there_are_some(sit_down):
    player = start(sit_down, "skirmish", "close")
    player.click("new")
    assert player.find("template-dug-in") and player.find("template-salvage") is None


def test_a_spawn_brings_on_one_thing_whichever_was_chosen_last(sit_down):
    player = start(sit_down, "skirmish", "close")
    player.click("done", "level", "level-the-barrow", "workshop", "tab-rules", "new", "template-bounty")
    player.click("do-add", "effect-spawn", "do-1-neutral", "choice-barrow_hound")
    assert saved(player)["rules"][0]["do"][1] == {"effect": "spawn", "neutral": "barrow_hound"}
    player.click("new", "template-bounty", "do-add", "effect-spawn", "do-1-more", "do-1-token")
    player.type("bone")
    player.key("enter")
    assert saved(player)["rules"][1]["do"][1] == {"effect": "spawn", "token": "bone"}
