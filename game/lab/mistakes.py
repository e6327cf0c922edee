"""A seat's costliest decisions, judged on its views alone.

Each rival action is played out by bots, on the same imagined deals and dice as the action that was played.
Work is counted in steps played out, so a game always gets the same answer.
"""

from collections.abc import Iterator, Sequence
from math import sqrt
from statistics import fmean, median, stdev
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from game.bots import bots_of, reason_for, usual_level
from game.bots.chances import Forecast, Mirrored
from game.core.chance import Chance, hashed
from game.core.messages import Message
from game.core.protocol import Outcome

LISTED, MOST_HINTS = 3, 6
LEAST_LOSS = 0.02
SCREENING_DEALS, COMPARING_DEALS, WINNING_DEALS = 2, 4, 8
CONFIRMING_DEALS = (4, 8, 16, 24)
"""The numbers of deals after which a suspect may be settled."""
SURE, CLEAR = 2.0, 4.0
"""In standard errors: what a loss needs in the end, and what settles it sooner."""
LATER_DEALS = (6, 12)
AGREEING, NEAR = 0.7, 0.03
"""Two measures of a loss need no third if the lesser is this share of the greater, or this near it."""
OWN_TURN, WITH_REPLY, LATER = 1, 2, 0
"""How many times the move changes hands in a play-out. A later one goes on to its longest."""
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
    hint_seed: int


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

    def costliest(self, decisions: Sequence[Decision]) -> list[Mistake]:
        """Worst first, and never a hint. A win that was passed up has a place, however little it cost."""
        ranked = sorted(self.found, key=lambda each: -each.loss)
        missed = [each for each in ranked if each.missed_a_win][:1]
        others = [each for each in ranked if each not in missed and each.loss >= LEAST_LOSS]
        by_step, kept = {each.step: each for each in decisions}, list[Mistake]()
        for mistake in [*missed, *others][:MOST_HINTS]:
            decision, stake = by_step[mistake.step], 1.0 if mistake.missed_a_win else mistake.loss
            if not self.forecast.may_be_hint(decision.view, decision.played, decision.hint_seed, stake):
                kept.append(mistake)
            if len(kept) == LISTED:
                break
        return sorted(kept, key=lambda each: -each.loss)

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
        agrees = closer.rivals[:1] == suspect.rivals[:1]
        gain = (2 * closer.gain + suspect.gain) / 3 if agrees else closer.gain
        if gain > 0:
            before, after = self._at_once(decision)
            gain = _with_fall(gain, before - after)
        second = suspect.rivals[:1] if not agrees and suspect.gain >= LEAST_LOSS else []
        return replace(closer, rivals=[*closer.rivals[:1], *second], gain=gain)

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
        before, after = self._at_once(decision)
        is_on_the_graph = before - after >= LEAST_LOSS
        gains: list[float] = []
        for deals in CONFIRMING_DEALS:
            gains += self._gains(decision, better, "confirm", range(len(gains), deals), WITH_REPLY)
            soon, error = fmean(gains), stdev(gains) / sqrt(deals)
            if soon >= CLEAR * error or (deals > CONFIRMING_DEALS[0] and soon + error < LEAST_LOSS):
                break
        wins = min(gains) > 0 and all(
            self._worths(decision, better, "win", range(deal, deal + 1), OWN_TURN) == [1]
            for deal in range(WINNING_DEALS)
        )
        if not wins and soon <= (0 if is_on_the_graph else max(SURE * error, LEAST_LOSS)):
            return None
        loss = max(soon, 1 - after) if wins else self._settled(decision, better, before - after, soon)
        if not wins and loss < LEAST_LOSS:
            return None
        played_text, better_text = self.game.format(decision.played), self.game.format(better)
        why = reason_for(self.game, decision.view, better)
        return Mistake(decision.step, self.seat, played_text, better_text, loss, why, wins)

    def _settled(self, decision: Decision, better: Any, fall: float, soon: float) -> float:
        """The middle one of three measures, since each has its blind spot: the fall, soon and later."""
        low, high = sorted([fall, soon])
        if low >= min(AGREEING * high, high - NEAR):
            return (low + high) / 2
        gains: list[float] = []
        for deals in LATER_DEALS:
            gains += self._gains(decision, better, "later", range(len(gains), deals), LATER)
            later, error = fmean(gains), stdev(gains) / sqrt(deals)
            if not low - error < later < high + error:
                break
        return _with_fall(median([low, later, high]), fall)

    def _at_once(self, decision: Decision) -> tuple[float, float]:
        """The graph before and after the action, apart from luck, as far as the seat could tell."""
        forecast, seat, seed = self.forecast, self.seat, hashed(decision.step, "fall")
        states = forecast.imagined(decision.view, seed, THROWS)
        self.work += TRIAL_WORK * THROWS * len(states)
        after = fmean(
            forecast.expected(each, decision.played, hashed(seed, deal), THROWS)[seat]
            for deal, each in enumerate(states)
        )
        return fmean(forecast.chances(each)[seat] for each in states), after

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
        """The seat's chance less its luck: the mean for each change of hands, or the last if `LATER`."""
        game, mover, chances, luck = self.game, self.seat, list[float](), 0.0
        for steps in range(1, LONGEST_PLAY_OUT + 1):
            state, more_luck = self._applied(state, action, dice, hashed(dice.seed, "luck", steps))
            prompt, luck = game.prompt(state), luck + more_luck
            if isinstance(prompt, Outcome) or steps == LONGEST_PLAY_OUT:
                chances += [self._judged(state) - luck] * max(turns - len(chances), 1)
                break
            if turns != LATER and prompt.seat != mover:
                chances.append(self._judged(state) - luck)
                if len(chances) == turns:
                    break
            mover = prompt.seat
            action = self._player(game, game.view(state, mover), Chance(hashed(dice.seed, "bot", steps)))
        return fmean(chances)

    def _judged(self, state: Any) -> float:
        self.work += TRIAL_WORK
        return self.forecast.judged(state, self.seat)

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


def _with_fall(loss: float, fall: float) -> float:
    """A greater fall on the graph has half the say, as it owes nothing to a bot's play."""
    return max(loss, (loss + fall) / 2)


def _worst_first(suspects: list[Suspect]) -> list[Suspect]:
    """The worst of the wins that were passed up goes before them all."""
    ranked = sorted(suspects, key=lambda each: -each.gain)
    missed = next((each for each in ranked if each.missed_a_win), None)
    return sorted(ranked, key=lambda each: each is not missed)
