"""How fast the simulation runs, and how that changes with the size of the grid and of the track.

python -m benchmarks.simulation

Races that are compared take turns, a second at a time, so that other load on the machine slows them alike.
"""

import time

import numpy as np

from racer.session import RaceOptions, Session
from racer.sim.setup import Rules
from racer.sim.tuning import TICKS_PER_SECOND
from racer.track.building.generator import build_track
from racer.track.design import FORMAT_VERSION, Point, TrackDesign
from racer.track.laps.line import Line, computed_line
from racer.track.library import open_track
from racer.track.track import Track

TRACK = "marigold-harbour"
_BEND_EVERY_M = 300.0
_LOADS = 3


def session_on(track: Track, line: Line, karts: int = 12) -> Session:
    options = RaceOptions(karts=karts, rules=Rules(laps=3), seed=1, players=(), difficulty="expert")
    return Session(options.setup_on(track), line, options)


def speeds(sessions: list[Session], seconds: int) -> list[float]:
    """Race seconds for each CPU second, from GO."""
    spent = [0.0] * len(sessions)
    for session in sessions:
        while session.state.tick < 0:
            session.step()
    for _ in range(seconds):
        for number, session in enumerate(sessions):
            started = time.process_time()
            for _ in range(TICKS_PER_SECOND):
                session.step()
            spent[number] += time.process_time() - started
    return [seconds / cpu_seconds for cpu_seconds in spent]


def wavy_ring(waves: int) -> TrackDesign:
    """The same bends and boxes however long it is."""
    angles = np.linspace(0.0, 2 * np.pi, 30 * waves, endpoint=False)
    radii = waves * _BEND_EVERY_M / (2 * np.pi) + 30.0 * np.sin(waves * angles)
    plan = np.column_stack([radii * np.cos(angles), radii * np.sin(angles)])
    points = tuple(Point(x=x, y=y, width=14.0) for x, y in plan.tolist())
    boxes = tuple((wave + 0.5) * _BEND_EVERY_M for wave in range(waves))
    return TrackDesign(format=FORMAT_VERSION, name="Ring", points=points, boxes=boxes)


def timed_load(design: TrackDesign) -> tuple[float, Session]:
    """Building the road, computing its line, and lining up the race."""
    started = time.process_time()
    track = build_track(design)
    session = session_on(track, computed_line(track))
    return time.process_time() - started, session


def main() -> None:
    started = time.process_time()
    entry = open_track(TRACK)
    line, _ = entry.default_line(include_recordings=False)
    twelve = session_on(entry.track, line)
    print(f"{entry.track.name} loads in {time.process_time() - started:.2f} s")
    usual, crowded = speeds([twelve, session_on(entry.track, line, karts=24)], seconds=120)
    print(f"12 karts: {usual:.1f} race seconds for each CPU second")
    print(f"24 karts: {crowded:.1f}, so {usual / crowded:.2f} times the cost")

    designs = wavy_ring(4), wavy_ring(40)
    loads = [[timed_load(design) for design in designs] for _ in range(_LOADS)]
    short_s, long_s = (min(seconds for seconds, _ in column) for column in zip(*loads, strict=True))
    sessions = [session for _, session in loads[-1]]
    short, long = speeds(sessions, seconds=60)
    lengths = " and ".join(f"{session.state.track.length / 1000:.1f} km" for session in sessions)
    print(f"{lengths}: {short / long:.2f} times the cost a tick")
    print(f"They load in {short_s:.2f} s and {long_s:.2f} s: {long_s / short_s:.1f} times as long")


if __name__ == "__main__":
    main()
