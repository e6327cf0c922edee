"""A test in words: the sum behind its target number, and the dice that it threw."""

from collections.abc import Sequence

from game.core.chance import DIE_FACES
from game.core.messages import Message, Wording, say, sentences
from game.rules.skirmish import events as e
from game.rules.skirmish.dice import Test
from game.rules.skirmish.sums import Term, terms_of

SIDES = {
    "strike": ("stat-attack", "stat-defence"),
    "shoot": ("stat-accuracy", "sum-difficulty"),
    "cast": ("stat-accuracy", "sum-difficulty"),
    "wound": ("stat-strength", "stat-resilience"),
    "fear": ("stat-courage", "sum-fear"),
    "losses": ("stat-courage", "sum-difficulty"),
    "rally": ("stat-courage", "sum-difficulty"),
}
"""What is tested against what. A test to hit goes by its kind of attack."""
MOST_FACES = 12
NO_BREAK_SPACE = "\u00a0"


def need_wording(need: int) -> Wording:
    return say("skirmish-need", need=need)


def _term(term: Term) -> Wording:
    if not term.source:
        return say("skirmish-term-printed", by=term.by)
    return say("skirmish-term", sign="+" if term.by > 0 else "−", by=abs(term.by), source=term.source)


def _side(key: str, number: int) -> Wording:
    side, terms = say("skirmish-sum-side", name=say(f"skirmish-{key}"), total=int(number)), terms_of(number)
    if not any(each.source for each in terms):
        return side
    listed = _term(terms[0])
    for each in terms[1:]:
        listed = say("skirmish-terms", first=listed, second=_term(each))
    return say("skirmish-sum-in-full", side=side, terms=listed)


def sum_wording(kind: str, test: Test | e.Test) -> Message:
    """Such as "Strength 4 against Resilience 6: 5+", with the terms of a number that is a `Sum`."""
    value, difficulty = map(_side, SIDES[kind], (test.value, test.difficulty))
    return say("skirmish-sum", value=value, difficulty=difficulty, need=need_wording(test.need))


def _faces(faces: Sequence[int]) -> str:
    return NO_BREAK_SPACE.join(map(str, faces[:MOST_FACES])) + "…" * (len(faces) > MOST_FACES)


def throw_wording(kind: str, test: e.Test) -> Message:
    """The sum, the faces, and those that sixes added."""
    parts = [say("skirmish-log-sum", sum=sum_wording(kind, test))]
    if test.rolls:
        parts.append(say("skirmish-log-rolled", faces=_faces(test.rolls[: test.dice])))
    if added := test.rolls[test.dice :]:
        parts.append(say("skirmish-log-sixes", count=test.rolls.count(DIE_FACES), faces=_faces(added)))
    return sentences(parts)
