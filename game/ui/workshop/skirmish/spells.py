"""How a spell looks in the workshop, and how a new one is tried."""

from typing import Any

from msgspec.structs import replace

from game.catalogue import game_class
from game.core.names import plain
from game.files.setups import fresh_seed
from game.rules.skirmish.armies import (
    Spell,
)
from game.rules.skirmish.game import Skirmish
from game.ui.boards.skirmish.pieces import Look, base_picture
from game.ui.paint.sprites import Picture
from game.ui.workshop.looks import Deal, Workshop


class SkirmishWorkshop(Workshop):
    def picture(self, spell: Spell) -> Picture:
        return base_picture(Look(0, "priest") if spell.kind == "miracle" else Look(1, "mage"))

    def deal(self, game: Skirmish[Any, Any], people: list[int], spell: Spell) -> Deal | None:
        """The seats change armies if only the bot's knows it."""
        book, setup = game.book, game.setup
        sides = {unit.side for unit in book.units if plain(spell.name) in book.spells_of(unit.id)}
        if seats := sides.intersection(people):
            return Deal(game, fresh_seed(), min(seats))
        options = replace(book.options, armies=book.options.armies[::-1])
        trial = game_class(setup.game)(replace(setup, options=options, seat_files=setup.seat_files[::-1]))
        return Deal(trial, fresh_seed(), people[0]) if sides and not trial.problems() else None
