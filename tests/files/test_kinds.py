import shutil

import pytest

from game.core.messages import Fault
from game.files.folders import LEVELS
from game.files.kinds import FileKind, identify
from game.files.saves import save_match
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
        ('{"format": 2}', "save-newer-format"),
    ],
)
def test_other_files_are_refused_by_name(tmp_path, text, key):
    path = write(tmp_path / "file", text)
    with pytest.raises(Fault) as caught:
        identify(path)
    assert (caught.value.message.key, caught.value.file) == (key, str(path))
