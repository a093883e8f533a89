"""Chooses the render scale that holds a frame rate.

It is told how long each frame took, and how much of that was the game's own work. A smaller picture can only
shorten the rest. Even that may be slow for another reason, so a fall in scale is a trial, and is undone if
it gains nothing. Under vsync there is no telling how much time is to spare, so a rise is a trial too, and
each one that fails is followed by a longer wait.
"""

import math
from typing import NamedTuple

from racer.profile.settings import LEAST_SCALE

_STEP = 0.05
_LONGEST_FALL = 3  # in steps
_SPELL_S, _SPELL_FRAMES = 0.5, 10  # the least that is judged at once
_HITCH = 2.5  # times the usual frame. No scale would cure one, so it does not count
_SLOW = 1.06  # times the time that a frame is allowed
_STRAINED, _STRAINED_SPELLS = 1.02, 4  # under vsync, a frame missed now and then. Enough to fail a rise
_BEYOND_OWN_WORK = 1.2  # times the game's own work: frames any shorter are not waiting for pixels
_SLOW_SPELLS = 2
_WORTH_IT = 0.92  # a fall must leave frames at most so long
_HAS_WORSENED = 1.3
_ROOM = 0.92  # a rise needs no trial if frames would then take at most so much of their time
_FIRST_WAIT_S, _LONGEST_WAIT_S = 6.0, 400.0
_LONGER = 4.0


class _Fall(NamedTuple):
    from_scale: float
    from_s: float


class RateKeeper:
    def __init__(self, rate: float, most: float, pays_from: float = 1.0) -> None:
        """`most` is the highest scale that it may choose. Any between `pays_from` and 1 is slower than 1."""
        self._pays_from = pays_from
        self.rate, self.most = rate, most
        self.scale = most
        self._frames: list[tuple[float, float]] = []
        self._spell_s = self._now = 0.0
        self._slow_spells = self._strained_spells = 0
        self._fall: _Fall | None = None
        self._futile_s = 0.0  # frames this long were not shortened by the last fall
        self._risen_from: float | None = None
        self._rise_at = self._fall_at = 0.0
        self._rise_wait_s, self._fall_wait_s = _FIRST_WAIT_S, _FIRST_WAIT_S

    def note(self, frame_s: float, own_s: float, rested_s: float = 0.0) -> None:
        """`rested_s` is time after the frame in which the game chose to sleep."""
        self._frames.append((frame_s, own_s))
        self._spell_s += frame_s + rested_s
        if self._spell_s >= _SPELL_S and len(self._frames) >= _SPELL_FRAMES:
            usual_s, _ = sorted(self._frames)[len(self._frames) // 2]
            typical = [frame for frame in self._frames if frame[0] <= usual_s * _HITCH]
            self._now += self._spell_s
            self._frames, self._spell_s = [], 0.0
            self._judge(*(sum(column) / len(typical) for column in zip(*typical, strict=True)))

    def _judge(self, frame_s: float, own_s: float) -> None:
        allowed_s = max(1.0 / self.rate, own_s * _BEYOND_OWN_WORK)
        is_slow = frame_s > allowed_s * _SLOW
        self._slow_spells = self._slow_spells + 1 if is_slow else 0
        self._strained_spells += frame_s > allowed_s * _STRAINED
        if self._fall and (not is_slow or self.scale <= LEAST_SCALE):
            self._end_fall(self._fall, frame_s)
        elif self._risen_from is not None and (is_slow or self._strained_spells >= _STRAINED_SPELLS):
            self.scale, self._risen_from, self._slow_spells = self._risen_from, None, 0
            self._rise_wait_s = min(self._rise_wait_s * _LONGER, _LONGEST_WAIT_S)
            self._rise_at = self._now + self._rise_wait_s
        elif self._slow_spells >= _SLOW_SPELLS:
            self._lower(frame_s, allowed_s)
        elif not is_slow:
            self._raise(frame_s, allowed_s)

    def _lower(self, frame_s: float, allowed_s: float) -> None:
        is_futile = self._now < self._fall_at and frame_s < self._futile_s * _HAS_WORSENED
        if self.scale > LEAST_SCALE and not is_futile:
            self._fall = self._fall or _Fall(self.scale, frame_s)
            steps = math.ceil(self.scale * (1.0 - math.sqrt(allowed_s / frame_s)) / _STEP)
            self.scale = self._stepped(-min(steps, _LONGEST_FALL))

    def _end_fall(self, fall: _Fall, frame_s: float) -> None:
        self._fall, self._rise_at = None, self._now + self._rise_wait_s
        if self._slow_spells and frame_s > fall.from_s * _WORTH_IT:
            self.scale, self._futile_s = fall.from_scale, fall.from_s
            self._fall_wait_s = min(self._fall_wait_s * _LONGER**2, _LONGEST_WAIT_S)
            self._fall_at = self._now + self._fall_wait_s

    def _raise(self, frame_s: float, allowed_s: float) -> None:
        has_room = frame_s * (self._stepped(1) / self.scale) ** 2 < allowed_s * _ROOM
        if self._now < self._rise_at and not (has_room and self._rise_wait_s == _FIRST_WAIT_S):
            return
        if self._risen_from is not None:  # and it held
            self._risen_from, self._rise_wait_s = None, _FIRST_WAIT_S
        if self.scale < self.most:
            self._risen_from, self._rise_at = self.scale, self._now + _FIRST_WAIT_S
            self._strained_spells = 0
            self.scale = self._stepped(1)

    def _stepped(self, steps: int) -> float:
        scale = max(round(self.scale + steps * _STEP, 2), LEAST_SCALE)
        if scale > self._pays_from:
            scale = self.most if steps > 0 else self._pays_from
        return min(scale, self.most)
