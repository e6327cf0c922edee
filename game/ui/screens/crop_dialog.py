"""The dialog in which a picture is dragged and zoomed under a frame."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame
from PIL import Image
from pygame import Rect, Surface

from game.core.messages import Fault, Wording, fault, say
from game.files.new_pictures import MOST_ZOOM, Crop, save_crop
from game.files.pictures import at_size
from game.files.texts import located
from game.ui import theme
from game.ui.app import App
from game.ui.context import px
from game.ui.keys import ARROWS, Key
from game.ui.kit.buttons import PRIMARY, Button
from game.ui.kit.labels import Label
from game.ui.kit.layout import Row, Space
from game.ui.kit.widget import Attention, Pixel, Widget
from game.ui.paint import sprites, svg
from game.ui.paint.cache import cached
from game.ui.paint.sprites import Shape
from game.ui.screens.dialog import Dialog, problem_line

SIZE = (760, 660)
PREVIEW_SIDE = 700
ZOOM_STEP, KEY_STEP = 1.15, 0.03
SHADE = 0.7


class CropDialog(Dialog):
    """Raises Fault if the picture is damaged."""

    def __init__(
        self, app: App, path: Path, data: bytes, shape: Shape, taken: Callable[[Path], object]
    ) -> None:
        super().__init__(app)
        preview = at_size(data, PREVIEW_SIDE)
        if preview is None:
            raise fault("file-picture-damaged").in_file(path)
        self.path = path
        self.data = data
        self.shape = shape
        self.taken = taken
        self.upright = self.preview = preview
        self.crop = Crop(preview.width / preview.height, shape.ratio)
        self.problem: Wording = ""
        self.attention.focused = "crop-done"

    def zoom(self, steps: float, about: tuple[float, float] = (0, 0)) -> None:
        self.crop = self.crop.zoomed(ZOOM_STEP**steps, about)
        self.refresh()

    def move(self, right: float, down: float) -> None:
        """The picture moves, so the crop goes the other way."""
        self.crop = self.crop.moved(-right, -down)
        self.app.redraw()

    def turn(self) -> None:
        self.crop = self.crop.turned()
        self.preview = self.crop.turn(self.upright)
        self.refresh()

    def finish(self) -> None:
        try:
            path = save_crop(self.path, self.data, self.crop, self.shape.longest_side)
        except Fault as error:
            self.problem = located(error)
            self.refresh()
        else:
            self.close()
            self.taken(path)

    def shortcut(self, key: Key) -> bool:
        if key.name in ARROWS:
            self.move(ARROWS[key.name][0] * KEY_STEP, ARROWS[key.name][1] * KEY_STEP)
        elif key.name in ("plus", "minus"):
            self.zoom(1 if key.name == "plus" else -1)
        elif key.confirms:
            self.finish()
        else:
            return super().shortcut(key)
        return True

    def take_dropped(self, path: Path, pointer: Pixel) -> bool:
        """Of several files that are dropped at once, the first is cropped."""
        return True

    def card(self) -> Widget:
        smaller = Button(None, partial(self.zoom, -1) if self.crop.zoom > 1 else None, "minus")
        larger = Button(None, partial(self.zoom, 1) if self.crop.zoom < MOST_ZOOM else None, "plus")
        footer = Row(
            smaller.named("crop-out").explained(say("picture-zoom-out")),
            larger.named("crop-in").explained(say("picture-zoom-in")),
            Button(None, self.turn, "rotate").named("crop-turn").explained(say("picture-turn")),
            Space(),
            Button(say("ui-cancel"), self.close).named("cancel"),
            Button(say("picture-use"), self.finish, "check", PRIMARY).named("crop-done"),
        )
        return self.framed(
            say("picture-crop-title"),
            _Stage(self).named("crop").growing(),
            Label(say("picture-crop-help"), theme.NOTE),
            problem_line(self.problem),
            footer,
        ).sized(*SIZE)


class _Stage(Widget):
    takes_pointer = True
    pointer_shape = pygame.SYSTEM_CURSOR_SIZEALL

    def __init__(self, dialog: CropDialog) -> None:
        super().__init__()
        self.dialog = dialog
        self._held_at = (0, 0)

    @property
    def frame(self) -> Rect:
        room, ratio = self.rect.inflate(-2 * px(theme.XXL), -2 * px(theme.XL)), self.dialog.crop.ratio
        width = min(room.width, room.height * ratio)
        return Rect(0, 0, max(1, round(width)), max(1, round(width / ratio))).move_to(center=room.center)

    def press(self, pointer: Pixel) -> None:
        self._held_at = pointer

    def drag(self, pointer: Pixel) -> None:
        (x, y), self._held_at = self._held_at, pointer
        self.dialog.move((pointer[0] - x) / self.frame.width, (pointer[1] - y) / self.frame.height)

    def wheel(self, pointer: Pixel, notches: float) -> bool:
        frame = self.frame
        about = (pointer[0] - frame.centerx) / frame.width, (pointer[1] - frame.centery) / frame.height
        self.dialog.zoom(notches, about)
        return True

    def paint(self, surface: Surface, attention: Attention) -> None:
        image, frame = self.dialog.preview, self.frame
        left, top, right, _ = self.dialog.crop.box(image.size)
        step = (right - left) / frame.width
        x, y = left - (frame.left - self.rect.left) * step, top - (frame.top - self.rect.top) * step
        seen = (x, y, x + self.rect.width * step, y + self.rect.height * step)
        shown = image.transform(self.rect.size, Image.Transform.EXTENT, seen, Image.Resampling.BILINEAR)
        surface.fill(theme.WELL, self.rect)
        surface.fill(theme.PAPER, frame.inflate(-2, -2))
        surface.blit(pygame.image.frombytes(shown.tobytes(), shown.size, "RGBA"), self.rect)
        inside = frame.move(-self.rect.left, -self.rect.top)
        surface.blit(
            _shade(self.rect.size, inside.topleft, inside.size, self.dialog.shape.is_round), self.rect
        )


@cached
def _shade(size: Pixel, corner: Pixel, frame: Pixel, is_round: bool) -> Surface:
    """Darkens all but the frame."""
    box = Rect(corner, frame)
    corners = [box.topleft, box.topright, box.bottomright, box.bottomleft]
    outline = svg.disc(box.center, min(frame) / 2) if is_round else svg.outline(corners)
    shade = sprites.clear(size)
    shade.fill((0, 0, 0, round(SHADE * sprites.OPAQUE)))
    shade.blit(svg.render(svg.fill(outline, "#000000"), size), special_flags=pygame.BLEND_RGBA_SUB)
    shade.blit(svg.render(svg.stroke(outline, theme.BRASS, px(2)), size))
    return shade
