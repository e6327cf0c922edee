"""How a chase looks to one player: signs read off the path and its own cards, added up by fitted weights."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from math import tanh

from game.bots.get.traits import Traits, catalogues
from game.bots.get.weights import CHASE, OPENING
from game.bots.get.worth import room_from
from game.rules.get import Get, Role, State
from game.rules.get.path import exits_to_match
from game.rules.get.state import Pile

GAME = 4.0
TROPHY = 1.25
"""More than the best of chases, which is worth 1."""

NEXT_CHASE = 0.25
"""How much it counts that a card would serve in the next chase, when the roles have changed."""

CARDS_AHEAD = 3
SHORT_HAND = 3
CLOSE = 2
"""This near to a catch or an escape, each step of lead has a weight of its own."""

Signs = list[str]


def blend(lead: int, escape: int) -> tuple[float, float, float]:
    """How much a lead is like that of a catch, that of mid-chase, and that of the last step to an escape."""
    place = 2 * lead / max(escape - 1, 1) - 1
    return max(-place, 0.0), 1 - abs(place), max(place, 0.0)


@lru_cache(128)
def weights_at(role: Role, lead: int, escape: int) -> dict[str, float]:
    shares = blend(lead, escape)
    return {
        sign: sum(share * weight for share, weight in zip(shares, weights, strict=True))
        for sign, weights in CHASE[role].items()
    }


class Outlook:
    """Judges the states that follow one imagined deal. It uses the other hand only as unseen cards."""

    def __init__(self, game: Get, state: State, seat: int) -> None:
        self.game = game
        self.seat = seat
        self.escape = game.options.lead
        self.traits = catalogues(game.kit)
        self.trophy_lead = state.trophies[seat] - state.trophies[1 - seat]
        self._unseen = Counter(state.deck + state.hands[1 - seat])
        self._odds: dict[str, str] = {}

    def worth(self, state: State, kept: Pile, moves_next: bool = False) -> float:
        """A chase is worth from -1 to 1. `kept` is the hand without the cards that were only imagined."""
        seat = self.seat
        if state.outcome:
            winner = state.outcome.winner
            return 0.0 if winner is None else GAME if winner == seat else -GAME
        role = state.role_of(seat)
        trophies = state.trophies[seat] - state.trophies[1 - seat] - self.trophy_lead
        if trophies:
            return TROPHY * trophies + NEXT_CHASE * self.opening(role, kept)
        if (
            len(state.path) <= 1
            and state.stage in ("start", "head_start")
            and (role != "u" or not state.path)
        ):
            return self.opening(role, kept)
        lead = self.lead(state, moves_next)
        weights = weights_at(role, lead, self.escape)
        chase = tanh(sum([weights.get(sign, 0.0) for sign in self.signs(state, kept, lead)]))
        return chase + NEXT_CHASE * self.opening(state.role_of(1 - seat), kept)

    def opening(self, role: Role, hand: Pile) -> float:
        """The worth of a chase that has yet to start."""
        weights = OPENING[role]
        return tanh(sum([weights.get(sign, 0.0) for sign in self.hand_signs(role, hand)]))

    def hand_signs(self, role: Role, hand: Pile) -> Signs:
        traits, signs = self.traits[role], ["always"]
        for name in hand:
            signs += traits[name].signs
        return signs

    def lead(self, state: State, moves_next: bool = False) -> int:
        """The weights suppose that the opponent moves next. Any other turn owed counts as a step."""
        lead = state.lead
        turns = state.turns_to_miss[1 - self.seat] - state.turns_to_miss[self.seat] + moves_next
        if turns:
            lead = max(lead - turns if self.seat == state.monster else lead + turns, min(lead, 1))
        return min(lead, self.escape - 1)

    def signs(self, state: State, kept: Pile, lead: int) -> Signs:
        role, to_go = state.role_of(self.seat), self.escape - lead
        signs = self.hand_signs(role, kept)
        if lead <= CLOSE:
            signs.append(f"lead_{lead}")
        if to_go <= CLOSE:
            signs.append(f"to_go_{to_go}")
        if (held := len(state.hands[1 - self.seat])) <= SHORT_HAND:
            signs.append("foe_short" if held else "foe_empty")
        signs += self._room_signs(state, to_go)
        first = state.monster_index + 1
        ahead = range(first, min(first + CARDS_AHEAD, len(state.path)))
        needs = [exits_to_match(self.game.kit, state, index) for index in ahead]
        cards = [card for name in kept if (card := self.traits[role][name]).exits]
        if role == "monster":
            return signs + _chasing_signs(cards, needs, lead)
        return signs + _running_signs(cards, to_go) + self._trail_signs(needs)

    def _room_signs(self, state: State, to_go: int) -> Signs:
        cells = self.game.open_cells(state)
        if not cells:
            return ["dead_end"]
        enough = to_go + CARDS_AHEAD
        room = room_from(state.table, cells, {link.at for link in state.path}, enough)
        signs = [SHAPES_OF_END[min(len(cells), len(SHAPES_OF_END)) - 1]]
        return signs if room == enough else [*signs, "no_room" if room < to_go else "little_room"]

    def _trail_signs(self, needs: list[str]) -> Signs:
        """How hard the next cards are to cover. The same turn twice takes two of the same cards."""
        signs = [f"{place}_{self._odds_of(need)}" for place, need in zip(("next", "later", "later"), needs)]  # noqa: B905
        return signs + ["same_turn"] * (len(needs) - len(set(needs)))

    def _odds_of(self, need: str) -> str:
        """What share of the unseen cards would cover a card that needs one of these exits."""
        if need not in self._odds:
            traits = self.traits["monster"]
            fits = sum(
                count for name, count in self._unseen.items() if not traits[name].exits.isdisjoint(need)
            )
            share = fits / max(self._unseen.total(), 1)
            self._odds[need] = next(name for name, most in ODDS if share <= most)
        return self._odds[need]


SHAPES_OF_END = ("one_way", "two_ways", "three_ways")
ODDS = (("rare", 0.36), ("scarce", 0.44), ("common", 0.52), ("plenty", 0.62), ("sure", 1.0))


def _running_signs(cards: list[Traits], to_go: int) -> Signs:
    if not cards:
        return ["no_path_card"]
    spare = min(len(cards), 1 + sum(card.plays_again for card in cards)) - to_go
    signs = ["one_path_card"] if len(cards) == 1 else []
    return signs if spare < 0 else [*signs, "escapes_anyway" if spare else "escapes_if_she_stops"]


def _chasing_signs(cards: list[Traits], needs: list[str], lead: int) -> Signs:
    signs = [f"exits_{len({each for card in cards for each in card.exits})}"]
    covers = _covers(cards, needs)
    signs.append(f"covers_{len(covers)}")
    if needs and any(card.plays_again and not card.exits.isdisjoint(needs[0]) for card in cards):
        signs.append("covers_twice")
    if len(covers) == len(needs) and sum(card.plays_again for card in cards) >= lead > 0:
        signs.append("catch_in_reach")
    return signs


def _covers(cards: Iterable[Traits], needs: list[str]) -> list[Traits]:
    """Cards for as many of the next steps as can be taken in a row, the narrowest first."""
    left, used = sorted(cards, key=lambda card: len(card.exits)), []
    for need in needs:
        card = next((each for each in left if not each.exits.isdisjoint(need)), None)
        if card is None:
            break
        left.remove(card)
        used.append(card)
    return used
