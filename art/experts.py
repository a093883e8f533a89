"""Drives the expert round every shipped track, for the ghosts in tracks/experts and so the medal times.

Run `python -m art.experts` after changing a track, the handling or the AI.
"""

from racer.profile.records import RecordBook
from racer.replay.ghost_file import SUFFIX, save_ghost
from racer.session.time_trial import SoloTrial
from racer.sim.setup import Rules
from racer.track.library import open_track, shipped_tracks


def main() -> None:
    made = []
    for path in shipped_tracks():
        track = open_track(str(path)).track
        rules = Rules(laps=track.design.laps)
        run = SoloTrial(track, rules).finish()
        made.append(RecordBook(track.design, rules, print).shipped_expert_path)
        save_ghost(made[-1], run)
        print(f"{track.name}: {run.splits[-1]:.3f} s")
    for stale in set(made[0].parent.glob(f"*{SUFFIX}")).difference(made):
        stale.unlink()


if __name__ == "__main__":
    main()
