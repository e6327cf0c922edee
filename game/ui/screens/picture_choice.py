"""Choosing a picture and cropping it, for whatever can have one."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.core.messages import Fault, say
from game.files.folders import stem_for
from game.files.named_pictures import SUFFIXES, read_picture
from game.ui import theme
from game.ui.app import App
from game.ui.kit.buttons import FLAT, Button
from game.ui.kit.layout import Row
from game.ui.kit.widget import Command, Widget
from game.ui.paint.sprites import Shape
from game.ui.screens.browser import ask_to_open

Taken = Callable[[Path], object]


def crop_picture(app: App, shape: Shape, taken: Taken, path: Path) -> None:
    """`taken` gets a file that `kept_beside` should copy when the work is saved."""
    # The menu should not wait for Pillow.
    from game.ui.screens.crop_dialog import CropDialog

    try:
        app.open(CropDialog(app, path, read_picture(path), shape, taken))
    except Fault as fault:
        app.report(fault)


def choose_picture(app: App, shape: Shape, taken: Taken) -> None:
    ask_to_open(app, SUFFIXES, partial(crop_picture, app, shape, taken), Path.home())


def picture_field(app: App, key: str, written: str, shape: Shape, change: Callable[[str], object]) -> Widget:
    """To choose, drop or remove one. `change` gets an absolute path, or no text."""

    def take(path: Path) -> None:
        change(path.as_posix())

    label = Path(written).name if written else say("picture-choose")
    choose = Button(
        label, partial(choose_picture, app, shape, take), "image", height=theme.SMALL_BUTTON_HEIGHT
    )
    remove = Button(None, partial(change, ""), "cross", FLAT, theme.SMALL_BUTTON_HEIGHT)
    row = Row(
        choose.named(key).explained(say("picture-choose-help")).growing(),
        remove.named(f"{key}-remove").explained(say("picture-remove")) if written else None,
        gap=theme.XS,
    )
    return row.taking_pictures(partial(crop_picture, app, shape, take))


def paint_picture(app: App, shape: Shape, taken: Taken, start: bytes | None = None, name: str = "") -> None:
    """On white paper, or on the picture `start`. The new file is called after `name`."""
    from game.ui.screens.paint_dialog import PaintDialog

    app.open(PaintDialog(app, shape, start, stem_for(name) or "drawing", taken))


def paint_button(key: str, paint: Command) -> Widget:
    button = Button(say("picture-paint"), paint, "pencil", height=theme.SMALL_BUTTON_HEIGHT)
    return button.named(key).explained(say("picture-paint-help"))
