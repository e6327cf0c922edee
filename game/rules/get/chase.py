"""The course of a chase, from the deal to the trophy."""

from game.core.chance import Chance
from game.core.protocol import Outcome
from game.rules.get.cards import Card
from game.rules.get.judge import only_bombs_the_start, places_to_lay
from game.rules.get.kit import Kit
from game.rules.get.options import SEATS, Options
from game.rules.get.run import Run, with_seat
from game.rules.get.state import State, cards_in
from game.rules.get.table import Table

DEADLOCK_TURNS = 20
"""A chase is searched for a deadlock once in this many turns."""

BREAKS_DEADLOCK = ("step_back", "new_chase", "win")


def deal(kit: Kit, table: Table, chance: Chance) -> Run:
    """G1."""
    state = State(
        table=table,
        monster=kit.options.first_monster,
        trophies=(0, 0),
        path=(),
        discard=(),
        active=0,
        stage="start",
        chase=0,
        hands=((), ()),
        deck=tuple(chance.shuffled(kit.deck_list.elements(), "shuffle")),
    )
    run = Run(kit, state, chance)
    for seat in SEATS:
        run.refill(seat)
    begin_chase(run)
    return run


def begin_chase(run: Run) -> None:
    """G4."""
    placer = run.state.seat_of(run.kit.options.start_placed_by)
    run.set(stage="start", active=placer, chase=run.state.chase + 1, turn=0)
    run.emit("chase_start", placer, chase=run.state.chase, monster=run.state.monster)


def begin_head_start(run: Run) -> None:
    """G6."""
    run.set(stage="head_start", active=run.state.mr_u, plays_left=0, discards_left=0)
    run.emit("head_start", run.state.mr_u)


def end_head_start(run: Run) -> None:
    close_turn(run)
    if run.state.lead == 0:
        catch(run)
    else:
        pass_turn_to(run, run.state.monster)


def pass_turn_to(run: Run, seat: int) -> None:
    while missing := run.state.turns_to_miss[seat]:
        run.set(turns_to_miss=with_seat(run.state.turns_to_miss, seat, missing - 1))
        run.emit("turn_missed", seat)
        seat = 1 - seat
    begin_turn(run, seat)


def begin_turn(run: Run, seat: int) -> None:
    run.set(stage="turn", active=seat, turn=run.state.turn + 1)
    run.emit("turn_start", seat, turn=run.state.turn, role=run.state.role_of(seat))


def close_turn(run: Run) -> None:
    """G7: whatever comes next, the player refills first. A caught Mr. U has had no turn (G12)."""
    state = run.state
    if state.sequel == "next_turn":
        return
    if state.stage != "rescue":
        run.refill(state.active)
    if state.stage in ("turn", "bonus"):
        run.emit("turn_end", state.active, turn=state.turn)
    run.set(plays_left=0, discards_left=0)


def end_turn(run: Run) -> None:
    close_turn(run)
    if run.fired:
        run.set(sequel="next_turn")
    else:
        follow_turn(run)


def follow_turn(run: Run) -> None:
    state = run.state
    if state.active == state.monster and state.lead == 0:
        catch(run)
    elif 0 < run.kit.options.chase_turns <= state.turn:
        abandon(run, "too_long")
    elif state.turn % DEADLOCK_TURNS == 0 and is_deadlocked(run.kit, state):
        abandon(run, "deadlock")
    else:
        pass_turn_to(run, 1 - state.active)


def catch(run: Run) -> None:
    """G11, G12: Mr. U is asked whatever he holds."""
    run.set(stage="rescue", active=run.state.mr_u)
    run.emit("caught", run.state.mr_u)


def has_escaped(run: Run) -> bool:
    return run.state.lead >= run.kit.options.lead


def escape(run: Run) -> None:
    """G10."""
    close_turn(run)
    award(run, run.state.mr_u, "escape")


def award(run: Run, winner: int, reason: str) -> None:
    """G13. Which trophy it is, is drawn only now: that is as fair as a shuffle, and keeps no secret."""
    options = run.kit.options
    clear_path(run, winner, reason)
    state = run.state
    numbers = range(1, options.start_cards_in_play + 1)
    unseen = [number for number in numbers if number not in state.trophies_seen]
    trophy = run.chance.pick(unseen or numbers, "trophy")
    trophies = with_seat(state.trophies, winner, state.trophies[winner] + 1)
    run.set(trophies=trophies, trophies_seen=(*state.trophies_seen, trophy))
    run.emit("trophy", winner, trophy=trophy, trophies=trophies[winner])
    if outcome := outcome_of(options, trophies):
        end_game(run, outcome)
    else:
        run.set(monster=state.mr_u)
        begin_chase(run)


def outcome_of(options: Options, trophies: tuple[int, ...]) -> Outcome | None:
    best = max(trophies)
    if best >= options.trophies:
        return Outcome(trophies.index(best), "trophies")
    if sum(trophies) < options.start_cards_in_play:
        return None
    return Outcome(None, "tie") if min(trophies) == best else Outcome(trophies.index(best), "most_trophies")


def end_game(run: Run, outcome: Outcome) -> None:
    _drop_loose_ends(run)
    run.set(outcome=outcome, tasks=(), chain=0)
    seat = run.state.active if outcome.winner is None else outcome.winner
    run.emit("game_over", seat, winner=outcome.winner, reason=outcome.reason)


def abandon(run: Run, reason: str) -> None:
    """G21: no trophy, and the roles stay."""
    clear_path(run, None, reason)
    begin_chase(run)


def clear_path(run: Run, winner: int | None, reason: str) -> None:
    state = run.state
    cards = cards_in(state.path)
    seat = state.active if winner is None else winner
    run.emit("chase_end", seat, chase=state.chase, winner=winner, reason=reason, monster=state.monster)
    _drop_loose_ends(run)
    run.set(path=(), discard=state.discard + cards)


def _drop_loose_ends(run: Run) -> None:
    """A house rule that has fired outlives the chase."""
    rules = tuple(each for each in run.state.tasks if each.is_rule)
    run.set(tasks=rules, pending=None, owed=(0, 0), plays_left=0, discards_left=0, sequel=None)


def is_deadlocked(kit: Kit, state: State) -> bool:
    """Whether no card off the path could ever move either role. Counting the path tells anyone as much."""
    loose = [kit.cards[name] for name in {*state.deck, *state.discard, *state.hands[0], *state.hands[1]}]
    for seat in SEATS:
        cells, wanted = places_to_lay(kit, state, seat)
        for card in loose:
            fits = bool(cells) and not wanted.isdisjoint(card.exits)
            if card.is_for(state.role_of(seat)) and (fits or _breaks_deadlock(state, card, seat)):
                return False
    return True


def _breaks_deadlock(state: State, card: Card, seat: int) -> bool:
    if card.exits or card.when == "answer" or not card.has_effect(*BREAKS_DEADLOCK):
        return False
    return not all(only_bombs_the_start(state, card, seat, target) for target in SEATS)
