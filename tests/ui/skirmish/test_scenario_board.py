"""A scenario's objects at the table, by mouse, in both games that have them."""

from random import Random

import pytest

from game.core.events import RULE_EVENTS
from game.core.match import Match
from game.files.texts import Texts
from game.rules.skirmish import events
from game.rules.skirmish.layout import LOOKS
from game.ui.boards.antigemme.narration import AntiGemmeNarrator
from game.ui.boards.skirmish import terrain
from game.ui.boards.skirmish.declared.narration import DeclaredNarrator
from game.ui.context import CONTEXT
from tests.rules.skirmish.tables import battle, play_at_random, scenario, thing
from tests.rules.skirmish.test_scenarios import CORNERS, HOLD, MILL, TROLL, crowded
from tests.ui.antigemme.hand import click, drag, hover, summary, verbs
from tests.ui.antigemme.test_random_input import fumble

COLUMNS = [thing("column", "", x, 47, 6, 6) for x in (24, 70)] + [thing("cover", "", 48, 48, 4, 4)]
FAR = {"chief_2": (90, 5), "foot_2": (80, 5)}


@pytest.fixture(params=["skirmish", "antigemme"])
def table(request, tmp_path, sit_down):
    """Seat 0's chief stands south of the middle, and has the move."""

    def open_table(*things, places=None, **document):
        own = COLUMNS if request.param == "antigemme" else []
        game = scenario(tmp_path, *things, *own, game=request.param, **document)
        places = {"chief": (50, 70), "foot": (10, 90)} | FAR | (places or {})
        player = sit_down(battle(game, **{unit: at for unit, at in places.items() if at}))
        player.wait()
        return player

    return open_table


def tip_at(player, spot):
    hover(player, spot)
    player.wait()
    return player.callout()


def preview(player, start, end):
    drag(player, start, end, drop=False)
    lines = summary(player)
    player.key("escape")
    player.up()
    return lines


def log(player):
    player.wait()
    return " ".join(player.texts())


def test_a_preview_says_what_becomes_of_a_zone(table):
    player = table(MILL, objectives=[HOLD])
    assert "Would take “mill”" in preview(player, (50, 70), (50, 58))
    assert not any("mill" in line for line in preview(player, (50, 70), (50, 64)))


@pytest.mark.parametrize(
    ("places", "end", "line"),
    [
        ({"chief": (50, 58)}, (50, 66), "Would lose “mill”"),
        ({"chief_2": (44, 44)}, (50, 58), "Contests “mill”: nobody would hold it"),
        ({"foot_2": (44, 44)}, (50, 58), "Not enough to take “mill”"),
        ({"chief": (50, 58), "chief_2": (44, 44)}, (50, 66), "Leaves “mill” to the enemy"),
    ],
)
def test_a_preview_weighs_the_unit_against_the_others_in_a_zone(table, places, end, line):
    assert line in preview(table(MILL, places=places), places.get("chief", (50, 70)), end)


def test_a_zone_says_who_holds_it_who_would_and_what_lies_under_it(table):
    player = table(MILL, thing("cover", "", 40, 40, 8, 8), places={"chief": (50, 58)}, objectives=[HOLD])
    tip = tip_at(player, (44, 44))
    assert tip.startswith("S4 Mill Nobody holds it. If the turn ended now, Player 1 would.")
    assert "Cover" in CONTEXT.texts.plain(player.app.top.shown_tip().footer)


def test_a_token_is_chosen_on_the_board_and_named_only_once_turned_over(table):
    tokens = [thing("token", f"secret{n}", 6 + 2 * n, 88, hidden=True) for n in range(3)]
    player = table(*tokens, places={"chief": (8, 96), "foot": (30, 90)})
    assert tip_at(player, (6, 88)).startswith("S5 Face-down token")
    assert any(line.startswith("Picks up 2 of: a face-down") for line in preview(player, (8, 96), (8, 90)))
    drag(player, (8, 96), (8, 90))
    player.wait()
    assert "secret" not in log(player) and "take which token?" in log(player)
    click(player, (5.5, 87.5))
    assert log(player).count("turned a token over") == 1
    click(player, "token2")
    carried = [each for each in player.match.state.tokens if each.carrier]
    assert [each.id for each in carried] == ["token0", "token2"]
    assert [each.name for each in player.match.state.tokens if each.name in log(player)] == [
        each.name for each in carried
    ]


def test_face_down_tokens_look_the_same_whatever_they_are(tmp_path, sit_down):
    game = scenario(
        tmp_path, *(thing("token", name, 20 * n + 20, 50, hidden=True) for n, name in enumerate("abc"))
    )
    matches = [battle(game, seed=seed, chief=(50, 70), **FAR) for seed in (1, 2, 3)]
    assert len({tuple(each.name for each in match.state.tokens) for match in matches}) > 1
    pictures, kinds = set(), set()
    for match in matches:
        player = sit_down(match)
        player.wait()
        pictures.add(player.picture())
        kinds.add(tuple(player.table.board.editables().pieces(match.document())))
    assert len(pictures) == len(kinds) == 1


def test_a_unit_reaches_an_exit_and_leaves_by_its_button(table):
    player = table(thing("exit", "ford", 40, 76, 20, 6))
    assert tip_at(player, (42, 80)).startswith("S9 Ford An exit for every side")
    assert "Reaches an exit, and may then leave" in preview(player, (50, 70), (50, 77))
    drag(player, (50, 70), (50, 77))
    player.wait()
    assert player.find("leave")
    click(player, "prompt-leave")
    assert "Chief left by an exit." in log(player)


def test_a_neutral_has_a_tip_and_a_card_and_warns_before_it_is_provoked(table):
    player = table(thing("neutral", "Troll", 50, 45, reach=12), neutrals=[TROLL])
    assert tip_at(player, (50, 45)).startswith("S7 Troll Guard. It attacks within 12 cm of its post")
    click(player, (50, 45))
    assert player.reads("card-name") == "Troll"
    assert "Provokes Troll at once" not in preview(player, (50, 70), (50, 60))
    assert "Provokes Troll at once" in preview(player, (50, 70), (50, 58))
    drag(player, (50, 70), (50, 58))
    assert "Troll charged." in log(player)


def test_an_assault_on_a_neutral_that_will_follow_strikes_no_blow(table):
    player = table(
        thing("neutral", "Troll", 50, 60, behaviour="still", when_touched="follow"), neutrals=[TROLL]
    )
    lines = preview(player, (50, 70), (50, 60))
    assert "Touches Troll, who will follow" in lines and not any("To hit" in line for line in lines)
    drag(player, (50, 70), (50, 60))
    assert "who now follows" in log(player) and "strike" not in verbs(player)
    assert "Leads Troll" in tip_at(
        player, player.match.game.field(player.match.state).models_of("chief")[0].at
    )


def test_a_structure_is_struck_by_a_click_but_not_ones_own(table):
    gate, hut = thing("structure", "gate", 47, 58, 6, 3), thing("structure", "hut", 58, 68, 4, 4, seat=0)
    player = table(gate, hut)
    assert "belongs to Player 1" in tip_at(player, (60, 70))
    click(player, "unit-chief", (60, 70))
    assert player.actions == []
    click(player, "unit-chief", (50, 59))
    assert "Chief struck “gate”." in log(player)


def test_a_reserve_says_when_it_comes_and_is_dragged_on_in_the_middle_of_a_turn(table):
    call = {"on": "move", "once": "game", "do": [{"effect": "spawn", "reserve": "help"}]}
    reserves = [{"name": "help", "seat": 1, "units": {"name": "foot"}, "entry": "road"}]
    player = table(
        thing("entry", "road", 85, 75, 15, 20), reserves=reserves, rules=[call], places={"foot_2": None}
    )
    player.move(player.pixel("unit-foot_2"))
    player.wait()
    assert "it arrives when a rule calls it, by “road”" in player.callout()
    drag(player, (50, 70), (50, 65))
    player.wait()
    player.wait()
    player.drag("unit-foot_2", player.on_board((92, 85)))
    click(player, "confirm")
    assert "Player 2 brought on Foot from the reserve." in log(player)


def test_the_free_hand_moves_tokens_structures_and_flags(table):
    things = MILL, thing("token", "relic", 20, 70), thing("structure", "gate", 70, 70, 6, 4)
    player = table(*things, neutrals=[TROLL])
    click(player, "menu", "free-hand", "fit")
    drag(player, (20, 70), (50, 70))
    drag(player, (73, 72), (73, 82))
    player.drag("supply-a flag 1", player.on_board((45, 45)))
    player.drag("supply-a neutral troll", player.on_board((30, 80)))
    click(player, "free-structures-0-health-minus")
    state = player.match.state
    assert (state.tokens[0].carrier, state.zones[0].holder, len(state.neutrals)) == ("chief", 1, 1)
    assert state.structures[0].health == 3 and min(y for _, y in state.structures[0].outline) > 79
    player.drag(player.on_board((50, 50)), (5, 5))
    assert player.match.state.zones[0].holder is None


@pytest.mark.parametrize("language", ["en", "fr"])
def test_four_seats_deploy_on_every_edge_and_any_of_them_may_start(tmp_path, sit_down, language):
    game = scenario(tmp_path, MILL, *CORNERS, seats=4, options={"teams": [0, 1, 0, 1]})
    player = sit_down(Match.start(game, 1), language=language)
    while player.match.state.turn == 0:
        player.wait()
        gestures = player.table.board.gestures
        if gestures.prompt == "deploy" and gestures.deployment.confirmed.isdisjoint(gestures.ready):
            click(player, "deploy-army", "confirm")
    player.wait()
    assert player.layout_faults() == []
    click(player, "first-3")
    assert player.match.to_move == 3


@pytest.mark.parametrize(("name", "seats"), [("skirmish", 4), ("antigemme", 2)])
def test_a_crowded_battle_is_animated_and_told_in_both_languages(tmp_path, sit_down, name, seats):
    match = Match.start(crowded(tmp_path, name, seats), 1)
    player = sit_down(Match.start(match.game, 1))
    narrator_type = AntiGemmeNarrator if name == "antigemme" else DeclaredNarrator
    while match.to_move is not None and match.state.turn < 4:
        told = [each for each in play_at_random(match).events if not isinstance(each, RULE_EVENTS)]
        player.table.board.show(match.view(None), told)
        player.tick(seconds=0.4)
        for line in narrator_type(match.game.book, match.view(None)).lines(told):
            english, french = (Texts(language).plain(line.wording) for language in ("en", "fr"))
            assert english != french and english[-1] in ".!" and "None" not in english


def test_every_event_of_a_scenario_has_a_sentence():
    kinds = [each.type for each in events.SCENARIO_EVENTS]
    assert [
        kind for kind in kinds for each in ("en", "fr") if not Texts(each).has(f"skirmish-log-{kind}")
    ] == []


def test_every_look_can_be_drawn():
    assert set(LOOKS) == set(terrain.FLAT_COLOURS)
    assert {*LOOKS, *terrain.STRUCTURE_LOOKS, terrain.RUBBLE} == set(terrain.PAINTERS)


@pytest.mark.parametrize(("name", "seats", "start"), [("skirmish", 3, 25), ("antigemme", 2, 15)])
def test_random_input_leaves_the_picture_true(tmp_path, sit_down, name, seats, start):
    match, random = Match.start(crowded(tmp_path, name, seats), 1), Random(1)
    while match.cursor < start:
        play_at_random(match)
    player = sit_down(match)
    player.table.session.asks_before_undo = False
    for _ in range(40):
        fumble(player, random)
        while len(player.app.screens) > 1:
            player.key("escape")
    player.wait(60)
    player.wait(60)
    shown, view = player.table.board.animations, match.view(None)
    assert (tuple(shown.models.values()), tuple(shown.tokens.values())) == (view.models, view.tokens)
