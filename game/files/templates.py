"""The ready-made rules that the workshop offers as a start, from `assets/templates`.

`shared.toml` has those that fit every game. A text such as "$gain" in it stands for one of the `[words]` of
`GAME.toml`, which also has that game's own templates, and may say that it `extends` another such file.
"""

from collections.abc import Iterable
from functools import cache
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from game.catalogue import game_class
from game.core.house_rules import Counter, Rule
from game.core.messages import Wording, in_both_languages
from game.core.names import find_name
from game.core.protocol import Json
from game.core.renaming import Renaming
from game.files.folders import ASSETS
from game.files.house_rules import RULE_TABLES, house_rules_in
from game.files.toml.reader import Entry, read_toml

FOLDER = ASSETS / "templates"
WORD_MARK = "$"


class Template(Struct, frozen=True):
    """`icon` names one in `assets/art/ui`. The first of the rules is the one that tells the idea.

    It is offered only to a set-up that has some names of the kind that it `needs`, if any.
    """

    key: str
    title: Wording
    icon: str
    counters: tuple[Counter, ...]
    rules: tuple[Rule, ...]
    options: Json
    needs: str = ""


@cache
def templates_of(game: str) -> tuple[Template, ...]:
    """The game's own, then the shared ones. A game with no file has none."""
    if not (FOLDER / f"{game}.toml").is_file():
        return ()
    words, own = _read(game)
    return tuple(_template(game, _worded(each, words)) for each in [*own, *_read("shared")[1]])


def _read(name: str) -> tuple[Json, list[Json]]:
    document = read_toml(FOLDER / f"{name}.toml").value
    words, templates = _read(document["extends"]) if "extends" in document else ({}, [])
    return words | document.get("words", {}), document.get("templates", []) + templates


def _worded(value: Any, words: Json) -> Any:
    if isinstance(value, dict):
        return {key: _worded(each, words) for key, each in value.items()}
    if isinstance(value, list):
        return [_worded(each, words) for each in value]
    return words[value[1:]] if isinstance(value, str) and value.startswith(WORD_MARK) else value


def _template(game: str, written: Json) -> Template:
    tables = {table: written[table] for table in RULE_TABLES if table in written}
    read = house_rules_in(Entry(tables), game_class(game).box)
    rules = sorted(read.rules, key=lambda each: not each.is_action)
    title = in_both_languages(written["title"], written["title_fr"])
    return Template(
        written["key"],
        title,
        written["icon"],
        read.counters,
        tuple(rules),
        written.get("options", {}),
        written.get("needs", ""),
    )


def beside(template: Template, game: str, counters: Iterable[Counter], rules: Iterable[Rule]) -> Template:
    """The template under names that a file with those counters and rules has free."""
    own_counters, own_rules = [], list(template.rules)
    taken = [each.name for each in counters]
    for counter in template.counters:
        copy = _free_copy(counter.name, taken)
        name = counter.name + copy.replace(" ", "_")
        own_counters.append(
            replace(counter, name=name, label=counter.label + copy, label_fr=counter.label_fr + copy)
        )
        own_rules = list(
            map(Renaming(game_class(game).box, "counters", counter.name, name).applied_to, own_rules)
        )
    taken = [each.name for each in rules]
    named = (_numbered(each, _free_copy(each.name, taken)) for each in own_rules)
    return replace(template, counters=tuple(own_counters), rules=tuple(named))


def _free_copy(name: str, taken: list[str]) -> str:
    """Nothing, or a space and a number."""
    copies = ("", *(f" {number}" for number in range(2, len(taken) + 2)))
    return next(each for each in copies if not find_name(name + each, taken))


def _numbered(rule: Rule, copy: str) -> Rule:
    if not rule.is_action:
        return replace(rule, name=rule.name + copy, name_fr=rule.name_fr + copy)
    name = rule.name + copy.replace(" ", "_")
    return replace(rule, name=name, label=rule.label + copy, label_fr=rule.label_fr + copy)
