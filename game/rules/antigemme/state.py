"""What the scenario adds to the state of a battle: columns, puppets, gems and elixir."""

from typing import Literal

from msgspec import Struct

from game.core.geometry import Point
from game.rules.skirmish import state
from game.rules.skirmish.state import Model, Terms

COLUMN_IDS = ("column0", "column1")
PUPPET: Literal["puppet"] = "puppet"
PUPPET_UNITS = ("puppets0", "puppets1")
"""The `unit` of each column's puppets."""

GemKind = Literal["light", "dark"]

TERMS = Terms(
    neutral=PUPPET,
    neutrals="puppets",
    structure="column",
    scores=("pairs", "column", "effect"),
    endings=("points", "pairs", "gems", "draw", "effect"),
    effects_on_structures=("appear",),
    reserved_ids=(*COLUMN_IDS, PUPPET, *PUPPET_UNITS),
    bases_rule="A1",
    battle_rule="A2",
    table_rule="A3",
    deployment_rule="A4",
    structure_rule="A5",
    ending_rule="A16",
    neutrals_rule="A17",
)


class Puppet(Model, frozen=True):
    column: int

    @property
    def band(self) -> str:
        """A17: all the puppets that touch one unit are one unit."""
        return PUPPET

    @property
    def post(self) -> int:
        return self.column


class Unit(state.Unit, frozen=True):
    gems: tuple[GemKind, ...] = ()


class Column(Struct, frozen=True):
    """`waits` is the number of this turn's activations that come before it may act (A8).

    `acted` says that its puppets have been woken this turn.
    """

    at: Point
    ps: int
    acted: bool = False
    waits: int = 0


class Gem(Struct, frozen=True):
    kind: GemKind
    at: Point


class State(state.State, frozen=True, kw_only=True):
    """`released` counts Light, then Dark. `struck` has the ids of the puppets that have struck this turn."""

    units: tuple[Unit, ...]
    columns: tuple[Column, ...]
    gems: tuple[Gem, ...] = ()
    elixir: tuple[int, ...] = (0, 0)
    released: tuple[int, int] = (0, 0)
    puppets_made: int = 0
    struck: tuple[str, ...] = ()
    pairs_scored: tuple[bool, ...] = (False, False)

    @property
    def markers(self) -> list[Point]:
        return super().markers + [column.at for column in self.columns] + [gem.at for gem in self.gems]


def pairs_in(gems: tuple[GemKind, ...]) -> int:
    return min(gems.count("light"), gems.count("dark"))
