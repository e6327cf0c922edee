"""The events of a battle as the log's sentences, and the names of what they are about."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec.structs import replace
from pygame import FRect

from game.core.events import Event, SeatEvent
from game.core.messages import Message, Refusal, Wording, say
from game.core.names import plain
from game.core.words import signed
from game.rules.skirmish import events as e
from game.rules.skirmish.actions import Action, Attack, Deploy, First, Move, Order, verb_of
from game.rules.skirmish.book import Book
from game.rules.skirmish.field import Field, Target
from game.rules.skirmish.map_objects import CLASSES
from game.rules.skirmish.state import State
from game.ui import theme
from game.ui.boards.skirmish import objects, pieces, tape
from game.ui.boards.skirmish.sums import throw_wording
from game.ui.paint.sprites import Picture, art_picture, icon_picture
from game.ui.table.board import LogLine, Tone

SILENT = (e.Activate, e.End, e.TurnStart, e.TurnEnd)
"""Other lines say all that these would."""
OF_A_UNIT = e.UnitEvent | e.Attack | e.Test | e.Wound | e.Heal | e.WillMiss | e.MissTurn
DRAWN = "structure"
"""The rules' word for a structure that the map draws."""
PLACE_WIDTH = 3
"""How much of the table is lit round a point that a line is about, in centimetres."""


def own_text(book: Book, key: str, /, **args: Any) -> Message:
    """A text that the scenario may word its own way."""
    return say(f"{book.setup.game}-{key}", **args)


def structure_title(book: Book, index: int) -> Wording:
    return own_text(book, book.terms.structure, **{book.terms.structure: index})


def structure_name(book: Book, index: int) -> Wording:
    """Within a sentence."""
    return own_text(book, f"thing-{book.terms.structure}", **{book.terms.structure: index})


def called(book: Book, name: str) -> Wording:
    """An object of the map, within a sentence."""
    title = book.object_name(name)
    return title if name in CLASSES else say("skirmish-called", name=title)


def structure_label(field: Field, index: int) -> tuple[Picture, Wording]:
    """For any of the field's, be it the scenario's own or one that the map draws."""
    structure = field.structures[index]
    if structure.word == DRAWN:
        return objects.STRUCTURE_PICTURE, objects.title_of(field.book, field.building(structure.id).name)
    return pieces.structure_picture(field.book), structure_title(field.book, index)


def _foe_name(book: Book, unit: str) -> Wording:
    return book.unit_name(unit) if book.known_profile(unit) else own_text(book, f"the-{book.terms.neutrals}")


def target_name(field: Field, target: Target) -> Wording:
    if target.kind != "structure":
        return _foe_name(field.book, target.models[0].unit)
    structure = field.structures[target.structure]
    return (
        called(field.book, field.building(structure.id).name) if structure.word == DRAWN else structure.name
    )


def spell_name(book: Book, name: str) -> Wording:
    """Or else a house rule's."""
    spell = book.spells.get(plain(name))
    return book.setup.component_name(spell) if spell else book.setup.rule_title(name)


def with_names(field: Field, refusal: Refusal) -> Refusal:
    """The judge names a base by its id, which no player has seen."""
    return replace(refusal, args={key: _named(field, key, value) for key, value in refusal.args.items()})


def _named(field: Field, key: str, value: Any) -> Any:
    if key == "base":
        return _base_name(field, value)
    if isinstance(value, Message) and value.key == "skirmish-thing-base":
        return say(value.key, id=_base_name(field, value.args["id"]))
    if isinstance(value, Message) and value.key.endswith(f"-thing-{field.terms.neutral}"):
        return own_text(field.book, f"a-{field.terms.neutral}")
    return value


def _base_name(field: Field, model: str) -> Wording:
    unit, _, number = model.rpartition("-")
    if field.book.known_profile(unit) is None:
        return model
    return say("skirmish-base-name", unit=field.book.unit_name(unit), number=number)


def die_picture(rolls: Sequence[int]) -> Picture:
    return art_picture(f"dice/die-{max(rolls)}")


class Narrator:
    """A scenario's subclass adds its own events, by the methods from `is_news` to `describe`."""

    def __init__(self, book: Book, view: State) -> None:
        self.book = book
        self.units = {unit.id: unit for unit in view.units}
        self.buildings = {each.id: each.name for each in view.structures}
        self._attack = "strike"
        """The kind of the last one that was told."""

    def unit_name(self, unit: str | None) -> Wording:
        if unit and (unit in self.units or self.book.known_profile(unit)):
            return self.book.unit_name(unit)
        return own_text(self.book, self.book.terms.neutrals)

    def lines(self, step: Sequence[Event]) -> list[LogLine]:
        lines: list[LogLine] = []
        match step:
            case [e.Activate() as idle, e.End(), *_]:
                stay = say("skirmish-log-stay", unit=self.unit_name(idle.unit))
                lines.append(LogLine(stay, self.picture(idle), tone="plain", places=(idle.unit,)))
        runs: list[list[Event]] = []
        for event in filter(self.is_news, step):
            if runs and self.share_a_line(runs[-1][0], event):
                runs[-1].append(event)
            else:
                runs.append([event])
        for run in runs:
            lines.append(self._line(run, lines[-1].places if lines else ()))
        return [*lines]

    def _line(self, run: Sequence[Event], last_places: tuple[FRect | str, ...]) -> LogLine:
        event, *alike = run
        places = tuple(place for each in run for place in _places(each))
        if isinstance(event, e.Destroyed):
            return LogLine(
                self.sentence(event), icon_picture("cross", theme.RED_LIGHT), tone="grave", places=last_places
            )
        walks = isinstance(event, e.Move) and event.kind in ("walk", "run")
        is_plain = walks or (isinstance(event, e.Deploy) and not alike)
        tone: Tone = "plain" if is_plain else "news"
        return LogLine(self.sentence(event, *alike), self.picture(event), tone=tone, places=places)

    def kind_of(self, test: e.Test) -> str:
        """A test to hit goes by the attack that was told before it."""
        return self._attack if test.test == "hit" else test.test

    def sentence(self, event: Event, *alike: Event) -> Wording:
        # A `Sum` is no JSON.
        told = replace(event, value=0, difficulty=0) if isinstance(event, e.Test) else event
        args: dict[str, Any] = {key: each for key, each in told.args.items() if isinstance(each, str | int)}
        args["player"] = self.book.setup.seat_name(args["seat"]) if "seat" in args else ""
        args["unit"], args["named"] = self.unit_name(args.get("unit")), args.get("unit") in self.units
        return own_text(self.book, f"log-{event.type}", **args | self.details(event, alike))

    def is_news(self, event: Event) -> bool:
        return not isinstance(event, SILENT)

    def share_a_line(self, first: Event, then: Event) -> bool:
        return isinstance(first, e.Wound) and isinstance(then, e.Wound) and first.unit == then.unit

    def details(self, event: Event, alike: Sequence[Event]) -> dict[str, Any]:
        """What an event's text needs besides its own arguments. Those `alike` share its line."""
        book = self.book
        match event:
            case e.Tactical():
                return self._tactical(event)
            case e.First():
                return {"own": event.first == event.seat, "first": book.setup.seat_name(event.first)}
            case e.Move():
                move = self.units[event.unit].move
                return {"length": tape.label(event.cm, (move, move * book.options.run_factor))}
            case e.Attack():
                self._attack = event.kind
                return {"target": self._target(event), "spell": spell_name(book, event.spell or "")}
            case e.Test():
                return {"throw": throw_wording(self.kind_of(event), event)}
            case e.Wound():
                wounds = [each for each in (event, *alike) if isinstance(each, e.Wound)]
                lost, killed = sum(each.lost for each in wounds), sum(each.killed for each in wounds)
                return {"lost": lost, "killed": killed}
            case e.Modify():
                return {"stat": say(f"skirmish-stat-{event.stat}"), "by": signed(event.stat, event.by)}
            case e.Roll():
                return {"source": spell_name(book, event.source)}
            case e.GameOver():
                scores = [event.vp[side[0]] for side in book.sides]
                others: Wording = say("ui-list", items=tuple(map(str, scores[1:])))
                return {"first": scores[0], "second": others}
        return {}

    def picture(self, event: Event) -> Picture:
        if isinstance(event, e.Test | e.Tactical) and event.rolls:
            return die_picture(event.rolls)
        if isinstance(event, OF_A_UNIT) and event.unit:
            side = self.units[event.unit].side if event.unit in self.units else self.book.terms.neutral
            return pieces.base_picture(pieces.look_of(self.book, event.unit, side))
        if isinstance(event, SeatEvent):
            return pieces.seat_picture(self.book, event.seat)
        return icon_picture("hourglass")

    def describe(self, field: Field, action: Action) -> Wording:
        """A hinted action, in a few words."""
        words: dict[str, Wording] = {"unit": "", "what": "", "spell": ""}
        if isinstance(action, Deploy | Move | Attack | Order):
            words["unit"] = self.unit_name(action.unit)
        if isinstance(action, Attack) and (target := field.target(action.target, action.unit)):
            words |= {"what": target_name(field, target), "spell": spell_name(self.book, action.spell)}
        elif isinstance(action, First):
            words["what"] = self.book.setup.seat_name(action.seat)
        return own_text(self.book, "suggestion", verb=verb_of(action), **words)

    def _target(self, attack: e.Attack) -> Wording:
        if attack.target_kind == DRAWN:
            return called(self.book, self.buildings.get(attack.target, DRAWN))
        if attack.target_kind == self.book.terms.structure:
            return structure_name(self.book, attack.target_structure or 0)
        return _foe_name(self.book, attack.target_unit or attack.target.rpartition("-")[0])

    def _tactical(self, event: e.Tactical) -> dict[str, Any]:
        name = self.book.setup.seat_name
        scores = tuple(
            say("skirmish-log-score", player=name(seat), die=die, authority=authority)
            for seat, die, authority in zip(event.seats, event.rolls, event.authority, strict=True)
        )
        winner = "" if event.winner is None else name(event.winner)
        return {"scores": scores, "tied": event.winner is None, "winner": winner}


def _places(event: Event) -> Iterator[FRect | str]:
    """Where it happened. If the event does not say, where its unit stands now."""
    at = getattr(event, "at", ())
    points = [path[-1] for path in getattr(event, "paths", ())]
    points += [at] if at and isinstance(at[0], int | float) else at
    points += getattr(event, "path", ())[-1:]
    points += [event.origin] if isinstance(event, e.Attack) else []
    for point in points:
        yield FRect(0, 0, PLACE_WIDTH, PLACE_WIDTH).move_to(center=point)
    if not points and (unit := getattr(event, "unit", None)):
        yield unit


def heading_at(event: Event, before: Event | None) -> Wording | None:
    """See `TellsTurns`. What others do after an activation's end is no part of it."""
    if isinstance(event, e.TurnStart):
        return say("skirmish-turn", turn=event.turn)
    is_over = isinstance(before, e.End) and getattr(event, "unit", None) != before.unit
    return "" if is_over or isinstance(event, e.Activate | e.Deploy | e.TurnEnd) else None
