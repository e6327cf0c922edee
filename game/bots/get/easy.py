"""A greedy player: it tries each card on one imagined deal, and looks no further than its own turn."""

from game.bots.get.planning import REACTIONS
from game.bots.get.worth import card_worth, position_worth, room_from
from game.core.chance import Chance
from game.rules.get import Action, Discard, Get, Lay, Play, Start, State, View

BONUSES_FORESEEN = 2
STARTS_TRIED = 12
ROOM_TO_START = 20
AVERAGE_CARD = 2.5
WEIGHT_OF_CARDS = 0.6
WHIM = 0.5
"""The most that chance adds to a score. It keeps two bots from repeating the same moves for ever."""
WHIM_STEPS = 100


def easy(game: Get, view: View, chance: Chance) -> Action:
    actions = game.choices(view)
    if len(actions) == 1:
        return actions[0]
    if view.decision == "start":
        return _roomy_start(view, [each for each in actions if isinstance(each, Start)], chance)
    state = game.imagine(view, chance)

    def score(action: Action) -> float:
        whim = WHIM * chance.below(WHIM_STEPS, "whim") / WHIM_STEPS
        return _tried(game, state, action, chance, BONUSES_FORESEEN) + whim

    return max(_worth_trying(game, view, actions), key=score)


def _roomy_start(view: View, starts: list[Start], chance: Chance) -> Start:
    """Of a few cells, one with room around it, near the middle. The Monster wants just the opposite."""
    table = view.table

    def comfort(start: Start) -> tuple[int, int]:
        x, y = start.at
        from_middle = abs(2 * x + 1 - table.cols) + abs(2 * y + 1 - table.rows)
        return room_from(table, [start.at], set(), ROOM_TO_START), -from_middle

    tried = [chance.pick(starts, "start") for _ in range(STARTS_TRIED)]
    return min(tried, key=comfort) if view.seat == view.monster else max(tried, key=comfort)


def _worth_trying(game: Get, view: View, actions: list[Action]) -> list[Action]:
    """All but the discards, of which the cheapest is enough."""
    discards = [each for each in actions if isinstance(each, Discard)]
    others: list[Action] = [each for each in actions if not isinstance(each, Discard)]
    if discards:
        others.append(min(discards, key=lambda each: _cost(game, view, each)))
    return others


def _cost(game: Get, view: View | State, action: Action) -> float:
    """How much better the cards spent are than those that will replace them."""
    cards: tuple[str, ...] = ()
    if isinstance(action, Discard):
        cards = action.cards
    elif isinstance(action, Lay | Play):
        cards = (action.card,)
    seat = view.asked[0]
    return WEIGHT_OF_CARDS * sum(card_worth(game, view, seat, name) - AVERAGE_CARD for name in cards)


def _tried(game: Get, state: State, action: Action, chance: Chance, depth: int) -> float:
    seat = state.asked[0]
    after, _ = game.apply(state, action, chance)
    # The opponent is taken to allow every card, and to discard anything.
    while after.to_move != seat and after.decision in REACTIONS:
        after, _ = game.apply(after, game.choices(game.view(after, after.to_move))[-1], chance)
    if depth and after.to_move == seat and after.decision in ("bonus_play", "target"):
        view = game.view(after, seat)
        follow_ups = _worth_trying(game, view, game.choices(view))
        worth = max(_tried(game, after, each, chance, depth - 1) for each in follow_ups)
    else:
        worth = position_worth(game, after, seat)
    return worth - _cost(game, state, action)
