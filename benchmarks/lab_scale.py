"""The lab's time and memory at 1,000 and 10,000 games, and two jobs against one. Start-up is included."""

import subprocess
import tempfile
import time
from pathlib import Path

import psutil

from benchmarks.figures import tablee, verdict
from game.files.disk import MEGABYTE

SIZES = (1_000, 10_000)
SHORT_GAMES = ("get", "--seats", "random,random", "--set", "trophies=1", "--set", "lead=4")
LONG_GAMES = ("norms", "--seats", "random,random,random,random")
GAMES_FOR_JOBS = 600
JOBS_TARGET = 1.7
POLL_SECONDS = 0.05


def playtest(*words: object) -> tuple[float, float]:
    """The seconds that the command takes, and the most megabytes that its own process holds."""
    command = tablee("playtest", *words, "--json")
    start, peak = time.perf_counter(), 0
    with psutil.Popen(command, stdout=subprocess.DEVNULL) as child:
        while child.poll() is None:
            peak = max(peak, child.memory_info().rss)
            time.sleep(POLL_SECONDS)
    if child.returncode:
        raise subprocess.CalledProcessError(child.returncode, command)
    return time.perf_counter() - start, peak / MEGABYTE


def main() -> None:
    print(f"{'GET, one job, with HTML and CSV':<36}{'seconds':>9}{'ms a game':>11}{'peak MB':>9}")
    with tempfile.TemporaryDirectory() as folder:
        outputs = ("--report", Path(folder, "report.html"), "--csv", Path(folder, "games.csv"), "--skill", 0)
        for games in SIZES:
            seconds, megabytes = playtest(*SHORT_GAMES, "--games", games, "--jobs", 1, *outputs)
            print(f"{f'{games:,} games':<36}{seconds:9.1f}{1000 * seconds / games:11.2f}{megabytes:9.1f}")
    one, two = (playtest(*LONG_GAMES, "--games", GAMES_FOR_JOBS, "--jobs", jobs)[0] for jobs in (1, 2))
    target = f"at least {JOBS_TARGET}: {verdict(one / two >= JOBS_TARGET)}"
    print(f"\nLes Norms, {GAMES_FOR_JOBS:,} games of four random bots")
    print(f"one job {one:.1f} s / two jobs {two:.1f} s = {one / two:.2f}  ({target})")


if __name__ == "__main__":
    main()
