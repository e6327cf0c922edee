"""An output replaces only its own kind of file, and one that fails costs nothing else."""

import json
import zipfile

import pytest
from fpdf import FPDF

from game.cli.referee import Referee
from game.core.messages import Fault, fault
from game.files.folders import ASSETS, LEVELS
from game.files.kinds import KINDS, check_output
from game.files.packs import write_pack
from game.files.printing import print_setup
from game.files.saves import save_match
from game.files.setups import make_setup
from game.files.texts import Texts
from game.lab.exports import FORMATS, export
from tests.contract.tables import new_match
from tests.faults.disks import read_only
from tests.lab.benches import quick_flags, sample

LEVEL = LEVELS / "get" / "cramped.tmx"
GET = ("playtest", "get", "--seats", "random,random", "--jobs", "1", "--games", "2", *quick_flags("get"))
DECK = 'game = "get"\n'


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    """The bytes of one of each of our outputs, by suffix, and of others that look like them."""
    folder = tmp_path_factory.mktemp("outputs")
    results = sample("get")
    for kind in FORMATS:
        export(results, kind, folder / f".{kind}", Texts())
    print_setup(make_setup("get"), folder / ".pdf")
    write_pack(folder / ".zip", LEVEL)
    save_match(new_match("get"), folder / ".tablee")
    with zipfile.ZipFile(folder / "workbook", "w") as book:
        book.writestr("xl/workbook.xml", "<workbook/>")
    return {each.name: each.read_bytes() for each in folder.iterdir()} | {
        ".tmx": LEVEL.read_bytes(),
        ".toml": DECK.encode(),
        "army": (ASSETS / "armies" / "ember.toml").read_bytes(),
        "rulebook": bytes(FPDF().output()),
        "scores": b"variant,game,score\r\nbase,1,2\r\n",
        "page": b"<!DOCTYPE html>\n<html><p>My club</p></html>",
        "settings": b'{"format": 1, "language": "fr"}',
        "tileset": b'<?xml version="1.0"?>\n<tileset name="mine"/>',
        "empty": b"",
    }


@pytest.fixture
def no_games(monkeypatch):
    monkeypatch.setattr("game.cli.playtest._pool", lambda *_: pytest.fail("The run began."))


@pytest.mark.parametrize("suffix", KINDS)
def test_each_kind_replaces_only_itself_and_an_empty_file(files, tmp_path, suffix):
    path, allowed = tmp_path / f"mine{suffix}", set()
    for name, data in files.items():
        path.write_bytes(data)
        try:
            check_output(path, suffix)
            allowed.add(name)
        except Fault as error:
            assert error.message.key == "file-would-replace"
    # A spreadsheet may have been edited since it was exported.
    assert allowed == {suffix, "empty"} - {".xlsx"} and list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize(
    "command", [(*GET, "--report"), (*GET, "--csv"), ("pack", LEVEL, "--out"), ("print", "get", "--out")]
)
@pytest.mark.parametrize("name", [".toml", "workbook", "rulebook"])
def test_a_command_leaves_another_file_alone(tablee, files, no_games, tmp_path, command, name):
    (tmp_path / "mine").write_bytes(files[name])
    done = tablee(*command, tmp_path / "absent" / ".." / "mine")
    assert (done.code, done.out) == (1, "") and "left alone" in done.err
    assert (tmp_path / "mine").read_bytes() == files[name]


def test_an_input_is_known_under_another_path(tablee, no_games, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.toml").write_text(DECK)
    done = tablee(*GET, "--rules", "mine.toml", "--csv", f"../{tmp_path.name}/mine.toml")
    assert done.code == 2 and "named twice" in done.err


def test_the_windows_csv_is_replaced_by_one_with_no_mark(tablee, tmp_path):
    path = tmp_path / "games.csv"
    export(sample("get"), "csv", path, Texts(), for_excel=True)
    assert tablee(*GET, "--csv", path).code == 0 and path.read_bytes().startswith(b"variant,")


def test_kept_games_replace_only_saves(tablee, no_games, tmp_path):
    (tmp_path / "get-0-longest-1.tablee").write_text(DECK)
    done = tablee(*GET, "--saves", tmp_path)
    assert done.code == 1 and "not a saved game" in done.err


def test_the_referee_saves_only_over_a_save(tmp_path):
    referee, deck = Referee(Texts()), tmp_path / "deck.toml"
    deck.write_text(DECK)
    referee.answer(b'{"op": "new", "game": "get"}')
    paths = (deck, tmp_path / "game", tmp_path / "game")
    replies = [referee.answer(json.dumps({"op": "save", "path": str(each)}).encode()) for each in paths]
    assert [each.get("code") for each in replies] == ["file-would-replace", None, None]
    assert deck.read_text() == DECK


@pytest.mark.parametrize("flag", ["--csv", "--report", "--saves"])
def test_a_place_that_cannot_be_written_is_refused_before_the_run(tablee, no_games, tmp_path, flag):
    with read_only(tmp_path):
        done = tablee(*GET, flag, tmp_path / "new" / "out")
    assert done.code == 1 and "does not allow" in done.err


@pytest.mark.parametrize("error", [fault("file-disk-full"), MemoryError()])
def test_one_failed_output_loses_no_other(tablee, tmp_path, monkeypatch, error):
    def fail(_):
        raise error

    monkeypatch.setattr("game.lab.results.Rows.as_bytes", fail)
    monkeypatch.chdir(tmp_path)
    done = tablee(*GET, "--json", "--csv", "games.csv", "--report", "report.html", "--saves", "kept")
    assert (done.code, done.err.count("\n"), json.loads(done.out)["variants"][0]["games"]) == (1, 1, 2)
    assert sorted(each.name for each in tmp_path.iterdir()) == ["kept", "report.html"]
