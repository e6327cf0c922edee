"""Small files for tests to read."""

import shutil

from game.files.folders import LEVELS


def write(path, text, encoding="utf-8"):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode(encoding))
    return path


def own_level(folder, game="norms", stem="quick", **properties):
    """A copy of a shipped level, with more map properties."""
    shutil.copytree(LEVELS / game, folder, ignore=shutil.ignore_patterns("*.tmx"), dirs_exist_ok=True)
    added = "".join(f'<property name="{name}" value="{value}"/>' for name, value in properties.items())
    text = (LEVELS / game / f"{stem}.tmx").read_text("utf-8")
    return write(folder / f"my-{game}.tmx", text.replace("</properties>", f"{added}</properties>", 1))
