"""What house rules may count in GET. Nothing here is a secret."""

from collections.abc import Callable

from game.core.rulebook import Rulebook
from game.rules.get.state import State, View

Scene = State | View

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
}
VERBS = {"lay": "cards", "play": "cards"} | dict.fromkeys(
    ("discard", "stop", "allow", "done", "start", "target"), ""
)


class GetRulebook(Rulebook[Scene]):
    """A round is a chase."""

    counts = COUNTS
    turn_rule = "G7"

    def progress(self, scene: Scene, seat: int) -> int:
        return scene.trophies[seat]

    def may_act(self, scene: Scene, seat: int) -> bool:
        return not scene.agenda and scene.stage in ("turn", "bonus")
