"""Saved games: self-contained JSON Lines, with a header and then a line for each step."""

from game.files.saves.autosave import Autosave
from game.files.saves.reading import load_match
from game.files.saves.records import SUFFIX
from game.files.saves.shelf import SaveSummary, delete_save, picture_of, saved_games, saves_folder
from game.files.saves.writing import save_match

__all__ = [
    "SUFFIX",
    "Autosave",
    "SaveSummary",
    "delete_save",
    "load_match",
    "picture_of",
    "save_match",
    "saved_games",
    "saves_folder",
]
