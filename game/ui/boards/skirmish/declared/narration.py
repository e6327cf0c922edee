"""A declared scenario's events, as the log's sentences."""

from collections.abc import Sequence
from typing import Any

from game.core.events import Event
from game.core.messages import Wording, say
from game.rules.skirmish import events as e
from game.rules.skirmish.actions import Action, Order, Tokens
from game.rules.skirmish.book import Book
from game.rules.skirmish.field import Field
from game.rules.skirmish.state import NEUTRAL, Token
from game.rules.skirmish.wording import objective_title
from game.ui.boards.skirmish import objects, pieces
from game.ui.boards.skirmish.narration import Narrator, called, die_picture
from game.ui.boards.skirmish.sums import need_wording
from game.ui.paint.sprites import Picture

OfAToken = e.TokenTaken | e.TokenDropped | e.TokenRevealed | e.TokenAppears


def token_name(book: Book, token: Token) -> Wording:
    return say("skirmish-a-hidden-token") if token.hidden else called(book, token.name)


def listed(items: Sequence[Wording]) -> Wording:
    return say("ui-list", items=tuple(items))


def token_picture(book: Book, name: str) -> Picture:
    return objects.token_picture(objects.face_of(book, name))


class DeclaredNarrator(Narrator):
    def is_news(self, event: Event) -> bool:
        """An objective's points are told with its name, by the event before."""
        return event.why != "objective" if isinstance(event, e.Points) else super().is_news(event)

    def share_a_line(self, first: Event, then: Event) -> bool:
        if isinstance(first, e.NeutralMove) and isinstance(then, e.NeutralMove):
            return (first.unit, first.why) == (then.unit, then.why)
        return (isinstance(then, e.ReserveArrives) and isinstance(first, e.Deploy)) or super().share_a_line(
            first, then
        )

    def sentence(self, event: Event, *alike: Event) -> Wording:
        if isinstance(event, e.Deploy) and alike:
            return super().sentence(*alike)
        if isinstance(event, e.Points) and event.why == "handicap":
            return say(
                "skirmish-log-handicap", player=self.book.setup.seat_name(event.seat), points=event.points
            )
        return super().sentence(event, *alike)

    def details(self, event: Event, alike: Sequence[Event]) -> dict[str, Any]:
        book = self.book
        if isinstance(event, e.ObjectEvent | e.StructureHit | e.StructureFalls):
            return {"name": called(book, event.name)}
        match event:
            case e.ReserveRoll():
                units = listed([self.unit_name(unit) for unit in event.units])
                return {"units": units, "passed": event.roll >= event.need, "need": need_wording(event.need)}
            case e.Leave():
                return {
                    "laden": bool(event.carried),
                    "carried": listed([called(book, each) for each in event.carried]),
                }
            case e.NeutralTouched():
                return {"neutral": self.unit_name(event.neutral)}
            case e.Scored():
                title = objective_title(book.objectives[event.objective])
                return {"name": title, "points": abs(event.points), "gains": event.points > 0}
        return super().details(event, alike)

    def picture(self, event: Event) -> Picture:
        if isinstance(event, OfAToken):
            return token_picture(self.book, event.name)
        match event:
            case e.ZoneTaken():
                return objects.flag_picture(self.book.colours[event.seat])
            case e.ZoneLost():
                return objects.flag_picture()
            case e.StructureHit() | e.StructureFalls():
                return objects.STRUCTURE_PICTURE
            case e.ReserveRoll():
                return die_picture([event.roll])
            case e.NeutralAppears() | e.NeutralMove() | e.NeutralRemoved():
                return pieces.base_picture(pieces.look_of(self.book, event.unit, NEUTRAL))
        return super().picture(event)

    def describe(self, field: Field, action: Action) -> Wording:
        if isinstance(action, Tokens):
            names = [token_name(self.book, each) for each in field.state.tokens if each.id in action.tokens]
            return say("skirmish-suggestion", verb=action.kind, what=listed(names), unit="", spell="")
        if isinstance(action, Order) and action.kind == "leave":
            return say(
                "skirmish-suggestion", verb=action.kind, what="", unit=self.unit_name(action.unit), spell=""
            )
        return super().describe(field, action)
