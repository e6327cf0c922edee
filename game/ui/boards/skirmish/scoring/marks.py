"""Where each objective is on the table, and its number there."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from msgspec.structs import replace
from pygame import Rect, Surface

from game.core.geometry import Point, around
from game.core.names import plain
from game.rules.skirmish.declarations import Objective
from game.rules.skirmish.field import Field
from game.rules.skirmish.objectives import counts_unit, is_for, is_named
from game.ui import theme
from game.ui.boards.skirmish.painter import Painter, box_round
from game.ui.context import px
from game.ui.paint import sprites, svg, text
from game.ui.paint.cache import cached
from game.ui.paint.plates import dot

NUMBER = 20
MOST_NUMBERS = 3
"""Side by side on one object. Any more are found by pointing at their objective."""
ROUND_SIDES, ROUND_MARGIN = 20, 0.8
SMALL_OBJECT = 64
"""The numbers stand beside an object that is smaller on the screen, which they would hide."""
COUNTED = {"held": "hold", "models_in": "hold", "carried": "carry", "standing": "destroy"}
"""A count of something named lies where that kind of objective does."""

Outline = tuple[Point, ...]


def _round(at: Point, radius: float) -> Outline:
    return tuple(around(at, radius + ROUND_MARGIN, ROUND_SIDES))


def outlines_of(field: Field, objective: Objective) -> list[Outline]:
    """Of all that it is scored by. Any face-down token may be the one that it names."""
    state = field.state
    match objective.kind:
        case "hold":
            return [zone.outline for zone in state.zones if is_named(objective, zone.name)]
        case "carry":
            return list(_things_to_carry(field, objective))
        case "destroy":
            return [each.outline for each in state.structures if is_named(objective, each.name, each.id)]
        case "exit":
            return [
                *_exits(field, objective),
                *(_things_to_carry(field, objective) if objective.names else ()),
            ]
        case "count":
            count, _, name = plain(objective.names[0]).partition(".")
            if name and count in COUNTED:
                return outlines_of(field, replace(objective, kind=COUNTED[count], what=(name,)))
            return []
    return list(_units(field, objective))


def _exits(field: Field, objective: Objective) -> Iterator[Outline]:
    for gate in field.book.layout.objects.gates:
        if gate.kind == "exit" and (gate.seat is None or is_for(field, objective, gate.seat)):
            yield gate.outline


def _things_to_carry(field: Field, objective: Objective) -> Iterator[Outline]:
    for token in field.state.tokens:
        if not (token.hidden or is_named(objective, token.name)):
            continue
        if token.at:
            yield _round(token.at, field.options.token_marker / 2)
        else:
            yield from (_round(each.at, each.radius) for each in field.members(token.carrier or "")[:1])
    for neutral in field.state.neutrals:
        if "follow" in (neutral.behaviour, neutral.when_touched) and is_named(
            objective, *field.names_of(neutral.id)
        ):
            yield from (_round(each.at, each.radius) for each in field.members(neutral.id))


def _units(field: Field, objective: Objective) -> Iterator[Outline]:
    seats = [seat for seat in field.book.seats if is_for(field, objective, seat)]
    for unit in dict.fromkeys(model.unit for model in field.state.models):
        if any(counts_unit(field, objective, seat, unit) for seat in seats):
            yield from (_round(each.at, each.radius) for each in field.members(unit))


@cached
def number_picture(number: int, size: int) -> Surface:
    picture = dot(size, theme.BRASS, theme.INK).copy()
    style = text.in_pixels(theme.HEADING.coloured(theme.INK), size * 0.62)
    sprites.put(picture, text.line_picture(str(number), style), picture.get_rect().center)
    return picture


def paint_lit(painter: Painter, outlines: Sequence[Outline]) -> None:
    for place, outline in enumerate(outlines):
        edge = painter.path(outline)
        body = svg.fill(edge, theme.BRASS, 0.25) + svg.stroke(edge, theme.BRASS, px(9), 0.4)
        box = box_round(painter.camera, outline, 0).inflate(px(theme.S), px(theme.S))
        painter.sheet(("lit", place), box, body + svg.stroke(edge, theme.WHITE, px(2.5)))


def paint_numbers(painter: Painter, outlines: dict[int, list[Outline]], pieces: Sequence[Point]) -> None:
    """`outlines` is by the objective's place in the list. The numbers keep off the `pieces`."""
    numbers: dict[Outline, list[int]] = defaultdict(list)
    for index, own in outlines.items():
        for outline in dict.fromkeys(own):
            numbers[outline].append(index + 1)
    size = px(NUMBER)
    for outline, listed in numbers.items():
        box, shown = box_round(painter.camera, outline, 0), listed[:MOST_NUMBERS]
        row = Rect(box.center, (0, 0)).inflate(size * (len(shown) + 1), 2 * size)
        hides_a_piece = any(row.collidepoint(painter.camera.to_screen(at)) for at in pieces)
        down = (
            box.centery if max(box.size) >= px(SMALL_OBJECT) and not hides_a_piece else box.bottom + size / 4
        )
        left = box.centerx - size * (len(shown) - 1) / 2
        room = painter.surface.get_clip()
        for place, number in enumerate(shown):
            picture = number_picture(number, size)
            painter.surface.blit(picture, picture.get_rect(center=(left + place * size, down)).clamp(room))
