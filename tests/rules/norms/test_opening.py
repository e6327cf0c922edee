from collections import Counter

import pytest

from game.core.hexes import bearing, rotations
from game.core.match import Match
from game.core.messages import Fault
from game.files.texts import Texts
from game.rules.norms.box import CHARACTERS, PARTNERS
from tests.core.hexagons import hexagon
from tests.rules.norms.tables import norms, play, player, position

TILES = ("helico", "bedrull", "stop", "hairpin", "terminus", "trap")


def opening(game, seed=1):
    return Match.start(game, seed).document()


def characters(game, seed):
    return [each["character"] for each in opening(game, seed)["players"]]


def test_n1_the_classic_board():
    board = norms().board
    assert set(board.cells) == set(hexagon(7)) - set(rotations((1, 1)))
    assert set(board.holes()) == set(rotations((1, 1)))
    assert set(zip(board.starts.values(), board.termini.values(), strict=True)) == set(
        zip(rotations((7, 0)), rotations((-6, -1)), strict=True)
    )
    assert set(board.spots) == {cell for seed in ((5, 0), (2, 0), (2, 2), (1, 4)) for cell in rotations(seed)}


def test_n2_four_of_each_tile_are_dealt_and_the_bag_is_full():
    state = opening(norms())
    assert Counter(state["tiles"].values()) == dict.fromkeys(TILES, 4)
    assert (state["bag"], state["walls"]) == (60, [])
    assert [each["hand"] for each in state["players"]] == [[], []]
    assert state["tiles"] != opening(norms(), seed=2)["tiles"]


def test_n2_a_small_set_is_repeated_and_a_large_one_is_not_all_dealt():
    none = dict.fromkeys(TILES, 0)
    small = Counter(opening(norms(tiles=none | {"trap": 4, "stop": 1}))["tiles"].values())
    assert small in ({"trap": 20, "stop": 4}, {"trap": 19, "stop": 5})
    assert len(opening(norms(tiles={"trap": 100}))["tiles"]) == 24
    assert opening(norms(tiles=none))["tiles"] == {}


@pytest.mark.parametrize("seats", range(2, 7))
def test_n3_drawn_characters_sit_clockwise_on_their_starts(seats):
    game, seen = norms(seats), set()
    for seed in range(25):
        players = Match.start(game, seed).state.view.players
        names = {each.character for each in players}
        assert len(names) == seats
        assert all(each.at == game.board.starts[each.character] for each in players)
        assert sorted(players, key=lambda each: bearing(each.at)) == list(players)
        assert seats % 2 or names == {PARTNERS[name] for name in names}
        seen |= names
    assert seen == set(CHARACTERS)


def test_n3_picks_keep_their_seats_and_their_partners_are_drawn():
    game = norms(4, characters=["any", "Deny", "gordon"])
    for seed in range(5):
        assert characters(game, seed) == ["shiny", "deny", "gordon", "felicia"]


def test_n3_a_character_cannot_be_picked_twice():
    with pytest.raises(Fault) as error:
        norms(characters=["deny", "deny"])
    assert "Deny is picked for more than one seat" in Texts().fault(error.value)


def test_n3_a_character_file_gives_a_label_and_an_ability(tmp_path):
    path = tmp_path / "zoe.toml"
    path.write_text(
        'character = "gordon"\nlabel = "Zoë"\n[ability]\ndo = [{ effect = "swap_places" }]', "utf-8"
    )
    game = norms(characters=[str(path)])
    assert characters(game, 1) == ["gordon", "felicia"]
    match = position("6,0", "-3,0", game=game)
    assert game.kit.character_name(match.view(0), 0) == "Zoë"
    play(match, "ability 1")
    assert player(match)["at"] == "-3,0"


def test_n4_the_highest_die_starts_and_ties_roll_again():
    ties = 0
    for seed in range(30):
        match = Match.start(norms(4), seed)
        rolling = [0, 1, 2, 3]
        rolls = [each for each in match.steps[0].events if each.type == "first_roll"]
        for roll in rolls:
            assert roll.args["seats"] == rolling
            rolling = [
                seat
                for seat, die in zip(rolling, roll.args["dice"], strict=True)
                if die == max(roll.args["dice"])
            ]
        assert rolling == [match.to_move]
        ties += len(rolls) > 1
    assert ties


def test_n4_play_goes_clockwise_by_start_whatever_the_seats():
    match = position("7,0", "-7,0", "0,7", characters="gordon felicia edrick")
    turns = [each for each in play(match, "wall 3,0", "wall 4,0", "wall 3,1") if each.type == "turn_start"]
    assert [(each.args["seat"], each.args["round"]) for each in turns] == [(2, 1), (1, 1), (0, 2)]
