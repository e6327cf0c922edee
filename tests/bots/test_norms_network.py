"""The network by which Les Norms' `hard` judges a duel."""

import pytest
from msgspec.structs import replace

from game.bots import suggest
from game.bots.norms import search
from game.bots.norms.evaluation import Evaluator
from game.bots.norms.network import MOST, FeatureReader, NetworkEvaluator, network_of
from game.core.chance import Chance
from game.core.match import Match
from tests.rules.norms.tables import norms, position, ring

SHARED_FEATURES = 8


def evaluator_of(match):
    return Evaluator(match.game, match.view(0), [("terminus", 0.2), ("trap", 0.8)])


def worth(*cells, **keys):
    match = position(*cells, game=norms(abilities=False), **keys)
    return NetworkEvaluator(match.game, evaluator_of(match)).worth(match.view(0))


def features(match):
    return FeatureReader(match.game, evaluator_of(match)).features(match.view(0))


def test_it_is_better_to_be_near_the_only_gate():
    walls = ring("0,0", but=["1,0"])
    assert worth("3,0", "-6,0", walls=walls) > 0.5 > -0.5 > worth("-6,0", "3,0", walls=walls)


@pytest.mark.parametrize("tile", ["helico", "bedrull", "trap"])
def test_a_tile_in_hand_is_worth_having(tile):
    assert worth("4,0", "-4,0", hand=[tile]) > worth("4,0", "-4,0")


def test_changing_places_exchanges_the_two_players_features():
    game = norms(abilities=False)
    # The Termini stay with their characters, so the places are turned half round too.
    ours = features(position("4,0", "-2,-1", game=game, walls=["3,0"], tiles={}))[SHARED_FEATURES:]
    theirs = features(position("2,1", "-4,0", game=game, walls=["-3,0"], tiles={}))[SHARED_FEATURES:]
    half = len(ours) // 2
    assert ours[:half] != ours[half:]
    assert ours == theirs[half:] + theirs[:half]


@pytest.mark.parametrize(
    ("level", "options"), [("classic", {}), ("open", {"walls": 0}), ("quick", {"steps": 3})]
)
def test_every_position_has_one_bounded_feature_for_each_weight(level, options):
    match = Match.start(norms(2, level, **options), 4)
    network = network_of(match.game)
    assert len(network.shares) == len(network.units)
    while match.to_move is not None:
        read = features(match)
        assert {len(row) for row in (network.direct, *network.units)} == {len(read)}
        assert all(abs(feature) <= MOST for feature in read[:SHARED_FEATURES]) and max(read) <= MOST
        match.play(suggest(match, "easy"))


def test_hard_keeps_to_its_nodes_in_a_duel():
    match = position("5,0", "-5,0", game=norms(steps=3, tiles_per_turn=3), hand=["trap", "stop", "bedrull"])
    found = search.Search(match.game, match.view(0), Chance(1), replace(search.HARD_DUEL, nodes=600))
    found.best()
    assert 600 < found.nodes + found.evaluator.distances.work < 600 * 1.5


def test_hard_still_walls_the_gate_before_a_rival_who_could_jump_it():
    game, rival = norms(abilities=False), {"character": "felicia", "at": "-2,0", "hand": ["helico"]}
    match = position("5,0", "-2,0", game=game, players=[{"character": "gordon", "at": "5,0"}, rival])
    assert game.format(suggest(match, "hard")) == "wall -1,0"
