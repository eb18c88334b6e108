"""The cost of one whole process."""

import os
import resource
import subprocess
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

_CAP_BYTES, _CAP_SECONDS = 2 << 30, 20
_CRASHED = 70
"""Stands for the status of a Python that died of an exception. Its own is 1, as a linter's is for findings."""


class Cost(NamedTuple):
    cpu: float
    wall: float
    megabytes: float
    status: int


def run(command: Sequence[str | Path], folder: Path, *, capped: bool = False) -> Cost:
    def cap() -> None:
        resource.setrlimit(resource.RLIMIT_AS, (_CAP_BYTES, _CAP_BYTES))
        resource.setrlimit(resource.RLIMIT_CPU, (_CAP_SECONDS, _CAP_SECONDS))

    start, quiet, limit = time.perf_counter(), subprocess.DEVNULL, cap if capped else None
    with tempfile.TemporaryFile() as errors:
        with subprocess.Popen(command, cwd=folder, stdout=quiet, stderr=errors, preexec_fn=limit) as child:
            _, status, used = os.wait4(child.pid, 0)
            child.returncode = os.waitstatus_to_exitcode(status)
        wall = time.perf_counter() - start
        errors.seek(0)
        crashed = any(line.startswith(b"Traceback (") for line in errors)
    return Cost(used.ru_utime + used.ru_stime, wall, used.ru_maxrss / 1024, _CRASHED if crashed else child.returncode)


def measure(command: Sequence[str | Path], folder: Path, times: int = 1) -> Cost:
    (cost,) = measure_by_turns([command], folder, times)
    return cost


def measure_by_turns(commands: Sequence[Sequence[str | Path]], folder: Path, times: int) -> list[Cost]:
    """For each command, the median run by processor time. They take turns, since a shared machine's speed drifts."""
    rounds = [[_answered(command, folder) for command in commands] for _ in range(times)]
    return [sorted(costs)[times // 2] for costs in zip(*rounds, strict=True)]


def _answered(command: Sequence[str | Path], folder: Path) -> Cost:
    """A linter exits with 0 or 1, and anything else is no result."""
    cost = run(command, folder)
    if cost.status not in (0, 1):
        raise SystemExit(f"{' '.join(map(str, command[:4]))} exited with {cost.status}")
    return cost
