import errno
import os
from unicodedata import normalize

import pytest

from game.core.messages import Fault
from game.files.disk import as_stored, decode_text, read_bytes, write_atomically
from game.files.folders import ASSETS
from game.files.setups import make_setup


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_text_is_read_however_it_was_saved(encoding, end):
    assert decode_text(f"Piège{end}l’œuf".encode(encoding)) == "Piège\nl’œuf"


@pytest.mark.parametrize(
    ("name", "key"),
    [("gone", "file-missing"), (".", "file-is-folder"), ("big", "file-too-large"), ("a\0", "file-failed")],
)
def test_a_file_that_cannot_be_read_is_named_with_the_cause(tmp_path, name, key):
    (tmp_path / "big").write_bytes(b"12345")
    with pytest.raises(Fault) as caught:
        read_bytes(tmp_path / name, limit=4)
    assert (caught.value.message.key, caught.value.file) == (key, str(tmp_path / name))


def test_a_failed_write_leaves_the_old_bytes_and_no_draft(tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    path = tmp_path / "file"
    write_atomically(path, b"old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(Fault) as caught:
        write_atomically(path, b"new")
    assert caught.value.message.key == "file-disk-full"
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (b"old", [path])


@pytest.mark.parametrize(("stored", "written"), [("NFD", "NFC"), ("NFC", "NFD")])
def test_an_accent_is_found_however_it_is_stored(tmp_path, stored, written):
    army = tmp_path / normalize(stored, "armées/légion.toml")
    army.parent.mkdir()
    army.write_bytes((ASSETS / "armies" / "ember.toml").read_bytes())
    assert as_stored(tmp_path / normalize(written, "armées/légion.toml")).samefile(army)
    assert as_stored(tmp_path / "armees" / "légion.toml") == tmp_path / "armees" / "légion.toml"
    rules = tmp_path / "rules.toml"
    rules.write_text(normalize(written, '[options]\narmies = ["azure", "armées/légion"]'), "utf-8")
    assert make_setup("antigemme", rules=rules).seat_files[1].name == "Ember"


@pytest.mark.parametrize("name", ["A♠", "€5", "麦子"])
def test_a_short_file_with_a_sign_in_it_is_taken_for_utf_8(name):
    text = f"name,count,text\n{name},1,\n"
    assert decode_text(text.encode()) == text
