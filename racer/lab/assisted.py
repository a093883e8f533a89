"""Races with the assists on, to see how much they do for a driver."""

from typing import NamedTuple

from racer.ai.roster import CAST
from racer.session import Assists, Player, RaceOptions, Session
from racer.session.holding import Holding
from racer.sim import tuning
from racer.sim.driver import Driver
from racer.sim.kart import KartState
from racer.sim.setup import Rules
from racer.track.laps.line import computed_line
from racer.track.track import Track

BOTH = Assists(steering=True, auto_accelerate=True)


class AssistedRace(NamedTuple):
    kart: KartState
    verge_s: float
    corrected: float  # the share of the race for which the steering was not the driver's own


def assisted_race(
    track: Track, person: Driver, rules: Rules, assists: Assists = BOTH, kind: str = "medium", karts: int = 1
) -> AssistedRace:
    options = RaceOptions(karts=karts, rules=rules, players=(Player(CAST[0], kind, assists),))
    hands = Holding()
    session = Session(options.setup_on(track), computed_line(track), options, [hands])
    state, verge_ticks, corrected_ticks = session.state, 0, 0
    kart = state.karts[state.setup.players[0]]
    while kart.finish_time is None and not session.over:
        hands.controls = person.drive(state, kart.id)
        session.step()
        verge_ticks += kart.surface.rough
        corrected_ticks += kart.controls.steer != hands.controls.steer
    return AssistedRace(kart, verge_ticks * tuning.DT, corrected_ticks / state.tick)
