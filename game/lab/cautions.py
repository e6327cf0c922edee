"""How far to trust a report."""

import math

from game.core.messages import Message, say, sentences
from game.lab.figures import GOOD_MARGIN, MOST_NAMES, first_few, metric_label, rounded
from game.lab.house import reminders_in
from game.lab.results import Results, Significance
from game.lab.statistics import FEWEST_TO_TELL
from game.lab.strength_words import left_out
from game.lab.verdicts import fairness_metrics, has_answer, round_games

MOST_WARNINGS = 10
GAMES_FOR_GOOD_MARGIN = 400
"""That many games give a win rate near a half to within five points."""


def margin_in_points(games: int) -> float:
    """How well that many games give a win rate near a half."""
    margin = GOOD_MARGIN * math.sqrt(GAMES_FOR_GOOD_MARGIN / games)
    return rounded(margin, margin, True)


def cautions_on_size(results: Results) -> list[Message]:
    """Each figure has its own number of games: a character may have played in a third of them."""
    short = [column for column in results.columns if column.tally.games < FEWEST_TO_TELL]
    counts = [say("lab-games-of", name=each.variant.title, games=each.tally.games) for each in short]
    if short and len({each.tally.games for each in results.columns}) == 1:
        counts = [say("lab-games-of-each", games=short[0].tally.games, variants=len(short))]
    saved = [len(each.sittings) for each in results.columns if each.sittings]
    if len(saved) == len(short) > 1 and max(saved) < FEWEST_TO_TELL:
        counts = [say("lab-games-of-folder", games=sum(saved), variants=len(saved), most=max(saved))]
    said = [say("lab-too-few", counts=sentences(counts[:MOST_NAMES]), fewest=FEWEST_TO_TELL)] if short else []
    shares = [
        (each, metric) for each in results.columns if each not in short for metric in fairness_metrics(each)
    ]
    if not shares:
        return said
    column, metric = max(shares, key=lambda each: each[0].tally.estimate(each[1]).margin)
    found = column.tally.estimate(metric)
    if found.margin > GOOD_MARGIN:
        points, label = rounded(found.margin, found.margin, True), metric_label(column, metric)
        needed = round_games(column.tally.games * (found.margin / GOOD_MARGIN) ** 2)
        said.append(say("lab-few", metric=label, games=found.games, points=points, needed=needed))
    return said


def _cautions_on_stopping(results: Results) -> list[Message]:
    if not (results.batch and results.batch.until) or results.stopped:
        return []
    key = "lab-settled" if results.settled else "lab-answered" if has_answer(results) else "lab-capped"
    return [say(key, games=results.base.tally.games, margin=rounded(results.batch.until, 0, True))]


def cautions_on_strength(results: Results) -> list[Message]:
    said = []
    if played := sum(column.strengths.played for column in results.columns):
        said.append(say("lab-strength-games", count=played))
    if failed := sum(column.strengths.failed for column in results.columns):
        said.append(say("lab-strength-failed", count=failed))
    missing = {} if results.balance else left_out(results)
    return said + [say(key, names=first_few(names)) for key, names in missing.items()]


def cautions(results: Results, significance: Significance) -> list[Message]:
    said = [say("lab-stopped", games=results.base.tally.games)] if results.stopped else []
    said += _cautions_on_stopping(results) + cautions_on_size(results)
    if results.tuning and results.tuning.best is not None:
        said.append(say("lab-search-games", count=results.tuning.games, values=len(results.tuning.trials)))
    if (balance := results.balance) and balance.best:
        games = balance.measured + sum(each.games for each in balance.trials)
        said.append(say("lab-balance-games", count=games, changes=len(balance.trials)))
    if position := results.base.variant.position:
        said.append(say("lab-from-caution", step=position.step))
    if results.skill_games:
        said.append(say("lab-skill-games", count=results.skill_games))
    said += cautions_on_strength(results)
    if significance.comparisons:
        said.append(say("lab-many-comparisons", count=significance.comparisons))
    said.append(say("lab-bots-are-not-people" if results.batch else "lab-people-differ"))
    reminders = reminders_in([column.variant.setup for column in results.columns])
    if reminders and (results.batch or any(each.batches for each in results.columns)):
        said.append(say("lab-reminders-ignored", names=first_few(reminders)))
    said += results.warnings[:MOST_WARNINGS]
    if len(results.warnings) > MOST_WARNINGS:
        said.append(say("lab-more-warnings", count=len(results.warnings) - MOST_WARNINGS))
    return said
