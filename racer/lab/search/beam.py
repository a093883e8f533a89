"""One pass of the search: a beam of branches goes round the lap, beside the best lap so far."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain
from operator import attrgetter
from typing import NamedTuple

from racer.ai.guide import guides_for
from racer.ai.planner.chart import chart_of
from racer.ai.planner.imagined_kart import ImaginedKart, Scene, imagined
from racer.ai.planner.lookahead import steer_for, worth_trying
from racer.ai.planner.promise import niche_of, promise_of
from racer.ai.planner.strokes import STROKE_TICKS, controls_in
from racer.controls import Controls
from racer.lab.search.way import Way, ways_from
from racer.sim.race import Race
from racer.sim.setup import RaceSetup
from racer.sim.snapshot import Snapshot
from racer.track.laps.line import computed_line
from racer.track.track import LAP

_FALLEN_M = 1.0  # below the road
_SPIN_COST_M = 0.3  # for each tick that is left of it

Niche = tuple[int, int]  # a course, and the planner's niche on it


class Hopes(NamedTuple):
    """Metres that a pass adds to the planner's own reckoning. Each core tries others."""

    per_speed: float = 0.0
    for_full_flow: float = 0.0


class BestLap(NamedTuple):
    seconds: float
    controls: Sequence[Controls]  # from the first tick of the countdown


class _Past(NamedTuple):
    """Branches share their pasts, so a pass holds only as much as is still alive."""

    controls: Sequence[Controls]
    before: "_Past | None" = None


class _Branch(NamedTuple):
    promise: float
    way: Way | None  # not yet chosen
    snapshot: Snapshot
    past: _Past


class Beam:
    def __init__(self, setup: RaceSetup) -> None:
        self._race = Race(setup)
        (self._kart,) = self._race.state.karts
        self._track, self._speed_class = setup.ground.track, setup.rules.speed_class
        self._guides = guides_for(self._track, computed_line(self._track), self._kart.kind, self._speed_class)
        self._scenes = [
            Scene(it, chart_of(it, self._track, self._speed_class), self._kart, self._speed_class)
            for it in self._guides
        ]
        for scene in self._scenes:
            scene.laps_left = setup.rules.laps
        self._on_the_grid = self._race.snapshot()

    def improve(self, best: BestLap, hopes: Hopes, width: Callable[[int, int], int]) -> BestLap:
        """Never gives a slower lap. `width` is told how many branches went on, and the strokes left."""
        beam: list[_Branch] = []
        for ticks_in, incumbent in self._moments_of(best):
            fittest: dict[Niche, _Branch] = {}
            finishers = [lap for it in (*beam, incumbent) for lap in self._branch_out(it, hopes, fittest)]
            if finishers:
                seconds, past = min(finishers, key=lambda it: it[0])
                return BestLap(seconds, _unwound(past)) if seconds < best.seconds else best
            strokes_left = (len(best.controls) - ticks_in) // STROKE_TICKS
            beam = _survivors(list(fittest.values()), width(len(beam) + 1, strokes_left))
        return best

    def _moments_of(self, lap: BestLap) -> list[tuple[int, _Branch]]:
        """From GO. Any of them may branch out, so a beam that dies at a jump begins again from here."""
        race, moments = self._race, []
        past = _Past(lap.controls[: -self._on_the_grid.tick])
        race.restore(self._on_the_grid)
        for ticks_in, controls in enumerate(lap.controls):
            if race.state.tick >= 0 and race.state.tick % STROKE_TICKS == 0:
                moments.append((ticks_in, _Branch(0.0, None, race.snapshot(), past)))
                past = _Past(lap.controls[ticks_in : ticks_in + STROKE_TICKS], past)
            race.step((controls,))
        return moments

    def _branch_out(
        self, branch: _Branch, hopes: Hopes, fittest: dict[Niche, _Branch]
    ) -> Iterator[tuple[float, _Past]]:
        """Fills in `fittest`, and yields any that finish."""
        race, kart = self._race, self._kart
        race.restore(branch.snapshot)
        ways = ways_from(branch.way, kart, self._guides, self._track)
        starts = [(way, self._imagined(way), self._scenes[way.guide.course]) for way in ways]
        tries = [
            (way, stroke, steer_for(stroke, start, scene))
            for way, start, scene in starts
            for stroke in worth_trying(start, scene)
        ]
        for way, stroke, steer in tries:
            race.restore(branch.snapshot)
            pressed = []
            for ticks_in in range(STROKE_TICKS):
                pressed.append(controls_in(stroke, steer, ticks_in, kart, race.state.tick))
                race.step(pressed[-1:])
            past = _Past(pressed, branch.past)
            if kart.finish_time is not None:
                yield kart.finish_time, past
            elif not (kart.rescue_ticks or kart.z < self._track.point(kart.place)[2] - _FALLEN_M):
                moved = way.moved_to(kart)
                promise, niche = self._weigh(moved, hopes)
                if niche not in fittest or promise > fittest[niche].promise:
                    fittest[niche] = _Branch(promise, moved, race.snapshot(), past)

    def _imagined(self, way: Way) -> ImaginedKart:
        it = imagined(self._kart, self._race.state.tick, self._scenes[way.guide.course], way.section)
        it.laps = round((self._kart.distance - it.along) / self._track.length)
        return it

    def _weigh(self, way: Way, hopes: Hopes) -> tuple[float, Niche]:
        it, course = self._imagined(way), way.guide.course
        hoped = hopes.per_speed * it.speed + hopes.for_full_flow * it.flow
        promise = promise_of(it, self._scenes[course]) + hoped - _SPIN_COST_M * self._kart.spin_ticks
        return promise, (course, niche_of(it))


def _survivors(branches: list[_Branch], width: int) -> list[_Branch]:
    """Each course has the whole width, since promise on one road of a fork says little about the other."""
    by_course: dict[int, list[_Branch]] = {}
    for branch in sorted(branches, key=attrgetter("promise"), reverse=True):
        by_course.setdefault(branch.way.guide.course if branch.way else LAP, []).append(branch)
    return [branch for each in by_course.values() for branch in each[:width]]


def _unwound(past: _Past | None) -> list[Controls]:
    pieces = []
    while past:
        pieces.append(past.controls)
        past = past.before
    return list(chain.from_iterable(reversed(pieces)))
