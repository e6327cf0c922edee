"""All that is learnt, in order: a part may play with those of its game that come before it."""

from scripts.train import get
from scripts.train.training import Part

PARTS: list[Part] = [Part("get", "weights", get.learn)]
