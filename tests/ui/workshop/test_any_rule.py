"""The workshop follows the games' declarations: it opens whatever they allow, and has words for all of it."""

import os
import random

import pytest
from msgspec.structs import replace

from game.catalogue import game_class
from game.files.setups import make_setup
from game.files.texts import LANGUAGES, Texts
from game.files.toml.converter import fields_of
from game.ui.workshop.form import bare
from game.ui.workshop.popups import Picker
from game.ui.workshop.rule_dialog import RuleDialog
from tests.contract.tables import every_game_with_rules
from tests.house_rules.tables import randomly_ruled
from tests.ui.workshop.test_sentences import enter, is_red, offered, start, with_rules

SEEDS = int(os.environ.get("TABLEE_WORKSHOP_SEEDS", 2))
TABLES = 8
CLICKS = 50


def language_of(seed):
    return list(LANGUAGES)[seed % len(LANGUAGES)]


@every_game_with_rules
@pytest.mark.parametrize("seed", range(SEEDS))
def test_any_file_opens_and_a_rule_that_is_written_again_keeps_its_meaning(sit_down, tmp_path, name, seed):
    randomly_ruled(tmp_path, name, seed, TABLES)
    text = (tmp_path / "rules.toml").read_text(encoding="utf-8")
    player, path = with_rules(sit_down, name, text, language=language_of(seed))
    lobby = player.app.top.lobby
    before, file = make_setup(name, rules=path), lobby.rules_file()
    for table, key in (("rules", "own"), ("actions", "action")):
        for index in range(len(file.entries(table))):
            player.click(f"{key}-{index}")
            assert player.find("problem") is None and player.layout_faults() == []
            # A file may ask about the unit in hand where there is none, and nothing else that does not fit.
            red = {each.children[0].wording.key for each in player.find("form").walk() if is_red(each)}
            assert red <= {"workshop-condition-unit"}
            # A rule with no change at all would not be written.
            enter(player, "name", text="", french=f"{key} {index}")
            player.click("save")
    player.click(f"tab-{lobby.tables[0]}", "own-0", "save")
    after = make_setup(name, rules=path)
    unnamed = [[replace(each, name="", label="") for each in setup.rules] for setup in (before, after)]
    assert unnamed[0] == unnamed[1] and before.rules != after.rules
    assert (after.components, after.counters, after.options) == (
        before.components,
        before.counters,
        before.options,
    )


@every_game_with_rules
@pytest.mark.parametrize("seed", range(SEEDS))
def test_random_clicks_make_only_rules_that_load_or_that_say_plainly_what_they_lack(sit_down, name, seed):
    dice = random.Random(f"{name} {seed}")
    tile = dice.choice(
        ["blank-trigger", "blank-standing", "blank-action", "template-choice", "template-cooldown"]
    )
    player = start(sit_down, name, tile, language=language_of(seed))
    dialog = player.app.top
    for _ in range(CLICKS):
        top = player.app.top
        area = top.find("list" if isinstance(top, Picker) else "form")
        keys = [each.key for each in area.walk() if each.takes_focus and not each.key.endswith("-remove")]
        player.click(dice.choice(keys))
        if player.app.top.takes_text:
            player.type(dice.choice(["2", "-3", "Gold", "0"]))
        assert player.layout_faults() == []
        if player.app.top is dialog and dialog.fault:
            problem = player.find("problem").wording
            assert problem.key.startswith("workshop-") or "twice" in problem.key, player.reads("problem")
    while player.app.top is not dialog:
        player.key("escape")
    while dialog.fault and player.find("undo").command:
        player.click("undo")
    if not dialog.fault:
        player.click("save")
        assert make_setup(name, rules=player.app.top.lobby.rules).rules


@every_game_with_rules
@pytest.mark.parametrize("language", LANGUAGES)
def test_each_key_of_each_effect_has_a_part_to_click(sit_down, name, language):
    player = start(sit_down, name, "template-first-to", language=language)
    assert isinstance(player.app.top, RuleDialog)
    player.click("do-0-more", "replace", "effect-say")
    for effect, kind in game_class(name).box.effects.items():
        player.click("do-0-more", "replace", f"effect-{effect}")
        keys = [key for key in (fields_of(kind.details) if kind.details else ()) if not key.endswith("_fr")]
        keys += ["count"] * bool(kind.counts) + ["who"] * (len(kind.who) > 1)
        in_sentence = {each.key for each in player.find("do-0").walk()}
        player.click("do-0-more")
        assert {f"do-0-{key}" for key in keys} <= {*in_sentence, *offered(player)}, effect
        player.key("escape")


@every_game_with_rules
@pytest.mark.parametrize("language", LANGUAGES)
def test_no_short_name_or_label_is_missing(name, language):
    texts, wanted = Texts(language), []
    for effect, kind in game_class(name).box.effects.items():
        wanted.append([f"workshop-effect-{effect}"])
        wanted += [[f"workshop-aim-{who}", f"{name}-who-{who}", f"core-who-{who}"] for who in kind.who]
        for key, field in fields_of(kind.details).items() if kind.details else ():
            wanted += [[f"workshop-field-{key}"]] if not key.endswith("_fr") else []
            choices = getattr(bare(field.type), "values", ())
            wanted += [[f"workshop-choice-{each}", f"{name}-name-{each}"] for each in choices]
    assert [keys[0] for keys in wanted if not any(map(texts.has, keys))] == []


def test_a_rule_that_nests_deeper_than_the_workshop_would_is_kept(sit_down):
    effect, condition = '{ effect = "draw" }', "{ turn = 1 }"
    for _ in range(9):
        effect, condition = f'{{ effect = "later", do = [{effect}] }}', f"{{ any = [{condition}, {{}}] }}"
    text = f'game = "get"\n[[rules]]\non = "lay"\nif = {condition}\ndo = [{effect}]\n'
    player, path = with_rules(sit_down, "get", text)
    (before,) = make_setup("get", rules=path).rules
    player.click("own-0", "may", "choice-True")
    assert player.layout_faults() == []
    player.click("save")
    assert make_setup("get", rules=path).rules == (replace(before, may=True),)
