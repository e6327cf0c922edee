"""The buttons for whatever is selected."""

from functools import partial
from typing import TYPE_CHECKING

from game.core.messages import say
from game.ui import theme
from game.ui.editor import commands
from game.ui.kit.buttons import Button
from game.ui.kit.layout import Row
from game.ui.kit.widget import Command, Widget

if TYPE_CHECKING:
    from game.ui.editor.screen import Editor


def action(key: str, command: Command | None, icon_name: str) -> Widget:
    """An icon whose tip is the text `editor-do-KEY`."""
    button = Button(None, command, icon_name, height=theme.SMALL_BUTTON_HEIGHT)
    return button.named(key).explained(say(f"editor-do-{key}")).growing()


def selection_buttons(editor: "Editor", *others: Widget) -> Widget:
    return Row(
        action("copy", partial(commands.copy, editor), "copy"),
        action("duplicate", partial(commands.duplicate, editor), "plus"),
        *others,
        action("delete", editor.bench.delete, "bin"),
        gap=theme.XS,
    )
