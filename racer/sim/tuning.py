"""Every number that decides how the game plays. Metres, seconds and radians unless a name says ticks.

Nothing here depends on who is driving: difficulty has no way to reach the kart.
"""

from dataclasses import dataclass
from enum import StrEnum
from typing import Final

RULES_VERSION: Final = 5  # replays carry a hash of this module; raise this when a rule's code changes

TICKS_PER_SECOND: Final = 60
DT: Final = 1 / TICKS_PER_SECOND


def ticks(seconds: float) -> int:
    return round(seconds * TICKS_PER_SECOND)


@dataclass(frozen=True)
class KartType:
    """Multiples of the base handling below."""

    name: str
    acceleration: float
    top_speed: float
    turning: float
    mass: float


LIGHT: Final = KartType("light", acceleration=1.18, top_speed=0.9965, turning=1.06, mass=0.8)
MEDIUM: Final = KartType("medium", acceleration=1.0, top_speed=1.0, turning=1.0, mass=1.0)
HEAVY: Final = KartType("heavy", acceleration=0.84, top_speed=1.003, turning=0.95, mass=1.35)
KART_TYPES: Final = {kind.name: kind for kind in (LIGHT, MEDIUM, HEAVY)}


@dataclass(frozen=True)
class Feel:
    """How a ground suits the handling to itself, for every kart alike. The first four are multiples."""

    pace: float = 1.0
    turning: float = 1.0
    reversing: float = 1.0
    flow_gain: float = 1.0
    sticky_scrub: float = 0.08  # top speed lost on another crew's colour
    sticky_in_a_drift: float = 0.0


# The body: a sphere held clear of the road, because one that rests on triangles hops at their seams.
RADIUS: Final = 0.85
RIDE_HEIGHT: Final = RADIUS + 0.25
SUSPENSION_RATE: Final = 18.0
GRAVITY: Final = 26.0
DOWNFORCE: Final = 45.0  # how hard the road can fall away, beyond gravity, before the wheels leave it
RAMP_KICK: Final = 4.5  # extra lift off the lip of a ramp
RAMP_KICK_SPEED: Final = 18.0  # slower karts get less of it

# Engine and brakes
SPEED_CLASSES: Final[tuple[float, ...]] = (20.0, 25.0, 30.0)
TOP_SPEED: Final = 25.0
ACCELERATION: Final = 15.0
PULL_FADE: Final = 0.85  # the share of that which is gone at top speed
SLOPE_SPEED: Final = 0.25  # top speed lost for each unit of grade
BOOST_ACCELERATION: Final = 40.0
BRAKING: Final = 30.0
COASTING: Final = 5.0
OVERSPEED_DECAY: Final = 2.0  # the share of any speed above the limit that is lost each second
ROUGH_DECAY: Final = 3.5  # the same on rough ground or in a spin
REVERSE_SPEED: Final = 9.0
REVERSE_ACCELERATION: Final = 16.0

# Steering
STEER_RATE: Final = 1 / 0.15
STEER_RETURN_RATE: Final = 1 / 0.08
MIN_TURN_RADIUS: Final = 4.2
YAW_RATE_SLOW: Final = 1.9
YAW_RATE_FAST: Final = 0.92  # at top speed
PIVOT_SPEED: Final = 4.0  # with a pedal down a kart turns as if at least this fast, so a wall never pins it
STEER_SCRUB: Final = 0.06  # top speed lost at full lock; drifting loses none
AIR_STEERING: Final = 0.45
GRIP: Final = 13.0  # how fast the direction of travel follows the nose

# Hop and drift
HOP_SPEED: Final = 3.4
HOP_TICKS: Final = ticks(0.26)
DRIFT_BUFFER_TICKS: Final = ticks(0.15)  # a press just before landing still hops
DRIFT_CHOICE_TICKS: Final = ticks(0.45)  # steering this soon after the hop still picks a side
DRIFT_CHOICE_STEER: Final = 0.25
DRIFT_MIN_SPEED: Final = 9.0
DRIFT_STALL_TICKS: Final = ticks(0.4)  # a bump does not break a drift; staying slow does
DRIFT_YAW_WIDE: Final = 0.22
DRIFT_YAW_TIGHT: Final = 1.35
DRIFT_GRIP: Final = 6.0
DRIFT_CHARGE_WIDE: Final = 0.2
DRIFT_TIER_TICKS: Final = (ticks(0.8), ticks(1.6), ticks(2.5))
DRIFT_BOOST_TICKS: Final = (ticks(0.6), ticks(1.4), ticks(2.3))
# Snaking: straight after the smallest boost, a drift the other way charges slowly.
SWITCHBACK_TICKS: Final = ticks(1.2)
SWITCHBACK_CHARGE: Final = 0.45


class Boost(StrEnum):
    DRIFT = "drift"
    PAD = "pad"
    START = "start"
    TRICK = "trick"
    SLIPSTREAM = "slipstream"
    TURBO = "turbo"
    ROLLER = "roller"
    SURGE = "surge"


# Speed modifiers. `top_speed_factor` is the one rule that combines them.
BOOST_GAIN: Final = {
    Boost.DRIFT: 0.28,
    Boost.PAD: 0.32,
    Boost.START: 0.2,
    Boost.TRICK: 0.22,
    Boost.SLIPSTREAM: 0.14,
    Boost.TURBO: 0.36,
    Boost.ROLLER: 0.24,
    Boost.SURGE: 0.28,
}
FLOW_GAINS: Final[tuple[float, ...]] = (0.0, 0.02, 0.06, 0.15)  # with none, and at each step
ROAD_FEEL: Final = Feel()
SPIN_SPEED: Final = 0.25

POLE_BEHIND: Final = 4.0  # the grid: two staggered columns behind the line
GRID_STEP: Final = 3.0
GRID_OFFSET: Final = 2.6

PAD_TICKS: Final = ticks(0.9)
COUNTDOWN_TICKS: Final = ticks(3)
START_WINDOW_TICKS: Final = ticks(1.0)  # throttle first pressed while "1" shows
START_BOOST_TICKS: Final = ticks(1.0)
TRICK_WINDOW_TICKS: Final = ticks(0.3)  # either side of leaving the ramp
TRICK_BOOST_TICKS: Final = ticks(0.7)
SLIPSTREAM_REACH: Final = 13.0
SLIPSTREAM_HALF_WIDTH: Final = 1.5
SLIPSTREAM_MIN_SPEED: Final = 15.0
SLIPSTREAM_CHARGE_TICKS: Final = ticks(1.4)
SLIPSTREAM_BOOST_TICKS: Final = ticks(1.1)

# Walls and other karts
WALL_BOUNCE: Final = 0.2
WALL_SCRUB: Final = 0.3  # of the speed along the wall, at the squarest hit
WALL_DRAG: Final = 5.0
WALL_ALIGN: Final = 0.6  # the share of the way to the wall's direction that each touch turns the nose
WALL_GLANCE: Final = 1.0  # a nose within this angle of the wall is turned along it
WALL_EASE_ANGLE: Final = 2.3
WALL_EASE_RATE: Final = 2.5
WALL_HIT_SPEED: Final = 3.0
KART_BOUNCE: Final = 0.3
SHOVE_SPEED: Final = 1.5  # the least that two karts part at, nose to tail and side by side
SIDE_SHOVE_SPEED: Final = 4.5
SHOVE_SLIDE_TICKS: Final = ticks(0.25)  # the tyres grip as in a drift for this long

# Rescue
RESCUE_TICKS: Final = ticks(1.5)
FALL_DEPTH: Final = 3.5
LOST_TICKS: Final = ticks(1.5)
JUMP_RUN_UP: Final = 30.0
WRONG_WAY_TICKS: Final = ticks(1.0)

# Paint
PAINT_COLOURS: Final = 4
PAINT_CELL_WIDTH: Final = 0.5
TRAIL_HALF_WIDTH: Final = 0.9
TRAIL_BEHIND: Final = 2.2  # laid this far back, so a kart never gains from the paint it is still laying
PAINT_GRACE_TICKS: Final = ticks(0.25)
WHEEL_REACH: Final = 0.6  # to each side, within which a kart is on its own colour
START_LANES_M: Final = 100.0
START_LANES_TICKS: Final = ticks(2.5)  # before GO, when they begin to roll out
FLOW_STEPS: Final = len(FLOW_GAINS) - 1
FLOW_FILL_TICKS: Final = ticks(2.0)
FLOW_FADE_TICKS: Final = ticks(3.0)  # on bare road
FLOW_DRAIN_TICKS: Final = ticks(0.7)  # on another colour, or off the road
SURGE_CHARGE_TICKS: Final = ticks(1.7)  # of full flow
SURGE_BOOST_TICKS: Final = ticks(1.6)
STEALING_CHARGE: Final = 1.5  # how much faster a drift charges over another crew's colour

# Items. Each one's own numbers are in its module.
ODDS_GAPS: Final[tuple[float, ...]] = (0.0, 30.0, 90.0, 200.0)  # metres behind the leader; odds blend between
BOX_SPACING: Final = 2.2
BOX_REACH: Final = 1.5
BOX_RETURN_TICKS: Final = ticks(1)  # any longer, and half of a close pack goes without
MOST_USES: Final = 3  # each box opened with an item in hand adds a use, up to this
ROULETTE_TICKS: Final = ticks(0.9)
TRUCE_TICKS: Final = ticks(6)  # nothing hits this soon after GO
SPIN_TICKS: Final = ticks(0.9)
IMMUNE_TICKS: Final = ticks(2)
OWNER_SAFE_TICKS: Final = ticks(1)
ROLLER_HALF_WIDTH: Final = 2.0
SHOT_RADIUS: Final = 0.55
WARNING_TICKS: Final = ticks(1.6)


def top_speed_factor(boost_gain: float, flow_gain: float, surface_speed: float, spinning: bool) -> float:
    """The strongest boost and the flow add up; the worst drag multiplies. A boost ignores slow ground."""
    drag = SPIN_SPEED if spinning else 1.0 if boost_gain and surface_speed < 1.0 else surface_speed
    return (1.0 + boost_gain + flow_gain) * drag


def steering_yaw_rate(speed: float, kind: KartType, speed_class: float) -> float:
    """How fast full lock turns a kart that is not drifting."""
    share = speed / speed_class if speed < speed_class else 1.0
    at_speed = (YAW_RATE_SLOW + (YAW_RATE_FAST - YAW_RATE_SLOW) * share) * kind.turning
    tightest = speed / MIN_TURN_RADIUS
    return tightest if tightest < at_speed else at_speed


def grip(sliding: bool, surface_grip: float) -> float:
    """How fast the direction of travel follows the nose."""
    return (DRIFT_GRIP if sliding else GRIP) * surface_grip


def drift_yaw_rate(tightness: float) -> float:
    """How fast a drift turns, from steering fully out of it (0) to fully into it (1).

    It is the same for every kart, so the same corner earns every kart the same boost.
    """
    return DRIFT_YAW_WIDE + (DRIFT_YAW_TIGHT - DRIFT_YAW_WIDE) * tightness


def drift_charge_rate(tightness: float) -> float:
    return DRIFT_CHARGE_WIDE + (1.0 - DRIFT_CHARGE_WIDE) * tightness
