"""A race whose karts are posed from outside, as by a film. Only the paint still follows the rules."""

from collections.abc import Sequence

from racer.sim.events import Event
from racer.sim.machinery import Machinery, mark_the_ground
from racer.sim.modes import MODES
from racer.sim.rules import hazards, painting, start_lanes
from racer.sim.state import RaceState


def lay_paint(
    state: RaceState, events: Sequence[Event], machinery: Machinery | None, has_start_lanes: bool
) -> None:
    if has_start_lanes and state.tick <= 0:
        start_lanes.roll_out(state, state.tick - 1)
    for kart in state.karts:
        if not kart.rescue_ticks:
            painting.update(kart, state.setup.ground, state.paint)
    hazards.mark_the_road(state)
    if machinery:
        mark_the_ground(machinery, state)
    MODES[state.setup.mode].mark_the_ground(state, events)
