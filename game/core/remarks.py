"""What people add to a match, which no rule reads: notes, ratings, and who stood in for whom."""

from collections.abc import Mapping

from msgspec import Struct

LONGEST_NOTE, LONGEST_WORD = 1000, 80
MOST_STARS = 5


class Rating(Struct, frozen=True):
    stars: int
    word: str = ""


class Remarks(Struct, frozen=True):
    """`notes` and `played_by` are by step, and `ratings` by seat.

    `played_by` has the kind of whoever played a step, where that is not the present kind of its seat.
    """

    notes: Mapping[int, str] = {}
    ratings: Mapping[int, Rating] = {}
    played_by: Mapping[int, str] = {}

    def up_to(self, last: int) -> "Remarks":
        """What still holds once play goes another way after that step. A rating was of the old ending."""
        notes = {step: text for step, text in self.notes.items() if step <= last}
        return Remarks(notes, {}, {step: kind for step, kind in self.played_by.items() if step <= last})


NO_REMARKS = Remarks()
