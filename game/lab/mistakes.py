"""A seat's costliest decisions, judged on its views alone.

Each rival action is played out by bots, on the same imagined deals and dice as the action that was played.
Work is counted in steps played out, so a game always gets the same answer.
"""

from collections.abc import Iterator, Sequence
from math import fsum, sqrt
from statistics import fmean, stdev
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from game.bots import bots_of, reason_for, usual_level
from game.bots.chances import Forecast, Mirrored
from game.core.chance import Chance, hashed
from game.core.messages import Message
from game.core.protocol import Outcome

LISTED = 3
LEAST_LOSS = 0.02
SCREENING_DEALS, COMPARING_DEALS = 2, 4
CONFIRMING_DEALS = (8, 16, 32)
"""The numbers of deals after which a suspect may be settled."""
SURE, CLEAR = 2.0, 4.0
"""In standard errors: what a loss needs in the end, and what settles it sooner."""
LATER_DEALS, LASTING = (6, 12), 0.6
"""A loss is measured once more in longer play-outs, where this share of it must remain."""
OWN_TURN, WITH_REPLY = 1, 2
"""How many times the move changes hands in a play-out."""
LONGEST_PLAY_OUT = 12
THROWS = 4
"""How many times a lucky step is played again, to tell its luck."""
MOST_TRIED, BEST_TRIED = 120, 2
TRIAL_WORK = 0.5
"""An action that is only applied and judged costs this much of a bot's step."""
COMPARING_SHARE = 0.4
"""Of the work that screening leaves. Confirming has the rest."""


class Decision(Struct, frozen=True):
    """All that is known of a step when it is judged."""

    step: int
    view: Any
    played: Any


class Mistake(Struct, frozen=True):
    """`loss` is the chance of winning that `better` would have kept. Actions are in the game's notation."""

    step: int
    seat: int
    played: str
    better: str
    loss: float
    why: Message | None = None
    missed_a_win: bool = False


class Suspect(Struct, frozen=True):
    decision: Decision
    rivals: list[Any]
    """The most promising first."""
    gain: float
    missed_a_win: bool = False


class Judge:
    """Judges one seat, which shares neither work nor seeds with another."""

    def __init__(self, forecast: Forecast[Any], seat: int) -> None:
        self.forecast, self.game, self.seat = forecast, forecast.game, seat
        bots = bots_of(self.game.box.name)
        self._player = bots[usual_level(self.game.box.name)]
        self._advisers = [self._player, *([bots["easy"]] if "easy" in bots else [])]
        self.work = 0.0
        self.found: list[Mistake] = []

    def costliest(self) -> list[Mistake]:
        """Worst first. A win that was passed up has a place, even if the game stayed all but won."""
        ranked = sorted(self.found, key=lambda each: -each.loss)
        missed = next((each for each in ranked if each.missed_a_win), None)
        others = [each for each in ranked if each is not missed and each.loss >= LEAST_LOSS]
        kept = [missed, *others] if missed else others
        return sorted(kept[:LISTED], key=lambda each: -each.loss)

    def judging(self, decisions: Sequence[Decision], budget: float) -> Iterator[float]:
        """Fills `found`, and yields the share that is done. Every decision is screened, at any cost."""
        suspects = []
        for decision in decisions:
            suspects.append(self._screened(decision))
            yield len(suspects) / len(decisions) / 3
        start = self.work
        spare = max(budget - start, budget / 2)
        compared: list[Suspect] = []
        for suspect in _worst_first(suspects):
            if len(compared) >= LISTED and self.work - start > COMPARING_SHARE * spare:
                break
            compared.append(self._compared(suspect))
            yield (1 + 2 * min((self.work - start) / spare, 1)) / 3
        for rank, suspect in enumerate(_worst_first(compared)):
            if suspect.gain <= 0 or (rank >= LISTED and self.work - start > spare):
                break
            mistakes = (self._confirmed(suspect.decision, each) for each in suspect.rivals)
            if mistake := next(filter(None, mistakes), None):
                self.found.append(mistake)
            yield (1 + 2 * min((self.work - start) / spare, 1)) / 3

    def _screened(self, decision: Decision) -> Suspect:
        advice = [
            bot(self.game, decision.view, Chance(hashed(decision.step, "advice"))) for bot in self._advisers
        ]
        self.work += len(advice)
        return self._ranked(decision, advice, "screen", SCREENING_DEALS, OWN_TURN)

    def _compared(self, suspect: Suspect) -> Suspect:
        """Leaves the best rival, and the screening's own to fall back on."""
        decision = suspect.decision
        rivals = [*suspect.rivals, *self._best_at_once(decision)]
        closer = self._ranked(decision, rivals, "compare", COMPARING_DEALS, WITH_REPLY)
        if closer.rivals[:1] == suspect.rivals[:1]:
            return replace(closer, rivals=closer.rivals[:1], gain=(2 * closer.gain + suspect.gain) / 3)
        second = suspect.rivals[:1] if suspect.gain >= LEAST_LOSS else []
        return replace(closer, rivals=[*closer.rivals[:1], *second])

    def _best_at_once(self, decision: Decision) -> list[Any]:
        """What the bots may have overlooked: the choices that look best as soon as they are played."""
        choices = self.game.choices(decision.view)
        tried = choices[:: 1 + len(choices) // MOST_TRIED]
        state = self.game.imagine(decision.view, Chance(hashed(decision.step, "try")))
        self.work += TRIAL_WORK * len(tried)

        def chance_after(action: Any) -> float:
            after, _ = self.game.apply(state, action, Chance(hashed(decision.step, "try", "dice")))
            return self.forecast.chances(after)[self.seat]

        return sorted(tried, key=chance_after, reverse=True)[:BEST_TRIED]

    def _ranked(
        self, decision: Decision, actions: list[Any], purpose: str, deals: int, turns: int
    ) -> Suspect:
        by_text = {self.game.format(each): each for each in actions}
        by_text.pop(self.game.format(decision.played), None)
        rivals = list(by_text.values())
        if not rivals:
            return Suspect(decision, [], 0.0)
        played, *worths = [
            fmean(self._worths(decision, each, purpose, range(deals), turns))
            for each in (decision.played, *rivals)
        ]
        order = sorted(range(len(rivals)), key=lambda place: -worths[place])
        return Suspect(
            decision, [rivals[place] for place in order], max(worths) - played, played < max(worths) == 1
        )

    def _confirmed(self, decision: Decision, better: Any) -> Mistake | None:
        """On deals that had no part in choosing `better`, so that its luck there counts for nothing."""
        gains: list[float] = []
        for deals in CONFIRMING_DEALS:
            gains += self._gains(decision, better, "confirm", range(len(gains), deals), WITH_REPLY)
            soon, error = fmean(gains), stdev(gains) / sqrt(deals)
            if soon >= CLEAR * error or soon + error < LEAST_LOSS:
                break
        wins = min(gains) > 0 and min(self._worths(decision, better, "win", range(deals), OWN_TURN)) == 1
        if not wins and soon < max(SURE * error, LEAST_LOSS):
            return None
        later, error = self._later(decision, better, soon)
        if not wins and later + error < LASTING * soon:
            return None
        loss = (soon + later) / 2
        if wins:
            loss = max(
                loss, 1 - fmean(self._worths(decision, decision.played, "win", range(deals), OWN_TURN))
            )
        played_text, better_text = self.game.format(decision.played), self.game.format(better)
        why = reason_for(self.game, decision.view, better)
        return Mistake(decision.step, self.seat, played_text, better_text, loss, why, wins)

    def _later(self, decision: Decision, better: Any, soon: float) -> tuple[float, float]:
        """The loss further on, and its standard error. What only flatters the forecast has faded by then."""
        gains: list[float] = []
        for deals in LATER_DEALS:
            gains += self._gains(decision, better, "later", range(len(gains), deals), LONGEST_PLAY_OUT)
            later, error = fmean(gains), stdev(gains) / sqrt(deals)
            if later - error >= LASTING * soon:
                break
        return later, error

    def _gains(self, decision: Decision, better: Any, purpose: str, deals: range, turns: int) -> list[float]:
        rival, played = (
            self._worths(decision, each, purpose, deals, turns) for each in (better, decision.played)
        )
        return [one - other for one, other in zip(rival, played, strict=True)]

    def _worths(self, decision: Decision, action: Any, purpose: str, deals: range, turns: int) -> list[float]:
        worths = []
        for deal in deals:
            state = self.game.imagine(decision.view, Chance(hashed(decision.step, purpose, "deal", deal)))
            pair, is_mirrored = divmod(deal, 2)
            dice = (Mirrored if is_mirrored else Chance)(hashed(decision.step, purpose, "dice", pair))
            worths.append(self._played_out(state, action, dice, turns))
        return worths

    def _played_out(self, state: Any, action: Any, dice: Chance, turns: int) -> float:
        """The mean of the seat's chances each time that the move changes hands, less its luck so far."""
        game, mover, chances, luck = self.game, self.seat, list[float](), 0.0
        for steps in range(1, LONGEST_PLAY_OUT + 1):
            state, more_luck = self._applied(state, action, dice, hashed(dice.seed, "luck", steps))
            prompt, luck = game.prompt(state), luck + more_luck
            if isinstance(prompt, Outcome) or steps == LONGEST_PLAY_OUT:
                chances += [self.forecast.chances(state)[self.seat] - luck] * (turns - len(chances))
                break
            if prompt.seat != mover:
                chances.append(self.forecast.chances(state)[self.seat] - luck)
            if len(chances) == turns:
                break
            mover = prompt.seat
            action = self._player(game, game.view(state, mover), Chance(hashed(dice.seed, "bot", steps)))
        return fsum(chances) / turns

    def _applied(self, state: Any, action: Any, dice: Chance, seed: int) -> tuple[Any, float]:
        """The next state, and the seat's luck in it if that is worth the measuring. Its mean is 0."""
        forecast, draws = self.forecast, sum(dice.drawn.values())
        after, events = self.game.apply(state, action, dice)
        self.work += 1
        is_marked = sum(dice.drawn.values()) > draws or any(each.reveals for each in events)
        if not is_marked or self.game.format(action).partition(" ")[0] not in forecast.lucky_verbs:
            return after, 0.0
        self.work += TRIAL_WORK * THROWS
        return after, forecast.chances(after)[self.seat] - forecast.expected(state, action, seed, THROWS)[
            self.seat
        ]


def _worst_first(suspects: list[Suspect]) -> list[Suspect]:
    """The worst of the wins that were passed up goes before them all."""
    ranked = sorted(suspects, key=lambda each: -each.gain)
    missed = next((each for each in ranked if each.missed_a_win), None)
    return sorted(ranked, key=lambda each: each is not missed)
