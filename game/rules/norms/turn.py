"""A turn, from one action to the next decision: N5, N11 and N13."""

from msgspec.structs import replace

from game.core.chance import Chance
from game.core.effects import LONGEST_CHAIN, Effect, chain_stopped
from game.core.events import Event
from game.core.triggers import lengthened
from game.rules.norms import effects, triggers
from game.rules.norms.actions import Action, ChooseCell, ChooseSeat, Move, Use, UseAbility, Wall
from game.rules.norms.kit import Kit
from game.rules.norms.moving import turn_goes_on
from game.rules.norms.state import Cause, State, Task
from game.rules.norms.table import Table


def begin(kit: Kit, state: State, events: list[Event], chance: Chance) -> tuple[State, list[Event]]:
    """Run the house rules that the setting up sets off."""
    table = Table(kit, state, chance)
    table.events += events
    _run_to_decision(table)
    return State(table.view, table.faces), table.events


def apply(kit: Kit, state: State, action: Action, chance: Chance) -> tuple[State, list[Event]]:
    table = Table(kit, state, chance)
    if state.view.agenda and isinstance(action, (Move, Wall, ChooseCell)):
        table.chain += 1
        effects.answer_with_cell(table, action.cell)
    elif isinstance(action, Move):
        _step(table, action)
    elif isinstance(action, Wall):
        table.view = replace(table.view, steps_left=0)
        table.build(table.view.turn, action.cell)
    elif isinstance(action, ChooseSeat):
        effects.answer_with_seat(table, action.target)
    elif isinstance(action, Use):
        _play_tile(table, action)
    elif isinstance(action, UseAbility):
        _use_ability(table, action)
    else:
        table.view = replace(table.view, steps_left=0)
        table.emit("pass", seat=table.view.turn)
    _run_to_decision(table)
    return State(table.view, table.faces), table.events


def _step(table: Table, action: Move) -> None:
    if table.view.steps_left is None:
        table.start_move()
    else:
        table.view = replace(table.view, steps_left=table.view.steps_left - 1)
    table.move(table.view.turn, action.cell, "step")


def _play_tile(table: Table, action: Use) -> None:
    seat = table.view.turn
    hand = list(table.view.players[seat].hand)
    hand.remove(action.tile)
    table.change_player(seat, hand=tuple(hand))
    table.discard(action.tile)
    table.emit("tile_played", seat=seat, tile=action.tile, target=action.target)
    _play(table, Task(seat, Cause("tile", action.tile), table.kit.tiles[action.tile].do, action.target))


def _use_ability(table: Table, action: UseAbility) -> None:
    seat = table.view.turn
    ability = table.kit.ability(table.view, seat)
    assert ability is not None
    table.change_player(seat, abilities_used=table.view.players[seat].abilities_used + 1)
    table.emit("ability_used", seat=seat, ability=ability.name, target=action.target)
    _play(table, Task(seat, Cause("ability", ability.name), ability.do, action.target))


def _play(table: Table, task: Task) -> None:
    table.view = replace(table.view, plays_left=table.view.plays_left - 1)
    table.push(task)


def _run_to_decision(table: Table) -> None:
    """Do all that needs no decision: effects, the end of the turn, and missed turns."""
    has_rules = bool(table.kit.triggers.listening)
    while table.view.winner is None:
        if has_rules:
            triggers.listen(table)
        view = table.view
        if view.agenda:
            if not _work_on(table, view.agenda[0]):
                break
            continue
        table.chain = 0
        if view.turn_ended:
            table.view = replace(view, turn_ended=False)
            _next_turn(table)
        elif turn_goes_on(table.kit, view):
            break
        else:
            table.emit("turn_end", seat=view.turn)
            if has_rules:
                table.view = replace(view, steps_left=0, turn_ended=True)
            else:
                _next_turn(table)
    if has_rules and table.view.winner is None:
        # Rules that keep asking for decisions would otherwise never be stopped.
        table.view = replace(table.view, chain=table.chain)


def _work_on(table: Table, task: Task) -> bool:
    """Run the first task's next effect. False if it waits for a decision."""
    if table.chain >= LONGEST_CHAIN and task.cause:
        causes = (each.cause for each in table.view.agenda if each.cause)
        source = next((each for each in causes if each.kind == "rule"), task.cause)
        table.view = replace(table.view, agenda=())
        table.events.append(chain_stopped(task.seat, source.name))
    elif effects.waits(table, task):
        return False
    else:
        table.chain = lengthened(table.chain, task.effect)
        effects.run(table, task)
    return True


def _next_turn(table: Table) -> None:
    order, seat, round_number = table.view.order, table.view.turn, table.view.round
    while True:
        place = (order.index(seat) + 1) % len(order)
        seat, round_number = order[place], round_number + (place == 0)
        player = table.view.players[seat]
        if not player.skips:
            break
        table.change_player(seat, skips=player.skips - 1)
        table.emit("turn_missed", seat=seat)
    plays = table.kit.options.tiles_per_turn
    table.view = replace(table.view, turn=seat, round=round_number, steps_left=None, plays_left=plays)
    table.emit("turn_start", seat=seat, round=round_number)
    if player.extra_walls:
        table.change_player(seat, extra_walls=0)
        table.push(Task(seat, None, (Effect("extra_wall", count=player.extra_walls),)))
