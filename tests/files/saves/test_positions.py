"""A save whose pieces lie where none can is refused, in every game."""

import json

import pytest

from game.cli import main
from tests.contract.tables import new_match, play_on, played
from tests.files.saves.damage import complaint
from tests.files.saves.test_damaged_events import lines_of, saved


def with_last_step_setting(match, path, value, folder):
    lines = lines_of(match, folder)
    lines[-1]["changes"].append(["set", path, value])
    return saved(lines, folder), len(lines)


@pytest.mark.parametrize(
    ("path", "value", "rule"),
    [
        (["models", 0, "at", 0], 5000, "B6"),
        (["models", 0, "at", 1], 0.5, "B6"),
        (["columns", 0, "at", 0], -40, "A3"),
    ],
)
def test_a_base_off_the_table_is_refused_with_its_line(path, value, rule, tmp_path):
    file, number = with_last_step_setting(played(("antigemme", False)), path, value, tmp_path)
    assert f"line {number}: The save is damaged" in complaint(file) and rule in complaint(file)


def test_check_fails_a_save_whose_bases_are_off_its_table(tmp_path, capsys):
    file, _ = with_last_step_setting(played(("antigemme", False)), ["models", 0, "at", 0], 5000, tmp_path)
    assert main(["check", str(file), "--json"]) == 1
    assert "B6" in json.dumps(json.loads(capsys.readouterr().out))


def test_two_bases_on_one_spot_are_refused(tmp_path):
    match = played(("antigemme", False))
    first, second = match.document()["models"][:2]
    stacked = second | {"at": first["at"]}
    assert "A1" in complaint(with_last_step_setting(match, ["models", 1], stacked, tmp_path)[0])


@pytest.mark.parametrize("where", ["off the board", "in a wall"])
def test_a_pawn_where_none_can_stand_is_refused(where, tmp_path):
    match = new_match("norms")
    wall = next(each for each in match.legal() if match.game.format(each).startswith("wall"))
    match.play(wall)
    cell = "40,40" if where == "off the board" else match.game.format(wall).split()[1]
    file, _ = with_last_step_setting(match, ["players", 0, "at"], cell, tmp_path)
    assert "line 2: The save is damaged" in complaint(file) and cell in complaint(file)


@pytest.mark.parametrize(
    ("path", "value", "rule"), [(["path", 0, "at"], "40,40", "G2"), (["trophies"], [9, 9], "G13")]
)
def test_a_chase_that_cannot_be_is_refused(path, value, rule, tmp_path):
    match = play_on(new_match("get"), 3)
    assert rule in complaint(with_last_step_setting(match, path, value, tmp_path)[0])
