import pytest

from game.core.match import Match
from game.files.saves import load_match, saved_games
from game.ui.context import CONTEXT
from tests.rules.antigemme.tables import box
from tests.ui.antigemme.hand import battle, click, drag, field_of, hover, summary, verbs
from tests.ui.player import new_match

RANK = [(56, 100), (60, 100), (64, 100)]
MANUAL = {"combat": "manual"}


def test_dropping_on_a_target_shows_the_odds_then_assaults_and_strikes(sit_down):
    player = sit_down(battle({"spearmen": RANK, "raiders": [(58, 88), (62, 88)]}))
    drag(player, (60, 100), (58, 88), drop=False)
    assert summary(player)[1:4] == [
        "of 20 · Assault",
        "3 dice at Raiders",
        "To hit, Attack 4 against Defence 3: 4+",
    ]
    player.up()
    player.wait(1)
    assert verbs(player) == ["assault", "strike", "end"]
    events = [event for step in player.match.steps for event in step.events if event.type == "test"]
    assert player.table.board.animations.tray.throws[-1].faces == tuple(events[-1].args["rolls"])

    player.key("ctrl+z")
    click(player, "undo-once")
    assert player.match.cursor == 0


def test_one_click_closes_in_and_strikes(sit_down):
    for target in ("strike", (60, 97)):
        player = sit_down(battle({"spearmen": RANK, "raiders": [(60, 97)]}))
        click(player, (56, 100), target)
        player.wait()
        assert verbs(player) == ["close", "strike", "end"]


def test_a_walk_leaves_the_shot_and_a_click_takes_it(sit_down):
    player = sit_down(battle({"crossbows": RANK, "raiders": [(60, 70)]}))
    drag(player, (60, 100), (60, 95))
    assert verbs(player) == ["walk"] and player.find("shoot").command and not player.find("walk")
    click(player, (60, 70))
    assert verbs(player) == ["walk", "shoot", "end"]


def test_a_hidden_target_is_refused_before_the_click(sit_down):
    units = {"crossbows": RANK, "raiders": [(56, 70)]}
    player = sit_down(battle(units, terrain=[box("impassable", 45, 80, 70, 84, size=5)]))
    click(player, (60, 100))
    hover(player, (56, 70))
    assert player.callout().startswith("B9")
    click(player, (56, 70))
    assert player.actions == []


def test_a_far_foe_is_explained_and_a_click_shows_its_card(sit_down):
    player = sit_down(battle({"spearmen": RANK, "raiders": [(60, 30)]}))
    click(player, (60, 100))
    hover(player, (60, 30))
    assert player.callout() == "Raiders Has yet to act."
    click(player, (60, 30))
    assert player.reads("card-name") == "Raiders" and not player.find("end")


def test_elixir_and_a_chosen_miracle_on_a_friend(sit_down):
    player = sit_down(battle({"abbess": [(60, 110)], "spearmen": RANK}, elixir=[1, 0]))
    click(player, (60, 110), "elixir", "cast-blessing", (60, 100), "prompt-end")
    assert player.actions == ["elixir abbess", "cast abbess blessing spearmen-2", "end abbess"]


def test_the_keyboard_aims_and_shoots(sit_down):
    player = sit_down(battle({"crossbows": RANK, "raiders": [(60, 70)]}))
    click(player, "unit-crossbows")
    player.key("t", "enter")
    assert player.actions == ["shoot crossbows raiders-1", "end crossbows"]


def test_a_shot_without_a_move_takes_two_clicks_and_undo_gives_the_walk_back(sit_down):
    player = sit_down(battle({"crossbows": RANK, "raiders": [(60, 70)]}))
    click(player, (60, 100))
    hover(player, (60, 70))
    assert summary(player)[-1].startswith("Then stays put.")
    click(player, (60, 70))
    assert verbs(player) == ["shoot", "end"]
    player.key("ctrl+z")
    player.wait()
    assert verbs(player) == ["shoot"] and player.find("walk")


@pytest.mark.parametrize("ask", [lambda player: click(player, "shoot"), lambda player: player.key("v")])
def test_b5_a_shot_asked_for_on_the_card_keeps_the_walk(sit_down, ask):
    player = sit_down(battle({"crossbows": RANK, "raiders": [(60, 70)]}))
    click(player, (60, 100))
    ask(player)
    click(player, (60, 70))
    drag(player, (60, 100), (60, 105))
    assert verbs(player) == ["shoot", "walk", "end"]


def test_b14_a_shot_ends_once_its_results_are_in(sit_down):
    player = sit_down(battle({"crossbows": RANK, "raiders": [(60, 70)]}, options=MANUAL))
    click(player, (60, 100), (60, 70), "done")
    assert verbs(player) == ["shoot", "done", "end"]


def test_staying_on_more_gems_than_it_can_carry_asks_which(sit_down):
    gems = [{"kind": "light", "at": [59, 98]}, {"kind": "dark", "at": [61, 98]}]
    player = sit_down(battle({"spearmen": [(60, 100)]}, gems=gems, edits={"spearmen": {"power": 1}}))
    click(player, (60, 100), "end", "gems-0-1")
    assert field_of(player).units["spearmen"].gems == ("dark",)


def test_answers_show_the_digits_that_give_them(sit_down):
    gems = [{"kind": "light", "at": [59, 98]}, {"kind": "dark", "at": [61, 98]}]
    player = sit_down(battle({"spearmen": [(60, 100)]}, gems=gems, edits={"spearmen": {"power": 1}}))
    click(player, (60, 100))
    player.key("t", "e")
    player.key(player.reads("gems-0-1")[-1])
    assert field_of(player).units["spearmen"].gems == ("dark",)


def test_a_routed_unit_can_only_try_to_rally(sit_down):
    player = sit_down(battle({"spearmen": RANK}, edits={"spearmen": {"routed": True}}))
    click(player, (60, 100))
    assert player.reads("end") == "Try to rally" and not player.find("walk")


def test_the_panel_counts_who_has_yet_to_act(sit_down):
    player = sit_down(battle({"spearmen": RANK}))
    assert "2 yet to act" in player.reads("player-0")
    drag(player, (60, 100), (60, 95))
    assert "1 yet to act" in player.reads("player-0")
    hover(player, (60, 95))
    assert "Has acted this turn." in player.callout()


def test_puppets_are_shown_one_after_another(sit_down):
    player = sit_down(battle({"spearmen": [(37, 85)]}, puppets=[(35.5, 64.5), (41.5, 58.5), (32.5, 58.5)]))
    drag(player, (37, 85), (37, 76))
    moves = [event for event in player.match.steps[-1].events if event.type == "puppet_move"]
    animations, counts = player.table.board.animations, []
    while animations.busy:
        counts.append(sum(trail.number > 0 for trail in animations.trails))
        player.tick(seconds=0.1)
    assert len(moves) == 3 and list(dict.fromkeys(counts)) == [0, 1, 2, 3]
    shown = [list(trail.path[-1]) for trail in animations.trails if trail.number]
    assert shown == [event.args["path"][-1] for event in moves]
    assert list(animations.models.values()) == list(player.match.state.models)


def test_b14_results_are_entered_by_button_and_by_clicking_a_base(sit_down):
    foes = [(60, 97), (60, 93.5), (60, 90)]
    player = sit_down(battle({"spearmen": [(60, 100), (63.5, 100)], "raiders": foes}, options=MANUAL))
    click(player, (60, 100), "strike")
    click(player, "wound-raiders", (60, 90), "rout-raiders", "done")
    assert player.actions[-5:] == [
        "wound raiders-1 1",
        "wound raiders-3 1",
        "rout raiders",
        "done",
        "end spearmen",
    ]


def test_b14_a_column_takes_entered_damage(sit_down):
    player = sit_down(battle({"spearmen": [(37, 64.5)]}, options=MANUAL))
    click(player, (37, 64.5), "strike", "damage-column0", (37, 59), "done")
    assert player.match.state.columns[0].ps == 2


def pass_seconds(player, seconds):
    for _ in range(seconds // 4):
        player.tick(seconds=4)


def test_a2_an_idle_clock_is_saved_every_ten_seconds_and_stops_while_looking_back(sit_down):
    player = sit_down(new_match("antigemme", options={"clock_minutes": 1}))
    click(player, "deploy-unit", "confirm")
    pass_seconds(player, 28)
    played = player.match.seconds_played
    assert played - 10 <= load_match(saved_games()[0].path)[0].seconds_played <= played + 1
    assert played >= 28
    player.table.go_to(0)
    pass_seconds(player, 20)
    assert player.match.seconds_played == played


def test_a2_the_clock_plays_time_up_once_and_survives_a_save(sit_down):
    player = sit_down(new_match("antigemme", options={"clock_minutes": 1}))
    click(player, "deploy-unit", "confirm")
    pass_seconds(player, 40)
    player.table.leave()
    saved, _ = load_match(saved_games()[0].path)

    player = sit_down(saved)
    assert 15 <= player.table.session.seconds_left <= 21
    pass_seconds(player, 40)
    assert verbs(player) == ["deploy", "time_up"] and player.reads("clock") == "Time is up"
    assert sit_down(Match.start(saved.game, saved.seed)).table.session.seconds_left == 60


def test_an_idle_battle_draws_nothing(sit_down):
    player = sit_down(battle({"spearmen": RANK}))
    drag(player, (60, 100), (60, 95))
    player.wait(10)
    player.wait(10)
    assert not any(player.tick(seconds=1) for _ in range(5)) and not CONTEXT.alarms
