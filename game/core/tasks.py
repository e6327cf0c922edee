"""What waits on a game's agenda: the phases of its turn, and the effects of cards, tiles and house rules."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, ClassVar, Literal

from msgspec import Struct, field

from game.core.effects import CHOOSE, LONGEST_CHAIN, Effect
from game.core.events import ChainStopped
from game.core.house_rules import MAY
from game.core.memory import AnyMemory
from game.core.names import snake_case
from game.core.rulebook import Context

if TYPE_CHECKING:
    from game.core.engine import AnyDraft


class Act(Struct, frozen=True):
    """One of the house rules' `[[actions]]`."""

    name: str
    unit: str = ""


class Pick(Struct, frozen=True):
    option: int


class Resign(Struct, frozen=True):
    """It answers no decision, so any seat may play it at any time."""

    seat: int


class Task(Struct, frozen=True, tag=snake_case, tag_field="kind", omit_defaults=True):
    """Something still to be done. Between actions, the first on the agenda is a decision for `seat`."""

    seat: int = 0

    before_rules: ClassVar[bool] = False
    """Whether it finishes what has just happened, so that the house rules set off must wait for it."""
    ends_chain: ClassVar[bool] = True
    """Whether the effects after it count afresh towards the limit, unless it comes before the rules."""

    @property
    def kind(self) -> str:
        """What its prompt is called."""
        return str(self.__struct_config__.tag)

    def waits(self, draft: Any) -> bool:
        """Whether a seat must decide now. If so the answer goes to `play`, and if not it will `run`."""
        return False

    def run(self, draft: Any) -> None:
        pass

    def play(self, draft: Any, action: Any) -> None:
        raise NotImplementedError


class Cause(Struct, frozen=True, omit_defaults=True):
    """`event` has the event's arguments, if the effects look at it. `once` is the key that they spend."""

    kind: Literal["card", "tile", "ability", "spell", "rule"]
    name: str
    event: dict[str, Any] = field(default_factory=dict)
    once: str = ""


class Script(Task, frozen=True):
    """The effects that are left of a seat's card, tile, ability, spell or house rule.

    One with no cause is the game's own doing, and is never cut short. A game adds what its seat has picked.
    """

    cause: Cause | None = None
    effects: tuple[Effect, ...] = ()

    before_rules = True

    @property
    def kind(self) -> str:
        return "pick" if self.is_pick else "target"

    @property
    def is_pick(self) -> bool:
        effect = self.effects[0]
        return effect.effect in (CHOOSE, MAY.effect) and effect.who == "self"

    @property
    def context(self) -> Context:
        return Context(self.seat, event=self.cause.event if self.cause else {})

    def is_spent(self, memory: AnyMemory) -> bool:
        return self.cause is not None and self.cause.once != "" and self.cause.once in memory.spent

    def that(self, arguments: Iterable[str]) -> Any:
        """What `which = "that"` stands for: the first of these that the event has."""
        event = self.context.event
        return next((event[name] for name in arguments if name in event), None)

    def that_for(self, effect: Effect, arguments: Iterable[str]) -> Any:
        """The same for one of its effects, in a game where the thing may since have moved."""
        return self.that(arguments)

    @property
    def effect(self) -> Effect:
        return self.effects[0]

    @property
    def name(self) -> str:
        return self.cause.name if self.cause else ""

    @property
    def is_rule(self) -> bool:
        return self.cause is not None and self.cause.kind == "rule"

    def waits(self, draft: "AnyDraft") -> bool:
        engine, effect = draft.engine, self.effects[0]
        if effect.conditions or effect.count_of:
            return False
        if self.is_pick:
            return not _is_cut_short(draft, self) and bool(engine.offered(draft.scene, self))
        may_ask = engine.asks_at_limit or not _is_cut_short(draft, self)
        return may_ask and engine.asks(draft, self) and not engine.is_banned(draft, self)

    def run(self, draft: "AnyDraft") -> None:
        if _is_cut_short(draft, self):
            _stop_chain(draft, self)
        else:
            draft.engine.advance(draft, self)

    def play(self, draft: "AnyDraft", action: Any) -> None:
        if isinstance(action, Pick):
            draft.engine.pick(draft, self, action.option)
        else:
            draft.engine.answer(draft, self, action)


def waiting_effects(agenda: Iterable[Task]) -> list[Effect]:
    return [effect for task in agenda if isinstance(task, Script) for effect in task.effects]


def _is_cut_short(draft: "AnyDraft", script: Script) -> bool:
    return draft.chain >= LONGEST_CHAIN and script.cause is not None


def _stop_chain(draft: "AnyDraft", script: Script) -> None:
    """The rules then hear nothing until the chain ends, or they would only start again."""
    blamed = next((each for each in (script, *draft.scripts()) if each.is_rule), script)
    draft.tasks = tuple(task for task in draft.tasks if not isinstance(task, Script))
    draft.chain = LONGEST_CHAIN + 1
    draft.emit(ChainStopped(script.seat, blamed.name, LONGEST_CHAIN))
