"""A batch: which games to play, the playing of them, and the record that each leaves.

A game depends on its index alone, so it can be played anywhere, in any order. It has the same seed and the
same chairs in every variant.
"""

import contextlib
import gc
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import Any, Literal

from msgspec import Struct, field
from msgspec.structs import replace

from game.bots import Bot, bots_of
from game.catalogue import CATALOGUE, game_class
from game.core.chance import Chance, hashed
from game.core.match import FREE_HAND, AnyMatch, Match, Refused, Step, bot_seed
from game.core.messages import Message, Wording, error_text, say
from game.core.protocol import AnyGame, Outcome, Prompt
from game.core.ruled_game import RuledGame
from game.core.setup import Seat, Setup
from game.core.survey import Contest, Deals, Notes, Sheet, Survey
from game.core.teams import teams_in
from game.lab.house import final_counters, uses_in
from game.lab.positions import Position
from game.lab.sittings import PlayedBy

MAX_ACTIONS = 20_000
DEFAULT_SEED = 1
SEEDS = 10**15
"""Seeds stay under this, since a spreadsheet keeps 15 digits."""

Result = Literal["won", "draw", "unfinished", "crashed"]
PROCESS_DIED = "ProcessError"
"""The error of a game that killed the process that played it."""

OBJECTS_BETWEEN_COLLECTIONS = 50_000


def survey_class(game: str) -> type[Survey[Any]]:
    """The plain one reads the saves of a game that has none of its own."""
    found: type[Survey[Any]] = CATALOGUE[game].load("survey") if CATALOGUE[game].has("survey") else Survey
    return found


def survey_of(setup: Setup) -> Survey[Any]:
    return survey_class(setup.game)(game_class(setup.game)(setup))


class Setting(Struct, frozen=True):
    """One of the values that a sweep has given a variant, beside the base's. A number is `at` its value."""

    label: Wording
    shown: Wording
    base_shown: Wording
    is_base: bool
    at: float | None
    base_at: float | None

    @property
    def wording(self) -> Message:
        return say("lab-setting", option=self.label, value=self.shown)


class Variant(Struct, frozen=True):
    """One way to play the game. `name` is for files, and `label`, if there is one, for people.

    With a `position`, every game starts there, and nobody changes chairs.
    """

    name: str
    setup: Setup
    label: Wording = ""
    settings: tuple[Setting, ...] = ()
    position: Position | None = None
    played_by: PlayedBy | None = None
    version: int = 0
    rules: Wording = ""
    """For a folder of saves: who played, and the number and the name of their version of the rules."""

    @property
    def title(self) -> Wording:
        return self.label or self.name

    def seated(self, seats: tuple[Seat, ...]) -> "Variant":
        return replace(self, setup=replace(self.setup, seats=seats))


class Batch(Struct, frozen=True, dict=True):
    """The first variant is the base. Every variant has the same bots, which are called its players.

    With `until`, a margin, the run ends as soon as it has its answer, and `games` is only the most.
    """

    variants: tuple[Variant, ...]
    games: int
    seed: int = DEFAULT_SEED
    max_actions: int = MAX_ACTIONS
    until: float | None = None
    strength: int = 0
    """This many of the first games are played again without each component that a seat starts with."""

    @property
    def players(self) -> tuple[Seat, ...]:
        return self.variants[0].setup.seats

    @property
    def position(self) -> Position | None:
        return self.variants[0].position

    def start(self, game: AnyGame, variant: int, index: int) -> AnyMatch:
        position, seed = self.variants[variant].position, self.seed_of(index)
        return position.start(game, seed) if position else Match.start(game, seed)

    def seed_of(self, index: int) -> int:
        return hashed(self.seed, "game", index) % SEEDS

    def chairs(self, index: int) -> tuple[int, ...]:
        """The player in each chair. All move on by one chair after each game."""
        count = len(self.players)
        return tuple((chair - (0 if self.position else index)) % count for chair in range(count))

    def setup_of(self, variant: int, index: int) -> Setup:
        """The arrangement changes each time that the players have gone round the table."""
        arrangements = self._arrangements[variant]
        arranged = arrangements[index // len(self.players) % len(arrangements)]
        return replace(arranged, seats=tuple(self.players[player] for player in self.chairs(index)))

    def cycle(self, variant: int) -> int:
        """The number of games after which the set-ups come round again."""
        return len(self.players) * len(self._arrangements[variant])

    @cached_property
    def _arrangements(self) -> list[list[Setup]]:
        """If one variant keeps its seats as they are, so do all: twin games differ only in their rules."""
        if self.position:
            return [[each.setup] for each in self.variants]
        listed = [survey_class(each.setup.game).arrangements(each.setup) for each in self.variants]
        return [each[:1] for each in listed] if min(map(len, listed)) == 1 else listed


class Record(Struct, kw_only=True):
    """`chairs` gives the player in each chair, and `winner` is a chair. `moves` has an action on each line.

    `teams` gives each chair's team, if there are any, and the winner's wins with it.
    `comeback` says whether the winner was behind at half time; None if nobody led then, or nobody won.
    `file` is the save that the game was read from, if it was not played by the lab.
    `measures` has its time and ratings. `absent` chairs resigned before the position that it began from.
    """

    index: int
    seed: int
    chairs: tuple[int, ...]
    result: Result
    reason: str = ""
    winner: int | None = None
    teams: tuple[int, ...] = ()
    actions: int = 0
    turns: int = 0
    lead_changes: int = 0
    comeback: bool | None = None
    order: tuple[int, ...] = ()
    traits: dict[str, tuple[str, ...]] = {}
    contests: list[Contest] = []
    uses: dict[str, int] = {}
    counters: dict[str, tuple[int, ...]] = {}
    places: dict[str, dict[str, int]] = {}
    sheet: Sheet | None = None
    deals: Deals = field(default_factory=Deals)
    gains: dict[str, float | None] = {}
    """By component, its holder's score less that in the same game without it, if that one was finished."""
    moves: str = ""
    error: str = ""
    file: str = ""
    measures: dict[str, tuple[int, int]] = {}
    absent: tuple[int, ...] = ()

    @property
    def finished(self) -> bool:
        return self.result in ("won", "draw")

    def side_of(self, chair: int) -> int:
        """Its team, or else itself."""
        return self.teams[chair] if self.teams else chair

    @property
    def sides(self) -> int:
        return len(set(self.teams or self.chairs))

    def score(self, chair: int) -> float:
        """1 for a win. With no winner, the sides share it."""
        return 1 / self.sides if self.winner is None else float(self.has_won(chair))

    def has_won(self, chair: int) -> bool:
        return self.winner is not None and self.side_of(chair) == self.side_of(self.winner)


Records = list[Record]
"""The games of one index: a record for each variant."""


def record_of(match: AnyMatch, survey: Survey[Any], index: int, chairs: tuple[int, ...]) -> Record:
    """The game up to its cursor."""
    steps = match.steps[: match.cursor + 1]
    notes = survey.read(steps)
    notes.uses.update(uses_in(match.game, steps))
    record = Record(
        index=index,
        seed=match.seed,
        chairs=chairs,
        result="unfinished",
        teams=teams_in(match.game.setup.options),
        actions=match.cursor,
        turns=notes.turns,
        order=tuple(notes.order),
        traits={kind: tuple(values) for kind, values in notes.traits.items()},
        contests=notes.contests,
        uses=dict(notes.uses),
        counters=final_counters(match.game, match.state),
        places={layer: dict(Counter(places)) for layer, places in notes.places.items()},
        sheet=notes.sheet,
        # The free hand can stack a deck.
        deals=Deals() if any(step.action == FREE_HAND for step in steps) else notes.deals,
        moves="\n".join([step.action for step in steps[1:]]),
    )
    if isinstance(outcome := match.prompt, Outcome):
        record.result = "draw" if outcome.winner is None else "won"
        record.winner, record.reason = outcome.winner, outcome.reason
        _note_leads(record, notes)
    return record


def _from_position(record: Record, position: Position, survey: Survey[Any], first: Step[Any]) -> Record:
    """Whoever plays a side or a character keeps it, so only their names are told."""
    game, turns = survey.game, record.turns - survey.read([first]).turns
    absent = game.scene(game.view(first.state, 0)).memory.resigned if isinstance(game, RuledGame) else ()
    return replace(record, traits={"player": tuple(position.players)}, order=(), turns=turns, absent=absent)


def _note_leads(record: Record, notes: Notes) -> None:
    record.lead_changes, halfway = notes.lead_changes(record.winner, record.side_of), notes.ahead_at_halfway
    if halfway is not None and record.winner is not None:
        record.comeback = not record.has_won(halfway)


def holders_in(survey: Survey[Any], match: AnyMatch) -> dict[str, int]:
    """A seat that starts with each component. Where several do, the game's seed picks one."""
    holders: dict[str, list[int]] = {}
    for seat, names in enumerate(survey.holdings(match.steps[0].state)):
        for name in names:
            holders.setdefault(name, []).append(seat)
    return {name: Chance(match.seed).pick(seats, f"without/{name}") for name, seats in holders.items()}


def pairs_a_game(survey: Survey[Any]) -> int:
    """About how many more games each one takes, to measure strength."""
    return len(holders_in(survey, Match.start(survey.game, DEFAULT_SEED)))


class Stopped(BaseException):
    """The run was stopped in the middle of a game, which is no crash."""


def never() -> bool:
    return False


def play_out(match: AnyMatch, max_actions: int, stopping: Callable[[], bool] = never) -> None:
    """Let the seats' bots play a new match just as they would at the table, until the end or the limit.

    The rules still judge every action. Only `Match.play`'s care for undo is skipped, for speed.
    """
    game, seed, steps = match.game, match.seed, match.steps
    known = bots_of(game.box.name)
    bots: Sequence[Bot] = [known[seat.kind] for seat in game.setup.seats]
    state, drawn = match.state, Counter(steps[0].drawn)
    for number in range(max_actions):
        prompt = game.prompt(state)
        if type(prompt) is not Prompt:
            break
        if stopping():
            raise Stopped
        view = game.view(state, prompt.seat)
        action = bots[prompt.seat](game, view, Chance(bot_seed(seed, prompt.seat, number)))
        if refusal := game.check(view, action):
            raise Refused(refusal)
        chance = Chance(seed, drawn)
        state, events = game.apply(state, action, chance)
        steps.append(Step(game.format(action), state, tuple(events), chance.drawn))
        if chance.drawn:
            drawn.update(chance.drawn)
    match.go_to(match.last)


@contextlib.contextmanager
def _seldom_collecting() -> Iterator[None]:
    """A game's steps all live to its end, and Python would search them for cycles again and again."""
    before = gc.get_threshold()
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    try:
        yield
    finally:
        gc.set_threshold(*before)


class BatchPlayer:
    """Plays any of a batch's games, and keeps the rules of each set-up for its next turn."""

    def __init__(self, batch: Batch, stopping: Callable[[], bool] = never) -> None:
        self.batch = batch
        self._stopping = stopping
        self._surveys: dict[tuple[int, int], Survey[Any]] = {}

    def play(self, indices: range) -> list[Records]:
        variants = range(len(self.batch.variants))
        with _seldom_collecting():
            return [[self._play(variant, index) for variant in variants] for index in indices]

    def _play(self, variant: int, index: int) -> Record:
        batch, match = self.batch, None
        key = variant, index % batch.cycle(variant)
        try:
            if key not in self._surveys:
                self._surveys[key] = survey_of(batch.setup_of(variant, index))
            survey = self._surveys[key]
            match = batch.start(survey.game, variant, index)
            play_out(match, batch.max_actions, self._stopping)
            record = record_of(match, survey, index, batch.chairs(index))
            if batch.position:
                return _from_position(record, batch.position, survey, match.steps[0])
            if index < batch.strength and record.finished:
                held = holders_in(survey, match)
                record.gains = {name: self._gain(survey, record, name, seat) for name, seat in held.items()}
            return record
        except Exception as error:
            # Rules that failed half-way may have spoilt what they keep, and the next game must not feel it.
            self._surveys.pop(key, None)
            return crashed(batch, index, error_text(error), match)

    def _gain(self, survey: Survey[Any], record: Record, name: str, seat: int) -> float | None:
        try:
            match = survey.without(name, seat, record.seed)
            play_out(match, self.batch.max_actions, self._stopping)
        except Exception:
            self._surveys.clear()
            return None
        if not isinstance(outcome := match.prompt, Outcome):
            return None
        return record.score(seat) - replace(record, winner=outcome.winner).score(seat)


def crashed(batch: Batch, index: int, error: str, match: AnyMatch | None = None) -> Record:
    """The record of a game that could not go on, with the actions that led there."""
    actions = [step.action for step in match.steps[1:]] if match else []
    return Record(
        index=index,
        seed=batch.seed_of(index),
        chairs=batch.chairs(index),
        result="crashed",
        actions=len(actions),
        moves="\n".join(actions),
        error=error,
    )
