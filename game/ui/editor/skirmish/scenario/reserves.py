"""Reserves: their templates, and the sentence of each."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from game.core.conditions import Filter
from game.core.messages import Wording, say
from game.core.names import find_name, plain
from game.rules.skirmish.declarations import RESERVES, Reserve
from game.rules.skirmish.opening import reserve_of
from game.rules.skirmish.wording import kept_back, reserve_sentence
from game.ui import theme
from game.ui.editor.skirmish.scenario.cards import NO_OBJECTS, Cards, Objects, Start, titled
from game.ui.kit.labels import Label, icon
from game.ui.kit.widget import Widget
from game.ui.screens.dialog import Entry
from game.ui.workshop.filters import FilterEditor
from game.ui.workshop.popups import Section
from game.ui.workshop.scope import Change, editing, entries
from game.ui.workshop.sentence import Phrase, Sentence, part, phrase

USUAL_TURN, FIRST_ROLL_TURN, USUAL_ROLL = 3, 2, 4


class Reserves(Cards[Reserve]):
    kind = RESERVES
    of_type = Reserve

    def _usual_units(self, seats: range) -> Filter:
        """A role that each of the armies has, at the most even cost. Or else each army's last free unit."""
        field = self.owner.game.opening
        armies = [
            [
                self.book.profile(unit.id)
                for unit in field.state.units
                if unit.side == seat and not reserve_of(field, unit.id)
            ]
            for seat in seats
        ]
        armies = [each for each in armies if each]

        def costs(role: str) -> list[int]:
            return [sum(unit.cost * unit.models for unit in army if unit.role == role) for army in armies]

        roles = [unit.role for unit in armies[0]] if armies else []
        shared = [
            role
            for role in roles
            if all(0 < sum(unit.role == role for unit in army) < len(army) for army in armies)
        ]
        if shared:
            return Filter(role=(min(shared, key=lambda role: max(costs(role)) - min(costs(role))),))
        return Filter(name=tuple(dict.fromkeys(army[-1].name for army in armies)))

    def _usual_entry(self, seats: range) -> str:
        """One that serves all of those seats."""
        gates = [each for each in self.book.layout.objects.gates if each.kind == "entry"]

        def serves(name: str, seat: int) -> bool:
            return any(plain(each.name) == plain(name) and each.seat in (None, seat) for each in gates)

        return next((each.name for each in gates if all(serves(each.name, seat) for seat in seats)), "")

    def starts(self) -> Iterator[Start[Reserve]]:
        everyone, first = range(self.book.seat_count), range(1)
        usual = Reserve(units=self._usual_units(everyone), turn=USUAL_TURN, entry=self._usual_entry(everyone))
        templates = {
            "turn": ("hourglass", usual),
            "roll": ("die", replace(usual, turn=FIRST_ROLL_TURN, roll=USUAL_ROLL)),
            "seat": (
                "person",
                replace(usual, seat=0, units=self._usual_units(first), entry=self._usual_entry(first)),
            ),
        }
        for key, (icon_name, reserve) in templates.items():
            note = reserve_sentence(self.book, reserve)
            yield Start(key, say(f"editor-reserve-start-{key}"), note, icon_name, reserve)
        called = self._on_call(usual)
        yield Start(
            "call", say("editor-reserve-start-call"), reserve_sentence(self.book, called), "bell", called
        )

    def _on_call(self, reserve: Reserve) -> Reserve:
        """A rule calls it by its name, so it must have one."""
        named = (
            reserve if reserve.name else titled(reserve, "editor-reserve-name", self.scope.names("reserves"))
        )
        return replace(named, turn=None)

    def needs_name(self, thing: Reserve) -> bool:
        return thing.turn is None

    def title(self, thing: Reserve) -> Wording:
        return thing.title or say("editor-reserve-name")

    def mark(self, thing: Reserve) -> Widget:
        return icon("entry", theme.BRASS, theme.L)

    def objects(self, thing: Reserve) -> Objects:
        return (("entry", "zone"), (thing.entry,)) if thing.entry else NO_OBJECTS

    def body(self, key: str, thing: Reserve, change: Change[Reserve]) -> list[Widget | None]:
        edit = partial(editing, thing, change)
        said = phrase(
            "skirmish-reserve",
            who=self.seat_part(f"{key}-seat", thing.seat, edit("seat")),
            units=FilterEditor(self.scope).phrase(f"{key}-units", thing.units, edit("units"), every=True),
            when=self._when(key, thing, change),
            where=self._where(f"{key}-entry", thing.entry, edit("entry")),
        )
        return [Sentence(said), self._units(thing)]

    def _units(self, reserve: Reserve) -> Widget | None:
        """Which ones the filter takes, in the armies as they are."""
        if reserve not in self.book.reserves:
            return None
        units = kept_back(self.owner.game.opening, reserve)
        said = say("skirmish-reserve-takes", count=len(units), units=units)
        return Label(said, theme.NOTE if units else theme.NOTE.coloured(theme.BRASS))

    def _when(self, key: str, thing: Reserve, change: Change[Reserve]) -> Phrase:
        own, called = f"{key}-turn", say("skirmish-reserve-when", turn=0, roll=0)
        on_call = Entry("on-call", called, partial(change, self._on_call(thing)), icon_name="bell")
        ask = self.asking(
            own, thing, "turn", change, thing.first_turn or USUAL_TURN, on_call if thing.first_turn else None
        )
        turn = part(own, say("skirmish-reserve-when", turn=thing.first_turn or 0, roll=0), ask)
        if thing.roll is None:
            return [turn]
        timed = replace(thing, turn=thing.first_turn)
        return phrase("editor-reserve-roll", turn=turn, roll=self.extra(key, timed, "roll", change))

    def _where(self, key: str, entry: str, change: Change[str]) -> Widget:
        def label(name: Wording) -> Wording:
            return say("skirmish-reserve-where", has_entry=bool(name), entry=name)

        known = self.scope.names("entries")
        labels = {"": label("")} | {name: label(title) for name, title in known.items()}
        chosen = find_name(entry, labels)
        ask = partial(self.scope.pick, key, Section(entries(labels, chosen, change)))
        return self.scope.part(
            key, label(entry) if chosen is None else labels[chosen], ask, chosen is not None
        )

    def additions(self, key: str, thing: Reserve, change: Change[Reserve]) -> list[Entry | None]:
        roll = partial(editing(thing, change, "roll"), USUAL_ROLL)
        return (
            [] if thing.roll else [Entry("add-roll", say("editor-reserve-add-roll"), roll, icon_name="die")]
        )
