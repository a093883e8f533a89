"""Studies of the paint: does minding it pay, and is there something to decide?"""

from dataclasses import replace

import numpy as np

from racer.geometry import Floats
from racer.lab.batch import TrialBatch
from racer.lab.driving import grid
from racer.lab.fairness import Figures, mean_place, seated
from racer.lab.trial import Outcome

_GOOD, _POOR = 0.8, 0.4


def _times(races: list[Outcome]) -> Floats:
    return np.array([race.player["time_s"] for race in races], dtype=float)


def paint(batch: TrialBatch) -> Figures:
    """The same seeds with and without `--paint-blind`, on the difficulty that a race has by default."""
    good, poor = (seated(batch, skill, batch.base.difficulty) for skill in (_GOOD, _POOR))
    cases = batch.run(good, replace(good, options=replace(good.options, paint_blind=True)), poor)
    minding, blind, poor_minding = map(_times, cases)
    gains = 1.0 - minding / blind
    names = (f"{_GOOD}", f"{_GOOD} blind", f"{_POOR}")
    return {
        "time saved by minding it": float(np.nanmean(gains)),
        "its standard error": float(np.nanstd(gains) / len(gains) ** 0.5),
        f"races in which a blind {_GOOD} is quicker than a {_POOR}": float(np.mean(blind < poor_minding)),
        **{
            f"time s, {name}": float(np.nanmean(_times(races)))
            for name, races in zip(names, cases, strict=True)
        },
        **{f"mean place, {name}": mean_place(races) for name, races in zip(names, cases, strict=True)},
    }


def choices(batch: TrialBatch) -> Figures:
    (races,) = batch.run(replace(grid(batch), watches_bends=True))
    bends = [bend for race in races for bend in race.bends]
    chosen = [bend.did for bend in bends if bend.had_a_choice]
    return {
        "bends with a choice": len(chosen) / max(len(bends), 1),
        **{
            f"bends with a choice, lap {lap}": float(
                np.mean([it.had_a_choice for it in bends if it.lap == lap])
            )
            for lap in sorted({bend.lap for bend in bends})
        },
        **{f"given one, {did}": chosen.count(did) / len(chosen) for did in sorted(set(chosen))},
    }
