"""What the window and the printed plan share of a battlefield's drawing. No rule reads it."""

from game.core.level import Decoration, Properties

LOOKS = ("rock", "wood", "pond", "shrine", "wall")
OWN_PICTURE = "picture"


def own_picture(kind: str, properties: Properties, picture: Decoration | None) -> Decoration | None:
    """A tile object's picture, unless it has been given a look. A column always looks like one."""
    look = str(properties.get("look", "")).strip().lower()
    return None if kind == "column" or look in LOOKS else picture
