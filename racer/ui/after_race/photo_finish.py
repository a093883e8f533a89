"""When two times would read the same, says why one kart is ahead of the other."""

from itertools import pairwise

from racer.language import numeral, tr
from racer.sim.kart import KartState
from racer.sim.state import RaceState

USUAL_DECIMALS, _MOST_DECIMALS = 3, 6


def decimals_needed(state: RaceState, kart: int) -> int:
    """Enough that a finished kart's gap to the winner reads differently from every other's."""
    gaps = _gaps(state)
    others = [gap for other, gap in gaps.items() if other != kart]
    for decimals in range(USUAL_DECIMALS, _MOST_DECIMALS + 1):
        if round(gaps[kart], decimals) not in [round(gap, decimals) for gap in others]:
            return decimals
    return USUAL_DECIMALS


def photo_finishes(state: RaceState) -> list[str]:
    """A sentence for each pair whose gaps are the same to the thousandth of a second."""
    sentences = []
    for (ahead, first), (behind, second) in pairwise(_gaps(state).items()):
        if round(first, USUAL_DECIMALS) != round(second, USUAL_DECIMALS):
            continue
        names = {
            "ahead": state.karts[ahead].entrant.shown_name,
            "behind": state.karts[behind].entrant.shown_name,
        }
        if first == second:
            sentences.append(tr("A dead heat! {ahead} beats {behind} by starting further back.", **names))
        else:
            sentences.append(tr("A photo finish! {ahead} crossed the line just before {behind}.", **names))
    return sentences


def margin_in_words(ahead: KartState, behind: KartState) -> str:
    """Between two that have finished."""
    names = {"ahead": ahead.entrant.shown_name, "behind": behind.entrant.shown_name}
    seconds = round((behind.finish_time or 0.0) - (ahead.finish_time or 0.0), USUAL_DECIMALS)
    if not seconds:
        return tr("{ahead} beats {behind} by a whisker", **names)
    return tr(
        "{ahead} beats {behind} by {seconds} s", seconds=numeral(seconds, f".{USUAL_DECIMALS}f"), **names
    )


def _gaps(state: RaceState) -> dict[int, float]:
    """Of those who have finished, in their order."""
    times = {kart.id: kart.finish_time for kart in state.standings if kart.finish_time is not None}
    return {kart: time - min(times.values()) for kart, time in times.items()}
