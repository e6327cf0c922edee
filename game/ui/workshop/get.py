"""GET's cards in the workshop."""

from functools import partial
from typing import ClassVar

from game.core.messages import Wording, say
from game.core.protocol import Json
from game.core.setup import Setup
from game.rules.get import Get
from game.rules.get.cards import EXITS, Card
from game.ui import theme
from game.ui.boards.get.pieces import face_picture
from game.ui.kit.layout import Row
from game.ui.kit.text_area import TextArea
from game.ui.kit.widget import Widget
from game.ui.paint.sprites import Picture, Shape
from game.ui.workshop.form import Form, toggle
from game.ui.workshop.looks import Deal, Workshop, openings

LONGEST_TEXT, TEXT_ROWS = 400, 2


class GetWorkshop(Workshop):
    shapes: ClassVar = {"cards": Shape()}

    def picture(self, card: Card) -> Picture:
        return face_picture(card, {})

    def pictured(self, card: Card, data: bytes) -> Picture:
        return face_picture(card, {card.picture: data})

    def title(self, setup: Setup, card: Card) -> Wording:
        return card.title()

    def is_listed(self, card: Card) -> bool:
        return not card.exits

    def control(self, form: Form, entry: Json, key: str) -> Widget | None:
        if key in ("text", "text_fr"):
            text = entry.get(key, "")
            change, longest = partial(form.set, entry, key), max(LONGEST_TEXT, len(text))
            area = TextArea(text, change, say("workshop-optional"), longest, TEXT_ROWS)
            return area.named(f"field-{key}").growing()
        if key != "exits":
            return None
        exits = entry.get(key, "")

        def flip(letter: str) -> None:
            entry[key] = "".join(each for each in EXITS if (each in exits) != (each == letter))

        toggles = (
            toggle(f"exit-{each}", say(f"workshop-exit-{each}"), each in exits, form.then(flip, each))
            for each in EXITS
        )
        return Row(*toggles, gap=theme.XS)

    def deal(self, game: Get, people: list[int], card: Card) -> Deal | None:
        """A person holds the card. If it can be, their role is one that may play it."""
        second_best = None
        for match in openings(game) if card.count else ():
            for seat in people:
                view = match.view(seat)
                if card.name in view.hand:
                    if card.is_for("monster" if view.monster == seat else "u"):
                        return Deal(match.game, match.seed, seat)
                    second_best = Deal(match.game, match.seed, seat)
        return second_best
