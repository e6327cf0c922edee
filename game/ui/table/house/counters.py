"""The house rules' counters: a chip beside each owner, which lights up when its number moves."""

from itertools import cycle
from typing import TYPE_CHECKING

from pygame import Surface

from game.core.house_rules import Counter
from game.core.memory import Values
from game.core.messages import Wording, say
from game.files.differences import counter_sentence
from game.ui import theme
from game.ui.context import px
from game.ui.kit.labels import Image, Label
from game.ui.kit.layout import Box, Flow, Row
from game.ui.kit.widget import Attention, Tip, Widget
from game.ui.motion import SLOW, Moment, Tween
from game.ui.paint import sprites, text
from game.ui.paint.plates import dot, paint_plate
from game.ui.theme import Plate

if TYPE_CHECKING:
    from game.ui.table.screen import TableScreen

Owner = int | str | None
"""A seat, a unit, or the table."""

COLOURS = ("#7FD1E8", "#F59AB5", "#9BE08A", "#C9A0F5", "#F5A15F", "#F2E14E")
CHIP_PLATE = Plate(theme.WELL, rim="#4A3A2B", corner=theme.PILL)
CHIP_PADDING = (theme.S, 2)
CHANGE_SECONDS = 2.5
CHANGE_RISE = 13
MOST_BESIDE_AN_OWNER = 6


def by_owner(values: Values) -> dict[Owner, int]:
    if isinstance(values, int):
        return {None: values}
    return dict(enumerate(values)) if isinstance(values, tuple) else dict(values.items())


class Change:
    """How far a counter has just moved. It is on show for a moment."""

    def __init__(self, by: int) -> None:
        self.by = by
        self.moment = Moment(CHANGE_SECONDS)
        self._rise = Tween(SLOW)

    @property
    def colour(self) -> str:
        return theme.MINT if self.by > 0 else theme.RED_LIGHT

    def paint(self, surface: Surface, over: tuple[float, float]) -> None:
        style, plate = theme.STRONG.sized(11).coloured(theme.INK), Plate(self.colour, corner=theme.PILL)
        place = (over[0], over[1] - px(CHANGE_RISE) * self._rise.eased)
        sprites.put(surface, text.tag(f"{self.by:+}", style, plate), place)


class _Chip(Box):
    def __init__(self, content: Widget, change: Change | None) -> None:
        super().__init__(content, CHIP_PLATE, CHIP_PADDING)
        self.change = change
        # A row that is a target must still take the click.
        self.takes_pointer = False

    def paint(self, surface: Surface, attention: Attention) -> None:
        super().paint(surface, attention)
        if self.change and self.change.moment.showing:
            paint_plate(
                surface, Plate(None, rim=self.change.colour, corner=theme.PILL, rim_width=2), self.rect
            )
            self.change.paint(surface, (self.rect.right - px(theme.M), self.rect.centery - px(theme.XS)))


class Counters:
    def __init__(self, table: "TableScreen") -> None:
        self.table = table
        self.declared = table.session.setup.counters if table.session.ruled else ()
        self.colours = {each.name: colour for each, colour in zip(self.declared, cycle(COLOURS))}
        self.changes: dict[tuple[str, Owner], Change] = {}
        self.values = self._read()

    def _read(self) -> dict[tuple[str, Owner], int]:
        counters = self.table.session.view.memory.counters if self.declared else {}
        return {
            (name, owner): value for name in counters for owner, value in by_owner(counters[name]).items()
        }

    def look_again(self) -> None:
        """Whatever moved them: a rule, an undo or the free hand."""
        before, self.values = self.values, self._read()
        for key, value in self.values.items():
            if by := value - before.get(key, value):
                self.changes[key] = Change(by)

    def owned_by(self, owner: Owner) -> list[Counter]:
        return [
            each
            for each in self.declared
            if (each.name, owner) in self.values and self._is_shown(each, owner)
        ]

    def _is_shown(self, counter: Counter, owner: Owner) -> bool:
        """An army's counter is beside another seat or its units only while it has moved."""
        game = self.table.match.game
        seats = game.setup.seats_with("counters", counter.name)
        if seats is None or owner in seats or self.values[counter.name, owner] != counter.start:
            return True
        return any(owner in game.units_brought_by(seat) for seat in seats)

    def reading(self, counter: Counter, owner: Owner) -> Wording:
        return say("house-counter", counter=counter.title, value=self.values[counter.name, owner])

    def chip(self, counter: Counter, owner: Owner) -> Widget:
        key, colour = (counter.name, owner), self.colours[counter.name]
        row = Row(
            Image(lambda size: dot(size, colour), theme.S),
            Label(counter.title, theme.SMALL, lines=1).growing(),
            Label(str(self.values[key]), theme.STRONG.sized(13), lines=1),
            gap=theme.XS + 1,
        )
        tip = Tip(self.reading(counter, owner), counter_sentence(counter))
        name = f"counter-{counter.name}" if owner is None else f"counter-{counter.name}-{owner}"
        return _Chip(row, self.changes.get(key)).named(name).explained(tip)

    def beside(self, owner: int | str) -> Widget | None:
        """Past a few, the rest share one chip, whose tip gives them."""
        owned = self.owned_by(owner)
        shown = owned if len(owned) <= MOST_BESIDE_AN_OWNER else owned[: MOST_BESIDE_AN_OWNER - 1]
        chips = [self.chip(each, owner) for each in shown]
        if rest := owned[len(shown) :]:
            more = _Chip(Label(f"+{len(rest)}", theme.STRONG.sized(13), lines=1), None)
            readings = say("ui-list", items=tuple(self.reading(each, owner) for each in rest))
            chips.append(more.named(f"more-counters-{owner}").explained(readings))
        return Flow(*chips, gap=theme.XS - 1) if chips else None
