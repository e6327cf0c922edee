"""Pictures are dropped, cropped and painted by mouse, and then seen at the table and on paper."""

import pygame
import pytest
from PIL import Image

from game.files.printing import print_setup
from game.files.setups import make_setup, setup_and_warnings
from game.files.texts import Texts
from game.rules.get import Get
from game.ui.boards.get import pieces, tooltips
from game.ui.screens.paint_dialog import MARKERS
from tests.files.printing.measures import picture_of, texts_of
from tests.files.samples import write
from tests.files.test_new_pictures import BLUE, RED, halves
from tests.ui.player import edited, new_match
from tests.ui.workshop.test_house_rules import at_menu

MAGENTA, WHITE = (255, 0, 255), (255, 255, 255)


def previewed(player, across=0.5, down=0.45):
    return player.find("picture").picture(200).get_at((round(200 * across), round(200 * down)))[:3]


def pixels_of(player, colour):
    player.wait()
    player.app.draw()
    return pygame.mask.from_threshold(player.app.surface, colour, (8, 8, 8)).count()


def printed_pixels(pdf, page, colour):
    image = picture_of(pdf, page)
    surface = pygame.image.frombytes(image.tobytes(), image.size, "RGB")
    return pygame.mask.from_threshold(surface, colour, (20, 20, 20)).count()


def on_sheet(player, across, down):
    frame = player.find("sheet").frame
    return frame.left + frame.width * across, frame.top + frame.height * down


def draw_across(player, down):
    player.drag(on_sheet(player, 0.2, down), on_sheet(player, 0.8, down))


@pytest.mark.parametrize("language", ["en", "fr"])
def test_a_picture_is_dropped_on_a_card_and_cropped(sit_down, tmp_path, language):
    player = at_menu(sit_down, "get", language=language)
    player.click("workshop", "tab-cards", "new", "field-text")
    player.type("Mind the peel!")
    player.drop_file(halves(tmp_path / "flag.png"))
    assert player.layout_faults() == []
    x, y = player.pixel("crop")
    player.drag((x + 200, y), (x - 300, y))
    player.click("crop-done")
    assert previewed(player, 0.2) == BLUE and player.layout_faults() == []
    assert player.reads("sentence") == "Mind the peel!"
    player.click("play")
    assert list(player.match.game.setup.pictures) == ["pictures/flag.png"]


def test_the_wheel_zooms_about_the_pointer_and_cancel_changes_nothing(sit_down, tmp_path):
    player = at_menu(sit_down, "norms")
    player.click("workshop", "tab-tiles", "new")
    stock = previewed(player)
    player.drop_file(path := halves(tmp_path / "flag.png"))
    player.click("cancel")
    assert previewed(player) == stock
    player.drop_file(path)
    frame = player.find("crop").frame
    player.move((frame.left + 5, frame.centery))
    player.wheel(10)
    player.click("crop-done")
    assert previewed(player, 0.75) == RED


@pytest.mark.parametrize("language", ["en", "fr"])
def test_a_blank_card_is_painted_painted_again_and_printed(sit_down, tmp_path, language):
    green, black = (pygame.Color(MARKERS[each])[:3] for each in ("green", "black"))
    player = at_menu(sit_down, "get", language=language)
    player.click("workshop", "tab-cards", "new", "paint", "tip-broad", "marker-green")
    assert player.layout_faults() == []
    for down in (0.3, 0.5, 0.7):
        draw_across(player, down)
    player.key("ctrl+z", "ctrl+z")
    player.click("redo", "eraser", on_sheet(player, 0.5, 0.5), "paint-done")
    seen = [previewed(player, *at) for at in ((0.5, 0.32), (0.3, 0.5), (0.5, 0.5), (0.5, 0.68))]
    assert seen == [green, green, WHITE, WHITE]
    player.click("save", "own-0", "paint", "tip-broad")
    draw_across(player, 0.5)
    player.click("paint-done")
    assert (previewed(player, 0.5, 0.32), previewed(player, 0.5, 0.5)) == (green, black)
    player.click("save")
    print_setup(make_setup("get", rules=player.app.lobbies["get"].rules), pdf := tmp_path / "kit.pdf")
    assert sum(printed_pixels(pdf, page, green) for page in range(len(texts_of(pdf)))) > 300


def test_closing_a_drawing_asks_first(sit_down):
    player = at_menu(sit_down, "get")
    player.click("workshop", "tab-cards", "new", "paint")
    draw_across(player, 0.5)
    player.key("escape")
    player.click("cancel")
    assert player.find("sheet") and player.app.top.is_unsaved


def magenta_rules(tmp_path, text):
    Image.new("RGB", (50, 50), MAGENTA).save(tmp_path / "own.png")
    return write(tmp_path / "rules.toml", text)


def test_a_shipped_card_that_is_given_a_picture_keeps_its_rules(tmp_path):
    rules = magenta_rules(tmp_path, 'cards = [{ name = "Bomb", picture = "own.png", text = "Boum" }]')
    game, usual = Get(make_setup("get", rules=rules)), Get(make_setup("get"))
    assert game.card("bomb").do == usual.card("bomb").do and game.kit.deck_list == usual.kit.deck_list
    tip = tooltips.card_tip(game, "bomb")
    assert tip.photo and Texts().plain(tip.body) == f"Boum {Texts().plain(usual.card_description('bomb'))}"


def test_a_missing_or_damaged_picture_gives_the_stock_look(sit_down, tmp_path):
    at_menu(sit_down, "get")
    rules = write(tmp_path / "rules.toml", 'cards = [{ name = "bomb", picture = "gone.png" }]')
    setup, warnings = setup_and_warnings("get", rules=rules)
    assert "gone.png" in Texts().plain(warnings[0])
    card = Get(setup).card("bomb")
    for pictures in (setup.pictures, {"gone.png": b"damaged"}):
        assert pieces.face_picture(card, pictures)(90).get_at((45, 30)) == pieces.art(
            "get/card-bomb", 90
        ).get_at((45, 30))


def test_only_a_card_that_is_face_up_shows_its_picture(sit_down, tmp_path):
    rules = magenta_rules(tmp_path, 'cards = [{ name = "S", picture = "own.png", count = 200 }]')
    player = sit_down(new_match("get", rules=rules))
    assert "S" in player.match.view(0).hand and "S" in player.match.view(1).hand
    assert pixels_of(player, MAGENTA) == 0
    assert pixels_of(sit_down(new_match("get", "human,easy", rules=rules)), MAGENTA) > 1000


def test_a_face_down_tile_hides_its_picture(sit_down, tmp_path):
    rules = magenta_rules(tmp_path, 'tiles = [{ name = "mine", picture = "own.png", count = 200 }]')
    match = new_match("norms", rules=rules)
    assert "mine" in match.state.faces.values() and pixels_of(sit_down(match), MAGENTA) == 0
    players = match.document()["players"]
    players[0]["hand"] = ["mine"]
    assert pixels_of(sit_down(edited(match, players=players)), MAGENTA) > 300


def test_a_kit_has_a_cards_picture_and_its_own_text(tmp_path):
    text = 'cards = [{ name = "S", picture = "own.png" }, { name = "bomb", text = "Stand back" }]'
    print_setup(make_setup("get", rules=magenta_rules(tmp_path, text)), pdf := tmp_path / "kit.pdf")
    pages = texts_of(pdf)
    assert sum(printed_pixels(pdf, page, MAGENTA) for page in range(4)) > 5000
    assert sum("Stand back" in each for each in pages) > 1


def test_a_picture_is_dropped_on_a_line_of_the_list(sit_down, tmp_path):
    player = at_menu(sit_down, "get")
    player.click("workshop", "tab-cards")
    player.drop_file(halves(tmp_path / "flag.png"), on="usual-bomb")
    player.click("crop-done", "save")
    assert player.app.lobbies["get"].game.card("bomb").picture == "pictures/flag.png"
