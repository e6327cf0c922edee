"""How a chase looks to `normal` and `hard`: the features that it shows, added up by learnt weights.

A feature may count several times. A card is known by its exits and its kinds of effect, not by its name.
"""

from collections import Counter, defaultdict
from functools import cached_property, lru_cache
from math import comb, copysign, fsum
from operator import attrgetter

from msgspec import Struct

from game.bots.arithmetic import expected, tanh
from game.bots.dice import likely_effects
from game.bots.get.prices import TURNS_A_CHASE, GetPrices, turns_left
from game.bots.stakes import SearchStakes, has_stakes
from game.rules.get import Card, Cell, Get, Role, State
from game.rules.get.cards import EXITS
from game.rules.get.kit import Kit
from game.rules.get.path import exits_to_match, open_exits
from game.rules.get.state import Pile
from game.rules.get.table import Direction, Table, beside

ROLES: tuple[Role, ...] = ("u", "monster")
SHAPES = ("", "one_exit", "two_exits", "three_exits")
KINDS_OF_EFFECT = {
    "play_again": "again",
    "may_discard": "shed",
    "draw": "shed",
    "step_back": "setback",
    "miss_turn": "setback",
    "cancel": "setback",
    "discard": "raid",
    "discard_hand": "raid",
    "swap_hands": "raid",
    "swap_roles": "swap",
    "new_chase": "restart",
}
LIKELY = 0.499
"""A card counts as doing what at least half of its faces do."""

GAMES_REMEMBERED = 8
ROOMS_REMEMBERED = 256

Features = list[str]
Weights = defaultdict[str, float]
Needs = list[str]
"""For each of the next cards that the Monster must cover, the exits of which she needs one."""

CARDS_AHEAD = 3
SPARE_ROOM = 3
WAYS_ON = ("dead_end", "one_way", "two_ways", "three_ways", "three_ways")
ODDS = (("rare", 0.36), ("scarce", 0.44), ("common", 0.52), ("plenty", 0.62), ("sure", 1.0))
SPARE_CARDS = {-1: "nearly_escapes", 0: "escapes_if_she_stops"}

GAME = 10.0
CAUGHT = -1.01
"""Just under a lost chase, so that Mr. U does not stand still to be rescued."""

COLUMNS = 6
"""The weights have a column for each lead of the usual game."""

MIDDLE = COLUMNS // 2
STEP = 0.25
"""What each further step is worth in the middle of a longer chase."""

SHOWN_WEIGHT = 2
"""A whole hand that has been shown counts this many times as much as all the cards unseen."""

SHORT_HAND = 3

cell_of, exits_of = attrgetter("at"), attrgetter("exits")


class Traits(Struct, frozen=True):
    """A card in the hands of one role. It has no exits if that role cannot lay it."""

    exits: frozenset[str]
    plays_again: bool
    features: list[str]


def traits_of(card: Card, role: Role) -> Traits:
    odds: dict[str, float] = defaultdict(float)
    for share, each in likely_effects(card.do):
        odds[KINDS_OF_EFFECT.get(each.effect, "")] += share
    kinds = [kind for kind, share in odds.items() if share > LIKELY]
    plays_again = "again" in kinds
    if not card.is_for(role):
        return Traits(frozenset(), False, ["useless", "useless_again"] if plays_again else ["useless"])
    features = [SHAPES[len(card.exits)], *kinds]
    if plays_again and card.exits == EXITS:
        features.append("wild_again")
    if card.when == "rescue" and role == "u":
        features.append("rescue")
    return Traits(frozenset(card.exits), plays_again, [feature for feature in features if feature])


class TraitsByCard(dict[str, Traits]):
    """The traits of each card for one role, worked out when first wanted."""

    def __init__(self, kit: Kit, role: Role) -> None:
        self.kit = kit
        self.role = role

    def __missing__(self, name: str) -> Traits:
        traits = self[name] = traits_of(self.kit.cards[name], self.role)
        return traits


@lru_cache(GAMES_REMEMBERED)
def traits_by_role(kit: Kit) -> dict[Role, TraitsByCard]:
    return {role: TraitsByCard(kit, role) for role in ROLES}


def hand_features(traits: TraitsByCard, hand: Pile) -> Features:
    features = ["always"]
    for name in hand:
        features += traits[name].features
    return features


@lru_cache(ROOMS_REMEMBERED)
def room_features(
    table: Table, path: tuple[Cell, ...], exits: tuple[Direction, ...], to_go: int
) -> tuple[str, ...]:
    """The ways on from the path's last cell, and the room that they lead to."""
    taken, enough = set(path), to_go + SPARE_ROOM
    cells = [cell for each in exits if (cell := beside(path[-1], each)) not in taken and table.is_free(cell)]
    if cells and (room := room_from(table, cells, taken, enough)) < enough:
        return WAYS_ON[len(cells)], "no_room" if room < to_go else "little_room"
    return (WAYS_ON[len(cells)],)


def running_features(cards: list[Traits], to_go: int) -> Features:
    """What Mr. U could do with his path cards on his next turn."""
    if not cards:
        return ["no_path_card"]
    spare = min(len(cards), 1 + sum([card.plays_again for card in cards])) - to_go
    features = ["one_path_card"] if len(cards) == 1 else []
    return features if spare < min(SPARE_CARDS) else [*features, SPARE_CARDS.get(spare, "escapes_anyway")]


class Rarity(dict[str, str]):
    """For each need, how common the cards that meet it are among those that a player has not seen."""

    def __init__(self, traits: TraitsByCard, unseen: Pile) -> None:
        self.traits = traits
        self.unseen = unseen

    @cached_property
    def _exits(self) -> Counter[frozenset[str]]:
        return Counter(map(exits_of, map(self.traits.__getitem__, self.unseen)))

    def __missing__(self, need: str) -> str:
        fits = sum([count for exits, count in self._exits.items() if not exits.isdisjoint(need)])
        share = fits / max(len(self.unseen), 1)
        rarity = self[need] = next(name for name, most in ODDS if share <= most)
        return rarity


def trail_features(needs: Needs, rarity: Rarity) -> Features:
    """How hard the next cards are to cover. The same turn twice takes two of the same cards."""
    features = []
    for place, need in enumerate(needs):
        features.append(f"{'later' if place else 'next'}_{rarity[need]}")
        if need in needs[:place]:
            features.append("same_next" if place == 1 else "same_later")
    return features


def chasing_features(cards: list[Traits], needs: Needs, lead: int) -> Features:
    """How the Monster's path cards suit the cards ahead of her."""
    cards.sort(key=lambda card: len(card.exits))
    features = [
        f"exits_{len({each for card in cards for each in card.exits})}",
        f"covers_{_run(cards, needs)}",
    ]
    if not needs:
        return features
    features += [fit_of(card, needs) for card in cards]
    if burst := _run([card for card in cards if card.plays_again], needs):
        features.append("covers_twice")
        if burst > 1:
            features.append(f"burst_{burst}")
        if lead <= burst < len(cards):
            features.append("catch_in_reach")
    return features


def fit_of(card: Traits, needs: Needs) -> str:
    if not card.exits.isdisjoint(needs[0]):
        return "fits_next"
    return "fits_none" if card.exits.isdisjoint("".join(needs)) else "fits_later"


def _run(cards: list[Traits], needs: Needs) -> int:
    """How many of the needs the cards meet in a row, each by the first that fits."""
    left = list(cards)
    for met, need in enumerate(needs):
        for place, card in enumerate(left):
            if not card.exits.isdisjoint(need):
                del left[place]
                break
        else:
            return met
    return len(needs)


def column_of(lead: int, escape: int) -> int:
    """The usual lead that is most like this one: as near to a catch, or as near to an escape."""
    to_go = escape - lead
    return min(lead, MIDDLE) if lead <= 1 or to_go > MIDDLE else COLUMNS - to_go


class RoleWeights(Struct, frozen=True):
    """For each column, the weights of this chase and of what a hand promises for the next."""

    chase: list[Weights]
    next_chase: list[Weights]
    opening: Weights
    """For a chase that has yet to start."""


@lru_cache(GAMES_REMEMBERED)
def weights_by_role(game: Get) -> dict[Role, RoleWeights]:
    """A feature that the trainer never met weighs nothing."""

    def columns(rows: dict[str, list[float]]) -> list[Weights]:
        return [defaultdict(float, {name: row[at] for name, row in rows.items()}) for at in range(COLUMNS)]

    return {
        role: RoleWeights(
            columns(own["chase"]), columns(own["next_chase"]), defaultdict(float, own["opening"])
        )
        for role, own in game.setup.learnt["weights"].items()
    }


def weighed(weights: Weights, features: Features) -> float:
    return fsum(map(weights.__getitem__, features))


def _her_likely_cards(state: State, seat: int) -> Pile:
    """All that the seat could hold or draw. Those that it has shown count most, since they come first."""
    unseen, shown = state.deck + state.hands[seat], state.seen[seat]
    return unseen + shown * (SHOWN_WEIGHT * len(unseen) // len(state.hands[seat])) if shown else unseen


class Evaluator:
    """Judges the states that follow one imagined deal. It knows of the other hand only what was shown."""

    def __init__(self, game: Get, state: State, seat: int) -> None:
        self.game = game
        self.seat = seat
        self.escape = game.lead_to_escape(state)
        self.traits = traits_by_role(game.kit)
        self.weights = weights_by_role(game)
        self.trophy_lead = state.trophies[seat] - state.trophies[1 - seat]
        self.rarity = Rarity(self.traits["monster"], _her_likely_cards(state, 1 - seat))
        self.stakes: SearchStakes | None = None
        if has_stakes(game):
            self.stakes = SearchStakes(game, GetPrices, seat, turns_left(game.options, state.trophies), state)
            self._ending: GameValue = GameValue(game, state, seat)

    def worth(self, state: State, kept: Pile, moves_next: bool = False) -> float:
        """In trophies: this chase, from -1 to 1, and what the hand promises for the next.

        `kept` is the hand without the cards that were only imagined.
        """
        seat = self.seat
        if state.outcome:
            winner = state.outcome.winner
            return 0.0 if winner is None else GAME if winner == seat else -GAME
        worth = self._chase_worth(state, kept, moves_next)
        return self.with_stakes(state, worth) if self.stakes else worth

    def with_stakes(self, state: State, worth: float) -> float:
        """The worth of the chase alone, and what the house rules promise besides."""
        if not self.stakes:
            return worth
        promised, urgency = self.stakes.of(state)
        if urgency is None:
            return worth + promised
        ending, worth = self._ending, worth + promised
        spread, won = ending.win - ending.loss, (1 + worth) / 2
        usual = min(max((worth - ending.loss) / spread, 0.0), 1.0)
        to_win, to_lose = ending.ours - won, ending.theirs - (1 - won)
        return ending.loss + spread * urgency.chances(usual, TURNS_A_CHASE * to_win, TURNS_A_CHASE * to_lose)

    def _chase_worth(self, state: State, kept: Pile, moves_next: bool) -> float:
        seat = self.seat
        role = state.role_of(seat)
        trophies = state.trophies[seat] - state.trophies[1 - seat] - self.trophy_lead
        if trophies or not state.path:
            return trophies + self.opening(role, kept)
        lead = self.lead(state, moves_next)
        if role == "u" and not lead:
            return CAUGHT + self.opening("monster", kept)
        column, hand = column_of(lead, self.escape), hand_features(self.traits[role], kept)
        weights = self.weights[role]
        chase = tanh(weighed(weights.chase[column], hand + self.chase_features(state, kept, lead)))
        if self.escape > COLUMNS:
            half = (self.escape - COLUMNS) / 2
            chase = (chase + STEP * (lead - column - half) * (1 if role == "u" else -1)) / (1 + STEP * half)
        return chase + weighed(weights.next_chase[column], hand)

    def opening(self, role: Role, hand: Pile) -> float:
        """The worth of a chase that has yet to start."""
        return tanh(weighed(self.weights[role].opening, hand_features(self.traits[role], hand)))

    def card_costs(self, state: State) -> dict[str, float]:
        """For each card in hand, roughly how much better it is than a fresh one."""
        role, column = state.role_of(self.seat), column_of(self.lead(state), self.escape)
        weights, costs = self.weights[role], {}
        needs = self._needs(state) if role == "monster" else []
        for name in state.hands[self.seat]:
            card = self.traits[role][name]
            features = [*card.features, fit_of(card, needs)] if needs and card.exits else card.features
            costs[name] = weighed(weights.chase[column], features)
            costs[name] += weighed(weights.next_chase[column], card.features)
        return costs

    def lead(self, state: State, moves_next: bool = False) -> int:
        """The weights suppose that the opponent moves next. Any other turn owed counts as a step."""
        lead = state.lead
        turns = state.turns_to_miss[1 - self.seat] - state.turns_to_miss[self.seat] + moves_next
        if turns:
            lead = max(lead - turns if self.seat == state.monster else lead + turns, min(lead, 1))
        return min(lead, self.escape - 1)

    def chase_features(self, state: State, kept: Pile, lead: int) -> Features:
        role, to_go = state.role_of(self.seat), self.escape - lead
        cells, exits = tuple(map(cell_of, state.path)), open_exits(self.game.kit, state.path[-1])
        features = list(room_features(state.table, cells, exits, to_go))
        # The turn that a short hand loses is no help to Mr. U while he has nowhere to run.
        is_stuck = role == "u" and "dead_end" in features
        if (held := len(state.hands[1 - self.seat])) <= SHORT_HAND and not is_stuck:
            features.append("foe_short" if held else "foe_empty")
        needs, traits = self._needs(state), self.traits[role]
        cards = [card for name in kept if (card := traits[name]).exits]
        if role == "u":
            return features + running_features(cards, to_go) + trail_features(needs, self.rarity)
        if state.stage == "head_start":
            features.append("head_start_goes_on")
        return features + chasing_features(cards, needs, lead)

    def _needs(self, state: State) -> Needs:
        first = state.monster_index + 1
        kit, ahead = self.game.kit, range(first, min(first + CARDS_AHEAD, len(state.path)))
        return [exits_to_match(kit, state, index) for index in ahead]


class GameValue:
    """What winning or losing the game is worth to a seat, in trophies, if each later chase is even.

    A player who is two trophies up has little to gain from a gamble, and much to lose.
    """

    def __init__(self, game: Get, state: State, seat: int) -> None:
        goals = game.kit.trophies_to_win(state)
        ours, theirs = (max(goals[each] - state.trophies[each], 1) for each in (seat, 1 - seat))
        self.ours: int = ours
        self.theirs: int = theirs
        """The trophies that each still needs."""
        chases = ours + theirs - 1
        ways_to_win = sum(comb(chases, won) for won in range(ours, chases + 1))
        ways_that_a_trophy_decides = comb(chases - 1, ours - 1)
        self.win: float = (2**chases - ways_to_win) / ways_that_a_trophy_decides
        self.loss: float = -ways_to_win / ways_that_a_trophy_decides

    def average(self, worths: list[tuple[float, float]], decided: float) -> float:
        """Of (likelihood, worth) pairs, in trophies. A worth past `decided`, either way, ends the game."""
        if all(worth >= decided for _, worth in worths) or all(worth <= -decided for _, worth in worths):
            return expected(worths)
        edge = fsum(copysign(share, worth) for share, worth in worths if abs(worth) >= decided)
        # A long shot can wait until the game is all but lost, so before then its wins gain nothing.
        win = self.win if edge >= 0 else 0.0
        return expected(
            (share, win if worth >= decided else self.loss if worth <= -decided else worth)
            for share, worth in worths
        )


def room_from(table: Table, cells: list[Cell], taken: set[Cell], enough: int) -> int:
    """How many free cells can be reached from these, counting no further than `enough`."""
    reached, seen = list(cells), taken.union(cells)
    cols, rows, blocked = table.cols, table.rows, table.blocked
    for x, y in reached:
        if len(reached) >= enough:
            return enough
        for cell in ((x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)):
            if cell not in seen and 0 <= cell[0] < cols and 0 <= cell[1] < rows and cell not in blocked:
                seen.add(cell)
                reached.append(cell)
    return min(len(reached), enough)
