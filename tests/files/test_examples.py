"""The example house rules, in each language."""

from game.core.documents import as_json
from game.files.own_files import examples
from game.files.setups import make_setup
from tests.contract.tables import every_game

WORDS = ("label", "label_fr", "name_fr", "text", "text_fr", "picture")


def wordless(value, own_names):
    """The names that a file gives to its counters, rules and neutrals become their places in that list."""
    if isinstance(value, dict):
        return {key: wordless(each, own_names) for key, each in value.items() if key not in WORDS}
    if isinstance(value, list):
        return [wordless(each, own_names) for each in value]
    name = str(value).casefold()
    return f"#{own_names.index(name)}" if name in own_names else value


def rules_and_words(game, language):
    """Each example's rules with no words for people in them, and then all those words."""
    rules, words = [], set()
    for example in examples(game, language):
        setup = make_setup(game, rules=example.path)
        components = [each for table in setup.components.values() for each in table]
        declared = [*setup.counters, *setup.rules]
        declared += [each for table in ("objectives", "neutrals") for each in setup.declared.get(table, ())]
        own_names = [each.name.casefold() for each in declared]
        rules.append((setup.options, wordless(as_json([components, declared]), own_names)))
        words |= {example.name, *(each.label for each in components), *(each.name for each in setup.triggers)}
    return rules, words - {""}


@every_game
def test_the_french_examples_are_the_english_ones_in_other_words(name):
    (english, english_words), (french, french_words) = (rules_and_words(name, each) for each in ("en", "fr"))
    assert len(english) == len(french) >= 3 and all(each in french for each in english)
    assert not english_words & french_words
