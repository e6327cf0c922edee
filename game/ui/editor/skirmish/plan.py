"""The figures on the table, and how a wish for some of them becomes an edit, twins included.

Twins, under a mirror or a half-turn, are found by their shapes, so a map needs nothing written in it.
"""

import math
import re
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import count
from typing import Any, ClassVar, NamedTuple

import shapely
from msgspec import structs

from game.core.level import Point
from game.core.messages import Message, Refusal
from game.core.setup import Setup
from game.files.tiled.editing.document import next_object_id
from game.files.tiled.editing.figures import Figure, ObjectWriter, Original, figures_of, plain_turn
from game.files.tiled.markup import Node
from game.rules.skirmish.field import Field
from game.rules.skirmish.game import Skirmish
from game.rules.skirmish.state import Mark
from game.ui.editor.skirmish.presets import TERRAIN, ZONE, seat_of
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
        self.classes = work.box.object_classes
        self.table: Point = self.game.book.layout.table
        self.scale = work.reading.px_per_cm
        self.figures = figures_of(work.reading)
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
        return self.is_structure(figure) or figure.kind in TERRAIN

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
        if figure.kind == ZONE and down < 0:
            image = replace(image, properties=figure.properties | {"seat": 1 - seat_of(figure)})
        if across == down:
            return image if self.is_structure(figure) else replace(image, turn=plain_turn(figure.turn + 180))
        mirrored = tuple((left * across, top * down) for left, top in figure.form)
        form = mirrored if figure.shape == "polygon" else figure.form
        return replace(image, turn=plain_turn(-figure.turn), form=form)

    def twin(self, figure: Figure, symmetry: str) -> Figure | None:
        """It is its own twin if the symmetry leaves it where it is."""
        if symmetry in FLIPS and (figure.id, symmetry) not in self._twins:
            image = self.image_of(figure, symmetry)
            alike = (each for each in (figure, *self.figures.values()) if is_alike(each, image))
            self._twins[figure.id, symmetry] = next(alike, None)
        return self._twins.get((figure.id, symmetry))

    def as_new(self, figures: Iterable[Figure], beside: Iterable[Figure] = ()) -> list[Figure]:
        """With ids and names that nothing has, on the table or `beside`."""
        others, made = [*self.figures.values(), *beside], []
        names = {each.name for each in others}
        for number, figure in enumerate(figures, max([self.free_id, *(each.id + 1 for each in others)])):
            stem, name = NUMBERED.sub("", figure.name), figure.name
            if name and name in names:
                numbered = (f"{stem} {each}".strip() for each in count(2))
                name = next(each for each in numbered if each not in names)
            names.add(name)
            made.append(replace(figure, id=number, name=name))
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
            writer = ObjectWriter(root, self.figures, self.scale)
            for figure in changed.values():
                writer.put(figure, (originals or {}).get(figure.id))

        return change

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
        things |= {each.id: each.as_thing(self.scale) for each in known}
        level = structs.replace(setup.level, things=tuple(things.values()))
        return self.bare_field(structs.replace(setup, level=level))

    def culprits(self, problem: Refusal) -> list[Figure]:
        """The rules name an object, or else give its class and id."""
        cited = (problem.args.get(key) for key in ("name", "first", "second"))
        names = {each.args["fallback"] if isinstance(each, Message) else each for each in cited}
        return [each for each in self.figures.values() if (each.name or f"{each.kind} {each.id}") in names]

    def warned_of(self, warning: Message) -> list[Figure]:
        """The figures with the class that a warning does not know."""
        kind = warning.args.get("kind") if warning.key == "level-unknown-class" else None
        return [each for each in self.figures.values() if each.kind == kind]
