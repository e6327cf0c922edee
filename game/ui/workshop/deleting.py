"""Taking a card, tile, ability, spell or rule out of the house rules, and putting it back."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from game.core.messages import Wording
from game.core.protocol import Json
from game.files.disk import MEGABYTE, read_bytes
from game.files.rules_file import Invention, RulesFile
from game.ui.workshop.looks import title_of

if TYPE_CHECKING:
    from game.ui.screens.lobby import Lobby


@dataclass(frozen=True)
class Deletion:
    """`before` is the whole file as it was, and `after` its bytes without the entry."""

    table: str
    title: Wording
    index: int
    entry: Json
    path: Path
    before: RulesFile
    after: bytes


def delete(lobby: "Lobby", table: str, thing: Invention, usual_title: str) -> Path:
    """Raises Fault."""
    before, file = lobby.rules_file(), lobby.rules_file()
    title, entries = title_of(lobby.setup, thing), before.document[table]
    index = file.remove(table, thing)
    path = lobby.save_rules(file, usual_title)
    if index < len(entries):
        entry = entries[index] | _count(lobby, table, thing)
        lobby.deletions.append(Deletion(table, title, index, entry, path, before, read_bytes(path, MEGABYTE)))
    return path


def _count(lobby: "Lobby", table: str, thing: Invention) -> Json:
    """A count among the options goes with its component, so the entry takes it over."""
    for kind in lobby.box.components:
        if kind.table == table and kind.counted_by:
            counts = getattr(lobby.setup.options, kind.counted_by)
            return {"count": counts[thing.name]} if thing.name in counts else {}
    return {}


def put_back(lobby: "Lobby", deletion: Deletion) -> None:
    """Whatever was changed since is kept. If nothing was, the comments come back too. Raises Fault."""
    file = deletion.before
    if lobby.is_unsaved or read_bytes(deletion.path, MEGABYTE) != deletion.after:
        file = lobby.rules_file()
        file.document[deletion.table].insert(deletion.index, deletion.entry)
    lobby.save_rules(file, "", deletion.path)
    lobby.deletions.remove(deletion)
