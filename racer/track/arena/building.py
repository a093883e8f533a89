"""Builds an arena from its design, and refuses one that could not be played, saying why."""

from collections.abc import Iterator, Sequence

import numpy as np

from racer.causes import Cause
from racer.track.arena.arena import CELL_M, FLUSH_M, SOLID, Arena
from racer.track.arena.design import CAMPS, ArenaDesign, Placed, Tide, every_copy
from racer.track.arena.shapes import Slab
from racer.track.arena.ways import NO_WAY_M, ways_through
from racer.track.design import DesignError

STEEPEST = 0.5
HEADROOM_M = 3.4
CAMP_RADIUS_M = 6.0
_BOX_ROOM_M = 1.5
_LEAST_FLOOR_M2 = 1500


def build_arena(design: ArenaDesign) -> Arena:
    _check_the_numbers(design)
    arena = Arena(design)
    if arena.floor_m2 < _LEAST_FLOOR_M2:
        raise DesignError(
            Cause("has less than {area:,} square metres of floor", area=_LEAST_FLOOR_M2), "floor"
        )
    _check_the_slopes(arena)
    _check_the_decks(arena)
    _check_for_room(arena)
    _check_for_pits(arena)
    return arena


def _fault(key: str, problem: Cause) -> DesignError:
    return DesignError(Cause("{key}: {problem}", key=key, problem=problem), key)


def _copies(key: str, things: Sequence[Placed]) -> Iterator[tuple[str, Placed]]:
    for number, thing in enumerate(things):
        for copy in every_copy([thing]):
            yield f"{key}[{number}]", copy


def _check_the_numbers(design: ArenaDesign) -> None:
    if (camps := sum(camp.around for camp in design.camps)) != CAMPS:
        raise _fault("camps", Cause("there must be {wanted}, not {count}", wanted=CAMPS, count=camps))
    for number, hill in enumerate(design.hills):
        if hill.top > hill.radius - 1.0:
            raise _fault(f"hills[{number}]", Cause("its top must be smaller than its radius"))
    for number, ramp in enumerate(design.ramps):
        if not 0.0 < Slab.of(ramp).grade <= STEEPEST:
            problem = Cause("it must rise from low to high, by at most half of its length")
            raise _fault(f"ramps[{number}]", problem)
    for number, piece in enumerate(design.set_pieces):
        if isinstance(piece, Tide) and piece.high <= piece.low:
            raise _fault(f"set_pieces[{number}]", Cause("the tide's high must be above its low"))


def _check_the_slopes(arena: Arena) -> None:
    steepness = np.hypot(*np.gradient(arena.terrain(arena.xs, arena.ys[:, None]), CELL_M))
    if (steepness * arena.cells_in(arena.wall)).max() > STEEPEST:
        row, column = np.unravel_index(np.argmax(steepness * arena.cells_in(arena.wall)), steepness.shape)
        problem = Cause("the floor is too steep near {x:.0f}, {y:.0f}", x=arena.xs[column], y=arena.ys[row])
        raise _fault("hills", problem.with_remedy("make the hill there lower or wider"))


def _check_the_decks(arena: Arena) -> None:
    ground, decks = arena.heights
    for number, deck in enumerate(arena.design.decks):
        for copy in every_copy([deck]):
            inside = arena.cells_in(Slab.of(copy).outline) & (decks < SOLID)
            if (np.abs(decks[inside] - deck.height) > FLUSH_M).any():
                raise _fault(f"decks[{number}]", Cause("it crosses a deck of another height"))
            headroom = deck.height - ground[inside]
            if ((headroom > 2 * FLUSH_M) & (headroom < HEADROOM_M)).any():
                problem = Cause("it must lie on what is under it, or clear it by {room} m", room=HEADROOM_M)
                raise _fault(f"decks[{number}]", problem)


def _check_for_room(arena: Arena) -> None:
    design = arena.design
    for key, things, room_m in (("camps", design.camps, CAMP_RADIUS_M), ("boxes", design.boxes, _BOX_ROOM_M)):
        for name, at in _copies(key, things):
            height = arena.top_at(at.x, at.y)[1]
            if height == SOLID or arena.nearest_wall(at.x, at.y, height + 1.0)[0] < room_m:
                problem = Cause(
                    "it needs {room} m of open floor round {x:.0f}, {y:.0f}", room=room_m, x=at.x, y=at.y
                )
                raise _fault(name, problem)
    for key, placed in (("pillars", design.pillars), ("set_pieces", design.set_pieces)):
        for name, at in _copies(key, placed):
            if not arena.wall.holds(at.x, at.y):
                raise _fault(name, Cause("it is outside the wall"))


def _check_for_pits(arena: Arena) -> None:
    """There must be a way from every district to every camp."""
    ways = ways_through(arena)
    if not len(ways.hearts):
        raise _fault("floor", Cause("there is no room to drive on it"))
    camps = [ways.district_of[ways.node_under(at.x, at.y, SOLID)] for at in arena.camps]
    for heart in ways.hearts:
        if ways.drives_m[heart, camps].max() >= NO_WAY_M:
            trouble = Cause(
                "has no way from {x:.0f}, {y:.0f} to every camp", x=ways.x[heart], y=ways.y[heart]
            )
            raise DesignError(trouble.with_remedy("add a ramp, or widen a gap"), "floor")
