"""Saved games: JSON Lines, with a header and then a line for each step."""

from game.files.saves.folder import delete_save, saved_games
from game.files.saves.reading import load_match
from game.files.saves.records import SUFFIX, saves_folder
from game.files.saves.writing import Autosave, save_match

__all__ = ["SUFFIX", "Autosave", "delete_save", "load_match", "save_match", "saved_games", "saves_folder"]
