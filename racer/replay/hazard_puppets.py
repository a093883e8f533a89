"""The hazards that a film shows at any tick, from the one on which each was thrown to its last."""

import math

from racer.geometry import lerp, wrap
from racer.replay.film import NAMES, NO_OWNER, Film, HazardPose
from racer.replay.reel import FRAME_TICKS
from racer.sim.events import HazardGone
from racer.sim.grounds.ground import Ground
from racer.sim.state import Hazard


def hazards_at(tick: int, film: Film, ground: Ground) -> list[Hazard]:
    """Those whose last tick this is are `spent`.

    A hazard's life begins and ends between frames, and there it carries on as in the nearest two.
    """
    frame, elapsed = divmod(tick - 1 - film.first_tick, FRAME_TICKS)
    elapsed += 1
    before, starts, ends, after = (
        {pose.id: pose for pose in film.hazards.get(frame + step, ())} for step in (-1, 0, 1, 2)
    )
    hazards = []
    for key, pose in (starts | ends).items():
        if key not in starts:
            hazard = _between(pose, after.get(key, pose), elapsed - FRAME_TICKS, ground)
        elif key in ends:
            hazard = _between(starts[key], pose, elapsed, ground)
        else:
            hazard = _between(pose, before.get(key, pose), elapsed, ground)
            last_tick = _last_tick(hazard, frame, film)
            if tick > last_tick:
                continue
            hazard.spent = tick == last_tick
        if hazard.age_ticks > 0:
            hazards.append(hazard)
    return hazards


def _between(pose: HazardPose, other: HazardPose, ticks_later: int, ground: Ground) -> Hazard:
    """On the straight line through two poses of one hazard."""
    ticks_apart = other.age_ticks - pose.age_ticks
    share = ticks_later / ticks_apart if ticks_apart else 0.0
    kind, near = NAMES[int(pose.item)], other if share > 0.5 else pose
    assert kind is not None
    return Hazard(
        int(pose.id),
        kind,
        None if pose.owner == NO_OWNER else int(pose.owner),
        ground.place_at(int(near.route), near.along, near.offset),
        lerp(pose.x, other.x, share),
        lerp(pose.y, other.y, share),
        lerp(pose.z, other.z, share),
        pose.heading + wrap(other.heading - pose.heading) * share,
        int(pose.age_ticks) + ticks_later,
    )


def _last_tick(hazard: Hazard, frame: int, film: Film) -> int:
    """Of one that is not in the next frame. An event does not say which hazard went, but it says where."""
    ticks = range(film.tick_of(frame) + 1, film.tick_of(frame + 1) + 1)
    endings = [
        (math.hypot(event.x - hazard.x, event.y - hazard.y), tick)
        for tick in ticks
        for event in film.events.get(tick, ())
        if isinstance(event, HazardGone) and (event.hazard, event.owner) == (hazard.kind, hazard.owner)
    ]
    return min(endings)[1] if endings else ticks.stop
