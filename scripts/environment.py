"""Makes `.venv` on first use, and again whenever the requirements change. Standard library only."""

import hashlib
import os
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)


def _works(*arguments: str) -> bool:
    try:
        return subprocess.run([str(PYTHON), *arguments], capture_output=True).returncode == 0
    except OSError:
        return False


def _make_venv() -> None:
    if sys.version_info[:2] < OLDEST_PYTHON:
        sys.exit("Tablée needs Python 3.11 or later, and this is {}.{}.".format(*sys.version_info))
    try:
        venv.create(VENV, with_pip=True, clear=True)
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"Could not make {VENV}: {error}\nOn Debian and Ubuntu, install python3-venv first.")


def prepare(requirements: str) -> None:
    """Install a requirements file, unless it is there already. Standard output is left to the program."""
    listed = b"".join(path.read_bytes() for path in sorted(ROOT.glob("requirements*.txt")))
    digest = hashlib.sha256(listed).hexdigest()
    stamp = VENV / f"installed-{requirements}"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == digest:
        return
    print(f"Installing {requirements} into {VENV}. This happens once.", file=sys.stderr)
    if not _works("-m", "pip", "--version"):
        _make_venv()
    install = [str(PYTHON), "-m", "pip", "install", "-q", "--disable-pip-version-check", "-r", requirements]
    if subprocess.run(install, cwd=ROOT, stdout=sys.stderr).returncode:
        sys.exit(f"Could not install {requirements}. Check the network, then run this again.")
    stamp.write_text(digest)


def run(*arguments: str) -> None:
    """Become the environment's Python, where the system allows it, so that signals reach the program."""
    command = [str(PYTHON), *arguments]
    if os.name != "nt":
        os.execv(command[0], command)
    sys.exit(wait_for(command))


def wait_for(command: list[str]) -> int:
    """Ctrl+C reaches the program too. Raised here, it would have the program killed while it writes."""
    for name in ("SIGINT", "SIGBREAK"):
        if hasattr(signal, name):
            # A handler, since the program would inherit SIG_IGN.
            signal.signal(getattr(signal, name), lambda *_: None)
    return subprocess.run(command).returncode
