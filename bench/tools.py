"""The generators under test: where each is, how it wants its reports, and how it is run."""

import json
import re
import shutil
import subprocess
from abc import ABC, abstractmethod
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar

from corpus import Report
from measure import BenchError

REPOSITORY = Path(__file__).resolve().parent.parent
PEER_SITES = REPOSITORY / "bench" / "peers"
BASE_URL = "https://example.org/"
LOOPBACK = "127.0.0.1"
OLDEST_HUGO = (0, 146)


@dataclass(frozen=True)
class Tool(ABC):
    binary: Path

    name: ClassVar[str]
    reports_folder: ClassVar[str] = "content/reports"
    version_argument: ClassVar[str] = "--version"

    @abstractmethod
    def front_matter(self, report: Report) -> list[str]: ...

    @abstractmethod
    def build_arguments(self, root: Path, out: Path) -> list[str | Path]: ...

    def serve_arguments(self, root: Path, port: int) -> list[str | Path]:
        raise BenchError(f"the benchmark cannot run the preview of {self.name}")

    def version(self) -> tuple[int, ...]:
        asked = subprocess.run([self.binary, self.version_argument], capture_output=True, text=True, check=False)
        found = re.search(r"(\d+)\.(\d+)\.(\d+)", asked.stdout)
        if not found:
            raise BenchError(f"`{self.binary} {self.version_argument}` printed no version")
        return tuple(map(int, found.groups()))

    def __str__(self) -> str:
        return f"{self.name} {'.'.join(map(str, self.version()))}"


class Tokenrate(Tool):
    name = "tokenrate"
    reports_folder = "content"

    def front_matter(self, report: Report) -> list[str]:
        return report.head + report.fields

    def build_arguments(self, root: Path, out: Path) -> list[str | Path]:
        return ["--root", root, "build", "--out", out, "--base-url", BASE_URL]

    def serve_arguments(self, root: Path, port: int) -> list[str | Path]:
        return ["--root", root, "serve", "--host", LOOPBACK, "--port", str(port), "--base-url", BASE_URL]


class Hugo(Tool):
    name = "Hugo"
    version_argument = "version"

    def front_matter(self, report: Report) -> list[str]:
        return report.head + report.terms + nested("params", report.fields)

    def build_arguments(self, root: Path, out: Path) -> list[str | Path]:
        return ["--source", root, "--destination", out]

    def serve_arguments(self, root: Path, port: int) -> list[str | Path]:
        return ["server", "--source", root, "--bind", LOOPBACK, "--port", str(port), "--renderToMemory"]


class Zola(Tool):
    name = "Zola"

    def front_matter(self, report: Report) -> list[str]:
        return report.head + nested("taxonomies", report.terms) + nested("extra", report.fields)

    def build_arguments(self, root: Path, out: Path) -> list[str | Path]:
        return ["--root", root, "build", "--output-dir", out, "--force"]


def nested(key: str, lines: list[str]) -> list[str]:
    return [f"{key}:", *(f"  {line}" for line in lines)]


def find_peers() -> list[Tool]:
    """Hugo, which is required, and Zola if it is installed."""
    needed = f"the benchmark needs Hugo {'.'.join(map(str, OLDEST_HUGO))} or later on PATH"
    hugo_path, zola_path = shutil.which("hugo"), shutil.which("zola")
    if not hugo_path:
        raise BenchError(f"{needed}, and found no `hugo`")
    hugo = Hugo(Path(hugo_path))
    if hugo.version() < OLDEST_HUGO:
        raise BenchError(f"{needed}, and found {hugo}")
    return [hugo, Zola(Path(zola_path))] if zola_path else [hugo]


def build_release() -> Path:
    """Builds tokenrate and asks Cargo where it put it, since the target folder can be configured."""
    command = ["cargo", "build", "--release", "--locked", "--message-format=json-render-diagnostics"]
    cargo = subprocess.run(command, cwd=REPOSITORY, stdout=subprocess.PIPE, text=True, check=False)
    if cargo.returncode != 0:
        raise BenchError("cargo could not build tokenrate")
    executables = (json.loads(line).get("executable") for line in cargo.stdout.splitlines())
    return Path(next(filter(None, executables)))
