"""What a player can do, and its notation."""

import re
from typing import TYPE_CHECKING

from msgspec import Struct

from game.core.messages import fault
from game.core.tasks import Act, Pick
from game.rules.get.table import Cell, format_cell, parse_cell

if TYPE_CHECKING:
    from game.rules.get.kit import Kit


class Start(Struct, frozen=True):
    at: Cell


class Lay(Struct, frozen=True, tag="lay"):
    card: str
    at: Cell


class Play(Struct, frozen=True, tag="play"):
    """A red card, which may be an answer. `seat` is its target, if the card needs one."""

    card: str
    seat: int | None = None


class Discard(Struct, frozen=True):
    cards: tuple[str, ...]


class Target(Struct, frozen=True):
    seat: int


class Done(Struct, frozen=True):
    pass


class Allow(Struct, frozen=True):
    pass


Action = Start | Lay | Play | Discard | Target | Done | Allow | Act | Pick

SEAT = re.compile(r"-?[0-9]{1,9}")
LONGEST_ACTION = 1000
LONGEST_QUOTE = 60


def parse_action(kit: "Kit", text: str) -> Action:
    def card(spelling: str) -> str:
        return kit.card_named(spelling) or spelling

    words = re.sub(r"\s*,\s*", ",", text).split() if len(text) <= LONGEST_ACTION else []
    match [word.casefold() for word in words[:1]] + words[1:]:
        case ["start", cell]:
            return Start(parse_cell(cell))
        case ["lay", name, cell]:
            return Lay(card(name), parse_cell(cell))
        case ["play", name]:
            return Play(card(name))
        case ["play", name, seat] if SEAT.fullmatch(seat):
            return Play(card(name), int(seat))
        case ["discard", *names] if names:
            return Discard(tuple(sorted(map(card, names))))
        case ["target", seat] if SEAT.fullmatch(seat):
            return Target(int(seat))
        case ["done"]:
            return Done()
        case ["allow"]:
            return Allow()
        case ["stop" as verb]:
            return Play(kit.answers[0] if kit.answers else card(verb))
    raise fault("get-bad-action", text=text[:LONGEST_QUOTE])


def format_action(kit: "Kit", action: Action) -> str:
    match action:
        case Start(cell):
            return f"start {format_cell(cell)}"
        case Lay(card, cell):
            return f"lay {card} {format_cell(cell)}"
        case Play(card, None):
            # `stop` is short for playing the deck's first answer.
            return "stop" if card in kit.answers[:1] else f"play {card}"
        case Play(card, seat):
            return f"play {card} {seat}"
        case Discard(cards):
            return " ".join(["discard", *sorted(cards)])
        case Target(seat):
            return f"target {seat}"
        case Pick(option):
            return f"pick {option}"
    return "done" if isinstance(action, Done) else "allow"
