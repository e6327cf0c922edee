"""A hint that suggests an `act` or a `pick`: its words, and a ring round its button."""

from dataclasses import replace
from typing import TYPE_CHECKING

from pygame import Surface

from game.core.messages import Wording, say
from game.core.tasks import Act, Pick
from game.ui import theme
from game.ui.paint.plates import paint_plate
from game.ui.paint.scenery import clipped
from game.ui.table.house import choice
from game.ui.table.house.bar import MORE_ACTIONS

if TYPE_CHECKING:
    from game.ui.table.screen import TableScreen

RING = replace(theme.FOCUS_PLATE, rim=theme.MINT, rim_width=2.5, corner=theme.BUTTON_CORNER)


def suggestion(table: "TableScreen", action: Act | Pick, has_reason: bool) -> Wording:
    """A reason tells the effects, so they need not also stand for an option that has no label."""
    words, script = table.board.game.words, table.session.choice
    if isinstance(action, Pick):
        assert script is not None
        offered = choice.options(table, script)
        place = [each.pick for each in offered].index(action)
        if has_reason and script.effect.options and not offered[place].note:
            return say("house-suggest-number", number=place + 1)
        return say("house-suggest-pick", number=place + 1, option=offered[place].label)
    key = "house-suggest-act-with" if action.unit else "house-suggest-act"
    return say(key, name=words.name("actions", action.name), unit=words.name("units", action.unit))


def paint_suggestion(table: "TableScreen", surface: Surface, action: Act | Pick) -> None:
    if isinstance(action, Pick):
        button, window = table.find(choice.key_of(action)), table.find("choosing")
    else:
        button = window = table.find(f"act-{action.name}") or table.find(MORE_ACTIONS)
    if button and window:
        with clipped(surface, window.rect):
            paint_plate(surface, RING, button.rect)
