"""The figures on the table, and how a wish for some of them becomes an edit, twins included."""

import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from itertools import count
from typing import TYPE_CHECKING

from msgspec import structs

from game.core.messages import Message, Refusal
from game.files.tiled.editing.document import next_object_id
from game.files.tiled.editing.figures import Figure, figures_of
from game.files.tiled.editing.objects import ObjectWriter, Original
from game.files.tiled.markup import Node
from game.rules.antigemme import AntiGemme
from game.rules.antigemme.field import Book
from game.rules.antigemme.layout import OBJECT_CLASSES
from game.ui.editor.battlefield.symmetry import FLIPS, following, image_of, is_alike, twin_of

if TYPE_CHECKING:
    from game.ui.editor.screen import Editor

NUMBERED = re.compile(r"\s*\d+$")

Figures = dict[int, Figure]


class Plan:
    """One state of the level. A figure with an id that it does not have is a new one."""

    def __init__(self, editor: "Editor") -> None:
        self.editor = editor
        game = editor.work.verdict.game
        assert isinstance(game, AntiGemme)
        self.game = game
        self.options = game.book.options
        self.table = game.book.layout.table
        self.scale = editor.work.reading.px_per_cm
        self.figures = figures_of(editor.work.reading)
        self.free_id = next_object_id(editor.work.reading.root)
        self._twins: dict[tuple[int, str], Figure | None] = {}

    def twin(self, figure: Figure, symmetry: str) -> Figure | None:
        if (figure.id, symmetry) not in self._twins:
            found = (
                twin_of(figure, self.figures.values(), symmetry, self.table) if symmetry in FLIPS else None
            )
            self._twins[figure.id, symmetry] = found
        return self._twins[figure.id, symmetry]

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
            image, old = image_of(figure, symmetry, self.table), self.figures.get(figure.id)
            if old is None:
                if not any(is_alike(image, each) for each in wished):
                    orphans.append(image)
            elif (twin := self.twin(old, symmetry)) and twin.id not in changed:
                changed[twin.id] = following(twin, image_of(old, symmetry, self.table), image)
        return changed | {each.id: each for each in self.as_new(orphans, wished)}

    def _writer(self, root: Node) -> ObjectWriter:
        return ObjectWriter(root, self.figures, self.scale)

    def write(self, changed: Figures, run: str = "", originals: Mapping[int, Original] | None = None) -> bool:
        def change(root: Node) -> None:
            writer = self._writer(root)
            for figure in changed.values():
                writer.put(figure, (originals or {}).get(figure.id))

        return self.editor.edit(change, run)

    def remove(self, figures: Collection[Figure], symmetry: str) -> None:
        twins = filter(None, (self.twin(figure, symmetry) for figure in figures))
        self.editor.edit(lambda root: self._writer(root).remove({each.id for each in (*figures, *twins)}))

    def book_with(self, changed: Figures) -> Book:
        """The rules on the level as it would be, without a trip through its XML."""
        setup = self.game.setup
        things = {thing.id: thing for thing in setup.level.things}
        things |= {
            each.id: each.as_thing(self.scale) for each in changed.values() if each.kind in OBJECT_CLASSES
        }
        level = structs.replace(setup.level, things=tuple(things.values()))
        return Book(structs.replace(setup, level=level))

    def culprits(self, problem: Refusal) -> list[Figure]:
        """The rules name an object, or else give its class and id."""
        if problem.code == "column_count":
            return [each for each in self.figures.values() if each.kind == "column"]
        cited = (problem.args.get(key) for key in ("name", "first", "second"))
        names = {each.args["fallback"] if isinstance(each, Message) else each for each in cited}
        named = (each for each in self.figures.values() if (each.name or f"{each.kind} {each.id}") in names)
        return [each for each in named if each.kind == "column" or not problem.code.startswith("column")]

    def warned_of(self, warning: Message) -> list[Figure]:
        """The figures with the class that a warning does not know."""
        kind = warning.args.get("kind") if warning.key == "level-unknown-class" else None
        return [each for each in self.figures.values() if each.kind == kind]
