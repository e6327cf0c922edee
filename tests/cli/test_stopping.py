"""Ctrl+C, `kill` and a closed terminal all keep the work."""

import os
import re
import signal
import subprocess
import sys

import pytest

from game.cli.console import on_stop
from game.files.folders import PACKAGE
from tests.lab.benches import quick_flags

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal and process groups")

MAIN = [sys.executable, str(PACKAGE.parent / "main.py")]
SLOW_TO_STOP = """
import sys, time
try:
    print("ready", flush=True)
    time.sleep(60)
except KeyboardInterrupt:
    time.sleep(0.5)
    sys.exit(7)
"""


@pytest.fixture(autouse=True)
def hearing():
    """The tests may themselves run in the background, or under `nohup`."""
    usual = {signal.SIGINT: signal.default_int_handler, signal.SIGHUP: signal.SIG_DFL}
    before = {number: signal.signal(number, handler) for number, handler in usual.items()}
    yield
    for number, handler in before.items():
        signal.signal(number, handler)


@pytest.mark.parametrize(("name", "code"), [("SIGTERM", 143), ("SIGHUP", 129)])
def test_a_playtest_writes_its_games_so_far(tmp_path, name, code):
    terminal, its_end = os.openpty()
    run = ["playtest", "get", "--seats", "random,random", "--games", "900000", "--jobs", "2"]
    outputs = ["--csv", "games.csv", "--report", "report.html", "--saves", "kept"]
    with subprocess.Popen(
        [*MAIN, *run, *quick_flags("get"), *outputs],
        stdout=its_end,
        stderr=its_end,
        cwd=tmp_path,
        start_new_session=True,
        env=os.environ | {"TERM": "xterm", "COLUMNS": "120"},
    ) as child:
        os.close(its_end)
        shown = b""
        try:
            while not re.search(rb"[1-9][0-9]*/900000", shown):
                shown += os.read(terminal, 4096)
        finally:
            os.close(terminal)
            os.killpg(child.pid, getattr(signal, name))
    assert child.returncode == code
    assert sorted(each.name for each in tmp_path.iterdir()) == ["games.csv", "kept", "report.html"]
    rows = (tmp_path / "games.csv").read_text().splitlines()
    assert len(rows) > 1 and not any("crashed" in row for row in rows)


@pytest.mark.parametrize(("name", "code"), [("SIGINT", 130), ("SIGTERM", 143), ("SIGHUP", 129)])
def test_the_window_is_shut_in_good_order(tablee, monkeypatch, name, code):
    shut = []

    def open_window(*_, **__):
        try:
            signal.raise_signal(getattr(signal, name))
        finally:
            shut.append(True)

    monkeypatch.setattr(sys.modules["game.ui.launch"], "open_window", open_window)
    assert (tablee().code, shut) == (code, [True])


def test_only_ctrl_c_counts_a_second_time():
    calls = []
    with on_stop(lambda: calls.append("stop")):
        for number in (signal.SIGHUP, signal.SIGHUP, signal.SIGTERM):
            signal.raise_signal(number)
        with pytest.raises(KeyboardInterrupt):
            signal.raise_signal(signal.SIGINT)
    assert calls == ["stop"]


def test_nohup_is_respected():
    signal.signal(signal.SIGHUP, signal.SIG_IGN)
    with on_stop(lambda: None) as stop:
        signal.raise_signal(signal.SIGHUP)
    assert stop.number is None


def test_the_launcher_of_windows_lets_the_program_finish_after_ctrl_c():
    launcher = "import sys, environment; sys.exit(environment.wait_for([sys.executable, '-c', sys.argv[1]]))"
    command, scripts = [sys.executable, "-c", launcher, SLOW_TO_STOP], PACKAGE.parent / "scripts"
    with subprocess.Popen(command, cwd=scripts, stdout=subprocess.PIPE, start_new_session=True) as child:
        child.stdout.readline()
        os.killpg(child.pid, signal.SIGINT)
    assert child.returncode == 7


def test_a_referee_with_its_output_closed_ends_quietly():
    command = ["sh", "-c", '"$@" referee >&-', "sh", *MAIN]
    done = subprocess.run(command, input=b'{"op": "hello"}\n', capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
