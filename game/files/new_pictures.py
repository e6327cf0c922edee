"""Pictures that are cropped or painted in the window. Each is a new file, so the original stays as it is."""

import contextlib
import io
import shutil
import time
from dataclasses import dataclass, replace
from hashlib import sha256
from pathlib import Path

from PIL import Image

from game.core.messages import fault
from game.files.disk import write_atomically
from game.files.folders import portable, unsaved_pictures_folder
from game.files.pictures import MEGAPIXEL, OPAQUE, at_size, is_turned

MOST_ZOOM = 12
QUARTERS, RIGHT_ANGLE = 4, 90
JPEG_START, JPEG_QUALITY = b"\xff\xd8", 90
LARGEST_PNG = 1.2 * MEGAPIXEL
DIGEST_LETTERS = 12
KEPT_SECONDS = 30 * 24 * 60 * 60


@dataclass(frozen=True)
class Crop:
    """A part of a picture that has first been turned clockwise. It never leaves the picture.

    Both ratios are of width to height. `x` and `y`, its middle, are shares of the turned picture's sides.
    """

    picture_ratio: float
    wanted_ratio: float | None
    x: float = 0.5
    y: float = 0.5
    zoom: float = 1
    quarters: int = 0

    @property
    def turned_ratio(self) -> float:
        return 1 / self.picture_ratio if self.quarters % 2 else self.picture_ratio

    @property
    def ratio(self) -> float:
        return self.wanted_ratio or self.turned_ratio

    @property
    def shares(self) -> tuple[float, float]:
        """Of the picture's width and height."""
        wider = self.ratio / self.turned_ratio
        return min(1, wider) / self.zoom, min(1, 1 / wider) / self.zoom

    def box(self, size: tuple[int, int]) -> tuple[float, float, float, float]:
        """Left, top, right and bottom, in a turned picture of that size."""
        (across, down), (width, height) = self.shares, size
        left, top = max(0, self.x - across / 2), max(0, self.y - down / 2)
        return left * width, top * height, min(1, left + across) * width, min(1, top + down) * height

    def moved(self, right: float, down: float) -> "Crop":
        """By shares of its own sides."""
        width, height = self.shares
        x = min(max(self.x + right * width, width / 2), 1 - width / 2)
        y = min(max(self.y + down * height, height / 2), 1 - height / 2)
        return replace(self, x=x, y=y)

    def zoomed(self, factor: float, about: tuple[float, float] = (0, 0)) -> "Crop":
        """What lies at `about`, in shares of its sides from its middle, stays there."""
        zoom = min(max(self.zoom * factor, 1), MOST_ZOOM)
        growth = zoom / self.zoom - 1
        return replace(self, zoom=zoom).moved(about[0] * growth, about[1] * growth)

    def turned(self) -> "Crop":
        return replace(self, x=1 - self.y, y=self.x, quarters=(self.quarters + 1) % QUARTERS).moved(0, 0)

    def turn(self, image: Image.Image) -> Image.Image:
        return image.rotate(-RIGHT_ANGLE * self.quarters, expand=True) if self.quarters else image


def save_crop(original: Path, data: bytes, crop: Crop, longest_side: int) -> Path:
    """The new file, or the original if nothing is cut from it. Raises Fault."""
    whole = at_size(data, round(longest_side * crop.zoom))
    if whole is None:
        raise fault("file-picture-damaged").in_file(original)
    image = crop.turn(whole)
    left, top, right, bottom = box = crop.box(image.size)
    scale = min(1, longest_side / max(right - left, bottom - top))
    size = max(1, round((right - left) * scale)), max(1, round((bottom - top) * scale))
    if size == whole.size and not (crop.quarters or is_turned(data)):
        return original.absolute()
    cut = image.resize(size, Image.Resampling.LANCZOS, box)
    is_photo = data.startswith(JPEG_START) or cut.width * cut.height > LARGEST_PNG
    is_opaque = cut.getchannel("A").getextrema()[0] == OPAQUE
    return save_picture(original.stem, cut, as_jpeg=is_photo and is_opaque)


def save_picture(stem: str, image: Image.Image, as_jpeg: bool = False) -> Path:
    """It waits in the data folder, until `kept_beside` copies it to the file that names it. Raises Fault."""
    file = io.BytesIO()
    if as_jpeg:
        image.convert("RGB").save(file, "JPEG", quality=JPEG_QUALITY)
    else:
        image.save(file, "PNG")
    data, name = file.getvalue(), portable(f"{stem}.{'jpg' if as_jpeg else 'png'}")
    _clear_old()
    path = unsaved_pictures_folder() / sha256(data).hexdigest()[:DIGEST_LETTERS] / name
    write_atomically(path, data)
    return path


def _clear_old() -> None:
    """They outlive the program, since the editor's recovery may name one."""
    with contextlib.suppress(OSError):
        for folder in unsaved_pictures_folder().iterdir():
            if time.time() - folder.stat().st_mtime > KEPT_SECONDS:
                shutil.rmtree(folder, ignore_errors=True)
