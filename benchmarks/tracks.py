"""Whether everybody gets round each track: experts in full races, and a beginner with the assists."""

import argparse
from itertools import product
from typing import NamedTuple

from racer.ai.difficulty import MASTER
from racer.lab.assisted import assisted_race
from racer.lab.batch import worker_pool
from racer.lab.scripted import Scripted
from racer.session import RaceOptions, Session
from racer.sim import tuning
from racer.sim.setup import Rules
from racer.track.library import open_track, shipped_tracks

_BEGINNER = 0.15


class Result(NamedTuple):
    unfinished: int
    rescues: int
    kart_laps: int


def experts(path: str, speed_class: float, mirrored: bool, seed: int, karts: int, skill: float) -> Result:
    entry = open_track(path).mirrored() if mirrored else open_track(path)
    track = entry.track
    rules = Rules(track.design.laps, speed_class=speed_class)
    options = RaceOptions(karts=karts, rules=rules, players=(), skill=skill, seed=seed)
    session = Session(options.setup_on(track), entry.default_line(include_recordings=False)[0], options)
    while not session.over:
        session.step()
    field = session.state.karts
    rescues = sum((kart.final_tally or kart.tally).rescues for kart in field)
    return Result(sum(kart.finish_time is None for kart in field), rescues, karts * rules.laps)


def beginner(path: str) -> Result:
    track = open_track(path).track
    kart = assisted_race(track, Scripted(_BEGINNER), Rules(track.design.laps)).kart
    return Result(kart.finish_time is None, kart.tally.rescues, track.design.laps)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tracks", nargs="*")
    parser.add_argument("--seeds", type=int, default=2, help="for each speed class, mirrored and not")
    parser.add_argument("--karts", type=int, default=8)
    parser.add_argument("--masters", action="store_const", const=MASTER, default=1.0, dest="skill")
    arguments = parser.parse_args()
    cases = list(product(tuning.SPEED_CLASSES, (False, True))) * arguments.seeds
    with worker_pool() as pool:
        for path in arguments.tracks or map(str, shipped_tracks()):
            races = [
                pool.submit(experts, path, *case, seed, arguments.karts, arguments.skill)
                for seed, case in enumerate(cases)
            ]
            alone = pool.submit(beginner, path).result()
            total = Result(*map(sum, zip(*(race.result() for race in races), strict=True)))
            print(
                f"{open_track(path).track.name}: {len(races)} races, {total.unfinished} unfinished,"
                f" {total.rescues} rescues in {total.kart_laps} kart-laps; the beginner"
                f" {'did not finish' if alone.unfinished else 'finished'}, with {alone.rescues} rescues",
                flush=True,
            )


if __name__ == "__main__":
    main()
