"""How long the title takes to answer, from the command: `python -m benchmarks.title [-- COMMAND …]`.

Each start has a new user folder. The clock stops at the log's "Ready", when the title is on the screen and
takes presses. On a busy machine, go by the CPU time with LP_NUM_THREADS=0. It runs on Linux only.
"""

import argparse
import os
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from racer.files import install_folder

_READY = b"racer.app: Ready"


def one_start(command: list[str]) -> tuple[float, float]:
    """Seconds by the clock, and of CPU time."""
    with tempfile.TemporaryDirectory() as home:
        log, started = Path(home, "wet-paint.log"), time.perf_counter()
        with subprocess.Popen(command, env=os.environ | {"WET_PAINT_HOME": home}) as game:
            try:
                while not (log.exists() and _READY in log.read_bytes()):
                    if game.poll() is not None:
                        raise ChildProcessError(f"{command[0]} ended before the title")
                    time.sleep(0.01)
                return time.perf_counter() - started, _cpu_seconds(game.pid)
            finally:
                game.kill()


def _cpu_seconds(process: int) -> float:
    """Its own, and that of the children which it has waited for."""
    after_the_name = Path(f"/proc/{process}/stat").read_text().rpartition(")")[2].split()
    return sum(map(int, after_the_name[11:15])) / os.sysconf("SC_CLK_TCK")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command", nargs="*", default=[str(install_folder() / "scripts/play")])
    parser.add_argument("--starts", type=int, default=5)
    arguments = parser.parse_args()
    starts = [one_start(arguments.command) for _ in range(arguments.starts)]
    for name, seconds in zip(("By the clock", "CPU time"), zip(*starts, strict=True), strict=True):
        print(f"{name}: {statistics.median(seconds):.2f} s, from {min(seconds):.2f} to {max(seconds):.2f}")


if __name__ == "__main__":
    main()
