"""What people call a column or a piece of terrain."""

from game.core.messages import Message, say


def place_name(name: str) -> Message:
    """The names on the shipped battlefields are translated, and any other stays as its author wrote it."""
    return say(f"antigemme-place-{name.replace(' ', '_')}", fallback=name)
