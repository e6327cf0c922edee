"""Where a key goes that no widget of the table has used."""

from functools import partial
from typing import TYPE_CHECKING

from game.ui.keys import ARROWS, Key
from game.ui.kit.widget import Command
from game.ui.table import commands
from game.ui.table.dragging import BOARD_KEY
from game.ui.table.house import bar as house_bar
from game.ui.table.house import choice

if TYPE_CHECKING:
    from game.ui.table.screen import TableScreen

ACTIONS_KEY = Key("u")


def route(table: "TableScreen", key: Key) -> bool:
    if table.board_view.camera_key(key) or commands.shortcut(table, key):
        return True
    if key == ACTIONS_KEY and table.has_house_bar:
        house_bar.focus_next_action(table)
        return True
    if (key.confirms or key.name in ARROWS) and table.focused != BOARD_KEY:
        return False
    if choice.key_down(table, key):
        return True
    if key.confirms and (go_on := _way_on(table)):
        table.use_keyboard()
        go_on()
        return True
    return table.key_to_board(key)


def _way_on(table: "TableScreen") -> Command | None:
    """What Enter does while the table waits for something other than a move."""
    if table.free_hand:
        return None
    if table.session.hands.covered:
        return table.take_up_hand
    if table.lessons and table.lessons.awaits_next:
        return table.lessons.go_on
    if table.session.bot_to_move and not table.session.bot_is_due:
        return table.play_on
    if table.match.to_move is None and table.lessons and table.lessons.is_last:
        return partial(table.focus, "lesson-next")
    return None
