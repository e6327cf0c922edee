"""`print FILE_OR_GAME --out F.pdf`: a print-and-play kit."""

import os
from argparse import Namespace
from pathlib import Path

from game.cli.arguments import given_settings
from game.cli.check import refuse_idle_flags
from game.cli.console import OK, warn
from game.core.messages import Message, fault, say
from game.core.names import find_name, suggestion
from game.core.setup import Setup
from game.files.kinds import identify
from game.files.packs import opened_pack
from game.files.printing import paper_name, print_setup
from game.files.saves import load_match
from game.files.seat_files import with_seat_file
from game.files.setups import setup_and_warnings
from game.files.texts import Texts
from game.rules import CATALOGUE, game_class


def run(arguments: Namespace, texts: Texts) -> int:
    if arguments.subject is None:
        raise fault("print-missing-subject")
    if arguments.out is None:
        raise fault("print-missing-out")
    paper = paper_name(arguments.paper)
    setup, warnings = _setup_of(arguments)
    warnings += print_setup(setup, arguments.out, paper=paper, language=texts.language)
    warn(warnings, texts)
    print(texts.plain(say("print-written", file=str(arguments.out))))
    return OK


def _setup_of(arguments: Namespace) -> tuple[Setup, list[Message]]:
    def set_up(
        game: str, level: Path | None, rules: Path | None, **options: object
    ) -> tuple[Setup, list[Message]]:
        seats = game_class(game).box.fewest_seats
        chosen = options | given_settings(arguments.set)
        return setup_and_warnings(game, seats, level=level, rules=rules, options=chosen)

    subject: str = arguments.subject
    path = Path(subject)
    if not os.path.isfile(path) and (game := find_name(subject, CATALOGUE)):  # noqa: PTH113 (never raises)
        return set_up(game, arguments.level, arguments.rules)
    if not os.path.lexists(path) and subject == path.stem:
        raise fault("print-unknown-subject", name=subject, hint=suggestion(subject, CATALOGUE))
    found = identify(path, arguments.game)
    refuse_idle_flags(arguments, found)
    match found.kind:
        case "save":
            saved, warnings = load_match(path)
            return saved.game.setup, warnings
        case "pack":
            with opened_pack(path, found.game) as pack:
                return set_up(pack.game, pack.level, arguments.rules or pack.rules, **pack.options)
        case "level":
            return set_up(found.game, path, arguments.rules)
        case "rules":
            return set_up(found.game, arguments.level, path)
        case "seat_file":
            setup, warnings = set_up(found.game, arguments.level, arguments.rules)
            return with_seat_file(setup, path), warnings
