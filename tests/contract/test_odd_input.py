"""Whatever a person may set or edit is either refused in words or played."""

import copy

from game.catalogue import game_class
from game.core.chance import Chance
from game.core.documents import as_json
from game.core.match import Match
from game.core.messages import Fault
from game.core.options import declared_options
from game.files.texts import LANGUAGES, Texts
from tests.contract.tables import every_game, every_table, landmarks, new_match, play_on, played

ODD_VALUES = [None, True, -1, 0, 1, 7, 10**30, 0.5, -1e300, "", "?", "0,0", "99,99", [], [[]], [0], {}]
EDITS = 120


def plays(start, actions):
    """Whether the match starts. If it does, it must go on; if not, it must say why in both languages."""
    try:
        match = start()
    except Fault as error:
        assert all(Texts(language).fault(error) for language in LANGUAGES)
        return False
    play_on(match, actions, levels=("random",))
    assert match.cursor == actions or match.to_move is None
    assert match.game.decode(as_json(match.document())) == match.state
    return True


def edited(document, chance):
    """A copy with one value, at any depth, removed, doubled or made odd."""
    document = parent = copy.deepcopy(document)
    while True:
        key = chance.pick(list(parent) if isinstance(parent, dict) else range(len(parent)), "key")
        if not (isinstance(parent[key], dict | list) and parent[key] and chance.below(5, "deeper")):
            break
        parent = parent[key]
    edit = chance.below(6, "edit")
    if edit == 0:
        del parent[key]
    elif edit == 1 and isinstance(parent, list):
        parent.append(parent[key])
    else:
        parent[key] = chance.pick(ODD_VALUES, "value")
    return document


@every_table
def test_an_edited_position_is_refused_or_played(table):
    match, chance = played(table), Chance(1)
    documents = [as_json(match.document(index)) for index in landmarks(match)]
    positions = (edited(chance.pick(documents, "document"), chance) for _ in range(EDITS))
    results = {plays(lambda p=position: Match.from_position(match.game, 1, p), 2) for position in positions}
    assert results == {True, False}


def extremes(option):
    if option.kind == "switch":
        return [not option.default]
    return [each for each in (option.low, option.high, *option.choices) if each not in (None, option.default)]


@every_game
def test_each_option_at_its_extremes_is_refused_or_played(name):
    options = declared_options(game_class(name).box.options)
    settings = [{option.key: value} for option in options for value in extremes(option)]
    results = [plays(lambda s=setting: new_match(name, options=s), 2) for setting in settings]
    assert results.count(True) > len(results) / 2
