"""Has the autopilot record a lap, through the same recorder as the R key."""

from racer.ai.personality import PLAIN
from racer.replay.lap_recorder import LapRecorder
from racer.session import RaceOptions, Session
from racer.sim.setup import Rules
from racer.sim.tuning import TOP_SPEED
from racer.track.laps.line import computed_line
from racer.track.track import Track


def record_flying_lap(track: Track, speed_class: float = TOP_SPEED) -> LapRecorder:
    options = RaceOptions(
        karts=1, rules=Rules(laps=3, items=False, speed_class=speed_class), skill=1.0, personality=PLAIN
    )
    return record_lap(Session(options.setup_on(track), computed_line(track), options))


def record_lap(session: Session, flying: bool = True) -> LapRecorder:
    """The first kart's second lap, or its first from the grid."""
    kart = session.state.karts[0]
    while not session.over and (not kart.lap_ends if flying else session.state.tick < 0):
        session.step()
    recorder = session.recorders[0] = LapRecorder(session.state, 0)
    while recorder.lap_seconds is None and not session.over:
        session.step()
    return recorder
