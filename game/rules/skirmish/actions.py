"""Actions, and their notation."""

import re
from collections.abc import Callable
from typing import Literal

from msgspec import Struct

from game.core.geometry import Point, kept
from game.core.messages import fault
from game.core.names import suggestion
from game.core.tasks import Act, Pick
from game.rules.skirmish.state import FARTHEST, AttackKind, MoveKind

Route = tuple[Point, ...]
"""Waypoints, the last of which is the end. Where the base stands is not among them."""

MOST_WAYPOINTS = 100
NUMBER = r"[-+]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?"
POINT = re.compile(f"({NUMBER}),({NUMBER})")
LONGEST_POINT = 80
TOKEN = re.compile("token[0-9]{1,9}")
COUNT = re.compile("[0-9]{1,4}")


class Deploy(Struct, frozen=True):
    unit: str
    points: tuple[Point, ...]


class Move(Struct, frozen=True):
    kind: MoveKind
    unit: str
    routes: tuple[Route, ...]


class Attack(Struct, frozen=True):
    kind: AttackKind
    unit: str
    target: str
    spell: str = ""


class Order(Struct, frozen=True):
    """An action that names a unit and nothing more, such as `end`. A scenario may have its own."""

    kind: str
    unit: str


class ScenarioAction(Struct, frozen=True):
    """The answer to one of a scenario's own decisions."""

    kind: str

    def words(self) -> list[str]:
        """What follows its verb in the notation."""
        return []


class Tokens(ScenarioAction, frozen=True):
    """It is a `take` or a `drop`, of the tokens with those ids."""

    unit: str
    tokens: tuple[str, ...]

    def words(self) -> list[str]:
        return [self.unit, *self.tokens]


class First(Struct, frozen=True):
    seat: int


class Entry(Struct, frozen=True):
    """A result from the players' own book, for a model or a structure (B14)."""

    kind: Literal["wound", "heal", "damage"]
    target: str
    count: int = 1


class Call(Struct, frozen=True):
    kind: Literal["done", "pass", "time_up"]


Action = Deploy | Move | Attack | Order | ScenarioAction | First | Entry | Call | Act | Pick


def verb_of(action: Action) -> str:
    if isinstance(action, Deploy):
        return "deploy"
    if isinstance(action, Act | Pick):
        return type(action).__name__.lower()
    return "first" if isinstance(action, First) else action.kind


def format_action(action: Action) -> str:
    return " ".join([verb_of(action), *_words(action)])


def _words(action: Action) -> list[str]:
    match action:
        case Deploy(unit, points):
            return [unit, *map(_point_text, points)]
        case Move(_, unit, routes):
            return [unit, *(">".join(map(_point_text, route)) for route in routes)]
        case Attack(_, unit, target, spell):
            return [unit, spell, target] if spell else [unit, target]
        case Order(_, unit):
            return [unit]
        case ScenarioAction():
            return action.words()
        case First(seat):
            return [str(seat)]
        case Entry(_, target, count):
            return [target, str(count)]
    return []


def _point_text(point: Point) -> str:
    return ",".join(f"{value:.2f}".rstrip("0").rstrip(".") for value in point)


def _point(text: str) -> Point:
    found = POINT.fullmatch(text) if len(text) <= LONGEST_POINT else None
    if not found or max(abs(float(found[1])), abs(float(found[2]))) > FARTHEST:
        raise fault("skirmish-notation-point", text=text[:LONGEST_POINT], most=FARTHEST)
    return kept(float(found[1]), float(found[2]))


def _route(text: str) -> Route:
    if text.count(">") >= MOST_WAYPOINTS:
        raise fault("skirmish-notation-waypoints", most=MOST_WAYPOINTS)
    return tuple(map(_point, text.split(">")))


def _unit_action(words: list[str]) -> Action | None:
    match words:
        case ["deploy", unit, *points] if points:
            return Deploy(unit, tuple(map(_point, points)))
        case ["walk" | "run" | "assault" | "close" as move, unit, *routes] if routes:
            return Move(move, unit, tuple(map(_route, routes)))
        case ["shoot" | "strike" as attack, unit, target]:
            return Attack(attack, unit, target)
        case ["cast", unit, spell, target]:
            return Attack("cast", unit, target, spell)
        case ["end" | "withdraw" | "rout" | "rally" | "target" | "leave" as order, unit]:
            return Order(order, unit)
        case ["take" | "drop" as way, unit, *tokens] if tokens and all(map(TOKEN.fullmatch, tokens)):
            return Tokens(way, unit, tuple(tokens))
    return None


def _table_action(words: list[str]) -> Action | None:
    match words:
        case ["first", seat] if COUNT.fullmatch(seat):
            return First(int(seat))
        case ["wound" | "heal" | "damage" as entry, target]:
            return Entry(entry, target)
        case ["wound" | "heal" | "damage" as entry, target, count] if COUNT.fullmatch(count):
            return Entry(entry, target, int(count))
        case ["done" | "pass" | "time_up" as call]:
            return Call(call)
    return None


EXAMPLES = {
    "deploy": "deploy wardens 40,100 43.5,100",
    **{verb: f"{verb} wardens 40,80>44,72 43,80" for verb in ("walk", "run", "assault", "close")},
    **{verb: f"{verb} rangers raiders-1" for verb in ("shoot", "strike")},
    "cast": "cast abbess smite raiders-1",
    **{verb: f"{verb} wardens" for verb in ("end", "withdraw", "rout", "rally", "target", "leave")},
    **{verb: f"{verb} wardens token0" for verb in ("take", "drop")},
    "first": "first 0",
    **{verb: f"{verb} raiders-1 1" for verb in ("wound", "heal")},
    "damage": "damage gate 1",
    **{verb: verb for verb in ("done", "pass", "time_up")},
}


class Notation(Struct, frozen=True):
    """An example for each verb, and the functions that try to read an action's words."""

    examples: dict[str, str]
    readers: tuple[Callable[[list[str]], Action | None], ...]

    def parse(self, text: str) -> Action:
        verb, *rest = text.split() or [""]
        verb = verb.lower()
        if verb not in self.examples:
            shown = verb[:LONGEST_POINT]
            raise fault("skirmish-notation-verb", verb=shown, hint=suggestion(shown, self.examples))
        for read in self.readers:
            if (action := read([verb, *rest])) is not None:
                return action
        raise fault("skirmish-notation-shape", verb=verb, example=self.examples[verb])


NOTATION = Notation(EXAMPLES, (_unit_action, _table_action))
