"""G9, G15 to G20: what cards do. Each effect acts on one seat, which its `who` has picked."""

from msgspec.structs import replace

from game.core.effects import Effects
from game.core.engine import Script, waiting_effects
from game.rules.get import chase, events
from game.rules.get.cards import CHOSEN
from game.rules.get.draft import Draft, ForcedDiscard, with_seat
from game.rules.get.options import SEATS
from game.rules.get.path import covered
from game.rules.get.state import Stage
from game.rules.get.table import format_cell

MOST_OWED = 999
"""Bonuses and turns to miss stop adding up here."""

HELPS = ("self", "opponent", CHOSEN, "both", "u", "monster")
HARMS = ("opponent", "self", CHOSEN, "both", "u", "monster")
EFFECTS = Effects()


def _is_playing(draft: Draft, seat: int, *stages: Stage) -> bool:
    return seat == draft.state.active and draft.state.stage in stages


@EFFECTS.add()
def play_again(draft: Draft, script: Script, seat: int) -> None:
    if _is_playing(draft, seat, "turn", "bonus"):
        # Before the turn's own card, which only a house rule can be, that card counts too.
        plays = max(draft.state.plays_left, int(draft.state.stage == "turn"))
        draft.change(plays_left=min(plays + script.effect.count, MOST_OWED))
        draft.emit(events.PlayAgain(seat, script.effect.count))


@EFFECTS.add()
def may_discard(draft: Draft, script: Script, seat: int) -> None:
    if _is_playing(draft, seat, "head_start", "bonus"):
        draft.change(discards_left=min(draft.state.discards_left + script.effect.count, MOST_OWED))
        draft.emit(events.MayDiscard(seat, script.effect.count))


@EFFECTS.add(HARMS)
def discard(draft: Draft, script: Script, seat: int) -> None:
    """If both must, seat 0 picks first."""
    if count := min(script.effect.count, len(draft.state.hands[seat])):
        (draft.then if seat else draft.first)(ForcedDiscard(seat, count))
        draft.emit(events.MustDiscard(seat, count))


@EFFECTS.add(HARMS, counts=None)
def discard_hand(draft: Draft, script: Script, seat: int) -> None:
    hand = draft.state.hands[seat]
    draft.throw_away(seat, hand)
    draft.emit(events.DiscardHand(seat, hand, by=script.seat))
    if seat == draft.state.active:
        draft.lose_pending()


@EFFECTS.add(HELPS)
def draw(draft: Draft, script: Script, seat: int) -> None:
    draft.draw(seat, script.effect.count)


@EFFECTS.add(HARMS)
def step_back(draft: Draft, script: Script, seat: int) -> None:
    """The start card stays, and Mr. U goes no further back than the Monster's card."""
    role = draft.state.role_of(seat)
    for _ in range(script.effect.count):
        state = draft.state
        if role == "monster" and (index := state.monster_index) > 0:
            card, path = state.path[index].cover, covered(state, index, None)
        elif role == "u" and state.lead:
            index = len(state.path) - 1
            card, path = state.path[index].card, state.path[:index]
        else:
            return
        assert card is not None
        draft.change(path=path, discard=(*state.discard, card))
        origin, to = format_cell(state.path[index].at), format_cell(state.path[index - 1].at)
        draft.emit(events.StepBack(seat, role, card, draft.state.lead, origin, to))


@EFFECTS.add(counts=None)
def swap_roles(draft: Draft, script: Script, seat: int) -> None:
    draft.change(monster=draft.state.mr_u)
    if draft.state.stage == "start":
        draft.change(active=1 - draft.state.active)
    draft.emit(events.SwapRoles(seat, draft.state.monster))


@EFFECTS.add(("opponent", "self"), counts=None)
def swap_hands(draft: Draft, script: Script, seat: int) -> None:
    hands = draft.state.hands[::-1]
    draft.change(hands=hands)
    draft.emit(events.SwapHands(script.seat, (len(hands[0]), len(hands[1]))))
    for each in SEATS:
        draft.emit(events.Receive(each, hands[each]))
    draft.lose_pending()


@EFFECTS.add(counts=None)
def new_chase(draft: Draft, script: Script, seat: int) -> None:
    """G18. It waits for the card's other effects, which the end of the chase would sweep away."""
    if not draft.state.path:
        return
    if any(each.effect != script.effect.effect for each in waiting_effects(draft.tasks)):
        draft.last(replace(script, effects=(script.effect,)))
        return
    old_start = draft.state.path[0].at
    chase.close_turn(draft)
    chase.clear_path(draft, None, "new_chase")
    draft.change(monster=seat if draft.kit.options.face_makes == "monster" else 1 - seat, old_start=old_start)
    chase.begin_chase(draft)


@EFFECTS.add(("opponent", "self"), counts=None)
def cancel(draft: Draft, script: Script, seat: int) -> None:
    pending, player = draft.state.pending, draft.state.active
    if pending is not None:
        draft.throw_away(player, (pending.card,))
        draft.change(pending=None)
        draft.emit(events.Cancel(script.seat, pending.card, player))


@EFFECTS.add(HARMS)
def miss_turn(draft: Draft, script: Script, seat: int) -> None:
    missing = draft.state.turns_to_miss
    draft.change(turns_to_miss=with_seat(missing, seat, min(missing[seat] + script.effect.count, MOST_OWED)))
    draft.emit(events.MissTurn(seat, script.effect.count))


@EFFECTS.add(("self", "opponent", "u", "monster"), counts=None)
def win(draft: Draft, script: Script, seat: int) -> None:
    chase.end_game(draft, seat, "rule" if script.is_rule else "card")
