"""Seeded loops, as awkward as people drive them. Two in three are drawn; the rest are driven on the land."""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from racer import geometry
from racer.controls import FULL, Controls
from racer.geometry import Floats, wrap
from racer.replay.painted_loop import PaintedLoop
from racer.sim import tuning
from racer.sim.entrant import Entrant
from racer.sim.grounds.island import OpenLand
from racer.sim.grounds.open_land import LandGround
from racer.sim.modes.free_drive import FreeDrive
from racer.sim.race import Race
from racer.sim.setup import RaceSetup

_DRIVER = Entrant("Script", "fox", "medium", 0, "ace", player_number=0)

_STEP_M = 2.0


class Loop(NamedTuple):
    kind: str
    points: Floats
    speeds: Floats


def _waves(chance: Generator, turns: Floats, harmonics: range, fall: float) -> Floats:
    return sum(chance.uniform(0.3, 1) / n**fall * np.sin(n * turns + chance.uniform(0, 7)) for n in harmonics)


def _even(plan: Floats) -> Floats:
    return geometry.resample(plan, _STEP_M, closed=True)


def _round(chance: Generator, lumpiness: float, harmonics: int = 6) -> Floats:
    turns = np.linspace(0, math.tau, 1500, endpoint=False)
    radii = chance.uniform(45, 190) * np.exp(lumpiness * _waves(chance, turns, range(2, harmonics), 0.8))
    return _even(np.column_stack([radii * np.cos(turns), radii * np.sin(turns) * chance.uniform(0.5, 1)]))


def _wobbly(chance: Generator) -> Floats:
    plan = _round(chance, chance.uniform(0.2, 0.55), 11)
    along = np.arange(len(plan)) * _STEP_M
    weave = chance.uniform(1, 7) * np.sin(along * math.tau / chance.uniform(25, 70) + 2 * np.sin(along / 50))
    return plan + _leftward(plan) * weave[:, None]


def _figure_of_eight(chance: Generator) -> Floats:
    """Two or three lobes of unequal sizes, crossing at anything from 15 degrees."""
    turns = np.linspace(0, math.tau, 1500, endpoint=False)
    across = chance.uniform(0.07, 0.6) * np.sin(chance.choice([2, 2, 3]) * turns)
    across *= 1 + chance.uniform(0, 0.7) * np.cos(turns)
    across += 0.05 * _waves(chance, turns, range(1, 6), 1)
    return np.column_stack([np.cos(turns), across]) * chance.uniform(90, 260)


def _with_excursions(chance: Generator, count: int, widths: tuple[float, float], longest: float) -> Floats:
    """Out from a loop and back again, either side of it. A negative width makes the two legs cross."""
    plan = _round(chance, 0.2)
    for at in sorted(chance.choice(len(plan) - 20, count, replace=False), reverse=True):
        width, reach = chance.uniform(*widths), chance.uniform(25, longest)
        forward = geometry.directions(plan, closed=True)[at]
        bearing = chance.choice([-1, 1]) * chance.uniform(0.6, 2.2) + math.atan2(*forward[::-1])
        bearings = bearing + np.linspace(0, chance.uniform(-1, 1), round(reach / _STEP_M))
        out = plan[at] + np.cumsum(np.column_stack([np.cos(bearings), np.sin(bearings)]), axis=0) * _STEP_M
        weave = chance.uniform(0, 3) * np.sin(np.arange(len(out)) / chance.uniform(4, 12))
        back = (out + forward * (width + weave)[:, None])[::-1]
        plan = np.vstack([plan[: at + 1], out, back, plan[at + 1 + max(0, round(width / _STEP_M)) :]])
    return plan


def _hairpins(chance: Generator) -> Floats:
    return _with_excursions(chance, chance.integers(2, 5), (4, 26), 110)


def _doubling_back(chance: Generator) -> Floats:
    return _with_excursions(chance, chance.integers(1, 3), (-4, 4), 200)


def _reversing(chance: Generator) -> Floats:
    """Backs up and goes on again, and turns doughnuts."""
    plan = _round(chance, 0.35)
    for at in sorted(chance.choice(np.arange(35, len(plan)), chance.integers(1, 4)), reverse=True):
        backed = plan[at - chance.integers(3, 33) : at] + chance.normal(0, 2, 2)
        turns = np.linspace(0, math.tau, 30)
        doughnut = plan[at] + chance.uniform(4, 16) * np.column_stack([np.sin(turns), 1 - np.cos(turns)])
        extra = np.vstack([backed[::-1], backed]) if chance.random() < 0.7 else doughnut
        plan = np.vstack([plan[:at], extra, plan[at:]])
    return plan


def _beside_itself(chance: Generator) -> Floats:
    """Out and back along one winding way, or twice round with one lap inside the other."""
    plan = _round(chance, 0.3)
    if chance.random() < 0.7:
        plan = plan[: round(len(plan) * chance.uniform(0.5, 0.85))]
        gap = chance.uniform(0, 14) + chance.uniform(0, 6) * np.sin(
            np.arange(len(plan)) / chance.uniform(8, 30)
        )
        return np.vstack([plan, (plan + _leftward(plan) * gap[:, None])[::-1]])
    twice = np.vstack([plan, plan])
    gap = chance.uniform(8, 20) * np.cos(np.linspace(0, math.tau, len(twice)))
    return twice + _leftward(twice) * gap[:, None]


def _wandering(chance: Generator) -> Floats:
    """Straight from one chance spot to the next, with whatever corners and crossings come of it."""
    return chance.uniform(-1, 1, (chance.integers(4, 9), 2)) * chance.uniform(90, 210)


def _leftward(plan: Floats) -> Floats:
    return geometry.directions(plan, closed=True)[:, ::-1] * (-1, 1)


KINDS: dict[str, Callable[[Generator], Floats]] = {
    "wobbly": _wobbly,
    "figure of eight": _figure_of_eight,
    "hairpins": _hairpins,
    "reversing": _reversing,
    "doubling back": _doubling_back,
    "beside itself": _beside_itself,
    "wandering": _wandering,
}


def random_loop(seed: int) -> Loop:
    chance = np.random.default_rng(seed)
    kind = list(KINDS)[seed % len(KINDS)]
    driven = seed % 3 == 0
    # The kart does its own reversing.
    plan = _even(_round(chance, 0.35) if driven and kind == "reversing" else KINDS[kind](chance))
    plan = np.roll(plan * (1, chance.choice([-1, 1])), chance.integers(len(plan)), axis=0)
    if driven:
        return Loop(f"{kind}, driven", *_driven(chance, seed, plan, reverses=kind == "reversing"))
    return Loop(kind, *_as_logged(chance, plan))


def _as_logged(chance: Generator, plan: Floats) -> tuple[Floats, Floats]:
    """Over hills, noisy, unevenly sampled, and ending up to 40 m short of its start or 120 m past it."""
    count = len(plan) + round(chance.uniform(-40, 120) / _STEP_M)
    path = np.resize(plan, (count, 2))
    path = path + np.linspace(0, 1, count)[:, None] * chance.uniform(-7, 7, 2)
    steps = (
        np.exp(np.sin(np.arange(count) / 15) * 1.2)
        * chance.uniform(0.3, 1.7, count)
        * chance.uniform(0.6, 2.5)
    )
    at = np.cumsum(np.append(0, steps))
    at = np.append(at[at < count - 1], count - 1)
    x, y = (np.interp(at, np.arange(count), column) + chance.normal(0, 0.3, len(at)) for column in path.T)
    z = chance.uniform(0, 12) * (np.sin(x / 70 + chance.uniform(0, 7)) + np.sin(y / 45) / 2)
    return np.column_stack([x, y, z]), chance.uniform(12, 28) + 3 * np.sin(at / 40)


def free_drive(land: OpenLand) -> Race:
    return Race(RaceSetup(LandGround(land), (_DRIVER,), mode=FreeDrive.name))


def _driven(chance: Generator, seed: int, plan: Floats, reverses: bool) -> tuple[Floats, Floats]:
    """A kart chases the plan with keys that are on or off, reacting late, until the game closes its loop."""
    land = OpenLand(seed)
    drive = free_drive(land)
    kart = drive.state.karts[0]
    plan = plan - plan.mean(axis=0)
    plan = _even(plan * min(1.0, 290 / np.linalg.norm(plan, axis=1).max()))
    targets = np.vstack([plan, plan, plan[:1]]).tolist()
    reaction, careful, drifts = chance.integers(4, 16), chance.uniform(0.5, 2.0), chance.random() < 0.5
    painted, controls, target, reached_at, backing = None, Controls(), 0, 0, 0
    for tick in range(tuning.ticks(300)):
        # A spot that it keeps missing is given up, or it would go round and round it.
        reach = 15 + 6 * max(0.0, (tick - reached_at) * tuning.DT - 2) * (target > 0 and tick > backing + 200)
        while target < len(targets) - 1 and math.dist(targets[target], (kart.x, kart.y)) < reach:
            target, reached_at = target + 1, tick
        if painted is None and target > 40:
            painted = PaintedLoop(kart)
        if tick % reaction == 0:
            x, y = targets[target]
            error = wrap(kart.heading - math.atan2(y - kart.y, x - kart.x))
            if reverses and painted and chance.random() < reaction / tuning.ticks(14):
                backing = tick + tuning.ticks(chance.uniform(1.5, 6))
            braking = tick < backing or (abs(error) > careful and kart.speed > 8)
            steer = 0 if abs(error) < 0.12 or tick < backing else int(math.copysign(FULL, error))
            drift = drifts and (error * kart.drift.side > 0.05 if kart.drift.side else 0.5 < abs(error) < 1.2)
            controls = Controls(steer, -FULL if braking else FULL, drift)
        drive.step([controls])
        if painted and (painted.update() or target == len(targets) - 1):
            break
    assert painted is not None
    dabs = np.array(painted.dabs)
    return dabs[:, :3], dabs[:, 3]
