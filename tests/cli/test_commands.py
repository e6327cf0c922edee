import json
import re
import sys
import tomllib

import pytest
from msgspec.structs import asdict

from game.catalogue import CATALOGUE
from game.cli.arguments import COMMANDS
from game.core.documents import as_json
from game.core.messages import fault
from game.core.setup import Seat
from game.files.differences import usual_setup
from game.files.folders import ASSETS, LEVELS, PACKAGE
from game.files.saves import save_match
from game.files.setups import make_setup
from game.files.texts import LANGUAGES
from tests.contract.tables import HOUSE_RULES, history, new_match, play_on
from tests.files.samples import own_level, write


def test_no_command_opens_the_menu(tablee, windows):
    assert (tablee().code, tablee("--lang", "FR").code) == (0, 0)
    assert [(each.match, each.language) for each in windows] == [(None, None), (None, "fr")]


def test_play_defaults_to_two_humans_and_a_fresh_seed(tablee, windows):
    tablee("play", "norms")
    tablee("play", "NORMS")
    first, second = (each.match for each in windows)
    assert first.game.setup == make_setup("norms") and first.seed != second.seed


def test_play_takes_every_flag(tablee, windows):
    level, rules = LEVELS / "norms/quick.tmx", HOUSE_RULES / "norms.toml"
    flags = ["--seats", "Zoë B: Human, easy,random", "--level", level, "--rules", rules, "--seed", "-4"]
    result = tablee("--lang=fr", "play", "norms", *flags, "--set", "Walls=9", "--set", "walls = 5")
    seats = [Seat("human", "Zoë B"), Seat("easy"), Seat("random")]
    expected = new_match("norms", seats, seed=-4, level=level, rules=rules, options={"walls": 5})
    assert (result.code, result.out, result.err, windows[0].language) == (0, "", "", "fr")
    assert history(windows[0].match) == history(expected)


@pytest.mark.parametrize(
    ("line", "code", "words"),
    [
        ("plya", 2, 'Did you mean "play"?'),
        ("--seed 3", 2, "no flag --seed"),
        ("play", 2, "Name a game"),
        ("check", 2, "Name a file"),
        ("play norm", 2, 'Did you mean "norms"?'),
        ("play norms get", 2, '"get" was not expected'),
        ("play norms --sed 3", 2, 'Did you mean "--seed"?'),
        ("play norms --seed", 2, "--seed needs a value"),
        ("play norms --seed 1.5", 2, "whole number"),
        ("play norms --seats human", 2, "2 to 6 players, not 1"),
        ("play norms --seats human,esay", 2, 'Did you mean "easy"?'),
        (f"play norms --seats {'a' * 41}:human,easy", 2, "at most 40"),
        ("play norms --set walls", 2, "KEY=VALUE"),
        ("play norms --set wals=3", 2, 'Did you mean "walls"?'),
        ("play norms --set walls=many", 2, '"walls" must be a whole number'),
        ("play norms --set walls.x=3", 2, "not a table"),
        ("play norms --set characters=deny,deny", 2, "cannot be played"),
        ("play norms --lang de", 2, "en, fr"),
        ("play echecs --lang fr", 2, "Aucun jeu"),
        ("check x --json=yes", 2, "not understood"),
        ("play norms --level gone.tmx", 1, "gone.tmx: There is no such file."),
        ("play norms --rules .", 1, "folder"),
        ("open gone.tablee", 1, "gone.tablee: There is no such file."),
    ],
)
def test_a_mistake_gets_one_plain_line_and_no_window(tablee, windows, line, code, words):
    result = tablee(*line.split())
    assert (result.code, result.out, windows) == (code, "", [])
    assert words in result.err and result.err.count("\n") == 1


def test_house_rules_that_cannot_be_played_are_a_faulty_file(tablee, tmp_path):
    rules = write(tmp_path / "twins.toml", "game = 'norms'\n[options]\ncharacters = ['deny', 'deny']")
    for words in (("play", "norms", "--rules", rules), ("open", rules), ("check", rules)):
        result = tablee(*words)
        assert result.code == 1 and result.err.startswith(f"{rules}: This set-up cannot be played.")
    assert json.loads(tablee("check", rules, "--json").out)["problems"][0]["rule"] == "N3"


@pytest.mark.parametrize(
    ("error", "words"), [(fault("core-game-over"), "is over"), (KeyError(3), "KeyError")]
)
def test_a_window_that_fails_gives_no_traceback(tablee, monkeypatch, error, words):
    def fail(*args, **kwargs):
        raise error

    monkeypatch.setattr(sys.modules["game.ui.launch"], "open_window", fail)
    result = tablee()
    assert result.code == 1 and words in result.err and result.err.count("\n") == 1


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("command", COMMANDS)
def test_help_names_every_flag(tablee, command, language):
    result = tablee(command, "--help", "--lang", language)
    assert result.code == 0 and all(flag in result.out for flag in COMMANDS[command] if "-" in flag)


def test_version(tablee):
    assert re.fullmatch(r"tablee \d+\.\d+\.\d+\n", tablee("--version").out)


def test_open_resumes_a_save_and_passes_on_its_warnings(tablee, windows, tmp_path):
    match, path = play_on(new_match("get"), 5), tmp_path / "game.tablee"
    save_match(match, path)
    path.write_bytes(path.read_bytes() + b'{"act')
    assert tablee("open", path).code == 0
    assert (history(windows[0].match), windows[0].source, len(windows[0].warnings)) == (
        history(match),
        path,
        1,
    )


def test_open_starts_a_game_with_any_other_file(tablee, windows, tmp_path):
    card = write(tmp_path / "card.toml", "character = 'deny'")
    for path in (LEVELS / "get/cramped.tmx", HOUSE_RULES / "get.toml", card):
        tablee("open", path)
    level, rules, seat_file = (each.match.game.setup for each in windows)
    assert (level.level.name, rules.rules_name) == ("cramped", "Banana skins")
    assert seat_file.seat_files[0].character == "deny"
    assert [each.source for each in windows] == [None] * 3


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", CATALOGUE)
def test_options_lists_every_default_and_reads_back(tablee, tmp_path, game, language):
    text = tablee("options", game, "--lang", language).out
    defaults = usual_setup(game).options
    assert tomllib.loads(text)["options"] == as_json(asdict(defaults))
    assert make_setup(game, rules=write(tmp_path / "rules.toml", text)).options == defaults


SHIPPED_TOML = [
    path
    for path in sorted(ASSETS.rglob("*.toml"))
    if path.parent.name not in ("tutorials", "templates", "spreadsheets", "diagrams", "figures")
]


@pytest.mark.parametrize("path", [*sorted(LEVELS.glob("*/*.tmx")), *SHIPPED_TOML], ids=lambda path: path.name)
def test_every_shipped_file_passes_check(tablee, path):
    small_battle = ("--set", "min_pa=0") if "patrol" in path.name else ()
    result = tablee("check", path, *small_battle)
    assert (result.code, result.err) == (0, "") and result.out.endswith("No problems.\n")


def test_check_prints_a_level_under_the_options_in_force(tablee):
    result = tablee("check", LEVELS / "norms/classic.tmx", "--rules", HOUSE_RULES / "norms.toml", "--json")
    report = json.loads(result.out)
    assert (report["ok"], report["game"], report["problems"], report["warnings"]) == (True, "norms", [], [])
    assert (len(report["cells"]), len(report["starts"]), report["options"]["pawns_block"]) == (163, 6, True)


@pytest.mark.parametrize("flags", [(), ("--json",)])
@pytest.mark.parametrize("text", ["[options]\nwalls = 3", "character = 'deny'"])
def test_check_prints_the_same_whatever_the_file_is_called(tablee, tmp_path, text, flags):
    first, second = (tablee("check", write(tmp_path / name, text), *flags) for name in ("a.toml", "b.txt"))
    assert first == second and first.code == 0


def test_check_json_prints_its_object_for_a_faulty_file(tablee, tmp_path):
    rules = write(tmp_path / "rules.toml", "name = 'x'\n[options]\nwals = 3")
    result = tablee("check", rules, "--game", "norms", "--json")
    report = json.loads(result.out)
    (problem,) = report["problems"]
    assert (result.code, report["ok"], report["game"], problem["line"]) == (1, False, "norms", 3)
    assert problem["message"].startswith("Line 3: There is no option") and "rules.toml" not in result.out
    assert result.err.startswith(f"{rules}, line 3:")
    assert json.loads(tablee("check", tmp_path / "gone", "--json").out)["ok"] is False


def test_check_names_another_file_that_is_at_fault(tablee, tmp_path):
    result = tablee("check", own_level(tmp_path), "--rules", write(tmp_path / "bad.toml", "="), "--json")
    assert "bad.toml, line 1" in json.loads(result.out)["problems"][0]["message"]


def test_check_holds_an_army_to_the_options_in_force(tablee):
    patrol = ASSETS / "armies/azure-patrol.toml"
    report = json.loads(tablee("check", patrol, "--json").out)
    assert (report["kind"], [each["rule"] for each in report["problems"]]) == ("seat_file", ["A2"])
    assert report["units"] and report["name"]
    small_battle = ("--set", "min_pa=0", "--set", "max_pa=2000", "--set", "armies=azure,ember-patrol")
    assert tablee("check", patrol, *small_battle).code == 0


def test_check_reads_a_save(tablee, tmp_path):
    save_match(play_on(new_match("get"), 5), tmp_path / "game.tablee")
    report = json.loads(tablee("check", tmp_path / "game.tablee", "--json").out)
    assert (report["ok"], report["kind"], report["steps"], report["seed"]) == (True, "save", 5, 7)
    assert tablee("check", tmp_path / "game.tablee", "--set", "lead=3").code == 2


def test_check_does_not_say_no_problems_after_a_warning(tablee):
    result = tablee("check", PACKAGE.parent / "tests/rules/antigemme/horseshoe.tmx")
    assert result.code == 0 and result.out.endswith("It can be played, but see the warnings.\n")
