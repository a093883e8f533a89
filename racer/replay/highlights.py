"""Chooses half a minute of a race: the start, its best moments, and the finish."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from racer.replay.incidents import Deed, Incident
from racer.sim.tuning import DT, ticks

WHOLE_S = 30.0
_BEFORE_GO, _AFTER_GO = ticks(0.7), ticks(2.6)
_BEFORE_THE_END, _AFTER_THE_END = ticks(2.6), ticks(1.4)
_LEAD_IN, _FOLLOW_THROUGH = ticks(2.1), ticks(1.5)
_SKIPS_AT_LEAST = ticks(1.0)  # a smaller jump between two clips looks like a fault
_SLOW_PACE, _SLOW_BEFORE, _SLOW_AFTER = 0.35, ticks(0.15), ticks(0.3)
_SLOWED = (Deed.HIT, Deed.LEAD, Deed.TRICK)
_WORTH = {
    Deed.LEAD: 10.0,
    Deed.HIT: 7.0,
    Deed.PASS: 5.0,
    Deed.TRICK: 4.0,
    Deed.CATCH: 3.0,
    Deed.BIG_BOOST: 2.0,
    Deed.HIT_TAKEN: 1.5,
}
_OF_A_RIVAL = 0.12  # the share of that which a deed is worth if no star has a part in it
_BESIDES = 0.3  # the share that counts of whatever else the kart does in the clip
_STALER = 0.5  # each clip of one kind of deed makes the next worth less
_FAR_APART = ticks(20.0)  # a clip nearer to another than this is worth less, so that they cover the race


class Clip(NamedTuple):
    start: int
    end: int
    kart: int  # the one to watch
    incident: Incident | None = None  # what it is there to show
    is_slowed: bool = False  # for a moment, at the incident

    def pace_at(self, tick: int) -> float:
        is_near = self.incident and -_SLOW_BEFORE <= tick - self.incident.tick < _SLOW_AFTER
        return _SLOW_PACE if self.is_slowed and is_near else 1.0

    @property
    def seconds(self) -> float:
        slowed = self.is_slowed * (_SLOW_BEFORE + _SLOW_AFTER)
        return (self.end - self.start + slowed * (1.0 / _SLOW_PACE - 1.0)) * DT


def choose_clips(
    incidents: Sequence[Incident], stars: Sequence[int], whole: range, reveal_s: float = 0.0
) -> list[Clip]:
    """In order, and never overlapping. A quiet race is filled out with plain driving.

    `stars` are the karts that it is about, and `whole` is the replay's ticks.
    """
    finish = next((it for it in incidents if it.deed is Deed.FINISH and it.kart in stars), None)
    end = min(finish.tick + ticks(reveal_s) + _AFTER_THE_END, whole.stop) if finish else whole.stop
    opening = Clip(max(-_BEFORE_GO, whole.start), _AFTER_GO, stars[0])
    closing_at = (finish.tick if finish else end) - _BEFORE_THE_END
    if closing_at <= opening.end:
        return [Clip(whole.start, end, stars[0], finish)]
    is_at_a_line = bool(finish and not reveal_s)
    clips = [opening, Clip(closing_at, end, finish.kart if finish else stars[0], finish, is_at_a_line)]
    worths = _worths(incidents, stars)
    used = Counter[Deed | None]()

    def worth(clip: Clip) -> float:
        apart = min(abs(clip.start - other.start) for other in clips)
        return worths[clip] * _STALER ** used[_deed_of(clip)] * (1.0 + min(apart / _FAR_APART, 1.0))

    length = _LEAD_IN + _FOLLOW_THROUGH
    while sum(it.seconds for it in clips) + length * DT / 2 <= WHOLE_S:
        gaps = [(one.end + _SKIPS_AT_LEAST, next_.start - _SKIPS_AT_LEAST) for one, next_ in pairwise(clips)]
        start, stop = max(gaps, key=lambda gap: gap[1] - gap[0])
        if fitting := [it for it in worths if any(a <= it.start and it.end <= b for a, b in gaps)]:
            best = max(fitting, key=worth)
        elif stop - start >= length:
            best = Clip((start + stop - length) // 2, (start + stop + length) // 2, stars[0])
        else:
            break
        used[_deed_of(best)] += 1
        clips = sorted([*clips, best], key=lambda it: it.start)
    return clips


def _deed_of(clip: Clip) -> Deed | None:
    return clip.incident.deed if clip.incident else None


def _worths(incidents: Sequence[Incident], stars: Sequence[int]) -> dict[Clip, float]:
    deeds = [it for it in incidents if it.deed in _WORTH]
    starring = [it for it in deeds if it.kart in stars]
    worths = {}
    for incident in deeds:
        tick, deed, kart, other, _ = incident
        # A hit is seen where it lands, which may be far from whoever threw it.
        watched = other if deed is Deed.HIT and other is not None else kart
        is_slowed = deed is not Deed.LEAD or other is not None
        clip = Clip(tick - _LEAD_IN, tick + _FOLLOW_THROUGH, watched, incident, is_slowed and deed in _SLOWED)
        if kart in stars:
            besides = [it for it in starring if it.kart == watched and clip.start < it.tick < clip.end]
            worths[clip] = _WORTH[deed] + _BESIDES * sum(_WORTH[it.deed] for it in besides if it != incident)
        elif deed is not Deed.HIT_TAKEN:
            worths[clip] = _WORTH[deed] * _OF_A_RIVAL
    return worths
