"""The puppets in the gallery, and the columns in the diagrams."""

from pygame import Surface

from game.core.messages import say
from game.rules.antigemme.field import Book
from game.rules.antigemme.state import PUPPET
from game.rules.skirmish.game import AnySkirmish
from game.ui.boards.antigemme import pieces
from game.ui.boards.illustrator import Exhibit, Mark
from game.ui.boards.skirmish.illustrator import BASE, SkirmishIllustrator, unit_exhibit
from game.ui.boards.skirmish.pieces import base_picture, look_of, resting_base
from game.ui.table.camera import Camera


class AntiGemmeIllustrator(SkirmishIllustrator):
    files = ("skirmish", "antigemme")

    def neutrals(self, game: AnySkirmish) -> list[Exhibit]:
        assert isinstance(game.book, Book)
        picture = base_picture(look_of(game.book, PUPPET, PUPPET))
        puppet = unit_exhibit(game.book.puppet, picture, "", [say("gallery-puppet")], is_neutral=True)
        return [puppet._replace(title=say("antigemme-puppet")), *super().neutrals(game)]

    def piece(self, mark: Mark, camera: Camera) -> Surface:
        if mark.draw == "column":
            return pieces.column(camera.pixels(mark.size))
        if mark.draw == PUPPET:
            return resting_base(look_of(self.usual.book, PUPPET, PUPPET), camera.pixels(BASE))
        return super().piece(mark, camera)
