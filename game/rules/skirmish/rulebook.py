"""What house rules may count in a skirmish."""

from collections.abc import Callable, Mapping
from typing import Any, ClassVar

from game.core.rulebook import Rulebook
from game.rules.skirmish.book import Book
from game.rules.skirmish.field import Field
from game.rules.skirmish.state import other

COUNTS: dict[str, Callable[[Field, int], int]] = {
    "turn": lambda field, seat: field.state.turn,
    "points": lambda field, seat: field.state.vp[seat],
    "lead": lambda field, seat: field.state.vp[seat] - field.state.vp[other(seat)],
    "units": lambda field, seat: len(field.units_of(seat)),
    "models": lambda field, seat: sum(model.side == seat for model in field.state.models),
    "opponent_units": lambda field, seat: len(field.units_of(other(seat))),
}
VERBS = dict.fromkeys(("walk", "run", "assault", "close", "shoot", "strike", "cast", "end", "target"), "")


class SkirmishRulebook(Rulebook[Field]):
    """A round and a seat's turn are both a game turn."""

    counts: ClassVar[Mapping[str, Callable[[Any, int], int]]] = COUNTS
    turn_rule = "B4"

    def __init__(self, book: Book) -> None:
        super().__init__(book.setup, [unit.id for unit in book.units])

    def progress(self, scene: Field, seat: int) -> int:
        return scene.state.vp[seat]

    def may_act(self, scene: Field, seat: int) -> bool:
        return scene.state.agenda[0].kind == "activate"

    def units_of(self, scene: Field, seat: int) -> list[str]:
        return [unit.id for unit in scene.state.units if unit.side == seat]
