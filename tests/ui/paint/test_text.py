from game.ui import theme
from game.ui.paint import text


def wrapped(words, room_for, wrap=text.wrap):
    return wrap(words, theme.BODY, text.width_of(room_for, theme.BODY))


def test_a_word_breaks_at_its_hyphen_and_a_number_does_not(sit_down):
    sit_down()
    assert wrapped("Saute-mouton", "Saute-mouto") == ("Saute-", "mouton")
    assert wrapped("move 4,-12", "move 4,-1") == ("move", "4,-12")


def test_balanced_lines_leave_no_word_alone(sit_down):
    sit_down()
    words = "one two three four five six seven"
    assert wrapped(words, words[:-1])[-1] == "seven"
    assert wrapped(words, words[:-1], text.balanced) == ("one two three four", "five six seven")
