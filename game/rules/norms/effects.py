"""The effects that tiles and abilities are written in: N12 to N18. Each is given the task that it heads."""

from collections.abc import Callable

from msgspec.structs import replace

from game.core.effects import rolled
from game.core.hexes import Hex, format_hex
from game.core.triggers import HOUSE_RULE, announcement
from game.rules.norms.playing import has_answer
from game.rules.norms.state import MOST_IN_BAG, Task
from game.rules.norms.table import Table


def waits(table: Table, task: Task) -> bool:
    """Whether the task's next effect needs a decision now."""
    return not _is_put_off(table, task) and has_answer(table.kit, table.view, task)


def run(table: Table, task: Task) -> None:
    """Run the next effect of the first task, which asks nothing or has no possible answer."""
    effect = task.effect
    _replace_first(table, replace(task, effects=task.effects[1:]))
    if effect.who == "opponents":
        aimed = (replace(effect, who="opponent"),)
        for opponent in reversed(table.view.opponents(task.seat)):
            table.push(Task(task.seat, task.cause, aimed, opponent))
    elif _is_put_off(table, task):
        table.owe(task.seat, "extra_walls", effect.count)
        table.emit("wall_put_off", seat=task.seat, count=effect.count)
    else:
        WITHOUT_CELL.get(effect.effect, _lapse)(table, task)


def answer_with_cell(table: Table, cell: Hex) -> None:
    """Run the waiting effect once. It waits again if its count is not used up."""
    task = table.view.agenda[0]
    again = (replace(task.effect, count=task.effect.count - 1),) if task.effect.count > 1 else ()
    _replace_first(table, replace(task, effects=again + task.effects[1:]))
    WITH_CELL[task.effect.effect](table, task, cell)


def answer_with_seat(table: Table, target: int) -> None:
    task = table.view.agenda[0]
    _replace_first(table, replace(task, target=target))
    table.emit("target", seat=task.seat, target=target)


def _replace_first(table: Table, task: Task) -> None:
    table.view = replace(table.view, agenda=table.view.agenda[1:])
    table.push(task)


def _is_put_off(table: Table, task: Task) -> bool:
    return task.effect.effect == "extra_wall" and table.kit.options.stop_next_turn and task.cause is not None


def _lapse(table: Table, task: Task) -> None:
    table.emit("no_effect", seat=task.subject, effect=task.effect.effect)


def _extra_step(table: Table, task: Task) -> None:
    table.owe(task.subject, "extra_steps", task.effect.count)
    table.emit("extra_step", seat=task.subject, count=task.effect.count, by=task.seat)


def _miss_turn(table: Table, task: Task) -> None:
    table.owe(task.subject, "skips", task.effect.count)
    table.emit("turn_owed", seat=task.subject, count=task.effect.count, by=task.seat)


def _cannot_step_back(table: Table, task: Task) -> None:
    table.end_move(task.subject)
    _lapse(table, task)
    _miss_turn(table, replace(task, effects=(replace(task.effect, count=1),)))


def _to_terminus(table: Table, task: Task) -> None:
    table.end_move(task.subject)
    table.move(task.subject, table.view.players[task.subject].terminus, "terminus", task.seat)


def _swap_places(table: Table, task: Task) -> None:
    mine, theirs = table.view.players[task.seat].at, table.view.players[task.subject].at
    for seat, cell in ((task.seat, theirs), (task.subject, mine)):
        table.end_move(seat)
        table.move(seat, cell, "swap", task.seat)


def _win(table: Table, task: Task) -> None:
    table.win(task.subject, "effect")


def _announce(table: Table, task: Task) -> None:
    assert task.cause is not None
    table.events.append(announcement(task.seat, task.cause.name))


def _roll(table: Table, task: Task) -> None:
    source = task.cause.name if task.cause else ""
    face, outcome = rolled(task.effect, table.chance, f"roll/{table.view.round}/{task.seat}/{source}")
    table.emit("roll", seat=task.seat, die=face, faces=len(task.effect.outcomes))
    # The outcome joins the rest of its task, so that they share one opponent.
    if task.effects[1:]:
        _replace_first(table, replace(task, effects=outcome + task.effects[1:]))
    else:
        table.push(replace(task, effects=outcome))


def _jump(table: Table, task: Task, cell: Hex) -> None:
    """It is the turn's move, unless a house rule gives it."""
    is_free = task.cause is not None and task.cause.kind == "rule"
    if task.seat == table.view.turn and table.view.steps_left is None and not is_free:
        table.start_move()
    table.move(task.seat, cell, "jump")


def _extra_wall(table: Table, task: Task, cell: Hex) -> None:
    table.build(task.seat, cell)


def _step_back(table: Table, task: Task, cell: Hex) -> None:
    table.end_move(task.subject)
    table.move(task.subject, cell, "step_back", task.seat)


def _remove_wall(table: Table, task: Task, cell: Hex) -> None:
    view = table.view
    walls = view.walls ^ 1 << table.kit.board.bit[cell]
    table.view = replace(view, walls=walls, bag=min(view.bag + 1, MOST_IN_BAG))
    table.emit("wall_removed", seat=task.seat, at=format_hex(cell))


def _take_tile(table: Table, task: Task, cell: Hex) -> None:
    table.turn_up(task.seat, cell, arrived=False)


WITHOUT_CELL: dict[str, Callable[[Table, Task], None]] = {
    "extra_step": _extra_step,
    "miss_turn": _miss_turn,
    "step_back": _cannot_step_back,
    "to_terminus": _to_terminus,
    "swap_places": _swap_places,
    "win": _win,
    "roll": _roll,
    HOUSE_RULE: _announce,
}
WITH_CELL: dict[str, Callable[[Table, Task, Hex], None]] = {
    "jump": _jump,
    "extra_wall": _extra_wall,
    "step_back": _step_back,
    "remove_wall": _remove_wall,
    "take_tile": _take_tile,
}
