"""Whether a drift is the best answer to each hairpin: the quickest of many tries with one, and without."""

import argparse
import math
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from racer import geometry
from racer.ai.driver import AiDriver
from racer.ai.guide import Guide, guides_for
from racer.ai.personality import PLAIN
from racer.ai.skills import Skills
from racer.controls import FULL, Controls
from racer.session import RaceOptions
from racer.sim import tuning
from racer.sim.grounds.road import stand_at
from racer.sim.race import Race
from racer.sim.setup import Rules
from racer.track.building.generator import build_track
from racer.track.laps.line import computed_line
from racer.track.library import open_track, shipped_tracks
from racer.track.track import Track

_SLOW = 19.0
_BEFORE_M, _AFTER_M = 60.0, 80.0
_DARINGS = (0.9, 1.0, 1.1, 1.2, 1.3, 1.45, 1.6, 2.0)
_HOPS_M = (0.0, 5.0, 10.0)
_PATIENCE_S = 15.0


class Hairpin(NamedTuple):
    guide: Guide
    apex: float  # metres round the guide's course
    speed: float  # that the expert slows to


class Way(NamedTuple):
    """One way to take a hairpin."""

    daring: float  # a multiple of the speeds that the guide allows
    hop_m: float | None  # before the bend; None grips


class Passage(NamedTuple):
    seconds: float
    slowest: float
    wall_hits: int


def hairpins(track: Track) -> Iterator[Hairpin]:
    for guide in guides_for(track, computed_line(track), tuning.MEDIUM, tuning.TOP_SPEED):
        speeds = np.array([note.drift_speed for note in guide.notes])
        for start, end in geometry.runs(speeds < _SLOW, closed=True):
            sections = np.arange(start, end) % len(speeds)
            apex = int(sections[speeds[sections].argmin()])
            if guide.on_the_track(apex)[0] == guide.course:
                yield Hairpin(guide, apex * guide.route.spacing, float(speeds[apex]))


class Bench:
    """One kart alone. The pilot steers it along the line, and the pedals and the drift are done here."""

    def __init__(self, track: Track) -> None:
        setup = RaceOptions(karts=1, rules=Rules(items=False), players=()).setup_on(track)
        self._race, self._track = Race(setup), track
        self._race.state.tick = tuning.TRUCE_TICKS
        self._race.state.karts[0].kind = tuning.MEDIUM
        self._start = self._race.snapshot()

    def passage(self, hairpin: Hairpin, way: Way) -> Passage:
        state, guide = self._race.state, hairpin.guide
        ai, slowest = self._line_up(hairpin), math.inf
        kart, began = state.karts[0], state.time
        while state.time - began < _PATIENCE_S and not kart.tally.rescues:
            self._race.step([self._controls(ai, hairpin, way)])
            slowest = min(slowest, kart.speed)
            if (beyond := geometry.wrap(ai.board.along - hairpin.apex, guide.length) - _AFTER_M) >= 0.0:
                return Passage(state.time - began - beyond / kart.speed, slowest, kart.tally.wall_hits)
        return Passage(math.inf, slowest, kart.tally.wall_hits)

    def _line_up(self, hairpin: Hairpin) -> AiDriver:
        self._race.restore(self._start)
        state, guide = self._race.state, hairpin.guide
        index = guide.route.span_at(hairpin.apex - _BEFORE_M)[0]
        kart, note, (route, along) = state.karts[0], guide.notes[index], guide.on_the_track(index)
        stand_at(kart, self._track, self._track.place_at(along, note.line, route))
        kart.heading, kart.speed = note.heading, min(note.grip_speed, tuning.TOP_SPEED)
        kart.vx, kart.vy = kart.speed * math.cos(kart.heading), kart.speed * math.sin(kart.heading)
        return AiDriver(state, 0, computed_line(self._track), PLAIN, Skills.all_at(1.0))

    def _controls(self, ai: AiDriver, hairpin: Hairpin, way: Way) -> Controls:
        ai.intent.course = hairpin.guide.course
        ai.sense()
        note, apex = ai.board.note, hairpin.guide.note_at(hairpin.apex)
        drifts = way.hop_m is not None and note.bend == apex.bend
        ai.intent.drift_side = apex.bend_side if drifts and note.bend_in <= (way.hop_m or 0.0) else 0
        over = ai.board.me.speed - way.daring * (note.drift_speed if drifts else note.grip_speed)
        return ai.pilot.drive(ai.intent)._replace(throttle=-FULL if over > 0.5 else FULL * (over < 0.0))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tracks", nargs="*")
    for path in parser.parse_args().tracks or map(str, shipped_tracks()):
        design = open_track(path).track.design
        # Set pieces would make it a matter of luck.
        shortcuts = tuple(replace(shortcut, set_pieces=()) for shortcut in design.shortcuts)
        track = build_track(replace(design, set_pieces=(), shortcuts=shortcuts))
        bench = Bench(track)
        for hairpin in hairpins(track):
            gripping, drifting = (
                min(bench.passage(hairpin, Way(*way)) for way in product(_DARINGS, hops))
                for hops in ((None,), _HOPS_M)
            )
            route, along = hairpin.guide.on_the_track(hairpin.guide.route.span_at(hairpin.apex)[0])
            print(
                f"{design.roads[route].name} at {along:.0f} m, {hairpin.speed:.1f} m/s:"
                f" a drift saves {gripping.seconds - drifting.seconds:.2f} s",
                *(
                    f"{name} {it.seconds:.2f} s, down to {it.slowest:.1f} m/s, {it.wall_hits} wall hits"
                    for name, it in (("gripping", gripping), ("drifting", drifting))
                ),
                sep="; ",
                flush=True,
            )


if __name__ == "__main__":
    main()
