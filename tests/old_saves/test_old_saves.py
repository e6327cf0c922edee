"""Saves from released formats. They are never written again: when one stops opening, the code is wrong."""

import json
from pathlib import Path

import pytest
from msgspec.structs import asdict

from game.core.documents import as_json
from game.files import setups
from game.files.saves import load_match
from game.files.saves.changes import changed
from tests.contract.tables import play_on

SAVES = sorted(Path(__file__).parent.glob("*.tablee"))


@pytest.mark.parametrize("path", SAVES, ids=lambda path: path.stem)
def test_an_old_save_shows_what_was_played_and_goes_on(path, monkeypatch):
    header, *lines = map(json.loads, path.read_bytes().splitlines())
    monkeypatch.setattr(setups, "_read_level", None)
    match, warnings = load_match(path)
    assert (warnings, match.cursor) == ([], lines.pop()["cursor"])
    assert header["options"].items() <= as_json(asdict(match.game.setup.options)).items()

    written = header["state"]
    for index, line in enumerate(lines, start=1):
        written, shown = changed(written, line["changes"]), match.document(index)
        assert match.steps[index].action == line["action"]
        assert [key for key in written if key != "internal" and written[key] != shown[key]] == []

    resumed_at = match.cursor
    assert play_on(match, 5).cursor == resumed_at + 5
