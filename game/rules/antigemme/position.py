"""Whether a position that someone edited makes sense. It need not be one that play could reach."""

from game.core.geometry import OVERLAP
from game.core.messages import Refusal, refuse
from game.rules.antigemme.activation import unit_refusal
from game.rules.antigemme.field import Field, base_of, mark_of
from game.rules.antigemme.layout import SQUARE_TOLERANCE
from game.rules.antigemme.moving import check_clear
from game.rules.antigemme.state import Mark


def check_position(field: Field) -> Refusal | None:
    return _check_columns(field) or _check_models(field) or _check_loose_gems(field) or _check_carrying(field)


def _check_columns(field: Field) -> Refusal | None:
    for index, column in enumerate(field.state.columns):
        if field.over_edge(column.at, field.options.column_base / 2) > SQUARE_TOLERANCE:
            return refuse("A3", "column_off_table", (mark_of(field.column_base(index)),))
    standing = list(field.standing)
    if len(standing) > 1 and standing[0].gap_to(standing[1]) == 0:
        return refuse("A3", "columns_touch", tuple(map(mark_of, standing)))
    return None


def _check_models(field: Field) -> Refusal | None:
    models = field.state.models
    for model in models:
        marks = (mark_of(base_of(model)),)
        if (over := field.over_edge(model.at, model.radius)) > OVERLAP:
            return refuse("B6", "off_table", marks, base=model.id, cm=over)
        if model.is_puppet and model.unit in field.units:
            return unit_refusal(field, model.unit, "A17", "puppet_in_unit", base=model.id)
        if model.column is not None and not field.in_zone(model.column, model.at, model.radius):
            gap = field.column_base(model.column).gap(model.at, model.radius)
            return refuse("A9", "off_leash", marks, base=model.id, cm=gap, limit=field.options.zone)
    return check_clear(field, "A1", [model.id for model in models], list(map(base_of, models)), field.walls)


def _check_loose_gems(field: Field) -> Refusal | None:
    for gem in field.state.gems:
        if field.over_edge(gem.at, 0.0) > 0:
            marker = Mark("base", (gem.at,), field.options.gem_marker / 2)
            return refuse("A11", "gem_off_table", (marker,), x=gem.at[0], y=gem.at[1])
    return None


def _check_carrying(field: Field) -> Refusal | None:
    """A12. A unit may hold too many only while its owner has yet to say which to drop."""
    dropping = {task.unit for task in field.state.agenda if task.kind == "drop"}
    for unit in field.state.units:
        if unit.gems and not field.models_of(unit.id):
            return unit_refusal(field, unit.id, "A12", "absent_with_gems")
        if unit.gems and unit.routed:
            return unit_refusal(field, unit.id, "A12", "routed_with_gems")
        if len(unit.gems) > unit.power and unit.id not in dropping:
            count = len(unit.gems)
            return unit_refusal(field, unit.id, "A12", "too_many_gems", count=count, power=unit.power)
    return None
