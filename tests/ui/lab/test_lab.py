"""The lab in the window, by mouse and by keyboard."""

import json
import time
from pathlib import Path

import pytest

from game.files.folders import home
from game.files.saves import saved_games
from game.ui.lab.form import MODES
from tests.house_rules.tables import WHOLE
from tests.lab.benches import sample
from tests.lab.test_command import save_human_game


@pytest.fixture
def in_the_lab(sit_down, monkeypatch, tmp_path):
    monkeypatch.setattr("game.lab.running.cores", lambda: 1)
    monkeypatch.setattr("game.ui.screens.busy.documents_folder", lambda: tmp_path)
    monkeypatch.chdir(tmp_path)

    def enter(game="get", **window):
        player = sit_down(**window)
        player.click("lab", "game", f"game-{game}")
        return player

    return enter


def retype(player, key, text):
    player.click(key)
    player.key("ctrl+a")
    player.type(text)


def with_quick_bots(player):
    player.click("bot-0", "level-random", "bot-1", "level-random", "games", "games-20")
    player.app.top.question.lobby.set_option("trophies", 1)


def run_to_the_end(player):
    player.click("run")
    if player.app.top.run:
        player.app.top.run.wait()
    player.tick()


def test_a_house_rule_is_compared_saved_watched_and_taken_back_to_the_menu(in_the_lab, tmp_path):
    player = in_the_lab()
    player.click("bot-0", "level-random", "bot-1", "level-random", "games", "games-20")
    retype(player, "option-lead", "1")
    assert "What do my rules change?" in player.reads("mode")
    run_to_the_end(player)
    assert "Games are shorter. What it changes: Lead to escape (G10): 1" in player.reads("findings")

    for kind in ("html", "json", "csv"):
        player.click("save", f"save-{kind}")
        assert "Save the report as" in player.reads("dialog")
        player.click("confirm")
        player.until(lambda: player.find("open"))
        assert f"playtest-get.{kind}" in player.reads("dialog")
        player.key("escape")
    assert "Try next" in (tmp_path / "playtest-get.html").read_text("utf-8")
    assert [
        each["games"] for each in json.loads((tmp_path / "playtest-get.json").read_bytes())["variants"]
    ] == [20, 20]
    rows = (tmp_path / "playtest-get.csv").read_text("utf-8").splitlines()
    assert len(rows) == 41 and rows[0].startswith("\ufeffvariant,")

    longest = player.app.top.results.base.tally.kept[1]
    player.click("tab-games", "watch-1")
    assert (player.match.seed, player.match.cursor, player.match.last) == (longest.seed, 0, longest.actions)
    player.click("notice-close", "way-back")
    assert player.find("watch-1") and saved_games() == []
    player.click("back")
    assert player.app.top.panel.lobby.setup.options.lead == 1


@pytest.mark.parametrize(
    ("clicks", "total"),
    [((), 20), (("skill",), 40), (("mode", "mode-sweep", "variable", "variable-lead", "skill"), 120)],
)
def test_the_games_announced_are_the_games_played(in_the_lab, clicks, total):
    player = in_the_lab()
    with_quick_bots(player)
    player.click("mode", "mode-measure", "until", "until-0", *clicks)
    assert player.reads("workload").startswith(f"{total} games in all")
    player.click("run")
    run = player.app.top.run
    run.wait()
    counted = sum(column.tally.games for column in run.results.columns)
    assert run.progress.done == run.progress.total == counted + run.results.skill_games == total


def test_a_run_ends_once_it_knows_and_can_be_given_more_games(in_the_lab):
    player = in_the_lab(language="fr")
    player.click("bot-0", "level-random", "bot-1", "level-random")
    assert "Au plus" in player.reads("workload")
    retype(player, "option-lead", "1")
    player.click("until", "until-10")
    run_to_the_end(player)
    lab = player.app.top
    games = lab.results.base.tally.games
    assert lab.results.settled and games < 400 and "plus courtes" in player.reads("findings")
    player.click("more-games", "more-games-20")
    lab.run.wait()
    player.tick()
    assert [column.tally.games for column in lab.results.columns] == [games + 20] * 2


def test_strength_is_offered_where_it_takes_games_of_its_own(in_the_lab):
    player = in_the_lab("norms")
    player.click("games", "games-20", "strength")
    assert "plus about 40 for strength" in player.reads("workload")
    assert player.app.top.question.study().strength_games == 20
    player.click("game", "game-get")
    assert "Measure strength" not in player.texts()


def test_the_values_of_a_switch_are_offered_in_words(in_the_lab):
    player = in_the_lab("norms", language="fr")
    player.click("mode", "mode-sweep", "variable", "variable-pawns_block")
    assert player.reads("values").endswith("oui.")
    variants = player.app.top.question.study().batch.variants
    assert [each.setup.options.pawns_block for each in variants] == [False, True]
    player.click("option-pawns_block")
    assert player.reads("values").endswith("non.")
    assert not player.app.top.question.study().batch.variants[1].setup.options.pawns_block


def test_stop_keeps_the_games_so_far_and_the_window_then_rests(in_the_lab):
    player = in_the_lab()
    with_quick_bots(player)
    player.click("games", "games-10000", "run")
    run = player.app.top.run
    while not (run.progress.done or run.done):
        time.sleep(0.02)
    player.wait(1)
    assert not player.reads("progress").startswith("0 of")
    player.key("escape")
    player.until(lambda: player.app.top.run is None)
    assert 0 < player.app.top.results.base.tally.games < 10_000
    assert any("stopped early" in each for each in player.texts())
    player.wait()
    assert not player.tick(seconds=2)


def test_the_form_makes_a_sweep_a_search_and_a_comparison_with_a_file(in_the_lab, tmp_path):
    player = in_the_lab()
    question = player.app.top.question
    player.click(
        "mode",
        "mode-sweep",
        "variable",
        "variable-in-cards.s.count",
        "variable-in-cards.bomb.do.step_back.count",
        "variable-cards.bomb.count",
    )
    retype(player, "values", "0, 7")
    assert [each.setup.options.deck["bomb"] for each in question.study().batch.variants[1:]] == [0, 7]

    player.click("mode", "mode-tune", "variable", "variable-lead", "metric", "metric-role.monster")
    retype(player, "target", "0,5 %")
    search = question.study()
    assert (search.key, search.metric, search.target) == ("lead", "role.monster", 0.005)
    assert (search.low, search.high) == (3, 9)

    (tmp_path / "mine.toml").write_text('name = "Mine"\n[options]\nlead = 2')
    player.click("mode", "mode-file", "rival", "entry-mine.toml", "confirm")
    assert [each.name for each in question.study().batch.variants] == ["base", "Mine"]


@pytest.mark.parametrize(
    ("mode", "said"),
    [
        ("compare", "usual rules"),
        ("file", "Choose a house-rules file"),
        ("tune", "Type a number"),
        ("folder", "no saved game"),
    ],
)
def test_what_is_missing_is_said(in_the_lab, mode, said):
    player = in_the_lab()
    player.click("mode", f"mode-{mode}")
    run_to_the_end(player)
    assert said in player.reads("problem")


def test_a_folder_of_saves_is_studied_by_keyboard(in_the_lab, tmp_path):
    save_human_game(tmp_path / "home" / "saves" / "friday" / "one.tablee", 1)
    save_human_game(tmp_path / "home" / "saves" / "elsewhere.tablee", 2)
    player = in_the_lab()

    def press(*keys):
        for key in keys:
            for _ in range(60):
                if player.app.top.attention.focused == key:
                    break
                player.key("tab")
            assert player.app.top.attention.focused == key
            player.key("enter")

    press("mode", "mode-folder", "folder", "entry-friday", "confirm", "run")
    player.until(lambda: player.app.top.run is None)
    assert "One saved game" in player.texts()
    press("tab-skill")
    assert "Zoë" in player.texts()


def show(player, game):
    player.app.top.show_results(sample(game))
    player.tick()


@pytest.mark.parametrize(
    ("game", "size", "language"),
    [
        ("get", (1024, 700), "fr"),
        ("norms", (1360, 780), "fr"),
        ("antigemme", (1024, 700), "en"),
        ("skirmish", (1024, 700), "fr"),
    ],
)
def test_nothing_is_clipped_on_any_page_or_form(in_the_lab, game, size, language):
    player = in_the_lab(game, size=size, language=language)
    for mode in MODES:
        player.app.top.question.set_mode(mode)
        player.app.top.refresh()
        assert player.layout_faults() == []
    show(player, game)
    pages = ("summary", "wins", "length", "endings", "leads", "skill", "strength", "uses", "heat", "games")
    for page in (*pages, "objectives") if game == "skirmish" else pages:
        player.click(f"tab-{page}")
        assert player.find(f"page-{page}") and player.layout_faults() == []


def test_hovering_over_the_board_gives_that_cells_figure(in_the_lab):
    player = in_the_lab("norms")
    show(player, "norms")
    player.click("tab-heat")
    plan = next(each for each in player.app.top.root.walk() if type(each).__name__ == "Plan")
    player.move(plan.rect.center)
    assert player.callout() == "0,0: 1 a game"


def test_house_rules_saved_earlier_are_picked_under_the_question(in_the_lab):
    player = in_the_lab()
    file = home() / "house_rules" / "short.toml"
    file.parent.mkdir(parents=True)
    file.write_text('game = "get"\nname = "Short chases"\n[options]\nlead = 2\n')
    assert "Usual rules" in player.reads("load-rules")
    player.click("load-rules", "own-short")
    assert "Short chases" in player.reads("load-rules")
    assert "What do my rules change?" in player.reads("mode")
    assert [each.setup.options.lead for each in player.app.top.question.study().batch.variants] == [6, 2]


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_house_rules_have_a_page_of_their_own(in_the_lab, language):
    player = in_the_lab("norms", language=language)
    player.app.top.question.lobby.set_all(Path("quick"), WHOLE, {})
    player.click("bot-0", "level-easy", "bot-1", "level-random", "games", "games-20")
    run_to_the_end(player)
    assert "Manners" in player.reads("page-summary")
    player.click("tab-house")
    page = player.reads("page-house")
    names = {"en": ("Wages", "Boots", "Gold"), "fr": ("Salaire", "Bottes", "Or,")}[language]
    assert all(name in page for name in (*names, "Broke", "debt")) and player.layout_faults() == []
