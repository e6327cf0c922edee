"""The level being edited, with its scenario: their history, and what the reader and the rules make of it."""

import contextlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Self

from msgspec.structs import replace

from game.catalogue import CATALOGUE, game_class
from game.core.level import Level, scenario_of
from game.core.messages import Fault, Message, Refusal, say
from game.core.names import find_name, plain
from game.core.protocol import AnyGame, Json
from game.core.setup import Seat, Setup
from game.files.disk import MEGABYTE
from game.files.option_values import LEVEL_PREFIX
from game.files.own_files import rules_of
from game.files.ready_neutrals import lacking_neutrals
from game.files.setups import best_seating, setup_and_warnings, usual_seats
from game.files.tiled.editing.document import MapText, set_properties, text_of, with_new_scenario
from game.files.tiled.editing.saving import Unsaved
from game.files.tiled.editing.scenario import OPTIONS, Revision, retitle, without_cause
from game.files.tiled.markup import Node
from game.files.tiled.reader import Reading
from game.files.toml.reader import Entry
from game.ui.context import CONTEXT

MOST_BYTES = 100 * MEGABYTE
MOST_LEFT_OUT = 12
"""Past so many faulty entries, a scenario is not worth drawing by."""
Change = Callable[[Node], object]


class History:
    """Undo and redo, over whole texts of the map and its scenario."""

    def __init__(self, first: MapText) -> None:
        self.past: list[MapText] = []
        self.now = first
        self.future: list[MapText] = []
        self._run = ""

    def add(self, text: MapText, run: str = "") -> None:
        """Changes that follow each other with the same `run`, such as nudges, are undone as one."""
        if not (run and run == self._run):
            self.past.append(self.now)
        self.now, self.future, self._run = text, [], run
        spare = MOST_BYTES - sum(each.size for each in self.past)
        while spare < 0:
            spare += self.past.pop(0).size

    def step(self, back: bool) -> None:
        source, store = (self.past, self.future) if back else (self.future, self.past)
        store.append(self.now)
        self.now, self._run = source.pop(), ""


@dataclass(frozen=True)
class Verdict:
    """With a `fault`, `game` is only to be drawn by: it has what is sound in the scenario, and no more."""

    game: AnyGame
    problems: list[Refusal]
    fault: Fault | None = None

    @property
    def playable(self) -> bool:
        return not self.problems and self.fault is None


def _follow_tokens(entries: list[Json], before: Level, after: Level) -> None:
    """A picture goes with its tokens, when the last of their name takes a new one."""
    old, new = (
        {each.id: each.name.strip() or each.kind for each in level.things if each.kind == "token"}
        for level in (before, after)
    )
    gone = {plain(old[key]): name for key, name in new.items() if key in old}
    gone = {was: name for was, name in gone.items() if not find_name(was, new.values())}
    for entry in entries:
        name = gone.get(plain(str(entry.get("name", ""))))
        if name and not find_name(name, (str(each.get("name", "")) for each in entries)):
            entry["name"] = name


class Work:
    """`saved` is the text that `file` holds, or that needs no saving. `rules` are house rules.

    `new_names` has what objects of the map have been renamed to, by their old names in `plain` form.
    """

    def __init__(self, text: MapText, file: Path | None = None, *, is_saved: bool = True) -> None:
        self.history = History(text)
        self.file = file
        self.saved = text if is_saved else None
        self.rules = rules_of(file)
        self.recovered_from: Path | None = None
        self.new_names: dict[str, str] = {}
        self.reading = text.read()
        CATALOGUE[self.level.game].require("editor")
        self.box = game_class(self.level.game).box
        self.verdict = self._judged()

    @classmethod
    def recovered(cls, unsaved: Unsaved) -> Self:
        """Raises Fault."""
        work = cls(unsaved.text, unsaved.file, is_saved=False)
        work.history.past, work.history.future = list(unsaved.past), list(unsaved.future)
        work.recovered_from = unsaved.kept_at
        work.set_rules(unsaved.rules)
        return work

    @property
    def text(self) -> MapText:
        return self.history.now

    @property
    def level(self) -> Level:
        return self.reading.level

    @property
    def is_changed(self) -> bool:
        return self.text != self.saved

    @property
    def rules_name(self) -> str:
        """The file's name stands in for house rules that cannot be read."""
        return (self.verdict.game.setup.rules_name or self.rules.stem) if self.rules else ""

    @property
    def title(self) -> str:
        return self.level.text("title", CONTEXT.texts.language) or (self.file.stem if self.file else "")

    def edit(self, change: Change, run: str = "") -> None:
        """Raises Fault, and changes nothing, if the map could no longer be read."""
        self.become(self.edited(self.text, change), run, follows=True)

    @staticmethod
    def edited(text: MapText, change: Change) -> MapText:
        root = text.tree()
        change(root)
        return text_of(root).with_scenario(text.scenario)

    @property
    def lacks_scenario(self) -> bool:
        """Whether the map names a scenario's file that could not be read."""
        return bool(self.box.declared and scenario_of(self.level.properties) and not self.text.scenario)

    def scenario_text(self, afresh: bool = False) -> MapText:
        """A map that has no scenario gains one. Raises Fault if it has lost one, unless `afresh`."""
        if self.lacks_scenario and self.verdict.fault and not afresh:
            raise self.verdict.fault
        return self.text if self.text.scenario else with_new_scenario(self.text, self.box.name)

    def revised(self, revise: Revision) -> MapText:
        """Raises Fault if the scenario's text is no TOML."""
        text = self.scenario_text()
        assert text.scenario is not None
        return text.with_scenario(text.scenario.revised(self.box, revise))

    def with_options(self, changes: Mapping[str, object]) -> MapText:
        """They go in the scenario, and leave the map. None is the usual value. Raises Fault."""

        def put(document: Json) -> None:
            options = document[OPTIONS] | dict(changes)
            document[OPTIONS] = {key: value for key, value in options.items() if value is not None}

        on_map = dict.fromkeys(LEVEL_PREFIX + key for key in changes)
        return self.edited(self.revised(put), partial(set_properties, changes=on_map))

    def become(self, text: MapText, run: str = "", follows: bool = False) -> None:
        """If it `follows`, the scenario takes what the change to the map calls for, in the same step."""
        if text == self.text:
            return
        is_same_map = (text.xml, text.base) == (self.text.xml, self.text.base)
        reading = self.reading if is_same_map else text.read(self.box.name)
        followed = self._following(text, reading.level) if follows else text
        self.history.add(followed, run)
        if followed.xml != text.xml:
            reading = followed.read(self.box.name)
        self._note_names(reading.level)
        self._take(reading)

    def _following(self, text: MapText, level: Level) -> MapText:
        def follow(document: Json) -> None:
            if any(level.text("title", each) != self.level.text("title", each) for each in ("en", "fr")):
                retitle(document, self.level.properties, level.properties)
            names = (Entry(each).find("name") for each in document["neutrals"])
            document["neutrals"] += lacking_neutrals(level, (str(each.value) for each in names if each))
            _follow_tokens(document["tokens"], self.level, level)

        if self.box.declared and not scenario_of(level.properties) and lacking_neutrals(level, ()):
            text = with_new_scenario(text, self.box.name)
        with contextlib.suppress(Fault):
            return text.with_scenario(text.scenario and text.scenario.revised(self.box, follow))
        return text

    def _note_names(self, level: Level) -> None:
        names = {each.id: each.name.strip() or each.kind for each in level.things}
        for thing in self.level.things:
            old, new = plain(thing.name.strip() or thing.kind), names.get(thing.id)
            if new and plain(new) != old:
                earlier = [name for name, now in self.new_names.items() if plain(now) == old]
                self.new_names |= dict.fromkeys([*earlier, old], new)

    def step(self, back: bool) -> None:
        """Undo or redo."""
        texts = self.history.past if back else self.history.future
        if texts:
            reading = texts[-1].read(self.box.name)
            self.history.step(back)
            self._take(reading)

    def read_again(self) -> None:
        """After a change to a file that the map names."""
        self._take(self.text.read())

    def set_rules(self, path: Path | None) -> None:
        self.rules = path
        self.verdict = self._judged()

    def _take(self, reading: Reading) -> None:
        self.reading = reading
        self.verdict = self._judged()

    @property
    def seat_count(self) -> int:
        return len(self.verdict.game.setup.seats)

    def setup(self, seats: int | Sequence[Seat], with_rules: bool = True) -> Setup:
        """Raises Fault."""
        scenario = self.text.scenario.read() if self.text.scenario else None
        return self.setup_under(scenario, seats, self.rules if with_rules else None)[0]

    def setup_under(
        self, scenario: Entry | None, seats: int | Sequence[Seat], rules: Path | None = None
    ) -> tuple[Setup, list[Message]]:
        """With another scenario. Raises Fault."""
        name = self.file.stem if self.file else CONTEXT.texts.plain(say("editor-untitled"))
        level = replace(self.level, name=name)
        return setup_and_warnings(
            self.box.name, seats, level=self.text.base, rules=rules, board=level, scenario=scenario
        )

    def _seated(self, setup: Setup) -> tuple[AnyGame, list[Refusal]]:
        """A scenario is for as many seats as have ground to deploy on, or an army."""
        count = max(usual_seats(setup), len(setup.seat_files)) if self.text.scenario else 0
        if not self.box.fewest_seats <= count <= self.box.most_seats:
            return best_seating(setup)
        game = game_class(setup.game)(replace(setup, seats=(Seat(),) * count))
        return game, game.problems()

    def _judged(self) -> Verdict:
        try:
            return Verdict(*self._seated(self.setup(self.box.fewest_seats)))
        except Fault as fault:
            return Verdict(*self._seated(self._sound_part() or self._usual_setup()), fault)

    def _sound_part(self) -> Setup | None:
        """The scenario without its faulty entries, and with no house rules."""
        try:
            scenario = self.text.scenario.read() if self.text.scenario else None
        except Fault:
            return None
        for _ in range(MOST_LEFT_OUT):
            if scenario is None or not scenario.value:
                break
            try:
                return self.setup_under(scenario, self.box.fewest_seats)[0]
            except Fault as fault:
                scenario = without_cause(scenario, fault)
        return None

    def _usual_setup(self) -> Setup:
        properties = self.level.properties
        usual = {key: value for key, value in properties.items() if not key.startswith(LEVEL_PREFIX)}
        level, scenario = replace(self.level, properties=usual), Entry({}) if scenario_of(usual) else None
        return setup_and_warnings(self.box.name, board=level, scenario=scenario)[0]
