"""`review SAVE`: how the chances went, the turning points, and each person's costliest decisions."""

import json
from argparse import Namespace
from collections.abc import Iterator

from game.cli.console import OK, warn
from game.core.match import AnyMatch
from game.core.messages import Fault, Wording, say
from game.files.saves import load_match
from game.files.texts import Texts
from game.lab.review import Review, percent, review_of, signed

BARS = "▁▂▃▄▅▆▇█"
GRAPH_WIDTH = 60


def run(arguments: Namespace, texts: Texts) -> int:
    match, warnings = load_match(arguments.file)
    warn(warnings, texts)
    try:
        review = review_of(match)
    except Fault as cause:
        raise Fault(say("review-impossible", cause=cause.message), str(arguments.file)) from cause
    if arguments.json:
        print(json.dumps(review.document()))
    else:
        for depth, line in _lines(match, review):
            print(("  " * depth or "\n") + texts.plain(line))
    return OK


def _lines(match: AnyMatch, review: Review) -> Iterator[tuple[int, Wording]]:
    """Each with its depth."""
    setup, is_over = match.game.setup, match.to_move_at(match.last) is None
    yield 0, say("review-heading", game=say(f"{setup.game}-title"), count=match.last, over=is_over)
    for seat in range(len(setup.seats)):
        first, last = percent(review.chances[0][seat]), percent(review.chances[-1][seat])
        luck, name = signed(review.luck_of(seat)), setup.seat_name(seat)
        yield 1, say("review-seat-line", name=name, first=first, last=last, luck=luck)
        yield 1, _graph([each[seat] for each in review.chances])
    if review.turning_points:
        yield 0, say("review-turning-points")
    for point in review.turning_points:
        told, action = review.told(point, setup), match.steps[point.step].action
        yield 1, say("review-point-line", step=point.step, told=told, action=action)
    for seat in review.seats:
        yield 0, say("review-costliest-of", name=setup.seat_name(seat))
        mistakes = [each for each in review.mistakes if each.seat == seat]
        for each in mistakes:
            yield 1, say("review-mistake-line", step=each.step, loss=percent(each.loss))
            yield 2, say("review-played", what=each.played)
            yield 2, say("review-better", what=each.better)
            if each.why:
                yield 2, each.why
        if not mistakes:
            yield 1, say("review-no-mistake")


def _graph(chances: list[float]) -> str:
    width, last = min(len(chances), GRAPH_WIDTH), len(chances) - 1
    shown = (chances[place * last // max(width - 1, 1)] for place in range(width))
    return "".join(BARS[round(each * (len(BARS) - 1))] for each in shown)
