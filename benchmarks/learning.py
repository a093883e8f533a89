"""How fast the learning environment is, and whether it leaks. docs/learning.md has the figures.

python -m benchmarks.learning [--steps 1000000]
"""

import argparse
import time
from pathlib import Path
from statistics import median

import gymnasium


def resident_mb() -> float:
    return int(Path("/proc/self/statm").read_text().split()[1]) * 4096 / 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=1_000_000)
    steps = parser.parse_args().steps

    env = gymnasium.make("racer.gym:WetPaint-v0", track="marigold-harbour", karts=1, laps=1)
    env.reset(seed=0)
    lap, finished = [], False
    while not finished:
        lap.append(env.unwrapped.expert_action())
        finished = env.step(lap[-1])[2]

    resets, sizes, stepping_s, done = [], [], 0.0, 0
    while done < steps:
        began = time.process_time()
        env.reset(seed=0)
        resets.append(time.process_time() - began)
        for action in lap:
            env.step(action)
        stepping_s += time.process_time() - began - resets[-1]
        done += len(lap)
        sizes.append(resident_mb())
    print(f"{done / stepping_s:,.0f} steps for each second of processor time, over {done:,}")
    print(f"a reset takes {1000 * median(resets):.1f} ms, and {1000 * max(resets):.1f} at most")
    print("memory at each quarter, in MB:", *(f"{sizes[n * (len(sizes) - 1) // 4]:.0f}" for n in range(5)))


if __name__ == "__main__":
    main()
