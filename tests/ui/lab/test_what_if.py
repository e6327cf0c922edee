"""What if?, from the table and back, with a grid picked by its words."""

from game.files.saves import saved_games
from game.lab.batch import play_out
from tests.ui.lab.test_lab import retype, run_to_the_end
from tests.ui.player import new_match


def test_a_moment_is_played_on_under_other_rules_and_the_game_is_left_untouched(sit_down, monkeypatch):
    monkeypatch.setattr("game.lab.running.cores", lambda: 1)
    match = new_match("get", "random,random", options={"trophies": 1})
    play_out(match, 8)
    match.go_to(5)
    player = sit_down(match)
    table, steps = player.table, list(match.steps)
    player.click("what-if", "rule", "example-banana-skins", "bot-0", "level-random", "bot-1", "level-random")
    lab = player.app.top
    lab.question.games = 3
    recipe = lab.question.study().batch
    assert [each.name for each in recipe.variants] == ["base", "Banana skins"] and recipe.position.step == 5

    player.click("mode", "mode-sweep", "variable", "variable-in-cards.s.count")
    player.click("variable-in-cards.bomb.do.step_back.count", "variable-cards.bomb.do.step_back.count")
    retype(player, "values", "2, 5")
    player.click("second", "second-open_hand")
    assert "Bomb › Step back › How many" in player.reads("variable")
    run_to_the_end(player)
    assert [each.variant.name for each in lab.results.columns[-2:]] == [
        f"cards.bomb.do.step_back.count=5 open_hand={value}" for value in ("false", "true")
    ]
    assert player.find("findings").rect.top < player.find("page-summary").rect.centery
    player.click("tab-sweep")
    assert not player.layout_faults()

    player.click("tab-games", "watch-0")
    assert player.match.first_step == 5 and player.match is not match
    player.click("way-back", "back")
    assert player.table is table and (match.steps, match.cursor) == (steps, 5)
    assert len(saved_games()) == 1 and not player.find("way-back")
