"""What a piece of creek can say. Places are metres `along` from its start and `offset` right of its middle.

Every obstacle is an oval that lies with the stream and stands clear of the others and of the banks.
That is why no piece has a pocket: whatever a kart meets, it slides off downstream.
"""

import math
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Literal, NamedTuple

JOIN_WIDTH_M = 21.0  # every piece begins and ends this wide, so any follows any other


class Species(StrEnum):
    LADYBIRD = "ladybird"
    SKATER = "skater"
    BUTTERFLY = "butterfly"
    DRAGONFLY = "dragonfly"


class Spot(NamedTuple):
    along: float
    offset: float


@dataclass(frozen=True, slots=True)
class Obstacle:
    kind: Literal["rock", "island", "log"]
    along: float
    offset: float
    half_length: float
    half_width: float
    slant: float = 0.0  # metres to the right for each metre downstream

    def middle_at(self, along: float) -> float:
        return self.offset + self.slant * (along - self.along)

    def half_width_at(self, along: float, margin: float) -> float:
        """Of the oval that is `margin` bigger all round. Zero beyond its ends."""
        share = (along - self.along) / (self.half_length + margin)
        return (self.half_width + margin) * math.sqrt(max(0.0, 1.0 - share * share))

    def covers(self, along: float, offset: float, margin: float) -> bool:
        return abs(offset - self.middle_at(along)) < self.half_width_at(along, margin)


class Swarm(NamedTuple):
    species: Species
    along: float
    offset: float
    size: int = 1


class Fall(NamedTuple):
    along: float
    drop_m: float


class Sight(NamedTuple):
    """One of the forest's landmarks, on the bank."""

    prop: str
    along: float
    offset: float


@dataclass(frozen=True, kw_only=True)
class Piece:
    name: str
    length: float
    widths: tuple[float, ...]  # evenly spaced between its two ends
    turns: tuple[float, ...] = (0.0,)  # degrees to the left, over equal stretches
    pace: float = 1.0  # of the camera, as a multiple of its usual one
    falls: tuple[Fall, ...] = ()
    obstacles: tuple[Obstacle, ...] = ()
    nodes: tuple[Spot, ...]  # good places to be, with nothing to join one to the next
    swarms: tuple[Swarm, ...] = ()
    sights: tuple[Sight, ...] = ()

    def placed(self, start: float, side: int) -> "Piece":
        """The same piece, `start` metres down a creek, and mirrored when `side` is -1."""
        return replace(
            self,
            turns=tuple(turn * side for turn in self.turns),
            falls=tuple(fall._replace(along=fall.along + start) for fall in self.falls),
            obstacles=tuple(
                replace(it, along=it.along + start, offset=it.offset * side, slant=it.slant * side)
                for it in self.obstacles
            ),
            nodes=tuple(Spot(it.along + start, it.offset * side) for it in self.nodes),
            swarms=tuple(it._replace(along=it.along + start, offset=it.offset * side) for it in self.swarms),
            sights=tuple(it._replace(along=it.along + start, offset=it.offset * side) for it in self.sights),
        )
