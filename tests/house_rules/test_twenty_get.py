"""House rules for GET that were written down from the rules page alone, each with its effect in play."""

from game.files.folders import ASSETS
from tests.rules.get.tables import (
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

EXAMPLES = ASSETS / "house_rules" / "get"


def under(folder, text):
    return house_game(folder, f'game = "get"\n{text}')


def test_whoever_trails_in_trophies_holds_one_more_card():
    game = new_game(EXAMPLES / "underdog.toml")
    for trophies, sizes in (([0, 1], (6, 5)), ([2, 1], (5, 6)), ([1, 1], (5, 5))):
        match = position("S S S", "L R", "L R", game=game, trophies=trophies)
        play(match, "discard L R", "discard L R")
        assert hand_sizes(match) == sizes


def test_the_loser_of_a_chase_chooses_the_roles_for_the_next():
    game = new_game(EXAMPLES / "underdog.toml")
    for option, monster in ((0, MONSTER), (1, U)):
        match = position("S S S S S", "L", "S", U, game=game)
        play(match, "lay S 7,4")
        assert asked(match) == (MONSTER, "pick")
        play(match, f"pick {option}")
        assert match.state.monster == monster and asked(match) == (1 - monster, "start")


def test_a_spy_looks_at_the_other_hand_and_takes_a_card_from_it():
    match = position("S S", "spy L", "u+1 R bomb", game=new_game(EXAMPLES / "spies.toml"))
    play(match, "play spy")
    assert match.view_document(MONSTER)["offered"] == ["R", "bomb", "u+1"]
    play(match, "pick 2")
    assert match.state.hands[U] == ("R", "bomb") and "u+1" in match.state.hands[MONSTER]
    assert match.view_document(MONSTER)["hands"][U] == ["R", "bomb"]


HUNGRIER = """
[[rules]]
if = { any = [{ trophies = ">= 2" }, { opponent.trophies = ">= 2" }] }
set = { lead = 7 }
"""


def test_the_monster_gets_hungrier(tmp_path):
    game = under(tmp_path, HUNGRIER)
    early = position("S S S S S", "L", "S", U, game=game, trophies=[1, 1])
    play(early, "lay S 7,4")
    assert early.state.trophies == (1, 2)
    late = position("S S S S S", "L", "S+1 S", U, game=game, trophies=[2, 0])
    play(late, "lay S+1 7,4")
    assert late.state.trophies == (2, 0)
    play(late, "lay S 8,4")
    assert late.state.trophies == (2, 1)


OUT_OF_BREATH = """
options = { first_turn = "u" }

[[rules]]
name = "Out of breath"
if = { head_start = 1, path = ">= 3" }
forbid = ["lay"]
"""


def test_out_of_breath(tmp_path):
    match = head_start("S S S S S", game=under(tmp_path, OUT_OF_BREATH))
    play(match, "lay S 2,4", "lay S 3,4", "lay S 4,4")
    assert legal(match) == ["done"] and refusal(match, "lay S 5,4") == "Out of breath forbidden"
    play(match, "done")
    assert asked(match) == (U, "turn") and "lay S 5,4" in legal(match)


RUMMAGING = """
[[actions]]
name = "rummage"
if = { has_played = 0, top_exits = ">= 1", hand = ">= 1" }
ends_turn = true
do = [{ effect = "discard", who = "self" }, { effect = "search", where = "discards", skip = 1, top = 1 }]
"""


def test_rummaging(tmp_path):
    game = under(tmp_path, RUMMAGING)
    match = position("S S S", "L R R R S+1", "L", game=game, discard=["bomb", "LS"])
    play(match, "act rummage")
    assert "discard LS" not in legal(match)
    play(match, "discard L")
    assert match.state.hands[MONSTER] == ("R", "R", "R", "S+1", "LS")
    assert match.state.discard == ("bomb", "L") and asked(match) == (U, "turn")
    match.go_to(0)
    play(match, "lay S+1 2,4")
    assert "act rummage" not in legal(match)
    assert "act rummage" not in legal(position("S S S", "L", game=game, discard=["LS", "bomb"]))


BANANA_SKIN = """
[[cards]]
name = "banana"
count = 2
played_by = "u"
do = [{ effect = "miss_turn", who = "monster" }]
"""


def test_banana_skin(tmp_path):
    game = under(tmp_path, BANANA_SKIN)
    assert game.kit.deck_list["banana"] == 2
    assert refusal(head_start("banana", game=game), "play banana") == "G6 red_in_head_start"
    match = position("S S", "banana L R", "banana", game=game)
    assert refusal(match, "play banana") == "G3 wrong_role"
    play(match, "discard L R", "play banana")
    assert asked(match) == (U, "turn")


DYNAMITE = """
[[cards]]
name = "dynamite"
count = 2
when = "catch"
do = [{ effect = "discard_hand", who = "both" }, { effect = "draw", who = "both", count = 3 }]
"""


def test_dynamite_hurts_everyone(tmp_path):
    match = position("S S", "dynamite L", "R R S S", game=under(tmp_path, DYNAMITE))
    events = play(match, "play dynamite")
    # Its player then refills, as at the end of any turn.
    draws = [(each.seat, each.count) for each in events if each.type == "draw"]
    assert draws == [(MONSTER, 3), (U, 3), (MONSTER, 2)]
    assert match.state.hands == (("LSR",) * 5, ("LSR",) * 3)


I_CAN_SMELL_YOU = """
[[rules]]
if = { monster = 0, lead = "<= 2", turn = ">= 1" }
set = { open_hand = true }
"""


def test_i_can_smell_you(tmp_path):
    match = position("S S S", "S", "S bomb", game=under(tmp_path, I_CAN_SMELL_YOU))
    assert match.view_document(MONSTER)["hands"][U] == ["?", "?"]
    play(match, "lay S 2,4")
    assert match.view_document(None)["hands"] == [["?"] * 5, ["S", "bomb"]]
    play(match, "lay S 5,4")
    assert match.view_document(None)["hands"][U] == ["?"] * 5
    assert match.view_document(MONSTER)["hands"][U] == ["bomb", "?", "?", "?", "?"]
