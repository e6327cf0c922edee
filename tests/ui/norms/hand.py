"""The mouse gesture for each action of Les Norms."""

from game.core import hexes
from game.core.tasks import Pick
from game.rules.norms.actions import ChooseCell, ChooseSeat, Move, Pass, Use, Wall


def at(player, cell):
    return player.on_board(hexes.centre(cell, player.match.game.board.stagger_axis))


def play_by_mouse(player, action):
    view = player.match.view(None)
    match action:
        case Move(cell):
            player.drag(at(player, view.players[view.seat].at), at(player, cell))
        case Wall(cell):
            player.drag("bag", at(player, cell))
        case ChooseCell(cell):
            player.click(at(player, cell))
        case ChooseSeat(seat):
            player.click(f"player-{seat}")
        case Pick(place):
            player.click(f"offered-{view.players[view.script.holder].hand[place]}")
        case Pass():
            player.click("pass")
        case _:
            piece = f"tile-{action.tile}" if isinstance(action, Use) else "ability"
            player.drag(piece, at(player, (0, 0)) if action.target is None else f"player-{action.target}")
