"""The option that a study varies, as people read it. A key such as `deck.stop` is one count of `deck`."""

from game.catalogue import game_class
from game.core.messages import Wording, fault, say
from game.core.names import find_name, suggestion
from game.core.options import Option, declared_options
from game.core.setup import Setup
from game.lab.batch import survey_of


def option_of(game: str, key: str) -> Option:
    name = key.partition(".")[0]
    options = {each.key: each for each in declared_options(game_class(game).box.options)}
    found = find_name(name, options)
    if found is None:
        raise fault("rules-unknown-option", name=name, hint=suggestion(name, options))
    return options[found]


def takes_whole_numbers(game: str, key: str) -> bool:
    """Raises a Fault for an option that is no number."""
    kind = option_of(game, key).kind
    if kind not in (("counts",) if "." in key else ("whole", "decimal")):
        raise fault("lab-not-a-number-option", key=key)
    return kind != "decimal"


def dial_label(setup: Setup, key: str) -> Wording:
    counted = key.partition(".")[2]
    if not counted:
        return option_of(setup.game, key).label(setup.game)
    # The survey names things as the rest of the report does, but knows only those that are in play.
    names = {each.name: setup.component_name(each) for table in setup.components.values() for each in table}
    names |= survey_of(setup).components()
    return say("lab-copies-of", name=names.get(find_name(counted, names) or "", counted))


def setting_label(setup: Setup, key: str, written: object) -> Wording:
    """The option and its value in `setup`. A list or a table stays as it was written."""
    option = option_of(setup.game, key)
    value = getattr(setup.options, option.key)
    shown = str(written) if isinstance(value, dict | tuple) else option.value_label(setup.game, value)
    return say("lab-setting", option=dial_label(setup, key), value=shown)
