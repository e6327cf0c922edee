"""The inspector's controls for the properties of a scenario's objects."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import get_args

from game.core.messages import Wording, say
from game.core.names import find_name, plain
from game.files.tiled.editing.figures import Figure
from game.files.tiled.properties import Value
from game.rules.skirmish.armies import PROFILE_LIMITS
from game.rules.skirmish.declarations import LONGEST_REACH
from game.rules.skirmish.map_objects import MOST_HEALTH, STRUCTURE_DEFAULTS
from game.rules.skirmish.state import Measure
from game.rules.skirmish.wording import neutral_sentence
from game.ui import theme
from game.ui.boards.skirmish.terrain import STRUCTURE_LOOKS
from game.ui.editor.inspector import measure
from game.ui.editor.skirmish import objects
from game.ui.editor.skirmish.naming import name_of, named, names_of
from game.ui.editor.skirmish.objects import written
from game.ui.editor.skirmish.presets import whole_property
from game.ui.editor.skirmish.tools import SkirmishTools
from game.ui.kit.buttons import switch
from game.ui.kit.labels import Label
from game.ui.kit.layout import Row
from game.ui.kit.widget import Widget
from game.ui.screens.dialog import choice_entries, dropdown

STRUCTURE_LIMITS = {
    "health": (1, MOST_HEALTH),
    "resilience": PROFILE_LIMITS["resilience"],
    "size": PROFILE_LIMITS["size"],
}
NONE = "none"


def with_properties(figure: Figure, **changes: Value | None) -> Figure:
    """None takes one away."""
    merged = figure.properties | changes
    return replace(figure, properties={name: value for name, value in merged.items() if value is not None})


def _line(key: str, control: Widget) -> Widget:
    caption = Label(say(f"editor-field-{key}"), theme.NOTE, lines=2)
    return Row(caption.growing(), control).explained(say(f"editor-field-{key}-help"))


@dataclass(frozen=True)
class ObjectForm:
    editor: SkirmishTools
    figure: Figure

    def rows(self) -> list[Widget]:
        match self.figure.kind:
            case objects.ZONE:
                return [self._held_by()]
            case objects.TOKEN:
                face_down = switch(objects.is_face_down(self.figure), lambda on: self._set(hidden=on or None))
                return [_line("hidden", face_down.named("hidden"))]
            case objects.STRUCTURE:
                return self._structure()
            case objects.NEUTRAL:
                return self._neutral()
            case objects.ROUTE:
                return []
        return [self._seat("open-to")]

    def _set(self, **changes: Value | None) -> None:
        self.editor.change([with_properties(self.figure, **changes)])

    def _choice(
        self,
        key: str,
        labels: Mapping[str, Wording],
        chosen: str,
        change: Callable[[str], object],
        note: Callable[[str], Wording] = lambda _: "",
    ) -> Widget:
        entries = choice_entries(key, labels, chosen, change, note)
        return _line(key, dropdown(self.editor.app, key, labels.get(chosen, chosen), entries))

    def _held_by(self) -> Widget:
        labels = {by: say(f"editor-by-{by}") for by in get_args(Measure)}
        chosen = plain(written(self.figure, "by")) or "models"
        return self._choice("by", labels, chosen, lambda by: self._set(by=by))

    def _seat(self, key: str) -> Widget:
        labels = {NONE: say(f"editor-field-{key}-none")}
        labels |= {str(seat): say("core-player", number=seat + 1) for seat in self.editor.plan.seats}
        chosen = written(self.figure, "seat") or NONE
        return self._choice(
            key, labels, chosen, lambda seat: self._set(seat=None if seat == NONE else int(seat))
        )

    def _structure(self) -> list[Widget]:
        def number(key: str) -> Widget:
            limits = STRUCTURE_LIMITS[key]
            value = whole_property(self.figure, key, STRUCTURE_DEFAULTS[key], limits[1])
            return measure(self.editor, key, value, limits, lambda typed: self._set(**{key: int(typed)}))

        looks = {look: say(f"editor-preset-{look}") for look in STRUCTURE_LOOKS}
        look = find_name(written(self.figure, "look"), looks) or STRUCTURE_LOOKS[0]
        return [
            self._choice("look", looks, look, lambda chosen: self._set(look=chosen)),
            self._seat("owner"),
            Row(*map(number, STRUCTURE_LIMITS), gap=theme.XS + 2),
        ]

    def _neutral(self) -> list[Widget]:
        book = self.editor.plan.game.book
        neutral, kind = objects.neutral_of(book, self.figure), objects.kind_of(book, self.figure)
        units = {name: each.label for name, each in objects.neutral_kinds(book).items()}
        unit = plain(kind.name) if kind else written(self.figure, "unit") or self.figure.name
        behaviours: dict[str, Wording] = {
            each: say(f"skirmish-behaviour-{each}") for each in objects.BEHAVIOURS
        }

        def note(behaviour: str) -> Wording:
            key = f"skirmish-behaviour-{behaviour}-help"
            return say(key, fallback="", reach=neutral.reach, has_route=bool(neutral.route))

        touched = {NONE: say("editor-field-when_touched-none"), **behaviours}
        rows = [
            self._choice("unit", units, unit, self._set_unit),
            self._choice(
                "behaviour", behaviours, neutral.behaviour, partial(self._behave, "behaviour"), note
            ),
            self._choice(
                "when_touched",
                touched,
                neutral.when_touched or NONE,
                partial(self._behave, "when_touched"),
                note,
            ),
        ]
        if neutral.route or objects.does_any(neutral, objects.WITH_ROUTE):
            rows.append(self._route(neutral.route))
        if objects.does_any(neutral, objects.WITH_REACH) or "reach" in self.figure.properties:
            limits = (0, LONGEST_REACH)
            rows.append(Row(measure(self.editor, "reach", neutral.reach, limits, self._set_reach, "cm")))
        return [*rows, Label(neutral_sentence(neutral), theme.NOTE).named("neutral-sentence")]

    def _set_reach(self, reach: float) -> None:
        self._set(reach=reach)

    def _set_unit(self, name: str) -> None:
        """One that went by its profile's name takes the new one's."""
        book = self.editor.plan.game.book
        old, new = objects.kind_of(book, self.figure), objects.neutral_kinds(book)[name]
        figure = with_properties(self.figure, unit=new.name)
        is_usual = old and plain(old.name) == plain(figure.name)
        self.editor.change([named(figure, (new.name, new.name_fr)) if is_usual else figure])

    def _behave(self, key: str, behaviour: str) -> None:
        """A patrol takes the first route. To undo its profile's `when_touched`, it keeps its behaviour."""
        book, routes = self.editor.plan.game.book, self.editor.plan.of_class(objects.ROUTE)
        neutral, kind = objects.neutral_of(book, self.figure), objects.kind_of(book, self.figure)
        unchanged = neutral.behaviour if kind and kind.when_touched else None
        changes: dict[str, Value | None] = {key: unchanged if behaviour == NONE else behaviour}
        if behaviour == "patrol" and routes and not neutral.route:
            changes["route"] = names_of(routes[0])[0] or objects.ROUTE
        self._set(**changes)

    def _route(self, chosen: str) -> Widget:
        routes = {plain(each.name or each.kind): each for each in self.editor.plan.of_class(objects.ROUTE)}
        labels = {"": say("editor-field-route-none")} | {name: name_of(each) for name, each in routes.items()}

        def choose(name: str) -> None:
            self._set(route=(routes[name].name or name) if name else "")

        return self._choice("route", labels, chosen, choose)
