"""`--version`."""

import tomllib
from argparse import Namespace
from importlib import metadata

from game.cli.console import OK
from game.files.folders import PACKAGE
from game.files.texts import Texts


def run(arguments: Namespace, texts: Texts) -> int:
    print("tablee", _version())
    return OK


def _version() -> str:
    try:
        return metadata.version("tablee")
    except metadata.PackageNotFoundError:
        project = tomllib.loads((PACKAGE.parent / "pyproject.toml").read_text(encoding="utf-8"))
        return str(project["project"]["version"])
