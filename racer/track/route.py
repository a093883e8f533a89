"""One ribbon of road, as evenly spaced cross-sections.

A place on a route is `along` (metres from its start) and `offset` (metres right of its centre).
The generator keeps cross-sections from crossing each other, so every place on the road has one answer.
"""

import math
from dataclasses import dataclass, field
from typing import Final, NamedTuple

import numpy as np

from racer import geometry
from racer.geometry import Flags, Floats
from racer.track.surfaces import ROAD, VERGE, Surface

SPACING_M: Final = 2.0
LEFT: Final = 0
RIGHT: Final = 1

# More sections than anything moves in a tick, even on the inside of a hairpin.
_WALK: Final = range(12)
_FLIGHT_M: Final = 28.0


class Patch(NamedTuple):
    """A rectangle of another surface on the road, in sections and offsets."""

    surface: Surface
    first: int
    spans: int
    left: float
    right: float


@dataclass(slots=True)
class Section:
    """One cross-section and the road from it to the next, as plain floats for work done every tick."""

    x: float
    y: float
    z: float
    forward_x: float
    forward_y: float
    bank: float
    road_left: float
    road_right: float
    edge_left: float
    edge_right: float
    solid: bool
    on_ramp: bool
    curvature: float
    heading: float
    patches: tuple[Patch, ...] = ()


@dataclass(eq=False)
class Route:
    """Arrays have a row a section. Two columns are [LEFT, RIGHT]; offsets to the left are negative.

    Nothing changes a route once it is made.
    """

    closed: bool
    length: float
    centre: Floats  # x, y, z, with ramps included in z
    bank: Floats  # rise for each metre to the right
    road: Floats  # offsets where the road ends and the verge begins
    edge: Floats  # offsets where the verge ends, at a barrier or a drop
    lift: Floats  # how much of z is ramp
    solid: Flags  # False where a gap runs from this section to the next
    fenced: Flags  # two columns; False along an open edge
    tunnel: Flags
    patches: tuple[Patch, ...] = ()
    spans: int = field(init=False)  # how many pieces of road lie between the sections
    spacing: float = field(init=False)
    forward: Floats = field(init=False)  # in plan
    right: Floats = field(init=False)
    curvature: Floats = field(init=False)
    _sections: list[Section] = field(init=False, default_factory=list)

    def __post_init__(self) -> None:
        self.spans = len(self.centre) if self.closed else len(self.centre) - 1
        self.spacing = self.length / self.spans
        self.forward = geometry.directions(self.centre, self.closed)
        self.right = np.column_stack([self.forward[:, 1], -self.forward[:, 0]])
        self.curvature = geometry.curvatures(self.centre, self.closed)

    @property
    def in_flight(self) -> Flags:
        """From the foot of each ramp to about where a fast kart lands."""
        on_ramp = self.lift > 0
        shifted = [np.roll(on_ramp, step) for step in range(round(_FLIGHT_M / self.spacing))]
        flying: Flags = np.logical_or.reduce(shifted)
        return flying

    @property
    def sections(self) -> list[Section]:
        """A closed route repeats its first section at the end, so `index + 1` is always safe."""
        # The methods here look at `_sections` first, since a property is slow for work done every tick.
        if not self._sections:
            self._sections = self._cut_into_sections()
        return self._sections

    def _cut_into_sections(self) -> list[Section]:
        columns = [
            *self.centre.T,
            *self.forward.T,
            self.bank,
            *self.road.T,
            *self.edge.T,
            self.solid,
            np.roll(self.lift, -1) > self.lift,
            self.curvature,
            np.arctan2(self.forward[:, 1], self.forward[:, 0]),
        ]
        sections = [Section(*row) for row in zip(*[column.tolist() for column in columns], strict=True)]
        for patch in self.patches:
            for index in range(patch.first, patch.first + patch.spans):
                sections[index % len(sections)].patches += (patch,)
        return [*sections, sections[0]] if self.closed else sections

    def points_at(self, offsets: Floats) -> Floats:
        """The point on the road's surface at an offset from every section."""
        across = np.column_stack([self.right, self.bank])
        return self.centre + across * offsets[:, None]

    def span_at(self, along: float) -> tuple[int, float]:
        """The section before a distance, and the share of the way to the next."""
        position = along / self.spacing
        if self.closed:
            index = math.floor(position)
            return index % self.spans, position - index
        index = min(max(int(position), 0), self.spans - 1)
        return index, position - index

    def section_at(self, along: float) -> Section:
        return (self._sections or self.sections)[self.span_at(along)[0]]

    def point(self, along: float, offset: float) -> tuple[float, float, float]:
        index, share = self.span_at(along)
        sections = self._sections or self.sections
        a, b = sections[index], sections[index + 1]
        rest = 1.0 - share
        return (
            (a.x + a.forward_y * offset) * rest + (b.x + b.forward_y * offset) * share,
            (a.y - a.forward_x * offset) * rest + (b.y - b.forward_x * offset) * share,
            (a.z + a.bank * offset) * rest + (b.z + b.bank * offset) * share,
        )

    def locate(self, x: float, y: float, index: int) -> tuple[int, float, float]:
        """The section, along and offset of a point, found by walking from a section near it.

        Walking, where a search would jump, is what keeps the two levels of a bridge apart.
        """
        sections = self._sections or self.sections
        for _ in _WALK:
            a, b = sections[index], sections[index + 1]
            dx, dy = x - a.x, y - a.y
            forward_x, forward_y = a.forward_x, a.forward_y
            past_a = dx * forward_x + dy * forward_y
            past_b = (x - b.x) * b.forward_x + (y - b.y) * b.forward_y
            if past_a < 0.0 and (self.closed or index > 0):
                index = (index - 1) % self.spans
            elif past_b > 0.0 and (self.closed or index < self.spans - 1):
                index = (index + 1) % self.spans
            else:
                break
        share = past_a / (past_a - past_b) if past_a > past_b else 0.5
        share = 0.0 if share < 0.0 else 1.0 if share > 1.0 else share
        forward_x += (b.forward_x - forward_x) * share
        forward_y += (b.forward_y - forward_y) * share
        rightward = (dx - (b.x - a.x) * share) * forward_y - (dy - (b.y - a.y) * share) * forward_x
        return (
            index,
            (index + share) * self.spacing,
            rightward / (forward_x * forward_x + forward_y * forward_y),
        )

    def surface(self, index: int, offset: float) -> Surface:
        section = (self._sections or self.sections)[index]
        if not section.road_left <= offset <= section.road_right:
            return VERGE
        for patch in section.patches:
            if patch.left <= offset <= patch.right:
                return patch.surface
        return ROAD
