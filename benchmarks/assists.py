"""Hands off with both assists on, over every shipped track, its mirror, and any tracks named.

python -m benchmarks.assists [TRACK ...]
"""

import sys
from itertools import cycle, product
from statistics import fmean

from racer.lab.assisted import assisted_race
from racer.lab.scripted import Scripted
from racer.session import Assists
from racer.session.holding import Holding
from racer.sim import tuning
from racer.sim.setup import Rules
from racer.track.library import open_track, shipped_tracks


def main() -> None:
    shipped = [open_track(str(path)) for path in shipped_tracks()]
    entries = [*shipped, *(entry.mirrored() for entry in shipped), *map(open_track, sys.argv[1:])]
    kinds = cycle([*tuning.KART_TYPES, tuning.HEAVY.name])
    print("track, class, kart, lap s, verge s, wall hits, rescues")
    for entry, speed_class in product(entries, tuning.SPEED_CLASSES):
        rules = Rules(laps=1, items=False, speed_class=speed_class)
        kart, verge_s, _ = assisted_race(entry.track, Holding(), rules, kind=next(kinds))
        name = entry.track.name + " mirrored" * entry.mirror
        time = f"{kart.finish_time:.1f}" if kart.finish_time else "DID NOT FINISH"
        counts = (kart.tally.wall_hits, kart.tally.rescues)
        print(name, speed_class, kart.kind.name, time, f"{verge_s:.1f}", *counts, sep=", ")

    rules, steering = Rules(laps=1, items=False), Assists(steering=True)
    races = [assisted_race(entry.track, Scripted(1.0), rules, steering) for entry in shipped]
    print(f"An expert's steering is changed on {fmean(race.corrected for race in races):.1%} of ticks.")


if __name__ == "__main__":
    main()
