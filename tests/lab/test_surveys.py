"""What each game tells the lab agrees with what happened in it."""

from functools import cache

import pytest
from shapely import Polygon, union_all

from game.catalogue import games_with
from game.core.match import Match
from game.files.texts import LANGUAGES, Texts
from game.lab.batch import play_out, record_of, survey_class, survey_of
from game.lab.figures import metric_label
from game.lab.studies import metrics_of
from tests.lab.benches import sample, variant

every_game = pytest.mark.parametrize("game", games_with("survey"))


@cache
def surveyed(game, seats="easy,easy", seed=1, **options):
    survey = survey_of(variant(game, seats, **options).setup)
    match = Match.start(survey.game, seed)
    play_out(match, 2000)
    return match, survey, survey.read(match.steps)


def actions(match, verb):
    return [step.action.split()[1:] for step in match.steps if step.action.startswith(f"{verb} ")]


@every_game
@pytest.mark.parametrize("language", LANGUAGES)
def test_all_that_a_survey_declares_is_worded(game, language):
    survey, texts, column = survey_class(game), Texts(language), sample(game).base
    keys = [f"lab-by-{kind}" for kind in survey.kinds] + [f"lab-layer-{each}" for each in survey.layers]
    keys += [
        f"{prefix}-{reason}" for reason in survey.endings for prefix in ("lab-ending", f"{game}-outcome")
    ]
    assert [key for key in keys if not texts.has(key)] == []
    labels = [texts.plain(metric_label(column, metric)) for metric in metrics_of(column.variant)]
    assert len(set(labels)) == len(labels)


@every_game
def test_whatever_is_measured_was_declared_and_happens_on_the_board(game):
    column = sample(game).base
    assert set(column.tally.metrics()) - {"crashed"} <= set(metrics_of(column.variant))
    assert not column.tally.total("crashed")
    ground = union_all([Polygon(each.outline) for each in column.survey.plan() if each.kind == "ground"])
    places = {tuple(map(int, name.split(","))) for layer in column.tally.places.values() for name in layer}
    assert places and all(ground.contains(Polygon(column.survey.outline(each)).centroid) for each in places)


def test_get_counts_each_chase_for_its_role_and_each_card_laid():
    match, _, notes = surveyed("get", trophies=3)
    assert len(notes.contests) == sum(match.state.trophies) == len(notes.leaders)
    assert sum(each.winner == "monster" for each in notes.contests) == len(notes.places["catches"])
    assert notes.uses.total() == len(actions(match, "lay")) + len(actions(match, "play"))
    assert notes.traits["first_role"] == ["monster", "u"]


@pytest.mark.parametrize("seed", [1, 2])
def test_the_leader_of_les_norms_is_nearest_the_goal(seed):
    match, survey, notes = surveyed("norms", "easy,random,easy,random", seed, walls=40, steps=1)
    views = {step.state.view.round: step.state.view for step in reversed(match.steps)}
    wanted = []
    for number in sorted(views)[1:]:
        steps = [survey.game.steps_to_goal(views[number], seat) for seat in range(4)]
        wanted.append(steps.index(min(steps)) if steps.count(min(steps)) == 1 else None)
    assert notes.leaders == wanted and len(wanted) > 3
    assert notes.places["walls"] == [cell for [cell] in actions(match, "wall")]


def test_abilities_that_are_out_of_play_are_not_called_unused():
    def components(*seats, **options):
        return set(survey_of(variant("norms", *seats, **options).setup).components())

    tiles = components(abilities=False)
    assert components("easy,easy,easy") == tiles
    assert len(components() - tiles) == 6 and len(components(characters="gordon,felicia") - tiles) == 2


def test_a_battle_notes_who_acts_first_and_where_bases_stop():
    match, _, notes = surveyed("antigemme", "random,random")
    first = next(at for at, step in enumerate(match.steps) if any(e.type == "activate" for e in step.events))
    assert notes.order[0] == match.to_move_at(first - 1) and notes.turns == 1
    moved = sum(
        len(each) - 1 for verb in ("walk", "run", "assault", "close") for each in actions(match, verb)
    )
    assert len(notes.places["moves"]) >= moved > 0


@pytest.mark.parametrize(
    ("leaders", "changes", "comeback"),
    [("ww-w", 0, False), ("l-l-", 1, None), ("wlw", 2, True), ("wl-lw", 2, None), ("", 0, None)],
)
def test_a_tie_is_no_change_of_lead(leaders, changes, comeback, monkeypatch):
    match, survey, _ = surveyed("get")
    notes, winner = survey.read(match.steps), match.prompt.winner
    notes.leaders = [{"w": winner, "l": 1 - winner, "-": None}[each] for each in leaders]
    monkeypatch.setattr(survey, "read", lambda _: notes)
    record = record_of(match, survey, 0, (0, 1))
    assert (record.lead_changes, record.comeback) == (changes, comeback)
