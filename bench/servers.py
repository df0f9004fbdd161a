"""A generator's preview server, and the time that it takes to show a save."""

import http.client
import re
import socket
import subprocess
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from corpus import Report
from measure import LOG_LINES_SHOWN, BenchError, Measurement
from sites import Site
from tools import LOOPBACK

PATIENCE_SECONDS = 600
# Asking without a pause would take a core from the server.
POLL_SECONDS = 0.003


def newest_on_busiest_chip(reports: Iterable[Report]) -> str:
    """The name of a report that stands on the first page of the longest list of a chip."""
    facts = [(report.chip, report.date, report.name) for report in reports]
    [(busiest, _)] = Counter(chip for chip, _, _ in facts).most_common(1)
    return max((date, name) for chip, date, name in facts if chip == busiest)[1]


@dataclass(frozen=True)
class Server:
    site: Site
    process: subprocess.Popen[bytes]
    port: int
    log: Path

    def get(self, path: str) -> str:
        """The page at a path, or nothing while there is none."""
        connection = http.client.HTTPConnection(LOOPBACK, self.port, timeout=PATIENCE_SECONDS)
        try:
            # Hugo renders first what a browser has navigated to.
            connection.request("GET", path, headers={"Sec-Fetch-Mode": "navigate"})
            response = connection.getresponse()
            return response.read().decode() if response.status == 200 else ""
        except (ConnectionError, http.client.IncompleteRead):
            return ""
        finally:
            connection.close()

    def wait_for(self, what: str, holds: Callable[[], bool]) -> None:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not holds():
            if self.process.poll() is not None or time.monotonic() > deadline:
                tail = "\n".join(self.log.read_text(errors="replace").splitlines()[-LOG_LINES_SHOWN:])
                raise BenchError(f"{self.site.tool.name} never served {what}:\n{tail}")
            time.sleep(POLL_SECONDS)

    def wait_for_text(self, path: str, text: str) -> None:
        self.wait_for(f"{text!r} at {path}", lambda: text in self.get(path))

    def pages_of(self, name: str) -> list[str]:
        """The paths of a report's page and of its chip's, which must list it."""
        own = f"/reports/{name}/"
        self.wait_for_text(own, "</html>")
        chip = re.search(r'href="(/chips/[^/"]+/)"', self.get(own))
        if not chip or own not in self.get(chip[1]):
            raise BenchError(f"{self.site.tool.name} does not show {name} on the first page of its chip")
        return [own, chip[1]]

    def save(self, name: str, pages: list[str], number: int) -> Measurement:
        """Changes a report's title and first rate, and times until each of `pages` has the new title."""
        source, title = self.site.source(name), f"Save {number} of this report"
        text = re.sub(r"(?<=title: ).+", title, source.read_text(encoding="utf-8"), count=1)
        text = re.sub(r"(?<=generation: )\S+", f"{1 + number / 1000:.3f}", text, count=1)
        start = time.perf_counter()
        source.write_text(text, encoding="utf-8")
        for path in pages:
            self.wait_for_text(path, title)
        return Measurement(time.perf_counter() - start)

    def resident_bytes(self) -> int:
        return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(self.process.pid)])) * 1024


@contextmanager
def serving(site: Site) -> Iterator[Server]:
    with socket.create_server((LOOPBACK, 0)) as probe:
        port = probe.getsockname()[1]
    log = site.root.with_suffix(".log")
    command = [site.tool.binary, *site.tool.serve_arguments(site.root, port)]
    with log.open("wb") as output, subprocess.Popen(command, stdout=output, stderr=output) as process:
        try:
            yield Server(site, process, port, log)
        finally:
            process.kill()
