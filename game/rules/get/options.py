"""What a house rule may change in GET."""

from typing import Annotated, Literal

from msgspec import Struct

from game.core.options import Count, option

Role = Literal["u", "monster"]
SEATS = (0, 1)


class Options(Struct, frozen=True):
    hand_size: Annotated[int, option("G1", 1, 12, in_play=True)] = 5
    first_monster: Annotated[int, option("G1", 0, 1, seat=True)] = 0
    start_cards: Annotated[int, option("G1", 0, 99)] = 0
    deck: Annotated[dict[str, Count], option("G1")] = {}
    start_placed_by: Annotated[Literal["u", "monster"], option("G4", in_play=True)] = "u"
    cards_to_discard: Annotated[int, option("G7", 1, 4, in_play=True)] = 2
    lead: Annotated[int, option("G10", 1, 20, in_play=True)] = 6
    trophies: Annotated[int, option("G13", 1, 50, in_play=True)] = 3
    face_makes: Annotated[Literal["monster", "u"], option("G18", in_play=True)] = "monster"
    chase_turns: Annotated[int, option("G21", 0, 9999, in_play=True)] = 0
    first_turn: Annotated[Literal["monster", "u"], option("G6", in_play=True)] = "monster"
    open_hand: Annotated[bool, option("G1", in_play=True)] = False

    @property
    def start_cards_in_play(self) -> int:
        return self.start_cards_for((self.trophies,) * len(SEATS))

    def start_cards_for(self, goals: tuple[int, ...]) -> int:
        """Unless it is set, just enough for somebody to win: five, if each seat needs three trophies."""
        return self.start_cards or sum(goal - 1 for goal in goals) + 1
