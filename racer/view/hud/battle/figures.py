"""How a battle's score is put into words."""

from racer.language import numeral, tr
from racer.sim.modes.battle.score import floor_shares, score_of
from racer.sim.state import RaceState
from racer.track.arena.arena import CELL_M
from racer.view.crews import crew_name

_LEAST_SHARE = 0.001


def square_metres(area: float) -> str:
    return tr("{area} m²", area=numeral(area, ",.0f"))


def fine_percent(share: float) -> str:
    return numeral(share, ".1%")


def lead_in_words(share: float, area_m2: float) -> str:
    """One too small to show as a share is given as an area."""
    return "+" + (fine_percent(share) if share >= _LEAST_SHARE else square_metres(max(area_m2, 1.0)))


def crew_colours(state: RaceState) -> list[int]:
    """In an order that says nothing of the score."""
    return sorted({kart.entrant.colour for kart in state.karts})


def lead_m2(state: RaceState) -> float:
    first, second, *_ = sorted(score_of(state).by_colour, reverse=True)
    return (first - second) * CELL_M**2


def leading_crew(state: RaceState) -> int | None:
    """None while the best two are level."""
    return next(iter(floor_shares(state))) if lead_m2(state) else None


def outcome(state: RaceState) -> tuple[str, str]:
    """A headline, and a line to go under it."""
    if (winner := leading_crew(state)) is None:
        return tr("A draw!"), tr("Level to the last drop")
    margin = square_metres(max(lead_m2(state), 1.0))
    return tr("{name} wins!", name=crew_name(winner)), tr("by {area}", area=margin)
