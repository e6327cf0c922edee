"""GET under bans, and with options that change during play."""

import pytest

from game.rules.get.chase import DEADLOCK_TURNS, LONGEST_RULED_CHASE
from tests.rules.get.tables import MONSTER, U, asked, house_game, legal, play, position, refusal


@pytest.fixture
def under(tmp_path):
    def game(*rules, more="", **options):
        return house_game(tmp_path, f'game = "get"\nrules = [{", ".join(rules)}]\n{more}', **options)

    return game


def test_a_forced_discard_and_a_bonus_lapse_when_discarding_is_forbidden(under):
    game = under('{ forbid = ["discard"] }', '{ on = "lay", do = [{ effect = "discard" }] }')
    match = position("S S", "S-1 L", "L R", game=game)
    assert game.discard_size(match.view(MONSTER)) == 0
    play(match, "lay S-1 2,4")
    assert asked(match) == (U, "turn") and match.state.discard == ()


def test_a_forced_discard_stops_when_a_ban_comes_into_force(under):
    ban = '{ if = { hand = "<= 3" }, forbid = ["discard"] }'
    game = under(ban, '{ on = "lay", do = [{ effect = "discard", count = 4 }] }')
    match = position("S S", "S", "L L R R S", game=game)
    play(match, "lay S 2,4", "discard L L")
    assert asked(match) == (U, "turn")


def test_a_seat_passes_only_if_nothing_is_left(under):
    game = under('{ forbid = ["discard"] }')
    assert legal(position("S S", "L R", game=game)) == ["done"]
    assert refusal(position("S S", "L S", game=game), "done") == "G7 must_act"


def test_cards_to_discard_is_each_seats_own(under):
    game = under("{ if = { monster = 1 }, set = { cards_to_discard = 1 } }")
    match = position("S S", "L R", "L R", game=game)
    assert legal(match) == ["discard L", "discard R"]
    play(match, "discard L")
    assert refusal(match, "discard L") == "G7 discard_count"


def test_face_makes_and_start_placed_by_follow_a_rule(under):
    game = under('{ if = { last = 1 }, set = { face_makes = "u", start_placed_by = "monster" } }')
    for trophies, monster, placer in (([0, 1], U, U), ([0, 0], MONSTER, U)):
        match = position("S S", "face", game=game, trophies=trophies)
        play(match, "play face")
        assert match.state.monster == monster and asked(match) == (placer, "start")


def test_chase_turns_is_that_of_the_seat_whose_turn_ends(under):
    match = position("S S", "L R", "L R", game=under("{ if = { monster = 0 }, set = { chase_turns = 1 } }"))
    play(match, "discard L R")
    assert asked(match) == (U, "turn")
    assert [each.reason for each in play(match, "discard L R") if each.type == "chase_end"] == ["too_long"]


def test_each_seat_may_need_its_own_number_of_trophies(under):
    game = under("{ if = { seat = 1 }, set = { trophies = 5 } }")
    match = position("S S S S S", "L", "S", U, game=game, trophies=[2, 3])
    play(match, "lay S 7,4")
    assert match.state.trophies == (2, 4) and asked(match)[1] == "start"


def test_a_goal_that_is_lowered_to_the_score_wins_at_once(under):
    game = under('{ if = { turn = ">= 2" }, set = { trophies = 1 } }')
    match = position("S S", "L R", game=game, trophies=[1, 2])
    play(match, "discard L R")
    assert match.state.outcome.winner == U and game.decode(match.document()) == match.state


def ending(game, turn=DEADLOCK_TURNS, card="L", deck="L", cards="S S", blocked=("4,4",)):
    """How a chase ends, if it does, in which Mr. U is walled in and the Monster needs a straight."""
    keys = {"table": {"cols": 12, "rows": 9, "blocked": blocked}, "deck": [deck] * 9}
    internal = {"active": MONSTER, "stage": "turn", "turn": turn, "agenda": []}
    match = position(cards, f"{card} " * 5, f"{card} " * 5, game=game, internal=internal, **keys)
    events = play(match, legal(match)[0])
    return next((each.reason for each in events if each.type == "chase_end"), None)


@pytest.mark.parametrize(
    ("rule", "reason"),
    [
        ('{ on = "turn_start", if = { turn = 30 }, do = [{ effect = "step_back" }] }', None),
        ('{ on = "turn_start", if = { turn = 30, chase = 2 }, do = [{ effect = "win" }] }', "deadlock"),
        ('{ on = "trophy", do = [{ effect = "win" }] }', "deadlock"),
        ('{ on = "draw", do = [{ effect = "say", text = "Again" }] }', "deadlock"),
        ('{ if = { turn = ">= 30" }, set = { lead = 2 } }', None),
        ("{ if = { chase = 1 }, set = { lead = 7 } }", "deadlock"),
    ],
)
def test_g21_a_chase_is_not_deadlocked_while_a_rule_could_end_it(under, rule, reason):
    assert ending(under(rule)) == reason


def test_g21_an_action_could_end_a_deadlock(under):
    action = 'actions = [{ name = "dig", ends_turn = true, do = [{ effect = "step_back" }] }]'
    assert ending(under(more=action)) is None


def test_g21_bans_can_make_a_deadlock(under):
    assert ending(under('{ forbid = ["lay"] }'), card="S", blocked=()) == "deadlock"
    assert ending(under('{ if = { turn = "< 30" }, forbid = ["lay"] }'), card="S", blocked=()) is None
    assert ending(under('{ forbid = ["discard"] }'), deck="S") == "deadlock"
    assert ending(under('{ forbid = ["play"] }'), deck="S") is None


def test_g21_no_chase_under_house_rules_lasts_for_ever(under):
    game = under('{ if = { turn = "> 5" }, forbid = ["lay"] }')
    assert ending(game, LONGEST_RULED_CHASE, card="S") == "too_long"
