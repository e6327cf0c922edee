import pygame

from game.ui.context import CONTEXT
from game.ui.paint import cache


def test_past_the_budget_the_picture_longest_unused_is_dropped(monkeypatch):
    drawn = []

    @cache.cached
    def picture(name):
        drawn.append(name)
        return pygame.Surface((10, 10), pygame.SRCALPHA)

    monkeypatch.setattr(CONTEXT, "scale", 1.0)
    monkeypatch.setattr(cache, "_PICTURES", cache._Pictures())
    monkeypatch.setattr(cache, "BUDGET_AT_SCALE_ONE", 2 * 10 * 10 * 4)
    for name in "abacab":
        picture(name)
    assert drawn == list("abcb")
