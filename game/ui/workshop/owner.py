"""What the workshop's lists and dialogs ask of whoever has the rules: the menu, or any other screen."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from game.core.messages import Fault, Message, Wording
from game.core.protocol import AnyGame, Json
from game.files.rules_file import Invention, RulesFile

Play = Callable[[str, Invention | None], object]
"""Starts a game in which to try what has just been saved in a table."""


@dataclass(frozen=True)
class Deletion:
    """`before` is the whole file as it was, and `after` as it was saved without the entry."""

    table: str
    title: Wording
    index: int
    entry: Json
    before: RulesFile
    after: RulesFile


class RulesOwner(Protocol):
    """Every method but `check` and `rules_target` may raise Fault."""

    deletions: list[Deletion]

    @property
    def game(self) -> AnyGame:
        """Under the rules as they could last be read. It gives the names and the words."""

    def rules_file(self) -> RulesFile:
        """A new copy of the rules as they now are, which the caller may change."""

    def game_under(self, file: RulesFile) -> tuple[AnyGame, list[Message]]:
        """The game as it would be if the file were saved, and the warnings."""

    def rules_target(self, usual_title: str) -> Path | None:
        """Where it would be saved. `usual_title` names rules that have no name yet.

        None if the rules are part of some larger work, which is saved later.
        """

    def save_rules(self, file: RulesFile, usual_title: str) -> Path | None: ...

    def check(self) -> None:
        """The rules have been saved, and must be read again."""


def warnings_under(owner: RulesOwner) -> list[Message] | None:
    """None if no game can be set up with the rules as they are."""
    try:
        return owner.game_under(owner.rules_file())[1]
    except Fault:
        return None


def delete(owner: RulesOwner, table: str, thing: Invention, title: Wording, usual_title: str) -> Path | None:
    """Raises Fault."""
    before, file = owner.rules_file(), owner.rules_file()
    entries = before.document[table]
    index = file.remove(table, thing)
    if warnings_under(owner) is not None:
        owner.game_under(file)
    count = _count(owner.game, table, thing)
    path = owner.save_rules(file, usual_title)
    if index < len(entries):
        owner.deletions.append(
            Deletion(table, title, index, entries[index] | count, before, owner.rules_file())
        )
    return path


def _count(game: AnyGame, table: str, thing: Invention) -> Json:
    """A count among the options goes with its component, so the entry takes it over."""
    for kind in game.box.components:
        if kind.table == table and kind.counted_by:
            counts = getattr(game.setup.options, kind.counted_by)
            return {"count": counts[thing.name]} if thing.name in counts else {}
    return {}


def put_back(owner: RulesOwner, deletion: Deletion) -> None:
    """Whatever was changed since is kept. If nothing was, the comments come back too. Raises Fault."""
    file, after = owner.rules_file(), deletion.after
    if (file.document, file.before.text) == (after.document, after.before.text):
        file = deletion.before
    else:
        file.document[deletion.table].insert(deletion.index, deletion.entry)
    owner.save_rules(file, "")
    owner.deletions.remove(deletion)
