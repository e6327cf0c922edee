"""What a level costs with one picture of 8,192 pixels a side, and with ten, under a cap of 2 GB."""

import os
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image

from benchmarks import harness
from benchmarks.figures import tablee, verdict
from game.files.folders import LEVELS
from game.files.pictures import IMAGE_SIDE
from game.files.setups import make_setup
from game.rules.antigemme import AntiGemme
from game.ui.editor.screen import show_editor
from game.ui.editor.starting import work_on
from game.ui.launch import make_app
from game.ui.screens.routes import show_new_match

MEMORY_CAP = 2_000_000_000
FEW, MANY = 1, 10
KILOBYTES_IN_A_MEGABYTE = 1000


def level_with(count: int, folder: Path) -> Path:
    """A shipped battlefield, with each picture as a mat under all of it."""
    layers = ""
    for number in range(count):
        picture = Image.new("P", (IMAGE_SIDE, IMAGE_SIDE))
        picture.putpalette((number, 90, 60))
        picture.save(folder / f"{number}.png")
        layers += f'<imagelayer><image source="{number}.png"/></imagelayer>'
    text = (LEVELS / "antigemme" / "old-shrine.tmx").read_text(encoding="utf-8")
    path = folder / f"mats-{count}.tmx"
    path.write_text(text.replace("<objectgroup", f"{layers}<objectgroup", 1), encoding="utf-8")
    return path


def draw_once(screen: str, level: Path) -> None:
    """The table's or the editor's first frame."""
    app = make_app(size=harness.SIZE, language="en")
    if screen == "editor":
        show_editor(app, work_on(level))
    else:
        show_new_match(app, AntiGemme(make_setup("antigemme", level=level)))
    assert harness.send(app, seconds=10)
    app.shut()


def _cap_memory() -> None:
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))


def cost(command: list[str]) -> tuple[float, float]:
    """CPU seconds, and the most memory in megabytes, of a whole process."""
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, preexec_fn=_cap_memory)
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, command
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / KILOBYTES_IN_A_MEGABYTE


def commands(level: Path) -> dict[str, list[str]]:
    itself = [sys.executable, "-m", "benchmarks.pictures"]
    return {
        "check": tablee("check", level),
        "print": tablee("print", level, "--out", level.with_suffix(".pdf")),
        "table": [*itself, "table", str(level)],
        "editor": [*itself, "editor", str(level)],
    }


def main() -> None:
    with harness.x_server(), tempfile.TemporaryDirectory() as folder:
        few, many = (commands(level_with(count, Path(folder))) for count in (FEW, MANY))
        for name in few:
            (seconds, memory), (more_seconds, more_memory) = cost(few[name]), cost(many[name])
            ratio = more_seconds / seconds
            print(
                f"{name:<8}{seconds:5.1f} s, then {more_seconds:5.1f} s: {ratio:4.1f} times "
                f"(at most {MANY}: {verdict(ratio <= MANY)}); {memory:4.0f} MB, then {more_memory:4.0f} MB"
            )


if __name__ == "__main__":
    if len(sys.argv) > 1:
        draw_once(sys.argv[1], Path(sys.argv[2]))
    else:
        main()
