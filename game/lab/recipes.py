"""The making of variants: from files or from a saved position, with any option or number changed."""

import math
from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import product
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from game.catalogue import game_class
from game.core.messages import Fault, Message, Wording, fault, length, say
from game.core.names import find_name, plain
from game.core.options import Option, declared_options
from game.core.setup import Seat, Setup
from game.files.amending import amended, without_house_rules
from game.files.differences import baseline
from game.files.numbers import Number, find_numbers, with_numbers
from game.files.setups import open_game, setup_and_warnings
from game.lab.batch import Setting, Variant, survey_class, survey_of
from game.lab.positions import Position

BASE, WITHOUT = "base", "without house rules"
MOST_VARIANTS = 20


class Subject(Struct, frozen=True):
    """What a key names: an `option`, perhaps one of its counts, or else some `numbers`."""

    key: str
    label: Wording
    option: Option | None = None
    numbers: tuple[Number, ...] = ()

    @property
    def is_number(self) -> bool:
        return not self.option or self.option.kind in (
            ("counts",) if "." in self.key else ("whole", "decimal")
        )

    @property
    def is_whole(self) -> bool:
        return self.option.kind != "decimal" if self.option else self.numbers[0].is_whole

    def value_in(self, setup: Setup) -> object:
        """The numbers have the values of the set-up in which they were found."""
        if self.option is None:
            values = {each.value for each in self.numbers}
            return values.pop() if len(values) == 1 else None
        value, counted = getattr(setup.options, self.option.key), self.key.partition(".")[2]
        return value.get(find_name(counted, value), 0) if counted else value

    def setting(self, base: Setup, setup: Setup, written: object) -> Setting:
        """A list or a table stays as it was written."""
        value = self.value_in(setup) if self.option else read_number(str(written))
        usual = self.value_in(base)
        shown = [self._shown(setup.game, each) for each in (value, usual)]
        shown[0] = str(written) if isinstance(value, dict | tuple) else shown[0]
        at, base_at = (
            float(str(each)) if self.is_number and each is not None else None for each in (value, usual)
        )
        return Setting(self.label, shown[0], shown[1], value == usual, at, base_at)

    def _shown(self, game: str, value: object) -> Wording:
        if self.option and self.option.is_single:
            return self.option.value_label(game, value)
        if not isinstance(value, int | float):
            return ""
        return length(value) if self.numbers and self.numbers[0].is_length else say("lab-number", value=value)


def subject_of(setup: Setup, key: str) -> Subject:
    """A key such as `deck.stop` is one count of `deck`. Raises Fault."""
    name, _, counted = key.partition(".")
    options = {each.key: each for each in declared_options(game_class(setup.game).box.options)}
    option = options.get(find_name(name, options) or "")
    if option and not counted:
        return Subject(key, option.label(setup.game), option)
    if option and option.kind == "counts" and "." not in counted:
        return Subject(key, _copies_of(setup, counted), option)
    numbers = find_numbers(setup, key, list(options))
    first = numbers[0]
    label = _copies_of(setup, first.option.partition(".")[2]) if first.option else label_of(numbers)
    return Subject(key, label, numbers=tuple(numbers))


def _copies_of(setup: Setup, counted: str) -> Message:
    """The survey names things as the rest of the report does, but knows only those that are in play."""
    names = {each.name: setup.component_name(each) for table in setup.components.values() for each in table}
    names |= survey_of(setup).components()
    return say("lab-copies-of", name=names.get(find_name(counted, names) or "", counted))


def label_of(numbers: Sequence[Number]) -> Wording:
    return (
        numbers[0].label
        if len(numbers) == 1
        else say("lab-settings", settings=[each.label for each in numbers])
    )


class Recipe(Struct, frozen=True, dict=True):
    """What a set-up is made from, so that it can be made again with one thing changed.

    With a `position`, the rules and the options go on top of its own.
    """

    game: str
    seats: tuple[Seat, ...]
    level: Path | None = None
    rules: Path | None = None
    options: Mapping[str, object] = {}
    position: Position | None = None

    @cached_property
    def setup(self) -> Setup:
        return self._read([])

    def _read(self, warnings: list[Message]) -> Setup:
        if self.position:
            saved = replace(self.position.setup, seats=self.position.seats_for(self.seats))
            setup = amended(saved, self.rules, self.options)
            if self.rules and setup.rules_name == saved.rules_name:
                # The game's own file, perhaps edited since. Its nameless rules must not come twice.
                setup = amended(replace(saved, rules=baseline(saved).rules), self.rules, self.options)
        else:
            setup, remarks = setup_and_warnings(
                self.game, self.seats, level=self.level, rules=self.rules, options=self.options
            )
            warnings += remarks
        return game_class(self.game).completed(setup)

    def variant(self, warnings: list[Message] | None = None) -> Variant:
        setup = self._read([] if warnings is None else warnings)
        label: Wording = "" if setup.rules_name else say("lab-base")
        if self.position and not (self.rules or self.options):
            label = say("lab-from-as-played")
        return self._checked(Variant(setup.rules_name or BASE, setup, label))

    def rival(self, rules: Path) -> Variant:
        """Under that file in place of its own. If a position has it already, it is taken away."""
        other = replace(self, rules=rules)
        return self.without_house_rules() if self.position and other.setup == self.setup else other.variant()

    def without_house_rules(self) -> Variant:
        setup = game_class(self.game).completed(without_house_rules(self.setup))
        return self._checked(Variant(WITHOUT, setup, say("lab-from-without")))

    def with_values(self, values: Mapping[str, object]) -> Variant:
        subjects = {key: subject_of(self.setup, key) for key in values}
        given = {key: value for key, value in values.items() if subjects[key].option}
        kept = {name: each for name, each in self.options.items() if not find_name(name, given)}
        numbers = [(each, _number_for(key, values[key])) for key in values for each in subjects[key].numbers]
        name = " ".join(f"{key}={value}" for key, value in values.items())
        setup = replace(self, options=kept | given).setup
        try:
            setup = game_class(self.game).completed(with_numbers(setup, numbers)) if numbers else setup
        except Fault as error:
            raise fault("lab-in-variant", name=name, cause=error.message) from error
        settings = tuple(subjects[key].setting(self.setup, setup, value) for key, value in values.items())
        label = say("lab-settings", settings=[each.wording for each in settings])
        return self._checked(Variant(name, setup, label, settings=settings))

    def _checked(self, variant: Variant) -> Variant:
        """Raises a Fault if it cannot be played, however its seats are arranged."""
        if self.position is None:
            for arranged in survey_class(self.game).arrangements(variant.setup):
                open_game(arranged, self.level, self.rules)
            return variant
        try:
            if self.rules or self.options or variant.settings:
                open_game(variant.setup)
            return replace(variant, position=self.position.under(variant.setup))
        except Fault as error:
            said = say(
                "lab-from-misfit", name=variant.title, step=str(self.position.step), cause=error.message
            )
            raise Fault(said, str(self.rules) if self.rules else None) from error


def _number_for(key: str, written: object) -> float:
    number = read_number(str(written))
    if number is None:
        raise fault("lab-key-needs-number", key=key, text=str(written))
    return number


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


def grid(recipe: Recipe, sweeps: Sequence[tuple[str, str]]) -> list[Variant]:
    """A variant for each combination of the keys' listed values. Two lists for one thing are joined."""
    spellings: dict[object, str] = {}
    axes: dict[str, list[str]] = {}
    for key, listed in sweeps:
        values = values_in(listed)
        if not 0 < len(values) <= MOST_VARIANTS:
            raise fault("lab-variant-count", most=MOST_VARIANTS)
        named = tuple(plain(each.option or each.key) for each in subject_of(recipe.setup, key).numbers)
        axis = axes.setdefault(spellings.setdefault(named or (plain(key),), key), [])
        axis += [each for each in values if each not in axis]
    if (count := math.prod(map(len, axes.values()))) > MOST_VARIANTS:
        raise fault("lab-grid-too-large", count=count, most=MOST_VARIANTS)
    return [recipe.with_values(dict(zip(axes, each, strict=True))) for each in product(*axes.values())]
