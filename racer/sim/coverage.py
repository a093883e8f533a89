"""Who owns the road, and who has painted most of it."""

from racer.sim.kart import KartState
from racer.sim.state import RaceState


def road_shares(state: RaceState) -> dict[int, float]:
    """For each colour in the race, largest first. What is left of 1 is bare road."""
    areas = state.paint.area_by_colour()
    whole_m2 = max(
        state.setup.ground.floor_m2(), sum(areas), 1.0
    )  # paint can spill a little over the road's edge
    colours = sorted({entrant.colour for entrant in state.setup.roster})
    return {colour: areas[colour] / whole_m2 for colour in sorted(colours, key=lambda each: -areas[each])}


def painted_m2(kart: KartState) -> float:
    """The road that it has turned to its colour, whether or not another has painted over it since."""
    return (kart.final_tally or kart.tally).painted_m2


def top_painter(state: RaceState) -> KartState | None:
    """The better place breaks a tie."""
    kart = max(state.standings, key=painted_m2)
    return kart if painted_m2(kart) else None
