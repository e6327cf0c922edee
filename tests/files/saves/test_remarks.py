"""Times, notes, ratings, variations and changes of seat."""

import json
import random

import pytest

from game.core.match import Match
from game.core.messages import Fault
from game.core.remarks import Rating
from game.core.setup import Seat
from game.files.saves import Autosave, load_match, save_match, saved_games
from tests.contract.tables import finished, new_match


def play(match, count=1, pick=0):
    for _ in range(count):
        legal = match.legal()
        match.seconds_played += 2.5
        match.play(legal[pick % len(legal)])
    return match


def contents(match):
    lines = [match, *(each for each in match.variations if each.last > each.leaves_at)]
    return match.game.setup.seats, [
        (each.leaves_at, each.cursor, each.clock, each.remarks, [(s.action, s.seconds) for s in each.steps])
        for each in lines
    ]


def ended():
    match = finished("norms")
    return Match(match.game, match.seed, list(match.steps))


def test_a_save_from_a_command_has_no_time(tmp_path):
    save_match(ended(), tmp_path / "a.tablee")
    assert b'"seconds"' not in (tmp_path / "a.tablee").read_bytes()


def test_times_notes_ratings_and_variations_are_appended_to_one_file():
    match = play(new_match("norms"), 4)
    autosave = Autosave(match)
    autosave.sync()
    before, node = autosave.path.read_bytes(), autosave.path.stat().st_ino
    match.note(2, ' <b>"Zoé"</b>\nthinks ')
    match.rate(1, 4, "tense")
    first, second = play(match.vary(1), 2, pick=1), play(match.vary(3), 1, pick=1)
    autosave.sync()
    play(first).note(4, "better")
    second.go_to(2)
    autosave.sync()
    assert autosave.path.read_bytes().startswith(before) and autosave.path.stat().st_ino == node
    again, _ = load_match(autosave.path)
    assert contents(again) == contents(match) and len(again.variations) == 2
    assert (again.remarks.notes, again.remarks.ratings) == (
        {2: '<b>"Zoé"</b>\nthinks'},
        {1: Rating(4, "tense")},
    )
    assert [again.seconds_over(step) for step in range(3)] == [None, 2.5, 2.5]
    assert again.variations[0].document() == first.document()
    assert [(each.steps, each.over) for each in saved_games()] == [(4, False)]


def test_a_variation_leaves_the_result_and_the_list_names_the_winner():
    match = ended()
    autosave = Autosave(play(match.vary(3), 2, pick=1))
    autosave.sync()
    [save] = saved_games()
    assert (save.over, save.winners, save.steps) == (True, (match.prompt.winner,), match.last)


def test_an_undone_line_keeps_its_notes_and_variations():
    match = play(new_match("norms"), 5)
    autosave = Autosave(match)
    match.note(1, "early")
    match.note(4, "late")
    play(match.vary(4), pick=1)
    autosave.sync()
    match.go_to(2)
    play(match, pick=1)
    autosave.sync()
    found = {each.line: load_match(each.path)[0] for each in saved_games()}
    assert (found["played"].remarks.notes, found["played"].variations) == ({1: "early"}, ())
    assert (len(found["undone"].remarks.notes), len(found["undone"].variations)) == (2, 1)


def test_a_save_knows_what_a_bot_played_for_a_person():
    match = play(new_match("norms"), 4)
    seat, own = match.to_move, match.game.setup.seats[match.to_move]
    autosave = Autosave(match)
    match.change_seat(seat, Seat("hard", own.name))
    play(match)
    match.change_seat(seat, Seat(own.kind, "Zoé"))
    autosave.sync()
    again, _ = load_match(autosave.path)
    assert [step for step in range(6) if again.kind_at(step) == "hard"] == [5]
    assert again.game.setup.seat_name(seat) == "Zoé" and saved_games()[0].handed_over


def test_whatever_is_done_the_autosave_holds_it():
    match, chance = play(new_match("norms"), 2), random.Random(3)
    autosave = Autosave(match)
    for _ in range(25):
        line = chance.choice([match, *match.variations])
        step = chance.randint(0, line.last)
        chance.choice(
            [
                lambda line, step: play(line, 2, pick=step),
                lambda line, step: play(line.vary(step), pick=1),
                lambda line, step: line.go_to(step),
                lambda line, step: line.note(step, chance.choice(["", "a", "b"])),
                lambda line, step: line.change_seat(0, Seat(chance.choice(["human", "easy"]))),
                lambda line, step: match.drop_variation(line),
            ]
        )(line, step)
        autosave.sync()
        assert contents(load_match(autosave.path)[0]) == contents(match)


@pytest.mark.parametrize(
    "line",
    [
        {"note": "x", "step": 9},
        {"rating": 6, "seat": 0},
        {"rating": 3, "seat": 7},
        {"cursor": 0, "variation": 1},
        {"leaves_at": 9, "variation": 1},
    ],
)
def test_a_line_that_fits_nothing_is_refused_by_its_number(tmp_path, line):
    path = tmp_path / "a.tablee"
    save_match(play(new_match("norms")), path)
    path.write_text(path.read_text("utf-8") + json.dumps(line) + "\n", "utf-8")
    with pytest.raises(Fault) as caught:
        load_match(path)
    assert caught.value.line == 3
