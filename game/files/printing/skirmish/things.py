"""What is laid out on the table, each thing by its size and its place, to be set down with a tape measure."""

import math
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

import shapely

from game.core.level import Point
from game.core.messages import Message, Wording, say
from game.core.names import plain
from game.files.printing.pen import Area
from game.files.printing.sheets import Sheets, letter_for
from game.rules.skirmish import wording
from game.rules.skirmish.field import Field
from game.rules.skirmish.state import HIDDEN

STRUCTURE, DEPLOYMENT = "structure", "deployment"
"""The kinds of a game's own structures, and of a seat's ground. A map's structure is a `building`."""
FINEST_CM, FINEST_INCHES = 0.5, 0.25
FEWEST_OVAL_SIDES = 13
RECTANGULAR, ROUND = 0.995, 0.02
"""How much of its box a rectangle fills at least, and how far an oval's share may be from π/4."""
STRIP, STRAIGHT = 5, 0.85
"""A strip is so many times longer than it is wide, and its ends are that share of its length apart."""
RIGHT_ANGLE, MOST_ANTICLOCKWISE = 90, 44
AT_THE_EDGE = 0.3


class Thing(NamedTuple):
    """Its `tag` ties the plan to the list of measures. A token or a neutral is one point.

    `about` is what the rules make of it, if its kind does not say it all.
    """

    tag: str
    name: Wording
    kind: str
    size: str
    outline: tuple[Point, ...]
    look: str = ""
    seat: int | None = None
    about: Wording = ""
    colour: str = ""
    """That of its seat."""


def things_of(field: Field) -> list[Thing]:
    """`field` is the opening. Those of one name and sort have one tag: a number for terrain, or a letter."""
    book, tags = field.book, dict[str, str]()
    things = [
        each if each.tag else each._replace(tag=tags.setdefault(_sort(each), letter_for(len(tags))))
        for each in _objects(field)
    ]
    tags.clear()
    for piece in book.layout.terrain:
        thing = Thing("", book.layout.terrain_name(piece.name), piece.kind, str(piece.size), piece.outline)
        thing = thing._replace(look=piece.look)
        things.append(thing._replace(tag=tags.setdefault(_sort(thing), str(len(tags) + 1))))
    return things


def _sort(thing: Thing) -> str:
    return repr(thing._replace(outline=()))


def grounds_of(field: Field) -> Iterator[Thing]:
    book = field.book
    for seat in book.seats:
        for area in book.layout.deployment_areas(seat):
            name, colour = book.setup.seat_name(seat), book.colours[seat].strong
            yield Thing(str(seat + 1), name, DEPLOYMENT, "", area.outline, seat=seat, colour=colour)


def _objects(field: Field) -> Iterator[Thing]:
    book, state = field.book, field.state

    def thing(
        kind: str, name: str, outline: tuple[Point, ...], seat: int | None = None, **facts: object
    ) -> Thing:
        owner = "" if seat is None else wording.seat_name(book, seat)
        about = say(f"print-skirmish-about-{kind}", owned=seat is not None, who=owner, **facts)
        colour = "" if seat is None else book.colours[seat].strong
        return Thing("", book.object_name(name), kind, "", outline, seat=seat, about=about, colour=colour)

    for zone in state.zones:
        yield thing("zone", zone.name, zone.outline, by=zone.by)
    for each in state.structures:
        scores = {"health": each.health, "resilience": each.resilience, "size": each.size}
        yield thing("building", each.name, each.outline, each.seat, **scores)
    for token in state.tokens:
        if token.at and not token.hidden:
            yield thing("token", token.name, (token.at,))
    yield from _hidden_tokens(field)
    for neutral in state.neutrals:
        profile = book.profile(neutral.id)
        about = say(f"skirmish-behaviour-{neutral.behaviour}")
        yield Thing("", profile.label, "neutral", "", (neutral.post,), profile.role, about=about)
    for gate in book.layout.objects.gates:
        yield thing(gate.kind, gate.name, gate.outline, gate.seat)
    for name, points in book.layout.objects.routes.items():
        yield thing("route", name.replace("_", " "), points)


def _hidden_tokens(field: Field) -> Iterator[Thing]:
    """Nothing tells which lies where."""
    hidden = [each for each in field.state.tokens if each.hidden and each.at]
    names = sorted(plain(each.name) for each in hidden)
    titles = {plain(each.name): field.book.object_name(each.name) for each in hidden}
    mix = [
        say("skirmish-briefing-unit", name=titles[name], models=names.count(name)) for name in sorted(titles)
    ]
    for at in sorted(each.at for each in hidden if each.at):
        about = say("print-skirmish-about-hidden", mix=mix)
        yield Thing(HIDDEN, say("print-skirmish-hidden"), "token", "", (at,), about=about)


def rounded(sheets: Sheets, cm: float) -> float:
    """In the reader's unit, as finely as a tape measure is read."""
    step = FINEST_INCHES if sheets.texts.uses_inches else FINEST_CM
    return round(cm / sheets.texts.unit / step) * step + 0.0


def _figure(sheets: Sheets, cm: float) -> Wording:
    return say("print-number", number=rounded(sheets, cm))


def _place(sheets: Sheets, at: Point) -> Message:
    return say("print-skirmish-place", x=_figure(sheets, at[0]), y=_figure(sheets, at[1]))


def measures_of(sheets: Sheets, outline: tuple[Point, ...]) -> tuple[Wording, Wording, Wording]:
    """A thing's centre, and its shape."""
    (x, y), shape = _measured(sheets, outline)
    return _figure(sheets, x), _figure(sheets, y), shape


def whereabouts(sheets: Sheets, alike: Sequence[Thing], table: Point) -> Wording:
    """The sizes and places of things that have one tag. A size that several have is told once."""
    places: dict[str, list[Message]] = {}
    for thing in alike:
        if whole := _along_an_edge(sheets, thing.outline, table) or _from_end_to_end(sheets, thing):
            places[sheets.words(whole)] = []
        else:
            centre, shape = _measured(sheets, thing.outline, in_degrees=len(alike) == 1)
            places.setdefault(sheets.words(shape), []).append(_place(sheets, centre))
    parts = (
        say("print-skirmish-shape-at" if shape else "print-skirmish-at", shape=shape, places=at)
        if at
        else shape
        for shape, at in places.items()
    )
    return " ".join(f"{sheets.words(each)}." for each in parts)


def _along_an_edge(sheets: Sheets, outline: tuple[Point, ...], table: Point) -> Message | None:
    bounds = Area.holding(outline)
    if len(outline) < 4 or shapely.Polygon(outline).area < RECTANGULAR * bounds.width * bounds.height:
        return None
    gaps = {
        "left": bounds.x,
        "right": table[0] - bounds.right,
        "top": bounds.y,
        "bottom": table[1] - bounds.bottom,
    }
    away = [edge for edge, gap in gaps.items() if gap > AT_THE_EDGE]
    if len(away) != 1:
        return None
    edge = {"left": "right", "right": "left", "top": "bottom", "bottom": "top"}[away[0]]
    depth = table[edge in ("top", "bottom")] - gaps[away[0]]
    return say("print-skirmish-along", edge=edge, depth=_figure(sheets, depth))


def _from_end_to_end(sheets: Sheets, thing: Thing) -> Message | None:
    if thing.kind != "route":
        return _strip(sheets, thing.outline)
    first, last = (_place(sheets, thing.outline[index]) for index in (0, -1))
    return say("print-skirmish-line", first=first, last=last)


def _strip(sheets: Sheets, outline: tuple[Point, ...]) -> Message | None:
    """A road or a river that winds. Its width is that of a rectangle with its area and perimeter."""
    if len(outline) <= 4:
        return None
    shape = shapely.make_valid(shapely.Polygon(outline))
    half = shapely.LinearRing(outline).length / 2
    width = (half - math.sqrt(max(half**2 - 4 * shape.area, 0))) / 2
    if not width or half - width < STRIP * width or _is_oval(outline):
        return None
    hull = shapely.get_coordinates(shape.convex_hull.simplify(width / 10)).tolist()
    tips = sorted(max(combinations(hull, 2), key=lambda pair: math.dist(*pair)))
    if math.dist(*tips) < STRAIGHT * (half - width):
        return None
    ends = ([each for each in outline if math.dist(each, tip) <= 1.1 * width] for tip in tips)
    first, last = (_place(sheets, Area.holding(each).centre) for each in ends)
    return say("print-skirmish-strip", width=_figure(sheets, width), first=first, last=last)


def _filled(outline: tuple[Point, ...]) -> float:
    """Its share of the least rectangle that holds it."""
    box = shapely.oriented_envelope(shapely.multipoints(outline))
    return float(shapely.Polygon(outline).area / box.area) if box.area else 0


def _is_oval(outline: tuple[Point, ...]) -> bool:
    return len(outline) >= FEWEST_OVAL_SIDES and abs(_filled(outline) - math.pi / 4) < ROUND


def _measured(sheets: Sheets, outline: tuple[Point, ...], in_degrees: bool = True) -> tuple[Point, Wording]:
    bounds = Area.holding(outline)
    if len(outline) == 1:
        return outline[0], ""
    is_oval = _is_oval(outline)
    if _filled(outline) < RECTANGULAR and not is_oval:
        size = {"width": _figure(sheets, bounds.width), "depth": _figure(sheets, bounds.height)}
        return bounds.centre, _strip(sheets, outline) or say("print-skirmish-patch", **size)
    width, depth, turn = _oval(outline) if is_oval else _rectangle(outline)
    size = {"width": _figure(sheets, width), "depth": _figure(sheets, depth)}
    if is_oval and size["width"] == size["depth"]:
        return bounds.centre, say("print-skirmish-circle", width=size["width"])
    shape = say("print-skirmish-oval" if is_oval else "print-skirmish-rectangle", **size)
    if turn and not in_degrees:
        return bounds.centre, say("print-skirmish-askew", shape=shape)
    if turn:
        way = "clockwise" if turn > 0 else "anticlockwise"
        shape = say("print-skirmish-turned", shape=shape, degrees=abs(turn), way=way)
    return bounds.centre, shape


def _rectangle(outline: tuple[Point, ...]) -> tuple[float, float, int]:
    box = shapely.oriented_envelope(shapely.multipoints(outline))
    first, second, third = shapely.get_coordinates(box).tolist()[:3]
    return _upright(math.dist(first, second), math.dist(second, third), first, second)


def _oval(outline: tuple[Point, ...]) -> tuple[float, float, int]:
    """Its axes join its farthest and its nearest points to the centre."""
    centre = Area.holding(outline).centre
    near, *_, far = sorted(outline, key=lambda point: math.dist(point, centre))
    return _upright(2 * math.dist(far, centre), 2 * math.dist(near, centre), centre, far)


def _upright(length: float, breadth: float, start: Point, end: Point) -> tuple[float, float, int]:
    """Width, depth and the least turn, clockwise, of something whose length runs from `start` to `end`."""
    degrees = round(math.degrees(math.atan2(end[1] - start[1], end[0] - start[0])))
    quarters = (degrees + MOST_ANTICLOCKWISE) // RIGHT_ANGLE
    turn = degrees - quarters * RIGHT_ANGLE
    return (breadth, length, turn) if quarters % 2 else (length, breadth, turn)
