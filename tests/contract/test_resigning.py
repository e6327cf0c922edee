"""Any seat may resign at any time, in every game with rules."""

import os
import random

import pytest

from game.bots import suggest
from game.cli.referee import Referee
from game.core.documents import as_json
from game.core.match import Match
from game.core.messages import Fault
from game.core.protocol import Outcome
from game.core.tasks import Resign
from game.files.saves import load_match, save_match
from game.files.saves.writing import json_bytes
from game.files.texts import LANGUAGES, Texts
from tests.contract.tables import check_events, every_game_with_rules, history, new_match, play_on, play_texts
from tests.house_rules.tables import play_at_random, randomly_ruled
from tests.house_rules.test_properties import TABLES, check_step
from tests.rules.skirmish.tables import (
    CORNERS,
    battle,
    crowded_level,
    finish,
    legal,
    refusal,
    scenario,
    thing,
)

SEEDS = int(os.environ.get("TABLEE_RESIGN_SEEDS", 6))
CROWDS = [("norms", 3), ("skirmish", 3), ("norms", 6), ("skirmish", 4), ("get", 2), ("antigemme", 2)]
MOST_ACTIONS_BETWEEN = 20


@every_game_with_rules
@pytest.mark.parametrize("seat", [0, 1])
def test_g13_n10_a16_s11_of_two_the_other_wins(name, seat, tmp_path):
    match = play_on(new_match(name), 3, ["random"])
    assert not any(isinstance(each, Resign) for each in match.legal())
    assert match.check(Resign(2)).code == "no_such_seat"
    before = match.document()
    events = play_texts(match, [f"resign {seat}"])
    assert (events[0].as_json(), match.prompt) == (
        {"type": "resigned", "seat": seat},
        Outcome(1 - seat, "resigned"),
    )
    after = match.document()
    assert after["resigned"] == [seat]
    assert all(after.get(key) == before.get(key) for key in ("players", "models", "path"))
    assert all(Texts(language).has(f"{name}-outcome-resigned") for language in LANGUAGES)
    assert match.check(Resign(1 - seat)).code == "game_over"
    del after["internal"]
    assert Match.from_position(match.game, 0, as_json(after)).prompt == match.prompt
    save_match(match, tmp_path / "game.tablee")
    assert history(load_match(tmp_path / "game.tablee")[0]) == history(match)


@pytest.mark.parametrize("text", ["resign", "resign -1", "resign me", "resign 0 1"])
def test_a_resignation_names_one_seat(text):
    with pytest.raises(Fault, match="core-bad-resignation"):
        new_match("norms").game.parse(text)


@pytest.mark.parametrize(
    "keys", [{"resigned": [3]}, {"resigned": [1, 1]}, {"resigned": [0]}, {"resigned": [1, 2]}]
)
def test_a_position_needs_two_sides_and_a_seat_that_can_move(keys):
    match = new_match("norms", 3)
    with pytest.raises(Fault, match="core-position-resigned"):
        Match.from_position(match.game, 0, as_json(match.document()) | {"to_move": 0} | keys)


def test_n10_the_race_goes_on_without_the_pawn_and_a_team_wins_together():
    match = new_match("norms", 4, options={"teams": [0, 1, 0, 1], "pawns_block": True})
    position = as_json(match.document())
    del position["internal"]
    aimed = next(name for name, tile in match.game.kit.tiles.items() if match.game.kit.needs_opponent(tile))
    for player in position["players"]:
        player["hand"] = [aimed]
    match = Match.from_position(match.game, 1, position | {"to_move": 0})
    play_texts(match, ["resign 1"])
    view = match.view(0)
    assert (match.to_move, match.game.pawns(view), view.played) == (0, [0, 2, 3], (aimed,))
    assert [each for each in legal(match) if each.startswith("use")] == [f"use {aimed} 3"]
    assert refusal(match, f"use {aimed} 1") == refusal(match, "resign 1") == ("N10", "has_resigned")
    play_texts(match, ["resign 0"])
    play_on(match, 6, ["easy", "normal"])
    assert {match.to_move_at(index) for index in range(2, match.last)} == {2, 3}
    play_texts(match, ["resign 3"])
    assert (match.prompt, match.document()["winners"]) == (Outcome(2, "resigned"), [0, 2])


def test_s11_its_units_leave_and_drop_their_tokens_and_its_points_win_nothing(tmp_path):
    options = {"turns": 2, "handicap": 5, "handicap_seat": 0, "break_percent": 100}
    game = scenario(tmp_path, *CORNERS[:3], thing("token", "relic", 50, 50), seats=3, options=options)
    match = battle(game, chief=(50, 50), foot=(10, 50), chief_2=(90, 50), chief_3=(50, 10))
    play_texts(match, ["end chief"])
    assert (match.state.tokens[0].carrier, match.state.vp) == ("chief", (5, 0, 0))
    events = play_texts(match, ["resign 0"])
    assert [each.type for each in events] == ["resigned", "token_dropped", "removed", "removed"]
    assert (match.state.tokens[0].at, {each.side for each in match.state.models}) == ((50, 50), {1, 2})
    play_texts(match, ["end chief_2", "end chief_3"])
    assert (legal(match), refusal(match, "first 0")) == (["first 1", "first 2"], ("B4", "has_resigned"))
    finish(match)
    assert (match.prompt, match.state.turn) == (Outcome(None, "draw"), 2)


def test_a_seat_resigns_and_takes_it_back_out_of_turn_but_only_for_itself():
    referee = Referee(Texts("en"))

    def code(op, seat=None, **keys):
        request = {"op": op, **keys} | ({} if seat is None else {"as": seat})
        return referee.answer(json_bytes(request)).get("code")

    code("new", game="norms", players=3)
    mover = referee.match.to_move
    other = (mover + 1) % 3
    assert code("play", mover, action=f"resign {other}") == "not_for_a_seat"
    assert code("check", other, action=f"resign {other}") is None
    assert code("play", other, action=f"resign {other}") is None
    assert code("play", action=f"resign {other}") == "has_resigned"
    assert [code(op, seat) for op in ("undo", "redo") for seat in (mover, other)] == [
        "not_your_turn",
        None,
    ] * 2


@pytest.mark.parametrize("seed", range(SEEDS))
def test_resigning_at_random_under_random_rules_never_leaves_a_game_stuck(tmp_path, seed):
    name, seats = CROWDS[seed % len(CROWDS)]
    level = crowded_level(tmp_path, name, seats) if name == "skirmish" else None
    match, dice = randomly_ruled(tmp_path, name, seed, TABLES, level, seats), random.Random(seed)
    left = list(range(seats))
    while match.to_move is not None:
        for _ in range(dice.randrange(MOST_ACTIONS_BETWEEN)):
            if match.to_move is not None and match.prompt.kind not in ("pick", "target")[: dice.randrange(3)]:
                assert match.to_move in left
                play_at_random(match)
                check_step(match)
        if match.to_move is None:
            break
        seat = match.to_move if dice.random() < 0.5 else dice.choice(left)
        left.remove(seat)
        step = match.play(Resign(seat))
        check_events(step.events, match.game, step.state)
        check_step(match)
        assert match.game.check_position(match.state) is None
        assert match.to_move is None or match.check(suggest(match, "easy")) is None
    assert match.prompt.winner in (None, *left)
    save_match(match, tmp_path / "game.tablee")
    assert load_match(tmp_path / "game.tablee")[0].steps == match.steps
