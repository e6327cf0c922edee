"""What the window writes can be read again, by us and by a person."""

import tomllib

import pytest

from game.catalogue import game_class
from game.files.folders import ASSETS
from game.files.rules_file import RulesFile
from game.files.setups import make_setup
from game.files.toml.reader import Entry, read_toml
from game.files.toml.writer import toml_text

SHIPPED = sorted(ASSETS.rglob("*.toml"))


def comments(text):
    return sorted(line[line.index("# ") :] for line in text.splitlines() if "# " in line)


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: path.name)
def test_any_file_is_written_back_with_its_values_and_comments(path):
    before = read_toml(path)
    text = toml_text(before.value, before)
    assert tomllib.loads(text) == before.value
    assert comments(text) == comments(before.text)


def test_awkward_keys_and_texts_are_quoted():
    document = {"name": 'a "b"\n# c\\', "options": {"deck": {"S+1": 2}, "x y": [1.5, True]}}
    assert tomllib.loads(toml_text(document)) == document


def test_a_comment_follows_its_entry_and_goes_only_with_it():
    text = (
        'a = 1\n# first\n[[cards]]\nname = "x"\n# second\n[[cards]]\nname = "y" # why\nn = 1 # one\n# end\n'
    )
    written = toml_text({"a": 1, "cards": [{"name": "y"}]}, Entry(tomllib.loads(text), text=text))
    assert written == 'a = 1\n# second\n[[cards]]\nname = "y" # why\n# end\n'


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: path.name)
def test_any_file_survives_losing_gaining_and_reordering_entries(path):
    before = read_toml(path)
    assert toml_text(before.value, before) == before.text
    wanted = {"fresh": 1, "table": {"a": {"b": 2}}}
    for key, value in before.value.items():
        is_tables = isinstance(value, list) and value and isinstance(value[0], dict)
        wanted[key] = [{"name": "new", "do": [{"x": 1}]}, *value[:0:-1]] if is_tables else value
    assert tomllib.loads(toml_text(wanted, before)) == wanted


@pytest.mark.parametrize(
    "text",
    [
        '[[cards]]\nname = "x"\n[cards.more]\nn = 1\n[options]\nlead = 1\n[[cards]]\nname = "y"',
        'options.lead = 1\ncards = [{ name = "x", more = { n = 1 } }, { name = "y" }]',
        '[options.deck]\nS = 1\n[[cards]]\nname = "x"\n[[cards.do]]\nn = 1\n[options]\nlead = 1\n',
        'options = { lead = 1 }\r\n[cards]\r\nname = "x"\r\n',
    ],
)
def test_any_layout_takes_any_change(text):
    wanted = {
        "name": "a",
        "options": {"lead": 2, "deck": {"S+1": 1}},
        "cards": [{"name": "x", "n": [1]}, {"n": 2}],
    }
    assert tomllib.loads(toml_text(wanted, Entry(tomllib.loads(text), text=text))) == wanted


def test_loose_spellings_are_changed_in_place(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text('[Options]\n"LEAD " = "5"\nDeck = "Stop=2, bomb=1"\n[CARDS]\nName = "My Card"\n')
    file = RulesFile(game_class("get").box, path)
    file.set_options({"lead": 4, "deck": {"stop": 3}}, {})
    file.put("cards", {"name": "my_card", "count": 7}, file.entries("cards")[0])
    file.save(path)
    options = make_setup("get", rules=path).options
    assert (options.lead, [options.deck[name] for name in ("stop", "bomb", "my_card")]) == (4, [3, 1, 7])


def test_a_copy_elsewhere_still_finds_its_armies(tmp_path):
    (tmp_path / "red.toml").write_bytes((ASSETS / "armies" / "ember.toml").read_bytes())
    (tmp_path / "rules.toml").write_text('[options]\narmies = ["red", "azure"]')
    copy = tmp_path / "far" / "copy.toml"
    RulesFile(game_class("antigemme").box, tmp_path / "rules.toml").save(copy)
    assert [army.name for army in make_setup("antigemme", rules=copy).seat_files] == ["Ember", "Azure"]


@pytest.mark.parametrize("sign", "\u2028\u2029\x85")
def test_only_a_line_feed_ends_a_line(tmp_path, sign):
    path = tmp_path / "mine.toml"
    path.write_text(f'name = "a{sign}b"  # c{sign}d\nlead = 3  # e\n', "utf-8")
    before = read_toml(path)
    assert toml_text(before.value, before) == path.read_text("utf-8")


def rewritten(text, wanted):
    return toml_text(wanted, Entry(tomllib.loads(text), text=text))


@pytest.mark.parametrize("ending", ["", "\n# the end"])
def test_an_entry_is_added_to_a_file_with_no_last_line_end(ending):
    wanted = {"cards": [{"name": "x"}, {"name": "y"}]}
    assert tomllib.loads(rewritten('[[cards]]\nname = "x"' + ending, wanted)) == wanted


@pytest.mark.parametrize(
    "text",
    [
        "options.lead = 1\noptions.deck.S = 2\noptions.hand = 3\n",
        '[options]\nlead = 1\n[[cards]]\nname = "x"\n[options.deck]\nS = 2\n',
    ],
)
def test_a_table_written_in_several_places_loses_several_keys(text):
    wanted = {"options": {"hand": 4}}
    assert tomllib.loads(rewritten(text, wanted)) == wanted


@pytest.mark.parametrize("numbers", [[1, 5], [1, 2, 3], [0, 1, 2], [1, 7, 2]])
def test_a_changed_list_keeps_the_comments_inside_it(numbers):
    text = "do = [\n  # first\n  { n = 1 }, # one\n  { n = 2 } # two\n  # last\n]\n"
    wanted = {"do": [{"n": n} for n in numbers]}
    written = rewritten(text, wanted)
    assert tomllib.loads(written) == wanted
    assert comments(written) == comments(text)
    assert "{ n = 1 }, # one" in written


def test_an_item_takes_its_comment_out_of_a_list():
    assert rewritten("do = [\n  1, # one\n  2, # two\n]\n", {"do": [2]}) == "do = [\n  2, # two\n]\n"


def test_a_lone_table_keeps_its_comments_when_it_becomes_a_list():
    text = 'game = "get"\n# mine\n[cards]\nname = "x" # why\n'
    wanted = {"game": "get", "cards": [{"name": "x"}, {"name": "y"}]}
    written = rewritten(text, wanted)
    assert tomllib.loads(written) == wanted
    assert comments(written) == comments(text)
