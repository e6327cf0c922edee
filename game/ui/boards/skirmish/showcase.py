"""A skirmish's levels and armies in the menu."""

from functools import cache
from typing import ClassVar

from game.core.messages import Wording, say
from game.files.setups import make_setup
from game.rules.skirmish.armies import Army
from game.rules.skirmish.game import AnySkirmish
from game.ui.boards.showcase import Showcase
from game.ui.boards.skirmish import pieces
from game.ui.boards.skirmish.figures import figure_of
from game.ui.paint.sprites import Picture


@cache
def _shipped_army(game: str, name: str) -> Army | None:
    return make_setup(game, options={"armies": [name]}).seat_file_as(0, Army)


class SkirmishShowcase(Showcase[AnySkirmish]):
    game_name: ClassVar[str]
    featured_options = ("turns", "clock_minutes", "combat")

    def level_summary(self, game: AnySkirmish) -> Wording:
        width, height = game.book.layout.table
        return say("skirmish-level-summary", width=width, height=height, turns=game.book.options.turns)

    def seat_picture(self, game: AnySkirmish, seat: int) -> Picture:
        return pieces.seat_picture(game.book, seat)

    def seat_note(self, game: AnySkirmish, seat: int) -> Wording:
        army = game.book.armies[seat]
        return army.label if army else ""

    def seat_file_label(self, game: AnySkirmish, name: str) -> Wording:
        army = _shipped_army(self.game_name, name)
        return say("skirmish-army-note", name=army.label, pa=army.pa) if army else ""

    def seat_file_picture(self, game: AnySkirmish, name: str) -> Picture:
        army = _shipped_army(self.game_name, name)
        side = int(name.startswith(pieces.ARMY_ART[1]))
        return pieces.base_picture(pieces.Look(side, figure_of(army.units[-1]) if army else pieces.CROWN))
