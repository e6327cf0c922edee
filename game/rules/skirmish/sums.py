"""Where the numbers of a test (B3) come from.

The rules add a test's numbers up from what their field tells them. An `explaining` field tells them in
`Sum`s, which remember their terms, so that the rule's own addition is its explanation. Play never uses one.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import Self, cast

from msgspec import Struct

from game.core.effects import all_effects
from game.core.messages import Wording, say
from game.rules.skirmish.armies import Spell
from game.rules.skirmish.book import Book
from game.rules.skirmish.field import F, Field
from game.rules.skirmish.state import Model, Modifier, Stat


class Term(Struct, frozen=True):
    """With no `source`, it is the number that a profile, a weapon, a spell or an option gives."""

    by: float
    source: Wording = ""


class Sum(int):
    terms: tuple[Term, ...]

    def __new__(cls, total: int, terms: Iterable[Term]) -> Self:
        made = super().__new__(cls, total)
        made.terms = tuple(each for each in terms if each.by or not each.source)
        return made

    def __add__(self, other: int) -> "Sum":
        return Sum(int(self) + int(other), (*self.terms, *terms_of(other)))

    def __radd__(self, other: int) -> "Sum":
        return Sum(int(other) + int(self), (*terms_of(other), *self.terms))


def terms_of(number: int) -> tuple[Term, ...]:
    return number.terms if isinstance(number, Sum) else (Term(number),)


def _spells_that_reach(book: Book, side: int | str) -> Iterator[Spell]:
    friends = book.setup.team(side) if isinstance(side, int) else []
    for caster in book.units:
        spells = book.spells_of(caster.id).values()
        # Even a spell at an enemy may change its own caster.
        yield from (each for each in spells if caster.side in friends or each.target == "enemy")


def source_of(book: Book, side: int | str, modifier: Modifier) -> Wording:
    """A modifier does not say what left it, so this names all that could have."""
    setup = book.setup
    sources = [(setup.component_name(each), each.do) for each in _spells_that_reach(book, side)]
    sources += [(each.title, each.do) for each in setup.rules]
    names = [
        name
        for name, effects in sources
        for each in all_effects(effects)
        if (each.effect, each.count) == ("modify", modifier.by)
        and each.details.get("stat", "resilience") == modifier.stat
    ]
    named = names[0] if names else say("skirmish-term-effect")
    for index, name in enumerate(names):
        if name not in names[:index] and index:
            named = say("skirmish-term-either", first=named, second=name)
    return named


def _settled(total: int, terms: list[Term]) -> Sum:
    """A stat is rounded up, and never falls below 0."""
    rest = round(total - sum(each.by for each in terms), 6)
    why = say("skirmish-term-floor" if rest >= 1 else "skirmish-term-rounding")
    return Sum(total, [*terms, Term(rest, why)])


class _Explaining(Field):
    def _terms(self, unit: str, stat: Stat) -> Iterator[Term]:
        for modifier in self.units[unit].modifiers if unit in self.units else ():
            if modifier.stat == stat:
                yield Term(modifier.by, source_of(self.book, self.units[unit].side, modifier))
        yield from (Term(each.by, each.rule.title) for each in self.changes(unit) if each.stat == stat)

    def stat(self, model: Model, stat: Stat) -> int:
        printed = Term(getattr(self.profile(model), stat))
        return _settled(super().stat(model, stat), [printed, *self._terms(model.unit, stat)])

    def modifier(self, unit: str, stat: Stat) -> int:
        return _settled(super().modifier(unit, stat), list(self._terms(unit, stat)))

    def bonus(self, unit: str) -> int:
        bonus = super().bonus(unit)
        return Sum(bonus, [Term(bonus, say(f"{self.book.setup.game}-term-bonus"))])

    def shot_difficulty(self, gap: float, cover: bool) -> int:
        total, in_the_open = super().shot_difficulty(gap, cover), super().shot_difficulty(gap, False)
        for_range = Term(in_the_open, say("skirmish-term-range", cm=round(gap, 1)))
        return Sum(total, [for_range, Term(total - in_the_open, say("skirmish-term-cover"))])


@cache
def _explaining(kind: type) -> type:
    return type(kind.__name__, (_Explaining, kind), {})


def explaining(field: F) -> F:
    """The same table, whose tests are made of `Sum`s. So are those of the fields `after` it."""
    kind: type = type(field)
    return cast(F, _explaining(kind)(field.book, field.state))
