"""The scenario's own events, as the log's sentences."""

from collections.abc import Sequence
from typing import Any, assert_never

from game.core.events import Event
from game.core.messages import Wording, say
from game.rules.antigemme import events as e
from game.rules.antigemme.gems import Gems
from game.rules.skirmish.actions import Action
from game.rules.skirmish.field import Field
from game.ui.boards.antigemme import pieces
from game.ui.boards.skirmish.declared.narration import DeclaredNarrator
from game.ui.boards.skirmish.narration import die_picture, structure_name
from game.ui.paint.sprites import Picture

OfAColumn = e.ColumnRoll | e.ColumnActs | e.Damage | e.ColumnFalls | e.Unlock
OfAPuppet = e.Appear | e.PuppetMove | e.Vanish
OfGems = e.Gem | e.Take | e.Drop | e.Give | e.Control | e.Elixir


def gem_list(gems: Sequence[str]) -> Wording:
    counts = (say(f"antigemme-gems-{kind}", count=gems.count(kind)) for kind in pieces.GEMS if kind in gems)
    return say("ui-list", items=tuple(counts))


class AntiGemmeNarrator(DeclaredNarrator):
    def is_news(self, event: Event) -> bool:
        return event.pairs > 0 if isinstance(event, e.Control) else super().is_news(event)

    def share_a_line(self, first: Event, then: Event) -> bool:
        if isinstance(first, e.PuppetMove) and isinstance(then, e.PuppetMove):
            return (first.unit, first.why) == (then.unit, then.why)
        return super().share_a_line(first, then)

    def details(self, event: Event, alike: Sequence[Event]) -> dict[str, Any]:
        match event:
            case e.Take() | e.Drop():
                return {"gems": gem_list(event.gems)}
            case e.Give():
                return {"gems": gem_list(event.gems), "receiver": self.unit_name(event.receiver)}
            case e.PuppetMove():
                return {"count": 1 + len(alike)}
            case e.Appear():
                count, column = len(event.puppets), structure_name(self.book, event.column)
                return {"count": count, "blocked": count < event.roll, "column": column}
            case e.ColumnRoll() | e.ColumnActs() | e.Damage() | e.ColumnFalls():
                return {"column": structure_name(self.book, event.column)}
        return super().details(event, alike)

    def picture(self, event: Event) -> Picture:
        if not isinstance(event, OfAColumn | OfAPuppet | OfGems):
            return super().picture(event)
        match event:
            case e.ColumnRoll():
                return die_picture(event.rolls)
            case e.Gem():
                return pieces.gem_picture(event.kind)
            case e.Take() | e.Drop() | e.Give():
                return pieces.gem_picture(event.gems[0])
            case e.Elixir() | e.Control():
                return pieces.ELIXIR_PICTURE
            case e.Appear() | e.PuppetMove() | e.Vanish():
                return pieces.PUPPET_PICTURE
            case e.ColumnActs() | e.Damage() | e.ColumnFalls() | e.Unlock():
                return pieces.COLUMN_PICTURE
        assert_never(event)

    def describe(self, field: Field, action: Action) -> Wording:
        if isinstance(action, Gems):
            what = gem_list(action.gems)
            return say("antigemme-suggestion", verb=action.kind, what=what, unit="", spell="")
        return super().describe(field, action)
