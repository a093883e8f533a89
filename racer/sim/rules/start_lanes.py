"""In the countdown a lane of each colour rolls out from the line, so that lap one has paint to ride."""

from typing import Final

from racer.sim import tuning
from racer.sim.state import RaceState

_LANES: Final[tuple[float, ...]] = (-1.85, -1.0, 1.0, 1.85)  # the inner two are in line with the grid
_HALF_WIDTH: Final = 0.4  # in the same unit: how far the grid's columns are from the middle
_FROM_M: Final = 3.0


def roll_out(state: RaceState, tick: int) -> None:
    """A row of cells on each tick."""
    if not state.paint.sheets:
        return
    sheet = state.paint.sheets[0]
    along = _FROM_M + (tick + tuning.START_LANES_TICKS) * sheet.row_length
    if not _FROM_M <= along < _FROM_M + tuning.START_LANES_M:
        return
    section = state.track.lap.section_at(along)
    middle = (section.road_left + section.road_right) / 2
    unit = min(tuning.GRID_OFFSET, (section.road_right - section.road_left) / 4)
    for colour, lane in _lanes_by_colour(state).items():
        sheet.stroke(along, middle + lane * unit, _HALF_WIDTH * unit, colour)


def _lanes_by_colour(state: RaceState) -> dict[int, float]:
    """Crews choose from the back of the grid, so the last kart has its own colour straight ahead."""
    lanes: dict[int, float] = {}
    for kart in reversed(state.karts):
        if kart.entrant.colour not in lanes:
            column = 1.0 if kart.id % 2 else -1.0
            free = [lane for lane in _LANES if lane not in lanes.values()]
            lanes[kart.entrant.colour] = min([(abs(lane - column), lane) for lane in free])[1]
    return lanes
