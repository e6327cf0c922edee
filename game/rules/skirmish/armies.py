"""Armies, their units' profiles and their spells, as TOML files hold them (B1, B2, B12)."""

import re
import unicodedata
from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.core.box import SheetRows
from game.core.effects import Component
from game.core.house_rules import Counter, Rule
from game.core.marks import Colour, Length, PictureFile, also_spelt
from game.core.messages import Wording, fault, in_both_languages
from game.rules.skirmish.state import Stat

Role = Literal[
    "sword", "shield", "bow", "scout", "horse", "claw", "giant", "cannon", "leader", "priest", "mage"
]
CastKind = Literal["spell", "miracle"]

MOST_UNITS = 40
MOST_MODELS = 200
LONGEST_ID = 30
SCORE = (0, 20)
PROFILE_LIMITS = {
    "models": (1, 30),
    "base": (1, 20),
    "size": SCORE,
    "move": (0, 100),
    "dice": SCORE,
    "attack": SCORE,
    "strength": SCORE,
    "defence": SCORE,
    "resilience": SCORE,
    "courage": SCORE,
    "health": (1, 20),
    "authority": SCORE,
    "power": SCORE,
    "cost": (0, 100_000),
    "fear": SCORE,
}
WEAPON_LIMITS = {"range": (1, 500), "dice": (1, 20), "accuracy": SCORE, "strength": SCORE}


class Weapon(Struct, frozen=True, kw_only=True):
    range: Length
    dice: int = 1
    accuracy: int
    strength: int


class Profile(Struct, frozen=True, kw_only=True):
    """A unit of like models. `base` is a diameter, and `power` and `cost` are one model's.

    A unit that `casts` knows every spell, or every miracle, unless `spells` lists the ones that it knows.
    `tags` are any words, for the filters of house rules.
    """

    name: str
    name_fr: str = ""
    role: Role = "sword"
    picture: PictureFile = ""
    tags: tuple[str, ...] = ()
    models: int = 1
    base: Length = 3.0
    size: int = 2
    move: Length = 10.0
    dice: int = 1
    attack: int = 4
    strength: int = 4
    defence: int = 4
    resilience: int = 4
    courage: int = 4
    health: int = 1
    authority: int = 3
    power: int = 1
    cost: int
    weapon: Weapon | None = None
    casts: CastKind | None = None
    spells: tuple[str, ...] = ()
    scout: bool = False
    artillery: bool = False
    fear: int = 0

    def __post_init__(self) -> None:
        if not self.name.strip():
            raise fault("skirmish-army-nameless-unit")
        self._check(self, PROFILE_LIMITS, "")
        if self.weapon:
            self._check(self.weapon, WEAPON_LIMITS, "weapon.")
        elif self.artillery:
            raise fault("skirmish-army-unarmed-artillery", unit=self.name)

    def _check(self, holder: Struct, limits: dict[str, tuple[int, int]], prefix: str) -> None:
        for key, (low, high) in limits.items():
            value = getattr(holder, key)
            if not low <= value <= high:
                raise fault(
                    "skirmish-army-out-of-range",
                    unit=self.name,
                    key=prefix + key,
                    value=str(value),
                    low=low,
                    high=high,
                )

    @property
    def label(self) -> Wording:
        return in_both_languages(self.name, self.name_fr)


Score = Annotated[int, Meta(ge=0, le=20)]


class Spell(Component, frozen=True, kw_only=True):
    """The caster tests `accuracy` against `difficulty`. With any success, the effects run."""

    kind: CastKind = "spell"
    target: Literal["enemy", "friend"] = "enemy"
    range: Annotated[Length, Meta(ge=0, le=500)] = 20.0
    dice: Annotated[int, Meta(ge=1, le=20)] = 1
    accuracy: Score = 4
    difficulty: Score = 3


class Army(Struct, frozen=True, kw_only=True):
    """`picture` is its banner."""

    name: str
    name_fr: str = ""
    colour: Annotated[Colour, also_spelt("color")] = ""
    picture: PictureFile = ""
    units: tuple[Profile, ...]
    game: Literal["antigemme", "skirmish"] = "antigemme"
    """Either game takes it."""
    counters: tuple[Counter, ...] = ()
    rules: tuple[Rule, ...] = ()
    actions: tuple[Rule, ...] = ()
    spells: tuple[Spell, ...] = ()

    def __hash__(self) -> int:
        """A rule holds dictionaries."""
        return hash((self.name, self.units))

    @property
    def has_abilities(self) -> bool:
        return bool(self.counters or self.rules or self.actions or self.spells)

    def __post_init__(self) -> None:
        models = sum(unit.models for unit in self.units)
        if not 0 < len(self.units) <= MOST_UNITS or models > MOST_MODELS:
            raise fault(
                "skirmish-army-size",
                army=self.name,
                units=len(self.units),
                models=models,
                most_units=MOST_UNITS,
                most_models=MOST_MODELS,
            )

    @property
    def label(self) -> Wording:
        return in_both_languages(self.name, self.name_fr)

    @property
    def pa(self) -> int:
        return sum(unit.models * unit.cost for unit in self.units)


ARMY_SHEET = SheetRows(
    table="units",
    type=Profile,
    most=MOST_UNITS,
    signs=("models", "base", "resilience", "courage", "authority", "casts", "artillery", "weapon.accuracy"),
    title="army",
)

INFANTRY = Profile(name="infantry", cost=0)
"""The profile of a unit that a position names and no army has."""


def unit_id(name: str, taken: set[str]) -> str:
    """An id that is safe in the notation. It has no hyphen, so it is never a model's."""
    letters = unicodedata.normalize("NFKD", name.casefold()).encode("ascii", "ignore").decode()
    stem = "_".join(re.findall("[a-z0-9]+", letters))[:LONGEST_ID] or "unit"
    found, copy = stem, 1
    while found in taken:
        copy += 1
        found = f"{stem}_{copy}"
    return found


class WoundDetails(Struct, frozen=True):
    """With no strength, the wounds need no test."""

    strength: Score = 0


class ModifyDetails(Struct, frozen=True):
    stat: Stat = "resilience"


SEAT = ("self", "opponent")
UNIT = ("target", "self")
SIGNED = (-20, 20)
