"""The set-up that a save's header holds."""

import msgspec
from msgspec import Struct

from game.core.box import Box
from game.core.documents import as_json
from game.core.effects import Component, Effect, all_effects, odd_effect
from game.core.messages import fault
from game.core.setup import Setup
from game.core.triggers import Trigger
from game.files.house_rules import Components, read_house_rules
from game.files.option_values import OptionValues
from game.files.saves.records import Header
from game.files.setups import check_seat_count
from game.files.toml.reader import shortened


def saved_setup(header: Header, box: Box) -> Setup:
    """Whatever the game has gained since the save was written takes its default."""
    check_seat_count(box, len(header.seats))
    components = _components(header, box)
    defaults = OptionValues(box, components)
    options = as_json(msgspec.structs.asdict(defaults.options())) | header.options
    seat_files = defaults.seat_files
    if box.seat_files and box.seat_files.option in header.options:
        seat_files = tuple(_seat_file(each, box.seat_files.type, box) for each in header.seat_files)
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
    _check_effects(trigger.name, trigger.do, box)
    return trigger


def _check_effects(name: str, effects: tuple[Effect, ...], box: Box) -> None:
    if odd := odd_effect(effects, box.effects):
        raise fault("save-odd-effect", name=shortened(name), effect=shortened(odd.effect))


def _components(header: Header, box: Box) -> Components:
    components = {}
    for kind in box.components:
        if kind.table in header.components:
            entries = msgspec.json.decode(header.components[kind.table], type=list[msgspec.Raw])
            saved = [msgspec.json.decode(each, type=kind.type) for each in entries]
            for each in saved:
                _check_effects(each.name, each.do, box)
            components[kind.table] = {each.name: each for each in saved}
        else:
            components[kind.table] = read_house_rules(None, box).components[kind.table]
    return components


def _seat_file(saved: msgspec.Raw, shape: type[Struct], box: Box) -> Struct | None:
    if msgspec.json.decode(saved) is None:
        return None
    content = msgspec.json.decode(saved, type=shape)
    for part in msgspec.structs.astuple(content):
        if isinstance(part, Component):
            _check_effects(part.name, part.do, box)
    return content
