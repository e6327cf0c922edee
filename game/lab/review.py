"""The review of a game: each seat's chance at each step, the turning points, and the costliest decisions."""

from collections import deque
from collections.abc import Callable, Iterator
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from game.bots.chances import Chances, Forecast, forecast_of
from game.catalogue import CATALOGUE, FOR_A_REVIEW, game_class
from game.core.events import resigner
from game.core.match import FREE_HAND, AnyMatch, Match, Step, bot_seed
from game.core.messages import Message, say
from game.core.protocol import Json
from game.core.remarks import Remarks
from game.core.setup import Seat, Setup
from game.lab.mistakes import Decision, Judge, Mistake

WORK_PER_STEP = 24
"""The steps that may be played out for each step of the game."""
SHORTEST, LONGEST = 60, 180
"""A game is given the work of at least and at most so many steps."""
LEAST_SWING, MOST_TURNING_POINTS = 0.08, 5
GRAPH_SHARE = 0.1
"""Of the whole work, roughly."""
NEWS_EVERY = 0.01
DIGITS = 4
PERCENT = 100

Cause = Literal["mistake", "luck", "play", "free_hand", "resignation"]


class TurningPoint(Struct, frozen=True):
    """`seat` is the one whose chance it is told by."""

    step: int
    seat: int
    cause: Cause


class Review(Struct, frozen=True):
    """`chances` and `luck` have a list by seat for the opening and each step, as far as they are known."""

    chances: tuple[Chances, ...] = ()
    luck: tuple[list[float], ...] = ()
    turning_points: tuple[TurningPoint, ...] = ()
    seats: tuple[int, ...] = ()
    """Those whose decisions are judged."""
    mistakes: tuple[Mistake, ...] = ()
    progress: float = 0.0

    @property
    def is_done(self) -> bool:
        return self.progress == 1

    def change(self, step: int) -> list[float]:
        before = self.chances[max(step - 1, 0)]
        return [now - then for now, then in zip(self.chances[step], before, strict=True)]

    def decided(self, step: int) -> list[float]:
        """The part of a step's change that is not luck."""
        return [whole - luck for whole, luck in zip(self.change(step), self.luck[step], strict=True)]

    def luck_of(self, seat: int) -> float:
        return sum(each[seat] for each in self.luck)

    def told(self, point: TurningPoint, setup: Setup) -> Message:
        step, seat = point.step, point.seat
        before, after = percent(self.chances[step - 1][seat]), percent(self.chances[step][seat])
        cause = point.cause if point.cause != "luck" else "good" if self.luck[step][seat] > 0 else "bad"
        return say(
            "review-turning-point", cause=cause, name=setup.seat_name(seat), before=before, after=after
        )

    def document(self) -> Json:
        mistakes = [
            {"step": each.step, "seat": each.seat, "played": each.played, "better": each.better}
            | {"loss": round(each.loss, DIGITS)}
            for each in self.mistakes
        ]
        points = [{"step": each.step, "seat": each.seat, "cause": each.cause} for each in self.turning_points]
        return {
            "chances": [list(each) for each in self.chances],
            "luck": [[round(value, DIGITS) for value in each] for each in self.luck],
            "turning_points": points,
            "mistakes": mistakes,
        }


def percent(share: float) -> int:
    """What is neither impossible nor sure must not read so."""
    return max(1, min(round(PERCENT * share), PERCENT - 1)) if 0 < share < 1 else round(PERCENT * share)


def signed(change: float) -> str:
    """In whole points of chance."""
    return f"{round(PERCENT * change):+}".replace("-", "\N{MINUS SIGN}")


def review_of(match: AnyMatch) -> Review:
    """Raises Fault if the game has no bots."""
    return deque(reviewing(match), maxlen=1)[0]


def reviewing(match: AnyMatch) -> Iterator[Review]:
    """Ever more of the review, undone steps included. The last is whole."""
    CATALOGUE[match.game.box.name].require(*FOR_A_REVIEW)
    forecast, steps = forecast_of(match.game), _steps_to_judge(match)
    review, chances, luck = Review(seats=tuple(steps)), [], []
    for index, step in enumerate(match.steps):
        chances.append(forecast.chances(step.state))
        luck.append(_luck(forecast, match, index))
        progress = GRAPH_SHARE * (index + 1) / len(match.steps)
        if index == match.last or progress - review.progress >= NEWS_EVERY / 2:
            yield (review := replace(review, chances=tuple(chances), luck=tuple(luck), progress=progress))
    review = _with_mistakes(review, match, [])
    budget = WORK_PER_STEP * min(max(match.last, SHORTEST), LONGEST) / max(len(steps), 1)
    for place, (seat, own) in enumerate(steps.items()):
        judge = Judge(forecast, seat)
        decisions = [decision for index in own if (decision := _decision(match, index))]
        for share in judge.judging(decisions, budget):
            progress = GRAPH_SHARE + (1 - GRAPH_SHARE - NEWS_EVERY) * (place + share) / len(steps)
            if progress - review.progress >= NEWS_EVERY:
                yield (review := replace(review, progress=progress))
        review = _with_mistakes(review, match, [*review.mistakes, *judge.costliest(decisions)])
    yield replace(review, progress=1.0)


def reviewer_for(setup: Setup, seed: int, steps: list[Step[Any]], remarks: Remarks) -> Callable[[], Review]:
    """For another process. Each call gives more of the review."""
    match = Match(game_class(setup.game)(setup), seed, steps)
    match.remarks = remarks
    return reviewing(match).__next__


def _steps_to_judge(match: AnyMatch) -> dict[int, list[int]]:
    """By seat: the steps that people played, or all of them if no person played any."""
    played = [index for index in range(match.last + 1) if match.player_at(index) is not None]
    by_people = [index for index in played if Seat(match.kind_at(index) or "").is_human]
    steps: dict[int, list[int]] = {}
    for index in by_people or played:
        steps.setdefault(match.player_at(index) or 0, []).append(index)
    return dict(sorted(steps.items()))


def _played(match: AnyMatch, index: int) -> Decision | None:
    """None for what is no move, and for a move in an old save that today's rules refuse."""
    game, step, seat = match.game, match.steps[index], match.player_at(index)
    if seat is None or resigner(step.events) is not None:
        return None
    view, action = game.view(match.steps[index - 1].state, seat), game.parse(step.action)
    hint_seed = bot_seed(match.seed, seat, match.first_step + index - 1)
    return None if game.check(view, action) else Decision(index, view, action, hint_seed)


def _decision(match: AnyMatch, index: int) -> Decision | None:
    """What the table plays by itself was not decided."""
    game, played = match.game, _played(match, index)
    if played and played.played in (game.forced_action(played.view), game.time_up(played.view)):
        return None
    return played


def _luck(forecast: Forecast[Any], match: AnyMatch, index: int) -> list[float]:
    is_lucky = match.steps[index].marked and _played(match, index)
    return forecast.luck(match, index) if is_lucky else [0.0] * len(forecast.teams)


def _with_mistakes(review: Review, match: AnyMatch, mistakes: list[Mistake]) -> Review:
    review = replace(review, mistakes=tuple(sorted(mistakes, key=lambda each: (-each.loss, each.step))))
    swings = {index: max(map(abs, review.change(index))) for index in range(1, match.last + 1)}
    largest = sorted(swings, key=lambda index: -swings[index])[:MOST_TURNING_POINTS]
    points = [
        _turning_point(review, match, index) for index in sorted(largest) if swings[index] >= LEAST_SWING
    ]
    return replace(review, turning_points=tuple(points))


def _turning_point(review: Review, match: AnyMatch, index: int) -> TurningPoint:
    """Of two seats that it moves alike, it is told by a person's, or else by that of the player."""
    step, change, player = match.steps[index], review.change(index), match.player_at(index)
    seat = max(
        range(len(change)),
        key=lambda each: (round(abs(change[each]), DIGITS), each in review.seats, each == player),
    )
    if step.action == FREE_HAND:
        return TurningPoint(index, seat, "free_hand")
    if (resigned := resigner(step.events)) is not None:
        return TurningPoint(index, resigned, "resignation")
    if review.luck[index][seat] / change[seat] > 1 / 2:
        return TurningPoint(index, seat, "luck")
    for mistake in review.mistakes:
        if mistake.step == index and change[mistake.seat] < 0:
            return TurningPoint(index, mistake.seat, "mistake")
    return TurningPoint(index, seat, "play")
