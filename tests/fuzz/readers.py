"""Each stored format, spoilt: it must be refused in words, or else be read and then play."""

import contextlib
import io
import json
import os
import random
import shutil
import zipfile
from unittest import mock

from game.cli import main
from game.cli.window import match_in
from game.core.messages import Fault
from game.files.folders import PACKAGE
from game.files.kinds import identify
from game.files.saves import save_match
from game.files.settings import load_settings, save_settings
from game.files.texts import LANGUAGES, Texts
from game.files.tiled.editing.saving import unsaved_levels
from tests.contract.tables import play_on
from tests.fuzz.damage import spoilt_bytes, spoilt_text, spoilt_value

OLD_FILES, OLD_SAVES = PACKAGE.parent / "tests/old_files", PACKAGE.parent / "tests/old_saves"
SAMPLES = sorted(
    path for folder in (OLD_FILES, OLD_SAVES) for path in folder.glob("*.*") if path.suffix != ".py"
)
ACTIONS_PLAYED = 3


def _spoilt_zip(data, dice):
    output = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(output, "w") as new:
        victim = dice.choice(old.namelist())
        for name in old.namelist():
            new.writestr(name, spoilt(name, old.read(name), dice) if name == victim else old.read(name))
    return output.getvalue()


def _spoilt_save(data, dice):
    lines = data.splitlines()
    index = dice.choice((0, dice.randrange(len(lines))))
    lines[index] = json.dumps(spoilt_value(json.loads(lines[index]), dice)).encode()
    return b"\n".join(lines)


def spoilt(name, data, dice):
    if dice.random() < 0.15 or name.endswith(".png"):
        return spoilt_bytes(data, dice)
    if name.endswith((".zip", ".xlsx", ".ods")):
        return _spoilt_zip(data, dice)
    if name.endswith(".tablee"):
        return _spoilt_save(data, dice)
    if name.endswith(".json"):
        return json.dumps(spoilt_value(json.loads(data), dice)).encode()
    return spoilt_text(data.decode(), dice).encode()


def _check(path):
    """`check --json` gives its object, and at most one line of complaint."""
    output, errors = io.StringIO(), io.StringIO()
    with contextlib.redirect_stdout(output), contextlib.redirect_stderr(errors):
        code = main(["check", str(path), "--json"])
    assert json.loads(output.getvalue())["ok"] == (code == 0) and code in (0, 1)
    assert len(errors.getvalue().splitlines()) == code


def _open(path):
    _check(path)
    try:
        match, warnings = match_in(path, identify(path))
    except Fault as error:
        assert error.file and all(Texts(language).fault(error) for language in LANGUAGES)
        return "refused"
    assert all(Texts(language).plain(each) for each in warnings for language in LANGUAGES)
    play_on(match, ACTIONS_PLAYED, levels=("random",))
    save_match(match, path.with_name("again.tablee"))
    return "read"


def _open_settings():
    settings, warnings = load_settings()
    save_settings(settings)
    assert load_settings()[0] == settings
    return "refused" if warnings else "read"


def try_spoilt(sample, seed, folder):
    dice = random.Random(seed)
    path = folder / ("recovery" if sample.stem == "recovery" else "") / sample.name
    path.parent.mkdir(exist_ok=True)
    shutil.copy(OLD_FILES / "character.toml", folder)
    path.write_bytes(spoilt(sample.name, sample.read_bytes(), dice))
    with (
        mock.patch.dict(os.environ, TABLEE_HOME=str(folder), TABLEE_DEBUG="1"),
        mock.patch("secrets.randbits", dice.getrandbits),
    ):
        if sample.stem == "settings":
            return _open_settings()
        if sample.stem == "recovery":
            return "read" if unsaved_levels() else "refused"
        return _open(path)


def trial(seed, folder):
    return try_spoilt(SAMPLES[seed % len(SAMPLES)], seed, folder)
