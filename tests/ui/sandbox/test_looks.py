"""What is drawn and told."""

import io

import pygame
import pytest
from PIL import Image

from game.core.chance import Chance
from game.rules.sandbox import faces
from game.rules.sandbox.box import Field
from game.rules.sandbox.events import EVENTS
from game.rules.sandbox.landing import cell_centre
from game.rules.sandbox.state import Look
from game.rules.sandbox.views import back_of
from game.ui.boards.sandbox import pieces
from game.ui.boards.sandbox.scene import Scene
from tests.rules.sandbox.tables import table
from tests.ui.sandbox.hand import from_menu, log, on, take_off

CARD = {"sort": "card", "name": "Wheat", "home": "crops", "size": (6.3, 8.8)}


def pixels(look, pictures=(), up=True):
    return pygame.image.tobytes(pieces.drawn(pieces.side_of(look, dict(pictures), up), 10), "RGBA")


def png(colour):
    data = io.BytesIO()
    Image.new("RGB", (300, 200), colour).save(data, "PNG")
    return data.getvalue()


def test_a_picture_is_the_face_and_a_missing_or_damaged_one_gives_the_stock_look(sit_down):
    sit_down()
    look = Look(**CARD, picture="art")
    assert pieces.drawn(pieces.side_of(look, {"art": png("red")}), 10).get_at((30, 40)) == (255, 0, 0, 255)
    assert pixels(look) == pixels(look, {"art": b"junk"}) == pixels(Look(**CARD))


def test_a_back_shows_nothing_that_a_view_hides(sandbox):
    looks = sandbox().match.game.stock.looks.values()
    for look in (each for each in looks if each.sort in ("card", "token")):
        assert pixels(look, up=False) == pixels(back_of(look)[1], up=False)


def test_a_face_has_its_name_its_text_and_every_field():
    fields = tuple(Field(f"heading{each}", f"value{each}") for each in range(12))
    marks = faces.marks(Look(**CARD, text="Draw two.", fields=fields), ())
    printed = " ".join(each.wording for each in marks if isinstance(each, faces.Words))
    assert all(each in printed for each in ["Wheat", "Draw two.", *(field.value for field in fields)])


def test_the_hexagons_drawn_are_those_that_pieces_snap_to():
    board = Look(sort="board", name="valley", home="valley", size=(30, 20), grid="hex", cell=4)
    for (x, top), _, _, (_, bottom) in faces.marks(board, ())[-1].paths:
        assert cell_centre(board, (x, (top + bottom) / 2)) == pytest.approx((x, (top + bottom) / 2))


def test_any_piece_can_be_seen_large(sandbox):
    player = sandbox(
        decks=[{"name": "crops", "cards": [{"name": "Rye", "text": "Sow. " * 300}], "at": [10, 10]}]
    )
    from_menu(player, on(player, "crops"), "do-flip")
    from_menu(player, on(player, "crops"), "do-large")
    assert player.reads("large").count("Sow.") == 300
    player.key("escape")
    for name in ("valley", "farmer", "weather"):
        player.move(on(player, name))
        player.key("z")
        player.click(player.find("large").rect.move(9, 9).topleft)
        assert not player.find("large")


@pytest.mark.parametrize("line", ["do-flip", "do-shuffle", "do-turn", "do-draw", "do-take"])
def test_what_happens_to_a_deck_is_animated(sandbox, line):
    player = sandbox()
    player.move(on(player, "crops"))
    player.key("c")
    player.click(line)
    frames = set()
    for _ in range(3):
        player.tick(seconds=0.04)
        frames.add(pygame.image.tobytes(player.app.surface.subsurface(player.table.stage.clear_box), "RGB"))
    assert len(frames) == 3


def test_a_turned_board_and_a_huge_token_are_drawn_from_close_by(sandbox):
    player = sandbox(tokens=[{"name": "lake", "size": 900, "colour": "#00f", "at": [60, 40]}])
    player.table.play(player.match.game.parse("unlock valley"))
    player.table.play(player.match.game.parse("turn valley 30"))
    player.move(player.table.stage.clear_box.center)
    player.wheel(30)
    player.wait()
    assert player.table.camera.zoom == 50
    assert pygame.mask.from_threshold(player.app.surface, "blue", (1, 1, 1)).count() > 10_000


@pytest.mark.parametrize(("language", "seats"), [("en", 1), ("fr", 8)])
def test_every_event_is_told_and_no_text_is_cut(sandbox, language, seats):
    player = sandbox(seats, language, decks=[{"name": "crops", "cards": [{"name": "Rye", "count": 40}]}])
    take_off(player, "farmer", (25, 30))
    match, chance = player.match, Chance(1, {})
    for _ in range(150):
        match.play(match.game.random_action(match.view(match.to_move), chance))
    player.table.go_to(match.last)
    assert player.layout_faults() == []
    match.play(match.game.parse("done" if match.state.searching else "end"))
    match.play(match.game.parse("win 0"))
    player.table.go_to(match.last)

    assert all(log(player)) and {step for step, _ in player.table.history.lines} == set(range(match.last + 1))
    seen = {type(event).__name__ for step in match.steps for event in step.events}
    assert {each.__name__ for each in EVENTS} - seen == ({"Give", "HandOver"} if seats == 1 else set())


def test_an_empty_table_says_what_to_do(sit_down, tmp_path):
    assert "Drop a spreadsheet" in sit_down(table(tmp_path, name="Nothing")).reads("empty")


def test_drawing_only_what_has_changed_gives_the_same_picture_as_drawing_it_all(sandbox):
    player, chance = sandbox(seats=1), Chance(2, {})
    scene, camera = player.table.board.scene, player.table.camera
    for _ in range(60):
        player.table.commit(player.match.game.random_action(player.match.view(0), chance))
        scene.calm()
        afresh = Scene(scene.table_size)
        afresh.show(player.match.view(0), {})
        pictures = [pygame.Surface(player.table.stage.box.size) for _ in range(2)]
        scene.paint(pictures[0], camera)
        afresh.paint(pictures[1], camera)
        assert pictures[0].get_buffer().raw == pictures[1].get_buffer().raw
