"""One race or battle with a learner in the player's seat."""

from dataclasses import dataclass, replace
from typing import Any

from racer.ai.own.sight import sight_of
from racer.controls import FULL, IDLE, Controls
from racer.session import RaceOptions, Session
from racer.session.ai_team import Onlooker
from racer.session.holding import Holding
from racer.sim.events import Event
from racer.sim.grounds.ground import Ground
from racer.sim.modes import MODES
from racer.sim.modes.battle.score import held_m2
from racer.sim.tuning import START_WINDOW_TICKS
from racer.track.laps.line import Line

_REVVING = Controls(throttle=FULL)


@dataclass
class Pitch:
    """A ground with all that is slow to work out about it, kept from one episode to the next."""

    ground: Ground
    line: Line
    options: RaceOptions
    last_session: Session | None = None


class Episode:
    def __init__(self, pitch: Pitch, seed: int) -> None:
        """It begins at GO, with the start boost earned."""
        options, self._hands = replace(pitch.options, seed=seed), Holding()
        self.session = pitch.last_session = session = Session(
            options.setup_on(pitch.ground), pitch.line, options, [self._hands], like=pitch.last_session
        )
        self.kart = session.state.karts[session.state.setup.players[0]]
        self._is_a_battle = MODES[options.mode].needs_an_arena
        while session.state.tick < 0:
            self._hands.controls = _REVVING if session.state.tick > -START_WINDOW_TICKS else IDLE
            session.step()
        self._eyes = session.ais.onlooker(self.kart.id)
        self._eyes.sense()
        self.sight = sight_of(self._eyes.board)
        self._expert: Onlooker | None = None
        self._advice: tuple[int, Controls] | None = None

    def step(self, controls: Controls) -> list[Event]:
        self._hands.controls = controls
        events = self.session.step()
        self._eyes.intent.course = self.kart.place.route
        self._eyes.sense()
        return events

    def expert_controls(self) -> Controls:
        """The expert has senses of its own, so that asking it changes nothing that the learner sees."""
        state = self.session.state
        if self._advice is None or self._advice[0] != state.tick:
            self._expert = self._expert or self.session.ais.onlooker(self.kart.id)
            self._advice = state.tick, self._expert.drive(state, self.kart.id)
        return self._advice[1]

    def info(self) -> dict[str, Any]:
        kart, state = self.kart, self.session.state
        return {
            "distance_m": kart.distance,
            "finished": kart.finish_time is not None,
            "time_s": state.time if kart.finish_time is None else kart.finish_time,
            "place": kart.position,
            "held_m2": held_m2(kart, state) if self._is_a_battle else 0.0,
            "wall_hits": kart.tally.wall_hits,
            "rescues": kart.tally.rescues,
            "hits_dealt": kart.tally.hits_dealt,
            "hits_taken": kart.tally.hits_taken,
        }
