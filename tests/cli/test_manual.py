"""The examples in the manual work as they are printed."""

import json
import re
from importlib import import_module

import pytest

from game.cli import main
from game.cli.arguments import ARGUMENTS, COMMANDS
from game.cli.referee import LONGEST_LINE, SHAPES, Referee
from game.files.disk import DEEPEST_JSON, MEGABYTE
from game.files.folders import PACKAGE
from game.files.packs.archive import MOST_MEGABYTES
from game.files.saves.records import LARGEST_SAVE
from game.files.settings import LARGEST_SETTINGS
from game.files.texts import Texts
from game.files.tiled import markup
from game.files.toml import reader
from tests.contract.tables import new_match, play_on
from tests.files.samples import write


def page(name):
    return (PACKAGE.parent / "docs" / name).read_text("utf-8")


def example(name, language):
    return re.search(f"```{language}\n(.*?)```", page(name), re.DOTALL)[1]


def test_the_house_rules_example(tmp_path):
    rules = write(tmp_path / "mine.toml", example("house-rules.md", "toml"))
    match = play_on(new_match("norms", rules=rules), 5)
    options = match.game.setup.options
    assert (options.walls, options.tiles["trap"], options.tiles["lottery"]) == (30, 0, 3)


def test_the_referee_session():
    _, *lines = example("referee.md", "console").splitlines()
    referee = Referee(Texts())
    assert [referee.answer(line.encode()) for line in lines[::2]] == list(map(json.loads, lines[1::2]))


def test_the_python_example_prints_what_its_comments_say_and_uses_the_public_names(
    tmp_path, monkeypatch, capsys
):
    monkeypatch.chdir(tmp_path)
    source, names = example("formats.md", "python"), {}
    exec(source, names)
    assert capsys.readouterr().out.splitlines() == re.findall(r"  # (.*)", source)
    listed = re.findall(r"^\| `(game\.[\w.]+)` \| (.*) \|$", page("formats.md"), re.MULTILINE)
    public = {name: module for module, row in listed for name in re.findall(r"\w+", row)}
    assert len(public) == 9
    assert all(names[name] is getattr(import_module(module), name) for name, module in public.items())


def test_every_command_flag_and_op_is_in_the_manual():
    text = page("referee.md")
    assert [name for name in COMMANDS if f"`tablee {name}" not in text] == []
    assert [name for name in COMMANDS if f"`{name}`" not in page("formats.md")] == []
    assert [op for op in SHAPES if f"`{op}`" not in text] == []
    flags = [each for each in ARGUMENTS if each.startswith("--")]
    assert [flag for flag in flags if not re.search(f"`{flag}[ `]", text + page("lab.md"))] == []


@pytest.mark.parametrize(
    ("row", "size", "nesting"),
    [
        ("House rules, scenario, deck, army or character", reader.LARGEST_FILE, reader.DEEPEST_NESTING),
        ("Level, tileset or template", markup.FILE_BYTES, markup.NESTING),
        ("Scenario pack", MOST_MEGABYTES * MEGABYTE, "That"),
        ("Saved game", LARGEST_SAVE, DEEPEST_JSON),
        ("Settings", LARGEST_SETTINGS, DEEPEST_JSON),
        ("Referee line", LONGEST_LINE, DEEPEST_JSON),
    ],
)
def test_the_stated_limits_are_the_real_ones(row, size, nesting):
    assert f"| {row} | {size // MEGABYTE} MB | {nesting} " in page("formats.md")


def test_the_commands_of_the_readme(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    commands = re.findall(
        r"^scripts/play (\w.*)$", (PACKAGE.parent / "README.md").read_text("utf-8"), re.MULTILINE
    )
    for command in commands:
        words, _, output = command.partition(" > ")
        assert main(words.split() + ["--jobs", "1"] * words.startswith("playtest")) == 0
        printed = capsys.readouterr().out
        if output:
            (tmp_path / output).write_text(printed, "utf-8")
    assert len(commands) == 4 and (tmp_path / "get.pdf").read_bytes().startswith(b"%PDF")


def test_every_link_of_the_manual_leads_somewhere():
    pages = [PACKAGE.parent / "README.md", *(PACKAGE.parent / "docs").glob("*.md")]
    links = [
        (page, link) for page in pages for link in re.findall(r"\]\(([^)#:]+)[)#]", page.read_text("utf-8"))
    ]
    assert links and [(page.name, link) for page, link in links if not (page.parent / link).exists()] == []
