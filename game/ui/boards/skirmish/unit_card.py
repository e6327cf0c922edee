"""The selected unit's card: its profile, and what it can do now."""

from dataclasses import replace
from functools import partial

from pygame import Surface

from game.core.house_rules import Rule
from game.core.messages import Refusal, Wording, say
from game.core.words import amount
from game.rules.skirmish.abilities import abilities_of
from game.rules.skirmish.actions import Order
from game.rules.skirmish.activation import check_may_attack
from game.rules.skirmish.attacks import fought_by, reach_of
from game.rules.skirmish.field import Field
from game.rules.skirmish.moving import allowance
from game.rules.skirmish.state import NEUTRAL, Stat
from game.ui import theme
from game.ui.boards.skirmish import pieces, tooltips
from game.ui.boards.skirmish.gestures import Gestures
from game.ui.boards.skirmish.narration import own_text
from game.ui.boards.skirmish.planning import Command, Intent
from game.ui.context import CONTEXT, px
from game.ui.kit.buttons import ON_PAPER, Clickable, Look
from game.ui.kit.labels import Image, Label, icon
from game.ui.kit.layout import Box, Column, Divider, Flow, Pinned, Row
from game.ui.kit.widget import HOUSE_RULE, Attention, Tip, Widget
from game.ui.kit.widget import Command as OnClick
from game.ui.paint.plates import paint_plate
from game.ui.paint.scenery import clipped
from game.ui.theme import Plate

SCORES: tuple[Stat, ...] = ("dice", "attack", "strength", "defence", "resilience", "courage")
BUTTON_HEIGHT, PORTRAIT_GROWTH = 28, 14
NOTE = theme.SMALL.coloured(theme.INK_SOFT, theme.INK)
PAPER = Plate("#FDF6E5", "#EBDCB9")
ABILITY, ABILITY_PLATE = theme.STRONG.sized(12).coloured(theme.INK), Plate("#E6D3A3", corner=theme.PILL)
NEUTRAL_PLATE = Plate("#7A6A56", "#2C231D", corner=theme.BUTTON_CORNER)


class _Header(Box):
    """Only its top corners are round, like the card's."""

    def paint(self, surface: Surface, attention: Attention) -> None:
        assert self.plate
        taller = self.rect.move_to(height=self.rect.height + px(PAPER.corner))
        with clipped(surface, self.rect):
            paint_plate(surface, replace(self.plate, corner=PAPER.corner - 1), taller)
        self.children[0].paint(surface, attention)


def _score(stat: str, value: float) -> Widget:
    style = theme.NAME if CONTEXT.compact else theme.HEADING
    figure = Label(say("ui-number", number=amount(stat, value)), style.coloured(theme.INK), 1, "centre")
    name = Label(say(f"skirmish-stat-{stat}"), NOTE.sized(10 if CONTEXT.compact else 11), 1, "centre")
    return Column(figure, name, gap=0).growing().explained(say(f"skirmish-stat-{stat}-help"))


def _card(title: Widget, *rows: Widget | None) -> Widget:
    body = Box(Column(*rows, gap=theme.XS), padding=(theme.XS + 2, theme.XS + 2))
    return Box(Column(title, body, gap=0), PAPER).named("card")


def _heading(field: Field, unit: str, side: int | str, facts: Wording, plate: Plate) -> Widget:
    names = Column(
        Label(field.book.unit_name(unit), theme.NAME, lines=1).named("card-name"),
        Label(facts, theme.SMALL.coloured(theme.CREAM), lines=2),
        gap=0,
    )
    look, size = pieces.look_of(field.book, unit, side), 34 if CONTEXT.compact else 42
    picture = Image(pieces.base_picture(look), size + PORTRAIT_GROWTH * bool(look.photo))
    picture.explained(Tip(field.book.unit_name(unit), photo=look.photo) if look.photo else None)
    return _Header(Row(picture.named("card-picture"), names.growing()), plate, (theme.S, theme.XS + 1))


def _scores(field: Field, unit: str) -> list[Widget]:
    profile = field.book.profile(unit)
    values: dict[str, float] = {"move": field.move_of(unit)}
    values |= {stat: max(getattr(profile, stat) + field.modifier(unit, stat), 0) for stat in SCORES}
    values["health"] = profile.health
    cells = [_score(stat, value) for stat, value in values.items()]
    half = len(cells) // 2
    return [Row(*cells[:half], gap=0), Divider(theme.PAPER_LINE), Row(*cells[half:], gap=0)]


def arms(field: Field, unit: str) -> list[Wording]:
    profile = field.book.profile(unit)
    notes: list[Wording] = []
    if weapon := profile.weapon:
        scores = {key: getattr(weapon, key) for key in ("range", "dice", "accuracy", "strength")}
        scores["accuracy"] += field.modifier(unit, "accuracy")
        notes.append(say("skirmish-card-weapon", artillery=profile.artillery, **scores))
    if profile.fear:
        notes.append(say("skirmish-card-fear", fear=profile.fear))
    return notes


def neutral_card(field: Field, unit: str) -> Widget:
    facts = say(
        "skirmish-card-neutral", models=len(field.members(unit)), full=field.book.profile(unit).models
    )
    notes = (Label(note, NOTE) for note in (tooltips.neutral_status(field, unit), *arms(field, unit)))
    title = _heading(field, unit, NEUTRAL, facts, NEUTRAL_PLATE).explained(
        Tip(body=say("skirmish-card-neutral-help"), rule="S7")
    )
    return _card(title, *_scores(field, unit), *notes)


class UnitCard:
    def __init__(self, gestures: Gestures) -> None:
        self.gestures = gestures
        self.field = gestures.field.for_unit(gestures.selected)
        self.unit = gestures.field.units[gestures.selected]
        self.profile = gestures.field.book.profile(gestures.selected)
        colours = gestures.field.book.colours[self.unit.side]
        self.plate = Plate(colours.strong, colours.deep, corner=theme.BUTTON_CORNER)

    def widget(self) -> Widget:
        command = self.gestures.command
        buttons = Flow(*self._buttons(command), gap=theme.XS, align="centre") if command else None
        notes = (Label(note, NOTE) for note in self._notes())
        counters = self.gestures.table.counters_of(self.unit.id)
        return _card(
            self._title(), buttons, counters, *_scores(self.field, self.unit.id), self._abilities(), *notes
        )

    def _abilities(self) -> Widget | None:
        """Their names, each of which gives its rule when pointed at."""
        rules = abilities_of(self.field.book.setup, self.unit.side, self.profile)
        return Flow(*map(self._ability, rules), gap=theme.XS) if rules else None

    def _ability(self, rule: Rule) -> Widget:
        row = Row(icon("star", theme.BRASS_DARK, theme.M), Label(rule.title, ABILITY, 1), gap=theme.XS)
        tip = Tip(rule.title, self.field.book.words.rule(rule), HOUSE_RULE + rule.name)
        return Box(row, ABILITY_PLATE, (theme.S - 2, 2)).named(f"ability-{rule.name}").explained(tip)

    def _title(self) -> Widget:
        unit, field = self.unit, self.field
        models = len(field.models_of(unit.id)) if field.state.turn and not unit.arrives else len(unit.bases)
        facts = say("skirmish-card-facts", models=models, full=len(unit.bases), power=unit.power)
        power = own_text(field.book, "card-power-help", pa=self.profile.cost * len(unit.bases))
        tip = Tip(body=power, rule=self.gestures.scenario.power_rule)
        return _heading(field, unit.id, unit.side, facts, self.plate).explained(tip)

    def _notes(self) -> list[Wording]:
        notes = arms(self.field, self.unit.id)
        if self.profile.scout and self.field.state.turn == 0:
            notes.append(say("skirmish-card-scout", cm=self.field.options.scout_distance))
        carries = self.gestures.scenario.carried(self.field, self.unit.id)
        if self.gestures.command is None or carries or self.unit.modifiers or self.unit.routed:
            notes.append(tooltips.status_of(self.gestures, self.unit))
        else:
            notes += tooltips.rule_notes(self.field, self.unit.id)
        return notes

    def _button(
        self, key: str, command: OnClick | None, tip: Tip, lit: bool = False, label: Wording = ""
    ) -> Widget:
        look = Look(self.plate, theme.WHITE) if lit else ON_PAPER
        style = theme.STRONG.sized(12 if CONTEXT.compact else 13)
        ink = look.ink if command else look.disabled_ink
        title = Label(label or say(f"skirmish-do-{key}"), style.coloured(ink), lines=1)
        # Narrower than a usual button, so that the four commonest orders fit on a line.
        button = Clickable(Pinned(title), command, look.plate, (6 if CONTEXT.compact else 10, 0))
        return button.sized(height=BUTTON_HEIGHT).named(key).explained(tip)

    def _asking(self, intent: Intent, tip: Tip, possible: bool = True, label: Wording = "") -> Widget:
        key = f"cast-{intent.spell}" if intent.spell else intent.kind
        command = partial(self.gestures.ask, intent) if possible else None
        return self._button(key, command, tip, intent == self.gestures.intent, label)

    def _help(self, key: str, rule: str, **args: object) -> Tip:
        return Tip(say(f"skirmish-do-{key}"), own_text(self.field.book, f"do-{key}-help", **args), rule)

    def _strike_help(self, command: Command) -> Tip:
        """The button strikes at once, so its odds have no other preview."""
        tip, preview = self._help("strike", "B10"), command.strike()
        odds = tooltips.odds_of(self.gestures, preview) if preview else []
        return replace(tip, footer="\n".join(CONTEXT.texts.plain(line) for _, line in odds))

    def _buttons(self, command: Command) -> list[Widget]:
        gestures, unit, able = self.gestures, self.unit.id, command.able
        buttons = [
            self._asking(Intent(kind), self._help(kind, "B5", cm=allowance(self.field, unit, kind)))
            for kind in able.moves
            if kind in ("walk", "run")
        ]
        if "assault" in able.moves:
            tip = self._help("assault", "B5", cm=allowance(self.field, unit, "assault"))
            possible = bool(command.in_reach)
            tip = tip if possible else replace(tip, footer=say("skirmish-no-charge"))
            buttons.append(self._asking(Intent("assault"), tip, possible))
        if fought_by(self.field, unit) and check_may_attack(self.field, unit, "strike") is None:
            buttons.append(self._button("strike", gestures.strike, self._strike_help(command)))
        buttons += self._aimed(command)
        for order in able.orders:
            tip = gestures.scenario.order_tip(self.field, order.kind)
            buttons.append(self._button(order.kind, partial(gestures.play, order), tip, label=tip.title))
        ending = "end" if self.field.state.active else "rally" if self.unit.routed else "stay"
        tip = self._help(ending, "B11" if ending == "rally" else "B5")
        refusal = None if able.end else gestures.table.seat.check(Order("end", unit))
        end = None if refusal else partial(gestures.play, Order("end", unit))
        tip = self._hindered(tip, refusal) if refusal else tip
        return [*buttons, self._button("end", end, tip, label=say(f"skirmish-do-{ending}"))]

    def _aimed(self, command: Command) -> list[Widget]:
        """A shot or a cast that cannot be made stays on the card, and says why."""
        unit, book = self.unit.id, self.field.book
        offered = {(attack.kind, attack.spell) for attack in command.able.attacks}
        buttons, reach = [], reach_of(self.field, unit)
        if self.profile.weapon:
            tip, possible = self._help("shoot", "B9", cm=reach["shoot"]), ("shoot", "") in offered
            tip = tip if possible else self._hindered(tip, check_may_attack(self.field, unit, "shoot"))
            buttons.append(self._asking(Intent("shoot"), tip, possible))
        for name, spell in book.spells_of(unit).items():
            label, possible = book.setup.component_name(spell), ("cast", name) in offered
            footer = say("skirmish-do-cast-help", cm=reach[name], target=spell.target)
            tip = Tip(label, book.words.effects(spell.do), "B12", footer=footer)
            tip = tip if possible else self._hindered(tip, check_may_attack(self.field, unit, "cast", name))
            buttons.append(self._asking(Intent("cast", name), tip, possible, label))
        return buttons

    def _hindered(self, tip: Tip, refusal: Refusal | None) -> Tip:
        cause = refusal.message(self.field.book.setup.game) if refusal else say("skirmish-no-target")
        return replace(tip, footer=cause)
