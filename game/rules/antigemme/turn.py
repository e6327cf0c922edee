"""The order of play (A4, B4). The table works down its agenda until a task needs a player."""

from msgspec.structs import replace

from game.rules.antigemme import triggers
from game.rules.antigemme.acting import act, begin_after_rules, close
from game.rules.antigemme.actions import Action, Attack, Call, Deploy, First, Gems, Move, Order
from game.rules.antigemme.deployment import may_deploy
from game.rules.antigemme.field import Field
from game.rules.antigemme.gems import move_gems, selections
from game.rules.antigemme.manual import enter
from game.rules.antigemme.morale import face_fear, face_losses
from game.rules.antigemme.places import go_home, roll_for_puppets, vanish_if_all_fell
from game.rules.antigemme.placing import with_deployed
from game.rules.antigemme.puppets import roll_for_column, run_columns, wake
from game.rules.antigemme.scoring import end_game, gain_elixir
from game.rules.antigemme.state import SEATS, Task, other
from game.rules.antigemme.step import Step


def needs_player(field: Field, task: Task) -> bool:
    state = field.state
    if task.kind == "deploy":
        return bool(may_deploy(field, task.seat))
    if task.kind == "activate" and state.active:
        return bool(field.models_of(state.active.unit)) and field.units[state.active.unit].side == task.seat
    if task.kind == "activate":
        return state.turn > 0 and bool(field.yet_to_act(task.seat))
    if task.kind in ("take", "drop"):
        return len(selections(field, task)) > 1 and field.units[task.unit].side == task.seat
    if task.kind == "target":
        return triggers.asks(field, task.seat)
    return task.kind in ("first", "resolve", "pass")


def begin(step: Step) -> None:
    """The loser of a tactical roll deploys first."""
    scores = _tactical_roll(step, list(SEATS))
    step.later.append(Task("next", max(scores, key=scores.__getitem__)))
    _carry_on(step)


def play(step: Step, action: Action) -> None:
    if action == Call("time_up"):
        step.change(time_up=True)
        step.emit("time_up", turn=max(step.state.turn, 1))
        _carry_on(step)
        return
    task = step.state.agenda[0]
    step.change(agenda=step.state.agenda[1:])
    if task.kind == "resolve":
        enter(step, task, action)
    elif task.kind == "target":
        assert isinstance(action, Order)
        triggers.aim(step, action.unit)
    elif isinstance(action, Gems):
        move_gems(step, task, action)
    elif isinstance(action, First):
        step.emit("first", seat=task.seat, first=action.seat)
        step.later += [Task("columns"), Task("next", other(action.seat))]
    elif task.kind == "activate":
        assert isinstance(action, Move | Attack | Order)
        act(step, task, action)
    else:
        _deploy(step, task.seat, action)
        step.later.append(Task("next", task.seat))
    _carry_on(step)


def _deploy(step: Step, seat: int, action: Action) -> None:
    if isinstance(action, Deploy):
        step.state = with_deployed(step.field, action)
        ids = [model.id for model in step.field.models_of(action.unit)]
        step.emit("deploy", seat=seat, unit=action.unit, models=ids, at=[list(at) for at in action.points])
    elif isinstance(action, Order):
        step.change_unit(action.unit, withdrawn=True, power=0)
        step.emit("withdraw", seat=seat, unit=action.unit)


def _carry_on(step: Step) -> None:
    while not step.state.ending:
        agenda = (*step.later, *step.state.agenda) or (Task("next"),)
        step.later, step.leaders = [], {}
        if step.book.triggers.listening:
            agenda = triggers.with_rules_first(step, agenda)
        if needs_player(step.field, agenda[0]):
            step.change(agenda=agenda)
            return
        step.change(agenda=agenda[1:])
        _carry_out(step, agenda[0])
    step.change(agenda=())


def _carry_out(step: Step, task: Task) -> None:
    match task.kind:
        case "take" | "drop":
            move_gems(step, task, selections(step.field, task)[0])
        case "begin":
            begin_after_rules(step, task)
        case "wake":
            wake(step)
        case "fear":
            face_fear(step, task.unit, task.count)
        case "morale":
            step.leaders[task.unit] = task.at
            face_losses(step, task.unit)
        case "activate" | "close":
            close(step, task.seat)
        case "target":
            triggers.run_next(step)
        case "turn_over":
            _after_control(step)
        case "columns":
            run_columns(step)
        case "next" | "deploy" if step.state.turn == 0:
            _next_to_deploy(step, task.seat)
        case _:
            _next_to_act(step, task.seat)


def _next_to_deploy(step: Step, last: int) -> None:
    for seat in (other(last), last):
        if may_deploy(step.field, seat):
            step.later.append(Task("deploy", seat))
            return
    _start_turn(step)


def _next_to_act(step: Step, last: int) -> None:
    _skip_units(step)
    for seat in (other(last), last):
        if not step.field.yet_to_act(seat):
            continue
        if step.state.misses[seat] and step.field.yet_to_act(other(seat)):
            step.add("misses", seat, -1)
            step.emit("miss_turn", seat=seat, unit=None)
            step.later.append(Task("activate", other(seat)))
        else:
            step.later.append(Task("activate", seat))
        return
    if any(column.waits > step.state.activations for column in step.state.columns):
        # The turn had fewer activations than a column was waiting for.
        step.change(columns=tuple(replace(column, waits=0) for column in step.state.columns))
        step.later += [Task("columns"), Task("next", last)]
    else:
        _control(step)


def _skip_units(step: Step) -> None:
    for unit in step.state.units:
        if unit.misses and not unit.acted and step.field.models_of(unit.id):
            step.change_unit(unit.id, acted=True, misses=unit.misses - 1)
            step.emit("miss_turn", seat=unit.side, unit=unit.id)


def _start_turn(step: Step) -> None:
    state = step.state
    step.change(
        turn=state.turn + 1,
        activations=0,
        struck=(),
        units=tuple(replace(unit, acted=False) for unit in state.units),
        columns=tuple(replace(column, acted=False, waits=0) for column in state.columns),
    )
    for seat in SEATS:
        step.emit("turn_start", seat=seat, turn=step.state.turn)
    bred = [index for index in list(step.field.standing.values()) if roll_for_puppets(step, index)]
    present = [seat for seat in SEATS if step.field.units_of(seat)]
    scores = _tactical_roll(step, present) if present else {}
    for index in bred:
        if step.field.fighters_in_zone(index):
            roll_for_column(step, index, list(scores.values()))
    if len(present) == len(SEATS):
        step.later.append(Task("first", max(scores, key=scores.__getitem__)))
    else:
        step.later += [Task("columns"), Task("next")]


def _best_authority(field: Field, seat: int) -> int:
    """Before deployment the whole army counts, and after it only the units on the table."""
    army = field.units_of(seat) if field.state.turn else field.state.units
    return max((field.book.profile(unit.id).authority for unit in army if unit.side == seat), default=0)


def _tactical_roll(step: Step, seats: list[int]) -> dict[int, int]:
    """Each seat's score, thrown again until there is no tie."""
    turn = step.state.turn
    authority = [_best_authority(step.field, seat) for seat in seats]
    while True:
        rolls = [step.chance.die(step.purpose("tactical", seat)) for seat in seats]
        scores = [roll + best for roll, best in zip(rolls, authority, strict=True)]
        winner = seats[scores.index(max(scores))] if len(set(scores)) == len(scores) else None
        step.emit(
            "tactical", turn=turn, seats=seats, rolls=rolls, authority=authority, scores=scores, winner=winner
        )
        if winner is not None:
            return dict(zip(seats, scores, strict=True))


def _control(step: Step) -> None:
    for index in range(len(step.state.columns)):
        go_home(step, index)
    vanish_if_all_fell(step)
    gain_elixir(step)
    for seat in SEATS:
        step.emit("turn_end", seat=seat, turn=step.state.turn)
    step.later.append(Task("turn_over"))


def _after_control(step: Step) -> None:
    if step.state.time_up or step.state.turn >= step.options.turns:
        end_game(step)
    else:
        _start_turn(step)
