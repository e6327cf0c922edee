"""A sandbox's box, made and changed by mouse and by dropped files, in the menu and at the table."""

import json
import os
import tomllib
from collections import Counter

import pygame
import pytest
from PIL import Image

from game.core.match import Match
from game.files.folders import ASSETS, home, packs_folder
from game.files.own_files import examples
from game.files.saves import load_match, save_match
from game.files.setups import make_setup, open_game
from game.rules.sandbox.restocking import counts_in
from game.ui.screens.menu import Menu
from game.ui.workshop.sandbox.box_dialog import BoxDialog
from game.ui.workshop.sandbox.drop_dialog import DropDialog
from tests.ui.player import new_match

CROPS = "name,count,text\nWheat,4,One coin\nFlax,2,Two coins\n"


def saved(path, text):
    """Later than before, however coarse the disk's clock."""
    before = path.stat().st_mtime if path.exists() else 0
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    os.utime(path, (before + 2, before + 2))
    return path


def picture(path, size=(60, 40), colour="green"):
    path.parent.mkdir(exist_ok=True)
    draft = path.with_name("draft" + path.suffix)
    Image.new("RGB", size, colour).save(draft)
    data = draft.read_bytes()
    draft.unlink()
    return saved(path, data)


@pytest.fixture
def sheet(tmp_path):
    return saved(tmp_path / "crops.csv", CROPS)


def drop(player, *paths, on=None):
    player.move(on or (2, 2))
    player.tick(*(pygame.Event(pygame.DROPFILE, file=str(each)) for each in paths))


def on_stack(player, name):
    return player.on_board(player.match.state.stack(name).at)


def fill(player, key, text):
    player.click(key)
    player.key("ctrl+a")
    player.type(text)


def pieces(player):
    looks = player.match.game.looks(player.match.state)
    names = Counter()
    for kind, count in counts_in(player.match.state).items():
        names[looks[kind].name] += count
    return dict(names)


def look(player, kind):
    return player.match.game.looks(player.match.state)[kind]


def play(player, *actions):
    for action in actions:
        player.table.commit(player.match.game.parse(action))


def written(name):
    return tomllib.loads((home() / "house_rules" / f"{name}.toml").read_text("utf-8"))


def at_a_table(sit_down, sheet=None, **window):
    player = sit_down(**window)
    if sheet:
        drop(player, sheet)
    player.click("game-sandbox", "start")
    player.wait()
    return player


@pytest.mark.parametrize("language", ["en", "fr"])
def test_each_shipped_box_is_listed_and_starts_with_all_its_pictures(sit_down, language):
    player = sit_down(language=language)
    player.click("game-sandbox")
    assert len(player.app.top.lobby.seats) == 2
    assert not any(map(player.find, ("level", "lab", "editor", "seat-1-bot")))
    for example in examples("sandbox", language):
        player.click("box", f"example-{example.key}")
        lobby = player.app.top.lobby
        assert example.name in player.reads("box") and not player.layout_faults()
        assert not (lobby.problem or lobby.warnings)
    player.click("box", "example-52-cards" if language == "en" else "example-52-cartes", "start")
    assert len(pieces(player)) == len(set(player.match.game.setup.pictures.values())) == 52


def test_the_example_s_rules_are_on_the_rules_page(sit_down):
    player = sit_down()
    player.click("game-sandbox", "box", "example-pearl-divers", "start", "rules")
    assert any("The first to 8 wins." in each for each in player.texts())


def test_a_sheet_and_a_picture_dropped_at_another_game_s_table_both_reach_the_sandbox(sit_down, sheet):
    player = sit_down(new_match("norms"))
    drop(player, sheet, picture(sheet.parent / "valley.png"))
    player.click("play")
    assert pieces(player) == {"Wheat": 4, "Flax": 2, "valley": 1}


@pytest.mark.parametrize("game", ["sandbox", "norms"])
def test_a_picture_is_opened_from_the_menu_as_if_dropped(sit_down, tmp_path, game):
    picture(tmp_path / "art" / "valley.PNG")
    player = sit_down()
    player.click(f"game-{game}", "open", "file-name")
    player.type(str(tmp_path / "art"))
    player.key("enter")
    player.click("entry-valley.PNG", "confirm", "play")
    assert pieces(player) == {"valley": 1}


def test_the_menu_seats_one_to_eight(sit_down):
    player = sit_down()
    player.click("game-sandbox", "remove-1")
    assert not player.find("remove-0")
    player.click(*["add-seat"] * 7)
    assert not player.find("add-seat")
    player.click("start")
    assert len(player.match.state.hands) == 8 and not pieces(player)


def test_an_opened_pack_is_among_the_boxes(sit_down):
    player = sit_down()
    for name, game in (("gift", "sandbox"), ("race", "norms")):
        (folder := packs_folder() / name).mkdir(parents=True)
        (folder / "pack.json").write_text(
            json.dumps({"game": game, "level": None, "rules": f"{name}.toml", "options": {}})
        )
        (folder / f"{name}.toml").write_text(f'game = "{game}"\nname = "A {name}"')
    player.click("game-sandbox", "box")
    assert not player.find("pack-race")
    player.click("pack-gift")
    assert "A gift" in player.reads("box")


@pytest.mark.parametrize("language", ["en", "fr"])
def test_a_sheet_and_pictures_dropped_on_the_menu_are_a_game_in_one_click(sit_down, sheet, language):
    player, folder = sit_down(language=language), sheet.parent
    files = [picture(folder / "valley.png", (900, 600)), picture(folder / "back.png", (63, 88), "red")]
    drop(player, sheet, *files, picture(folder / "cow.png", (50, 50), "white"))
    assert not player.layout_faults()
    player.click("play")
    assert pieces(player) == {"Wheat": 4, "Flax": 2, "valley": 1, "cow": 1}
    assert look(player, "valley/valley").size == (60, 40)
    assert player.match.game.setup.pictures[look(player, "crops/Flax").back] == files[1].read_bytes()
    box = written("crops")
    assert (box["decks"][0]["sheet"], box["boards"][0]["picture"]) == (
        sheet.as_posix(),
        "pictures/valley.png",
    )
    assert sheet.read_text() == CROPS


def test_files_dropped_one_by_one_join_the_box_on_show_or_start_another(sit_down, sheet):
    player = sit_down()
    drop(player, sheet)
    assert "6 cards" in player.reads("box")
    drop(player, picture(sheet.parent / "valley.png"))
    player.click("use-0-token", "add")
    assert "6 cards and 1 token" in player.reads("box")
    drop(player, saved(sheet.parent / "tools.csv", "name\nHoe\n"))
    player.click("into-new", "add")
    assert player.reads("box") == "tools 1 card" and len(written("crops")["decks"]) == 1


def test_a_folder_is_a_deck_and_a_changed_picture_is_undone_with_its_step(sit_down, tmp_path):
    folder = tmp_path / "birds"
    old = picture(folder / "owl.png").read_bytes()
    picture(folder / "wren.png", colour="red")
    player = at_a_table(sit_down)
    drop(player, folder)
    assert pieces(player) == {"owl": 1, "wren": 1}
    new = picture(folder / "owl.png", colour="blue").read_bytes()
    player.wait(1)
    player.click("reload-box")
    match, _ = load_match(player.table.saver.autosave.path)
    shown = [match.game.looks(each.state)["birds/owl"].picture for each in match.steps[1:]]
    assert [match.game.setup.pictures[key] for key in shown] == [old, new]


def test_bad_files_are_named_and_add_nothing(sit_down, tmp_path):
    player = at_a_table(sit_down)
    (tmp_path / "bare").mkdir()
    bad = saved(tmp_path / "torn.png", "no picture"), saved(tmp_path / "bad.csv", "name,count\nOx,many\n")
    for path in (*bad, tmp_path / "bare"):
        drop(player, path)
        assert path.name in player.reads("notice")
        player.click("notice-close")
    assert player.match.last == 0 and not (home() / "house_rules").exists()


@pytest.mark.parametrize("language", ["en", "fr"])
def test_a_whole_box_is_made_by_mouse_at_an_empty_table(sit_down, language):
    player = at_a_table(sit_down, language=language)

    def add(table, name, *clicks):
        player.click(f"add-{table}")
        player.type(name)
        player.click(*clicks)
        assert not player.layout_faults()

    player.click("edit-box")
    fill(player, "field-name", "Harvest")
    fill(player, "table-width", "90")
    fill(player, "field-rules", "Sow, then reap.")
    assert not player.layout_faults()
    add("boards", "valley", "field-grid-hex", "field-cell-plus", "depth-own", "field-depth-minus")
    add("tokens", "farmer", "field-count-plus", "field-shape-hex", "colour-1", "field-size-plus")
    fill(player, "field-bag", "meeples")
    add("dice", "weather", "faces-words")
    fill(player, "field-faces", "sun,")
    assert player.find("problem")
    player.type(" rain")
    add("counters", "Coins", "field-per-table", "field-start-plus")
    add("decks", "crops", "field-width-plus")
    add("card", "Wheat", "field-count-plus", "paint-picture")
    player.drag("sheet", (500, 300))
    player.click("paint-done", "save")

    game, state = player.match.game, player.match.state
    assert pieces(player) == {"valley": 1, "farmer": 2, "weather": 1, "Wheat": 2}
    assert (look(player, "valley/valley").size, look(player, "valley/valley").cell) == ((60, 59), 5)
    farmer, wheat = look(player, "meeples/farmer"), look(player, "crops/Wheat")
    assert (farmer.outline, farmer.size, farmer.colour) == ("hex", (4, 4), "#A8392F")
    assert look(player, "weather/weather").faces == ("sun", "rain")
    assert wheat.size == (7.3, 8.8) and wheat.picture in game.setup.pictures
    assert [each.title for each in game.counters(state).values()] == ["Coins"]
    assert (list(state.counters.values()), game.table_of(state)) == ([1], (90, 80))
    assert (game.setup.rules_name, game.setup.rules[0].text) == ("Harvest", "Sow, then reap.")
    assert written("harvest")["decks"][0]["cards"][0]["picture"] == "pictures/Wheat.png"
    assert player.match.last == 1 and not player.find("reload-box")
    assert load_match(player.table.saver.autosave.path)[0].state == state
    player.click("rules")
    assert any("Sow, then reap." in each for each in player.texts())
    player.click("close", "undo")
    assert not pieces(player) and not player.match.state.counters
    assert game.table_of(player.match.state) == (120, 80)


def test_a_shipped_box_is_copied_with_its_sheet_and_pictures(sit_down):
    player = sit_down()
    shipped = (ASSETS / "house_rules" / "sandbox" / "pearl-divers.toml").read_bytes()
    player.click("game-sandbox", "box", "example-pearl-divers", "start")
    before = player.match.state
    player.click("edit-box", "dice-0", "remove", "counters-0", "remove", "save")
    assert player.match.state.stacks == before.stacks[:-1]
    assert not (player.match.state.looks or player.match.state.counters)
    box = written("pearl-divers")
    assert (box["decks"][0]["sheet"], box["boards"][0]["picture"]) == (
        "pearl-divers/winds.csv",
        "pictures/lagoon.svg",
    )
    assert (ASSETS / "house_rules" / "sandbox" / "pearl-divers.toml").read_bytes() == shipped
    player.click("menu", "rematch")
    assert "Sail" not in pieces(player) and player.match.last == 0 and not player.find("reload-box")


def test_a_hand_written_box_keeps_its_comments_and_loses_a_deck_whose_sheet_has_gone(sit_down, tmp_path):
    text = '# Mine\ngame = "sandbox"\n\n[[decks]]\nname = "lost"\nsheet = "lost.csv"\n\n'
    box = saved(tmp_path / "mine.toml", text + '[[tokens]]\nname = "cow"  # moo\ncount = "3"\n')
    player = sit_down()
    drop(player, box)
    assert "lost.csv" in player.reads("problem")
    player.click("edit-box", "decks-0", "remove", "tokens-0", "field-count-plus", "play")
    assert pieces(player) == {"cow": 4}
    assert "# Mine" in box.read_text() and "# moo" in box.read_text()


def test_an_edit_made_elsewhere_is_not_written_over_unasked(sit_down, tmp_path):
    box = saved(tmp_path / "mine.toml", 'game = "sandbox"\n')
    player = sit_down()
    drop(player, box)
    player.click("edit-box", "add-dice")
    saved(box, 'game = "sandbox"\nname = "Other"\n')
    player.click("save")
    assert "mine.toml" in player.reads("problem") and "Other" in box.read_text()
    player.click("save")
    assert "[[dice]]" in box.read_text()


def test_the_menu_follows_a_sheet(sit_down, sheet):
    player = sit_down()
    drop(player, sheet, picture(sheet.parent / "valley.png"))
    player.click("add")
    saved(sheet, CROPS + "Rye,3,\n")
    player.wait(1)
    assert isinstance(player.app.top, Menu) and "9 cards" in player.reads("box")


def test_a_reopened_game_offers_its_edited_sheet_and_outlasts_a_broken_one(sit_down, sheet):
    player = at_a_table(sit_down, sheet)
    play(player, "draw crops 6")
    save_match(player.match, save := sheet.parent / "evening.tablee")
    assert str(sheet.parent) not in save.read_text()
    player.click("menu", "main-menu")
    saved(sheet, CROPS.replace("Wheat", "Spelt") + "Rye,1,\n")
    drop(player, save)
    before = player.match.state
    assert player.reads("box-news") == "The box has changed." and not player.layout_faults()
    player.click("reload-box")
    assert pieces(player) == {"Spelt": 4, "Flax": 2, "Rye": 1} and len(player.match.state.hands[0]) == 6
    assert not player.find("reload-box")
    after = player.match.state
    player.click("undo")
    assert player.match.state == before
    player.click("redo")

    saved(sheet, CROPS.replace("4", "four"))
    player.wait(1)
    assert "crops.csv" in player.reads("box-news") and "four" in player.reads("box-news")
    assert player.match.state == after and not player.find("reload-box")
    saved(sheet, CROPS)
    player.wait(1)
    player.click("reload-later")
    assert not player.find("box-news")
    player.click("reload-box")
    assert pieces(player) == {"Wheat": 4, "Flax": 2}


def test_saving_a_sheet_unchanged_offers_nothing(sit_down, sheet):
    player = at_a_table(sit_down, sheet)
    saved(sheet, CROPS)
    player.wait(1)
    assert not player.find("reload-box")


def test_what_was_undone_stays_undone_at_the_next_change(sit_down, sheet):
    player = at_a_table(sit_down, sheet)
    player.click("edit-box", "decks-0", "remove", "save", "undo", "edit-box", "add-dice", "save")
    assert pieces(player) == {"Wheat": 4, "Flax": 2, "Die": 1}
    assert written("crops")["decks"][0]["sheet"] == sheet.as_posix()


def test_a_picture_dropped_on_a_piece_is_that_piece_s(sit_down, sheet):
    player = at_a_table(sit_down, sheet)
    player.click("edit-box", "add-tokens", "add-boards", "save")
    play(player, "take crops 20,50", "flip stack1")
    player.click("fit")
    player.wait()
    card = player.match.state.stack("stack1").pieces[0].kind
    for stack, kind, key in (
        ("Token", "Token/Token", "picture"),
        ("crops", card, "back"),
        ("stack1", card, "picture"),
    ):
        drop(player, picture(sheet.parent / f"{stack}.png", (70, 70)), on=on_stack(player, stack))
        player.click("crop-done")
        assert getattr(look(player, kind), key) in player.match.game.setup.pictures
    drop(player, picture(sheet.parent / "map.png"), on=on_stack(player, "Board"))
    assert isinstance(player.app.top, DropDialog)
    player.click("instead", "crop-done")
    assert look(player, "Board/Board").picture and sum(pieces(player).values()) == 8
    assert sheet.read_text() == CROPS


def test_a_card_whose_sheet_names_its_picture_says_where_to_change_it(sit_down, tmp_path):
    picture(tmp_path / "ox.png")
    player = at_a_table(sit_down, saved(tmp_path / "herd.csv", "name,picture\nOx,ox.png\n"))
    play(player, "flip herd")
    drop(player, picture(tmp_path / "new.png", colour="red"), on=on_stack(player, "herd"))
    player.click("crop-done")
    assert "herd.csv" in player.reads("notice") and player.match.last == 1


def test_the_editor_takes_drops_and_finds_a_folder(sit_down, sheet):
    picture(sheet.parent / "art" / "Wheat.png")
    player = sit_down()
    player.click("game-sandbox", "edit-box")
    drop(player, sheet)
    assert isinstance(player.app.top, BoxDialog)
    player.click("field-pictures")
    player.type(str(sheet.parent / "art"))
    player.key("enter")
    player.click("confirm", "play")
    assert look(player, "crops/Wheat").picture and not look(player, "crops/Flax").picture


def test_a_table_with_no_file_gets_a_box_of_what_it_has(sit_down):
    box = ASSETS / "house_rules" / "sandbox" / "pearl-divers.toml"
    player = sit_down(Match.start(open_game(make_setup("sandbox", rules=box)), 1))
    play(player, "deal Winds 2")
    before = player.match.state
    player.click("edit-box", "add-dice", "save")
    state = player.match.state
    assert (state.hands, state.stacks[:-1], list(state.looks)) == (before.hands, before.stacks, ["Die/Die"])
    assert len(written("pearl-divers")["decks"][0]["cards"]) == 5


def test_a_renamed_deck_stays_where_it_lies_and_a_smaller_table_keeps_every_piece(sit_down, sheet):
    player = at_a_table(sit_down, sheet)
    play(player, "draw crops 2", "move crops 110,70")
    player.click("edit-box")
    fill(player, "table-width", "60")
    player.click("decks-0")
    fill(player, "field-name", "grain")
    player.click("save")
    state = player.match.state
    assert (state.stack("grain").at, len(state.hands[0]), len(state.stacks)) == ((60, 70), 2, 1)
    assert player.table.board.area().width < 100
    assert player.match.check(player.match.game.parse("move grain 70,10")).code == "off_table"


def test_a_bag_goes_with_its_tokens_even_if_a_board_takes_its_name(sit_down):
    player = at_a_table(sit_down)
    player.click("edit-box", "add-tokens")
    fill(player, "field-bag", "Board")
    player.click("save", "edit-box", "tokens-0", "remove", "add-boards", "save")
    assert [(each.id, each.is_bag) for each in player.match.state.stacks] == [("Board", False)]
