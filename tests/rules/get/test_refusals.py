"""Every way to be wrong has its own words, in both languages."""

import re
from pathlib import Path

import pytest
from msgspec.structs import replace

import game.rules.get
from game.core.level import Tile
from game.core.messages import Fault
from game.core.options import declared_options
from game.files.folders import ASSETS
from game.files.setups import make_setup
from game.files.texts import LANGUAGES, Texts
from game.rules.get import Get, Lay, Options
from tests.rules.get.tables import EVERY_EFFECT, U, eastward, house_game, new_game, play, position

HAND = "S S+1 S-1 L u+1 bomb dynamite face stop tax gift"
CAUGHT = {"cards": "S"}
PLACING = {"path": [], "to_move": U}

# The code, the position, the actions before (each card is allowed), and the refused action.
ACTIONS = [
    ("game_over", {"trophies": [3, 0]}, [], "done"),
    ("card_not_held", {}, [], "lay nonsense 2,4"),
    ("too_few_copies", {}, [], "discard S S"),
    ("discard_count", {}, [], "discard S"),
    ("must_act", {}, [], "done"),
    ("start_first", PLACING, [], "done"),
    ("start_placed", {}, [], "start 0,0"),
    ("off_table", PLACING, [], "start -1,0"),
    ("cell_blocked", PLACING | {"table": {"cols": 3, "rows": 3, "blocked": ["1,1"]}}, [], "start 1,1"),
    ("same_start", {}, ["play face"], "start 1,4"),
    ("path_crosses", {"to_move": U}, [], "lay S 3,4"),
    ("not_adjacent", {"to_move": U}, [], "lay S 9,4"),
    ("no_exit", {"to_move": U}, [], "lay S 4,3"),
    ("exit_covered", {"to_move": U, "cards": "LS/S"}, [], "lay S 2,3"),
    ("not_next_card", {}, [], "lay S 3,4"),
    ("wrong_way", {}, [], "lay L 2,4"),
    ("no_shared_exit", CAUGHT, [], "lay L 2,4"),
    ("wrong_role", {}, [], "lay u+1 2,4"),
    ("not_a_path_card", {}, [], "lay bomb 2,4"),
    ("not_a_red_card", {}, [], "play S"),
    ("red_in_head_start", PLACING, ["start 1,1"], "play bomb"),
    ("head_start_discard", PLACING, ["start 1,1"], "discard S"),
    ("bonus_is_a_play", {}, ["lay S+1 2,4"], "discard L"),
    ("bonus_is_a_discard", {}, ["lay S-1 2,4"], "lay S 3,4"),
    ("already_caught", CAUGHT, ["lay S+1 2,4"], "play bomb"),
    ("rescue_only", CAUGHT, ["lay S 2,4"], "lay S 3,4"),
    ("start_card_bombed", {"to_move": U}, [], "play bomb"),
    ("needs_seat", {}, [], "play dynamite"),
    ("no_such_seat", {}, [], "play dynamite 2"),
    ("takes_no_seat", {}, [], "play bomb 1"),
    ("must_discard", {}, ["play tax"], "done"),
    ("must_target", {"to_move": U}, ["lay gift 5,4"], "done"),
    ("nothing_to_target", {}, [], "target 0"),
    ("nothing_to_answer", {}, [], "stop"),
]


@pytest.fixture(scope="module")
def house(tmp_path_factory):
    return house_game(tmp_path_factory.mktemp("rules"), EVERY_EFFECT)


def worded(refusal):
    english, french = (Texts(language).plain(refusal.message("get")) for language in LANGUAGES)
    assert english != french
    return english


@pytest.mark.parametrize(("code", "keys", "before", "action"), ACTIONS, ids=[row[0] for row in ACTIONS])
def test_a_refused_action(house, code, keys, before, action):
    match = position(monster_holds=HAND, u_holds=HAND, game=house, **keys)
    for text in before:
        play(match, text)
        if match.state.decision == "answer":
            assert worded(match.check(house.parse("done"))).startswith("Your opponent's card is waiting")
            play(match, "allow")
    refusal = match.check(house.parse(action))
    assert refusal.code == code
    assert worded(refusal).endswith(".")


def link(at, card="S"):
    return {"at": at, "card": card}


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"trophies": [3, 3]}, "Both players"),
        ({"trophies": [-1, 0]}, "trophies"),
        ({"path": [link("0,0", "start") | {"cover": "S"}]}, "never covered"),
        ({"path": [link("12,0", "start")]}, "12,0 is off the table"),
        ({"path": [*eastward("S"), link("1,4")]}, "twice through 1,4"),
        ({"path": [*eastward("S"), link("9,4")]}, "9,4 is not behind"),
        ({"path": [link("0,0")]}, 'must be "start"'),
        ({"path": [link("here", "start")]}, "not a cell"),
        ({"cards": "L S"}, "3,4 is not behind"),
        ({"cards": "bomb"}, "A red card"),
        ({"cards": "S S/S"}, "the one before it is not"),
        ({"cards": "S/L"}, "share no exit"),
        ({"deck": ["bmob"]}, 'Did you mean "bomb"'),
        ({"deck": ["?"]}, "hidden card"),
        ({"hands": [[]]}, "hands"),
        ({"monster": 2}, "monster"),
        ({"to_move": None}, "to_move"),
        ({"table": {"cols": 1, "rows": 1, "blocked": ["0,0"]}}, "Every cell"),
        ({"table": {"cols": 9, "rows": 9, "blocked": ["9,0"]}}, "9,0 is off the table"),
        ({"table": {"cols": 9999, "rows": 9999}}, "the limit is"),
    ],
)
def test_a_senseless_position(keys, words):
    with pytest.raises(Fault) as caught:
        position(**keys)
    assert words in Texts("en").fault(caught.value)
    assert Texts("fr").fault(caught.value) != Texts("en").fault(caught.value)


@pytest.mark.parametrize(
    "text", ["", "lay S", "lay S here", "play dynamite me", "discard", "start 1," + "9" * 5000]
)
def test_text_that_is_no_action(text):
    with pytest.raises(Fault):
        new_game().parse(text)


def test_notation_forgives_case_and_spaces():
    assert new_game().parse("  LAY ls+1  3 , 4 ") == Lay("LS+1", (3, 4))


def table_of(rows, orientation="orthogonal"):
    setup = make_setup("get")
    grid = replace(setup.level.grid, cols=len(rows[0]), rows=len(rows), orientation=orientation)
    tiles = [Tile(x, y, "blocked") for y, row in enumerate(rows) for x, sign in enumerate(row) if sign == "#"]
    return Get(replace(setup, level=replace(setup.level, grid=grid, tiles=tuple(tiles))))


@pytest.mark.parametrize(
    ("rows", "code"),
    [
        (["##", "##"], "no_free_cell"),
        (["...", "..."], "no_room"),
        (["...#...", "...#..."], "no_room"),
        (["##.##", "##.##", ".....", "##.##", "##.##"], "no_room"),
    ],
)
def test_a_table_that_cannot_be_played(rows, code):
    (problem,) = table_of(rows).problems()
    assert problem.code == code
    assert worded(problem)


def test_other_set_up_problems():
    assert table_of(["......."]).problems() == []
    few = dict.fromkeys(new_game().kit.cards, 0) | {"S": 9}
    many = {f"{exits}+{count}": 500 for exits in ("L", "S", "R", "LS", "SR") for count in range(1, 10)}
    games = [table_of(["......."], "hexagonal")]
    games += [Get(make_setup("get", options={"deck": deck})) for deck in (few, many)]
    problems = [problem for each in games for problem in each.problems()]
    assert [each.code for each in problems] == ["not_square", "deck_too_small", "deck_too_large"]
    assert all(map(worded, problems))


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_code_option_and_rule_has_its_text(language):
    source = "".join(path.read_text("utf-8") for path in Path(game.rules.get.__file__).parent.glob("*.py"))
    keys = [f"get-refusal-{code}" for code in re.findall(r'refuse\("G\d+", "(\w+)"', source)]
    for each in declared_options(Options):
        keys += [each.label("get").key, each.help("get").key]
        keys += [each.choice_label("get", choice).key for choice in each.choices]
    assert len(keys) > 60
    assert [key for key in keys if not Texts(language).has(key)] == []
    page = (ASSETS / "texts" / language / "get-rules.md").read_text("utf-8")
    assert re.findall(r"^### G(\d+) ", page, re.MULTILINE) == [str(number) for number in range(1, 22)]
