"""A match from a save. States are rebuilt from their changes, so no rule runs."""

import gc
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from game.catalogue import game_class
from game.core.box import Box, Declared
from game.core.chance import hashed
from game.core.documents import as_json
from game.core.effects import Component
from game.core.events import FreeHand
from game.core.house_rules import Rule
from game.core.match import FREE_HAND, AnyMatch, Match, Step
from game.core.messages import Fault, Message, fault
from game.core.protocol import AnyGame, Json
from game.core.setup import ScenarioPart, Setup
from game.core.teams import team_problems, teams_in
from game.files.abilities import ability_tables, as_fields, read_abilities
from game.files.disk import read_bytes
from game.files.folders import home
from game.files.house_rules import COUNTERS, Components, read_declared, read_house_rules
from game.files.language.rules import RuleReader, read_counters
from game.files.language.writing import as_written
from game.files.learnt import learnt_for
from game.files.option_values import OptionValues
from game.files.saves.changes import changed
from game.files.saves.folder import restore_shared_pictures
from game.files.saves.records import (
    FIRST_WITH_TIMES,
    Header,
    Outline,
    SaveFile,
    StepLine,
    by_type,
    read_event,
)
from game.files.setups import check_seat_count
from game.files.toml.reader import Entry, shortened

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
    restore_shared_pictures(header, file)
    with file.blaming(file.header_number):
        rules = game_class(header.game)
        game = rules(_saved_setup(header, rules.box))
        for problem in team_problems(teams_in(game.setup.options), len(header.seats), ""):
            raise Fault(problem.message(header.game))
        steps = [_read_step(game, header.state, StepLine("", header.events, [], header.drawn))]
    match = Match(game, header.seed, steps, header.first_step)
    _read_lines(file, header, match)
    if header.format == 1:
        match.seconds_played = _seconds_kept_apart(match)
    return match, file.warnings


def _read_lines(file: SaveFile, header: Header, main: AnyMatch) -> None:
    lines, documents = [main], [header.state]
    played_by: defaultdict[int, dict[int, str]] = defaultdict(dict)
    for number, text, outline in file.outlines():
        with file.blaming(number):
            which = outline.variation
            if outline.leaves_at is not None:
                lines.append(main.vary(outline.leaves_at))
                documents.append(as_json(main.document(outline.leaves_at)))
                played_by[which] = {
                    step: by for step, by in played_by[0].items() if step <= outline.leaves_at
                }
            elif outline.action is not None:
                documents[which] = _add_step(lines[which], documents[which], text, header)
                if outline.by:
                    played_by[which][lines[which].last] = outline.by
            _apply(outline, lines[which])
    for which, line in enumerate(lines):
        line.remarks = msgspec.structs.replace(line.remarks, played_by=played_by[which])


def _add_step(match: AnyMatch, before: Json, text: bytes, header: Header) -> Json:
    line = msgspec.json.decode(text, type=StepLine)
    document: Json = changed(before, line.changes)
    # A line that was lost, doubled or moved would otherwise give states that never were.
    if document["step"] != (due := header.first_step + len(match.steps)):
        raise fault("save-step-out-of-order", action=shortened(line.action), expected=str(due))
    if header.format < FIRST_WITH_TIMES:
        line.seconds = 0
    match.steps.append(_read_step(match.game, document, line))
    return document


def _apply(outline: Outline, match: AnyMatch) -> None:
    if outline.cursor is not None:
        match.go_to(outline.cursor)
        match.seconds_played = outline.seconds
    if outline.note is not None:
        match.note(outline.step or 0, outline.note)
    if outline.rating is not None:
        if outline.seat not in range(len(match.game.setup.seats)):
            raise fault("save-stray-line")
        match.rate(outline.seat or 0, outline.rating, outline.word)


def _seconds_kept_apart(match: AnyMatch) -> int:
    """Format 1 left a clock's time in the data folder, under the game's seed and first action."""
    if not (match.game.time_limit and match.last):
        return 0
    path = home() / "clocks" / f"{hashed(match.seed, 'clock', match.steps[1].action):x}.txt"
    try:
        return max(0, min(int(read_bytes(path, LARGEST_CLOCK_FILE)), match.game.time_limit))
    except (Fault, ValueError):
        return 0


def _read_step(game: AnyGame, document: Any, line: StepLine) -> Step[Any]:
    """The table and the lab take a step's state and events on trust."""
    state = game.decode(document)
    if refusal := game.check_saved(state):
        raise Fault(refusal.citing_rule(game.box.name))
    if line.action == FREE_HAND and len(line.events) != 1:
        raise fault("save-free-hand-events")
    types = by_type((FreeHand,) if line.action == FREE_HAND else game.box.event_types)
    events = tuple([read_event(each, types, game, state) for each in line.events])
    return Step(line.action, state, events, line.drawn, line.seconds)


def _saved_setup(header: Header, box: Box) -> Setup:
    """Whatever the game has gained since the save was written takes its default."""
    check_seat_count(box, len(header.seats))
    written = Entry([as_written(each, box) for each in header.counters], (COUNTERS,))
    reader = RuleReader(box, read_counters(written, box))
    components = _components(header, reader)
    defaults = OptionValues(box, components)
    options = as_json(msgspec.structs.asdict(defaults.options())) | header.options
    seat_files = defaults.seat_files
    if box.seat_files and box.seat_files.option in header.options:
        seat_files = tuple(_seat_file(each, box.seat_files.type, reader) for each in header.seat_files)
    part = None
    if header.scenario:
        left = msgspec.convert(options | header.scenario.options, box.options)
        part = ScenarioPart(left, header.scenario.names)
    return Setup(
        game=box.name,
        seats=header.seats,
        options=msgspec.convert(options, box.options),
        level=header.level,
        components={table: tuple(known.values()) for table, known in components.items()},
        seat_files=seat_files,
        declared={
            kind.table: _declared(header, kind, reader)
            for kind in box.declared
            if kind.table in header.declared
        },
        counters=tuple(reader.counters.values()),
        rules=tuple(_read_again(each, reader) for each in header.rules),
        scenario=part,
        rules_name=header.rules_name,
        rules_name_fr=header.rules_name_fr,
        pictures=header.pictures or {},
        learnt=learnt_for(box.name),
    )


def _read_again(rule: Rule, reader: RuleReader) -> Rule:
    """The engine trusts only what a file could have said."""
    written = Entry(as_written(rule, reader.box), (rule.name,))
    return reader.action(written) if rule.is_action else reader.rule(written)


def _check_parts(holder: Struct, reader: RuleReader) -> None:
    for part in msgspec.structs.astuple(holder):
        if isinstance(part, Component):
            _check_effects(part, reader)


def _declared(header: Header, kind: Declared, reader: RuleReader) -> tuple[Struct, ...]:
    saved = msgspec.json.decode(header.declared[kind.table], type=list[kind.type])  # type: ignore[name-defined]
    return read_declared(Entry([as_written(each, reader.box) for each in saved], (kind.table,)), kind, reader)


def _check_effects(component: Component, reader: RuleReader) -> None:
    _check_parts(component, reader)
    for each in component.do:
        with suppress(Fault):
            if reader.effects(Entry(as_written(each, reader.box))) == (each,):
                continue
        raise fault("save-odd-effect", name=shortened(component.name), effect=shortened(each.effect))


def _components(header: Header, reader: RuleReader) -> Components:
    box = reader.box
    components = {}
    for kind in box.components:
        if kind.table in header.components:
            entries = msgspec.json.decode(header.components[kind.table], type=list[msgspec.Raw])
            saved = [msgspec.json.decode(each, type=kind.type) for each in entries]
            for each in saved:
                _check_effects(each, reader)
            components[kind.table] = {each.name: each for each in saved}
        else:
            components[kind.table] = read_house_rules(None, box).components[kind.table]
    return components


def _seat_file(saved: msgspec.Raw, shape: type[Struct], reader: RuleReader) -> Struct | None:
    if msgspec.json.decode(saved) is None:
        return None
    content = msgspec.json.decode(saved, type=shape)
    _check_parts(content, reader)
    if not any(getattr(content, table) for table in ability_tables(reader.box)):
        return content
    abilities = read_abilities(Entry(as_written(content, reader.box)), reader.box)
    return msgspec.structs.replace(content, **as_fields(abilities, reader.box))
