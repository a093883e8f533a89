"""What the tree wants this tick. The pilot turns it into controls."""

from dataclasses import dataclass

from racer.controls import Controls
from racer.track.track import LAP


@dataclass(slots=True)
class Goal:
    """Be at this offset, this far ahead."""

    ahead: float
    offset: float
    why: str
    now_or_never: bool = False  # it will soon be past, so it is worth a second move on a straight
    winds: bool = False  # it moves across the road, and is followed even on a straight
    through: int | None = None  # a kart that it means to touch, so the pilot does not dodge it
    worth_m: float = 0.0  # what a planner would give up to get there. It finds pads and paint by itself


@dataclass(slots=True)
class Destination:
    """Where to go in an arena."""

    x: float
    y: float
    district: int  # that it is in
    why: str
    haste: float  # the square metres of paint that it would give up to be a metre nearer
    exact: bool = False  # it must pass over the very spot
    through: int | None = None  # a kart that it means to touch


@dataclass(slots=True)
class Intent:
    manoeuvre: Controls | None = None  # takes the wheel from the pilot
    goal: Goal | None = None
    destination: Destination | None = None
    course: int = LAP
    speed: float | None = None  # hold this, in place of going as fast as it can
    drift_side: int | None = None  # drift this way now, or with 0 do not; None leaves it to the pilot
    drift_every_bend: bool = False
    hop: bool = False
    use_item: bool = False
    aim_behind: bool = False
