"""What a saved game holds beyond its moves: who played, for how long, and what they said of it."""

from collections.abc import Iterator
from typing import Literal, get_args

from msgspec import Struct

from game.core.match import AnyMatch
from game.core.remarks import Rating
from game.core.setup import HUMAN, Seat

PlayedBy = Literal["people", "people_and_bots", "bots", "lab"]
"""`bots` are saved games that no person played, and `lab` those that it plays beside the saved ones."""
PLAYED_BY: tuple[PlayedBy, ...] = get_args(PlayedBy)
MINUTES, DECIDING, RATING = "minutes", "deciding", "rating"
OF_PEOPLE = (MINUTES, RATING, DECIDING)
"""Families of metrics. The members of `deciding` are people's names."""
MINUTE = 60
DIGITS = 2


class Note(Struct, frozen=True):
    """`seat` played `action` at that step. A note that is `aside` is on a line that was not played out."""

    step: int
    text: str
    action: str
    seat: int | None
    aside: bool = False


class Player(Struct):
    """`seconds` is what their timed `decisions` took in all. A bot's are not counted."""

    seat: Seat
    seconds: float = 0
    decisions: int = 0
    rating: Rating | None = None

    @property
    def name(self) -> str:
        return self.seat.name or self.seat.kind

    @property
    def minutes(self) -> float | None:
        return round(self.seconds / MINUTE, DIGITS) if self.decisions else None


class Sitting(Struct):
    """`seconds` is None unless the game was timed from its first step. `index` is its number in the CSV."""

    file: str
    played_by: PlayedBy
    players: list[Player]
    seconds: float | None
    notes: list[Note]
    index: int = 0
    finished: bool = False
    winners: tuple[int, ...] = ()

    @property
    def minutes(self) -> float | None:
        return None if self.seconds is None else round(self.seconds / MINUTE, DIGITS)

    def add_notes(self, notes: list[Note]) -> None:
        known = {(each.step, each.text) for each in self.notes}
        self.notes += [each for each in notes if (each.step, each.text) not in known]
        self.notes.sort(key=lambda each: each.step)

    def add_copy(self, copy: "Sitting") -> None:
        """Two copies of a game may each have been written on."""
        self.add_notes(copy.notes)
        for ours, theirs in zip(self.players, copy.players, strict=True):
            ours.rating = ours.rating or theirs.rating

    def measures(self) -> dict[str, tuple[int, int]]:
        """As totals over counts. Half a game would shorten the averages, so it gives no minutes."""
        stars = [each.rating.stars for each in self.players if each.rating]
        found = {RATING: (sum(stars), len(stars))} if stars else {}
        if self.seconds is None or not self.finished:
            return found
        for each in (each for each in self.players if each.decisions or each.seat.is_human):
            seconds, count = found.get(metric := f"{DECIDING}.{each.name}", (0, 0))
            found[metric] = seconds + round(each.seconds), count + MINUTE
        return found | {MINUTES: (round(self.seconds), MINUTE)}

    def cells(self) -> dict[str, object]:
        """For the CSV, by heading."""
        notes = "\n".join(f"{each.step} ({each.action}): {each.text}" for each in self.notes)
        found: dict[str, object] = {MINUTES: self.minutes, "notes": notes}
        for chair, each in enumerate(self.players):
            found[f"{DECIDING}.{chair}"] = each.minutes
            if each.rating:
                found |= {f"{RATING}.{chair}": each.rating.stars, f"word.{chair}": each.rating.word}
        return found


def sitting_headings(chairs: int) -> list[str]:
    by_chair = (f"{each}.{chair}" for each in (DECIDING, RATING, "word") for chair in range(chairs))
    return ["played_by", MINUTES, *by_chair, "notes"]


def notes_in(match: AnyMatch, aside: bool = False) -> Iterator[Note]:
    """Those of its variations too."""
    for line in (match, *match.variations):
        for step, text in sorted(line.remarks.notes.items()):
            seat = line.to_move_at(step - 1) if line.kind_at(step) else None
            yield Note(step, text, line.steps[step].action, seat, aside or line is not match)


def sitting_of(match: AnyMatch, file: str) -> Sitting:
    seats, steps = match.game.setup.seats, match.steps
    players = [Player(seat, rating=match.remarks.ratings.get(at)) for at, seat in enumerate(seats)]
    moved = set()
    by_people = set()
    for index in range(1, len(steps)):
        if (kind := match.kind_at(index)) and (seat := match.to_move_at(index - 1)) is not None:
            moved.add(seat)
            by_people.add(kind == HUMAN)
            if kind == HUMAN and (seconds := match.seconds_over(index)) is not None:
                players[seat].seconds += seconds
                players[seat].decisions += 1
    by_people |= {seat.is_human for at, seat in enumerate(seats) if at not in moved}
    played_by: PlayedBy = "people" if all(by_people) else "people_and_bots" if any(by_people) else "bots"
    is_timed = match.last and steps[1].seconds
    return Sitting(file, played_by, players, steps[-1].seconds if is_timed else None, list(notes_in(match)))
