"""Make it fair, on made-up games whose truth is known, and once on real ones."""

import json
import random
from collections import defaultdict

import pytest
from msgspec.structs import replace

from game.core.messages import Fault
from game.core.setup import Seat
from game.core.survey import Remedy, Score, Sheet
from game.files.setups import make_setup, open_game
from game.files.texts import Texts
from game.lab.balance import Balancing, rescored, with_remedy
from game.lab.batch import Batch, Record, Variant, survey_of
from game.lab.exports import as_json, html_bytes
from game.lab.pools import Pool
from game.lab.running import Progress, run_batch
from tests.lab.benches import summary
from tests.rules.skirmish.tables import CORNERS, HOLD, MILL, level

GAMES = 60
RELIEF = {"name": "Relief", "seat": 1, "units": {"name": "foot"}, "turn": 3}


@pytest.fixture
def batch(tmp_path):
    def make(seed=1, seats=2, **document):
        path = level(tmp_path, MILL, *CORNERS[:seats] * (seats > 2), **{"objectives": [HOLD]} | document)
        return Batch(
            (Variant("base", make_setup("skirmish", [Seat("normal")] * seats, level=path)),), GAMES, seed
        )

    return make


class MadeUp(Pool):
    """`holds(setup, dice)` gives the times that each side holds the mill. Seeds are noted by stage."""

    def __init__(self, holds, progress=None, stop_in=None):
        self.holds, self.progress, self.stop_in = holds, progress or Progress(), stop_in
        self.seeds = defaultdict(lambda: defaultdict(list))

    def hand(self, batch, indices):
        self.batch, self.indices = batch, indices
        self.sides = survey_of(batch.variants[0].setup).sides

    def collect(self):
        if self.progress.stage == self.stop_in:
            self.progress.stop()
            return []
        return [
            (
                self.indices,
                [[self.play(each, index) for each in self.batch.variants] for index in self.indices],
            )
        ]

    def play(self, variant, index):
        seed, setup, sides = self.batch.seed_of(index), variant.setup, self.sides
        self.seeds[self.progress.stage][variant.name].append(seed)
        worth, held = setup.declared["objectives"][0].points, self.holds(setup, random.Random(seed))
        totals = [worth * each for each in held]
        totals[setup.options.handicap_seat] += setup.options.handicap
        winner = totals.index(max(totals)) if totals.count(max(totals)) == 1 else None
        scores = {"hold": {side: Score(each, worth * each) for side, each in zip(sides, held, strict=True)}}
        return Record(
            index=index,
            seed=seed,
            chairs=self.batch.chairs(index),
            result="draw" if winner is None else "won",
            reason="points",
            winner=winner,
            traits={"side": tuple(sides)},
            sheet=Sheet(
                None if winner is None else sides[winner], dict(zip(sides, totals, strict=True)), scores
            ),
        )


def ahead_by(lead):
    return lambda setup, dice: [lead + dice.randint(0, 6), dice.randint(0, 6)]


def search(batch, holds, known=None, **more):
    pool = MadeUp(holds, **more)
    return Balancing(batch, known)(pool, pool.progress), pool


@pytest.mark.parametrize("seed", range(1, 6))
def test_a_planted_handicap_is_found(batch, seed):
    results, _ = search(batch(seed), ahead_by(4))
    offer = results.balance.offer
    assert results.balance.behind == "north" and offer.options["handicap_seat"] == 1
    assert abs(offer.options["handicap"] - 4) <= 1


@pytest.mark.parametrize("seed", range(1, 4))
def test_a_planted_reserve_beats_changes_that_only_look_good_on_old_games(batch, seed):
    def holds(setup, dice):
        """South fights harder to make up any handicap. Only an earlier relief evens the fight."""
        lead = {3: 6, 2: 4, 1: 0}[setup.declared["reserves"][0].turn] + setup.options.handicap * 2
        return ahead_by(lead)(setup, dice)

    results, _ = search(batch(seed, reserves=[RELIEF]), holds)
    assert results.balance.offer.name == "reserves.0.turn=1"
    assert "“Relief” on turn 1 instead of 3" in summary(results)


def test_changes_are_tried_on_shared_seeds_and_confirmed_on_others(batch):
    results, pool = search(batch(reserves=[RELIEF]), ahead_by(4))
    before, after = pool.seeds["confirming"].values()
    chose = {
        seed for stage in ("measuring", "trying") for each in pool.seeds[stage].values() for seed in each
    }
    assert before == after and len(set(before)) == GAMES and chose.isdisjoint(before)
    assert [column.tally.games for column in results.columns] == [GAMES, GAMES]
    tried = sorted(pool.seeds["trying"].values(), key=len)
    assert [len(each) for each in tried] == [12, 12, 24, 24]
    assert all(each == tried[-1][: len(each)] for each in tried)
    assert pool.progress.done == pool.progress.total


def test_a_fair_scenario_is_left_alone(batch):
    found = [search(batch(seed), ahead_by(0))[0] for seed in range(1, 21)]
    assert not any(each.balance.offer for each in found)
    assert sum(each.balance.verdict == "fair" for each in found) >= 18
    assert "already fair" in summary(found[0]) and "déjà équitable" in summary(found[0], "fr")


def test_a_change_that_does_not_help_is_not_offered(batch):
    results, _ = search(batch(), lambda setup, dice: ahead_by(4 + setup.options.handicap)(setup, dice))
    assert results.balance.verdict == "no_help" and results.balance.offer is None
    assert "Nothing clearly helped Player 2 (north)" in summary(results)


@pytest.mark.parametrize(("held", "verdict"), [([50, 0], "nothing_to_try"), ([1, 1], "undecided")])
def test_a_hopeless_search_says_so_and_tries_nothing(batch, held, verdict):
    results, pool = search(batch(), lambda *_: held)
    assert results.balance.verdict == verdict and list(pool.seeds) == ["measuring"]
    assert summary(results) != summary(results, "fr")


@pytest.mark.parametrize("stage", ["measuring", "trying", "confirming"])
def test_a_stopped_search_offers_nothing(batch, stage):
    results, _ = search(batch(), ahead_by(4), stop_in=stage)
    assert results.stopped and results.balance.verdict == "stopped" and results.balance.offer is None
    assert html_bytes(results, Texts())


def test_games_already_played_are_not_played_again(batch):
    pool = MadeUp(ahead_by(4))
    known = run_batch(replace(batch(), games=40), pool, Progress())
    resumed, pool = search(batch(), ahead_by(4), known)
    assert len(pool.seeds["measuring"]["base"]) == GAMES - 40 and known.base.tally.games == 40
    assert as_json(resumed, Texts()) == as_json(search(batch(), ahead_by(4))[0], Texts())


def test_of_three_sides_the_last_is_helped(batch):
    results, _ = search(batch(seats=3), lambda _, dice: [dice.randint(0, 6) + lead for lead in (4, 4, 0)])
    assert results.balance.offer.options["handicap_seat"] == 2


def test_a_game_is_scored_again_unless_points_did_not_decide_it():
    sheet = Sheet("a", {"a": 3, "b": 2}, {"mill": {"a": Score(0, 0), "b": Score(2, 2)}})
    change = Remedy(name="", label="", family="", size=1)
    assert [rescored(sheet, replace(change, bonus={"b": each})) for each in (0, 1, 2)] == ["a", None, "b"]
    assert rescored(sheet, replace(change, rescaled=("mill", 2))) == "b"
    assert rescored(replace(sheet, winner="b"), replace(change, bonus={"b": 1})) == "b"


def test_every_remedy_is_for_the_side_behind_and_can_be_played(batch):
    objectives = [HOLD | {"seat": 0, "points": 2}, {"kind": "kill", "seat": 1}]
    reserves = [RELIEF, RELIEF | {"name": "Theirs", "seat": 0, "turn": 4}]
    options = {"handicap": 2, "points_to_win": 3}
    setup = batch(objectives=objectives, reserves=reserves, options=options).variants[0].setup
    remedies = survey_of(setup).remedies("north")
    assert [each.name for each in remedies] == [
        *(f"handicap={points} handicap_seat={seat}" for points, seat in ((1, 0), (0, 0), (1, 1), (2, 1))),
        *("objectives.hold.points=1", "objectives.kill.points=2", "objectives.kill.points=3"),
        *("reserves.0.turn=2", "reserves.0.turn=1", "reserves.1.turn=5"),
    ]
    assert Texts().plain(remedies[2].label).endswith("Player 2 (north), where Player 1 (south) had 2")
    assert remedies[2].bonus == {"north": 1, "south": -2}
    assert all(open_game(with_remedy(setup, each)).setup != setup for each in remedies)


def test_only_a_scenario_can_be_made_fair():
    with pytest.raises(Fault, match="needs-scenario"):
        Balancing(Batch((Variant("base", make_setup("norms")),), GAMES)).checked()


def test_the_command_takes_back_an_unfair_head_start(tablee, tmp_path):
    toss = {"on": "end", "do": [{"effect": "roll", "outcomes": [[{"effect": "points"}], []]}]}
    path = level(tmp_path, options={"turns": 1, "handicap": 9}, rules=[toss])
    flags = "--make-fair", "--seats", "random,random", "--games", "32", "--jobs", "1"
    found = json.loads(tablee("playtest", path, *flags, "--json").out)
    assert found["balance"]["offered"] and found["balance"]["best"]["options"]["handicap"] <= 1
    before, after = (each["by"]["side"]["north"]["value"] for each in found["variants"])
    assert before == 0 < after
    assert "--sweep" in tablee("playtest", path, *flags, "--sweep", "turns=1,2").err
