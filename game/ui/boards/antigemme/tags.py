"""The tags on the battlefield: the zones' widths, the columns' strength and the units' names."""

from pygame import Rect, Surface

from game.core.messages import say
from game.rules.antigemme.state import State, Unit
from game.rules.skirmish.state import Model
from game.ui import theme
from game.ui.boards.antigemme import pieces
from game.ui.boards.antigemme.gestures import Gestures
from game.ui.boards.antigemme.sheets import box_round
from game.ui.context import px, words
from game.ui.paint import sprites, text
from game.ui.table.camera import Camera
from game.ui.theme import Plate

LONGEST_NAME = 120
LINE_PLATE = Plate("#12302D", rim="#4E9C8E", corner=theme.PILL)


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

    def _put(self, tag: Surface, box: Rect) -> None:
        self.surface.blit(tag, box)
        self.taken.append(box)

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

    def _least_bad_place(self, tag: Surface, around: Rect, above: bool) -> Rect:
        def hidden(box: Rect) -> int:
            overlaps = (box.clip(self.taken[index]) for index in box.collidelistall(self.taken))
            return sum(each.width * each.height for each in overlaps)

        return min(self._places(tag, around, above), key=hidden)

    def _short_name(self, unit: str) -> str:
        return text.wrap(words(self.book.unit_name(unit)), pieces.TAG_STYLE, px(LONGEST_NAME), 1)[0]

    def paint_zone(self, index: int) -> None:
        """On the side that faces the table's edge."""
        options, (x, y) = self.book.options, self.gestures.view.columns[index].at
        reach = options.zone + options.column_base / 2
        style = pieces.TAG_STYLE.coloured(pieces.ZONE_COLOUR)
        tag = text.tag(words(say("antigemme-limit", cm=options.zone)), style, LINE_PLATE)
        pixel = self.camera.to_screen((x + reach if index else x - reach, y))
        self.taken.append(sprites.put(self.surface, tag, pixel))

    def paint_column(self, index: int, left: int) -> Rect:
        options, at = self.book.options, self.gestures.view.columns[index].at
        tag = pieces.column_tag(left, options.column_ps, self.gestures.field.pairs_to_unlock() > 0)
        self.taken.append(self.camera.square_at(at, options.column_base))
        with_puppets = self.camera.square_at(at, options.column_base + 2 * options.puppet_base)
        box = self._least_bad_place(tag, with_puppets, above=True)
        self._put(tag, box)
        return box

    def _mark(self, unit: Unit, ready: bool) -> str:
        if unit.routed:
            return "warn"
        if ready:
            return "play"
        return "check" if is_spent(self.gestures.view, unit) else ""

    def paint_unit(self, unit: Unit, models: list[Model], ready: bool) -> None:
        """Where the name has no room, the marks and the gems still show."""
        mark, above = self._mark(unit, ready), unit.side == 1
        around = box_round(self.camera, [model.at for model in models], models[0].radius)
        tag = pieces.unit_tag(self._short_name(unit.id), unit.side, mark, unit.gems, ready)
        box = self._free_place(tag, around, above)
        if box is None and (mark or unit.gems):
            tag = pieces.unit_tag("", unit.side, mark, unit.gems, ready)
            box = self._free_place(tag, around, above)
        if box is None and (ready or unit.routed or unit.gems):
            box = self._least_bad_place(tag, around, above)
        if box:
            self._put(tag, box)

    def paint_drafts(self) -> None:
        """An army that is laid out but not confirmed has its names too, to tell its units apart."""
        muster, units = self.gestures.muster, self.gestures.field.units
        boxes = {
            unit: box_round(self.camera, muster.drafts[unit].points, max(units[unit].bases))
            for unit in muster.open
            if not self.gestures.is_lifted(unit)
        }
        self.taken += [box.inflate(-px(theme.S), -px(theme.S)) for box in boxes.values()]
        for unit, around in boxes.items():
            side = units[unit].side
            tag = pieces.unit_tag(self._short_name(unit), side, "", (), False)
            if box := self._free_place(tag, around, above=side == 1):
                self._put(tag, box)
