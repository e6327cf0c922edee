"""What only house rules bring to the board: moved walls, secret looks, stolen tiles and bans."""

import pytest

from game.core.chance import Chance
from game.core.events import seen_by
from game.files.folders import ASSETS
from game.files.texts import LANGUAGES, Texts
from game.rules.norms.events import HouseEvent
from game.ui.boards.norms import pieces
from game.ui.boards.norms.narration import narrate
from tests.rules.norms.tables import house_rules
from tests.ui.norms.hand import at
from tests.ui.norms.positions import position

SLEIGHT = ASSETS / "house_rules" / "norms" / "sleight-of-hand.toml"
SPY = {"at": "7,0", "hand": ["spyglass"]}


def test_a_wall_is_moved_by_drag_by_two_clicks_or_by_keys(sit_down):
    player = sit_down(position("7,0", "-7,0", walls=["4,0", "-4,0", "5,0"], rules=SLEIGHT))
    player.click("act-slide")
    player.drag(at(player, (4, 0)), at(player, (3, 0)))
    player.click("act-slide", at(player, (-4, 0)), at(player, (-3, 0)))
    player.click("act-slide")
    player.key("left", "left", "enter", "right", "enter")
    assert sorted(player.match.document()["walls"]) == ["-3,0", "3,0", "6,0"]


def test_a_stolen_tile_is_picked_from_the_tray(sit_down):
    player = sit_down(position("7,0", {"at": "6,0", "hand": ["trap", "trap", "stop"]}, rules=SLEIGHT))
    player.click(at(player, (6, 0)))
    assert not player.layout_faults()
    player.click("offered-stop")
    assert player.match.view(None).players[0].hand == ("stop",) and not player.find("tray")
    player.table.go_to(1)
    player.key("1")
    assert player.match.view(None).players[0].hand == ("trap",)


def after_a_peek(sit_down, tile, **more):
    player = sit_down(position(SPY, "-7,0", tiles={"0,4": tile}, rules=SLEIGHT, **more))
    player.drag("tile-spyglass", at(player, (0, 0)))
    player.click(at(player, (0, 4)))
    player.wait()
    return player


def test_in_a_hot_seat_a_seen_tile_shows_only_to_its_seat(sit_down):
    pictures = {}
    for tile in ("trap", "stop"):
        player = after_a_peek(sit_down, tile)
        covered = player.picture()
        player.click("take-up")
        player.wait()
        own = player.picture()
        player.click(at(player, (6, 0)))
        player.move(at(player, (0, 4)))
        player.wait()
        assert not player.find("take-up") and "A face-down tile" in player.callout()
        pictures[tile] = covered, player.picture(), own
        player.click(at(player, (-6, 0)))
        assert player.find("take-up")
    assert pictures["trap"][:2] == pictures["stop"][:2] and pictures["trap"][2] != pictures["stop"][2]


def test_where_hands_lie_face_down_a_seen_tile_shows_only_under_the_pointer(sit_down):
    pictures = {}
    for tile in ("trap", "stop"):
        player = after_a_peek(sit_down, tile)
        player.table.session.hands.mode = "peek"
        player.table.go_to(player.match.cursor)
        for cell in ((3, 3), (0, 4)):
            player.move(at(player, cell))
            player.wait()
            pictures[tile, cell] = player.picture()
    assert pictures["trap", (3, 3)] == pictures["stop", (3, 3)]
    assert pictures["trap", (0, 4)] != pictures["stop", (0, 4)]


def test_against_a_bot_a_seen_tile_shows_at_once(sit_down):
    player = after_a_peek(sit_down, "trap", seats="human,easy")
    assert "It is a Trap tile." in player.texts() and "Face down: Trap" in player.callout()


def test_nothing_forbidden_is_lit_and_the_pass_is_offered(sit_down, tmp_path):
    rules = house_rules(tmp_path, '[[rules]]\nname = "Frozen"\nif = { seat = 0 }\nforbid = ["move", "wall"]')
    player = sit_down(position("7,0", "-7,0", rules=rules))
    gestures = player.table.board.gestures
    assert not gestures.steps and not gestures.sites
    player.drag("bag", at(player, (3, 0)), drop=False)
    assert "Frozen" in player.callout()
    player.up()
    player.click("pass")
    assert player.actions == ["pass"] and gestures.steps


EVERYTHING = """
[[rules]]
on = "turn_start"
do = [
    { effect = "give_tile" }, { effect = "give_tile", who = "opponent" }, { effect = "steal_tile" },
    { effect = "peek" }, { effect = "move_wall" }, { effect = "extra_turn" }, { effect = "end_turn" },
]
"""


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_event_of_house_rules_is_told_and_shown(sit_down, tmp_path, language):
    match = position(
        "7,0", "-7,0", walls=["4,0"], tiles={"0,4": "trap"}, rules=house_rules(tmp_path, EVERYTHING)
    )
    player, told = sit_down(match), set()
    for _ in range(8):
        player.table.take_up_hand()
        player.table.play(match.game.random_action(match.view(match.to_move), Chance(match.cursor)))
        player.tick(seconds=0.1)
        player.picture()
        for event in seen_by(match.steps[-1].events, 1):
            if isinstance(event, HouseEvent):
                (line,) = narrate(match.game, [event], match.view(None))
                told |= {type(event)} if Texts(language).plain(line.wording) else set()
    assert told == set(HouseEvent.__args__)


def test_a_house_tile_bears_the_picture_of_its_effect(sit_down):
    game = sit_down(position("7,0", "-7,0", rules=SLEIGHT)).match.game
    assert [pieces.face_in(game, name).strip() for name in ("spyglass", "encore", "trap")] == [
        "Sp/peek",
        "En/extra_turn",
        "trap",
    ]
