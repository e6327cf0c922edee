"""Spells and miracles as data, and the effects that they may name (B12)."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.core.effects import ROLL, Component, EffectKind
from game.rules.antigemme.armies import CastKind

Score = Annotated[int, Meta(ge=0, le=20)]
Stat = Literal["resilience", "defence", "attack", "strength", "accuracy", "courage", "dice", "move"]


class Spell(Component, frozen=True, kw_only=True):
    """The caster tests `accuracy` against `difficulty`. With any success, the effects run."""

    kind: CastKind = "spell"
    target: Literal["enemy", "friend"] = "enemy"
    range: Annotated[float, Meta(ge=0, le=500)] = 20.0
    dice: Annotated[int, Meta(ge=1, le=20)] = 1
    accuracy: Score = 4
    difficulty: Score = 3


class WoundDetails(Struct, frozen=True):
    """With no strength, the wounds need no test."""

    strength: Score = 0


class ModifyDetails(Struct, frozen=True):
    stat: Stat = "resilience"


SEAT = ("self", "opponent")
UNIT = ("target", "self")

EFFECTS = {
    "points": EffectKind(SEAT, (-20, 20)),
    "elixir": EffectKind(SEAT, (-20, 20)),
    "wound": EffectKind(UNIT, details=WoundDetails),
    "heal": EffectKind(UNIT),
    "modify": EffectKind(UNIT, (-20, 20), ModifyDetails),
    "appear": EffectKind(),
    "drop_gems": EffectKind(UNIT),
    "rout": EffectKind(UNIT, None),
    "miss_turn": EffectKind((*SEAT, "target")),
    "win": EffectKind(SEAT, None),
    "roll": ROLL,
}
