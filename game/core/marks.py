"""Marks on the fields of a component or of a seat's file, which the file readers and the workshop follow."""

from functools import cache
from typing import Annotated, Any

from msgspec import Meta, inspect

PICTURE, ALSO, NAMES, LENGTH = "picture", "also", "names", "length"

Length = Annotated[float, Meta(extra={LENGTH: True})]
"""In centimetres, though it may be shown and typed in inches."""

Colour = Annotated[str, Meta(pattern=r"\A(#[0-9a-fA-F]{6}|#[0-9a-fA-F]{3}|)\Z")]

PictureFile = Annotated[str, Meta(extra={PICTURE: True})]
"""The type of a `picture` field: a file as it was written, and its key in `Setup.pictures`."""


def also_spelt(key: str) -> Meta:
    """A file may write that key instead."""
    return Meta(extra={ALSO: key})


def names_one_of(kind: str) -> Meta:
    """Text in this field is the name of one of `Game.names(kind)`."""
    return Meta(extra={NAMES: kind})


@cache
def fields_of(struct: type) -> dict[str, inspect.Field]:
    """A Struct's fields, by the keys under which files write them."""
    shape = inspect.type_info(struct)
    assert isinstance(shape, inspect.StructType)
    return {each.encode_name: each for each in shape.fields}


def marks_of(shape: inspect.Type) -> dict[str, Any]:
    """Those that a field's type has."""
    return (shape.extra or {}) if isinstance(shape, inspect.Metadata) else {}
