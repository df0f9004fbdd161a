"""Measurements as Markdown tables of medians and ratios."""

from dataclasses import dataclass
from statistics import median

from measure import Measurement


@dataclass(frozen=True)
class Result:
    name: str
    rounds: list[Measurement]
    # The size of each file that was written, where the scenario looks at that.
    output: list[int] | None = None
    # What a server held after the last round.
    resident_bytes: int | None = None

    @property
    def seconds(self) -> float:
        return median(measurement.seconds for measurement in self.rounds)

    @property
    def peak_bytes(self) -> float | None:
        peaks = [measurement.peak_bytes for measurement in self.rounds if measurement.peak_bytes is not None]
        return median(peaks) if peaks else None


def table(results: list[Result]) -> str:
    """Ratios are to the first result. A column that no result fills is left out."""
    rows = [cells(result, results[0]) for result in results]
    headings = list(dict.fromkeys(heading for row in rows for heading in row))
    lines = [headings, ["---"] + ["--:"] * (len(headings) - 1)]
    lines += [[row.get(heading, "") for heading in headings] for row in rows]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def cells(result: Result, base: Result) -> dict[str, str]:
    times = [measurement.seconds for measurement in result.rounds]
    row = {
        "Timed": result.name,
        "Seconds": f"{result.seconds:.3f}",
        "Range": f"{min(times):.3f}–{max(times):.3f}",
        "Time ratio": f"{result.seconds / base.seconds:.2f}×",
    }
    if result.peak_bytes and base.peak_bytes:
        row["Peak MiB"] = f"{result.peak_bytes / 2**20:,.0f}"
        row["Memory ratio"] = f"{result.peak_bytes / base.peak_bytes:.2f}×"
    if result.resident_bytes and base.resident_bytes:
        row["Resident MiB"] = f"{result.resident_bytes / 2**20:,.0f}"
        row["Memory ratio"] = f"{result.resident_bytes / base.resident_bytes:.2f}×"
    if result.output is not None:
        row["Files"] = f"{len(result.output):,}"
        row["Output MB"] = f"{sum(result.output) / 1e6:,.1f}"
    return row
