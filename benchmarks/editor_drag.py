"""What a frame of the editor costs while dragging among 120 pieces of terrain, or a scenario's objects."""

import time
from dataclasses import replace

from benchmarks import harness
from benchmarks.figures import print_row
from benchmarks.frames import spiral
from benchmarks.harness import button, frames_against_baseline, motion, send
from game.files.tiled.editing.figures import ObjectWriter
from game.files.tiled.editing.starting import blank
from game.files.tiled.markup import Node
from game.ui.editor.screen import EditorScreen
from game.ui.editor.skirmish.editor import SkirmishEditor
from game.ui.editor.skirmish.objects import ready_kinds
from game.ui.editor.skirmish.presets import PRESETS, new_neutral
from game.ui.editor.work import Work
from game.ui.launch import make_app

PIECES, ACROSS, TARGET = 120, 12, 10
KINDS = ("wood", "pond", "rock", "wall", "shrine")
FIRST_ID, WEST_COLUMN, SHRINK = 100, 1, 0.4
PX_PER_CM = 10
LAKE = (326, 36)
OBJECTS, OBJECTS_ACROSS = 60, 10
SCENARIO_KINDS = ("zone", "wood", "token", "pond", "neutral", "bridge")


def crowded_field(lake: bool) -> Work:
    """With a `lake`, the first piece is an ellipse far wider than the table."""

    def scatter(root: Node) -> None:
        writer = ObjectWriter(root, {}, PX_PER_CM)
        for index in range(PIECES):
            row, col = divmod(index, ACROSS)
            piece = PRESETS[KINDS[index % len(KINDS)]]
            size = piece.size[0] * SHRINK, piece.size[1] * SHRINK
            centre, turn = (5 + 10 * col, 6 + 12 * row), index * 7 % 90
            if lake and not index:
                piece, size, turn = PRESETS["pond"], LAKE, 0
            writer.put(replace(piece, id=FIRST_ID + index, centre=centre, size=size, turn=turn))

    work = Work(blank("antigemme"))
    work.edit(scatter)
    return work


def crowded_scenario() -> Work:
    """30 objects, and 30 pieces of terrain, of which 10 are bridges."""

    def scatter(root: Node) -> None:
        writer, presets = (
            ObjectWriter(root, {}, PX_PER_CM),
            PRESETS | {"neutral": new_neutral(ready_kinds()["troll"])},
        )
        for index in range(OBJECTS):
            row, col = divmod(index, OBJECTS_ACROSS)
            piece = presets[SCENARIO_KINDS[index % len(SCENARIO_KINDS)]]
            size, centre = (piece.size[0] * SHRINK, piece.size[1] * SHRINK), (5 + 9 * col, 20 + 10 * row)
            writer.put(replace(piece, id=FIRST_ID + index, centre=centre, size=size))

    work = Work(blank("skirmish"))
    work.edit(scatter)
    return work


def measure_drag(name: str, figure: int, symmetry: str = "none", work: Work | None = None) -> None:
    app = make_app(size=harness.SIZE, language="en")
    screen = EditorScreen(app, work or crowded_field(lake=figure == FIRST_ID))
    screen.enter()
    send(app, seconds=10)
    editor = screen.editor
    assert isinstance(editor, SkirmishEditor) and len(editor.plan.game.setup.level.things) >= (
        OBJECTS if work else PIECES
    )
    editor.symmetry = symmetry
    start, cloth = screen.stage.camera.to_screen(editor.plan.figures[figure].centre), screen.stage.clear_box
    send(app, motion(start), button(start, down=True))
    frame, baseline = frames_against_baseline(app, spiral(cloth.center, cloth.height * 0.45))
    assert figure in editor.preview, "the piece was not carried"
    print_row(name, frame, baseline, TARGET)
    started = time.process_time()
    send(app, button(app.pointer, down=False))
    print(f"    the drop, with its checks: {(time.process_time() - started) * 1000:.0f} ms of CPU")
    editor.disk.discard()
    app.shut()


def main() -> None:
    print("The 95th percentile of a frame, against one full-window blit and flip at 1920 by 1080")
    with harness.x_server():
        measure_drag("120 pieces, dragging a wood", FIRST_ID + 50)
        measure_drag("120 pieces, dragging a column", WEST_COLUMN)
        measure_drag("120 pieces, both columns in a mirror", WEST_COLUMN, "across")
        measure_drag("120 pieces, a lake of 326 by 36 cm", FIRST_ID)
        for kind in ("zone", "neutral", "bridge"):
            figure = FIRST_ID + SCENARIO_KINDS.index(kind)
            measure_drag(f"A scenario, dragging a {kind}", figure, work=crowded_scenario())


if __name__ == "__main__":
    main()
