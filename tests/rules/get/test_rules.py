"""Each rule of GET, and the rulebook's example."""

from collections import Counter

import pytest

from game.core.match import Match
from game.core.protocol import Outcome
from tests.rules.get.tables import (
    BANANA_SKINS,
    MONSTER,
    U,
    asked,
    hand_sizes,
    head_start,
    house_game,
    legal,
    new_game,
    play,
    position,
    refusal,
)


def test_g1_five_cards_each_from_a_shuffled_deck_of_fifty():
    first, second = (Match.start(new_game(), seed).state for seed in (1, 2))
    assert [len(each) for each in (*first.hands, first.deck, first.discard)] == [5, 5, 40, 0]
    assert first.monster == 0
    assert first.deck != second.deck
    assert Counter(first.deck + first.hands[0] + first.hands[1]) == {
        **{"S": 5, "L": 4, "R": 4, "S+1": 3, "L+1": 2, "R+1": 2},
        **dict.fromkeys(["S-1", "L-1", "R-1", "LS", "SR", "LR", "LSR"], 2),
        **{"monster": 1, "monster+1": 5, "u+1": 3, "bomb": 3, "dynamite": 2, "switch": 1, "face": 1},
    }


@pytest.mark.parametrize(
    ("trophies", "outcome"), [([1, 0], Outcome(None, "tie")), ([0, 1], Outcome(U, "most_trophies"))]
)
def test_g1_the_game_ends_with_the_last_start_card(trophies, outcome):
    match = position("S S S S S", u_holds="S", to_move=U, trophies=trophies, game=new_game(start_cards=2))
    play(match, "lay S 7,4")
    assert match.prompt == outcome


def test_g2_cards_stay_on_the_table_and_off_blocked_cells():
    match = position("LSR", u_holds="S", to_move=U, table={"cols": 3, "rows": 9, "blocked": ["2,3"]})
    assert refusal(match, "lay S 3,4") == "G2 off_table"
    assert refusal(match, "lay S 2,3") == "G2 cell_blocked"
    assert legal(match) == ["lay S 2,5", "discard S"]


def test_g3_exits_follow_the_heading():
    match = head_start("L L R S")
    play(match, "lay L 2,4", "lay L 2,3", "lay R 1,3")
    assert legal(match) == ["lay S 1,2", "done"]


def test_g3_personal_crossroads():
    assert refusal(position(monster_holds="u+1"), "lay u+1 2,4") == "G3 wrong_role"
    assert refusal(position(u_holds="monster", to_move=U), "lay monster 5,4") == "G3 wrong_role"
    assert refusal(position(u_holds="u+1", to_move=U), "lay u+1 5,4") is None


@pytest.mark.parametrize(("placer", "seat"), [("u", U), ("monster", MONSTER)])
def test_g4_the_start_card_goes_anywhere_and_has_four_exits(placer, seat):
    match = Match.start(new_game(start_placed_by=placer), 1)
    assert asked(match) == (seat, "start")
    assert len(legal(match)) == 12 * 9
    play(match, "start 5,4")
    assert asked(match) == (U, "head_start")
    assert match.state.cell_of("u") == match.state.cell_of("monster") == (5, 4)
    assert sorted(match.game.open_cells(match.state)) == [(4, 4), (5, 3), (5, 5), (6, 4)]


def test_g5_the_path_never_crosses_itself_but_may_reach_a_dead_end():
    match = head_start("L L L S")
    play(match, "lay L 2,4", "lay L 2,3", "lay L 1,3")
    assert refusal(match, "lay S 1,4") == "G5 path_crosses"
    assert legal(match) == ["done"]


def test_g5_a_cover_closes_the_exits_that_it_lacks():
    match = position("LS/SR", u_holds="S", to_move=U)
    assert refusal(match, "lay S 2,3") == "G5 exit_covered"
    assert refusal(match, "lay S 2,5") == "G5 no_exit"
    assert legal(match) == ["lay S 3,4", "discard S"]


def test_g6_the_head_start_is_any_number_of_cards_then_a_refill():
    match = head_start("S S bomb dynamite L")
    assert refusal(match, "play dynamite 0") == "G6 red_in_head_start"
    play(match, "lay S 2,4", "lay S 3,4")
    assert hand_sizes(match) == (0, 3)
    play(match, "done")
    assert (asked(match), hand_sizes(match)) == ((MONSTER, "turn"), (0, 5))


def test_g6_with_no_card_out_he_refills_and_is_caught():
    match = head_start("bomb", deck=["u+1", "S", "S", "S"])
    play(match, "done")
    assert asked(match) == (U, "rescue")
    assert "lay u+1 0,4" in legal(match)


def test_g7_play_one_or_discard_two_then_refill():
    match = position(monster_holds="S L R R", u_holds="S")
    assert legal(match) == ["lay S 2,4", "discard L R", "discard L S", "discard R R", "discard R S"]
    play(match, "discard S L")
    assert (asked(match), hand_sizes(match)) == ((U, "turn"), (5, 1))
    assert legal(match) == ["lay S 5,4", "discard S"]


def test_g8_the_monster_follows_the_path():
    match = position("LSR LS", monster_holds="L R S+1 LR", deck=[])
    assert refusal(match, "lay L 2,4") == "G8 wrong_way"
    assert refusal(match, "lay S+1 3,4") == "G8 not_next_card"
    play(match, "lay S+1 2,4")
    assert refusal(match, "lay R 3,4") == "G8 no_shared_exit"
    assert legal(match) == ["lay L 3,4", "lay LR 3,4", "done"]


def test_g9_bonuses():
    match = position(monster_holds="S+1 S-1 S L")
    play(match, "lay S+1 2,4")
    assert refusal(match, "discard L") == "G9 bonus_is_a_play"
    play(match, "lay S-1 3,4")
    assert legal(match) == ["discard L", "discard S", "done"]
    play(match, "discard L")
    assert asked(match) == (U, "turn")


def test_g9_a_bonus_waits_even_with_an_empty_hand():
    match = position(monster_holds="S+1")
    play(match, "lay S+1 2,4")
    assert (asked(match), legal(match)) == ((MONSTER, "bonus_play"), ["done"])


def test_g9_in_the_head_start_the_discard_comes_next_or_never():
    match = head_start("S-1 S-1 S bomb bomb")
    play(match, "lay S-1 2,4", "discard bomb")
    assert refusal(match, "discard bomb") == "G6 head_start_discard"
    play(match, "lay S-1 3,4", "lay S 4,4")
    assert legal(match) == ["done"]
    match.go_to(match.cursor - 1)
    play(match, "done")
    assert asked(match) == (MONSTER, "turn")


def test_g10_six_cards_ahead_escapes_at_once():
    match = position("S/S S S S S", u_holds="S+1 S+1 L", to_move=U)
    play(match, "lay S+1 7,4")
    assert match.state.trophies == (0, 0)
    play(match, "lay S+1 8,4")
    assert (match.state.trophies, hand_sizes(match)) == ((0, 1), (0, 5))


def test_g11_she_catches_him_when_her_turn_ends():
    match = position("S/S S", monster_holds="S+1 S bomb switch face dynamite")
    play(match, "lay S+1 3,4")
    assert legal(match) == ["play dynamite 0", "play dynamite 1", "done"]
    play(match, "done")
    assert (asked(match), hand_sizes(match)) == ((U, "rescue"), (5, 0))


def test_g12_he_is_always_asked_and_giving_up_draws_nothing():
    match = position("S", monster_holds="S", u_holds="S bomb")
    play(match, "lay S 2,4")
    assert legal(match) == ["done"]
    play(match, "done")
    assert (match.state.trophies, hand_sizes(match)) == ((1, 0), (5, 2))


def test_g13_the_path_goes_and_the_roles_swap():
    match = position("L", monster_holds="LS", u_holds="R")
    play(match, "lay LS 2,4", "done")
    state = match.state
    assert (state.path, state.discard, state.hands[U]) == ((), ("L", "LS"), ("R",))
    assert (state.monster, state.chase, asked(match)) == (1, 2, (0, "start"))


def test_g13_three_trophies_win():
    match = position("S", monster_holds="S", trophies=[2, 2])
    play(match, "lay S 2,4", "done")
    assert (match.prompt, legal(match)) == (Outcome(MONSTER, "trophies"), [])


def test_g14_the_discards_become_the_deck():
    match = position(monster_holds="L L L L L", deck=["S"], discard=["R", "R"])
    play(match, "discard L L")
    assert match.state.hands[MONSTER][3] == "S"
    assert (len(match.state.deck), match.state.discard, hand_sizes(match)[MONSTER]) == (3, (), 5)


def test_g14_with_nothing_to_draw_hands_stay_short():
    match = position(monster_holds="S L", deck=[])
    play(match, "lay S 2,4")
    assert match.state.hands[MONSTER] == ("L",)


def test_g15_bombing_the_monster_takes_her_cover():
    match = position("S/S S/LS S", u_holds="bomb", to_move=U)
    play(match, "play bomb")
    assert (match.state.lead, match.state.discard) == (2, ("bomb", "LS"))
    match = position("S/S S S S S S", u_holds="bomb", to_move=U)
    play(match, "play bomb")
    assert match.state.trophies == (0, 1)


def test_g15_bombing_mr_u_may_drop_him_onto_her():
    match = position("S", monster_holds="bomb")
    play(match, "play bomb")
    assert (len(match.state.path), asked(match)) == (1, (U, "rescue"))
    assert refusal(position(u_holds="bomb", to_move=U), "play bomb") == "G15 start_card_bombed"


@pytest.mark.parametrize(("seat", "hands"), [(0, (("LSR",) * 5, ("R",))), (1, (("L", *["LSR"] * 4), ()))])
def test_g16_dynamite_empties_either_hand(seat, hands):
    match = position(monster_holds="dynamite L", u_holds="R")
    play(match, f"play dynamite {seat}")
    assert match.state.hands == hands


def test_g17_switch_keeps_the_path_and_passes_the_turn():
    match = position("S/S S", monster_holds="switch", u_holds="S")
    path = match.state.path
    play(match, "play switch")
    assert (match.state.monster, match.state.path, hand_sizes(match)) == (1, path, (5, 1))
    play(match, "lay S 3,4", "done")
    assert (match.state.trophies, match.state.monster) == ((0, 1), 0)


def test_g17_the_new_mr_u_takes_over_the_head_start():
    match = head_start("S-1 switch", monster_holds="S")
    play(match, "lay S-1 2,4", "play switch")
    assert (asked(match), hand_sizes(match)) == ((0, "head_start"), (1, 5))
    assert legal(match) == ["lay S 3,4", "done"]


@pytest.mark.parametrize(("role", "monster"), [("monster", U), ("u", MONSTER)])
def test_g18_face_starts_again_elsewhere(role, monster):
    match = position("S/S L", u_holds="face", to_move=U, game=new_game(face_makes=role))
    play(match, "play face")
    state = match.state
    assert (state.monster, state.trophies, hand_sizes(match)) == (monster, (0, 0), (0, 5))
    assert (asked(match), sorted(state.discard)) == ((1 - monster, "start"), ["L", "S", "S", "face"])
    assert refusal(match, "start 1,4") == "G18 same_start"
    assert len(legal(match)) == 12 * 9 - 1


def test_g19_stop_discards_the_card_and_the_prompt_comes_again():
    match = position(monster_holds="S+1 S stop", u_holds="stop", game=new_game(deck={"stop": 2}))
    play(match, "lay S+1 2,4")
    assert (asked(match), legal(match), match.state.lead) == ((U, "answer"), ["stop", "allow"], 3)
    play(match, "allow", "lay S 3,4", "stop")
    assert (asked(match), match.state.lead) == ((MONSTER, "bonus_play"), 2)
    assert (match.state.discard, hand_sizes(match)) == (("stop", "S"), (1, 0))


def test_g19_asked_whatever_the_hand_but_not_in_the_head_start():
    match = head_start("S S", monster_holds="S", game=new_game(deck={"stop": 1}))
    play(match, "lay S 2,4", "done", "lay S 2,4")
    assert (asked(match), legal(match)) == ((U, "answer"), ["allow"])


def test_g19_a_stopped_rescue_is_asked_for_again():
    match = position("S", monster_holds="S stop", u_holds="u+1 L", game=new_game(deck={"stop": 1}))
    play(match, "lay S 2,4", "allow", "lay u+1 3,4", "stop")
    assert (asked(match), legal(match), hand_sizes(match)[U]) == ((U, "rescue"), ["done"], 1)


def test_g20_banana_skins(tmp_path):
    game = house_game(tmp_path, BANANA_SKINS)
    assert game.kit.deck_list.total() == 54
    assert refusal(position(monster_holds="banana", game=game), "play banana") == "G3 wrong_role"
    match = position(monster_holds="L R S", u_holds="banana S", to_move=U, game=game)
    play(match, "play banana", "allow")
    assert asked(match) == (MONSTER, "forced_discard")
    assert legal(match) == ["discard L R", "discard L S", "discard R S"]
    play(match, "discard L R")
    assert (asked(match), match.state.hands[MONSTER]) == ((U, "bonus_play"), ("S",))


def test_g21_a_long_chase_ends_with_no_trophy():
    match = position(monster_holds="L", u_holds="L", game=new_game(chase_turns=2))
    play(match, "discard L")
    assert asked(match) == (U, "turn")
    play(match, "discard L")
    assert (asked(match), match.state.monster, match.state.trophies) == ((U, "start"), MONSTER, (0, 0))


def test_g21_a_catch_on_the_last_turn_counts():
    match = position("S", monster_holds="S", game=new_game(chase_turns=1))
    play(match, "lay S 2,4", "done")
    assert match.state.trophies == (1, 0)


@pytest.mark.parametrize(("loose", "decision"), [("monster", "turn"), ("bomb", "turn"), ("R", "start")])
def test_g21_a_chase_that_no_card_can_move_is_abandoned(loose, decision):
    match = position("S S", deck=[loose], table={"cols": 4, "rows": 9})
    for _ in range(20):
        play(match, legal(match)[-1])
    assert match.state.decision == decision


def test_the_rulebooks_example():
    match = head_start("LSR LSR L u+1 dynamite", monster_holds="monster+1 S+1 bomb L R", deck=["S"] * 20)
    play(match, "lay LSR 2,4", "lay LSR 3,4", "lay L 4,4", "done", "lay monster+1 2,4")
    assert refusal(match, "lay L 3,4") == refusal(match, "lay R 3,4") == "G8 wrong_way"
    play(match, "lay S+1 3,4", "play bomb")
    assert (asked(match), hand_sizes(match)) == ((U, "rescue"), (5, 5))
    assert legal(match) == ["lay u+1 4,4", "done"]
    play(match, "lay u+1 4,4", "play dynamite 0")
    assert (asked(match), hand_sizes(match), legal(match)) == ((MONSTER, "turn"), (0, 5), ["done"])
    play(match, "done")
    assert (asked(match), hand_sizes(match), match.state.trophies) == ((U, "turn"), (5, 5), (0, 0))
    assert [(link.card, link.cover) for link in match.state.path] == [
        ("start", None),
        ("LSR", "monster+1"),
        ("LSR", "S+1"),
        ("u+1", None),
    ]
