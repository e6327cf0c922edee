"""Saved games: JSON Lines, with a header and then a line for each step."""

from game.files.saves.reading import load_match
from game.files.saves.records import SUFFIX, saves_folder
from game.files.saves.writing import Autosave, save_match

__all__ = ["SUFFIX", "Autosave", "load_match", "save_match", "saves_folder"]
