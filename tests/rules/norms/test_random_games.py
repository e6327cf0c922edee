import json
from collections import Counter

import pytest

from game.bots import suggest
from game.core.chance import Chance
from game.core.effects import SHARED_EFFECTS
from game.core.match import Match
from game.core.options import declared_options
from game.core.tasks import Pick
from game.rules.norms.actions import ChooseCell, ChooseSeat, Move, Pass, Use, UseAbility, Wall
from game.rules.norms.box import Options
from game.rules.norms.effects import EFFECTS
from tests.core.hexagons import hexagon
from tests.rules.norms.tables import house_rules, norms, position, random_steps, ring

CHANGES = {
    "walls": 3,
    "tiles": {"trap": 0},
    "characters": ["deny"],
    "tiles_per_turn": 2,
    "steps": 2,
    "pawns_block": True,
    "build_reach": 1,
    "goal_open": False,
    "teams": [0, 1, 0, 1, 0, 1],
    "stop_next_turn": True,
    "abilities": False,
    "abilities_when_odd": True,
    "ability_uses": 2,
    "partner_ahead": False,
}


def every_action(game):
    seats = range(-1, 7)
    actions = [kind(cell) for kind in (Move, Wall, ChooseCell) for cell in hexagon(6)]
    actions += [Use(tile, target) for tile in game.kit.tiles for target in (None, *seats)]
    return [
        *actions,
        *map(UseAbility, (None, *seats)),
        *map(ChooseSeat, seats),
        *map(Pick, range(-1, 60)),
        Pass(),
    ]


def assert_sound(match):
    game, state, actions = match.game, match.state, match.legal()
    assert actions
    assert game.check_position(state) is None
    assert game.decode(json.loads(json.dumps(match.document()))) == state
    if match.cursor % 10 == 0 or match.prompt.kind != "turn":
        assert Counter(actions) == Counter(
            each for each in every_action(game) if not game.check(state.view, each)
        )
        assert all(game.parse(game.format(each)) == each for each in actions)


@pytest.mark.parametrize("pawns_block", [False, True])
@pytest.mark.parametrize("seats", range(2, 7))
def test_an_unfinished_game_always_has_a_legal_action(seats, pawns_block):
    game = norms(seats, "quick", pawns_block=pawns_block, walls=80)
    for match in random_steps(Match.start(game, seats), 150):
        assert_sound(match)
        assert len(game.walls(match.view(0))) + match.view(0).bag == 80


@pytest.mark.parametrize("seed", range(6))
def test_no_mix_of_effects_shuts_anyone_in_or_stops_the_game(tmp_path, seed):
    chance = Chance(seed)
    forms = [
        f'{{ effect = "{name}", who = "{who}"{", count = 2" * bool(kind.counts and seed % 2)} }}'
        for name, kind in EFFECTS.items()
        if name not in SHARED_EFFECTS[1:]
        for who in kind.who
        if name not in ("win", "roll")
    ]
    text = ""
    for number, name in enumerate(norms().kit.tiles):
        first, second, third = chance.shuffled(forms, "forms")[:3]
        text += f'[[tiles]]\nname = "{name}"\nwhen = "{("held", "at_once")[number % 2]}"\n'
        text += f'do = [{first}, {{ effect = "roll", outcomes = [[{second}], [{third}, {second}]] }}]\n'
    rules = house_rules(tmp_path, text)
    game = norms(4, "quick", rules, walls=12, pawns_block=seed > 2, stop_next_turn=seed % 3 == 0)
    for match in random_steps(Match.start(game, seed), 150):
        assert_sound(match)
    assert match.view(0).played


def test_random_actions_are_uniform_over_the_legal_ones():
    spare = [f"{q},{r}" for q, r in norms().board.sites if abs(q) + abs(r) > 3 and (q, r) != (4, 0)]
    match = position("4,0", "-3,0", hand=["trap"], tiles=dict.fromkeys(spare, "stop"), walls=ring("0,0")[:3])
    actions, chance = match.legal(), Chance(1)
    drawn = Counter(match.game.random_action(match.view(0), chance) for _ in range(150 * len(actions)))
    assert set(drawn) == set(actions)
    assert all(105 < count < 195 for count in drawn.values())


@pytest.mark.parametrize("option", [each.key for each in declared_options(Options)])
def test_every_option_changes_some_game(option):
    def played(seats, seed, **options):
        match = Match.start(norms(seats, "quick", **options), seed)
        while match.to_move is not None and match.cursor < 300:
            match.play(suggest(match, "easy"))
        return [step.action for step in match.steps]

    changed = {option: CHANGES[option]}
    assert any(
        played(seats, seed) != played(seats, seed, **changed) for seed in range(20) for seats in (6, 5)
    )
