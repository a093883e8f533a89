"""How a replay keeps a kind of ground, and how it keeps a track."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from racer.replay.fingerprints import short_hash
from racer.sim.grounds.ground import Ground
from racer.sim.grounds.road import RoadGround
from racer.track.building.generator import build_track
from racer.track.design import TrackDesign


@dataclass(frozen=True)
class GroundFormat:
    stored_type: Any  # for msgspec, with every limit that a stranger's file must keep to
    store: Callable[[Ground], object]
    restore: Callable[[Any], Ground]
    # Tells whether this version builds the same ground. It must be coarse enough that another machine's
    # rounding does not change it; checksums catch anything finer.
    built_hash: Callable[[Ground], str]


ROAD_FORMAT = GroundFormat(
    TrackDesign,
    lambda ground: ground.track.design,
    lambda design: RoadGround(build_track(design)),
    lambda ground: short_hash([(it.spans, round(it.length), len(it.patches)) for it in ground.track.routes]),
)
