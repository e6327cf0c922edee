"""The events of a battle, and what each holds. `seat` is null for puppets."""

from typing import Any, get_args

from game.core.event_shapes import (
    CHAIN_SHAPES,
    LARGEST,
    Context,
    Shapes,
    count,
    die,
    either,
    flag,
    for_each,
    list_of,
    number,
    one_of,
    or_absent,
    or_null,
    seat,
    text,
    whole,
)
from game.rules.antigemme.dice import CERTAIN, HOPELESS
from game.rules.antigemme.spells import Stat
from game.rules.antigemme.state import FARTHEST, PUPPET, SEATS, AttackKind, Cause, GemKind, MoveKind, Reason


def _unit(value: Any, context: Context) -> bool:
    """A player's unit. Where puppets may be meant, any text will do."""
    return any(unit.id == value for unit in context.state.units)


def _column(value: Any, context: Context) -> bool:
    return type(value) is int and 0 <= value < len(context.state.columns)


def _target_column(value: Any, context: Context) -> bool:
    return value is None if context.args["target_kind"] == "unit" else _column(value, context)


_point = list_of(number(-FARTHEST, FARTHEST), 2, 2)
_path = list_of(_point, fewest=2)
_ids = list_of(text)
_gem = one_of(*get_args(GemKind))
_gems = list_of(_gem, fewest=1)
_anyone = or_null(seat)
_UNIT = {"seat": seat, "unit": _unit}

EVENTS: Shapes = {
    "turn_start": {"seat": seat, "turn": count},
    "turn_end": {"seat": seat, "turn": count},
    "control": {"seat": seat, "turn": count, "pairs": count, "elixir": count},
    "tactical": {
        "turn": count,
        "seats": list_of(seat, fewest=1),
        "rolls": for_each("seats", die),
        "authority": for_each("seats", count),
        "scores": for_each("seats", count),
        "winner": _anyone,
    },
    "first": {"seat": seat, "first": seat},
    "deploy": {**_UNIT, "models": _ids, "at": for_each("models", _point)},
    "withdraw": _UNIT,
    "activate": _UNIT,
    "choose_again": _UNIT,
    "end": _UNIT,
    "move": {
        **_UNIT,
        "kind": one_of(*get_args(MoveKind), "flee"),
        "cm": number(0, LARGEST),
        "models": _ids,
        "paths": for_each("models", _path),
    },
    "attack": {
        "seat": _anyone,
        "unit": text,
        "column": or_null(_column),
        "kind": one_of(*get_args(AttackKind)),
        "spell": or_null(text),
        "attackers": _ids,
        "origin": _point,
        "target": text,
        "target_kind": one_of("unit", "puppets", "column"),
        "target_unit": or_null(_unit),
        "target_column": _target_column,
        "at": _point,
        "cover": flag,
    },
    "test": {
        "seat": _anyone,
        "unit": text,
        "target": or_absent(text),
        "test": one_of("hit", "wound", "cast", "losses", "fear", "rally"),
        "dice": count,
        "value": whole(),
        "difficulty": whole(),
        "need": whole(CERTAIN, HOPELESS),
        "rolls": list_of(die),
        "successes": count,
    },
    "wound": {
        "seat": _anyone,
        "model": text,
        "unit": text,
        "side": either(seat, one_of(PUPPET)),
        "at": _point,
        "radius": number(0, FARTHEST),
        "lost": count,
        "health": count,
        "killed": flag,
    },
    "heal": {"seat": seat, "model": text, "unit": text, "gained": count, "health": count},
    "modify": {**_UNIT, "stat": one_of(*get_args(Stat)), "by": whole()},
    "rout": {**_UNIT, "why": one_of("losses", "fear", "effect", "book")},
    "rally": _UNIT,
    "cornered": _UNIT,
    "destroyed": {**_UNIT, "why": one_of("killed", "fled"), "models": _ids},
    "damage": {
        "seat": seat,
        "column": _column,
        "lost": count,
        "ps": count,
        "held": flag,
        "pairs_missing": count,
    },
    "column_falls": {"seat": seat, "column": _column, "at": _point},
    "unlock": {"seat": _anyone, "pairs": count},
    "gem": {"seat": _anyone, "roll": die, "kind": _gem, "at": _point, "puppet": text},
    "take": {**_UNIT, "gems": _gems, "at": for_each("gems", _point)},
    "drop": {**_UNIT, "gems": _gems, "at": _point, "why": one_of("power", "routed", "destroyed", "effect")},
    "elixir": {"seat": seat, "change": whole(), "total": count, "unit": or_null(_unit)},
    "points": {"seat": seat, "points": whole(), "total": count, "why": one_of("pairs", "column", "effect")},
    "appear": {
        "column": _column,
        "roll": count,
        "dice": list_of(die),
        "puppets": _ids,
        "at": for_each("puppets", _point),
    },
    "column_roll": {
        "column": _column,
        "rolls": list_of(die, fewest=1),
        "authority": count,
        "score": count,
        "waits": count,
    },
    "column_acts": {"column": _column, "by_dice": flag, "fallen": flag},
    "puppet_move": {
        "puppet": text,
        "column": _column,
        "path": _path,
        "why": one_of("engage", "approach", "home"),
        "fighter": or_null(text),
        "unit": or_null(_unit),
    },
    "vanish": {"puppet": text, "column": _column, "at": _point, "why": one_of("no_place", "columns_fallen")},
    "will_miss": {"seat": seat, "unit": or_null(_unit), "count": count},
    "miss_turn": {"seat": seat, "unit": or_null(_unit)},
    "resolve": {**_UNIT, "cause": one_of(*get_args(Cause)), "parties": _ids},
    "roll": {"seat": seat, "source": text, "roll": whole(1), "faces": whole(1)},
    "time_up": {"turn": count},
    **CHAIN_SHAPES,
    "game_over": {
        "winner": _anyone,
        "reason": one_of(*get_args(Reason)),
        "vp": list_of(count, len(SEATS), len(SEATS)),
    },
}
