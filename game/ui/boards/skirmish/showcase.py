"""A skirmish's levels and armies in the menu."""

from functools import cache
from typing import Any, ClassVar

from pygame import FRect, Rect, Surface

from game.core.messages import Wording, say
from game.files.setups import make_setup
from game.rules.skirmish.armies import Army
from game.rules.skirmish.game import AnySkirmish
from game.ui.boards.showcase import Section, Showcase
from game.ui.boards.skirmish import objects, pieces
from game.ui.boards.skirmish.scoring.sections import sections_of
from game.ui.paint.sprites import Picture
from game.ui.table.camera import Camera


@cache
def _shipped_army(game: str, name: str) -> Army | None:
    return make_setup(game, options={"armies": [name]}).seat_file_as(0, Army)


class SkirmishShowcase(Showcase[AnySkirmish]):
    game_name: ClassVar[str]
    featured_options = ("turns", "clock_minutes", "combat")

    def level_summary(self, game: AnySkirmish) -> Wording:
        width, height = game.book.layout.table
        return say("skirmish-level-summary", width=width, height=height, turns=game.book.options.turns)

    def level_picture(self, game: AnySkirmish, size: int) -> Surface:
        width, height = game.book.layout.table
        camera = Camera.fitting(FRect(0, 0, max(width, 1), max(height, 1)), Rect(0, 0, size, size))
        return self.small_map(game.field(game.book.bare_table()), camera, (size, size))

    def small_map(self, field: Any, camera: Camera, size: tuple[int, int]) -> Surface:
        return objects.small_map(field, camera, size)

    def scenario(self, game: AnySkirmish) -> list[Section]:
        return sections_of(game) if game.book.has_scenario else []

    def seat_picture(self, game: AnySkirmish, seat: int) -> Picture:
        return pieces.seat_picture(seat)

    def seat_note(self, game: AnySkirmish, seat: int) -> Wording:
        army = game.book.armies[seat]
        return army.label if army else ""

    def seat_file_label(self, game: AnySkirmish, name: str) -> Wording:
        army = _shipped_army(self.game_name, name)
        return say("skirmish-army-note", name=army.label, pa=army.pa) if army else ""

    def seat_file_picture(self, game: AnySkirmish, name: str) -> Picture:
        army = _shipped_army(self.game_name, name)
        side = int(name.startswith(pieces.ARMY_ART[1]))
        return pieces.base_picture((side, army.units[-1].role if army else "leader"))
