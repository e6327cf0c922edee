"""The units, spells and army abilities that the seats bring, and a battle in which one seat lacks one."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.core.conditions import Guard
from game.core.messages import say
from game.core.names import plain
from game.core.setup import Brought, Setup
from game.core.survey import Subject, rule_key
from game.rules.skirmish.armies import Profile
from game.rules.skirmish.book import Book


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
    kind = dict(holdings_of(book, seat))[name].kind
    if kind == "units":
        return _without_unit(book, name, seat)
    if kind == "spells":
        return _without_spell(book, name, seat)
    guard = Guard("seat", "!=", seat)
    rules = (
        replace(each, conditions=(guard, *each.conditions)) if rule_key(each.name) == name else each
        for each in book.setup.rules
    )
    return replace(book.setup, rules=tuple(rules))


def _without_unit(book: Book, name: str, seat: int) -> Setup:
    """Of several units of that name, only the last goes."""
    armies = list(book.armies)
    army = armies[seat]
    assert army
    place = max(place for place, each in enumerate(army.units) if unit_key(each) == name)
    armies[seat] = replace(army, units=army.units[:place] + army.units[place + 1 :])
    return replace(book.setup, seat_files=tuple(armies))


def _without_spell(book: Book, name: str, seat: int) -> Setup:
    """An army's spell may stand in for another of its name, which must not come back in its place."""
    setup, brought = book.setup, dict(book.setup.brought)
    owners = {
        each.name: setup.brought.get(f"spells.{each.name}") or Brought(tuple(book.seats), each.name)
        for each in book.spells.values()
    }
    written = plain(owners[book.spells[name].name].written)
    for spell, own in owners.items():
        if plain(own.written) == written:
            brought[f"spells.{spell}"] = replace(own, seats=tuple(each for each in own.seats if each != seat))
    return replace(setup, brought=brought)
