"""The events of Les Norms, and what each holds."""

from typing import Any

from game.core.event_shapes import (
    CHAIN_SHAPES,
    Context,
    Shapes,
    count,
    die,
    for_each,
    list_of,
    one_of,
    or_null,
    seat,
    text,
    whole,
)
from game.core.hexes import parse_hex


def _cell(value: Any, context: Context) -> bool:
    return isinstance(value, str) and parse_hex(value) in context.game.board.bit


def _tile(value: Any, context: Context) -> bool:
    return isinstance(value, str) and value in context.game.kit.tiles


def _character(value: Any, context: Context) -> bool:
    return isinstance(value, str) and value in context.game.board.starts


def _effect(value: Any, context: Context) -> bool:
    return isinstance(value, str) and value in context.game.box.effects


_kind_of_move = one_of("step", "jump", "step_back", "terminus", "swap")
_TURNED_UP = {"seat": seat, "at": _cell, "tile": _tile, "fate": one_of("kept", "acts", "discarded")}

EVENTS: Shapes = {
    "turn_start": {"seat": seat, "round": count},
    "turn_end": {"seat": seat},
    "turn_missed": {"seat": seat},
    "move": {"seat": seat, "from": _cell, "to": _cell, "kind": _kind_of_move, "by": seat},
    "wall": {"seat": seat, "at": _cell},
    "pass": {"seat": seat},
    "tile_turned": _TURNED_UP,
    "tile_taken": _TURNED_UP,
    "tile_played": {"seat": seat, "tile": _tile, "target": or_null(seat)},
    "ability_used": {"seat": seat, "ability": text, "target": or_null(seat)},
    "target": {"seat": seat, "target": seat},
    "wall_removed": {"seat": seat, "at": _cell},
    "wall_put_off": {"seat": seat, "count": count},
    "extra_step": {"seat": seat, "count": count, "by": seat},
    "turn_owed": {"seat": seat, "count": count, "by": seat},
    "roll": {"seat": seat, "die": whole(1), "faces": whole(1)},
    "no_effect": {"seat": seat, "effect": _effect},
    "deal": {"cells": list_of(_cell)},
    "character": {"seat": seat, "character": _character, "at": _cell},
    "first_roll": {"seats": list_of(seat, fewest=1), "dice": for_each("seats", die)},
    "first_player": {"seat": seat},
    **CHAIN_SHAPES,
    "win": {"seat": seat, "reason": one_of("goal", "effect")},
}
