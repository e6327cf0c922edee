"""Settings that were damaged, edited by hand, or shared between two windows."""

import json

import pytest

from game.files.settings import LARGEST_SETTINGS, Settings, load_settings, save_settings, settings_path
from game.files.texts import Texts
from tests.files.samples import write

UNREADABLE = {
    "cut short": ('{"muted": tr', "not a valid JSON"),
    "empty": ("", "not a valid JSON"),
    "zeroed": ("\0" * 200, "not a valid JSON"),
    "a comma too many": ('{\n"muted": true,\n}', "line 3"),
    "a list": ("[]", "object"),
    "deep": ('{"a":' * 200, "100 deep"),
    "large": (" " * (LARGEST_SETTINGS + 1), "1 MB"),
}


@pytest.mark.parametrize("damage", UNREADABLE)
def test_unreadable_settings_are_named_with_the_cause_and_set_aside(damage):
    text, cause = UNREADABLE[damage]
    path = write(settings_path(), text)
    settings, (warning,) = load_settings()
    assert settings == Settings() and str(path) in Texts().plain(warning) and cause in Texts().plain(warning)
    save_settings(Settings(muted=True))
    assert load_settings() == (Settings(muted=True), [])
    assert path.with_suffix(".damaged").read_bytes() == text.encode()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_settings_are_read_as_people_edit_them(encoding):
    text = '{"Language": " FR",\r\n"scale": "1.5", "muted": "true",'
    text += '"window": [1280.0, "800"], "names": ["Zoë"]}'
    write(settings_path(), text, encoding)
    wanted = Settings(language="fr", scale=1.5, muted=True, window=(1280, 800), names=("Zoë",))
    assert load_settings() == (wanted, [])


def test_values_that_cannot_be_used_are_named_and_mended_by_the_next_change():
    write(settings_path(), '{"scale": 0.001, "hands": "up", "muted": true}')
    settings, (warning,) = load_settings()
    assert settings == Settings(muted=True) and "scale and hands" in Texts().plain(warning)
    save_settings(settings, ["muted"])
    assert load_settings() == (settings, [])


def test_odd_names_and_an_unknown_last_game_still_lead_to_a_table(sit_down):
    stored = {"names": ["", "a\nb\0", "w" * 5000, *"abcdefg"], "last_game": "chess", "window": [1, 1]}
    write(settings_path(), json.dumps(stored | {"scale": 0.5}))
    player = sit_down()
    player.click("game-norms", "seat-1-human", "start")
    assert player.match.to_move is not None


def test_two_windows_keep_each_others_settings(sit_down):
    first, second = sit_down().app, sit_down().app
    first.change_settings(muted=True)
    second.change_settings(bot_pace="fast")
    assert load_settings() == (Settings(muted=True, bot_pace="fast"), [])
