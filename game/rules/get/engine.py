"""What GET gives the rule engine."""

from collections.abc import Callable

from msgspec.structs import replace

from game.core.engine import Engine, Script, Task
from game.core.events import Event
from game.rules.get import chase, events
from game.rules.get.actions import Target
from game.rules.get.cards import CHOSEN, aimed
from game.rules.get.draft import Draft
from game.rules.get.effects import EFFECTS
from game.rules.get.judge import seats_meant
from game.rules.get.phases import PHASES, Resolve

COUNTS: dict[str, Callable[[Draft, int], int]] = {
    "turn": lambda draft, seat: draft.state.turn,
    "chase": lambda draft, seat: draft.state.chase,
    "lead": lambda draft, seat: draft.state.lead,
    "path": lambda draft, seat: max(len(draft.state.path) - 1, 0),
    "monster": lambda draft, seat: int(seat == draft.state.monster),
    "trophies": lambda draft, seat: draft.state.trophies[seat],
    "opponent_trophies": lambda draft, seat: draft.state.trophies[1 - seat],
    "hand": lambda draft, seat: len(draft.state.hands[seat]),
    "opponent_hand": lambda draft, seat: len(draft.state.hands[1 - seat]),
    "deck": lambda draft, seat: len(draft.state.deck),
}
"""Nothing here is a secret."""


class GetEngine(Engine[Draft, Script]):
    effects = EFFECTS
    counts = COUNTS
    asks_at_limit = True

    def phase(self, draft: Draft) -> Task:
        return Resolve() if draft.state.pending else PHASES[draft.state.stage]

    def interrupts(self, draft: Draft) -> bool:
        """G10: Mr. U is away the moment that he has his lead."""
        if escaped := bool(draft.state.path) and draft.state.lead >= draft.kit.options.lead:
            chase.escape(draft)
        return escaped

    def script_of(self, draft: Draft, rule: Script, event: Event) -> Script:
        return rule

    def asks(self, draft: Draft, script: Script) -> bool:
        return script.effect.who == CHOSEN

    def answer(self, draft: Draft, script: Script, action: Target) -> None:
        effect = aimed(script.effect, script.seat, action.seat)
        draft.then(replace(script, effects=(effect, *script.effects[1:])))
        draft.emit(events.Target(script.seat, **_source(script), target=action.seat))

    def roll(self, draft: Draft, script: Script, faces: int) -> int:
        face = draft.chance.die(f"roll/{draft.state.chase}/{draft.state.turn}/{script.name}", faces)
        draft.emit(events.Roll(script.seat, **_source(script), face=face, faces=faces))
        return face

    def run_effect(self, draft: Draft, script: Script) -> None:
        for seat in seats_meant(draft.state, script.seat, script.effect.who):
            EFFECTS[script.effect.effect].run(draft, script, seat)


def _source(script: Script) -> dict[str, str]:
    return {"rule" if script.is_rule else "card": script.name}
