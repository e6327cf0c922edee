"""What lies on the battlefield: zones, columns, gems and bases."""

from collections import Counter
from itertools import combinations
from math import dist

from pygame import Rect, Surface

from game.core.geometry import Point
from game.rules.antigemme import ready_units
from game.rules.antigemme.state import Unit
from game.rules.skirmish.state import Model
from game.ui import theme
from game.ui.boards.antigemme import pieces
from game.ui.boards.antigemme.gestures import Gestures
from game.ui.boards.antigemme.playback import Playback
from game.ui.boards.antigemme.sheets import Sheets, box_round, circle, path, round_column
from game.ui.boards.antigemme.tags import Tags, is_spent
from game.ui.context import CONTEXT, px, words
from game.ui.motion import between
from game.ui.paint import sprites, svg, text
from game.ui.paint.plates import dot
from game.ui.table.camera import Camera
from game.ui.theme import Plate

HALO = 0.55
"""How far a unit's outline stands from its bases, in centimetres."""
LEFT_BEHIND = 0.3
GEM_SPREAD = 0.6
SMALLEST_BADGE, LARGEST_BADGE = 9, 18
BADGE_PLACE = 0.38
NOTE_RISE = 26
BASE_CORE = 1.7
"""The side of the square in a base that no tag may touch, in radii."""
GLOW = 1.2
READY_RIM = "#FFD977"
NOTE_PLATE = Plate("#150F14", corner=theme.PILL, opacity=0.88)


class Scene:
    def __init__(self, gestures: Gestures, playback: Playback) -> None:
        self.gestures = gestures
        self.playback = playback
        self.locks: list[Rect] = []
        """Where the columns' tags, with their locks and strength, are on the screen."""
        self.book = gestures.game.book
        self.sheets = Sheets()

    def paint_zones(self, surface: Surface, camera: Camera) -> None:
        field, options = self.gestures.field, self.book.options
        for index, column in enumerate(field.state.columns):
            if not self.playback.structure[index]:
                continue
            outline = round_column(camera, field, index, options.zone)
            glow = round_column(camera, field, index, max(0, options.zone - GLOW / 2))
            body = svg.fill(outline, "#1C4A58", 0.3)
            body += svg.stroke(glow, pieces.ZONE_COLOUR, GLOW * camera.zoom, 0.1)
            body += svg.stroke(outline, pieces.ZONE_COLOUR, 1.5 * CONTEXT.scale, 0.85)
            reach = options.zone + options.column_base / 2
            self.sheets.paint(surface, f"zone {index}", box_round(camera, [column.at], reach), body)

    def paint(self, surface: Surface, camera: Camera, clear_of: list[Rect]) -> None:
        """No tag is put on any of `clear_of`."""
        playback, view = self.playback, self.gestures.view
        models = list(playback.models.values())
        rosters: dict[str, list[Model]] = {}
        for model in models:
            if not model.is_neutral:
                rosters.setdefault(model.unit, []).append(model)
        ready = ready_units(self.gestures.field) if view.turn else []
        resting = [
            unit
            for unit in view.units
            if unit.id in rosters and not any(playback.glides.moving(each.id) for each in rosters[unit.id])
        ]
        standing = {index: left for index, left in enumerate(playback.structure) if left}
        tags = Tags(self.gestures, surface, camera, clear_of)
        for index in standing:
            tags.paint_zone(index)
        for unit in resting:
            self._paint_outline(surface, camera, unit, rosters[unit.id], unit.id in ready)
        self._paint_columns(surface, camera)
        self._paint_gems(surface, camera)
        self._paint_trails(surface, camera)
        leaders = {roster[0].id for roster in rosters.values() if len(roster) > 1}
        for model in models:
            self._paint_model(surface, camera, model)
        for model in models:
            if not self.gestures.is_lifted(model.unit):
                self._paint_badges(surface, camera, model, model.id in leaders)
        self._paint_hidden_gems(surface, camera, models)
        tags.taken += [camera.square_at(model.at, BASE_CORE * model.radius) for model in models]
        tags.taken += [camera.square_at(gem.at, self.book.options.gem_marker) for gem in playback.gems]
        locks = [tags.paint_column(index, left) for index, left in standing.items()]
        # A save's picture has a camera of its own.
        if camera == self.gestures.table.camera:
            self.locks = locks
        for unit in sorted(resting, key=lambda unit: (not unit.routed, not unit.gems, unit.id not in ready)):
            if not self.gestures.is_lifted(unit.id):
                tags.paint_unit(unit, rosters[unit.id], unit.id in ready)
        tags.paint_drafts()
        self._paint_passing(surface, camera)

    def _paint_outline(
        self, surface: Surface, camera: Camera, unit: Unit, models: list[Model], ready: bool
    ) -> None:
        if self.gestures.is_lifted(unit.id):
            return
        links = "".join(
            path(camera, (first.at, second.at))
            for first, second in combinations(models, 2)
            if dist(first.at, second.at) - first.radius - second.radius <= self.book.options.cohesion
        )
        selected = unit.id == self.gestures.selected
        rim = theme.WHITE if selected else READY_RIM if ready else pieces.COLOURS[unit.side]
        waist = 2 * min(model.radius for model in models) * camera.zoom
        body = ""
        for colour, extra in ((rim, px(2.4 if ready or selected else 1)), (pieces.DEEP[unit.side], 0)):
            reach = HALO + extra / camera.zoom
            body += "".join(
                svg.fill(circle(camera, model.at, model.radius + reach), colour) for model in models
            )
            body += svg.stroke(links, colour, waist + 2 * extra) if links else ""
        box = box_round(camera, [model.at for model in models], max(each.radius for each in models) + HALO)
        opacity = 0.95 if ready or selected else 0.3 if is_spent(self.gestures.view, unit) else 0.65
        self.sheets.paint(surface, f"unit {unit.id}", box, body, opacity)

    def _paint_columns(self, surface: Surface, camera: Camera) -> None:
        size = camera.pixels(self.book.options.column_base)
        for column, left in zip(self.gestures.view.columns, self.playback.structure, strict=True):
            sprites.put(surface, pieces.column(size, not left), camera.to_screen(column.at))

    def _paint_gems(self, surface: Surface, camera: Camera) -> None:
        piled: Counter[Point] = Counter()
        for gem in self.playback.gems:
            at = gem.at[0] + GEM_SPREAD * piled[gem.at], gem.at[1]
            piled[gem.at] += 1
            marker = pieces.gem_marker(gem.kind, camera.pixels(self.book.options.gem_marker))
            sprites.put(surface, marker, camera.to_screen(at))

    def _paint_trails(self, surface: Surface, camera: Camera) -> None:
        trails = self.playback.trails
        if not trails:
            return
        body = "".join(
            svg.stroke(path(camera, each.path), each.colour, px(2), 0.9 if each.number else 0.4, (0.1, px(5)))
            for each in trails
        )
        self.sheets.paint(
            surface, "trails", box_round(camera, [at for each in trails for at in each.path], 0), body
        )
        for trail in trails:
            if trail.number:
                start = camera.to_screen(trail.path[0])
                sprites.put(surface, dot(px(14), "#2A1B40", trail.colour), start)
                sprites.put(surface, text.line_picture(str(trail.number), pieces.TAG_STYLE.sized(9)), start)

    def _paint_model(self, surface: Surface, camera: Camera, model: Model) -> None:
        x, y = camera.to_screen(self.playback.glides.place(model.id, model.at))
        size = camera.pixels(2 * model.radius)
        if not surface.get_clip().inflate(2 * size, 2 * size).collidepoint(x, y):
            return
        look = pieces.look_of(self.book, model.unit, model.side)
        unit = self.gestures.field.units.get(model.unit)
        sprite = pieces.resting_base(look, size, unit is not None and is_spent(self.gestures.view, unit))
        if self.gestures.is_lifted(model.unit):
            sprites.put(surface, sprite, (x, y), LEFT_BEHIND)
            return
        arrival = self.playback.arriving.get(model.id)
        sprites.put(surface, sprite, (x, y), arrival.eased if arrival else 1)

    def _paint_hidden_gems(self, surface: Surface, camera: Camera, models: list[Model]) -> None:
        """A gem under a base shows small on its rim."""
        for gem in self.playback.gems:
            if model := next((each for each in models if dist(each.at, gem.at) < each.radius), None):
                across = model.radius * (-1 if gem.kind == "light" else 1) * BADGE_PLACE * 2
                at = model.at[0] + across, model.at[1]
                sprites.put(
                    surface, pieces.gem_marker(gem.kind, camera.pixels(model.radius)), camera.to_screen(at)
                )

    def _paint_badges(self, surface: Surface, camera: Camera, model: Model, leads: bool) -> None:
        x, y = camera.to_screen(self.playback.glides.place(model.id, model.at))
        size = camera.pixels(2 * model.radius)
        badge, corner = max(px(SMALLEST_BADGE), min(size * 2 // 5, px(LARGEST_BADGE))), size * BADGE_PLACE
        if leads:
            sprites.put(surface, pieces.badge("leader", badge, theme.BRASS), (x - corner, y - corner))
        if model.health < self.gestures.field.profile(model).health:
            sprites.put(surface, dot(badge + px(3), theme.RED, theme.WHITE), (x + corner, y + corner))
            figure = text.line_picture(str(model.health), text.in_pixels(theme.STRONG, badge * 0.9))
            sprites.put(surface, figure, (x + corner, y + corner))

    def _paint_passing(self, surface: Surface, camera: Camera) -> None:
        playback = self.playback
        for model, tween in playback.fading:
            if not tween.done:
                look = pieces.look_of(self.book, model.unit, model.side)
                sprite = pieces.held_base(look, camera.pixels(2 * model.radius), refused=True)
                sprites.put(surface, sprite, camera.to_screen(model.at), 1 - tween.linear)
        for flight in playback.flights:
            if not flight.tween.done:
                size = camera.pixels(self.book.options.gem_marker)
                sprite = pieces.gem_marker(flight.gem, size) if flight.gem else pieces.spark(px(7))
                sprites.put(
                    surface, sprite, camera.to_screen(between(flight.start, flight.end, flight.tween.eased))
                )
        for note in playback.notes:
            if not note.tween.done:
                x, y = camera.to_screen(note.at)
                tag = text.tag(words(note.wording), theme.STRONG.coloured(note.colour), NOTE_PLATE)
                sprites.put(
                    surface, tag, (x, y - px(NOTE_RISE) * note.tween.eased), 3 * (1 - note.tween.linear)
                )
