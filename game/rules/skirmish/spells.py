"""Spells and miracles as data, and what their effects may say (B12)."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.core.effects import Component
from game.rules.skirmish.armies import CastKind
from game.rules.skirmish.state import Stat

Score = Annotated[int, Meta(ge=0, le=20)]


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
SIGNED = (-20, 20)
