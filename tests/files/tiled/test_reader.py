"""The map as a file: its game, its properties, its encoding, and what is no map at all."""

import random
import re
import subprocess
import sys

import msgspec
import pytest

from game.core.level import Grid, Level
from game.core.messages import Fault
from game.files.folders import LEVELS, PACKAGE
from game.files.texts import Texts
from game.files.tiled import level_header, read_level
from tests.files.tiled.maps import (
    layer,
    objects,
    png,
    prop,
    props,
    read,
    refused,
    tag,
    thing,
    tileset,
    write_map,
)


def test_the_game_comes_from_the_map_or_else_the_caller(tmp_path):
    assert read_level(write_map(tmp_path, game=" GET "), "get")[0].game == "get"
    assert 'for "get", not "norms"' in refused(write_map(tmp_path, game="get"), "level-other-game", "norms")
    assert read_level(write_map(tmp_path, game=None), "antigemme")[0].game == "antigemme"
    assert "Map Properties" in refused(write_map(tmp_path, game=None), "level-no-game")
    assert '"norms"' in refused(write_map(tmp_path, game="nroms"), "core-unknown-game")


@pytest.mark.parametrize(
    ("settings", "key", "words"),
    [
        ({"orientation": "isometric"}, "level-orientation", "set Orientation to Orthogonal"),
        ({"orientation": "staggered", "game": "norms"}, "level-orientation", "set Orientation to Hexagonal"),
        ({"infinite": 1}, "level-infinite", "untick Infinite"),
        ({"width": None}, "level-attribute-missing", '"width"'),
        ({"tilewidth": 0}, "level-out-of-range", '"tilewidth"'),
        ({"game": "norms", "staggeraxis": "z"}, "level-bad-choice", '"staggeraxis"'),
        ({"properties": prop("px_per_cm", 0, "int")}, "level-out-of-range", "px_per_cm"),
        ({"properties": prop("px_per_cm", "nan")}, "level-out-of-range", "px_per_cm"),
        ({"properties": prop("order", "1.5", "int")}, "level-not-whole", "order"),
        ({"properties": prop("option.clock", "inf", "float")}, "level-out-of-range", "option.clock"),
    ],
)
def test_a_bad_setting_says_what_to_change(tmp_path, settings, key, words):
    assert words in refused(write_map(tmp_path, **settings), key)


def test_a_hex_grid_has_the_even_sizes_that_tiled_draws(tmp_path):
    level = read(tmp_path, game="norms", tilewidth=15, staggeraxis="x", staggerindex="even")
    assert level.grid == Grid("hexagonal", 2, 2, 14, 10, 4, "x", "even")


def test_properties_of_every_type_and_any_name(tmp_path):
    items = tag("item", value="Azure") + tag("item", value="ember")
    written = [
        *(prop(name, "mine") for name in ("id", "name", "type", "height", "width")),
        prop(" Title.FR ", "Le gué"),
        prop("Px Per Cm", "12,5"),
        prop("option. first", " As Typed "),
        prop("night", "true", "bool"),
        prop("empty", ""),
        tag("property", "Two\nlines", name="briefing"),
        tag(
            "property",
            props(prop("Walls", " 5 ", "int")),
            name="option",
            type="class",
            propertytype="Options",
        ),
        tag("property", items, name="option.armies", type="list"),
        tag("property", tag("item", props(prop("x", 1.5, "float")), type="class"), name="path", type="list"),
    ]
    expected = dict.fromkeys(("id", "name", "type", "height", "width"), "mine") | {
        "title.fr": "Le gué",
        "px_per_cm": "12,5",
        "option.first": " As Typed ",
        "night": True,
        "empty": "",
        "briefing": "Two\nlines",
        "option.walls": 5,
        "option.armies": "Azure,ember",
        "path.0.x": 1.5,
    }
    level = read(tmp_path, objects(thing(props(*written))), properties="".join(written))
    assert level.things[0].properties == expected
    assert level.properties == expected | {"game": "antigemme", "px_per_cm": 12.5}


@pytest.mark.parametrize(
    ("declared", "saved"),
    [
        ("UTF-8", "utf-8-sig"),
        ("UTF-8", "utf-16"),
        ("UTF-16", "utf-16-be"),
        ("UTF-16", "utf-8"),
        ("UTF-8", "cp1252"),
        ("ISO-8859-15", "iso-8859-15"),
        ("GB18030", "gb18030"),
        ("unheard-of", "utf-8"),
    ],
)
def test_other_encodings(tmp_path, declared, saved):
    path = write_map(tmp_path, properties=prop("title", "Cœur à 5 €"))
    text = path.read_text(encoding="utf-8").replace("UTF-8", declared).replace("\n", "\r\n")
    path.write_bytes(("\r\n" + text).encode(saved))
    assert read_level(path)[0].title("en") == level_header(path)["title"] == "Cœur à 5 €"


def test_the_doctype_of_old_maps_is_allowed(tmp_path):
    path = write_map(tmp_path, game="get")
    path.write_text(path.read_text().replace("<map", '<!DOCTYPE map SYSTEM "map.dtd"><map'))
    assert read_level(path)[0].game == "get"


@pytest.mark.parametrize(
    ("data", "key"),
    [
        (b" \n", "level-empty"),
        (b'{"type": "map"}', "level-json"),
        (png(2, 2), "file-is-picture"),
        (b"<tileset/>", "level-wrong-root"),
        (b"<map><properties>", "level-bad-xml"),
        (b'<!DOCTYPE map [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]><map>&b;</map>', "level-entities"),
    ],
)
def test_a_file_that_is_no_map(tmp_path, data, key):
    path = tmp_path / "odd.tmx"
    path.write_bytes(data)
    assert "odd.tmx" in refused(path, key, "get")
    with pytest.raises(Fault):
        level_header(path)


def test_the_header_needs_nothing_past_the_map_s_own_properties(tmp_path):
    path = write_map(tmp_path, "<broken", properties=prop("order", 2, "int"))
    assert level_header(path) == {"game": "antigemme", "order": 2}
    path.write_text(tag("map", objects(thing(props(prop("game", "norms")))) + props(prop("game", "get"))))
    assert level_header(path) == {"game": "get"}


def test_pytmx_loads_late_and_prints_nothing(monkeypatch):
    monkeypatch.delenv("PYGAME_HIDE_SUPPORT_PROMPT", raising=False)
    script = """
import sys, pathlib
from game.files.tiled import level_header, read_level
level_header(pathlib.Path(sys.argv[1]))
assert not {"pytmx", "pygame"} & set(sys.modules)
read_level(pathlib.Path(sys.argv[1]))
assert "pytmx" in sys.modules
"""
    command = [sys.executable, "-c", script, LEVELS / "norms/quick.tmx"]
    result = subprocess.run(command, cwd=PACKAGE.parent, capture_output=True, text=True, check=False)
    assert (result.returncode, result.stdout, result.stderr) == (0, "", "")


def test_a_map_with_any_value_spoilt_is_read_or_refused(tmp_path):
    (tmp_path / "rock.tx").write_text(tag("template", thing("<ellipse/>")))
    collection = tag(
        "tile", tag("image", source="sheet.png", width=40, height=10), id=0, width=4, type="cover"
    )
    shapes = (
        thing(gid=1, rotation=5, type=""),
        thing(gid=9),
        thing(template="rock.tx"),
        thing(tag("polygon", points="0,0 5,0 5,5")),
    )
    path = write_map(
        tmp_path,
        tileset(tag("tileoffset", x=1, y=1), margin=0, spacing=0, tilecount=4, columns=4),
        tileset(collection, image=None, firstgid=9),
        tag("group", layer(1, 2, 0, 0, offsetx=1) + objects(*shapes), opacity=1, visible=1),
        tag("imagelayer", tag("image", source="sheet.png"), repeatx=1),
        properties=prop("px_per_cm", 10, "float"),
    )
    pieces = re.split(r'(?<==")([^"]*)', path.read_text())
    values = [
        "",
        "0",
        "-1",
        "1",
        "0.5",
        "1e-320",
        "9999999",
        "nan",
        "x",
        "4294967295",
        "²",
        "/",
        "a" * 499,
        "a" * 5000,
    ]
    chance, read_count = random.Random(1), 0
    for _ in range(600):
        spoilt = list(pieces)
        for place in chance.sample(range(1, len(pieces), 2), 2):
            spoilt[place] = chance.choice(values)
        path.write_text("".join(spoilt), encoding="utf-8")
        try:
            level, messages = read_level(path)
            assert msgspec.json.decode(msgspec.json.encode(level), type=Level) == level
            read_count += 1
        except Fault as error:
            messages = [error.message]
        assert all(Texts(language).plain(each) for each in messages for language in ("en", "fr"))
    assert 50 < read_count < 550
