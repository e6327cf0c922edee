"""What rules do in each game."""

import pytest

from game.core.effects import LONGEST_CHAIN
from game.core.match import Match
from game.core.protocol import Outcome, Prompt
from game.files.folders import ASSETS
from game.files.setups import make_setup, open_game
from tests.house_rules.tables import ANSWER, SMALL_ARMIES, events_of, play_at_random, play_until, rule, ruled


def play_first(match, verb):
    return match.play(next(each for each in match.legal() if match.game.format(each).startswith(verb)))


def kinds(step):
    return [each.type for each in step.events]


def test_a_rule_fires_for_the_seat_that_it_happens_to_and_only_if_its_counts_agree(tmp_path):
    match = ruled(tmp_path, "norms", rule("wall", "win", name="Mason", if_={"walls": ">= 2"}))
    assert "house_rule" not in kinds(play_first(match, "wall"))
    seat = match.to_move
    assert play_first(match, "wall").events[1].args == {"seat": seat, "name": "Mason"}
    assert match.prompt == Outcome(seat, "effect")


@pytest.mark.parametrize("game", ["norms", "get"])
def test_a_rule_on_the_end_of_a_turn_acts_before_the_next_one(tmp_path, game):
    match = ruled(tmp_path, game, rule("turn_end", {"effect": "miss_turn", "who": "opponent"}))
    play_until(match, lambda: events_of(match, "turn_end"))
    [ended], [missed] = events_of(match, "turn_end"), events_of(match, "turn_missed")
    assert missed.args["seat"] != ended.args["seat"] == match.to_move


def test_a_norms_rule_asks_for_its_opponent_before_the_turn_passes(tmp_path):
    match = ruled(tmp_path, "norms", rule("turn_end", "swap_places"), seats=3)
    seat = match.to_move
    play_first(match, "wall")
    assert match.prompt == Prompt(seat, "choose_seat")
    assert kinds(play_first(match, "choose")) == ["target", "move", "move", "turn_start"]


def test_a_jump_from_a_rule_is_not_the_turns_move(tmp_path):
    match = ruled(tmp_path, "norms", rule("turn_start", "jump"))
    play_until(match, lambda: match.prompt.kind == "jump")
    seat = match.to_move
    play_first(match, "move")
    assert match.view(None).turn == seat and match.view(None).steps_left is None


@pytest.mark.parametrize("game", ["norms", "get", "antigemme"])
def test_a_rule_that_sets_itself_off_is_stopped_by_name(tmp_path, game):
    idle = {"effect": "roll", "outcomes": [[], []]}
    first = {"norms": "deal", "get": "chase_start", "antigemme": "tactical"}[game]
    match = ruled(tmp_path, game, rule(first, idle), rule("roll", idle, name="Echo"))
    assert [each.args["source"] for each in events_of(match, "chain_stopped")] == ["Echo"]
    assert len(events_of(match, "roll")) == LONGEST_CHAIN
    assert match.legal()


def test_a_chain_is_stopped_even_if_each_link_asks_for_a_decision(tmp_path):
    match = ruled(tmp_path, "norms", rule("wall", "swap_places"), rule("target", "swap_places"), seats=3)
    play_first(match, "wall")
    play_until(match, lambda: match.prompt.kind == "turn", most=LONGEST_CHAIN + 1)
    assert len(events_of(match, "chain_stopped")) == 1


def test_get_discards_that_feed_each_other_are_stopped(tmp_path):
    match = ruled(tmp_path, "get", rule("discard", "draw", {"effect": "discard", "who": "self"}))
    play_until(match, lambda: match.prompt.kind == "turn")
    play_first(match, "discard")
    play_until(match, lambda: match.prompt.kind != "forced_discard", most=LONGEST_CHAIN)
    assert len(events_of(match, "chain_stopped")) == 1


def test_a_get_rule_can_give_a_second_card_before_the_first(tmp_path):
    match = ruled(tmp_path, "get", rule("turn_start", "play_again"))
    play_until(match, lambda: match.prompt.kind == "turn" and "lay" in match.game.format(match.legal()[0]))
    play_first(match, "lay")
    assert match.prompt.kind == "bonus_play"


def test_a_get_rule_on_an_announced_card_leaves_the_answer_to_be_given(tmp_path):
    match = ruled(tmp_path, "get", rule("announce", {"effect": "draw", "who": "chosen"}), cards=[ANSWER])
    play_until(match, lambda: match.prompt.kind == "target")
    seat = match.to_move
    play_at_random(match)
    assert match.prompt == Prompt(1 - seat, "answer")


def test_a_get_rule_sees_the_lead_with_which_a_chase_ended(tmp_path):
    match = ruled(tmp_path, "get", rule("chase_end", "win", if_={"lead": ">= 2"}), options={"lead": 2})
    play_until(match, lambda: match.to_move is None)
    assert events_of(match, "chase_end")[-1].args["reason"] == "escape"
    assert match.prompt.reason == "rule"


def sudden_death(turn, holders):
    """A battle at the start of a turn, in which those seats hold a pair, played to that turn's end."""
    path = ASSETS / "house_rules" / "antigemme" / "sudden-death.toml"
    match = Match.start(open_game(make_setup("antigemme", rules=path, options=SMALL_ARMIES)), 7)
    while match.prompt.kind != "activate":
        match.play(match.legal()[0])
    position = match.document() | {"turn": turn}
    for seat in holders:
        unit = next(each for each in position["units"] if each["side"] == seat and each["power"] >= 2)
        unit["gems"] = ["light", "dark"]
    match = Match.from_position(match.game, 7, position)
    while not events_of(match, "control"):
        play_first(match, "end")
    return match


def test_sudden_death_needs_a_pair_and_the_third_turn():
    assert sudden_death(3, [1]).prompt == Outcome(1, "effect")
    assert sudden_death(6, [1]).prompt == Outcome(1, "effect")
    assert sudden_death(2, [1]).to_move is not None
    assert sudden_death(3, []).to_move is not None


def test_a_dead_heat_favours_neither_seat():
    assert sudden_death(3, [0, 1]).prompt == Outcome(None, "draw")


def test_an_antigemme_rule_asks_for_its_target_once(tmp_path):
    curse = rule("first", {"effect": "modify", "count": -1}, {"effect": "miss_turn", "who": "target"})
    match = ruled(tmp_path, "antigemme", curse, options=SMALL_ARMIES)
    play_until(match, lambda: match.prompt.kind == "target")
    assert match.check(match.game.parse("target nobody")).code == "not_a_target"
    assert match.check(match.game.parse("pass")).code == "must_target"
    unit = match.legal()[-1].unit
    step = match.play(match.legal()[-1])
    assert [(each.type, each.args["unit"]) for each in step.events[:2]] == [
        ("modify", unit),
        ("will_miss", unit),
    ]


def test_self_is_the_unit_that_the_event_names(tmp_path):
    match = ruled(
        tmp_path, "antigemme", rule("end", {"effect": "wound", "who": "self"}), options=SMALL_ARMIES
    )
    play_until(match, lambda: match.prompt.kind == "activate")
    step = play_first(match, "end")
    assert events_of(match, "wound")[0].args["unit"] == step.action.split()[1]
