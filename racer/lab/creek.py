"""Measures one game of Creek Run."""

from typing import NamedTuple

from racer.session import Session
from racer.sim.modes.creek.state import run_of
from racer.sim.tuning import DT


class Outing(NamedTuple):
    """How one kart got on."""

    reached_the_end: bool
    bugs: int
    won: bool
    wall_hits: int
    longest_out_of_view_s: float
    in_a_buffer_s: float
    seconds: float


def run_creek(session: Session) -> list[Outing]:
    state, run = session.state, run_of(session.state)
    out, longest, shoved = ([0] * len(state.karts) for _ in range(3))
    while not session.over:
        session.step()
        for kart in state.karts:
            out[kart.id] = 0 if run.in_view(kart.place.along) else out[kart.id] + 1
            longest[kart.id] = max(longest[kart.id], out[kart.id])
            shoved[kart.id] += run.shoves[kart.id] != 0.0
    return [
        Outing(
            reached_the_end=kart.id in run.crossed_at,
            bugs=kart.tally.bugs,
            won=kart.position == 1,
            wall_hits=kart.tally.wall_hits,
            longest_out_of_view_s=longest[kart.id] * DT,
            in_a_buffer_s=shoved[kart.id] * DT,
            seconds=state.time,
        )
        for kart in state.karts
    ]
