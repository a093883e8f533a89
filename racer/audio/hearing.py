"""How something out on the track sounds from the followed kart: from where, how loud, how shifted."""

import math

from racer.audio.mixer import Direction
from racer.sim.kart import KartState

EARSHOT_M = 45.0
_FULL_LEVEL_M = 5.0
_EARS_BEHIND_M = 2.0  # toward the camera, so a kart alongside is not in one ear only
_SOUND_SPEED = 200.0  # slower than the real thing, so that overtaking can be heard


def place(listener: KartState, x: float, y: float, z: float) -> tuple[float, Direction]:
    """The gain, which falls to zero at the edge of earshot, and the direction."""
    dx, dy, dz = x - listener.x, y - listener.y, z - listener.z
    distance = math.hypot(dx, dy, dz)
    gain = _FULL_LEVEL_M / max(distance, _FULL_LEVEL_M) * max(0.0, 1.0 - (distance / EARSHOT_M) ** 2)
    cos, sin = math.cos(listener.heading), math.sin(listener.heading)
    return gain, (dx * sin - dy * cos, dx * cos + dy * sin + _EARS_BEHIND_M, dz)


def doppler(listener: KartState, source: KartState) -> float:
    dx, dy = source.x - listener.x, source.y - listener.y
    parting = ((source.vx - listener.vx) * dx + (source.vy - listener.vy) * dy) / max(math.hypot(dx, dy), 1.0)
    return math.exp(-parting / _SOUND_SPEED)


def nearest_rivals(listener: KartState, rivals: list[KartState], count: int) -> list[KartState]:
    here = listener.x, listener.y, listener.z
    by_distance = sorted([(math.dist(here, (k.x, k.y, k.z)), n) for n, k in enumerate(rivals)])
    return [rivals[n] for distance, n in by_distance[:count] if distance < EARSHOT_M]
