"""Both languages say everything that the code can ask them to."""

import ast
import re
from functools import cache

import pytest
from fluent.syntax import FluentParser
from fluent.syntax import ast as fluent
from fluent.syntax.visitor import Visitor

from game.catalogue import game_class
from game.core.effects import SHARED_EFFECTS, Effect
from game.core.messages import refuse
from game.core.options import declared_options
from game.core.words import Words
from game.files.folders import ASSETS, PACKAGE
from game.files.rules_page import rules_page
from game.files.setups import make_setup
from game.files.texts import BOLD, LANGUAGES, Texts
from tests.contract.tables import every_game, rules_source

every_language = pytest.mark.parametrize("language", LANGUAGES)


class Variables(Visitor):
    """Those that a message uses, and those of them that it prints instead of only choosing words by them."""

    def __init__(self, message):
        self.used, self.printed = set(), set()
        self.visit(message)

    def visit_VariableReference(self, node):
        self.used.add(node.id.name)
        self.printed.add(node.id.name)

    def visit_SelectExpression(self, node):
        self.used |= Variables(node.selector).used
        self.visit(node.variants)


@cache
def entries(language):
    paths = sorted((ASSETS / "texts" / language).glob("*.ftl"))
    # As `Texts` reads them: to Fluent itself, a line that starts with `**` is junk.
    sources = {path.name: path.read_text("utf-8").replace("**", BOLD) for path in paths}
    parser = FluentParser(with_spans=False)
    return [(name, each) for name, source in sources.items() for each in parser.parse(source).body]


@cache
def variables(language):
    messages = (each for _, each in entries(language) if isinstance(each, fluent.Message))
    return {each.id.name: Variables(each) for each in messages}


@cache
def calls():
    """Each call in the source whose first arguments are literal texts, as its file, node and those texts."""
    found = []
    for path in sorted(PACKAGE.rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Call):
                literals = [each.value if isinstance(each, ast.Constant) else None for each in node.args[:2]]
                found.append((path.relative_to(PACKAGE), node, [*literals, None, None]))
    return found


def refusals(name):
    for path, node, (rule, code, *_) in calls():
        if path.parts[:2] == ("rules", name) and getattr(node.func, "id", "") == "refuse":
            yield node, rule, code


def lacking(key, node):
    """What is wrong with a call that asks for a text, if anything."""
    given = {each.arg for each in node.keywords}
    if not all(key in variables(language) for language in LANGUAGES):
        return None if "fallback" in given else key
    used = {name for language in LANGUAGES for name in variables(language)[key].used}
    missing = set() if None in given else used - given
    return (key, missing) if missing else None


@every_language
def test_files_hold_no_junk_and_no_key_twice_or_astray(language):
    assert [each.content for _, each in entries(language) if isinstance(each, fluent.Junk)] == []
    keys = [(file, each.id.name) for file, each in entries(language) if isinstance(each, fluent.Message)]
    assert [key for file, key in keys if file.partition(".")[0] != key.partition("-")[0]] == []
    assert sorted(key for _, key in keys) == sorted(variables(language))


def test_both_languages_have_the_same_keys_and_variables():
    """One language may do without a variable that picks a gender or a plural, or that is named `$fr`."""
    english, french = variables("en"), variables("fr")
    assert set(english) == set(french)
    for first, second in ((english, french), (french, english)):
        assert [key for key in first if first[key].printed - second[key].used - set(LANGUAGES)] == []


def test_every_text_that_the_code_names_exists_and_gets_its_variables():
    asked = [
        lacking(key, node)
        for _, node, (key, *_) in calls()
        if isinstance(key, str) and getattr(node.func, "id", "") in ("say", "fault")
    ]
    assert asked and [each for each in asked if each] == []


@every_game
def test_every_refusal_has_its_text(name):
    asked = [lacking(refuse("", code).message(name).key, node) for node, _, code in refusals(name) if code]
    assert asked and [each for each in asked if each] == []


@every_game
@every_language
def test_every_rule_that_is_cited_is_on_the_rules_page(name, language):
    cited = {rule for _, rule, _ in refusals(name) if rule}
    cited |= {option.rule for option in declared_options(game_class(name).box.options)}
    assert cited - {block.rule for block in rules_page(name, language)} == set()


@every_game
@every_language
def test_every_option_effect_and_component_is_worded(name, language):
    box, texts = game_class(name).box, Texts(language)
    keys = [f"{name}-title", f"{name}-tagline"]
    for option in declared_options(box.options):
        keys += [option.label(name).key, option.help(name).key]
        keys += [option.choice_label(name, choice).key for choice in option.choices]
    keys += [f"{name}-effect-{effect}" for effect in box.effects if effect not in SHARED_EFFECTS]
    assert [key for key in keys if not texts.has(key)] == []
    for effect, kind in box.effects.items():
        if kind.details is None:
            assert all(texts.plain(Words(name).effects([Effect(effect, who)])) for who in kind.who)
    for components in make_setup(name).components.values():
        assert all(texts.plain(Words(name).effects(each.do)) for each in components)


@every_game
def test_every_option_is_read_by_the_rules(name):
    source = "".join(path.read_text("utf-8") for path in rules_source(name))
    box = game_class(name).box
    read = {*re.findall(r"\.(\w+)", source), box.seat_files and box.seat_files.option}
    assert {option.key for option in declared_options(box.options)} - read == set()
