import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as some

from game.files.saves.changes import changed, changes_between

# Few distinct values, so that two documents have much in common.
DOCUMENTS = some.recursive(
    some.sampled_from([None, True, False, 0, 1, 1.0, "a"]),
    lambda inner: some.lists(inner, max_size=5) | some.dictionaries(some.sampled_from("abc"), inner),
    max_leaves=10,
)


@given(DOCUMENTS, DOCUMENTS)
@settings(derandomize=True, database=None, deadline=None, max_examples=150)
def test_changes_rebuild_a_document_exactly_and_leave_the_old_one(old, new):
    before = json.dumps(old)
    assert json.dumps(changed(old, json.loads(json.dumps(changes_between(old, new))))) == json.dumps(new)
    assert json.dumps(old) == before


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
