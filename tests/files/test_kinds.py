import shutil

import pytest

from game.core.messages import Fault
from game.files.folders import LEVELS
from game.files.kinds import FileKind, identify
from game.files.packs.archive import zipped
from game.files.saves import save_match
from game.files.setups import make_setup
from game.files.texts import LANGUAGES, Texts
from game.files.tiled.editing.document import open_map
from tests.contract.tables import new_match
from tests.files.samples import write


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ('GAME = " Norms"', FileKind("rules", "norms")),
        ("[[cards]]\nname = 'a'", FileKind("rules", "get")),
        ("[options]\npawns_block = true", FileKind("rules", "norms")),
        ("character = 'deny'", FileKind("seat_file", "norms")),
    ],
)
def test_toml_is_known_by_what_it_holds(tmp_path, text, kind):
    assert identify(write(tmp_path / "file.txt", text, "utf-16")) == kind


def test_levels_and_saves_are_known_whatever_their_name(tmp_path):
    shutil.copytree(LEVELS / "get", tmp_path, dirs_exist_ok=True)
    assert identify((tmp_path / "open.tmx").rename(tmp_path / "map.xml")) == FileKind("level", "get")
    save_match(new_match("norms"), tmp_path / "game.toml")
    assert identify(tmp_path / "game.toml") == FileKind("save", "norms")
    with pytest.raises(Fault, match="file-of-other-game"):
        identify(tmp_path / "game.toml", "get")


@pytest.mark.parametrize(
    ("text", "key"),
    [
        (" \n", "file-empty"),
        ("name = 'x'", "file-no-game"),
        ("PK\x03\x04", "pack-damaged"),
        ('{"a": 1}', "save-not-a-save"),
        ('{\n  "format": 1\n}', "save-not-a-save"),
        ('{"format": 99}', "save-newer-format"),
    ],
)
def test_other_files_are_refused_by_name(tmp_path, text, key):
    path = write(tmp_path / "file", text)
    with pytest.raises(Fault) as caught:
        identify(path)
    assert (caught.value.message.key, caught.value.file) == (key, str(path))


FOREIGN = [
    ("csv", b"name,count\r\nbomb,2\r\n"),
    ("csv", "nom;coût\npiège;2,5\n".encode("cp1252")),
    ("csv", "name\tcount\nbomb\t2\n".encode("utf-16")),
    ("workbook", zipped({"[Content_Types].xml": b"", "xl/workbook.xml": b""})),
    ("office", zipped({"word/document.xml": b""})),
    ("picture", (LEVELS / "norms" / "norms.png").read_bytes()),
    ("picture", b"\xff\xd8\xff\xe0" + bytes(2_000_000)),
    ("picture", b'<?xml version="1.0"?>\n<svg/>'),
    ("pdf", b"%PDF-1.4\n"),
    ("page", b"\n<!DOCTYPE html>\n<html></html>"),
]
READERS = {
    "any": identify,
    "rules": lambda path: make_setup("get", rules=path),
    "level": lambda path: make_setup("get", level=path),
    "army": lambda path: make_setup("antigemme", options={"armies": [str(path)]}),
    "editor": open_map,
}


def said_of(data, read, folder):
    (folder / "mine").write_bytes(data)
    with pytest.raises(Fault) as caught:
        read(folder / "mine")
    assert all(str(folder / "mine") in Texts(each).fault(caught.value) for each in LANGUAGES)
    return caught.value.message.key


@pytest.mark.parametrize(("sort", "data"), FOREIGN, ids=[sort for sort, _ in FOREIGN])
def test_a_foreign_file_is_called_what_it_is(tmp_path, sort, data):
    said = {name: said_of(data, read, tmp_path) for name, read in READERS.items()}
    assert said == dict.fromkeys(READERS, f"file-is-{sort}")


def test_our_own_files_in_the_wrong_place_are_called_what_they_are(tmp_path):
    level = (LEVELS / "get" / "open.tmx").read_bytes()
    assert said_of(level, READERS["rules"], tmp_path) == "file-is-map"
    assert said_of(b'game = "get"', READERS["level"], tmp_path) == "file-is-toml"
    assert said_of(zipped({"open.tmx": level}), READERS["level"], tmp_path) == "file-is-zip"
