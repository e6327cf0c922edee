"""Disks that refuse."""

import errno
import os
import signal
from contextlib import contextmanager
from pathlib import Path
from unittest import mock

import pytest


@contextmanager
def disk_full_at(size):
    """The system itself refuses to let any file grow past the size."""
    resource = pytest.importorskip("resource")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    handler = signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        signal.signal(signal.SIGXFSZ, handler)


@contextmanager
def read_only(folder):
    """Nothing can be written within. The refusal is acted, since a folder's mode binds no administrator."""
    really_open, really_make = Path.open, os.mkdir

    def refuse_within(path):
        if Path(path).resolve().is_relative_to(folder.resolve()):
            raise OSError(errno.EROFS, os.strerror(errno.EROFS))

    def open_file(path, mode="r", *others, **named):
        if set(mode) & set("wxa+"):
            refuse_within(path)
        return really_open(path, mode, *others, **named)

    def make_folder(path, *others, **named):
        refuse_within(path)
        really_make(path, *others, **named)

    with mock.patch.object(Path, "open", open_file), mock.patch("os.mkdir", make_folder):
        yield
