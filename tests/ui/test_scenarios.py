"""What the menu and the table say of a scenario: the briefing, the score panel and the end screen."""

import pygame
import pytest

from game.core.match import Match
from game.files.differences import differences, house_rules_label, special_rules
from game.files.folders import LEVELS
from game.files.rules_page import rules_page
from game.files.saves import load_match, save_match
from game.files.setups import level_files, make_setup, open_game
from game.files.texts import LANGUAGES, Texts
from game.ui.screens.briefing import BriefingDialog
from tests.rules.skirmish.tables import battle, finish, finish_turn, level, scenario, thing
from tests.rules.skirmish.test_scenarios import CORNERS, crowded
from tests.ui.player import new_match

MILL = thing("zone", "mill", 40, 40, 20, 20)
HOLD = {"name": "Hold the mill", "kind": "hold", "what": "mill", "points": 2, "when": "each_turn"}
ALIVE = {"name": "Stay alive", "kind": "survive", "seat": 1}


def at_the_mill(folder, **options):
    game = scenario(folder, MILL, objectives=[HOLD, ALIVE], options=options)
    return battle(game, chief=(50, 50), foot=(20, 80), chief_2=(50, 10))


def with_skirmish_chosen(sit_down, **window):
    player = sit_down(**window)
    player.click("game-skirmish")
    return player


@pytest.mark.parametrize("language", LANGUAGES)
def test_both_games_pages_share_the_b_and_s_rules_which_speak_of_no_gems(language):
    own, other = (rules_page(game, language) for game in ("skirmish", "antigemme"))
    ids = [each.rule for each in own if each.rule]
    assert ids == [*(f"S{n}" for n in range(1, 12)), *(f"B{n}" for n in range(1, 15) if n != 13)]
    shared = own[next(place for place, each in enumerate(own) if each.kind == "part") :]
    assert set(shared) <= set(other)
    text = " ".join(each.marked for each in shared).lower()
    assert [word for word in ("gem", "puppet", "pantin", "column", "colonne", "lixir") if word in text] == []


def test_a_scenarios_file_is_no_house_rule_even_in_a_save(tmp_path):
    barrow = LEVELS / "skirmish" / "the-barrow.tmx"
    save_match(new_match("skirmish", level=barrow), tmp_path / "game.tablee")
    game = load_match(tmp_path / "game.tablee")[0].game
    assert differences(game.setup) == [] and house_rules_label(game.setup) == ""
    assert "The hound wakes" in [Texts().plain(each.title) for each in special_rules(game)]


def test_house_rules_are_told_against_the_scenario_and_not_the_usual_game(tmp_path):
    path = level(tmp_path, MILL, options={"turns": 7, "sight": 20})
    game = open_game(make_setup("skirmish", level=path, options={"turns": 5}))
    (line,) = map(Texts().plain, differences(game.setup))
    assert "5" in line and "7" in line
    assert [each.rule for each in special_rules(game)] == ["B8"]


def test_choosing_a_scenario_sets_its_seats_teams_and_armies(sit_down):
    player = with_skirmish_chosen(sit_down)
    lobby = player.app.top.lobby
    player.click("seat-file-0", "pick-ember", "level", "level-the-two-bridges")
    assert (len(lobby.seats), lobby.teams, lobby.problem, lobby.picks) == (3, [0, 1, 1], "", {})
    assert "Hold the crossings" in player.reads("summary") and player.find("add-seat") is None
    player.click("level", "level-the-barrow")
    assert (len(lobby.seats), lobby.teams, lobby.problem) == (2, [], "")
    theirs = lobby.game.book.armies[1]
    player.click("seat-file-0", "pick-ember-patrol")
    assert lobby.game.book.armies[1] == theirs != lobby.game.book.armies[0]


def test_a_map_with_ground_for_four_seats_four(sit_down, tmp_path):
    player = sit_down()
    player.app.open_file(level(tmp_path, MILL, *CORNERS))
    player.click("start", "briefing-start")
    assert player.match.game.book.seat_count == 4


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_shipped_scenario_is_briefed_whole_in_the_smallest_window(sit_down, language):
    player = with_skirmish_chosen(sit_down, language=language)
    for path in level_files("skirmish"):
        player.click("level", f"level-{path.stem}")
        assert player.layout_faults() == []
        player.click("start")
        book = player.match.game.book
        assert player.reads("briefing").split() == book.setup.level.text("briefing", language).split()
        assert all(player.find("briefing-map").outlines.values()) and player.layout_faults() == []
        assert bool(player.find("briefing-reserves")) == bool(book.reserves)
        assert bool(player.find("briefing-neutrals")) == bool(book.neutral_kinds)
        assert bool(player.find("briefing-special")) >= bool(book.setup.rules)
        player.click("briefing-start")
        assert player.layout_faults() == []
        player.click("menu", "main-menu")


def test_no_bot_moves_until_the_briefing_is_read_and_it_can_be_read_again(sit_down):
    player = sit_down(new_match("skirmish", "random,random"), briefed=True)
    player.wait(60)
    assert isinstance(player.app.top, BriefingDialog) and player.table.bots.worker is None
    player.key("enter")
    player.until(lambda: player.actions)
    player.click("read-briefing")
    assert player.reads("briefing-start") == "Back to the game"


def test_a_continued_save_is_not_briefed_again(sit_down, tmp_path):
    save_match(new_match("skirmish"), tmp_path / "game.tablee")
    player = sit_down()
    player.app.open_file(tmp_path / "game.tablee")
    assert player.app.top is player.table and player.app.notices.current is None


def test_the_briefing_does_not_tell_which_face_down_token_is_the_prize(sit_down, tmp_path):
    pictures = []
    for names in (("gold", "lead"), ("lead", "gold")):
        tokens = [thing("token", name, 30 + 40 * n, 50, hidden=True) for n, name in enumerate(names)]
        game = scenario(tmp_path, *tokens, objectives=[{"kind": "carry", "what": "gold"}])
        player = sit_down(Match.start(game, 1), briefed=True)
        player.app.draw()
        pictures.append(
            pygame.image.tobytes(player.app.surface.subsurface(player.find("briefing-map").rect), "RGB")
        )
    assert pictures[0] == pictures[1]


def test_no_number_hides_a_neutral_in_the_middle_of_a_zone(sit_down, tmp_path):
    pictures = []
    for objectives in ([HOLD], []):
        troll = thing("neutral", "Troll", 50, 50)
        game = scenario(tmp_path, MILL, troll, neutrals=[{"name": "Troll"}], objectives=objectives)
        player = sit_down(Match.start(game, 1), briefed=True)
        player.app.draw()
        middle = pygame.Rect(player.find("briefing-map").rect.center, (0, 0)).inflate(12, 12)
        pictures.append(pygame.image.tobytes(player.app.surface.subsurface(middle), "RGB"))
    assert pictures[0] == pictures[1]


def test_the_briefing_says_that_every_match_is_kept_back_and_names_them(sit_down, tmp_path):
    reserves = [{"units": {"role": "bow"}, "turn": 3}]
    game = scenario(tmp_path, MILL, reserves=reserves, options={"armies": ["azure-patrol", "ember-patrol"]})
    said = sit_down(Match.start(game, 1), briefed=True).reads("briefing-reserves")
    assert "keeps back every unit that has the role bow" in said and "Crossbows and Slingers" in said


def test_the_rules_page_lists_the_scenario_in_play(sit_down):
    player = sit_down(new_match("skirmish", level=LEVELS / "skirmish" / "the-barrow.tmx"))
    player.key("f1")
    assert "The hound wakes" in player.reads("briefing-special") and "Wight" in player.reads(
        "briefing-neutrals"
    )
    assert player.find("house-rules-part") is None and player.find("S11") and player.layout_faults() == []


def test_the_score_panel_says_what_each_objective_has_paid_and_would_pay(sit_down, tmp_path):
    match = at_the_mill(tmp_path, points_to_win=9, break_percent=80)
    finish_turn(match)
    player = sit_down(match)
    cells = [player.reads(f"paid-{index}-{side}") for index in (0, 1) for side in (0, 1)]
    assert cells == ["2 +2", "0", "–", "0 +1"]
    assert player.reads("forecast") == "If it ended now 4 1"
    assert player.reads("to-win") == "First to 9 2 0" and player.reads("to-break").endswith("0 50")
    assert "Player 1 is winning it" in Texts().plain(player.find("objective-0").tip.footer)


def test_pointing_at_an_objective_lights_its_objects_and_no_others(sit_down, tmp_path):
    player = sit_down(at_the_mill(tmp_path))
    player.click("fit")
    player.wait()

    def colours(pointed):
        player.move(player.pixel(pointed))
        player.app.draw()
        return [player.app.surface.get_at(player.on_board(at)) for at in ((43, 57), (50, 10))]

    plain, mill, chief = map(colours, ("menu", "objective-0", "objective-1"))
    assert mill[0] != plain[0] == chief[0] and chief[1] != plain[1] == mill[1]


@pytest.mark.parametrize("teams", [[], [0, 1, 0, 1]])
@pytest.mark.parametrize("language", LANGUAGES)
def test_four_seats_and_thirty_objectives_fit_the_smallest_window(sit_down, tmp_path, language, teams):
    options = {"turns": 1, "teams": teams, "points_to_win": 100, "break_percent": 100}
    game = scenario(tmp_path, MILL, *CORNERS, seats=4, objectives=[HOLD] * 30, options=options)
    match = battle(game, chief=(50, 50), chief_2=(90, 10), chief_3=(10, 10), chief_4=(90, 90))
    player = sit_down(match, language=language)
    assert player.layout_faults() == [] and player.pixel("objective-29")
    finish(match)
    player.table.go_to(match.last)
    player.table.show_ending(True)
    assert player.layout_faults() == [] and player.pixel("ending-menu")
    assert player.reads("ending-score").split()[3 if language == "fr" else 2] == "60"


def test_the_end_screen_says_where_each_point_came_from_and_what_was_lost(sit_down, tmp_path):
    match = at_the_mill(tmp_path, turns=2, handicap=3, handicap_seat=1)
    finish(match)
    player = sit_down(match)
    assert [player.reads(key) for key in ("award-0", "award-1", "award-handicap", "ending-score")] == [
        "Hold the mill 4 0",
        "Stay alive 0 1",
        "Head start 0 3",
        "Victory points 4 4",
    ]
    assert player.reads("models-lost") == "Models lost 0 of 3 2 of 3" and player.reads("cost-lost").endswith(
        "50%"
    )


def test_l_anti_gemme_is_briefed_only_on_a_scenarios_map(sit_down, tmp_path):
    player = sit_down(Match.start(crowded(tmp_path, "antigemme", 2), 1), briefed=True)
    assert "Pairs of gems" in player.reads("briefing-objectives") and player.picture()
    player.click("briefing-start")
    assert player.find("objectives") and player.find("lock")
    player = sit_down(new_match("antigemme"), briefed=True)
    assert player.app.top is player.table and player.find("objectives") is None


def test_the_board_is_still_explained_beside_the_end_screen(sit_down, tmp_path):
    match = at_the_mill(tmp_path, turns=1)
    finish(match)
    player = sit_down(match)
    player.click("fit")
    player.move(player.on_board((43, 57)))
    player.wait()
    assert player.callout().startswith("S4")
    player.key("f1")
    assert player.app.top.start_at == "S4"


def test_the_army_builder_never_saves_over_a_shipped_scenarios_army(sit_down):
    player = with_skirmish_chosen(sit_down)
    player.click("level", "level-the-barrow", "army-builder")
    assert not player.app.top._target().is_relative_to(LEVELS)


def test_a_count_is_worded_as_a_product(sit_down):
    player = sit_down(new_match("skirmish", level=LEVELS / "skirmish" / "the-siege-park.tmx"), briefed=True)
    assert "points × the number of" in player.reads("briefing-objectives")
