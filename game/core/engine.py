"""The one rule engine. It works down a game's agenda, house rules included, until a seat must decide.

A game's turn is made of tasks, each of which either runs or waits for an action. The effects of a card, a
tile or a house rule are tasks too. A game gives the engine its effects, its counts and its tasks.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any, ClassVar, Generic, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from game.core.chance import Chance
from game.core.conditions import Condition
from game.core.effects import ADD, CHOOSE, LONGEST_CHAIN, ROLL, SET, Choice, Effect, Effects, all_effects
from game.core.events import Acted, ChainStopped, DelayEnded, EffectRan, Event, HouseRule, Picked, Resigned
from game.core.house_rules import ANNOUNCE, DUE, MARKERS, MAY, Rule
from game.core.memory import NO_MEMORY
from game.core.rulebook import AnyRulebook, Context
from game.core.shared_effects import SHARED, change_counter
from game.core.tasks import Act, Cause, Resign, Script, Task

YES, NO = 0, 1
"""The options of a rule that asks first."""
FOR_GOOD = ("game", "seat")
"""A `once` of these is never given back, so that its rule need not even be judged again."""


class Miss(Struct, frozen=True):
    """Why a rule did not fire: the `condition` that failed, in that `scene`, or else its `once`."""

    rule: Rule
    context: Context
    scene: Any
    condition: Condition | None


State = TypeVar("State", bound=Struct)


class Draft(Generic[State]):
    """The working copy of a state, while one action and all that it sets off is carried out.

    The state has the engine's fields: `memory`, and `agenda` and `chain`, which are stale until it is done.
    """

    is_over = False
    heard = 0
    """How many of the events the house rules have been told of."""
    fired: tuple[Task, ...] = ()
    """The house rules that have yet to join the agenda."""
    following: tuple[Task, ...] = ()
    """What the task in hand has set off. It goes to the front of the agenda."""

    actor: tuple[int, Any] | None = None
    """The seat whose action this is, and its options as the action began, if standing rules set any."""

    def __init__(self, engine: "AnyEngine", state: Any, chance: Chance) -> None:
        self.engine = engine
        self.state: State = state
        self.chance = chance
        self.events: list[Event] = []
        self.tasks: tuple[Task, ...] = state.agenda
        self.chain: int = state.chain
        """How many effects have run in a row."""

    @property
    def scene(self) -> Any:
        return self.state

    def options_of(self, seat: int) -> Any:
        """A standing rule that an action brings into force changes that seat's options from its next one."""
        if self.actor and self.actor[0] == seat:
            return self.actor[1]
        return self.engine.rules.options(self.scene, seat)

    def begin_round(self) -> None:
        if (memory := self.scene.memory).spent:
            self.change(memory=memory.forgetting("round/"))

    def begin_turn(self, seat: int) -> None:
        """Call it for a missed turn too, and before the turn's event. What was put off till now is due."""
        memory = self.scene.memory
        if memory is NO_MEMORY or not (memory.spent or memory.coming or memory.acts):
            return
        coming = []
        for each in memory.coming:
            if each.script.seat != seat:
                coming.append(each)
            elif each.turns > 1:
                coming.append(replace(each, turns=each.turns - 1))
            else:
                self.fired += (each.script,)
        self.change(memory=replace(memory.forgetting(f"turn/{seat}/"), coming=tuple(coming), acts=0))

    def spend(self, key: str) -> None:
        if key and key not in (memory := self.scene.memory).spent:
            self.change(memory=replace(memory, spent=(*memory.spent, key)))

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
        if self.engine.rules.listening and self.engine.has_rules_due(self):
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
    effects: ClassVar[Effects]
    script_type: ClassVar[type[Script]] = Script
    asks_at_limit: ClassVar[bool] = False
    """Whether the effect that a long chain stops at still asks for its target."""

    def __init__(self, rules: AnyRulebook) -> None:
        self.rules = rules
        self.misses: list[Miss] | None = None
        """While this is a list, it gathers the rules that heard their event and did not fire."""
        self._scripts = {name: each.script for name, each in rules.by_name.items()}
        self._keeping_events = {name for name, each in rules.by_name.items() if each.keeps_event}
        self._reading_events = {name for name, each in rules.by_name.items() if each.reads_event}
        is_unheard = HouseRule.type not in rules.listening
        self._tallies = {each.name for each in rules.by_name.values() if is_unheard and self._is_tally(each)}

    def _is_tally(self, rule: Rule) -> bool:
        """Whether all that it does is to change one counter of its own seat, or of the table."""
        if len(rule.do) != 1 or rule.once or rule.do[0].effect not in (ADD, SET):
            return False
        effect = rule.do[0]
        is_plain = effect == Effect(effect.effect, count=effect.count, details=effect.details)
        return is_plain and self.rules.counters[effect.details["counter"]].per != "unit"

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

    @abstractmethod
    def owners(self, draft: D, script: S) -> Sequence[Context]:
        """The seats, or the units, that the script's next effect is for, if all games share it."""

    @abstractmethod
    def end_turn(self, draft: D, seat: int, unit: str) -> None:
        """An action has `ends_turn`. Its effects have been set off, and have yet to run."""

    @abstractmethod
    def win_by_resignation(self, draft: D, winner: int) -> None:
        """End the game where it stands."""

    def withdraw(self, draft: D, seat: int) -> None:
        """The game goes on without a seat. One for more than two takes its pieces off, and ends its turn."""
        raise NotImplementedError

    def handed_to(self, draft: D, script: S, seat: int) -> S:
        """The script, with that seat as its `self`."""
        return replace(script, seat=seat)

    def is_banned(self, draft: D, script: S) -> bool:
        """Whether a standing rule forbids every answer to what the script's next effect asks."""
        return self.rules.ban(draft.scene, script.seat, "target") is not None

    def interrupts(self, draft: D) -> bool:
        """Asked before each task. A game may act on what the last one left, and then says that it did."""
        return False

    def play(self, draft: D, action: Any) -> None:
        task = draft.tasks[0] if draft.tasks else self.phase(draft)
        if self.rules.setting:
            seat = self.seat_to_move(draft)
            draft.actor = seat, self.rules.options(draft.scene, seat)
        if type(action) is Act:
            seat = self.seat_to_move(draft)
            rule = self.rules.action_for(seat, action.name)
            assert rule is not None
            self.act(draft, seat, replace(action, name=rule.name))
        elif type(action) is Resign:
            self.resign(draft, action.seat)
        else:
            draft.tasks = draft.tasks[1:]
            task.play(draft, action)
        self.settle(draft)

    @abstractmethod
    def seat_to_move(self, draft: D) -> int:
        """Before the action has changed anything."""

    def resign(self, draft: D, seat: int) -> None:
        """Its effects lapse, whether they were waiting or had been put off."""
        memory = draft.scene.memory
        coming = tuple(each for each in memory.coming if each.script.seat != seat)
        draft.change(memory=replace(memory, resigned=(*memory.resigned, seat), coming=coming))
        draft.emit(Resigned(seat))
        if winners := self.rules.last_side(draft.scene.memory):
            self.win_by_resignation(draft, winners[0])
            return
        draft.tasks = tuple(
            task for task in draft.tasks if not (isinstance(task, Script) and task.seat == seat)
        )
        self.withdraw(draft, seat)

    def act(self, draft: D, seat: int, act: Act) -> None:
        rule, event = self.rules.actions[act.name], Acted(seat, act.name, act.unit or None)
        if rule.once:
            keys = self.rules.once_keys(draft.scene, rule, Context(seat, act.unit))
            draft.spend(next(key for key in keys if key not in draft.scene.memory.spent))
        draft.change(memory=replace(draft.scene.memory, acts=draft.scene.memory.acts + 1))
        draft.emit(event)
        cause = Cause("rule", rule.name, event.args if rule.name in self._keeping_events else {})
        draft.then(self.script_of(draft, Script(seat, cause, rule.do), event))
        if rule.ends_turn:
            self.end_turn(draft, seat, act.unit)

    def offered(self, scene: Any, script: S) -> list[int]:
        """The options that a `pick` may name."""
        if self.rules.ban(scene, script.seat, "pick"):
            return []
        if script.effect.effect != CHOOSE:
            return [] if script.is_spent(scene.memory) else [YES, NO]
        options, context = enumerate(script.effect.options), script.context
        return [place for place, each in options if self.rules.holds(scene, each.conditions, context)]

    def pick(self, draft: D, script: S, option: int) -> None:
        effect, *rest = script.effects
        chosen = effect.options[option] if effect.options else Choice()
        effects = () if effect == MAY and option == NO else (*chosen.do, *rest)
        draft.chain += 1
        if effect.options and script.cause:
            draft.spend(script.cause.once)
        draft.emit(Picked(script.seat, script.name, option, chosen.label, chosen.label_fr))
        if effects:
            draft.then(replace(script, effects=effects))

    def settle(self, draft: D) -> None:
        """Do all that needs no decision."""
        has_rules = self.rules.listening
        while not draft.is_over:
            if draft.following:
                draft.tasks, draft.following = draft.following + draft.tasks, ()
            if draft.fired or (has_rules and draft.heard < len(draft.events)):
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
        listening = self.rules.listening
        for event in news:
            for rule in listening.get(event.type, ()):
                self._hear(draft, rule, event)

    def _hear(self, draft: D, rule: Rule, event: Event) -> None:
        """An event with no `seat` happens to every seat, and one whose `seat` is None to nobody."""
        rules, scene = self.rules, draft.scene
        args = event.args if rule.name in self._reading_events else {}
        for seat in [event.seat] if hasattr(event, "seat") else range(rules.seats):
            if seat is None or (rules.owners and seat not in rules.owners.get(rule.name, (seat,))):
                continue
            if seat in scene.memory.resigned:
                continue
            context = Context(seat, getattr(event, "unit", None) or "", args)
            if rule.once in FOR_GOOD and self.misses is None and self._is_spent(scene, rule, context):
                continue
            if rule.conditions and (failed := rules.failing(scene, rule.conditions, context)):
                if self.misses is not None:
                    self.misses.append(Miss(rule, context, scene, failed))
                continue
            # Whether it is spent is asked when its time comes, since another seat may have used it by then.
            for once in rules.once_keys(scene, rule, context)[:1] if rule.once else [""]:
                cause = Cause("rule", rule.name, args if rule.name in self._keeping_events else {}, once)
                draft.fired += (self.script_of(draft, Script(seat, cause, self._scripts[rule.name]), event),)

    def _is_spent(self, scene: Any, rule: Rule, context: Context) -> bool:
        return self.rules.once_keys(scene, rule, context)[0] in scene.memory.spent

    def has_rules_due(self, draft: D) -> bool:
        self.listen(draft)
        return bool(draft.fired)

    def _queue_rules(self, draft: D) -> None:
        self.listen(draft)
        if draft.fired and draft.chain <= LONGEST_CHAIN:
            draft.last(*draft.fired)
        draft.fired = ()

    def advance(self, draft: D, script: S) -> None:
        """Run the script's next effect, which needs no decision, and put the rest back."""
        effect = script.effects[0]
        if effect is ANNOUNCE and script.name in self._tallies:
            self._tally(draft, script)
            return
        if effect.conditions or effect.count_of:
            rest = self.judged(draft, script)
            draft.chain += len(rest.effects) < len(script.effects)
            draft.tasks = (rest, *draft.tasks) if rest.effects else draft.tasks
            return
        if effect.effect in MARKERS and self._is_dropped(draft, script):
            return
        # A reminder is nothing but its announcement, and may still set itself off.
        draft.chain += effect.effect not in MARKERS or len(script.effects) == 1
        rest = self.rest_of(draft, script)
        if rest.effects:
            draft.tasks = (rest, *draft.tasks)
        self.run_first(draft, script)

    def _tally(self, draft: D, script: S) -> None:
        """The commonest rule of all asks nothing and cannot lapse, so it takes one step instead of two."""
        draft.emit(HouseRule(script.seat, script.name))
        draft.chain += 1
        change_counter(draft, replace(script, effects=script.effects[1:]), Context(script.seat))

    def _is_dropped(self, draft: D, script: S) -> bool:
        is_spent = script.is_spent(draft.scene.memory)
        if is_spent and self.misses is not None:
            self.misses.append(Miss(self.rules.by_name[script.name], script.context, draft.scene, None))
        return is_spent or script.effect == MAY

    def judged(self, draft: D, script: S) -> S:
        """The script once its next effect's `if` has been judged, and its count worked out."""
        effect, *rest = script.effects
        count: int | None = effect.count
        if not self.rules.holds(draft.scene, effect.conditions, script.context):
            count = None
        elif effect.count_of:
            count = self._counted(draft, script)
        if count is not None:
            rest.insert(0, replace(effect, count=count, count_of="", conditions=()))
        return replace(script, effects=tuple(rest))

    def _counted(self, draft: D, script: S) -> int | None:
        """None if it comes to nothing to do. More than the effect takes is as much as it takes."""
        name, limits = script.effect.count_of, self.effects[script.effect.effect].counts
        value = self.rules.count(draft.scene, name.removeprefix("-"), script.context)
        if limits is None or not isinstance(value, int | float):
            return None
        count = -int(value) if name.startswith("-") else int(value)
        return None if count < limits[0] == 1 else max(limits[0], min(count, limits[1]))

    def rest_of(self, draft: D, script: S) -> S:
        """What is left after the next effect. A roll is thrown here, since its outcome joins the rest."""
        effect, rest = script.effects[0], script.effects[1:]
        if effect.effect == ROLL:
            rest = effect.outcomes[self.roll(draft, script, len(effect.outcomes)) - 1] + rest
        return replace(script, effects=rest)

    def run_first(self, draft: D, script: S) -> None:
        effect, before, told = script.effects[0], draft.state, len(draft.events)
        name = effect.effect
        if name in MARKERS:
            draft.emit((HouseRule if effect == ANNOUNCE else DelayEnded)(script.seat, script.name))
            has_run = len(script.effects) == 1
        elif name == ROLL:
            has_run = True
        elif self.rules.banning and self.is_banned(draft, script) and self.asks(draft, script):
            return
        else:
            if name in SHARED:
                for owner in self.owners(draft, script):
                    SHARED[name](draft, script, owner)
            else:
                self.run_effect(draft, script)
            if len(draft.events) == told and draft.state != before:
                draft.emit(EffectRan(script.seat, script.name, effect))
            has_run = not all(each.is_lapse for each in draft.events[told:])
        if has_run and script.cause and script.cause.once:
            draft.spend(script.cause.once)

    def run_at_once(self, draft: D, script: S) -> S:
        """Run effects with no task or house rule between them. Returns the rest, from the first that asks."""
        for _ in range(LONGEST_CHAIN):
            if not script.effects or draft.is_over or script.waits(draft):
                return script
            if script.effect.conditions or script.effect.count_of:
                script = self.judged(draft, script)
                continue
            rest = self.rest_of(draft, script)
            self.run_first(draft, script)
            script = rest
        if script.effects and not draft.is_over:
            draft.emit(ChainStopped(script.seat, script.name, LONGEST_CHAIN))
        return replace(script, effects=())

    def is_sound(self, script: Script, printed: Iterable[Effect] = ()) -> bool:
        """Whether a script from a document holds only effects of its house rule, or else `printed` ones."""
        rule = self.rules.by_name.get(script.name) if script.is_rule else None
        sources = [DUE, *all_effects(rule.script if rule else printed)]
        are_known = all(self._comes_from(sources, effect) for effect in script.effects)
        may_spend = rule is not None or not (script.cause and script.cause.once)
        return are_known and may_spend and bool(script.effects) and script.seat in range(self.rules.seats)

    def _comes_from(self, sources: list[Effect], effect: Effect) -> bool:
        """In play an effect may have been judged, aimed or partly spent."""
        if effect in sources:
            return True
        kind = self.effects.get(effect.effect)
        return kind is not None and kind.allows(effect) and any(_may_become(each, effect) for each in sources)


def _may_become(source: Effect, effect: Effect) -> bool:
    aimed = replace(source, who=effect.who, count=effect.count)
    count_fits = source.count_of or effect.count == source.count or 1 <= effect.count < source.count
    return bool(count_fits) and effect in (aimed, replace(aimed, count_of="", conditions=()))


AnyEngine = Engine[Any, Any]
