"""The program as another program sees it."""

import json
import os
import subprocess
import sys

from game.cli.referee import LONGEST_LINE
from game.files.folders import PACKAGE
from game.files.saves import load_match

MAIN = [sys.executable, str(PACKAGE.parent / "main.py")]
PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
PLAY_AND_AUTOSAVE = """
import sys, types
from game.cli import main
from game.files.saves import Autosave
from game.files.saves import saved_games

window = types.SimpleNamespace(open_window=lambda match, **details: Autosave(match).sync())
sys.modules["game.ui.launch"] = window
main(["play", "norms", "--seats", sys.argv[1]])
sys.exit(main(["check", str(saved_games()[0].path), "--json"]))
"""


def test_the_referee_answers_each_line_at_once_in_utf8_and_goes_on(tmp_path):
    environment = os.environ | {"LC_ALL": "C", "PYTHONIOENCODING": "ascii"}
    path = tmp_path / "Zoë 山田.tablee"
    with subprocess.Popen([*MAIN, "referee", "--lang", "fr"], env=environment, **PIPES) as referee:

        def ask(line):
            referee.stdin.write(line.encode() + b"\r\n")
            referee.stdin.flush()
            return json.loads(referee.stdout.readline().decode())

        assert ask('\ufeff{"op": "new", "game": "norms"}') == {"ok": True}
        assert ask("x" * (2 * LONGEST_LINE + 5))["code"] == "cli-line-too-long"
        assert "«\u00a0Łukasz\u00a0»" in ask('{"op": "Łukasz"}')["message"]
        assert ask(json.dumps({"op": "save", "path": str(path)}, ensure_ascii=False)) == {"ok": True}
        assert referee.communicate() == (b"", b"")
    assert referee.returncode == 0 and load_match(path)[0].cursor == 0


def test_a_reader_that_leaves_early_is_no_error():
    with subprocess.Popen([*MAIN, "referee"], **PIPES) as referee:
        referee.stdout.close()
        _, errors = referee.communicate(b'{"op": "hello"}\n')
    assert (referee.returncode, errors) == (0, b"")


def test_a_home_and_a_name_outside_ascii(tmp_path):
    environment = os.environ | {"LC_ALL": "C", "TABLEE_HOME": str(tmp_path / "Zoë 山田")}
    command = [sys.executable, "-c", PLAY_AND_AUTOSAVE, "Łukasz:human,easy"]
    result = subprocess.run(command, env=environment, cwd=PACKAGE.parent, capture_output=True, check=True)
    assert json.loads(result.stdout.decode())["seats"][0]["name"] == "Łukasz"
    assert len(list((tmp_path / "Zoë 山田/saves").iterdir())) == 1


def test_options_imports_nothing_heavy():
    script = "import sys; from game.cli import main; main(['options', 'norms']); print(*sys.modules)"
    result = subprocess.run(
        [sys.executable, "-c", script], cwd=PACKAGE.parent, capture_output=True, check=True
    )
    modules = set(result.stdout.splitlines()[-1].decode().split())
    assert "game.rules.norms" in modules
    assert not modules & {"pygame", "pymunk", "numpy", "shapely", "game.ui", "game.rules.get"}
