"""G9, G15 to G20: what cards do. Each effect acts on one seat, which its `who` has picked."""

from collections.abc import Callable

from msgspec.structs import replace

from game.core.effects import rolled
from game.core.protocol import Outcome
from game.core.triggers import HOUSE_RULE, announcement
from game.rules.get import chase
from game.rules.get.options import SEATS
from game.rules.get.path import covered
from game.rules.get.run import Run, with_seat
from game.rules.get.state import Stage, Task
from game.rules.get.table import format_cell

MOST_OWED = 999
"""Bonuses and turns to miss stop adding up here."""


def _is_playing(run: Run, seat: int, *stages: Stage) -> bool:
    return seat == run.state.active and run.state.stage in stages and run.state.sequel != "next_turn"


def play_again(run: Run, seat: int, task: Task) -> None:
    if _is_playing(run, seat, "turn", "bonus"):
        # Before the turn's own card, which only a house rule can be, that card counts too.
        plays = max(run.state.plays_left, int(run.state.stage == "turn"))
        run.set(plays_left=min(plays + task.effect.count, MOST_OWED))
        run.emit("play_again", seat, count=task.effect.count)


def may_discard(run: Run, seat: int, task: Task) -> None:
    if _is_playing(run, seat, "head_start", "bonus"):
        run.set(discards_left=min(run.state.discards_left + task.effect.count, MOST_OWED))
        run.emit("may_discard", seat, count=task.effect.count)


def discard(run: Run, seat: int, task: Task) -> None:
    """The victim picks the cards."""
    if owed := min(task.effect.count, len(run.state.hands[seat])):
        run.set(owed=with_seat(run.state.owed, seat, owed))
        run.emit("must_discard", seat, count=owed)


def discard_hand(run: Run, seat: int, task: Task) -> None:
    hand = run.state.hands[seat]
    run.throw_away(seat, hand)
    run.emit("discard_hand", seat, cards=list(hand), by=task.seat)
    if seat == run.state.active:
        lose_pending(run)


def draw(run: Run, seat: int, task: Task) -> None:
    run.draw(seat, task.effect.count)


def step_back(run: Run, seat: int, task: Task) -> None:
    """The start card stays, and Mr. U goes no further back than the Monster's card."""
    role = run.state.role_of(seat)
    for _ in range(task.effect.count):
        state = run.state
        if role == "monster" and (index := state.monster_index) > 0:
            card, path = state.path[index].cover, covered(state, index, None)
        elif role == "u" and state.lead:
            index = len(state.path) - 1
            card, path = state.path[index].card, state.path[:index]
        else:
            return
        run.set(path=path, discard=(*state.discard, card))
        walk = {"from": format_cell(state.path[index].at), "to": format_cell(state.path[index - 1].at)}
        run.emit("step_back", seat, role=role, card=card, lead=run.state.lead, **walk)


def swap_roles(run: Run, seat: int, task: Task) -> None:
    run.set(monster=run.state.mr_u)
    if run.state.stage == "start":
        run.set(active=1 - run.state.active)
    run.emit("swap_roles", seat, monster=run.state.monster)


def swap_hands(run: Run, seat: int, task: Task) -> None:
    hands = run.state.hands[::-1]
    run.set(hands=hands)
    run.emit("swap_hands", task.seat, sizes=[len(hand) for hand in hands])
    for each in SEATS:
        run.show_to(each, hands[each])
    lose_pending(run)


def new_chase(run: Run, seat: int, task: Task) -> None:
    """G18. It waits for the card's other effects, which the end of the chase would sweep away."""
    tasks = run.state.tasks
    if not run.state.path:
        return
    if any(each.effect.effect != task.effect.effect for each in tasks):
        run.set(tasks=(*tasks, task))
        return
    old_start = run.state.path[0].at
    chase.close_turn(run)
    chase.clear_path(run, None, "new_chase")
    run.set(monster=seat if run.kit.options.face_makes == "monster" else 1 - seat, old_start=old_start)
    chase.begin_chase(run)


def cancel(run: Run, seat: int, task: Task) -> None:
    pending, player = run.state.pending, run.state.active
    if pending is not None:
        run.throw_away(player, (pending.card,))
        run.set(pending=None)
        run.emit("cancel", task.seat, card=pending.card, player=player)


def miss_turn(run: Run, seat: int, task: Task) -> None:
    missing = run.state.turns_to_miss
    run.set(turns_to_miss=with_seat(missing, seat, min(missing[seat] + task.effect.count, MOST_OWED)))
    run.emit("miss_turn", seat, count=task.effect.count)


def win(run: Run, seat: int, task: Task) -> None:
    chase.end_game(run, Outcome(seat, "rule" if task.is_rule else "card"))


def announce(run: Run, seat: int, task: Task) -> None:
    run.tell(announcement(seat, task.card))


def roll(run: Run, seat: int, task: Task) -> None:
    face, effects = rolled(task.effect, run.chance, f"roll/{run.state.chase}/{run.state.turn}/{task.card}")
    run.emit("roll", seat, **task.source, face=face, faces=len(task.effect.outcomes))
    run.set(tasks=(*(replace(task, effect=each) for each in effects), *run.state.tasks))


def lose_pending(run: Run) -> None:
    """An answer has made the card that it answered unplayable."""
    if pending := run.state.pending:
        run.set(pending=None)
        run.emit("fizzle", run.state.active, card=pending.card)


HANDLERS: dict[str, Callable[[Run, int, Task], None]] = {
    "play_again": play_again,
    "may_discard": may_discard,
    "discard": discard,
    "discard_hand": discard_hand,
    "draw": draw,
    "step_back": step_back,
    "swap_roles": swap_roles,
    "swap_hands": swap_hands,
    "new_chase": new_chase,
    "cancel": cancel,
    "miss_turn": miss_turn,
    "win": win,
    "roll": roll,
    HOUSE_RULE: announce,
}
