"""What house rules say to the players in a step: the messages of `say`, and reminders."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from game.core.effects import all_effects
from game.core.events import Acted, DelayEnded, Event, HouseRule, Picked, Said
from game.core.messages import Wording, in_both_languages, say
from game.core.setup import Setup
from game.ui.table.board import AnyBoard


@dataclass
class Saying:
    """`place` is that of its first event in the step. `source` is the rule that says it, if any."""

    place: int
    text: Wording
    source: str
    is_reminder: bool
    seats: set[int] = field(default_factory=set)

    def title(self, board: AnyBoard, view: Any) -> Wording:
        """Who says it, and to whom if that is one seat."""
        source = board.source_name(self.source) or say("house-message")
        source = say("house-reminder", source=source) if self.is_reminder else source
        if len(self.seats) > 1:
            return source
        return say("house-for", source=source, who=board.player_name(min(self.seats), view))


def sayings(setup: Setup, events: Sequence[Event]) -> list[Saying]:
    """Each once, however many seats it was said to."""
    reminders = {each.name: each for each in setup.rules if each.kind == "reminder"}
    found: list[Saying] = []
    source = ""
    for place, event in enumerate(events):
        if isinstance(event, HouseRule | Acted):
            source = event.name
        elif isinstance(event, Picked | DelayEnded):
            source = event.source
        if isinstance(event, Said):
            new = Saying(
                place, in_both_languages(event.text, event.text_fr), _sayer(setup, source, event), False
            )
        elif isinstance(event, HouseRule) and (rule := reminders.get(event.name)):
            new = Saying(place, in_both_languages(rule.text, rule.text_fr), rule.name, True)
        else:
            continue
        same = next((each for each in found if (each.text, each.source) == (new.text, new.source)), new)
        same.seats.add(event.seat)
        if same is new:
            found.append(new)
    return found


def _sayer(setup: Setup, latest: str, said: Said) -> str:
    """The latest rule to act, if the words are its own: a card's effects may have run since."""
    effects = (effect for rule in setup.rules if rule.name == latest for effect in all_effects(rule.do))
    return latest if any(each.details.get("text") == said.text for each in effects) else ""
