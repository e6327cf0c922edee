"""Objectives: their templates, and the sentence of each."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

from msgspec.structs import replace

from game.core.conditions import Filter
from game.core.messages import Wording, say
from game.core.names import find_name, plain
from game.rules.skirmish.declarations import (
    KILL_EACH,
    NAMED_BY,
    OBJECTIVES,
    OF_UNITS,
    Objective,
    ObjectiveKind,
)
from game.rules.skirmish.map_objects import CLASSES
from game.rules.skirmish.wording import objective_sentence, objective_title
from game.ui import theme
from game.ui.editor.skirmish.scenario.cards import Cards, Objects, Start, objects_near, titled
from game.ui.kit.labels import icon
from game.ui.kit.widget import Widget
from game.ui.screens.dialog import Entry
from game.ui.workshop import counts
from game.ui.workshop.conditions import ConditionEditor
from game.ui.workshop.filters import FilterEditor
from game.ui.workshop.popups import Section
from game.ui.workshop.scope import Change, at, editing, entries
from game.ui.workshop.sentence import Phrase, Sentence, part, phrase

BANK = "bank"
"""An `exit` whose `what` names things that are carried, which reads as a kind of its own."""
USUAL_MAX, SECOND_TURN = 3, 2


@dataclass(frozen=True)
class Aim:
    """`classes` are the objects that it is about. The map needs one of the first."""

    kind: ObjectiveKind
    icon_name: str
    classes: tuple[str, ...] = ()


AIMS = {
    "hold": Aim("hold", "flag", ("zone",)),
    "carry": Aim("carry", "coins", ("token", "neutral")),
    BANK: Aim("exit", "exit", ("exit", "token", "neutral")),
    "destroy": Aim("destroy", "home", ("structure",)),
    "kill": Aim("kill", "bolt"),
    "survive": Aim("survive", "shield"),
    "exit": Aim("exit", "exit", ("exit",)),
    "count": Aim("count", "sliders"),
}
TEMPLATES: dict[str, tuple[str, dict[str, Any]]] = {
    "hold-each-turn": ("hold", {"when": "each_turn"}),
    "hold": ("hold", {"points": 3}),
    "carry": ("carry", {"points": 2}),
    "bank": (BANK, {"points": 3}),
    "destroy": ("destroy", {"points": 3}),
    "kill": ("kill", {}),
    "slay": ("kill", {"points": 2, "what": Filter(side=("neutral",))}),
    "exit": ("exit", {"points": 2}),
    "survive": ("survive", {}),
}
"""Each has an aim, and its keys that are not the usual ones."""


class Objectives(Cards[Objective]):
    kind = OBJECTIVES
    of_type = Objective

    def _aim(self, objective: Objective) -> str:
        return BANK if objective.kind == "exit" and objective.names else objective.kind

    def _has(self, kind: str) -> bool:
        return bool(self.owner.editor.plan.of_class(kind))

    def _fits(self, aim: str) -> bool:
        """Whether the map has what it is about."""
        if aim in ("carry", BANK) and not self.scope.names("carried"):
            return False
        return aim == "carry" or all(map(self._has, AIMS[aim].classes[:1]))

    def _aimed(self, objective: Objective, aim: str) -> Objective:
        """It keeps what it was about, where that still makes sense."""
        what: tuple[str, ...] | Filter = ()
        if aim == BANK:
            what = tuple(self.scope.names("markers") or self.scope.names("carried"))
        elif aim == "count":
            what = (next(iter([*self.scope.names("counters"), *self._counts()])),)
        elif aim in OF_UNITS and objective.units != Filter():
            what = objective.units
        return replace(objective, kind=AIMS[aim].kind, what=what)

    def starts(self) -> Iterator[Start[Objective]]:
        for key, (aim, given) in TEMPLATES.items():
            if (aim == BANK and not self.scope.names("markers")) or (
                key == "slay" and not self._has("neutral")
            ):
                continue
            blank = titled(KILL_EACH, f"editor-objective-name-{key}")
            objective = replace(self._aimed(blank, aim), **given)
            lacking = next((each for each in AIMS[aim].classes[:1] if not self._has(each)), "")
            note = objective_sentence(self.book, objective)
            yield Start(
                key, say(f"editor-objective-start-{key}"), note, AIMS[aim].icon_name, objective, lacking
            )

    def title(self, thing: Objective) -> Wording:
        return objective_title(thing)

    def mark(self, thing: Objective) -> Widget:
        return icon(AIMS[self._aim(thing)].icon_name, theme.BRASS, theme.L)

    def objects(self, thing: Objective) -> Objects:
        aim = self._aim(thing)
        if aim == "count":
            return CLASSES, [thing.names[0].rpartition(".")[2]]
        if aim == BANK:
            return AIMS[aim].classes, [*thing.names, *(each.name for each in self.book.layout.objects.gates)]
        if aim == "carry" and not thing.names:
            return ("token",), ()
        if AIMS[aim].classes:
            return AIMS[aim].classes, thing.names
        if names := objects_near(thing.units):
            return self.owner.editor.plan.classes, names
        return ("neutral",) * ("neutral" in thing.units.side), ()

    def body(self, key: str, thing: Objective, change: Change[Objective]) -> list[Widget | None]:
        scope, edit = self.scope, partial(editing, thing, change)
        ask_points = self.asking(f"{key}-points", thing, "points", change, 1)
        ways = {most: say("editor-objective-way", most=most) for most in (False, True)}
        said = phrase(
            "editor-objective",
            when=self._when(key, thing, change),
            points=part(f"{key}-points", say("editor-points", points=thing.points), ask_points),
            way=scope.choice(f"{key}-most", ways, thing.most, edit("most")),
            thing=self._thing(key, thing, change),
            which=self._which(f"{key}-what", thing, edit("what")),
        )
        if thing.from_turn > 1:
            said += [
                " ",
                *phrase("skirmish-objective-from", turn=self.extra(key, thing, "from_turn", change)),
            ]
        if thing.max is not None:
            said += [" ", *phrase("skirmish-objective-max", max=self.extra(key, thing, "max", change))]
        if thing.seat is not None:
            who = self.seat_part(f"{key}-seat", thing.seat, edit("seat"))
            said += [" ", *phrase("skirmish-objective-seat", who=who)]
        conditions = ConditionEditor(scope).lines(
            f"{key}-if", thing.conditions, edit("conditions"), "editor-objective-if"
        )
        return [Sentence(said), *conditions]

    def _when(self, key: str, thing: Objective, change: Change[Objective]) -> Widget | Wording:
        if thing.pays_at_once:
            return say("skirmish-objective-when-at_once")
        labels = {each: say(f"skirmish-objective-when-{each}") for each in ("each_turn", "end")}
        return self.scope.choice(f"{key}-when", labels, thing.when, editing(thing, change, "when"))

    def _thing(self, key: str, thing: Objective, change: Change[Objective]) -> Widget:
        def label(aim: str) -> Wording:
            if aim == "count":
                return say("editor-objective-count", most=thing.most)
            return say(f"skirmish-objective-{aim}", most=thing.most, which="", usual=thing.units == Filter())

        def choose(aim: str) -> None:
            if aim != present:
                change(self._aimed(thing, aim))

        present = self._aim(thing)
        labels = {aim: label(aim) for aim in AIMS if aim == present or self._fits(aim)}
        return self.scope.choice(f"{key}-kind", labels, present, choose)

    def _counts(self) -> list[str]:
        """The side's, and those of each named thing."""
        scope = self.scope
        own = [each for each in scope.counts if not each.startswith(("unit_", "opponent_"))]
        named = scope.box.named_counts.items()
        return [*own, *(f"{family}.{name}" for family, kind in named for name in scope.names(kind))]

    def _which(self, key: str, thing: Objective, change: Change[Any]) -> Phrase:
        scope, aim = self.scope, self._aim(thing)
        if aim == "count":
            chosen, known = plain(thing.names[0]), [*scope.names("counters"), *self._counts()]
            listed = entries(counts.labels_of(scope, known), chosen, lambda count: change((count,)))
            count = part(key, scope.words.count(chosen), partial(scope.pick, key, Section(listed)))
            return phrase("editor-objective-such", such=count)
        if aim in OF_UNITS:
            return phrase("editor-objective-such", such=FilterEditor(scope).phrase(key, thing.units, change))
        labels = scope.names(NAMED_BY[thing.kind])
        if thing.names:
            if aim == BANK:
                carried = scope.names("carried")
                labels = {
                    name: each
                    for name, each in labels.items()
                    if name in carried or find_name(name, thing.names)
                }
            return phrase(
                "editor-objective-named", names=scope.alternatives(key, labels, thing.names, change)
            )
        if not labels:
            return phrase("editor-objective-nothing-yet")
        return [
            part(
                key, say("editor-objective-any"), partial(scope.ask_name, key, labels, "", at((), 0, change))
            )
        ]

    def additions(self, key: str, thing: Objective, change: Change[Objective]) -> list[Entry | None]:
        edit, conditions = partial(editing, thing, change), thing.conditions
        offered = {
            "seat": thing.seat is None and self.seat_chooser(key, None, edit("seat")),
            "from_turn": thing.from_turn == 1 and partial(edit("from_turn"), SECOND_TURN),
            "max": thing.max is None and partial(edit("max"), USUAL_MAX),
            "if": partial(
                ConditionEditor(self.scope).ask, key, at(conditions, len(conditions), edit("conditions"))
            ),
        }
        return [
            Entry(f"add-{name}", say(f"editor-objective-add-{name}"), command, icon_name="plus")
            for name, command in offered.items()
            if command
        ]
