"""What hazards do to the paint. As with a kart's own trail, that ends when their owner finishes."""

from racer.sim.kart import KartState
from racer.sim.state import Hazard, RaceState
from racer.track.track import Place


def splash(hazard: Hazard, place: Place, radius_m: float, state: RaceState) -> None:
    """Paints a disc in its owner's colour."""
    owner = racing_owner(hazard, state)
    if owner is not None and state.setup.ground.is_solid(place):
        owner.tally.painted_m2 += state.paint.splash(place, radius_m, owner.entrant.colour, owner.id)


def racing_owner(hazard: Hazard, state: RaceState) -> KartState | None:
    if hazard.owner is None or state.karts[hazard.owner].finish_time is not None:
        return None
    return state.karts[hazard.owner]


def place_of(hazard: Hazard, x: float, y: float, state: RaceState) -> Place:
    """Of a point near a hazard. Where two routes overlap, it is on the one that a kart there would feel."""
    near = hazard.place
    place = Place(near.route, near.index, near.along, near.offset)
    state.setup.ground.follow(place, x, y, hazard.z)
    return place
