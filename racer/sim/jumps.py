"""Whether a track's gaps can be cleared."""

import math

from racer import geometry
from racer.causes import Cause
from racer.sim import tuning
from racer.track.track import Track

_SLOWEST_BOOST = (
    min(tuning.SPEED_CLASSES) * tuning.LIGHT.top_speed * (1 + tuning.BOOST_GAIN[tuning.Boost.PAD])
)


def jump_warnings(track: Track) -> list[Cause]:
    warnings = []
    for route in track.routes:
        for lip, landing in geometry.runs(~route.solid, closed=False):
            slope = (route.centre[lip, 2] - route.centre[lip - 1, 2]) / route.spacing
            speed = _SLOWEST_BOOST * (1 - tuning.SLOPE_SPEED * slope) / math.hypot(1, slope)
            seconds = (landing - lip) * route.spacing / speed
            rise = (speed * slope + tuning.RAMP_KICK) * seconds - tuning.GRAVITY * seconds**2 / 2
            if route.centre[lip, 2] + rise < route.centre[landing % len(route.centre), 2]:
                warnings.append(
                    Cause(
                        "the gap at {along:.0f} m is too long for the slowest karts to clear",
                        along=lip * route.spacing,
                    )
                )
    return warnings
