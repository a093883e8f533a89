"""How near the master is to the best lap that a search finds. docs/best-laps.md has the figures.

scripts/python -m benchmarks.masters [TRACK ...] [--seconds 30]
"""

import argparse
import time

from racer.ai.difficulty import MASTER
from racer.lab.search.beam import Beam, Hopes
from racer.lab.search.solving import WidthInTime, as_the_best, driven_by
from racer.track.library import open_track, shipped_tracks


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tracks", nargs="*")
    parser.add_argument("--seconds", type=float, default=30.0, help="of processor time, for each track")
    arguments = parser.parse_args()
    for path in arguments.tracks or map(str, shipped_tracks()):
        track = open_track(path).track
        expert, master = driven_by(1.0, track), driven_by(MASTER, track)
        width = WidthInTime(time.process_time() + arguments.seconds, time.process_time)
        best = Beam(master.tape.setup).improve(as_the_best(master), Hopes(), width)
        print(
            f"| {track.name} | {expert.seconds:.2f} | {master.seconds:.2f} | {best.seconds:.2f}"
            f" | {master.seconds / best.seconds - 1:.1%} |",
            flush=True,
        )


if __name__ == "__main__":
    main()
