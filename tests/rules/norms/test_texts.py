import re

import pytest

from game.core.options import declared_options
from game.files.folders import ASSETS, PACKAGE
from game.files.texts import LANGUAGES, Texts
from game.rules.norms.box import CHARACTERS, Options
from tests.rules.norms.tables import norms


def refusal_texts(language):
    text = (ASSETS / "texts" / language / "norms.ftl").read_text(encoding="utf-8")
    return dict(re.findall(r"^norms-refusal-(\w+) =(.*(?:\n .*)*)", text, re.MULTILINE))


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_refusal_in_the_rules_has_a_message_of_its_own(language):
    source = "".join(path.read_text(encoding="utf-8") for path in (PACKAGE / "rules" / "norms").glob("*.py"))
    texts = refusal_texts(language)
    assert set(re.findall(r'(?:"N\d+"|refuse\(rule), "(\w+)"', source)) <= set(texts)
    assert [code for code in texts if f'"{code}"' not in source] == []
    assert len(set(texts.values())) == len(texts)


@pytest.mark.parametrize("language", LANGUAGES)
def test_options_and_components_are_named(language):
    kit = norms().kit
    keys = [f"norms-option-{each.key}{end}" for each in declared_options(Options) for end in ("", "-help")]
    names = [*CHARACTERS, *kit.tiles, *(each.name for each in kit.abilities.values())]
    assert [
        key for key in keys + [f"norms-name-{name}" for name in names] if not Texts(language).has(key)
    ] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_rules_page_has_a_heading_for_each_rule(language):
    page = (ASSETS / "texts" / language / "norms-rules.md").read_text(encoding="utf-8")
    assert re.findall(r"^### N(\d+) \S", page, re.MULTILINE) == [str(number) for number in range(1, 19)]
