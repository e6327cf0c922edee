"""The course of a chase, from the deal to the trophy."""

from typing import Literal

from game.core.chance import Chance
from game.core.memory import AnyMemory
from game.core.protocol import Outcome
from game.core.tasks import Task
from game.rules.get import events
from game.rules.get.deadlock import is_deadlocked
from game.rules.get.draft import Draft, with_seat
from game.rules.get.events import ChaseEnding, GameEnding
from game.rules.get.kit import Kit
from game.rules.get.options import SEATS
from game.rules.get.state import State, cards_in
from game.rules.get.table import Table

DEADLOCK_TURNS = 20
"""A chase is searched for a deadlock once in this many turns."""
LONGEST_RULED_CHASE = 1000
"""House rules can hold a chase up in ways that no search foresees, so one with no limit stops here."""


def shuffled_deck(kit: Kit, table: Table, memory: AnyMemory, chance: Chance) -> State:
    return State(
        table=table,
        monster=kit.options.first_monster,
        trophies=(0, 0),
        path=(),
        discard=(),
        active=0,
        stage="start",
        chase=0,
        memory=memory,
        hands=((), ()),
        deck=tuple(chance.shuffled(kit.deck_list.elements(), "shuffle")),
    )


def deal(draft: Draft) -> None:
    """G1."""
    for seat in SEATS:
        draft.refill(seat)
    begin_chase(draft)


def begin_chase(draft: Draft) -> None:
    """G4."""
    draft.change(stage="start", chase=draft.state.chase + 1, turn=0)
    placer = draft.kit.placer(draft.state)
    draft.change(active=placer)
    draft.begin_round()
    draft.emit(events.ChaseStart(placer, draft.state.chase, draft.state.monster))


def begin_head_start(draft: Draft) -> None:
    """G6."""
    draft.change(stage="head_start", active=draft.state.mr_u, plays_left=0, discards_left=0)
    draft.emit(events.HeadStart(draft.state.mr_u))


def end_head_start(draft: Draft) -> None:
    close_turn(draft)
    if draft.state.lead == 0:
        catch(draft)
    else:
        pass_turn_to(draft, draft.kit.first_to_play(draft.state))


def pass_turn_to(draft: Draft, seat: int) -> None:
    while missing := draft.state.turns_to_miss[seat]:
        draft.change(turns_to_miss=with_seat(draft.state.turns_to_miss, seat, missing - 1))
        draft.begin_turn(seat)
        draft.emit(events.TurnMissed(seat))
        seat = 1 - seat
    begin_turn(draft, seat)


def begin_turn(draft: Draft, seat: int) -> None:
    draft.change(stage="turn", active=seat, turn=draft.state.turn + 1)
    draft.begin_turn(seat)
    draft.emit(events.TurnStart(seat, draft.state.turn, draft.state.role_of(seat)))


def close_turn(draft: Draft) -> None:
    """G7: whatever comes next, the player refills first. A caught Mr. U has had no turn (G12)."""
    state = draft.state
    if state.stage == "turn_over":
        return
    if state.stage != "rescue":
        draft.refill(state.active)
    if state.stage in ("turn", "bonus"):
        draft.emit(events.TurnEnd(state.active, state.turn))
    draft.change(plays_left=0, discards_left=0)


def end_turn(draft: Draft) -> None:
    close_turn(draft)
    draft.change(stage="turn_over")
    draft.after_rules(NextTurn())


class NextTurn(Task, frozen=True):
    def run(self, draft: Draft) -> None:
        _follow_turn(draft)


def _follow_turn(draft: Draft) -> None:
    state = draft.state
    if state.active == state.monster and state.lead == 0:
        catch(draft)
    elif 0 < _most_turns(draft.kit, state) <= state.turn:
        abandon(draft, "too_long")
    elif state.turn % DEADLOCK_TURNS == 0 and is_deadlocked(draft.kit, state):
        abandon(draft, "deadlock")
    else:
        pass_turn_to(draft, 1 - state.active)


def _most_turns(kit: Kit, state: State) -> int:
    """For the seat whose turn has just ended. 0 is no limit."""
    if not kit.rules.by_name:
        return kit.options.chase_turns
    options = kit.options_for(state, state.active) if kit.sets_turns else kit.options
    return options.chase_turns or LONGEST_RULED_CHASE


def catch(draft: Draft) -> None:
    """G11, G12: Mr. U is asked whatever he holds."""
    draft.change(stage="rescue", active=draft.state.mr_u)
    draft.emit(events.Caught(draft.state.mr_u))


def escape(draft: Draft) -> None:
    """G10."""
    close_turn(draft)
    award(draft, draft.state.mr_u, "escape")


def award(draft: Draft, winner: int, reason: ChaseEnding) -> None:
    """G13. Which trophy it is, is drawn only now: that is as fair as a shuffle, and keeps no secret."""
    kit = draft.kit
    clear_path(draft, winner, reason)
    state = draft.state
    numbers = range(1, kit.options.start_cards_for(kit.trophies_to_win(state)) + 1)
    unseen = [number for number in numbers if number not in state.trophies_seen]
    trophy = draft.chance.pick(unseen or numbers, "trophy")
    trophies = with_seat(state.trophies, winner, state.trophies[winner] + 1)
    draft.change(trophies=trophies, trophies_seen=(*state.trophies_seen, trophy))
    draft.emit(events.Trophy(winner, trophy, trophies[winner]))
    if ending := ending_of(kit, draft.state):
        end_game(draft, *ending)
    else:
        draft.change(monster=state.mr_u)
        begin_chase(draft)


def ending_of(kit: Kit, state: State) -> tuple[int | None, GameEnding] | None:
    """The winner and the reason, if the trophies end the game. If both have enough, the most win."""
    trophies, goals = state.trophies, kit.trophies_to_win(state)
    winners = [seat for seat in SEATS if trophies[seat] >= goals[seat]]
    if len(winners) == 1:
        return winners[0], "trophies"
    if not winners and sum(trophies) < kit.options.start_cards_for(goals):
        return None
    if min(trophies) == max(trophies):
        return None, "tie"
    return trophies.index(max(trophies)), "trophies" if winners else "most_trophies"


def end_game(draft: Draft, winner: int | None, reason: Literal[GameEnding, "resigned"]) -> None:
    _drop_loose_ends(draft)
    draft.change(outcome=Outcome(winner, reason))
    draft.is_over = True
    draft.emit(events.GameOver(draft.state.active if winner is None else winner, winner, reason))


def abandon(draft: Draft, reason: ChaseEnding) -> None:
    """G21: no trophy, and the roles stay."""
    clear_path(draft, None, reason)
    begin_chase(draft)


def clear_path(draft: Draft, winner: int | None, reason: ChaseEnding) -> None:
    state = draft.state
    cards = cards_in(state.path)
    seat = state.active if winner is None else winner
    draft.emit(events.ChaseEnd(seat, state.chase, winner, reason, state.monster))
    _drop_loose_ends(draft)
    draft.change(path=(), discard=state.discard + cards)


def _drop_loose_ends(draft: Draft) -> None:
    """A house rule that has fired outlives the chase."""
    draft.keep_only_rules()
    draft.change(pending=None, plays_left=0, discards_left=0)
