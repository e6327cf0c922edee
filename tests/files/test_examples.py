"""The example house rules, in each language."""

from msgspec.structs import replace

from game.files.own_files import examples
from game.files.setups import make_setup
from tests.contract.tables import every_game


def rules_and_words(game, language):
    """Each example's rules with no words for people in them, and then all those words."""
    rules, words = [], set()
    for example in examples(game, language):
        setup = make_setup(game, rules=example.path)
        components = [each for table in setup.components.values() for each in table]
        triggers = [replace(each, name="") for each in setup.triggers]
        rules.append((setup.options, [replace(each, label="") for each in components], triggers))
        words |= {example.name, *(each.label for each in components), *(each.name for each in setup.triggers)}
    return rules, words - {""}


@every_game
def test_the_french_examples_are_the_english_ones_in_other_words(name):
    (english, english_words), (french, french_words) = (rules_and_words(name, each) for each in ("en", "fr"))
    assert len(english) == len(french) >= 3 and all(each in french for each in english)
    assert not english_words & french_words
