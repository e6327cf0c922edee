"""What a scenario does at each moment of a battle. It may leave any of them alone."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar, Generic, TypeVar

from game.core.geometry import Point
from game.rules.skirmish import events
from game.rules.skirmish.actions import NOTATION, Notation, Order
from game.rules.skirmish.field import Field, Target
from game.rules.skirmish.state import Ending, Model

D = TypeVar("D")


class Scenario(ABC, Generic[D]):
    """`D` is the scenario's own kind of `Draft`."""

    notation: ClassVar[Notation] = NOTATION
    attack_event: ClassVar[type[events.Attack]] = events.Attack

    def begin(self, draft: D) -> None:
        """Before anyone deploys."""

    def start_turn(self, draft: D) -> None:
        """Before the tactical roll."""

    def after_tactical_roll(self, draft: D, scores: Sequence[int]) -> None: ...

    def between_activations(self, draft: D) -> None:
        """Also before the first of a turn, and after the last."""

    def after_move(self, draft: D) -> None:
        """Straight after any move or flight."""

    def attacked(self, draft: D, target: Target) -> None: ...

    def after_activation(self, draft: D, seat: int, unit: str) -> None: ...

    def prolongs_turn(self, draft: D) -> bool:
        """Every unit has acted. True if something of the scenario's must still act before control."""
        return False

    def control(self, draft: D) -> None: ...

    def obey(self, draft: D, seat: int, order: Order) -> None:
        """Carry out one of the field's `orders`."""

    def model_lost(self, draft: D, model: Model, seat: int | None) -> None:
        """A neutral, or a model whose unit lives on, has been taken off by the wounds that `seat` dealt."""

    def dismiss(self, draft: D, neutrals: Sequence[Model]) -> None:
        """An effect takes them off the table, unharmed."""

    def unit_lost(self, draft: D, before: Field, unit: str, seat: int | None) -> None:
        """A unit that stood in the field `before` has been destroyed. The kill is that seat's, if any."""

    def let_go(self, draft: D, unit: str, at: Point, why: events.Letting) -> None:
        """A unit loses what it carries."""

    def damage(self, draft: D, structure: int, wounds: int, seat: int) -> None: ...

    def ends_early(self, draft: D) -> bool:
        """Asked after each turn but the last."""
        return False

    @abstractmethod
    def final_count(self, draft: D) -> Ending:
        """Score what counts at the end, and say who has won."""


AnyScenario = Scenario[Any]
