"""How often each house rule fires, and where each counter ends."""

import csv
import io
import json

import pytest

from game.core.events import Picked
from game.core.match import Match
from game.files.kinds import check_output
from game.files.setups import make_setup, open_game
from game.lab.house import uses_in
from tests.files.samples import write
from tests.house_rules.tables import WHOLE, events_of, play_until
from tests.lab.test_command import SLY, Page

RUN = ("playtest", "norms", "--level", "quick", "--seats", "easy,random", "--games", "4", "--jobs", "1")


def test_the_counts_are_those_of_the_game():
    match = Match.start(open_game(make_setup("norms", rules=WHOLE)), seed=14)
    play_until(match, lambda: match.cursor == 150 or match.to_move is None)
    uses, picks = uses_in(match.game, match.steps), events_of(match, Picked.type)
    assert uses["rule_shop"] == sum(step.action == "act shop" for step in match.steps) > 0
    assert uses["rule_manners"] == uses["rule_crumbling"] == len(events_of(match, "wall")) > 0
    for number, label in enumerate(("Boots", "Bricks", "Lottery")):
        assert uses[f"pick_shop_{number}"] == sum(each.label == label for each in picks) > 0
    answers = [each.option for each in picks if each.source == "Alms"]
    assert (uses["rule_alms"], uses["declined_alms"]) == (answers.count(0), answers.count(1)) and answers
    asked = ((match.document(index), match.to_move_at(index)) for index in range(match.cursor))
    assert uses["rule_broke"] == sum(state["counters"]["gold"][seat] == 0 for state, seat in asked) > 0


def test_every_output_has_the_rules_and_the_counters(tablee, tmp_path):
    table, page = tmp_path / "games.csv", tmp_path / "report.html"
    found = json.loads(tablee(*RUN, "--vs", WHOLE, "--json", "--csv", table, "--report", page).out)
    metrics, rows = (
        found["variants"][1]["metrics"],
        list(csv.DictReader(io.StringIO(table.read_text("utf-8")))),
    )
    ruled = [row for row in rows if row["variant"] == "Market day"]
    for metric, columns in {
        "use.rule_wages": ["use.rule_wages"],
        "counter.debt": ["counter.debt"],
        "counter.gold": ["counter.gold.0", "counter.gold.1"],
    }.items():
        values = [int(row[column]) for row in ruled for column in columns]
        assert metrics[metric]["value"] == pytest.approx(sum(values) / len(values))
    winners = [int(row[f"counter.gold.{row['winner_seat']}"]) for row in ruled]
    assert metrics["counter.gold.winner"]["value"] == pytest.approx(sum(winners) / 4)
    assert metrics["counter.debt"]["interval"][0] < metrics["counter.debt"]["value"] < 0
    assert {row["counter.debt"] for row in rows if row not in ruled} == {""}
    assert any("Bots ignore reminders" in each and "Manners" in each for each in found["cautions"])
    assert "house" in Page(page.read_bytes()).sections and b"width:-" not in page.read_bytes()
    check_output(table, ".csv")


def test_the_terminal_lists_them_in_french(tablee):
    out = " ".join(tablee(*RUN, "--rules", WHOLE, "--lang", "fr").out.split())
    assert all(
        each in out for each in ("Salaire", "Faire ses courses", "Bottes", "Or, par joueur", "rappels")
    )


def test_the_names_of_rules_counters_and_options_stay_text(tablee, tmp_path):
    text = WHOLE.read_text("utf-8")
    for name in ("Wages", "Gold", "Boots", "Manners"):
        text = text.replace(f'"{name}"', json.dumps(SLY + name))
    table, page = tmp_path / "games.csv", tmp_path / "report.html"
    result = tablee(*RUN, "--rules", write(tmp_path / "sly.toml", text), "--csv", table, "--report", page)
    report, headings = Page(page.read_bytes()), next(csv.reader(io.StringIO(table.read_text("utf-8"))))
    assert result.code == 0 and "script" not in report.tags
    assert all(SLY + name in report.text for name in ("Wages", "Gold", "Boots", "Manners"))
    assert all(each[0].isalpha() for each in headings)
