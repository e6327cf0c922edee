"""A scenario's lists, by mouse."""

import random

import pytest

from game.core.conditions import Filter
from game.files.folders import ASSETS, LEVELS, home
from game.files.packs import keep_pack
from game.files.setups import make_setup, open_game
from game.ui.editor.skirmish.scenario.battle import ways_to_team
from game.ui.editor.skirmish.scenario.objectives import TEMPLATES
from game.ui.kit.buttons import Clickable


@pytest.fixture
def field(design):
    """A blank with a zone, and the objective of holding it."""
    field = design("skirmish")
    field.click("objectives-add", "start-hold-each-turn", field.at(20, 45), "tab-scenario")
    return field


def book(field):
    assert field.work.verdict.fault is None
    return field.rules.book


def add_text(field, text):
    field.click("source-open")
    field.type(text)
    field.click("done")


def test_an_objectives_parts_are_clicked_and_each_is_one_step_of_undo(field):
    first = book(field).objectives
    field.click("objectives-0-when", "choice-end", "objectives-0-points", "value-plus", "done")
    field.click("objectives-0-most", "choice-True", "objectives-0-what", "choice-objective")
    field.click("objectives-0-more", "add-seat", "choice-1", "objectives-0-more", "add-max")
    field.click("objectives-0-more", "add-if", "choice-turn")
    (made,) = book(field).objectives
    assert (made.when, made.points, made.most, made.what) == ("end", 2, True, ("objective",))
    assert (made.seat, made.max, made.conditions[0].count) == (1, 3, "turn")
    field.key(*["ctrl+z"] * 7)
    assert book(field).objectives == first


def test_only_what_the_map_has_is_offered(field):
    field.click("objectives-0-kind")
    assert field.find("choice-kill") and not (field.find("choice-destroy") or field.find("choice-carry"))


def test_choosing_an_objective_lights_its_objects_and_delete_spares_them(field):
    field.drag("swatch-structure", field.at(60, 45))
    field.click("tab-scenario", "objectives-0-when", "choice-each_turn")
    assert [each.kind for each in field.editor.selected] == ["zone"] and field.find("objectives-0")
    field.key("delete")
    assert not field.find("objectives-0") and len(book(field).layout.objects.zones) == 1


def test_every_template_makes_a_scenario_that_plays(field):
    for x, swatch in ((35, "token"), (45, "structure"), (60, "neutral-troll"), (74, "exit")):
        field.drag(f"swatch-{swatch}", field.at(x, 45))
    field.click("tab-scenario")
    for key in TEMPLATES:
        field.click("objectives-add", f"start-{key}")
    for key in ("turn", "roll", "seat", "call"):
        field.click("reserves-add", f"start-{key}")
    assert (len(book(field).objectives), len(book(field).reserves)) == (len(TEMPLATES) + 1, 4)
    assert field.work.verdict.playable


def test_a_reserves_parts_are_clicked(field):
    field.click("reserves-add", "start-turn", "reserves-0-seat", "choice-0")
    field.click("reserves-0-units-role-0", "choice-horse", "reserves-0-entry", "choice-objective")
    field.click("reserves-0-more", "add-roll")
    (made,) = book(field).reserves
    assert (made.seat, made.units, made.entry, made.roll) == (0, Filter(role=("horse",)), "objective", 4)
    assert "Knights" in field.reads("reserves-0")
    field.click("reserves-0-turn", "on-call", "reserves-0-roll", "remove")
    assert (book(field).reserves[0].first_turn, book(field).reserves[0].name) == (None, "Reinforcements")


def test_a_new_name_is_offered_to_all_that_used_the_old_one(field):
    field.click("objectives-0-what", "choice-objective", "reserves-add", "start-turn")
    field.click("reserves-0-entry", "choice-objective")
    add_text(
        field,
        '\n# Mud.\n[[rules]]\nunits = { in = "Objective" }\nif = { held.objective = 0 }\nforbid = ["run"]\n',
    )
    field.click(field.at(20, 45))
    field.enter("name", "Old mill")
    assert field.work.verdict.fault and "Old mill" in " ".join(field.texts())
    field.click("follow-name")
    (rule,) = field.rules.setup.rules
    assert (book(field).objectives[0].what, book(field).reserves[0].entry) == (("Old mill",), "Old mill")
    assert (rule.units.inside, rule.conditions[0].count) == (("Old mill",), "held.old_mill")
    assert b"# Mud." in field.work.text.scenario.toml and not field.find("follow-name")


def test_an_objective_whose_object_has_gone_is_mended_in_its_sentence(field):
    field.click("objectives-0-what", "choice-objective", field.at(20, 45))
    field.key("delete")
    assert "“objective”" in field.reads("problem-options")
    field.click("problem-options", "objectives-0-what-0", "remove")
    assert book(field).objectives[0].what == ()


@pytest.mark.parametrize(("mistake", "card"), [("[[objectives", "mistake"), ("[[reserves]]", "reserves-0")])
def test_a_mistake_in_the_text_is_mended_at_its_line(field, mistake, card):
    add_text(field, f"\n{mistake}")
    assert not field.work.verdict.playable
    field.click(card)
    field.key("backspace")
    field.wait()
    assert field.reads("verdict") == "There is no mistake in it."
    field.click("done")
    assert field.work.verdict.playable


def test_a_neutral_is_copied_in_changed_renamed_and_deleted(field):
    field.drag("swatch-neutral-troll", field.at(60, 45))
    field.key("ctrl+z")
    assert not book(field).neutral_kinds
    field.key("ctrl+y")
    add_text(field, '\n[[objectives]]\nkind = "kill"\nwhat = { name = "Troll" }\n')
    field.click("neutrals-0-name")
    field.type("Ogre")
    field.click("field-health-plus", "field-behaviour", "choice-hunt", "save")
    (kind,), (post,) = book(field).neutral_kinds.values(), book(field).layout.objects.posts
    assert (kind.name, kind.health, kind.behaviour, post.unit) == ("Ogre", 6, "hunt", "Ogre")
    assert book(field).objectives[1].units.name == ("Ogre",)
    field.key("ctrl+z")
    assert book(field).layout.objects.posts[0].unit == "Troll"
    field.click("objectives-1-more", "remove", "neutrals-0-more", "remove")
    assert not (book(field).neutral_kinds or book(field).layout.objects.posts)


def test_a_neutral_of_ones_own_joins_the_palette(field):
    field.click("neutrals-add", "start-own", "save")
    field.drag("swatch-neutral-creature", field.at(60, 45))
    assert list(field.rules.opening.neutrals) == ["creature.1"]


def test_the_workshops_rules_and_counters_go_into_the_scenario(field):
    field.click("rules-more", "new-counters", "save", "objectives-0-kind", "choice-count")
    field.click("counters-0", "field-name")
    field.type("gold")
    field.click("save")
    assert book(field).objectives[0].what == ("gold",)
    field.click("rules-add")
    field.click(
        next(each.key for each in field.app.top.root.walk() if each.key.startswith("template-")), "save"
    )
    assert field.rules.setup.rules and not (home() / "house_rules").exists()
    field.key("ctrl+z")
    assert not field.rules.setup.rules


def test_seats_teams_armies_and_endings_are_saved_and_played(field, tmp_path):
    own = home() / "armies/mine.toml"
    own.parent.mkdir(parents=True)
    own.write_text((ASSETS / "armies/ember-patrol.toml").read_text().replace("Ember patrol", "Mine"))
    field.click("seats", "choice-4", "teams", "teams-0101", "army-3", "own-mine")
    field.click("turns", "value-plus", "done", "battle-add", "add-points_to_win")
    field.click("play", "play-people")
    assert len(field.match.game.setup.seats) == 4
    field.click("briefing-start", "way-back", "save")
    field.name_file(home() / "levels/four.tmx")
    field.click("pack", "export")
    field.name_file(tmp_path / "four.zip")
    home().rename(moved := tmp_path / "moved")
    saved = open_game(make_setup("skirmish", 4, level=moved / "levels/four.tmx")).book
    assert (saved.options.teams, saved.options.turns, saved.options.points_to_win) == ((0, 1, 0, 1), 6, 10)
    packed = open_game(make_setup("skirmish", 4, level=keep_pack(tmp_path / "four.zip").level)).book
    assert saved.armies[3].name == packed.armies[3].name == "Mine"


def test_fewer_seats_take_their_ground_and_teams_with_them(field):
    field.click("seats", "choice-3", "teams", "teams-011", "seats", "choice-2")
    assert field.work.verdict.playable and (field.work.seat_count, book(field).options.teams) == (2, ())


def test_there_is_one_entry_for_each_way_to_make_teams():
    assert ways_to_team(3) == [(), (0, 0, 1), (0, 1, 0), (0, 1, 1)] and len(ways_to_team(4)) == 14


def test_the_options_form_writes_into_the_scenario(design):
    field = design("skirmish", "the-mill")
    turns = book(field).options.turns
    field.click("battle-add", "all-options", "option-turns-plus")
    assert book(field).options.turns == turns + 1 and "option.turns" not in field.work.level.properties
    field.click("reset")
    assert book(field).options.break_percent == 0


def test_a_button_gives_antigemme_a_scenario(design, tmp_path):
    field = design("antigemme")
    field.drag("swatch-shrine", field.at(60, 60))
    field.key("escape")
    field.click("add-scenario", "objectives-add", "start-hold", field.at(20, 60), "save")
    field.name_file(tmp_path / "ford.tmx")
    assert open_game(make_setup("antigemme", level=tmp_path / "ford.tmx")).book.objectives[0].kind == "hold"


def test_a_briefing_has_paragraphs_in_both_languages(field, tmp_path):
    field.click("details")
    field.type("The ford")
    for key, first, second in (("briefing", "Rain.", "Hold <it>."), ("briefing-other", "Pluie.", "Tenez.")):
        field.click(key)
        field.type(first)
        field.key("enter", "enter")
        field.type(second)
    field.click("done", "save")
    field.name_file(tmp_path / "ford.tmx")
    level = make_setup("skirmish", level=tmp_path / "ford.tmx").level
    assert [level.text("briefing", each) for each in ("en", "fr")] == [
        "Rain.\n\nHold <it>.",
        "Pluie.\n\nTenez.",
    ]
    assert 'name = "The ford"' in (tmp_path / "ford.toml").read_text()


@pytest.mark.parametrize("level", sorted(each.stem for each in (LEVELS / "skirmish").glob("*.tmx")))
def test_any_clicks_on_a_shipped_scenarios_sentences_can_be_undone(design, level):
    field, chance = design("skirmish", level, language="fr"), random.Random(level)
    first = field.work.text
    for _ in range(16):
        top = field.app.top
        within = field.find("side") if top is field.screen else top.root
        top.lay_out()
        chance.choice(
            [each for each in within.walk() if isinstance(each, Clickable) and each.command]
        ).command()
        field.tick()
        if not (field.app.top is field.screen or hasattr(field.app.top, "anchor")):
            field.app.close(field.app.top)
    while field.work.history.past:
        field.work.step(back=True)
    assert field.work.text == first


def test_lists_that_are_written_in_several_places_are_edited_whole(field):
    field.click("reserves-add", "start-turn")
    add_text(field, '\n# Last.\n[[objectives]]\nkind = "survive"\n')
    field.click("objectives-1-points", "value-plus", "done", "objectives-1-more", "up")
    assert [(each.kind, each.points) for each in book(field).objectives] == [("survive", 2), ("hold", 1)]
    assert len(book(field).reserves) == 1 and b"# Last." in field.work.text.scenario.toml
