"""What a gesture would do, drawn: a unit's reach, its targets, its ghost, and the cause of a refusal."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from pygame import Rect, Surface

from game.core.geometry import Area, Point, around
from game.core.messages import Wording, say
from game.rules.skirmish.activation import check_may_attack
from game.rules.skirmish.aiming import targets as rule_targets
from game.rules.skirmish.attacks import in_view, reach_of
from game.rules.skirmish.deployment import Site, deployment_areas, is_scouting
from game.rules.skirmish.manual import in_hand
from game.rules.skirmish.moving import allowance
from game.rules.skirmish.state import AttackKind, Mark, Model, MoveKind
from game.ui import theme
from game.ui.boards.skirmish import pieces
from game.ui.boards.skirmish.gestures import Gestures
from game.ui.boards.skirmish.narration import DRAWN, spell_name
from game.ui.boards.skirmish.painter import Painter, box_round, corners_of, dashed, width_of
from game.ui.boards.skirmish.planning import Preview, is_friend
from game.ui.boards.skirmish.scene import Scene
from game.ui.boards.skirmish.tape import boxes_along, paint_dots
from game.ui.context import CONTEXT, px, words
from game.ui.paint import sprites, svg, text
from game.ui.paint.plates import dot, ring
from game.ui.table.camera import Camera
from game.ui.table.ruler import REFUSED, TAPE, paint_tape

MOVE_COLOURS: dict[MoveKind, str] = {"walk": theme.MINT, "run": theme.BRASS}
RANGE_COLOUR = "#FFB27A"
LABEL_PLACES = 16
GHOST, WAITING = 0.62, 0.45
PROVOKED = "#FFB347"
LABEL_INSET = 2.0
BARRED = "#5A120C"


@dataclass(frozen=True)
class Ring:
    at: Point
    radius: float
    colour: str
    label: Wording


@dataclass
class RingLabel:
    """`places` are those on its ring that hide no piece, the best first. It stays at `box` while it can."""

    picture: Surface
    places: list[Rect]
    box: Rect | None = None


def _reaches(gestures: Gestures) -> list[Ring]:
    """As the crow flies, for the centre of the grabbed base."""
    field, command, intent = gestures.field, gestures.command, gestures.intent
    if intent.kind in ("shoot", "cast"):
        return []
    at = field.models_of(gestures.selected)[gestures.grabbed].at
    rings = []
    for kind, colour in MOVE_COLOURS.items():
        if (command is None or kind in command.able.moves) and (kind, intent.kind) != ("run", "walk"):
            reach = allowance(field, gestures.selected, kind)
            label = say("skirmish-ring", name=say(f"skirmish-do-{kind}"), cm=reach)
            rings.append(Ring(at, reach, colour, label))
    return rings


def _is_spent(gestures: Gestures, name: str) -> bool:
    kind: AttackKind = "shoot" if name == "shoot" else "cast"
    return bool(gestures.command and check_may_attack(gestures.field, gestures.selected, kind))


def range_ring(gestures: Gestures) -> Ring | None:
    """The range of the shot or cast that was asked for, or else the longest that the unit has left."""
    field, intent, unit = gestures.field, gestures.intent, gestures.selected
    ranges = {name: cm for name, cm in reach_of(field, unit).items() if not _is_spent(gestures, name)}
    if intent.aims:
        ranges = {name: cm for name, cm in ranges.items() if name == (intent.spell or intent.kind)}
    if not ranges or (gestures.carry and "shoot" not in ranges):
        return None
    name, leader = max(ranges, key=ranges.__getitem__), field.models_of(unit)[0]
    title = say("skirmish-do-shoot") if name == "shoot" else spell_name(field.book, name)
    is_sight = ranges[name] == field.sight_of(unit) > 0
    label = say("skirmish-ring", name=say("skirmish-sight") if is_sight else title, cm=ranges[name])
    return Ring(leader.at, ranges[name] + leader.radius, RANGE_COLOUR, label)


class Rings:
    """The rings lie under the pieces. Their labels are drawn in each frame, as they give way to the tape."""

    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self.gestures = scene.gestures
        self.labels: list[RingLabel] = []
        self._labelled: object = None

    def _rings(self) -> list[Ring]:
        gestures = self.gestures
        on_table = gestures.prompt != "deploy" and gestures.field.models_of(gestures.selected)
        if gestures.looking or not on_table or (gestures.view.active and not gestures.command):
            return []
        return [each for each in (*_reaches(gestures), range_ring(gestures)) if each]

    def paint(self, painter: Painter) -> None:
        if not (rings := self._rings()):
            return
        body = ""
        for each in rings:
            outline = painter.circle(each.at, each.radius)
            body += svg.fill(outline, each.colour, 0.06) + dashed(outline, each.colour, 0.8)
        box = box_round(painter.camera, [each.at for each in rings], max(each.radius for each in rings))
        painter.sheet("rings", box.clip(painter.table_box(self.gestures.view.table)), body)

    def _make_labels(self, painter: Painter) -> list[RingLabel]:
        rings, camera = self._rings(), painter.camera
        room = painter.surface.get_clip().clip(painter.table_box(self.gestures.view.table))
        taken = self.scene.boxes(camera) + self.scene.unit_tags if rings else []
        labels = []
        for each in rings:
            picture = text.tag(words(each.label), pieces.TAG_STYLE.coloured(each.colour))
            # Units go up and down the table, so a label at the side seldom has to give way.
            spots = sorted(around(each.at, each.radius, LABEL_PLACES), key=lambda at: abs(at[1] - each.at[1]))
            boxes = (picture.get_rect(center=camera.to_screen(spot)) for spot in spots)
            free = [box for box in boxes if room.contains(box) and box.collidelist(taken) < 0]
            labels.append(RingLabel(picture, free))
        return labels

    def paint_labels(self, painter: Painter, clear_of: Sequence[Rect]) -> None:
        if self._labelled != (CONTEXT.changes, painter.camera):
            self._labelled = CONTEXT.changes, painter.camera
            self.labels = self._make_labels(painter)
        taken = list(clear_of)
        for label in self.labels:
            places = [label.box, *label.places] if label.box else label.places
            label.box = next((box for box in places if box.collidelist(taken) < 0), None)
            if label.box:
                taken.append(painter.surface.blit(label.picture, label.box))

    @property
    def label_boxes(self) -> list[Rect]:
        return [label.box for label in self.labels if label.box]


class MovePreview:
    def __init__(self, gestures: Gestures) -> None:
        self.gestures = gestures

    def radii(self, unit: str) -> Sequence[float]:
        field = self.gestures.field
        return [model.radius for model in field.models_of(unit)] or field.units[unit].bases

    def box_of(self, preview: Preview, camera: Camera) -> Rect:
        """The pixels that a callout must leave in view."""
        field = self.gestures.field
        points, reach = list(preview.ends), max(self.radii(preview.unit))
        target = field.target(preview.attack.target, preview.unit) if preview.attack else None
        for shape in field.shapes_of(target) if target else ():
            points.append(shape.centre)
            reach = max(reach, shape.reach)
        return box_round(camera, points or [self.gestures.place or (0, 0)], reach)

    def _routes(self, preview: Preview) -> list[Sequence[Point]]:
        assert preview.plan
        routes = zip(self.gestures.field.models_of(preview.unit), preview.plan.action.routes, strict=True)
        return [(model.at, *route) for model, route in routes]

    def _line_of(self, preview: Preview) -> Sequence[Point]:
        """The tape's route, or else the line from the leader to the nearest of its targets."""
        if preview.plan:
            return self._routes(preview)[preview.grabbed]
        if not preview.volleys:
            return ()
        field = self.gestures.field
        leader = field.models_of(preview.unit)[0].at
        aims = [shape.centre for shape in field.shapes_of(preview.volleys[0].target)]
        return leader, min(aims, key=lambda at: math.dist(at, leader))

    def covered(self, camera: Camera, preview: Preview | None) -> list[Rect]:
        """What the ruler, or a preview's tape and ghosts, take up."""
        span = self.gestures.span
        boxes = boxes_along(camera, (span.start, span.end)) if span else []
        if preview:
            boxes += [*boxes_along(camera, self._line_of(preview)), self.box_of(preview, camera)]
        return boxes

    def paint_drafts(self, painter: Painter) -> None:
        gestures, deployment = self.gestures, self.gestures.deployment
        for unit, draft in deployment.drafts.items():
            if not (gestures.carry and unit == gestures.selected):
                waits = unit in deployment.confirmed
                colour = "" if waits else theme.WHITE if unit == gestures.selected else theme.MINT
                self._paint_bases(painter, unit, draft.points, colour, WAITING if waits else 1)

    def paint(self, painter: Painter) -> None:
        gestures = self.gestures
        if preview := gestures.shown:
            opacity = 1 if gestures.carry or gestures.draft else GHOST
            self._paint_preview(painter, preview, opacity, theme.MINT)
        if span := gestures.span:
            paint_tape(painter.surface, painter.camera, (span.start, span.end), [span.length], math.inf)
            for end in (span.start, span.end):
                painter.put(dot(px(5), theme.INK), end)
        roams = gestures.table.by_keyboard and not (gestures.shown or gestures.command)
        if gestures.place and (gestures.measuring or roams):
            painter.put(ring(px(14), theme.WHITE, px(2)), gestures.place)

    def paint_suggestion(self, painter: Painter, preview: Preview) -> None:
        """Its star tells it from a unit, and from the ghost of the player's own move."""
        self._paint_preview(painter, preview, GHOST, theme.BRASS)
        star = pieces.badge("star", px(theme.L), theme.BRASS)
        sprites.put(painter.surface, star, self.box_of(preview, painter.camera).topright)

    def _paint_preview(self, painter: Painter, preview: Preview, opacity: float, rim: str) -> None:
        field = self.gestures.field
        if preview.plan:
            routes = self._routes(preview)
            for index, route in enumerate(routes):
                if index != preview.grabbed:
                    paint_dots(painter, route, theme.CREAM)
            route = routes[preview.grabbed]
            costs = [field.for_unit(preview.unit).leg_cost(*leg) for leg in pairwise(route)]
            paint_tape(painter.surface, painter.camera, route, costs, preview.plan.allowance)
            self._paint_provoked(painter, self.gestures.scenario.provoked(field, preview.plan))
        elif preview.volleys:
            paint_dots(painter, self._line_of(preview), TAPE)
        colour = REFUSED if preview.refusal else rim
        self._paint_bases(painter, preview.unit, preview.ends, colour, opacity)
        for volley in preview.volleys:
            for shape in field.shapes_of(volley.target):
                if isinstance(shape, Area) and field.structures[volley.target.structure].word == DRAWN:
                    body = svg.stroke(painter.round_outline(shape.outline, 0.4), theme.WHITE, px(3))
                    painter.sheet("aimed at", box_round(painter.camera, shape.outline, 1), body)
                else:
                    painter.ring(shape.centre, shape.reach, theme.WHITE, margin=8)
        if preview.refusal:
            self._paint_cause(painter, preview.refusal.highlight)

    def _paint_provoked(self, painter: Painter, neutrals: Sequence[Model]) -> None:
        badge = pieces.badge("warn", px(theme.L), PROVOKED)
        for neutral in neutrals:
            box = painter.camera.square_at(neutral.at, 2 * neutral.radius)
            sprites.put(painter.surface, ring(box.width + px(6), PROVOKED, px(2)), box.center)
            # Below, since a structure's tag stands just above the neutrals round it.
            sprites.put(painter.surface, badge, box.bottomright)

    def _paint_bases(
        self, painter: Painter, unit: str, points: Sequence[Point], colour: str, opacity: float
    ) -> None:
        field = self.gestures.field
        look = pieces.look_of(field.book, unit, field.units[unit].side)
        for at, radius in sorted(zip(points, self.radii(unit), strict=False), key=lambda base: base[0][1]):
            size = painter.camera.pixels(2 * radius)
            if colour:
                painter.put(ring(size + 2 * px(2), colour, 1.5 * CONTEXT.scale), at, opacity)
            painter.put(pieces.held_base(look, size, colour == REFUSED), at, opacity)

    def _paint_cause(self, painter: Painter, marks: Sequence[Mark]) -> None:
        for mark in marks:
            if mark.kind == "base":
                painter.ring(mark.points[0], mark.radius, REFUSED, width=3)
            elif mark.kind == "line":
                paint_dots(painter, mark.points, REFUSED)
            elif mark.kind == "area":
                body = svg.stroke(painter.path(mark.points), REFUSED, px(3))
                painter.sheet("area", box_round(painter.camera, mark.points, 0), body)
            else:
                self._paint_range(painter, mark)
        if culprit := next((mark for mark in marks if mark.kind == "base"), None):
            painter.put(pieces.badge("cross", px(theme.L), theme.WHITE, theme.RED), culprit.points[0])

    def _paint_range(self, painter: Painter, mark: Mark) -> None:
        field = self.gestures.field
        if structure := next((each for each in field.structures if each.id == mark.id), None):
            at, reach = structure.at, mark.radius + width_of(structure)
            outline = painter.round_structure(structure, mark.radius)
        elif model := field.models.get(mark.id):
            at, reach = model.at, mark.radius + model.radius
            outline = painter.circle(at, reach)
        else:
            return
        painter.sheet("range", box_round(painter.camera, [at], reach), dashed(outline, REFUSED, 1, 3))

    def paint_deployment(self, painter: Painter) -> list[Rect]:
        """Where the next unit may go, if one is to be deployed. Returns the boxes of its labels."""
        if self.gestures.prompt != "deploy":
            return []
        gestures = self.gestures
        name = gestures.selected if gestures.selected in gestures.ready else gestures.ready[0]
        field = gestures.field.for_unit(name)
        unit, options = field.units[name], field.options
        areas = [painter.path(area.outline) for area in deployment_areas(field, unit)]
        body = svg.fill(painter.path(corners_of(gestures.view.table)) + "".join(areas), theme.SHADOW, 0.3)
        body += "".join(
            svg.stroke(area, gestures.field.book.colours[unit.side].pale, px(3), 0.8) for area in areas
        )
        body += "".join(
            svg.fill(area, gestures.field.book.colours[unit.side].pale, 0.2) for area in areas if unit.arrives
        )
        gap = 0 if unit.arrives else field.deployment_gap
        standing = [field.structures[field.standing[base]] for base in field.kept_clear] if gap else []
        barred = [painter.round_structure(structure, gap) for structure in standing]
        if is_scouting(field, unit):
            foes = map(field.bases.__getitem__, Site(field, unit).enemies)
            shade = "".join(painter.circle(foe.at, foe.radius + options.scout_distance) for foe in foes)
            body += f'<path d="{shade}" fill="{BARRED}" opacity="0.3"/>'
        body += f'<path d="{"".join(barred)}" fill="{BARRED}" opacity="0.22"/>'
        body += "".join(dashed(outline, theme.RED_LIGHT) for outline in barred)
        painter.sheet("deployment", painter.table_box(gestures.view.table), body)
        tag = text.tag(words(say("skirmish-limit", cm=gap)), pieces.TAG_STYLE.coloured(theme.RED_LIGHT))
        labels = []
        for structure in standing:
            (x, y), reach = structure.at, gap + width_of(structure) / 2 - LABEL_INSET
            labels.append(painter.put(tag, (x, y + reach * (-1) ** unit.side)))
        return labels

    def paint_targets(self, painter: Painter) -> None:
        """Rings on what a click would attack or wound, and a cross on what is in range but hidden."""
        gestures, field = self.gestures, self.gestures.field
        if gestures.prompt == "resolve":
            parties = in_hand(gestures.view).parties
            _light(painter, [field.models[name] for name in parties if name in field.models])
        if gestures.prompt == "target":
            units = rule_targets(field)
            _light(painter, [model for model in field.state.models if model.unit in units])
        if gestures.command is None or gestures.measuring or gestures.looking:
            return
        for target in gestures.command.targets(gestures.intent):
            _light(painter, target.models)
            if target.kind == "structure":
                structure = field.structures[target.structure]
                outline = painter.round_structure(structure, 0.4)
                box = box_round(painter.camera, [structure.at], width_of(structure))
                painter.sheet(target.id, box, svg.stroke(outline, theme.MINT, px(2)))
        self._cross_out_hidden_foes(painter)

    def _cross_out_hidden_foes(self, painter: Painter) -> None:
        field, unit = self.gestures.field, self.gestures.selected
        if (longest := range_ring(self.gestures)) is None:
            return
        leader, seat = field.models_of(unit)[0], field.units[unit].side
        foes = (each for each in field.targets(unit) if each.models and not is_friend(field, each, seat))
        for foe in foes:
            in_range = field.gap_to(leader, foe) <= longest.radius - leader.radius
            if in_range and not in_view(field, leader, foe):
                painter.put(pieces.badge("cross", px(theme.L), theme.INK, longest.colour), foe.models[0].at)


def _light(painter: Painter, models: Sequence[Model]) -> None:
    for model in models:
        painter.ring(model.at, model.radius, theme.MINT)
