"""All that is learnt, in order: a part may play with those of its game that come before it."""

from functools import partial

from scripts.train import chances, get, norms
from scripts.train.training import Part

PARTS: list[Part] = [Part("get", "weights", get.learn), Part("norms", "network", norms.learn)]
PARTS += [Part(game, "chances", partial(chances.learn, game)) for game in chances.GAMES]
