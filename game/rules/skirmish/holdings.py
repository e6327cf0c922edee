"""The units, spells and army abilities that the seats bring, and a battle in which one seat lacks one."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.core.messages import say
from game.core.names import plain
from game.core.setup import Setup
from game.core.survey import Subject, rule_key
from game.rules.skirmish.armies import Army, Profile
from game.rules.skirmish.book import Book

NO_SPELLS = ("",)
"""A caster with an empty list would know them all."""


def unit_key(profile: Profile) -> str:
    return f"unit_{plain(profile.name)}"


def holdings_of(book: Book, seat: int) -> Iterator[tuple[str, Subject]]:
    """Under the names of their uses. An army cannot do without its only unit."""
    setup, units = book.setup, [unit.id for unit in book.units if unit.side == seat]
    for unit in units:
        profile = book.profile(unit)
        if len(units) > 1:
            label = say("lab-unit-cost", unit=profile.label, pa=profile.models * profile.cost)
            yield unit_key(profile), Subject("units", label)
        for name, spell in book.spells_of(unit).items():
            yield name, Subject("spells", setup.component_name(spell))
    for rule in setup.rules:
        if rule.kind != "reminder" and seat in (setup.seats_with("rules", rule.name) or ()):
            yield rule_key(rule.name), Subject("abilities", rule.title)


def setup_without(book: Book, name: str, seat: int) -> Setup:
    """Only the seat's army is changed, since a game works out the seats' abilities from their armies."""
    taking = {"units": _without_unit, "spells": _without_spell, "abilities": _without_rule}
    armies = list(book.armies)
    army = armies[seat]
    assert army
    armies[seat] = taking[dict(holdings_of(book, seat))[name].kind](book, army, name, seat)
    return replace(book.setup, seat_files=tuple(armies))


def _as_written(setup: Setup, table: str, name: str) -> str:
    brought = setup.brought.get(f"{table}.{name}")
    return brought.written if brought else name


def _without_unit(book: Book, army: Army, name: str, seat: int) -> Army:
    """Of several units of that name, only the last goes."""
    place = max(place for place, each in enumerate(army.units) if unit_key(each) == name)
    return replace(army, units=army.units[:place] + army.units[place + 1 :])


def _without_spell(book: Book, army: Army, name: str, seat: int) -> Army:
    profiles = []
    for unit in (each.id for each in book.units if each.side == seat):
        profile, known = book.profile(unit), book.spells_of(unit)
        left = tuple(_as_written(book.setup, "spells", known[each].name) for each in known if each != name)
        profiles.append(replace(profile, spells=left or NO_SPELLS) if name in known else profile)
    return replace(army, units=tuple(profiles))


def _without_rule(book: Book, army: Army, name: str, seat: int) -> Army:
    setup = book.setup
    gone = {_as_written(setup, "rules", each.name) for each in setup.rules if rule_key(each.name) == name}
    rules = tuple(each for each in army.rules if each.name not in gone)
    return replace(army, rules=rules, actions=tuple(each for each in army.actions if each.name not in gone))
