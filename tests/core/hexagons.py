from game.core.hexes import distance


def hexagon(radius):
    span = range(-radius, radius + 1)
    return [(q, r) for q in span for r in span if distance((q, r)) <= radius]
