"""A scenario's tokens and neutrals are given pictures in the editor."""

from PIL import Image

from game.files.setups import make_setup, open_game
from game.files.tiled.editing.saving import save_map
from tests.ui.editor.test_scenario_map import put
from tests.ui.workshop.test_pictures import MAGENTA, pixels_of


def test_a_tokens_picture_follows_its_name_and_is_saved_beside_the_scenario(design, tmp_path):
    Image.new("RGB", (60, 40), MAGENTA).save(photo := tmp_path / "relic.png")
    designer = design("skirmish", draws=True)
    put(designer, "token", 40, 40)
    designer.drop_file(photo, on="token-picture")
    designer.click("crop-done")
    assert pixels_of(designer, MAGENTA) > 30
    designer.enter("name", "Relic")
    save_map(designer.work.text, level := tmp_path / "out" / "level.tmx")
    assert open_game(make_setup("skirmish", level=level)).book.token_photo("relic")
    assert (level.parent / "pictures" / "relic.png").is_file()
    designer.click("token-picture-remove")
    assert pixels_of(designer, MAGENTA) == 0
