"""What lies on the battlefield: structures, bases and their tags."""

from functools import partial
from itertools import combinations
from math import dist

from pygame import Rect, Surface

from game.rules.skirmish.choices import ready_units
from game.rules.skirmish.state import Model, State, Unit
from game.ui import theme
from game.ui.boards.skirmish import pieces
from game.ui.boards.skirmish.animations import Animations
from game.ui.boards.skirmish.gestures import Gestures
from game.ui.boards.skirmish.sheets import Sheets, box_round, circle, path, width_of
from game.ui.context import px, words
from game.ui.motion import between
from game.ui.paint import sprites, svg, text
from game.ui.paint.plates import dot
from game.ui.table.camera import Camera
from game.ui.theme import Plate

LONGEST_NAME = 120
NAME_ROOM = (48, 40)
"""What a unit's name may take up round one of its bases."""
HALO = 0.55
"""How far a unit's outline stands from its bases, in centimetres."""
LEFT_BEHIND = 0.3
SMALLEST_BADGE, LARGEST_BADGE = 9, 18
BADGE_PLACE = 0.38
NOTE_RISE = 26
BASE_CORE = 1.7
"""The side of the square in a base that no tag may touch, in radii."""
READY_RIM = "#FFD977"
NOTE_PLATE = Plate("#150F14", corner=theme.PILL, opacity=0.88)


def is_spent(view: State, unit: Unit) -> bool:
    """Whether it has played this turn, and is shown dimmed and ticked."""
    acting = view.active is not None and view.active.unit == unit.id
    return unit.acted and not (acting or view.ending)


class Tags:
    """Made for one picture. Each tag goes where it hides nothing that is `taken`, and is then taken too."""

    def __init__(self, gestures: Gestures, surface: Surface, camera: Camera, taken: list[Rect]) -> None:
        self.gestures = gestures
        self.book = gestures.game.book
        self.surface = surface
        self.camera = camera
        self.taken = list(taken)

    def put(self, tag: Surface, box: Rect) -> Rect:
        self.surface.blit(tag, box)
        self.taken.append(box)
        return box

    def _places(self, tag: Surface, around: Rect, above: bool) -> list[Rect]:
        """The best first. None is cut off by the edge of the view, unless all are."""
        upright = [tag.get_rect(midtop=around.midbottom), tag.get_rect(midbottom=around.midtop)]
        places = upright[::-1] if above else upright[:]
        places += [tag.get_rect(midleft=around.midright), tag.get_rect(midright=around.midleft)]
        places += [box.move_to(left=around.left) for box in upright]
        places += [box.move_to(right=around.right) for box in upright]
        return [box for box in places if self.surface.get_clip().contains(box)] or places

    def _free_place(self, tag: Surface, around: Rect, above: bool) -> Rect | None:
        return next(
            (box for box in self._places(tag, around, above) if box.collidelist(self.taken) < 0), None
        )

    def least_bad_place(self, tag: Surface, around: Rect, above: bool) -> Rect:
        def hidden(box: Rect) -> int:
            overlaps = (box.clip(self.taken[index]) for index in box.collidelistall(self.taken))
            return sum(each.width * each.height for each in overlaps)

        return min(self._places(tag, around, above), key=hidden)

    def _short_name(self, unit: str) -> str:
        return text.wrap(words(self.book.unit_name(unit)), pieces.TAG_STYLE, px(LONGEST_NAME), 1)[0]

    def _mark(self, unit: Unit, ready: bool) -> str:
        if unit.routed:
            return "warn"
        if ready:
            return "play"
        return "check" if is_spent(self.gestures.view, unit) else ""

    def paint_unit(self, unit: Unit, models: list[Model], ready: bool) -> None:
        """Where the name has no room, the marks and what it carries still show."""
        mark, above = self._mark(unit, ready), unit.side == 1
        carried = self.gestures.scenario.carried(self.gestures.field, unit.id)
        around = box_round(self.camera, [model.at for model in models], models[0].radius)
        tag = pieces.unit_tag(self._short_name(unit.id), unit.side, mark, carried, ready)
        box = self._free_place(tag, around, above)
        if box is None and (mark or carried):
            tag = pieces.unit_tag("", unit.side, mark, carried, ready)
            box = self._free_place(tag, around, above)
        if box is None and (ready or unit.routed or carried):
            box = self.least_bad_place(tag, around, above)
        if box:
            self.put(tag, box)

    def paint_drafts(self) -> None:
        """An army that is laid out but not confirmed has its names too, to tell its units apart."""
        deployment, units = self.gestures.deployment, self.gestures.field.units
        boxes = {
            unit: box_round(self.camera, deployment.drafts[unit].points, max(units[unit].bases))
            for unit in deployment.open
            if not self.gestures.is_lifted(unit)
        }
        self.taken += [box.inflate(-px(theme.S), -px(theme.S)) for box in boxes.values()]
        for unit, around in boxes.items():
            side = units[unit].side
            tag = pieces.unit_tag(self._short_name(unit), side, "", (), False)
            if box := self._free_place(tag, around, above=side == 1):
                self.put(tag, box)


class Scene:
    """A scenario's subclass adds its pieces, by the methods from `paint_areas` to `boxes`."""

    def __init__(self, gestures: Gestures, animations: Animations) -> None:
        self.gestures = gestures
        self.animations = animations
        self.structure_tags: list[Rect] = []
        """Where they are on the screen."""
        self.book = gestures.game.book
        self.sheets = Sheets()

    def paint_areas(self, surface: Surface, camera: Camera) -> None:
        """Under everything else."""

    def paint_area_tags(self, tags: Tags) -> None:
        """Under the bases."""

    def paint_markers(self, surface: Surface, camera: Camera) -> None:
        """Over the structures, and under the bases."""

    def paint_over_bases(self, tags: Tags) -> list[Rect]:
        """Before the units' tags find their places. Returns the boxes of the structures' tags."""
        return []

    def boxes(self, camera: Camera) -> list[Rect]:
        """The pieces, with room for their tags."""
        field, name_room = self.gestures.field, [*map(px, NAME_ROOM)]
        boxes = [camera.square_at(each.at, 2 * each.radius).inflate(name_room) for each in field.state.models]
        return boxes + [camera.square_at(each.at, 3 * width_of(each)) for each in field.structures]

    def paint(self, surface: Surface, camera: Camera, clear_of: list[Rect]) -> None:
        """No tag is put on any of `clear_of`."""
        animations, view = self.animations, self.gestures.view
        models = list(animations.models.values())
        rosters: dict[str, list[Model]] = {}
        for model in models:
            if not model.is_neutral:
                rosters.setdefault(model.unit, []).append(model)
        ready = ready_units(self.gestures.field) if view.turn else []
        resting = [
            unit
            for unit in view.units
            if unit.id in rosters and not any(animations.glides.moving(each.id) for each in rosters[unit.id])
        ]
        tags = Tags(self.gestures, surface, camera, clear_of)
        self.paint_area_tags(tags)
        for unit in resting:
            self._paint_outline(surface, camera, unit, rosters[unit.id], unit.id in ready)
        self._paint_structures(surface, camera)
        self.paint_markers(surface, camera)
        self._paint_trails(surface, camera)
        leaders = {roster[0].id for roster in rosters.values() if len(roster) > 1}
        for model in models:
            self._paint_model(surface, camera, model)
        for model in models:
            if not self.gestures.is_lifted(model.unit):
                self._paint_badges(surface, camera, model, model.id in leaders)
        tags.taken += [camera.square_at(model.at, BASE_CORE * model.radius) for model in models]
        structure_tags = self.paint_over_bases(tags)
        # A save's picture has a camera of its own.
        if camera == self.gestures.table.camera:
            self.structure_tags = structure_tags
        carried = partial(self.gestures.scenario.carried, self.gestures.field)
        for unit in sorted(
            resting, key=lambda unit: (not unit.routed, not carried(unit.id), unit.id not in ready)
        ):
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

    def _paint_structures(self, surface: Surface, camera: Camera) -> None:
        art = pieces.own_art(self.book, self.book.terms.structure)
        for each, left in zip(self.gestures.field.structures, self.animations.health, strict=True):
            sprite = pieces.structure(art, camera.pixels(width_of(each)), not left)
            sprites.put(surface, sprite, camera.to_screen(each.at))

    def _paint_trails(self, surface: Surface, camera: Camera) -> None:
        trails = self.animations.trails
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
                sprites.put(surface, dot(px(14), pieces.NEUTRAL_DEEP, trail.colour), start)
                sprites.put(surface, text.line_picture(str(trail.number), pieces.TAG_STYLE.sized(9)), start)

    def _paint_model(self, surface: Surface, camera: Camera, model: Model) -> None:
        x, y = camera.to_screen(self.animations.glides.place(model.id, model.at))
        size = camera.pixels(2 * model.radius)
        if not surface.get_clip().inflate(2 * size, 2 * size).collidepoint(x, y):
            return
        look = pieces.look_of(self.book, model.unit, model.side)
        unit = self.gestures.field.units.get(model.unit)
        sprite = pieces.resting_base(look, size, unit is not None and is_spent(self.gestures.view, unit))
        if self.gestures.is_lifted(model.unit):
            sprites.put(surface, sprite, (x, y), LEFT_BEHIND)
            return
        arrival = self.animations.arriving.get(model.id)
        sprites.put(surface, sprite, (x, y), arrival.eased if arrival else 1)

    def _paint_badges(self, surface: Surface, camera: Camera, model: Model, leads: bool) -> None:
        x, y = camera.to_screen(self.animations.glides.place(model.id, model.at))
        size = camera.pixels(2 * model.radius)
        badge, corner = max(px(SMALLEST_BADGE), min(size * 2 // 5, px(LARGEST_BADGE))), size * BADGE_PLACE
        if leads:
            sprites.put(surface, pieces.badge("leader", badge, theme.BRASS), (x - corner, y - corner))
        if model.health < self.gestures.field.profile(model).health:
            sprites.put(surface, dot(badge + px(3), theme.RED, theme.WHITE), (x + corner, y + corner))
            figure = text.line_picture(str(model.health), text.in_pixels(theme.STRONG, badge * 0.9))
            sprites.put(surface, figure, (x + corner, y + corner))

    def _paint_passing(self, surface: Surface, camera: Camera) -> None:
        animations = self.animations
        for model, tween in animations.fading:
            if not tween.done:
                look = pieces.look_of(self.book, model.unit, model.side)
                sprite = pieces.held_base(look, camera.pixels(2 * model.radius), refused=True)
                sprites.put(surface, sprite, camera.to_screen(model.at), 1 - tween.linear)
        for flight in animations.flights:
            if not flight.tween.done:
                sprite = (
                    flight.picture(camera.pixels(flight.width)) if flight.picture else pieces.spark(px(7))
                )
                at = between(flight.start, flight.end, flight.tween.eased)
                sprites.put(surface, sprite, camera.to_screen(at))
        for note in animations.notes:
            if not note.tween.done:
                x, y = camera.to_screen(note.at)
                tag = text.tag(words(note.wording), theme.STRONG.coloured(note.colour), NOTE_PLATE)
                sprites.put(
                    surface, tag, (x, y - px(NOTE_RISE) * note.tween.eased), 3 * (1 - note.tween.linear)
                )
