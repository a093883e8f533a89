"""Imagines a fan of ways to steer for the next second or so, and weighs what each would paint and gain.

Arrays here are by arc, then by step along it.
"""

import math
from typing import Final, NamedTuple

import numpy as np

from racer.ai.arena.blackboard import ArenaBoard
from racer.ai.intent import Destination
from racer.geometry import Floats, Ints, lerp
from racer.sim import tuning
from racer.sim.floor_paint import COLOUR_BITS, FloorPaint
from racer.sim.grounds.arena import FEEL
from racer.sim.modes.battle import brushwork
from racer.track.arena.arena import CELL_M

STEPS: Final = 10
STEP_TICKS: Final = 8
_STEP_S: Final = STEP_TICKS * tuning.DT
TURNING_M_S: Final = 8.0
_WALL_COST: Final = 9.0  # in square metres, like every cost here: for each step that is cut off
_DANGER_COST: Final = 40.0
_KART_COST: Final = 14.0
_KART_ROOM_M: Final = 2.4
_KARTS_MINDED_M: Final = 22.0
_OWN_ROAD_GAIN: Final = 0.3  # of each metre on its own colour, where it is in a hurry
_STRAIGHT_THERE_M: Final = 24.0


def _held(steer: float, steps: int = STEPS, then: float = 0.0) -> list[float]:
    return [steer] * steps + [then] * (STEPS - steps)


_GRIPPING: Final = (_held(0.35), _held(1.0, 2), _held(1.0, 5), _held(1.0))
_DRIFTING: Final = (_held(-0.7), _held(-0.1), _held(0.5), _held(1.0), _held(1.0, 4, then=-0.6))
_BRAKING: Final = (_held(1.0, 4), _held(1.0, 7))
_EACH_WAY: Final = (*_GRIPPING, *_BRAKING, *_DRIFTING)
# The wheel at each step; the side of the drift, or 0; and whether it slows right down for the turn.
STEERS: Final = np.array([_held(0.0), *(side * np.array(it) for it in _EACH_WAY for side in (-1, 1))])
SIDES: Final = np.array([0] * (len(STEERS) - 2 * len(_DRIFTING)) + [-1, 1] * len(_DRIFTING))
BRAKES: Final = np.isin(np.arange(len(STEERS)), 1 + 2 * len(_GRIPPING) + np.arange(2 * len(_BRAKING)))

_DRIFTS: Final = (SIDES != 0)[:, None]
_TIGHTNESS: Final = (STEERS * SIDES[:, None] + 1.0) / 2.0
_DRIFT_YAWS: Final = SIDES[:, None] * (
    tuning.DRIFT_YAW_WIDE + (tuning.DRIFT_YAW_TIGHT - tuning.DRIFT_YAW_WIDE) * _TIGHTNESS
)
_HALF_WIDTHS: Final = np.where(
    _DRIFTS,
    brushwork.WIDE_DRIFT_M + (brushwork.TIGHT_DRIFT_M - brushwork.WIDE_DRIFT_M) * _TIGHTNESS,
    brushwork.THIN_M,
)
_SECONDS: Final = (np.arange(STEPS) + 1.0) * _STEP_S
_SOONER_IS_SURER: Final = np.linspace(1.0, 0.6, STEPS)
_FIRST_STEPS: Final = np.arange(STEPS) < 4
_ARCS: Final = np.arange(len(STEERS))


def _turned_by_each_step(yaws: Floats) -> Floats:
    """The kart's travel follows its nose about a step late."""
    turned: Floats = (np.cumsum(yaws, axis=1) - 1.5 * yaws) * _STEP_S * FEEL.turning
    turned[:, 0] = 0.0
    return turned


_TURNED_DRIFTING: Final = _turned_by_each_step(_DRIFT_YAWS)
_TURNED_GRIPPING: Final = _turned_by_each_step(STEERS * ~_DRIFTS)  # for each radian a second of full lock


class Fan(NamedTuple):
    x: Floats
    y: Floats
    z: Floats
    clear_steps: Ints  # by arc, before a wall
    worth: Floats  # by arc


def imagine(board: ArenaBoard, paint: FloorPaint, going_to: Destination) -> Fan:
    me, arena, ways = board.me, paint.arena, board.floor_map.ways
    speed, speed_class = max(me.speed, TURNING_M_S), board.speed_class * FEEL.pace
    braked = np.maximum(speed - tuning.BRAKING * _SECONDS, TURNING_M_S)
    step_m = np.where(BRAKES[:, None], braked, speed) * _STEP_S
    full_lock, full_lock_braked = (
        tuning.steering_yaw_rate(at, me.kind, speed_class) for at in (speed, braked[STEPS // 4])
    )
    locks = np.where(BRAKES, full_lock_braked, full_lock)[:, None]
    headings = me.heading - _TURNED_DRIFTING - _TURNED_GRIPPING * locks
    headings[:, 0] = me.travel_heading
    cos, sin = np.cos(headings), np.sin(headings)
    x, y = me.x + np.cumsum(cos * step_m, axis=1), me.y + np.cumsum(sin * step_m, axis=1)

    # Where the floor is under each step, and how far each arc gets.
    rows, columns = _cells(y, arena.south, arena.rows), _cells(x, arena.west, arena.columns)
    ground, decks = arena.heights[:, rows, columns]
    climbed = np.maximum(np.maximum.accumulate(ground, axis=1), board.floor)
    levels = (decks <= climbed + 1.2).view(np.uint8)
    z = np.where(levels, decks, ground)
    before = np.empty_like(z)
    before[:, 0], before[:, 1:] = board.floor, z[:, :-1]
    is_crowded = ways.crowding[rows, columns] > np.maximum(z, before) + 1.0
    # A kart that is already by a wall needs a few steps to leave it. Without them, every arc is as bad.
    is_leaving = np.logical_and.accumulate(is_crowded, axis=1) & _FIRST_STEPS
    is_blocked = (z > before + 0.36 * step_m + 0.2) | (is_crowded & ~is_leaving)
    is_reached = ~np.logical_or.accumulate(is_blocked, axis=1)
    clear_steps = is_reached.sum(axis=1)

    # What each side of the brush would cover.
    worths, won = np.array(board.worth), np.zeros_like(x)
    for aside in (-0.55 * _HALF_WIDTHS, 0.55 * _HALF_WIDTHS):
        under = (
            levels,
            _cells(y - cos * aside, arena.south, arena.rows),
            _cells(x + sin * aside, arena.west, arena.columns),
        )
        kinds = paint.cells[under] & COLOUR_BITS
        seen = worths[kinds] * board.limits.paint_heed + (1.0 - board.limits.paint_heed)
        won += seen * arena.takes_paint[under] * _HALF_WIDTHS
        won += (kinds == me.entrant.colour + 1) * (_OWN_ROAD_GAIN * going_to.haste / 2)
    worth = (won * is_reached * step_m) @ _SOONER_IS_SURER - _WALL_COST * (STEPS - clear_steps)

    last = _ARCS, np.maximum(clear_steps - 1, 0)
    drives = ways.drives_m[:, going_to.district]
    straight_m = board.distance_to(going_to.x, going_to.y)
    if (
        going_to.exact
        and straight_m < _STRAIGHT_THERE_M
        and drives[board.node] < straight_m + _STRAIGHT_THERE_M / 2
    ):
        misses = np.hypot(x - going_to.x, y - going_to.y) + 100.0 * ~is_reached
        gained_m = lerp(3.0, 1.0, straight_m / _STRAIGHT_THERE_M) * (straight_m - misses.min(axis=1))
    else:
        gained_m = drives[board.node] - drives[ways.nodes_at(levels[last], rows[last], columns[last])]
    reach_m = 2 * STEPS * _STEP_S * speed
    worth += going_to.haste * np.minimum(np.maximum(gained_m, -reach_m), reach_m)
    return Fan(x, y, z, clear_steps, worth - _cost_of_what_is_in_the_way(x, y, board, going_to))


def _cells(metres: Floats, start: float, count: int) -> Ints:
    cells: Ints = np.minimum(np.maximum(((metres - start) / CELL_M).astype(np.intp), 0), count - 1)
    return cells


def _cost_of_what_is_in_the_way(x: Floats, y: Floats, board: ArenaBoard, going_to: Destination) -> Floats:
    cost, me = np.zeros(len(x)), board.me
    for danger in board.dangers:
        cost += _DANGER_COST * ((x - danger.x) ** 2 + (y - danger.y) ** 2 < (danger.radius + 1.2) ** 2).any(
            axis=1
        )
    for kart in (*board.rivals, *board.mates):
        if (
            kart.id != going_to.through
            and math.dist((kart.x, kart.y, kart.z), (me.x, me.y, me.z)) < _KARTS_MINDED_M
        ):
            apart = (x - (kart.x + kart.vx * _SECONDS)) ** 2 + (y - (kart.y + kart.vy * _SECONDS)) ** 2
            cost += _KART_COST * (apart < _KART_ROOM_M**2).any(axis=1)
    return cost * board.limits.foresight
