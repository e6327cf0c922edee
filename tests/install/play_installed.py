"""Runs the installed `tablee` command for each game, until its bots have played a few actions."""

import sys
import time
from importlib.metadata import distribution
from itertools import cycle

from game.catalogue import games_with
from game.files.folders import ASSETS

ACTIONS = 3
PATIENCE_SECONDS = 120


def watch(app):
    """Takes the place of the window's loop, on a clock that skips the bots' pauses."""
    while len(app.screens) > 1:
        app.top.close()
    table, now, deadline = app.top, 0, time.monotonic() + PATIENCE_SECONDS
    while table.match.cursor < ACTIONS:
        assert time.monotonic() < deadline
        now += 1
        if not app.tick(now, []):
            time.sleep(0.02)
    assert not app.notices.current or not app.notices.current.warning
    print(table.game_name)
    app.shut()


def main():
    from game.ui.app import App

    App.run = watch
    sys.stdout.reconfigure(encoding="utf-8")
    print(ASSETS)
    tablee = distribution("tablee").entry_points["tablee"].load()
    for game, language in zip(games_with("bots"), cycle(("en", "fr"))):
        assert tablee(["play", game, "--seats", "easy,easy", "--seed", "1", "--lang", language]) == 0


if __name__ == "__main__":
    main()
