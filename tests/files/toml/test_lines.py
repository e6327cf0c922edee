import tomllib

import pytest

from game.files.toml.reader import line_of

TEXT = '''# count = 1 [
note = """
count = "2" ]
"""
other = \'\'\'
[[cards]]\'\'\'
date = 1979-05-27 07:32:00.5
[options]
deck."S+1" = 2.5  # {
'deck' . stop = "a \\" # b"

[[cards]]
count = 1
[[ cards ]]
do = [
  { effect = "a", outcomes = [[], [
    { effect = "b" }]] },

  { effect = "c" },  # ]
]
[[cards.extras]]
size = 1
[cards.look]
colour = ""
'''


@pytest.mark.parametrize(
    ("path", "line"),
    [
        (("note",), 2),
        (("date",), 7),
        (("options",), 8),
        (("options", "deck", "S+1"), 9),
        (("options", "deck", "stop"), 10),
        (("cards", 0, "count"), 13),
        (("cards", 1), 14),
        (("cards", 1, "absent"), 14),
        (("cards", 1, "do", 0, "outcomes", 1, 0, "effect"), 17),
        (("cards", 1, "do", 1, "effect"), 19),
        (("cards", 1, "extras", 0, "size"), 22),
        (("cards", 1, "look", "colour"), 24),
        (("count",), None),
    ],
)
def test_a_key_is_found_on_its_line(path, line):
    assert len(tomllib.loads(TEXT)["cards"]) == 2
    assert line_of(TEXT, path) == line
