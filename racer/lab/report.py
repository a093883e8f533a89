"""A race's results and trace, in the shapes that docs/commands.md promises."""

import time
from typing import Any, BinaryIO

from racer.session import Session
from racer.session.sync_check import SyncCheck
from racer.sim import tuning
from racer.sim.entrant import COLOURS
from racer.sim.kart import KartState
from racer.sim.modes import MODES
from racer.sim.state import RaceState

RaceReport = dict[str, Any]
_TRACE_HEADER = "t,kart,x,y,z,speed,distance,offset,steer,skill\n"

_COUNTS = (
    *("rescues", "wall_hits", "drift_boosts", "items_used", "bugs"),
    *("shoves", "tricks", "pads", "slipstreams", "shortcuts", "boxes", "hits_dealt", "hits_taken"),
    "surges",
)


def run_race(session: Session, trace: BinaryIO | None = None, rewind_ticks: int | None = None) -> RaceReport:
    """Runs a race of AIs to its end."""
    check = SyncCheck(session, rewind_ticks) if rewind_ticks else None
    state, cpu_seconds = session.state, 0.0
    if trace:
        trace.write(_TRACE_HEADER.encode())
    while not session.over:
        if trace:
            trace.write(_trace_rows(session).encode())
        started = time.process_time()
        session.step()
        cpu_seconds += time.process_time() - started
        if check:
            check.update()
    mode, ground = MODES[state.setup.mode], state.setup.ground
    if mode.needs_an_arena:
        size = {"length_m": 0.0, "floor_m2": round(ground.floor_m2(), 1)}
    else:
        size = {"length_m": round(state.track.length, 2)}
    report: RaceReport = {
        "track": {"name": ground.name, **size},
        "line": session.ais.line.name,
        "seed": state.setup.seed,
        "race_seconds": round(state.time, 3),
        "cpu_seconds": round(cpu_seconds, 3),
        "checksum": session.checksum(),
        "karts": [kart_report(kart) for kart in state.karts],
        "coverage": {COLOURS[colour]: round(share, 4) for colour, share in mode.coverage(state).items()},
    }
    if state.setup.rules.crews:
        report["crews"] = _crews_report(state)
    if mode.score_heading:
        for kart, row in zip(state.karts, report["karts"], strict=True):
            row["score"] = mode.score(kart, state)
    if check:
        report["sync"] = {"rewinds": check.rewinds, "exact": check.exact, "worst_m": round(check.worst_m, 6)}
    return report


def kart_report(kart: KartState) -> dict[str, Any]:
    tally = kart.final_tally or kart.tally
    return {
        "id": kart.id,
        "name": kart.entrant.name,
        "personality": kart.entrant.personality,
        "kart": kart.entrant.kart,
        "colour": COLOURS[kart.entrant.colour],
        "player": kart.entrant.player,
        "place": kart.position,
        "finished": kart.finish_time is not None,
        "time_s": None if kart.finish_time is None else round(kart.finish_time, 3),
        "laps_s": [round(seconds, 3) for seconds in kart.lap_times],
        **{count: getattr(tally, count) for count in _COUNTS},
        "paint_s": round(tally.paint_ticks * tuning.DT, 2),
        "stealing_s": round(tally.stealing_ticks * tuning.DT, 2),
        "painted_m2": round(tally.painted_m2, 1),
        "drift_s": round(tally.drift_ticks * tuning.DT, 2),
        "holding_s": round(tally.holding_ticks * tuning.DT, 2),
    }


def _crews_report(state: RaceState) -> list[dict[str, Any]]:
    return [
        {
            "colour": COLOURS[crew.colour],
            "place": place,
            "points": crew.points,
            "karts": [kart.id for kart in state.standings if kart.entrant.colour == crew.colour],
        }
        for place, crew in enumerate(MODES[state.setup.mode].crew_scores(state), start=1)
    ]


def _trace_rows(session: Session) -> str:
    """This tick's row for each kart that is racing."""
    state = session.state
    return "".join(
        f"{state.time:.4f},{kart.id},{kart.x:.3f},{kart.y:.3f},{kart.z:.4f},{kart.speed:.3f},{kart.distance:.3f},"
        f"{kart.place.offset:.3f},{kart.steer:.3f},{session.ais.skill_of(kart.id):.3f}\n"
        for kart in state.karts
        if state.tick >= 0 and kart.finish_time is None
    )
