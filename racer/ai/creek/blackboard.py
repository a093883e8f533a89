"""What an AI knows in the creek: its own kart, and whatever is in the camera's view."""

import math
from dataclasses import dataclass, field

from racer.ai.blackboard import Blackboard
from racer.geometry import lerp, wrap
from racer.sim.modes.creek.state import Bug
from racer.sim.tuning import ticks
from racer.track.creek.piece import Obstacle, Spot


class CreekLimits:
    """What skill means in the creek. These are all limits that a person has too."""

    def __init__(self, skill: float) -> None:
        self.decision_ticks = ticks(lerp(0.8, 0.1, skill))
        self.noticing_ticks = ticks(lerp(1.5, 0.2, skill))  # before it sees a new bug
        self.overlook_chance = 0.75 * (1.0 - skill) ** 2  # that it never does
        self.widest_search_m = lerp(8.0, 32.0, skill)
        self.aim_error_m = 4.8 * (1.0 - skill)
        self.lead = skill  # how much of a bug's movement it allows for
        self.hurry = lerp(0.95, 2.0, skill)  # times the camera's pace
        self.look_ahead_m = lerp(4.0, 12.0, skill)  # for rocks
        self.tact_m = lerp(3.0, 10.0, skill)  # how far it goes out of its way to leave a rival's bug alone
        self.drift_chance = skill * skill


@dataclass(slots=True, kw_only=True)
class CreekBoard(Blackboard):
    """`along` is metres down the stream, and `nose_angle` is from the way that it flows."""

    creek_limits: CreekLimits
    pace: float = 0.0
    view_back: float = 0.0
    share_of_view: float = 0.0  # where it is itself, from 0 at the back edge to 1 at the front
    middle_nodes: list[Spot] = field(default_factory=list)  # in the middle of the view
    bugs: list[Bug] = field(default_factory=list)  # in view, and inside the search radius
    rivals: list[Spot] = field(default_factory=list)
    obstacles: list[Obstacle] = field(default_factory=list)
    half_width: float = 0.0

    def distance_to(self, along: float, offset: float) -> float:
        return math.hypot(along - self.along, offset - self.offset)

    def is_a_rival_nearer(self, along: float, offset: float) -> bool:
        mine = self.distance_to(along, offset)
        return any(math.dist(rival, (along, offset)) < mine for rival in self.rivals)

    def bearing_of(self, along: float, offset: float) -> float:
        """Radians right of its nose."""
        return wrap(math.atan2(offset - self.offset, along - self.along) - self.nose_angle)
