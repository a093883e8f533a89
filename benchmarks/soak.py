"""Many one-lap races in one process, across every track, mode and difficulty. Exits with 1 on any fault.

python -m benchmarks.soak [RACES]
"""

import gc
import math
import random
import resource
import sys
from dataclasses import replace
from typing import get_args

from racer.ai.difficulty import Difficulty
from racer.ai.roster import CAST
from racer.lab.assisted import BOTH
from racer.session import NO_LINE, Player, RaceOptions, Session, lap_rival
from racer.session.holding import Holding
from racer.sim import tuning
from racer.sim.setup import Rules
from racer.track.library import open_track, shipped_tracks

# Their counts and the tracks' share no factor, so every combination comes round.
MODES = ("race", "time trial", "creek", "race", "lap rival", "race", "hands off")
DIFFICULTIES = get_args(Difficulty)
GRIDS = (2, 3, 4, 4, 6, 6, 8, 12)
_FULL_GRID_EVERY = 49
_CHECKPOINTS = 4
_MOST_GROWTH = 1.1  # in peak memory, after the first quarter


def session_for(number: int) -> Session:
    chance, mode = random.Random(number), MODES[number % len(MODES)]
    options = RaceOptions(
        karts=chance.choice(GRIDS) if number % _FULL_GRID_EVERY else 24,
        rules=Rules(laps=1, speed_class=chance.choice(tuning.SPEED_CLASSES)),
        seed=number,
        players=tuple(Player(chance.choice(CAST), assists=BOTH) for _ in range(chance.choice((1, 1, 2)))),
        difficulty=DIFFICULTIES[number % len(DIFFICULTIES)],
        stand_in=chance.random(),
    )
    if mode == "creek":
        options = replace(options, mode="creek")
        return Session(options.setup_on(None), NO_LINE, options)
    paths = list(shipped_tracks())
    entry = open_track(str(paths[number % len(paths)]))
    entry = entry.mirrored() if chance.random() < 0.25 else entry
    if mode == "time trial":
        options = replace(options, mode="time-trial")
    elif mode == "lap rival":
        lap = entry.lap(entry.lap_files(include_recordings=False)[0])
        options = replace(options, invited=(lap_rival("Rival", entry.track, lap),))
    line, _ = entry.default_line(include_recordings=False)
    return Session(options.setup_on(entry.track), line, options, [Holding()] if mode == "hands off" else [])


def faults_in(session: Session) -> list[str]:
    karts = session.state.karts
    while not session.over:
        session.step()
        if not math.isfinite(
            sum(k.x + k.y + k.z + k.vx + k.vy + k.vz + k.heading + k.distance for k in karts)
        ):
            return [f"NaN at tick {session.state.tick}"]
    return [f"{kart.entrant.name} did not finish" for kart in karts if kart.finish_time is None]


def main() -> int:
    races = int(sys.argv[1]) if len(sys.argv) > 1 else 200
    faults, peaks, karts, rescues = 0, [], 0, 0
    for number in range(races):
        session = session_for(number)
        for fault in faults_in(session):
            faults += 1
            print(f"Race {number} on {session.state.track.name}: {fault}")
        karts += len(session.state.karts)
        rescues += sum(kart.tally.rescues for kart in session.state.karts)
        del session
        if (number + 1) * _CHECKPOINTS % races < _CHECKPOINTS:
            gc.collect()
            peaks.append(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024)
            print(f"{number + 1} races: peak {peaks[-1]:.0f} MB, {len(gc.get_objects())} objects", flush=True)
    print(f"{karts} karts, {rescues} rescues, {faults} faults")
    return int(faults > 0 or peaks[-1] > _MOST_GROWTH * peaks[0])


if __name__ == "__main__":
    sys.exit(main())
