"""What lies on the battlefield: structures, bases and their tags."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from math import dist

import pygame
from pygame import Rect, Surface

from game.core.messages import Wording, say
from game.core.words import signed
from game.rules.skirmish.choices import ready_units
from game.rules.skirmish.layout import NORTH
from game.rules.skirmish.state import Model, State, Unit
from game.rules.skirmish.sums import source_of
from game.ui import theme
from game.ui.boards.skirmish import pieces
from game.ui.boards.skirmish.animations import Animations, Fall
from game.ui.boards.skirmish.gestures import Gestures
from game.ui.boards.skirmish.painter import Painter, box_round, width_of
from game.ui.boards.skirmish.sight import name_of
from game.ui.boards.skirmish.tag_places import nearest_on, place_beside
from game.ui.context import CONTEXT, px, words
from game.ui.motion import between
from game.ui.paint import sprites, svg, text
from game.ui.paint.plates import dot
from game.ui.table.camera import Camera
from game.ui.theme import Plate

LONGEST_NAME, LONGEST_DETAIL = 120, 170
TOPPLE, TOPPLING, FALL_RING, FALL_GROWTH = 85, 3, 90, 1.5
"""A lost unit's last figure leans by so many degrees, in a third of its moment."""
NAME_ROOM = (48, 40)
"""What a unit's name may take up round one of its bases."""
HALO = 0.55
"""How far a unit's outline stands from its bases, in centimetres."""
STRUCTURE_ROOM = 6.0
"""What may stand round a structure, in centimetres."""
CLASH = 1.4
"""The width of the spark between two foes, in centimetres."""
LEFT_BEHIND = 0.3
SMALLEST_BADGE, LARGEST_BADGE = 9, 18
BADGE_PLACE = 0.38
NOTE_RISE = 26
BASE_CORE = 1.9
"""The side of the square in a base that no tag may touch, in radii."""
READY_RIM = "#FFD977"
NOTE_PLATE = Plate("#150F14", corner=theme.PILL, opacity=0.88)


def is_spent(view: State, unit: Unit) -> bool:
    """Whether it has played this turn, and is shown dimmed and ticked."""
    acting = view.active is not None and view.active.unit == unit.id
    return unit.acted and not (acting or view.ending)


def _figure_box(camera: Camera, model: Model) -> Rect:
    base = camera.square_at(model.at, BASE_CORE * model.radius)
    return base.union(base.move(0, -2 * pieces.FIGURE_RISE * base.height / BASE_CORE))


class Tags:
    """Made for one picture. Each tag goes where it hides nothing that is `taken`, and is then taken too."""

    def __init__(self, gestures: Gestures, painter: Painter, taken: list[Rect]) -> None:
        self.gestures = gestures
        self.book = gestures.game.book
        self.painter = painter
        self.taken = list(taken)
        self.of_units: list[tuple[Surface, Rect]] = []
        """They are drawn last, over each other's lines."""

    def put(self, tag: Surface, box: Rect) -> Rect:
        self.painter.surface.blit(tag, box)
        self.taken.append(box)
        return box

    def _places(self, tag: Surface, around: Rect, above: bool) -> list[Rect]:
        """The best first. None is cut off by the edge of the view, unless all are."""
        upright = [tag.get_rect(midtop=around.midbottom), tag.get_rect(midbottom=around.midtop)]
        places = upright[::-1] if above else upright[:]
        places += [tag.get_rect(midleft=around.midright), tag.get_rect(midright=around.midleft)]
        places += [box.move_to(left=around.left) for box in upright]
        places += [box.move_to(right=around.right) for box in upright]
        return [box for box in places if self.painter.surface.get_clip().contains(box)] or places

    def free_place(self, tag: Surface, around: Rect, above: bool) -> Rect | None:
        places = self._places(tag, around, above)
        return next((box for box in places if box.collidelist(self.taken) < 0), None)

    def put_if_free(self, tag: Surface, around: Rect, above: bool = False) -> None:
        if box := self.free_place(tag, around, above):
            self.put(tag, box)

    def hidden_by(self, box: Rect) -> int:
        overlaps = (box.clip(self.taken[index]) for index in box.collidelistall(self.taken))
        return sum(each.width * each.height for each in overlaps)

    def least_bad_place(self, tag: Surface, around: Rect, above: bool) -> Rect:
        return min(self._places(tag, around, above), key=self.hidden_by)

    def _goes_above(self, seat: int) -> bool:
        """A name is behind its unit."""
        return self.book.layout.edges[seat] == NORTH

    def _short_name(self, unit: str) -> str:
        return text.wrap(words(self.book.unit_name(unit)), pieces.TAG_STYLE, px(LONGEST_NAME), 1)[0]

    def _mark(self, unit: Unit, ready: bool) -> str:
        if unit.routed:
            return "warn"
        if ready:
            return "play"
        return "check" if is_spent(self.gestures.view, unit) else ""

    def _status(self, unit: Unit, models: list[Model]) -> pieces.Status:
        field = self.gestures.field
        left, full = sum(model.health for model in models), len(unit.bases) * field.profile(models[0]).health
        foes = dict.fromkeys(foe.unit for foe in field.touched_by(models))
        spells: Counter[tuple[str, str]] = Counter()
        for modifier in unit.modifiers:
            spells[words(source_of(self.book, unit.side, modifier)), modifier.stat] += modifier.by
        changes = (
            say("skirmish-tag-spell", name=name, stat=say(f"skirmish-stat-{stat}"), by=signed(stat, by))
            for (name, stat), by in spells.items()
        )
        lines: dict[str, list[Wording]] = {
            "swords": [name_of(field, foe) for foe in foes],
            "sparkle": list(changes),
        }
        details = tuple(
            (icon, line)
            for icon, parts in lines.items()
            if parts
            for line in text.wrap(", ".join(map(words, parts)), pieces.DETAIL_STYLE, px(LONGEST_DETAIL), 2)
        )
        return pieces.Status(f"{left}/{full}" if left < full else "", details)

    def put_beside(self, tag: Surface, models: Sequence[Model], colour: str, above: bool = False) -> bool:
        """With a line to one of the models. False if there is no room near any that is in view."""
        camera, room = self.painter.camera, self.painter.surface.get_clip()
        bases = [(camera.to_screen(model.at), model.radius * camera.zoom) for model in models]
        shown, taken = (
            tuple(base for base in bases if room.collidepoint(base[0])),
            tuple(map(tuple, self.taken)),
        )
        if (place := place_beside(tag.size, shown, taken, tuple(room), above, CONTEXT.scale)) is None:
            return False
        box, edge = place
        ends = edge, nearest_on(box.inflate(-px(theme.S), -px(theme.S)), edge)
        line, knob = svg.outline(ends, closed=False), svg.disc(edge, px(2))
        body = svg.stroke(line + knob, theme.SHADOW, px(3.5), 0.7) + svg.stroke(line, colour, px(1.5))
        svg.draw(self.painter.surface, body + svg.fill(knob, colour), ends, px(5))
        self.of_units.append((tag, box))
        self.taken.append(box)
        # No later tag may hide the line.
        steps = range(1, round(dist(*ends) / px(theme.S)))
        self.taken += [Rect(between(*ends, step / (len(steps) + 1)), (1, 1)) for step in steps]
        return True

    def paint_unit(self, unit: Unit, models: list[Model], ready: bool) -> None:
        """Where the whole tag has no room, the marks and what it carries still show."""
        mark, above = self._mark(unit, ready), self._goes_above(unit.side)
        carried = self.gestures.scenario.carried(self.gestures.field, unit.id)
        colours, team = self.book.colours[unit.side], pieces.team_of(self.book, unit.side)
        name, status = self._short_name(unit.id), self._status(unit, models)
        tag = pieces.unit_tag(name, colours, mark, carried, ready, team, status)
        line = READY_RIM if ready else colours.pale
        if not self.put_beside(tag, models, line, above) and (mark or carried):
            self.put_beside(pieces.unit_tag("", colours, mark, carried, ready), models, line, above)

    def paint_drafts(self) -> None:
        """An army that is laid out but not confirmed has its names too, to tell its units apart."""
        deployment, units = self.gestures.deployment, self.gestures.field.units
        boxes = {
            unit: box_round(self.painter.camera, deployment.drafts[unit].points, max(units[unit].bases))
            for unit in deployment.open
            if not self.gestures.is_lifted(unit)
        }
        self.taken += [box.inflate(-px(theme.S), -px(theme.S)) for box in boxes.values()]
        for unit, box in boxes.items():
            side = units[unit].side
            tag = pieces.unit_tag(self._short_name(unit), self.book.colours[side], "", (), False)
            self.put_if_free(tag, box, self._goes_above(side))


class Scene:
    """A scenario's subclass adds its pieces, by the methods from `paint_areas` to `boxes`."""

    def __init__(self, gestures: Gestures, animations: Animations) -> None:
        self.gestures = gestures
        self.animations = animations
        self.structure_tags: list[Rect] = []
        self.unit_tags: list[Rect] = []
        """Where they are on the screen."""
        self.book = gestures.game.book

    def paint_areas(self, painter: Painter) -> None:
        """Under everything else."""

    def paint_area_tags(self, tags: Tags) -> None:
        """Under the bases."""

    def paint_structure(self, painter: Painter, index: int) -> None:
        """One of the field's, standing or fallen."""

    def paint_markers(self, painter: Painter) -> None:
        """Over the structures, and under the bases."""

    def paint_over_bases(self, tags: Tags) -> list[Rect]:
        """Before the units' tags find their places. Returns the boxes of the structures' tags."""
        return []

    def paint_last_tags(self, tags: Tags) -> None:
        """Where the units' tags have left room."""

    def paint_pointed(self, painter: Painter) -> None:
        """What follows the pointer, in each frame."""

    def boxes(self, camera: Camera) -> list[Rect]:
        """The pieces, with room for their tags."""
        field, name_room = self.gestures.field, [*map(px, NAME_ROOM)]
        boxes = [camera.square_at(each.at, 2 * each.radius).inflate(name_room) for each in field.state.models]
        return boxes + [
            box_round(camera, each.base.outline, min(width_of(each), STRUCTURE_ROOM))
            for each in field.structures
        ]

    def paint(self, painter: Painter, clear_of: list[Rect]) -> None:
        """No tag is put on any of `clear_of`."""
        animations, view = self.animations, self.gestures.view
        models = list(animations.models.values())
        rosters: dict[str, list[Model]] = {}
        for model in models:
            if not model.is_neutral:
                rosters.setdefault(model.unit, []).append(model)
        ready = ready_units(self.gestures.field) if view.turn else []
        moving = {model.unit for model in models if animations.glides.ahead(model.id)}
        still = {unit for unit in rosters if not (unit in moving or self.gestures.is_lifted(unit))}
        resting = [unit for unit in view.units if unit.id in still]
        tags = Tags(self.gestures, painter, clear_of)
        self.paint_area_tags(tags)
        for unit in resting:
            self._paint_outline(painter, unit, rosters[unit.id], unit.id in ready)
        for index in range(len(self.gestures.field.structures)):
            self.paint_structure(painter, index)
        self.paint_markers(painter)
        self._paint_trails(painter)
        leaders = {roster[0].id for roster in rosters.values() if len(roster) > 1}
        for model in sorted(models, key=lambda model: model.at[1]):
            self._paint_model(painter, model)
        self._paint_clashes(painter, moving)
        for model in models:
            if not self.gestures.is_lifted(model.unit):
                self._paint_badges(painter, model, model.id in leaders)
        if sight := self.gestures.sight:
            sight.paint_marks(painter)
            sight.paint_eyes(painter)
        tags.taken += [_figure_box(painter.camera, model) for model in models]
        structure_tags = self.paint_over_bases(tags)
        self._paint_tags(tags, resting, rosters, ready)
        # A save's picture has a camera of its own.
        if painter.camera == self.gestures.table.camera:
            self.structure_tags, self.unit_tags = structure_tags, [box for _, box in tags.of_units]
        self._paint_passing(painter)

    def _paint_tags(
        self, tags: Tags, units: list[Unit], rosters: dict[str, list[Model]], ready: list[str]
    ) -> None:
        """Small units have the fewest places, so they choose first. Whose turn it is changes nothing."""
        for unit in sorted(units, key=lambda unit: len(rosters[unit.id])):
            tags.paint_unit(unit, rosters[unit.id], unit.id in ready)
        tags.paint_drafts()
        self.paint_last_tags(tags)
        tags.painter.surface.blits(tags.of_units, doreturn=False)

    def _paint_clashes(self, painter: Painter, moving: set[str]) -> None:
        field, shown = self.gestures.field, self.animations.models
        arrived = {
            model.id
            for model in field.state.models
            if model.id in shown and shown[model.id].at == model.at
            if not (model.unit in moving or self.gestures.is_lifted(model.unit))
        }
        size = max(px(SMALLEST_BADGE + 2), min(painter.camera.pixels(CLASH), px(2 * LARGEST_BADGE)))
        for model in map(field.models.__getitem__, sorted(arrived)):
            for foe in field.touching(model):
                if foe.id in arrived and foe.id > model.id:
                    at = between(model.at, foe.at, model.radius / (model.radius + foe.radius))
                    painter.put(pieces.clash(size), at)

    def _paint_outline(self, painter: Painter, unit: Unit, models: list[Model], ready: bool) -> None:
        links = "".join(
            painter.path((first.at, second.at), closed=False)
            for first, second in combinations(models, 2)
            if dist(first.at, second.at) - first.radius - second.radius
            <= self.gestures.field.for_unit(first.unit).options.cohesion
        )
        selected = unit.id == self.gestures.selected
        rim = theme.WHITE if selected else READY_RIM if ready else self.book.colours[unit.side].main
        camera, radii, body = painter.camera, [model.radius for model in models], ""
        for colour, extra in (
            (rim, px(2.4 if ready or selected else 1)),
            (self.book.colours[unit.side].deep, 0),
        ):
            reach = HALO + extra / camera.zoom
            body += "".join(svg.fill(painter.circle(each.at, each.radius + reach), colour) for each in models)
            body += svg.stroke(links, colour, 2 * min(radii) * camera.zoom + 2 * extra) if links else ""
        box = box_round(camera, [model.at for model in models], max(radii) + HALO)
        opacity = 0.95 if ready or selected else 0.3 if is_spent(self.gestures.view, unit) else 0.65
        painter.sheet(f"unit {unit.id}", box, body, opacity)

    def _paint_trails(self, painter: Painter) -> None:
        trails, body = self.animations.trails, ""
        for trail in trails:
            line = painter.path(trail.path, closed=False)
            body += svg.stroke(line, trail.colour, px(2), 0.9 if trail.number else 0.4, (0.1, px(5)))
        if points := [at for trail in trails for at in trail.path]:
            painter.sheet("trails", box_round(painter.camera, points, 0), body)
        for trail in (each for each in trails if each.number):
            painter.put(dot(px(14), pieces.NEUTRAL_DEEP, trail.colour), trail.path[0])
            painter.put(text.line_picture(str(trail.number), pieces.TAG_STYLE.sized(9)), trail.path[0])

    def _paint_model(self, painter: Painter, model: Model) -> None:
        at, size = self.animations.glides.place(model.id, model.at), painter.camera.pixels(2 * model.radius)
        in_view = painter.surface.get_clip().inflate(2 * size, 2 * size)
        if not in_view.collidepoint(painter.camera.to_screen(at)):
            return
        look = pieces.look_of(self.book, model.unit, model.side)
        if foes := self.gestures.field.touching(model):
            look = look._replace(faces_left=foes[0].at[0] < model.at[0])
        unit, arrival = self.gestures.field.units.get(model.unit), self.animations.arriving.get(model.id)
        sprite = pieces.resting_base(look, size, unit is not None and is_spent(self.gestures.view, unit))
        opacity = arrival.eased if arrival else 1
        painter.put(sprite, at, LEFT_BEHIND if self.gestures.is_lifted(model.unit) else opacity)

    def _paint_badges(self, painter: Painter, model: Model, leads: bool) -> None:
        at, size = self.animations.glides.place(model.id, model.at), painter.camera.pixels(2 * model.radius)
        badge, corner = max(px(SMALLEST_BADGE), min(size * 2 // 5, px(LARGEST_BADGE))), size * BADGE_PLACE
        if leads:
            painter.put(pieces.badge("leader", badge, theme.BRASS), at, shift=(-corner, corner))
        if model.health < self.gestures.field.profile(model).health:
            painter.put(dot(badge + px(3), theme.RED, theme.WHITE), at, shift=(corner, corner))
            figure = text.line_picture(str(model.health), text.in_pixels(theme.STRONG, badge * 0.9))
            painter.put(figure, at, shift=(corner, corner))

    def _paint_passing(self, painter: Painter) -> None:
        animations, pixels = self.animations, painter.camera.pixels
        for model, tween, is_hurt in animations.fading:
            if not tween.done:
                look = pieces.look_of(self.book, model.unit, model.side)
                sprite = pieces.held_base(look, pixels(2 * model.radius), refused=is_hurt)
                painter.put(sprite, model.at, 1 - tween.linear)
        for flight in (each for each in animations.flights if not each.tween.done):
            sprite = flight.picture(pixels(flight.width)) if flight.picture else pieces.spark(px(7))
            painter.put(sprite, between(flight.start, flight.end, flight.tween.eased))
        for note in (each for each in animations.notes if not each.tween.done):
            tag = text.tag(words(note.wording), theme.STRONG.coloured(note.colour), NOTE_PLATE)
            painter.put(tag, note.at, 3 * (1 - note.tween.linear), (0, -px(NOTE_RISE) * note.tween.eased))
        for fall in (each for each in animations.falls if not each.tween.done):
            self._paint_fall(painter, fall)

    def _paint_fall(self, painter: Painter, fall: Fall) -> None:
        """The last figure topples in a spreading ring, under the unit's name."""
        model, tween = fall.model, fall.tween
        size, opacity = painter.camera.pixels(2 * model.radius), 5 * (1 - tween.linear)
        early = min(1, TOPPLING * tween.linear)
        (x, y), look = painter.camera.to_screen(model.at), pieces.look_of(self.book, model.unit, model.side)
        radius = size / 2 + px(FALL_RING) * tween.eased / 2
        wave = svg.disc((x, y), radius)
        body = svg.fill(wave, theme.SHADOW, 0.6 * min(1, opacity))
        body += svg.stroke(wave, theme.RED_LIGHT, px(3), 1 - tween.linear)
        svg.draw(painter.surface, body, [(x, y)], radius + px(3))
        figure = pieces.held_base(look, round(size * FALL_GROWTH), refused=False)
        painter.put(pygame.transform.rotozoom(figure, -TOPPLE * early**2, 1), model.at, opacity)
        name, end = self.book.unit_name(model.unit), say(f"skirmish-fall-{fall.why}")
        plaque = pieces.plaque(words(name), words(end))
        box = plaque.get_rect(midbottom=(x, y - size - px(theme.L))).clamp(painter.surface.get_clip())
        sprites.put(painter.surface, plaque, box.center, min(opacity, 2 * early))
