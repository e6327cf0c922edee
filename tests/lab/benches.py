"""Quick batches, and made-up games whose truth is known."""

from functools import cache

from game.core.setup import Seat
from game.core.survey import Contest
from game.files.setups import make_setup
from game.files.texts import Texts
from game.lab.batch import Batch, Record, Variant
from game.lab.findings import findings
from game.lab.pools import InProcess
from game.lab.results import Results, Significance
from game.lab.running import Progress
from game.lab.studies import Comparison

QUICK = {
    "get": {"trophies": 1, "lead": 3},
    "norms": {"walls": 2, "steps": 3},
    "antigemme": {"turns": 1, "min_pa": 0, "armies": "azure-patrol,ember-patrol"},
    "skirmish": {"turns": 1},
}


def quick_flags(game):
    return [word for key, value in QUICK[game].items() for word in ("--set", f"{key}={value}")]


def variant(game="get", seats="random,random", name="base", **options):
    players = [Seat(kind) for kind in seats.split(",")]
    return Variant(name, make_setup(game, players, options=QUICK[game] | options))


def run(study):
    progress = Progress()
    with InProcess(progress.stopping) as pool:
        return study(pool, progress)


def played(*variants, games, skill_games=0, **batch):
    return run(Comparison(Batch(variants, games, **batch), skill_games))


@cache
def sample(game):
    """A few games of a base and a variant, which no test may change."""
    other = {
        "get": {"lead": 2},
        "norms": {"walls": 0},
        "antigemme": {"puppet_health": 1},
        "skirmish": {"handicap": 1},
    }[game]
    seats, games = ("random,random", 2) if game in ("antigemme", "skirmish") else ("easy,random", 6)
    return played(
        variant(game, seats), variant(game, seats, "other", **other), games=games, skill_games=games // 3
    )


def summary(results, language="en"):
    return " ".join(
        Texts(language).plain(line)
        for each in findings(results, Significance(results))
        for line in each.lines
    )


def made_up(dice, index, monster=0.5, turns=40):
    """A game of GET whose chases hang together, as real ones do: some games favour the Monster."""
    edge = monster + dice.choice((-0.2, 0.2))
    chases = ["monster" if dice.random() < edge else "u" for _ in range(dice.randint(3, 5))]
    return Record(
        index=index,
        seed=index,
        chairs=(index % 2, 1 - index % 2),
        result="won",
        reason="trophies" if dice.random() < 0.95 else "card",
        winner=dice.randrange(2),
        turns=turns // 2 + round(dice.expovariate(2 / turns)),
        actions=dice.randint(50, 150),
        lead_changes=dice.randrange(3),
        order=(1, 0),
        contests=[Contest("role", ("monster", "u"), each) for each in chases],
        uses={
            card: 1 for card, odds in (("bomb", 0.9), ("face", 0.3), ("switch", 0.03)) if dice.random() < odds
        },
    )


@cache
def _twins():
    return variant(), variant(name="twin")


def made_up_results(deals):
    deals = list(deals)
    results = Results(_twins(), Batch(_twins(), len(deals)))
    for deal in deals:
        results.add(deal)
    return results
