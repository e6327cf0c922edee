"""A batch: which games to play. Game `index` has the same seed and the same chairs in every variant."""

from functools import cached_property
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from game.catalogue import CATALOGUE, game_class
from game.core.chance import hashed
from game.core.messages import Wording
from game.core.setup import Seat, Setup
from game.core.survey import Survey

MAX_ACTIONS = 20_000
DEFAULT_SEED = 1
SEEDS = 10**15
"""Seeds stay under this, since a spreadsheet keeps 15 digits."""


def survey_class(game: str) -> type[Survey[Any]]:
    found: type[Survey[Any]] = CATALOGUE[game].load("survey")
    return found


def survey_of(setup: Setup) -> Survey[Any]:
    return survey_class(setup.game)(game_class(setup.game)(setup))


class Variant(Struct, frozen=True):
    """One way to play the game. `name` is for files, and `label`, if there is one, for people."""

    name: str
    setup: Setup
    label: Wording = ""

    @property
    def title(self) -> Wording:
        return self.label or self.name

    def seated(self, seats: tuple[Seat, ...]) -> "Variant":
        return replace(self, setup=replace(self.setup, seats=seats))


class Batch(Struct, frozen=True, dict=True):
    """The first variant is the base. Every variant has the same bots, which are called its players."""

    variants: tuple[Variant, ...]
    games: int
    seed: int = DEFAULT_SEED
    max_actions: int = MAX_ACTIONS

    @property
    def game(self) -> str:
        return self.variants[0].setup.game

    @property
    def players(self) -> tuple[Seat, ...]:
        return self.variants[0].setup.seats

    def seed_of(self, index: int) -> int:
        return hashed(self.seed, "game", index) % SEEDS

    def chairs(self, index: int) -> tuple[int, ...]:
        """The player in each chair. All move on by one chair after each game."""
        count = len(self.players)
        return tuple((chair - index) % count for chair in range(count))

    def setup_of(self, variant: int, index: int) -> Setup:
        """The arrangement changes each time that the players have gone round the table."""
        arrangements = self._arrangements[variant]
        arranged = arrangements[index // len(self.players) % len(arrangements)]
        return replace(arranged, seats=tuple(self.players[player] for player in self.chairs(index)))

    def cycle(self, variant: int) -> int:
        """The number of games after which the set-ups come round again."""
        return len(self.players) * len(self._arrangements[variant])

    @cached_property
    def _arrangements(self) -> list[list[Setup]]:
        return [survey_class(each.setup.game).arrangements(each.setup) for each in self.variants]
