"""`playtest`, as a person or a script would call it."""

import base64
import csv
import json
import os
import re
import shlex
import signal
import subprocess
import sys
from html.parser import HTMLParser
from itertools import cycle

import pytest

from game.catalogue import game_class, games_with
from game.cli.arguments import parse
from game.cli.playtest import study_of
from game.core.match import Match
from game.core.setup import Seat
from game.files.folders import PACKAGE
from game.files.saves import load_match, save_match
from game.files.setups import make_setup, open_game
from game.files.texts import LANGUAGES, Texts
from game.lab.exports import html_bytes
from game.lab.running import Progress
from tests.lab.benches import QUICK, quick_flags, sample

GET = ("playtest", "get", "--seats", "random,random", "--jobs", "1", *quick_flags("get"))
SLY = '=HYPERLINK("x"),<script>alert(1)</script> [/b] {{ 7*7 }} **é**'


class Page(HTMLParser):
    def __init__(self, data):
        super().__init__()
        self.tags, self.links, self.sections, self.text = set(), [], [], ""
        self.feed(data.decode())

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.links += [value for name, value in attributes if name in ("href", "src")]
        self.sections += [value for name, value in attributes if name == "id"]

    def handle_data(self, data):
        self.text += data


def house_rules(folder, name, body=""):
    path = folder / "rules.toml"
    path.write_text(f'game = "get"\nname = {json.dumps(name)}\n{body}', "utf-8")
    return path


def figures(done):
    assert (done.code, done.err) == (0, "")
    return json.loads(done.out)


def test_json_has_the_base_first_and_a_row_for_each_game(tablee, tmp_path):
    rules, table = house_rules(tmp_path, "Big hands", "[options]\nhand_size = 9"), tmp_path / "games.csv"
    found = figures(
        tablee(*GET, "--games", 7, "--vs", rules, "--sweep", "deck.stop=1,3", "--json", "--csv", table)
    )
    rows = list(csv.DictReader(table.read_text("utf-8").splitlines()))
    assert [each["name"] for each in found["variants"]] == ["base", "Big hands", "deck.stop=1", "deck.stop=3"]
    for each in found["variants"]:
        own = [row for row in rows if row["variant"] == each["name"]]
        assert each["games"] == len(own) == sum(each["wins"]) + each["draws"] + each["unfinished"] == 7
        assert each["actions"] == sum(int(row["actions"]) for row in own)
        assert all(
            low <= won / 7 <= high for won, (low, high) in zip(each["wins"], each["intervals"], strict=True)
        )


def test_people_read_a_variant_in_their_language_and_files_keep_its_key(tablee, tmp_path):
    flags = ("--games", 1, "--lang", "fr", "--csv", tmp_path / "games.csv")
    assert "Exemplaires (Bombe) = 0" in tablee(*GET, *flags, "--sweep", "deck.bomb=0").out
    assert "Avance pour s’échapper = 2" in tablee(*GET, *flags, "--sweep", "Lead=2").out
    rows = list(csv.DictReader((tmp_path / "games.csv").read_text("utf-8").splitlines()))
    assert [row["variant"] for row in rows] == ["base", "Lead=2"]


def test_skill_games_are_played_only_when_asked_for_and_are_then_counted(tablee, tmp_path):
    flags = ("--games", 2, "--json", "--report", tmp_path / "r.html")
    assert figures(tablee(*GET, *flags))["variants"][0]["skill"] == {}
    found = figures(tablee(*GET, *flags, "--skill", 3))
    assert found["variants"][0]["skill"]["random"]["games"] == 3
    assert "Games played to measure skill, besides those counted here: 3." in found["cautions"]


def test_the_summary_says_how_often_a_new_card_is_played(tablee, tmp_path):
    card = '[[cards]]\nname = "gift"\nlabel = "Gift"\ncount = 9\ndo = [{ effect = "draw" }]'
    rules, page = house_rules(tmp_path, "Gifts", card), tmp_path / "r.html"
    found = figures(tablee(*GET, "--games", 4, "--vs", rules, "--json", "--report", page))
    said = re.search(r"Uses of Gift in a game: ([\d.]+)", found["summary"][0])
    assert float(said[1]) == pytest.approx(found["variants"][1]["metrics"]["use.gift"]["value"], abs=0.5)
    assert Page(page.read_bytes()).text.partition("uses in a game.")[2].split()[0] == "Gift"


def test_a_change_that_never_came_into_play_is_said_even_of_a_few_games(tablee):
    found = figures(tablee(*GET, "--games", 2, "--sweep", "trophies=1", "--json"))
    assert "Every game went just as in the base" in found["summary"][0]


def test_the_help_and_a_misshapen_flag_name_their_blanks_in_french(tablee):
    assert "--sweep CLÉ=A,B,C" in tablee("playtest", "--help", "--lang", "fr").out
    assert "CLÉ=A,B,C" in tablee("playtest", "get", "--sweep", "lead", "--lang", "fr").err


@pytest.mark.parametrize(("seats", "listed"), [("easy,easy", False), ("easy,easy,easy,easy", True)])
def test_wins_against_a_partner_are_listed_only_if_they_add_something(tablee, seats, listed):
    done = tablee("playtest", "norms", "--seats", seats, "--games", 2, "--jobs", 1, *quick_flags("norms"))
    assert done.code == 0 and ("against their partner" in done.out) == listed


def test_the_users_folder_changes_nothing_and_stays_empty(tablee, home):
    before = tablee(*GET, "--games", 3, "--json").out
    assert list(home.iterdir()) == []
    (home / "settings.json").write_text('{"language": "fr"}')
    assert tablee(*GET, "--games", 3, "--json").out == before


def test_names_stay_text_everywhere(tablee, tmp_path):
    card = f'[[cards]]\nname = "sly"\nlabel = {json.dumps(SLY)}\ndo = [{{ effect = "draw" }}]'
    page, table = tmp_path / "report.html", tmp_path / "games.csv"
    done = tablee(
        *GET, "--games", 2, "--vs", house_rules(tmp_path, SLY, card), "--report", page, "--csv", table
    )
    assert done.code == 0 and SLY in done.out
    shown = Page(page.read_bytes())
    assert "script" not in shown.tags and shown.text.count(SLY) > 2
    assert [row[0] for row in csv.reader(table.read_text("utf-8").splitlines())][1:3] == ["base", f"'{SLY}"]


@pytest.mark.parametrize("sign", "=+-@")
def test_a_name_like_a_formula_is_quoted_in_the_csv(tablee, tmp_path, sign):
    tablee(*GET, "--games", 1, "--rules", house_rules(tmp_path, f"{sign}1"), "--csv", tmp_path / "games.csv")
    assert (tmp_path / "games.csv").read_text().splitlines()[1].startswith(f"'{sign}1,")


def test_a_house_rule_that_never_fires_is_pointed_out(tablee, tmp_path):
    rule = '[[rules]]\nname = "{}"\non = "head_start"\nif.trophies = "{}"\ndo = [{{ effect = "draw" }}]\n'
    rules = house_rules(tmp_path, "Two rules", rule.format("Always", ">= 0") + rule.format("Never", "> 9"))
    done = tablee(*GET, "--games", 2, "--rules", rules, "--json")
    found = json.loads(done.out)["variants"][0]
    assert done.code == 0 and "“Never” can never fire" in done.err
    assert "rule_never" in found["never_used"] and found["metrics"]["use.rule_always"]["value"] >= 1


@pytest.mark.parametrize(("game", "language"), list(zip(games_with("survey"), cycle(LANGUAGES))))
def test_the_page_is_whole_needs_no_network_and_holds_its_games(game, language, tmp_path):
    data = html_bytes(sample(game), Texts(language))
    page = Page(data)
    assert page.sections == [
        "summary",
        "wins",
        *["objectives"] * (game == "skirmish"),
        "length",
        "endings",
        "leads",
        "skill",
        "strength",
        "uses",
        "heat",
        "games",
    ]
    assert not re.search(rb"https?:|url\(|@import", data) and "polygon" in page.tags
    assert {"en": "Bots are not people", "fr": "Les robots ne sont pas des gens"}[language] in page.text
    assert len(page.links) == 4 and all(each.startswith("data:") for each in page.links)
    (tmp_path / "game.tablee").write_bytes(base64.b64decode(page.links[0].partition(",")[2]))
    assert load_match(tmp_path / "game.tablee")[0].last == sample(game).base.tally.kept[0].actions


def test_saves_writes_every_unfinished_game(tablee, tmp_path):
    done = tablee(
        *GET, "--games", 3, "--max-actions", 1, "--saves", tmp_path / "odd", "--report", tmp_path / "r.html"
    )
    assert "3 games were unfinished" in done.out
    assert [load_match(path)[0].last for path in (tmp_path / "odd").iterdir()] == [1, 1, 1]


def test_games_that_crash_at_the_deal_still_give_a_report(tablee, tmp_path, monkeypatch):
    monkeypatch.setattr(game_class("get"), "start", lambda *_: 1 / 0)
    done = tablee(*GET, "--games", 2, "--saves", tmp_path, "--report", tmp_path / "r.html")
    assert done.code == 0 and "2 games crashed" in done.out and "nothing to open" in done.err
    assert "ZeroDivisionError" in Page((tmp_path / "r.html").read_bytes()).text


def test_tuning_finds_the_value_and_confirms_it_on_fresh_seeds(tablee):
    flags = ("--games", 8, "--set", "lead=1", "--json")
    truth = figures(tablee(*GET, *flags, "--set", "trophies=6"))["variants"][0]["metrics"]["actions"]["value"]
    found = figures(tablee(*GET, *flags, "--tune", "trophies=1..9", "--target", f"Actions={truth}"))
    tuning = found["tuning"]
    assert [each["at"] for each in tuning["trials"]] == [1, 3, 5, 6, 7, 9] and tuning["best"] == 6
    assert [each["name"] for each in found["variants"]] == ["base", "trophies=6"]
    assert found["seed"] != 1 and tuning["confirmation"]["value"] != truth
    low, high = tuning["confirmation"]["interval"]
    assert low <= truth <= high and not tuning["met"]
    assert "8 games are too few to say that it meets it" in found["summary"][0]


def test_a_target_out_of_reach_is_said_to_be(tablee, tmp_path):
    done = tablee(
        *GET, "--games", 4, "--tune", "lead=1..2", "--target", "length=500", "--report", tmp_path / "r.html"
    )
    assert "No value tried for “Lead to escape” reaches the target of 500" in done.out
    assert re.search(r"Lead to escape = 1 .*\n Lead to escape = 2 ", done.out)
    assert "tuning" in Page((tmp_path / "r.html").read_bytes()).sections


@pytest.mark.parametrize("after", [0, 6, 10])
def test_a_stopped_search_confirms_nothing(tablee, monkeypatch, after):
    monkeypatch.setattr(Progress, "stopping", lambda self: self.done >= after)
    done = tablee(*GET, "--games", 5, "--tune", "lead=1..2", "--target", "monster=50%")
    assert done.code == 130 and "ended before one was confirmed" in done.out


def save_human_game(path, seed, game="get", actions=1000, **options):
    setup = make_setup(game, [Seat(name="Zoë"), Seat(name="@Ben")], options=QUICK[game] | options)
    match = Match.start(open_game(setup), seed)
    while match.to_move is not None and match.last < actions:
        match.play(match.legal()[seed % len(match.legal())])
    save_match(match, path)
    return match


def test_a_folder_of_saves_gives_the_same_report(tablee, tmp_path):
    folder, page = tmp_path / "evening", tmp_path / "report.html"
    winners = [save_human_game(folder / f"{seed}.tablee", seed).prompt.winner for seed in range(4)]
    save_human_game(folder / "copy" / "again.TABLEE", 0)
    save_human_game(folder / "left.tablee", 7, actions=1)
    save_human_game(folder / "house.tablee", 8, hand_size=3)
    (folder / "torn.tablee").write_text("{")
    found = figures(tablee("playtest", folder, "--json", "--report", page))
    usual, house = found["variants"]
    assert (usual["games"], usual["unfinished"], house["games"]) == (5, 1, 1)
    assert usual["by"]["player"]["Zoë"]["wins"] == winners.count(0)
    assert "torn.tablee" in found["cautions"][-1]
    assert {"wins", "length", "skill", "uses", "heat", "games"} <= set(Page(page.read_bytes()).sections)
    save_human_game(folder / "other.tablee", 1, "norms", actions=2)
    assert "several games (get and norms)" in tablee("playtest", folder).err
    assert figures(tablee("playtest", "get", "--folder", folder, "--json"))["variants"] == found["variants"]


@pytest.mark.parametrize(
    ("flags", "code", "said"),
    [
        ("--games 0", 2, "--games needs a whole number from 1"),
        ("--jobs two", 2, "--jobs needs a whole number"),
        ("--max-actions=-1", 2, "--max-actions needs"),
        ("--seats human,easy", 2, "Only bots"),
        ("--seats easy,eazy", 2, 'Did you mean "easy"'),
        ("--seats easy", 2, "GET"),
        ("--sweep lead", 2, "KEY=A,B,C"),
        ("--sweep lead=,", 2, "from 1 to 20 variants"),
        ("--sweep lead=2,3,4,5,6 --sweep deck.stop=1,2,3,4,5", 2, "25 combinations"),
        ("--sweep leed=3,4", 2, 'Did you mean "lead"'),
        ("--sweep lead=3,99", 2, "99"),
        ("--tune lead=2..5", 2, "go together"),
        ("--tune lead=5..2 --target turns=9", 2, "the lower first"),
        ("--tune lead=2.5..4 --target turns=9", 2, "whole numbers"),
        ("--tune lead=2..99 --target turns=9", 2, "99"),
        ("--tune lead=2..nan --target turns=9", 2, "KEY=LOW..HIGH"),
        ("--tune face_makes=1..2 --target turns=9", 2, "not a number"),
        ("--tune lead=2..5 --target role.monstre=.5", 2, 'Did you mean "role.monster"'),
        ("--tune lead=2..5 --target monster=500", 2, "0% to 100%"),
        ("--tune lead=2..5 --target monster=500%", 2, "0% to 100%"),
        ("--tune lead=2..5 --target turns=50%", 2, "not a percentage"),
        ("--tune lead=2..5 --target turns=9 --sweep lead=3", 2, "cannot be combined"),
        ("--vs nowhere.toml", 1, "nowhere.toml"),
        ("--report .", 1, "folder"),
        ("--csv file/games.csv", 1, "is a file, not a folder"),
        ("--csv same --report same", 2, "overwritten"),
        ("--folder . --games 5", 2, "--games has no meaning"),
        ("--folder .", 1, "no saved game"),
        ("--folder nowhere", 1, "nowhere"),
        ("--cluster=", 2, "--cluster needs a value"),
    ],
)
def test_wrong_flags_get_one_plain_line(tablee, tmp_path, monkeypatch, flags, code, said):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "file").touch()
    done = tablee("playtest", "get", *flags.split())
    assert (done.code, done.out, done.err.count("\n")) == (code, "", 1) and said in done.err


def test_a_battlefield_with_no_room_to_deploy_is_refused(tablee):
    done = tablee("playtest", "antigemme", "--set", "deploy_distance=200")
    assert done.code and "room" in done.err


def test_the_manuals_commands_are_accepted(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    house_rules(tmp_path, "Mine").rename("mine.toml")
    (tmp_path / "evening").mkdir()
    commands = re.findall(
        r"^tablee (playtest .*)", (PACKAGE.parent / "docs" / "lab.md").read_text("utf-8"), re.M
    )
    assert len([study_of(parse(shlex.split(each, comments=True), Texts()), []) for each in commands]) > 4


@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal and process groups")
def test_ctrl_c_in_a_terminal_ends_the_progress_bar_and_keeps_the_results():
    terminal, its_end = os.openpty()
    command = [sys.executable, PACKAGE.parent / "main.py", *GET, "--games", "900000", "--jobs", "2", "--json"]
    environment = os.environ | {"TERM": "xterm", "COLUMNS": "120"}
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=its_end, start_new_session=True, env=environment
    ) as child:
        os.close(its_end)
        shown = b""
        try:
            while not re.search(rb"[1-9][0-9]*/900000", shown):
                shown += os.read(terminal, 4096)
        finally:
            os.killpg(child.pid, signal.SIGINT)
        found = json.loads(child.communicate()[0])
    shown += os.read(terminal, 65536)
    os.close(terminal)
    assert child.returncode == 130 and b"Traceback" not in shown
    assert found["stopped"] and 0 < found["variants"][0]["games"] < 900_000


def test_two_sweeps_make_a_grid():
    flags = ["playtest", "get", "--sweep", "lead=3,4", "--sweep", "deck.stop=1,2", "--sweep", "LEAD=4,5"]
    variants = study_of(parse(flags, Texts()), []).batch.variants[1:]
    found = [(each.setup.options.lead, each.setup.options.deck["stop"]) for each in variants]
    assert found == [(3, 1), (3, 2), (4, 1), (4, 2), (5, 1), (5, 2)]
    assert variants[1].name == "lead=3 deck.stop=2"
    assert re.fullmatch(".* = 3 et .* = 2", Texts("fr").plain(variants[1].title))


def test_a_repeated_flag_is_not_dropped_in_silence(tablee):
    repeats = ("--games", 5, "--games=1", "--jobs", 1)
    done = tablee(*GET, "--json", *repeats)
    assert json.loads(done.out)["variants"][0]["games"] == 1
    assert done.err.splitlines() == [
        'Warning: --games is given more than once. Only the last value, "1", is used.',
    ]
