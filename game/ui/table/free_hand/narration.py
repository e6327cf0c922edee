"""The free hand's steps, as lines of the log."""

from game.core.events import Event
from game.core.messages import say
from game.ui.paint.sprites import icon_picture
from game.ui.table.board import LogLine
from game.ui.table.free_hand.toybox import Toybox


def narrate_edit(toybox: Toybox | None, event: Event) -> LogLine:
    args = dict(event.args)
    if toybox and "kind" in args:
        args["piece"] = toybox.name(args["kind"])
    if toybox and "path" in args:
        args["field"] = toybox.label(tuple(args["path"]))
    if "dice" in args:
        args |= {"faces": tuple(map(str, args["dice"])), "count": len(args["dice"])}
    what = say(f"free-log-{args.get('verb')}", **args, fallback="")
    line = what if args.get("verb") == "lesson" else say("free-log", what=what)
    return LogLine(line, icon_picture("pencil"))
