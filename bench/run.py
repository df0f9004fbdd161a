"""Times tokenrate beside Hugo, and beside Zola if it is on PATH, and prints Markdown tables."""

import argparse
import platform
import sys
import tempfile
from pathlib import Path

from measure import BenchError, cores
from scenarios import SCENARIOS, Trial
from tables import table
from tools import REPOSITORY, Tokenrate, build_release, find_peers

DEFAULT_SCENARIOS = ["cold", "rebuild"]


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) == 0:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 1")
    return int(text)


def sizes(text: str) -> list[int]:
    return [positive(size) for size in text.split(",")]


def scenario_name(text: str) -> str:
    if text not in SCENARIOS:
        raise argparse.ArgumentTypeError(f"{text!r} is not one of {', '.join(SCENARIOS)}")
    return text


def parse_arguments() -> argparse.Namespace:
    listing = "\n".join(f"  {name:<22}{function.__doc__}" for name, function in SCENARIOS.items())
    parser = argparse.ArgumentParser(
        description=__doc__, epilog=f"scenarios:\n{listing}", formatter_class=argparse.RawDescriptionHelpFormatter
    )
    add = parser.add_argument
    add("scenarios", nargs="*", type=scenario_name, metavar="SCENARIO", help=f"default: {' '.join(DEFAULT_SCENARIOS)}")
    add("--sizes", type=sizes, default="10000", metavar="N,N", help="numbers of reports (default: %(default)s)")
    add("--rounds", type=positive, default=5, help="timed rounds, after one warm-up (default: %(default)s)")
    add("--seed", type=int, default=1, help="fixes the reports (default: %(default)s)")
    add("--dir", type=Path, default=REPOSITORY / "target" / "bench", help="scratch folder (default: target/bench)")
    add("--binary", type=Path, help="the tokenrate to time (default: build the release binary)")
    return parser.parse_args()


def run(arguments: argparse.Namespace) -> None:
    peers = find_peers()
    tools = [Tokenrate((arguments.binary or build_release()).resolve()), *peers]
    print(f"{', '.join(map(str, tools))}; {platform.system()} {platform.machine()}, {cores()} cores.")
    print(f"Seed {arguments.seed}; rounds: {arguments.rounds}. Figures are medians, and ratios are to the first row.")

    arguments.dir.mkdir(parents=True, exist_ok=True)
    for name in arguments.scenarios or DEFAULT_SCENARIOS:
        for size in arguments.sizes:
            title, scenario = f"{name}, {size:,} reports", SCENARIOS[name]
            print(title, file=sys.stderr)
            with tempfile.TemporaryDirectory(prefix=f"{name}-{size}-", dir=arguments.dir.resolve()) as folder:
                results = scenario(Trial(tools, size, arguments.seed, arguments.rounds, Path(folder)))
                print(f"\n### {title}\n\n{scenario.__doc__}\n\n{table(results)}", flush=True)


if __name__ == "__main__":
    try:
        run(parse_arguments())
    except (BenchError, OSError) as error:
        sys.exit(f"error: {error}")
