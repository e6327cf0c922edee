"""A fourth game, as small as a game can be. It has no level, editor, workshop, print kit or tutorial."""

from game.catalogue import GameRecord

NIM = GameRecord(
    name="nim",
    rules="tests.catalogue.nim.rules:Nim",
    board="tests.catalogue.nim.board:NimBoard",
    bots="tests.catalogue.nim.rules:BOTS",
    survey="game.core.survey:Survey",
)
