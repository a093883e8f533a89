"""The camera sets the pace, and a soft buffer at each end of its view shoves karts back into it.

It is part of the race and not of the picture, so it treats people and AIs alike, and a replay repeats it.
"""

import math

from racer.geometry import approach, clamp, wrap
from racer.sim.kart import KartState
from racer.sim.modes.creek import creek_tuning as tuning
from racer.sim.modes.creek.state import CreekState
from racer.sim.tuning import DT
from racer.track.creek import Creek

_NODE_SEARCH_M = 30.0


def move_camera(run: CreekState, creek: Creek, speed_class: float) -> None:
    section, _ = creek.lap.span_at((run.back + run.front) / 2)
    left = max(0.0, creek.finish + tuning.CAMERA_OVERRUN - run.back)
    stopping = math.sqrt(tuning.CAMERA_ACCELERATION * left)
    wanted = min(speed_class * tuning.CAMERA_PACE * creek.paces.item(section), stopping)
    run.pace = approach(run.pace, wanted, tuning.CAMERA_ACCELERATION * DT)
    run.back += run.pace * DT


def shove(kart: KartState, run: CreekState, creek: Creek) -> tuple[float, float]:
    """The velocity at which a buffer carries the kart. It is kept apart, or the tyres would resist it."""
    along, offset = kart.place.along, kart.place.offset
    depth = run.shoves[kart.id] = _depth_in_buffer(along, run)
    if not depth:
        return 0.0, 0.0
    section = creek.section(kart.place)
    node = min(
        creek.nodes_between(along, along + _NODE_SEARCH_M),
        key=lambda node: math.dist(node, (along, offset)),
        default=(along + _NODE_SEARCH_M, 0.0),
    )
    onward = tuning.SHOVE_SPEED * depth * abs(depth)
    aside = clamp(
        (node[1] - offset) * tuning.SIDE_SHOVE_RATE, -tuning.SIDE_SHOVE_SPEED, tuning.SIDE_SHOVE_SPEED
    )
    aside *= depth * depth

    if depth > 0.0:
        turn = wrap(section.heading - math.atan2(node[1] - offset, node[0] - along + 4.0) - kart.heading)
        kart.heading = wrap(kart.heading + approach(0.0, turn, tuning.BACK_WAVE_TURN * depth * DT))
    gaining = kart.vx * section.forward_x + kart.vy * section.forward_y - (run.pace if depth < 0.0 else 0.0)
    if gaining * depth < 0.0:
        lost = gaining * tuning.HEAD_WAVE * abs(depth) * DT
        kart.vx -= section.forward_x * lost
        kart.vy -= section.forward_y * lost
    return (
        section.forward_x * onward + section.forward_y * aside,
        section.forward_y * onward - section.forward_x * aside,
    )


def _depth_in_buffer(along: float, run: CreekState) -> float:
    behind = 1.0 - (along - run.back) / tuning.BACK_BUFFER
    ahead = 1.0 - (run.front - along) / tuning.FRONT_BUFFER
    return clamp(behind, 0.0, tuning.DEEPEST_SHOVE) - clamp(ahead, 0.0, tuning.DEEPEST_SHOVE)
