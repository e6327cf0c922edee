"""Contact, distance, sweep and sight, in centimetres. Nothing else in the program uses pymunk."""

from game.core.geometry.points import CONTACT, OVERLAP, Point, around, cm, kept, towards, turned
from game.core.geometry.queries import chains, crossed, in_sight, near, travel_in, within
from game.core.geometry.shapes import Area, Disc, Shape, disc, rectangle

__all__ = [
    "CONTACT",
    "OVERLAP",
    "Area",
    "Disc",
    "Point",
    "Shape",
    "around",
    "chains",
    "cm",
    "crossed",
    "disc",
    "in_sight",
    "kept",
    "near",
    "rectangle",
    "towards",
    "travel_in",
    "turned",
    "within",
]
