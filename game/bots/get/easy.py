"""A greedy player: it tries each card on one imagined deal, and looks no further than its own turn."""

from functools import partial
from math import fsum

from game.bots.dice import Dice
from game.bots.get.planning import REACTIONS, owes_roll
from game.bots.get.worth import GAME, Stakes, card_worth, position_worth, room_from, trophy_worth
from game.core.chance import Chance
from game.rules.get import Action, Discard, Get, Lay, Play, Start, State, View

BONUSES_FORESEEN = 2
STARTS_TRIED = 12
ROOM_TO_START = 20
AVERAGE_CARD = 2.5
WEIGHT_OF_CARDS = 0.6
HASTE = 20.0
"""What each further card takes from a won game. It outweighs any card's cost."""

WHIM = 0.5
"""The most that chance adds to a score. It keeps two bots from repeating the same moves for ever."""
WHIM_STEPS = 100


def easy(game: Get, view: View, chance: Chance) -> Action:
    actions = game.choices(view)
    if len(actions) == 1:
        return actions[0]
    if view.decision == "start":
        return _roomy_start(view, [each for each in actions if isinstance(each, Start)], chance)
    state, dice = game.imagine(view, chance), Dice(chance)

    def score(action: Action) -> float:
        whim = WHIM * chance.below(WHIM_STEPS, "whim") / WHIM_STEPS
        return _tried(game, state, action, dice, BONUSES_FORESEEN) + whim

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
    return WEIGHT_OF_CARDS * fsum(card_worth(game, view, seat, name) - AVERAGE_CARD for name in cards)


def _tried(game: Get, state: State, action: Action, dice: Dice, depth: int) -> float:
    seat = state.asked[0]
    faces = dice.outcomes(partial(_answered, game, state, action))
    worths = [(share, _followed_up(game, after, seat, dice, depth)) for share, after in faces]
    worth = worths[0][1] if len(worths) == 1 else _average(game, state, seat, worths)
    return worth - _cost(game, state, action)


def _answered(game: Get, state: State, action: Action, chance: Chance) -> State:
    """The opponent is taken to allow every card, and to discard anything."""
    seat = state.asked[0]
    after, _ = game.apply(state, action, chance)
    while after.to_move != seat and after.decision in REACTIONS:
        after, _ = game.apply(after, game.choices(game.view(after, after.to_move))[-1], chance)
    return after


def _followed_up(game: Get, state: State, seat: int, dice: Dice, depth: int) -> float:
    goes_on = state.decision in ("bonus_play", "target") or owes_roll(state)
    if not (depth and goes_on and state.to_move == seat) or dice.is_spent:
        return position_worth(game, state, seat) - (
            HASTE * (BONUSES_FORESEEN - depth) if state.outcome else 0
        )
    view = game.view(state, seat)
    follow_ups = _worth_trying(game, view, game.choices(view))
    return max(_tried(game, state, each, dice, depth - 1) for each in follow_ups)


def _average(game: Get, state: State, seat: int, worths: list[tuple[float, float]]) -> float:
    """`Stakes` counts in trophies, from the score as it stands."""
    trophy = trophy_worth(game)
    score = state.trophies[seat] - state.trophies[1 - seat]
    gains = [(share, worth / trophy - score) for share, worth in worths]
    return trophy * (score + Stakes(game, state, seat).average(gains, decided=GAME / trophy / 2))
