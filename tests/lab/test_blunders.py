"""Blunders that are planted in `normal` play come first in the review, and hints never come."""

import json
from pathlib import Path

import pytest

from game.bots import suggest
from game.bots.chances import forecast_of
from game.cli import main
from game.core.chance import Chance
from game.core.match import Match
from game.core.setup import Seat
from game.files.saves import save_match
from game.files.setups import make_setup, open_game
from game.lab import review as engine
from game.lab.mistakes import Judge, Mistake
from game.lab.review import review_of
from game.rules.norms.ways import steps_to_goal
from tests.rules.antigemme.tables import position

STEERING = Path(__file__).parents[2] / "benchmarks" / "steering_rules"


@pytest.fixture(autouse=True)
def _little_work(monkeypatch):
    monkeypatch.setattr(engine, "WORK_PER_STEP", 1)


def table(name, **setup):
    return open_game(make_setup(name, [Seat("human"), Seat("normal")], **setup))


def after(match, action):
    return match.game.apply(match.state, action, Chance(0))[0]


def legal(match, verb):
    return [each for each in match.legal() if match.game.format(each).startswith(verb)]


def lengthening(match, verb):
    """What adds to the person's way alone, and turns up no tile."""

    def ways(state):
        return [steps_to_goal(match.game.board, state.view.walls, each.at) for each in state.view.players]

    own, other = ways(match.state)
    tried = ((each, ways(after(match, each))) for each in legal(match, verb))
    found = (each for each, now in tried if now[0] > own and now[1] == other)
    return next((each for each in found if each.cell not in match.state.faces), None)


def step_away(match, _):
    return match.last >= 6 and lengthening(match, "move")


def own_wall(match, _):
    return match.last >= 30 and lengthening(match, "wall")


def discard_for_a_trophy(match, good):
    return after(match, good).trophies[0] > match.state.trophies[0] and legal(match, "discard")[0]


def no_win(match, good):
    def wins(action):
        return forecast_of(match.game).chances(after(match, action))[0] == 1

    return wins(good) and next((each for each in legal(match, "move") if not wins(each)), None)


def first_mistake(match, tmp_path, capsys):
    """As the command gives it, once every mistake is seen to be well formed."""
    save_match(match, path := tmp_path / "game.tablee")
    assert main(["review", str(path), "--json"]) == 0
    found, game = json.loads(capsys.readouterr().out), match.game
    for each in found["mistakes"]:
        view = game.view(match.steps[each["step"] - 1].state, each["seat"])
        assert each["better"] != each["played"] and not game.check(view, game.parse(each["better"]))
    return found["mistakes"][0], found["chances"][0][0] - found["chances"][1][0]


@pytest.mark.parametrize(
    ("name", "seed", "plant", "rules", "shows_at_once"),
    [
        ("norms", 102, step_away, None, True),
        ("norms", 104, own_wall, None, True),
        ("norms", 119, no_win, None, True),
        ("norms", 206, no_win, STEERING / "norms.toml", False),
        ("get", 119, discard_for_a_trophy, None, True),
    ],
)
def test_a_planted_blunder_comes_first(name, seed, plant, rules, shows_at_once, tmp_path, capsys):
    game = Match.start(table(name, rules=rules), seed)
    while not (blunder := game.to_move == 0 and plant(game, suggest(game, "normal"))):
        game.play(suggest(game, "normal"))
    match = Match.from_position(game.game, seed, game.document())
    match.play(blunder)
    while match.to_move is not None and match.last < 4:
        match.play(suggest(match, "normal"))
    mistake, fall = first_mistake(match, tmp_path, capsys)
    assert mistake["step"] == 1
    assert not shows_at_once or fall / 2 < mistake["loss"] < 2 * fall


def test_ending_an_activation_beside_the_gem_that_makes_a_pair_is_a_mistake(tmp_path, capsys):
    units = {"wardens": [(10, 110)], "raiders": [(110, 10)]}
    edits = {"wardens": {"gems": ["light"], "power": 2}}
    start = position(units, edits=edits, gems=[{"kind": "dark", "at": [18, 110]}], turn=4)
    match = Match.from_position(table("antigemme", options={"turns": 4}), 1, start)
    match.play(match.game.parse("end wardens"))
    mistake, _ = first_mistake(match, tmp_path, capsys)
    assert mistake["step"] == 1 and mistake["better"].split()[0] in ("walk", "run")


def test_a_person_who_plays_at_random_gets_three_mistakes_and_their_reasons():
    match = Match.start(table("get"), 102)
    while match.last < 16:
        match.play(suggest(match, "normal" if match.to_move else "random"))
    assert [bool(each.why) for each in review_of(match).mistakes] == [True] * 3


@pytest.mark.parametrize("name", ["get", "norms"])
def test_a_hint_is_never_listed_however_bad_it_looks(name, monkeypatch):
    def blame(judge, decisions, _):
        judge.found = [Mistake(each.step, 0, "", "", 0.03) for each in decisions]
        yield 1.0

    monkeypatch.setattr(Judge, "judging", blame)
    match = Match.start(table(name), 3)
    while match.last < 8:
        match.play(suggest(match, "normal" if match.to_move else "random"))
    while match.to_move:
        match.play(suggest(match, "normal"))
    match = Match.from_position(match.game, 3, match.document())
    match.play(suggest(match, "hard"))
    assert not review_of(match).mistakes
    match.go_to(0)
    match.play(match.legal()[-1])
    assert review_of(match).mistakes
