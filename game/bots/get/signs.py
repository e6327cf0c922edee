"""The signs by which a player reads a chase. Each has a weight in `weights`, and may count several times."""

from collections import Counter

from game.bots.get.traits import Catalogue, Traits
from game.bots.get.worth import room_from
from game.rules.get import Get, State
from game.rules.get.state import Pile

Signs = list[str]
Needs = list[str]
"""For each of the next cards that the Monster must cover, the exits of which she needs one."""

CARDS_AHEAD = 3
SPARE_ROOM = 3
WAYS_ON = ("dead_end", "one_way", "two_ways", "three_ways", "three_ways")
ODDS = (("rare", 0.36), ("scarce", 0.44), ("common", 0.52), ("plenty", 0.62), ("sure", 1.0))
SPARE_CARDS = {-1: "nearly_escapes", 0: "escapes_if_she_stops"}


def hand_signs(traits: Catalogue, hand: Pile) -> Signs:
    signs = ["always"]
    for name in hand:
        signs += traits[name].signs
    return signs


def room_signs(game: Get, state: State, to_go: int) -> Signs:
    cells = game.open_cells(state)
    signs, enough = [WAYS_ON[len(cells)]], to_go + SPARE_ROOM
    if cells and (room := room_from(state.table, cells, {link.at for link in state.path}, enough)) < enough:
        signs.append("no_room" if room < to_go else "little_room")
    return signs


def running_signs(cards: list[Traits], to_go: int) -> Signs:
    """What Mr. U could do with his path cards on his next turn."""
    if not cards:
        return ["no_path_card"]
    spare = min(len(cards), 1 + sum([card.plays_again for card in cards])) - to_go
    signs = ["one_path_card"] if len(cards) == 1 else []
    return signs if spare < min(SPARE_CARDS) else [*signs, SPARE_CARDS.get(spare, "escapes_anyway")]


class Rarity(dict[str, str]):
    """For each need, how common the cards that meet it are among those that a player has not seen."""

    def __init__(self, traits: Catalogue, unseen: Pile) -> None:
        self.traits = traits
        self.unseen = Counter(unseen)

    def __missing__(self, need: str) -> str:
        traits, unseen = self.traits, self.unseen
        fits = sum([count for name, count in unseen.items() if not traits[name].exits.isdisjoint(need)])
        share = fits / max(unseen.total(), 1)
        rarity = self[need] = next(name for name, most in ODDS if share <= most)
        return rarity


def trail_signs(needs: Needs, rarity: Rarity) -> Signs:
    """How hard the next cards are to cover. The same turn twice takes two of the same cards."""
    signs = []
    for place, need in enumerate(needs):
        signs.append(f"{'later' if place else 'next'}_{rarity[need]}")
        if need in needs[:place]:
            signs.append("same_next" if place == 1 else "same_later")
    return signs


def chasing_signs(cards: list[Traits], needs: Needs, lead: int) -> Signs:
    """How the Monster's path cards suit the cards ahead of her."""
    cards.sort(key=lambda card: len(card.exits))
    signs = [f"exits_{len({each for card in cards for each in card.exits})}", f"covers_{_run(cards, needs)}"]
    if not needs:
        return signs
    ahead = "".join(needs)
    for card in cards:
        if not card.exits.isdisjoint(needs[0]):
            signs.append("fits_next")
        else:
            signs.append("fits_none" if card.exits.isdisjoint(ahead) else "fits_later")
    if burst := _run([card for card in cards if card.plays_again], needs):
        signs.append("covers_twice")
        if burst > 1:
            signs.append(f"burst_{burst}")
        if lead <= burst < len(cards):
            signs.append("catch_in_reach")
    return signs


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
