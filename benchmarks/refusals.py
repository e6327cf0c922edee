"""How soon, and in how little memory, a map past the limits is refused."""

import base64
import math
import resource
import shutil
import struct
import subprocess
import tempfile
import zlib
from pathlib import Path

from PIL import Image

from benchmarks.figures import tablee, verdict
from game.files.pictures import IMAGE_SIDE

MEMORY_CAP, MOST_SECONDS = 1_000_000_000, 5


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
    (folder / "huge.gif").write_bytes(b"GIF89a" + struct.pack("<2H3xc4x2H3x", 60_000, 60_000, b",", 1, 1))
    Image.new("1", (IMAGE_SIDE, IMAGE_SIDE)).save(folder / "mat.png")
    mats = [shutil.copy(folder / "mat.png", folder / f"{number}.png") for number in range(100)]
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
        "An image of 60,000 pixels a side": _map('<imagelayer><image source="huge.gif"/></imagelayer>'),
        "100 images of 8,192 pixels a side": _map(
            "".join(f'<imagelayer><image source="{mat}"/></imagelayer>' for mat in mats)
        ),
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


def main() -> None:
    """The CPU time is that of the whole `edit` command, from the interpreter's start."""
    print("Maps past the limits, refused by `edit` under a cap of 1 GB")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "past.tmx"
        for name, text in maps_past_the_limits(Path(folder)).items():
            path.write_text(text)
            command = tablee("edit", path)
            started = _childrens_seconds()
            run = subprocess.run(command, capture_output=True, text=True, preexec_fn=_cap_memory, timeout=60)
            seconds = _childrens_seconds() - started
            assert run.returncode == 1 and path.name in run.stderr, run.stderr
            print(f"{name:<44}{seconds:8.1f} s  (at most {MOST_SECONDS}: {verdict(seconds <= MOST_SECONDS)})")


if __name__ == "__main__":
    main()
