"""What a frame costs while dragging and while zooming, in each game. `--cpu` suits a busy machine."""

import math
import sys
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import pygame

from benchmarks import harness
from benchmarks.crowded_scenario import crowded_scenario
from benchmarks.figures import print_row
from benchmarks.harness import button, frames_against_baseline, motion, send, wheel
from benchmarks.move_check import crowd
from game.bots import suggest
from game.core.match import AnyMatch, Match, Step
from game.files.setups import make_setup, open_game
from game.rules.antigemme import AntiGemme
from game.ui.context import Point
from game.ui.launch import make_app
from game.ui.table.screen import TableScreen

FRAMES = 400
ZOOM_TARGET = 10
NOTCHES_EACH_WAY, NOTCH = 20, 0.5
FRAMES_A_LAP = 130


@dataclass(frozen=True)
class Scene:
    """A busy table, where to pick a piece up, and the share of the cloth that the drag sweeps."""

    name: str
    match: Callable[[], AnyMatch]
    piece: Callable[[TableScreen], Point]
    drag_target: float
    sweep: float = 0.4
    round_the_piece: bool = False


def widget_centre(table: TableScreen, key: str) -> Point:
    widget = table.find(key)
    assert widget is not None, key
    return widget.rect.center


def crowded_race() -> AnyMatch:
    match = Match.start(open_game(make_setup("norms", 6)), seed=1)
    while match.cursor < 50 or match.view(None).kind != "turn":
        match.play(suggest(match, "random"))
    return match


def long_chase() -> AnyMatch:
    """Twenty cards snake across the table, and all but four are covered."""
    cards = [*"S" * 8, "R", "R", *"S" * 8, "L", "L"]
    cells = [*((x, 2) for x in range(2, 11)), *((x, 3) for x in range(10, 0, -1)), (1, 4)]
    path = [{"at": "1,2", "card": "start", "cover": None}]
    for index, (card, (x, y)) in enumerate(zip(cards, cells, strict=True)):
        path.append({"at": f"{x},{y}", "card": card, "cover": "LSR" if index < len(cards) - 4 else None})
    piles = {"hands": [["S", "L", "R", "bomb", "LS+1"]] * 2, "deck": ["S"] * 9, "discard": ["L"] * 3}
    position = {"monster": 0, "to_move": 1, "path": path, **piles}
    return Match.from_position(open_game(make_setup("get")), 1, position)


def crowded_battle() -> AnyMatch:
    game = AntiGemme(make_setup("antigemme"))
    return Match(game, 1, [Step("", crowd(game, 70), (), {})])


def first_base(table: TableScreen) -> Point:
    return table.camera.to_screen(table.match.state.models[0].at)


SCENES = [
    Scene("Les Norms, a wall", crowded_race, lambda table: widget_centre(table, "bag"), drag_target=4),
    Scene("GET, a card", long_chase, lambda table: widget_centre(table, "card-0"), drag_target=4),
    Scene("L'Anti Gemme, 8 of 70 bases", crowded_battle, first_base, 7, sweep=0.25, round_the_piece=True),
    Scene(
        "A scenario, 8 of 100 bases, 30 objects",
        crowded_scenario,
        first_base,
        7,
        sweep=0.25,
        round_the_piece=True,
    ),
]


def spiral(centre: Point, radius: float) -> Iterator[pygame.Event]:
    for frame in range(FRAMES):
        angle, reach = math.tau * frame / FRAMES_A_LAP, radius * (1 - 0.8 * frame / FRAMES)
        yield motion((centre[0] + reach * math.cos(angle), centre[1] + reach * math.sin(angle)))


def zooms() -> Iterator[pygame.Event]:
    for frame in range(FRAMES):
        yield wheel(NOTCH if frame // NOTCHES_EACH_WAY % 2 == 0 else -NOTCH)


def measure(scene: Scene, clock: harness.Clock) -> None:
    app = make_app(scene.match(), size=harness.SIZE, language="en")
    table = app.screens[0]
    assert isinstance(table, TableScreen)
    send(app, seconds=10)
    if start_button := app.top.find("briefing-start"):
        spot = start_button.rect.center
        send(app, motion(spot), button(spot, down=True), button(spot, down=False))
    send(app, seconds=10)
    table.take_up_hand()
    send(app, seconds=10)
    start, cloth = scene.piece(table), table.stage.clear_box
    send(app, motion(start), button(start, down=True))
    assert table.stage.cursor.holding, "the piece was not picked up"
    centre = start if scene.round_the_piece else cloth.center
    frame, baseline = frames_against_baseline(app, spiral(centre, cloth.height * scene.sweep), clock)
    print_row(f"{scene.name}: dragging", frame, baseline, scene.drag_target)
    table.stage.cursor.cancel()
    send(app, button(app.pointer, down=False), motion(cloth.center), seconds=10)
    print_row(f"{scene.name}: zooming", *frames_against_baseline(app, zooms(), clock), ZOOM_TARGET)
    app.shut()


def main() -> None:
    print("The 95th percentile of a frame, against one full-window blit and flip at 1920 by 1080")
    with harness.x_server() as server:
        clock = harness.cpu_clock(server) if "--cpu" in sys.argv else time.perf_counter
        for scene in SCENES:
            measure(scene, clock)


if __name__ == "__main__":
    main()
