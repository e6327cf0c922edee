"""Seeded random input for every screen. `python -m tests.soak` sends a hundred thousand events of it."""

import contextlib
import itertools
import random
import shutil
from collections import Counter
from unittest import mock

import pygame

from game.catalogue import CATALOGUE, levels_of
from game.core.messages import Fault
from game.files.folders import home
from game.files.processes import BackgroundJob
from game.lab.pools import InProcess
from game.lab.running import Background
from game.ui.screens import routes
from game.ui.screens.browser import Browser
from tests.lab.benches import sample
from tests.ui.player import KEY_CODES

KEYS = [*KEY_CODES.keys() - {"f11"}, *"abcdefghijklmnopqrstuvwxyz123"]
CHORDS = (
    sorted(KEYS)
    + ["tab", "enter", "ctrl+z", "ctrl+y", "ctrl+s", "ctrl+a", "ctrl+c", "ctrl+v", "shift+tab"] * 2
)
TYPED = ("0", "7", "-3", "12,5", "99999", "nan", "Zoë 山田", "**", "{x}", '"', " ", "w" * 90)
"""No slash, dot or tilde, so that a typed name cannot lead out of the sandbox."""
SIZES = ((1024, 700), (1100, 900), (1400, 800))
GESTURES = {
    "widget": 30,
    "click": 12,
    "drag": 16,
    "move": 6,
    "button": 4,
    "wheel": 6,
    "key": 16,
    "type": 4,
    "wait": 6,
}
RESIZE_EVERY, RESTART_EVERY = 700, 400
BOT_ACTIONS_A_STUDY = 40


def _brief_study(background, study, jobs=None, start=Background.__init__):
    """Played here and stopped early: quick, the same each time, and with no process to leave behind."""
    actions = itertools.count()

    def has_had_enough():
        if next(actions) >= BOT_ACTIONS_A_STUDY:
            background.stop()
        return background.progress.stopping()

    with mock.patch("game.lab.running.WorkerPool", lambda *_: InProcess(has_had_enough)):
        start(background, study, jobs)
        background.wait()


def _job_at_once(background, job):
    """Done here, so that it ends at the same event each time."""
    try:
        background.outcome = job() or []
    except Fault as fault:
        background.outcome = fault


@contextlib.contextmanager
def sandboxed(folder):
    """The file browser stays within a folder, so that random clicks can overwrite nothing of the user's."""
    enter = Browser.enter

    def enter_within(browser, wanted):
        enter(browser, wanted if wanted.resolve().is_relative_to(folder.resolve()) else folder)

    with (
        mock.patch.object(Browser, "enter", enter_within),
        mock.patch.object(Background, "__init__", _brief_study),
        mock.patch.object(BackgroundJob, "__init__", _job_at_once),
        mock.patch("webbrowser.open", lambda _: False),
        contextlib.chdir(folder),
    ):
        yield


class Monkey:
    def __init__(self, player, seed):
        self.player = player
        self.random = random.Random(seed)
        self.events = 0
        self.screens = Counter()
        tick = player.tick

        def counted(*events, seconds=0.02):
            self.events += len(events)
            self.screens[type(player.app.top).__name__] += len(events)
            return tick(*events, seconds=seconds)

        player.tick = counted

    def run(self, events, restart=None):
        """`restart` leads back to the screen under test, which random clicks soon leave."""
        end, gestures = self.events + events, 0
        while self.events < end:
            if restart and gestures % RESTART_EVERY == 0:
                self.player.app.lobbies.clear()
                shutil.rmtree(home() / "new_games", ignore_errors=True)
                routes.show_menu(self.player.app)
                restart(self.player)
            gestures += 1
            if gestures % RESIZE_EVERY == 0:
                self.player.app.window.size = self.random.choice(SIZES)
                self.player.tick(pygame.Event(pygame.WINDOWSIZECHANGED))
            (name,) = self.random.choices(list(GESTURES), GESTURES.values())
            getattr(self, f"_{name}")()

    def _anywhere(self):
        width, height = self.player.app.surface.size
        return self.random.randrange(-5, width + 5), self.random.randrange(-5, height + 5)

    def _somewhere(self):
        top = self.player.app.top
        top.lay_out()
        boxes = [each.rect for each in top.root.walk() if each.takes_focus and each.rect.w and each.rect.h]
        if not boxes:
            return self._anywhere()
        box = self.random.choice(boxes)
        return self.random.randrange(box.left, box.right), self.random.randrange(box.top, box.bottom)

    def _widget(self):
        self.player.click(self._somewhere())

    def _click(self):
        self.player.click(self._anywhere())

    def _drag(self):
        start = self.random.choice((self._somewhere, self._anywhere))()
        self.player.drag(start, self._anywhere(), drop=self.random.random() < 0.9)

    def _move(self):
        self.player.move(self._anywhere())

    def _button(self):
        self.random.choice((self.player.down, self.player.up))(self.random.choice((1, 2, 3)))

    def _wheel(self):
        self.player.wheel(self.random.choice((-3, -1, 1, 3)))

    def _key(self):
        self.player.key(self.random.choice(CHORDS))

    def _type(self):
        self.player.type(self.random.choice(TYPED))

    def _wait(self):
        self.player.wait(self.random.choice((0.1, 2)))


def _clicks(*keys):
    return lambda player: player.click(*keys)


def _with_the_free_hand(box):
    def enter(player):
        player.click(box, "seat-1-human", "start")
        if len(player.app.screens) > 1:
            player.app.top.close()
        player.click("menu", "free-hand")

    return enter


def _editing(game):
    """On a copy of a shipped level, which can be played and tried at once."""
    return _clicks("editor", f"start-{game}", f"copy-{levels_of(game).default}")


def _reading_a_report(game):
    def enter(player):
        player.click("lab", "game", f"game-{game}")
        player.app.top.show_results(sample(game))
        player.tick()

    return enter


def ways_in(games):
    """For each screen, how to reach it from the menu."""
    ways = {"menu": _clicks()}
    for game in games:
        box = f"game-{game}"
        if CATALOGUE[game].box_editor:
            example = (box, "box", "example-pearl-divers")
            ways[f"{game}-people"] = _clicks(*example, "start")
            ways[f"{game}-box"] = _clicks(*example, "edit-box", "decks-0")
            ways[f"{game}-box-in-play"] = _clicks(box, "start", "edit-box", "add-tokens")
            continue
        ways[f"{game}-bot"] = _clicks(box, "start")
        ways[f"{game}-people"] = _clicks(box, "seat-1-human", "start")
        ways[f"{game}-free-hand"] = _with_the_free_hand(box)
        ways[f"{game}-tutorial"] = _clicks(box, "learn")
        ways[f"{game}-workshop"] = _clicks(box, "workshop")
        ways[f"{game}-editor"] = _editing(game)
        ways[f"{game}-lab"] = _reading_a_report(game)
    return ways
