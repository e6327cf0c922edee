import pytest

from game.rules.antigemme import in_reserve
from game.ui.boards.skirmish.planning import centre_of
from tests.ui.antigemme.hand import alt_drag, click, drag, field_of, places, verbs
from tests.ui.player import new_match


@pytest.fixture
def player(sit_down):
    """At a table where the first seat deploys first."""
    matches = (new_match("antigemme", seed=seed) for seed in range(20))
    return sit_down(next(match for match in matches if match.to_move == 0))


def test_a_unit_is_dragged_from_the_panel_shifted_and_confirmed(player):
    player.drag("unit-spearmen", player.on_board((60, 105)))
    drag(player, player.table.board.gestures.deployment.drafts["spearmen"].points[0], (30, 103))
    assert player.actions == []
    click(player, "confirm")
    assert places(player, "spearmen")[0] == pytest.approx((30, 103), abs=0.3)


def test_a_unit_is_clicked_and_carried(player):
    click(player, "unit-wardens", (60, 105), "confirm")
    assert centre_of(places(player, "wardens")) == pytest.approx((60, 105), abs=0.3)


@pytest.mark.parametrize(("spot", "words"), [((37, 80), "west column"), ((60, 15), "half")])
def test_a4_a_barred_place_says_why_before_the_drop(player, spot, words):
    player.drag("unit-spearmen", player.on_board(spot), drop=False)
    assert player.callout().startswith("A4") and words in player.callout()
    player.up()
    assert not player.find("confirm")


def test_one_base_of_a_draft_is_adjusted(player):
    player.drag("unit-knights", player.on_board((60, 105)))
    first, *others = player.table.board.gestures.deployment.drafts["knights"].points
    alt_drag(player, first, (first[0], first[1] + 2))
    click(player, "confirm")
    assert places(player, "knights")[1:] == others
    assert places(player, "knights")[0][1] == pytest.approx(first[1] + 2, abs=0.3)


def test_a_whole_army_is_confirmed_once_and_deployed_in_turn(player):
    while player.match.prompt.kind == "deploy":
        click(player, "confirm") if player.find("confirm") else click(player, "deploy-army", "confirm")
        for _ in range(14):
            player.tick()
    seats = [step.events[0].args["seat"] for step in player.match.steps[1:]]
    assert seats == [0, 1] * 7 and not in_reserve(field_of(player))


def test_undo_forgets_the_rest_of_a_confirmed_army(player):
    click(player, "deploy-army", "confirm")
    player.key("ctrl+z")
    click(player, "unit-knights", (60, 110), "confirm", "deploy-unit", "confirm")
    player.wait()
    assert verbs(player) == ["deploy", "deploy"]


def test_a_unit_is_deployed_and_turned_by_keyboard(player):
    player.key("2", "enter", "shift+down", "shift+down", *["r"] * 6, "enter", "enter")
    xs, ys = zip(*places(player, "spearmen"), strict=True)
    assert max(ys) - min(ys) > 2 * (max(xs) - min(xs))
