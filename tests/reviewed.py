"""A game with one plain blunder."""

from game.core.match import Match
from game.core.setup import Seat
from game.files.setups import make_setup, open_game


def passed_up_win():
    """Both pawns are beside the goal. The person steps away, and the bot wins."""
    start = Match.start(open_game(make_setup("norms", [Seat("human", "Zoé"), Seat("easy")])), 1)
    position = {key: value for key, value in start.document().items() if key != "internal"}
    for player, cell in zip(position["players"], ("1,0", "-1,0"), strict=True):
        player["at"] = cell
    match = Match.from_position(start.game, 1, position | {"to_move": 0})
    for action in ("move 2,0", "move 0,0"):
        match.play(match.game.parse(action))
    return match
