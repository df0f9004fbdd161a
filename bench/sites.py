"""A corpus laid out on disk for one generator, and builds of it that are checked."""

import re
import shutil
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from corpus import Report
from measure import BenchError, Measurement, measure
from tools import PEER_SITES, Tool


@dataclass(frozen=True)
class Site:
    tool: Tool
    root: Path
    names: list[str]

    def source(self, name: str) -> Path:
        return self.root / self.tool.reports_folder / f"{name}.md"

    def set_first_rate(self, name: str, rate: str) -> None:
        text = self.source(name).read_text(encoding="utf-8")
        self.source(name).write_text(re.sub(r"(?<=generation: )\S+", rate, text, count=1), encoding="utf-8")

    def build(self, out: Path) -> Measurement:
        """Times a build, then makes sure that every report got its page."""
        # A round can outlast the time for which a system keeps unused files in its cache.
        for source in files_in(self.root):
            source.read_bytes()
        measurement = measure([self.tool.binary, *self.tool.build_arguments(self.root, out)])
        for name in self.names:
            path = page(out, name)
            if not path.is_file() or b"</html>" not in path.read_bytes():
                raise BenchError(f"{self.tool.name} succeeded, but wrote no whole page for the report {name}")
        return measurement


def page(out: Path, name: str) -> Path:
    return out / "reports" / name / "index.html"


def write_site(tool: Tool, root: Path, reports: Iterable[Report]) -> Site:
    skeleton = PEER_SITES / tool.name.lower()
    if skeleton.is_dir():
        shutil.copytree(skeleton, root)
    (root / tool.reports_folder).mkdir(parents=True, exist_ok=True)
    site = Site(tool, root, [])
    for report in reports:
        text = "\n".join(["---", *tool.front_matter(report), "---", report.prose])
        site.source(report.name).write_text(text, encoding="utf-8")
        site.names.append(report.name)
    return site


def files_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file())
