"""Studies of the drivers and the karts, with nobody directed."""

from dataclasses import replace
from itertools import product
from typing import Any

import numpy as np

from racer.ai.skills import Skills
from racer.lab.batch import TrialBatch
from racer.lab.fairness import Figures
from racer.lab.trial import Outcome, Trial
from racer.sim.tuning import KART_TYPES

LEVELS = (0.0, 0.2, 0.4, 0.6, 0.8, 1.0)
PACE_SKILLS = ("line", "cornering", "throttle", "drifting", "boosts", "paint")
HABITS = (
    "drift_boosts",
    "drift_s",
    "paint_s",
    "stealing_s",
    "items_used",
    "holding_s",
    "shoves",
    "slipstreams",
    "pads",
    "boxes",
    "shortcuts",
)
_SINGLE_LEVELS = (0.0, 1 / 3, 2 / 3, 1.0)
_GRID_SKILL = 0.8
_SHORTCUT = "take a shortcut"


def grid(batch: TrialBatch, skill: float = _GRID_SKILL) -> Trial:
    return Trial("", replace(batch.base, skill=skill))


def _solo(batch: TrialBatch, skills: Skills) -> Trial:
    return Trial(
        "", replace(batch.base, karts=1, skill=1.0, rules=replace(batch.base.rules, items=False)), skills
    )


def _karts(races: list[Outcome]) -> list[dict[str, Any]]:
    return [kart for race in races for kart in race.karts]


def _mean_lap(karts: list[dict[str, Any]]) -> float:
    return float(np.mean([lap for kart in karts for lap in kart["laps_s"]]))


def pace(batch: TrialBatch) -> Figures:
    cases = batch.run(*(grid(batch, level) for level in LEVELS))
    laps = [_mean_lap(_karts(races)) for races in cases]
    return {
        **{f"lap s, skill {level}": lap for level, lap in zip(LEVELS, laps, strict=True)},
        "skill 0 over skill 1": laps[0] / laps[-1],
        "finished, skill 0": float(np.mean([kart["finished"] for kart in _karts(cases[0])])),
    }


def skills(batch: TrialBatch) -> Figures:
    """One kart alone, with every other skill at its best."""
    cases = list(product(PACE_SKILLS, _SINGLE_LEVELS))
    results = batch.run(
        *(_solo(batch, replace(Skills.all_at(1.0), **{name: level})) for name, level in cases)
    )
    return {
        f"lap s, {name} {level:.2f}": _mean_lap(_karts(races))
        for (name, level), races in zip(cases, results, strict=True)
    }


def drifting(batch: TrialBatch) -> Figures:
    best = Skills.all_at(1.0)
    solos = (_solo(batch, best), _solo(batch, replace(best, drifting=0.0)))
    with_it, without = batch.run(*(replace(solo, muted_node=_SHORTCUT, muted_karts=(0,)) for solo in solos))
    times, plain_times = (
        np.array([kart["laps_s"] for kart in _karts(races)]) for races in (with_it, without)
    )
    gains = 1 - times.mean(axis=0) / plain_times.mean(axis=0)
    return {f"gain on lap {number}": float(gain) for number, gain in enumerate(gains, start=1)}


def field(batch: TrialBatch) -> Figures:
    (races,) = batch.run(grid(batch))
    karts = _karts(races)
    return {
        "finished": float(np.mean([kart["finished"] for kart in karts])),
        "rescues a kart-lap": sum(kart["rescues"] for kart in karts)
        / sum(len(kart["laps_s"]) for kart in karts),
        "drift-boost, use items and gain from paint": float(
            np.mean([all(kart[key] for key in ("drift_boosts", "items_used", "paint_s")) for kart in karts])
        ),
        **{
            f"wins, {kind} karts": sum(kart["place"] == 1 and kart["kart"] == kind for kart in karts)
            / len(races)
            for kind in KART_TYPES
        },
        **{
            f"mean place, {kind} karts": float(np.mean(places))
            for kind in KART_TYPES
            if (places := [kart["place"] for kart in karts if kart["kart"] == kind])
        },
    }


def personalities(batch: TrialBatch) -> Figures:
    """Names each kart's personality from one race's counts, with centroids fitted on the other races."""
    (races,) = batch.run(grid(batch))
    if len(races) < 2:
        return {}
    counts = np.sqrt([[[kart[habit] for habit in HABITS] for kart in race.karts] for race in races])
    # Against the rest of its own race, so that the track does not matter.
    habits = (counts - counts.mean(axis=1, keepdims=True)) / (counts.std(axis=1, keepdims=True) + 1e-9)
    truth = np.array([[kart["personality"] for kart in race.karts] for race in races])
    guesses = np.empty_like(truth)
    for race in range(len(races)):
        known, labels = np.delete(habits, race, axis=0), np.delete(truth, race, axis=0)
        names = np.unique(labels)
        centroids = np.array([known[labels == name].mean(axis=0) for name in names])
        guesses[race] = names[np.linalg.norm(habits[race][:, None] - centroids, axis=2).argmin(axis=1)]
    karts = _karts(races)
    figures = {"named rightly": float(np.mean(guesses == truth))}
    for name, habit in product(np.unique(truth).tolist(), ("place", *HABITS)):
        figures[f"{name}: {habit}"] = float(
            np.mean([kart[habit] for kart in karts if kart["personality"] == name])
        )
    return figures


def behaviours(batch: TrialBatch) -> Figures:
    """Each race is run twice, with one node switched off for half of the grid and then for the other half."""
    halves = [tuple(range(first, batch.base.karts, 2)) for first in (0, 1)]
    figures = {}
    # Items would bury gains of this size in noise.
    race = Trial("", replace(grid(batch).options, rules=replace(batch.base.rules, items=False)))
    for node, personality in (("play the paint", "painter"), (_SHORTCUT, "ace")):
        cases = batch.run(*(replace(race, muted_node=node, muted_karts=half) for half in halves))
        for measure, sign in (("time_s", 1), ("paint_s", -1)):
            gains = [
                sign * (muted.karts[kart][measure] - free.karts[kart][measure])
                for half, muted_races, free_races in zip(halves, cases, cases[::-1], strict=True)
                for muted, free in zip(muted_races, free_races, strict=True)
                for kart in half
                if muted.karts[kart]["personality"] == personality
                and muted.karts[kart]["finished"]
                and free.karts[kart]["finished"]
            ]
            if gains:
                figures[f"{node}: {personality}'s gain in {measure}"] = float(np.mean(gains))
                figures[f"{node}: standard error in {measure}"] = float(np.std(gains) / len(gains) ** 0.5)
    return figures
