"""How columns, zones, puppets and gems lie on the battlefield, and how their events are animated."""

from collections import Counter
from functools import partial
from math import dist
from typing import assert_never

from pygame import Rect

from game.core.events import Event
from game.core.geometry import Point
from game.core.messages import say
from game.rules.antigemme import events as e
from game.rules.antigemme.field import Book, Field
from game.rules.antigemme.options import Options
from game.rules.antigemme.state import PUPPET, Gem, Puppet
from game.rules.skirmish.field import Structure
from game.ui import theme
from game.ui.boards.antigemme import pieces
from game.ui.boards.antigemme.narration import OfAColumn, OfAPuppet, OfGems
from game.ui.boards.skirmish.animations import Flight, Trail
from game.ui.boards.skirmish.declared.animations import DeclaredAnimations
from game.ui.boards.skirmish.declared.scene import DeclaredScene
from game.ui.boards.skirmish.narration import structure_name, structure_title
from game.ui.boards.skirmish.painter import Painter, box_round
from game.ui.boards.skirmish.pieces import TAG_STYLE, structure
from game.ui.boards.skirmish.scene import BADGE_PLACE, Tags
from game.ui.boards.skirmish.tray import Throw, roll_for_turn
from game.ui.context import CONTEXT, px, words
from game.ui.motion import QUICK, SLOW
from game.ui.paint import svg, text
from game.ui.table.camera import Camera
from game.ui.theme import Plate

GEM_SPREAD = 0.6
GLOW = 1.2
ZONE_TAG = (48, 16)
ZONE_PLATE = Plate("#12302D", rim="#4E9C8E", corner=theme.PILL)


def paint_zone(painter: Painter, column: Structure, options: Options) -> None:
    outline = painter.round_structure(column, options.zone)
    glow = painter.round_structure(column, max(0, options.zone - GLOW / 2))
    body = svg.fill(outline, "#1C4A58", 0.3)
    body += svg.stroke(glow, pieces.ZONE_COLOUR, GLOW * painter.camera.zoom, 0.1)
    body += svg.stroke(outline, pieces.ZONE_COLOUR, 1.5 * CONTEXT.scale, 0.85)
    box = box_round(painter.camera, [column.at], options.zone + options.column_base / 2)
    painter.sheet(("zone", column.id), box, body)


class AntiGemmeAnimations(DeclaredAnimations):
    book: Book
    field: Field

    def catch_up(self) -> None:
        super().catch_up()
        self.gems = list(self.field.state.gems)

    def seconds(self, event: Event) -> float:
        match event:
            case e.Vanish() | e.PuppetMove():
                return QUICK
            case e.ColumnActs() | e.Gem() | e.Take() | e.Damage():
                return SLOW
        return 2 * SLOW if isinstance(event, e.Appear) else super().seconds(event)

    def begin(self, event: Event) -> None:
        if isinstance(event, OfAColumn):
            self._of_a_column(event)
        elif isinstance(event, OfAPuppet):
            self._of_a_puppet(event)
        elif isinstance(event, OfGems):
            self._of_gems(event)
        else:
            super().begin(event)

    def _of_a_column(self, event: OfAColumn) -> None:
        columns, picture = self.field.state.columns, pieces.COLUMN_PICTURE
        match event:
            case e.ColumnRoll():
                title = structure_title(self.book, event.column)
                self.tray.add(roll_for_turn(title, event.rolls, event.authority, event.score))
            case e.ColumnActs():
                self.note(say("antigemme-note-column_acts"), columns[event.column].at, pieces.PUPPET_COLOUR)
            case e.Damage():
                self.health[event.column] = event.ps
                self.note(f"−{event.lost}", columns[event.column].at, theme.RED_LIGHT)
                self.sound("thud")
            case e.ColumnFalls():
                self.announce(say("antigemme-banner-falls"), picture, self.narrator.sentence(event))
                self.sound("boom")
            case e.Unlock():
                self.announce(say("antigemme-banner-unlock"), picture, self.narrator.sentence(event))
            case _:
                assert_never(event)

    def _of_a_puppet(self, event: OfAPuppet) -> None:
        match event:
            case e.Appear():
                radius, health = self.book.puppet.base / 2, self.book.puppet.health
                for name, at in zip(event.puppets, event.at, strict=True):
                    self.arrive(Puppet(name, PUPPET, PUPPET, at, radius, health, event.column))
                if event.dice:
                    column, count = structure_name(self.book, event.column), str(len(event.puppets))
                    self.tray.add(Throw(say("antigemme-puppets"), column, event.dice, count))
            case e.PuppetMove():
                number = 1 + sum(trail.number > 0 for trail in self.trails)
                self.travel(event.puppet, Trail(event.path, pieces.PUPPET_COLOUR, number))
                self.sound("step")
            case e.Vanish():
                self.remove(event.puppet)
            case _:
                assert_never(event)

    def _of_gems(self, event: OfGems) -> None:
        match event:
            case e.Gem():
                self.gems.append(Gem(event.kind, event.at))
                self.tray.add(Throw(say(f"antigemme-gem-{event.kind}"), "", (event.roll,), ""))
                self.sound("chime")
            case e.Take():
                leader, width = self.leader(event.unit), self.book.options.gem_marker
                for gem in map(Gem, event.gems, event.at):
                    if gem in self.gems and leader:
                        self.gems.remove(gem)
                        picture = partial(pieces.gem_marker, gem.kind)
                        self.flights.append(Flight(gem.at, leader.at, self.tween(), picture, width))
                self.sound("flip")
            case e.Drop():
                self.gems += [Gem(kind, event.at) for kind in event.gems]
            case e.Give():
                giver, receiver = self.leader(event.unit), self.leader(event.receiver)
                if giver and receiver:
                    picture, width = partial(pieces.gem_marker, event.gems[0]), self.book.options.gem_marker
                    self.flights.append(Flight(giver.at, receiver.at, self.tween(), picture, width))
                self.sound("flip")
            case e.Control() | e.Elixir():
                pass
            case _:
                assert_never(event)


class AntiGemmeScene(DeclaredScene):
    book: Book
    animations: AntiGemmeAnimations

    @property
    def _columns(self) -> list[Structure]:
        field = self.animations.field
        return field.structures[: len(field.state.columns)]

    def _standing(self) -> list[tuple[int, Structure]]:
        return [
            (index, column) for index, column in enumerate(self._columns) if self.animations.health[index]
        ]

    @property
    def _zone_radius(self) -> float:
        return self.book.options.zone + self.book.options.column_base / 2

    def paint_areas(self, painter: Painter) -> None:
        super().paint_areas(painter)
        for _, column in self._standing():
            paint_zone(painter, column, self.book.options)

    def paint_area_tags(self, tags: Tags) -> None:
        """A zone's width, on the side that faces the table's edge."""
        label = words(say("skirmish-limit", cm=self.book.options.zone))
        tag = text.tag(label, TAG_STYLE.coloured(pieces.ZONE_COLOUR), ZONE_PLATE)
        for index, column in self._standing():
            (x, y), across = column.at, self._zone_radius if index else -self._zone_radius
            tags.taken.append(tags.painter.put(tag, (x + across, y)))

    def paint_structure(self, painter: Painter, index: int) -> None:
        if index >= len(self._columns):
            super().paint_structure(painter, index)
            return
        size, fallen = painter.camera.pixels(self.book.options.column_base), not self.animations.health[index]
        painter.put(structure("antigemme/column", size, fallen), self._columns[index].at)

    def paint_markers(self, painter: Painter) -> None:
        super().paint_markers(painter)
        piled: Counter[Point] = Counter()
        for gem in self.animations.gems:
            at = gem.at[0] + GEM_SPREAD * piled[gem.at], gem.at[1]
            piled[gem.at] += 1
            marker = pieces.gem_marker(gem.kind, painter.camera.pixels(self.book.options.gem_marker))
            painter.put(marker, at)

    def paint_over_bases(self, tags: Tags) -> list[Rect]:
        """A gem under a base shows small on its rim."""
        camera, models = tags.painter.camera, self.animations.models.values()
        for gem in self.animations.gems:
            tags.taken.append(camera.square_at(gem.at, self.book.options.gem_marker))
            if model := next((each for each in models if dist(each.at, gem.at) < each.radius), None):
                across = model.radius * (-1 if gem.kind == "light" else 1) * BADGE_PLACE * 2
                marker = pieces.gem_marker(gem.kind, camera.pixels(model.radius))
                tags.painter.put(marker, (model.at[0] + across, model.at[1]))
        locks = [self._paint_lock(tags, column.at, index) for index, column in self._standing()]
        return locks + super().paint_over_bases(tags)

    def _paint_lock(self, tags: Tags, at: Point, index: int) -> Rect:
        options, locked = self.book.options, self.animations.field.pairs_to_unlock() > 0
        tag = pieces.column_tag(self.animations.health[index], options.column_ps, locked)
        tags.taken.append(tags.painter.camera.square_at(at, options.column_base))
        with_puppets = tags.painter.camera.square_at(at, options.column_base + 2 * options.puppet_base)
        return tags.put(tag, tags.least_bad_place(tag, with_puppets, above=True))

    def boxes(self, camera: Camera) -> list[Rect]:
        boxes, room, radius = super().boxes(camera), [*map(px, ZONE_TAG)], self._zone_radius
        for x, y in (column.at for column in self._columns):
            boxes += [camera.square_at((x + across, y), 1).inflate(room) for across in (-radius, radius)]
        return boxes
