"""`play GAME`: straight to a table."""

import re
from argparse import Namespace

from game.bots import bots_of
from game.catalogue import game_name
from game.cli.arguments import given_settings
from game.cli.menu import show
from game.core.match import Match
from game.core.messages import fault
from game.core.names import find_name, suggestion
from game.core.setup import HUMAN, Seat
from game.files.setups import fresh_seed, open_game, setup_and_warnings
from game.files.texts import Texts

SEED = re.compile(r"[+-]?\d{1,40}")
LONGEST_NAME = 40
TWO_HUMANS = (Seat(), Seat())


def run(arguments: Namespace, texts: Texts) -> int:
    game = game_name(arguments.game)
    seats = TWO_HUMANS if arguments.seats is None else read_seats(arguments.seats, game)
    seed = fresh_seed() if arguments.seed is None else read_seed(arguments.seed)
    level, rules, options = arguments.level, arguments.rules, given_settings(arguments.set)
    setup, warnings = setup_and_warnings(game, seats, level=level, rules=rules, options=options)
    return show(Match.start(open_game(setup, level, rules), seed), arguments, texts, warnings=warnings)


def read_seats(text: str, game: str) -> tuple[Seat, ...]:
    return tuple(_read_seat(each, game) for each in text.split(","))


def _read_seat(text: str, game: str) -> Seat:
    """`easy`, or with a name, `Ada:human`."""
    name, _, spelling = _as_typed(text).rpartition(":")
    kinds = [HUMAN] if find_name(spelling, [HUMAN]) else [HUMAN, *bots_of(game)]
    kind = find_name(spelling, kinds)
    if kind is None:
        raise fault("cli-unknown-seat", name=spelling.strip(), hint=suggestion(spelling, kinds))
    if len(name.strip()) > LONGEST_NAME:
        raise fault("cli-name-too-long", most=LONGEST_NAME)
    return Seat(kind, " ".join(name.split()))


def _as_typed(text: str) -> str:
    """Under an ASCII locale, the letters of a name arrive as undecoded bytes."""
    return text.encode(errors="surrogateescape").decode(errors="replace")


def read_seed(text: str) -> int:
    if not SEED.fullmatch(text.strip()):
        raise fault("cli-bad-seed", text=text)
    return int(text)
