"""How long a seek takes in the replay theatre, from the press to a drawn frame, and what it costs in memory.

It counts CPU time, so run it with LP_NUM_THREADS=0 where there is no GPU. The same seeks are made twice:
straight after opening, beginning with the very end, and again once the scout has left every keyframe. The
first round's karts and paint are compared with the second's, which are those of playing straight through.
"""

import argparse
import json
import random
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np

from racer.app import App
from racer.geometry import Floats
from racer.replay.replay_file import load_replay
from racer.screens.theatre.replay_screen import ReplayScreen
from racer.sim.state import RaceState
from racer.sim.tuning import DT

_Seen = tuple[Floats, Floats]  # where the karts are, and the paint


def _seconds(work: Callable[[], object]) -> float:
    began = time.process_time()
    work()
    return round(time.process_time() - began, 3)


def _seen(state: RaceState) -> _Seen:
    cells = [np.frombuffer(store, np.uint8) for store in state.paint.stores()]
    return np.array([(kart.x, kart.y, kart.z) for kart in state.karts]), np.concatenate([[0.0], *cells])


def _measure(app: App, path: Path, seeks: int) -> dict[str, object]:
    began = time.process_time()
    screen = ReplayScreen(app.stage, load_replay(path))
    screen.update(0.0)
    app.draw()
    opening_s, screening = round(time.process_time() - began, 1), screen.screening
    seeker, chance = screening.seeker, random.Random(1)
    ticks = [screening.whole.stop - 1, *(chance.choice(screening.whole) for _ in range(seeks - 1))]

    def seek(tick: int) -> None:
        screening.seek(tick)
        screen.update(0.0)
        app.draw()

    def seek_everywhere() -> tuple[list[float], list[_Seen]]:
        both = [(_seconds(partial(seek, tick)), _seen(screening.state)) for tick in ticks]
        return [seconds for seconds, _ in both], [seen for _, seen in both]

    cold, stood_in = seek_everywhere()
    seeker.seek(screening.whole.stop)
    scouting_s = _seconds(partial(seeker.scout, float("inf")))
    warm, exact = seek_everywhere()
    screen.close()
    # A battle is played on past its tape, to show who won. There its film has nothing to compare.
    filmed_until = screening.whole.start + screening.tape.ticks
    pairs = [pair for tick, *pair in zip(ticks, stood_in, exact, strict=True) if tick <= filmed_until]
    apart_m = np.concatenate([np.linalg.norm(one[0] - other[0], axis=1) for one, other in pairs])
    wrong = [
        np.count_nonzero(one[1] != other[1]) / max(np.count_nonzero(other[1]), 1) for one, other in pairs
    ]
    return {
        "replay": path.name,
        "karts": len(screening.state.karts),
        "length_s": round(len(screening.whole) * DT),
        "opening_s": opening_s,
        "first_seek_s": cold[0],
        "cold_median_s": round(float(np.median(cold)), 3),
        "cold_worst_s": max(cold),
        "scouting_s": round(scouting_s, 1),
        "warm_median_s": round(float(np.median(warm)), 3),
        "warm_worst_s": max(warm),
        "keyframes_mb": round(seeker.keyframes.size / 1e6, 1),
        "stills_kb": round(sum(map(len, screening.tape.stills.packed)) / 1e3),
        "cold_karts_worst_cm": round(100 * float(apart_m.max()), 1),
        "cold_paint_worst_percent": round(100 * max(wrong), 2),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("replays", nargs="+", type=Path)
    parser.add_argument("--seeks", type=int, default=30)
    asked = parser.parse_args()
    app = App("low", (1280, 720), offscreen=True)
    for path in asked.replays:
        print(json.dumps(_measure(app, path, asked.seeks)), flush=True)


if __name__ == "__main__":
    main()
