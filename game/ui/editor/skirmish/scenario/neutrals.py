"""The neutrals' profiles: their list, and the form of one."""

from collections.abc import Iterator
from dataclasses import replace as changed
from functools import partial
from typing import get_args

from msgspec.structs import replace

from game.core.messages import Wording, fault, say
from game.core.names import find_name, plain
from game.core.protocol import Json
from game.files.language.effects import EffectReader
from game.files.language.writing import as_written, without_blanks
from game.files.tiled.editing.figures import Figure
from game.files.toml.converter import fields_of
from game.files.toml.reader import Entry as Written
from game.rules.skirmish.declarations import NEUTRALS, NeutralKind
from game.rules.skirmish.state import Behaviour
from game.ui import theme
from game.ui.boards.skirmish.objects import neutral_picture
from game.ui.context import CONTEXT
from game.ui.editor.base import NO_SYMMETRY
from game.ui.editor.skirmish import naming
from game.ui.editor.skirmish.objects import NEUTRAL, ready_kinds, written
from game.ui.editor.skirmish.scenario.cards import Cards, Objects, Start, titled
from game.ui.editor.skirmish.scenario.owner import ScenarioOwner
from game.ui.kit.labels import Image, Label, heading
from game.ui.kit.layout import Column, in_rows
from game.ui.kit.scroll import Scroll
from game.ui.kit.widget import Widget
from game.ui.screens.dialog import Entry, problem_line
from game.ui.workshop.form import WorkshopDialog, line
from game.ui.workshop.scope import Change
from game.ui.workshop.skirmish.unit_form import unit_form

SIZE = (760, 820)
PICTURE = 22
NOT_FOR_NEUTRALS = ("cost", "casts", "scout")


def _conduct(kind: NeutralKind) -> Wording:
    return say(f"skirmish-behaviour-{kind.behaviour}-help", reach=kind.reach, has_route=bool(kind.route))


class Neutrals(Cards[NeutralKind]):
    kind = NEUTRALS
    of_type = NeutralKind

    def _placed(self, kind: NeutralKind) -> list[Figure]:
        neutrals = self.owner.editor.plan.of_class(NEUTRAL)
        return [each for each in neutrals if plain(written(each, "unit") or each.name) == plain(kind.name)]

    def starts(self) -> Iterator[Start[NeutralKind]]:
        known = self.scope.names("neutrals")
        for name, kind in ready_kinds().items():
            if not find_name(name, known):
                yield Start(name, kind.label, _conduct(kind), "mask", kind, f"{NEUTRAL}-{name}")
        own = titled(NeutralKind(name=NEUTRAL), "editor-neutral-name", known)
        yield Start("own", say("editor-neutral-own"), say("editor-neutral-own-help"), "plus", own)

    def title(self, thing: NeutralKind) -> Wording:
        return thing.label

    def mark(self, thing: NeutralKind) -> Widget:
        return Image(neutral_picture(self.book, thing), PICTURE)

    def objects(self, thing: NeutralKind) -> Objects:
        return (NEUTRAL,), [thing.name, *(each.name or each.kind for each in self._placed(thing))]

    def body(self, key: str, thing: NeutralKind, change: Change[NeutralKind]) -> list[Widget | None]:
        behaviour = say(f"skirmish-behaviour-{thing.behaviour}")
        said = say("editor-neutral-summary", behaviour=behaviour, count=len(self._placed(thing)))
        return [Label(said, theme.NOTE)]

    def additions(self, key: str, thing: NeutralKind, change: Change[NeutralKind]) -> list[Entry | None]:
        place = partial(self.owner.editor.take_swatch, f"{NEUTRAL}-{plain(thing.name)}")
        offered = Entry("place", say("editor-neutral-place"), place, icon_name="pointer")
        return [offered] if thing in self.book.neutral_kinds.values() else []

    def open(self, key: str, thing: NeutralKind, change: Change[NeutralKind]) -> None:
        self.scope.app.open(NeutralDialog(self.owner, thing, change))

    def put(self, index: int, old: NeutralKind | None, new: NeutralKind) -> None:
        """Those on the map keep their profile, and take its name unless they have one of their own."""
        owner, placed = self.owner, self._placed(old) if old else []
        if not (old and placed) or (old.name, old.name_fr) == (new.name, new.name_fr):
            super().put(index, old, new)
            return

        def followed(figure: Figure) -> Figure:
            figure = changed(figure, properties=figure.properties | {"unit": new.name})
            return (
                naming.named(figure, (new.name, new.name_fr))
                if plain(figure.name) == plain(old.name)
                else figure
            )

        def change() -> None:
            writing = owner.editor.plan.writing({each.id: followed(each) for each in placed})
            owner.rename(old.name, new.name, owner.work.edited(owner.putting(self.kind, index, new), writing))

        owner.editor.attempt(change)

    def remove(self, index: int, thing: NeutralKind) -> None:
        """Those on the map go with it."""
        editor, work = self.owner.editor, self.owner.work

        def change() -> None:
            text = work.revised(lambda document: document[self.kind.table].pop(index))
            work.become(work.edited(text, editor.plan.removing(self._placed(thing), NO_SYMMETRY)))

        editor.attempt(change)


class NeutralDialog(WorkshopDialog):
    """A unit's profile, and what such a neutral does unless the map says otherwise."""

    def __init__(self, owner: ScenarioOwner, old: NeutralKind, change: Change[NeutralKind]) -> None:
        super().__init__(owner.editor.app, owner.game.box.name)
        self.game = owner.game
        self.old = self.understood = old
        self.change = change
        self.unit: Json = as_written(old, self.game.box)
        self.attention.focused = (
            "field-name_fr" if old.name_fr and CONTEXT.texts.language == "fr" else "field-name"
        )
        self.begin()

    def work(self) -> Json:
        return {"unit": self.unit}

    def resume(self, work: Json) -> None:
        self.unit = work["unit"]

    def examine(self) -> None:
        name = self.unit["name"].strip()
        if plain(name) != plain(self.old.name) and find_name(name, self.game.names("neutrals")):
            raise fault("editor-neutral-name-taken", name=name)
        entry = Written(without_blanks(self.unit) | {"name": name})
        self.understood = EffectReader(self.game.box).struct(entry, NeutralKind)

    def write(self) -> None:
        self.change(replace(self.understood, name_fr=self.understood.name_fr.strip()))

    def saved(self) -> None:
        return

    def _conduct(self) -> list[Widget]:
        form, unit = self.form, self.unit
        ways: dict[str | None, Wording] = {
            each: say(f"skirmish-behaviour-{each}") for each in get_args(Behaviour)
        }
        route = unit.get("route", "")
        routes = {"": say("editor-neutral-no-route"), **self.game.names("routes")}
        route = find_name(route, routes) or route
        then = {None: say("editor-neutral-no-change")} | ways
        lines = [
            line("behaviour", form.choice(unit, "behaviour", unit["behaviour"], ways)),
            line("reach", form.control(unit, fields_of(NeutralKind)["reach"])),
            line("when_touched", form.choice(unit, "when_touched", unit.get("when_touched"), then)),
            line("route", form.choice(unit, "route", route, {route: route} | routes)),
        ]
        said = Label(_conduct(self.understood), theme.NOTE)
        return [heading(say("editor-neutral-conduct")), *in_rows(lines, 2, theme.XL), said]

    def card(self) -> Widget:
        profile = unit_form(self.form, self.unit, self.game.setup, NOT_FOR_NEUTRALS, self._conduct())
        form = Scroll(Column(profile)).named("profile").growing()
        problem = problem_line(self.failure or self.fault)
        return self.framed(say("editor-neutral-title"), form, problem, self.footer(None, None)).sized(*SIZE)
