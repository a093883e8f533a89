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
    picture: ClassVar[str]  # in models/
    mode: ClassVar[str] = Circuit.name
    least_karts: ClassVar[int] = 1
    needs_a_rival: ClassVar[bool] = False
    has_items: ClassVar[bool] = False
    one_crew: ClassVar[bool] = False  # whether every kart has the player's colour
    counts_places: ClassVar[bool] = False  # if not, the HUD shows none
    less_is_better: ClassVar[bool] = False
    adds_up: ClassVar[bool] = True  # whether a goal stays met once it has been
    easiest_goal: ClassVar[float] = 1  # any easier would give a star for doing nothing
    goal_step: ClassVar[float] = 1  # measured goals are rounded to this

    def figure(self, kart: KartState, state: RaceState, counted_m: float) -> float:
        """How the player stands now. It is rounded as it is shown, since that is what is judged."""
        raise NotImplementedError

    def counts_the_road(self, kart: KartState) -> bool:
        """Whether the ground that the kart is gaining now is added to `counted_m`."""
        return False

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

    def star_at_stake(self, goals_met: int) -> int:
        """The one that the HUD shows the goal of, from 0."""
        return goals_met

    def share_of(self, figure: float, goal: float) -> float:
        """How full the HUD's bar is."""
        return figure / goal

    def score(self, figure: float) -> float:
        """Higher is better. The score of a score is its figure again."""
        return -figure if self.less_is_better else figure

    def meets(self, figure: float, goal: float) -> bool:
        return self.score(figure) >= self.score(goal)
