import errno
import json
import shutil

import pygame
import pytest

from game.catalogue import CATALOGUE, games_with
from game.files.browsing import places
from game.files.folders import LEVELS, home
from game.files.saves import load_match, save_match, saved_games
from game.files.settings import load_settings, settings_path
from game.ui import theme
from game.ui.context import CONTEXT
from game.ui.screens.menu import Menu
from tests.ui.norms.hand import at
from tests.ui.norms.positions import position
from tests.ui.player import new_match


def drop(player, path):
    player.tick(pygame.Event(pygame.DROPFILE, file=str(path)))


def one_move_played(sit_down):
    player = sit_down(position("7,0", "-7,0"))
    player.click(at(player, (6, 0)))
    return player


@pytest.mark.parametrize("game", CATALOGUE)
def test_two_clicks_start_a_game(sit_down, game):
    player = sit_down()
    player.click(f"game-{game}", "start")
    assert player.match.game.box.name == game


def test_seats_level_and_house_rules_reach_the_table(sit_down):
    player = sit_down()
    player.click("game-norms", "add-seat", "add-seat", "remove-2", "name-0")
    player.type("Łukasz **<b>")
    player.click("seat-2-bot", "bot-2", "level-random", "seat-file-0", "pick-shiny", "level", "level-open")
    player.click("option-pawns_block", "option-walls")
    player.type("41")
    player.click("option-walls-plus", "start")
    setup = player.match.game.setup
    assert [(seat.name, seat.kind) for seat in setup.seats[::2]] == [
        ("Łukasz **<b>", "human"),
        ("", "random"),
    ]
    assert (setup.level.name, setup.options.walls, setup.options.pawns_block) == ("open", 42, True)
    assert player.match.view(None).players[0].character == "shiny"
    assert any("Łukasz **<b>" in text for text in player.texts())


def test_the_menu_keeps_its_level_and_house_rules_over_a_game(sit_down):
    player = sit_down()
    player.click("game-norms", "level", "level-open", "option-pawns_block", "start")
    first = player.match.game.setup
    player.click("menu", "main-menu", "start")
    assert player.match.game.setup == first and first.options.pawns_block


def test_a_set_up_that_cannot_be_played_says_why_and_does_not_start(sit_down):
    player = sit_down()
    player.click("game-norms", "seat-file-0", "pick-deny", "seat-file-1", "pick-deny", "start")
    assert isinstance(player.app.top, Menu) and "Deny" in player.reads("problem")


def test_the_keyboard_alone_reaches_start(sit_down):
    player = sit_down()
    player.key("shift+tab", "enter")
    assert player.match.cursor == 0 and player.table.by_keyboard


def test_continue_comes_back_at_the_same_action_with_no_goodbye(sit_down):
    first = one_move_played(sit_down)
    second = sit_down()
    second.click("continue")
    assert second.match.document() == first.match.document()


def test_saved_games_have_a_picture_and_can_be_deleted(sit_down):
    player = one_move_played(sit_down)
    player.click("menu", "main-menu", "saved-games")
    assert pygame.image.load(saved_games()[0].picture_path).get_width() > 100
    assert "Player 1 and Player 2" in player.reads("save-0") and "Today" in player.reads("save-0")
    player.click("delete-0", "delete")
    assert list((home() / "saves").iterdir()) == []


def test_a_game_in_which_nothing_was_played_leaves_no_save(sit_down):
    player = sit_down(position("7,0", "-7,0"))
    player.click("menu", "main-menu")
    assert saved_games() == []


def test_save_as_and_open_go_through_the_browser(sit_down, tmp_path):
    (tmp_path / "soirée").mkdir()
    player = one_move_played(sit_down)
    player.click("menu", "save-as", "up", "up", "entry-soirée")
    player.click("file-name")
    player.type("v1.2")
    player.click("confirm")
    path = tmp_path / "soirée" / "v1.2.tablee"
    saved = path.read_bytes()
    player.click(at(player, (-6, 0)), "menu", "open", "file-name")
    player.type(str(path.parent))
    player.key("enter")
    player.click("entry-v1.2.tablee", "entry-v1.2.tablee")
    assert player.actions == ["move 6,0"]
    player.click(at(player, (-6, -1)))
    assert path.read_bytes() == saved
    assert load_match(player.table.saver.autosave.path)[0].cursor == 2


def test_saving_over_a_file_asks_first(sit_down, tmp_path):
    path = tmp_path / "old.tablee"
    save_match(new_match("get"), path)
    player = one_move_played(sit_down)
    player.key("ctrl+s")
    player.type(str(path))
    player.key("enter")
    assert load_match(path)[0].cursor == 0
    player.click("replace")
    assert load_match(path)[0].cursor == 1


def test_a_full_disk_is_a_warning_and_the_game_goes_on(sit_down, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", full)
        player = one_move_played(sit_down)
        assert "could not be saved" in player.reads("notice")
    player.click(at(player, (-6, 0)))
    assert load_match(saved_games()[0].path)[0].cursor == 2


def test_any_of_our_files_can_be_dropped_on_the_window(sit_down, tmp_path):
    rules = tmp_path / "few.toml"
    rules.write_text('game = "norms"\nname = "Few walls"\n[options]\nwalls = 3\n')
    shutil.copytree(LEVELS / "norms", tmp_path / "levels")
    player = one_move_played(sit_down)
    save = player.table.saver.autosave.path
    drop(player, tmp_path / "levels" / "open.tmx")
    drop(player, rules)
    player.click("start")
    assert (player.match.game.setup.level.name, player.match.view(None).bag) == ("open", 3)
    drop(player, save)
    assert player.actions == ["move 6,0"]


def test_a_faulty_file_is_named_and_the_game_stays(sit_down, tmp_path):
    path = tmp_path / "notes.tablee"
    path.write_text("{not a save")
    player = one_move_played(sit_down)
    drop(player, path)
    assert "notes.tablee" in player.reads("notice") and player.actions == ["move 6,0"]


def test_the_language_follows_the_system_and_then_the_setting(sit_down, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "fr_CA:en")
    player = sit_down(language=None)
    assert player.reads("start") == "Lancer la partie"
    player.click("language", "language-en")
    assert player.reads("start") == sit_down(language=None).reads("start") == "Start the game"


def test_the_scale_follows_the_window_and_can_be_set(sit_down):
    player = sit_down(size=(2400, 1350))
    assert CONTEXT.scale == 1.5
    player.click("settings", "scale", "scale-1")
    assert CONTEXT.scale == 1 and load_settings()[0].scale == 1


def test_damaged_settings_keep_what_can_be_read(sit_down):
    home().mkdir(parents=True)
    settings_path().write_text('{"muted": true, "scale": "huge", "from_the_future": 7}')
    player = sit_down()
    assert player.app.settings.muted and "settings.json" in player.reads("notice")
    player.click("settings", "motion")
    assert json.loads(settings_path().read_text())["from_the_future"] == 7


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("size", [(1024, 700), (1600, 900)])
def test_nothing_is_clipped_in_the_menu(sit_down, language, size):
    one_move_played(sit_down)
    player = sit_down(size=size, language=language)
    for game in CATALOGUE:
        player.click(f"game-{game}")
        assert player.layout_faults() == []
    player.click("game-norms", "add-seat", "add-seat", "add-seat", "add-seat")
    for button in ("saved-games", "open", "rules", "level", "all-options"):
        assert player.layout_faults() == []
        player.click(button)
        assert player.layout_faults() == []
        player.key("escape")


def test_a_removed_seat_takes_its_name_with_it(sit_down):
    player = sit_down()
    player.click("game-norms", "add-seat", "name-0")
    player.type("Ada")
    player.click("name-2")
    player.type("Ben")
    player.click("remove-0", "add-seat", "start")
    assert [seat.name for seat in player.match.game.setup.seats] == ["", "Ben", ""]


def test_the_list_of_characters_tells_their_abilities(sit_down):
    player = sit_down(language="fr")
    player.click("game-norms", "seat-file-0")
    assert "Coup de foudre" in player.reads("pick-gordon") and player.layout_faults() == []
    player.key("escape")
    player.click("option-abilities", "seat-file-0")
    assert player.reads("pick-gordon") == "Gordon"


def test_the_keys_go_through_a_list_from_its_present_choice(sit_down):
    player = sit_down()
    player.click("game-norms", "bot-1")
    player.key("down", "enter")
    assert player.reads("bot-1") == "Hard bot"


def test_a_name_that_is_being_typed_is_not_asked_for(sit_down):
    player = sit_down()
    player.move(player.pixel("name-0"))
    assert player.callout() == "Type a name here"
    player.click("name-0")
    player.type("Ada")
    assert player.callout() is None


def test_a_buttons_tip_hides_none_of_its_neighbours(sit_down):
    player = sit_down()
    player.key("tab")
    player.wait()
    assert player.callout() == "Rules of Les Norms"
    assert not player.app.top._callout.box.rect.colliderect(player.find("language").rect)


def test_tab_goes_on_from_a_button_that_has_removed_itself(sit_down):
    player = sit_down()
    player.click("game-norms", "add-seat", "add-seat", "add-seat", "seat-4-human")
    player.key("tab", "tab", "enter", "tab")
    assert player.find("remove-4") is None and player.app.top.attention.focused.startswith(
        ("option-", "workshop")
    )


@pytest.mark.parametrize("game", games_with("workshop"))
def test_the_smallest_window_shows_the_ways_to_the_house_rules_without_scrolling(sit_down, game):
    player = sit_down()
    player.click(f"game-{game}")
    form = player.find(f"form-{game}").rect
    assert all(form.contains(player.find(key).rect) for key in ("all-options", "workshop"))


@pytest.mark.parametrize("size", [(1024, 700), (1600, 900)])
def test_news_in_the_menu_is_beside_the_start_button_and_hides_nothing(sit_down, size):
    player = sit_down(size=size)
    drop(player, LEVELS / "norms" / "quick.tmx")
    notice, form, start = (player.find(key).rect for key in ("notice", "form-norms", "start"))
    assert start.left < notice.left and form.bottom < notice.top < start.top


def test_home_and_end_go_to_the_ends_of_a_list(sit_down):
    player = sit_down()
    player.click("bot-1")
    player.key("end", "enter")
    assert player.reads("bot-1") == "Hard bot"
    player.click("bot-1")
    player.key("home", "enter")
    assert player.reads("bot-1") == "Random bot"


def test_open_starts_in_the_downloads_until_a_game_is_saved(sit_down, tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_downloads_path", lambda: tmp_path)
    player = sit_down()
    player.click("open")
    assert player.app.top.folder == tmp_path
    player.click("cancel", "seat-1-human", "start", "menu", "main-menu", "open")
    assert player.app.top.folder == home() / "saves"


@pytest.mark.parametrize(("suffix", "own"), [(".tablee", ["saves"]), (".tmx", ["levels"]), (".zip", [])])
def test_the_browser_offers_only_those_of_our_folders_that_hold_such_files(suffix, own):
    (home() / "levels").mkdir()
    assert [path.name for _, path in places((suffix,)) if path.parent == home()] == own


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_first_card_fits_the_smallest_window_that_is_not_compact(sit_down, language):
    player = sit_down(size=theme.COMPACT_BELOW, language=language)
    assert not CONTEXT.compact and player.layout_faults() == []
    one_move_played(sit_down)
    player = sit_down(size=theme.COMPACT_BELOW, language=language)
    assert player.find("saved-games") and player.layout_faults() == []
