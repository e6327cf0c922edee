"""The matches in a row. A click takes the one under it, and those to its right."""

from pygame import FRect

from game.core.messages import say
from game.ui.table.board import Board


class NimBoard(Board):
    def area(self):
        return FRect(0, 0, 7, 4)

    def paint_pieces(self, surface, camera):
        for place in range(self.view.matches):
            surface.fill("wheat", camera.box_on_screen(FRect(place + 0.4, 0.5, 0.2, 3)))

    def advice(self):
        return say("nim-advice")

    def click(self, place):
        self.table.play(str(self.view.matches - int(place[0])))
