"""Each action on the table, by mouse and by keys."""

import random
from collections import Counter
from math import dist

import pytest

from tests.ui.sandbox.hand import from_menu, grip, log, on, right_click, stack, take_off


def near(place):
    return pytest.approx(place, abs=0.25)


def test_a_drag_takes_the_top_and_a_drag_of_the_number_moves_them_all(sandbox):
    player = sandbox()
    player.move(on(player, "crops"))
    assert "12 cards" in player.callout()
    card = take_off(player, "crops", (25, 10))
    assert (len(stack(player, "crops").pieces), stack(player, card).at) == (11, near((25, 10)))

    x, y = grip(player, "crops")
    player.drag((x, y), (x, y + 8 * player.table.camera.zoom))
    assert (len(stack(player, "crops").pieces), stack(player, "crops").at) == (11, near((10, 18)))
    with player.holding("alt"):
        player.drag(on(player, "farmer"), player.on_board((25, 30)))
    assert (len(stack(player, "farmer").pieces), stack(player, "farmer").at) == (6, near((25, 30)))


def test_a_click_carries_a_piece_and_escape_or_a_drop_off_the_table_puts_it_back(sandbox):
    player = sandbox()
    player.click(on(player, "crops"))
    player.key("escape")
    player.drag(on(player, "crops"), "log")
    assert player.actions == []
    player.click(on(player, "crops"), player.on_board((25, 20)))
    assert stack(player, "stack1").at == near((25, 20))


def test_the_wheel_turns_what_is_held_and_one_undo_takes_the_whole_gesture_back(sandbox):
    player = sandbox()
    zoom = player.table.camera.zoom
    player.drag(on(player, "crops"), player.on_board((25, 10)), drop=False)
    player.wheel(-2)
    player.up()
    player.wait()
    assert (stack(player, "stack1").angle, player.table.camera.zoom) == (30, zoom)

    player.drag(on(player, "stack1"), player.on_board((25, 25)), drop=False)
    player.wheel(-4)
    player.up()
    player.wait()
    assert (stack(player, "stack1").angle, stack(player, "stack1").at) == (90, near((25, 25)))
    player.key("ctrl+z")
    assert (stack(player, "stack1").angle, stack(player, "stack1").at) == (30, near((25, 10)))


def test_a_drop_on_the_middle_of_another_stacks_and_one_near_its_edge_overlaps(sandbox):
    player = sandbox()
    pile = take_off(player, "crops", (25, 10))
    beside = take_off(player, "crops", (28, 10))
    assert beside != pile
    player.drag(on(player, beside), player.on_board((24.5, 10)))
    player.drag(on(player, "crops"), on(player, pile))
    assert player.actions[-2:] == [f"put {beside} {pile}", f"take crops onto {pile}"]

    token = take_off(player, "farmer", (25, 10))
    assert len(stack(player, pile).pieces) == 3
    player.drag(on(player, token), on(player, "gems"))
    assert len(stack(player, "gems").pieces) == 7


@pytest.mark.parametrize("wish", [(51, 31), (26.8, 30.5), (27, 29)])
def test_a_piece_lands_where_its_preview_is(sandbox, wish):
    player = sandbox()
    first = take_off(player, "farmer", (25, 30))
    player.drag(on(player, "farmer"), player.on_board(wish), drop=False)
    [shown] = player.table.board.gestures.plan.landed
    player.up()

    landed = player.match.state.stacks[-1].at
    assert landed == shown.stack.at
    assert landed == (50, 30) or dist(landed, stack(player, first).at) == pytest.approx(3, abs=0.05)


def test_the_menu_does_all_that_a_deck_needs(sandbox):
    player = sandbox()
    for lines in (
        ["do-shuffle"],
        ["count-2", "do-deal"],
        ["do-draw"],
        ["count-plus", "do-take"],
        ["do-turn"],
    ):
        from_menu(player, on(player, "crops"), *lines)
    from_menu(player, on(player, "crops"), "do-flip")
    from_menu(player, on(player, "crops"), "do-lock")
    assert player.actions[:4] == ["shuffle crops", "deal crops 2", "draw crops", "take crops 18.3,10 2"]
    assert player.actions[4:] == ["turn crops 90", "flip crops", "lock crops"]

    right_click(player, on(player, "crops"))
    assert player.find("do-unlock") and not player.find("do-flip") and not player.find("do-roll")
    player.click(player.on_board((100, 55)))
    assert not player.find("stack-menu")


def test_keys_work_on_what_is_under_the_pointer(sandbox):
    player = sandbox()
    player.move(on(player, "crops"))
    player.key("s", "d", "3", "x", "t", "k", "k", "r")
    player.move(on(player, "d6"))
    player.key("r", "e")
    assert [each.split()[0] for each in player.actions] == [
        "shuffle",
        "draw",
        "draw",
        "flip",
        "turn",
        "lock",
        "unlock",
        "roll",
        "end",
    ]
    assert len(player.match.state.hands[0]) == 4


def test_the_keys_alone_move_a_piece_and_open_its_menu(sandbox):
    player = sandbox()
    player.key("left")
    while player.table.board.gestures.place != (10, 10):
        player.key("left", "up")
    player.key("enter", *["right"] * 5, "enter")
    assert stack(player, "stack1").at == (20, 10)
    player.key("c")
    assert player.find("do-flip")


def test_a_double_click_rolls_and_any_one_die_can_be_taken_from_its_row(sandbox):
    player = sandbox()
    player.click(on(player, "d6"), on(player, "d6"))
    player.wait()
    dice = stack(player, "d6").pieces
    player.drag(player.on_board((102.5, 30)), player.on_board((100, 45)))
    assert (player.actions[0], stack(player, "stack1").pieces) == ("roll d6", dice[2:])
    assert f"which makes {sum(each.face + 1 for each in dice)}" in log(player)[1]


def test_a_locked_board_pans_and_an_unlocked_one_moves(sandbox):
    player = sandbox()
    camera = player.table.camera
    player.drag(on(player, "valley"), player.on_board((62, 42)))
    assert player.actions == [] and player.table.camera != camera
    from_menu(player, on(player, "valley"), "do-unlock")
    before = player.picture()
    player.drag(on(player, "valley"), player.on_board((64, 40)))
    assert stack(player, "valley").at == near((64, 40)) and player.picture() != before


def test_several_are_selected_and_then_moved_flipped_stacked_and_drawn_together(sandbox):
    player = sandbox()
    cards = [take_off(player, "crops", (x, 10)) for x in (22, 32, 42)]
    player.click("tool-select")
    player.drag(player.on_board((17, 4)), player.on_board((36, 16)))
    player.click("tool-move")
    with player.holding("shift"):
        player.click(on(player, cards[2]))
    player.drag(on(player, cards[0]), player.on_board((52, 12)))
    player.wait()
    assert [stack(player, each).at for each in cards] == [near((x, 12)) for x in (52, 62, 72)]
    assert log(player)[-1] == "Player 1 moves 3 stacks."

    from_menu(player, on(player, cards[1]), "do-flip")
    assert all(stack(player, each).pieces[0].up for each in cards)
    from_menu(player, on(player, cards[1]), "do-gather")
    assert len(stack(player, cards[0]).pieces) == 3
    player.drag(on(player, cards[0]), "hand-well")
    assert len(player.match.state.hands[0]) == 3


def test_the_ruler_measures_edge_to_edge(sandbox):
    player = sandbox()
    player.click("tool-ruler")
    player.drag(on(player, "crops"), on(player, "farmer"))
    assert player.match.game.measure(player.match.state, "crops", "farmer") == 14.1
    assert player.callout() == "14.1 cm" and player.actions == []


def test_counters_the_screen_the_turn_and_the_end_have_buttons(sandbox):
    player = sandbox()
    assert player.find("minus-year").command is None
    player.click("plus-coins-0", "minus-coins-2", "plus-year")
    with player.holding("shift"):
        player.click("plus-coins-0")
    assert player.match.state.counters == {"coins": (11, 0, -1), "year": 1}
    player.click("seat-2", "hand-back", "end", "win", "do-win-2")
    player.wait()
    player.wait()
    assert player.actions[-4:] == ["seat 2", "seat 0", "end", "win 2"]
    assert "Player 3" in player.reads("ending-title")


def pieces_in(state):
    piles = [*state.hands, *(each.pieces for each in state.stacks)]
    return Counter(each.kind for pile in piles for each in pile)


def any_gesture(player, chance):
    """Aimed at the stacks and the widgets, which random pixels seldom hit."""
    state = player.match.state
    buttons = [each for each in player.app.top.root.walk() if each.takes_focus]
    ours = [
        each.rect.center for each in buttons if each.key.startswith(("do-", "card-", "pick", "tool", "take"))
    ]
    spots = [on(player, each.id) for each in state.stacks] + [grip(player, chance.choice(state.stacks).id)]
    spots += [*ours[:12], *(player.find(each).rect.center for each in ("hand-well", "player-1"))]
    start, end = chance.choice(spots), chance.choice([*spots, player.on_board((chance.uniform(0, 99), 20))])
    with player.holding(*chance.choice([(), (), (), ("shift",), ("alt",)])):
        chance.choice([player.drag, player.drag, player.click, lambda at, _: right_click(player, at)])(
            start, end
        )
    keys = [
        "x",
        "s",
        "r",
        "d",
        "2",
        "t",
        "o",
        "g",
        "k",
        "z",
        "c",
        "e",
        "p",
        "enter",
        "left",
        "ctrl+z",
        "ctrl+y",
    ]
    chance.choice([lambda: player.key(chance.choice(keys)), lambda: player.wheel(1), player.wait])()
    player.key("f")


@pytest.mark.parametrize("seed", range(2))
def test_random_gestures_lose_no_piece(sandbox, seed):
    player, chance = sandbox(), random.Random(seed)
    player.table.session.asks_before_undo = False
    before = pieces_in(player.match.state)
    for _ in range(50):
        any_gesture(player, chance)
    assert pieces_in(player.match.state) == before and player.actions
