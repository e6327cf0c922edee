"""`playtest GAME`: bots play each other, without a window."""

import json
from argparse import Namespace

from game.cli.arguments import given_settings
from game.cli.console import OK
from game.core.setup import Seat
from game.files.setups import make_setup, open_game
from game.files.texts import Texts
from game.lab.batch import Batch, Variant, usual_level
from game.lab.crews import Alone, Processes
from game.lab.figures import as_json
from game.lab.running import Progress, run_study
from game.rules import game_name


def run(arguments: Namespace, texts: Texts) -> int:
    game = game_name(arguments.game)
    levels = arguments.seats.split(",") if arguments.seats else [usual_level(game)] * 2
    options = given_settings(arguments.set)
    seats = [Seat(each) for each in levels]
    setup = make_setup(game, seats, level=arguments.level, rules=arguments.rules, options=options)
    open_game(setup)
    variants = (Variant(setup.rules_name or "base", setup),)
    batch = Batch(
        variants, int(arguments.games or 200), int(arguments.seed or 1), int(arguments.max_actions or 20_000)
    )
    progress, jobs = Progress(), int(arguments.jobs or 1)
    with Alone(progress.stopping) if jobs == 1 else Processes(jobs) as crew:
        found = as_json(run_study(batch, crew, progress))
    if arguments.json:
        print(json.dumps(found))
        return OK
    variant = found["variants"][0]
    print(
        *(f"{key}={variant[key]}" for key in ("games", "actions", "unfinished", "draws", "crashed", "wins"))
    )
    for metric, figure in variant["metrics"].items():
        print(f"{metric:28} {figure['value']:9.3f}  {figure['interval']}")
    return OK
