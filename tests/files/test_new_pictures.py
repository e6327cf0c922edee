"""Crops, and the sizes at which pictures are decoded."""

import io
import os
import random

import pytest
from PIL import Image

from game.files import pictures
from game.files.folders import home
from game.files.named_pictures import kept_beside
from game.files.new_pictures import Crop, save_crop, save_picture

RED, BLUE = (255, 0, 0), (0, 0, 255)


def halves(path, size=(400, 200), **how):
    """Red on the left, and blue on the right."""
    image = Image.new("RGB", size, RED)
    image.paste(BLUE, (size[0] // 2, 0, *size))
    image.save(path, **how)
    return path


def cropped(path, crop, longest=1024):
    return Image.open(save_crop(path, path.read_bytes(), crop, longest)).convert("RGB")


@pytest.mark.parametrize("seed", range(20))
def test_a_crop_keeps_its_proportions_and_never_leaves_the_picture(seed):
    dice = random.Random(seed)
    width, height, ratio = dice.randint(1, 3000), dice.randint(1, 3000), dice.uniform(0.3, 3)
    crop = Crop(width / height, ratio)
    for _ in range(30):
        offset = dice.uniform(-1, 1), dice.uniform(-1, 1)
        crop = dice.choice([crop.moved(*offset), crop.zoomed(dice.uniform(0.3, 3), offset), crop.turned()])
        size = (height, width) if crop.quarters % 2 else (width, height)
        left, top, right, bottom = crop.box(size)
        assert 0 <= left < right <= size[0] and 0 <= top < bottom <= size[1]
        assert (right - left) / (bottom - top) == pytest.approx(ratio)


def test_a_crop_is_a_new_file_and_a_whole_picture_is_not(tmp_path):
    before = halves(path := tmp_path / "flag.png").read_bytes()
    right = cropped(path, Crop(2, 1).moved(9, 0))
    assert (right.size, right.getpixel((20, 100))) == ((200, 200), BLUE)
    assert cropped(path, Crop(2, None).turned()).getpixel((100, 10)) == RED
    assert save_crop(path, before, Crop(2, None), 1024) == path and path.read_bytes() == before


def test_a_photograph_is_cropped_upright_and_reduced(tmp_path):
    exif = Image.Exif()
    exif[pictures.ORIENTATION] = 6
    path = halves(tmp_path / "phone.jpg", (1600, 800), exif=exif)
    top = cropped(path, Crop(0.5, 1).moved(0, -9), longest=100)
    assert top.size == (100, 100) and top.getpixel((50, 50)) == pytest.approx(RED, abs=6)


def test_a_new_picture_is_copied_even_by_a_file_above_the_data_folder_and_old_ones_go():
    old = save_picture("old", Image.new("RGB", (4, 4), RED))
    assert kept_beside(old, home() / "rules.toml") == "pictures/old.png"
    os.utime(old.parent, (0, 0))
    new = save_picture("new", Image.new("RGB", (4, 4), BLUE))
    assert new.exists() and not old.exists()


def test_pictures_are_decoded_near_the_size_needed_within_a_budget(monkeypatch):
    Image.new("RGB", (2000, 2000), RED).save(file := io.BytesIO(), "JPEG")
    assert pictures.decoded(file.getvalue(), 200).size == (250, 250)
    icon = b'<svg viewBox="0 0 8 4"><rect width="8" height="4"/></svg>'
    assert pictures.at_size(icon, 300).size == (600, 300)
    monkeypatch.setattr(pictures, "KEPT_AT_SIZE", 200_000)
    for side in range(200, 210):
        pictures.at_size(file.getvalue(), side)
    assert len(pictures._at_size) == 3
