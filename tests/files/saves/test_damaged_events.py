"""A save that is sound as JSON is either refused in words, or shown at the table without an error."""

import json
import random

import pytest

from game.core.match import FREE_HAND
from game.core.messages import Fault
from game.files.saves import load_match, save_match
from game.files.texts import LANGUAGES, Texts
from game.ui.launch import make_app
from tests.contract.tables import every_table, new_match, play_on, played
from tests.files.samples import write
from tests.files.saves.damage import complaint
from tests.fuzz.damage import spoilt_value
from tests.rules.get.tables import position
from tests.ui.conftest import share_pictures
from tests.ui.player import Player

SPOILT_SAVES = 25


def lines_of(match, folder):
    save_match(match, folder / "game.tablee")
    return [json.loads(line) for line in (folder / "game.tablee").read_bytes().splitlines()]


def saved(lines, folder):
    return write(folder / "damaged.tablee", "\n".join(map(json.dumps, lines)))


def log_after_a_redo(match):
    app = make_app(match, size=(1024, 700))
    try:
        player = Player(app)
        player.key("ctrl+y")
        player.wait()
        lines = player.table.history.lines
        return [Texts(language).plain(line.wording) for language in LANGUAGES for _, line in lines]
    finally:
        app.shut()


@pytest.mark.parametrize(
    ("name", "event", "words"),
    [
        ("norms", {"type": "dance"}, 'An event of type "dance" cannot happen here'),
        ("norms", {"type": FREE_HAND}, 'An event of type "free_hand" cannot happen here'),
        ("norms", {"type": "wall", "args": {"seat": 0}}, 'The event "wall" lacks its "at"'),
        ("norms", {"type": "wall", "args": {"seat": 2, "at": "1,0"}}, '"seat" cannot be 2'),
        ("norms", {"type": "wall", "args": {"seat": True, "at": "1,0"}}, '"seat" cannot be true'),
        ("norms", {"type": "wall", "args": {"seat": 0, "at": "40,0"}}, '"at" cannot be "40,0"'),
        ("norms", {"type": "pass", "args": {"seat": 0, "tile": 1}}, 'has no use for "tile"'),
        ("norms", {"type": "pass", "args": {"seat": 0}, "audience": [5]}, '"audience" cannot be [5]'),
        ("norms", {"type": "first_roll", "args": {"seats": [0, 1], "dice": [3]}}, '"dice" cannot be [3]'),
        ("get", {"type": "fizzle", "args": {"seat": 0, "card": "joker"}}, '"card" cannot be "joker"'),
        ("get", {"type": "draw", "args": {"seat": 0, "count": "2"}}, '"count" cannot be "2"'),
        ("antigemme", {"type": "rally", "args": {"seat": 0, "unit": "elves"}}, '"unit" cannot be "elves"'),
        (
            "antigemme",
            {"type": "column_falls", "args": {"seat": 0, "column": 2, "at": [1, 1]}},
            '"column" cannot be 2',
        ),
    ],
)
@pytest.mark.parametrize("line", [1, 3])
def test_a_damaged_event_is_named_with_its_line(tmp_path, name, event, words, line):
    lines = lines_of(play_on(new_match(name), 2, levels=("random",)), tmp_path)
    lines[line - 1]["events"].append(event)
    said = complaint(saved(lines, tmp_path))
    assert f"line {line}: The save is damaged" in said and words in said


@every_table
def test_spoilt_events_are_refused_or_shown(table, tmp_path, monkeypatch):
    share_pictures(monkeypatch)
    lines, dice, refused = lines_of(played(table), tmp_path)[:40], random.Random(1), 0
    for _ in range(SPOILT_SAVES):
        index = dice.choice([index for index, line in enumerate(lines) if index and line["events"]])
        spoilt = lines[index] | {"events": spoilt_value(lines[index]["events"], dice)}
        path = saved([*lines[:index], spoilt, {"cursor": index - 1}], tmp_path)
        try:
            match, _ = load_match(path)
        except Fault:
            refused += f"line {index + 1}: The save is damaged" in complaint(path)
        else:
            assert all(log_after_a_redo(match))
    assert refused > SPOILT_SAVES / 2


@pytest.fixture
def edited_lines(tmp_path):
    match = new_match("norms")
    match.edit(None, verb="dice", dice=[6])
    return lines_of(match, tmp_path)


@pytest.mark.parametrize(
    ("events", "words"),
    [([], "exactly one event"), ([{"type": FREE_HAND, "args": {"dice": ["six"]}}], '"dice" cannot be')],
)
def test_a_damaged_edit_is_refused(edited_lines, tmp_path, events, words):
    edited_lines[1]["events"] = events
    assert words in complaint(saved(edited_lines, tmp_path))


@pytest.mark.parametrize(
    "args", [{"verb": "add", "kind": "a teapot"}, {"verb": "give", "path": ["tea"]}, {"verb": "set"}]
)
def test_an_edit_that_cannot_be_worded_is_still_in_the_log(edited_lines, tmp_path, args):
    edited_lines[1]["events"][0]["args"] = args
    assert "Free hand. " in log_after_a_redo(load_match(saved(edited_lines, tmp_path))[0])


def test_an_edit_that_a_save_could_not_hold_is_not_made():
    match = new_match("norms")
    with pytest.raises(Fault):
        match.edit(None, colour="red")
    assert match.last == 0


@pytest.mark.parametrize(
    "effect",
    [
        {"effect": "teleport"},
        {"effect": "jump", "who": "everybody"},
        {"effect": "extra_step", "count": -1},
        {"effect": "roll"},
        {"effect": "roll", "outcomes": [[], [{"effect": "teleport"}]]},
        {"effect": "step_back", "details": {"avoid_tiles": "maybe"}},
    ],
)
def test_a_saved_tile_with_an_effect_that_cannot_run_is_refused(edited_lines, tmp_path, effect):
    edited_lines[0]["components"]["tiles"][0]["do"] = [effect]
    assert "that this game cannot run" in complaint(saved(edited_lines, tmp_path))


def test_so_is_a_saved_character_s_own_ability(edited_lines, tmp_path):
    edited_lines[0]["seat_files"] = [{"character": "deny", "ability": {"do": [{"effect": "teleport"}]}}]
    assert '"teleport"' in complaint(saved(edited_lines, tmp_path))


@pytest.mark.parametrize(
    ("link", "change", "rule"),
    [
        (0, {"cover": "S"}, "G8"),
        (1, {"card": "bomb"}, "G3"),
        (1, {"at": "9,0"}, "G5"),
        (1, {"at": "99,0"}, "G2"),
    ],
)
def test_a_saved_path_that_cannot_be_drawn_is_refused(tmp_path, link, change, rule):
    lines = lines_of(position("S S"), tmp_path)
    lines[0]["state"]["path"][link] |= change
    said = complaint(saved(lines, tmp_path))
    assert "line 1: The save is damaged" in said and f"({rule})" in said
