"""The one rule engine. It works down a game's agenda, house rules included, until a seat must decide.

A game's turn is made of tasks, each of which either runs or waits for an action. The effects of a card, a
tile or a house rule are tasks too. A game gives the engine its effects, its counts and its tasks.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any, ClassVar, Generic, Literal, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from game.core.chance import Chance
from game.core.effects import LONGEST_CHAIN, ROLL, Effect, Effects, all_effects
from game.core.events import ChainStopped, EffectRan, Event, HouseRule
from game.core.names import snake_case
from game.core.setup import Setup
from game.core.triggers import ANNOUNCE, Trigger, Triggers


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


class Cause(Struct, frozen=True):
    kind: Literal["card", "tile", "ability", "spell", "rule"]
    name: str


class Script(Task, frozen=True):
    """The effects that are left of a seat's card, tile, ability, spell or house rule.

    One with no cause is the game's own doing, and is never cut short. A game adds what its seat has picked.
    """

    cause: Cause | None = None
    effects: tuple[Effect, ...] = ()

    before_rules = True

    @property
    def kind(self) -> str:
        return "target"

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
        may_ask = draft.engine.asks_at_limit or not _is_cut_short(draft, self)
        return may_ask and draft.engine.asks(draft, self)

    def run(self, draft: "AnyDraft") -> None:
        if _is_cut_short(draft, self):
            _stop_chain(draft, self)
            return
        draft.chain += self.effect != ANNOUNCE
        rest = draft.engine.rest_of(draft, self)
        if rest.effects:
            draft.tasks = (rest, *draft.tasks)
        draft.engine.run_first(draft, self)

    def play(self, draft: "AnyDraft", action: Any) -> None:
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


State = TypeVar("State", bound=Struct)


class Draft(Generic[State]):
    """The working copy of a state, while one action and all that it sets off is carried out.

    The state has the fields `agenda` and `chain`, which are the engine's, and are stale until it is done.
    """

    is_over = False
    heard = 0
    """How many of the events the house rules have been told of."""
    fired: tuple[Task, ...] = ()
    """The house rules that have yet to join the agenda."""
    following: tuple[Task, ...] = ()
    """What the task in hand has set off. It goes to the front of the agenda."""

    def __init__(self, engine: "AnyEngine", state: Any, chance: Chance) -> None:
        self.engine = engine
        self.state: State = state
        self.chance = chance
        self.events: list[Event] = []
        self.tasks: tuple[Task, ...] = state.agenda
        self.chain: int = state.chain
        """How many effects have run in a row."""

    def change(self, **changes: Any) -> None:
        self.state = replace(self.state, **changes)

    def emit(self, event: Event) -> None:
        self.events.append(event)

    def then(self, *tasks: Task) -> None:
        """Do these once the task in hand is done, after whatever it has already set off."""
        self.following += tasks

    def first(self, task: Task) -> None:
        """Do this once the task in hand is done, before whatever it has already set off."""
        self.following = (task, *self.following)

    def last(self, *scripts: Task) -> None:
        """Do these after the effects that are waiting, but before the turn goes on."""
        others = (place for place, task in enumerate(self.tasks) if not task.before_rules)
        place = next(others, len(self.tasks))
        self.tasks = (*self.tasks[:place], *scripts, *self.tasks[place:])

    def after_rules(self, task: Task) -> None:
        """Do this once the house rules that have been set off have run: at once, if there are none."""
        if self.engine.triggers.listening and self.engine.has_rules_due(self):
            self.then(task)
        else:
            task.run(self)

    def scripts(self) -> list[Script]:
        return [task for task in self.tasks if isinstance(task, Script)]

    def keep_only_rules(self) -> None:
        self.tasks = tuple(script for script in self.scripts() if script.is_rule)
        self.following = ()


AnyDraft = Draft[Any]
D = TypeVar("D", bound=AnyDraft)
S = TypeVar("S", bound=Script)


class Engine(ABC, Generic[D, S]):
    """`counts` are what a house rule's `if` may name: each takes the draft and a seat."""

    effects: ClassVar[Effects]
    counts: ClassVar[Mapping[str, Callable[[Any, int], int]]]
    asks_at_limit: ClassVar[bool] = False
    """Whether the effect that a long chain stops at still asks for its target."""

    def __init__(self, setup: Setup) -> None:
        self.triggers = Triggers(setup.triggers, len(setup.seats))

    @abstractmethod
    def phase(self, draft: D) -> Task:
        """Where the turn stands, when the agenda is empty."""

    @abstractmethod
    def script_of(self, draft: D, rule: Script, event: Event) -> S:
        """The game's own script for a house rule that an event has set off."""

    @abstractmethod
    def asks(self, draft: D, script: S) -> bool:
        """Whether the script's next effect needs its seat to pick something."""

    @abstractmethod
    def answer(self, draft: D, script: S, action: Any) -> None:
        """Put the script back, with what was picked."""

    @abstractmethod
    def roll(self, draft: D, script: S, faces: int) -> int:
        """Throw the die of the script's `roll`, and tell of it."""

    @abstractmethod
    def run_effect(self, draft: D, script: S) -> None:
        """Call the function of the script's next effect, on whatever it falls on."""

    def interrupts(self, draft: D) -> bool:
        """Asked before each task. A game may act on what the last one left, and then says that it did."""
        return False

    def play(self, draft: D, action: Any) -> None:
        if draft.tasks:
            task, draft.tasks = draft.tasks[0], draft.tasks[1:]
        else:
            task = self.phase(draft)
        task.play(draft, action)
        self.settle(draft)

    def settle(self, draft: D) -> None:
        """Do all that needs no decision."""
        has_rules = self.triggers.listening
        while not draft.is_over:
            if draft.following:
                draft.tasks, draft.following = draft.following + draft.tasks, ()
            if has_rules:
                self._queue_rules(draft)
            if self.interrupts(draft):
                continue
            task = draft.tasks[0] if draft.tasks else self.phase(draft)
            if task.waits(draft):
                break
            if draft.tasks:
                draft.tasks = draft.tasks[1:]
            if draft.chain and task.ends_chain and not task.before_rules:
                draft.chain = 0
            task.run(draft)
        agenda = () if draft.is_over else draft.tasks
        # Rules that keep asking for decisions would otherwise never be stopped.
        chain = draft.chain if has_rules and agenda and agenda[0].before_rules else 0
        if agenda or draft.state.agenda or draft.state.chain:
            draft.change(agenda=agenda, chain=chain)

    def listen(self, draft: D) -> None:
        """Fire the house rules that the latest events set off, by the counts as they stand now."""
        news, draft.heard = draft.events[draft.heard :], len(draft.events)
        for trigger, seat, event in self.triggers.due(news, partial(self.count, draft)):
            rule = Script(seat, Cause("rule", trigger.name), trigger.script)
            draft.fired += (self.script_of(draft, rule, event),)

    def has_rules_due(self, draft: D) -> bool:
        self.listen(draft)
        return bool(draft.fired)

    def count(self, draft: D, name: str, seat: int) -> int:
        return self.counts[name](draft, seat)

    def _queue_rules(self, draft: D) -> None:
        self.listen(draft)
        if draft.fired and draft.chain <= LONGEST_CHAIN:
            draft.last(*draft.fired)
        draft.fired = ()

    def rest_of(self, draft: D, script: S) -> S:
        """What is left after the next effect. A roll is thrown here, since its outcome joins the rest."""
        effect, rest = script.effect, script.effects[1:]
        if effect.effect == ROLL:
            rest = effect.outcomes[self.roll(draft, script, len(effect.outcomes)) - 1] + rest
        return replace(script, effects=rest)

    def run_first(self, draft: D, script: S) -> None:
        if script.effect == ANNOUNCE:
            draft.emit(HouseRule(script.seat, script.name))
        elif script.effect.effect != ROLL:
            before, told = draft.state, len(draft.events)
            self.run_effect(draft, script)
            if len(draft.events) == told and draft.state != before:
                draft.emit(EffectRan(script.seat, script.name, script.effect))

    def run_at_once(self, draft: D, script: S) -> None:
        """Run effects that ask nothing, with no task or house rule between them."""
        for _ in range(LONGEST_CHAIN):
            if not script.effects or draft.is_over:
                return
            rest = self.rest_of(draft, script)
            self.run_first(draft, script)
            script = rest
        if script.effects and not draft.is_over:
            draft.emit(ChainStopped(script.seat, script.name, LONGEST_CHAIN))

    def is_sound(self, script: Script, printed: Iterable[Effect] = ()) -> bool:
        """Whether a script from a document holds only effects of its house rule, or else `printed` ones.

        In play an effect may be aimed, or partly spent, so its `who` and its `count` may differ.
        """
        rule: Trigger | None = self.triggers.by_name.get(script.name) if script.is_rule else None
        sources = list(all_effects(rule.script if rule else printed))
        are_known = all(self._comes_from(sources, effect) for effect in script.effects)
        return are_known and bool(script.effects) and script.seat in range(self.triggers.seats)

    def _comes_from(self, sources: list[Effect], effect: Effect) -> bool:
        return effect in sources or any(
            replace(source, who=effect.who, count=effect.count) == effect
            and source != ANNOUNCE
            and effect.who in self.effects[effect.effect].who
            and (effect.count == source.count or 1 <= effect.count < source.count)
            for source in sources
        )


AnyEngine = Engine[Any, Any]
