"""How an item tells the AIs when it is worth using. Each personality chooses among the purposes."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import Protocol

from racer.sim.kart import KartState


class Outlook(Protocol):
    """What an item may ask of a driver: only what a player could see."""

    @property
    def me(self) -> KartState: ...

    @property
    def speed_class(self) -> float: ...

    @property
    def gap_ahead_m(self) -> float:
        """To the kart one place up. Infinite for the leader."""

    @property
    def own_paint_ahead(self) -> float:
        """The share of the road just ahead on which its own colour is within reach."""

    @property
    def rival_paint_ahead(self) -> float: ...

    def has_a_kart_in_line(self, nearest_m: float, furthest_m: float) -> bool: ...

    def has_a_follower(self) -> bool: ...

    def has_a_follower_in_line(self) -> bool: ...

    def will_have_a_kart_at(self, ahead_m: float, in_seconds: float, within_m: float) -> bool: ...

    def has_a_bend_at(self, ahead_m: float) -> bool: ...

    def is_settled_on_the_road(self) -> bool:
        """Whether it is facing the way of the race, with its wheels on the road and no jump just ahead."""

    def has_open_road(self) -> bool:
        """Whether a boost now would not have to be braked away."""

    def is_heading_for_rough_ground(self) -> bool: ...


class Purpose(Enum):
    ATTACK = auto()
    DEFEND = auto()
    SPEED_UP = auto()
    CROSS_ROUGH_GROUND = auto()
    PAINT = auto()


@dataclass(frozen=True)
class Moment:
    purpose: Purpose
    is_now: Callable[[Outlook], bool]  # the inspector shows this function's name
    behind: bool = False  # whether to look back, and so throw it backward
