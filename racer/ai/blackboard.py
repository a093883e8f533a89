"""One kart's facts for this tick: only what a player could know. Written by the senses, read by all else.

`along` is metres round the course being driven, `ahead` metres further on from this kart (below zero is
behind), and `offset` metres right of the course's centre.
"""

import math
import random
from collections.abc import Callable
from dataclasses import dataclass, field

from racer.ai.guide import Guide, Note
from racer.ai.skills import Limits
from racer.geometry import wrap
from racer.sim.items.moments import Outlook
from racer.sim.kart import NEVER, KartState
from racer.sim.paint import PaintGrid, Stripe
from racer.track.track import Track


@dataclass(slots=True)
class SeenKart:
    id: int
    ahead: float = 0.0
    offset: float = 0.0
    speed: float = 0.0
    x: float = 0.0
    y: float = 0.0
    is_an_ally: bool = False  # a crewmate, in a crew race

    def off_the_path_of(self, me: KartState) -> float:
        """Metres to either side of the straight line that a kart is travelling on."""
        return abs(((self.x - me.x) * me.vy - (self.y - me.y) * me.vx) / (me.speed or 1.0))


@dataclass(slots=True)
class Thing:
    """Something lying on the road ahead."""

    ahead: float
    offset: float
    radius: float
    hoppable: bool = False
    foreseen: bool = False  # it is part of a set piece, and will be there when the kart is


@dataclass(slots=True)
class Mark:
    """A box on the course at some moment to come."""

    along: float
    offset: float
    half_length: float
    half_width: float
    worth: float  # in metres, for each twelfth of a second that a kart's middle is inside it

    def covers(self, along: float, offset: float, course_length: float) -> bool:
        beside = abs(offset - self.offset) < self.half_width
        return beside and abs(wrap(along - self.along, course_length)) < self.half_length


@dataclass(slots=True)
class PaintRow:
    """One look across the road ahead."""

    along: float  # it counts on past the end of a lap
    line: float  # offsets: of the line, and the furthest that a kart should go
    low: float
    high: float
    curvature: float
    in_a_bend: bool
    stripes: list[Stripe]


@dataclass(slots=True)
class Fork:
    course: int
    ahead: float  # below zero once past it
    rough: bool  # slow going without a turbo
    on_the_line: bool  # the lap being followed went this way
    is_even: bool = False  # the two ways take about the same time
    is_shut: bool = False
    is_the_only_way: bool = False


@dataclass(slots=True)
class Blackboard:
    me: KartState  # its own dashboard: speed, drift, item, warnings, position
    limits: Limits
    chance: random.Random
    speed_class: float
    sees_paint: bool = True
    tick: int = 0
    outlook: Outlook = field(init=False)  # all this, as an item asks about it

    # The road and its paint, for a planner to look at
    track: Track = field(init=False)
    guides: tuple[Guide, ...] = field(init=False)  # one for each course
    road_paint: PaintGrid = field(init=False)
    bodies_at: Callable[[int, float], list[Mark]] | None = None  # of set pieces, at a tick to come

    # Where it is
    guide: Guide = field(init=False)
    note: Note = field(init=False)
    along: float = 0.0
    offset: float = 0.0
    nose_angle: float = 0.0  # radians right of the road's direction
    wall_ahead: float = math.inf  # along its nose, to a barrier or a drop
    wall_behind: float = math.inf
    on_ramp_lip: bool = False
    fork: Fork | None = None  # the next shortcut, or the one that it is on

    # The race
    last_lap: bool = False
    laps_left: int = 0  # with this one
    is_chasing: bool = False  # the director wants it further up the road
    gap_ahead: float = math.inf  # metres to the kart one place up, and one place down
    gap_behind: float = math.inf
    seen: list[SeenKart] = field(default_factory=list)  # ahead or alongside, nearest first
    heard: list[SeenKart] = field(default_factory=list)  # behind, nearest first

    # On the road
    hazards: list[Thing] = field(default_factory=list)
    boxes: list[Thing] = field(default_factory=list)
    pads: list[Thing] = field(default_factory=list)
    paint_rows: list[PaintRow] = field(default_factory=list)  # nearest first; none if it sees no paint
    own_paint_ahead: float = 0.0  # the share of those rows with its colour within reach, and with another
    rival_paint_ahead: float = 0.0
    every_colour_is_own: bool = False
    clear_speed: float = math.inf  # that would bring it to a set piece just as the way is clear
    search_radius: float = 0.0  # shrinks when it hits terrain, so it gives up on what it cannot reach

    # How it is getting on
    item: str | None = None  # held and ready to use
    held_ticks: int = 0
    used_item_at: int = NEVER
    blocked_ticks: int = 0  # pushing, and not moving
    stalled_ticks: int = 0  # since it last got any further round

    def counts_as_own(self, colour: int) -> bool:
        return colour == self.me.entrant.colour or self.every_colour_is_own

    def is_near_a_drop(self) -> bool:
        return self.note.exposed

    def take_stock(self, has_made_headway: bool) -> None:
        """Brings up to date how it is getting on. The senses call this once a tick."""
        me = self.me
        self.item = None if me.roulette_ticks else me.item
        self.held_ticks = self.held_ticks + 1 if self.item and not me.controls.item else 0
        if me.controls.item:
            self.used_item_at = self.tick
        driving = self.tick > 0 and not me.rescue_ticks
        pushing = driving and me.controls.throttle > 0 and math.hypot(me.vx, me.vy) < 1.5
        self.blocked_ticks = self.blocked_ticks + 1 if pushing else 0
        self.stalled_ticks = self.stalled_ticks + 1 if driving and not has_made_headway else 0
