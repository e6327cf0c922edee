import json
import shutil

import pytest
from msgspec.structs import replace

from game.core.chance import Chance
from game.core.match import Match
from game.core.messages import Fault
from game.core.setup import Seat
from game.files.saves import load_match, save_match
from game.files.setups import make_setup
from game.files.texts import Texts
from tests.contract.tables import history, new_match, play_on
from tests.files.samples import own_level, write
from tests.files.saves.damage import complaint


@pytest.fixture
def match():
    return play_on(new_match("get", [Seat(name="Łukasz\u2028"), Seat("easy")], seed=2**70), 12)


@pytest.fixture
def path(match, tmp_path):
    save_match(match, tmp_path / "game.tablee")
    return tmp_path / "game.tablee"


def edit_header(path, edit):
    first, rest = path.read_bytes().split(b"\n", 1)
    header = json.loads(first)
    edit(header)
    path.write_bytes(json.dumps(header).encode() + b"\n" + rest)


@pytest.mark.parametrize("cursor", [0, 5, 12])
def test_the_cursor_and_the_undone_steps_come_back(match, path, cursor):
    match.go_to(cursor)
    save_match(match, path)
    assert history(load_match(path)[0]) == history(match)


def test_a_match_from_a_position_comes_back(match, path):
    restarted = play_on(Match.from_position(match.game, 3, match.document()), 4)
    save_match(restarted, path)
    assert history(load_match(path)[0]) == history(restarted)


def test_a_save_needs_none_of_the_files_that_made_it(tmp_path):
    folder = tmp_path / "club"
    write(folder / "card.toml", "character = 'deny'\n[ability]\ndo = [{ effect = 'win' }]")
    rules = write(folder / "rules.toml", "[options]\ncharacters = ['card.toml']\n[[tiles]]\nname = 'blank'")
    match = play_on(new_match("norms", level=own_level(folder), rules=rules), 5)
    save_match(match, tmp_path / "game.tablee")
    shutil.rmtree(folder)
    assert history(load_match(tmp_path / "game.tablee")[0]) == history(match)


def test_loading_neither_replays_nor_judges(match, path, monkeypatch):
    for name in ("start", "apply", "check", "problems", "check_position"):
        monkeypatch.setattr(type(match.game), name, None)
    assert load_match(path)[0].steps == match.steps


def test_options_that_a_save_lacks_take_their_defaults_and_lost_ones_are_ignored(path):
    edit_header(path, lambda header: header.update(options={"lead": 4, "since_removed": 1}))
    assert load_match(path)[0].game.setup.options == make_setup("get", options={"lead": 4}).options


@pytest.mark.parametrize(("encoding", "end"), [("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("utf-8", "\n\n")])
def test_a_save_survives_an_editor(match, path, encoding, end):
    write(path, path.read_text("utf-8").replace("\n", end), encoding)
    assert history(load_match(path)[0]) == history(match)


def test_a_last_line_torn_at_any_byte_is_dropped_with_a_warning(match, path):
    data = path.read_bytes()
    start = data.rindex(b"\n", 0, -1) + 1
    for length in range(start + 1, len(data) - 1, 7):
        path.write_bytes(data[:length])
        loaded, warnings = load_match(path)
        assert (loaded.steps, loaded.cursor) == (match.steps[:-1], 11)
        assert "line 13" in Texts().plain(*warnings)


@pytest.mark.parametrize(
    "line",
    [
        b'{"action": "done", "eve',
        b"[]",
        b"{}",
        b"\xff\xfe",
        b'{"cursor": 40}',
        b'{"action": "done", "events": [], "changes": [["drop", ["nothing"]]]}',
        b'{"action": "done", "events": [], "changes": [["set", [], 3]]}',
        b'{"action": "done", "events": [], "changes": [["set", ["step"], 4], ["set", ["deck"], ["x"]]]}',
        b'{"action": "done", "events": [], "changes": ' + b"[" * 100_000,
    ],
    ids=lambda line: ascii(line[-24:]),
)
def test_damage_names_its_line(path, line):
    lines = path.read_bytes().splitlines()
    path.write_bytes(b"\n".join([*lines[:4], line, *lines[5:]]))
    assert "line 5: The save is damaged" in complaint(path)


def test_a_lost_line_is_noticed(path):
    lines = path.read_bytes().splitlines()
    path.write_bytes(b"\n".join(lines[:4] + lines[5:]))
    assert "line 5: The save is damaged" in complaint(path)


def test_any_damaged_byte_gives_a_fault_or_a_match(path):
    data, chance, refused = path.read_bytes(), Chance(1), 0
    for _ in range(150):
        at = chance.below(len(data), "at")
        path.write_bytes(data[:at] + bytes([chance.pick(b'"09x,{[\n\xc3', "byte")]) + data[at + 1 :])
        try:
            load_match(path)
        except Fault as error:
            refused += error.file == str(path)
    assert refused > 75


@pytest.mark.parametrize(
    ("edit", "words"),
    [
        ({"format": 7, "seats": "changed"}, "saved in format 7 by a newer Tablée"),
        ({"format": "one"}, "unknown format"),
        ({"game": "chess"}, 'no game called "chess"'),
        ({"seats": []}, "line 1: The save is damaged"),
        ({"options": {"lead": "far"}}, "line 1: The save is damaged"),
    ],
)
def test_a_header_that_is_not_ours_is_refused_and_left_untouched(path, edit, words):
    edit_header(path, lambda header: header.update(edit))
    assert words in complaint(path)


def test_a_name_from_a_file_in_another_encoding_does_not_stop_a_save(match, path):
    game = type(match.game)(replace(match.game.setup, rules_name="r\udce8gles"))
    save_match(Match(game, match.seed, match.steps), path)
    assert load_match(path)[0].game.setup == replace(game.setup, rules_name="r?gles")


def test_a_step_costs_much_less_than_a_state(tmp_path):
    match = play_on(new_match("norms", 4), 200, levels=("random",))
    save_match(match, tmp_path / "game.tablee")
    steps = (tmp_path / "game.tablee").read_bytes().splitlines()[1:]
    assert sum(map(len, steps)) / len(steps) < len(json.dumps(match.document())) / 5
