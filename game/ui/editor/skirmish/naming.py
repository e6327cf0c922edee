"""The names of figures. A scenario's objects share theirs, so that one objective can mean several."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from game.core.messages import Wording, in_both_languages, say
from game.core.names import plain
from game.files.texts import Texts
from game.files.tiled.editing.figures import Figure
from game.rules.skirmish.layout import place_name
from game.rules.skirmish.map_objects import CLASSES, LINE_CLASSES

FRENCH = "name.fr"
SHARING = tuple(kind for kind in CLASSES if kind not in LINE_CLASSES)
"""A neutral follows one route, so each has a name of its own."""

Names = tuple[str, str]
"""The one that the scenario's file uses, and its French form, if any."""


def names_of(figure: Figure) -> Names:
    return figure.name, str(figure.properties.get(FRENCH, "")).strip()


def name_of(figure: Figure) -> Wording:
    name, french = names_of(figure)
    if name:
        return in_both_languages(name, french) if french or figure.kind in CLASSES else place_name(name)
    return say(f"editor-kind-{figure.kind}", fallback=say("editor-kind-none"))


def in_each_language(name: Wording) -> Names:
    return Texts("en").plain(name), Texts("fr").plain(name)


def usual_names(kind: str) -> Names:
    return in_each_language(say(f"editor-usual-name-{kind}", fallback=""))


def named(figure: Figure, names: Names) -> Figure:
    name, french = names
    properties = {key: value for key, value in figure.properties.items() if key != FRENCH}
    is_translated = name and french and french != name
    return replace(figure, name=name, properties=properties | ({FRENCH: french} if is_translated else {}))


def namesakes(figure: Figure, figures: Collection[Figure]) -> list[Figure]:
    """Itself included."""
    return [each for each in figures if each.kind == figure.kind and plain(each.name) == plain(figure.name)]


def renamed(
    chosen: Sequence[Figure], figures: Collection[Figure], typed: str, in_french: bool, is_usual: bool
) -> list[Figure]:
    """With a name that was typed in the designer's own language.

    Another object's name brings its translation. The old translation goes if the old name `is_usual`,
    or if another object is left with it.
    """
    first, ids = chosen[0], {each.id for each in chosen}
    others = [each for each in figures if each.id not in ids and each.kind == first.kind]
    taken = (each for each in map(names_of, others) if each[1] and plain(typed) in map(plain, each))
    name, french = names_of(first)
    names = typed, ""
    if typed and french and not is_usual and not namesakes(first, others):
        names = (name, typed) if in_french else (typed, french)
    names = next(taken, names) if typed else names
    return [named(each, names) for each in chosen]


def translated(first: Figure, figures: Collection[Figure], typed: str, in_french: bool) -> list[Figure]:
    """All of its name, with what was typed for the other language."""
    name, french = names_of(first)
    own = (french or name) if in_french else name or typed
    names = (typed or own, own) if in_french else (own, typed)
    return [named(each, names) for each in namesakes(first, figures)]
