"""Spreadsheets as decks and armies. A sheet becomes the same located entries as a TOML file does."""

from pathlib import Path

SUFFIXES = (".csv", ".tsv", ".xlsx", ".ods")


def is_spreadsheet(path: Path) -> bool:
    return path.suffix.lower() in SUFFIXES
