"""Chooses half a minute of a race: the start, the players' best moments, and the finish."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from racer.replay.incidents import Deed, Incident, incidents_of
from racer.replay.tape import Tape
from racer.sim.tuning import ticks

_WHOLE = ticks(30.0)
_BEFORE_GO, _AFTER_GO = ticks(0.7), ticks(2.8)
_BEFORE_THE_END, _AFTER_THE_END = ticks(3.0), ticks(2.0)
_LEAD_IN, _FOLLOW_THROUGH = ticks(2.5), ticks(1.8)
_WORTH = {
    Deed.LEAD: 10.0,
    Deed.HIT: 7.0,
    Deed.PASS: 5.0,
    Deed.TRICK: 4.0,
    Deed.CATCH: 3.0,
    Deed.BIG_BOOST: 2.0,
    Deed.HIT_TAKEN: 1.0,
    Deed.LAP: 0.5,
}
_STALER = 0.6  # each clip of one kind of deed makes the next worth less
_BESIDES = 0.4  # the share that counts of whatever else happens in a clip


class Clip(NamedTuple):
    start: int
    end: int
    kart: int
    incident: Incident | None = None  # what it is there to show


def choose_clips(tape: Tape, karts: Sequence[int], first_tick: int, last_tick: int) -> list[Clip]:
    """In order, and never overlapping. A quiet race is filled out with plain driving."""
    incidents = [it for kart in karts for it in incidents_of(tape, kart)]
    finish = min((it for it in incidents if it.deed is Deed.FINISH), key=lambda it: it.tick, default=None)
    end = min(finish.tick + _AFTER_THE_END, last_tick) if finish else last_tick
    opening = Clip(max(-_BEFORE_GO, first_tick), min(_AFTER_GO, end), karts[0])
    if opening.end <= opening.start:
        return [Clip(first_tick, last_tick, karts[0])]
    closing_at = max((finish.tick if finish else end) - _BEFORE_THE_END, opening.end)
    clips = [opening, Clip(closing_at, end, finish.kart if finish else karts[0], finish)]

    deeds = [it for it in incidents if it.deed in _WORTH and it.tick < end]
    choices = [Clip(it.tick - _LEAD_IN, it.tick + _FOLLOW_THROUGH, it.kart, it) for it in deeds]
    used = Counter[Deed]()

    def worth(clip: Clip) -> float:
        assert clip.incident
        inside = [it for it in deeds if it.kart == clip.kart and clip.start < it.tick < clip.end]
        besides = sum(_WORTH[it.deed] for it in inside if it is not clip.incident)
        return (_WORTH[clip.incident.deed] + _BESIDES * besides) * _STALER ** used[clip.incident.deed]

    length = _LEAD_IN + _FOLLOW_THROUGH
    while sum(it.end - it.start for it in clips) + length / 2 <= _WHOLE:
        start, stop = max(_gaps(clips), key=lambda gap: gap[1] - gap[0])
        choices = [it for it in choices if any(a <= it.start and it.end <= b for a, b in _gaps(clips))]
        if choices:
            clips.append(best := max(choices, key=worth))
            used.update([best.incident.deed] if best.incident else [])
        elif stop - start >= length:
            clips.append(Clip((start + stop - length) // 2, (start + stop + length) // 2, karts[0]))
        else:
            break
        clips.sort(key=lambda it: it.start)
    return [it for it in clips if it.end > it.start]


def _gaps(clips: Sequence[Clip]) -> list[tuple[int, int]]:
    return [(before.end, after.start) for before, after in zip(clips, clips[1:], strict=False)]
