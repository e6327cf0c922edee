"""Les Norms: a race to the centre of a hexagonal board, past walls and face-down tiles."""

from game.rules.norms.game import Norms

__all__ = ["Norms"]
