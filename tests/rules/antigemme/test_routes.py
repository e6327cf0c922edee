"""Deployment by real routes, and the warning of ground that leads nowhere."""

import json
from pathlib import Path

import pytest

from game.cli import main
from game.files.setups import level_files, make_setup
from game.rules.antigemme import AntiGemme, Field, place_army
from tests.rules.antigemme.tables import TEXTS

HORSESHOE = Path(__file__).with_name("horseshoe.tmx")
LID = '<object id="13" type="impassable" x="250" y="1090" width="700" height="30"/>'


def is_in_horseshoe(at):
    return 25 < at[0] < 95 and at[1] > 90


def horseshoe(folder=None, added="", **options):
    level = HORSESHOE
    if added:
        level = folder / "level.tmx"
        level.write_text(HORSESHOE.read_text().replace("</objectgroup>", f"{added}</objectgroup>"))
    return AntiGemme(make_setup("antigemme", level=level, options=options))


def zone(x, y, width, height):
    return (
        f'<object id="20" type="deployment" x="{x}" y="{y}" width="{width}" height="{height}">'
        '<properties><property name="seat" type="int" value="0"/></properties></object>'
    )


def laid_out(game):
    places = place_army(Field(game.book, game.book.bare_table()), 0).values()
    return [at for place in places for at in place.points]


@pytest.mark.parametrize("added", ["", LID])
def test_the_automatic_lay_out_keeps_out_of_a_horseshoe(tmp_path, added):
    assert not any(map(is_in_horseshoe, laid_out(horseshoe(tmp_path, added))))


def test_an_army_with_only_walled_in_ground_still_deploys(tmp_path):
    game = horseshoe(tmp_path, LID + zone(280, 930, 640, 160))
    assert game.problems() == []
    assert all(map(is_in_horseshoe, laid_out(game)))


def test_ground_that_is_too_far_round_is_warned_of():
    (warning,) = horseshoe().warnings()
    english, french = (texts.plain(warning) for texts in TEXTS)
    assert english.startswith("South may deploy on ground that is too far round.")
    assert french.startswith("Le camp sud")
    assert is_in_horseshoe((warning.args["x"], warning.args["y"]))
    assert 80 < warning.args["cm"] < 95


def test_ground_that_is_walled_in_is_warned_of_however_long_the_battle(tmp_path):
    assert horseshoe(turns=12).warnings() == []
    (warning,) = horseshoe(tmp_path, LID, turns=12).warnings()
    assert TEXTS[0].plain(warning).startswith("South may deploy on ground that is walled in.")
    assert "sans issue" in TEXTS[1].plain(warning)


def test_ground_outside_the_zone_is_not_warned_of(tmp_path):
    assert horseshoe(tmp_path, LID + zone(0, 900, 240, 300)).warnings() == []


@pytest.mark.parametrize("level", level_files("antigemme"), ids=lambda path: path.stem)
def test_no_shipped_level_is_warned_of(level):
    assert AntiGemme(make_setup("antigemme", level=level)).warnings() == []


def test_check_gives_the_warning_and_still_passes(capsys):
    assert main(["check", str(HORSESHOE), "--json"]) == 0
    (warning,) = json.loads(capsys.readouterr().out)["warnings"]
    assert warning.startswith("South may deploy on ground that is too far round.")
