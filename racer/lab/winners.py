"""Studies of who wins, and why, when everybody has the same skill."""

import numpy as np

from racer.ai.personalities import PERSONALITIES
from racer.lab.batch import TrialBatch
from racer.lab.driving import grid
from racer.lab.fairness import Figures
from racer.sim.items import ITEMS


def winners(batch: TrialBatch) -> Figures:
    (races,) = batch.run(grid(batch))
    won = [next(kart for kart in race.karts if kart["place"] == 1) for race in races]
    led = [min(race.karts, key=lambda kart: kart["laps_s"][:1] or [np.inf]) for race in races]
    return {
        "won by the leader after lap 1": float(np.mean([a is b for a, b in zip(won, led, strict=True)])),
        **{
            f"won by {name}": float(np.mean([kart["personality"] == name for kart in won]))
            for name in PERSONALITIES
        },
        **{
            f"decided by {item or 'driving'}": float(np.mean([race.decided_by == item for race in races]))
            for item in (None, *ITEMS)
        },
    }
