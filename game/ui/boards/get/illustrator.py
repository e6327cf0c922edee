"""GET's cards in the gallery, and its diagrams, whose places are cells."""

from pygame import Surface

from game.core.messages import say
from game.rules.get import Get
from game.rules.get.cards import START
from game.ui.boards.get import ground, pieces, scene
from game.ui.boards.illustrator import Exhibit, Groups, Illustrator, Mark, how_many
from game.ui.context import Point
from game.ui.paint import sprites
from game.ui.table.camera import Camera


def card_exhibit(game: Get, name: str) -> Exhibit:
    picture = pieces.start if name == START else pieces.face_picture(game.card(name), game.setup.pictures)
    return Exhibit(game.card_name(name), picture, [game.card_description(name)])


class GetIllustrator(Illustrator[Get]):
    files = ("get",)

    def groups(self, game: Get, state: object) -> Groups:
        paths, reds = list[Exhibit](), list[Exhibit]()
        for name, count in game.kit.deck_list.items():
            group = paths if game.card(name).exits else reds
            group.append(card_exhibit(game, name)._replace(note=how_many(count)))
        paths.append(card_exhibit(game, START)._replace(note=how_many(game.options.start_cards_in_play)))
        own: Groups = [(say("gallery-red-cards"), reds), (say("gallery-path-cards"), paths)]
        return own + super().groups(game, state)

    def point(self, at: Point) -> Point:
        return at[0] + 0.5, at[1] + 0.5

    def paint_ground(self, surface: Surface, camera: Camera) -> None:
        super().paint_ground(surface, camera)
        ground.paint_table(surface, camera, self.usual.table, self.usual.setup.level, {})

    def piece(self, mark: Mark, camera: Camera) -> Surface:
        size = camera.pixels(1)
        if mark.draw == "figure":
            return pieces.standing(mark.name, size)
        if mark.draw == "start":
            return sprites.resting(pieces.start(size))
        if mark.draw == "number":
            return scene.number_disc(int(mark.name), camera.pixels(scene.NUMBER))
        design = pieces.design_of(self.usual.card(mark.name), {})
        return sprites.resting(pieces.drawn(design, size, mark.heading, mark.draw == "cover"))
