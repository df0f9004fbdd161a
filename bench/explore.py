"""What a built site asks of a reader's browser."""

import json
import subprocess
from pathlib import Path

from measure import BenchError, Measurement
from tables import Result

SCRIPT = Path(__file__).with_name("explore.js")


def measure_explore(out: Path, rounds: int) -> list[Result]:
    """Prints the sizes, which do not vary from round to round, and returns the times."""
    node = subprocess.run(["node", SCRIPT, out, str(rounds)], stdout=subprocess.PIPE, text=True, check=False)
    if node.returncode != 0:
        raise BenchError("could not measure /explore/, which needs Chromium on PATH and `npm ci`")
    found = json.loads(node.stdout)
    size, largest = max((path.stat().st_size, path) for path in out.rglob("*.html"))
    print(
        f"\n/explore/ shows its first results after {found['firstBytes'] / 1e3:,.1f} kB of gzip,"
        f" and all {found['runs']:,} runs after {found['allBytes'] / 1e3:,.1f} kB."
        f" The largest page is {largest.relative_to(out)}, at {size / 1e3:,.1f} kB uncompressed."
    )
    return [Result(action, list(map(Measurement, times))) for action, times in found["seconds"].items()]
