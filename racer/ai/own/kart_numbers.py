"""The start of every observation: a kart's own dashboard. docs/learning.md explains each number.

Trained drivers depend on the order and scale of these, here and in the two modules beside this one.
A change to either needs a new version of the environment.
"""

import math
from typing import Final

from racer.ai.blackboard import Blackboard
from racer.geometry import wrap
from racer.sim import tuning
from racer.sim.items import ITEMS
from racer.sim.items.moments import Purpose

FASTEST_M_S: Final = 50.0
_LONGEST_BOOST_TICKS: Final = tuning.ticks(2.5)
# By purpose, not by name, so that a new item changes nothing here.
_PURPOSES: Final = (Purpose.ATTACK, Purpose.DEFEND, Purpose.SPEED_UP, Purpose.PAINT)
_ITEM_NUMBERS: Final[dict[str | None, list[float]]] = {None: [0.0] * 5} | {
    name: [1.0, *(float(any(it.purpose is purpose for it in item.moments)) for purpose in _PURPOSES)]
    for name, item in ITEMS.items()
}

KART_NAMES: Final = (
    *("speed", "slide", "wheel", "grounded", "drift_held", "drift_side", "drift_charge", "boost_left"),
    *("flow", "surge_charge", "on_own_paint", "on_rival_paint", "on_rough", "helpless", "threatened"),
    *("on_ramp_lip", "stuck"),
    *("item", "item_attacks", "item_defends", "item_speeds_up", "item_paints"),
)


def kart_numbers(board: Blackboard) -> list[float]:
    me = board.me
    return [
        me.speed / FASTEST_M_S,
        wrap(me.heading - me.travel_heading) / (math.pi / 4),
        me.steer,
        me.grounded,
        me.controls.drift,
        me.drift.side,
        me.drift.charge / tuning.DRIFT_TIER_TICKS[-1],
        max(me.boosts.values()) / _LONGEST_BOOST_TICKS if me.boosts else 0.0,
        me.flow,
        me.surge_ticks / tuning.SURGE_CHARGE_TICKS,
        me.own_paint_ticks > 0,
        me.on_rival_paint,
        me.surface.rough,
        me.spin_ticks > 0 or me.rescue_ticks > 0,
        me.threat is not None,
        board.on_ramp_lip,
        board.stalled_ticks / tuning.ticks(5),
        *_ITEM_NUMBERS[board.item],
    ]


def names_for(things: tuple[str, ...], parts: tuple[str, ...]) -> list[str]:
    return [f"{thing}_{part}" for thing in things for part in parts]
