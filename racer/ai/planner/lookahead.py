"""A beam of imagined futures, which grows at its far end as the kart uses up its near one."""

from typing import Final

from racer.ai.planner import strokes
from racer.ai.planner.imagined_kart import ImaginedKart, Scene
from racer.ai.planner.promise import niche_of, promise_of
from racer.ai.planner.strokes import Stroke
from racer.geometry import clamp, wrap
from racer.sim import tuning

_FOLLOWS_AHEAD_S: Final = 0.3
_MOST_OF_A_KIND: Final = 0.6  # of the beam
_HOPS_FROM: Final = tuning.DRIFT_MIN_SPEED + 1.0
_BRAKES_FROM: Final = tuning.DRIFT_MIN_SPEED + 6.0
_GRIPPING: Final = [strokes.FOLLOW, *strokes.TURNS, *strokes.SIDESTEPS]
_CHARGING: Final = [*strokes.DRIFTS, strokes.FOLLOW]
_CHARGED: Final = [*_CHARGING, *strokes.TURNS]


class Future:
    """One stroke, the kart at the end of it, and the future that it follows."""

    def __init__(self, stroke: Stroke, steer: float, kart: ImaginedKart, before: "Future | None") -> None:
        self.stroke, self.steer, self.kart, self.before = stroke, steer, kart, before
        self.promise = 0.0

    def back(self, steps: int) -> "Future":
        future = self
        for _ in range(steps):
            assert future.before is not None
            future = future.before
        return future


class Lookahead:
    def __init__(self, kart: ImaginedKart, scene: Scene, width: int, earlier: list[Stroke]) -> None:
        """`earlier` is the plan that this replaces. It stays in the beam, so a new plan is never worse."""
        self.scene, self._width, self._earlier = scene, width, earlier
        self._tips = [Future(strokes.FOLLOW, 0.0, kart, None)]  # the best first
        self._heir: Future | None = self._tips[0]
        self.depth = 0

    @property
    def furthest(self) -> ImaginedKart:
        """The kart at the end of the best future."""
        return self._tips[0].kart

    def grow(self) -> None:
        fittest: dict[int, Future] = {}
        for tip in self._tips:
            for stroke in worth_trying(tip.kart, self.scene):
                future = self._then(tip, stroke)
                niche = niche_of(future.kart)
                rival = fittest.get(niche)
                if rival is None or future.promise > rival.promise:
                    fittest[niche] = future
        self._tips = _varied(sorted(fittest.values(), key=_promise, reverse=True), self._width)
        self._heir = self._then(self._heir, self._earlier.pop(0)) if self._heir and self._earlier else None
        if self._heir is not None:
            self._tips.insert(
                0 if self._heir.promise > self._tips[0].promise else len(self._tips), self._heir
            )
        self.depth += 1

    def take(self) -> Future:
        """The first stroke of the best future. Those that begin another way are given up."""
        self.depth -= 1
        first = self._tips[0].back(self.depth)
        self._tips = [tip for tip in self._tips if tip.back(self.depth) is first]
        if self._heir not in self._tips:
            self._heir = None
        first.before = None
        return first

    def best(self) -> list[Future]:
        """From the nearest."""
        return [self._tips[0].back(steps) for steps in range(self.depth - 1, -1, -1)]

    def _then(self, before: Future, stroke: Stroke) -> Future:
        steer = steer_for(stroke, before.kart, self.scene)
        future = Future(stroke, steer, before.kart.after(stroke, steer, self.scene), before)
        future.promise = promise_of(future.kart, self.scene)
        return future


def worth_trying(it: ImaginedKart, scene: Scene) -> list[Stroke]:
    """Much of the worth of a search is in not trying what cannot help."""
    tries = _GRIPPING if not it.side else _CHARGED if it.tier else _CHARGING
    can_hop = it.hop_ticks <= 0 and it.flight_ticks <= 0 and not it.at.section.on_ramp
    if can_hop and it.speed > _HOPS_FROM and (it.tier or not it.side):
        tries = tries + strokes.HOPS
    if it.speed > _BRAKES_FROM and (scene.warnings or it.speed > scene.notes[it.index].drift_speed):
        tries = [*tries, strokes.BRAKES[it.side]]
    return tries


def steer_for(stroke: Stroke, it: ImaginedKart, scene: Scene) -> float:
    if not stroke.follows:
        return stroke.steer
    speed = max(it.speed, tuning.PIVOT_SPEED)
    ahead = scene.chart.slice_ahead(it.index, speed * _FOLLOWS_AHEAD_S)
    yaw_rate = wrap(it.heading - ahead.section.heading) / _FOLLOWS_AHEAD_S
    return clamp(
        stroke.steer + yaw_rate / tuning.steering_yaw_rate(speed, scene.kind, scene.speed_class), -1.0, 1.0
    )


def _promise(future: Future) -> float:
    return future.promise


def _varied(best_first: list[Future], width: int) -> list[Future]:
    """No one way of drifting, on its paint or off it, may fill the beam."""
    room, kept = [int(width * _MOST_OF_A_KIND)] * 6, []
    for it in best_first:
        kind = it.kart.side + 1 + 3 * (it.kart.own_ticks > 0)
        if room[kind]:
            room[kind] -= 1
            kept.append(it)
            if len(kept) == width:
                break
    return kept
