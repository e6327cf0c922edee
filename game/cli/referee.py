"""`referee`: one JSON request a line in, and one reply a line out."""

import codecs
import sys
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path
from typing import Any, BinaryIO

import msgspec
from msgspec import UNSET, Struct, UnsetType, field
from msgspec.structs import replace

from game.bots import bots_of, suggest
from game.catalogue import CATALOGUE, game_class
from game.cli.console import OK
from game.cli.subjects import game_and_level
from game.core.documents import checked_seat
from game.core.events import seen_by
from game.core.match import AnyMatch, Match, Refused
from game.core.messages import Fault, Message, fault, internal_error, say
from game.core.misses import why_not
from game.core.names import suggestion
from game.core.protocol import Json
from game.core.ruled_game import read_resignation
from game.core.setup import Seat
from game.files.disk import MEGABYTE, check_nesting
from game.files.foreign import naming_foreign
from game.files.kinds import check_output
from game.files.saves import SUFFIX, load_match, save_match
from game.files.saves.writing import json_bytes
from game.files.setups import open_game, setup_and_warnings, usual_seats
from game.files.texts import Texts
from game.files.toml.converter import fields_of
from game.files.toml.reader import shortened

PROTOCOL = 1
LONGEST_LINE = 4 * MEGABYTE
USUAL_PLAYERS = 2
OPS = (
    *("hello", "new", "state", "legal", "play", "check", "why_not", "bot", "measure"),
    *("undo", "redo", "save", "load"),
)
COMMON_KEYS = ("op", "id")
HOST_OPS = ("new", "load", "save")
"""They replace everyone's game, or write down everyone's secrets."""
CODES = {"cli-not-your-turn": "not_your_turn", "cli-not-for-a-seat": "not_for_a_seat"}
"""Any other fault's code is its key."""


class Request(Struct, frozen=True, kw_only=True):
    """`asker` is the seat that it is made as. Null is refused, lest a host's slip lift the limits."""

    asker: int | UnsetType = field(name="as", default=UNSET)


class New(Request, frozen=True):
    game: str | None = None
    players: int | None = None
    seed: int = 0
    level: str | None = None
    rules: str | None = None
    options: Json | None = None
    position: Json | None = None


class ForSeat(Request, frozen=True):
    seat: int | None = None


class Play(ForSeat, frozen=True, kw_only=True):
    action: str


class Bot(Request, frozen=True):
    level: str | None = None


class Measure(Request, frozen=True):
    first: str = field(name="from")
    second: str = field(name="to")


class WithPath(Request, frozen=True):
    path: str


def read_object(line: bytes) -> Json:
    check_nesting(line)
    try:
        document = msgspec.json.decode(line.removeprefix(codecs.BOM_UTF8))
    except (msgspec.DecodeError, ValueError) as error:
        raise fault("cli-not-json", cause=shortened(str(error))) from error
    if not isinstance(document, dict):
        raise fault("cli-not-object")
    return document


def read_request(document: Json) -> tuple[str, Any]:
    """The request's `op`, and its other keys in the shape of that op."""
    op = document.get("op")
    if not isinstance(op, str):
        raise fault("cli-no-op", known=", ".join(SHAPES))
    if op not in SHAPES:
        raise fault("cli-unknown-op", name=shortened(op), hint=suggestion(shortened(op), SHAPES))
    known = [*fields_of(SHAPES[op]), *COMMON_KEYS]
    for key in document:
        if key not in known:
            raise fault("cli-unknown-key", op=op, name=shortened(key), hint=suggestion(shortened(key), known))
    try:
        return op, msgspec.convert(document, SHAPES[op])
    except msgspec.ValidationError as error:
        raise fault("cli-bad-request", op=op, cause=str(error)) from error


def run(arguments: Namespace, texts: Texts) -> int:
    if sys.stdin is None or sys.stdout is None:  # It was started with one of them closed.
        return OK
    referee = Referee(texts)
    for line in _lines(sys.stdin.buffer):
        sys.stdout.buffer.write(json_bytes(referee.answer(line)) + b"\n")
        sys.stdout.buffer.flush()
    return OK


def _lines(stream: BinaryIO) -> Iterator[bytes]:
    """Of a line past the limit, only enough is kept to show that it is."""
    while line := stream.readline(LONGEST_LINE + 1):
        rest = line
        while len(rest) > LONGEST_LINE and not rest.endswith(b"\n"):
            rest = stream.readline(LONGEST_LINE + 1)
        yield line


class Referee:
    """Each op is the method of its name, whose annotation gives the shape of its request.

    One that fails raises before it changes anything.
    """

    def __init__(self, texts: Texts) -> None:
        self.texts = texts
        self._match: AnyMatch | None = None

    @property
    def match(self) -> AnyMatch:
        if self._match is None:
            raise fault("cli-no-game")
        return self._match

    def answer(self, line: bytes) -> Json:
        echo: Json = {}
        document: Json = {}
        try:
            if len(line) > LONGEST_LINE:
                raise fault("cli-line-too-long", megabytes=LONGEST_LINE // MEGABYTE)
            document = read_object(line)
            if isinstance(document.get("id"), str | int):
                echo["id"] = document["id"]
            return self._reply(document) | echo
        except Fault as error:
            return self._failure(error) | echo
        except Exception as error:  # A bug of ours must not end somebody's tournament.
            # An error's text may quote the state, so a seat is told only its type.
            told = type(error).__name__
            message = say("cli-internal-error", cause=told) if "as" in document else internal_error(error)
            return self._failure(Fault(message)) | echo

    def _reply(self, document: Json) -> Json:
        op, request = read_request(document)
        if op in HOST_OPS and request.asker is not UNSET:
            raise fault("cli-not-for-a-seat", op=op)
        try:
            return {"ok": True, **getattr(self, op)(request)}
        except Refused as refused:
            refusal = refused.refusal
            message = self.texts.plain(refusal.message(self.match.game.box.name))
            return {"ok": False, "code": refusal.code, "rule": refusal.rule, "message": message}

    def _failure(self, error: Fault) -> Json:
        key = error.message.key
        return {"ok": False, "code": CODES.get(key, key), "message": self.texts.fault(error)}

    def hello(self, request: Request) -> Json:
        return {"protocol": PROTOCOL, "games": list(CATALOGUE)}

    def new(self, request: New) -> Json:
        # A position that lists its players spares the request from counting them.
        listed = (request.position or {}).get("players")
        usual = len(listed) if isinstance(listed, list) else None
        seats = usual if request.players is None else request.players
        level, rules = (None if each is None else Path(each) for each in (request.level, request.rules))
        if request.game is None and level is None:
            raise fault("cli-no-game-or-level")
        game = game_and_level(str(level))[0] if request.game is None else request.game
        setup, warnings = setup_and_warnings(
            game, USUAL_PLAYERS if seats is None else seats, level=level, rules=rules, options=request.options
        )
        if seats is None and game_class(game).box.declared:
            setup = replace(setup, seats=(Seat(),) * usual_seats(setup))
        if request.position is None:
            return self._begin(Match.start(open_game(setup), request.seed), warnings)
        return self._begin(Match.from_position(open_game(setup), request.seed, request.position), warnings)

    def load(self, request: WithPath) -> Json:
        path = Path(request.path)
        with naming_foreign(path):
            return self._begin(*load_match(path))

    def save(self, request: WithPath) -> Json:
        match, path = self.match, Path(request.path)
        check_output(path, SUFFIX)
        save_match(match, path)
        return {}

    def state(self, request: ForSeat) -> Json:
        seats = self._viewers(request)
        if len(seats) > 1:
            raise fault("cli-not-for-a-seat", op="state")
        return {"state": self.match.view_document(seats.pop()) if seats else self.match.document()}

    def legal(self, request: ForSeat) -> Json:
        is_asked = self._viewers(request) <= {self.match.to_move}
        return {"actions": [self.match.game.format(each) for each in self.match.legal()] if is_asked else []}

    def play(self, request: Play) -> Json:
        seats = self._viewers(request)
        self._check_player(request)
        events = list(self.match.play(self.match.game.parse(request.action)).events)
        for seat in seats:
            events = seen_by(events, seat)
        return {"events": [each.as_json() for each in events]}

    def check(self, request: Play) -> Json:
        self._viewers(request)
        self._check_player(request)
        if refusal := self.match.check(self.match.game.parse(request.action)):
            raise Refused(refusal)
        return {}

    def why_not(self, request: Request) -> Json:
        self._asker(request)
        return {"reasons": [self.texts.plain(each) for each in why_not(self.match, self.match.cursor)]}

    def bot(self, request: Bot) -> Json:
        self._check_turn(request)
        strongest = list(bots_of(self.match.game.box.name))[-1]
        action = suggest(self.match, strongest if request.level is None else request.level)
        return {"action": self.match.game.format(action)}

    def measure(self, request: Measure) -> Json:
        self._asker(request)
        return {"cm": self.match.game.measure(self.match.state, request.first, request.second)}

    def undo(self, request: Request) -> Json:
        if self.match.cursor == 0:
            raise fault("cli-nothing-to-undo")
        self._check_step(request, self.match.cursor)
        self.match.go_to(self.match.cursor - 1)
        return {}

    def redo(self, request: Request) -> Json:
        if self.match.cursor == self.match.last:
            raise fault("cli-nothing-to-redo")
        self._check_step(request, self.match.cursor + 1)
        self.match.go_to(self.match.cursor + 1)
        return {}

    def _begin(self, match: AnyMatch, warnings: list[Message]) -> Json:
        reply = {"warnings": [self.texts.plain(each) for each in warnings]} if warnings else {}
        self._match = match
        return reply

    def _seat(self, seat: int | None, key: str) -> int | None:
        return None if seat is None else checked_seat(seat, len(self.match.game.setup.seats), key)

    def _asker(self, request: Request) -> int | None:
        return None if request.asker is UNSET else self._seat(request.asker, "as")

    def _viewers(self, request: ForSeat) -> set[int]:
        """The reply holds only what each of them may see."""
        seats = (self._asker(request), self._seat(request.seat, "seat"))
        return {each for each in seats if each is not None}

    def _check_player(self, request: Play) -> None:
        """A seat may resign out of turn, but only for itself."""
        resignation = read_resignation(request.action)
        if resignation is None:
            self._check_turn(request)
        elif self._asker(request) not in (None, resignation.seat):
            raise fault("cli-not-for-a-seat", op=f"resign {resignation.seat}")

    def _check_turn(self, request: Request) -> None:
        """Before the action is even read, since its refusal would speak of another's hand."""
        asker, to_move = self._asker(request), self.match.to_move
        if None not in (asker, to_move) and asker != to_move:
            raise fault("cli-not-your-turn", seat=str(asker))

    def _check_step(self, request: Request, index: int) -> None:
        """A seat undoes and redoes only its own actions. The free hand's are nobody's."""
        asker = self._asker(request)
        if asker not in (None, self.match.player_at(index)):
            raise fault("cli-not-your-turn", seat=str(asker))


SHAPES: dict[str, type[Request]] = {op: getattr(Referee, op).__annotations__["request"] for op in OPS}
