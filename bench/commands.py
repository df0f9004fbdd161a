"""tokenrate's other commands, on a site that a build is timed on."""

import subprocess
import time
from pathlib import Path

from measure import BenchError, Measurement, measure
from servers import serving
from sites import Site, files_in


def commit(site: Site) -> None:
    """Puts a site in git, then changes one report, as a pull request would."""
    identity = ["-c", "user.name=Benchmark", "-c", "user.email=benchmark@example.org", "-c", "gc.auto=0"]
    for arguments in (["init", "--initial-branch=main"], ["add", "."], ["commit", "--message=Start"]):
        subprocess.run(["git", *identity, *arguments], cwd=site.root, stdout=subprocess.DEVNULL, check=True)
    site.set_first_rate(site.names[0], "0.5")


def run(site: Site, command: str) -> Measurement:
    return measure([site.tool.binary, "--root", site.root, command])


def import_table(site: Site, table: Path, root: Path) -> Measurement:
    """Imports the site's own export into an empty one."""
    (root / "content").mkdir(parents=True)
    measurement = measure([site.tool.binary, "--root", root, "import", table])
    if len(files_in(root)) != len(site.names):
        raise BenchError(f"import succeeded, but did not write {len(site.names)} reports")
    return measurement


def start_preview(site: Site) -> Measurement:
    start = time.perf_counter()
    with serving(site) as server:
        server.wait_for_text("/", "</html>")
        return Measurement(time.perf_counter() - start)
