"""What house rules may count in GET. Nothing here is a secret."""

from collections.abc import Callable

from game.core.rulebook import Rulebook
from game.core.setup import Setup
from game.rules.get.cards import Card, Cards
from game.rules.get.state import State, View

Scene = State | View

TOP_EXITS = "top_exits"
"""Those of the latest discard: 0 if it is red, or if there is none. Only the rulebook knows the cards."""

COUNTS: dict[str, Callable[[Scene, int], int]] = {
    "turn": lambda scene, seat: scene.turn,
    "chase": lambda scene, seat: scene.chase,
    "lead": lambda scene, seat: scene.lead,
    "path": lambda scene, seat: max(len(scene.path) - 1, 0),
    "monster": lambda scene, seat: int(seat == scene.monster),
    "trophies": lambda scene, seat: scene.trophies[seat],
    "opponent_trophies": lambda scene, seat: scene.trophies[1 - seat],
    "hand": lambda scene, seat: scene.hand_sizes[seat],
    "opponent_hand": lambda scene, seat: scene.hand_sizes[1 - seat],
    "deck": lambda scene, seat: scene.deck_size,
    "discards": lambda scene, seat: len(scene.discard),
    TOP_EXITS: lambda scene, seat: 0,
    "head_start": lambda scene, seat: int(scene.stage == "head_start"),
    "has_played": lambda scene, seat: int(scene.stage == "bonus" and scene.active == seat),
}
VERBS = {"lay": "cards", "play": "cards"} | dict.fromkeys(
    ("discard", "stop", "allow", "done", "start", "target"), ""
)


class GetRulebook(Rulebook[Scene]):
    """A round is a chase."""

    counts = COUNTS
    turn_rule = "G7"

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self._cards = Cards(setup.components_as("cards", Card))

    def own_count(self, scene: Scene, name: str, seat: int) -> int:
        if name == TOP_EXITS and scene.discard:
            return len(self._cards[scene.discard[-1]].exits)
        return COUNTS[name](scene, seat)

    def progress(self, scene: Scene, seat: int) -> int:
        return scene.trophies[seat]

    def may_act(self, scene: Scene, seat: int) -> bool:
        return not scene.agenda and scene.stage in ("turn", "bonus")
