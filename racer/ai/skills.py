"""How well a driver drives. Skill never touches the kart: it only sets limits that a person has too."""

from dataclasses import dataclass, fields

from racer.geometry import lerp
from racer.sim.tuning import ticks


@dataclass(frozen=True)
class Skills:
    """Each runs from 0, a small child, to 1, an expert. A master has them all, and plans ahead as well."""

    line: float
    cornering: float
    throttle: float
    drifting: float
    boosts: float
    paint: float
    items: float
    awareness: float
    planning: float = 0.0  # how far beyond 1 it is

    @classmethod
    def all_at(cls, level: float) -> "Skills":
        return cls(*[min(level, 1.0)] * (len(fields(cls)) - 1), *[max(level - 1.0, 0.0)])

    @property
    def overall(self) -> float:
        each = [getattr(self, skill.name) for skill in fields(self)[:-1]]
        return sum(each) / len(each) + self.planning


class Limits:
    """What a set of skills means at the wheel."""

    def __init__(self, skills: Skills) -> None:
        self.skills = skills
        # line
        self.wander_m = 4.0 * (1.0 - skills.line) ** 1.3
        self.apex_share = lerp(0.15, 1.0, skills.line)  # the rest of the way it keeps to the middle
        self.steering_ticks = 1 + round(8 * (1.0 - skills.line) ** 2)  # between corrections
        # cornering: the sideways pull it dares, in m/s². A kart can hold about 35 in a drift.
        self.dared_grip = lerp(2.9, 6.0, skills.cornering) ** 2
        # throttle: how long it lifts off, every few seconds
        self.hesitation_ticks = ticks(1.3 * (1.0 - skills.throttle))
        # drifting
        self.drift_chance = 1.0 - (1.0 - skills.drifting) ** 1.4
        self.fluff_chance = 0.7 * (1.0 - skills.drifting)
        # boosts and tricks
        self.stunt_chance = skills.boosts
        # paint: how far ahead it reads the stripes, and how much of their worth it sees
        self.paint_sight_m = lerp(18.0, 50.0, skills.paint)
        self.paint_heed = min(1.0, 1.25 * skills.paint)
        # items
        self.item_reaction_ticks = ticks(lerp(0.9, 0.08, skills.items))
        # awareness
        self.sight_m = 110.0 if skills.planning else lerp(22.0, 60.0, skills.awareness)
        self.foresight = min(1.0, 1.4 * skills.awareness)  # how much of a set piece's motion it allows for
        self.decision_ticks = ticks(lerp(0.5, 0.1, skills.awareness))
        # planning
        self.plans_ahead = skills.planning > 0.0
