from pathlib import Path

import pytest

from game.bots import suggest
from game.core.chance import Chance
from game.files.texts import LANGUAGES, Texts
from game.rules.norms.actions import Move, Wall
from game.ui.boards.norms.narration import narrate
from game.ui.boards.norms.scene import Trace, cell_of
from tests.ui.norms.hand import at, play_by_mouse
from tests.ui.norms.positions import PEN, position
from tests.ui.player import new_match


def test_a_pawn_moves_by_drag_by_two_clicks_or_by_one(sit_down):
    player = sit_down(position("7,0", "-7,0"))
    player.drag(at(player, (7, 0)), at(player, (6, 0)))
    player.click(at(player, (-7, 0)), at(player, (-6, 0)))
    player.click(at(player, (5, 0)))
    assert player.actions == ["move 6,0", "move -6,0", "move 5,0"]


def test_a_wall_is_built_by_drag_or_by_two_clicks_and_a_bare_click_builds_nothing(sit_down):
    player = sit_down(position("7,0", "-7,0"))
    player.click(at(player, (3, 3)))
    player.drag("bag", at(player, (3, 0)))
    player.click("bag", at(player, (-3, 0)))
    assert player.actions == ["wall 3,0", "wall -3,0"]


def test_the_keyboard_alone_steps_builds_and_plays_a_tile(sit_down):
    player = sit_down(position({"at": "7,0", "hand": ["trap"]}, "-7,0"))
    player.key("1", "enter", "left", "enter")
    player.key("w", "left", "left", "enter")
    assert player.actions == ["use trap 1", "move 6,0", "wall 4,0"]


def test_the_reason_shows_before_the_drop_and_the_wall_goes_home(sit_down):
    player = sit_down(position("7,0", "3,-2", walls=PEN))
    player.drag("bag", at(player, (3, -1)), drop=False)
    assert player.callout().startswith("N8 No enclosing") and "Player 2" in player.callout()
    player.up()
    assert player.actions == [] and not player.table.stage.cursor.holding
    player.click("notice-link")
    page = player.find("page-0")
    assert page.rect.top <= player.find("N8").rect.top < page.rect.centery


def test_f1_over_an_illegal_place_opens_that_rule(sit_down):
    player = sit_down(position("7,0", "-7,0"))
    player.drag("bag", at(player, (0, 0)), drop=False)
    player.key("f1")
    assert player.app.top.start_at == "N7"


def test_a_held_wall_says_whose_way_it_lengthens(sit_down):
    player = sit_down(position("7,0", "-7,0"))
    player.drag("bag", at(player, (-3, 0)), drop=False)
    assert player.callout() == "+1 step for Player 2"


@pytest.mark.parametrize("seed", range(3))
def test_what_is_lit_is_exactly_what_is_accepted(sit_down, seed):
    match = new_match("norms", "human,human,human", seed, options={"pawns_block": True})
    while match.cursor < 45 or match.view(None).kind != "turn":
        match.play(suggest(match, "random"))
    gestures = sit_down(match).table.board.gestures
    cells = match.game.board.cells
    assert gestures.steps == {cell for cell in cells if not match.check(Move(cell))}
    assert gestures.sites == {cell for cell in cells if not match.check(Wall(cell))}


def test_a_trap_is_dropped_on_the_pawn_or_the_row_of_its_victim(sit_down):
    player = sit_down(
        position({"at": "7,0", "hand": ["trap", "trap"]}, "-7,0", "0,7", options={"tiles_per_turn": 2})
    )
    player.drag("tile-trap", at(player, (3, 0)))
    assert player.actions == []
    player.drag("tile-trap", at(player, (0, 7)))
    player.click("tile-trap", "player-1")
    assert player.actions == ["use trap 2", "use trap 1"]


@pytest.mark.parametrize("seat", range(6))
def test_every_ability_is_played_by_mouse(sit_down, seat):
    cells = ["-5,0", "-5,1", "-5,2", "-4,3", "-3,4", "-2,5"]
    cells[seat], cells[seat ^ 1] = "4,0", "0,2"
    match = position(*cells, walls=["3,0"], tiles={"4,1": "stop"})
    match.edit(match.document() | {"to_move": seat})
    player = sit_down(match)
    play_by_mouse(
        player, next(each for each in match.legal() if match.game.format(each).startswith("ability"))
    )
    while match.view(None).agenda:
        play_by_mouse(player, match.legal()[0])
    assert match.view(None).players[seat].abilities_used == 1
    assert match.steps[-1].events


def test_a_pawn_that_can_do_nothing_passes_by_a_button(sit_down):
    match = position("3,-2", "3,-1", walls=PEN, options={"pawns_block": True, "walls": 0})
    player = sit_down(match)
    player.click("pass")
    assert player.actions == ["pass"]


def test_hovering_explains_everything_on_the_board(sit_down):
    player = sit_down(position("6,0", "-7,0", walls=["3,0"], tiles={"2,0": "trap"}))
    expected = {
        (0, 0): "N10",
        (3, 0): "N7",
        (2, 0): "N9",
        (1, 1): "N1 ",
        (-6, -1): "N16",
        (0, 7): "N3",
        (-7, 0): "Player 2",
    }
    for cell, start in expected.items():
        player.move(at(player, cell))
        assert player.callout().startswith(start)


def test_a_face_down_tile_looks_the_same_whatever_it_is(sit_down):
    seen = []
    for tile in ("trap", "terminus"):
        player = sit_down(position("3,0", "-7,0", tiles={"2,0": tile}))
        player.drag(at(player, (3, 0)), at(player, (2, 0)), drop=False)
        player.wait()
        seen.append(player.picture())
    assert seen[0] == seen[1]


@pytest.mark.parametrize("rules", [None, *sorted(Path("assets/house_rules/norms").glob("*.toml"))], ids=str)
def test_every_event_is_told_in_both_languages(rules):
    told = set()
    for seed in range(6):
        match = new_match("norms", "easy,easy,easy,easy", seed, rules=rules, level=Path("quick"))
        while match.to_move is not None and match.cursor < 300:
            match.play(suggest(match, Chance(match.bot_seed()).pick(("random", "easy"), "level")))
        for step in match.steps:
            lines = narrate(match.game, step.events, step.state.view)
            assert lines or step.action.startswith(("act", "pick", "choose"))
            told |= {Texts(language).plain(line.wording) for line in lines for language in LANGUAGES}
    assert len(told) > 30 and not [line for line in told if "{" in line or "None" in line]


def test_the_others_last_steps_and_walls_are_marked(sit_down):
    player = sit_down(position("7,0", "-7,0", "0,7"))
    scene = player.table.board.scene
    order = player.match.view(None).order
    player.click(at(player, (6, 0)))
    player.drag("bag", at(player, (3, 3)))
    assert scene.traces == [Trace(order[1], (3, 3)), Trace(0, (7, 0), (6, 0))]
    player.move(at(player, (3, 3)))
    assert "has just built it" in Texts().plain(player.table.shown_tip().footer)
    player.drag("bag", at(player, (-3, -3)))
    assert [trace.cell for trace in scene.traces] == [(-3, -3), (3, 3)]
    player.wait()
    marked = player.picture()
    scene.traces = []
    player.table.refresh()
    assert player.picture() != marked
    player.key("ctrl+z", "ctrl+z", "ctrl+z")
    assert scene.traces == []


def test_the_prompt_offers_no_tile_to_someone_who_has_only_an_ability(sit_down):
    player = sit_down(position("7,0", "-3,0"))
    assert player.reads("prompt").endswith("Your ability is ready.")


@pytest.mark.parametrize("arrow", ["left", "right", "up", "down"])
def test_the_keyboards_cursor_stays_on_the_board(sit_down, arrow):
    player = sit_down(position("7,0", "-7,0"))
    player.key(*[arrow] * 16)
    assert max(map(abs, (*player.table.board.gestures.cell, sum(player.table.board.gestures.cell)))) == 7


def test_the_log_says_whom_a_wall_has_slowed(sit_down):
    player = sit_down(position("7,0", "-5,0"))
    player.drag("bag", at(player, (-3, 0)))
    player.drag("bag", at(player, (3, 3)))
    assert player.reads("log").endswith(
        "Player 1 builds a wall: +1 step for Player 2. Player 2 builds a wall."
    )


def test_a_banner_names_the_victim(sit_down, monkeypatch):
    player = sit_down(position({"at": "7,0", "hand": ["trap"]}, "-7,0", "0,7"))
    titles = []
    monkeypatch.setattr(player.table, "announce", lambda title, *_: titles.append(Texts().plain(title)))
    player.drag("tile-trap", "player-2")
    assert titles == ["Player 1: Trap on Player 3"]


def test_the_first_dice_outlast_a_quick_first_move(sit_down):
    player = sit_down(new_match("norms"))
    player.table.play(player.match.legal()[0])
    assert [moment.showing for _, moment in player.table.board.scene.dice.values()] == [True, True]


def test_a_pen_is_outlined_with_the_walls_that_close_it(sit_down):
    player = sit_down(position("7,0", "3,-2", walls=PEN))
    player.drag("bag", at(player, (3, -1)), drop=False)
    outlined = player.table.board.move_preview._pen[2]
    assert all(outlined.collidepoint(at(player, cell_of(wall))) for wall in PEN)


def test_the_log_says_why_the_first_dice_are_rolled_again():
    matches = (new_match("norms", seed=seed) for seed in range(50))
    match = next(each for each in matches if [e.type for e in each.steps[0].events].count("first_roll") == 2)
    lines = narrate(match.game, match.steps[0].events, match.view(None))
    first, second = (Texts().plain(line.wording) for line in lines[:2])
    assert first.startswith("Dice for the first turn") and second.startswith("A tie")


def test_a_pawn_on_a_lit_cell_keeps_its_colours(sit_down):
    noses = []
    for gordon in ("5,0", "7,0"):
        player = sit_down(position(gordon, "4,0"))
        player.picture()
        noses.append(player.app.surface.get_at(tuple(map(round, at(player, (4, 0))))))
    assert noses[0] == noses[1]


@pytest.mark.parametrize(("partner", "status"), [("-4,0", "Ready"), ("-6,0", "Not yet")])
def test_n18_an_ability_shows_both_distances_whether_or_not_it_is_ready(sit_down, partner, status):
    player = sit_down(position("5,0", partner))
    assert status in player.reads("ability")
    footer = Texts("en").plain(player.find("ability").tip.footer)
    assert "as the crow flies" in footer and f"Player 2 is {partner[1]} away, and you are 5." in footer
