"""A rival made from a recorded lap. It is an AI like any other, whose tree also asks how that lap went."""

from dataclasses import dataclass

from racer.ai.nodes.goals import SeekABox, is_empty_handed
from racer.ai.nodes.imitation import DriftWhereTheLapDid, GoTheLapsWay, KeepTheLapsPace
from racer.ai.nodes.racecraft import Barge, Overtake, is_safe_to_fight
from racer.ai.personality import (
    Personality,
    racer,
    use_items_at_their_best,
    what_to_go_for,
)
from racer.ai.pilot.lanes import LaneWeights
from racer.ai.tree import Cooldown, Node, Together, While
from racer.language import tr_later
from racer.sim.tuning import ticks
from racer.track.laps.line import Line
from racer.track.laps.pace import Pace

ECHO = tr_later("echo")  # the name of its personality


@dataclass(frozen=True, eq=False)
class LapRival:
    name: str
    animal: str
    kart: str
    line: Line
    pace: Pace
    speed_class: float  # that the lap was driven at; in a faster class its speeds rise in step

    def personality(self) -> Personality:
        return Personality(ECHO, self._tree, LaneWeights(habit_m=0.0))

    def _tree(self) -> Node:
        habits: list[Node] = [GoTheLapsWay()]
        if self.pace.speeds:
            habits.append(KeepTheLapsPace(self.pace.speeds, self.speed_class))
        if self.pace.drifts:
            habits.append(DriftWhereTheLapDid(self.pace.drifts))
        return racer(
            ECHO,
            Together("drive like the lap", *habits),
            what_to_go_for(
                While(is_empty_handed, SeekABox(detour_m=1.0)),
                Overtake(),
                While(is_safe_to_fight, Cooldown(Barge(), run_ticks=ticks(1), rest_ticks=ticks(4))),
            ),
            use_items_at_their_best(),
        )
