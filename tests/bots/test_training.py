"""The trainer, on a few games."""

import json

import numpy as np
import pytest

from game.bots.norms.network import Network
from game.files.learnt import LEARNT
from scripts.train import get, norms
from scripts.train.__main__ import as_text, main
from scripts.train.parts import PARTS
from scripts.train.returns import returns
from scripts.train.training import Training


def backwards(function, tasks):
    """Jobs may do their tasks in any order."""
    return [function(task) for task in list(tasks)[::-1]][::-1]


@pytest.fixture
def brief(monkeypatch):
    monkeypatch.setattr(get, "ROUNDS", (2, 2))
    monkeypatch.setattr(get, "DECISIONS_A_TASK", 25)
    monkeypatch.setattr(norms, "TASKS", 2)
    monkeypatch.setattr(norms, "GAMES_A_TASK", 1)
    monkeypatch.setattr(norms, "EPOCHS", 3)


@pytest.mark.parametrize("part", [get, norms])
def test_what_is_learnt_depends_on_the_seed_alone(part, brief):
    def learnt(seed, over_jobs):
        return part.learn(Training(seed, 1.0, over_jobs, {}))

    assert learnt(1, map) == learnt(1, backwards) != learnt(2, map)


def test_the_command_writes_only_the_part_asked_for(brief, tmp_path):
    main(["--only", "get/weights", "--jobs", "1", "--out", str(tmp_path)])
    assert [path.relative_to(tmp_path).as_posix() for path in tmp_path.rglob("*.json")] == [
        "get/weights.json"
    ]


def test_every_shipped_file_is_a_part_in_the_trainers_own_layout():
    shipped = {f"{path.parent.name}/{path.stem}": path.read_text("utf-8") for path in LEARNT.glob("*/*.json")}
    assert set(shipped) == {part.title for part in PARTS}
    assert all(text == as_text(json.loads(text)) for text in shipped.values())


def test_a_return_blends_the_next_guess_with_what_followed_it():
    guesses, results = np.array([0.0, 0.2, 0.4, 0.6, 0.8]), np.array([np.nan, np.nan, 1, np.nan, np.nan])
    is_cut = np.array([False, False, False, False, True])
    assert returns(guesses, results, is_cut, trace=0.5) == pytest.approx([0.45, 0.7, 1, 0.8, 0.8])


def test_gets_fit_finds_the_odds_that_a_feature_gives():
    def chases(feature, results):
        for result in results:
            for role in ("u", "monster"):
                yield get.Moment(role, get.OPENING, ["always"], [])
                yield get.Moment(role, 2, ["always"], [feature], result)

    moments = [*chases("good", [1, 1, 1, -1] * 100), *chases("bad", [1, -1, -1, -1] * 100)]
    nothing = {role: {"chase": {}, "next_chase": {}, "opening": {}} for role in ("u", "monster")}
    chase = get.fitted(moments, nothing)["u"]["chase"]
    odds = [np.tanh(chase["always"][2] + chase[feature][2]) for feature in ("good", "bad")]
    assert odds == pytest.approx([0.5, -0.5], abs=0.04)


def test_the_network_learns_what_no_line_can_tell():
    x, y = np.random.RandomState(0).uniform(-1, 1, (2, 8000))
    results = np.sign(x * y)
    turns = norms.Turns(np.column_stack([np.ones_like(x), x + 2, y]), np.ones_like(x), results, x > 1)
    network = Network(**norms.fitted(turns, 0))
    assert network.predict([1, 2.7, 0.7]) > 0.5 > -0.5 > network.predict([1, 1.3, 0.7])
