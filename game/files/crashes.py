"""What is kept after an unexpected error: its traceback, and a save that leads to it."""

import json
import platform
import traceback
from pathlib import Path

from game.core.match import AnyMatch
from game.files.disk import write_atomically
from game.files.folders import home
from game.files.saves import save_match
from game.files.saves.folder import new_save_path


def write_crash_report(error: Exception, match: AnyMatch | None, action: str | None) -> Path:
    """`action` is the one that was being played, if any. Returns the report's path. Raises Fault."""
    save = home() / "errors" / new_save_path(match.game.box.name if match else "menu").name
    lines = [f"Python {platform.python_version()} on {platform.platform()}", ""]
    lines += [part.rstrip() for part in traceback.format_exception(error)]
    if match:
        save_match(match, save)
        last = {"op": "play", "action": action} if action else {"op": "state"}
        lines += ["", "tablee referee", *map(json.dumps, ({"op": "load", "path": str(save)}, last))]
    report = save.with_suffix(".txt")
    write_atomically(report, "\n".join([*lines, ""]).encode(errors="backslashreplace"))
    return report
