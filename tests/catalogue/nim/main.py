"""The main module of the processes that a test spawns, whose catalogue needs the record too."""

from game.catalogue import CATALOGUE
from tests.catalogue.nim import NIM

CATALOGUE[NIM.name] = NIM
