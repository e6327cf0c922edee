"""What happened in a step, as plain data for the animation, the log, house rules and statistics."""

from collections.abc import Iterable
from typing import Any

from msgspec import Struct, field


class Event(Struct, frozen=True, omit_defaults=True):
    """`args` holds JSON values only (lists, never tuples), so an event is the same after a save and a load.

    `audience` lists the seats that may see it; None is the whole room.
    `reveals` says that it showed something hidden, so undoing it asks first.
    """

    type: str
    args: dict[str, Any] = field(default_factory=dict)
    audience: tuple[int, ...] | None = None
    reveals: bool = False

    def __getitem__(self, name: str) -> Any:
        return self.args[name]

    def as_json(self) -> dict[str, Any]:
        return {"type": self.type, **self.args}


def event(type: str, /, **args: Any) -> Event:
    return Event(type, args)


def seen_by(events: Iterable[Event], seat: int | None) -> list[Event]:
    """The events that a seat may see. None stands for the whole room."""
    return [each for each in events if each.audience is None or seat in each.audience]
