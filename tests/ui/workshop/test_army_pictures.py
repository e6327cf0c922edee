"""Portraits, banners, colours and tokens' faces: in the builder, at the table, in saves, packs and kits."""

import random
import tomllib
from itertools import combinations

import pytest
from PIL import Image

from game.core.messages import Fault
from game.files.folders import LEVELS
from game.files.packs import opened_pack, write_pack
from game.files.printing import print_setup
from game.files.saves import load_match, save_match
from game.files.setups import make_setup
from game.rules.skirmish.colours import STOCK, colours_of, shades_of
from tests.files.printing.measures import texts_of
from tests.files.samples import write
from tests.rules.skirmish.tables import battle, scenario, thing
from tests.ui.antigemme.hand import hover
from tests.ui.player import new_match
from tests.ui.workshop.test_house_rules import at_menu
from tests.ui.workshop.test_pictures import MAGENTA, pixels_of, printed_pixels

LIME = (0, 255, 0)
ARMY = """name = "Own"
color = "#e8832a"
picture = "banner.png"
units = [{ name = "Heroes", models = 3, cost = 50, picture = "hero.png" }]"""


@pytest.fixture
def army(tmp_path):
    Image.new("RGB", (60, 40), MAGENTA).save(tmp_path / "hero.png")
    Image.new("RGB", (40, 40), LIME).save(tmp_path / "banner.png")
    return write(tmp_path / "own.toml", ARMY)


@pytest.mark.parametrize("language", ["en", "fr"])
def test_an_army_is_given_a_portrait_a_banner_and_a_colour_by_mouse(sit_down, army, language):
    player = at_menu(sit_down, "skirmish", language=language)
    player.click("seat-file-0", "build-army")
    player.drop_file(army.with_name("hero.png"), on="save")
    assert player.find("crop") is None
    player.drop_file(army.with_name("hero.png"), on="unit-1")
    player.click("crop-done", "army-tab-colours", "colour-#E8832A")
    player.drop_file(army.with_name("banner.png"), on="banner")
    player.click("crop-done")
    assert player.layout_faults() == [] and pixels_of(player, LIME) > 1000
    player.click("play")
    player.wait()
    player.key("escape")
    saved = tomllib.loads(player.app.lobbies["skirmish"].seat_files()[0].read_text("utf-8"))
    assert (saved["picture"], saved["units"][1]["picture"]) == ("pictures/banner.png", "pictures/hero.png")
    assert player.match.game.book.colours[0].main == "#E8832A"
    assert pixels_of(player, MAGENTA) > 50 and pixels_of(player, LIME) > 50


@pytest.mark.parametrize("game", ["skirmish", "antigemme"])
def test_a_save_holds_an_armys_pictures(army, game):
    match = new_match(game, options={"armies": [str(army)] * 2, "min_pa": 0})
    save_match(match, path := army.with_name("game.tablee"))
    for each in army.parent.glob("*.png"):
        each.unlink()
    book = load_match(path)[0].game.book
    assert book.banner(1) and book.portrait(book.profile("heroes"))
    assert (book.colours[0].main, book.colours[1]) != (book.colours[1].main, book.colours[0])


def test_a_kit_has_the_portraits_the_banner_and_the_colour(army):
    print_setup(
        make_setup("skirmish", options={"armies": [str(army), "azure-patrol"]}),
        pdf := army.with_name("kit.pdf"),
    )
    strong = tuple(bytes.fromhex(shades_of("#e8832a").strong[1:]))
    for colour in (MAGENTA, LIME, strong):
        assert any(printed_pixels(pdf, page, colour) > 300 for page in reversed(range(len(texts_of(pdf)))))


def test_a_colour_that_is_none_is_refused_by_name(army):
    write(army, ARMY.replace("#e8832a", "sunny"))
    with pytest.raises(Fault) as raised:
        make_setup("skirmish", options={"armies": [str(army)]})
    assert raised.value.line == 2


def test_seats_keep_their_colours_unless_they_would_look_alike():
    assert colours_of([""] * 4) == STOCK
    assert colours_of(["#c33", ""])[1] not in (STOCK[1], shades_of("#c33"))
    dice = random.Random(1)
    for _ in range(200):
        wanted = dice.choices(["", "", "#c33", "#2f74cc", f"#{dice.randrange(1 << 24):06x}"], k=4)
        given = colours_of(wanted)
        assert all(given[one].main != given[other].main for one, other in combinations(range(4), 2))


def test_a_pack_takes_an_armys_pictures_along(army, tmp_path):
    rules = write(tmp_path / "feud.toml", 'game = "skirmish"\noptions.armies = ["own.toml", "ember-patrol"]')
    write_pack(pack := tmp_path / "pack.zip", LEVELS / "skirmish" / "the-mill.tmx", rules)
    for each in tmp_path.glob("*.png"):
        each.unlink()
    with opened_pack(pack) as opened:
        assert len(make_setup("skirmish", level=opened.level, rules=opened.rules).pictures) == 2


@pytest.mark.parametrize("hidden", [False, True])
def test_a_token_shows_its_picture_only_face_up(sit_down, army, hidden):
    looks = [{"name": "Relic", "picture": army.with_name("hero.png").as_posix()}]
    game = scenario(army.parent, thing("token", "relic", 50, 50, hidden=hidden), tokens=looks)
    player = sit_down(battle(game, chief=(50, 70), foot=(10, 90), chief_2=(90, 5), foot_2=(80, 5)))
    hover(player, (50, 50))
    seen = pixels_of(player, MAGENTA)
    assert seen == 0 if hidden else seen > 5000
