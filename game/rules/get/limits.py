"""What can never happen in GET."""

from collections.abc import Iterator, Mapping
from typing import ClassVar

from game.core.limits import FROM_ZERO, Limits, Range
from game.rules.get.cards import EXITS
from game.rules.get.kit import Kit

NAMED_AFTER_THEIR_EFFECT = (
    *("play_again", "may_discard", "discard_hand", "step_back", "swap_roles", "swap_hands"),
    *("cancel", "miss_turn", "roll", "look", "steal", "search"),
)


class GetLimits(Limits):
    caused_by: ClassVar[Mapping[str, tuple[str, ...]]] = {
        **{name: (name,) for name in NAMED_AFTER_THEIR_EFFECT},
        "must_discard": ("discard",),
        "turn_missed": ("miss_turn",),
        "see": ("look", "search"),
        **dict.fromkeys(("may_steal", "lose"), ("steal",)),
        **dict.fromkeys(("take", "shuffle"), ("search",)),
    }

    def own_ranges(self) -> Mapping[str, Range]:
        """The winning trophy ends the game before any rule can act on it."""
        cards = (0, Kit(self.setup).deck_list.total())
        trophies = (0, max(self.values_of("trophies")) - 1)
        return {
            **dict.fromkeys(("turn", "chase", "lead", "path"), FROM_ZERO),
            **dict.fromkeys(("hand", "opponent_hand", "deck", "discards"), cards),
            **dict.fromkeys(("trophies", "opponent_trophies"), trophies),
            **dict.fromkeys(("monster", "head_start", "has_played"), (0, 1)),
            "top_exits": (0, len(EXITS)),
        }

    def ruled_out(self) -> Iterator[tuple[str, str]]:
        if not Kit(self.setup).asks_for_answers:
            yield from ((event, "deck") for event in ("announce", "allow", "cancel"))
