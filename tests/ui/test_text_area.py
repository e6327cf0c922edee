"""The box for text of several lines."""

import random

import pytest

from game.ui.kit.layout import Column
from game.ui.kit.text_area import TextArea
from game.ui.screens.dialog import Dialog


class Page(Dialog):
    typed = ""

    def card(self):
        area = TextArea(
            self.typed, lambda text: (setattr(self, "typed", text), self.refresh()), longest=300, rows=3
        )
        return Column(area.named("area")).sized(width=160)


@pytest.fixture
def writer(sit_down):
    player = sit_down()
    player.app.open(Page(player.app))
    player.click("area")
    return player


def test_the_caret_goes_by_lines_words_and_clicks(writer):
    writer.type("one two\r\nthree")
    writer.key("up", "end", "ctrl+shift+left")
    writer.type("2")
    writer.key("down", "home", "backspace")
    assert writer.app.top.typed == "one 2three"
    box = writer.find("area").rect
    writer.drag((box.left + 2, box.top + 14), (box.right - 2, box.top + 14))
    writer.key("enter")
    assert writer.app.top.typed == "\n"


def test_up_keeps_its_column_across_an_empty_line(writer):
    writer.type("abcd\n\nab")
    writer.key("up", "up")
    assert writer.find("area").caret == 2


def test_undo_takes_back_a_word_at_a_time(writer):
    for letter in "ab cd":
        writer.type(letter)
    writer.key("ctrl+a", "delete", "ctrl+z", "ctrl+z")
    assert writer.app.top.typed == "ab"
    writer.key("ctrl+y")
    assert writer.app.top.typed == "ab cd"


def test_it_scrolls_to_the_caret_and_by_the_wheel(writer):
    writer.type("\n".join("abcdefgh"))
    assert writer.find("area").first_line == 5
    writer.wheel(1)
    assert writer.find("area").first_line == 2


def test_every_place_of_the_caret_is_on_one_line(writer):
    chance = random.Random(1)
    for _ in range(30):
        writer.key("ctrl+a")
        writer.type("".join(chance.choices(["word", " ", "   ", "\n", "\t", "é", "w" * 30], k=40)))
        area = writer.find("area")
        places = [place for start, end in area._spans() for place in range(start, end + 1)]
        assert places == list(range(len(area.value) + 1)) and len(area.value) <= 300
