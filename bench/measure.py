"""Wall time and peak memory of one process."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

LAUNCHER = Path(__file__).with_name("launch.py")
LOG_LINES_SHOWN = 30


class BenchError(Exception):
    """A reason to stop that its message explains in full."""


@dataclass(frozen=True)
class Measurement:
    seconds: float
    peak_bytes: int | None = None


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def measure(command: Sequence[str | Path]) -> Measurement:
    """Runs a command that must succeed, once the disk has taken all earlier writes."""
    os.sync()
    # A file and not a pipe, so that no reader competes with the command for a core.
    with tempfile.TemporaryFile("w+", errors="replace") as log:
        launch = [sys.executable, "-I", "-S", LAUNCHER, *command]
        printed = subprocess.run(launch, stdout=subprocess.PIPE, stderr=log, text=True, check=True).stdout
        status, seconds, peak_bytes = printed.split()
        if status != "0":
            log.seek(0)
            tail = "".join(log.readlines()[-LOG_LINES_SHOWN:])
            raise BenchError(f"{command[0]} ended with status {status}:\n{tail}")
    return Measurement(float(seconds), int(peak_bytes))
