"""Each seat's chance of winning, the luck of a step, and the fitting of their weights."""

import math
import random
from functools import cache
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.bots.chances import Mirrored, Prospects, forecast_of, shares
from game.catalogue import game_class
from game.core.chance import Chance
from game.core.match import Match
from game.core.setup import Seat
from game.core.tasks import Resign
from game.files.folders import LEVELS
from game.files.setups import make_setup
from game.lab.batch import play_out
from scripts.train.chances import Sample, Table, fitted
from tests.lab.benches import QUICK

STEERING = Path(__file__).parents[2] / "benchmarks" / "steering_rules"
TABLES = {
    "get": ("get", "easy", 2, {"options": {"trophies": 2}}),
    "norms": ("norms", "easy", 2, {}),
    "teams": ("norms", "easy", 5, {"options": {"teams": [0, 1, 0, 1, 2]}}),
    "antigemme": ("antigemme", "easy", 2, {"options": QUICK["antigemme"] | {"turns": 3}}),
    "scenario": ("skirmish", "random", 3, {"level": LEVELS / "skirmish" / "the-two-bridges.tmx"}),
    "get rules": ("get", "easy", 2, {"rules": STEERING / "get.toml"}),
    "norms rules": ("norms", "easy", 3, {"rules": STEERING / "norms.toml"}),
}


def started(game, level, seats, more, seed=1):
    return Match.start(game_class(game)(make_setup(game, [Seat(level)] * seats, **more)), seed)


@cache
def finished(table):
    match = started(*TABLES[table])
    play_out(match, 2000)
    return match, forecast_of(match.game)


@pytest.mark.parametrize("table", TABLES)
def test_the_sides_chances_add_up_to_one_and_are_exact_only_at_the_end(table):
    match, forecast = finished(table)
    teams = match.game.setup.teams
    for step in match.steps[:-1]:
        chances = forecast.chances(step.state)
        by_side = dict(zip(teams, chances, strict=True))
        assert chances == [by_side[team] for team in teams]
        assert sum(by_side.values()) == pytest.approx(1)
        assert all(0 < each < 1 for each in chances)
    winners = match.game.winners(match.prompt)
    ending = [float(seat in winners) if winners else 1 / len(set(teams)) for seat in range(len(teams))]
    assert forecast.chances(match.state) == ending


@pytest.mark.parametrize("table", ["get", "norms", "teams"])
def test_the_winner_is_the_favourite_just_before_the_end(table):
    match, forecast = finished(table)
    assert forecast.chances(match.steps[-2].state)[match.prompt.winner] > 0.7


@pytest.mark.parametrize("table", ["get", "norms"])
def test_what_nobody_has_seen_changes_no_chance(table):
    match, forecast = finished(table)
    for step in match.steps[:12]:
        redealt = forecast.redealt(step.state, Chance(1))
        assert redealt != step.state
        assert forecast.chances(redealt) == pytest.approx(forecast.chances(step.state))


def test_a_seat_does_not_judge_by_the_other_hand():
    match, forecast = finished("get")
    state = match.steps[12].state
    other = match.game.imagine(match.game.view(state, 0), Chance(5))
    assert forecast.chances(other) != forecast.chances(state)
    assert forecast.seen(match.game.view(other, 0)) == forecast.seen(match.game.view(state, 0))


@pytest.mark.parametrize("table", ["get", "norms"])
def test_a_draw_is_luck_though_no_die_is_thrown(table):
    match, forecast = finished(table)
    steps = list(enumerate(match.steps[:30]))
    assert any(abs(forecast.luck(match, index)[0]) > 0.01 for index, step in steps if not step.drawn)
    assert not any(forecast.luck(match, index)[0] for index, step in steps if not step.marked)


def test_the_luck_of_a_blow_evens_out_over_its_dice():
    match, forecast = finished("antigemme")
    blows = (index for index, step in enumerate(match.steps) if step.action.startswith(("strike", "shoot")))
    index = max(blows, key=lambda each: abs(forecast.luck(match, each, throws=2)[0]))
    before, action = match.steps[index - 1], match.game.parse(match.steps[index].action)
    found = []
    for seed in range(60):
        again = Match(match.game, seed, [replace(before, action="", drawn={})])
        again.play(action)
        found.append(forecast.luck(again, 1, throws=2)[0])
    spread = math.hypot(*found)
    assert spread > 0.01
    assert abs(sum(found)) < 3 * spread


def test_mirrored_dice_show_the_opposite_faces():
    dice, mirrored = Chance(3), Mirrored(3)
    assert {dice.die("hit") + mirrored.die("hit") for _ in range(30)} == {7}


@pytest.mark.parametrize("table", ["get rules", "norms rules"])
def test_a_seat_that_nears_a_house_rule_s_win_gains(table):
    match, forecast = finished(table)
    state = match.steps[8].state
    scene = getattr(state, "view", state)
    ((name, counts),) = scene.memory.counters.items()
    ahead = replace(scene, memory=replace(scene.memory, counters={name: (4, *counts[1:])}))
    ahead = ahead if scene is state else replace(state, view=ahead)
    assert forecast.chances(ahead)[0] > forecast.chances(state)[0] + 0.05


def test_a_side_that_has_resigned_has_no_chance():
    match = started(*TABLES["teams"])
    forecast = forecast_of(match.game)
    for seat in (4, 0):
        match.play(Resign(seat))
    chances = forecast.chances(match.state)
    assert chances[4] == 0 < chances[0] == chances[2]
    assert chances[0] + chances[1] == pytest.approx(1)
    assert forecast.luck(match, match.last) == [0] * 5


def test_the_trainer_finds_the_weight_behind_made_up_games():
    dice, samples = random.Random(1), []
    for _ in range(600):
        state = Prospects({0: {"lead": dice.gauss(0, 1)}, 1: {}, 2: {"lead": dice.gauss(0, 1)}}, {1: 0.2})
        won = dice.random() >= shares(state, {"lead": 1.5})[1]
        samples.append(Sample([state], [0, 1, 0], [float(won), float(not won)]))
    assert fitted(Table(samples))["lead"] == pytest.approx(1.5, abs=0.4)
