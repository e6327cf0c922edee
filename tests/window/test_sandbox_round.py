import pytest

from tests.rules.sandbox.tables import table
from tests.ui.sandbox.hand import from_menu, on, stack, take_off

pytestmark = pytest.mark.window


def test_three_people_shuffle_deal_and_play_by_real_mouse(sit_down, tmp_path):
    player = sit_down(table(tmp_path))
    from_menu(player, on(player, "crops"), "do-shuffle")
    from_menu(player, on(player, "crops"), "count-2", "do-deal")
    for seat in range(3):
        player.drag("card-0", player.on_board((50 + 8 * seat, 30)))
        take_off(player, "farmer", (50 + 8 * seat, 46))
        player.move(on(player, "d6"))
        player.key("r")
        player.click(f"plus-coins-{seat}", "end", "take-up")

    state = player.match.state
    assert [each.split()[0] for each in player.actions[2:]] == ["play", "take", "roll", "add", "end"] * 3
    assert (state.counters["coins"], [len(each) for each in state.hands]) == ((1, 1, 1), [1, 1, 1])
    assert stack(player, "stack6").at == (66, 46)
