"""A race whose karts are posed from outside, as by a film. Only the paint still follows the rules."""

from racer.sim.rules import hazards, painting
from racer.sim.state import RaceState


def lay_paint(state: RaceState) -> None:
    for kart in state.karts:
        if not kart.rescue_ticks:
            painting.update(kart, state.setup.ground, state.paint)
    hazards.mark_the_road(state)
