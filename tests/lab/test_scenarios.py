"""The lab on scenarios: seats, sides, armies and objectives."""

import csv
import json
from collections import Counter

import pytest

from game.core.match import Match
from game.core.setup import Seat
from game.files.saves.writing import whole_save
from game.files.setups import make_setup, open_game
from game.files.texts import Texts
from game.lab.batch import Batch, Variant, play_out, record_of, survey_of
from game.lab.fairness import fairness_of
from game.lab.report import build_report
from game.lab.saved import SavedFolder
from tests.lab.benches import played, run
from tests.rules.skirmish.tables import (
    CORNERS,
    HOLD,
    MILL,
    battle,
    crowded_level,
    legal,
    level,
    play,
    scenario,
    thing,
)

SURVIVE = {"name": "Live", "kind": "survive", "points": 2}
PATROLS = ["azure-patrol", "ember-patrol"]


def seated(path, seats=2, game="skirmish", **options):
    return make_setup(game, [Seat("random")] * seats, level=path, options=options)


def test_playtest_seats_a_scenario_and_counts_its_objectives_in_every_output(tablee, tmp_path):
    objectives = [SURVIVE, {"name": "<Loot>", "kind": "carry", "seat": 0, "from_turn": 9}, HOLD]
    options = {"turns": 1, "teams": [0, 1, 1]}
    path = level(
        tmp_path, *CORNERS[:3], MILL, thing("token", "", 50, 50), objectives=objectives, options=options
    )
    files = "--csv", tmp_path / "games.csv", "--report", tmp_path / "report.html"
    found = json.loads(tablee("playtest", path, "--games", "2", "--jobs", "1", "--json", *files).out)[
        "variants"
    ][0]
    rows = list(csv.DictReader((tmp_path / "games.csv").read_text().splitlines()))
    assert len(found["seats"]) == 3 and set(found["by"]["side"]) == {"west", "east+north"}
    lived = found["objectives"]["live"]["sides"]["east+north"]
    assert lived["points"]["value"] == sum(int(row["points.live.east+north"]) for row in rows) / 2 >= 6
    assert lived["scored"]["value"] == lived["times"]["value"] == 1
    assert found["never_scored"] == ["<loot>"] and list(found["objectives"]["<loot>"]["sides"]) == ["west"]
    page = (tmp_path / "report.html").read_text()
    assert "Never scored:</strong> &lt;Loot&gt;" in page and "Live: Team B (east and north)" in page
    assert 'class="zone"' in page and 'class="token"' in page
    shown = tablee("playtest", path, "--games", "1", "--jobs", "1", "--lang", "fr").out
    assert "Points pour Live" in shown and "jamais rapporté" in shown


@pytest.mark.parametrize(("game", "seats"), [("antigemme", 2), ("skirmish", 3), ("skirmish", 4)])
def test_a_sheet_agrees_with_the_log(tmp_path, game, seats):
    survey = survey_of(seated(crowded_level(tmp_path, game, seats), seats, game, turns=2))
    match = Match.start(survey.game, 1)
    play_out(match, 5000)
    sheet, paid = record_of(match, survey, 0, tuple(range(seats))).sheet, Counter()
    for event in (event for step in match.steps for event in step.events if event.type == "scored"):
        paid[list(survey.goals)[event.objective], survey.sides[event.seat]] += event.points
    noted = {
        (name, side): each.points for name, sides in sheet.scores.items() for side, each in sides.items()
    }
    assert paid and paid == Counter(noted) and len(sheet.totals) == (3 if seats == 3 else 2)
    assert {"zone", "token", "structure"} <= {shape.kind for shape in survey.plan()}


def test_unequal_teams_are_due_half_the_wins_each_and_draws_are_counted(tmp_path):
    options = {"turns": 1, "teams": [0, 1, 1]}
    path = level(tmp_path, *CORNERS[:3], MILL, objectives=[HOLD | {"from_turn": 2}], options=options)
    drawn = fairness_of(played(Variant("", seated(path, 3)), games=2))
    assert drawn.draws.value == 1 and drawn.objectives[0].scored.value == 0
    won = fairness_of(played(Variant("", seated(path, 3, handicap=1, handicap_seat=2)), games=2))
    assert {each.entrant: (each.wins.value, each.even) for each in won.shares} == {
        "west": (0, 0.5),
        "east+north": (1, 0.5),
    }


def test_seats_that_share_an_edge_go_by_their_numbers(tmp_path):
    grounds = [thing("deployment", "", x, 85, 20, 15, seat=n) for n, x in enumerate((20, 60))]
    survey = survey_of(seated(level(tmp_path, *grounds)))
    assert survey.entrants("side") == ["0", "1"] and Texts().plain(survey.label("side", "1")) == "Player 2"


@pytest.mark.parametrize(
    ("written", "given", "swaps"),
    [
        ("", {}, True),
        (f"[options]\narmies = {PATROLS}", {}, False),
        (f"[options]\narmies = {PATROLS}", {"armies": PATROLS[::-1]}, True),
        ('[[objectives]]\nkind = "kill"\nseat = 1', {}, False),
        ('[[reserves]]\nseat = 1\nturn = 2\nunits = { role = "sword" }', {}, False),
    ],
)
def test_armies_change_seats_only_where_nothing_ties_them(tmp_path, written, given, swaps):
    path = level(tmp_path)
    (tmp_path / "field.toml").write_text(f'game = "skirmish"\n{written}')
    batch = Batch((Variant("", seated(path, **given)),), 4)
    assert len({batch.setup_of(0, index).seat_files[0].name for index in range(4)}) == 1 + swaps


def test_twin_games_have_the_same_armies_in_the_same_seats(tmp_path):
    free = seated(level(tmp_path), armies=PATROLS)
    tied = seated(level(tmp_path, objectives=[SURVIVE | {"seat": 0}]), armies=PATROLS)
    batch = Batch((Variant("free", free), Variant("tied", tied)), 4)
    assert all(batch.setup_of(0, index).seat_files == tied.seat_files for index in range(4))


@pytest.mark.parametrize("game", ["skirmish", "antigemme"])
def test_the_leader_is_who_would_score_and_not_only_who_has(tmp_path, game):
    columns = [thing("column", "", x, 47, 6, 6) for x in (24, 70)] + [thing("cover", "", 48, 48, 4, 4)]
    rules = scenario(tmp_path, MILL, *columns * (game == "antigemme"), game=game, objectives=[HOLD])
    match = battle(rules, chief=(50, 90), chief_2=(50, 42), foot=(20, 90))
    play(match, next(each for each in legal(match) if each.startswith("end")))
    assert match.state.vp == (0, 0) and survey_of(rules.setup).read(match.steps).leaders == [1]


def test_saves_whose_objectives_differ_are_told_apart(tmp_path):
    (saves := tmp_path / "saves").mkdir()
    for seed, points in enumerate((1, 1, 2)):
        path = level(tmp_path, objectives=[SURVIVE | {"points": points}], options={"turns": 1})
        match = Match.start(open_game(seated(path)), seed)
        play_out(match, 1000)
        (saves / f"{seed}.tablee").write_bytes(whole_save(match))
    columns = run(SavedFolder(saves)).columns
    assert [each.tally.games for each in columns] == [2, 1]
    assert all(each.tally.total("scored.live") == each.tally.games for each in columns)


def test_a_scenarios_own_rules_are_the_base_and_no_house_rules(tmp_path):
    rule = {"name": "Tithe", "on": "end", "do": [{"effect": "points"}]}
    results = played(Variant("base", seated(level(tmp_path, rules=[rule], options={"turns": 1}))), games=1)
    sections = {each.key: each for each in build_report(results).sections}
    assert "house" not in sections
    assert Texts().plain(sections["special"].charts[0].rows[0].label) == "Tithe (special rule)"
