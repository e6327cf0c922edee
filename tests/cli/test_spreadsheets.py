"""Spreadsheets on the command line."""

import json

import pytest

from tests.cli.test_manual import example
from tests.files.samples import write


@pytest.mark.parametrize(("what", "game"), [("get", "get"), ("norms", "norms"), ("azure", "antigemme")])
def test_an_export_is_checked_opened_and_printed(tablee, windows, tmp_path, what, game):
    path = tmp_path / "mine.xlsx"
    assert tablee("export", what, "--out", path, "--lang", "fr").code == 0
    found = json.loads(tablee("check", path, "--json").out)
    assert (found["ok"], found["game"], found["differences"], found["warnings"]) == (True, game, [], [])
    assert tablee("open", path).code == 0 and windows[0].match.game.setup.game == game
    if game == "get":
        assert tablee("print", path, "--out", tmp_path / "kit.pdf").code == 0


def test_the_command_may_say_which_game_a_sheet_is_for(tablee, windows, tmp_path):
    path = write(tmp_path / "mix.csv", "name,count\nbomb,7\n")
    tablee("open", path)
    tablee("open", path, "--game", "get")
    lone, told = (each.match.game.setup for each in windows)
    assert (lone.game, told.options.deck["bomb"]) == ("sandbox", 7)


def test_the_example_in_the_manual(tablee, tmp_path):
    found = json.loads(
        tablee("check", write(tmp_path / "a.csv", example("spreadsheets.md", "csv")), "--json").out
    )
    assert (found["game"], found["options"]["deck"]["banana"], found["warnings"]) == ("get", 2, [])


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("get", "and where"),
        ("azur --out a.csv", 'Did you mean "azure"'),
        ("get --out a.pdf", ".xlsx, .csv, .tsv"),
        ("sandbox --out a.csv", "no deck"),
    ],
)
def test_an_export_that_cannot_be_made_says_why(tablee, tmp_path, monkeypatch, words, said):
    monkeypatch.chdir(tmp_path)
    done = tablee("export", *words.split())
    assert done.code and said in done.err and not list(tmp_path.glob("a.*"))
