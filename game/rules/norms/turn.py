"""The phases of a turn: N5, N11 and N13."""

from msgspec.structs import replace

from game.core.effects import Component, Effect
from game.core.memory import NO_MEMORY
from game.core.tasks import Cause, Task
from game.rules.norms import events
from game.rules.norms.actions import Action, Move, Use, UseAbility, Wall
from game.rules.norms.draft import Draft
from game.rules.norms.moving import turn_goes_on
from game.rules.norms.state import Recent, Script


class Turn(Task, frozen=True):
    """The player may play a tile or an ability, and then steps or builds."""

    def waits(self, draft: Draft) -> bool:
        return draft.state.steps_left != 0 and turn_goes_on(draft.kit, draft.state)

    def play(self, draft: Draft, action: Action) -> None:
        seat = draft.state.turn
        if isinstance(action, Wall):
            draft.state = replace(draft.state, steps_left=0)
            draft.build(seat, action.cell)
        elif isinstance(action, Move):
            _step(draft, seat, action)
        elif isinstance(action, Use):
            _play_tile(draft, seat, action)
        elif isinstance(action, UseAbility):
            _use_ability(draft, seat, action)
        else:
            draft.change(steps_left=0)
            draft.emit(events.Pass(seat))

    def run(self, draft: Draft) -> None:
        draft.emit(events.TurnEnd(draft.state.turn))
        if draft.state.steps_left or draft.kit.keeps_recent:
            draft.end_turn()
        draft.after_rules(NEXT_TURN)


class NextTurn(Task, frozen=True):
    """The turn goes to the next player who has none to miss, and who first builds any wall put off.

    An extra turn comes straight after its player's own, in the same round, and can be missed like any other.
    """

    def run(self, draft: Draft) -> None:
        order, seat, round_number = draft.state.order, draft.state.turn, draft.state.round
        remembers = draft.state.memory is not NO_MEMORY
        while True:
            if extra_turns := draft.state.players[seat].extra_turns:
                draft.change_player(seat, extra_turns=extra_turns - 1)
            else:
                place = (order.index(seat) + 1) % len(order)
                seat, round_number = order[place], round_number + (place == 0)
                if remembers and place == 0:
                    draft.begin_round()
            if remembers:
                if seat in draft.state.memory.resigned:
                    continue
                draft.begin_turn(seat)
            player = draft.state.players[seat]
            if not player.skips:
                break
            draft.change_player(seat, skips=player.skips - 1)
            draft.emit(events.TurnMissed(seat))
        if draft.kit.keeps_recent:
            draft.change(
                recent=Recent(last_walls=0 if seat == draft.state.turn else draft.state.recent.walls)
            )
        plays = draft.kit.options.tiles_per_turn
        draft.state = replace(draft.state, turn=seat, round=round_number, steps_left=None, plays_left=plays)
        draft.emit(events.TurnStart(seat, round_number))
        if player.extra_walls:
            draft.change_player(seat, extra_walls=0)
            draft.set_off(Script(seat, None, (Effect("extra_wall", count=player.extra_walls),)))


TURN, NEXT_TURN = Turn(), NextTurn()


def _step(draft: Draft, seat: int, action: Move) -> None:
    if draft.state.steps_left is None:
        draft.start_move()
    else:
        draft.change(steps_left=draft.state.steps_left - 1)
    draft.move(seat, action.cell, "step")


def _play_tile(draft: Draft, seat: int, action: Use) -> None:
    draft.give_up(seat, action.tile)
    draft.discard(action.tile)
    draft.emit(events.TilePlayed(seat, action.tile, action.target))
    _play(draft, Cause("tile", action.tile), draft.kit.tiles[action.tile], action.target)


def _use_ability(draft: Draft, seat: int, action: UseAbility) -> None:
    ability = draft.kit.ability(draft.state, seat)
    assert ability is not None
    draft.change_player(seat, abilities_used=draft.state.players[seat].abilities_used + 1)
    draft.emit(events.AbilityUsed(seat, ability.name, action.target))
    _play(draft, Cause("ability", ability.name), ability, action.target)


def _play(draft: Draft, cause: Cause, component: Component, target: int | None) -> None:
    draft.change(plays_left=draft.state.plays_left - 1)
    draft.set_off(Script(draft.state.turn, cause, component.do, target))
