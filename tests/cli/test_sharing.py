"""`pack` and `print`, and packs given to `check` and `open`."""

import json

import pytest

from game.core.match import Match
from game.files.folders import LEVELS
from game.files.saves import save_match
from game.files.setups import make_setup, open_game
from tests.files.packs.zips import army, army_names, scattered, zip_of
from tests.files.printing.measures import pages_of, texts_of
from tests.files.samples import write


@pytest.fixture
def pack(tablee, tmp_path):
    level, rules = scattered(tmp_path / "mine")
    assert tablee("pack", level, "--rules", rules, "--out", tmp_path / "feud.zip").code == 0
    return tmp_path / "feud.zip"


@pytest.fixture
def printed(monkeypatch):
    """The set-ups that the command asked to print."""
    setups = []
    monkeypatch.setattr("game.cli.print.print_setup", lambda setup, *_, **__: setups.append(setup) or [])
    return setups


def test_check_reads_a_pack_by_any_name_and_leaves_nothing(tablee, pack, home):
    report = json.loads(tablee("check", pack.rename(pack.with_suffix(".dat")), "--json").out)
    assert (report["ok"], report["kind"], report["game"]) == (True, "pack", "antigemme")
    assert (report["house_rules"], report["options"]["turns"], len(report["columns"])) == ("Feud", 3, 2)
    assert not list(home.iterdir())


def test_check_reports_a_faulty_pack(tablee, tmp_path):
    result = tablee("check", zip_of(tmp_path / "photos.zip", {"a.png": ""}), "--json")
    assert (result.code, json.loads(result.out)["problems"][0]["code"]) == (1, "pack-no-level")
    assert "photos.zip" in result.err


def test_open_starts_a_game_with_all_of_the_pack(tablee, pack, windows):
    assert tablee("open", pack).code == 0
    setup = windows[0].match.game.setup
    assert (setup.level.name, setup.rules_name, army_names(setup)) == ("Vallée", "Feud", ["North", "South"])


def test_print_writes_a_pack_s_kit_on_the_paper_and_in_the_language_asked(tablee, pack, tmp_path):
    out = tmp_path / "new" / "kit.pdf"
    result = tablee("print", pack, "--out", out, "--paper", "LETTER", "--lang", "fr")
    assert (result.code, result.err) == (0, "") and "kit.pdf" in result.out
    assert pages_of(out)[0].size == pytest.approx((215.9, 279.4))
    assert "Joueur 1, North" in texts_of(out)[0]


def test_print_takes_every_kind_of_file(tablee, printed, tmp_path):
    rules = write(tmp_path / "few.toml", 'game = "norms"\noptions.walls = 3')
    save_match(Match.start(open_game(make_setup("norms", options={"walls": 7})), 1), tmp_path / "s.tablee")
    for words in (
        ["Norms", "--level", "quick", "--set", "walls=9"],
        [LEVELS / "norms" / "open.tmx", "--rules", rules],
        [rules],
        [tmp_path / "s.tablee"],
        [write(tmp_path / "deck.toml", "[[cards]]\nname = 'bomb'\ncount = 9")],
        [write(tmp_path / "army.toml", army("Mine"))],
    ):
        assert tablee("print", *words, "--out", tmp_path / "kit.pdf").code == 0
    boards = [(each.level.name, each.options.walls) for each in printed[:4]]
    assert boards == [("quick", 9), ("open", 3), ("classic", 3), ("classic", 7)]
    assert (printed[4].options.deck["bomb"], army_names(printed[5])[0]) == (9, "Mine")


@pytest.mark.parametrize(
    ("words", "code", "told"),
    [
        (["print"], 2, "Name a game or a file"),
        (["print", "get"], 2, "--out kit.pdf"),
        (["print", "nroms", "--out", "x.pdf"], 2, "norms"),
        (["print", "get", "--out", "x.pdf", "--paper", "a3"], 2, "a4"),
        (["print", "gone.tmx", "--out", "x.pdf"], 1, "gone.tmx"),
        (["pack"], 2, "Name a level"),
        (["pack", "gone.tmx"], 2, "--out scenario.zip"),
        (["pack", "gone.tmx", "--out", "x.zip"], 1, "gone.tmx"),
    ],
)
def test_a_slip_is_explained(tablee, words, code, told, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = tablee(*words)
    assert (result.code, result.out) == (code, "") and told in result.err
    assert not list(tmp_path.iterdir())
