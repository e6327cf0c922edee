"""What lies on the battlefield: zones, columns, gems, bases and their tags."""

from collections import Counter
from itertools import combinations
from math import dist

from pygame import Rect, Surface

from game.core.geometry import Point
from game.core.messages import say
from game.rules.antigemme import ready_units
from game.rules.antigemme.state import Model, Unit
from game.ui import theme
from game.ui.boards.antigemme import pieces
from game.ui.boards.antigemme.gestures import Gestures
from game.ui.boards.antigemme.playback import Playback
from game.ui.boards.antigemme.sheets import Sheets, box_round, circle, path, round_column
from game.ui.context import px, words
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
LONGEST_NAME = 120
NOTE_PLATE = Plate("#150F14", corner=theme.PILL, opacity=0.88)
LINE_PLATE = Plate("#12302D", rim="#4E9C8E", corner=theme.PILL)


class Scene:
    def __init__(self, gestures: Gestures, playback: Playback) -> None:
        self.gestures = gestures
        self.playback = playback
        self.book = gestures.game.book
        self.sheets = Sheets()

    def paint_zones(self, surface: Surface, camera: Camera) -> None:
        field, options = self.gestures.field, self.book.options
        for index, column in enumerate(field.state.columns):
            if not self.playback.structure[index]:
                continue
            outline = round_column(camera, field, index, options.zone)
            glow = round_column(camera, field, index, max(0, options.zone - 0.6))
            body = svg.fill(outline, "#1C4A58", 0.3) + svg.stroke(
                glow, pieces.ZONE_COLOUR, 1.2 * camera.zoom, 0.1
            )
            body += svg.stroke(outline, pieces.ZONE_COLOUR, px(15) / 10, 0.85)
            reach = options.zone + options.column_base / 2
            self.sheets.paint(surface, f"zone {index}", box_round(camera, [column.at], reach), body)

    def _paint_zone_tags(self, surface: Surface, camera: Camera) -> list[Rect]:
        options = self.book.options
        reach = options.zone + options.column_base / 2
        style = pieces.TAG_STYLE.coloured(pieces.ZONE_COLOUR)
        tag = text.tag(words(say("antigemme-limit", cm=options.zone)), style, LINE_PLATE)
        return [
            sprites.put(surface, tag, camera.to_screen((x + (reach if index else -reach), y)))
            for index, (x, y) in enumerate(column.at for column in self.gestures.view.columns)
            if self.playback.structure[index]
        ]

    def paint(self, surface: Surface, camera: Camera) -> None:
        playback, view = self.playback, self.gestures.view
        models = list(playback.models.values())
        rosters: dict[str, list[Model]] = {}
        for model in models:
            if not model.is_puppet:
                rosters.setdefault(model.unit, []).append(model)
        ready = ready_units(self.gestures.field) if view.turn else []
        resting = [
            unit
            for unit in view.units
            if unit.id in rosters and not any(playback.glides.moving(each.id) for each in rosters[unit.id])
        ]
        taken = self._paint_zone_tags(surface, camera)
        for unit in resting:
            self._paint_outline(surface, camera, unit, rosters[unit.id], unit.id in ready)
        self._paint_columns(surface, camera)
        self._paint_gems(surface, camera)
        self._paint_trails(surface, camera)
        leaders = {roster[0].id for roster in rosters.values() if len(roster) > 1}
        for model in models:
            self._paint_model(surface, camera, model)
        for model in models:
            if not self._is_lifted(model.unit):
                self._paint_badges(surface, camera, model, model.id in leaders)
        self._paint_hidden_gems(surface, camera, models)
        taken += [camera.square_at(model.at, 1.7 * model.radius) for model in models]
        taken += [camera.square_at(gem.at, self.book.options.gem_marker) for gem in playback.gems]
        self._paint_column_tags(surface, camera, taken)
        for unit in sorted(resting, key=lambda unit: (not unit.routed, not unit.gems, unit.id not in ready)):
            if not self._is_lifted(unit.id):
                self._paint_tag(surface, camera, unit, rosters[unit.id], unit.id in ready, taken)
        self._paint_draft_tags(surface, camera, taken)
        self._paint_passing(surface, camera)

    def _is_lifted(self, unit: str) -> bool:
        gestures = self.gestures
        return unit == gestures.selected and bool(gestures.carry or gestures.draft)

    def _is_spent(self, unit: str) -> bool:
        view, units = self.gestures.view, self.gestures.field.units
        return (
            unit in units
            and units[unit].acted
            and not view.ending
            and not (view.active and view.active.unit == unit)
        )

    def _paint_outline(
        self, surface: Surface, camera: Camera, unit: Unit, models: list[Model], ready: bool
    ) -> None:
        if self._is_lifted(unit.id):
            return
        links = "".join(
            path(camera, (first.at, second.at))
            for first, second in combinations(models, 2)
            if dist(first.at, second.at) - first.radius - second.radius <= self.book.options.cohesion
        )
        selected = unit.id == self.gestures.selected
        rim = theme.WHITE if selected else "#FFD977" if ready else pieces.COLOURS[unit.side]
        waist = 2 * min(model.radius for model in models) * camera.zoom
        body = ""
        for colour, extra in ((rim, px(2.4 if ready or selected else 1)), (pieces.DEEP[unit.side], 0)):
            reach = HALO + extra / camera.zoom
            body += "".join(
                svg.fill(circle(camera, model.at, model.radius + reach), colour) for model in models
            )
            body += svg.stroke(links, colour, waist + 2 * extra) if links else ""
        box = box_round(camera, [model.at for model in models], max(each.radius for each in models) + HALO)
        opacity = 0.95 if ready or selected else 0.3 if self._is_spent(unit.id) else 0.65
        self.sheets.paint(surface, f"unit {unit.id}", box, body, opacity)

    def _paint_columns(self, surface: Surface, camera: Camera) -> None:
        size = camera.pixels(self.book.options.column_base)
        for column, left in zip(self.gestures.view.columns, self.playback.structure, strict=True):
            sprites.put(surface, pieces.column(size, not left), camera.to_screen(column.at))

    def _paint_column_tags(self, surface: Surface, camera: Camera, taken: list[Rect]) -> None:
        options, locked = self.book.options, self.gestures.field.pairs_to_unlock() > 0
        for column, left in zip(self.gestures.view.columns, self.playback.structure, strict=True):
            if left:
                tag = pieces.column_tag(left, options.column_ps, locked)
                taken.append(camera.square_at(column.at, options.column_base))
                places = camera.square_at(column.at, options.column_base + 2 * options.puppet_base)
                box = _free_place(tag, places, taken, above=True) or tag.get_rect(midbottom=taken[-1].midtop)
                taken.append(surface.blit(tag, box))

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
        sprite = pieces.resting_base(look, size, not model.is_puppet and self._is_spent(model.unit))
        if self._is_lifted(model.unit):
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

    def _paint_tag(
        self,
        surface: Surface,
        camera: Camera,
        unit: Unit,
        models: list[Model],
        ready: bool,
        taken: list[Rect],
    ) -> None:
        """Where the name has no room, the marks and the gems still show."""
        mark = "warn" if unit.routed else "play" if ready else "check" if self._is_spent(unit.id) else ""
        around = box_round(camera, [model.at for model in models], models[0].radius)
        tag = pieces.unit_tag(self._short_name(unit.id), unit.side, mark, unit.gems, ready)
        box = _free_place(tag, around, taken, above=unit.side == 1)
        if box is None and (mark or unit.gems):
            tag = pieces.unit_tag("", unit.side, mark, unit.gems, ready)
            box = _free_place(tag, around, taken, unit.side == 1)
        if box is None and (ready or unit.routed or unit.gems):
            box = tag.get_rect(center=around.midbottom)
        if box:
            surface.blit(tag, box)
            taken.append(box)

    def _paint_draft_tags(self, surface: Surface, camera: Camera, taken: list[Rect]) -> None:
        """An army that is laid out but not confirmed has its names too, to tell its units apart."""
        muster, units = self.gestures.muster, self.gestures.field.units
        boxes = {
            unit: box_round(camera, muster.drafts[unit].points, max(units[unit].bases))
            for unit in muster.open
            if not self._is_lifted(unit)
        }
        taken = [*taken, *(box.inflate(-px(theme.S), -px(theme.S)) for box in boxes.values())]
        for unit, around in boxes.items():
            side = units[unit].side
            tag = pieces.unit_tag(self._short_name(unit), side, "", (), False)
            if box := _free_place(tag, around, taken, above=side == 1):
                taken.append(surface.blit(tag, box))

    def _short_name(self, unit: str) -> str:
        return text.wrap(words(self.book.unit_name(unit)), pieces.TAG_STYLE, px(LONGEST_NAME), 1)[0]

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


def _free_place(tag: Surface, around: Rect, taken: list[Rect], above: bool) -> Rect | None:
    upright = [tag.get_rect(midtop=around.midbottom), tag.get_rect(midbottom=around.midtop)]
    places = [*(upright[::-1] if above else upright), tag.get_rect(midleft=around.midright)]
    places.append(tag.get_rect(midright=around.midleft))
    # Or flush with one side, above or below.
    places += [box.move_to(left=around.left) for box in upright]
    places += [box.move_to(right=around.right) for box in upright]
    return next((box for box in places if box.collidelist(taken) < 0), None)
