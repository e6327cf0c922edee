"""What a gesture would do, drawn: a unit's reach, its targets, its ghost, and the cause of a refusal."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from pygame import Rect, Surface

from game.core.geometry import Point, around
from game.core.messages import Refusal, Wording, say
from game.rules.skirmish.activation import check_may_attack
from game.rules.skirmish.attacks import in_view, reach_of
from game.rules.skirmish.deployment import deployment_areas
from game.rules.skirmish.judge import targets as rule_targets
from game.rules.skirmish.manual import in_hand
from game.rules.skirmish.moving import allowance
from game.rules.skirmish.state import AttackKind, Mark, Model, MoveKind
from game.ui import theme
from game.ui.boards.skirmish import pieces
from game.ui.boards.skirmish.gestures import Gestures
from game.ui.boards.skirmish.narration import spell_name
from game.ui.boards.skirmish.planning import Preview
from game.ui.boards.skirmish.scene import Scene
from game.ui.boards.skirmish.sheets import (
    Sheets,
    box_round,
    circle,
    dashed,
    path,
    round_structure,
    table_box,
    whole_table,
    width_of,
)
from game.ui.boards.skirmish.tape import REFUSED, TAPE, boxes_along, paint_dots, paint_tape
from game.ui.context import CONTEXT, px, words
from game.ui.paint import sprites, svg, text
from game.ui.paint.plates import dot, ring
from game.ui.table.camera import Camera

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
    label = say("skirmish-ring", name=title, cm=ranges[name])
    return Ring(leader.at, ranges[name] + leader.radius, RANGE_COLOUR, label)


class Rings:
    """The rings lie under the pieces. Their labels are drawn in each frame, as they give way to the tape."""

    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self.gestures = scene.gestures
        self.sheets = Sheets()
        self.labels: list[RingLabel] = []
        self._labelled: object = None

    def _rings(self) -> list[Ring]:
        gestures = self.gestures
        on_table = gestures.prompt != "deploy" and gestures.field.models_of(gestures.selected)
        if not on_table or (gestures.view.active and not gestures.command):
            return []
        return [each for each in (*_reaches(gestures), range_ring(gestures)) if each]

    def paint(self, surface: Surface, camera: Camera) -> None:
        if not (rings := self._rings()):
            return
        body = ""
        for each in rings:
            outline = circle(camera, each.at, each.radius)
            body += svg.fill(outline, each.colour, 0.06) + dashed(outline, each.colour, 0.8)
        box = box_round(camera, [each.at for each in rings], max(each.radius for each in rings))
        self.sheets.paint(surface, "rings", box.clip(table_box(camera, self.gestures.view.table)), body)

    def _make_labels(self, visible: Rect, camera: Camera) -> list[RingLabel]:
        rings, room = self._rings(), visible.clip(table_box(camera, self.gestures.view.table))
        taken = self.scene.boxes(camera) if rings else []
        labels = []
        for each in rings:
            picture = text.tag(words(each.label), pieces.TAG_STYLE.coloured(each.colour))
            # Units go up and down the table, so a label at the side seldom has to give way.
            spots = sorted(around(each.at, each.radius, LABEL_PLACES), key=lambda at: abs(at[1] - each.at[1]))
            boxes = (picture.get_rect(center=camera.to_screen(spot)) for spot in spots)
            free = [box for box in boxes if room.contains(box) and box.collidelist(taken) < 0]
            labels.append(RingLabel(picture, free))
        return labels

    def paint_labels(self, surface: Surface, camera: Camera, clear_of: Sequence[Rect]) -> None:
        if self._labelled != (CONTEXT.changes, camera):
            self._labelled = CONTEXT.changes, camera
            self.labels = self._make_labels(surface.get_clip(), camera)
        taken = list(clear_of)
        for label in self.labels:
            places = [label.box, *label.places] if label.box else label.places
            label.box = next((box for box in places if box.collidelist(taken) < 0), None)
            if label.box:
                taken.append(surface.blit(label.picture, label.box))

    @property
    def label_boxes(self) -> list[Rect]:
        return [label.box for label in self.labels if label.box]


class MovePreview:
    def __init__(self, gestures: Gestures) -> None:
        self.gestures = gestures
        self.sheets = Sheets()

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

    def paint_drafts(self, surface: Surface, camera: Camera) -> None:
        gestures, deployment = self.gestures, self.gestures.deployment
        for unit, draft in deployment.drafts.items():
            if not (gestures.carry and unit == gestures.selected):
                waits = unit in deployment.confirmed
                colour = "" if waits else theme.WHITE if unit == gestures.selected else theme.MINT
                self._paint_bases(surface, camera, unit, draft.points, colour, WAITING if waits else 1)

    def paint(self, surface: Surface, camera: Camera) -> None:
        gestures = self.gestures
        if preview := gestures.shown:
            self._paint_preview(surface, camera, preview, 1 if gestures.carry or gestures.draft else GHOST)
        if span := gestures.span:
            paint_tape(surface, camera, (span.start, span.end), [span.length], math.inf)
            for end in (span.start, span.end):
                sprites.put(surface, dot(px(5), theme.INK), camera.to_screen(end))
        roams = gestures.table.by_keyboard and not (gestures.shown or gestures.command)
        if gestures.place and (gestures.measuring or roams):
            sprites.put(surface, ring(px(14), theme.WHITE, px(2)), camera.to_screen(gestures.place))

    def paint_suggestion(self, surface: Surface, camera: Camera, preview: Preview) -> None:
        """Its star tells it from a unit, and from the ghost of the player's own move."""
        self._paint_preview(surface, camera, preview, GHOST, theme.BRASS)
        star = pieces.badge("star", px(theme.L), theme.BRASS)
        sprites.put(surface, star, self.box_of(preview, camera).topright)

    def _paint_preview(
        self, surface: Surface, camera: Camera, preview: Preview, opacity: float, rim: str = theme.MINT
    ) -> None:
        field = self.gestures.field
        if preview.plan:
            routes = self._routes(preview)
            for index, route in enumerate(routes):
                if index != preview.grabbed:
                    paint_dots(surface, camera, route, theme.CREAM)
            route = routes[preview.grabbed]
            costs = [field.leg_cost(*leg) for leg in pairwise(route)]
            paint_tape(surface, camera, route, costs, preview.plan.allowance)
            self._paint_provoked(surface, camera, self.gestures.scenario.provoked(field, preview.plan))
        elif preview.volleys:
            paint_dots(surface, camera, self._line_of(preview), TAPE)
        colour = REFUSED if preview.refusal else rim
        self._paint_bases(surface, camera, preview.unit, preview.ends, colour, opacity)
        for volley in preview.volleys:
            for shape in field.shapes_of(volley.target):
                size = camera.pixels(2 * shape.reach) + px(8)
                sprites.put(surface, ring(size, theme.WHITE, px(2)), camera.to_screen(shape.centre))
        if preview.refusal:
            self._paint_cause(surface, camera, preview.refusal)

    def _paint_provoked(self, surface: Surface, camera: Camera, neutrals: Sequence[Model]) -> None:
        badge = pieces.badge("warn", px(theme.L), PROVOKED)
        for neutral in neutrals:
            box = camera.square_at(neutral.at, 2 * neutral.radius)
            sprites.put(surface, ring(box.width + px(6), PROVOKED, px(2)), box.center)
            sprites.put(surface, badge, box.topright)

    def _paint_bases(
        self,
        surface: Surface,
        camera: Camera,
        unit: str,
        points: Sequence[Point],
        colour: str,
        opacity: float,
    ) -> None:
        field = self.gestures.field
        look = pieces.look_of(field.book, unit, field.units[unit].side)
        for at, radius in zip(points, self.radii(unit), strict=False):
            size, pixel = camera.pixels(2 * radius), camera.to_screen(at)
            sprites.put(surface, pieces.held_base(look, size, colour == REFUSED), pixel, opacity)
            if colour:
                sprites.put(surface, ring(size + 2 * px(2), colour, 1.5 * CONTEXT.scale), pixel, opacity)

    def _paint_cause(self, surface: Surface, camera: Camera, refusal: Refusal) -> None:
        marks: Sequence[Mark] = refusal.highlight
        for mark in marks:
            if mark.kind == "base":
                size = camera.pixels(2 * mark.radius) + px(6)
                sprites.put(surface, ring(size, REFUSED, px(3)), camera.to_screen(mark.points[0]))
            elif mark.kind == "line":
                paint_dots(surface, camera, mark.points, REFUSED)
            elif mark.kind == "area":
                body = svg.stroke(path(camera, mark.points, closed=True), REFUSED, px(3))
                self.sheets.paint(surface, "area", box_round(camera, mark.points, 0), body)
            else:
                self._paint_range(surface, camera, mark)
        if culprit := next((mark for mark in marks if mark.kind == "base"), None):
            cross = pieces.badge("cross", px(theme.L), theme.WHITE, theme.RED)
            sprites.put(surface, cross, camera.to_screen(culprit.points[0]))

    def _paint_range(self, surface: Surface, camera: Camera, mark: Mark) -> None:
        field = self.gestures.field
        if structure := next((each for each in field.structures if each.id == mark.id), None):
            at, reach = structure.at, mark.radius + width_of(structure)
            outline = round_structure(camera, structure, mark.radius)
        elif model := field.models.get(mark.id):
            at, reach = model.at, mark.radius + model.radius
            outline = circle(camera, at, reach)
        else:
            return
        self.sheets.paint(surface, "range", box_round(camera, [at], reach), dashed(outline, REFUSED, 1, 3))

    def paint_deployment(self, surface: Surface, camera: Camera) -> list[Rect]:
        """Where the next unit may go, if one is to be deployed. Returns the boxes of its labels."""
        if self.gestures.prompt != "deploy":
            return []
        gestures, field, options = self.gestures, self.gestures.field, self.gestures.field.options
        unit = field.units[gestures.selected if gestures.selected in gestures.ready else gestures.ready[0]]
        areas = [path(camera, area.outline, closed=True) for area in deployment_areas(field, unit)]
        table = whole_table(camera, gestures.view.table)
        body = svg.fill(table + "".join(areas), theme.SHADOW, 0.3)
        body += "".join(svg.stroke(area, pieces.PALE[unit.side], px(3), 0.8) for area in areas)
        standing, gap = [each for each in field.structures if each.health], field.deployment_gap
        barred = [round_structure(camera, structure, gap) for structure in standing]
        if field.book.profile(unit.id).scout:
            foes = (model for model in gestures.view.models if model.side != unit.side)
            shade = "".join(circle(camera, foe.at, foe.radius + options.scout_distance) for foe in foes)
            body += f'<path d="{shade}" fill="{BARRED}" opacity="0.3"/>'
        body += f'<path d="{"".join(barred)}" fill="{BARRED}" opacity="0.22"/>'
        body += "".join(dashed(outline, theme.RED_LIGHT) for outline in barred)
        self.sheets.paint(surface, "deployment", table_box(camera, gestures.view.table), body)
        tag = text.tag(words(say("skirmish-limit", cm=gap)), pieces.TAG_STYLE.coloured(theme.RED_LIGHT))
        labels = []
        for structure in standing:
            (x, y), reach = structure.at, gap + width_of(structure) / 2 - LABEL_INSET
            labels.append(sprites.put(surface, tag, camera.to_screen((x, y + reach * (-1) ** unit.side))))
        return labels

    def paint_targets(self, surface: Surface, camera: Camera) -> None:
        """Rings on what a click would attack or wound, and a cross on what is in range but hidden."""
        gestures, field = self.gestures, self.gestures.field
        if gestures.prompt == "resolve":
            parties = in_hand(gestures.view).parties
            self._light(surface, camera, [field.models[name] for name in parties if name in field.models])
        if gestures.prompt == "target":
            units = rule_targets(field)
            self._light(surface, camera, [model for model in field.state.models if model.unit in units])
        if gestures.command is None or gestures.measuring:
            return
        for target in gestures.command.targets(gestures.intent):
            self._light(surface, camera, list(target.models))
            if target.kind == "structure":
                structure = field.structures[target.structure]
                outline = round_structure(camera, structure, 0.4)
                box = box_round(camera, [structure.at], width_of(structure))
                self.sheets.paint(surface, target.id, box, svg.stroke(outline, theme.MINT, px(2)))
        self._cross_out_hidden_foes(surface, camera)

    def _cross_out_hidden_foes(self, surface: Surface, camera: Camera) -> None:
        field, unit = self.gestures.field, self.gestures.selected
        if (longest := range_ring(self.gestures)) is None:
            return
        leader = field.models_of(unit)[0]
        foes = (each for each in field.targets(unit) if each.models and each.models[0].side != leader.side)
        for foe in foes:
            in_range = field.gap_to(leader, foe) <= longest.radius - leader.radius
            if in_range and not in_view(field, leader, foe):
                mark = pieces.badge("cross", px(theme.L), theme.INK, longest.colour)
                sprites.put(surface, mark, camera.to_screen(foe.models[0].at))

    def _light(self, surface: Surface, camera: Camera, models: list[Model]) -> None:
        for model in models:
            size = camera.pixels(2 * model.radius) + px(6)
            sprites.put(surface, ring(size, theme.MINT, px(2)), camera.to_screen(model.at))
