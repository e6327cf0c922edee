"""The figures on the table, and how a wish for some of them becomes an edit, twins included.

Twins, under a mirror or a half-turn, are found by their shapes, so a map needs nothing written in it.
"""

import math
import re
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import count
from typing import Any, ClassVar, NamedTuple

import shapely
from msgspec import structs

from game.core.level import Point
from game.core.messages import Message, Refusal, fault, say
from game.core.setup import Setup
from game.files.tiled.editing.document import next_object_id
from game.files.tiled.editing.figures import POINT, Figure, ObjectWriter, Original, figures_of, plain_turn
from game.files.tiled.markup import Node
from game.rules.skirmish.field import Field
from game.rules.skirmish.game import Skirmish
from game.rules.skirmish.map_objects import CLASSES, MOST_OBJECTS
from game.rules.skirmish.opening import opening
from game.rules.skirmish.state import Mark
from game.ui.editor.skirmish import naming, objects, stacking
from game.ui.editor.skirmish.presets import DEPLOYMENT, TERRAIN
from game.ui.editor.work import Change, Work
from game.ui.paint.sprites import Picture

FLIPS = {"across": (-1, 1), "down": (1, -1), "half": (-1, -1)}
"""The signs of x and y, from the table's centre."""
LIKENESS = 0.1
DEPLOYMENT_RING = "#F3D9A0"
NUMBERED = re.compile(r"\s*\d+$")

Figures = dict[int, Figure]
Lines = tuple[list[float], list[float]]
"""Upright lines by their x, and level ones by their y, the most wanted first."""


class Ring(NamedTuple):
    """Round a structure, `reach` centimetres from its base's edge. `filling` is the opacity of its inside."""

    reach: float
    colour: str
    filling: float


def is_alike(first: Figure, second: Figure) -> bool:
    is_near = math.dist(first.bounds, second.bounds) <= 2 * LIKENESS
    if (first.kind, first.shape) != (second.kind, second.shape) or not is_near:
        return False
    one, other = (shapely.LineString([*each.outline, each.outline[0]]) for each in (first, second))
    return bool(shapely.hausdorff_distance(one, other) <= LIKENESS)


def following(twin: Figure, before: Figure, image: Figure) -> Figure:
    """The twin, once the image that it matched has gone from `before` to `image`."""
    names = before.properties | image.properties
    changed = {name for name in names if before.properties.get(name) != image.properties.get(name)}
    properties = {name: value for name, value in twin.properties.items() if name not in changed}
    properties |= {name: value for name, value in image.properties.items() if name in changed}
    return replace(image, id=twin.id, name=twin.name, anchor=twin.anchor, properties=properties)


def _numbered(figure: Figure, taken: Collection[str]) -> Figure:
    stem, french = (NUMBERED.sub("", each) for each in naming.names_of(figure))
    number = next(each for each in count(2) if f"{stem} {each}".strip() not in taken)
    return naming.named(figure, (f"{stem} {number}".strip(), french and f"{french} {number}"))


class TablePlan(ABC):
    """One state of the level. A figure with an id that it does not have is a new one.

    A scenario's subclass adds its structures, which have a square base, no handles, and stay upright.
    """

    structures: ClassVar[Mapping[str, Picture]] = {}
    """By their class in Tiled."""
    span_drops: ClassVar[Mapping[str, float]] = {}
    """By a problem's code, how many centimetres below its place its measure is drawn."""
    structure_base: float = 0
    structure_size: int = 0

    def __init__(self, work: Work) -> None:
        assert isinstance(work.verdict.game, Skirmish)
        self.game: Skirmish[Any, Any] = work.verdict.game
        self.problems = work.verdict.problems
        self.classes = work.box.classes_on(work.level.properties)
        self.is_scenario = objects.ZONE in self.classes
        self.seats = range(work.box.most_seats)
        self.table: Point = self.game.book.layout.table
        self.scale = work.reading.px_per_cm
        self.figures = {number: self._at_true_size(each) for number, each in figures_of(work.reading).items()}
        self.stack = work.reading.stack
        self.free_id = next_object_id(work.reading.root)
        self._twins: dict[tuple[int, str], Figure | None] = {}

    # The scenario's part

    @abstractmethod
    def bare_field(self, setup: Setup) -> Field:
        """The table before deployment. It is asked for in each frame of a drag."""

    def own_rings(self) -> dict[str, Ring]:
        """By the aid that shows each."""
        return {}

    def guide_lines(self, lead: Figure, others: Sequence[Figure]) -> Lines:
        """What catches a piece: the table's middle first, then the centres of the `others` of its class."""
        middle = self.table[0] / 2, self.table[1] / 2
        xs, ys = zip(middle, *(each.centre for each in others), strict=True)
        return list(xs), list(ys)

    def measures(
        self, chosen: Sequence[Figure], every: Sequence[Figure]
    ) -> Iterator[tuple[str, Figure, Mark]]:
        """What the rules measure of the `chosen` structures, each with its code if it were wrong."""
        return iter(())

    # Figures

    def is_structure(self, figure: Figure) -> bool:
        return figure.kind in self.structures

    def is_piece(self, figure: Figure) -> bool:
        """A structure or terrain, rather than a zone or a picture."""
        return self.is_structure(figure) or self.is_terrain(figure)

    def is_terrain(self, figure: Figure) -> bool:
        return figure.kind in TERRAIN and figure.kind in self.classes

    def is_object(self, figure: Figure) -> bool:
        """One of a scenario's. On a map with no scenario, their classes mean nothing."""
        return self.is_scenario and figure.kind in CLASSES

    def is_upright(self, figure: Figure) -> bool:
        return self.is_structure(figure) or figure.shape == POINT

    def of_class(self, kind: str) -> list[Figure]:
        return [each for each in self.figures.values() if each.kind == kind]

    def stacked(self, figures: Iterable[Figure]) -> list[Figure]:
        """Lowest first."""
        places = {number: place for place, number in enumerate(self.stack)}
        return sorted(figures, key=lambda each: places.get(each.id, len(places)))

    def reach_of(self, figure: Figure) -> float | None:
        return objects.reach_of(self.game.book, figure) if self.is_scenario else None

    def _at_true_size(self, figure: Figure) -> Figure:
        if figure.shape != POINT or any(figure.anchor):
            return figure
        return replace(figure, size=(objects.width_of(self.game.book, figure),) * 2)

    def _facing_seat(self, seat: int, symmetry: str) -> int:
        """Whose own edge the symmetry makes of that seat's."""
        (across, down), edges = FLIPS[symmetry], self.game.book.layout.edges
        image = edges[seat][0] * across, edges[seat][1] * down
        return next((each for each in (seat, *self.seats) if edges[each] == image), seat)

    @cached_property
    def rings(self) -> dict[str, Ring]:
        gap = self.game.field(self.game.book.bare_table()).deployment_gap
        return self.own_rings() | {"deployment": Ring(gap, DEPLOYMENT_RING, 0)}

    def image_of(self, figure: Figure, symmetry: str) -> Figure:
        across, down = FLIPS[symmetry]
        x, y = (
            side / 2 + sign * (at - side / 2)
            for at, side, sign in zip(figure.centre, self.table, FLIPS[symmetry], strict=True)
        )
        image = replace(figure, centre=(x, y))
        seat = objects.owner_of(figure) if figure.kind == DEPLOYMENT or self.is_object(figure) else None
        if seat is not None and (facing := self._facing_seat(seat, symmetry)) != seat:
            image = replace(image, properties=figure.properties | {"seat": facing})
        if across == down:
            return image if self.is_upright(figure) else replace(image, turn=plain_turn(figure.turn + 180))
        mirrored = tuple((left * across, top * down) for left, top in figure.form)
        form = mirrored if figure.has_corners else figure.form
        return replace(image, turn=plain_turn(-figure.turn), form=form)

    def twin(self, figure: Figure, symmetry: str) -> Figure | None:
        """It is its own twin if the symmetry leaves it where it is."""
        if symmetry in FLIPS and (figure.id, symmetry) not in self._twins:
            image = self.image_of(figure, symmetry)
            alike = (each for each in (figure, *self.figures.values()) if is_alike(each, image))
            self._twins[figure.id, symmetry] = next(alike, None)
        return self._twins.get((figure.id, symmetry))

    def as_new(
        self, figures: Iterable[Figure], beside: Iterable[Figure] = (), leaving: Collection[Figure] = ()
    ) -> list[Figure]:
        """With ids and names that nothing has, on the table or `beside`, but for objects that share names."""
        others, made = [*self.figures.values(), *beside], []
        names = {each.name for each in others if each not in leaving}
        for number, figure in enumerate(figures, max([self.free_id, *(each.id + 1 for each in others)])):
            shares = self.is_scenario and figure.kind in naming.SHARING
            is_taken = figure.name and figure.name in names and not shares
            made.append(replace(_numbered(figure, names) if is_taken else figure, id=number))
            names.add(made[-1].name)
        return made

    def with_twins(self, wished: Collection[Figure], symmetry: str) -> Figures:
        """Twins follow, and each new figure gets one."""
        changed = {figure.id: figure for figure in wished}
        if symmetry not in FLIPS:
            return changed
        orphans = []
        for figure in wished:
            image, old = self.image_of(figure, symmetry), self.figures.get(figure.id)
            if old is None:
                if not any(is_alike(image, each) for each in wished):
                    orphans.append(image)
            elif (twin := self.twin(old, symmetry)) and twin.id not in changed:
                changed[twin.id] = following(twin, self.image_of(old, symmetry), image)
        return changed | {each.id: each for each in self.as_new(orphans, wished)}

    def writing(self, changed: Figures, originals: Mapping[int, Original] | None = None) -> Change:
        def change(root: Node) -> None:
            self._check_limits(changed)
            writer = ObjectWriter(root, self.figures, self.scale)
            for figure in changed.values():
                writer.put(figure, (originals or {}).get(figure.id))
            for move in stacking.new_crossings(self.figures, changed, self.stack) if self.is_scenario else ():
                writer.restack(*move, self.stack)

        return change

    def _check_limits(self, changed: Figures) -> None:
        """A map that is past one already can still be mended."""
        after = Counter(each.kind for each in (self.figures | changed).values())
        for kind, most in MOST_OBJECTS.items() if self.is_scenario else ():
            if after[kind] > max(most, len(self.of_class(kind))):
                raise fault("editor-too-many", kind=say(f"editor-kind-{kind}"), most=most)

    def restacking(self, figures: Sequence[Figure], front: bool, symmetry: str) -> Change | None:
        """To the front or the back of the terrain, twins too. None if they are there already."""
        twins = filter(None, (self.twin(figure, symmetry) for figure in figures))
        chosen = list({each.id: each for each in (*figures, *twins)}.values())
        rivals = {each.id for each in (*chosen, *filter(self.is_terrain, self.figures.values()))}
        moves = stacking.to_the_end(chosen, [each for each in self.stack if each in rivals], front)

        def change(root: Node) -> None:
            writer = ObjectWriter(root, self.figures, self.scale)
            for move in moves:
                writer.restack(*move, self.stack)

        return change if moves else None

    def removing(self, figures: Collection[Figure], symmetry: str) -> Change:
        twins = filter(None, (self.twin(figure, symmetry) for figure in figures))
        ids = {each.id for each in (*figures, *twins)}
        return lambda root: ObjectWriter(root, self.figures, self.scale).remove(ids)

    # The rules' findings

    def field_with(self, changed: Figures) -> Field:
        """The table as it would be, without a trip through its XML."""
        setup = self.game.setup
        things = {thing.id: thing for thing in setup.level.things}
        known = (each for each in changed.values() if each.kind in self.classes)
        for each in known:
            depth = things[each.id].depth if each.id in things else None
            things[each.id] = structs.replace(each.as_thing(self.scale), depth=depth)
        level = structs.replace(setup.level, things=tuple(things.values()))
        return opening(self.bare_field(structs.replace(setup, level=level)))

    def culprits(self, problem: Refusal) -> list[Figure]:
        """The rules name an object, or else give its class and id."""
        cited = (problem.args.get(key) for key in ("name", "first", "second"))
        names = {each.args["fallback"] if isinstance(each, Message) else each for each in cited}
        named = [each for each in self.figures.values() if self._is_called(each, names)]
        return [each for each in named if self._has_fault(each, problem)] or named

    def _is_called(self, figure: Figure, names: Collection[object]) -> bool:
        if figure.name:
            return figure.name in names or figure.name.strip() in names
        return f"{figure.kind} {figure.id}" in names or (self.is_object(figure) and figure.kind in names)

    def _has_fault(self, figure: Figure, problem: Refusal) -> bool:
        """What tells it from the others of its name."""
        args, (x, y) = problem.args, objects.spot_of(figure)
        if "key" in args:
            return objects.written(figure, args["key"]) == str(args["value"]).strip()
        if problem.code == "object_off_table":
            return not (0 <= x <= self.table[0] and 0 <= y <= self.table[1])
        if problem.code == "seat_not_playing":
            return bool(objects.owner_of(figure) == args["seat"])
        spots = [mark.points[0] for mark in problem.highlight if mark.kind == "base"]
        return not (spots and self.is_object(figure)) or math.dist(spots[0], (x, y)) <= 2 * LIKENESS

    def warned_of(self, warning: Message) -> list[Figure]:
        """The figure of a warning's class that is at its place, or all those of a class that is not known."""
        args = warning.args
        alike = self.of_class(args["kind"]) if isinstance(args.get("kind"), str) else []
        if alike and "x" in args:
            return [min(alike, key=lambda each: math.dist(objects.spot_of(each), (args["x"], args["y"])))]
        return alike if warning.key == "level-unknown-class" else []
