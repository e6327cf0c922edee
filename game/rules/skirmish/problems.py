"""Why a set-up cannot be played, and what would spoil one that can."""

from collections import Counter
from collections.abc import Iterator
from math import dist, inf
from statistics import median_low

from game.core.geometry import Area, Point
from game.core.messages import Message, Refusal, Wording, refuse, say
from game.core.names import plain, suggestion
from game.core.teams import team_problems, teams_in
from game.rules.skirmish.armies import Army
from game.rules.skirmish.book import Book
from game.rules.skirmish.declarations import Objective, Reserve
from game.rules.skirmish.deployment import Site, deployment_areas
from game.rules.skirmish.field import Field, mark_of
from game.rules.skirmish.layout import place_name
from game.rules.skirmish.moving import allowance
from game.rules.skirmish.opening import MOST_NEUTRAL_MODELS
from game.rules.skirmish.placing import army_places
from game.rules.skirmish.routing import paths_of
from game.rules.skirmish.state import SEATS, Mark, Unit
from game.rules.skirmish.warnings import scenario_warnings

ROOM_CODES = ("no_room",)
WALLED_IN, FAR_ROUND = "skirmish-warning-walled-in", "skirmish-warning-far-round"
SURVEY_LINES = 14
"""Deployment ground is tried at so many points along the table's longer side."""
IN_TIME = 0.5
"""The share of the battle that a unit can spend on reaching a structure, and still take part."""


def setup_problems(field: Field, room: bool = True) -> list[Refusal]:
    """`field` is the opening. The search for `room` to deploy is the only slow check."""
    book = field.book
    found = book.layout.problems()
    if seating := list(_seating_problems(book)):
        return [*found, *seating]
    found += _neutral_problems(field)
    if len(book.options.armies) > max(book.seat_count, len(SEATS)) or None in book.armies:
        return [*found, refuse("B2", "army_count", count=len(book.options.armies))]
    for army in dict.fromkeys(book.armies):
        assert army
        found += army_problems(book, army)
    if book.manual and not all(seat.is_human for seat in book.setup.seats):
        found.append(refuse("B14", "manual_needs_people"))
    if room and book.layout.is_measurable:
        found += _room_problems(field)
    return found


def _seating_problems(book: Book) -> Iterator[Refusal]:
    """S2, S3."""
    count = book.seat_count
    yield from team_problems(teams_in(book.options), count, "S2")
    named: dict[int, Wording] = {seat: place_name(name) for seat, name in book.layout.seats_named.items()}
    declared: list[Objective | Reserve] = [*book.objectives, *book.reserves]
    named |= {each.seat: each.title or say("skirmish-nameless") for each in declared if each.seat is not None}
    if book.options.handicap:
        named[book.options.handicap_seat] = say("skirmish-option-handicap_seat")
    for seat, name in sorted(named.items()):
        if seat >= count:
            yield refuse("S2", "seat_not_playing", name=name, seat=seat, seats=count)
    for seat in book.seats:
        if not book.layout.deployment_areas(seat):
            yield refuse("S3", "seat_has_no_ground", seat=seat)


def _neutral_problems(field: Field) -> Iterator[Refusal]:
    """S7."""
    book, objects = field.book, field.book.layout.objects
    placed = Counter(each.name for each in field.state.neutrals)
    for post in objects.posts:
        marks, placed[post.name] = (Mark("base", (post.at,), 1),), placed[post.name] - 1
        if book.neutral_stem(post.unit) is None:
            hint = suggestion(post.unit, book.names("neutrals"))
            yield refuse("S7", "unknown_neutral", marks, name=post.name, unit=post.unit, hint=hint)
        elif placed[post.name] < 0:
            yield refuse("S7", "no_room_for_neutral", marks, name=post.name, most=MOST_NEUTRAL_MODELS)
    for each in field.state.neutrals:
        if each.route not in objects.routes and (
            each.route or "patrol" in (each.behaviour, each.when_touched)
        ):
            marks, hint = (Mark("base", (each.post,), 1),), suggestion(each.route, objects.routes)
            yield refuse("S7", "unknown_route", marks, name=each.name, route=each.route, hint=hint)


def army_problems(book: Book, army: Army) -> Iterator[Refusal]:
    low, high, rule = book.options.min_pa, book.options.max_pa, book.terms.battle_rule
    if army.pa < low:
        yield refuse(rule, "army_too_small", army=army.label, pa=army.pa, limit=low, by=low - army.pa)
    if army.pa > high:
        yield refuse(rule, "army_too_large", army=army.label, pa=army.pa, limit=high, by=army.pa - high)
    for unit in army.units:
        for spell in unit.spells:
            if plain(spell) not in book.spells:
                hint = suggestion(spell, book.spells)
                yield refuse("B12", "army_spell", army=army.label, unit=unit.label, spell=spell, hint=hint)


def _room_problems(field: Field) -> Iterator[Refusal]:
    rule, limit = field.terms.deployment_rule, field.deployment_gap
    for seat in field.book.seats:
        places = army_places(field, seat, by_way=False)
        homeless = (field.units[unit] for unit, place in places if place is None)
        if unit := next(homeless, None):
            areas, name = tuple(map(mark_of, deployment_areas(field, unit))), field.book.unit_name(unit.id)
            count, base = len(unit.bases), 2 * unit.bases[0]
            yield refuse(rule, "no_room", areas, seat=seat, unit=name, count=count, base=base, limit=limit)


def setup_warnings(field: Field) -> list[Message]:
    """The scenario's, and for each seat the worst of its deployment ground, if that leads nowhere."""
    if not field.book.layout.is_measurable:
        return []
    seats = field.book.seats if _landmarks(field) and field.ground.impassable else ()
    return [*filter(None, (_ground_warning(field, seat) for seat in seats)), *scenario_warnings(field)]


def _landmarks(field: Field) -> list[Area]:
    """The game's own structures. Those of a map matter only if an objective says so."""
    drawn = {each.id for each in field.state.structures}
    return [base for base, index in field.standing.items() if field.structures[index].id not in drawn]


def spot_of(warning: Message) -> Point | None:
    """The ground that a warning is about, if any."""
    return (warning.args["x"], warning.args["y"]) if warning.args.keys() >= {"x", "y"} else None


def _ground_warning(field: Field, seat: int) -> Message | None:
    army = [unit for unit in field.state.units if unit.side == seat and unit.bases]
    army = [unit for unit in army if not field.book.profile(unit.id).scout] or army
    if not army:
        return None
    run = max(median_low(allowance(field, unit.id, "run") for unit in army), 1.0)
    army.sort(key=lambda unit: unit.bases[0])
    # The narrowest base gets into most pockets, and the widest out of fewest.
    sizes = {unit.bases[0]: unit for unit in (army[0], army[-1])}
    late = [(*found, unit) for unit in sizes.values() for found in _late_spots(field, unit, run)]
    if not late:
        return None
    way, (x, y), unit = max(late, key=lambda each: each[0])
    where = {"seat": seat, "x": round(x), "y": round(y), "base": 2 * unit.bases[0]}
    if way == inf:
        return say(WALLED_IN, **where)
    return say(FAR_ROUND, **where, cm=round(way), run=run)


def _late_spots(field: Field, unit: Unit, run: float) -> list[tuple[float, Point]]:
    """Where a base may deploy, but would lose a turn or more on the way round, and come too late."""
    radius, site = unit.bases[0], Site(field, unit)
    paths, in_time = paths_of(field, radius, walls_only=True), run * field.options.turns * IN_TIME
    found = []
    for at in paths.spots_in(site.areas, max(field.state.table) / SURVEY_LINES):
        structures = sorted(_landmarks(field), key=lambda structure: dist(at, structure.centre))
        too_far = max(in_time, structures[0].gap(at, radius) + run)
        ways = (paths.detour(at, structure.centre) + structure.gap(at, radius) for structure in structures)
        if (way := next(ways)) > too_far and not site.check("", at, radius):
            found.append((min([way, *ways]), at, too_far))
    return [(way, at) for way, at, too_far in found if way > too_far]
