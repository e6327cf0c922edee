"""A declared scenario in the menu and on the rules page."""

from typing import Any

from pygame import FRect, Rect, Surface

from game.rules.skirmish.game import AnySkirmish
from game.ui.boards.sections import Section
from game.ui.boards.skirmish import objects
from game.ui.boards.skirmish.scoring.sections import sections_of
from game.ui.boards.skirmish.showcase import SkirmishShowcase
from game.ui.table.camera import Camera


class DeclaredShowcase(SkirmishShowcase):
    def level_picture(self, game: AnySkirmish, size: int) -> Surface:
        width, height = game.book.layout.table
        camera = Camera.fitting(FRect(0, 0, max(width, 1), max(height, 1)), Rect(0, 0, size, size))
        return self.small_map(game.field(game.book.bare_table()), camera, (size, size))

    def small_map(self, field: Any, camera: Camera, size: tuple[int, int]) -> Surface:
        return objects.small_map(field, camera, size)

    def scenario(self, game: AnySkirmish) -> list[Section]:
        return sections_of(game) if game.book.has_scenario else []
