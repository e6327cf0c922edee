"""Mats, the pictures of pieces, and invisible terrain: in the editor, in files and at the table."""

import shutil
import subprocess

import pygame
import pytest
from PIL import Image

from game.files import pictures
from game.files.packs import opened_pack, write_pack
from game.files.printing import print_setup
from game.files.saves.reading import load_match
from game.files.saves.writing import save_match
from game.files.tiled import read_level
from game.files.tiled.editing.saving import unsaved_levels
from game.ui.editor.skirmish.own_pictures import with_picture
from game.ui.editor.starting import work_on
from game.ui.editor.work import Work
from tests.files.printing.measures import picture_of

GAMES = ("antigemme", "skirmish", "get", "norms")
MAGENTA, CYAN, WHITE = (250, 0, 250), (0, 250, 250), (255, 255, 255)


@pytest.fixture
def photo(tmp_path):
    def write(colour=MAGENTA, size=(300, 200), name="photo.png", **how):
        path = tmp_path / "camera" / name
        path.parent.mkdir(exist_ok=True)
        Image.new("RGB", size, colour).save(path, **how)
        return path

    return write


def lay(designer, path, answer="mat-crop"):
    if designer.screen.find("tab-map"):
        designer.click("tab-map")
    designer.drop_file(path, on="mat")
    if designer.app.top is not designer.screen and designer.app.top.find(answer):
        designer.click(answer)
    designer.click("crop-done")


def put(designer, swatch, at):
    designer.editor.take_swatch(swatch)
    designer.click(designer.at(*at))
    return designer.editor.only


def give(designer, at, path):
    designer.move(designer.at(*at))
    designer.drop_file(path)
    designer.click("crop-done")


def save(designer, path):
    path.parent.mkdir(exist_ok=True)
    designer.editor.disk.save(path, designer.editor.portrait())
    return path


def play(designer):
    designer.key("ctrl+t")
    while designer.app.top is not designer.app.screens[0]:
        designer.key("enter")
    designer.wait()


def bounds(points):
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def seen(designer, pixel):
    designer.app.draw()
    return tuple(designer.app.surface.get_at([round(each) for each in pixel]))[:3]


def is_near(colour, other):
    return max(abs(first - second) for first, second in zip(colour, other, strict=True)) < 12


def assert_covered(level):
    (left, top, right, bottom), (width, height) = bounds(level.mat.outline), level.grid.size
    assert (left + right, top + bottom) == pytest.approx((width, height), abs=0.01)
    assert max(left, top) == pytest.approx(0, abs=0.01)


@pytest.mark.parametrize("game", GAMES)
def test_a_mat_is_laid_replaced_and_removed_in_single_steps(design, photo, game):
    designer = design(game)
    bare, figures = designer.work.level, len(designer.work.reading.objects)
    lay(designer, photo())
    assert_covered(designer.work.level)
    assert len(designer.work.reading.objects) == figures and not designer.work.reading.warnings
    lay(designer, photo(CYAN, name="other.png"))
    assert list(designer.work.level.images) == ["other.png"] and len(designer.work.level.decorations) == 1
    designer.click("mat-remove")
    assert designer.work.level == bare and b"Mat" not in designer.work.text.xml
    designer.key("ctrl+z", "ctrl+z")
    assert list(designer.work.level.images) == ["photo.png"]


@pytest.mark.parametrize("game", GAMES)
def test_the_table_grows_to_the_mat_and_the_mat_follows_a_resize(design, photo, game):
    designer = design(game)
    before = designer.work.level.grid.size
    lay(designer, photo(size=(400, 200)), "mat-grow")
    width, height = designer.work.level.grid.size
    assert width / height == pytest.approx(2, rel=0.06) and width > before[0] and height == before[1]
    assert len(designer.work.history.past) == 1
    designer.enter(*(("table-width", "100") if game in GAMES[:2] else ("cols", "16")))
    assert_covered(designer.work.level)
    left, top, right, bottom = bounds(designer.work.level.mat.outline)
    assert (right - left) / (bottom - top) == pytest.approx(2, abs=0.01)
    designer.click("mat-grow")
    assert designer.work.level.grid.size[0] == pytest.approx(width, rel=0.06)


@pytest.mark.parametrize("game", GAMES)
def test_a_mat_shows_as_soon_as_it_is_laid_and_goes_with_undo(design, photo, game):
    def is_pink():
        designer.app.draw()
        red, green, blue, _ = pygame.transform.average_color(designer.app.surface, middle)
        return min(red, blue) > green + 30

    designer = design(game, draws=True)
    middle = designer.screen.stage.box.scale_by(0.3)
    lay(designer, photo())
    assert is_pink()
    designer.key("ctrl+z")
    assert not is_pink()


def test_a_photo_from_a_camera_on_its_side_is_turned_for_tiled(design, photo):
    note = Image.Exif()
    note[pictures.ORIENTATION] = 6
    designer = design("antigemme")
    lay(designer, photo(name="phone.jpg", exif=note), "mat-grow")
    assert pictures.image_size(designer.work.level.images["phone.jpg"]) == (200, 300)


def test_a_file_that_is_no_picture_changes_nothing(design, tmp_path):
    designer = design("get")
    (tmp_path / "notes.png").write_text("words")
    designer.drop_file(tmp_path / "notes.png")
    assert not designer.work.history.past and designer.app.notices.current


def test_pictures_go_through_recovery_saves_and_packs_without_their_originals(design, photo, tmp_path):
    designer = design("antigemme")
    lay(designer, photo())
    put(designer, "pond", (30, 30))
    give(designer, (30, 30), photo(CYAN, name="pond.png"))
    images = designer.work.level.images
    designer.editor.disk.keep()
    assert Work.recovered(unsaved_levels()[0]).level.images == images
    assert str(tmp_path) not in repr(designer.work.level.things)
    first = save(designer, tmp_path / "first" / "field.tmx")
    designer.screen.open_work(work_on(first))
    second = save(designer, tmp_path / "second" / "field.tmx")
    assert str(tmp_path) not in second.read_text()
    for folder in ("camera", "first"):
        shutil.rmtree(tmp_path / folder)
    assert read_level(second)[0].images == images
    assert write_pack(tmp_path / "field.zip", second) == []
    shutil.rmtree(tmp_path / "second")
    with opened_pack(tmp_path / "field.zip") as pack:
        level, warnings = read_level(pack.level)
    assert (level.images, warnings) == (images, []) and level.mat


@pytest.mark.skipif(not shutil.which("tiled"), reason="needs Tiled")
def test_a_mat_and_a_picture_come_back_from_tiled(design, photo, tmp_path, monkeypatch):
    designer = design("antigemme")
    lay(designer, photo())
    put(designer, "pond", (30, 30))
    give(designer, (30, 30), photo(CYAN, name="pond.png"))
    ours, theirs = save(designer, tmp_path / "ours" / "field.tmx"), tmp_path / "field.tmx"
    monkeypatch.setenv("QT_QPA_PLATFORM", "offscreen")
    subprocess.run(["tiled", "--export-map", "tmx", ours, theirs], check=True, capture_output=True)
    level, warnings = read_level(theirs)
    assert (level.images, warnings) == (designer.work.level.images, [])
    assert_covered(level)


@pytest.mark.parametrize("swatch", ["pond", "structure"])
def test_a_picture_is_cut_to_its_outline_in_the_editor_and_at_the_table(design, photo, swatch):
    designer = design("skirmish", draws=True)
    designer.editor.take_swatch(swatch)
    designer.editor.choose_tool("ellipse")
    designer.drag(designer.at(30, 26), designer.at(56, 46))
    give(designer, (43, 36), photo())
    inside, corner = (38, 33), (31, 27)
    designer.key("escape")
    assert is_near(seen(designer, designer.at(*inside)), MAGENTA)
    assert not is_near(seen(designer, designer.at(*corner)), MAGENTA)
    play(designer)
    red, green, blue = seen(designer, designer.on_board(inside))
    assert min(red, blue) > green + 100
    red, green, _ = seen(designer, designer.on_board(corner))
    assert red < green + 50


def test_tokens_of_one_name_share_a_picture(design, photo):
    designer = design("skirmish", draws=True)
    put(designer, "token", (30, 33))
    put(designer, "token", (53, 33))
    give(designer, (30, 33), photo())
    assert is_near(seen(designer, designer.at(53, 33)), MAGENTA)


def test_a_token_shows_the_picture_that_tiled_gave_it_until_it_is_removed(design, photo):
    designer = design("skirmish", draws=True)
    token = put(designer, "token", (30, 33))
    designer.editor.write([with_picture(token, photo().as_posix())])
    assert is_near(seen(designer, designer.at(30, 33)), MAGENTA)
    designer.click("token-picture-remove")
    assert not designer.work.level.images and not is_near(seen(designer, designer.at(30, 33)), MAGENTA)


def test_a_saved_game_and_a_printed_plan_have_the_mat_and_the_pictures(design, photo, tmp_path):
    designer = design("skirmish")
    lay(designer, photo())
    put(designer, "pond", (30, 40))
    give(designer, (30, 40), photo(CYAN, name="pond.png"))
    play(designer)
    save_match(designer.match, tmp_path / "game.jsonl")
    shutil.rmtree(tmp_path / "camera")
    setup = load_match(tmp_path / "game.jsonl")[0].game.setup
    assert setup.level == designer.match.game.setup.level and len(setup.level.images) == 2
    print_setup(setup, tmp_path / "kit.pdf")
    page = picture_of(tmp_path / "kit.pdf", 0).convert("RGB")
    colours = page.getcolors(page.width * page.height)
    pink = sum(count for count, (red, green, blue) in colours if min(red, blue) > green + 30)
    turquoise = sum(count for count, (red, green, blue) in colours if min(green, blue) > red + 120)
    assert pink > 10 * turquoise > 100


@pytest.mark.parametrize("damage", [lambda path: path.unlink(), lambda path: path.write_text("no")])
def test_a_lost_picture_gives_the_stock_look_and_a_warning(design, photo, tmp_path, damage):
    designer = design("antigemme")
    put(designer, "pond", (30, 30))
    give(designer, (30, 30), photo())
    path = save(designer, tmp_path / "maps" / "field.tmx")
    damage(tmp_path / "maps" / "pictures" / "photo.png")
    level, warnings = read_level(path)
    assert [each.key for each in warnings] == ["file-picture-left-out"]
    assert not level.images and not any(each.picture for each in level.things)


def test_a_mat_is_decoded_at_the_size_needed(design, photo):
    designer = design("antigemme")
    lay(designer, photo(size=(2400, 2400), name="large.jpg"))
    level = designer.work.level
    assert pictures.pictures_of(level).part(level.mat, (500, 500)).size == (600, 600)


def test_traced_terrain_has_its_rules_and_shows_at_the_table_when_pointed_at(design, photo):
    designer = design("skirmish", draws=True)
    lay(designer, photo(WHITE))
    designer.click("trace")
    designer.editor.take_swatch("rock")
    designer.editor.choose_tool("rectangle")
    designer.drag(designer.at(30, 32), designer.at(50, 46))
    (piece,) = designer.rules.book.layout.terrain
    assert (piece.kind, piece.look) == ("impassable", "invisible")
    designer.key("escape")
    assert seen(designer, designer.at(35, 36)) != WHITE
    play(designer)
    inside, beside = designer.on_board((35, 36)), designer.on_board((25, 36))
    assert seen(designer, inside) == seen(designer, beside)
    designer.move(designer.on_board((48, 45)))
    assert seen(designer, inside) != seen(designer, beside)


def test_the_edge_of_a_zone_shows_on_a_white_mat(design, photo):
    designer = design("skirmish", draws=True)
    lay(designer, photo(WHITE))
    left, *_ = put(designer, "zone", (43, 43)).bounds
    play(designer)
    x, y = designer.on_board((left, 43))
    ground = sum(seen(designer, (x - 12, y)))
    assert min(sum(seen(designer, (x + step, y))) for step in range(-4, 5)) < ground / 2


def test_a_selection_passes_under_the_names_of_zones(design):
    designer = design("skirmish", draws=True)
    put(designer, "zone", (30, 40))
    put(designer, "zone", (70, 40))
    designer.key("escape")
    designer.move(designer.at(100, 40))
    designer.app.draw()
    before = designer.app.surface.copy()
    box = designer.editor.tags["resting"][0][1].inflate(-8, -6)
    designer.key("ctrl+a")
    designer.app.draw()
    shown = (each.subsurface(box) for each in (before, designer.app.surface))
    changes = [
        abs(a - b) for a, b in zip(*(pygame.image.tobytes(each, "RGB") for each in shown), strict=True)
    ]
    assert max(changes) < 40
