"""A greedy player: it tries each card on one imagined deal, and looks no further than its own turn."""

from math import fsum, inf

from game.bots.dice import Dice, owes_roll
from game.bots.get.evaluation import Evaluator, GameValue, room_from
from game.bots.get.house import house_action, own_actions
from game.bots.stakes import has_stakes
from game.core.chance import Chance
from game.core.events import Event
from game.core.tasks import Pick
from game.rules.get import Action, Discard, Get, Lay, Play, Start, State, View
from game.rules.get.cards import HIDDEN
from game.rules.get.judge import PICKING_A_CARD, places_to_lay
from game.rules.get.state import Public

PICKS = ("pick", *PICKING_A_CARD)
REACTIONS = ("answer", "forced_discard", "target", *PICKS)
BONUSES_FORESEEN = 2
STARTS_TRIED = 12
ROOM_TO_START = 20
AVERAGE_CARD = 2.5
WEIGHT_OF_CARDS = 0.6
HASTE = 20.0
"""What each further card takes from a won game. It outweighs any card's cost."""

NOISE = 0.5
"""The most that chance adds to a score. It keeps two bots from repeating the same moves for ever."""
NOISE_STEPS = 100

GAME = 100_000.0
"""This and the worths below are in tenths of a step of lead."""
STEP = 10.0
CAUGHT = 15.0
DEAD_END = 18.0
EMPTY_HAND = 9.0
CARD_IN_HAND = 1.0
MISSED_TURN = 9.0
LIKELY_LAID = 0.7
"""The share of a step that a path card is worth while it is still in hand, in the head start."""

RED_CARD = 2.5
RESCUE_CARD = 9.0
EFFECT = 1.5
FITS = 2.0


def easy(game: Get, view: View, chance: Chance) -> Action:
    if action := house_action(game, view, chance):
        return action
    actions = own_actions(game, view)
    if len(actions) == 1:
        return actions[0]
    if view.decision == "start":
        return _roomy_start(view, [each for each in actions if isinstance(each, Start)], chance)
    state, dice = game.imagine(view, chance), Dice(chance)
    evaluator = Evaluator(game, state, state.asked[0]) if has_stakes(game) else None

    def score(action: Action) -> float:
        noise = NOISE * chance.below(NOISE_STEPS, "whim") / NOISE_STEPS
        promised = evaluator.with_stakes(answered(game, state, action, chance)[0], 0.0) if evaluator else 0.0
        return _tried(game, state, action, dice, BONUSES_FORESEEN) + noise + trophy_worth(game) * promised

    return max(_worth_trying(game, view, actions), key=score)


def _roomy_start(view: View, starts: list[Start], chance: Chance) -> Start:
    """Of a few cells, one with room around it, near the middle. The Monster wants just the opposite."""
    table = view.table

    def room(start: Start) -> int:
        return room_from(table, [start.at], set(), ROOM_TO_START)

    def from_middle(start: Start) -> int:
        return abs(2 * start.at[0] + 1 - table.cols) + abs(2 * start.at[1] + 1 - table.rows)

    tried = sorted([chance.pick(starts, "start") for _ in range(STARTS_TRIED)], key=from_middle)
    if view.seat == view.monster:
        return min(tried, key=lambda start: (room(start), -from_middle(start)))
    return tried[0] if room(tried[0]) == ROOM_TO_START else max(tried, key=room)


def _worth_trying(game: Get, view: View, actions: list[Action]) -> list[Action]:
    """All but the discards, of which the cheapest is enough. So is the best card to take."""
    if view.decision in PICKING_A_CARD and (offered := game.offered_cards(view)):
        return [Pick(offered.index(max(offered, key=lambda name: _gain(game, view, name))))]
    discards = [each for each in actions if isinstance(each, Discard)]
    others: list[Action] = [each for each in actions if not isinstance(each, Discard)]
    if discards:
        others.append(min(discards, key=lambda each: _cost(game, view, each)))
    return others


def _gain(game: Get, view: View, name: str) -> float:
    """A stolen card is also one that the opponent can no longer play."""
    seat = view.asked[0]
    seats = (seat, 1 - seat) if view.decision == "steal" else (seat,)
    return fsum(AVERAGE_CARD if name == HIDDEN else card_worth(game, view, each, name) for each in seats)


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
    faces = dice.outcomes(lambda chance: answered(game, state, action, chance)[0])
    worths = [(share, _followed_up(game, after, seat, dice, depth)) for share, after in faces]
    worth = worths[0][1] if len(worths) == 1 else _average(game, state, seat, worths)
    return worth - _cost(game, state, action)


def answered(
    game: Get, state: State, action: Action, chance: Chance, most: float = inf
) -> tuple[State, list[Event]]:
    """The opponent is taken to allow every card, and to discard anything, up to `most` times."""
    seat = state.asked[0]
    state, events = game.apply(state, action, chance)
    while most and state.to_move != seat and state.decision in REACTIONS:
        state, more = game.apply(state, _reaction(game, state), chance)
        events, most = events + more, most - 1
    return state, events


def _reaction(game: Get, state: State) -> Action:
    """Of a house rule's options it takes the one that suits it best."""
    seat = state.asked[0]
    answers = game.choices(game.view(state, seat))
    if state.decision != "pick":
        return answers[-1]
    return max(answers, key=lambda each: position_worth(game, game.apply(state, each, Chance(0))[0], seat))


def _followed_up(game: Get, state: State, seat: int, dice: Dice, depth: int) -> float:
    goes_on = state.decision in ("bonus_play", "target", *PICKS) or owes_roll(state.agenda)
    if not (depth and goes_on and state.to_move == seat) or dice.is_spent:
        return position_worth(game, state, seat) - (
            HASTE * (BONUSES_FORESEEN - depth) if state.outcome else 0
        )
    view = game.view(state, seat)
    follow_ups = _worth_trying(game, view, own_actions(game, view))
    return max(_tried(game, state, each, dice, depth - 1) for each in follow_ups)


def _average(game: Get, state: State, seat: int, worths: list[tuple[float, float]]) -> float:
    """`GameValue` counts in trophies, from the score as it stands."""
    trophy = trophy_worth(game)
    score = state.trophies[seat] - state.trophies[1 - seat]
    gains = [(share, worth / trophy - score) for share, worth in worths]
    return trophy * (score + GameValue(game, state, seat).average(gains, decided=GAME / trophy / 2))


def trophy_worth(game: Get) -> float:
    return STEP * (game.options.lead + 2)


def position_worth(game: Get, state: State, seat: int) -> float:
    if state.outcome:
        winner = state.outcome.winner
        return 0.0 if winner is None else GAME if winner == seat else -GAME
    other = 1 - seat
    worth = trophy_worth(game) * (state.trophies[seat] - state.trophies[other])
    worth += MISSED_TURN * (state.turns_to_miss[other] - state.turns_to_miss[seat])
    worth -= CARD_IN_HAND * len(state.hands[other])
    if not state.hands[other]:
        worth += EMPTY_HAND
    if state.path:
        worth += _worth_to_mr_u(game, state) * (1 if seat == state.mr_u else -1)
    return worth


def _worth_to_mr_u(game: Get, state: State) -> float:
    lead: float = state.lead
    escape = game.lead_to_escape(state)
    to_go = max(escape - state.lead, 1)
    room = room_from(state.table, game.open_cells(state), {link.at for link in state.path}, to_go)
    if state.stage == "head_start":
        cards = [game.card(name) for name in state.hands[state.mr_u]]
        lead += LIKELY_LAID * min(room, sum(1 for card in cards if card.exits and card.is_for("u")))
    worth = STEP * (lead - escape / 2) - DEAD_END * (1 - room / to_go)
    return worth - CAUGHT if lead == 0 else worth


def card_worth(game: Get, scene: Public, seat: int, name: str) -> float:
    card = game.card(name)
    if not card.is_for(scene.role_of(seat)):
        return 0.0
    if card.when == "rescue" and seat == scene.mr_u:
        return RESCUE_CARD
    if not card.exits:
        return RED_CARD
    cells, wanted = places_to_lay(game.kit, scene, seat)
    fits = bool(cells) and not wanted.isdisjoint(card.exits)
    return len(card.exits) / 2 + EFFECT * len(card.do) + FITS * fits
