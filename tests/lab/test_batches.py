"""Which games a batch plays, and that nothing but the batch decides how they go."""

import csv
import io
import os
from collections import Counter

import pytest

from game import bots
from game.core.match import Match
from game.core.messages import Fault
from game.files.setups import open_game
from game.files.texts import Texts
from game.lab import tally
from game.lab.batch import Batch, BatchPlayer
from game.lab.exports import as_json, replay
from game.lab.fairness import FairnessCheck
from game.lab.pools import InProcess, Pool, WorkerPool
from game.lab.running import Progress, run_batch
from tests.lab.benches import played, sample, summary, variant


def rows(results):
    return list(csv.DictReader(io.StringIO(results.rows.as_bytes().decode())))


def everything(results):
    return as_json(results, Texts())["variants"], results.rows.as_bytes()


class Unreliable(Pool):
    """Answers last first, and loses every range that holds one of some games."""

    size = 3

    def __init__(self, deadly=()):
        self.deadly, self.handed = set(deadly), []

    def hand(self, batch, indices):
        self.handed.append((batch, indices))

    def collect(self):
        batch, indices = self.handed.pop()
        return [(indices, None if self.deadly & set(indices) else BatchPlayer(batch).play(indices))]


def test_each_player_takes_each_chair_and_each_army_each_side_equally():
    batch = Batch((variant("antigemme", "easy,random"),), 8)
    setups = [batch.setup_of(0, index) for index in range(8)]
    south = Counter((each.seats[0].kind, each.options.armies[0], each.seat_files[0].name) for each in setups)
    assert len(south) == 4 and set(south.values()) == {2}
    assert len({(army, file) for _, army, file in south}) == 2


def test_wins_are_listed_by_player_however_the_chairs_turned():
    results = played(variant("norms", "random,easy,random"), games=9)
    assert as_json(results, Texts())["variants"][0]["wins"] == [0, 9, 0]
    assert Counter(row["winner_seat"] for row in rows(results)) == {"0": 3, "1": 3, "2": 3}


def test_games_differ_from_each_other_and_variants_share_their_seeds():
    seeds = [row["seed"] for row in rows(sample("get"))]
    assert seeds[::2] == seeds[1::2] and len(set(seeds)) == 6
    assert not set(seeds) & {row["seed"] for row in rows(played(variant(), games=6, seed=2))}


@pytest.mark.parametrize("game", ["get", "norms", "antigemme"])
def test_a_game_is_the_one_that_its_seed_and_seats_give_at_the_table(game):
    batch = Batch((variant(game, "easy,random"),), 2)
    [[record]] = BatchPlayer(batch).play(range(1, 2))
    match = Match.start(open_game(batch.setup_of(0, 1)), record.seed)
    while match.to_move is not None:
        match.play(bots.suggest(match, match.game.setup.seats[match.to_move].kind))
    assert record.moves.splitlines() == [step.action for step in match.steps[1:]]


def test_jobs_change_no_result_even_when_a_process_is_killed():
    batch = Batch((variant(), variant(name="other", lead=2)), 16)
    alone = everything(played(*batch.variants, games=16))
    assert everything(run_batch(batch, Unreliable(), Progress())) == alone
    with WorkerPool(2) as pool:
        pool.hand(batch, range(1))
        while not pool.collect():
            pass
        first = {each.process.pid for each in pool.workers}
        next(iter(pool.workers)).process.kill()
        assert everything(run_batch(batch, pool, Progress())) == alone
        assert len(first) == 2 and os.getpid() not in first


def test_a_game_that_kills_its_process_is_counted_as_crashed():
    results = run_batch(Batch((variant(),), 20), Unreliable({11}), Progress())
    assert [row["game"] for row in rows(results) if row["result"] == "crashed"] == ["11"]
    assert replay(results, 0, results.base.tally.kept[-1]).last == 0


def test_processes_that_always_die_are_a_fault():
    with pytest.raises(Fault, match="lab-workers-die"):
        run_batch(Batch((variant(),), 1000), Unreliable(range(1000)), Progress())


def test_a_stopped_run_is_exactly_a_shorter_one():
    progress = Progress()
    progress.stopping = lambda: progress.done >= 5
    results = run_batch(Batch((variant(),), 1000), InProcess(progress.stopping), progress)
    games = results.base.tally.games
    assert results.stopped and 5 <= games < 20
    assert everything(results) == everything(played(variant(), games=games))


def test_a_crash_is_counted_kept_and_can_be_opened(monkeypatch):
    def brittle(game, view, chance):
        if chance.below(15, "crash") == 0:
            raise ZeroDivisionError("no luck")
        return game.random_action(view, chance)

    monkeypatch.setattr(bots, "_random", brittle)
    monkeypatch.setattr(tally, "MOST_WITH_MOVES", 1)
    results = played(variant(), games=20)
    figures = as_json(results, Texts())["variants"][0]
    crashes = [each for each in results.base.tally.kept if each.why == "crashed"]
    assert 2 < figures["crashed"] == len(crashes) < 20
    assert sum(figures["wins"]) + figures["draws"] + figures["crashed"] == 20
    assert "ZeroDivisionError: no luck" in summary(results)
    assert [replay(results, 0, each).last for each in crashes] == [each.actions for each in crashes]


def test_a_bot_cannot_break_a_rule(monkeypatch):
    monkeypatch.setattr(bots, "_random", lambda game, *_: game.parse("move 0,0"))
    [kept] = played(variant("norms"), games=1).base.tally.kept
    assert (kept.why, kept.actions) == ("crashed", 0) and "not_a_neighbour" in kept.error


def test_a_game_is_unfinished_at_the_limit_and_left_out_of_lengths():
    results = played(variant("norms"), games=3, max_actions=4)
    figures = as_json(results, Texts())["variants"][0]
    assert (figures["unfinished"], figures["actions"], figures["wins"]) == (3, 12, [0, 0])
    assert "turns" not in figures["metrics"]


@pytest.mark.parametrize("game", ["get", "norms", "antigemme"])
def test_the_shortest_and_longest_games_replay_to_their_end(game):
    results = sample(game)
    lengths = [(int(row["turns"]), int(row["actions"])) for row in rows(results) if row["variant"] == "other"]
    for kept, wanted in zip(results.columns[1].tally.kept, (min(lengths), max(lengths)), strict=True):
        match = replay(results, 1, kept)
        assert (kept.turns, match.last) == wanted and match.to_move_at(match.last) is None


def test_the_editor_learns_who_wins_from_which_start_and_where_pawns_go():
    setup = variant("norms", "human,human", characters="gordon,felicia").setup
    check = FairnessCheck(setup, games=3, jobs=1)
    check.wait()
    found = check.fairness()
    assert check.done and check.fault is None and check.progress.fraction == 1
    assert [each.entrant for each in found.shares] == ["felicia", "gordon"]
    assert sum(each.wins.value for each in found.shares) == pytest.approx(1)
    steps = {spot.place: spot for spot in found.heat[0].spots}
    assert steps[0, 0].per_game == 1 and set(steps) <= set(open_game(setup).board.cells)
    assert "Too few games" in Texts().plain(found.sentence)


def test_a_check_stops_at_once():
    check = FairnessCheck(variant("antigemme").setup, games=100_000, jobs=1)
    check.stop()
    check.wait()
    assert check.results.stopped and check.fairness().shares == ()
