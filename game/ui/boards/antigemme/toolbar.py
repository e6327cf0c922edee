"""The buttons in the cloth's corner: the ruler, adjusting, and laying out."""

from game.core.messages import say
from game.ui import theme
from game.ui.boards.antigemme.gestures import Gestures
from game.ui.context import CONTEXT
from game.ui.kit.buttons import CHOSEN, PLAIN, Button
from game.ui.kit.layout import Column, Pinned
from game.ui.kit.widget import Command, Tip, Widget


def _tool(key: str, command: Command, icon_name: str, lit: bool = False, labelled: bool = False) -> Widget:
    label = say(f"antigemme-tool-{key}")
    shown = label if labelled or not CONTEXT.compact else None
    button = Button(shown, command, icon_name, CHOSEN if lit else PLAIN, theme.SMALL_BUTTON_HEIGHT)
    return button.named(key).explained(Tip(label, say(f"antigemme-tool-{key}-help")))


def tool_buttons(gestures: Gestures) -> Widget:
    tools = [_tool("ruler", gestures.toggle_ruler, "ruler", gestures.measuring)]
    if gestures.prompt in ("deploy", "activate"):
        tools.append(_tool("adjust", gestures.toggle_adjusting, "select", gestures.adjusting))
    if gestures.prompt == "deploy":
        tools.append(_tool("deploy-unit", gestures.lay_out_unit, "plus", labelled=True))
        tools.append(_tool("deploy-army", gestures.lay_out_army, "star", labelled=True))
    # The armies deploy along the top and the bottom, so until then the buttons wait in between.
    deploying = gestures.view.turn == 0
    return Pinned(Column(*tools, gap=theme.XS + 2, align="end"), "end", "centre" if deploying else "start")
