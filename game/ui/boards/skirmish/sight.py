"""What one unit sees and what threatens it, on the table and on a card (B8)."""

from collections.abc import Sequence
from math import atan2, cos, dist, hypot, sin

import shapely
from shapely.geometry.base import BaseGeometry

from game.core.geometry import Area, Point
from game.core.messages import Wording, say
from game.rules.skirmish.attacks import in_view
from game.rules.skirmish.field import Field, Target
from game.rules.skirmish.threats import Threat, threats_to
from game.ui import theme
from game.ui.boards.skirmish import pieces
from game.ui.boards.skirmish.narration import own_text, spell_name
from game.ui.boards.skirmish.painter import Painter, dashed
from game.ui.boards.skirmish.scenario import AnyBoardScenario
from game.ui.context import px
from game.ui.kit.labels import Image, Label
from game.ui.kit.layout import Box, Column, Row
from game.ui.kit.scroll import Scroll
from game.ui.kit.widget import Tip, Widget
from game.ui.paint import svg

SEEN, DANGER, UNSEEN = "#FFF3C4", "#FF8A70", "#0A0716"
EYE, ARROW_HEAD, BARB = 13, 9, 2.7
"""In design units, and radians from the arrow's way."""
FEW_THREATS, LIST_HEIGHT = 4, 190
CIRCLE_DETAIL = 32


def name_of(field: Field, unit: str) -> Wording:
    book = field.book
    return book.unit_name(unit) if book.known_profile(unit) else own_text(book, book.terms.neutrals)


def _shadow(area: Area, eye: Point, far: float) -> BaseGeometry:
    """All that lies behind an edge of the area."""

    def beyond(x: float, y: float) -> Point:
        angle = atan2(y - eye[1], x - eye[0])
        return eye[0] + far * cos(angle), eye[1] + far * sin(angle)

    parts = []
    for start, end in zip(area.outline, (*area.outline[1:], area.outline[0]), strict=True):
        first, last = beyond(*start), beyond(*end)
        middle = beyond((first[0] + last[0]) / 2, (first[1] + last[1]) / 2)
        parts.append(shapely.MultiPoint([start, end, first, middle, last]).convex_hull)
    return shapely.union_all([part for part in parts if part.area])


class Sight:
    """A unit aims by its leader's eyes. `ground` is where that would see a model of its own Size."""

    def __init__(self, field: Field, scenario: AnyBoardScenario, target: Target) -> None:
        self.field = field
        self.target = target
        self.leader = target.models[0]
        self.threats = threats_to(field, target) + scenario.threats(field, target)
        others = (each for each in field.targets(target.unit) if self.leader not in each.models)
        side = field.side_of(self.leader)
        foes = [each for each in others if not each.models or self._is_foe(each, side)]
        self.seen = [each for each in foes if in_view(field, self.leader, each)]
        self.ground = self._ground()

    def _is_foe(self, target: Target, side: int | str) -> bool:
        model = target.models[0]
        return model.side != side and model.unit not in self.field.friends_of(side)

    def _ground(self) -> BaseGeometry:
        field, leader = self.field, self.leader
        ground: BaseGeometry = shapely.box(0, 0, *field.state.table)
        if limit := field.sight_of(leader.unit):
            ground &= shapely.Point(leader.at).buffer(limit + leader.radius, CIRCLE_DETAIL)
        far = 2 * hypot(*field.state.table)
        structures, terrain = field.screens(field.profile(leader).size)
        for area in structures:
            ground -= _shadow(area, leader.at, far)
        for area in (each for each in terrain if not each.holds(leader.at)):
            ground -= _shadow(area, leader.at, far) - shapely.make_valid(shapely.Polygon(area.outline))
        return ground

    def paint_ground(self, painter: Painter) -> None:
        """What it does not see lies in the dark."""
        rings = shapely.get_rings(shapely.get_parts(self.ground))
        seen = "".join(painter.path([(x, y) for x, y in ring.coords]) for ring in rings)
        box = painter.table_box(self.field.state.table)
        table = svg.outline([box.topleft, box.topright, box.bottomright, box.bottomleft])
        body = svg.fill(table + seen, UNSEEN, 0.58) + svg.stroke(seen, SEEN, px(1), 0.55)
        painter.sheet("sight", box, body)
        painter.ring(self.leader.at, self.leader.radius, theme.WHITE, margin=16, width=4)

    def paint_marks(self, painter: Painter) -> None:
        """An arrow from each threat, dashed for what comes through the air."""
        charges = {each.by.unit for each in self.threats if each.means in ("charge", "close", "zone")}
        body = ""
        for foe in {each.by.unit: each.by for each in self.threats if each.means != "strike"}.values():
            struck = min(self.target.models, key=lambda model: dist(model.at, foe.at))
            shaft, head = _arrow(painter, (foe.at, struck.at), (foe.radius, struck.radius))
            body += svg.stroke(shaft + head, theme.SHADOW, px(5), 0.55) + svg.stroke(head, DANGER, px(2.5))
            body += svg.stroke(shaft, DANGER, px(2.5)) if foe.unit in charges else dashed(shaft, DANGER, 1, 2)
        painter.sheet("threats", painter.table_box(self.field.state.table), body)

    def paint_eyes(self, painter: Painter) -> None:
        eye = pieces.badge("eye", px(EYE), SEEN)
        for target in self.seen:
            models = [each for each in target.models if self.field.sees(self.leader, each)]
            at = models[0].at if models else self.field.structures[target.structure].at
            painter.put(eye, at, shift=(0, painter.camera.pixels(models[0].radius) if models else 0))

    def _line(self, threats: Sequence[Threat]) -> Widget:
        foe, book = threats[0].by, self.field.book
        lines = (
            say(
                f"skirmish-threat-{each.means.replace('_', '-')}",
                cm=round(each.cm, 1),
                limit=each.limit,
                spell=spell_name(book, each.spell) if each.spell else "",
            )
            for each in threats
        )
        name = Label(name_of(self.field, foe.unit), theme.STRONG, 1)
        told = Column(name, *(Label(line, theme.SMALL) for line in lines), gap=0)
        return Row(Image(pieces.base_picture(pieces.look_of(book, foe.unit, foe.side)), 30), told.growing())

    def card(self) -> Widget:
        by_unit: dict[str, list[Threat]] = {}
        for threat in self.threats:
            by_unit.setdefault(threat.by.unit, []).append(threat)
        lines = Column(*map(self._line, by_unit.values()), gap=theme.XS)
        height = LIST_HEIGHT if len(by_unit) > FEW_THREATS else None
        seen = sum(bool(each.models) for each in self.seen)
        card = Column(
            Label(name_of(self.field, self.leader.unit), theme.NAME.coloured(theme.BRASS), 1),
            Label(say("skirmish-sight-summary", seen=seen, threats=len(by_unit)), theme.NOTE),
            Scroll(lines).sized(height=height) if by_unit else None,
            gap=theme.XS,
        )
        tip = Tip(body=say("skirmish-sight-help"), rule="B8")
        return Box(card, theme.ACTIVE_PLATE, theme.S).named("sight-card").explained(tip)


def _arrow(painter: Painter, ends: tuple[Point, Point], radii: tuple[float, float]) -> tuple[str, str]:
    """Its shaft, from the edge of one base to that of the other, and its head."""
    start, end = ends
    angle = atan2(end[1] - start[1], end[0] - start[0])

    def onward(at: Point, length: float, turn: float = 0) -> Point:
        return at[0] + length * cos(angle + turn), at[1] + length * sin(angle + turn)

    tip, barb = onward(end, -radii[1]), px(ARROW_HEAD) / painter.camera.zoom
    head = painter.path([onward(tip, barb, BARB), tip, onward(tip, barb, -BARB)], closed=False)
    return painter.path([onward(start, radii[0]), tip], closed=False), head
