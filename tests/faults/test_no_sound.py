import os

import pygame
import pytest

from game.catalogue import games_with
from game.core.messages import say
from game.ui.context import CONTEXT
from game.ui.sound import Speaker
from tests.ui.player import new_match


def test_with_no_sound_device_the_table_says_so_once_and_plays_on(sit_down, monkeypatch):
    player = sit_down(new_match("norms"))
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    player.table.play(player.match.legal()[0])
    player.wait(1)
    assert "no sound device" in player.reads("notice")
    player.click("notice-close")
    player.table.play(player.match.legal()[0])
    player.wait(1)
    assert player.find("notice") is None and player.match.last == 2


def test_what_the_sound_library_says_of_its_search_stays_off_the_terminal(capfd, monkeypatch):
    def search(*_, **__):
        os.write(2, b"ALSA lib: cannot find card")
        raise pygame.error

    pygame.mixer.quit()
    monkeypatch.setattr(pygame.mixer, "init", search)
    Speaker(tell_missing=lambda: os.write(2, b"missing")).play("pick")
    assert capfd.readouterr().err == "missing"


@pytest.mark.parametrize("name", [name for name in games_with("levels") if name != "skirmish"])
def test_with_no_sound_device_the_briefing_is_read_first_and_can_be_read_again(sit_down, monkeypatch, name):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    player = sit_down(new_match(name), language="fr")
    player.table.sound("pick")
    briefing = CONTEXT.texts.plain(player.match.game.setup.level.text("briefing", "fr"))
    assert player.reads("notice") == briefing
    player.click("notice-close")
    assert player.reads("notice") == CONTEXT.texts.plain(say("ui-no-sound"))
    player.click("notice-close", "menu", "briefing")
    assert player.reads("briefing") == briefing and player.layout_faults() == []


def test_the_briefing_comes_back_after_a_warning_about_a_file(sit_down):
    player = sit_down(new_match("norms"), warnings=[say("file-empty")])
    assert "empty" in player.reads("notice")
    player.click("notice-close")
    assert player.reads("notice") == player.match.game.setup.level.text("briefing", "en")
