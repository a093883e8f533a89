"""Many short races and battles in one process, each drawn from its number. Exits with 1 on any fault.

python -m benchmarks.soak [COUNT] [--first N]

A fault is an exception, a NaN, a kart that does not finish, or one that is stuck: it has made no headway for
6 s between GO and its finish. On a track, headway is getting 6 m beyond the furthest that it had been. In an
arena or a creek, where karts roam, it is getting 6 m from where it was. The clock runs on while a kart spins,
waits at a set piece or is rescued.
"""

import argparse
import gc
import math
import random
import resource
import sys
import time
import traceback
from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from racer.ai.difficulty import Difficulty
from racer.ai.roster import CAST
from racer.controls import FULL, Controls
from racer.session import NO_LINE, Assists, Player, RaceOptions, Session, lap_rival
from racer.session.arena.crews import even_crews
from racer.session.holding import Holding
from racer.sim import tuning
from racer.sim.modes import MODES
from racer.sim.setup import Rules
from racer.track.arena.arena_files import SHIPPED_ARENAS, arena_file
from racer.track.library import open_track, shipped_tracks

STUCK_S = 6.0
HEADWAY_M = 6.0
LOOKS_EVERY_TICKS = 6

# How often each is drawn. Masters and full grids are rare because they are slow to simulate.
_KINDS = {
    "race": 30,
    "crew race": 15,
    "lap rival": 7,
    "assisted": 10,
    "time trial": 6,
    "creek": 7,
    "battle": 25,
}
_DIFFICULTIES: dict[Difficulty, int] = {
    "auto": 20,
    "easy": 20,
    "normal": 20,
    "hard": 18,
    "expert": 18,
    "master": 4,
}
_GRIDS = {2: 16, 3: 16, 4: 26, 6: 20, 8: 12, 12: 8, 24: 2}
_CHECKPOINTS = 4
_MOST_GROWTH = 1.1  # in peak memory, after the first quarter

Trail = list[tuple[float, ...]]


class Stall(NamedTuple):
    seconds: float
    from_s: float


def longest_stall(trail: Trail) -> Stall:
    """The longest time for which a trail, begun at GO, stays within `HEADWAY_M` of where it was."""
    longest, step_s = Stall(0.0, 0.0), LOOKS_EVERY_TICKS * tuning.DT
    for start, spot in enumerate(trail):
        end = start
        while end < len(trail) and math.dist(spot, trail[end]) <= HEADWAY_M:
            end += 1
        longest = max(longest, Stall((end - start) * step_s, start * step_s))
    return longest


def draw(number: int) -> tuple[str, Session]:
    """Its kind, and the race or battle itself."""
    chance = random.Random(number)
    kind = chance.choices(list(_KINDS), list(_KINDS.values()))[0]
    options = RaceOptions(
        karts=chance.choices(list(_GRIDS), list(_GRIDS.values()))[0],
        rules=Rules(
            laps=1,
            minutes=1,
            items=chance.random() < 0.75,
            speed_class=chance.choice(tuning.SPEED_CLASSES),
            crews=kind == "crew race",
        ),
        seed=number,
        players=tuple(
            Player(who, chance.choice(list(tuning.KART_TYPES)))
            for who in chance.sample(CAST, chance.choice((1, 1, 2)))
        ),
        difficulty=chance.choices(list(_DIFFICULTIES), list(_DIFFICULTIES.values()))[0],
        auto_rating=chance.uniform(0.1, 1.0),
        stand_in=chance.random(),
    )
    if kind == "creek":
        options = replace(options, mode="creek")
        return kind, Session(options.setup_on(None), NO_LINE, options)
    if kind == "battle":
        crews, karts = even_crews(options.players, chance.randint(2, tuning.PAINT_COLOURS), options.karts)
        options = replace(options, mode="battle", crew_count=crews, karts=karts)
        arena = arena_file(chance.choice(SHIPPED_ARENAS)).open()
        return kind, Session(options.setup_on(arena), NO_LINE, options)
    return kind, _on_a_track(kind, options, chance)


def _on_a_track(kind: str, options: RaceOptions, chance: random.Random) -> Session:
    entry = open_track(str(chance.choice(list(shipped_tracks()))))
    entry = entry.mirrored() if chance.random() < 0.25 else entry
    people = []
    if kind == "time trial":
        options = replace(options, mode="time-trial", rules=replace(options.rules, laps=2))
    elif kind == "lap rival":
        lap = entry.lap(entry.lap_files(include_recordings=False)[0])
        options = replace(options, invited=(lap_rival("Rival", entry.track, lap),))
    elif kind == "assisted":
        # Somebody who never steers, and who either holds the throttle or leaves that to its assist too.
        assists = Assists(steering=True, auto_accelerate=chance.random() < 0.5)
        options = replace(options, players=tuple(it._replace(assists=assists) for it in options.players))
        people = [Holding(Controls(throttle=0 if assists.auto_accelerate else FULL))]
    line, _ = entry.default_line(include_recordings=False)
    return Session(options.setup_on(entry.track), line, options, people)


def run(session: Session) -> tuple[list[str], float]:
    """Drives it to the end. Gives its faults, and the longest that any kart made no headway."""
    state, on_a_track = session.state, MODES[session.state.setup.mode].needs_a_track
    trails: list[Trail] = [[] for _ in state.karts]
    while not session.over:
        session.step()
        if state.tick < 0 or state.tick % LOOKS_EVERY_TICKS:
            continue
        for it, trail in zip(state.karts, trails, strict=True):
            if not math.isfinite(it.x + it.y + it.z + it.vx + it.vy + it.vz + it.heading + it.distance):
                return [f"NaN by tick {state.tick}"], 0.0
            if it.finish_time is None:
                trail.append(max([(it.distance,), *trail[-1:]]) if on_a_track else (it.x, it.y, it.z))
    stalls = [longest_stall(trail) for trail in trails]
    faults = [f"kart {kart.id} did not finish" for kart in state.karts if kart.finish_time is None]
    faults += [
        f"kart {kart} was stuck for {stall.seconds:.1f} s from {stall.from_s:.1f} s"
        for kart, stall in enumerate(stalls)
        if stall.seconds >= STUCK_S
    ]
    return faults, max(stalls).seconds


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("count", type=int, nargs="?", help="200, or 1 with --first")
    parser.add_argument("--first", type=int, metavar="N", help="the number to start from")
    asked = parser.parse_args()
    first, count = asked.first or 0, asked.count or (200 if asked.first is None else 1)

    kinds: Counter[str] = Counter()
    longest: dict[str, tuple[float, int]] = {}
    faults, peaks, karts, rescues = 0, [], 0, 0
    for done, number in enumerate(range(first, first + count), 1):
        try:
            kind, session = draw(number)
            found, stall_s = run(session)
        except Exception:
            faults += 1
            print(f"Number {number} raised an exception:\n{traceback.format_exc()}", flush=True)
        else:
            for fault in found:
                print(f"Number {number}, {kind} on {session.state.setup.ground.name}: {fault}", flush=True)
            faults += len(found)
            kinds[kind] += 1
            longest[kind] = max(longest.get(kind, (0.0, number)), (stall_s, number))
            karts += len(session.state.karts)
            rescues += sum(kart.tally.rescues for kart in session.state.karts)
            del session
        if done * _CHECKPOINTS % count < _CHECKPOINTS:
            gc.collect()
            peaks.append(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024)
            print(f"{done} run in {time.process_time():.0f} s of CPU: peak {peaks[-1]:.0f} MB", flush=True)
    for kind, times in kinds.most_common():
        stall_s, number = longest[kind]
        print(f"{kind}: {times} run; the longest without headway was {stall_s:.1f} s, in number {number}")
    print(f"{karts} karts, {rescues} rescues, {faults} faults")
    return int(faults > 0 or peaks[-1] > _MOST_GROWTH * peaks[0])


if __name__ == "__main__":
    sys.exit(main())
