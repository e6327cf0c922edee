"""GET's events, and what each holds."""

from typing import Any, get_args

from game.core.event_shapes import (
    CHAIN_SHAPES,
    Context,
    Shapes,
    count,
    flag,
    list_of,
    one_of,
    or_absent,
    or_null,
    seat,
    text,
    whole,
)
from game.rules.get.options import SEATS, Role
from game.rules.get.state import Decision
from game.rules.get.table import CELL, COMPASS

CHASE_ENDINGS = ("escape", "catch", "new_chase", "too_long", "deadlock")
GAME_ENDINGS = ("trophies", "most_trophies", "tie", "card", "rule")


def _card(value: Any, context: Context) -> bool:
    kit = context.game.kit
    return isinstance(value, str) and (value in kit.cards or kit.card_named(value) == value)


def _cell(value: Any, context: Context) -> bool:
    found = CELL.fullmatch(value) if isinstance(value, str) else None
    return found is not None and context.state.table.holds((int(found[1]), int(found[2])))


_role = one_of(*get_args(Role))
_cards = list_of(_card)
_SOURCE = {"card": or_absent(_card), "rule": or_absent(text)}

EVENTS: Shapes = {
    "turn_start": {"seat": seat, "turn": count, "role": _role},
    "turn_end": {"seat": seat, "turn": count},
    "turn_missed": {"seat": seat},
    "chase_start": {"seat": seat, "chase": count, "monster": seat},
    "start": {"seat": seat, "at": _cell},
    "head_start": {"seat": seat},
    "lay": {
        "seat": seat,
        "role": _role,
        "card": _card,
        "heading": one_of(*COMPASS),
        "lead": count,
        "from": _cell,
        "at": _cell,
    },
    "play": {"seat": seat, "card": _card, "target": or_null(seat)},
    "discard": {"seat": seat, "cards": _cards, "forced": flag},
    "done": {"seat": seat, "decision": one_of(*get_args(Decision))},
    "draw": {"seat": seat, "count": count},
    "receive": {"seat": seat, "cards": _cards},
    "reshuffle": {"seat": seat, "count": count},
    "caught": {"seat": seat},
    "rescue": {"seat": seat, "card": _card},
    "chase_end": {
        "seat": seat,
        "chase": count,
        "winner": or_null(seat),
        "reason": one_of(*CHASE_ENDINGS),
        "monster": seat,
    },
    "trophy": {"seat": seat, "trophy": count, "trophies": count},
    "announce": {"seat": seat, "card": _card, "at": or_null(_cell), "target": or_null(seat)},
    "allow": {"seat": seat},
    "cancel": {"seat": seat, "card": _card, "player": seat},
    "fizzle": {"seat": seat, "card": _card},
    "target": {"seat": seat, **_SOURCE, "target": seat},
    "play_again": {"seat": seat, "count": count},
    "may_discard": {"seat": seat, "count": count},
    "must_discard": {"seat": seat, "count": count},
    "discard_hand": {"seat": seat, "cards": _cards, "by": seat},
    "step_back": {"seat": seat, "role": _role, "card": _card, "lead": count, "from": _cell, "to": _cell},
    "swap_roles": {"seat": seat, "monster": seat},
    "swap_hands": {"seat": seat, "sizes": list_of(count, len(SEATS), len(SEATS))},
    "miss_turn": {"seat": seat, "count": count},
    "roll": {"seat": seat, **_SOURCE, "face": whole(1), "faces": whole(1)},
    **CHAIN_SHAPES,
    "game_over": {"seat": seat, "winner": or_null(seat), "reason": one_of(*GAME_ENDINGS)},
}
