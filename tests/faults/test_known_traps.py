"""Faults that users of other tabletop programs have met, where no one package's tests can show them."""

import json
import os
import subprocess
import sys

import pytest

from game.core.match import Match
from game.files.folders import LEVELS, PACKAGE
from game.files.saves import load_match, save_match, saved_games
from game.rules.get import Lay
from tests.contract.tables import new_match, play_on
from tests.faults.disks import disk_full_at
from tests.files.samples import write
from tests.rules.antigemme.tables import FAR, Table, box, position, rules
from tests.rules.get.tables import MONSTER, U
from tests.rules.get.tables import position as get_position
from tests.rules.norms.tables import position as norms_position
from tests.ui.get.hand import take_up

SOUTHERN_SEA = '<object id="90" name="sea" type="impassable" x="0" y="560" width="1000" height="440"/>'
WITH_AN_ODD_HOME = """
import sys
from game.bots import suggest
from game.cli import main
from game.files.folders import LEVELS, home
from game.files.saves import saved_games
from game.ui.app import App

def play_one_move(app):
    app.top.play(suggest(app.top.match, "easy"))
    app.top.saver.save_as(home() / "Łukasz.tablee")
    app.shut()

App.run = play_one_move
commands = [
    ["play", "norms", "--seats", sys.argv[1]],
    ["open", home() / "Łukasz.tablee"],
    ["playtest", home() / "saves", "--csv", home() / "Ł.csv", "--report", home() / "Ł.html"],
    ["pack", LEVELS / "norms/quick.tmx", "--out", home() / "Ł.zip"],
    ["print", home() / "Ł.zip", "--out", home() / "Ł.pdf"],
]
sys.exit(any(main(list(map(str, words))) for words in commands))
"""


def test_a_roll_its_casualty_and_its_log_lines_go_back_together(sit_down, tmp_path):
    units = {"crossbows": [(56, 100), (60, 100), (64, 100)], "raiders": [(60, 92), (64, 92)], **FAR}
    for seed in range(50):
        match = Match.from_position(rules(), seed, position(units))
        before = match.state
        shot = match.play(match.game.parse("shoot crossbows raiders-1"))
        if len(shot.state.models) < len(before.models):
            break
    assert len(shot.state.models) < len(before.models)
    save_match(match, tmp_path / "battle.tablee")
    player = sit_down(load_match(tmp_path / "battle.tablee")[0])
    log = player.table.log
    player.table.session.asks_before_undo = False
    assert "lost a model" in player.reads("log") and log._lines_so_far() > 1
    player.key("ctrl+z")
    assert (player.match.state, log._lines_so_far()) == (before, 0)
    again = player.match.play(match.game.parse(shot.action))
    assert (again.state, again.events, again.drawn) == (shot.state, shot.events, shot.drawn)


@pytest.mark.parametrize(
    ("walls", "here", "there", "seen"),
    [
        ([(50, 80, 60, 90), (60, 80, 70, 90)], (60, 100), (60, 72), False),
        ([(20, 80, 60, 90)], (55, 100), (65, 72), False),
        ([(20, 80, 60, 90)], (56, 100), (70, 72), True),
    ],
    ids=["along a seam", "across a corner", "past a corner"],
)
def test_sight_is_mutual_where_it_is_closest(walls, here, there, seen):
    terrain = [box("impassable", *wall, size=5) for wall in walls]
    field = Table({"spearmen": [here], "raiders": [there]}, terrain=terrain).field
    first, second = field.models.values()
    assert (field.sees(first, second), field.sees(second, first)) == (seen, seen)


@pytest.mark.parametrize("command", [("check",), ("playtest", "antigemme", "--games", "1", "--level")])
def test_a_level_with_one_half_impassable_is_refused_for_lack_of_room(tablee, tmp_path, command):
    text = (LEVELS / "antigemme/skirmish.tmx").read_text("utf-8")
    level = write(tmp_path / "sea.tmx", text.replace("</objectgroup>", f"{SOUTHERN_SEA}</objectgroup>"))
    result = tablee(*command, level)
    assert result.code == 1 and "sea.tmx" in result.err and "room" in result.err


@pytest.mark.parametrize(
    ("chord", "clicks"),
    [
        ("ctrl+z", ["undo"]),
        ("ctrl+y", ["redo"]),
        ("ctrl+s", ["menu", "save-as"]),
        ("ctrl+o", ["menu", "open"]),
        ("ctrl+q", ["menu", "quit"]),
        ("f1", ["rules"]),
        ("f", ["fit"]),
        ("m", ["sound"]),
    ],
)
def test_the_mouse_reaches_what_each_shortcut_does(sit_down, chord, clicks):
    def after(gesture):
        match = play_on(new_match("norms", options={"tiles": {"trap": 0}}), 2, levels=("easy",))
        match.go_to(1)
        player = sit_down(match)
        player.app.change_settings(muted=False)
        player.move(player.on_board((0, 0)))
        player.wheel(3)
        player.wait()
        gesture(player)
        player.wait()
        app = player.app
        return type(app.top), app.running, app.settings.muted, match.cursor, player.table.camera.zoom

    by_key = after(lambda player: player.key(chord))
    assert by_key == after(lambda player: player.click(*clicks))
    assert by_key != after(lambda player: None)


def test_with_an_odd_home_and_an_ascii_locale_a_game_is_saved_loaded_and_exported(tmp_path, monkeypatch):
    home = tmp_path / "Zoë 山田"
    monkeypatch.setenv("TABLEE_HOME", str(home))
    script = write(tmp_path / "evening.py", WITH_AN_ODD_HOME)
    # With this warning as an error, any file opened in the locale's encoding fails the test.
    command = [sys.executable, "-X", "warn_default_encoding", "-W", "error::EncodingWarning", str(script)]
    environment = os.environ | {"LC_ALL": "C", "PYTHONPATH": str(PACKAGE.parent)}
    result = subprocess.run([*command, "Łukasz:human,human"], env=environment, capture_output=True)
    assert (result.returncode, result.stderr) == (0, b"")
    assert [(each.steps, each.seats[0].name) for each in saved_games()] == [(2, "Łukasz"), (1, "Łukasz")]
    assert json.loads((home / "Łukasz.tablee").read_bytes().splitlines()[0])["seats"][0]["name"] == "Łukasz"
    assert {path.suffix for path in home.glob("Ł.*")} == {".csv", ".html", ".zip", ".pdf"}


@pytest.mark.parametrize(("cards", "to_move"), [("S/S LS", U), ("S/S LSR/SR", U), ("S/S LR", MONSTER)])
def test_the_cells_lit_for_a_card_are_exactly_those_that_accept_it(sit_down, cards, to_move):
    hand = "L S R LSR monster"
    player = sit_down(get_position(cards, hand, hand, to_move))
    take_up(player)
    player.wait()
    match, gestures, lit = player.match, player.table.board.gestures, []
    for slot, card in enumerate(hand.split()):
        player.click(f"card-{slot}")
        accepted = {cell for cell in match.game.table.free_cells() if not match.check(Lay(card, cell))}
        assert gestures.card.name == card and set(gestures.lit_cells) == accepted
        lit.append(bool(accepted))
        player.key("escape")
    assert set(lit) == {True, False}


def test_face_down_tiles_look_the_same_whatever_they_are(sit_down):
    def screen(**tiles):
        player = sit_down(norms_position("7,0", "-7,0", **tiles))
        player.move(player.on_board((6, 0)))
        player.wait()
        return player.picture(), player.callout()

    assert screen(tiles={"6,0": "trap"}) == screen(tiles={"6,0": "hairpin"}) != screen(tiles={})


def test_saving_over_a_good_file_on_a_full_disk_is_an_error_and_the_game_goes_on(sit_down, tmp_path):
    path = tmp_path / "evening.tablee"
    player = sit_down(norms_position("7,0", "-7,0"))
    player.table.saver.save_as(path)
    before = path.read_bytes()
    player.click(player.on_board((6, 0)))
    with disk_full_at(100):
        player.table.saver.save_as(path)
    player.wait(0.1)
    assert any("evening.tablee" in text and "Saved" not in text for text in player.texts())
    assert path.read_bytes() == before
    player.key("escape")
    player.wait()
    player.click(player.on_board((-6, 0)))
    assert player.actions == ["move 6,0", "move -6,0"]
