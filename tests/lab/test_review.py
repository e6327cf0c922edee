"""The review's engine and its command, on short games."""

import json

import pytest
from msgspec.structs import replace

from game.bots import suggest
from game.cli import main
from game.core.match import Match
from game.core.setup import Seat
from game.files.saves import save_match
from game.lab import review as engine
from game.lab.review import review_of, reviewing
from tests.contract import tables
from tests.reviewed import passed_up_win


@pytest.fixture(autouse=True)
def _little_work(monkeypatch):
    monkeypatch.setattr(engine, "WORK_PER_STEP", 1)


def test_a_win_that_is_passed_up_comes_first_and_is_printed(tmp_path, capsys):
    path = tmp_path / "game.tablee"
    save_match(match := passed_up_win(), path)
    assert main(["review", str(path), "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    assert len(found["chances"]) == 3 and found["chances"][-1] == [0, 1]
    (mistake,) = found["mistakes"]
    assert mistake.pop("loss") > 0.9
    assert mistake == {"step": 1, "seat": 0, "played": match.steps[1].action, "better": "move 0,0"}
    assert found["turning_points"] == [{"step": 1, "seat": 0, "cause": "mistake"}]
    assert main(["review", str(path), "--lang", "fr"]) == 0
    assert "Mieux\u00a0: move 0,0" in capsys.readouterr().out


def test_only_what_people_played_is_judged_unless_none_played():
    match = passed_up_win()
    match.change_seat(0, Seat("easy"))
    match.change_seat(1, Seat("human"))
    review = review_of(match)
    assert review.seats == (0,) and review.mistakes[0].step == 1
    match.remarks = replace(match.remarks, played_by={2: "easy"})
    assert review_of(match).seats == (0, 1)


def test_mistakes_do_not_depend_on_the_cards_that_the_seat_could_not_see():
    match = tables.new_match("get", seed=2)
    game = match.game
    match.change_seat(1, Seat("random"))
    while match.last < 10:
        match.play(suggest(match, "random"))

    def swapped(state):
        count = len(state.hands[1])
        return replace(
            state, hands=(state.hands[0], state.deck[:count]), deck=state.hands[1] + state.deck[count:]
        )

    other = Match(game, match.seed, [replace(step, state=swapped(step.state)) for step in match.steps])
    other.remarks = match.remarks
    first, second = review_of(match), review_of(other)
    assert first.chances != second.chances
    assert first.mistakes and first.mistakes == second.mistakes


def test_a_skirmish_with_the_free_hand_and_a_resignation_fills_up_step_by_step():
    match = tables.new_match("skirmish")
    match.edit(None, verb="dice", dice=[6])
    match.play(match.game.parse("resign 1"))
    *earlier, review = reviewing(match)
    assert len(earlier[0].chances) == 1 and not any(each.is_done for each in earlier) and review.is_done
    assert review.chances[-1] == [1, 0] and not review.mistakes
    assert [(each.step, each.seat, each.cause) for each in review.turning_points] == [(2, 1, "resignation")]


def test_a_swing_that_a_tile_brings_is_luck_and_not_a_decision():
    match = tables.finished("norms")
    review = next(each for each in reviewing(match) if each.turning_points)
    lucky = [each for each in review.turning_points if each.cause == "luck"]
    assert lucky and all(match.steps[each.step].marked for each in lucky)
    assert all(
        abs(review.luck[each.step][each.seat]) > abs(review.decided(each.step)[each.seat]) for each in lucky
    )


def test_a_game_with_no_bots_is_refused(tmp_path, capsys):
    path = tmp_path / "box.tablee"
    save_match(tables.new_match("sandbox"), path)
    assert main(["review", str(path)]) == 1
    assert "box.tablee" in (said := capsys.readouterr().err) and "has no bots" in said
