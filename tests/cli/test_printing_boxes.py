"""`print`'s flags for the printer, and `pack`, `open` and `print` on a box."""

import pytest

from game.files.box_files import box_file_of
from game.files.own_files import packed_rules
from game.files.saves import save_match
from tests.files.printing.measures import texts_of
from tests.files.samples import write
from tests.rules.sandbox.tables import box_file, table


@pytest.mark.parametrize("offset", [["--duplex-offset", "-1.5,2"], ["--duplex-offset=-1.5, +2"]])
def test_the_flags_reach_the_kit(tablee, tmp_path, monkeypatch, offset):
    asked = {}
    monkeypatch.setattr("game.cli.print.print_setup", lambda *_, **style: asked.update(style) or [])
    assert tablee("print", "get", "--out", tmp_path / "a.pdf", "--low-ink", "--inches", *offset).code == 0
    assert (asked["low_ink"], asked["uses_inches"], asked["duplex_offset"]) == (True, True, (-1.5, 2))


@pytest.mark.parametrize(
    ("offset", "said"),
    [
        ("1", "two numbers"),
        ("1,5,2", "two numbers"),
        ("a,b", "two numbers"),
        ("0,11", "10 mm"),
        ("nan,0", "10 mm"),
    ],
)
def test_a_bad_offset_is_refused(tablee, tmp_path, offset, said):
    result = tablee("print", "get", "--out", tmp_path / "a.pdf", "--duplex-offset", offset)
    assert result.code == 2 and said in result.err and not (tmp_path / "a.pdf").exists()


def test_a_box_prints_from_any_of_its_files(tablee, tmp_path):
    sheet = write(tmp_path / "crops.csv", "name,count\nWheat,4\n")
    save_match(table(tmp_path, decks=[{"name": "crops", "sheet": "crops.csv"}]), tmp_path / "game.tablee")
    assert tablee("pack", tmp_path / "box.toml", "--out", tmp_path / "box.zip").code == 0
    for file in (sheet, "box.toml", "box.zip", "game.tablee"):
        assert tablee("print", tmp_path / file, "--out", tmp_path / "kit.pdf", "--inches").code == 0
        texts = texts_of(tmp_path / "kit.pdf")
        assert texts[0].count("Wheat") == 8 and "4 cards of 2.48″ by 3.46″" in texts[2]


def test_open_keeps_a_boxs_pack_so_that_it_can_be_edited_and_chosen_again(tablee, tmp_path, monkeypatch):
    shown = []
    monkeypatch.setattr("game.cli.window.show", lambda _, texts, match, *rest: shown.append(match) or 0)
    box = box_file(tmp_path)
    assert "--rules" in tablee("pack", box, "--rules", box, "--out", tmp_path / "box.zip").err
    assert tablee("pack", box, "--out", tmp_path / "box.zip").code == 0
    assert tablee("open", tmp_path / "box.zip").code == 0
    assert [each.path for each in packed_rules("sandbox")] == [box_file_of(shown[0])]
