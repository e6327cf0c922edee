"""Scenario packs: one zip file with a level and all that it needs."""

from game.files.packs.opening import game_of_pack, keep_pack, opened_pack
from game.files.packs.writing import write_pack

SUFFIX = ".zip"

__all__ = ["SUFFIX", "game_of_pack", "keep_pack", "opened_pack", "write_pack"]
