"""One picture of all that lies still, in which only what has changed is drawn again."""

from collections.abc import Callable, Hashable, Mapping
from typing import Generic, TypeVar

from pygame import Rect, Surface

from game.ui.paint.sprites import clear

Item = TypeVar("Item", bound=Hashable)

MOST_PATCHES = 30
"""With more changes than this, one box round them all is drawn again."""


class Layer(Generic[Item]):
    """It costs one window's pixels, where the sprites of many items would outgrow any cache."""

    def __init__(
        self, size: tuple[int, int], box_of: Callable[[Item], Rect], paint: Callable[[Surface, Item], None]
    ) -> None:
        self.picture = clear(size)
        self._box_of = box_of
        self._paint = paint
        self._boxes: Mapping[Item, Rect] = {}

    def show(self, items: list[Item]) -> None:
        """From the lowest to the topmost."""
        before, boxes = self._boxes, {each: self._boxes.get(each) or self._box_of(each) for each in items}
        self._boxes = boxes
        changed = [box for each, box in before.items() if each not in boxes]
        places, highest = {each: place for place, each in enumerate(before)}, -1
        for each, box in boxes.items():
            # One that is new, or now lies over one that it was under.
            if (place := places.get(each, -1)) <= highest:
                changed.append(box)
            highest = max(highest, place)
        ordered, rects = list(boxes), list(boxes.values())
        for patch in changed if len(changed) <= MOST_PATCHES else [changed[0].unionall(changed)]:
            if patch := patch.clip(self.picture.get_rect()):
                self.picture.set_clip(patch)
                self.picture.fill((0, 0, 0, 0))
                for index in patch.collidelistall(rects):
                    self._paint(self.picture, ordered[index])
        self.picture.set_clip(None)
