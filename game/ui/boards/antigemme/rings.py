"""How far the selected unit walks, runs and shoots: a ring for each, with a label."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import Rect, Surface

from game.core.geometry import Point, around
from game.core.messages import Wording, say
from game.rules.antigemme import reach_of
from game.rules.skirmish.activation import check_may_attack
from game.rules.skirmish.moving import allowance
from game.rules.skirmish.state import AttackKind, MoveKind
from game.ui import theme
from game.ui.boards.antigemme import pieces
from game.ui.boards.antigemme.gestures import Gestures
from game.ui.boards.antigemme.narration import spell_name
from game.ui.boards.antigemme.sheets import Sheets, box_round, circle, dashed, table_box
from game.ui.context import CONTEXT, px, words
from game.ui.paint import svg, text
from game.ui.table.camera import Camera

MOVE_COLOURS: dict[MoveKind, str] = {"walk": theme.MINT, "run": theme.BRASS}
RANGE_COLOUR = "#FFB27A"
LABEL_PLACES = 16
ZONE_TAG = (48, 16)
NAME_ROOM = (48, 40)
"""What a unit's name may take up round one of its bases."""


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
            label = say("antigemme-ring", name=say(f"antigemme-do-{kind}"), cm=reach)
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
    title = say("antigemme-do-shoot") if name == "shoot" else spell_name(field.book, name)
    label = say("antigemme-ring", name=title, cm=ranges[name])
    return Ring(leader.at, ranges[name] + leader.radius, RANGE_COLOUR, label)


class Rings:
    """The rings lie under the pieces. Their labels are drawn in each frame, as they give way to the tape."""

    def __init__(self, gestures: Gestures) -> None:
        self.gestures = gestures
        self.sheets = Sheets()
        self.labels: list[RingLabel] = []
        self._labelled: object = None

    def _rings(self) -> list[Ring]:
        gestures = self.gestures
        on_table = gestures.prompt != "deploy" and gestures.field.models_of(gestures.selected)
        if not on_table or (gestures.view.active and not gestures.command):
            return []
        return [ring for ring in (*_reaches(gestures), range_ring(gestures)) if ring]

    def paint(self, surface: Surface, camera: Camera) -> None:
        if not (rings := self._rings()):
            return
        body = ""
        for ring in rings:
            outline = circle(camera, ring.at, ring.radius)
            body += svg.fill(outline, ring.colour, 0.06) + dashed(outline, ring.colour, 0.8)
        box = box_round(camera, [ring.at for ring in rings], max(ring.radius for ring in rings))
        self.sheets.paint(surface, "rings", box.clip(table_box(camera, self.gestures.view.table)), body)

    def _pieces(self, camera: Camera) -> list[Rect]:
        """The bases and the columns, with room for their tags."""
        view, options = self.gestures.view, self.gestures.field.options
        name_room, zone_tag = [*map(px, NAME_ROOM)], [*map(px, ZONE_TAG)]
        boxes = [camera.square_at(model.at, 2 * model.radius).inflate(name_room) for model in view.models]
        zone = options.zone + options.column_base / 2
        for x, y in (column.at for column in view.columns):
            boxes.append(camera.square_at((x, y), 3 * options.column_base))
            boxes += [camera.square_at((x + across, y), 1).inflate(zone_tag) for across in (-zone, zone)]
        return boxes

    def _make_labels(self, visible: Rect, camera: Camera) -> list[RingLabel]:
        rings, room = self._rings(), visible.clip(table_box(camera, self.gestures.view.table))
        taken = self._pieces(camera) if rings else []
        labels = []
        for ring in rings:
            picture = text.tag(words(ring.label), pieces.TAG_STYLE.coloured(ring.colour))
            # Units go up and down the table, so a label at the side seldom has to give way.
            spots = sorted(around(ring.at, ring.radius, LABEL_PLACES), key=lambda at: abs(at[1] - ring.at[1]))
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
