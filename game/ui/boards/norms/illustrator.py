"""The tiles and abilities of Les Norms in the gallery, and its diagrams, on the classic board's cells."""

from collections import Counter

from pygame import Surface

from game.core import hexes
from game.core.messages import say
from game.rules.norms import Norms
from game.ui.boards.illustrator import Exhibit, Groups, Illustrator, Mark, how_many
from game.ui.boards.norms import pieces
from game.ui.boards.norms.ground import Ground
from game.ui.context import Point
from game.ui.table.camera import Camera


def tile_exhibit(game: Norms, name: str) -> Exhibit:
    picture = pieces.tile_picture(pieces.face_in(game, name))
    return Exhibit(game.kit.tile_name(name), picture, [game.kit.tiles[name].description(game.words)])


class NormsIllustrator(Illustrator[Norms]):
    files = ("norms",)

    def groups(self, game: Norms, state: object) -> Groups:
        """The counts are those of one set, since which tiles were dealt is a secret."""
        cast, counts = game.kit.cast, Counter(game.kit.tile_set())
        tiles = [tile_exhibit(game, name)._replace(note=how_many(count)) for name, count in counts.items()]
        abilities = []
        for corner, ability in cast.abilities.items():
            partner = say("norms-character-partner", who=cast.title(cast.partners[corner]))
            title, detail = game.setup.component_name(ability), game.words.effects(ability.do)
            pawn = pieces.pawn_of(game, corner)
            abilities.append(Exhibit(title, pawn, [detail, partner], cast.title(corner)))
        heading = say("gallery-characters", used=game.kit.options.abilities)
        return [(say("gallery-tiles"), tiles), (heading, abilities), *super().groups(game, state)]

    def point(self, at: Point) -> Point:
        return hexes.centre(at)  # type: ignore[arg-type]

    def paint_ground(self, surface: Surface, camera: Camera) -> None:
        super().paint_ground(surface, camera)
        Ground(self.usual).paint(surface, camera)

    def piece(self, mark: Mark, camera: Camera) -> Surface:
        if mark.draw == "pawn":
            return pieces.resting_pawn(self.usual, mark.name, camera.pixels(pieces.PAWN))
        if mark.draw == "wall":
            return pieces.resting_wall(camera.pixels(pieces.WALL), "y")
        size = camera.pixels(pieces.TILE)
        return pieces.resting_tile(mark.name, size) if mark.name else pieces.tile_back(size)
