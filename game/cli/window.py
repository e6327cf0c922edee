"""The commands that open the window: `play`, `open`, `edit`, and none at all, for the menu."""

import gc
import os
from argparse import Namespace
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from game.catalogue import CATALOGUE, game_name
from game.cli.console import FAULTY, OK, complain
from game.cli.subjects import (
    Flags,
    as_one_thing,
    game_and_level,
    given_settings,
    read_seats,
    read_seed,
    setup_from,
)
from game.core.match import AnyMatch, Match
from game.core.messages import Fault, Message, say
from game.files.box_files import note_box_file
from game.files.kinds import FileKind, identify
from game.files.saves import load_match
from game.files.setups import (
    LEVEL_SUFFIX,
    fresh_seed,
    open_game,
    read_level_file,
    setup_and_warnings,
)
from game.files.texts import Texts

if TYPE_CHECKING:
    from game.ui.app import App

OBJECTS_BETWEEN_COLLECTIONS = 50_000


def run(arguments: Namespace, texts: Texts) -> int:
    commands = {"play": _play, "open": _open, "edit": _edit}
    return commands.get(arguments.command, show)(arguments, texts)


def show(
    arguments: Namespace,
    texts: Texts,
    match: AnyMatch | None = None,
    source: Path | None = None,
    warnings: Sequence[Message] = (),
    then: Callable[["App"], object] = lambda _: None,
) -> int:
    """Open the window, once every file and flag is known to be good."""
    # Both would only slow the launch: we do no linear algebra, and imports make little garbage.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    from game.ui.launch import open_window

    try:
        open_window(match, language=arguments.lang, source=source, warnings=warnings, then=then)
    except Fault as error:
        complain(texts.fault(error))
        return FAULTY
    return OK


def _play(arguments: Namespace, texts: Texts) -> int:
    game, level = game_and_level(arguments.game, arguments.level)
    seats = None if arguments.seats is None else read_seats(arguments.seats, game)
    seed = fresh_seed() if arguments.seed is None else read_seed(arguments.seed)
    rules, options = arguments.rules, given_settings(arguments.set)
    if seats is None:
        setup, warnings = Flags(level, rules, options).setup(game)
    else:
        setup, warnings = setup_and_warnings(game, seats, level=level, rules=rules, options=options)
    match = Match.start(open_game(setup, level, rules), seed)
    note_box_file(match, rules)
    return show(arguments, texts, match, warnings=warnings)


def _open(arguments: Namespace, texts: Texts) -> int:
    """A saved game goes on, and any other file of ours starts a game that uses it."""
    path = as_one_thing(arguments.file)
    found = identify(path, arguments.game)
    if found.kind == "pack" and not CATALOGUE[found.game].levels:
        path, found = _kept_box(path), FileKind("rules", found.game)
    match, warnings = match_in(path, found)
    if found.kind == "rules":
        note_box_file(match, path)
    return show(arguments, texts, match, path if found.kind == "save" else None, warnings)


def _kept_box(pack: Path) -> Path:
    """A box may be edited in play, so it is unpacked for good."""
    from game.files.packs import keep_pack  # The menu should not wait for it.

    rules = keep_pack(pack).rules
    assert rules is not None
    return rules


def match_in(path: Path, found: FileKind) -> tuple[AnyMatch, list[Message]]:
    """The game that a file holds or sets up, and any warnings. A Fault names the file."""
    try:
        if found.kind == "save":
            return load_match(path)
        setup, warnings = setup_from(path, found, Flags())
        return Match.start(open_game(setup), fresh_seed()), warnings
    except Fault as error:
        raise error.in_file(path) from error


def _edit(arguments: Namespace, texts: Texts) -> int:
    """On a file, or at the choice of where to start."""
    path = arguments.level_file and as_one_thing(arguments.level_file)
    game = None if arguments.game is None else game_name(arguments.game)
    if game:
        CATALOGUE[game].require("editor")
    if path and os.path.lexists(path):
        read_level_file(path, game)
    elif path and not (game and path.suffix.lower() == LEVEL_SUFFIX):
        raise Fault(say("editor-no-such-level"), str(path))
    # A bad file is refused without waiting for the window's modules.
    from game.files.tiled.editing.starting import blank
    from game.ui.editor import starting
    from game.ui.editor.screen import opener
    from game.ui.editor.work import Work

    if path is None:
        return show(arguments, texts, then=lambda app: opener(app).offer(game))
    if game and not os.path.lexists(path):
        work = Work(blank(game), path.absolute(), is_saved=False)
    else:
        work = starting.work_on(path, game)
    return show(arguments, texts, then=lambda app: opener(app).begin(work))
