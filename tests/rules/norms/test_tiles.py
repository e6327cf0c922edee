import pytest

from tests.rules.norms.tables import legal, norms, play, player, position, refused, ring


def test_n12_helico_jumps_straight_over_one_wall():
    match = position("4,0", "-7,0", hand=["helico"], walls=["3,0", "4,1", "4,2"], tiles={"2,0": "trap"})
    play(match, "use helico")
    assert legal(match) == {"move 2,0"}
    assert refused(match, "wall 3,3") == refused(match, "move 5,0") == ("N12", "must_jump")
    assert refused(match, "move 4,2") == ("N12", "wall_in_the_way")
    assert refused(match, "move 6,0") == ("N12", "no_wall_to_jump")
    play(match, "move 2,0")
    assert (player(match)["hand"], match.to_move) == (["trap"], 1)


def test_n12_needs_a_wall_and_a_landing_with_a_way_out():
    assert refused(position("2,1", "-7,0", hand=["helico"]), "use helico") == ("N12", "no_jump")
    match = position("2,1", "-7,0", hand=["helico"], walls=[*ring("4,1"), "2,2"])
    play(match, "use helico")
    assert refused(match, "move 4,1") == ("N12", "landing_shut_in")
    assert refused(match, "move 0,1") == ("N12", "hole_is_no_wall")


def test_n13_extra_steps_wait_add_up_and_are_compulsory():
    match = position("5,0", "-7,0", hand=["bedrull", "bedrull"], tiles={"3,0": "stop"})
    play(match, "use bedrull", "wall 3,3", "move -6,0", "use bedrull", "move 4,0")
    assert refused(match, "wall 2,4") == ("N13", "must_step")
    assert match.game.decision(match.view(0)).count == 2
    play(match, "move 3,0", "move 2,0")
    assert (player(match)["hand"], match.to_move) == (["stop"], 1)
    play(match, "move -5,0", "move 1,0")
    assert match.to_move == 1


def test_n13_a_jump_is_only_the_first_step():
    match = position("5,0", "-7,0", hand=["bedrull", "helico"])
    play(match, "use bedrull", "wall 4,0", "move -6,0", "use helico", "move 3,0", "move 2,0")
    assert (player(match)["at"], match.to_move) == ("2,0", 1)


@pytest.mark.parametrize(("tile", "answers"), [("terminus", []), ("hairpin", ["move 5,0"])])
def test_n13_a_trap_ends_the_move(tile, answers):
    match = position("5,0", "-7,0", hand=["bedrull"], tiles={"4,0": tile})
    play(match, "use bedrull", "move 4,0", *answers)
    assert (match.to_move, match.view(0).players[0].extra_steps) == (1, 0)


def test_n14_stop_builds_a_wall_before_the_usual_turn():
    match = position("5,0", "-7,0", hand=["stop"])
    play(match, "use stop")
    assert refused(match, "move 4,0") == ("N14", "must_build")
    assert match.game.decision(match.view(0)).cause.name == "stop"
    play(match, "wall 3,3", "wall 3,4")
    assert (match.document()["bag"], match.to_move) == (58, 1)
    assert refused(position("5,0", "-7,0", hand=["stop"], bag=0), "use stop") == ("N14", "no_room_for_wall")


@pytest.mark.parametrize(("bag", "kind"), [(2, "wall"), (1, "turn")])
def test_n14_the_wall_may_wait_a_turn_and_lapses_with_an_empty_bag(bag, kind):
    match = position("5,0", "-7,0", game=norms(stop_next_turn=True), hand=["stop"], bag=bag)
    play(match, "use stop", "move 4,0", "wall 3,3")
    assert (match.to_move, match.prompt.kind) == (0, kind)


def test_n15_hairpin_steps_back_by_choice_even_among_one():
    match = position("3,0", "-7,0", tiles={"4,0": "hairpin"}, walls=["5,0", "5,-1"])
    play(match, "move 4,0")
    assert legal(match) == {"move 4,1"}
    assert refused(match, "move 3,1") == ("N15", "not_farther")
    assert refused(match, "wall 3,3") == ("N15", "must_step_back")
    play(match, "move 4,1")
    assert (player(match)["skips"], match.to_move) == (0, 1)


def test_n15_a_pawn_that_cannot_step_back_misses_a_turn():
    match = position("4,2", "-7,0", tiles={"4,3": "hairpin"})
    play(match, "move 4,3")
    assert (player(match)["at"], player(match)["skips"], match.to_move) == ("4,3", 1, 1)


def test_n16_terminus_sends_the_pawn_across_the_board():
    match = position("3,0", "-7,0", tiles={"2,0": "terminus"})
    moves = [each for each in play(match, "move 2,0") if each.type == "move"]
    assert [(each.args["from"], each.args["to"], each.args["kind"]) for each in moves] == [
        ("3,0", "2,0", "step"),
        ("2,0", "-6,-1", "terminus"),
    ]


def test_n17_trap_makes_an_opponent_miss_a_turn():
    match = position("3,0", "0,7", "-7,0", hand=["trap"])
    assert legal(match, "use") == {"use trap 1", "use trap 2"}
    assert refused(match, "use trap") == ("N17", "needs_target")
    assert refused(match, "use trap 0") == ("N17", "not_an_opponent")
    assert refused(match, "use trap 3") == refused(match, "use trap -1") == ("N17", "no_such_seat")
    play(match, "use trap 1", "move 2,0")
    assert match.to_move == 2
