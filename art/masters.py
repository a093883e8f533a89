"""Searches every shipped track, for the ghosts in tracks/masters and so the fourth medal's times.

Run `scripts/python -m art.masters` after changing a track or the handling, with the game compiled. It skips a
track whose ghost is for today's road and rules.
"""

import argparse

from racer.ai.difficulty import MASTER
from racer.lab.search.beam import Beam, Hopes
from racer.lab.search.solving import as_the_best, driven_by, driven_with
from racer.profile.records import RecordBook
from racer.replay.ghost_file import SUFFIX, save_ghost
from racer.sim.setup import Rules
from racer.track.library import open_track, shipped_tracks


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--width", type=int, default=10, help="of the beam; each costs about 2 s a track")
    width, wanted = parser.parse_args().width, []
    for path in shipped_tracks():
        track = open_track(str(path)).track
        rules = Rules(laps=track.design.laps)
        wanted.append(RecordBook(track.design, rules, print).shipped_master_path)
        if not wanted[-1].exists():
            master = driven_by(MASTER, track, rules)
            best = Beam(master.tape.setup).improve(as_the_best(master), Hopes(), lambda *_: width)
            save_ghost(wanted[-1], driven_with(best.controls, track, rules).run)
            print(f"{track.name}: {best.seconds:.3f} s, from the master's {master.seconds:.3f}", flush=True)
    for stale in set(wanted[0].parent.glob(f"*{SUFFIX}")).difference(wanted):
        stale.unlink()


if __name__ == "__main__":
    main()
