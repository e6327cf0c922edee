"""A view in the terms that a window shows: who stands where, with what, and what is being asked."""

from typing import Literal

from msgspec import Struct

from game.core.effects import Component
from game.core.engine import Cause
from game.core.hexes import Hex
from game.core.messages import Refusal, Wording
from game.rules.norms.kit import Kit
from game.rules.norms.playing import check_ability_ready
from game.rules.norms.state import Kind, Player, View

AbilityStatus = Literal["ready", "used", "waiting", "off"]
STATUSES: dict[str, AbilityStatus] = {
    "ability_spent": "used",
    "abilities_off": "off",
    "odd_players": "off",
    "partner_absent": "off",
}


class Standing(Struct, frozen=True):
    """An ability is `waiting` when it may yet be used, and `off` when it cannot in this game."""

    seat: int
    name: Wording
    player: Player
    ability: Component | None
    ability_status: AbilityStatus
    ability_refusal: Refusal | None


class Decision(Struct, frozen=True):
    """`pawn` is the seat whose pawn is concerned, and `count` how many such decisions are due in a row.

    `effect`, `cause` and `component` say what asks for it, if anything does.
    """

    seat: int
    kind: Kind
    pawn: int
    count: int = 1
    effect: str | None = None
    cause: Cause | None = None
    component: Component | None = None


def standing(kit: Kit, view: View, seat: int) -> Standing:
    refusal = check_ability_ready(kit, view, seat)
    status = STATUSES.get(refusal.code, "waiting") if refusal else "ready"
    return Standing(
        seat, kit.pawn_name(view, seat), view.players[seat], kit.ability(view, seat), status, refusal
    )


def decision(kit: Kit, view: View) -> Decision | None:
    if view.winner is not None:
        return None
    if not view.agenda:
        return Decision(view.turn, view.kind, view.turn, view.steps_left or 1)
    script = view.script
    return Decision(
        seat=script.seat,
        kind=view.kind,
        pawn=script.subject,
        count=1 if view.kind is Kind.CHOOSE_SEAT else script.effect.count,
        effect=script.effect.effect,
        cause=script.cause,
        component=kit.component(view, script.seat, script.cause) if script.cause else None,
    )


def walls_with(kit: Kit, view: View, cell: Hex | None) -> int:
    bit = None if cell is None else kit.board.bit.get(cell)
    return view.walls if bit is None else view.walls | 1 << bit
