"""Actions, and their notation."""

import re

from msgspec import Struct

from game.core.hexes import Hex, format_hex, parse_hex
from game.core.messages import fault
from game.core.names import plain
from game.core.tasks import Act, Pick

SEAT = re.compile(r"-?[0-9]{1,9}")
MOST_QUOTED = 60


class Move(Struct, frozen=True):
    """A step, a jump or a step back."""

    cell: Hex


class Wall(Struct, frozen=True):
    cell: Hex


class Use(Struct, frozen=True):
    tile: str
    target: int | None = None


class UseAbility(Struct, frozen=True):
    target: int | None = None


class ChooseCell(Struct, frozen=True):
    cell: Hex


class ChooseSeat(Struct, frozen=True):
    target: int


class Pass(Struct, frozen=True):
    pass


Action = Move | Wall | Use | UseAbility | ChooseCell | ChooseSeat | Pass | Act | Pick

ON_CELL: dict[str, type[Move | Wall | ChooseCell]] = {"move": Move, "wall": Wall, "choose": ChooseCell}


def format_action(action: Action) -> str:
    match action:
        case Move(cell):
            return f"move {format_hex(cell)}"
        case Wall(cell):
            return f"wall {format_hex(cell)}"
        case Use(tile, target):
            return _aimed(f"use {plain(tile)}", target)
        case UseAbility(target):
            return _aimed("ability", target)
        case ChooseCell(cell):
            return f"choose {format_hex(cell)}"
        case ChooseSeat(target):
            return f"choose {target}"
    return "pass"


def _aimed(text: str, target: int | None) -> str:
    return text if target is None else f"{text} {target}"


def parse_action(text: str, tile_names: dict[str, str]) -> Action:
    """`tile_names` maps each tile's plain spelling to its name."""
    verb, *words = text.casefold().split() or [""]
    cell = parse_hex(" ".join(words))
    if verb in ON_CELL and cell is not None:
        return ON_CELL[verb](cell)
    target = int(words[-1]) if words and SEAT.fullmatch(words[-1]) else None
    rest = words if target is None else words[:-1]
    match verb, rest:
        case "use", _ if "_".join(words) in tile_names:
            return Use(tile_names["_".join(words)])
        case "use", [_, *_]:
            return Use(tile_names.get("_".join(rest), " ".join(rest)), target)
        case "ability", []:
            return UseAbility(target)
        case "choose", [] if target is not None:
            return ChooseSeat(target)
        case "pass", [] if target is None:
            return Pass()
    raise fault("norms-not-an-action", text=text.strip()[:MOST_QUOTED])
