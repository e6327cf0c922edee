"""How long a run still has to go, for the lab and for the editor's question of fairness."""

from game.core.messages import Wording, say

SECONDS_BEFORE_A_GUESS = 3
MINUTE = 60


def time_left(fraction: float, spent: float) -> Wording:
    """Nothing, until there is enough to go by."""
    if not fraction or spent <= SECONDS_BEFORE_A_GUESS:
        return ""
    seconds = round(spent / fraction - spent)
    in_minutes = seconds >= 2 * MINUTE
    return say("lab-time-left", count=seconds // MINUTE if in_minutes else seconds, minutes=in_minutes)
