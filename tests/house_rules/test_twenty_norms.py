"""House rules of Les Norms as players would ask for them, each checked in play."""

import pytest

from game.core.match import Match
from game.files.folders import ASSETS
from tests.rules.norms.tables import house_rules, legal, norms, play, player, position, refused

FAR = ("5,0", "-5,0")
EXAMPLES = ASSETS / "house_rules"

IN_FULL = """
[[counters]]
name = "built"

[[rules]]
on = "wall"
do = [{ effect = "add", counter = "built" }]

[[rules]]
name = "Five walls each"
if = { built = ">= 5" }
forbid = ["wall"]

[[rules]]
name = "Crumbling"
on = "wall"
do = [{ effect = "later", turns = 3, do = [{ effect = "remove_wall", which = "that" }] }]

[[rules]]
name = "Underdog"
on = "turn_start"
if = { last = 1 }
do = [{ effect = "extra_wall" }]
"""
ROW = [f"{q},6" for q in range(-6, 0)]
"""Cells that are out of everyone's way."""


@pytest.fixture
def ruled(tmp_path):
    def make(text, *places, **keys):
        places = places or FAR
        return position(*places, game=norms(len(places), rules=house_rules(tmp_path, text)), **keys)

    return make


def walls(match):
    return set(match.document()["walls"])


def dither(match):
    """Seat 1 goes to and fro."""
    return play(match, "move -5,1" if player(match, 1)["at"] == "-5,0" else "move -5,0")


def test_each_player_may_build_five_walls(ruled):
    match = ruled(IN_FULL, "5,0", "-5,0", hand=["stop"])
    for cell in ROW[:5]:
        play(match, f"wall {cell}")
        dither(match)
    assert match.document()["counters"] == {"built": [5, 0]}
    assert refused(match, "wall 0,4") == refused(match, "use stop") == ("Five walls each", "forbidden")
    play(match, "move 5,-1")
    assert legal(match, "wall")


def test_the_player_in_last_place_builds_an_extra_wall_while_they_have_any(ruled):
    match = ruled(IN_FULL, counters={"built": [0, 4]})
    play(match, "move 4,0")
    assert (match.to_move, match.prompt.kind) == (1, "wall")
    play(match, "wall 0,4", "move -5,1")
    assert (match.to_move, match.prompt.kind) == (0, "turn")
    assert [each.effect for each in play(match, "move 3,0") if each.type == "no_effect"] == ["extra_wall"]
    assert (match.to_move, match.prompt.kind) == (1, "turn")


def test_a_wall_crumbles_three_rounds_after_it_is_built(ruled):
    match = ruled(IN_FULL)
    standing = []
    for cell in ROW[:4]:
        play(match, f"wall {cell}")
        dither(match)
        standing.append(walls(match))
    assert standing == [set(ROW[:1]), set(ROW[:2]), set(ROW[1:3]), set(ROW[2:4])]
    assert match.document()["bag"] == 58


ROLL_TO_RUN = """
[[counters]]
name = "rolled"

[[rules]]
on = "turn_end"
do = [{ effect = "set", counter = "rolled", count = 0 }]

[[rules]]
name = "Roll first"
if = { rolled = 0 }
forbid = ["move", "pass"]

[[rules]]
name = "Now run"
if = { rolled = 1 }
forbid = ["wall", "use", "ability"]

[[actions]]
name = "run"
once = "turn"

[[actions.do]]
effect = "set"
counter = "rolled"

[[actions.do]]
effect = "roll"
outcomes = [
    [], [], [],
    [{ effect = "extra_step" }], [{ effect = "extra_step" }],
    [{ effect = "extra_step", count = 2 }],
]
"""


def steps_of_the_move(match):
    taken = 0
    while match.to_move == 0:
        play(match, "move 4,1" if player(match)["at"] == "5,0" else "move 5,0")
        taken += 1
    return taken


@pytest.mark.parametrize(("die", "steps"), [(1, 1), (3, 1), (4, 2), (5, 2), (6, 3)])
@pytest.mark.parametrize("tiles", [[], ["use bedrull"]])
def test_roll_to_run(ruled, die, steps, tiles):
    match = ruled(ROLL_TO_RUN, hand=["bedrull"])
    match.edit(None, dice=[die])
    assert legal(match, "wall") and not legal(match, "move")
    play(match, *tiles, "act run")
    assert legal(match) == legal(match, "move")
    assert steps_of_the_move(match) == steps + len(tiles)


def test_roll_to_run_is_no_way_to_pass(ruled):
    match = ruled(ROLL_TO_RUN, bag=0)
    assert legal(match) == {"act run"} and refused(match, "pass") == ("Roll first", "forbidden")


def test_bricklayers_reach(ruled):
    match = ruled("[options]\nbuild_reach = 3", hand=["stop"])
    for action in ("use stop", "wall 2,0"):
        assert refused(match, "wall 1,3") == ("N7", "wall_too_far") and "wall 2,0" in legal(match)
        play(match, action)
    assert refused(match, "wall -4,0") == ("N7", "wall_too_far")


EMPTY_HANDED = """
[[counters]]
name = "found"

[[rules]]
on = "tile_turned"
do = [{ effect = "add", counter = "found" }]

[[rules]]
if = { found = 0 }
set = { goal_open = false }
"""


def test_never_arrive_empty_handed(ruled):
    match = ruled(EMPTY_HANDED, "1,0", "-1,0", tiles={"0,1": "bedrull"})
    assert refused(match, "move 0,0") == ("N10", "goal_closed")
    play(match, "move 0,1")
    assert refused(match, "move 0,0") == ("N10", "goal_closed")
    play(match, "wall 0,4", "use bedrull", "move 0,0")
    assert match.prompt.winner == 0


PICKPOCKET = """
[[rules]]
on = "turn_end"
if = { move_steps = ">= 1", nearest_opponent = 0 }
do = [{ effect = "steal_tile", who = "opponent", within = 0 }]
"""


def test_pickpocket(ruled):
    match = ruled(PICKPOCKET, "5,0", "4,0", "4,0", "3,0")
    document = match.document()
    for each in document["players"][1:]:
        each["hand"] = ["trap", "stop"]
    match.edit(document, verb="set")
    play(match, "move 4,0")
    assert legal(match) == {"choose 1", "choose 2"} and refused(match, "choose 3") == ("N9", "pawn_too_far")
    play(match, "choose 2", "pick 1")
    assert [player(match, seat)["hand"] for seat in range(3)] == [["stop"], ["trap", "stop"], ["trap"]]
    play(match, "wall 0,4")
    assert (match.to_move, match.prompt.kind) == (2, "turn")


def test_pickpocket_spares_a_pawn_that_is_only_passed(ruled):
    match = ruled(PICKPOCKET, "5,0", "4,0", hand=["bedrull"])
    events = play(match, "use bedrull", "move 4,0", "move 3,0")
    assert match.to_move == 1 and not any(each.type == "house_rule" for each in events)


MUSICAL_CHAIRS = """
[options]
tiles = { trap = 2 }

[[tiles]]
name = "swap"
count = 2
do = [{ effect = "swap_places" }, { effect = "end_turn" }]
"""


def test_musical_chairs(ruled):
    match = ruled(MUSICAL_CHAIRS, "5,0", "-5,0", "0,2", hand=["swap"])
    dealt = list(Match.start(match.game, 1).state.faces.values())
    assert (dealt.count("swap"), dealt.count("trap"), len(dealt)) == (2, 2, 24)
    play(match, "use swap 2")
    assert (player(match)["at"], player(match, 2)["at"], match.to_move) == ("0,2", "5,0", 1)


FURNITURE = """
[[actions]]
name = "slide"
ends_turn = true
do = [{ effect = "move_wall", slide = 1, spare_new = true }]
"""


def test_move_the_furniture(ruled):
    match = ruled(FURNITURE)
    assert refused(match, "act slide") == ("N7", "no_wall_to_move")
    play(match, "wall 0,4")
    assert refused(match, "act slide") == ("N7", "no_wall_to_move")
    play(match, "wall 4,0", "act slide")
    assert refused(match, "choose 4,0") == ("N7", "wall_is_new")
    play(match, "choose 0,4", "choose 0,5")
    assert (walls(match), match.to_move) == ({"0,5", "4,0"}, 1)
    play(match, "act slide")
    assert legal(match) == {"choose 4,0"}
    play(match, "choose 4,0")
    assert refused(match, "choose 5,0") == ("N7", "cell_taken")


ALL_ABOARD = """
[[rules]]
on = "tile_turned"
if = { event.tile = "terminus" }
do = [{ effect = "to_terminus", who = "everyone", which = "that", within = 1 }]
"""


def test_all_aboard(ruled):
    match = ruled(ALL_ABOARD, "5,0", "3,0", "4,1", "2,0", tiles={"4,0": "terminus", "3,1": "trap"})
    play(match, "move 4,0")
    players = match.document()["players"]
    assert [each["at"] == each["terminus"] for each in players] == [True, True, True, False]


@pytest.mark.parametrize("path", ["norms/crumbling-walls.toml", "fr/norms/murs-friables.toml"])
def test_the_example_of_crumbling_walls(path):
    match = position(*FAR, game=norms(rules=EXAMPLES / path))
    for cell in ROW[:5]:
        play(match, f"wall {cell}")
        dither(match)
    assert walls(match) == set(ROW[3:5]) and not legal(match, "wall")


@pytest.mark.parametrize("path", ["norms/sleight-of-hand.toml", "fr/norms/tours-de-passe-passe.toml"])
def test_the_example_of_sleight_of_hand(path):
    game = norms(rules=EXAMPLES / path)
    match = position(*FAR, game=game, hand=["spyglass", "encore"], tiles={"4,0": "trap"}, walls=["0,4"])
    play(match, "use spyglass", "choose 4,0")
    assert match.view(0).known == {(4, 0): "trap"}
    play(match, "move 4,0", "act slide", "choose 0,4", "choose 0,5", "use encore", "move 3,0")
    assert (walls(match), match.to_move) == ({"0,5"}, 0)
