import pytest

from game.core.hexes import parse_hex
from game.core.protocol import Outcome
from tests.rules.norms.tables import legal, norms, play, player, position, refused, ring, worded


def test_n5_one_tile_and_then_a_move_or_a_wall():
    match = position("4,0", "-7,0", hand=["trap", "trap", "bedrull"])
    assert refused(match, "pass") == ("N5", "cannot_pass")
    assert refused(match, "use stop") == ("N5", "tile_not_held")
    assert refused(match, "use banana") == ("N5", "unknown_tile")
    assert refused(match, "use bedrull 1") == ("N5", "takes_no_target")
    assert refused(match, "choose 1") == ("N5", "nothing_to_choose")
    play(match, "use bedrull")
    assert player(match)["hand"] == ["trap", "trap"]
    assert match.view(0).played == ("bedrull",)
    assert refused(match, "use trap 1") == ("N5", "no_more_plays")
    play(match, "wall 5,0")
    assert match.to_move == 1


def test_n5_a_tile_picked_up_in_mid_move_waits_for_a_later_turn():
    match = position("4,0", "-7,0", game=norms(steps=2), tiles={"3,0": "trap"})
    play(match, "move 3,0")
    assert refused(match, "use trap 1") == ("N5", "too_late_to_play")


def test_n5_a_boxed_in_pawn_with_an_empty_bag_passes():
    game = norms(pawns_block=True, abilities=False)
    match = position("4,0", "3,0", game=game, walls=ring("4,0", but=["3,0"]), bag=0)
    assert legal(match) == {"pass"}
    play(match, "pass")
    assert match.to_move == 1


def test_n6_one_step_to_a_neighbour_without_a_wall():
    match = position("2,1", "3,1", walls=["2,0"])
    assert legal(match, "move") == {"move 3,1", "move 2,2", "move 1,2", "move 3,0"}
    assert refused(match, "move 2,0") == ("N6", "wall_in_the_way")
    assert refused(match, "move 1,1") == ("N6", "off_board")
    assert refused(match, "move 4,0") == refused(match, "move 2,1") == ("N6", "not_a_neighbour")


def test_n6_pawns_may_block_but_a_terminus_takes_its_pawn():
    match = position("-5,-1", "-6,-1", game=norms(pawns_block=True), tiles={"-4,-1": "terminus"})
    assert refused(match, "move -6,-1") == ("N6", "pawn_in_the_way")
    play(match, "move -4,-1")
    assert player(match, 0)["at"] == player(match, 1)["at"] == "-6,-1"


@pytest.mark.parametrize(
    ("cell", "what"),
    {"0,0": "goal", "0,7": "start", "1,-7": "terminus", "-3,0": "pawn", "3,3": "wall", "5,0": "tile"}.items(),
)
def test_n7_a_wall_needs_a_free_cell(cell, what):
    match = position("4,0", "-3,0", walls=["3,3"], tiles={"5,0": "trap"})
    assert refused(match, f"wall {cell}") == ("N7", "cell_taken")
    refusal = match.check(match.game.parse(f"wall {cell}"))
    assert what in worded(refusal)[0].lower()


def test_n7_walls_come_from_the_bag_and_may_fill_an_emptied_spot():
    match = position("4,0", "-3,0", bag=1)
    assert refused(match, "wall 1,1") == ("N7", "wall_off_board")
    play(match, "wall 5,0")
    assert (match.document()["walls"], match.document()["bag"]) == (["5,0"], 0)
    assert refused(match, "wall 3,3") == ("N7", "bag_empty")


def test_n8_no_wall_shuts_a_pawn_in():
    pen = set(ring("-4,1") + ring("-3,1")) - {"-4,1", "-3,1", "-2,1", "-3,0"}
    match = position("4,0", "-4,1", walls=sorted(pen))
    assert refused(match, "wall -3,0") == ("N8", "would_enclose")
    refusal = match.check(match.game.parse("wall -3,0"))
    assert refusal.highlight == ((-4, 1), (-3, 1))
    assert (refusal.args["pawns"], refusal.args["termini"]) == (("felicia",), ())
    assert "shut Player 2 in" in worded(refusal)[0]


def test_n8_the_goal_and_an_absent_players_terminus_stay_open():
    match = position("4,0", "-4,0", walls=ring("0,0", but=["1,0"]))
    assert refused(match, "wall 1,0") == ("N8", "would_enclose")
    match = position("4,0", "-4,0", walls=["2,-7", "1,-6", "0,-6"])
    assert refused(match, "wall -1,-6") == ("N8", "would_enclose")
    assert "Terminus d’Edrick" in worded(match.check(match.game.parse("wall -1,-6")))[1]


def test_n8_a_tile_may_be_cut_off():
    match = position("7,0", "-4,0", walls=ring("3,2", but=["3,1"]), tiles={"3,2": "trap"})
    assert "wall 3,1" in legal(match)


def test_n9_a_tile_is_turned_up_and_kept():
    match = position("4,0", "-7,0", tiles={"3,0": "trap", "5,0": "stop"})
    play(match, "move 3,0")
    assert match.view_document(1)["players"][0]["hand"] == ["trap"]
    assert match.document()["tiles"] == {"5,0": "stop"}
    assert match.steps[-1].marked


def test_n9_traps_chain():
    match = position("4,0", "-7,0", tiles={"3,0": "hairpin", "3,1": "terminus", "-6,-1": "stop"})
    play(match, "move 3,0", "move 3,1")
    assert (player(match)["at"], player(match)["hand"], match.to_move) == ("-6,-1", ["stop"], 1)


def test_n9_a_tile_that_acts_at_once_is_never_played():
    assert refused(position("4,0", "-7,0", hand=["terminus"]), "use terminus") == ("N9", "acts_at_once")


def test_n10_the_goal_wins_at_once_even_with_steps_left():
    match = position("1,0", "-7,0", hand=["bedrull"])
    play(match, "use bedrull", "move 0,0")
    assert match.prompt == Outcome(0, "goal")
    assert refused(match, "move 1,0") == ("N10", "game_over")
    assert match.game.choices(match.view(0)) == []


def test_n11_missed_turns_add_up():
    match = position("4,0", "-7,0", game=norms(tiles_per_turn=2), hand=["trap", "trap"])
    play(match, "use trap 1", "use trap 1")
    seen = []
    for cell in ("3,3", "3,4", "2,4"):
        play(match, f"wall {cell}")
        seen.append((match.to_move, player(match, 1)["skips"]))
    assert seen == [(0, 1), (0, 0), (1, 0)]


def test_the_window_is_told_the_way_with_and_without_one_more_wall():
    match = position("3,0", "-4,0", walls=ring("-4,0", but=["-3,0"]))
    game, view = match.game, match.view(None)
    assert game.shortest_way(view, 0) == ((3, 0), (2, 0), (1, 0), (0, 0))
    assert (game.steps_to_goal(view, 0), game.steps_to_goal(view, 0, (2, 0))) == (3, 5)
    assert (game.steps_to_goal(view, 1, (-3, 0)), game.shortest_way(view, 1, (-3, 0))) == (None, ())
    assert set(game.walls(view)) == set(map(parse_hex, match.document()["walls"]))
