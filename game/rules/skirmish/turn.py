"""The phases of a battle, each beside the actions that answer it: deployment, then turns (B4, B5)."""

from msgspec.structs import replace

from game.core.chance import Chance
from game.core.messages import Fault, Refusal, refuse
from game.core.rulebook import Context
from game.core.tasks import Act, Task
from game.rules.skirmish import choices, events
from game.rules.skirmish.actions import (
    Action,
    Attack,
    Call,
    Deploy,
    First,
    Move,
    Order,
    format_action,
    verb_of,
)
from game.rules.skirmish.activation import check_may_act, check_order, so_far
from game.rules.skirmish.attacks import check_attack, spell_of, volleys
from game.rules.skirmish.combat import announce, throw
from game.rules.skirmish.deployment import check_deploy, check_may_deploy, in_reserve, may_deploy
from game.rules.skirmish.draft import Draft
from game.rules.skirmish.effects import cast
from game.rules.skirmish.field import Field
from game.rules.skirmish.judge import DEPLOYING, Decision
from game.rules.skirmish.manual import ask_players
from game.rules.skirmish.morale import Fear, frights, move_unit, try_to_rally
from game.rules.skirmish.moving import check_move
from game.rules.skirmish.opening import reserve_of
from game.rules.skirmish.placing import Placer, check_no_room, with_deployed
from game.rules.skirmish.state import WARDS, Activation

UnitAction = Move | Attack | Order


def begin(draft: Draft) -> None:
    """The loser of a tactical roll deploys first."""
    draft.scenario.begin(draft)
    scores = _tactical_roll(draft, list(draft.book.seats))
    draft.then(Next(max(scores, key=scores.__getitem__)))


class Deployment(Decision, frozen=True, tag="deploy"):
    """It `is_mid_turn` if a `spawn` has called the reserve."""

    is_mid_turn: bool = False

    verbs = DEPLOYING

    def rule(self, field: Field) -> str:
        return field.terms.deployment_rule

    def needs_player(self, field: Field) -> bool:
        return bool(may_deploy(field, self.seat))

    def check(self, field: Field, action: Deploy | Order) -> Refusal | None:
        if isinstance(action, Deploy):
            return check_deploy(field, action)
        return check_may_deploy(field, action.unit) or check_no_room(field, action.unit)

    def choices(self, field: Field) -> list[Action]:
        return [choices.deployment(field, unit) for unit in choices.ready_units(field)]

    def random_action(self, field: Field, chance: Chance) -> Action:
        return choices.random_deployment(field, chance)

    def play(self, draft: Draft, action: Deploy | Order) -> None:
        if isinstance(action, Deploy):
            draft.state = with_deployed(draft.field, action)
            ids = tuple(model.id for model in draft.field.models_of(action.unit))
            draft.emit(events.Deploy(self.seat, action.unit, ids, action.points))
            if draft.state.turn:
                draft.emit(events.ReserveArrives(self.seat, action.unit))
        elif draft.state.turn:
            _postpone(draft, action.unit)
        else:
            draft.change_unit(action.unit, withdrawn=True, power=0)
            draft.emit(events.Withdraw(self.seat, action.unit))
        self.run(draft)

    def run(self, draft: Draft) -> None:
        draft.then(Reserves(is_mid_turn=self.is_mid_turn) if draft.state.turn else Next(self.seat))


def start_turn(draft: Draft) -> None:
    units = tuple(replace(unit, acted=False) for unit in draft.state.units)
    draft.change(turn=draft.state.turn + 1, activations=0, units=units)
    draft.begin_round()
    for seat in draft.book.seats:
        draft.begin_turn(seat)
        draft.emit(events.TurnStart(seat, draft.state.turn))
    _roll_for_reserves(draft)
    if in_reserve(draft.field):
        draft.then(Reserves())
    else:
        _open_turn(draft)


def _roll_for_reserves(draft: Draft) -> None:
    """S8: one die for each seat's units of one entry of `[[reserves]]`."""
    due = [unit for unit in draft.state.units if unit.roll and unit.arrives <= draft.state.turn]
    for place, reserve in enumerate(draft.book.reserves if due else ()):
        for seat in draft.book.seats:
            units = [
                each.id for each in due if each.side == seat and reserve_of(draft.field, each.id) is reserve
            ]
            if units and reserve.roll:
                die = draft.chance.die(draft.purpose("reserve", f"{place}/{seat}"))
                draft.emit(events.ReserveRoll(seat, tuple(units), die, reserve.roll))
                outcome = {"roll": 0} if die >= reserve.roll else {"arrives": draft.state.turn + 1}
                for unit in units:
                    draft.change_unit(unit, **outcome)


class Reserves(Task, frozen=True):
    """Those that are due come on, seat by seat, before anything else happens in the turn."""

    is_mid_turn: bool = False

    def run(self, draft: Draft) -> None:
        for seat in draft.book.seats:
            for unit in may_deploy(draft.field, seat):
                if Placer(draft.field, unit.id).any_place() is None:
                    _postpone(draft, unit.id)
            if may_deploy(draft.field, seat):
                draft.then(Deployment(seat, self.is_mid_turn))
                return
        if not self.is_mid_turn:
            _open_turn(draft)


def _postpone(draft: Draft, unit: str) -> None:
    draft.change_unit(unit, arrives=draft.state.turn + 1)
    draft.emit(events.ReserveWaits(draft.side_of(unit), unit))


def _open_turn(draft: Draft) -> None:
    draft.scenario.start_turn(draft)
    present = [seat for seat in draft.book.seats if draft.field.units_of(seat)]
    scores = _tactical_roll(draft, present) if present else {}
    draft.scenario.after_tactical_roll(draft, list(scores.values()))
    if len(present) > 1:
        draft.then(ChooseFirst(max(scores, key=scores.__getitem__)))
    else:
        _hand_over(draft, last=0)


class ChooseFirst(Decision, frozen=True, tag="first"):
    """The winner of the tactical roll says who activates first."""

    verbs = ("first",)

    def needs_player(self, field: Field) -> bool:
        return self.seat not in field.memory.resigned

    def check(self, field: Field, action: First) -> Refusal | None:
        if action.seat not in field.book.seats:
            return refuse("B4", "no_such_seat", seat=action.seat, last=field.book.seat_count - 1)
        if action.seat in field.memory.resigned:
            return refuse("B4", "has_resigned", who=field.book.setup.seat_name(action.seat))
        return None

    def choices(self, field: Field) -> list[Action]:
        return [First(seat) for seat in field.book.seats if seat not in field.memory.resigned]

    def run(self, draft: Draft) -> None:
        _hand_over(draft, last=self.seat)

    def play(self, draft: Draft, action: First) -> None:
        draft.emit(events.First(self.seat, action.seat))
        _hand_over(draft, last=(action.seat - 1) % draft.book.seat_count)


class Activate(Decision, frozen=True):
    """A seat picks a unit by giving it its first order, and is asked again until that unit ends."""

    verbs = ("walk", "run", "assault", "close", "shoot", "strike", "cast", "end")

    def takes(self, field: Field, verb: str) -> bool:
        return verb in self.verbs or verb in field.orders

    def needs_player(self, field: Field) -> bool:
        if active := field.state.active:
            return bool(field.models_of(active.unit)) and field.units[active.unit].side == self.seat
        return field.state.turn > 0 and bool(field.yet_to_act(self.seat))

    def check(self, field: Field, action: UnitAction) -> Refusal | None:
        if isinstance(action, Move):
            return check_move(field, action)
        if isinstance(action, Attack):
            return check_attack(field, action)
        return check_may_act(field, action.unit) if action.kind == "end" else check_order(field, action)

    def choices(self, field: Field) -> list[Action]:
        return [action for unit in choices.ready_units(field) for action in choices.of_unit(field, unit)]

    def random_action(self, field: Field, chance: Chance) -> Action:
        return choices.random_activation(field, chance)

    def play(self, draft: Draft, action: UnitAction) -> None:
        if draft.state.active:
            _perform(draft, self.seat, action)
            return
        rallies = draft.field.units[action.unit].routed
        _activate(draft, self.seat, action.unit)
        if events.Activate.type in draft.engine.rules.listening:
            draft.then(Begin(self.seat, action.unit, format_action(action), rallies))
        else:
            _start_acting(draft, self.seat, action.unit, rallies)
            _perform(draft, self.seat, action)

    def run(self, draft: Draft) -> None:
        Close(self.seat).run(draft)


class Begin(Task, frozen=True):
    """A unit's first action, in notation. It waits for the house rules on `activate`, and is judged again."""

    unit: str = ""
    action: str = ""
    rallies: bool = False

    def run(self, draft: Draft) -> None:
        prompt = Activate(self.seat)
        asked = draft.field.after(replace(draft.state, agenda=(prompt,)))
        action = self._read(draft)
        if action and prompt.takes(asked, verb_of(action)) and prompt.check(asked, action) is None:
            _start_acting(draft, self.seat, action.unit, self.rallies)
            _perform(draft, self.seat, action)
            return
        if draft.field.models_of(self.unit):
            _start_acting(draft, self.seat, self.unit, rallies=False)
            draft.emit(events.ChooseAgain(self.seat, self.unit))
        draft.then(prompt)

    def _read(self, draft: Draft) -> UnitAction | None:
        """An edited position may hold any text."""
        try:
            action = draft.scenario.notation.parse(self.action)
        except Fault:
            return None
        return action if isinstance(action, UnitAction) else None


def begin_with_act(draft: Draft, seat: int, act: Act) -> None:
    """An action of the house rules activates its unit, as any other order does."""
    _activate(draft, seat, act.unit)
    draft.after_rules(BeginAct(seat, act.unit, act.name))


class BeginAct(Task, frozen=True):
    """As `Begin`, for an action of the house rules. The seat's prompt is still on the agenda."""

    unit: str = ""
    name: str = ""

    def run(self, draft: Draft) -> None:
        if not draft.field.models_of(self.unit):
            return
        _start_acting(draft, self.seat, self.unit, rallies=False)
        rules = draft.book.rules
        if rules and rules.still_allows(draft.field, self.name, Context(self.seat, self.unit)):
            draft.engine.act(draft, self.seat, Act(self.name, self.unit))
        else:
            draft.emit(events.ChooseAgain(self.seat, self.unit))


def _perform(draft: Draft, seat: int, action: UnitAction) -> None:
    if verb_of(action) == "end":
        draft.then(Close(seat))
    else:
        _carry_out(draft, seat, action)
        draft.then(Activate(seat))


class Close(Task, frozen=True):
    def run(self, draft: Draft) -> None:
        if active := draft.state.active:
            _end(draft, self.seat, active.unit)
            draft.scenario.after_activation(draft, self.seat, active.unit)
        _hand_over(draft, last=self.seat)


class Pass(Decision, frozen=True):
    """Only an edited position can leave a seat with nothing to do."""

    verbs = ("pass",)

    def choices(self, field: Field) -> list[Action]:
        return [Call("pass")]

    def play(self, draft: Draft, action: Call) -> None:
        draft.then(Next(self.seat))


def _hand_over(draft: Draft, last: int) -> None:
    draft.scenario.between_activations(draft)
    draft.then(Next(last))


class Next(Task, frozen=True):
    """The seats take it in turns after `seat`, for as long as any has a unit to deploy or to activate."""

    def run(self, draft: Draft) -> None:
        in_order = draft.book.seats_after(self.seat)
        if draft.state.turn == 0:
            if seats := [seat for seat in in_order if may_deploy(draft.field, seat)]:
                draft.then(Deployment(seats[0]))
            else:
                start_turn(draft)
            return
        _skip_units(draft)
        seats = [seat for seat in in_order if draft.field.yet_to_act(seat)]
        if len(seats) > 1 and draft.state.misses[seats[0]]:
            draft.add("misses", seats[0], -1)
            draft.emit(events.MissTurn(seats[0], None))
            draft.then(Activate(seats[1]))
        elif seats:
            draft.then(Activate(seats[0]))
        elif draft.scenario.prolongs_turn(draft):
            _hand_over(draft, last=self.seat)
        else:
            control_phase(draft)


def _skip_units(draft: Draft) -> None:
    for unit in draft.state.units:
        if unit.misses and not unit.acted and draft.field.models_of(unit.id):
            draft.change_unit(unit.id, acted=True, misses=unit.misses - 1)
            draft.emit(events.MissTurn(unit.side, unit.id))


def control_phase(draft: Draft) -> None:
    draft.scenario.control(draft)
    for seat in draft.book.seats:
        draft.emit(events.TurnEnd(seat, draft.state.turn))
    draft.then(TurnOver())


class TurnOver(Task, frozen=True):
    def run(self, draft: Draft) -> None:
        is_last = draft.state.time_up or draft.state.turn >= draft.field.for_seat(None).options.turns
        if is_last or draft.scenario.ends_early(draft):
            draft.finish(draft.scenario.final_count(draft))
        else:
            start_turn(draft)


def _best_authority(field: Field, seat: int) -> int:
    """Before deployment the whole army counts, and after it only the units on the table."""
    army = field.units_of(seat) if field.state.turn else field.state.units
    return max((field.book.profile(unit.id).authority for unit in army if unit.side == seat), default=0)


def _tactical_roll(draft: Draft, seats: list[int]) -> dict[int, int]:
    """Each seat's score, thrown again until one is the highest."""
    authority = tuple(_best_authority(draft.field, seat) for seat in seats)
    while True:
        rolls = tuple(draft.chance.die(draft.purpose("tactical", seat)) for seat in seats)
        scores = tuple(roll + best for roll, best in zip(rolls, authority, strict=True))
        winner = seats[scores.index(max(scores))] if scores.count(max(scores)) == 1 else None
        draft.emit(events.Tactical(draft.state.turn, tuple(seats), rolls, authority, scores, winner))
        if winner is not None:
            return dict(zip(seats, scores, strict=True))


def _activate(draft: Draft, seat: int, unit: str) -> None:
    lasting = tuple(each for each in draft.field.units[unit].modifiers if each.stat not in WARDS)
    draft.change_unit(unit, acted=True, modifiers=lasting)
    draft.change(active=Activation(unit))
    draft.emit(events.Activate(seat, unit))


def _start_acting(draft: Draft, seat: int, unit: str, rallies: bool) -> None:
    """Its modifiers will end with this activation, but for a ward that a rule has only just given."""
    modifiers = (
        replace(each, lingering=each.stat not in WARDS) for each in draft.field.units[unit].modifiers
    )
    draft.change_unit(unit, modifiers=tuple(modifiers))
    if rallies and draft.book.manual:
        ask_players(draft, "rally", seat, unit, draft.field.models_of(unit))
    elif rallies:
        try_to_rally(draft, unit)


def _carry_out(draft: Draft, seat: int, action: Move | Attack | Order) -> None:
    if isinstance(action, Move):
        _move(draft, action, seat)
    elif isinstance(action, Attack):
        _attack(draft, action, seat)
    else:
        _note(draft, action.unit, orders=(*so_far(draft.field, action.unit).orders, action.kind))
        draft.scenario.obey(draft, seat, action)


def _end(draft: Draft, seat: int, unit: str) -> None:
    modifiers = draft.field.units[unit].modifiers
    draft.change_unit(unit, modifiers=tuple(each for each in modifiers if not each.lingering))
    draft.change(active=None, activations=draft.state.activations + 1)
    draft.emit(events.End(seat, unit))


def _note(draft: Draft, unit: str, **done: object) -> None:
    draft.change(active=replace(so_far(draft.field, unit), **done))


def _move(draft: Draft, move: Move, seat: int) -> None:
    _note(draft, move.unit, move=move.kind, left=move.kind == "walk" and draft.field.engaged(move.unit))
    before = draft.field
    move_unit(draft, move.unit, move.kind, move.routes)
    afraid = frights(draft.field, move.unit, before) if move.kind in ("assault", "close") else {}
    if not draft.book.manual:
        draft.then(*(Fear(seat, unit, fear) for unit, fear in afraid.items()))
    elif afraid:
        models = [model for unit in afraid for model in draft.field.models_of(unit)]
        ask_players(draft, "fear", seat, move.unit, models)


def _attack(draft: Draft, attack: Attack, seat: int) -> None:
    planned = volleys(draft.field, attack)
    spell = spell_of(draft.field, attack) if attack.kind == "cast" else None
    if spell:
        _note(draft, attack.unit, cast=True)
    else:
        _note(draft, attack.unit, attack=attack.kind)
    for volley in planned:
        announce(draft, attack.kind, volley, spell.name if spell else None)
        if spell and not draft.book.manual:
            cast(draft, spell, volley, seat)
        elif not draft.book.manual:
            throw(draft, attack.kind, volley)
    if draft.book.manual:
        models = [model for volley in planned for model in volley.target.models]
        structures = [volley.target.id for volley in planned if volley.target.kind == "structure"]
        ask_players(
            draft, attack.kind, seat, attack.unit, [*models, *draft.field.models_of(attack.unit)], structures
        )
