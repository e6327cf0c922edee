from math import dist

import pytest

from game.ui.boards.skirmish import tape
from game.ui.boards.skirmish.narration import with_names
from game.ui.context import CONTEXT
from tests.rules.antigemme.tables import box, worded
from tests.ui.antigemme.hand import alt_drag, battle, click, drag, hover, places, summary, verbs

RANK = [(56, 100), (60, 100), (64, 100)]


def test_a_drag_moves_the_formation_and_ends_the_activation(sit_down):
    player = sit_down(battle({"spearmen": RANK}))
    drag(player, (60, 100), (60, 92))
    assert verbs(player) == ["walk", "end"]
    for before, after in zip(RANK, places(player, "spearmen"), strict=True):
        assert after == pytest.approx((before[0], 92), abs=0.2)


def test_the_distance_chooses_a_run_unless_walk_is_pressed(sit_down):
    player = sit_down(battle({"spearmen": RANK}))
    click(player, (60, 100), "walk")
    drag(player, (60, 100), (60, 84))
    assert verbs(player) == []
    click(player, "walk")
    drag(player, (60, 100), (60, 84))
    assert verbs(player) == ["run", "end"]


def test_click_and_click_moves_a_unit(sit_down):
    player = sit_down(battle({"spearmen": RANK}))
    click(player, (60, 100))
    assert player.reads("card-name") == "Spearmen" and not player.table.board.holding
    click(player, (60, 93))
    assert places(player, "spearmen")[1] == pytest.approx((60, 93), abs=0.2)


def test_a_unit_that_is_brought_back_has_not_moved(sit_down):
    player = sit_down(battle({"spearmen": RANK}))
    drag(player, (60, 100), (60, 92), drop=False)
    hover(player, (60.3, 100.2))
    player.up()
    assert player.actions == []


def test_a_hint_is_worded_and_drawn(sit_down):
    player = sit_down(battle({"spearmen": RANK}))
    board, surface = player.table.board, player.app.surface
    action, pixel = player.match.game.parse("walk spearmen 56,92 60,92 64,92"), player.on_board((56, 92))
    grass = surface.get_at(pixel)
    board.paint_suggestion(surface, player.table.camera, action)
    assert surface.get_at(pixel) != grass
    assert CONTEXT.texts.plain(board.describe(action)) == "Walk Spearmen as shown."


def test_undo_passes_the_automatic_end_and_redo_replays_it(sit_down):
    player = sit_down(battle({"spearmen": RANK}))
    drag(player, (60, 100), (60, 92))
    player.key("ctrl+z")
    player.wait()
    assert player.match.cursor == 0 and places(player, "spearmen") == RANK
    player.key("ctrl+y")
    assert verbs(player) == ["walk", "end"]


def test_nothing_plays_itself_while_looking_back(sit_down):
    player = sit_down(battle({"spearmen": RANK}))
    drag(player, (60, 100), (60, 92))
    player.table.go_to(1)
    player.wait()
    assert player.match.cursor == 1


def test_the_wheel_turns_the_formation_and_does_not_zoom(sit_down):
    player = sit_down(battle({"spearmen": RANK}))
    zoom = player.table.camera.zoom
    drag(player, (60, 100), (60, 96), drop=False)
    player.wheel(-6)
    player.up()
    assert player.table.camera.zoom == zoom
    assert [y for _, y in places(player, "spearmen")] == pytest.approx([92, 96, 100], abs=0.2)


def test_a_trackpad_turns_the_formation_in_whole_steps(sit_down):
    player = sit_down(battle({"spearmen": RANK}))
    drag(player, (60, 100), (60, 96), drop=False)
    turns = []
    for _ in range(5):
        player.wheel(-0.4)
        turns.append(player.table.board.gestures.turn)
    assert turns == [0, 0, 15, 15, 30]


@pytest.mark.parametrize(("spot", "named"), [("46,70", "base Crossbows no. 1"), ("40,68", "a puppet")])
def test_a_refusal_names_what_is_in_the_way_without_its_id(spot, named):
    match = battle({"spearmen": [(43, 76)], "crossbows": [(46, 70)]}, [(40, 68)])
    refusal = match.game.check(match.state, match.game.parse(f"walk spearmen {spot}"))
    said = worded(with_names(match.game.field(match.state), refusal)).replace("\u00a0", " ")
    assert named in said and "crossbows-1" not in said and "p1" not in said


def test_a_route_goes_round_an_obstacle(sit_down):
    player = sit_down(battle({"spearmen": [(60, 100)]}, terrain=[box("impassable", 57, 92, 63, 95)]))
    drag(player, (60, 100), (60, 87))
    assert player.actions[0].startswith("run spearmen") and ">" in player.actions[0]


def test_too_far_is_refused_before_the_drop_and_goes_home(sit_down):
    player = sit_down(battle({"spearmen": [(60, 100)]}))
    drag(player, (60, 100), (60, 73), drop=False)
    assert player.callout().startswith("B6") and "7 cm too far" in player.callout().replace("\u00a0", " ")
    player.up()
    assert player.actions == [] and player.app.notices.current.rule == "B6"


@pytest.mark.parametrize("scale", [1, 1.25, 1.5, 2])
def test_a_ten_centimetre_drag_reads_ten_at_every_scale(sit_down, scale):
    player = sit_down(battle({"spearmen": RANK}), size=(round(1024 * scale), round(700 * scale)))
    player.app.change_settings(scale=scale)
    player.wait()
    assert CONTEXT.scale == scale
    for end in ((60.4, 90.3), (66.4, 92.3)):
        drag(player, (60.4, 100.3), end, drop=False)
        assert summary(player)[:2] == ["10.0 cm", "of 10 · Walk"]
        player.key("escape")
        player.up()


def test_a_ten_centimetre_drag_reads_ten_after_a_resize_and_a_zoom(sit_down):
    player = sit_down(battle({"spearmen": RANK}))
    before = player.table.camera.zoom
    player.app.window.size = (1380, 860)
    player.app.draw()
    hover(player, (60, 100))
    player.wheel(2)
    player.wait()
    assert player.app.surface.size == (1380, 860) and player.table.camera.zoom > 1.4 * before
    drag(player, (60, 100), (60, 90), drop=False)
    assert summary(player)[0] == "10.0 cm"


def test_a_label_never_rounds_to_the_wrong_side_of_a_limit():
    for hundredths in range(700, 1600):
        length = hundredths / 100
        shown = tape.shown(length, at_most=(7.25, 10), under=(15,))
        assert (shown <= 7.25, shown <= 10, shown < 15) == (length <= 7.25, length <= 10, length < 15)
    assert [tape.shown(each, [10]) for each in (9.96, 10.04, 10.06)] == [10.0, 10.04, 10.1]


@pytest.mark.parametrize("modifier", ["ctrl", "alt"])
def test_alt_drag_moves_one_base_and_waits_to_be_confirmed(sit_down, modifier):
    player = sit_down(battle({"spearmen": RANK}))
    alt_drag(player, (64, 100), (62, 96), modifier)
    assert player.actions == []
    click(player, "confirm")
    assert places(player, "spearmen")[:2] == RANK[:2]
    assert places(player, "spearmen")[2] == pytest.approx((62, 96), abs=0.3)


def test_adjusting_by_mouse_alone_and_a_broken_chain_cannot_be_confirmed(sit_down):
    player = sit_down(battle({"spearmen": RANK}))
    click(player, "unit-spearmen", "adjust", (56, 94))
    drag(player, (64, 94), (72, 94))
    click(player, "confirm")
    assert player.actions == [] and player.app.notices.current.rule == "B7"
    drag(player, (72, 94), (63, 91))
    click(player, "confirm")
    assert places(player, "spearmen")[2] == pytest.approx((63, 91), abs=0.5)


def test_with_adjust_on_even_the_first_drag_moves_one_base(sit_down):
    player = sit_down(battle({"spearmen": RANK}))
    click(player, "adjust")
    drag(player, (64, 100), (62, 96))
    click(player, "confirm")
    assert places(player, "spearmen") == [*RANK[:2], pytest.approx((62, 96), abs=0.3)]


def test_an_adjusted_base_snaps_into_contact(sit_down):
    player = sit_down(battle({"spearmen": [(60, 100)], "raiders": [(60, 90)]}))
    alt_drag(player, (60, 100), (60, 93.7))
    assert dist(player.table.board.gestures.draft.ends[0], (60, 90)) == pytest.approx(3, abs=0.05)
    click(player, "confirm")
    assert verbs(player)[:2] == ["assault", "strike"]


def test_the_keyboard_moves_and_turns_a_unit(sit_down):
    player = sit_down(battle({"spearmen": RANK}))
    player.key("n")
    while player.reads("card-name") != "Spearmen":
        player.key("n")
    player.key("shift+up", "up", "right", *["r"] * 6, "enter")
    player.tick()
    assert places(player, "spearmen") == [(57, 94), (57, 98), (57, 102)]


def test_the_keyboard_adjusts_one_base(sit_down):
    player = sit_down(battle({"spearmen": RANK}))
    click(player, "unit-spearmen")
    player.key("b", "b", "up", "up", "enter", "enter")
    assert places(player, "spearmen") == [(56, 100), (60, 98), (64, 100)]


def test_the_ruler_measures_edge_to_edge(sit_down):
    player = sit_down(battle({"spearmen": [(37, 79.47)], "raiders": [(50, 79.47)]}))
    click(player, "ruler")
    for start, end, reading in (((37, 79), (50.5, 80), "10.0 cm"), ((37, 79), (38, 59), "14.97 cm")):
        drag(player, start, end)
        assert summary(player) == [reading]
    drag(player, (37, 60), (83, 60))
    assert summary(player) == ["40.0 cm"] and player.actions == []


def test_a_click_on_the_minimap_looks_there(sit_down):
    player = sit_down(battle({"spearmen": RANK}))
    hover(player, (20, 100))
    player.wheel(6)
    player.wait()
    click(player, "minimap")
    assert player.table.camera.to_board(player.table.stage.box.center) == pytest.approx((60, 60), abs=2)
