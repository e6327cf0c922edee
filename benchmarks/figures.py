"""What the benchmarks share that needs no window: the command, a timer, and figures against targets."""

import statistics
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def tablee(*words: object) -> list[str]:
    """A command line for this checkout's program."""
    return [sys.executable, str(ROOT / "main.py"), *map(str, words)]


def milliseconds(work: Callable[[], object], runs: int = 1) -> float:
    """The mean CPU time of so many runs."""
    start = time.process_time()
    for _ in range(runs):
        work()
    return (time.process_time() - start) * 1000 / runs


def percentile_95(values: Sequence[float]) -> float:
    return statistics.quantiles(values, n=20)[-1]


def verdict(met: bool) -> str:
    return "met" if met else "MISSED"


def print_row(name: str, measured: float, baseline: float, target: float, unit: str = "ms") -> None:
    ratio = measured / baseline
    figures = f"{measured:8.1f} {unit} /{baseline:7.1f} {unit} ={ratio:6.2f}"
    print(f"{name:<44}{figures}  (at most {target:g}: {verdict(ratio <= target)})")
