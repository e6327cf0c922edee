from random import Random

import pygame
import pytest

from game.bots import suggest
from game.files.folders import LEVELS
from tests.ui.player import new_match

KEYS = [*"nrbtwascexdli123", "shift+d", "enter", "enter", "up", "shift+down", "left", "ctrl+z", "ctrl+y"]
STEPS, MOST_STEPS = 30, 400


def somewhere(player, random):
    """Near a base, drafted or not, more often than not."""
    drafts = player.table.board.gestures.deployment.drafts.values()
    spots = [model.at for model in player.match.state.models] + [at for each in drafts for at in each.points]
    x, y = random.choice([*spots, (50, 90), (50, 10)])
    spread = random.choice((0, 0, 4, 12))
    pixel = player.on_board((x + random.uniform(-spread, spread), y + random.uniform(-spread, spread)))
    return pygame.Rect(pixel, (1, 1)).clamp(player.table.stage.box).topleft


def fumble(player, random):
    own = [*player.find("players").walk(), *player.table.board_view.covering.walk(), player.find("confirm")]
    buttons = [each.rect.center for each in own if each and each.takes_focus]
    gestures = [
        lambda: player.key(random.choice(KEYS)),
        lambda: player.key(random.choice(KEYS)),
        lambda: player.click(somewhere(player, random)),
        lambda: player.click(random.choice(buttons)),
        lambda: player.drag(somewhere(player, random), somewhere(player, random), random.random() < 0.8),
        lambda: (player.down(3), player.up(3), player.wheel(random.choice((-1, 1)))),
    ]
    pygame.key.set_mods(pygame.KMOD_LALT if random.random() < 0.15 else 0)
    random.choice(gestures)()
    pygame.key.set_mods(0)


@pytest.mark.parametrize(("seed", "start", "combat"), [(1, 0, "auto"), (2, 30, "auto"), (3, 30, "manual")])
def test_random_input_plays_on_and_leaves_the_picture_true(sit_down, seed, start, combat):
    match = new_match(
        "antigemme", seed=seed, level=LEVELS / "antigemme" / "skirmish.tmx", options={"combat": combat}
    )
    while match.cursor < start:
        match.play(suggest(match, "easy"))
    player, random = sit_down(match), Random(seed)
    player.table.session.asks_before_undo = False
    for step in range(MOST_STEPS):
        if step >= STEPS and match.last > start:
            break
        fumble(player, random)
        while len(player.app.screens) > 1:
            player.key("escape")
    player.wait(60)
    player.wait(60)
    assert match.last > start
    assert tuple(player.table.board.animations.models.values()) == match.state.models
