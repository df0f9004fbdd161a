"""The time that a build's reading and writing take with no work between them."""

import multiprocessing
import os
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from threading import Barrier

from measure import Measurement, cores
from sites import files_in

START_TIMEOUT_SECONDS = 600


def measure_floor(root: Path, built: Path, out: Path) -> Measurement:
    """Reads every file in `root` and writes those of `built` to `out`, with one process for each core."""
    inputs, outputs, workers = files_in(root), files_in(built), cores()
    os.sync()
    with multiprocessing.Manager() as manager, ProcessPoolExecutor(workers) as pool:
        ready = manager.Barrier(workers)
        jobs = [pool.submit(work, inputs[n::workers], outputs[n::workers], built, out, ready) for n in range(workers)]
        starts, ends = zip(*(job.result() for job in jobs), strict=True)
    return Measurement(max(ends) - min(starts))


def work(inputs: list[Path], outputs: list[Path], built: Path, out: Path, ready: Barrier) -> tuple[float, float]:
    """One worker's share, and when it began and ended. All but the system calls is done before the clock starts."""
    reads = [(str(path), path.stat().st_size) for path in inputs]
    writes = [(out / path.relative_to(built), path.read_bytes()) for path in outputs]
    plan = [(target.parent, str(target), data) for target, data in writes]
    ready.wait(START_TIMEOUT_SECONDS)

    start = time.monotonic()
    for source, size in reads:
        descriptor = os.open(source, os.O_RDONLY)
        os.read(descriptor, size)
        os.close(descriptor)
    for folder, target, data in plan:
        folder.mkdir(parents=True, exist_ok=True)
        descriptor = os.open(target, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o666)
        while data:
            data = data[os.write(descriptor, data) :]
        os.close(descriptor)
    return start, time.monotonic()
