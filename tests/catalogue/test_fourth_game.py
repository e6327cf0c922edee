"""A game is one record and its own folder: no shared module is changed for it."""

import json
import shutil
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.catalogue import CATALOGUE
from game.cli.referee import Referee
from game.files.folders import ASSETS, LEVELS
from game.files.texts import LANGUAGES, Texts
from tests.catalogue.nim import NIM


@pytest.fixture(autouse=True)
def nim(monkeypatch, tmp_path):
    """Its record goes into the catalogue, and its texts into a copy of the assets."""
    monkeypatch.setitem(CATALOGUE, NIM.name, NIM)
    monkeypatch.setattr(sys.modules["__main__"], "__spec__", find_spec("tests.catalogue.nim.main"))
    shutil.copytree(ASSETS / "texts", tmp_path / "texts")
    for language in LANGUAGES:
        for name in ("nim.ftl", "nim-rules.md"):
            shutil.copy(Path(__file__).parent / "nim" / name, tmp_path / "texts" / language)
    monkeypatch.setattr("game.files.texts.ASSETS", tmp_path)
    monkeypatch.setattr("game.files.rules_page.ASSETS", tmp_path)


@pytest.fixture
def without_bots(monkeypatch):
    monkeypatch.setitem(CATALOGUE, NIM.name, replace(NIM, bots=None, survey=None))


def asker():
    referee = Referee(Texts())
    return lambda op, **keys: referee.answer(json.dumps({"op": op, **keys}).encode())


def take(player, count):
    player.click(player.on_board((player.match.state.matches - count + 0.5, 2)))


def offered(player, *keys):
    return [key for key in keys if player.find(key)]


@pytest.mark.parametrize("language", LANGUAGES)
def test_it_is_played_from_the_menu_against_a_bot_and_continued(sit_down, language):
    player = sit_down(language=language)
    player.click("game-nim")
    assert offered(player, "lab", "editor", "level", "workshop", "army-builder", "learn") == ["lab"]
    assert not player.layout_faults()
    player.click("all-options")
    assert offered(player, "to-lab", "print", "tab-rules") == ["to-lab"]
    player.click("done", "rules")
    assert "A turn" in player.texts()
    player.key("escape")
    player.click("start")
    take(player, 3)
    assert any("no more than there are" in each for each in player.texts())
    take(player, 2)
    player.until(lambda: player.actions == ["2", "1"])

    player = sit_down(language=language)
    player.click("continue")
    take(player, 1)
    player.until(lambda: player.match.to_move == 0)
    take(player, 2)
    player.wait()
    assert player.match.document()["winner"] == 0
    assert any("took the last match" in each for each in player.texts())


def test_the_referee_plays_and_saves_it(tmp_path):
    ask, save = asker(), str(tmp_path / "nim.tablee")
    assert "nim" in ask("hello")["games"]
    assert ask("new", game="nim", seed=1)["ok"]
    assert ask("legal")["actions"] == ["1", "2"]
    assert ask("play", action="3")["code"] == "too_many"
    assert ask("play", action="2")["ok"] and ask("save", path=save)["ok"]
    ask = asker()
    assert ask("load", path=save)["ok"] and ask("state")["state"]["matches"] == 5
    for _ in range(5):
        assert ask("play", action=ask("bot")["action"])["ok"]
    assert ask("state")["state"]["winner"] == 1


def test_playtest_reports_on_it_from_other_processes(tablee, tmp_path):
    report = tmp_path / "nim.html"
    done = tablee("playtest", "nim", "--games", 20, "--jobs", 2, "--json", "--report", report)
    assert done.code == 0, done.err
    assert json.loads(done.out)["variants"][0]["wins"] == [10, 10]
    assert "Nim" in report.read_text(encoding="utf-8")


def test_the_window_s_lab_plays_it(sit_down):
    player = sit_down()
    player.click("game-nim", "lab", "mode")
    assert offered(player, "mode-measure", "mode-sweep", "mode-tune") == ["mode-measure"]
    player.click("mode-measure", "games", "games-20")
    assert not player.find("level")
    player.click("run")
    player.until(lambda: player.app.top.results)
    assert player.app.top.results.base.tally.games == 20
    assert "7 turns" in player.reads("findings") and not player.layout_faults()
    player.click("game", "game-get")
    assert player.find("level")


def test_with_no_bots_only_people_are_seated_and_no_hint_or_lab_is_offered(sit_down, without_bots):
    player = sit_down()
    player.click("game-nim")
    assert not offered(player, "lab", "seat-1-bot", "bot-1")
    player.click("game-get")
    assert offered(player, "lab", "seat-1-bot", "bot-1") == ["lab", "seat-1-bot", "bot-1"]
    player.click("lab", "game")
    assert offered(player, "game-get", "game-nim") == ["game-get"]
    player.key("escape")
    player.click("back", "game-nim", "start")
    assert not player.find("hint")
    player.key("h")
    take(player, 2)
    take(player, 1)
    assert player.actions == ["2", "1"]


@pytest.mark.parametrize(
    ("words", "english", "french"),
    [
        ("print nim --out nim.pdf", "Nim has no kit to print.", "Nim n’a pas de kit à imprimer."),
        ("edit --game nim", "Nim has no level editor.", "Nim n’a pas d’éditeur de niveaux."),
        ("edit new.tmx --game nim", "Nim has no level editor.", "Nim n’a pas d’éditeur de niveaux."),
        ("playtest nim", "Nim has no bots.", "Nim n’a pas de robots."),
        ("play nim --seats human,easy", "Nim has no bots.", "Nim n’a pas de robots."),
        ("play nim --level open.tmx", "Nim is played without a level.", "Nim se joue sans niveau."),
    ],
)
def test_a_command_says_which_part_the_game_lacks(
    tablee, without_bots, monkeypatch, tmp_path, words, english, french
):
    monkeypatch.chdir(tmp_path)
    shutil.copy(LEVELS / "get" / "open.tmx", tmp_path)
    for language, sentence in (("en", english), ("fr", french)):
        done = tablee(*words.split(), "--lang", language)
        assert done.code != 0 and sentence in done.err


def test_with_no_bots_play_seats_people_and_the_referee_has_no_move(tablee, windows, without_bots):
    assert tablee("play", "nim", "--seats", "Ada:human,human").code == 0
    ask = asker()
    ask("new", game="nim", seed=1)
    assert ask("bot")["message"] == "Nim has no bots."


def test_the_editor_offers_only_what_the_record_has(sit_down, monkeypatch):
    for record, expected in (
        (CATALOGUE["get"], 5),
        (replace(CATALOGUE["get"], bots=None, print_kit=None), 1),
    ):
        monkeypatch.setitem(CATALOGUE, "get", record)
        player = sit_down()
        player.click("game-get", "editor")
        assert not player.find("start-nim")
        player.click("copy-open")
        buttons = offered(player, "fair", "print")
        player.click("play")
        buttons += offered(player, "play-people", "play-bot", "play-watch")
        assert len(buttons) == expected and "play-people" in buttons
