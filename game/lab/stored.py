"""A file of the games that have been played, so that the same command can go on where it stopped."""

import contextlib
import sqlite3
import zlib
from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path

import msgspec
from msgspec.structs import replace

from game.core.messages import Fault, error_text, say
from game.files.disk import check_writable, disk_faults
from game.files.folders import version
from game.lab.batch import Batch, Records

APPLICATION_ID = int.from_bytes(b"Tabl")
"""It marks an SQLite file as ours."""
TABLE = "games (batch TEXT, number INTEGER, records BLOB, PRIMARY KEY (batch, number))"


def key_of(batch: Batch) -> str:
    """All that decides a batch's games. Another version's bots may play them otherwise."""
    decisive = version(), replace(batch, games=0, until=None)
    return sha256(msgspec.json.encode(decisive, order="deterministic")).hexdigest()


class StoredGames:
    """Each game is written as it is counted. Raises a Fault that names the file."""

    def __init__(self, path: Path) -> None:
        self._path = path
        check_writable(path)
        with self._faults():
            path.parent.mkdir(parents=True, exist_ok=True)
            self._file = sqlite3.connect(path, isolation_level=None)
            self._file.execute("PRAGMA synchronous = OFF")
            if not self._file.execute("SELECT 1 FROM sqlite_master").fetchone():
                self._file.execute(f"PRAGMA application_id = {APPLICATION_ID}")
                self._file.execute(f"CREATE TABLE {TABLE}")
            if self._file.execute("PRAGMA application_id").fetchone() != (APPLICATION_ID,):
                raise sqlite3.DatabaseError("another program's database")

    @contextlib.contextmanager
    def _faults(self) -> Iterator[None]:
        with disk_faults(self._path):
            try:
                yield
            except (sqlite3.Error, zlib.error, msgspec.MsgspecError) as error:
                raise Fault(say("lab-bad-resume", cause=error_text(error))) from error

    def find(self, key: str, index: int) -> Records | None:
        query = "SELECT records FROM games WHERE batch = ? AND number = ?"
        with self._faults():
            row = self._file.execute(query, (key, index)).fetchone()
            return msgspec.json.decode(zlib.decompress(row[0]), type=Records) if row else None

    def keep(self, key: str, index: int, records: Records) -> None:
        packed = zlib.compress(msgspec.json.encode(records))
        with self._faults():
            self._file.execute("INSERT OR REPLACE INTO games VALUES (?, ?, ?)", (key, index, packed))

    def close(self) -> None:
        self._file.close()
