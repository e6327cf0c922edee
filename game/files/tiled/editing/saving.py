"""Writes a map so that Tiled finds its art, and keeps unsaved work in the user's folder until then."""

import contextlib
import io
import os
import secrets
from collections.abc import Iterator, Sequence
from datetime import datetime
from functools import partial
from itertools import accumulate, chain, repeat
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct, field
from PIL import Image

from game.catalogue import game_class
from game.core.box import Box
from game.core.level import SCENARIO, SCENARIO_SUFFIX, scenario_of
from game.core.messages import Fault, say
from game.core.names import find_name
from game.files.disk import check_nesting, check_writable, fill_folder, read_bytes, write_atomically
from game.files.folders import LEVELS, home, numbered
from game.files.named_pictures import kept_beside, picture_keys, picture_path
from game.files.option_values import find_seat_file, names_in, seat_file_names
from game.files.pictures import Size
from game.files.setups import scenario_named_by
from game.files.tiled.editing.document import MapText, add_layer, text_of
from game.files.tiled.editing.mat import mat_images
from game.files.tiled.editing.scenario import OPTIONS, ScenarioText
from game.files.tiled.markup import FILE_BYTES, Budget, Node, as_xml, descendants, read_tree
from game.files.tiled.properties import picture_property, read_properties, set_property
from game.files.tiled.scenery import PORTRAIT, is_portrait
from game.files.toml.reader import LARGEST_FILE, Entry

LINKS = {"tileset": "source", "image": "source", "object": "template", "export": "target"}
ART_FOLDER = "tablee-art"
PORTRAIT_LAYER = "Picture by Tablée"
ARMIES, ARMY_FOLDER = "option.armies", "armies"

Portrait = tuple[bytes, tuple[int, int]]
"""A JPEG picture of the whole map, and its size."""

LARGEST_TILE = 1_024
FLAT_TOP_TURN = 30

RECOVERY_FOLDER = "recovery"
NAME_BYTES = 6
HISTORY_BYTES = 500_000
"""The record is written every second while the level changes, so it holds only the nearest steps."""

Step = tuple[bytes, bytes]
"""A map's XML or a scenario's TOML, and its base."""


def is_shipped(path: Path) -> bool:
    return Path(os.path.realpath(path)).is_relative_to(LEVELS.resolve())


def links_in(root: Node) -> Iterator[tuple[Node, str]]:
    """Each node that names another file, and the attribute in which it does."""
    for node in descendants(root, *LINKS, "property", "item"):
        attribute = LINKS.get(node.tag, "value" if node.word("type") == "file" else "")
        if node.word(attribute) and "://" not in node.word(attribute):
            yield node, attribute


def _pictures_in(root: Node) -> dict[Node, str]:
    """The links to the mat and to the objects' own pictures, which are copied beside the map."""
    named = filter(None, map(picture_property, descendants(root, "object")))
    links = dict.fromkeys(named, "value") | dict.fromkeys(mat_images(root), "source")
    return {node: attribute for node, attribute in links.items() if node.word(attribute)}


def add_portrait_layer(root: Node) -> None:
    """An empty one, under the objects. Each save fills it."""
    layer = add_layer(root, "imagelayer", PORTRAIT_LAYER, len(root.children("properties", "tileset")))
    layer.set("locked", "1")
    set_property(layer, PORTRAIT, True)


def portrait_layer(root: Node) -> Node | None:
    return next(filter(is_portrait, descendants(root, "imagelayer")), None)


def save_map(text: MapText, path: Path, portrait: Portrait | None = None) -> None:
    """The map itself is written last, so that it never names a file that is not there."""
    if is_shipped(path):
        raise Fault(say("level-is-shipped"), str(path))
    root, folder = text.tree(), Path(os.path.realpath(path.parent))
    moves = Path(os.path.realpath(text.base.parent)) != folder
    pictures = _pictures_in(root)
    for node, attribute in (dict(links_in(root)) | pictures).items():
        target = node.path(attribute)
        if node in pictures and target.is_file() and (moves or Path(node.word(attribute)).is_absolute()):
            node.set(attribute, kept_beside(target, folder / path.name))
        elif node.tag == "tileset" and is_shipped(target):
            # Beside the map, our art outlives this installation. A retouched copy is left alone.
            name, files = tileset_files(target, root)
            node.set(attribute, _relative(fill_folder(folder / ART_FOLDER, files) / name, folder))
        elif moves:
            node.set(attribute, _relative(target, folder))
    if moves:
        _follow_armies(root, folder)
    if layer := portrait_layer(root):
        _write_portrait(layer, portrait, folder / ART_FOLDER / f"{path.stem}.jpg")
    if text.scenario:
        _write_both(root, path, text.scenario)
        return
    if moves and (named := scenario_of(read_properties(root))):
        set_property(root, SCENARIO, _relative(text.base.parent / named, folder))
    write_atomically(path, text_of(root).xml)


def _write_both(root: Node, path: Path, scenario: ScenarioText) -> None:
    """If the map cannot be written, the scenario's file is put back as it was."""
    check_writable(path)
    target = _place_for_scenario(path)
    box = game_class(str(read_properties(root)["game"])).box
    toml = _moved(scenario, box, target).toml
    set_property(root, SCENARIO, target.name)
    xml, before = text_of(root).xml, ScenarioText.at(target)
    if before and before.toml == toml:
        write_atomically(path, xml)
        return
    old = read_bytes(target, LARGEST_FILE) if before else None
    write_atomically(target, toml)
    try:
        write_atomically(path, xml)
    except Fault:
        with contextlib.suppress(Fault, OSError):
            target.unlink() if old is None else write_atomically(target, old)
        raise


def _place_for_scenario(level: Path) -> Path:
    """Under the map's name, or else a numbered one: a file that is not this map's scenario is left alone."""
    own = scenario_named_by(level)
    paths = (each.with_name(each.name + SCENARIO_SUFFIX) for each in numbered(level.with_suffix("")))
    return next(each for each in paths if each == own or not os.path.lexists(each))


def _moved(scenario: ScenarioText, box: Box, target: Path) -> ScenarioText:
    """As it must read at `target` to find its armies and pictures. Text that is no TOML goes as it is."""
    try:
        document = scenario.document(box)
    except Fault:
        return scenario
    if box.seat_files and (listed := document[OPTIONS].get(box.seat_files.option)):
        names = [
            each.value for each in Entry(names_in(listed) if isinstance(listed, str) else listed).items()
        ]
        follow = partial(_followed_army, box=box, source=scenario.base.parent, folder=target.parent)
        if (followed := [follow(str(each)) for each in names]) != names:
            document[OPTIONS][box.seat_files.option] = followed
    for table, key in picture_keys(document):
        if scenario.base.parent != target.parent or Path(table[key]).is_absolute():
            table[key] = kept_beside(picture_path(table[key].strip(), scenario.base), target)
    return scenario.holding(box, document)


def _followed_army(name: str, box: Box, source: Path, folder: Path) -> str:
    """One that came with a shipped level is copied, so that it outlives this installation."""
    file = None if find_name(name, seat_file_names(box.name)) else find_seat_file(name.strip(), source)
    if file is None or (source == folder and not Path(name).is_absolute()):
        return name
    if is_shipped(file):
        file = fill_folder(folder / ARMY_FOLDER, {file.name: read_bytes(file, LARGEST_FILE)}) / file.name
    return _relative(file.resolve(), folder.resolve())


def _relative(target: Path, folder: Path) -> str:
    """Windows has no relative path from one drive to another."""
    with contextlib.suppress(ValueError):
        return Path(os.path.relpath(target, folder)).as_posix()
    return target.as_posix()


def _follow_armies(root: Node, folder: Path) -> None:
    """An option may name army files that lie beside the map."""
    names = [name.strip(" []\"'") for name in str(read_properties(root).get(ARMIES, "")).split(",")]
    files = {name: find_seat_file(name, root.file.parent) for name in names}
    followed = [_relative(file.resolve(), folder) if (file := files[name]) else name for name in names]
    if followed != names:
        set_property(root, ARMIES, ",".join(followed))


def _write_portrait(layer: Node, portrait: Portrait | None, path: Path) -> None:
    for image in layer.children("image"):
        layer.remove(image)
    if portrait:
        data, (width, height) = portrait
        # The picture is a hundred times the map's size, and must not keep the map off a crowded disk.
        with contextlib.suppress(Fault):
            write_atomically(path, data)
            layer.add("image", source=f"{ART_FOLDER}/{path.name}", width=str(width), height=str(height))


def tileset_files(path: Path, root: Node) -> tuple[str, dict[str, bytes]]:
    """The tileset's name, and the files by name, with tiles that fit the cells of the map `root`.

    Tiled draws a tile at its own size whatever the grid, until version 1.9.
    """
    tileset = read_tree(path, "tileset", Budget())
    (image,) = descendants(tileset, "image")
    sheet, own = image.path("source"), _tile_size(tileset)
    width, height = wanted = _tile_size(root)
    flat_tops = root.word("orientation").lower() == "hexagonal" and root.word("staggeraxis").lower() == "x"
    if wanted == own and not flat_tops:
        return path.name, {each.name: read_bytes(each, FILE_BYTES) for each in (sheet, path)}
    name = f"{path.stem}-{width}x{height}{'-flat' * flat_tops}"
    fitted = _fitted(Image.open(io.BytesIO(read_bytes(sheet, FILE_BYTES))), own, wanted, flat_tops)
    tileset.attrib.update(tilewidth=str(width), tileheight=str(height))
    image.attrib.update(source=f"{name}.png", width=str(fitted.width), height=str(fitted.height))
    png = io.BytesIO()
    fitted.save(png, "PNG")
    return f"{name}.tsx", {f"{name}.png": png.getvalue(), f"{name}.tsx": as_xml(tileset)}


def _tile_size(node: Node) -> Size:
    width, height = (min(LARGEST_TILE, node.whole(name, least=1)) for name in ("tilewidth", "tileheight"))
    return width, height


def _fitted(sheet: Image.Image, own: Size, wanted: Size, flat_tops: bool) -> Image.Image:
    """Tile by tile, so that none bleeds into the next."""
    (width, height), cols, rows = own, sheet.width // own[0], sheet.height // own[1]
    fitted = Image.new("RGBA", (cols * wanted[0], rows * wanted[1]))
    for row in range(rows):
        for col in range(cols):
            tile = sheet.crop((col * width, row * height, (col + 1) * width, (row + 1) * height))
            tile = _flat_topped(tile.convert("RGBA")) if flat_tops else tile.convert("RGBA")
            fitted.paste(tile.resize(wanted, Image.Resampling.LANCZOS), (col * wanted[0], row * wanted[1]))
    return fitted


def _flat_topped(tile: Image.Image) -> Image.Image:
    turned = tile.rotate(FLAT_TOP_TURN, Image.Resampling.BICUBIC, expand=True)
    left, top = (turned.width - tile.height) // 2, (turned.height - tile.width) // 2
    return turned.crop((left, top, left + tile.height, top + tile.width))


class _Stored(Struct, kw_only=True):
    """Paths are bytes, since a file's name need not be text.

    `scenarios` has that of each step of `past`, that of `xml`, then those of `future`.
    """

    format: Literal[1]
    game: str
    title: str
    xml: bytes
    base: bytes
    file: bytes
    rules: bytes = b""
    past: tuple[Step, ...] = ()
    future: tuple[Step, ...] = ()
    scenarios: tuple[Step | None, ...] = ()


class Unsaved(Struct, frozen=True, kw_only=True):
    """`file` is where the level was last saved, if it ever was. `kept_at` is this record's own file.

    `past` and `future` are what Undo and Redo would bring, the nearest last.
    """

    game: str
    title: str
    text: MapText
    file: Path | None
    rules: Path | None
    past: Sequence[MapText]
    future: Sequence[MapText]
    kept_at: Path
    time: datetime = field(default_factory=datetime.now)

    def keep(self) -> None:
        past, future = _nearest(self.past), _nearest(self.future)
        scenarios = (each.scenario for each in (*past, self.text, *future))
        stored = _Stored(
            format=1,
            game=self.game,
            title=self.title,
            xml=self.text.xml,
            base=os.fsencode(self.text.base),
            file=os.fsencode(self.file or ""),
            rules=os.fsencode(self.rules or ""),
            past=tuple((each.xml, os.fsencode(each.base)) for each in past),
            future=tuple((each.xml, os.fsencode(each.base)) for each in future),
            scenarios=tuple((each.toml, os.fsencode(each.base)) if each else None for each in scenarios),
        )
        write_atomically(self.kept_at, msgspec.json.encode(stored))


def _nearest(texts: Sequence[MapText]) -> Sequence[MapText]:
    totals = accumulate(each.size for each in reversed(texts))
    fitting = sum(total <= HISTORY_BYTES for total in totals)
    return texts[len(texts) - fitting :]


def new_recovery_path() -> Path:
    return home() / RECOVERY_FOLDER / f"{secrets.token_hex(NAME_BYTES)}.json"


def forget(kept_at: Path) -> None:
    with contextlib.suppress(OSError):
        kept_at.unlink()


def unsaved_levels() -> list[Unsaved]:
    """Newest first. A record that cannot be read is passed over, and left where it is."""
    found = []
    for path in (home() / RECOVERY_FOLDER).glob("*.json"):
        with contextlib.suppress(Fault, OSError, UnicodeError, msgspec.MsgspecError):
            found.append(_read(path))
    return sorted(found, key=lambda each: each.time, reverse=True)


def _texts(stored: _Stored) -> list[MapText]:
    steps = [*stored.past, (stored.xml, stored.base), *stored.future]
    scenarios = [each and ScenarioText(each[0], Path(os.fsdecode(each[1]))) for each in stored.scenarios]
    pairs = zip(steps, chain(scenarios, repeat(None)), strict=False)
    return [MapText(xml, Path(os.fsdecode(base)), scenario) for (xml, base), scenario in pairs]


def _read(path: Path) -> Unsaved:
    data = read_bytes(path, 2 * FILE_BYTES)
    check_nesting(data)
    stored = msgspec.json.decode(data, type=_Stored)
    file, rules = (Path(os.fsdecode(each)) if each else None for each in (stored.file, stored.rules))
    texts, now = _texts(stored), len(stored.past)
    return Unsaved(
        game=stored.game,
        title=stored.title,
        text=texts[now],
        file=file,
        rules=rules,
        past=texts[:now],
        future=texts[now + 1 :],
        kept_at=path,
        time=datetime.fromtimestamp(path.stat().st_mtime),
    )
