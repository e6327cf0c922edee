"""`[[characters]]` in Les Norms, and the pictures that components name."""

import io
import random
import re
import zipfile

import pdfplumber
import pytest
from PIL import Image

from game.core.match import Match
from game.core.messages import Fault
from game.core.setup import Seat
from game.files.differences import differences
from game.files.folders import LEVELS
from game.files.packs import opened_pack, write_pack
from game.files.pictures import filling
from game.files.printing import print_setup
from game.files.saves import Autosave, load_match, save_match
from game.files.saves.folder import delete_save
from game.files.setups import make_setup, open_game, setup_and_warnings
from game.files.texts import Texts
from game.lab.batch import Variant
from tests.lab.benches import played
from tests.rules.norms.tables import house_rules, norms, play, player, position, refused

OWL = """
[[characters]]
name = "Night owl"
label_fr = "Chouette"
label = "Owl"
corner = "gordon"
picture = "art/owl.png"
partner = "shiny"
ability = { label = "Hoot", do = [{ effect = "miss_turn", who = "opponent", count = 2 }] }
"""
CLASSIC = LEVELS / "norms" / "classic.tmx"


def png(colour, size=(30, 20)):
    buffer = io.BytesIO()
    Image.new("RGB", size, colour).save(buffer, "PNG")
    return buffer.getvalue()


def put(path, data):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
    return path


@pytest.fixture
def owl(tmp_path):
    put(tmp_path / "art" / "owl.png", png("red"))
    return house_rules(tmp_path, OWL)


def cast_of(match):
    return [each["character"] for each in match.document()["players"]]


def complaint(tmp_path, text, **options):
    with pytest.raises(Fault) as caught:
        norms(rules=house_rules(tmp_path, text), **options)
    assert Texts("fr").fault(caught.value)
    return Texts().fault(caught.value)


def test_a_picked_character_has_its_corner_and_its_names(owl):
    match = Match.start(norms(rules=owl, characters=["Night owl"]), 1)
    usual = Match.start(norms(characters=["gordon"]), 1)
    assert cast_of(match) == ["night_owl", "shiny"]
    assert player(match) == player(usual) | {"character": "night_owl"}
    name = match.game.kit.character_name(match.view(0), 0)
    assert [Texts(language).plain(name) for language in ("en", "fr")] == ["Owl", "Chouette"]
    assert "Owl: Takes Gordon’s corner. Partner: Shiny. Hoot:" in Texts().plain(
        *differences(match.game.setup)
    )


def test_it_is_drawn_in_place_of_the_shipped_one_who_can_still_be_picked(owl):
    assert "night_owl" in cast_of(Match.start(norms(6, rules=owl), 1))
    assert cast_of(Match.start(norms(rules=owl, characters=["gordon"]), 1)) == ["gordon", "felicia"]
    pairs = {frozenset(cast_of(Match.start(norms(rules=owl), seed))) for seed in range(30)}
    assert frozenset({"night_owl", "shiny"}) in pairs and not any("gordon" in each for each in pairs)


def test_its_ability_waits_for_its_own_partner_to_be_ahead(owl):
    game = norms(rules=owl)
    with_felicia = position("5,0", "-2,0", game=game, characters="night_owl felicia")
    assert refused(with_felicia, "ability 1") == ("N18", "partner_absent")
    match = position("5,0", "-2,0", game=game, characters="night_owl shiny")
    play(match, "ability 1")
    assert player(match, 1)["skips"] == 2


@pytest.mark.parametrize(
    ("keys", "effect"),
    [
        ("", "remove_wall"),
        ('ability = "Leapfrog"', "jump"),
        ('do = [{ effect = "take_tile" }]', "take_tile"),
        ('ability = "nap"\n[[abilities]]\nname = "nap"\ndo = [{ effect = "miss_turn" }]', "miss_turn"),
    ],
)
def test_its_ability_may_be_its_corners_a_named_one_or_its_own(tmp_path, keys, effect):
    game = norms(rules=house_rules(tmp_path, f'[[characters]]\nname = "mole"\ncharacter = "franck"\n{keys}'))
    assert [each.effect for each in game.kit.abilities["franck"].do] == [effect]
    assert game.kit.cast.partners["franck"] == "edrick"


def test_a_new_character_returns_the_choice_of_one_that_names_it(tmp_path):
    text = OWL.replace('"shiny"', '"mole"') + '[[characters]]\nname = "mole"\ncorner = "deny"'
    match = Match.start(norms(rules=house_rules(tmp_path, text), characters=["mole"]), 1)
    assert cast_of(match) == ["mole", "night_owl"]


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ('"shiny"', '"shinny"', 'line 9: .*Did you mean "shiny"'),
        ('"gordon"', '"gordo"', 'line 7: .*Did you mean "gordon"'),
        ('corner = "gordon"', "", "corner"),
        ('corner = "gordon"', 'corner = "gordon"\ncharacter = "deny"', "corner"),
        ('"Night owl"', '"Deny"', "is taken"),
        ('"Night owl"', '"any"', "is taken"),
        ('"shiny"', '"gordon"', "Choose another partner"),
        ("ability = {", 'ability = "leapfrg" #', 'line 10: .*Did you mean "leapfrog"'),
    ],
)
def test_a_mistake_is_named(tmp_path, old, new, said):
    assert re.search(said, complaint(tmp_path, OWL.replace(old, new)))


def test_two_who_share_a_corner_cannot_both_play(tmp_path):
    assert "Owl and Gordon share Gordon’s corner" in complaint(
        tmp_path, OWL, characters=["night_owl", "gordon"]
    )


def test_the_option_written_outside_its_table_is_still_told_so(tmp_path):
    assert "[options]" in complaint(tmp_path, 'characters = ["gordon", "deny"]')


@pytest.mark.parametrize("data", [None, b"secret notes", png("red", (300, 300))[:-60]])
def test_a_missing_or_damaged_picture_is_a_warning_and_stays_out(tmp_path, data):
    if data:
        put(tmp_path / "art" / "owl.png", data)
    setup, warnings = setup_and_warnings("norms", rules=house_rules(tmp_path, OWL))
    assert setup.pictures == {} and open_game(setup)
    assert all("art/owl.png" in Texts(language).plain(*warnings) for language in ("en", "fr"))


def two_files(folder):
    """Two players' own characters, whose pictures have the same name."""
    for corner, colour in (("deny", "green"), ("shiny", "blue")):
        put(folder / corner / "me.png", png(colour))
        put(folder / corner / "me.toml", f'character = "{corner}"\npicture = "me.png"'.encode())
    return '[options]\ncharacters = ["deny/me.toml", "shiny/me.toml", "night_owl"]\n'


def faces(setup):
    cast = open_game(setup).kit.cast
    return [setup.pictures.get(cast.at[corner].picture) for corner in ("deny", "shiny", "gordon")]


def test_pictures_travel_in_saves_and_packs(tmp_path, owl):
    rules = house_rules(tmp_path, two_files(tmp_path) + OWL)
    match = Match.start(norms(3, rules=rules), 1)
    save_match(match, tmp_path / "game.tablee")
    assert write_pack(tmp_path / "pack.zip", CLASSIC, rules) == []
    for each in tmp_path.glob("*/*.png"):
        each.unlink()
    loaded, warnings = load_match(tmp_path / "game.tablee")
    assert (loaded.game.setup, loaded.steps, warnings) == (match.game.setup, match.steps, [])
    with opened_pack(tmp_path / "pack.zip") as pack:
        packed = make_setup("norms", 3, level=pack.level, rules=pack.rules)
    assert faces(packed) == faces(loaded.game.setup) == [png("green"), png("blue"), png("red")]


def test_a_pack_cannot_name_a_picture_outside_itself(tmp_path, owl):
    write_pack(tmp_path / "pack.zip", CLASSIC)
    with zipfile.ZipFile(tmp_path / "pack.zip", "a") as archive:
        archive.writestr("rules.toml", OWL.replace("art/owl.png", (tmp_path / "art" / "owl.png").as_posix()))
    with pytest.raises(Fault) as caught, opened_pack(tmp_path / "pack.zip"):
        pass
    assert caught.value.message.key == "pack-reaches-outside"


def test_autosaves_share_a_large_picture_until_the_last_is_deleted(tmp_path, owl):
    Image.frombytes("RGB", (200, 200), random.Random(14).randbytes(120_000)).save(
        tmp_path / "art" / "owl.png"
    )
    game = norms(rules=owl)
    saves = [Autosave(Match.start(game, seed)) for seed in (1, 2)]
    for each in saves:
        each.sync()
    (shared,) = (saves[0].path.parent / "pictures").iterdir()
    delete_save(saves[0].path)
    assert saves[1].path.stat().st_size < shared.stat().st_size
    assert load_match(saves[1].path)[0].game.setup == game.setup
    delete_save(saves[1].path)
    assert not shared.exists()


def test_a_photograph_is_turned_as_its_camera_says():
    image, buffer, exif = Image.new("RGB", (40, 40), "white"), io.BytesIO(), Image.Exif()
    image.paste("black", (0, 0, 20, 40))
    exif[0x0112] = 6
    image.save(buffer, "JPEG", exif=exif)
    upright = filling(buffer.getvalue(), (20, 20)).convert("L")
    assert upright.getpixel((17, 2)) < 50 and upright.getpixel((2, 17)) > 200


def test_it_is_printed_with_its_picture(tmp_path, owl):
    assert print_setup(make_setup("norms", rules=owl), tmp_path / "kit.pdf") == []
    with pdfplumber.open(tmp_path / "kit.pdf") as pdf:
        pages = pdf.pages[-2:]
        text = " ".join(page.extract_text() for page in pages)
        assert all(each in text for each in ("Owl", "Hoot", "Corner: Gordon", "Lovestruck"))
        assert sum(len(page.images) for page in pages) == 3


def test_the_lab_knows_it_by_its_name(owl):
    setup = make_setup("norms", [Seat("easy")] * 2, rules=owl, options={"characters": ["night_owl"]})
    column = played(Variant("base", setup), games=2).base
    assert column.tally.metrics("character") == ["character.night_owl", "character.shiny"]
    assert "Hoot" in column.components.values()
