"""Verdicts and `--until`, on made-up games whose truth is known, and on a few real ones."""

import json
import random
import sqlite3

import numpy as np
import pytest
from msgspec.structs import replace

from benchmarks.false_verdicts import CASES, Case, false_share, judgements, looks_up_to
from game.core.survey import Contest
from game.files.folders import ASSETS
from game.files.setups import make_setup
from game.files.texts import Texts
from game.lab.batch import Batch, BatchPlayer, Record, Variant
from game.lab.cautions import cautions, cautions_on_size
from game.lab.conclusions import rules_in_words
from game.lab.results import Results, Significance
from game.lab.statistics import Estimate
from game.lab.studies import MoreGames
from game.lab.verdicts import (
    Judgement,
    Standard,
    fairness_metrics,
    games_to_settle,
    judgement,
    most_uneven,
    target_verdict,
)
from tests.lab.benches import QUICK, made_up, made_up_results, played, run, sample, summary, variant
from tests.lab.test_command import GET

EVEN = (0.5, 0.5, 0.5)


@pytest.mark.parametrize(
    ("case", "fairness", "length"),
    [
        (Case((0.42, 0.5, 0.5), (0.52, 0.5, 0.5), longer=0.2), "fairer", "longer"),
        (Case(EVEN, (0.5, 0.5, 0.4), longer=-0.2), "less_fair", "shorter"),
        (Case((0.45, 0.5, 0.5), (0.65, 0.5, 0.5)), "less_fair", "same"),
        (Case((0.42, 0.5, 0.5), (0.58, 0.5, 0.5)), "same", "same"),
        (Case((0.4, 0.5, 0.5), (0.5, 0.68, 0.5)), "less_fair", "same"),
    ],
)
def test_fairness_is_the_distance_from_even_of_the_most_uneven_share(case, fairness, length):
    (found,) = judgements(case, np.random.default_rng(1), [8000], Standard())
    assert (found.fairness, found.length) == (fairness, length)


def test_same_is_never_said_for_want_of_games():
    (found,) = judgements(Case(EVEN, EVEN), np.random.default_rng(1), [200], Standard())
    assert (found.fairness, found.length, found.is_settled) == ("undecided", "undecided", False)
    (found,) = judgements(Case(EVEN, EVEN), np.random.default_rng(1), [200], Standard(margin=0.25))
    assert (found.fairness, found.length) == ("same", "same")


def test_games_that_all_go_alike_are_soon_shown_to_be_the_same():
    (found,) = judgements(Case(EVEN, EVEN, alike=1), np.random.default_rng(1), [200], Standard(any_time=True))
    assert (found.fairness, found.length) == ("same", "same")


def test_repeated_looks_rarely_give_a_false_verdict():
    case, looks = CASES["No change, in an uneven game"], looks_up_to(1000)[::2]
    assert false_share(case, looks, Standard(any_time=True), runs=80, seed=1) <= 0.05
    assert false_share(case, looks, Standard(), runs=40, seed=1) > 0.1, "ordinary intervals would not do"


def test_the_report_opens_with_the_verdict_the_rules_and_a_value_to_try():
    dice, variants = random.Random(1), (variant(lead=4), variant(name="lead=5", lead=5))
    results = Results(variants, Batch(variants, 400))
    for index in range(400):
        results.add([made_up(dice, index, 0.22), made_up(dice, index, 0.36)])
    said = summary(results)
    assert said.startswith("lead=5. The game is fairer.")
    assert "What it changes: Lead to escape (G10): 5 instead of 4. Distance from even: −1" in said
    assert "Try next: Lead to escape = 6." in said
    assert most_uneven(results.columns[1]) == "role.u"


def test_a_variant_with_no_winner_has_no_verdict():
    games = [made_up(random.Random(at), at) for at in range(30)]
    results = made_up_results(
        [each, replace(each, result="unfinished", winner=None, contests=[])] for each in games
    )
    found = judgement(results, results.columns[1])
    assert (found.fairness, found.length, found.unevenness, found.turns) == (
        "undecided",
        "undecided",
        None,
        None,
    )
    assert "get more games to end with a winner" in summary(results, "en")


@pytest.mark.parametrize(
    ("game", "kinds"), [("get", {"role", "first_role", "order"}), ("norms", {"character", "order"})]
)
def test_each_game_is_judged_on_its_own_shares(game, kinds):
    assert {each.partition(".")[0] for each in fairness_metrics(sample(game).base)} == kinds


@pytest.mark.parametrize(
    ("metric", "target", "found", "expected"),
    [
        ("role.u", 0.5, Estimate(0.55, 0.41, 0.68, 50), "too_wide"),
        ("role.u", 0.5, Estimate(0.51, 0.485, 0.535, 1500), "met"),
        ("role.u", 0.5, Estimate(0.52, 0.515, 0.525, 40_000), "met"),
        ("role.u", 0.5, Estimate(0.55, 0.525, 0.575, 1500), "missed"),
        ("turns", 40, Estimate(41, 38, 44, 100), "too_wide"),
        ("turns", 40, Estimate(40.5, 39.5, 41.5, 900), "met"),
        ("turns", 40, Estimate(40, 40, 40, 2), "too_wide"),
    ],
)
def test_a_target_is_met_only_by_a_narrow_interval(metric, target, found, expected):
    assert target_verdict(found, metric, target, Standard()) == expected


def test_a_claim_of_precision_uses_its_figures_own_games():
    variants = (variant("norms"),)
    results, pairs = Results(variants, Batch(variants, 600)), [("edrick", "franck")] * 9 + [("shiny", "deny")]
    for index in range(600):
        pair = pairs[index // 2 % len(pairs)]
        won = Contest("character", pair, pair[index % 2])
        results.add([Record(index=index, seed=index, chairs=(0, 1), result="won", winner=0, contests=[won])])
    (said,) = map(Texts("en").plain, cautions_on_size(results))
    assert "rests on 60 games and is only known to within 12 points" in said


def test_a_run_ends_at_the_same_game_on_any_number_of_jobs(tablee):
    flags = ("--set", "lead=8", "--sweep", "lead=1", "--until", "10", "--games", 500, "--skill", 2, "--json")
    alone, shared = (json.loads(tablee(*GET, *flags, "--jobs", jobs).out) for jobs in (1, 2))
    assert alone == shared and (alone["settled"], alone["stopped"], alone["margin"]) == (True, False, 0.1)
    base, other = alone["variants"]
    assert base["games"] == other["games"] < 500 and base["verdicts"] == {
        "fairness": "same",
        "length": "same",
    }
    assert other["verdicts"]["length"] == "shorter" and other["differences"]["length"]["interval"][1] < 0


def test_more_games_give_the_longer_run_with_verdicts_that_allow_for_a_second_look():
    variants = variant(), variant(name="other", lead=2)
    longer, whole = run(MoreGames(played(*variants, games=6), 4)), played(*variants, games=10)
    assert longer.rows.as_bytes() == whole.rows.as_bytes()
    assert judgement(longer, longer.columns[1]).turns.margin > judgement(whole, whole.columns[1]).turns.margin


def test_more_games_do_not_take_back_that_a_run_has_its_answer():
    results = played(variant(lead=8), variant(name="other", lead=1), games=100, until=0.5)
    assert results.settled
    results = run(MoreGames(results, 1))
    assert "The run has its answer" in Texts("en").plain(cautions(results, Significance(results))[0])


def advice_on(twin_of, games=30, **options):
    variants = variant(), variant(name="other", **options)
    results = Results(variants, Batch(variants, games))
    for index in range(games):
        record = made_up(random.Random(index), index)
        results.add([record, twin_of(record)])
    return summary(results)


def test_games_are_called_alike_only_if_they_end_alike_and_the_advice_fits_the_cause(tmp_path):
    assert "went just as" not in advice_on(lambda each: replace(each, winner=0), lead=4)
    assert "Try next: make the change come into play" in advice_on(lambda each: each, lead=4)
    assert "Try next: something that differs from the base." in advice_on(lambda each: each)
    rules = tmp_path / "tick.toml"
    rules.write_text(
        'game = "get"\n[[rules]]\nname = "Tick"\non = "turn_end"\ndo = [{effect = "say", text = "!"}]',
        "utf-8",
    )
    idle = Variant("idle", make_setup("get", variant().setup.seats, rules=rules, options=QUICK["get"]))
    said = summary(played(variant(), idle, games=2))
    assert "though the change came into play" in said and "never have come" not in said


def test_the_games_that_would_settle_it_count_the_draws_among_them():
    change = Estimate(0.1, -0.1, 0.3, 25)
    assert games_to_settle(Judgement("undecided", "same", change, None, 0.03, 1), played=100) == 400


def test_a_value_that_the_run_has_tried_is_not_advised():
    dice, variants = random.Random(1), tuple(variant(name=str(each), lead=each) for each in (4, 5, 6))
    results = Results(variants, Batch(variants, 400))
    for index in range(400):
        results.add([made_up(dice, index, each) for each in (0.22, 0.36, 0.5)])
    assert "Try next: Lead to escape = 6" not in summary(results)


def test_a_changed_army_is_told_among_a_variants_rules(tmp_path):
    army = tmp_path / "mine.toml"
    shipped = (ASSETS / "armies/azure-patrol.toml").read_text("utf-8")
    army.write_text(shipped.replace("attack = 4", "attack = 7"), "utf-8")
    base, other = Results((variant("antigemme"), variant("antigemme", armies=f"{army},ember-patrol"))).columns
    said = Texts("en").plain(rules_in_words(other, base))
    assert "mine, ember-patrol instead of azure-patrol, ember-patrol" in said
    assert "Spearmen › Attack: 7 instead of 4" in said


def test_a_resumed_command_plays_only_the_games_that_it_lacks(tablee, tmp_path, monkeypatch):
    flags, resume = (*GET, "--sweep", "lead=2", "--json"), ("--resume", tmp_path / "games.db")
    whole = tablee(*flags, "--games", 9).out
    tablee(*flags, *resume, "--games", 6)
    indices, play = [], BatchPlayer.play
    monkeypatch.setattr(BatchPlayer, "play", lambda self, asked: indices.extend(asked) or play(self, asked))
    assert tablee(*flags, *resume, "--games", 9).out == whole and indices == [6, 7, 8]
    tablee(*flags, *resume, "--games", 1, "--seed", 2)
    assert indices[3:] == [0]


def test_resume_leaves_any_other_file_as_it_is(tablee, tmp_path):
    notes, other = tmp_path / "notes.txt", tmp_path / "other.db"
    notes.write_text("my notes, which are long enough to be read", "utf-8")
    sqlite3.connect(other).executescript("CREATE TABLE mine (a)").connection.close()
    for path in (notes, other):
        before, done = path.read_bytes(), tablee(*GET, "--resume", path)
        assert done.code == 1 and path.name in done.err and path.read_bytes() == before


@pytest.mark.parametrize("written", ["0", "soon", "-3", "80", "nan"])
def test_a_margin_that_makes_no_sense_is_refused(tablee, written):
    assert "--until needs a number of points" in tablee(*GET, f"--until={written}").err
