"""Plays a film into a race's state in place of the rules, from whatever tick the state has reached."""

from collections.abc import Sequence

from racer.geometry import lerp
from racer.replay.film import NAMES, NO_OWNER, Film, HazardPose
from racer.replay.puppet import Puppet, place_on
from racer.replay.reel import FRAME_TICKS
from racer.replay.reels import reel_for
from racer.sim import events as ev
from racer.sim import tuning
from racer.sim.hazards.hits import splash_paint
from racer.sim.hazards.table import HAZARDS
from racer.sim.posed import lay_paint
from racer.sim.state import Hazard, RaceState


class Projector:
    def __init__(self, film: Film, state: RaceState) -> None:
        self._film, self._state = film, state
        self._puppets = [Puppet(film, kart.id, kart, state.setup.ground) for kart in state.karts]
        self._reel = reel_for(state.setup.mode)
        # The race so far may have gone differently.
        for kart in state.karts:
            kart.lap_ends, kart.finish_time, kart.final_tally = [], None, None
        self._reel.start_over(state)
        for tick, events in film.events.items():
            if tick <= state.tick:
                self._keep_score(tick, events)
        self._pose_karts()

    def step(self) -> list[ev.Event]:
        state = self._state
        state.tick += 1
        events = [
            event
            for event in self._film.events.get(state.tick, ())
            if not isinstance(event, ev.BoxOpened) or event.box < len(state.boxes)
        ]
        self._keep_score(state.tick, events)
        self._splash(events)
        self._pose_karts()
        self._pose_hazards()
        frame, elapsed = divmod(state.tick - self._film.first_tick, FRAME_TICKS)
        self._reel.project(state, self._film.extras, min(max(frame, 0), self._film.frames - 1), elapsed)
        lay_paint(state)
        return events

    def _keep_score(self, tick: int, events: Sequence[ev.Event]) -> None:
        karts, boxes = self._state.karts, self._state.boxes
        on_the_line = {event.kart for event in events if isinstance(event, ev.LapDone)}
        for event in events:
            self._reel.keep_score(self._state, event)
            match event:
                case ev.LapDone(kart, seconds=seconds):
                    karts[kart].lap_ends.append(sum(karts[kart].lap_ends[-1:]) + seconds)
                case ev.Finished(kart):
                    timed = kart in on_the_line and karts[kart].lap_ends
                    karts[kart].finish_time = timed[-1] if timed else (tick - 1) * tuning.DT
                case ev.BoxOpened(kart, box) if box < len(boxes):
                    boxes[box].back_at = tick - 1 + tuning.BOX_RETURN_TICKS

    def _splash(self, events: Sequence[ev.Event]) -> None:
        state = self._state
        for event in events:
            if isinstance(event, ev.HazardGone) and (radius_m := HAZARDS[event.hazard].blast_m):
                thrown = (it for it in state.hazards if (it.kind, it.owner) == (event.hazard, event.owner))
                if bomb := next(thrown, None):
                    splash_paint(bomb, radius_m, state)

    def _pose_karts(self) -> None:
        state = self._state
        for puppet in self._puppets:
            puppet.pose_at(state.tick)
        state.standings.sort(key=lambda kart: kart.position)
        for position, kart in enumerate(state.standings, start=1):
            kart.position = position

    def _pose_hazards(self) -> None:
        state, film = self._state, self._film
        frame, elapsed = divmod(state.tick - film.first_tick, FRAME_TICKS)
        following = {pose.id: pose for pose in film.hazards.get(frame + 1, ())}
        state.hazards = [
            self._hazard(pose, following.get(pose.id, pose), elapsed) for pose in film.hazards.get(frame, ())
        ]

    def _hazard(self, start: HazardPose, end: HazardPose, elapsed: int) -> Hazard:
        kind, share = NAMES[int(start.item)], elapsed / FRAME_TICKS
        assert kind is not None
        return Hazard(
            int(start.id),
            kind,
            None if start.owner == NO_OWNER else int(start.owner),
            place_on(self._state.track, start.route, start.along, start.offset),
            lerp(start.x, end.x, share),
            lerp(start.y, end.y, share),
            lerp(start.z, end.z, share),
            start.heading,
            int(start.age_ticks) + elapsed,
        )
