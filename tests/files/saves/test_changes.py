import json
import random

import pytest

from game.files.saves.changes import changed, changes_between

# Few distinct values, so that two documents have much in common.
LEAVES = (None, True, False, 0, 1, 1.0, "a")
PAIRS = 1000


def document(dice, depth=3):
    kind = dice.choice(("leaf", "list", "table")) if depth else "leaf"
    if kind == "list":
        return [document(dice, depth - 1) for _ in range(dice.randint(0, 5))]
    if kind == "table":
        return {key: document(dice, depth - 1) for key in dice.sample("abc", dice.randint(0, 3))}
    return dice.choice(LEAVES)


def test_changes_rebuild_a_document_exactly_and_leave_the_old_one():
    dice, kinds = random.Random(0), set()
    for _ in range(PAIRS):
        old, new = document(dice), document(dice)
        before, changes = json.dumps(old), json.loads(json.dumps(changes_between(old, new)))
        assert json.dumps(changed(old, changes)) == json.dumps(new)
        assert json.dumps(old) == before
        kinds |= {change[0] for change in changes}
    assert kinds == {"set", "splice", "drop"}


def test_changes_hold_only_what_changed():
    old = {"deck": list("abcdef"), "pawns": [{"at": 1, "name": "a long name"}], "tiles": {"x": 1, "y": 2}}
    new = {"deck": list("cdef"), "pawns": [{"at": 2, "name": "a long name"}], "tiles": {"y": 2}}
    assert changes_between(old, new) == [
        ["splice", ["deck"], 0, 2, []],
        ["set", ["pawns", 0, "at"], 2],
        ["drop", ["tiles", "x"]],
    ]


@pytest.mark.parametrize(
    "change",
    [["set", ["a", 5], 0], ["set", ["a", "b"], 0], ["drop", ["b"]], ["splice", ["a"], 1, 1, []], ["add"], []],
)
def test_a_change_that_does_not_fit_is_noticed(change):
    with pytest.raises((LookupError, ValueError)):
        changed({"a": [1]}, [change])
