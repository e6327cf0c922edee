"""One line on why an action is good, from what it changes in the open."""

from game.bots.dice import LOSES, owes_roll, reason_with_odds
from game.bots.get.evaluation import room_from
from game.core.chance import Chance
from game.core.events import EffectRan, Event
from game.core.messages import Message, say
from game.core.tasks import Pick
from game.rules.get import Action, Allow, Discard, Done, Get, Start, State, View, events
from game.rules.get.judge import places_to_lay


def reason(game: Get, view: View, action: Action) -> Message:
    match action:
        case Start(cell):
            room = room_from(view.table, [cell], set(), game.options.lead + 1) > game.options.lead
            is_running = view.seat != view.monster
            exits = len(view.table.free_neighbours(cell))
            return say("get-hint-start-room" if is_running and room else "get-hint-start", count=exits)
        case Discard(cards):
            return _discard(game, view, cards)
        case Pick() if game.asks_own_pick(view):
            return say("get-hint-take")
        case Done():
            return _done(game, view)
        case Allow():
            return say("get-hint-allow" if len(game.choices(view)) > 1 else "get-hint-no-answer")
    state = game.imagine(view, Chance(0))
    return reason_with_odds(lambda chance: _card(game, view, *_tried(game, state, action, chance)))


def _discard(game: Get, view: View, cards: tuple[str, ...]) -> Message:
    seat = view.asked[0]
    cells, wanted = places_to_lay(game.kit, view, seat)
    shown = [game.card(name) for name in cards]
    if not any(card.is_for(view.role_of(seat)) for card in shown):
        return say("get-hint-wrong-role", count=len(cards))
    fits = [card.is_for(view.role_of(seat)) and cells and not wanted.isdisjoint(card.exits) for card in shown]
    if all(card.exits for card in shown) and not any(fits):
        return say("get-hint-no-fit", count=len(cards))
    return say("get-hint-spare", count=len(cards))


def _done(game: Get, view: View) -> Message:
    if len(game.choices(view)) == 1:
        return say("get-hint-nothing-else")
    return say("get-hint-keep")


def _tried(game: Get, before: State, action: Action, chance: Chance) -> tuple[State, list[Event]]:
    """What the action does if it is not answered."""
    state, happened = game.apply(before, action, chance)
    if state.decision == "answer" and state.to_move != before.to_move:
        state, more = game.apply(state, Allow(), chance)
        happened += more
    return state, happened


def _card(game: Get, view: View, after: State, happened: list[Event]) -> Message:
    seat = view.asked[0]
    if after.outcome and after.outcome.winner is not None:
        return say("get-hint-wins") if after.outcome.winner == seat else LOSES
    if owes_roll(after.agenda):
        return say("core-hint-roll")
    if ends := [each for each in happened if isinstance(each, events.ChaseEnd)]:
        if ends[-1].winner == seat:
            return say("get-hint-trophy")
        return say("get-hint-new-chase" if ends[-1].winner is None else "get-hint-chase-over")
    if any(isinstance(each, events.Rescue) for each in happened):
        return say("get-hint-rescue")
    if cancels := [each for each in happened if isinstance(each, events.Cancel)]:
        return say("get-hint-cancel", card=game.card_name(cancels[-1].card))
    if after.monster != view.monster:
        return say("get-hint-swap", role=after.role_of(seat), lead=after.lead)
    if after.lead != view.lead:
        return _lead(game, view, after)
    return _other_change(game, seat, happened)


def _lead(game: Get, view: View, after: State) -> Message:
    seat = view.asked[0]
    again = after.to_move == seat and after.decision == "bonus_play"
    if seat == after.mr_u:
        return say("get-hint-lead", lead=after.lead, escape=game.lead_to_escape(after), again=again)
    if not after.lead:
        return say("get-hint-catch")
    return say("get-hint-behind", count=after.lead, again=again)


def _other_change(game: Get, seat: int, happened: list[Event]) -> Message:
    """What a card does to hands and turns."""
    for each in happened:
        match each:
            case events.DiscardHand(whose):
                return say("get-hint-fresh-hand" if whose == seat else "get-hint-empties")
            case events.MustDiscard(whose, count) if whose != seat:
                return say("get-hint-forces", count=count)
            case events.MissTurn(whose, count):
                return say("get-hint-you-miss" if whose == seat else "get-hint-misses", count=count)
            case events.SwapHands():
                return say("get-hint-swap-hands")
            case events.PlayAgain():
                return say("get-hint-again")
            case events.Look(whose) if whose == seat:
                return say("get-hint-look")
            case events.Steal(whose) | events.MaySteal(whose) | events.Search(whose) if whose == seat:
                return say("get-hint-gains-card")
            case EffectRan(whose, effect=effect) if whose == seat:
                return game.words.effects([effect])
    return say("get-hint-cycle")
