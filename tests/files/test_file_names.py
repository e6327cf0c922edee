import pytest

from game.files.folders import portable, stem_for


@pytest.mark.parametrize(
    ("name", "stored"),
    [("a:b?.png", "a_b_.png"), ("CON.png", "_CON.png"), (".hidden.png", "hidden.png"), ("..", "_")],
)
def test_names_suit_every_system(name, stored):
    assert portable(name) == stored


@pytest.mark.parametrize(
    ("title", "stem"),
    [("St. Ouen : l’assaut ?", "St Ouen l’assaut"), ("~/a", "a"), ("Con", "_Con"), ("...", "")],
)
def test_a_title_gives_a_name_with_no_suffix_and_no_folder(title, stem):
    assert stem_for(title) == stem
