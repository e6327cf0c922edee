"""The `normal` and `hard` bots of Les Norms, and the reasons given with a hint."""

from collections import Counter

import pytest
from msgspec.structs import replace

from game.bots import choose, suggest
from game.bots.norms import reason, search
from game.core.chance import Chance
from game.core.match import Match
from game.files.texts import LANGUAGES, Texts
from tests.rules.norms.tables import house_rules, norms, play, position, ring

LEVELS = pytest.mark.parametrize("level", ["normal", "hard"])
GATES_BUT_EAST = ring("0,0", but=["1,0"])
ODD_TILES = """
tiles = [
  { name = "swap", do = [{ effect = "swap_places" }] },
  { name = "bus", do = [{ effect = "to_terminus", who = "opponents" }] },
  { name = "gust", when = "at_once", do = [{ effect = "step_back", who = "opponent", count = 2 }] },
  { name = "mason", do = [{ effect = "remove_wall" }, { effect = "extra_wall", count = 2 }] },
  { name = "dice", do = [{ effect = "roll", outcomes = [[{ effect = "extra_step", count = 3 }], []] }] },
]
rules = [{ on = "wall", do = [{ effect = "extra_step", who = "opponent" }] }]
"""


@pytest.fixture
def hasty(monkeypatch):
    """`hard` on few nodes, for whole games."""
    monkeypatch.setattr(search, "HARD", replace(search.HARD, nodes=40))
    monkeypatch.setattr(search, "HARD_DUEL", replace(search.HARD_DUEL, turns=1))


def finished(game, seed, levels):
    match = Match.start(game, seed)
    while match.to_move is not None:
        assert match.cursor < 1000, "the game has stalled"
        match.play(suggest(match, levels[match.to_move]))
    return match


def move(match, level):
    return match.game.format(suggest(match, level))


def why(match, text):
    return Texts().plain(reason(match.game, match.view(0), match.game.parse(text)))


@pytest.mark.parametrize(
    ("seats", "level", "options"),
    [
        (2, "open", {"walls": 0}),
        (2, "classic", {"steps": 4, "tiles_per_turn": 3}),
        (3, "quick", {"pawns_block": True, "abilities_when_odd": True}),
        (4, "classic", {"stop_next_turn": True, "ability_uses": 5, "partner_ahead": False}),
        (5, "quick", {"tiles_per_turn": 0}),
        (6, "quick", {"walls": 9999}),
    ],
)
def test_they_finish_under_any_options(hasty, seats, level, options):
    match = finished(norms(seats, level, **options), seats, ["hard"] + ["normal"] * (seats - 1))
    assert match.prompt.reason == "goal"


def test_normal_beats_random():
    assert all(finished(norms(), seed, ["normal", "random"]).prompt.winner == 0 for seed in range(8))


def test_normal_uses_every_kind_of_action():
    steps = [step for seed in range(8) for step in finished(norms(), seed, ["normal"] * 2).steps]
    assert Counter(step.action.partition(" ")[0] for step in steps).keys() >= {"move", "wall", "ability"}
    played = {each.args["tile"] for step in steps for each in step.events if each.type == "tile_played"}
    assert played == {"helico", "bedrull", "stop", "trap"}


@LEVELS
def test_it_finds_a_win_with_a_tile(level):
    for tile, walls in (("bedrull", []), ("helico", ["1,0"])):
        match = position("2,0", "-1,0", hand=[tile], walls=walls)
        while match.to_move == 0:
            match.play(suggest(match, level))
        assert match.prompt.winner == 0


@LEVELS
def test_it_walls_the_gate_before_a_rival(level):
    assert move(position("4,0", "-2,0", game=norms(abilities=False)), level) == "wall -1,0"


def test_hard_sees_a_win_two_turns_away():
    match = position("2,0", "1,0", game=norms(abilities=False), hand=["trap"], walls=GATES_BUT_EAST)
    assert move(match, "hard") == "use trap 1"


@LEVELS
def test_it_judges_a_new_tile_by_trying_it(tmp_path, level):
    game = norms(rules=house_rules(tmp_path, '[[tiles]]\nname = "new"\ndo = [{ effect = "swap_places" }]'))
    keys = {"game": game, "hand": ["new"], "bag": 0}
    assert move(position("6,0", "-1,0", **keys), level) == "use new 1"
    assert move(position("2,0", "-6,0", **keys), level) == "move 1,0"


@LEVELS
def test_it_passes_when_boxed_in(level):
    game = norms(pawns_block=True, abilities=False)
    assert move(position("4,0", "3,0", game=game, walls=ring("4,0", but=["3,0"]), bag=0), level) == "pass"


@LEVELS
def test_it_does_not_see_under_the_tiles(level):
    tables = [position("3,0", "-4,0", tiles={"2,0": tile, "-2,0": tile}) for tile in ("trap", "terminus")]
    assert move(tables[0], level) == move(tables[1], level)


def test_an_action_does_not_depend_on_what_was_searched_before():
    match = finished(norms(), 3, ["normal"] * 2)
    views = [step.state.view for step in match.steps[:-1]]
    forwards = [choose(match.game, view, "normal", 5) for view in views]
    assert [choose(match.game, view, "normal", 5) for view in reversed(views)] == forwards[::-1]


def test_hard_keeps_to_its_nodes():
    match = Match.start(norms(6, steps=3), 1)
    found = search.Search(match.game, match.view(0), Chance(1), search.HARD)
    found.best()
    assert search.HARD.nodes / 2 < found.nodes < search.HARD.nodes * 1.5


def test_reasons_give_the_true_figures():
    match = position("4,0", "-2,0", hand=["trap", "bedrull"])
    assert why(match, "wall -1,0") == "Player 2’s way gets 3 steps longer."
    assert why(match, "wall 0,1") == "It closes one of the ways into the goal."
    assert why(match, "move 3,0") == "It brings you nearer: 3 steps to go."
    assert why(match, "move 5,0") == "It leaves you 5 steps from the goal."
    assert why(match, "use trap 1") == "Player 2 misses a turn."
    assert why(match, "use bedrull") == "Your next move gets an extra step."
    match = position("3,0", "-7,0", hand=["helico"], walls=["2,0"])
    play(match, "use helico")
    assert why(match, "move 1,0") == "The jump saves you 3 steps."


def test_every_action_under_odd_house_rules_has_a_reason_in_both_languages(hasty, tmp_path):
    game = norms(4, "quick", house_rules(tmp_path, ODD_TILES), partner_ahead=False)
    keys = set()
    for seed in range(3):
        for step in finished(game, seed, ["normal", "random", "normal", "hard"]).steps[:-1]:
            view, actions = step.state.view, game.choices(step.state.view)
            for message in (reason(game, view, each) for each in actions[:6] + actions[-1:]):
                assert len({Texts(language).plain(message) for language in LANGUAGES}) == len(LANGUAGES)
                keys.add(message.key)
    assert len(keys) >= 10
