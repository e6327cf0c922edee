"""The dialog in which something is invented, with its counters, beside how players will read it."""

from abc import abstractmethod
from collections.abc import Iterable
from functools import partial
from pathlib import Path

from game.core.house_rules import Counter
from game.core.messages import Fault, Message, Wording, fault, say
from game.core.protocol import Json
from game.files.house_rules import COUNTERS
from game.files.language.writing import as_written
from game.files.rules_file import Invention, Put, RulesFile, uses
from game.ui import theme
from game.ui.app import App
from game.ui.context import CONTEXT
from game.ui.kit.buttons import Button
from game.ui.kit.labels import Label, heading
from game.ui.kit.layout import Box, Column, Divider, Pinned, Row, Space
from game.ui.kit.scroll import Scroll
from game.ui.kit.widget import Widget
from game.ui.screens.dialog import Answer, Question, problem_line
from game.ui.theme import Plate
from game.ui.workshop import looks
from game.ui.workshop.counters import counter_phrase
from game.ui.workshop.form import WorkshopDialog
from game.ui.workshop.owner import Play, RulesOwner, delete, warnings_under
from game.ui.workshop.scope import Scope, remover
from game.ui.workshop.sentence import line

PREVIEW_WIDTH, NARROW_PREVIEW_WIDTH = 290, 230
FELT = Plate(theme.FELT, "#173F35")


class InventionDialog(WorkshopDialog):
    """`old` is what the file, or the game's box, holds now. With no `play`, there is no way to a game.

    `own_counters` are those that have been made or changed here, by name.
    """

    size = (1120, 820)

    def __init__(
        self, app: App, owner: RulesOwner, play: Play | None, table: str, old: Invention | None
    ) -> None:
        super().__init__(app, owner.game.box.name)
        self.owner = owner
        self.play = play
        self.game = owner.game
        self.table = table
        self.old = old
        self.own_counters: dict[str, Counter] = {}
        self.shown = old
        """The last state of the work that made sense."""
        self.is_in_file = False
        self.counters_first = False
        self.warnings: list[Message] = []
        self._old_warnings = warnings_under(owner)

    @abstractmethod
    def puts(self, file: RulesFile) -> list[Put]:
        """What goes into the file, apart from `own_counters`. The first is what is `shown`."""

    @abstractmethod
    def editors(self, scope: Scope) -> list[Widget]: ...

    @abstractmethod
    def users(self) -> Iterable[Invention]:
        """The work, as far as it may use counters."""

    @abstractmethod
    def preview(self, scope: Scope) -> list[Widget]: ...

    def name(self) -> str:
        """What a file that is made for this work is called."""
        return ""

    def heading(self) -> Wording:
        return say(f"workshop-title-{self.table}")

    def work(self) -> Json:
        return {"own_counters": self.own_counters}

    def resume(self, work: Json) -> None:
        vars(self).update(work)

    def changed_file(self) -> RulesFile:
        file = self.owner.rules_file()
        self.is_in_file = self.old in file.entries(self.table)
        known = {each.name: each for each in file.entries(COUNTERS)}
        counters = [
            Put(COUNTERS, as_written(each, file.box), known.get(name))
            for name, each in self.own_counters.items()
        ]
        puts = self.puts(file)
        places = file.put_all([*puts, *counters])
        self.shown = file.entries(puts[0].table)[places[0]] if puts else None
        return file

    def examine(self) -> None:
        """A file that was already wrong elsewhere must not hold up this work."""
        self.warnings = []
        try:
            file = self.changed_file()
        except Fault as error:
            if error.message.key == "rules-endless-action":
                raise fault("workshop-endless") from error
            raise
        try:
            self.game, warnings = self.owner.game_under(file)
        except Fault:
            if self._old_warnings is not None:
                raise
        else:
            before = [_unplaced(each) for each in self._old_warnings or ()]
            self.warnings = [each for each in map(_unplaced, warnings) if each not in before]

    def changed(self) -> None:
        """What has just been added lies above its button, so keeping that in view shows both."""
        super().changed()
        if self.attention.focused.endswith("-add"):
            form, button = self.find("form"), self.find(self.attention.focused)
            if isinstance(form, Scroll) and button:
                form.reveal(button.rect)

    def files_changed(self) -> None:
        self._old_warnings = warnings_under(self.owner)
        super().files_changed()

    def _file_name(self) -> str:
        return self.name().strip() or CONTEXT.texts.plain(say("workshop-my-rules"))

    def write(self) -> Path | None:
        return self.owner.save_rules(self.changed_file(), self._file_name())

    def saved(self) -> None:
        self.owner.check()

    def save_and_play(self) -> None:
        if self.play and self.save():
            self.play(self.table, self.shown)

    def _ask_to_delete(self) -> None:
        assert self.old is not None
        title = looks.title_of(self.game.setup, self.old)
        if users := self.titles_of_users():
            self.failure = say("workshop-still-used", name=title, users=users)
            self.refresh()
            return
        remove = partial(delete, self.owner, self.table, self.old, title, self._file_name())
        answer = Answer("delete", say("workshop-delete"), partial(self.finish, remove))
        body = say("workshop-delete-help", name=title)
        self.app.open(Question(self.app, say("workshop-delete-question"), body, answer))

    def titles_of_users(self) -> tuple[Wording, ...]:
        """Of the others that name `old`. One that replaces a shipped component leaves the name in use."""
        setup, old = self.owner.game.setup, self.old
        if old is None or not old.name or looks.is_shipped(setup, self.table, old.name):
            return ()
        things: list[Invention] = [*setup.rules, *setup.all_components()]
        others = (each for each in things if each != old)
        return tuple(
            looks.title_of(setup, each) for each in others if uses(each, self.game.box, self.table, old.name)
        )

    def scope(self) -> Scope:
        shared = self.owner.game.setup.without_abilities().counters
        counters = {each.name: each for each in shared} | self.own_counters
        return Scope(self.app, self.game, tuple(counters.values()), self._keep_counter)

    def _keep_counter(self, counter: Counter) -> None:
        self.own_counters = self.own_counters | {counter.name: counter}

    def _drop_counter(self, name: str) -> None:
        self.own_counters = {key: each for key, each in self.own_counters.items() if key != name}

    def _counters(self, scope: Scope) -> list[Widget]:
        """One that was made here can be dropped as soon as nothing uses it."""
        rows, saved = [], self.owner.game.names(COUNTERS)
        for counter in scope.counters:
            key, name = f"counter-{counter.name}", counter.name
            is_used = any(uses(each, scope.box, COUNTERS, name) for each in self.users())
            if is_used or name in self.own_counters:
                said = counter_phrase(scope, key, counter, partial(self.edit, self._keep_counter))
                drop = remover(key, partial(self.edit, self._drop_counter, name))
                rows.append(line(said, None if is_used or name in saved else drop))
        if not rows:
            return []
        if self.counters_first:
            return [*rows, Space(0), Divider(theme.LINE), Space(0)]
        return [Space(0), heading(say("workshop-counters")), *rows]

    def card(self) -> Widget:
        scope = self.scope()
        editors, counters = self.editors(scope), self._counters(scope)
        form = Scroll(Column(*(counters + editors if self.counters_first else editors + counters))).named(
            "form"
        )
        width = NARROW_PREVIEW_WIDTH if CONTEXT.compact else PREVIEW_WIDTH
        body = Row(form.growing(), self._preview(scope).sized(width=width), gap=theme.L, align="stretch")
        remove = Button(None, self._ask_to_delete, "bin").named("delete").explained(say("workshop-delete"))
        target = self.owner.rules_target(self._file_name())
        footer = self.footer(target, self.play and self.save_and_play, remove if self.is_in_file else None)
        return self.framed(self.heading(), body.growing(), self._problem(scope), footer).sized(*self.size)

    def _problem(self, scope: Scope) -> Widget | None:
        """The editors say what is wrong in a player's words, and the file's reader in those of the file."""
        if self.failure or self.fault:
            return problem_line(self.failure or next(iter(scope.complaints), self.fault))
        warning = next(iter([*scope.complaints, *self.warnings]), None)
        return Label(warning, theme.NOTE.coloured(theme.BRASS), lines=4).named("warning") if warning else None

    def _preview(self, scope: Scope) -> Widget:
        shown = self.preview(scope)
        if not shown:
            return Box(Pinned(Label(say("workshop-no-preview"), align="centre")), FELT, theme.L)
        return Box(Scroll(Column(*shown, gap=theme.M)).named("preview"), FELT, theme.L)


def _unplaced(warning: Message) -> Message:
    """Without its file and line, which mean nothing here."""
    inner = warning.args.get("message")
    if warning.key in ("core-in-line", "core-in-file") and isinstance(inner, Message):
        return _unplaced(inner)
    return (
        say("workshop-unread-counter", **warning.args) if warning.key == "rules-unread-counter" else warning
    )
