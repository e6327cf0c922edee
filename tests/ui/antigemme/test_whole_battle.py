from functools import cache

import pygame
import pytest
from msgspec import convert

from game.bots import suggest
from game.core.events import RULE_EVENTS
from game.core.match import Match
from game.files.folders import ASSETS, LEVELS
from game.files.saves.records import by_type
from game.files.texts import Texts
from game.rules.antigemme import AntiGemme
from game.rules.skirmish.state import Piece
from game.ui.boards.antigemme.narration import AntiGemmeNarrator
from game.ui.boards.skirmish.narration import SILENT
from game.ui.boards.skirmish.terrain import PAINTERS, paint_terrain
from game.ui.kit.labels import Label
from game.ui.table.camera import Camera
from tests.ui.antigemme.hand import battle, click, play_by_mouse, verbs
from tests.ui.player import new_match

LANGUAGES = ("en", "fr")
SKIRMISH = LEVELS / "antigemme" / "skirmish.tmx"


@cache
def bot_game(seed, level="easy", combat="auto", path=SKIRMISH):
    match = new_match("antigemme", seed=seed, level=path, options={"combat": combat})
    while match.to_move is not None:
        match.play(suggest(match, level))
    return match


@pytest.mark.parametrize("game", [(1,), (2,), (3,), (4, "random"), (5, "random", "manual")])
def test_every_event_of_a_bot_game_is_narrated_in_both_languages(game):
    match = bot_game(*game)
    for before, step in zip([None, *match.steps], match.steps, strict=False):
        narrator = AntiGemmeNarrator(match.game.book, step.state)
        wordings = [line.wording for line in narrator.lines(step.events)]
        wordings += [narrator.sentence(event) for event in step.events if not isinstance(event, SILENT)]
        if before:
            wordings.append(narrator.describe(match.game.field(before.state), match.game.parse(step.action)))
        for wording in wordings:
            english, french = (Texts(language).plain(wording) for language in LANGUAGES)
            assert english != french and english[-1] in ".!" and "None" not in english


def test_every_event_that_the_rules_emit_has_a_sentence():
    emitted = set(AntiGemme.box.events) - {each.type for each in (*SILENT, *RULE_EVENTS)} | {"game_over"}
    assert len(emitted) > 25
    assert [
        each for each in emitted for tongue in LANGUAGES if not Texts(tongue).has(f"antigemme-log-{each}")
    ] == []


RARE = [
    ("withdraw", {"seat": 0, "unit": "knights"}),
    ("cornered", {"seat": 0, "unit": "knights"}),
    ("damage", {"seat": 0, "column": 1, "lost": 0, "ps": 1, "held": True, "pairs_missing": 1}),
    ("column_falls", {"seat": 0, "column": 1, "at": [1, 2]}),
    ("vanish", {"puppet": "puppet-1", "column": 0, "at": [1, 2], "why": "no_place"}),
    ("elixir", {"seat": 1, "change": -1, "total": 0, "unit": None}),
    ("points", {"seat": 1, "points": 2, "total": 2, "why": "effect"}),
    ("will_miss", {"seat": 1, "unit": None, "count": 2}),
    ("miss_turn", {"seat": 1, "unit": "trolls"}),
    ("roll", {"seat": 1, "source": "firebolt", "roll": 2, "faces": 3}),
    ("time_up", {"turn": 2}),
]


def test_rare_events_are_narrated_too():
    match = bot_game(1)
    types = by_type(match.game.box.event_types)
    lines = AntiGemmeNarrator(match.game.book, match.state).lines(
        [convert(args, types[kind]) for kind, args in RARE]
    )
    assert len({Texts(language).plain(line.wording) for line in lines for language in LANGUAGES}) == 2 * len(
        RARE
    )


def faults(player):
    """The texts that do not fit, in the window and in the dice tray."""
    tray = player.table.board.animations.tray.card()
    tray.place(pygame.Rect((0, 0), tray.size_within(1000)))
    return player.layout_faults() + [
        each.marked for each in tray.walk() if isinstance(each, Label) and each.is_cut
    ]


@pytest.mark.parametrize("language", LANGUAGES)
def test_nothing_is_cut_in_the_smallest_window(sit_down, language):
    player = sit_down(new_match("antigemme"), language=language)
    assert faults(player) == []
    click(player, "deploy-army")
    assert faults(player) == []
    while player.match.prompt.kind == "deploy":
        player.match.play(suggest(player.match, "easy"))
    player.table.go_to(player.match.last)
    assert faults(player) == []
    click(player, "first-0")
    for unit in player.match.state.units:
        click(player, f"unit-{unit.id}")
        assert faults(player) == []
        assert player.find("players").rect.contains(player.find("card").rect), unit.id


@pytest.mark.parametrize("language", LANGUAGES)
def test_nothing_is_cut_through_a_battle_or_in_manual_combat(sit_down, language):
    played = bot_game(1, path=None)
    player = sit_down(Match(played.game, played.seed, list(played.steps)), language=language)
    for index in range(0, played.last, 19):
        player.table.go_to(index)
        player.table.go_to(index + 1)
        player.tick(seconds=3)
        assert faults(player) == []
    units = {"spearmen": [(37, 64.5), (40, 66)], "raiders": [(37, 67.5)]}
    player = sit_down(battle(units, options={"combat": "manual"}), language=language)
    click(player, (37, 64.5), "strike")
    # The table's own bar shortens the level's name when house rules follow it.
    subtitle = player.match.game.setup.level.title(language)
    assert player.find("results") and [each for each in faults(player) if subtitle not in each] == []


def test_a_short_battle_by_mouse_from_the_menu_to_the_end_screen(sit_down, monkeypatch):
    monkeypatch.setattr("secrets.randbits", lambda _: 5)
    player = sit_down()
    player.app.change_settings(reduced_motion=True)
    player.click("game-antigemme", "seat-1-human", "level", "level-skirmish", "start")
    while player.match.to_move is not None:
        before = player.match.cursor
        player.tick()
        if player.match.cursor == before:
            play_by_mouse(player)
        assert player.match.cursor > before, player.texts()
    player.until(lambda: player.find("ending-title"))
    assert player.match.state.turn == 4
    assert {"deploy", "first", "run", "assault", "strike", "end"} <= set(verbs(player))


def test_the_menu_offers_the_shipped_armies_and_checks_a_players_own(sit_down, tmp_path):
    player = sit_down()
    player.click("game-antigemme", "seat-file-0", "pick-ember")
    assert player.reads("seat-file-0") == "Ember"
    own = tmp_path / "mine.toml"
    own.write_text((ASSETS / "armies" / "azure-patrol.toml").read_text(encoding="utf-8"), encoding="utf-8")
    player.click("seat-file-0", "own-file")
    player.app.top.chosen(own)
    player.key("escape")
    assert "Azure patrol" in player.reads("problem") and player.find("start").command is None


@pytest.mark.parametrize("look", PAINTERS)
@pytest.mark.parametrize("zoom", [8, 40])
def test_terrain_fills_its_concave_outline_and_no_more(sit_down, look, zoom):
    sit_down()
    piece = Piece("", "cover", 3, ((3, 3), (23, 3), (23, 9), (9, 9), (9, 23), (3, 23)), look)
    surface, camera = pygame.Surface((26 * zoom, 26 * zoom), pygame.SRCALPHA), Camera(zoom=zoom)
    paint_terrain(surface, camera, piece)
    assert all(surface.get_at(camera.to_screen(at)).a > 200 for at in ((3.4, 3.4), (22.6, 8.6), (8.6, 22.6)))
    assert all(surface.get_at(camera.to_screen(at)).a == 0 for at in ((13, 13), (20, 20), (0.5, 0.5)))
