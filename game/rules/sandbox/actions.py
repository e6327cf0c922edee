"""What a person can do, and its notation. A name with spaces goes in double quotes."""

import re
from typing import Literal

from msgspec import Struct

from game.core.geometry import Point, kept
from game.core.messages import fault
from game.core.names import suggestion

WORD = re.compile(r'"((?:[^"]|"")*)"|(\S+)')
NUMBER = r"[-+]?(?:[0-9]{1,6}\.?[0-9]{0,20}|\.[0-9]{1,20})"
POINT = re.compile(f"({NUMBER}),({NUMBER})")
WHOLE = re.compile("[-+]?[0-9]{1,7}")
LONGEST_QUOTE = 60


class Move(Struct, frozen=True):
    """One stack, or each of a selection, to its own place."""

    moves: tuple[tuple[str, Point], ...]


class Turn(Struct, frozen=True):
    """Clockwise, from where each now points."""

    stacks: tuple[str, ...]
    degrees: float


class Handle(Struct, frozen=True):
    verb: Literal["flip", "shuffle", "roll", "lock", "unlock"]
    stacks: tuple[str, ...]


class Take(Struct, frozen=True):
    stack: str
    at: Point
    count: int = 1


class Put(Struct, frozen=True):
    stack: str
    onto: str


class Draw(Struct, frozen=True):
    """For the seat that has the screen, or with `deal`, for every seat."""

    verb: Literal["draw", "deal"]
    stack: str
    count: int = 1


class Play(Struct, frozen=True):
    """`card` is a name, or else a kind's key, where a hand holds different cards of one name."""

    card: str
    at: Point
    up: bool = True


class Give(Struct, frozen=True):
    card: str
    seat: int


class Search(Struct, frozen=True):
    stack: str


class Add(Struct, frozen=True):
    """With no `seat`, it is that of whoever has the screen."""

    counter: str
    count: int
    seat: int | None = None


class Numbered(Struct, frozen=True):
    """The number is a place in the stack that is being searched, or a seat."""

    verb: Literal["pick", "seat", "win"]
    number: int


class Call(Struct, frozen=True):
    verb: Literal["done", "end"]


Action = Move | Turn | Handle | Take | Put | Draw | Play | Give | Search | Add | Numbered | Call

EXAMPLES = {
    "move": "move crops 40,30",
    "turn": "turn crops 90",
    "take": "take crops 40,30 2",
    "put": "put stack1 crops",
    **{verb: f"{verb} crops" for verb in ("flip", "shuffle", "roll", "lock", "unlock", "search", "draw")},
    "deal": "deal crops 5",
    "play": 'play "Winter wheat" 40,30 down',
    "give": "give Wheat 1",
    "add": "add coins -2",
    **{verb: f"{verb} 0" for verb in ("pick", "seat", "win")},
    **{verb: verb for verb in ("done", "end")},
}


def format_action(action: Action) -> str:
    return " ".join(map(_written, _words(action)))


def _words(action: Action) -> list[str | float | Point]:
    match action:
        case Move(moves):
            return ["move", *(part for move in moves for part in move)]
        case Turn(stacks, degrees):
            return ["turn", *stacks, degrees]
        case Handle(verb, stacks):
            return [verb, *stacks]
        case Take(stack, at, count):
            return ["take", stack, at, *[count] * (count != 1)]
        case Put(stack, onto):
            return ["put", stack, onto]
        case Draw(verb, stack, count):
            return [verb, stack, *[count] * (count != 1 or verb == "deal")]
        case Play(card, at, up):
            return ["play", card, at, *["down"] * (not up)]
        case Give(card, seat):
            return ["give", card, seat]
        case Search(stack):
            return ["search", stack]
        case Add(counter, count, seat):
            return ["add", counter, count, *([] if seat is None else [seat])]
        case Numbered(verb, number):
            return [verb, number]
    return [action.verb]


def _written(word: str | float | Point) -> str:
    if isinstance(word, tuple):
        return ",".join(map(_written, word))
    if not isinstance(word, str):
        return f"{word:.2f}".rstrip("0").rstrip(".")
    is_bare = word.split() == [word] and not word.startswith('"')
    return word if is_bare else '"' + word.replace('"', '""') + '"'


def parse_action(text: str) -> Action:
    first, *words = [bare or quoted.replace('""', '"') for quoted, bare in WORD.findall(text)] or [""]
    verb = first.casefold()
    if verb not in EXAMPLES:
        shown = first[:LONGEST_QUOTE]
        raise fault("sandbox-notation-verb", verb=shown, hint=suggestion(shown, EXAMPLES))
    action = _on_the_table([verb, *words]) or _with_a_hand([verb, *words])
    if action is None:
        raise fault("sandbox-notation-shape", verb=verb, example=EXAMPLES[verb])
    return action


def _point(text: str) -> Point | None:
    found = POINT.fullmatch(text)
    return kept(float(found[1]), float(found[2])) if found else None


def _count(words: list[str]) -> int | None:
    """1 if it is left out."""
    return 1 if not words else int(words[0]) if len(words) == 1 and WHOLE.fullmatch(words[0]) else None


def _on_the_table(words: list[str]) -> Action | None:
    match words:
        case ["move", *pairs] if pairs and len(pairs) % 2 == 0 and all(map(_point, pairs[1::2])):
            return Move(tuple(zip(pairs[::2], filter(None, map(_point, pairs[1::2])), strict=True)))
        case ["turn", *stacks, degrees] if stacks and re.fullmatch(NUMBER, degrees):
            return Turn(tuple(stacks), round(float(degrees), 2))
        case ["flip" | "shuffle" | "roll" | "lock" | "unlock" as verb, *stacks] if stacks:
            return Handle(verb, tuple(stacks))
        case ["take", stack, place, *rest] if (at := _point(place)) and (count := _count(rest)) is not None:
            return Take(stack, at, count)
        case ["put", stack, onto]:
            return Put(stack, onto)
        case ["add", counter, *numbers] if 1 <= len(numbers) <= 2 and all(map(WHOLE.fullmatch, numbers)):
            return Add(counter, *map(int, numbers))
    return None


def _with_a_hand(words: list[str]) -> Action | None:
    match words:
        case ["draw" | "deal" as verb, stack, *rest] if (count := _count(rest)) is not None:
            return Draw(verb, stack, count)
        case ["play", card, place, *way] if (at := _point(place)) and len(way) <= 1:
            is_down = [each.casefold() for each in way] == ["down"]
            return Play(card, at, not is_down) if is_down or not way else None
        case ["give", card, seat] if WHOLE.fullmatch(seat):
            return Give(card, int(seat))
        case ["search", stack]:
            return Search(stack)
        case ["pick" | "seat" | "win" as word, number] if WHOLE.fullmatch(number):
            return Numbered(word, int(number))
        case ["done" | "end" as call]:
            return Call(call)
    return None
