"""A level's files, gathered under names of our own, with every path in them rewritten to those names.

Writing a pack and opening one both go through here, so a path that a stranger wrote is never followed.
"""

import re
from itertools import count
from pathlib import Path, PurePosixPath

from game.core.box import Box
from game.core.messages import Fault, Message, say
from game.core.names import find_name
from game.files.folders import portable
from game.files.option_values import LEVEL_PREFIX, given_options, lists_seat_files, names_in, seat_file_names
from game.files.packs.archive import Source, check_totals
from game.files.pictures import image_size
from game.files.tiled.markup import FILE_BYTES, Budget, Node, as_xml, descendants, parse_tree, quoted
from game.files.tiled.properties import read_properties, set_property
from game.files.toml.reader import LARGEST_FILE, Entry, toml_in
from game.files.toml.writer import toml_text

ART = "art"
LINKS = {"tileset": ("source", "tileset"), "object": ("template", "template"), "image": ("source", "image")}
"""For a tag, the attribute in which it names a file, and what that file is."""

SVG_LINK = re.compile(rb"""<(?:\w+:)?(?:image|use|feImage)\b[^<>]*?href\s*=\s*["'](?!#|data:)""")


def read_document(source: Source, path: Path) -> Entry:
    return toml_in(source.read(path, LARGEST_FILE), path)


class Bundle:
    """The level and the rules lie at the top, with `art/` and a folder such as `armies/` beside them."""

    def __init__(self, source: Source, box: Box) -> None:
        self.source = source
        self.box = box
        self.files: dict[str, bytes] = {}
        self.origins: dict[str, Path] = {}
        self.warnings: list[Message] = []
        self.names_seat_files = False
        """Whether the level or the rules say what each seat brings."""
        self._names: dict[tuple[Path, str], str] = {}
        self._taken: set[str] = set()
        self._numbers = count(2)
        self._size = 0
        self._budget = Budget()
        self._waiting: list[tuple[Path, str, str]] = []

    def add_level(self, path: Path) -> str:
        level = self._new_name("", path.stem + ".tmx")
        self._waiting.append((path, "map", level))
        while self._waiting:
            self._add_tiled_file(*self._waiting.pop(0))
        return level

    def add_rules(self, path: Path) -> str:
        document = read_document(self.source, path)
        text = document.text
        options = document.find("options")
        for key, entry in options.pairs() if options else ():
            if options and lists_seat_files(key, self.box) and (renamed := self._seat_files(entry, path)):
                options.value[key] = renamed
                text = toml_text(document.value, document)
        name = self._new_name("", path.stem + ".toml")
        self._store(name, text.encode(), path)
        return name

    def add_seat_file(self, path: Path) -> str:
        assert self.box.seat_files is not None
        folder = self.box.seat_files.option
        if (path, folder) not in self._names:
            name = self._names[path, folder] = self._new_name(folder, path.stem + ".toml")
            self._store(name, self.source.read(path, LARGEST_FILE), path)
        return self._names[path, folder]

    def _add_tiled_file(self, path: Path, root_tag: str, name: str) -> None:
        root = parse_tree(self.source.read(path, FILE_BYTES), path, root_tag, self._budget)
        for node in descendants(root, *LINKS):
            attribute, kind = LINKS[node.tag]
            if node.word(attribute):
                target = self._follow(node, attribute, kind)
                node.set(attribute, target if root_tag == "map" else PurePosixPath(target).name)
        if root_tag == "map":
            self._follow_options(root)
            if not str(read_properties(root).get("game", "")).strip():
                set_property(root, "game", self.box.name)
        _forget_places(root)
        self._store(name, as_xml(root), path)

    def _follow(self, node: Node, attribute: str, kind: str) -> str:
        """A file that is not there gets a name too, which then leads to nothing."""
        written = node.word(attribute)
        found = self.source.linked(node, attribute)
        key = (found, kind) if found else (node.file, f"{kind} {written}")
        if key not in self._names:
            name = self._names[key] = self._new_name(ART, found.name if found else _last_part(written))
            if kind == "image":
                self._add_image(found, name, written)
            elif found:
                self._waiting.append((found, kind, name))
        return self._names[key]

    def _add_image(self, path: Path | None, name: str, written: str) -> None:
        """What is no image stays out, or a map from a stranger could have a private file sent on."""
        data = self.source.read(path, FILE_BYTES) if path else b""
        if path is None or image_size(data) is None:
            self.warnings.append(say("pack-image-left-out", image=quoted(written)))
        elif SVG_LINK.search(data):
            raise Fault(say("pack-image-has-links"), str(path))
        else:
            self._store(name, data, path)

    def _follow_options(self, root: Node) -> None:
        for key, value in read_properties(root).items():
            if not key.startswith(LEVEL_PREFIX):
                continue
            (entry,) = given_options({key.removeprefix(LEVEL_PREFIX): value})
            if lists_seat_files(str(entry.path[-1]), self.box) and isinstance(entry.value, str):
                set_property(root, key, ",".join(self._seat_files(entry, root.file)) or str(value))

    def _seat_files(self, entry: Entry, user: Path) -> list[str]:
        """The option's items as the pack spells them, or none if it changes none."""
        written = names_in(entry.value.strip()) if isinstance(entry.value, str) else entry.value
        before = [str(each.value) for each in entry.holding(written).items()]
        after = [self._seat_file(each, user) for each in before]
        return after if after != before else []

    def _seat_file(self, written: str, user: Path) -> str:
        """One item of the option, as the pack spells it. A shipped name needs no file."""
        self.names_seat_files = True
        if find_name(written, seat_file_names(self.box.name)):
            return written
        found = self.source.seat_file(written.strip(), user)
        if found is None:
            raise Fault(say("pack-no-seat-file", name=quoted(written)), str(user))
        return self.add_seat_file(found)

    def _new_name(self, folder: str, wanted: str) -> str:
        """One that every system can store, and that no other file has in any case."""
        file = PurePosixPath(portable(wanted))
        stem = file.stem.replace(",", "_") if folder not in ("", ART) else file.stem
        name = str(PurePosixPath(folder, stem + file.suffix))
        while name.casefold() in self._taken:
            name = str(PurePosixPath(folder, f"{stem}-{next(self._numbers)}{file.suffix}"))
        self._taken.add(name.casefold())
        return name

    def _store(self, name: str, data: bytes, origin: Path) -> None:
        self._size += len(data)
        check_totals(len(self.files) + 1, self._size)
        self.files[name], self.origins[name] = data, origin


def _last_part(written: str) -> str:
    return written.replace("\\", "/").rpartition("/")[2]


def _forget_places(root: Node) -> None:
    """We follow neither Tiled's export target nor a `file` property, but Tiled would."""
    for settings in descendants(root, "editorsettings"):
        for export in settings.children("export"):
            settings.remove(export)
    for node in descendants(root, "property", "item"):
        if node.word("type") == "file":
            node.set("value", _last_part(node.word("value")))
