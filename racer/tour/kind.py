"""What the tour asks of a kind of event: a race to hold it in, one figure to judge it by, and words."""

from typing import ClassVar

from racer.sim.kart import KartState
from racer.sim.modes.circuit import Circuit
from racer.sim.state import RaceState


class EventKind:
    """One object serves every event of its kind, so it remembers nothing."""

    name: ClassVar[str]  # in the tour's file, and in the JSON of `tour`
    title: ClassVar[str]  # marked with `tr_later`
    how: ClassVar[str]  # to do well: marked with `tr_later`, with actions as its fields
    mode: ClassVar[str] = Circuit.name
    least_karts: ClassVar[int] = 1
    has_items: ClassVar[bool] = False
    one_crew: ClassVar[bool] = False  # whether every kart has the player's colour
    less_is_better: ClassVar[bool] = False
    adds_up: ClassVar[bool] = True  # whether a goal stays met once it has been

    def figure(self, kart: KartState, state: RaceState) -> float:
        """How the player stands now. It is rounded as it is shown, since that is what is judged."""
        raise NotImplementedError

    def reading(self, figure: float) -> str:
        raise NotImplementedError

    def goal(self, figure: float, rival: str) -> str:
        raise NotImplementedError

    def is_settled(self, kart: KartState, state: RaceState) -> bool:
        """Whether the figure stands as it is."""
        return kart.finish_time is not None

    def is_secret(self, state: RaceState) -> bool:
        """Whether the HUD must keep the figure to itself for now."""
        return False

    def meets(self, figure: float, goal: float) -> bool:
        return figure <= goal if self.less_is_better else figure >= goal
