"""The editor: a drag among 120 pieces of terrain, and how soon a map past the limits is refused."""

import base64
import math
import resource
import struct
import subprocess
import sys
import tempfile
import time
import zlib
from dataclasses import replace
from pathlib import Path

from benchmarks import harness
from benchmarks.frames import spiral
from benchmarks.harness import button, frames_against_baseline, motion, print_row, send
from game.files.folders import PACKAGE
from game.files.tiled.editing.objects import ObjectWriter
from game.files.tiled.editing.starting import blank
from game.files.tiled.markup import Node
from game.ui.editor.battlefield.bench import BattlefieldBench
from game.ui.editor.battlefield.stock import STOCK
from game.ui.editor.screen import Editor
from game.ui.editor.work import Work
from game.ui.launch import make_app

PIECES, ACROSS, TARGET = 120, 12, 10
KINDS = ("wood", "pond", "rock", "wall", "shrine")
FIRST_ID, WEST_COLUMN, SHRINK = 100, 1, 0.4
MEMORY_CAP, MOST_SECONDS = 1_000_000_000, 5


def crowded_field() -> Work:
    def scatter(root: Node) -> None:
        writer = ObjectWriter(root, {}, 10)
        for index in range(PIECES):
            row, col = divmod(index, ACROSS)
            piece = STOCK[KINDS[index % len(KINDS)]]
            size = piece.size[0] * SHRINK, piece.size[1] * SHRINK
            writer.put(
                replace(
                    piece,
                    id=FIRST_ID + index,
                    centre=(5 + 10 * col, 6 + 12 * row),
                    size=size,
                    turn=index * 7 % 90,
                )
            )

    work = Work(blank("antigemme"))
    work.edit(scatter)
    return work


def measure_drag(name: str, figure: int, symmetry: str = "none") -> None:
    app = make_app(size=harness.SIZE, language="en")
    editor = Editor(app, crowded_field())
    editor.enter()
    send(app, seconds=10)
    bench = editor.bench
    assert isinstance(bench, BattlefieldBench) and len(bench.plan.game.book.layout.terrain) == PIECES
    bench.symmetry = symmetry
    start, cloth = editor.stage.camera.to_screen(bench.plan.figures[figure].centre), editor.stage.clear_box
    send(app, motion(start), button(start, down=True))
    frame, baseline = frames_against_baseline(app, spiral(cloth.center, cloth.height * 0.45))
    assert figure in bench.preview, "the piece was not carried"
    print_row(name, frame, baseline, TARGET)
    started = time.perf_counter()
    send(app, button(app.pointer, down=False))
    print(f"    the drop, with the whole check: {(time.perf_counter() - started) * 1000:.0f} ms")
    editor.keeper.discard()
    app.shut()


def _map(inside: str, side: int = 10) -> str:
    size = f'width="{side}" height="{side}" tilewidth="10" tileheight="10"'
    return f'<map {size}><properties><property name="game" value="antigemme"/></properties>{inside}</map>'


def _bomb() -> str:
    """Two gigabytes of empty cells."""
    packer = zlib.compressobj()
    block = packer.compress(bytes(2**20)) + packer.flush(zlib.Z_FULL_FLUSH)
    data = base64.b64encode(block + block[2:] * 2000).decode()
    return f'<layer><data encoding="base64" compression="zlib">{data}</data></layer>'


def maps_past_the_limits(folder: Path) -> dict[str, str]:
    (folder / "huge.png").write_bytes(
        b"\x89PNG\r\n\x1a\n" + struct.pack(">L4s2L", 13, b"IHDR", 60_000, 60_000)
    )
    entities = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
    corners = " ".join(f"{math.cos(n):.3f},{math.sin(n):.3f}" for n in range(300_000))
    return {
        "A file of 21 MB": _map(" " * 21_000_000),
        "A layer of 10,000,000,000 cells": _map("<layer/>", side=100_000),
        "A layer that inflates to 2 GB": _map(_bomb()),
        "A tileset of 1,000,000 tiles": _map('<tileset firstgid="1" tilecount="1000000"/>'),
        "400,000 objects": _map(
            "<objectgroup>" + '<object width="9" height="9"/>' * 400_000 + "</objectgroup>"
        ),
        "An image of 60,000 pixels a side": _map('<imagelayer><image source="huge.png"/></imagelayer>'),
        "A polygon of 300,000 corners": _map(
            f'<objectgroup><object><polygon points="{corners}"/></object></objectgroup>'
        ),
        "Groups nested 100,000 deep": _map("<group>" * 100_000 + "</group>" * 100_000),
        "Entities that grow to 1 GB": f'<!DOCTYPE map [<!ENTITY e0 "a">{entities}]>' + _map("&e9;"),
    }


def _cap_memory() -> None:
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))


def _childrens_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def measure_refusals() -> None:
    """The CPU time is that of the whole `edit` command, from the interpreter's start."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "past.tmx"
        for name, text in maps_past_the_limits(Path(folder)).items():
            path.write_text(text)
            command = [sys.executable, str(PACKAGE.parent / "main.py"), "edit", str(path)]
            started = _childrens_seconds()
            run = subprocess.run(command, capture_output=True, text=True, preexec_fn=_cap_memory, timeout=60)
            seconds = _childrens_seconds() - started
            assert run.returncode == 1 and path.name in run.stderr, run.stderr
            verdict = "met" if seconds <= MOST_SECONDS else "MISSED"
            print(f"{name:<44}{seconds:8.1f} s  (at most {MOST_SECONDS}: {verdict})")


def main() -> None:
    print("The 95th percentile of a frame, against one full-window blit and flip at 1920 by 1080")
    with harness.x_server():
        measure_drag("120 pieces, dragging a wood", FIRST_ID + 50)
        measure_drag("120 pieces, dragging a column", WEST_COLUMN)
        measure_drag("120 pieces, both columns in a mirror", WEST_COLUMN, "across")
        print("Maps past the limits, refused by `edit` under a cap of 1 GB")
        measure_refusals()


if __name__ == "__main__":
    main()
