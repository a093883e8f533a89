"""The creek's camera, its buffers' shoves and its bugs, as a film holds them."""

from collections.abc import Mapping, Sequence
from typing import ClassVar, NamedTuple

from racer.causes import Cause
from racer.geometry import lerp
from racer.replay.columns import Column, metres
from racer.replay.reel import FRAME_TICKS, Extras, Reel, Row
from racer.sim.events import BugCaught, Event
from racer.sim.modes.creek.state import Bug, run_of
from racer.sim.state import RaceState
from racer.sim.tuning import DT
from racer.track.creek.piece import Species

# Files hold these by number, so add to the end and never reorder.
SPECIES = (Species.LADYBIRD, Species.SKATER, Species.BUTTERFLY, Species.DRAGONFLY)


class _BugPose(NamedTuple):
    id: float
    species: float
    down: float  # the stream
    offset: float
    phase: float
    age_ticks: float


class CreekReel(Reel):
    tables: ClassVar[Mapping[str, Sequence[Column]]] = {
        "cameras": (metres("back"), metres("pace")),
        "shoves": (Column("kart"), Column("shove", -4, 4, 0.05)),
        "bugs": (
            Column("id"),
            Column("species", high=len(SPECIES) - 1),
            *map(metres, ("down", "offset", "phase")),
            Column("age_ticks"),
        ),
    }

    def __init__(self) -> None:
        self._caught: set[int] = set()

    def film(self, state: RaceState) -> dict[str, list[Row]]:
        run = run_of(state)
        return {
            "cameras": [(run.back, run.pace)],
            "shoves": [(kart, shove) for kart, shove in enumerate(run.shoves) if shove],
            "bugs": [
                _BugPose(bug.id, SPECIES.index(bug.species), bug.along, bug.offset, bug.phase, bug.age_ticks)
                for bug in run.bugs
            ],
        }

    def check(self, extras: Extras, frames: int) -> None:
        if extras["cameras"].keys() != set(range(frames)):
            raise ValueError(Cause("its camera is missing from some frames"))

    def start_over(self, state: RaceState) -> None:
        for kart in state.karts:
            kart.tally.bugs = 0

    def keep_score(self, state: RaceState, event: Event) -> None:
        if isinstance(event, BugCaught):
            state.karts[event.kart].tally.bugs += 1
            self._caught.add(event.bug)

    def project(self, state: RaceState, extras: Extras, frame: int, elapsed: int) -> None:
        run, cameras = run_of(state), extras["cameras"]
        back, run.pace = cameras[frame][0]
        # After the last frame it rolls on, as the karts do.
        next_back = cameras[frame + 1][0][0] if frame + 1 in cameras else back + run.pace * FRAME_TICKS * DT
        run.back = lerp(back, next_back, elapsed / FRAME_TICKS)
        shoves = {int(kart): shove for kart, shove in extras["shoves"].get(frame, ())}
        for kart in state.karts:
            run.shoves[kart.id] = shoves.get(kart.id, 0.0)
            if kart.distance >= state.track.length and not kart.lap_ends:
                kart.lap_ends.append(state.time)

        poses, next_poses = (map(_BugPose._make, extras["bugs"].get(at, ())) for at in (frame, frame + 1))
        following = {pose.id: pose for pose in next_poses}
        shown = {bug.id: bug for bug in run.bugs}
        run.bugs = []
        for start in poses:
            if (number := int(start.id)) in self._caught:
                continue
            # In its last frame a bug keeps the speed that it had.
            bug = shown.get(number) or Bug(number, SPECIES[int(start.species)], 0.0, 0.0, start.phase)
            if end := following.get(number):
                bug.along_speed = (end.down - start.down) / (FRAME_TICKS * DT)
                bug.offset_speed = (end.offset - start.offset) / (FRAME_TICKS * DT)
            bug.along = start.down + bug.along_speed * elapsed * DT
            bug.offset = start.offset + bug.offset_speed * elapsed * DT
            bug.age_ticks = int(start.age_ticks) + elapsed
            run.bugs.append(bug)
