"""What is timed. To add a scenario, write one function here and mark it `@scenario`."""

import random
import sys
import time
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import commands
import corpus
from explore import measure_explore
from floor import measure_floor
from measure import BenchError, Measurement
from servers import Server, newest_on_busiest_chip, serving
from shapes import write_shapes
from sites import Site, files_in, page, write_site
from tables import Result
from tools import Hugo, Tokenrate, Tool

FLOOR = "Reading and writing alone"
WARM_UP = 0
# Lets the other server finish. It varies, so that saves do not fall in step with a server's timer.
PAUSE_SECONDS = (1.0, 2.0)
SAVES = (10, 100, 1000)

# Takes the number of a round, and measures once.
Contender = Callable[[int], Measurement]


@dataclass(frozen=True)
class Trial:
    """One scenario at one size."""

    # tokenrate comes first.
    tools: list[Tool]
    size: int
    seed: int
    rounds: int
    # Empty at the start, and removed only after the last round: deleting files slows the writes that follow.
    folder: Path

    def write_sites(self) -> list[Site]:
        return [write_site(tool, self.folder / tool.name, corpus.reports(self.size, self.seed)) for tool in self.tools]

    def out(self, name: str, number: int) -> Path:
        return self.folder / "out" / name / str(number)

    def cold_builds(self, sites: dict[str, Site]) -> dict[str, Contender]:
        def build(name: str, number: int) -> Measurement:
            return sites[name].build(self.out(name, number))

        return {name: partial(build, name) for name in sites}

    def with_output(self, contenders: dict[str, Contender]) -> list[Result]:
        """Times contenders that write to `out`, and sizes up what they wrote."""
        return [
            Result(name, rounds, [path.stat().st_size for path in files_in(self.out(name, self.rounds))])
            for name, rounds in self.interleave(contenders).items()
        ]

    def interleave(self, contenders: dict[str, Contender]) -> dict[str, list[Measurement]]:
        """Runs a warm-up round in the given order, then the rounds that count, each starting one place further on."""
        names = list(contenders)
        measured: dict[str, list[Measurement]] = {name: [] for name in names}
        for number in range(self.rounds + 1):
            print("  warm-up" if number == WARM_UP else f"  round {number} of {self.rounds}", file=sys.stderr)
            first = number % len(names)
            for name in names[first:] + names[:first]:
                measurement = contenders[name](number)
                if number != WARM_UP:
                    measured[name].append(measurement)
        return measured


Scenario = Callable[[Trial], list[Result]]
SCENARIOS: dict[str, Scenario] = {}


def scenario(function: Scenario) -> Scenario:
    """Registers a scenario under its function's name. Its docstring is its help and its table's caption."""
    SCENARIOS[function.__name__.replace("_", "-")] = function
    return function


@scenario
def cold(trial: Trial) -> list[Result]:
    """A build into a folder that does not exist yet."""
    sites = {site.tool.name: site for site in trial.write_sites()}

    def floor(number: int) -> Measurement:
        return measure_floor(sites[Tokenrate.name].root, trial.out(Tokenrate.name, WARM_UP), trial.out(FLOOR, number))

    return trial.with_output(trial.cold_builds(sites) | {FLOOR: floor})


@scenario
def rebuild(trial: Trial) -> list[Result]:
    """A build into the previous output, after one rate of one report has changed."""

    def edit_and_build(site: Site, number: int) -> Measurement:
        name, out, rate = site.names[len(site.names) // 2], trial.out(site.tool.name, WARM_UP), f"{700 + number}.5"
        site.set_first_rate(name, rate)
        measurement = site.build(out)
        if rate not in page(out, name).read_text(encoding="utf-8"):
            raise BenchError(f"{site.tool.name} succeeded, but the page of {name} does not show the edit")
        return measurement

    measured = trial.interleave({site.tool.name: partial(edit_and_build, site) for site in trial.write_sites()})
    return [Result(name, rounds) for name, rounds in measured.items()]


@scenario
def growth(trial: Trial) -> list[Result]:
    """Cold builds by tokenrate of a tenth of the reports, and of all."""
    sites = {
        f"{size:,} reports": write_site(trial.tools[0], trial.folder / str(size), corpus.reports(size, trial.seed))
        for size in (max(1, trial.size // 10), trial.size)
    }
    return trial.with_output(trial.cold_builds(sites))


@scenario
def shapes(trial: Trial) -> list[Result]:
    """Cold builds by tokenrate of sites that are unlike the corpus."""
    sites = write_shapes(trial.tools[0], trial.folder, list(corpus.reports(trial.size, trial.seed)))
    return trial.with_output(trial.cold_builds(sites))


@scenario
def other_commands(trial: Trial) -> list[Result]:
    """tokenrate's other commands, beside its cold build of the same site."""
    [site] = replace(trial, tools=trial.tools[:1]).write_sites()
    commands.commit(site)
    table = trial.out("build", WARM_UP) / "data" / "runs.csv"
    contenders = trial.cold_builds({"build": site}) | {
        "check": lambda _: commands.run(site, "check"),
        "diff, of one report": lambda _: commands.run(site, "diff"),
        "import, of every run": lambda number: commands.import_table(site, table, trial.out("import", number)),
        "serve, until the home page": lambda _: commands.start_preview(site),
    }
    return [Result(name, rounds) for name, rounds in trial.interleave(contenders).items()]


@scenario
def preview(trial: Trial) -> list[Result]:
    """From a save until the report's page and its chip's page are both served changed."""
    sites = replace(trial, tools=[tool for tool in trial.tools if isinstance(tool, Tokenrate | Hugo)]).write_sites()
    name, rng = newest_on_busiest_chip(corpus.reports(trial.size, trial.seed)), random.Random(trial.seed)

    def save(server: Server, pages: list[str], number: int) -> Measurement:
        time.sleep(rng.uniform(*PAUSE_SECONDS))
        return server.save(name, pages, number)

    with ExitStack() as stack:
        servers = {site.tool.name: stack.enter_context(serving(site)) for site in sites}
        measured = trial.interleave({tool: partial(save, own, own.pages_of(name)) for tool, own in servers.items()})
        return [Result(tool, measured[tool], resident_bytes=own.resident_bytes()) for tool, own in servers.items()]


@scenario
def saves(trial: Trial) -> list[Result]:
    """The memory of tokenrate's preview after 10, 100 and 1,000 saves, each shown before the next."""
    [site] = replace(trial, tools=trial.tools[:1]).write_sites()
    name, results, done = newest_on_busiest_chip(corpus.reports(trial.size, trial.seed)), [], 0
    with serving(site) as server:
        pages = server.pages_of(name)
        for total in SAVES:
            print(f"  up to {total:,} saves", file=sys.stderr)
            rounds, done = [server.save(name, pages, number) for number in range(done, total)], total
            time.sleep(min(PAUSE_SECONDS))
            results.append(Result(f"{site.tool.name}, {total:,} saves", rounds, resident_bytes=server.resident_bytes()))
    return results


@scenario
def explore(trial: Trial) -> list[Result]:
    """In Chromium, from a change to the form of /explore/ until its results are laid out."""
    [site] = replace(trial, tools=trial.tools[:1]).write_sites()
    site.build(trial.folder / "out")
    return measure_explore(trial.folder / "out", trial.rounds)
