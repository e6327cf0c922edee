"""What the lab's form can vary, what is typed for it, and the list in which it is picked by its words."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from game.catalogue import game_class
from game.core.messages import Wording, say
from game.core.options import declared_options
from game.core.setup import Setup
from game.files.numbers import Number, numbers_of, trail
from game.lab.recipes import read_number, values_in
from game.ui.app import App
from game.ui.context import CONTEXT
from game.ui.kit.widget import Command
from game.ui.screens.dialog import Entry, open_popup

LONGEST_FLAT_LIST = 8
"""A longer one is sorted into groups, each of which opens its own."""


class Variable(Struct, frozen=True):
    """An option, or a number that its `words` lead to. `now` is its present value.

    A number has a `span` to search. Any other option has `names`, one for each of its `values`, which
    leave out the `present` one.
    """

    key: str
    label: Wording
    values: tuple[object, ...]
    span: tuple[float, float] | None = None
    names: tuple[Wording, ...] = ()
    present: str = ""
    is_length: bool = False
    now: Wording = ""
    words: tuple[Wording, ...] = ()


def _around(key: str, label: Wording, value: float, low: float | None, high: float | None) -> Variable:
    """Half as much, and half as much again, in whole numbers if the value is one."""
    same_kind = type(value)
    reach = max(same_kind(abs(value) / 2), 1)
    least = min(value - reach, 0) * (value < 0) if low is None else same_kind(low)
    span = max(least, value - reach), value + reach if high is None else min(same_kind(high), value + reach)
    return Variable(key, label, tuple(each for each in span if each != value), span)


def _of_number(number: Number) -> Variable:
    start = max(number.low or 0, 1) if number.value is None else number.value
    around = _around(number.key, number.label, start, number.low, number.high)
    return replace(around, is_length=number.is_length, now=number.shown, words=number.place.words)


def variables_of(setup: Setup) -> dict[str, Variable]:
    """By key. Each comes with some values worth trying."""
    variables = []
    for option in declared_options(game_class(setup.game).box.options):
        key, label, value = option.key, option.label(setup.game), getattr(setup.options, option.key)
        if option.kind in ("switch", "choice"):
            others = [each for each in option.choices or (True, False) if each != value]
            names = tuple(option.value_label(setup.game, each) for each in others)
            values = tuple(str(each).lower() for each in others)
            variables.append(Variable(key, label, values, names=names, present=str(value).lower()))
        elif option.is_single:
            around = _around(key, label, value, option.low, option.high)
            variables.append(
                replace(around, is_length=option.is_length, now=option.value_label(setup.game, value))
            )
    return {each.key: each for each in (*variables, *map(_of_number, numbers_of(setup)))}


class Axis:
    """A variable, and what is typed for it: its `values`, or the `low` and `high` of a search."""

    def __init__(self, variable: Variable) -> None:
        self.variable = variable
        low, high = map(self._shown, variable.span or ("", ""))
        self.texts = {"values": ", ".join(map(self._shown, variable.values)), "low": low, "high": high}

    def _shown(self, value: object) -> str:
        is_length = self.variable.is_length and isinstance(value, int | float)
        return str(CONTEXT.texts.shown(float(str(value))) if is_length else value)

    def taken(self, typed: str) -> str:
        """A length goes to the study in centimetres."""
        number = read_number(typed) if self.variable.is_length and CONTEXT.texts.uses_inches else None
        return typed if number is None else str(CONTEXT.texts.taken(number))

    def sweep(self, in_grid: bool) -> tuple[str, str]:
        """The key and its values, as `--sweep` takes them. A grid needs both ways of a switch."""
        variable = self.variable
        if variable.names:
            return variable.key, ",".join([variable.present] * in_grid + [*map(str, variable.values)])
        return variable.key, "".join(f"{self.taken(each)};" for each in values_in(self.texts["values"]))


def offer_variables(
    app: App,
    anchor: str,
    variables: Sequence[Variable],
    chosen: str,
    choose: Callable[[Variable], object],
    above: Sequence[Command] = (),
) -> None:
    """The tables come first, and then the options. `above` opens each list that led to this one."""
    depth, again = len(above), partial(offer_variables, app, anchor, variables, chosen, choose, above)
    groups: list[tuple[Wording, list[Variable]]] = []
    singles = []
    for each in variables:
        if len(each.words) <= depth + 1 or (depth and len(variables) <= LONGEST_FLAT_LIST):
            singles.append(each)
        elif groups and groups[-1][0] == each.words[depth]:
            groups[-1][1].append(each)
        else:
            groups.append((each.words[depth], [each]))
    entries: list[Entry | None] = []
    if above:
        entries += [
            Entry(f"{anchor}-up", trail(variables[0].words[:depth]), above[-1], icon_name="undo"),
            None,
        ]
    for word, members in groups:
        further = partial(offer_variables, app, anchor, members, chosen, choose, (*above, again))
        holds_chosen = any(each.key == chosen for each in members)
        entries.append(
            Entry(f"{anchor}-in-{members[0].key}", word, further, icon_name="right", chosen=holds_chosen)
        )
    for each in sorted(singles, key=lambda each: len(each.words)):
        label = trail(each.words[depth:]) if each.words else each.label
        now = say("lab-form-now", value=each.now) if each.now else ""
        entries.append(
            Entry(f"{anchor}-{each.key}", label, partial(choose, each), now, chosen=each.key == chosen)
        )
    open_popup(app, anchor, entries)
