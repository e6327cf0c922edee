"""Is it fair? and Make it fair in a scenario's editor, with made-up games."""

from contextlib import nullcontext
from itertools import count

import pytest

from game.core.survey import Edit, Remedy, Score, Sheet
from game.lab.batch import Record, survey_of
from game.lab.pools import Pool


class Lopsided(Pool):
    """The first side leads by 3, give or take 3, and scores only the first objective. It can be `paused`."""

    paused = False

    def hand(self, batch, indices):
        self.batch, self.indices = batch, indices
        self.survey = survey_of(batch.variants[0].setup)

    def collect(self):
        games = [[self.play(each.setup, index) for each in self.batch.variants] for index in self.indices]
        return [] if self.paused else [(self.indices, games)]

    def play(self, setup, index):
        sides, points = self.survey.sides, [index % 7, 0]
        points[min(setup.options.handicap_seat, 1)] += setup.options.handicap
        winner = None if points[0] == points[1] else points.index(max(points))
        scores = {
            name: {side: Score(int(place == 0), 0) for side in goal.sides}
            for place, (name, goal) in zip(count(), self.survey.goals.items())
        }
        sheet = Sheet(
            None if winner is None else sides[winner], dict(zip(sides, points, strict=False)), scores
        )
        result, chairs = "draw" if winner is None else "won", self.batch.chairs(index)
        return Record(
            index=index,
            seed=0,
            chairs=chairs,
            result=result,
            winner=winner,
            traits={"side": tuple(sides)},
            teams=setup.options.teams,
            sheet=sheet,
        )


@pytest.fixture
def asked(design, monkeypatch):
    pool = Lopsided()
    monkeypatch.setattr("game.lab.running.WorkerPool", lambda *_: nullcontext(pool))

    def ask(level):
        table = design("skirmish", level)
        table.editor.set_options({"handicap": None, "handicap_seat": None, "turns": 7})
        table.editor.edit_scenario(
            lambda document: document["objectives"].append({"name": "Loot", "kind": "carry"})
        )
        table.click("fair", "fair-quick")
        table.until(lambda: table.find("fair-verdict"))
        return table, pool

    return ask


def test_is_it_fair_plays_the_unsaved_scenario_with_its_own_seats(asked):
    table, pool = asked("the-two-bridges")
    assert pool.batch.variants[0].setup.options.turns == 7 and len(pool.batch.players) == 3
    assert table.reads("scored-loot") == "Never scored" and "Scored in 100% of games" in table.reads(
        "fairness"
    )
    assert "15%" in table.reads("fair-draws") and len(table.editor.fairness.found.shares) == 2


def test_the_advice_is_taken_with_one_click_and_undone_with_one(asked):
    table, _ = asked("the-mill")
    before, cut_short = table.work.text, table.layout_faults()
    table.click("make-fair")
    table.until(lambda: table.find("mend-verdict"))
    assert (
        "A head start of 3 points for Player 2" in table.reads("mend-verdict") and table.work.text == before
    )
    assert table.reads("before-north") == "Before: 0% (0–7)" and table.reads("after-north").startswith(
        "After: 5"
    )
    assert table.layout_faults() == cut_short
    table.click("mend-apply")
    options = table.rules.setup.options
    assert (options.handicap, options.handicap_seat) == (3, 1) and table.find("fairness") is None
    table.key("ctrl+z")
    assert table.work.text == before


def test_a_search_can_be_stopped_and_a_change_drops_it(asked):
    table, pool = asked("the-mill")
    pool.paused = True
    table.click("make-fair", "fair-stop")
    table.until(lambda: table.find("mend-verdict"))
    assert "stopped" in table.reads("mend-verdict") and table.find("mend-apply") is None
    table.click("make-fair")
    search = table.editor.fairness.search
    table.editor.set_options({"turns": 3})
    assert search.progress.stopping() and table.editor.fairness.running is None


@pytest.mark.parametrize("edit", [Edit("objectives", 0, "points", 7), Edit("reserves", 0, "turn", 1)])
def test_a_change_to_an_entry_is_written_to_the_scenario(design, edit):
    table = design("skirmish", "the-two-bridges")
    assert table.editor.apply_remedy(Remedy(name="", label="", family="", size=1, edit=edit))
    assert getattr(table.rules.setup.declared[edit.table][0], edit.key) == edit.value
