"""How many random loops become a track that 8 AIs finish.

python -m benchmarks.loops [COUNT] [FIRST_SEED]
"""

import sys
import time
from collections import Counter
from pathlib import Path
from typing import NamedTuple, get_args

import numpy as np

from benchmarks.random_loops import Loop, random_loop
from racer.lab.report import run_race
from racer.session import RaceOptions, Session
from racer.sim.setup import Rules
from racer.track.design import DesignError, ThemeName
from racer.track.driven import DrivenTrack, track_from_loop
from racer.track.laps.line import recorded_line
from racer.track.laps.waypoints import as_lap

KARTS = 8


class Raced(NamedTuple):
    finishers: int
    rescues: int
    wall_hits: int
    slowest_m_s: float


def build(loop: Loop, seed: int) -> DrivenTrack:
    themes = get_args(ThemeName)
    return track_from_loop(loop.points, loop.speeds, name=f"Loop {seed}", theme=themes[seed % len(themes)])


def race(driven: DrivenTrack, seed: int) -> Raced:
    """One lap, with items, on the line that was driven."""
    track = driven.track
    options = RaceOptions(karts=KARTS, rules=Rules(laps=1), seed=seed, players=())
    line = recorded_line(track, as_lap(Path("driven.csv"), driven.lap))
    report = run_race(Session(options.setup_on(track), line, options))
    totals = (sum(kart[count] for kart in report["karts"]) for count in ("finished", "rescues", "wall_hits"))
    return Raced(*totals, track.length / report["race_seconds"])


def main(count: int = 200, first_seed: int = 0) -> None:
    outcomes: Counter[str] = Counter()
    races, build_seconds = [], []
    for seed in range(first_seed, first_seed + count):
        loop = random_loop(seed)
        started = time.process_time()
        try:
            driven = build(loop, seed)
        except DesignError as error:
            print(f"{seed} ({loop.kind}): {error.cause}", flush=True)
            outcomes["refused with a reason"] += 1
            continue
        build_seconds.append(time.process_time() - started)
        races.append(race(driven, seed))
        outcomes["finished by all" if races[-1].finishers == KARTS else "not finished by all"] += 1
        if races[-1].finishers < KARTS or races[-1].rescues:
            print(f"{seed} ({loop.kind}): {races[-1]}", flush=True)
    for outcome, times in outcomes.most_common():
        print(f"{outcome}: {times} of {count} ({times / count:.1%})")
    _, rescues, wall_hits, slowest = np.array(races).T
    print(f"in all races: {rescues.sum():.0f} rescues, {wall_hits.sum():.0f} wall hits")
    print(f"the last kart's pace: median {np.median(slowest):.1f} m/s, worst {slowest.min():.1f} m/s")
    print(f"CPU time to build: median {np.median(build_seconds):.2f} s, longest {max(build_seconds):.2f} s")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
