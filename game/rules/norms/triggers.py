"""What the `[[rules]]` of house rules can count, and how they join the agenda."""

from functools import partial

from msgspec.structs import replace

from game.rules.norms.kit import Kit
from game.rules.norms.state import Cause, Task, View
from game.rules.norms.table import Table
from game.rules.norms.ways import steps_to_goal


def counts(kit: Kit, view: View, seat: int) -> dict[str, int]:
    steps = [steps_to_goal(kit.board, view.walls, player.at) or 0 for player in view.players]
    return {
        "turn": view.round,
        "steps_to_goal": steps[seat],
        "lead": min(steps[other] for other in view.opponents(seat)) - steps[seat],
        "hand": len(view.players[seat].hand),
        "bag": view.bag,
        "walls": view.walls.bit_count(),
        "tiles": view.face_down.bit_count(),
        "players": kit.seats,
    }


def listen(table: Table) -> None:
    """Put the rules that the latest events set off at the end of the agenda."""
    kit, view, news = table.kit, table.view, table.events[table.heard :]
    table.heard = len(table.events)
    tasks = []
    for trigger, seat, _ in kit.triggers.due(news, partial(counts, kit, view)):
        opponents = view.opponents(seat)
        sole_opponent = opponents[0] if len(opponents) == 1 else None
        tasks.append(Task(seat, Cause("rule", trigger.name), trigger.script, sole_opponent))
    if tasks:
        table.view = replace(view, agenda=(*view.agenda, *tasks))
