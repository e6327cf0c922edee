"""Notes and ratings, by mouse."""

from game.core.match import Match
from game.core.remarks import Rating
from game.files.saves import load_match, saved_games
from tests.contract import tables


def saved():
    return load_match(saved_games()[0].path)[0]


def test_notes_are_added_edited_and_removed_and_steps_are_timed_in_the_sandbox_too(sit_down):
    match = tables.new_match("sandbox")
    player = sit_down(match, language="fr")
    player.tick(seconds=2)
    player.table.play(match.game.parse(tables.SANDBOX_GAME.split("; ")[0]))
    player.click("note")
    player.type("**now** {x}")
    player.click("note-earlier")
    player.type("before")
    assert player.layout_faults() == []
    player.key("escape")
    assert saved().remarks.notes == {0: "before", 1: "**now** {x}"} and match.cursor == 1
    assert saved().seconds_over(1) >= 2
    last = f"log-{len(player.table.history.lines) - 1}"
    assert player.reads(last) == "**now** {x}"
    player.click(last)
    player.type("!")
    player.key("enter")
    player.click("note-mark-0", "note-remove")
    assert saved().remarks.notes == {1: "**now** {x}!"} and not player.find("note-mark-0")


def test_each_person_rates_the_game_at_its_end(sit_down):
    ended = tables.finished("norms")
    player = sit_down(Match(tables.new_match("norms").game, ended.seed, list(ended.steps)))
    player.click("rating-0-4", "rating-1-2", "rating-0-word")
    player.type("tense")
    player.key("enter")
    assert saved().remarks.ratings == {0: Rating(4, "tense"), 1: Rating(2)}
    player.click("rating-1-2")
    assert list(saved().remarks.ratings) == [0] and player.layout_faults() == []
