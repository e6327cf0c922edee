"""Why a set-up cannot be played."""

from game.core.messages import Refusal, refuse
from game.core.names import plain, suggestion
from game.rules.antigemme.armies import Army
from game.rules.antigemme.book import Book
from game.rules.antigemme.deployment import deployment_areas
from game.rules.antigemme.field import Field, mark_of
from game.rules.antigemme.placing import army_places
from game.rules.antigemme.state import COLUMN_IDS, SEATS

ROOM_CODES = ("no_room",)


def setup_problems(book: Book, room: bool = True) -> list[Refusal]:
    """The search for `room` to deploy is the only slow check."""
    found = book.layout.problems()
    measurable = not book.layout.faults and len(book.layout.columns) == len(COLUMN_IDS)
    if len(book.options.armies) > len(SEATS) or None in book.armies:
        return [*found, refuse("B2", "army_count", count=len(book.options.armies))]
    for army in dict.fromkeys(book.armies):
        assert army
        found += army_problems(book, army)
    if book.manual and not all(seat.is_human for seat in book.setup.seats):
        found.append(refuse("B14", "manual_needs_people"))
    return found + (_room_problems(book) if room and measurable else [])


def army_problems(book: Book, army: Army) -> list[Refusal]:
    low, high = book.options.min_pa, book.options.max_pa
    found = []
    if army.pa < low:
        found.append(refuse("A2", "army_too_small", army=army.label, pa=army.pa, limit=low, by=low - army.pa))
    if army.pa > high:
        found.append(
            refuse("A2", "army_too_large", army=army.label, pa=army.pa, limit=high, by=army.pa - high)
        )
    for unit in army.units:
        for spell in unit.spells:
            if plain(spell) not in book.spells:
                hint = suggestion(spell, book.spells)
                found.append(
                    refuse("B12", "army_spell", army=army.label, unit=unit.label, spell=spell, hint=hint)
                )
    return found


def _room_problems(book: Book) -> list[Refusal]:
    field = Field(book, book.bare_table())
    found = []
    for seat in SEATS:
        homeless = (field.units[unit] for unit, place in army_places(field, seat) if place is None)
        if unit := next(homeless, None):
            found.append(
                refuse(
                    "A4",
                    "no_room",
                    tuple(map(mark_of, deployment_areas(field, unit))),
                    seat=seat,
                    unit=book.unit_name(unit.id),
                    count=len(unit.bases),
                    base=2 * unit.bases[0],
                    limit=book.options.deploy_distance,
                )
            )
    return found
