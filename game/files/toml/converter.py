"""Turns what a person wrote into a declared type, by following that type's description."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from msgspec import inspect

from game.core.documents import as_json
from game.core.effects import Effect, EffectKind
from game.core.messages import Fault
from game.files.toml.reader import Entry
from game.files.toml.scalars import as_choice, as_decimal, as_switch, as_text, as_whole

FEWEST_FACES, MOST_FACES = 2, 100
COLLECTIONS: dict[type, type] = {
    inspect.VarTupleType: tuple,
    inspect.ListType: list,
    inspect.SetType: set,
    inspect.FrozenSetType: frozenset,
}


@cache
def fields_of(struct: type) -> dict[str, inspect.Field]:
    """A Struct's fields, by the keys under which files write them."""
    shape = inspect.type_info(struct)
    assert isinstance(shape, inspect.StructType)
    return {each.encode_name: each for each in shape.fields}


class Converter:
    """`effects` is the vocabulary of the game whose files are read."""

    def __init__(self, effects: Mapping[str, EffectKind]) -> None:
        self.effects = effects

    def convert(self, entry: Entry, shape: inspect.Type) -> Any:
        match shape:
            case inspect.Metadata():
                return self.convert(entry, shape.type)
            case inspect.StructType() if shape.cls is Effect:
                return self._effect(entry)
            case inspect.StructType():
                return self.struct(entry, shape.cls)
            case inspect.CollectionType():
                items = _counted(entry, shape.min_length or 0, shape.max_length)
                return COLLECTIONS[type(shape)](self.convert(each, shape.item_type) for each in items)
            case inspect.TupleType():
                items = _counted(entry, len(shape.item_types), len(shape.item_types))
                return tuple(map(self.convert, items, shape.item_types))
            case inspect.DictType():
                return {
                    self.convert(each.holding(key), shape.key_type): self.convert(each, shape.value_type)
                    for key, each in entry.pairs()
                }
            case inspect.UnionType():
                return self._one_of(entry, shape)
        return _scalar(entry, shape)

    def struct(self, entry: Entry, struct: type) -> Any:
        return self._built(entry, entry.table(fields_of(struct)), struct)

    def _built(self, entry: Entry, written: Mapping[str, Entry], struct: type) -> Any:
        values = {}
        for key, field in fields_of(struct).items():
            if key in written:
                values[field.name] = self.convert(written[key], field.type)
            elif field.required:
                raise entry.lacking(key)
        try:
            return struct(**values)
        except Fault as error:
            raise entry.located(error.message) from error

    def _one_of(self, entry: Entry, shape: inspect.UnionType) -> Any:
        faults = []
        for each in shape.types:
            if not isinstance(each, inspect.NoneType):
                try:
                    return self.convert(entry, each)
                except Fault as error:
                    faults.append(error)
        raise faults[0]

    def _effect(self, entry: Entry) -> Effect:
        named = entry.find("effect")
        if named is None:
            raise entry.lacking("effect")
        name = as_choice(named, self.effects)
        kind = self.effects[name]
        written = entry.table(effect_keys(name, kind))
        low, high = kind.counts or (1, 1)
        count = max(low, min(1, high))
        if "count" in written:
            count = as_whole(written["count"], inspect.IntType(ge=low, le=high))
        faces = written.get("outcomes", entry.holding([], "outcomes"))
        return Effect(
            effect=name,
            who=as_choice(written["who"], kind.who) if "who" in written else kind.who[0],
            count=count,
            outcomes=self._outcomes(faces) if name == "roll" else (),
            details=as_json(self._built(entry, written, kind.details)) if kind.details else {},
        )

    def _outcomes(self, entry: Entry) -> tuple[tuple[Effect, ...], ...]:
        faces = _counted(entry, FEWEST_FACES, MOST_FACES)
        return tuple(tuple(map(self._effect, face.items())) for face in faces)


def effect_keys(name: str, kind: EffectKind) -> list[str]:
    """The keys that a file may write for an effect."""
    keys = ["effect", "who"]
    if kind.counts:
        keys.append("count")
    if name == "roll":
        keys.append("outcomes")
    if kind.details:
        keys.extend(fields_of(kind.details))
    return keys


def _counted(entry: Entry, fewest: int, most: int | None) -> list[Entry]:
    items = entry.items()
    if len(items) < fewest:
        raise entry.fault("rules-too-few", fewest=fewest)
    if most is not None and len(items) > most:
        raise entry.fault("rules-too-many", most=most)
    return items


def _scalar(entry: Entry, shape: inspect.Type) -> Any:
    match shape:
        case inspect.BoolType():
            return as_switch(entry)
        case inspect.IntType():
            return as_whole(entry, shape)
        case inspect.FloatType():
            return as_decimal(entry, shape)
        case inspect.StrType():
            return as_text(entry, shape)
        case inspect.LiteralType():
            return as_choice(entry, shape.values)
        case inspect.EnumType():
            return shape.cls(as_choice(entry, [member.value for member in shape.cls]))
    raise TypeError(f"a file cannot hold a {shape}")
