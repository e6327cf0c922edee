"""What the `[[rules]]` of house rules can count. Nothing here is a secret."""

from game.rules.get.state import State, View

COUNTS = (
    *("turn", "chase", "lead", "path", "monster", "trophies", "opponent_trophies"),
    *("hand", "opponent_hand", "deck"),
)


def counts(scene: State | View, seat: int) -> dict[str, int]:
    if isinstance(scene, View):
        hands, deck = scene.hand_sizes, scene.deck_size
    else:
        hands, deck = tuple(map(len, scene.hands)), len(scene.deck)
    return {
        "turn": scene.turn,
        "chase": scene.chase,
        "lead": scene.lead,
        "path": max(len(scene.path) - 1, 0),
        "monster": int(seat == scene.monster),
        "trophies": scene.trophies[seat],
        "opponent_trophies": scene.trophies[1 - seat],
        "hand": hands[seat],
        "opponent_hand": hands[1 - seat],
        "deck": deck,
    }
