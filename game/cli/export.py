"""`export WHAT --out FILE`: a deck or an army as a spreadsheet to start from."""

import os
from argparse import Namespace
from pathlib import Path

from game.catalogue import CATALOGUE, game_class, game_name
from game.cli.console import OK, warn
from game.cli.subjects import Flags, setup_from
from game.core.messages import Fault, Message, fault, say
from game.core.names import find_name, suggestion
from game.core.setup import Setup
from game.files.folders import ASSETS
from game.files.kinds import identify
from game.files.own_files import examples
from game.files.saves import load_match
from game.files.spreadsheets.export import listings_of, write_sheet
from game.files.texts import Texts


def run(arguments: Namespace, texts: Texts) -> int:
    if arguments.what is None or arguments.out is None:
        raise fault("sheet-export-usage")
    setup, warnings = _setup(arguments.what, arguments.game, texts.language)
    listings = listings_of(setup)
    warn([*warnings, *(warning for each in listings for warning in each.warnings)], texts)
    write_sheet(arguments.out, listings, game_class(setup.game).box, texts.language, setup.pictures)
    print(texts.plain(say("sheet-exported", file=str(arguments.out))))
    return OK


def _setup(what: str, game: str | None, language: str) -> tuple[Setup, list[Message]]:
    if find_name(what, CATALOGUE):
        return Flags().setup(game_name(what))
    shipped = _shipped_files(language)
    name = None if os.path.isfile(what) else find_name(what, shipped)  # noqa: PTH113 (it never raises)
    if name is None and not (os.path.lexists(what) or Path(what).suffix):
        raise fault("sheet-export-unknown", name=what, hint=suggestion(what, [*CATALOGUE, *shipped]))
    path = shipped[name] if name else Path(what)
    found = identify(path, game)
    if found.kind == "save":
        match, warnings = load_match(path)
        return match.game.setup, warnings
    form = game_class(found.game).box.sheet
    if found.kind == "seat_file" and not (form and form.title):
        raise Fault(say("sheet-export-nothing"), str(path))
    return setup_from(path, found, Flags())


def _shipped_files(language: str) -> dict[str, Path]:
    """The armies, and the examples that are boxes of decks."""
    paths: list[Path] = []
    for box in (game_class(name).box for name in CATALOGUE):
        if box.sheet and box.sheet.within:
            paths += (each.path for tongue in ("en", language) for each in examples(box.name, tongue))
        elif box.seat_files and box.seat_files.folder:
            paths += sorted((ASSETS / box.seat_files.folder).glob("*.toml"))
    return {each.stem: each for each in paths}
