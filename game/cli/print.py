"""`print FILE_OR_GAME --out F.pdf`: a print-and-play kit."""

import os
from argparse import Namespace
from pathlib import Path

from game.catalogue import CATALOGUE
from game.cli.console import OK, warn
from game.cli.subjects import Flags, as_one_thing, setup_from
from game.core.messages import Message, fault, say
from game.core.names import find_name, suggestion
from game.core.setup import Setup
from game.files.kinds import identify
from game.files.printing import paper_name, print_setup
from game.files.saves import load_match
from game.files.texts import Texts


def run(arguments: Namespace, texts: Texts) -> int:
    if arguments.subject is None:
        raise fault("print-missing-subject")
    if arguments.out is None:
        raise fault("print-missing-out")
    paper, offset = paper_name(arguments.paper), _read_offset(arguments.duplex_offset)
    setup, warnings = _setup_of(arguments)
    warnings += print_setup(
        setup,
        arguments.out,
        paper=paper,
        language=texts.language,
        uses_inches=arguments.inches,
        low_ink=arguments.low_ink,
        duplex_offset=offset,
    )
    warn(warnings, texts)
    print(texts.plain(say("print-written", file=str(arguments.out))))
    return OK


def _read_offset(text: str) -> tuple[float, float]:
    try:
        x, y = map(float, text.split(","))
    except ValueError:
        raise fault("print-bad-offset", text=text.strip()) from None
    return x, y


def _setup_of(arguments: Namespace) -> tuple[Setup, list[Message]]:
    subject: str = arguments.subject
    path = Path(subject)
    if not os.path.isfile(path) and (game := find_name(subject, CATALOGUE)):  # noqa: PTH113 (never raises)
        return Flags.of(arguments).setup(game)
    if not os.path.lexists(path) and subject == path.stem:
        raise fault("print-unknown-subject", name=subject, hint=suggestion(subject, CATALOGUE))
    path = as_one_thing(path)
    found = identify(path, arguments.game)
    flags = Flags.of(arguments, found.kind)
    if found.kind != "save":
        return setup_from(path, found, flags)
    saved, warnings = load_match(path)
    return saved.game.setup_at(saved.state), warnings
