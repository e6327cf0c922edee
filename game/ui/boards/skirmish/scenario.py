"""What the board asks of a scenario, about one state. Its texts are asked for by `narration.own_text`."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar, Generic, NamedTuple

from pygame import Surface

from game.core.geometry import Point
from game.core.messages import Message, Wording
from game.rules.skirmish.actions import Action
from game.rules.skirmish.attacks import Volley
from game.rules.skirmish.field import F, Target
from game.rules.skirmish.planning import Plan
from game.rules.skirmish.state import Model
from game.rules.skirmish.threats import Threat
from game.ui.boards.skirmish.ground import small_map
from game.ui.kit.widget import Tip, Widget
from game.ui.paint.sprites import Picture
from game.ui.table.board import Explanation
from game.ui.table.camera import Camera

Line = tuple[str, Wording]
"""An icon and its words."""


class Score(NamedTuple):
    """A figure that the panel shows for each seat."""

    name: str
    by_seat: Sequence[int]
    tip: Tip


class Answer(NamedTuple):
    """One that is `at` a place may also be given by a click there."""

    key: str
    action: Action
    pictures: Sequence[Picture]
    label: Wording
    at: Point | None = None


class Question(NamedTuple):
    title: Wording
    advice: Wording
    answers: Sequence[Answer]


class BoardScenario(ABC, Generic[F]):
    """`F` is the scenario's own field. The rules are those that tips on a neutral and on Power cite."""

    neutral_rule: ClassVar[str] = ""
    power_rule: ClassVar[str] = ""
    order_keys: ClassVar[dict[str, str]] = {}
    """The letter that gives each of the field's `orders`."""

    @abstractmethod
    def scores(self, field: F) -> list[Score]: ...

    def status(self, field: F) -> Widget | None:
        """A row of the panel, under the seats."""
        return None

    def question(self, field: F) -> Question | None:
        """The prompt, if it is one of the scenario's own."""
        return None

    def order_tip(self, field: F, kind: str) -> Tip:
        """Its title is also the label of the order's button."""
        return Tip(kind)

    def carried(self, field: F, unit: str) -> tuple[Picture, ...]:
        """For the unit's tag. Things of one kind have the very same picture."""
        return ()

    def unit_status(self, field: F, unit: str) -> list[Message]:
        return []

    def reach(self, field: F) -> float:
        """How far from a structure its effects are felt."""
        return 0.0

    def provoked(self, field: F, plan: Plan) -> list[Model]:
        """The neutrals that would answer a move."""
        return []

    def threats(self, field: F, target: Target) -> list[Threat]:
        """Those of its own pieces."""
        return []

    def move_lines(self, field: F, plan: Plan) -> list[Line]:
        return []

    def volley_lines(self, field: F, volley: Volley) -> list[Line]:
        return []

    def explain(self, field: F, camera: Camera, place: Point) -> Explanation | None:
        """What hovering over one of the scenario's pieces says."""
        return None

    def ground_tip(self, field: F, place: Point) -> Tip | None:
        """The same for ground that it marks out, which may have terrain too."""
        return None

    def small_map(self, field: F, camera: Camera, size: tuple[int, int]) -> Surface:
        return small_map(field.state, camera, size)


AnyBoardScenario = BoardScenario[Any]
