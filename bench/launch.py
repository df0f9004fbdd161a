"""Runs a command, then prints its exit status, wall seconds and peak resident bytes.

A child's peak memory starts from that of the process that made it. The benchmark grows large, so it starts every
command through this script, in a fresh interpreter that imports next to nothing.
"""

import os
import sys
import time

MAXRSS_UNIT = 1 if sys.platform == "darwin" else 1024


def main(command: list[str]) -> None:
    start = time.perf_counter()
    # Not posix_spawn: a child that shares our memory until it execs is charged for all of it.
    child = os.fork()
    if child == 0:
        os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
        os.execv(command[0], command)
    _, status, usage = os.wait4(child, 0)
    print(os.waitstatus_to_exitcode(status), time.perf_counter() - start, usage.ru_maxrss * MAXRSS_UNIT)


if __name__ == "__main__":
    main(sys.argv[1:])
