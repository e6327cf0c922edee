"""Where things are: what we ship, and what the user keeps."""

import os
from pathlib import Path

from platformdirs import user_data_path, user_documents_path

PACKAGE = Path(__file__).resolve().parent.parent


def shipped(folder: str) -> Path:
    """`assets` or `levels`: inside the package once installed, and beside it in a checkout."""
    inside = PACKAGE / folder
    return inside if inside.is_dir() else PACKAGE.parent / folder


ASSETS = shipped("assets")
LEVELS = shipped("levels")


def home() -> Path:
    """The user's data folder. It may not exist yet."""
    chosen = os.environ.get("TABLEE_HOME")
    return Path(chosen) if chosen else user_data_path("tablee", appauthor=False)


def levels_folder() -> Path:
    """The user's levels, which the menu lists."""
    return home().absolute() / "levels"


def packs_folder() -> Path:
    return home().absolute() / "packs"


def documents_folder() -> Path:
    """Where a file that is meant for someone else will be found again."""
    usual = (user_documents_path(), Path(os.path.expanduser("~")))  # noqa: PTH111 (Path.home may raise)
    return next(filter(os.path.isdir, usual), home().absolute())
