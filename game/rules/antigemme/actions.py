"""Actions, and their notation."""

import re
from collections.abc import Callable
from typing import Literal

from msgspec import Struct

from game.core.geometry import Point, kept
from game.core.messages import fault
from game.core.names import suggestion
from game.rules.antigemme.state import FARTHEST, AttackKind, GemKind, MoveKind

Route = tuple[Point, ...]
"""Waypoints, the last of which is the end. Where the base stands is not among them."""

MOST_WAYPOINTS = 100
NUMBER = r"[-+]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?"
POINT = re.compile(f"({NUMBER}),({NUMBER})")
LONGEST_POINT = 80
COUNT = re.compile("[0-9]{1,4}")
GEMS: dict[str, GemKind] = {"light": "light", "dark": "dark"}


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
    """An action that names a unit and nothing more."""

    kind: Literal["end", "elixir", "withdraw", "rout", "rally", "target"]
    unit: str


class Gems(Struct, frozen=True):
    kind: Literal["take", "drop"]
    unit: str
    gems: tuple[GemKind, ...]


class First(Struct, frozen=True):
    seat: int


class Entry(Struct, frozen=True):
    """A result from the players' own book, for a model or a column (B14)."""

    kind: Literal["wound", "heal", "damage"]
    target: str
    count: int = 1


class Call(Struct, frozen=True):
    kind: Literal["done", "pass", "time_up"]


Action = Deploy | Move | Attack | Order | Gems | First | Entry | Call


def verb_of(action: Action) -> str:
    if isinstance(action, Deploy):
        return "deploy"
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
        case Gems(_, unit, gems):
            return [unit, *gems]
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
        raise fault("antigemme-notation-point", text=text[:LONGEST_POINT], most=FARTHEST)
    return kept(float(found[1]), float(found[2]))


def _route(text: str) -> Route:
    if text.count(">") >= MOST_WAYPOINTS:
        raise fault("antigemme-notation-waypoints", most=MOST_WAYPOINTS)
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
        case ["end" | "elixir" | "withdraw" | "rout" | "rally" | "target" as order, unit]:
            return Order(order, unit)
        case ["take" | "drop" as way, unit, *gems] if gems and all(gem.lower() in GEMS for gem in gems):
            kinds = sorted((GEMS[gem.lower()] for gem in gems), reverse=True)
            return Gems(way, unit, tuple(kinds))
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


READERS: tuple[Callable[[list[str]], Action | None], ...] = (_unit_action, _table_action)
EXAMPLES = {
    "deploy": "deploy wardens 40,100 43.5,100",
    **{verb: f"{verb} wardens 40,80>44,72 43,80" for verb in ("walk", "run", "assault", "close")},
    **{verb: f"{verb} rangers raiders-1" for verb in ("shoot", "strike")},
    "cast": "cast abbess smite raiders-1",
    **{verb: f"{verb} wardens" for verb in ("end", "elixir", "withdraw", "rout", "rally", "target")},
    **{verb: f"{verb} wardens light dark" for verb in ("take", "drop")},
    "first": "first 0",
    **{verb: f"{verb} raiders-1 1" for verb in ("wound", "heal")},
    "damage": "damage column0 1",
    **{verb: verb for verb in ("done", "pass", "time_up")},
}


def parse_action(text: str) -> Action:
    verb, *rest = text.split() or [""]
    verb = verb.lower()
    if verb not in EXAMPLES:
        shown = verb[:LONGEST_POINT]
        raise fault("antigemme-notation-verb", verb=shown, hint=suggestion(shown, EXAMPLES))
    for read in READERS:
        if (action := read([verb, *rest])) is not None:
            return action
    raise fault("antigemme-notation-shape", verb=verb, example=EXAMPLES[verb])
