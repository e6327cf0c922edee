"""How a declared scenario's objects and neutrals lie on the battlefield, and their tags."""

from collections import Counter
from functools import lru_cache
from math import dist

from pygame import Rect, Surface

from game.core.geometry import Point
from game.core.messages import say
from game.rules.skirmish.colours import Colours
from game.rules.skirmish.field import Field, area_of
from game.rules.skirmish.map_objects import CLASSES
from game.rules.skirmish.moving import allowance
from game.rules.skirmish.neutrals import WARY
from game.rules.skirmish.objectives import would_hold
from game.rules.skirmish.state import NEUTRAL, Model, Neutral, Token, Zone
from game.ui import theme
from game.ui.boards.skirmish import objects, pieces
from game.ui.boards.skirmish.declared.animations import DeclaredAnimations
from game.ui.boards.skirmish.declared.scenario import tokens_offered
from game.ui.boards.skirmish.painter import Painter, box_round
from game.ui.boards.skirmish.scene import Scene, Tags
from game.ui.context import px, words
from game.ui.paint import sprites, svg, text
from game.ui.paint.cache import cached
from game.ui.paint.plates import dot
from game.ui.table.camera import Camera

TOKEN_SPREAD = 0.6
FLAG = 4.0
"""In centimetres."""
CARRIED_PLACE = 0.8
"""How far up and to the right of its leader's centre a token is carried, in radii."""


@lru_cache(maxsize=1)
def _next_holders(field: Field) -> dict[str, int | None]:
    """For the zones that would change sides, if the turn ended now."""
    is_on = field.state.turn > 0 and field.state.ending is None
    coming = ((zone, would_hold(field, zone)) for zone in field.state.zones if is_on)
    return {
        zone.id: seat
        for zone, seat in coming
        if zone.holder not in ((None,) if seat is None else field.book.side_of(seat))
    }


def middle_of(outline: tuple[Point, ...]) -> Point:
    """A point of it, even if it is hollow."""
    area = area_of(outline)
    return area.centre if area.holds(area.centre) else area.nearest(area.centre)


def carried_at(leader: Point, radius: float) -> Point:
    return leader[0] + radius * CARRIED_PLACE, leader[1] - radius * CARRIED_PLACE


@cached
def _zone_tag(name: str, holder: Colours, changes: bool, taker: pieces.Look | None) -> Surface:
    size = px(pieces.TAG_ICON + 2)
    parts = [objects.flag_picture(holder)(size), objects.name_part(name)]
    if changes:
        coming = objects.flag_picture() if taker is None else pieces.base_picture(taker)
        parts += [sprites.icon("right", px(pieces.TAG_ICON)), coming(size)]
    return pieces.pill(parts, objects.plate_of(holder))


@cached
def _structure_tag(name: str, owner: Colours, left: int, full: int) -> Surface:
    marks = pieces.health_marks(left, full, owner.pale)
    return pieces.pill([objects.name_part(name), *marks] if name else marks, objects.plate_of(owner))


class DeclaredScene(Scene):
    animations: DeclaredAnimations
    _tags: tuple[Rect, ...] = ()

    def _title(self, name: str) -> str:
        return words(objects.title_of(self.book, name))

    def _changing(self) -> dict[str, int | None]:
        return {} if self.animations.busy else _next_holders(self.gestures.field)

    # On the ground

    def paint_areas(self, painter: Painter) -> None:
        drawn, changing, colours = self.book.layout.objects, self._changing(), self.book.colours
        for gate in drawn.gates:
            objects.paint_gate(painter, gate.outline, gate.kind, colours[gate.seat], self.gestures.view.table)
        for zone in self.animations.zones.values():
            objects.paint_zone(painter, zone.outline, colours[zone.holder], colours[changing.get(zone.id)])
            if zone.holder is not None:
                painter.put(
                    objects.flag_picture(colours[zone.holder])(painter.camera.pixels(FLAG)),
                    middle_of(zone.outline),
                )
        walked = {each.route for each in self.gestures.view.neutrals if each.behaviour in ("patrol", "flee")}
        for name, route in drawn.routes.items():
            if name in walked:
                objects.paint_route(painter, route)
        self._paint_threats(painter)

    def _paint_threats(self, painter: Painter) -> None:
        """The reach of each neutral that the selected unit could provoke."""
        field, command = self.gestures.field, self.gestures.command
        if not (command and command.able.moves and field.state.neutrals):
            return
        run, rings = allowance(field, command.unit, "run"), []
        for neutral in field.state.neutrals:
            for at, radius in self._reach_of(neutral):
                if any(dist(at, model.at) <= radius + run + model.radius for model in command.models):
                    rings.append(painter.circle(at, radius))
        if rings:
            body = svg.stroke("".join(rings), theme.RED_LIGHT, px(2), 0.8, (0.1, px(5)))
            painter.sheet("threats", painter.table_box(field.state.table), body)

    def _reach_of(self, neutral: Neutral) -> list[tuple[Point, float]]:
        """S7: a guard's is round its post, and any other's round each of its bases."""
        members = self.gestures.field.members(neutral.id)
        if neutral.behaviour not in WARY or not members:
            return []
        if neutral.behaviour == "guard":
            return [(neutral.post, neutral.reach)]
        return [(model.at, model.radius + neutral.reach) for model in members]

    def paint_structure(self, painter: Painter, index: int) -> None:
        built = self.gestures.field.building(self.gestures.field.structures[index].id)
        objects.paint_building(painter, self.book, built, not self.animations.health[index])

    def _lying(self) -> list[tuple[Token, Point]]:
        """Tokens that share a place are fanned out."""
        piled: Counter[Point] = Counter()
        lying = []
        for token in self.animations.tokens.values():
            if token.at:
                lying.append((token, (token.at[0] + TOKEN_SPREAD * piled[token.at], token.at[1])))
                piled[token.at] += 1
        return lying

    def _token(self, token: Token, size: int) -> Surface:
        sprite = objects.lying_token(objects.face_of(self.book, objects.shown_name(token)), size)
        flip = self.animations.flips.get(token.id)
        return sprites.squeezed(sprite, flip.eased) if flip and not flip.done else sprite

    def paint_markers(self, painter: Painter) -> None:
        for token, at in self._lying():
            painter.put(self._token(token, painter.camera.pixels(self.book.options.token_marker)), at)
        field = self.gestures.field
        for model in self.animations.models.values():
            if model.side == NEUTRAL and isinstance(side := field.side_of(model), int):
                at = self.animations.glides.place(model.id, model.at)
                painter.put(
                    dot(
                        painter.camera.pixels(2 * model.radius) + px(7),
                        self.book.colours[side].main,
                        self.book.colours[side].pale,
                    ),
                    at,
                )

    # Over the bases

    def paint_over_bases(self, tags: Tags) -> list[Rect]:
        self._paint_small_tokens(tags)
        structures, changing = self._paint_structure_tags(tags), self._changing()
        boxes = [self._paint_zone_tag(tags, zone, changing) for zone in self.animations.zones.values()]
        for gate in self.book.layout.objects.gates:
            name = self._title(gate.name)
            label = (
                name
                if gate.name in CLASSES
                else words(say(f"skirmish-tag-{gate.kind}", name=objects.title_of(self.book, gate.name)))
            )
            tag = objects.name_tag(label, self.book.colours[gate.seat], gate.kind)
            boxes.append(self._on_the_edge(tags, tag, gate.outline))
        self._tags = tuple(filter(None, boxes))
        return structures

    def _paint_zone_tag(self, tags: Tags, zone: Zone, changing: dict[str, int | None]) -> Rect | None:
        taker = None if (seat := changing.get(zone.id)) is None else pieces.seat_look(self.book, seat)
        tag = _zone_tag(self._title(zone.name), self.book.colours[zone.holder], zone.id in changing, taker)
        return self._on_the_edge(tags, tag, zone.outline)

    def _on_the_edge(self, tags: Tags, tag: Surface, outline: tuple[Point, ...]) -> Rect | None:
        """Astride the part of the outline that is in view, where it hides the least."""
        painter, area = tags.painter, area_of(outline)
        room = painter.surface.get_clip().clip(painter.table_box(self.gestures.view.table))
        whole = box_round(painter.camera, outline, 0)
        if not (shown := whole.clip(room)):
            return None
        pixels = [shown.midtop, shown.midbottom, shown.midleft, shown.midright]
        pixels += [shown.topleft, shown.topright, shown.bottomleft, shown.bottomright]
        spots = (area.nearest(painter.camera.to_board(pixel)) for pixel in pixels)
        places = [tag.get_rect(center=painter.camera.to_screen(at)).clamp(room) for at in spots]
        return tags.put(tag, min(places, key=tags.hidden_by))

    def _paint_structure_tags(self, tags: Tags) -> list[Rect]:
        field, camera = self.gestures.field, tags.painter.camera
        full = {each.id: each.health for each in self.book.layout.objects.structures}
        built = {each.id: each for each in field.state.structures}
        standing = [
            (built[each.id], left, box_round(camera, each.base.outline, 0))
            for each, left in zip(field.structures, self.animations.health, strict=True)
            if left and each.id in built
        ]
        tags.taken += [around for _, _, around in standing]
        boxes = []
        for each, left, around in standing:
            marks = self.book.colours[each.seat], left, full.get(each.id, left)
            tag = _structure_tag(self._title(each.name), *marks)
            if tags.free_place(tag, around, above=True) is None:
                tag = _structure_tag("", *marks)
            boxes.append(tags.put(tag, tags.least_bad_place(tag, around, above=True)))
        return boxes

    def _paint_small_tokens(self, tags: Tags) -> None:
        """One that is carried shows on its leader's shoulder, and one that is under a base, at its foot."""
        painter, animations, width = tags.painter, self.animations, self.book.options.token_marker
        for token in animations.tokens.values():
            if leader := animations.leader(token.carrier) if token.carrier else None:
                at = carried_at(animations.glides.place(leader.id, leader.at), leader.radius)
                painter.put(self._token(token, painter.camera.pixels(width * 0.6)), at)
        offered = [each.id for each in tokens_offered(self.gestures.field)] if self.gestures.prompt else []
        for token, at in self._lying():
            tags.taken.append(painter.camera.square_at(at, width))
            if model := next(
                (each for each in animations.models.values() if dist(each.at, at) < each.radius), None
            ):
                at = at[0] - model.radius * CARRIED_PLACE, at[1] + model.radius * CARRIED_PLACE
                painter.put(self._token(token, painter.camera.pixels(width * 0.6)), at)
            if token.id in offered:
                painter.ring(at, width / 2, theme.MINT)
                number = text.tag(str(offered.index(token.id) + 1), pieces.TAG_STYLE.coloured(theme.MINT))
                tags.taken.append(painter.put(number, (at[0], at[1] - width / 2), shift=(0, -px(theme.S))))

    def paint_last_tags(self, tags: Tags) -> None:
        field, camera, animations = self.gestures.field, tags.painter.camera, self.animations
        bands: dict[str, list[Model]] = {}
        for model in animations.models.values():
            if model.unit in field.neutrals and not animations.glides.ahead(model.id):
                bands.setdefault(model.unit, []).append(model)
        for unit, models in bands.items():
            side, icon = field.side_of(models[0]), objects.BEHAVIOUR_ICONS[field.neutrals[unit].behaviour]
            tag = objects.name_tag(
                words(self.book.unit_name(unit)),
                self.book.colours[side if isinstance(side, int) else None],
                icon,
            )
            tags.put_beside(tag, models, theme.CREAM)
        for token, at in self._lying():
            if not (token.hidden or token.name in CLASSES):
                around = camera.square_at(at, self.book.options.token_marker)
                tags.put_if_free(objects.name_tag(self._title(token.name)), around)
        for flash in (each for each in animations.flashes if not each.tween.done):
            edge = tags.painter.path(flash.outline)
            body = svg.fill(edge, flash.colour, 0.5) + svg.stroke(edge, flash.colour, px(5))
            box = box_round(camera, flash.outline, 0)
            tags.painter.sheet(("flash", flash.outline[0]), box, body, 1 - flash.tween.linear)

    def paint_pointed(self, painter: Painter) -> None:
        """The reach and the route of the neutral that is pointed at, or whose card is shown."""
        gestures, field = self.gestures, self.gestures.field
        if not field.state.neutrals or gestures.holding or self.animations.busy:
            return
        model = gestures.model_at(gestures.place) if gestures.place else None
        neutral = field.neutrals.get(model.unit if model and model.side == NEUTRAL else gestures.inspected)
        if neutral is None:
            return
        objects.paint_reaches(painter, self._reach_of(neutral), field.state.table)
        if neutral.behaviour in ("patrol", "flee") and (
            route := self.book.layout.objects.routes.get(neutral.route)
        ):
            objects.paint_route(painter, route, lit=True)
        for each in field.members(neutral.id):
            painter.ring(each.at, each.radius, theme.WHITE)

    def boxes(self, camera: Camera) -> list[Rect]:
        tokens = (camera.square_at(at, self.book.options.token_marker) for _, at in self._lying())
        return [*super().boxes(camera), *self._tags, *tokens]
