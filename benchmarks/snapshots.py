"""What it costs to save a race and put it back, and how often that is exact.

scripts/python -m benchmarks.snapshots
"""

import random
import time
from statistics import median

from racer.ai.roster import CAST
from racer.controls import FULL, Controls
from racer.session import NO_LINE, Player, RaceOptions, Session
from racer.session.sync_check import SyncCheck
from racer.sim.grounds.island import OpenLand
from racer.sim.grounds.open_land import LandGround
from racer.sim.modes import MODES
from racer.sim.modes.free_drive import FreeDrive
from racer.sim.state import RaceState
from racer.sim.tuning import ticks
from racer.track.arena.arena_files import SHIPPED_ARENAS, arena_file
from racer.track.laps.line import computed_line
from racer.track.library import open_track, shipped_tracks

_TICKS_BACK = 12
_SECONDS = 100


class Reckless:
    """Into walls, into other karts and off the road, with pauses."""

    def drive(self, state: RaceState, kart: int) -> Controls:
        chance = random.Random(f"{state.tick // 40}/{kart}")
        steer = chance.choice((0, 0, chance.randint(-FULL, FULL)))
        throttle, drift, item, rescue = (chance.random() < share for share in (0.9, 0.2, 0.2, 0.02))
        return Controls(steer, FULL * throttle, drift, item, rescue=rescue)


def session_of(mode: str, seed: int, reckless: int) -> Session:
    """Each seed has another track."""
    options = RaceOptions(mode=mode, seed=seed, players=tuple(map(Player, CAST[:reckless])))
    people = [Reckless()] * reckless
    if MODES[mode].needs_an_arena:
        arena = arena_file(SHIPPED_ARENAS[seed % len(SHIPPED_ARENAS)]).open()
        return Session(options.setup_on(arena), NO_LINE, options, people)
    if not MODES[mode].needs_a_track:
        ground = LandGround(OpenLand(seed)) if mode == FreeDrive.name else None
        return Session(options.setup_on(ground), NO_LINE, options, people)
    track = open_track(str(list(shipped_tracks())[seed])).track
    return Session(options.setup_on(track), computed_line(track), options, people)


def cost_ms(session: Session, ticks_apart: int) -> float:
    """The median of a snapshot and a restore, all through a race. Every kart has moved in between."""
    costs, race = [], session.race
    earlier = race.snapshot()
    while session.state.time < _SECONDS:
        for _ in range(ticks_apart):
            session.step()
        started = time.perf_counter()
        now = race.snapshot()
        race.restore(earlier)
        costs.append(time.perf_counter() - started)
        race.restore(earlier := now)
    return 1000 * median(costs)


def main() -> None:
    for ticks_apart in (1, ticks(1)):  # the rarer they are, the colder the processor's caches
        cost = cost_ms(session_of("race", 0, reckless=0), ticks_apart)
        print(f"12 karts, {ticks_apart} ticks apart: {cost:.3f} ms for a snapshot and a restore")
    for mode in MODES:
        checks = []
        for seed in range(len(shipped_tracks())):
            for reckless in (1,) if mode == FreeDrive.name else (0, 12):
                session = session_of(mode, seed, reckless)
                checks.append(SyncCheck(session, _TICKS_BACK))
                while session.state.time < _SECONDS:
                    session.step()
                    checks[-1].update()
        exact, rewinds = sum(check.exact for check in checks), sum(check.rewinds for check in checks)
        worst_m = max(check.worst_m for check in checks)
        print(f"{mode}: {exact:,} of {rewinds:,} rewinds exact, and the worst {worst_m:g} m off", flush=True)


if __name__ == "__main__":
    main()
