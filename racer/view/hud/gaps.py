"""The time to the karts just ahead and just behind."""

from bisect import bisect_left
from collections import deque

import numpy as np
from panda3d.core import NodePath

from racer.geometry import lerp
from racer.language import numeral, tr
from racer.replay.film import Film
from racer.replay.reel import FRAME_TICKS
from racer.sim import tuning
from racer.sim.kart import KartState
from racer.sim.state import RaceState
from racer.view import style
from racer.view.colours import PAINT, Colour
from racer.view.crews import crew_badge, make_crew_badge, make_rival_badge
from racer.view.motion import KartMotion

_SAMPLE_TICKS = tuning.ticks(0.25)
_LONGEST_GAP_SECONDS = 60
_SAMPLES = tuning.ticks(_LONGEST_GAP_SECONDS) // _SAMPLE_TICKS + 1
_SHOWN_FROM_SECONDS = 2.0
_WIDTH, _HEIGHT = 0.34, 0.085
_ABOVE_THE_PLACE, _PITCH = 0.335, 0.105
_SIZE_WHEN_SPLIT = 1.5  # or they would be too small to read


class Splits:
    """Each kart's recent progress. A gap is how long ago the leader was where the chaser is."""

    def __init__(self, state: RaceState) -> None:
        self._state = state
        self._reached = [deque([kart.distance], maxlen=_SAMPLES) for kart in state.karts]

    def on_tick(self) -> None:
        if self._state.tick > 0 and self._state.tick % _SAMPLE_TICKS == 0:
            for kart, reached in zip(self._state.karts, self._reached, strict=True):
                reached.append(max(kart.distance, reached[-1]))

    def on_jump(self, film: Film) -> None:
        """What went before is read from the film."""
        latest = self._state.tick // _SAMPLE_TICKS
        samples = range(max(latest - _SAMPLES + 1, 0), max(latest, 0) + 1)
        frames = (np.array(samples) * _SAMPLE_TICKS - film.first_tick) / FRAME_TICKS
        for kart, reached in enumerate(self._reached):
            distances = np.interp(frames, np.arange(film.frames), film.column("distance", kart))
            reached.clear()
            reached.extend(np.maximum.accumulate(distances).tolist())

    def gap(self, leader: KartState, chaser: KartState) -> float:
        """In seconds, as of the latest sample, so that it is steady enough to read."""
        reached, distance = self._reached[leader.id], self._reached[chaser.id][-1]
        after = bisect_left(reached, distance)
        if after == len(reached):
            return 0.0
        passed = 0.0
        if after:
            passed = lerp(
                after - 1, after, (distance - reached[after - 1]) / (reached[after] - reached[after - 1])
            )
        return (len(reached) - 1 - passed) * _SAMPLE_TICKS * tuning.DT


class Gaps:
    def __init__(self, corner: NodePath, state: RaceState, splits: Splits) -> None:
        self._state = state
        self._splits = splits
        self._node = corner.attach_new_node("gaps")
        self._node.set_z(_ABOVE_THE_PLACE)
        self._ahead = _Neighbour(self._node, 1.5 * _PITCH, style.CREAM)
        self._behind = _Neighbour(self._node, 0.5 * _PITCH, style.MIST)

    def lay_out(self, is_split: bool) -> None:
        self._node.set_scale(_SIZE_WHEN_SPLIT if is_split else 1.0)

    def update(self, motion: KartMotion, now: float) -> None:
        kart, standings = motion.kart, self._state.standings
        started = now > _SHOWN_FROM_SECONDS
        if started and kart.position > 1:
            rival = standings[kart.position - 2]
            self._ahead.show(rival, "-", self._splits.gap(rival, kart), rival.id == motion.rival)
        else:
            self._ahead.node.hide()
        if started and kart.position < len(standings):
            rival = standings[kart.position]
            self._behind.show(rival, "+", self._splits.gap(kart, rival), rival.id == motion.rival)
        else:
            self._behind.node.hide()


class _Neighbour:
    def __init__(self, corner: NodePath, z: float, colour: Colour) -> None:
        self.node = corner.attach_new_node("neighbour")
        self.node.set_z(z)
        style.make_panel(self.node, _WIDTH, _HEIGHT, (_WIDTH / 2, 0.0), alpha=0.8, radius=_HEIGHT)
        self._paint = style.make_disc(self.node, _HEIGHT + 0.012, (_HEIGHT / 2, 0.0))
        self._portrait = style.make_picture(
            self.node, style.picture("icons/bubble"), _HEIGHT, (_HEIGHT / 2, 0.0)
        )
        self._badge = make_crew_badge(self.node, 0, _HEIGHT * 0.68, (_WIDTH - _HEIGHT / 2, 0.0))
        self._mark = make_rival_badge(self.node, _HEIGHT * 0.62, (0.008, _HEIGHT * 0.32))
        self._gap = style.make_text(
            self.node, "", 0.058, (0.11, -0.02), colour, outlined=False, max_width=0.15
        )
        self._rival: KartState | None = None

    def show(self, rival: KartState, sign: str, seconds: float, is_marked: bool) -> None:
        self.node.show()
        style.show_if(self._mark, is_marked)
        if rival is not self._rival:
            self._rival = rival
            self._paint.set_color_scale(*PAINT[rival.entrant.colour], 1.0)
            self._portrait.set_texture(style.picture(f"portraits/{rival.entrant.animal}"))
            self._badge.set_texture(crew_badge(rival.entrant.colour))
        seconds = max(seconds, 0.1)  # never "-0.0"
        self._gap.set(sign + numeral(seconds, ".1f") if seconds < _LONGEST_GAP_SECONDS - 0.1 else tr("far"))
