"""A match from a save. States are rebuilt from their changes, so no rule runs."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import msgspec

from game.catalogue import game_class
from game.core.chance import hashed
from game.core.events import FreeHand
from game.core.match import FREE_HAND, AnyMatch, Match, Step
from game.core.messages import Fault, Message, fault
from game.core.protocol import AnyGame
from game.files.disk import read_bytes
from game.files.folders import home
from game.files.saves.changes import changed
from game.files.saves.events import by_type, read_event
from game.files.saves.header import saved_setup
from game.files.saves.pictures import with_shared_pictures
from game.files.saves.records import Header, SaveFile, StepLine
from game.files.toml.reader import shortened

LARGEST_CLOCK_FILE = 64


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Every state that is read stays alive, so looking through them for garbage only slows a long game."""
    was_running = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_running:
            gc.enable()


@_collector_paused()
def load_match(path: Path) -> tuple[AnyMatch, list[Message]]:
    """The match, with its undone steps and its cursor, and any warnings. Raises Fault."""
    file = SaveFile(path)
    header = file.header(Header)
    header.level = with_shared_pictures(header.level, header.shared_images or {}, file)
    document = header.state
    with file.blaming(file.header_number):
        rules = game_class(header.game)
        game = rules(saved_setup(header, rules.box))
        steps = [_read_step(game, document, StepLine("", header.events, [], header.drawn))]
    cursor, seconds = None, 0
    for number, line, outline in file.outlines():
        cursor, seconds = outline.cursor, outline.seconds
        if outline.action is not None:
            with file.blaming(number):
                step = msgspec.json.decode(line, type=StepLine)
                document = changed(document, step.changes)
                _check_numbering(document, header.first_step + len(steps), step)
                steps.append(_read_step(game, document, step))
    match = Match(game, header.seed, steps, header.first_step)
    match.go_to(cursor or 0)
    match.seconds_played = _seconds_kept_apart(match) if header.format == 1 else seconds
    return match, file.warnings


def _seconds_kept_apart(match: AnyMatch) -> int:
    """Format 1 left a clock's time in the data folder, under the game's seed and first action."""
    if not (match.game.time_limit and match.last):
        return 0
    path = home() / "clocks" / f"{hashed(match.seed, 'clock', match.steps[1].action):x}.txt"
    try:
        return max(0, min(int(read_bytes(path, LARGEST_CLOCK_FILE)), match.game.time_limit))
    except (Fault, ValueError):
        return 0


def _check_numbering(document: Any, expected: int, step: StepLine) -> None:
    """A line that was lost, doubled or moved would otherwise give states that never were."""
    if document["step"] != expected:
        raise fault("save-step-out-of-order", action=shortened(step.action), expected=str(expected))


def _read_step(game: AnyGame, document: Any, line: StepLine) -> Step[Any]:
    """The table and the lab take a step's state and events on trust."""
    state = game.decode(document)
    if refusal := game.check_saved(state):
        raise Fault(refusal.citing_rule(game.box.name))
    if line.action == FREE_HAND and len(line.events) != 1:
        raise fault("save-free-hand-events")
    types = by_type((FreeHand,) if line.action == FREE_HAND else game.box.event_types)
    events = tuple([read_event(each, types, game, state) for each in line.events])
    return Step(line.action, state, events, line.drawn)
