"""A race whose karts are posed from outside, as by a film. Only the paint still follows the rules."""

from racer.sim.rules import hazards, painting, start_lanes
from racer.sim.set_pieces.table import Machinery
from racer.sim.state import RaceState


def lay_paint(state: RaceState, machinery: Machinery, has_start_lanes: bool) -> None:
    if has_start_lanes and state.tick <= 0:
        start_lanes.roll_out(state, state.tick - 1)
    for kart in state.karts:
        if not kart.rescue_ticks:
            painting.update(kart, state.setup.ground, state.paint)
    hazards.mark_the_road(state)
    machinery.mark_the_road(state)
