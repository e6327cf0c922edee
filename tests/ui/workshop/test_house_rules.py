"""House rules made by mouse, from the menu to the table."""

import os
import tomllib

import pytest

from game.core import hexes
from game.files.differences import differences
from game.files.folders import ASSETS, home
from game.files.own_files import examples
from game.files.setups import make_setup
from game.files.texts import Texts
from game.ui.boards.norms import pieces
from game.ui.kit.labels import Label
from game.ui.screens.options_form import OptionsDialog
from tests.contract.tables import every_game_with_rules

MINE = """# Tried on Sunday.
game = "get"
name = "Mine"

[options]
lead = 5  # six was too long
deck = { banana = 9 }

# The best card.
[[cards]]
name = "banana"
do = [{ effect = "draw" }]

[[rules]]
on = "trophy"
if = { turn = ["> 2", "< 9"] }
do = [{ effect = "draw" }]
"""


def at_menu(sit_down, game, **window):
    player = sit_down(**window)
    player.app.top.choose(game)
    return player


def with_own_file(sit_down):
    player = at_menu(sit_down, "get")
    path = home() / "house_rules" / "mine.toml"
    path.parent.mkdir(parents=True)
    path.write_text(MINE)
    player.click("all-options", "load-rules", "own-mine")
    return player, path


def rewrite(path, text):
    before = path.stat().st_mtime
    path.write_text(text)
    os.utime(path, (before + 1, before + 1))


def test_the_form_shows_the_default_and_can_go_back_to_it(sit_down):
    player = at_menu(sit_down, "norms")
    player.click("all-options", "option-walls-plus")
    assert player.reads("default-walls") == "default: 60"
    assert {"changed", "N2", "Changes (1)"} <= set(player.texts())
    player.click("restore-walls")
    assert "changed" not in player.texts()


def test_changed_options_are_saved_as_a_file_that_the_commands_read(sit_down):
    player = at_menu(sit_down, "norms")
    player.click("all-options", "option-walls-plus", "option-tiles-trap-minus", "rules-name")
    player.type("Brick")
    player.click("save")
    setup = make_setup("norms", rules=home() / "house_rules" / "brick.toml")
    assert (setup.rules_name, setup.options.walls, setup.options.tiles["trap"]) == ("Brick", 61, 3)
    assert player.reads("status") == "brick.toml"


def test_save_as_writes_where_it_is_told(sit_down, tmp_path):
    player, path = with_own_file(sit_down)
    player.click("option-lead-minus", "save-as")
    player.type(str(tmp_path / "copy"))
    player.click("confirm")
    assert make_setup("get", rules=tmp_path / "copy.toml").options.lead == 4
    assert path.read_text() == MINE


def test_a_card_is_invented_and_played_at_once(sit_down):
    player = at_menu(sit_down, "get")
    player.click("seat-1-human", "workshop", "new")
    blank = player.find("picture").picture(64)
    player.type("Trap door")
    player.click("exit-L", "field-count-plus", "field-played_by", "choice-u", "do-add", "effect-roll")
    player.click("do-0-faces", "value-plus", "done", "do-0-face-2-add", "effect-discard")
    player.click("do-0-face-2-0-count", "value-plus", "done")
    assert "On a 3: Your opponent must discard" in player.reads("sentence")
    assert player.find("picture").picture(64) is not blank
    player.click("play")
    card = player.match.game.card("trap_door")
    assert (card.label, card.exits, card.played_by) == ("Trap door", "L", "u")
    assert card.do[0].outcomes[2][0].count == player.match.game.kit.deck_list["trap_door"] == 2


@pytest.mark.parametrize(("role", "holder"), [("both", 0), ("monster", 0), ("u", 1)])
def test_a_single_new_card_is_dealt_to_someone_who_may_play_it_and_the_table_leads_back(
    sit_down, role, holder
):
    player = at_menu(sit_down, "get")
    player.click("seat-1-human", "workshop", "new")
    player.type("Gift")
    player.click("field-played_by", f"choice-{role}", "do-add", "effect-draw", "play")
    hands = [player.match.view(seat).hand for seat in range(2)]
    assert "gift" in (hands[0] + hands[1] if role == "both" else hands[holder])
    assert "holds Gift from the start" in player.reads("notice")
    player.click("way-back")
    assert "Gift" in player.reads("own-0")


def test_a_single_new_tile_lies_nearest_to_its_inventor_who_plays_first(sit_down):
    player = at_menu(sit_down, "norms")
    player.click("workshop", "new")
    player.type("Gust")
    player.click(*["field-count-minus"] * 3, "do-add", "effect-extra_step", "play")
    position = player.match.document()
    pawn = hexes.parse_hex(position["players"][0]["at"])
    gaps = [(name, hexes.distance(hexes.parse_hex(at), pawn)) for at, name in position["tiles"].items()]
    assert dict(gaps)["gust"] == min(gap for _, gap in gaps) and position["to_move"] == 0
    assert "Gust is among the face-down tiles nearest" in player.reads("notice")


def test_a_fields_name_has_a_tip_only_if_there_is_more_to_say(sit_down):
    player = at_menu(sit_down, "get")
    player.click("workshop", "new")
    tips = {each.marked: each.tip for each in player.app.top.root.walk() if isinstance(each, Label)}
    assert tips["Exits"] and not tips["Timing"]


def test_choosing_an_exit_moves_none_of_the_others(sit_down):
    player = at_menu(sit_down, "get")
    player.click("workshop", "new")
    before = player.pixel("exit-R")
    player.click("exit-L", "exit-S")
    assert player.pixel("exit-R") == before


def test_the_keyboard_starts_at_a_new_card(sit_down):
    player = at_menu(sit_down, "get")
    player.click("workshop")
    player.key("enter")
    assert player.reads("title") == "New card"


def test_the_rules_on_show_go_to_the_lab(sit_down):
    player, _ = with_own_file(sit_down)
    player.click("to-lab")
    assert [each.name for each in player.app.top.question.study().batch.variants] == ["base", "Mine"]


def test_a_tile_shows_its_labels_initials_and_replaces_nothing_by_accident(sit_down):
    player = at_menu(sit_down, "norms")
    player.click("workshop", "new")
    player.type("Trap")
    player.click("field-when", "choice-at_once", "do-add", "effect-jump", "save", "new")
    player.type("Roue de fortune")
    player.click("play")
    game = player.match.game
    assert game.kit.tiles["trap"].do != game.kit.tiles["trap_2"].do
    assert [pieces.face_in(game, name).strip() for name in ("trap_2", "roue_de_fortune")] == ["Tr", "RF"]


def test_a_rule_is_built_by_mouse_and_listed_on_the_rules_page(sit_down):
    player = at_menu(sit_down, "norms")
    player.click("seat-1-human", "workshop", "tab-rules", "new", "blank-trigger")
    assert player.find("save").command is None
    player.click("on", "choice-wall", "if-add", "choice-walls", "if-0-number", "value-plus", "done")
    player.click("do-add", "effect-win")
    sentence = "When you build a wall, if the number of walls on the board is at least 2: You win the game."
    assert player.reads("sentence") == sentence
    player.click("play")
    player.key("f1")
    assert any(sentence in text for text in player.texts())


def test_saving_keeps_the_rest_of_the_file_and_its_comments(sit_down):
    player, path = with_own_file(sit_down)
    player.click("tab-cards", "own-0")
    rewrite(path, MINE.replace("lead = 5", "lead = 4"))
    player.click("field-count-plus", "save")
    text = path.read_text()
    assert text.startswith("# Tried on Sunday.\n")
    assert "lead = 4  # six was too long" in text and "# The best card.\n[[cards]]" in text
    assert tomllib.loads(text)["rules"] == tomllib.loads(MINE)["rules"]
    assert make_setup("get", rules=path).options.deck["banana"] == 10


def test_deleting_a_card_takes_its_count_with_it(sit_down):
    player, path = with_own_file(sit_down)
    player.click("tab-cards", "own-0", "delete", "delete")
    assert "banana" not in make_setup("get", rules=path).options.deck
    assert isinstance(player.app.top, OptionsDialog)


def test_an_edited_file_is_read_again_and_an_untouched_one_costs_no_frame(sit_down):
    player, path = with_own_file(sit_down)
    player.wait()
    assert not player.tick(seconds=1)
    rewrite(path, MINE.replace("lead = 5", "leed = 5"))
    player.wait(1)
    assert "line 6" in player.reads("problem")
    player.click("done")
    rewrite(path, MINE.replace("lead = 5", "lead = 3"))
    player.wait(1)
    assert player.find("problem") is None and player.find("option-lead").value == "3"


def test_an_example_is_never_written_over(sit_down):
    example = ASSETS / "house_rules" / "get" / "banana-skins.toml"
    before = example.read_bytes()
    player = at_menu(sit_down, "get")
    player.click("all-options", "load-rules", "example-banana-skins", "option-lead-plus", "save")
    assert example.read_bytes() == before
    assert make_setup("get", rules=home() / "house_rules" / example.name).options.deck["banana"] == 2


def test_a_card_that_breaks_a_rule_cannot_be_saved_and_is_not_dropped_unasked(sit_down):
    player = at_menu(sit_down, "get")
    player.click("workshop", "new", "do-add", "effect-cancel")
    assert player.reads("problem") and player.find("save").command is None
    player.key("escape")
    player.click("cancel", "field-when", "choice-answer")
    assert player.find("problem") is None


def test_a_disk_that_refuses_loses_no_work(sit_down):
    player = at_menu(sit_down, "get")
    home().mkdir(parents=True, exist_ok=True)
    (home() / "house_rules").write_text("in the way")
    player.click("workshop", "new", "save")
    assert "house_rules" in player.reads("problem")
    (home() / "house_rules").unlink()
    player.click("save")
    assert player.find("own-0")


@every_game_with_rules
@pytest.mark.parametrize("language", ["en", "fr"])
def test_every_page_fits_and_every_example_survives_the_workshop(sit_down, name, language):
    player = at_menu(sit_down, name, language=language)
    player.click("all-options")
    dialog = player.app.top
    for example in examples(name, language)[language == "fr" :: 2]:
        player.click("load-rules", f"example-{example.path.stem}")
        before = differences(dialog.lobby.setup)
        for tab in (*dialog.lobby.setup.components, "rules", "changes", "options"):
            player.click(f"tab-{tab}")
            assert player.layout_faults() == []
            if player.find("own-0"):
                player.click("own-0")
                assert player.layout_faults() == []
                player.click("save")
        assert differences(dialog.lobby.setup) == before


@pytest.mark.parametrize(
    ("game", "table", "keys", "line"),
    [
        ("get", "cards", "count = 3", "Nap ×\u00a03: Your opponent misses"),
        ("norms", "tiles", 'when = "at_once"', "Nap ×\u00a04: It acts as it is turned up."),
    ],
)
def test_a_new_card_or_tile_is_one_change(tmp_path, game, table, keys, line):
    path = tmp_path / "nap.toml"
    path.write_text(f'[[{table}]]\nname = "nap"\nlabel = "Nap"\n{keys}\ndo = [{{ effect = "miss_turn" }}]')
    (change,) = differences(make_setup(game, rules=path))
    assert Texts().plain(change).startswith(line)


def test_french_examples_are_not_said_to_be_in_english(sit_down):
    player = at_menu(sit_down, "norms", language="fr")
    player.click("all-options", "load-rules")
    assert {"Chaises musicales", "Exemple"} <= set(player.texts())
