import json

import pytest

from game.cli.referee import Referee
from game.core.messages import Fault
from game.files.disk import DEEPEST_JSON, check_nesting
from game.files.saves import load_match, save_match
from game.files.texts import Texts
from tests.contract.tables import new_match, play_on


def nested(depth):
    return b"[" * depth + b"]" * depth


def test_the_limit_is_exact_and_brackets_in_texts_do_not_count():
    check_nesting(b"[" + nested(DEEPEST_JSON - 1) + b",[]]")
    check_nesting(json.dumps(['\\"[{' * 500, "\\", "[" * 500]).encode())
    with pytest.raises(Fault):
        check_nesting(b'["\\\\",' + nested(DEEPEST_JSON) + b"]")


@pytest.mark.parametrize("line", [1, 2])
def test_a_save_that_is_too_deep_names_its_line(tmp_path, line):
    path = tmp_path / "game.tablee"
    save_match(play_on(new_match("norms"), 2), path)
    lines = path.read_bytes().splitlines()
    lines[line - 1] = b'{"more":' + nested(DEEPEST_JSON) + b"," + lines[line - 1][1:]
    path.write_bytes(b"\n".join(lines))
    with pytest.raises(Fault) as caught:
        load_match(path)
    assert caught.value.line == line and "100 deep" in Texts().fault(caught.value)


def test_a_request_that_is_too_deep_is_refused():
    line = b'{"op": "hello", "id": ' + nested(DEEPEST_JSON) + b"}"
    assert Referee(Texts()).answer(line)["code"] == "file-too-deep"
