"""A match from a save. States are rebuilt from their changes, so no rule runs and no other file is needed."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from game.core.box import Box
from game.core.documents import as_json
from game.core.effects import all_effects
from game.core.match import AnyMatch, Match, Step
from game.core.messages import Message, fault
from game.core.setup import Setup
from game.core.triggers import Trigger
from game.files.house_rules import Components, read_house_rules
from game.files.option_values import OptionValues
from game.files.saves.changes import changed
from game.files.saves.records import Header, SaveFile, StepLine
from game.files.setups import check_seat_count
from game.files.toml.reader import shortened
from game.rules import game_class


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
    document = header.state
    with file.blaming(file.header_number):
        rules = game_class(header.game)
        game = rules(_setup(header, rules.box))
        steps = [Step("", game.decode(document), header.events, header.drawn)]
    cursor = None
    for number, line, outline in file.outlines():
        cursor = outline.cursor
        if outline.action is not None:
            with file.blaming(number):
                step = msgspec.json.decode(line, type=StepLine)
                document = changed(document, step.changes)
                _check_numbering(document, header.first_step + len(steps), step)
                steps.append(Step(step.action, game.decode(document), step.events, step.drawn))
    match = Match(game, header.seed, steps, header.first_step)
    match.go_to(cursor or 0)
    return match, file.warnings


def _check_numbering(document: Any, expected: int, step: StepLine) -> None:
    """A line that was lost, doubled or moved would otherwise give states that never were."""
    if document["step"] != expected:
        raise fault("save-step-out-of-order", action=shortened(step.action), expected=str(expected))


def _setup(header: Header, box: Box) -> Setup:
    """Whatever the game has gained since the save was written takes its default."""
    check_seat_count(box, len(header.seats))
    components = _components(header, box)
    defaults = OptionValues(box, components)
    options = as_json(msgspec.structs.asdict(defaults.options())) | header.options
    seat_files = defaults.seat_files
    if box.seat_files and box.seat_files.option in header.options:
        seat_files = tuple(_seat_file(each, box.seat_files.type) for each in header.seat_files)
    return Setup(
        game=box.name,
        seats=header.seats,
        options=msgspec.convert(options, box.options),
        level=header.level,
        components={table: tuple(known.values()) for table, known in components.items()},
        seat_files=seat_files,
        triggers=tuple(_checked(each, box) for each in header.triggers),
        rules_name=header.rules_name,
    )


def _checked(trigger: Trigger, box: Box) -> Trigger:
    unknown = {trigger.on} - set(box.events)
    unknown |= {each.count for each in trigger.conditions} - set(box.counts)
    unknown |= {each.effect for each in all_effects(trigger.do)} - set(box.effects)
    if unknown:
        raise fault("rules-saved-trigger", name=shortened(trigger.name), word=shortened(min(unknown)))
    return trigger


def _components(header: Header, box: Box) -> Components:
    components = {}
    for kind in box.components:
        if kind.table in header.components:
            entries = msgspec.json.decode(header.components[kind.table], type=list[msgspec.Raw])
            saved = [msgspec.json.decode(each, type=kind.type) for each in entries]
            components[kind.table] = {each.name: each for each in saved}
        else:
            components[kind.table] = read_house_rules(None, box).components[kind.table]
    return components


def _seat_file(saved: msgspec.Raw, shape: type[Struct]) -> Struct | None:
    return None if msgspec.json.decode(saved) is None else msgspec.json.decode(saved, type=shape)
