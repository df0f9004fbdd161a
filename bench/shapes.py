"""Sites that are unlike the corpus. Each has as many runs, but for long prose, which has ten times the text."""

import random
import re
import shutil
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

import corpus
from corpus import Report
from sites import Site, write_site
from tools import REPOSITORY, Tool

MOST_RUNS = 2000
PROSE_FACTOR = 100
PASTE_HEAD = """```
| model | size | params | backend | ngl | test | t/s |
| --- | ---: | ---: | --- | ---: | ---: | ---: |
"""

Reshape = Callable[[list[Report]], Iterator[Report]]


def split(report: Report) -> tuple[list[str], list[str]]:
    """A report's shared fields, and the lines of its runs: three for each."""
    at = report.fields.index("runs:")
    return report.fields[:at], report.fields[at + 1 :]


def renamed(report: Report, **names: str) -> Report:
    keys = (line.partition(":")[0] for line in report.fields)
    lines = [f"{key}: {names[key]}" if key in names else line for key, line in zip(keys, report.fields, strict=True)]
    return replace(report, fields=lines)


def one_chip_and_model(reports: list[Report]) -> Iterator[Report]:
    return (renamed(report, chip="RTX 4090", model="Example 8B") for report in reports)


def new_names(reports: list[Report]) -> Iterator[Report]:
    for number, report in enumerate(reports):
        yield renamed(report, chip=f"Chip {number}", model=f"Model {number}", runtime=f"Runtime {number}")


def pasted(reports: list[Report]) -> Iterator[Report]:
    for report in reports:
        shared, runs = split(report)
        rows = [
            f"| llama 8B Q4_0 | 4.33 GiB | 8.03 B | RPC | 99 | {test} @ d{depth} | {rate} ± 0.01 |\n"
            for generation, prefill, depth in re.findall(r"([\d.]+)\D+([\d.]+)\D+(\d+)", "\n".join(runs))
            for test, rate in (("pp512", prefill), ("tg128", generation))
        ]
        yield replace(report, fields=shared, prose=f"{report.prose}\n{PASTE_HEAD}{''.join(rows)}```\n")


def most_runs(reports: list[Report]) -> Iterator[Report]:
    lines = [line for report in reports for line in split(report)[1]]
    for report, start in zip(reports, range(0, len(lines), 3 * MOST_RUNS), strict=False):
        yield replace(report, fields=[*split(report)[0], "runs:", *lines[start : start + 3 * MOST_RUNS]])


def long_prose(reports: list[Report]) -> Iterator[Report]:
    rng = random.Random(len(reports))
    for number, report in enumerate(reports[: max(1, len(reports) // 10)]):
        yield replace(report, prose="\n".join(corpus.prose(rng, number) for _ in range(PROSE_FACTOR)))


SHAPES: dict[str, Reshape] = {
    "One chip and model": one_chip_and_model,
    "Every name new": new_names,
    "All pasted output": pasted,
    "2,000 runs a report": most_runs,
    "Long prose": long_prose,
}


def write_shapes(tool: Tool, folder: Path, reports: list[Report]) -> dict[str, Site]:
    """The corpus itself, then each shape of it."""
    sites = {"The corpus": write_site(tool, folder / "corpus", reports)}
    sites |= {name: write_site(tool, folder / shape.__name__, shape(reports)) for name, shape in SHAPES.items()}
    themed = write_site(tool, folder / "own_templates", reports)
    shutil.copytree(REPOSITORY / "templates", themed.root / "templates")
    return sites | {"Its own templates": themed}
