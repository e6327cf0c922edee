"""Autosaves share their level's large pictures."""

import json
import random
import shutil

import pytest
from msgspec.structs import replace

from game.core.match import Match
from game.files.saves import Autosave, load_match, save_match, saved_games, saves_folder
from game.files.saves.folder import delete_save, new_save_path
from game.files.setups import make_setup, open_game
from game.files.texts import Texts
from tests.contract.tables import play_on
from tests.files.samples import write
from tests.files.saves.damage import complaint

PHOTO = random.Random(1).randbytes(1_000_000)


@pytest.fixture
def match():
    setup = make_setup("norms")
    level = replace(setup.level, images={"photo.jpg": PHOTO, "dot.png": b"small"})
    return play_on(Match.start(open_game(replace(setup, level=level)), 7), 12)


def with_branches(autosave, count):
    autosave.sync()
    for _ in range(count):
        autosave.match.go_to(autosave.match.last - 2)
        autosave.match.edit(None, dice=[1])
        autosave.sync()
    return autosave


def folder_size():
    return sum(each.stat().st_size for each in saves_folder().rglob("*") if each.is_file())


def is_whole(path, match):
    loaded, warnings = load_match(path)
    return loaded.game.setup == match.game.setup and not warnings


def test_ten_branches_keep_one_copy_of_a_photo(match):
    with_branches(Autosave(match), 10)
    assert len(saved_games()) == 11 and folder_size() < 1.5 * len(PHOTO)


def test_deleting_any_save_leaves_the_others_whole_and_the_last_takes_the_photo(match):
    with_branches(Autosave(match), 3)
    while saves := saved_games():
        assert all(is_whole(each.path, match) for each in saves)
        delete_save(saves[0].path)
    assert folder_size() == 0


def test_a_save_that_cannot_be_read_keeps_the_photo_for_when_it_is_mended(match):
    with_branches(Autosave(match), 1)
    first, second = (each.path for each in saved_games())
    sound = second.read_bytes()
    write(second, "{" + sound.decode())
    delete_save(first)
    second.write_bytes(sound)
    assert is_whole(second, match)


def test_a_game_that_is_saved_by_name_holds_its_own_pictures(match, tmp_path):
    path = saves_folder() / "Sunday.tablee"
    save_match(match, path)
    with_branches(Autosave(match, path), 1)
    sent = shutil.copy(path, tmp_path / "sent.tablee")
    shutil.rmtree(saves_folder())
    assert is_whole(sent, match) and "shared_images" not in json.loads(sent.read_bytes().splitlines()[0])


def test_an_autosave_of_format_1_shares_its_photo_once_it_is_played_on(match):
    path = new_save_path("norms")
    save_match(match, path)
    with_branches(Autosave(load_match(path)[0], path), 2)
    assert folder_size() < 1.5 * len(PHOTO) and is_whole(path, match)


def test_a_photo_that_is_damaged_is_a_warning_and_the_next_game_mends_it(match):
    path = with_branches(Autosave(match), 0).path
    (photo,) = (saves_folder() / "pictures").iterdir()
    photo.write_bytes(PHOTO[:300])
    loaded, warnings = load_match(path)
    assert loaded.steps == match.steps and "picture is missing" in Texts().plain(*warnings)
    Autosave(match).sync()
    assert is_whole(path, match)


def test_a_save_cannot_name_any_other_file_as_its_picture(match):
    path = with_branches(Autosave(match), 0).path
    (photo,) = (saves_folder() / "pictures").iterdir()
    path.write_bytes(path.read_bytes().replace(photo.name.encode(), b"../../settings.json"))
    assert "line 1: The save is damaged" in complaint(path)


def test_many_small_pictures_are_shared_and_a_branch_reads_none_of_them_again(monkeypatch):
    pictures = {f"{number}.png": random.Random(number).randbytes(20_000) for number in range(40)}
    match = play_on(Match.start(open_game(replace(make_setup("norms"), pictures=pictures)), 7), 12)
    autosave = with_branches(Autosave(match), 0)
    with monkeypatch.context() as patch:
        patch.setattr("game.files.saves.folder.sha256", lambda _: pytest.fail("a picture was hashed again"))
        with_branches(autosave, 3)
    assert autosave.path.stat().st_size < 200_000 and is_whole(autosave.path, match)
