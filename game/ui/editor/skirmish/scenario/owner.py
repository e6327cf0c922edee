"""The scenario in the editor, as the workshop's lists and sentences want it. Each change can be undone."""

import contextlib
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from msgspec import Struct

from game.catalogue import game_class
from game.core.box import Declared
from game.core.messages import Fault, Message, Wording
from game.core.names import find_name, plain
from game.core.protocol import AnyGame, Json
from game.core.renaming import Renaming
from game.files.house_rules import house_rules_in
from game.files.language.rules import RuleReader
from game.files.language.writing import as_declared
from game.files.rules_file import RulesFile
from game.files.tiled.editing.document import MapText
from game.files.tiled.editing.scenario import ScenarioText
from game.files.toml.reader import Entry
from game.rules.skirmish.game import Skirmish
from game.ui.editor.skirmish.tools import SkirmishTools
from game.ui.workshop.owner import Deletion
from game.ui.workshop.scope import Scope

S = TypeVar("S", bound=Struct)


class BattleScope(Scope):
    """Of the roles, it offers those that some unit has."""

    def names(self, kind: str) -> Mapping[str, Wording]:
        known = super().names(kind)
        if kind != "roles":
            return known
        assert isinstance(self.game, Skirmish)
        book = self.game.book
        roles = {each.role for each in (*book.profiles.values(), *book.neutral_kinds.values())}
        return {role: title for role, title in known.items() if role in roles}


class ScenarioOwner:
    """A `RulesOwner`. Its `game` is without any house rules that the level is being tried under."""

    def __init__(self, editor: SkirmishTools) -> None:
        self.editor = editor
        self.work = editor.work
        self.deletions: list[Deletion] = []
        self._game: tuple[object, AnyGame] | None = None

    @property
    def game(self) -> Skirmish[Any, Any]:
        verdict = self.work.verdict
        if self._game is None or self._game[0] is not verdict:
            self._game = verdict, verdict.game
            if self.work.rules and not verdict.fault:
                with contextlib.suppress(Fault):
                    self._game = verdict, self._game_with(self.written())[0]
        assert isinstance(self._game[1], Skirmish)
        return self._game[1]

    def scope(self) -> Scope:
        counters = self.game.setup.without_abilities().counters
        return BattleScope(self.editor.app, self.game, counters, in_rule=True)

    def written(self) -> Entry:
        """Raises Fault if the text is no TOML."""
        scenario = self.work.text.scenario
        return scenario.read() if scenario else Entry({})

    # The lists of declarations

    def declared(self, kind: Declared, of_type: type[S]) -> list[S | Fault]:
        """Each is read by itself, so that a faulty one hides no other. Raises Fault."""
        table, found = self.written().find(kind.table), list[S | Fault]()
        for entry in table.items() if table else ():
            try:
                found.append(RuleReader(self.work.box, self.game.setup.counters).struct(entry, of_type))
            except Fault as fault:
                found.append(fault)
        return found

    def putting(self, kind: Declared, index: int, thing: Struct) -> MapText:
        """Just past the end, it adds one. Raises Fault."""

        def put(document: Json) -> None:
            entries = document[kind.table]
            before = entries[index] if index < len(entries) else {}
            entries[index : index + 1] = [as_declared(thing, self.work.box, before)]

        return self.work.revised(put)

    def put(self, kind: Declared, index: int, thing: Struct) -> bool:
        return self.editor.attempt(lambda: self.work.become(self.putting(kind, index, thing)))

    def remove(self, kind: Declared, index: int) -> None:
        self.editor.edit_scenario(lambda document: document[kind.table].pop(index))

    def move_up(self, kind: Declared, index: int) -> None:
        def swap(document: Json) -> None:
            document[kind.table].insert(index - 1, document[kind.table].pop(index))

        self.editor.edit_scenario(swap)

    # Names that have changed

    def renamings(self) -> list[Renaming]:
        """For the names in the scenario that mean nothing since their object was renamed."""
        found: dict[tuple[str, str], Renaming] = {}
        if self.work.verdict.fault and self.work.new_names:
            with contextlib.suppress(Fault):
                for kind, old, _ in house_rules_in(self.written(), self.work.box).mentions:
                    known, new = self.game.names(kind), self.work.new_names.get(plain(old))
                    if new and find_name(new, known) and not find_name(old, known):
                        found[kind, plain(old)] = Renaming(self.work.box, kind, old, new)
        return list(found.values())

    def follow_names(self, run: str = "") -> None:
        """Raises Fault."""
        if renamings := self.renamings():
            file = self.rules_file()
            file.rename(renamings)
            self.work.become(self._holding(file), run)

    def rename(self, old: str, new: str, text: MapText) -> None:
        """Become a text in which a declaration has a new name. What named it follows. Raises Fault."""
        run = f"rename {old} {new}" if old and new and old != new else ""
        self.work.become(text, run)
        if run:
            self.work.new_names[plain(old)] = new
            self.follow_names(run)

    # As a RulesOwner

    def rules_file(self) -> RulesFile:
        scenario = self.work.text.scenario
        return RulesFile(self.work.box, scenario.base if scenario else None, self.written())

    def _game_with(self, scenario: Entry) -> tuple[AnyGame, list[Message]]:
        setup, warnings = self.work.setup_under(scenario, self.work.seat_count)
        return game_class(setup.game)(setup), warnings

    def game_under(self, file: RulesFile) -> tuple[AnyGame, list[Message]]:
        return self._game_with(file.as_read())

    def rules_target(self, usual_title: str) -> None:
        return None

    def _holding(self, file: RulesFile) -> MapText:
        text = self.work.revised(lambda _: None)
        assert text.scenario is not None
        source = ScenarioText(file.before.text.encode() or text.scenario.toml, text.scenario.base)
        return text.with_scenario(source.holding(self.work.box, file.document))

    def save_rules(self, file: RulesFile, usual_title: str) -> Path | None:
        file.understood()
        self.editor.attempt(partial(self.work.become, self._holding(file)))
        return None

    def check(self) -> None:
        return
