"""The mouse gesture for each action of GET."""

from game.core.tasks import Pick
from game.rules.get.actions import Allow, Discard, Lay, Play, Start, Target
from game.ui.boards.get.trail import centre

CAMERA_SECONDS = 0.5


def at(player, cell):
    return player.on_board(centre(cell))


def slot_of(player, card, but=()):
    hand = player.match.view(player.match.to_move).hand
    keys = (f"card-{index}" for index, name in enumerate(hand) if name == card)
    return next(key for key in keys if key not in but)


def take_up(player):
    if player.table.session.hands.covered:
        player.click("take-up" if player.table.board.gestures.asks_unseen else "hand")


def in_reach(player, cell):
    """The cell's pixel, once the camera is at rest. A start card may go anywhere, so that takes a fit."""
    player.tick(seconds=CAMERA_SECONDS)
    if not player.table.stage.clear_box.collidepoint(at(player, cell)):
        assert player.match.state.decision == "start", f"the camera has lost {cell}"
        player.click("fit")
    return at(player, cell)


def play_by_mouse(player, action):
    take_up(player)
    match action:
        case Start(cell):
            player.click(in_reach(player, cell))
        case Lay(card, cell):
            player.drag(slot_of(player, card), in_reach(player, cell))
        case Play(card, seat):
            player.drag(
                slot_of(player, card),
                player.table.stage.clear_box.center if seat is None else f"player-{seat}",
            )
        case Discard(cards):
            used = []
            for card in cards:
                used.append(slot_of(player, card, but=used))
                player.drag(used[-1], "discards")
        case Target(seat):
            player.click(f"target-{seat}")
        case Pick(option):
            player.click(f"offer-{option}")
        case _:
            player.click("allow" if isinstance(action, Allow) else "done")
