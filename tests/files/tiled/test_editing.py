"""Writing maps: what changes, what stays, and that Tiled opens the result with its art."""

import math
import random
import shutil
from dataclasses import replace
from xml.etree import ElementTree

import pygame
import pytest

from game.catalogue import game_class, games_with
from game.core.hexes import from_offset, subtract
from game.core.messages import Fault
from game.files.folders import LEVELS
from game.files.setups import level_files
from game.files.tiled import read_level
from game.files.tiled.cells import write_cells
from game.files.tiled.editing.document import open_map, resize_grid, resize_table, set_properties, text_of
from game.files.tiled.editing.figures import Figure, ObjectWriter, figures_of, form_of, originals
from game.files.tiled.editing.saving import Unsaved, links_in, new_recovery_path, save_map, unsaved_levels
from game.files.tiled.editing.starting import blank, copy_of
from game.files.tiled.editing.tiles import FLOOR, Paint, TileWriter, painting_of
from tests.files.tiled.test_with_tiled import PUBLIC, exported, needs_tiled, run

SHIPPED = sorted(LEVELS.glob("*/*.tmx"))
FIELD = """<?xml version="1.0"?>
<map orientation="orthogonal" width="12" height="12" tilewidth="100" tileheight="100" future="x">
 <!-- my notes -->
 <editorsettings><export target="out/map.json" format="json"/></editorsettings>
 <properties>
  <property name=" Game" value="antigemme"/>
  <property name="Title" value="Mine"/>
  <property name="music" type="file" value="sound/drum.ogg"/>
  <property name="story">two
lines</property>
  <property name="option" type="class" propertytype="Rules"><properties>
   <property name="turns" type="int" value="4"/><property name="zone" type="float" value="12"/>
  </properties></property>
 </properties>
 <tileset firstgid="1" name="props" objectalignment="center" tilewidth="40" tileheight="20">
  <tile id="0" type="cover"><image source="art/bush.png" width="40" height="20"/></tile>
  <wangsets><wangset name="w"/></wangsets>
 </tileset>
 <group name="g" offsetx="30" offsety="-20" tintcolor="#ff0000"><objectgroup name="o" color="#00ff00">
  <object id="1" class="Impassable" x="100" y="100" width="80" height="40" rotation="30" mood="calm">
   <properties><property name="Owner" value="me"/></properties>
  </object>
  <object id="2" type="difficult" x="300" y="300" width="80" height="40"><ellipse/></object>
  <object id="3" type="cover" x="500" y="500" rotation="200">
   <polygon points="0,0 90,10 40,30 20,80"/>
  </object>
  <object id="4" gid="2147483649" x="700" y="200" width="80" height="60" rotation="10"/>
  <object id="5" template="rock.tx" x="200" y="800"/>
  <object id="6" type="cover" x="800" y="800" width="120" height="40"><capsule/></object>
  <object id="7" x="10" y="10"><polyline points="0,0 5,5"/></object>
  <object id="20" type="cover" visible="0" x="1" y="1" width="5" height="5"/>
 </objectgroup></group>
</map>"""
ROCK = '<template><object type="cover" name="rock"><polygon points="0,0 50,0 20,40"/></object></template>'


@pytest.fixture
def field(tmp_path):
    folder = tmp_path / "mine"
    (folder / "art").mkdir(parents=True)
    shutil.copy(LEVELS / "get" / "table.png", folder / "art" / "bush.png")
    (folder / "rock.tx").write_text(ROCK)
    (folder / "field.tmx").write_text(FIELD)
    return folder / "field.tmx"


def canonical(path):
    return ElementTree.canonicalize(from_file=path, strip_text=True, with_comments=True)


def with_figures(text, *figures):
    root, reading = text.tree(), text.read()
    writer = ObjectWriter(root, figures_of(reading), reading.px_per_cm)
    for figure in figures:
        writer.put(figure)
    return text_of(root)


def painted(text, changes):
    root, reading = text.tree(), text.read()
    TileWriter(root, reading, game_class(reading.level.game).box.tile_classes).paint(changes)
    return text_of(root)


def test_opening_and_saving_changes_nothing(field):
    before = canonical(field)
    save_map(open_map(field), field)
    assert canonical(field) == before


def test_moving_one_object_changes_only_its_place(field):
    text = open_map(field)
    save_map(with_figures(text, figures_of(text.read())[1].moved((1, 2))), field)
    expected = field.with_name("expected.tmx")
    expected.write_text(FIELD.replace('x="100" y="100"', 'x="110" y="120"'))
    assert canonical(field) == canonical(expected)


@pytest.mark.parametrize("number", range(1, 7))
def test_every_shape_goes_where_it_is_put(field, number):
    text, dice = open_map(field), random.Random(number)
    for _ in range(5):
        centre, size = ((dice.uniform(2, 90), dice.uniform(2, 90)) for _ in range(2))
        wished = replace(
            figures_of(text.read())[number], centre=centre, size=size, turn=dice.uniform(-179, 179)
        )
        text = with_figures(text, wished)
        found = figures_of(text.read())[number]
        assert (*found.centre, *found.size, found.turn) == pytest.approx(
            (*centre, *size, wished.turn), abs=1e-3
        )
        assert (found.kind, found.shape, found.name) == (wished.kind, wished.shape, wished.name)


def test_a_copy_keeps_what_tiled_gave_the_original(field):
    text = open_map(field)
    root, figures = text.tree(), figures_of(text.read())
    (original,) = originals(root, [figures[1]])
    ObjectWriter(root, figures, 10).put(replace(figures[1], id=21), original)
    text = text_of(root)
    assert text.xml.count(b'mood="calm"') == text.xml.count(b'name="Owner"') == 2
    assert figures_of(text.read())[21].centre == pytest.approx(figures[1].centre)
    assert b'nextobjectid="22"' in text.xml


@pytest.mark.parametrize("number", range(1, 7))
def test_any_figure_covers_the_same_ground_in_another_map(field, number):
    figure = replace(figures_of(open_map(field).read())[number], id=9)
    pasted = figures_of(with_figures(blank("antigemme"), figure).read())[9]
    assert pasted.bounds == pytest.approx(figure.bounds, abs=0.02)


def test_a_users_blocked_tile_serves_as_the_mug(tmp_path):
    (tmp_path / "own.tmx").write_text(
        """<map width="2" height="1" tilewidth="8" tileheight="8">
        <tileset firstgid="1" name="own" tilewidth="8" tileheight="8">
        <tile id="0" type="blocked"/></tileset></map>"""
    )
    reading = painted(open_map(tmp_path / "own.tmx", "get"), {(1, 0): (Paint("blocked", "mug"),)}).read()
    assert len(reading.level.tiles) == len(reading.tilesets.all) == 1


def test_properties_change_where_the_file_has_them(field):
    root = open_map(field).tree()
    set_properties(root, {"title": "Ours", "option.turns": 5, "option.zone": None, "option.tie_break": False})
    text = text_of(root)
    found = text.read().level.properties
    assert (found["title"], found["option.turns"], found["option.tie_break"]) == ("Ours", 5, False)
    assert "option.zone" not in found and found["story"] == "two\nlines"
    assert b'name="Title"' in text.xml and b'name="turns"' in text.xml


def test_save_as_follows_every_relative_path(field, tmp_path):
    (field.parent / "host.toml").write_text("")
    root = open_map(field).tree()
    set_properties(root, {"option.armies": "azure, host"})
    elsewhere = tmp_path / "far" / "away" / "copy.tmx"
    save_map(text_of(root), elsewhere)
    saved = open_map(elsewhere)
    links = {node.get(attribute) for node, attribute in links_in(saved.tree())}
    assert links == {
        f"../../mine/{name}" for name in ("out/map.json", "sound/drum.ogg", "art/bush.png", "rock.tx")
    }
    assert saved.read().level.properties["option.armies"] == "azure,../../mine/host.toml"
    assert saved.read().level.things == read_level(field)[0].things


def test_objects_with_no_id_or_the_same_one_get_their_own(field):
    field.write_text(FIELD.replace('id="2" ', "").replace('id="3"', 'id="1"'))
    assert sorted(figures_of(open_map(field).read())) == [1, 4, 5, 6, 21, 22]


def test_a_shipped_level_is_never_overwritten(tmp_path):
    (tmp_path / "link").symlink_to(LEVELS / "get")
    for path in (SHIPPED[0], tmp_path / "link" / "open.tmx"):
        before = path.read_bytes()
        with pytest.raises(Fault) as refusal:
            save_map(blank("get"), path)
        assert refusal.value.message.key == "level-is-shipped" and path.read_bytes() == before


def test_our_tileset_goes_beside_the_map_and_spares_a_retouched_one(tmp_path):
    save_map(blank("norms"), tmp_path / "a.tmx")
    retouched = tmp_path / "tablee-art" / "norms.png"
    assert retouched.read_bytes() == (LEVELS / "norms" / "norms.png").read_bytes()
    retouched.write_bytes(b"mine")
    save_map(blank("norms"), tmp_path / "b.tmx")
    assert retouched.read_bytes() == b"mine"
    assert 'source="tablee-art-2/norms.tsx"' in (tmp_path / "b.tmx").read_text()


def hex_map(folder, data, stagger='staggeraxis="y" staggerindex="odd"', layer=""):
    """A Tiled user's own tileset, with a decoration and only some of the classes."""
    (folder / "own.tmx").write_text(
        f"""<map orientation="hexagonal" width="5" height="5" tilewidth="28" tileheight="32"
        hexsidelength="16" {stagger}><properties><property name="game" value="norms"/></properties>
        <tileset firstgid="1" name="own" tilewidth="28" tileheight="32">
        <tile id="0" class="floor"/><tile id="1" class="goal"/><tile id="2"/></tileset>
        <layer name="flowers"><data encoding="csv">3{",0" * 24}</data></layer>
        <layer name="board" {layer}>{data}</layer></map>"""
    )
    return open_map(folder / "own.tmx")


@pytest.mark.parametrize(
    "form",
    [
        'encoding="csv"',
        "",
        'encoding="base64"',
        *(f'encoding="base64" compression="{each}"' for each in ("zlib", "gzip")),
    ],
)
def test_painting_keeps_the_encoding_the_decoration_and_the_users_tiles(tmp_path, form):
    root = hex_map(tmp_path, "").tree()
    root.children("layer")[1].add("data", **ElementTree.fromstring(f"<data {form}/>").attrib)
    write_cells(root.children("layer")[1], [1] * 25, 5)
    text = painted(text_of(root), {(0, 0): (), (2, 2): (Paint("goal"),), (1, 1): (Paint("wall"),)})
    assert f"<data {form}".strip().encode() in text.xml and len(text.read().level.decorations) == 1
    painting = painting_of(text.read().level)
    assert (painting[2, 2], painting[1, 1], len(painting)) == ((Paint("goal"),), (Paint("wall"),), 24)
    assert [each.name for each in text.read().tilesets.all] == ["own", "norms"]


@pytest.mark.parametrize("layer", ["", 'offsetx="28"', 'visible="0"'])
def test_any_painting_reads_back_as_painted(tmp_path, layer):
    text, dice = hex_map(tmp_path, f'<data encoding="csv">1{",1" * 24}</data>', layer=layer), random.Random(3)
    shared = (Paint("start", "deny"), Paint("terminus", "shiny"))
    choices = [(), (FLOOR,), (Paint("spot"),), (Paint("goal"),), shared, shared[:1]]
    expected = painting_of(text.read().level)
    for _ in range(8):
        changes = {(dice.randrange(5), dice.randrange(5)): dice.choice(choices) for _ in range(6)}
        text, expected = (
            painted(text, changes),
            {cell: each for cell, each in (expected | changes).items() if each},
        )
        assert painting_of(text.read().level) == expected


@pytest.mark.parametrize("axis", "xy")
@pytest.mark.parametrize("index", ["odd", "even"])
@pytest.mark.parametrize("shift", [(1, 1), (2, 1), (1, 2)])
def test_a_hex_board_keeps_its_shape_when_the_map_grows(tmp_path, axis, index, shift):
    def shape(level):
        cells = [from_offset(level.grid, tile.col, tile.row) for tile in level.tiles]
        return [subtract(cell, cells[0]) for cell in cells]

    text = hex_map(
        tmp_path, f'<data encoding="csv">1{",1" * 24}</data>', f'staggeraxis="{axis}" staggerindex="{index}"'
    )
    root, level = text.tree(), text.read().level
    resize_grid(root, level.grid, (8, 8), shift)
    assert shape(text_of(root).read().level) == shape(level)


@pytest.mark.parametrize("size", [(1500, 1000), (1219, 913), (10_000, 9_997)])
def test_a_table_takes_any_size_about_its_centre(size):
    text = blank("antigemme")
    root = text.tree()
    resize_table(root, text.read().level.grid, size)
    reading = text_of(root).read()
    grid = reading.level.grid
    assert (grid.cols * grid.tile_width, grid.rows * grid.tile_height) == size
    assert figures_of(reading)[1].centre == pytest.approx((size[0] / 20 - 23, size[1] / 20))


def test_unsaved_work_is_kept_whole_and_damage_is_passed_over(tmp_path, monkeypatch):
    monkeypatch.setenv("TABLEE_HOME", str(tmp_path))
    places = {"file": tmp_path / "é.tmx", "rules": None, "kept_at": new_recovery_path()}
    Unsaved(game="get", title="Mine", text=blank("get"), past=(), future=(), **places).keep()
    new_recovery_path().write_text('{"game": "get", "xm')
    (found,) = unsaved_levels()
    assert (found.text, found.file) == (blank("get"), tmp_path / "é.tmx")


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: f"{path.parent.name}-{path.stem}")
def test_a_copy_of_a_shipped_level_plays_the_same_and_is_listed(path, tmp_path, monkeypatch):
    monkeypatch.setenv("TABLEE_HOME", str(tmp_path))
    mine = tmp_path / "levels" / "mine.tmx"
    save_map(copy_of(path), mine)
    (copy, warnings), (level, _) = read_level(mine), read_level(path)
    assert (copy.tiles, copy.things, copy.decorations, warnings) == (
        level.tiles,
        level.things,
        level.decorations,
        [],
    )
    assert level_files(level.game)[-1] == mine and copy.title("fr") != level.title("fr")


@needs_tiled
@pytest.mark.parametrize("game", games_with("levels"))
def test_tiled_reads_what_we_write_and_draws_its_art(game, tmp_path):
    text = blank(game)
    pond = Figure(9, "pond", "difficult", "ellipse", (30, 20), (16, 9), form_of("ellipse"), 25)
    paints = {"get": (Paint("blocked", "bowl"),), "norms": (Paint("start", "deny"),)}
    text = painted(text, {(7, 4): paints[game]}) if game in paints else with_figures(text, pond)
    portrait = pygame.Surface((1200, 1200))
    portrait.blit(pygame.transform.scale(pygame.image.load(LEVELS / "norms" / "norms.png"), portrait.size))
    pygame.image.save(portrait, tmp_path / "portrait.jpg")
    path = tmp_path / "a folder" / "été.tmx"
    save_map(text, path, ((tmp_path / "portrait.jpg").read_bytes(), portrait.size))
    (ours, _), (theirs, warnings) = read_level(path), exported(path, tmp_path)
    assert (theirs.tiles, theirs.properties, warnings) == (ours.tiles, ours.properties, [])
    for mine, other in zip(ours.things, theirs.things, strict=True):
        assert max(map(math.dist, mine.outline, other.outline)) < 0.01

    def colours():
        run(tmp_path, "tmxrasterizer", "--size", "200", path, tmp_path / "drawn.png")
        data = pygame.image.tobytes(pygame.image.load(tmp_path / "drawn.png"), "RGBA")
        return {data[at : at + 4] for at in range(0, len(data), 4)}

    with_art = colours()
    for picture in (*path.parent.glob("tablee-art/*.png"), *path.parent.glob("tablee-art/*.jpg")):
        picture.unlink()
    assert len(with_art - colours()) > 50


@pytest.mark.skipif(not PUBLIC.is_dir(), reason="needs the public maps")
def test_other_peoples_maps_survive_a_save_elsewhere(tmp_path):
    saved = 0
    for path in sorted(PUBLIC.rglob("*.tmx")):
        game = "norms" if b'"hexagonal"' in path.read_bytes() else "antigemme"
        try:
            level, _ = read_level(path, game)
        except Fault:
            continue
        save_map(open_map(path, game), tmp_path / path.name)
        copy, _ = read_level(tmp_path / path.name)
        assert (copy.decorations, copy.images) == (level.decorations, level.images), path
        tags = [
            [node.tag for node in ElementTree.parse(each).iter() if "propert" not in node.tag]
            for each in (path, tmp_path / path.name)
        ]
        assert tags[0] == tags[1]
        saved += 1
    assert saved > 5
