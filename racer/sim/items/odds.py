"""The odds of each item in a race."""

from bisect import bisect_right

from racer.geometry import lerp
from racer.sim import tuning
from racer.sim.items import RACE_ITEMS


def odds(gap_to_leader: float) -> dict[str, float]:
    """Weights for the draw. They know the gap and nothing else about who is drawing."""
    gaps = tuning.ODDS_GAPS
    column = min(bisect_right(gaps, max(gap_to_leader, 0.0)), len(gaps) - 1)
    share = min(1.0, (max(gap_to_leader, 0.0) - gaps[column - 1]) / (gaps[column] - gaps[column - 1]))
    return {item.name: lerp(item.odds[column - 1], item.odds[column], share) for item in RACE_ITEMS}
