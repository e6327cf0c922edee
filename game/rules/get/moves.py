"""Carrying out an action, and all that follows from it until somebody must decide."""

from msgspec.structs import replace

from game.core.effects import LONGEST_CHAIN, chain_stopped
from game.core.triggers import lengthened
from game.rules.get import chase
from game.rules.get.actions import Action, Allow, Discard, Done, Lay, Play, Start, Target
from game.rules.get.cards import CHOSEN, START
from game.rules.get.effects import HANDLERS, lose_pending
from game.rules.get.judge import check_card, seats_meant
from game.rules.get.path import covered, extended
from game.rules.get.run import Run, with_seat
from game.rules.get.state import Decision, Link, Pile, Task
from game.rules.get.table import format_cell


def carry_out(run: Run, action: Action) -> None:
    seat, decision = run.state.asked
    match action:
        case Start(cell):
            run.set(path=(Link(cell, START),), old_start=None)
            run.emit("start", seat, at=format_cell(cell))
            chase.begin_head_start(run)
        case Play() if decision == "answer":
            _play_red(run, seat, action)
        case Lay() | Play() if run.kit.asks_for_answers and decision != "head_start":
            _announce(run, seat, action)
            if not run.fired:
                return
            run.set(sequel="answer")
        case Lay() | Play():
            _resolve(run, action)
        case Discard(cards):
            _discard(run, seat, decision, tuple(sorted(cards)))
        case Target(target):
            task, *rest = run.state.tasks
            run.set(tasks=(_aimed(task, target), *rest))
            run.emit("target", seat, **task.source, target=target)
        case Allow():
            run.emit("allow", seat)
        case Done():
            _done(run, seat, decision)
    settle(run)


def _announce(run: Run, seat: int, action: Lay | Play) -> None:
    """G19: the card is shown, and waits."""
    run.set(pending=action)
    if isinstance(action, Lay):
        run.emit("announce", seat, card=action.card, at=format_cell(action.at), target=None)
    else:
        run.emit("announce", seat, card=action.card, at=None, target=action.seat)


def _resolve(run: Run, action: Lay | Play) -> None:
    """The active player's card takes effect."""
    seat, stage = run.state.active, run.state.stage
    if stage == "rescue":
        run.emit("rescue", seat, card=action.card)
        chase.begin_turn(run, seat)
    if stage != "head_start":
        run.set(stage="bonus", plays_left=max(run.state.plays_left - 1, 0))
    run.set(discards_left=0)
    if isinstance(action, Lay):
        _lay(run, seat, action)
    else:
        _play_red(run, seat, action)


def _lay(run: Run, seat: int, action: Lay) -> None:
    state = run.state
    role = state.role_of(seat)
    if role == "monster":
        index = state.monster_index + 1
        path = covered(state, index, action.card)
    else:
        index = len(state.path)
        path = extended(state, action.card, action.at)
    run.take(seat, (action.card,))
    run.set(path=path, tasks=_tasks(run, seat, action.card))
    walk = {"from": format_cell(path[index - 1].at), "at": format_cell(action.at)}
    run.emit(
        "lay", seat, role=role, card=action.card, heading=path[index].heading, lead=run.state.lead, **walk
    )


def _play_red(run: Run, seat: int, action: Play) -> None:
    tasks = _tasks(run, seat, action.card)
    if action.seat is not None:
        tasks = tuple(_aimed(each, action.seat) for each in tasks)
    run.throw_away(seat, (action.card,))
    run.set(tasks=tasks)
    run.emit("play", seat, card=action.card, target=action.seat)


def _tasks(run: Run, seat: int, card: str) -> tuple[Task, ...]:
    return tuple([Task(seat, card, effect) for effect in run.kit.cards[card].do])


def _aimed(task: Task, target: int) -> Task:
    if task.effect.who != CHOSEN:
        return task
    return replace(task, effect=replace(task.effect, who="self" if target == task.seat else "opponent"))


def _discard(run: Run, seat: int, decision: Decision, cards: Pile) -> None:
    state = run.state
    run.throw_away(seat, cards)
    run.emit("discard", seat, cards=list(cards), forced=decision == "forced_discard")
    if decision == "forced_discard":
        run.set(owed=with_seat(state.owed, seat, state.owed[seat] - len(cards)))
        if seat == state.active and state.pending and state.pending.card in cards:
            lose_pending(run)
    elif decision == "turn":
        chase.end_turn(run)
    else:
        run.set(discards_left=state.discards_left - len(cards))


def _done(run: Run, seat: int, decision: Decision) -> None:
    run.emit("done", seat, decision=decision)
    if decision == "head_start":
        chase.end_head_start(run)
    elif decision == "rescue":
        chase.award(run, run.state.monster, "catch")
    else:
        chase.end_turn(run)


def settle(run: Run) -> None:
    """Run the effects in waiting, then any card that was answered but not stopped, then move on."""
    while not run.state.outcome:
        if run.fired:
            _queue_rules(run)
        state = run.state
        if state.path and chase.has_escaped(run):
            chase.escape(run)
        elif any(state.owed) or (state.tasks and state.tasks[0].effect.who == CHOSEN):
            # Rules that keep asking for decisions would otherwise never be stopped.
            _keep_chain(run, run.chain)
            return
        elif state.tasks:
            _run_next_task(run)
        elif state.sequel:
            run.set(sequel=None)
            if state.sequel == "next_turn":
                run.chain = 0
                chase.follow_turn(run)
            elif state.pending:
                break
        elif state.pending:
            _resume(run, state.pending)
        else:
            _move_on(run)
            if not run.fired:
                break
    _keep_chain(run, 0)


def _keep_chain(run: Run, length: int) -> None:
    if run.kit.triggers.listening:
        run.set(chain=length)


def _queue_rules(run: Run) -> None:
    """Once a chain has been stopped, rules are deaf until the next turn or decision."""
    if run.chain <= LONGEST_CHAIN:
        run.set(tasks=(*run.state.tasks, *run.fired))
    run.fired.clear()


def _run_next_task(run: Run) -> None:
    task = run.state.tasks[0]
    if run.chain >= LONGEST_CHAIN:
        source = next((each for each in run.state.tasks if each.is_rule), task)
        run.chain = LONGEST_CHAIN + 1
        run.set(tasks=())
        run.tell(chain_stopped(task.seat, source.card))
        return
    run.chain = lengthened(run.chain, task.effect)
    run.set(tasks=run.state.tasks[1:])
    for seat in seats_meant(run.state, task.seat, task.effect.who):
        HANDLERS[task.effect.effect](run, seat, task)


def _resume(run: Run, action: Lay | Play) -> None:
    _lift_stale_rescue(run)
    unasked = replace(run.state, pending=None)
    if check_card(run.kit, unasked, action):
        lose_pending(run)
    else:
        run.state = unasked
        _resolve(run, action)


def _move_on(run: Run) -> None:
    state = run.state
    if state.stage == "bonus" and not (state.plays_left or state.discards_left):
        chase.end_turn(run)
    elif state.stage == "head_start" and state.active == state.monster:
        # G17: the new Mr. U takes the head start over.
        chase.close_turn(run)
        chase.begin_head_start(run)
    else:
        _lift_stale_rescue(run)


def _lift_stale_rescue(run: Run) -> None:
    """An answer to a rescue may itself free Mr. U or swap the roles. His turn is then an ordinary one."""
    state = run.state
    if state.stage == "rescue" and (state.lead or state.active == state.monster):
        chase.begin_turn(run, state.active)
