"""The free hand's steps, as lines of the log."""

from game.core.events import Event
from game.core.messages import Wording, say
from game.ui.context import CONTEXT
from game.ui.paint.sprites import icon_picture
from game.ui.table.board import LogLine
from game.ui.table.free_hand.editables import Editables


def narrate_edit(editables: Editables | None, event: Event) -> LogLine:
    try:
        what = _described(editables, event)
        CONTEXT.texts.plain(what)
    except (LookupError, ValueError):
        # A save may describe an edit by a piece or a field that the free hand does not know.
        what = ""
    line = what if event.args.get("verb") == "lesson" else say("free-log", what=what)
    return LogLine(line, icon_picture("pencil"))


def _described(editables: Editables | None, event: Event) -> Wording:
    args = dict(event.args)
    if editables and "kind" in args:
        args["piece"] = editables.name(args["kind"])
    if editables and "path" in args:
        args["field"] = editables.label(tuple(args["path"]))
    if "dice" in args:
        args |= {"faces": tuple(map(str, args["dice"])), "count": len(args["dice"])}
    return say(f"free-log-{args.get('verb')}", **args, fallback="")
