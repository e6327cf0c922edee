from typing import get_args

import pygame
import pytest
from msgspec.structs import replace

from game.bots import suggest
from game.core.events import RULE_EVENTS, seen_by
from game.core.level import Decoration
from game.core.match import Match
from game.files.setups import open_game
from game.files.texts import Texts
from game.rules.get.actions import Discard, Lay, Play, Start
from game.rules.get.cards import card_from_name
from game.rules.get.events import GetEvent
from game.ui.boards.get import narration, pieces
from tests.rules.get.tables import BANANA_SKINS, EVERY_EFFECT, SNOOPING, U, house_game, new_game, position
from tests.ui.get.hand import at, play_by_mouse, take_up

HOUSE_RULES = """
game = "get"
rules = [
  { name = "Gift", on = "chase_start", do = [{ effect = "draw", who = "chosen" }] },
  { name = "Luck", on = "trophy", do = [{ effect = "roll", outcomes = [[], [{ effect = "draw" }]] }] },
]
"""
BOOKKEEPING = ("turn_start", "turn_end", "may_steal")
SECRETS = {"receive", "see", "lose"}
DECISIONS = {
    *("start", "head_start", "turn", "bonus_play", "bonus_discard"),
    *("forced_discard", "target", "rescue", "answer"),
}


def played(game, seed, level="random", steps=300):
    match = Match.start(game, seed)
    while match.to_move is not None and match.last < steps:
        match.play(suggest(match, level))
    return match


def games_of_every_kind(folder):
    texts = (BANANA_SKINS, EVERY_EFFECT, HOUSE_RULES, SNOOPING)
    return [new_game(), *(house_game(folder, text) for text in texts)]


def test_every_event_is_narrated_in_both_languages(tmp_path):
    told, languages = {}, (Texts("en"), Texts("fr"))
    for game in games_of_every_kind(tmp_path):
        for step in (step for seed in range(8) for step in played(game, seed).steps):
            events, view = seen_by(step.events, None), game.view(step.state, None)
            for event in events:
                if not isinstance(event, RULE_EVENTS):
                    sentence = narration.sentence(game, event, view.monster)
                    assert (sentence is None) == (event.type in BOOKKEEPING), event
                told.setdefault(event.type, set())
            shape = tuple((each.type, each.args.get("card"), each.args.get("count")) for each in events)
            if shape not in told[events[0].type]:
                told[events[0].type].add(shape)
                for line in narration.narrate(game, events, view, events):
                    english, french = (each.plain(line.wording) for each in languages)
                    assert english != french and english[-1] in ".!" and french[-1] in ".!"
    assert set(told) >= {each.type for each in get_args(GetEvent)} - SECRETS | {"house_rule"}


@pytest.mark.parametrize("language", ["en", "fr"])
def test_every_decision_fits_the_smallest_window(sit_down, tmp_path, language):
    game, seen = house_game(tmp_path, EVERY_EFFECT), set()
    for seed in range(12):
        match = played(game, seed)
        firsts = {step.state.decision: index for index, step in enumerate(match.steps) if step.state.decision}
        if new := firsts.keys() - seen:
            player = sit_down(match, language=language)
        for decision in new:
            player.table.go_to(firsts[decision])
            assert player.layout_faults() == []
            take_up(player)
            assert player.layout_faults() == [], decision
            assert player.table.stage.box.contains(player.find("hand").rect)
        seen |= new
        if seen == DECISIONS:
            break
    assert seen == DECISIONS


def test_a_whole_game_by_mouse_from_the_menu_to_the_end_screen(sit_down, monkeypatch):
    monkeypatch.setattr("secrets.randbits", lambda _: 6)
    player = sit_down()
    player.click("game-get", "seat-1-human", "start")
    match = player.match
    monkeypatch.setattr(player.app, "draw", lambda: None)
    while match.to_move is not None:
        action = suggest(match, "easy")
        play_by_mouse(player, action)
        assert player.actions[-1] == match.game.format(action)
    monkeypatch.undo()
    player.until(lambda: player.find("ending-title"))
    assert max(match.state.trophies) == 3 and player.reads("ending-title").endswith("wins!")
    assert player.table.board.scene.links, "the last chase stays on the table"


@pytest.mark.parametrize("rules", [EVERY_EFFECT, HOUSE_RULES], ids=["cards", "rules"])
def test_house_ruled_games_are_played_by_mouse_and_drawn_in_motion(sit_down, tmp_path, rules):
    match = Match.start(house_game(tmp_path, rules), 3)
    player = sit_down(match)
    while match.to_move is not None and match.last < 12:
        action = suggest(match, "random")
        play_by_mouse(player, action)
        assert player.actions[-1] == match.game.format(action)
        player.tick(seconds=0.4)


def test_a_huge_hand_overlaps_and_every_card_can_be_reached(sit_down):
    player = sit_down(position("S S", "S", "L " * 19 + "R", U))
    take_up(player)
    for slot in (0, 7, 19):
        player.click(f"card-{slot}")
        assert player.table.board.gestures.held == slot


def test_every_card_has_a_face_of_its_own_at_any_size(sit_down, tmp_path):
    sit_down()
    cards = [*house_game(tmp_path, EVERY_EFFECT).kit.cards.values(), card_from_name("monster-3")]
    assert len({pygame.image.tobytes(pieces.face_picture(card, {})(76), "RGBA") for card in cards}) == len(
        cards
    )
    assert {
        pieces.drawn(pieces.design_of(card, {}), size, "west").size for card in cards for size in (1, 9)
    } == {(1, 1), (9, 9)}


def test_a_levels_decorations_are_drawn_at_their_cells(sit_down):
    setup = new_game().setup
    width, height = setup.level.grid.tile_width, setup.level.grid.tile_height
    line = Decoration(((5 * width, 2.5 * height), (6 * width, 2.5 * height)), closed=False)
    decorated = open_game(replace(setup, level=replace(setup.level, decorations=(line,))))
    colours = []
    for game in (new_game(), decorated):
        player = sit_down(position(game=game))
        colours.append([player.app.surface.get_at(at(player, cell)) for cell in ((5, 2), (7, 2))])
    assert colours[0][0] != colours[1][0] and colours[0][1] == colours[1][1]


def test_any_hint_is_worded_in_both_languages_and_drawn(sit_down, tmp_path):
    match, seen = played(house_game(tmp_path, EVERY_EFFECT), 1, steps=80), set()
    player = sit_down(match)
    for index, step in enumerate(match.steps[1:]):
        action = match.game.parse(step.action)
        if type(action) not in seen:
            seen.add(type(action))
            player.table.go_to(index)
            player.table.take_up_hand()
            board, before = player.table.board, player.picture()
            assert Texts("en").plain(board.describe(action)) != Texts("fr").plain(board.describe(action))
            board.paint_suggestion(player.app.surface, player.table.camera, action)
            is_marked = pygame.image.tobytes(player.app.surface, "RGB") != before
            assert is_marked == isinstance(action, Start | Lay | Play | Discard)
    assert seen >= {Start, Lay, Discard}
