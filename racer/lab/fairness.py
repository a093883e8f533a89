"""Studies of the director: is there company, and is the result still earned?

The player's seat is taken by a stand-in, an AI of fixed skill.
"""

from dataclasses import replace

import numpy as np

from racer.ai.difficulty import BANDS, Difficulty
from racer.ai.roster import CAST, Player
from racer.lab.assisted import BOTH
from racer.lab.batch import TrialBatch
from racer.lab.scripted import PEOPLE
from racer.lab.trial import Outcome, Trial

Figures = dict[str, float]

STAND_INS = (0.2, 0.4, 0.6, 0.8)
COMPANY_M = 40.0
_PLAYER = Player(CAST[0])  # each seed draws its own character
_STALL = (15.0, 10.0)
_WELL_ABOVE_THE_BAND = 1.0


def seated(
    batch: TrialBatch, skill: float, difficulty: Difficulty = "normal", directed: bool = True
) -> Trial:
    options = replace(batch.base, players=(_PLAYER,), difficulty=difficulty, directed=directed)
    return Trial("", replace(options, stand_in=skill))


def mean_place(races: list[Outcome]) -> float:
    return float(np.mean([race.player["place"] for race in races]))


def win_share(races: list[Outcome]) -> float:
    return float(np.mean([race.player["place"] == 1 for race in races]))


def share_alone(race: Outcome) -> float:
    """Of the player's race, the share with no rival within reach."""
    racing = race.distances[race.progress < 1.0]
    gaps = np.abs(np.delete(racing, race.player["id"], axis=1) - racing[:, [race.player["id"]]])
    return float(np.mean(gaps.min(axis=1) > COMPANY_M))


def company(batch: TrialBatch) -> Figures:
    directed = batch.run(*(seated(batch, skill) for skill in STAND_INS))
    undirected = batch.run(*(seated(batch, skill, directed=False) for skill in STAND_INS))
    figures = {}
    for name, cases in (("alone", directed), ("alone with no director", undirected)):
        shares = [float(np.mean([share_alone(race) for race in races])) for races in cases]
        figures[name] = float(np.mean(shares))
        figures |= {
            f"{name}, stand-in {skill}": share for skill, share in zip(STAND_INS, shares, strict=True)
        }
    return figures


def earned(batch: TrialBatch) -> Figures:
    cases = batch.run(*(seated(batch, skill) for skill in STAND_INS))
    pairs = [
        (skill, race.player["place"]) for skill, races in zip(STAND_INS, cases, strict=True) for race in races
    ]
    places_differ = len({place for _, place in pairs}) > 1
    steady = seated(batch, STAND_INS[2])
    stalling = replace(steady, options=replace(steady.options, stall=_STALL))
    unstalled, stalled, strong = batch.run(steady, stalling, seated(batch, _WELL_ABOVE_THE_BAND))
    return {
        "correlation of skill with place": float(np.corrcoef(np.transpose(pairs))[0, 1])
        if places_differ
        else 0.0,
        **{
            f"mean place, stand-in {skill}": mean_place(races)
            for skill, races in zip(STAND_INS, cases, strict=True)
        },
        "places lost to a 10 s stall": mean_place(stalled) - mean_place(unstalled),
        f"wins, stand-in {_WELL_ABOVE_THE_BAND}": win_share(strong),
    }


def top_of_the_band(batch: TrialBatch) -> list[Outcome]:
    return batch.run(seated(batch, BANDS["normal"].high))[0]


def script(batch: TrialBatch) -> Figures:
    early, late, karts = [], [], batch.base.karts
    for race in top_of_the_band(batch):
        places = race.places[:, race.player["id"]]
        early.append(places[np.argmax(race.progress >= 1 / 3)])
        late.append(np.median(places[(race.progress >= 0.8) & (race.progress < 1.0)]))
    mid_field = (np.array(early) > karts / 4) & (np.array(early) <= karts * 3 / 4)
    top_three = np.array(late) <= 3
    return {
        "mean place at a third": float(np.mean(early)),
        "mid-field at a third": float(mid_field.mean()),
        "top three for the last fifth": float(top_three.mean()),
        "both": float((mid_field & top_three).mean()),
    }


def easy(batch: TrialBatch) -> Figures:
    (races,) = batch.run(seated(batch, 0.15, "easy"))
    return {"wins, stand-in 0.15": win_share(races), "mean place": mean_place(races)}


def auto(batch: TrialBatch) -> Figures:
    skills = (0.2, 0.5, 0.8)
    cases = batch.run(*(replace(seated(batch, skill, "auto"), races=5) for skill in skills))
    return {
        f"mean place after four races, stand-in {skill}": mean_place(races)
        for skill, races in zip(skills, cases, strict=True)
    }


def assists(batch: TrialBatch) -> Figures:
    """Scripted drivers with both assists on, in a first race on `auto`."""
    options = replace(batch.base, players=(_PLAYER._replace(assists=BOTH),))
    cases = dict(zip(PEOPLE, batch.run(*(Trial("", options, person=name) for name in PEOPLE)), strict=True))
    times = {name: np.array([race.player["time_s"] or np.inf for race in cases[name]]) for name in cases}
    figures = {}
    for name, races in cases.items():
        figures[f"{name}: mean place"] = mean_place(races)
        figures[f"{name}: finished"] = float(np.isfinite(times[name]).mean())
        figures[f"{name}: alone"] = float(np.mean([share_alone(race) for race in races]))
        figures[f"{name}: quicker than hands off"] = float(np.mean(times[name] < times["hands off"]))
    return figures
