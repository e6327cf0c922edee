"""L'Anti Gemme in the workshop: a spell looks like a gem."""

from game.rules.skirmish.armies import Spell
from game.ui.paint.sprites import Picture, art_picture
from game.ui.workshop.skirmish.spells import SkirmishWorkshop


class AntiGemmeWorkshop(SkirmishWorkshop):
    def picture(self, spell: Spell) -> Picture:
        return art_picture("antigemme/gem-light" if spell.kind == "miracle" else "antigemme/gem-dark")
