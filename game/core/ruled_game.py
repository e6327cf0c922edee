"""A game that the rule engine runs. It gains all that house rules add: `act`, `pick`, bans and counters.

It gains `resign` too, which is never among its choices.
A subclass gives the game's own part of each method of the protocol, under the name `own_…`.
"""

import re
from abc import abstractmethod
from collections.abc import Sequence
from typing import Any, Generic, Self, TypeVar, cast

from game.core.chance import Chance
from game.core.effects import CHOOSE, LONGEST_CHAIN, Effect, all_effects
from game.core.engine import AnyEngine
from game.core.events import Event
from game.core.house_rules import Rule
from game.core.memory import AnyMemory, moved, read_memory, with_memory
from game.core.messages import Refusal, fault, refuse
from game.core.names import plain, suggestion
from game.core.protocol import Game, Json, Prompt, State, View
from game.core.rulebook import AnyRulebook, Context
from game.core.setup import Setup
from game.core.tasks import Act, Pick, Resign, Script

Own = TypeVar("Own")
NUMBER = re.compile("[0-9]{1,4}")
LONGEST_QUOTE = 60
HOUSE_ACTIONS = frozenset((Act, Pick, Resign))


def read_resignation(text: str) -> Resign | None:
    match text.casefold().split():
        case ["resign", seat] if NUMBER.fullmatch(seat):
            return Resign(int(seat))
    return None


class RuledGame(Game[State, View, Own | Act | Pick | Resign], Generic[State, View, Own]):
    """A view has the fields `agenda` and `memory`."""

    ending_rule: str
    """The id of the game's rule on how it ends, which has our ruling on resigning."""

    def __init__(self, setup: Setup, engine: AnyEngine) -> None:
        super().__init__(setup)
        self.engine = engine
        self.rules: AnyRulebook = engine.rules
        self._printed: list[Effect] = [effect for each in setup.all_components() for effect in each.do]
        written = [*self._printed, *(effect for rule in setup.rules for effect in rule.do)]
        may_pick = any(rule.may for rule in setup.rules)
        may_pick |= any(each.effect == CHOOSE for each in all_effects(written))
        self._is_plain = not (may_pick or self.rules.actions or self.rules.banning)

    @abstractmethod
    def asked_seat(self, view: View) -> int | None:
        """The seat to move, if the game goes on and the view is one that it can act from."""

    def has_sums(self, events: Sequence[Event]) -> bool:
        """Whether `events_with_sums` has more to tell of a step."""
        return False

    def events_with_sums(self, state: State, action: Any, chance: Chance) -> list[Event]:
        """Equal to those of `apply`, but their numbers may know what they were added up from."""
        return self.apply(state, action, chance)[1]

    def is_over(self, view: View) -> bool:
        return self.asked_seat(view) is None

    @abstractmethod
    def own_choices(self, view: View) -> list[Own]: ...

    @abstractmethod
    def own_check(self, view: View, action: Own) -> Refusal | None: ...

    def own_random_action(self, view: View, chance: Chance) -> Own:
        return chance.pick(self.own_choices(view), "random")

    @abstractmethod
    def passes(self, view: View) -> Sequence[Own]:
        """The ways to do nothing at this decision, were everything else forbidden."""

    def obliges(self, action: Own) -> bool:
        """Whether a seat that could play this is not let off by `passes`."""
        return True

    def asks_own_pick(self, view: View) -> bool:
        """Whether one of the game's own decisions is answered by `pick N`, which it then judges itself."""
        return False

    def unit_of(self, action: Own) -> str:
        return ""

    def scene(self, view: View) -> Any:
        """What the rulebook is asked about."""
        return view

    @abstractmethod
    def own_parse(self, text: str) -> Own: ...

    @abstractmethod
    def own_format(self, action: Own) -> str: ...

    @abstractmethod
    def own_encode(self, state: State) -> Json: ...

    @abstractmethod
    def own_encode_view(self, view: View) -> Json: ...

    @abstractmethod
    def own_decode(self, document: Json, memory: AnyMemory) -> State: ...

    def picking(self, view: View) -> Script | None:
        """The script that waits for a `pick`."""
        agenda = view.agenda  # type: ignore[attr-defined]
        return agenda[0] if agenda and isinstance(agenda[0], Script) and agenda[0].is_pick else None

    def choices(self, view: View) -> list[Own | Act | Pick]:
        seat = None if self._is_plain else self.asked_seat(view)
        if seat is None:
            return cast("list[Own | Act | Pick]", self.own_choices(view))
        if script := self.picking(view):
            return [Pick(each) for each in self.engine.offered(self.scene(view), script)]
        return [*self._allowed(view, seat), *self._open_acts(view, seat)]

    def _open_acts(self, view: View, seat: int) -> list[Act]:
        """Most of the time there are none, which is quicker to find than why each is refused."""
        scene, context = self.scene(view), Context(seat)
        for rule in self.rules.actions.values():
            if rule.units or self.rules.failing(scene, rule.conditions, context) is None:
                return [act for act, refusal in self.acts(view) if refusal is None]
        return []

    def acts(self, view: View) -> list[tuple[Act, Refusal | None]]:
        """Each action of the house rules, for each unit that it could be for, and why it is refused."""
        seat, scene = self.asked_seat(view), self.scene(view)
        if seat is None or not self.rules.actions:
            return []
        units = self.rules.actors(scene, seat)
        rules = self.rules.actions_of(seat)
        acts = [Act(rule.name, unit) for rule in rules for unit in (units if rule.units else [""])]
        return [(act, self._check_act(scene, seat, act)) for act in acts]

    def _allowed(self, view: View, seat: int) -> Sequence[Own]:
        """A seat with nothing left passes. Only where it cannot does a ban give way."""
        own = self.own_choices(view)
        if not self.rules.banning:
            return own
        has_bans = self.rules.banned_verbs(self.scene(view), seat)
        allowed = [each for each in own if not self._ban(view, seat, each)] if has_bans else own
        if any(map(self.obliges, allowed)):
            return allowed
        return [*allowed, *self.passes(view)] or own

    def _ban(self, view: View, seat: int, action: Own) -> Refusal | None:
        scene = self.scene(view)
        if not self.rules.banned_verbs(scene, seat):
            return None
        return self.rules.ban(scene, seat, self.own_format(action), self.unit_of(action))

    def check(self, view: View, action: Own | Act | Pick | Resign) -> Refusal | None:
        if self._is_plain and type(action) not in HOUSE_ACTIONS:
            return self.own_check(view, action)  # type: ignore[arg-type]
        if isinstance(action, Resign):
            return self._check_resignation(view, action.seat)
        seat, script = self.asked_seat(view), self.picking(view)
        if isinstance(action, Pick) and self.asks_own_pick(view):
            return self._check_own(view, seat, cast(Own, action))
        if isinstance(action, Act | Pick):
            if seat is None:
                return refuse(self.rules.turn_rule, "not_to_move")
            if isinstance(action, Pick):
                return self._check_pick(self.scene(view), script, action)
        elif seat is None or not script:
            return self._check_own(view, seat, action)
        if script:
            return refuse(self.rules.turn_rule, "must_pick")
        return self._check_act(self.scene(view), seat, cast(Act, action))

    def _check_resignation(self, view: View, seat: int) -> Refusal | None:
        if self.is_over(view):
            return refuse(self.ending_rule, "game_over")
        if seat not in range(self.rules.seats):
            return refuse(self.ending_rule, "no_such_seat", seat=str(seat), last=self.rules.seats - 1)
        if seat in self.scene(view).memory.resigned:
            return refuse(self.ending_rule, "has_resigned", who=self.setup.seat_name(seat))
        return None

    def _check_own(self, view: View, seat: int | None, action: Own) -> Refusal | None:
        refusal = self.own_check(view, action)
        if seat is None or not self.rules.banning:
            return refusal
        ban = self._ban(view, seat, action)
        may_give_way = (ban and not refusal) or ((ban or refusal) and action in self.passes(view))
        if may_give_way and action in self._allowed(view, seat):
            return None
        return ban or refusal

    def _check_pick(self, scene: Any, script: Script | None, pick: Pick) -> Refusal | None:
        if script is None:
            return refuse(self.rules.turn_rule, "nothing_to_pick")
        offered = self.engine.offered(scene, script)
        if pick.option in offered:
            return None
        return refuse(self.rules.turn_rule, "not_offered", options=", ".join(map(str, offered)))

    def _check_act(self, scene: Any, seat: int, act: Act) -> Refusal | None:
        rules = self.rules
        rule = rules.action_for(seat, act.name)
        if rule is None:
            hint = suggestion(act.name, (each.name for each in rules.actions_of(seat)))
            return refuse(rules.turn_rule, "unknown_action", action=act.name, hint=hint)
        if not rules.may_act(scene, seat):
            return refuse(rule.name, "not_time_to_act", name=rule.title)
        context = Context(seat, act.unit)
        return (
            rules.ban(scene, seat, f"act {rule.name}", act.unit)
            or self._check_actor(scene, rule, context)
            or self._check_limits(scene, rule, context)
        )

    def _check_actor(self, scene: Any, rule: Rule, context: Context) -> Refusal | None:
        if rule.units is None:
            return refuse(rule.name, "takes_no_unit", name=rule.title) if context.unit else None
        is_ready = context.unit in self.rules.actors(scene, context.seat)
        if is_ready and self.rules.matches(scene, rule.units, context.unit, context):
            return None
        return refuse(rule.name, "not_for_that_unit", name=rule.title, units=self.words.units(rule.units))

    def _check_limits(self, scene: Any, rule: Rule, context: Context) -> Refusal | None:
        if rule.once and set(self.rules.once_keys(scene, rule, context)) <= set(scene.memory.spent):
            return refuse(rule.name, "already_used", name=rule.title, once=self.words.once(rule.once))
        if failed := self.rules.failing(scene, rule.conditions, context):
            return refuse(rule.name, "condition_fails", name=rule.title, needs=self.words.condition(failed))
        if not rule.ends_turn and scene.memory.acts >= LONGEST_CHAIN:
            return refuse(rule.name, "too_many_acts", most=LONGEST_CHAIN)
        return None

    def random_action(self, view: View, chance: Chance) -> Own | Act | Pick:
        if self._is_plain:
            return self.own_random_action(view, chance)
        seat = self.asked_seat(view)
        if seat is None:
            return self.own_random_action(view, chance)
        if not self.picking(view):
            acts = self._open_acts(view, seat)
            if acts and (act := chance.pick([None, *acts], "random")):
                return act
            action = self.own_random_action(view, chance)
            if not self._ban(view, seat, action):
                return action
        return chance.pick(self.choices(view), "random")

    def parse(self, text: str) -> Own | Act | Pick | Resign:
        verb, *words = text.split() or [""]
        match verb.casefold(), words:
            case "act", [name]:
                return Act(plain(name))
            case "act", [name, unit]:
                return Act(plain(name), unit)
            case "pick", [option] if NUMBER.fullmatch(option):
                return Pick(int(option))
            case "resign", _:
                if resignation := read_resignation(text):
                    return resignation
                raise fault("core-bad-resignation", text=text.strip()[:LONGEST_QUOTE])
            case "act" | "pick", _:
                raise fault("core-bad-notation", text=text.strip()[:LONGEST_QUOTE])
        return self.own_parse(text)

    def format(self, action: Own | Act | Pick | Resign) -> str:
        if type(action) is Act:
            return f"act {action.name} {action.unit}".rstrip()
        if type(action) is Pick:
            return f"pick {action.option}"
        if type(action) is Resign:
            return f"resign {action.seat}"
        return self.own_format(action)  # type: ignore[arg-type]

    def encode(self, state: State) -> Json:
        view: Any = self.view(state, None)
        return with_memory(self.own_encode(state), view.memory)

    def encode_view(self, view: View) -> Json:
        return with_memory(self.own_encode_view(view), view.memory)  # type: ignore[attr-defined]

    def adopt(self, document: Json, before: Self) -> State:
        """A counter that is new has its first value, and another moves by as much as its `start` has."""
        old, counters = {each.name: each for each in before.setup.counters}, {}
        for each in self.setup.counters:
            if each.name in old and old[each.name].per == each.per:
                counters[each.name] = moved(document["counters"][each.name], old[each.name], each)
        return self.decode(document | {"counters": counters})

    def decode(self, document: Json) -> State:
        memory = read_memory(document, self.rules.first_memory, self.engine.script_type)
        if not all(self.engine.is_sound(each.script, self._printed) for each in memory.coming):
            raise fault("core-position-coming")
        resigned = memory.resigned
        if (
            resigned
            and not len(set(resigned) & set(range(self.rules.seats))) == len(resigned) < self.rules.seats
        ):
            raise fault("core-position-resigned")
        state = self.own_decode(document, memory)
        prompt = self.prompt(state) if resigned else None
        if isinstance(prompt, Prompt) and (prompt.seat in resigned or self.rules.last_side(memory)):
            raise fault("core-position-resigned-to-move")
        return state


AnyRuledGame = RuledGame[Any, Any, Any]
