"""The drawings and the colours that stand for effects and roles, on the screen and on paper."""

EMBLEMS = {
    "play_again": "get/bonus-plus",
    "may_discard": "get/bonus-minus",
    "discard": "ui/bin",
    "discard_hand": "get/icon-dynamite",
    "draw": "get/card-back",
    "step_back": "get/icon-bomb",
    "swap_roles": "get/icon-switch",
    "swap_hands": "ui/rotate",
    "new_chase": "get/icon-face",
    "cancel": "get/icon-stop",
    "miss_turn": "ui/hourglass",
    "win": "get/trophy",
    "roll": "dice/die-5",
}
"""An invented card shows the first thing that it does."""
PLAIN_EMBLEM = "ui/star"
ROLE_COLOURS = {"monster": "#9B45C8", "u": "#2487B8"}
