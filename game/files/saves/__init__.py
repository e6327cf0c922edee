"""Saved games: JSON Lines, with a header and then a line for each step."""

from game.files.saves.folder import (
    SaveSummary,
    delete_save,
    game_to_continue,
    picture_of,
    save_files,
    saved_games,
    summaries,
)
from game.files.saves.reading import load_match
from game.files.saves.records import SUFFIX, saves_folder
from game.files.saves.writing import Autosave, save_match

__all__ = [
    "SUFFIX",
    "Autosave",
    "SaveSummary",
    "delete_save",
    "game_to_continue",
    "load_match",
    "picture_of",
    "save_files",
    "save_match",
    "saved_games",
    "saves_folder",
    "summaries",
]
