"""What the `[[rules]]` of house rules can count. Nothing here is a secret."""

from game.rules.get.state import State

COUNTS = (
    *("turn", "chase", "lead", "path", "monster", "trophies", "opponent_trophies"),
    *("hand", "opponent_hand", "deck"),
)


def counts(state: State, seat: int) -> dict[str, int]:
    return {
        "turn": state.turn,
        "chase": state.chase,
        "lead": state.lead,
        "path": max(len(state.path) - 1, 0),
        "monster": int(seat == state.monster),
        "trophies": state.trophies[seat],
        "opponent_trophies": state.trophies[1 - seat],
        "hand": len(state.hands[seat]),
        "opponent_hand": len(state.hands[1 - seat]),
        "deck": len(state.deck),
    }
