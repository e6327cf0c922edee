"""Gestures at a sandbox."""

from game.ui.context import CONTEXT


def stack(player, name):
    return player.match.state.stack(name)


def on(player, name):
    return player.on_board(stack(player, name).at)


def grip(player, name):
    return player.table.board.scene.things[name].grip_box(player.table.camera).center


def right_click(player, target):
    player.move(player.pixel(target))
    player.down(3)
    player.up(3)


def from_menu(player, target, *lines):
    right_click(player, target)
    player.click(*lines)
    player.wait()


def take_off(player, name, place):
    """Returns the id of the new stack."""
    player.drag(on(player, name), player.on_board(place))
    player.wait()
    return player.match.state.stacks[-1].id


def log(player):
    player.table.lay_out()
    return [CONTEXT.texts.plain(line.wording) for _, line in player.table.history.lines]
