"""What a bot knows of a card: its exits and the kind of thing that it does, never its name."""

from collections import defaultdict
from functools import lru_cache

from msgspec import Struct

from game.bots.dice import likely_effects
from game.rules.get import Card, Role
from game.rules.get.cards import EXITS
from game.rules.get.kit import Kit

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


class Traits(Struct, frozen=True):
    """A card in the hands of one role. It has no exits if that role cannot lay it."""

    exits: frozenset[str]
    plays_again: bool
    signs: list[str]


def traits_of(card: Card, role: Role) -> Traits:
    odds: dict[str, float] = defaultdict(float)
    for share, each in likely_effects(card.do):
        odds[KINDS_OF_EFFECT.get(each.effect, "")] += share
    kinds = [kind for kind, share in odds.items() if share > LIKELY]
    plays_again = "again" in kinds
    if not card.is_for(role):
        return Traits(frozenset(), False, ["useless", "useless_again"] if plays_again else ["useless"])
    signs = [SHAPES[len(card.exits)], *kinds]
    if plays_again and card.exits == EXITS:
        signs.append("wild_again")
    if card.when == "rescue" and role == "u":
        signs.append("rescue")
    return Traits(frozenset(card.exits), plays_again, [sign for sign in signs if sign])


class Catalogue(dict[str, Traits]):
    """The traits of each card for one role, worked out when first wanted."""

    def __init__(self, kit: Kit, role: Role) -> None:
        self.kit = kit
        self.role = role

    def __missing__(self, name: str) -> Traits:
        traits = self[name] = traits_of(self.kit.cards[name], self.role)
        return traits


@lru_cache(GAMES_REMEMBERED)
def catalogues(kit: Kit) -> dict[Role, Catalogue]:
    return {role: Catalogue(kit, role) for role in ROLES}
