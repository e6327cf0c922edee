from types import SimpleNamespace

import pytest

from game.ui.context import CONTEXT
from game.ui.table.playback import Playback


class Seconds(Playback):
    """Each event is how long it lasts."""

    def __init__(self):
        self.sounds, self.shown = [], []
        super().__init__(SimpleNamespace(sound=lambda name, delay: self.sounds.append(delay)))

    def animate(self, event):
        self.sound("step")
        self.in_turn(lambda: self.shown.append((event, self.tween(4).linear)), event)


@pytest.fixture
def playback(monkeypatch):
    for name, value in {"now": 0.0, "moving_until": 0.0, "reduced_motion": False}.items():
        monkeypatch.setattr(CONTEXT, name, value)
    return Seconds()


def test_a_step_follows_the_one_that_is_still_playing(playback):
    playback.play([1, 2])
    playback.play([3])
    assert playback.sounds == [0, 1, 3] and playback.shown == [(1, 0)] and CONTEXT.moving_until == 6


def test_what_starts_late_is_that_far_along(playback):
    playback.play([1, 2])
    CONTEXT.now = 2.0
    playback.update()
    assert playback.shown == [(1, 0), (2, 0.25)] and playback.busy
    CONTEXT.now = 3.0
    assert not playback.busy


def test_skipping_drops_what_is_yet_to_show(playback):
    playback.play([1, 2])
    playback.skip()
    playback.play([3])
    assert playback.shown == [(1, 0), (3, 0)]


def test_with_reduced_motion_all_shows_at_once(playback):
    CONTEXT.reduced_motion = True
    playback.play([1, 2])
    assert playback.shown == [(1, 1), (2, 1)] and not playback.busy
