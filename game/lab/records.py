"""One game, boiled down to the figures that the lab adds up."""

from collections import Counter
from itertools import pairwise
from typing import Any, Literal

from msgspec import Struct, field

from game.core.events import HouseRule
from game.core.match import AnyMatch
from game.core.names import plain
from game.core.protocol import Outcome
from game.core.survey import Contest, Notes, Survey

Result = Literal["won", "draw", "unfinished", "crashed"]
PROCESS_DIED = "ProcessError"
"""The error of a game that killed the process that played it."""


class Record(Struct, kw_only=True):
    """`chairs` gives the player in each chair, and `winner` is a chair. `moves` has an action on each line.

    `comeback` says whether the winner was behind at half time; None if nobody led then, or nobody won.
    `file` is the save that the game was read from, if it was not played by the lab.
    """

    index: int
    seed: int
    chairs: tuple[int, ...]
    result: Result
    reason: str = ""
    winner: int | None = None
    actions: int = 0
    turns: int = 0
    lead_changes: int = 0
    comeback: bool | None = None
    order: tuple[int, ...] = ()
    traits: dict[str, tuple[str, ...]] = field(default_factory=dict)
    contests: list[Contest] = field(default_factory=list)
    uses: dict[str, int] = field(default_factory=dict)
    places: dict[str, dict[str, int]] = field(default_factory=dict)
    moves: str = ""
    error: str = ""
    file: str = ""

    @property
    def finished(self) -> bool:
        return self.result in ("won", "draw")


Deal = list[Record]
"""The games of one index: a record for each variant."""


def rule_key(name: str) -> str:
    """The name under which a house rule's firings are counted among the uses."""
    return f"rule_{plain(name)}"


def record_of(match: AnyMatch, survey: Survey[Any], index: int, chairs: tuple[int, ...]) -> Record:
    """The game up to its cursor."""
    steps = match.steps[: match.cursor + 1]
    notes = survey.read(steps)
    if match.game.setup.triggers:
        fired = (event for step in steps for event in step.events if isinstance(event, HouseRule))
        notes.uses.update(rule_key(event["name"]) for event in fired)
    record = Record(
        index=index,
        seed=match.seed,
        chairs=chairs,
        result="unfinished",
        actions=match.cursor,
        turns=notes.turns,
        order=tuple(notes.order),
        traits={kind: tuple(values) for kind, values in notes.traits.items()},
        contests=notes.contests,
        uses=dict(notes.uses),
        places={layer: dict(Counter(places)) for layer, places in notes.places.items()},
        moves="\n".join([step.action for step in steps[1:]]),
    )
    if isinstance(outcome := match.prompt, Outcome):
        record.result = "draw" if outcome.winner is None else "won"
        record.winner, record.reason = outcome.winner, outcome.reason
        _note_leads(record, notes)
    return record


def _note_leads(record: Record, notes: Notes) -> None:
    """A tie changes nothing: the lead changes when somebody else takes it, if only by winning."""
    leaders = [seat for seat in (*notes.leaders, record.winner) if seat is not None]
    record.lead_changes = sum(before != after for before, after in pairwise(leaders))
    halfway = notes.leaders[(len(notes.leaders) - 1) // 2] if notes.leaders else None
    if halfway is not None and record.winner is not None:
        record.comeback = halfway != record.winner
