"""The free hand's steps, as lines of the log."""

from game.core.events import Event
from game.core.messages import Wording, say
from game.ui.context import CONTEXT
from game.ui.paint.sprites import icon_picture
from game.ui.table.board import LogLine
from game.ui.table.free_hand.toybox import Toybox


def narrate_edit(toybox: Toybox | None, event: Event) -> LogLine:
    try:
        what = _described(toybox, event)
        CONTEXT.texts.plain(what)
    except (LookupError, ValueError):
        # A save may describe an edit by a piece or a field that the toybox does not have.
        what = ""
    line = what if event.args.get("verb") == "lesson" else say("free-log", what=what)
    return LogLine(line, icon_picture("pencil"))


def _described(toybox: Toybox | None, event: Event) -> Wording:
    args = dict(event.args)
    if toybox and "kind" in args:
        args["piece"] = toybox.name(args["kind"])
    if toybox and "path" in args:
        args["field"] = toybox.label(tuple(args["path"]))
    if "dice" in args:
        args |= {"faces": tuple(map(str, args["dice"])), "count": len(args["dice"])}
    return say(f"free-log-{args.get('verb')}", **args, fallback="")
