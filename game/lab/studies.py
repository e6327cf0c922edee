"""The questions that the lab answers. A study is called with a pool and a progress, and gives results."""

import math
from collections.abc import Callable, Mapping, Sequence
from itertools import product
from pathlib import Path

from msgspec import Struct, field
from msgspec.structs import replace

from game.core.messages import Message, fault, say
from game.core.names import plain
from game.core.setup import Seat
from game.files.setups import open_game, setup_and_warnings
from game.lab.batch import Batch, Variant, survey_class
from game.lab.dials import setting_label
from game.lab.pools import Pool
from game.lab.results import Results
from game.lab.running import Progress, run_study

Study = Callable[[Pool, Progress], Results]

BASE = "base"
USUAL_GAMES = 200
MOST_VARIANTS = 20
MOST_GAMES = 10_000_000


class Recipe(Struct, frozen=True):
    """What a set-up is made from, so that it can be made again with one thing changed."""

    game: str
    seats: tuple[Seat, ...]
    level: Path | None = None
    rules: Path | None = None
    options: Mapping[str, object] = field(default_factory=dict)

    def variant(self, warnings: list[Message] | None = None) -> Variant:
        """Raises a Fault if it cannot be played, however its seats are arranged."""
        setup, remarks = setup_and_warnings(
            self.game, self.seats, level=self.level, rules=self.rules, options=self.options
        )
        for arranged in survey_class(self.game).arrangements(setup):
            open_game(arranged, self.level, self.rules)
        if warnings is not None:
            warnings += remarks
        return Variant(setup.rules_name or BASE, setup, "" if setup.rules_name else say("lab-base"))

    def with_value(self, key: str, value: object) -> Variant:
        return self.with_values({key: value})

    def with_values(self, values: Mapping[str, object]) -> Variant:
        changed = set(map(plain, values))
        options = {name: each for name, each in self.options.items() if plain(name) not in changed}
        setup = replace(self, options=options | dict(values)).variant().setup
        name = " ".join(f"{key}={value}" for key, value in values.items())
        labels = tuple(setting_label(setup, key, value) for key, value in values.items())
        return Variant(name, setup, labels[0] if len(labels) == 1 else say("lab-settings", settings=labels))


def read_number(written: str) -> float | None:
    """A number as people type it, perhaps with a decimal comma."""
    try:
        number = float(written.replace(",", "."))
    except ValueError:
        return None
    return number if math.isfinite(number) else None


def values_in(listed: str) -> list[str]:
    """Each value once. Semicolons part values that have commas of their own."""
    values = (each.strip() for each in listed.split(";" if ";" in listed else ","))
    return list(dict.fromkeys(each for each in values if each))


def swept(recipe: Recipe, key: str, listed: str) -> list[Variant]:
    """A variant for each value."""
    return grid(recipe, [(key, listed)])


def grid(recipe: Recipe, sweeps: Sequence[tuple[str, str]]) -> list[Variant]:
    """A variant for each combination of the keys' listed values. Two lists for one key are joined."""
    spellings: dict[str, str] = {}
    axes: dict[str, list[str]] = {}
    for key, listed in sweeps:
        values = values_in(listed)
        if not 0 < len(values) <= MOST_VARIANTS:
            raise fault("lab-variant-count", most=MOST_VARIANTS)
        axis = axes.setdefault(spellings.setdefault(plain(key), key), [])
        axis += [each for each in values if each not in axis]
    if (count := math.prod(map(len, axes.values()))) > MOST_VARIANTS:
        raise fault("lab-grid-too-large", count=count, most=MOST_VARIANTS)
    return [recipe.with_values(dict(zip(axes, each, strict=True))) for each in product(*axes.values())]


def told_apart(variants: Sequence[Variant]) -> tuple[Variant, ...]:
    """Variants that share a name are numbered, or their rows in the CSV would be mixed up."""
    distinct: dict[str, Variant] = {}
    for variant in variants:
        name, copy = variant.name, 1
        while name in distinct:
            copy += 1
            name = f"{variant.name} ({copy})"
        label = variant.label and say("lab-numbered", name=variant.label, number=copy)
        distinct[name] = variant if copy == 1 else replace(variant, name=name, label=label)
    return tuple(distinct.values())


class Comparison(Struct, frozen=True):
    """A batch of the base and any variants, and perhaps some games to see how much skill pays."""

    batch: Batch
    skill_games: int = 0

    def __call__(self, pool: Pool, progress: Progress) -> Results:
        return run_study(self.batch, pool, progress, self.skill_games)
