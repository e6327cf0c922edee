"""What GET gives the rule engine: its effects (G9, G15 to G20), each on one seat, and its counts."""

from collections import Counter

from msgspec.structs import replace

from game.core.effects import Effects
from game.core.engine import Engine
from game.core.events import Event
from game.core.protocol import RESIGNED
from game.core.rulebook import Context
from game.core.tasks import Script, Task, waiting_effects
from game.rules.get import chase, events, taking
from game.rules.get.actions import Target
from game.rules.get.cards import CHOSEN, HIDDEN, aimed
from game.rules.get.draft import Draft, ForcedDiscard, with_open_hands, with_seat
from game.rules.get.judge import seats_meant
from game.rules.get.options import SEATS
from game.rules.get.path import covered
from game.rules.get.phases import PHASES, Resolve
from game.rules.get.state import NOTHING_SEEN, Pile, Stage
from game.rules.get.table import format_cell

MOST_OWED = 999
"""Bonuses and turns to miss stop adding up here."""

HELPS = ("self", "opponent", CHOSEN, "both", "u", "monster")
HARMS = ("opponent", "self", CHOSEN, "both", "u", "monster")
EFFECTS = Effects.shared(HELPS)

HANDS, DISCARDS, PATH = ("hand", "opponent_hand"), ("discards", "top_exits"), ("lead", "path")
"""The counts that change together."""
THAT_CARD = ("card", "cards")
LEAVE_IT_IN_HAND = ("announce", "fizzle", "take")
LEAVE_IT_DISCARDED = ("play", "discard", "discard_hand", "cancel", "step_back", "target", "roll")
"""The events whose own card can be found there afterwards. Another copy of it will not do."""


def _those_cards(draft: Draft, script: Script, events_that_fit: tuple[str, ...], pile: Pile) -> Pile:
    """What `which = "that"` stands for, of the cards that are still in the pile."""
    rule, named = draft.engine.rules.by_name.get(script.name), script.that(THAT_CARD)
    if rule is None or rule.on not in events_that_fit:
        return ()
    cards = named if isinstance(named, list) else [named]
    return tuple((Counter(each for each in cards if isinstance(each, str)) & Counter(pile)).elements())


def _that_card_in_hand(draft: Draft, script: Script, seat: int) -> Pile:
    is_holder = script.that(["seat"]) == seat
    return _those_cards(draft, script, LEAVE_IT_IN_HAND, draft.state.hands[seat]) if is_holder else ()


def _is_playing(draft: Draft, seat: int, *stages: Stage) -> bool:
    return seat == draft.state.active and draft.state.stage in stages


@EFFECTS.add()
def play_again(draft: Draft, script: Script, seat: int) -> None:
    is_banned = draft.forbids(seat, "lay") and draft.forbids(seat, "play")
    if _is_playing(draft, seat, "turn", "bonus") and not is_banned:
        # Before the turn's own card, which only a house rule can be, that card counts too.
        plays = max(draft.state.plays_left, int(draft.state.stage == "turn"))
        draft.change(plays_left=min(plays + script.effect.count, MOST_OWED))
        draft.emit(events.PlayAgain(seat, script.effect.count))


@EFFECTS.add()
def may_discard(draft: Draft, script: Script, seat: int) -> None:
    if _is_playing(draft, seat, "head_start", "bonus") and not draft.forbids(seat, "discard"):
        draft.change(discards_left=min(draft.state.discards_left + script.effect.count, MOST_OWED))
        draft.emit(events.MayDiscard(seat, script.effect.count))


@EFFECTS.add(HARMS, that=THAT_CARD, changes=HANDS + DISCARDS)
def discard(draft: Draft, script: Script, seat: int) -> None:
    """If both must, seat 0 picks first."""
    if draft.forbids(seat, "discard"):
        return
    if script.effect.which:
        if cards := _that_card_in_hand(draft, script, seat):
            draft.force_discard(seat, cards)
    elif count := min(script.effect.count, len(draft.state.hands[seat])):
        (draft.then if seat else draft.first)(ForcedDiscard(seat, count))
        draft.emit(events.MustDiscard(seat, count))


@EFFECTS.add(HARMS, counts=None, changes=HANDS + DISCARDS)
def discard_hand(draft: Draft, script: Script, seat: int) -> None:
    hand = draft.state.hands[seat]
    draft.throw_away(seat, hand)
    draft.emit(events.DiscardHand(seat, hand, by=script.seat))
    if seat == draft.state.active:
        draft.lose_pending()


@EFFECTS.add(HELPS, changes=(*HANDS, "deck", *DISCARDS))
def draw(draft: Draft, script: Script, seat: int) -> None:
    draft.draw(seat, script.effect.count)


@EFFECTS.add(HARMS, changes=PATH + DISCARDS)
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


@EFFECTS.add(counts=None, changes=("monster",))
def swap_roles(draft: Draft, script: Script, seat: int) -> None:
    draft.change(monster=draft.state.mr_u)
    if draft.state.stage == "start":
        draft.change(active=draft.kit.placer(draft.state))
    draft.emit(events.SwapRoles(seat, draft.state.monster))


@EFFECTS.add(("opponent", "self"), counts=None, changes=HANDS)
def swap_hands(draft: Draft, script: Script, seat: int) -> None:
    hands = draft.state.hands[::-1]
    draft.change(hands=hands, seen=NOTHING_SEEN)
    draft.emit(events.SwapHands(script.seat, (len(hands[0]), len(hands[1]))))
    for each in SEATS:
        draft.emit(events.Receive(each, hands[each]))
    draft.lose_pending()


@EFFECTS.add(
    counts=None, changes=("chase", "turn", "monster", "has_played", *PATH, *HANDS, "deck", *DISCARDS)
)
def new_chase(draft: Draft, script: Script, seat: int) -> None:
    """G18. It waits for the card's other effects, which the end of the chase would sweep away."""
    if not draft.state.path:
        return
    if any(each.effect != script.effect.effect for each in waiting_effects(draft.tasks)):
        draft.last(replace(script, effects=(script.effect,)))
        return
    old_start, role = draft.state.path[0].at, draft.options_of(seat).face_makes
    chase.close_turn(draft)
    chase.clear_path(draft, None, "new_chase")
    draft.change(monster=seat if role == "monster" else 1 - seat, old_start=old_start)
    chase.begin_chase(draft)


@EFFECTS.add(("opponent", "self"), counts=None, changes=HANDS + DISCARDS)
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


@EFFECTS.add(("opponent", "self", "both", "u", "monster"), counts=None)
def look(draft: Draft, script: Script, seat: int) -> None:
    """The seat shows its hand to the other."""
    if hand := tuple(sorted(draft.state.hands[seat])):
        draft.change(seen=with_seat(draft.state.seen, seat, hand))
        draft.emit(events.Look(1 - seat, len(hand)))
        draft.emit(events.See(1 - seat, hand))


@EFFECTS.add(("opponent", "self", "u", "monster"), that=THAT_CARD, changes=HANDS)
def steal(draft: Draft, script: Script, seat: int) -> None:
    """The seat loses cards to the other."""
    thief, count = 1 - seat, min(script.effect.count, len(draft.state.hands[seat]))
    seen = with_open_hands(draft.kit, draft.state).seen
    if script.effect.which:
        for card in _that_card_in_hand(draft, script, seat):
            taking.steal_card(draft, thief, card)
    elif not seen[seat]:
        for _ in range(count):
            taking.steal_card(draft, thief, HIDDEN)
    elif not draft.forbids(thief, "pick"):
        draft.change(seen=seen)
        draft.then(taking.Steal(thief, count))
        draft.emit(events.MaySteal(thief, count))


@EFFECTS.add(
    ("self", "opponent", CHOSEN, "u", "monster"),
    details=taking.SearchDetails,
    that=THAT_CARD,
    changes=(*HANDS, "deck", *DISCARDS),
)
def search(draft: Draft, script: Script, seat: int) -> None:
    """The event's own card can only be among the discards."""
    kit, state, details = draft.kit, draft.state, taking.SearchDetails(**script.effect.details)
    where = "discards" if script.effect.which else details.where
    size = max(len(state.deck if where == "deck" else state.discard) - details.skip, 0)
    wanted = kit.card_named(details.card) or details.card
    task = taking.Search(
        seat, script.effect.count, where, min(details.top or size, size), details.only, wanted, details.skip
    )
    cards = task.cards(state)
    if script.effect.which:
        for card in _those_cards(draft, script, LEAVE_IT_DISCARDED, cards):
            if task.allows(kit.cards[card]):
                taking.take_from_pile(draft, seat, where, card)
    elif task.waits(draft) or (where == "discards" and len(task.options(kit, cards)) == 1):
        draft.then(task)
        draft.emit(events.Search(seat, where, len(cards)))
        if where == "deck":
            draft.emit(events.See(seat, cards))


@EFFECTS.add(("self", "opponent", "u", "monster"), counts=None)
def win(draft: Draft, script: Script, seat: int) -> None:
    chase.end_game(draft, seat, "rule" if script.is_rule else "card")


class GetEngine(Engine[Draft, Script]):
    effects = EFFECTS
    asks_at_limit = True

    def win_by_resignation(self, draft: Draft, winner: int) -> None:
        chase.end_game(draft, winner, RESIGNED)

    def seat_to_move(self, draft: Draft) -> int:
        return draft.state.asked[0]

    def owners(self, draft: Draft, script: Script) -> list[Context]:
        return [Context(seat) for seat in seats_meant(draft.state, script.seat, script.effect.who)]

    def end_turn(self, draft: Draft, seat: int, unit: str) -> None:
        draft.change(stage="bonus", plays_left=0, discards_left=0)

    def phase(self, draft: Draft) -> Task:
        return Resolve() if draft.state.pending else PHASES[draft.state.stage]

    def interrupts(self, draft: Draft) -> bool:
        """G10: Mr. U is away the moment that he has his lead. G13: a standing rule may lower the goal."""
        kit, state = draft.kit, draft.state
        goal = kit.lead_to_escape(state)
        if len(state.path) > goal and state.lead >= goal:
            chase.escape(draft)
            return True
        if kit.sets_trophies and (ending := chase.ending_of(kit, state)):
            chase.end_game(draft, *ending)
        return draft.is_over

    def script_of(self, draft: Draft, rule: Script, event: Event) -> Script:
        return rule

    def asks(self, draft: Draft, script: Script) -> bool:
        return script.effect.who == CHOSEN

    def answer(self, draft: Draft, script: Script, action: Target) -> None:
        effect = aimed(script.effect, script.seat, action.seat)
        draft.then(replace(script, effects=(effect, *script.effects[1:])))
        draft.emit(events.Target(script.seat, **_source(script), target=action.seat))

    def roll(self, draft: Draft, script: Script, faces: int) -> int:
        face = draft.chance.die(f"roll/{draft.state.chase}/{draft.state.turn}/{script.name}", faces)
        draft.emit(events.Roll(script.seat, **_source(script), face=face, faces=faces))
        return face

    def run_effect(self, draft: Draft, script: Script) -> None:
        for seat in seats_meant(draft.state, script.seat, script.effect.who):
            EFFECTS[script.effect.effect].run(draft, script, seat)


def _source(script: Script) -> dict[str, str]:
    return {"rule" if script.is_rule else "card": script.name}
