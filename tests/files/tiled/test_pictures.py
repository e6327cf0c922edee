"""Images: their sizes, damage, colours and cost, and the order in which a level is drawn."""

import base64
import io
import math
import unicodedata
from unittest import mock

import msgspec
import pytest
from PIL import Image

from game.core.level import Decoration, Level, Thing
from game.files import pictures
from game.files.pictures import image_size, pictures_of
from tests.files.tiled.maps import (
    GREEN,
    RED,
    layer,
    objects,
    png,
    read,
    refused,
    svg,
    tag,
    thing,
    tileset,
    warned,
    write_map,
)
from tests.files.tiled.test_scenery import image_layer

CLEAR = (0, 0, 0, 0)


def saved(image, kind):
    file = io.BytesIO()
    image.save(file, kind)
    return file.getvalue()


def shown(level, index=0):
    return pictures_of(level).part(level.decorations[index], (math.inf, math.inf))


@pytest.mark.parametrize("kind", pictures.FORMATS)
@pytest.mark.parametrize("kept", [30, 300, 0.6])
def test_an_image_that_is_cut_short_is_warned_of_and_left_out(tmp_path, kind, kept):
    data = saved(Image.effect_noise((90, 70), 60).convert("RGB"), kind)
    (tmp_path / "photo").write_bytes(data)
    assert shown(read(tmp_path, image_layer("photo"))).size == (90, 70)
    (tmp_path / "photo").write_bytes(data[: kept if kept > 1 else int(kept * len(data))])
    level, (warning,) = warned(tmp_path, image_layer("photo"))
    assert '"photo" is damaged' in warning
    assert level.images == {}


@pytest.mark.parametrize("data", [svg("<rect/>")[:-4], svg("", width=0), b"<html/>", b""])
def test_a_broken_svg_is_no_image(data):
    assert image_size(data) is None


def test_svg_text_and_use_are_drawn(tmp_path):
    body = '<defs><rect id="a" width="10" height="10" fill="red"/></defs><use href="#a" x="90"/>'
    text = '<text y="40" font-size="40" font-family="Nowhere Sans" fill="lime">H</text>'
    (tmp_path / "a.svg").write_bytes(svg(body + text))
    picture = shown(read(tmp_path, image_layer("a.svg")))
    assert picture.getpixel((95, 5)) == (*RED, 255)
    assert (*GREEN, 255) in [colour for _, colour in picture.crop((0, 0, 40, 50)).getcolors()]


def test_an_svg_shows_the_images_in_it_and_warns_of_those_outside(tmp_path):
    inside = "data:image/png;base64," + base64.b64encode(png(50, 50)).decode()
    images = [
        tag("image", href=href, x=x, width=50, height=50)
        for x, href in ((0, inside), (50, tmp_path / "sheet.png"))
    ]
    (tmp_path / "a.svg").write_bytes(svg("".join(images)))
    level, (warning,) = warned(tmp_path, image_layer("a.svg"))
    assert "other files" in warning
    assert shown(level).getbbox() == (0, 0, 50, 50)


def test_an_svg_cannot_hold_an_image_past_the_limit():
    inside = "data:image/png;base64," + base64.b64encode(png(2, 8194)).decode()
    assert pictures.decoded(svg(tag("image", href=inside))) is None


@pytest.mark.parametrize("written", ["ff0000", "#FF0000"])
def test_a_transparent_colour_is_clear_where_it_is_asked_for(tmp_path, written):
    keyed = tag("imagelayer", tag("image", source="sheet.png", trans=written))
    level = read(tmp_path, keyed, image_layer())
    level = msgspec.json.decode(msgspec.json.encode(level), type=Level)
    assert [shown(level).getpixel(at) for at in ((0, 0), (39, 0))] == [CLEAR, (*GREEN, 255)]
    assert shown(level, 1).getpixel((0, 0)) == (*RED, 255)


def test_tints_of_groups_and_layers_multiply(tmp_path):
    level = read(tmp_path, tag("group", image_layer(tintcolor="#80ffff"), tintcolor="#80ff00"))
    assert shown(level).getpixel((0, 0)) == (64, 0, 0, 255)


def test_a_16_bit_grey_is_not_white(tmp_path):
    Image.new("I;16", (4, 4), 100 * 257).save(tmp_path / "grey.png")
    assert shown(read(tmp_path, image_layer("grey.png"))).getpixel((0, 0)) == (100, 100, 100, 255)


def test_large_images_share_one_memory_and_small_ones_stay_whole(tmp_path):
    for number in range(10):
        (tmp_path / f"{number}.png").write_bytes(png(400, 400))
    level = read(tmp_path, image_layer(), *(image_layer(f"{number}.png") for number in range(10)))
    with mock.patch.object(pictures, "KEPT_PIXELS", 110_000):
        small, *large = (shown(level, index) for index in range(11))
    assert (small.size, min(each.size for each in large)) == ((40, 10), (100, 100))
    assert sum(math.prod(each.size) for each in (small, *large)) <= 110_000
    assert [large[0].getpixel(at)[:3] for at in ((49, 0), (50, 0))] == [RED, GREEN]


def test_too_many_pixels_are_refused_before_any_is_decoded(tmp_path):
    data = saved(Image.new("1", (8192, 8192)), "PNG")
    for number in range(15):
        (tmp_path / f"{number}.png").write_bytes(data)
    path = write_map(tmp_path, *(image_layer(f"{number}.png") for number in range(15)))
    with mock.patch("game.files.tiled.tilesets.decoded", side_effect=AssertionError):
        assert "1,000 million pixels" in refused(path, "level-too-many-megapixels")


@pytest.mark.parametrize(("stored", "written"), [("NFD", "NFC"), ("NFC", "NFD")])
@pytest.mark.parametrize("case", [str.lower, str.upper])
def test_an_accent_may_be_stored_apart_from_its_letter(tmp_path, stored, written, case):
    def link(name):
        return case(unicodedata.normalize(written, name))

    files = {
        "été/décor.tsx": tileset(image=link("forêt.png"), firstgid=None).encode(),
        "été/forêt.png": png(40, 10),
        "été/modèle.tx": tag("template", thing(name="copse")).encode(),
    }
    for name, data in files.items():
        path = tmp_path / unicodedata.normalize(stored, name)
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(data)
    level = read(
        tmp_path,
        tag("tileset", firstgid=1, source=link("été/décor.tsx")),
        layer(1, 0, 0, 0),
        objects(tag("object", id=1, template=link("été/modèle.tx"))),
    )
    assert list(level.images.values()) == [png(40, 10)]
    assert [each.name for each in level.things] == ["copse"]


def order(level):
    return [each.name if isinstance(each, Thing) else each.outline[0][0] for each in level.stacked()]


def picture(x, y, kind=None, **more):
    return thing(type=kind, gid=1, x=x, y=y, **more)


def test_what_is_placed_after_terrain_lies_over_it(tmp_path):
    placed = objects(
        picture(1, 900),
        thing(name="marsh", type="difficult", y=500),
        picture(2, 400),
        picture(3, 300, "impassable", name="tower"),
        thing(name="hedge", y=0),
    )
    level = read(tmp_path, tileset(), image_layer(offsetx=7), placed, image_layer(offsetx=8))
    assert order(level) == [7, "marsh", "tower", 2, 1, "hedge", 8]
    assert [each.name for each in level.things] == ["marsh", "tower", "hedge"]


def test_a_layer_drawn_by_index_keeps_its_order(tmp_path):
    placed = objects(picture(1, 900), thing(name="marsh"), picture(2, 0), draworder="index")
    assert order(read(tmp_path, tileset(), placed)) == [1, "marsh", 2]


def test_the_things_of_a_released_save_lie_over_its_decorations(tmp_path):
    things = tuple(Thing(0, name, "cover", "polygon", ()) for name in "ab")
    level = Level("antigemme", "", read(tmp_path).grid, things=things, decorations=(Decoration(((1, 1),)),))
    assert order(level) == [1, "a", "b"]
