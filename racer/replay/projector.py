"""Plays a film into a race's state in place of the rules, from whatever tick the state has reached."""

from collections.abc import Sequence

from racer.geometry import lerp
from racer.replay.film import FRAME_TICKS, NAMES, NO_OWNER, SPECIES, Film, HazardPose
from racer.replay.puppet import Puppet, place_on
from racer.sim import events as ev
from racer.sim import tuning
from racer.sim.creek_state import Bug, CreekState
from racer.sim.hazards.hits import splash_paint
from racer.sim.hazards.table import HAZARDS
from racer.sim.modes.posed import lay_paint
from racer.sim.state import Hazard, RaceState


class Projector:
    def __init__(self, film: Film, state: RaceState) -> None:
        self._film, self._state = film, state
        self._puppets = [Puppet(film, kart.id, kart, state.track) for kart in state.karts]
        self._caught: set[int] = set()
        # The race so far may have gone differently.
        for kart in state.karts:
            kart.lap_ends, kart.finish_time, kart.final_tally, kart.tally.bugs = [], None, None, 0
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
        if state.creek:
            self._pose_creek(state.creek)
        else:
            lay_paint(state)
        return events

    def _keep_score(self, tick: int, events: Sequence[ev.Event]) -> None:
        karts, boxes = self._state.karts, self._state.boxes
        for event in events:
            match event:
                case ev.LapDone(kart, seconds=seconds):
                    karts[kart].lap_ends.append(sum(karts[kart].lap_ends[-1:]) + seconds)
                case ev.Finished(kart):
                    timed = not self._state.creek and karts[kart].lap_ends
                    karts[kart].finish_time = timed[-1] if timed else (tick - 1) * tuning.DT
                case ev.BugCaught(kart, bug):
                    karts[kart].tally.bugs += 1
                    self._caught.add(bug)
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

    def _pose_creek(self, creek: CreekState) -> None:
        state, film = self._state, self._film
        frame, elapsed = divmod(state.tick - film.first_tick, FRAME_TICKS)
        frame, share = min(frame, film.frames - 1), elapsed / FRAME_TICKS
        camera, next_camera = film.cameras[frame], film.cameras[min(frame + 1, film.frames - 1)]
        creek.back, creek.pace = lerp(camera.back, next_camera.back, share), camera.pace
        for kart in state.karts:
            creek.shoves[kart.id] = film.pose(frame, kart.id).shove
            if kart.distance >= state.track.length and not kart.lap_ends:
                kart.lap_ends.append(state.time)

        following = {pose.id: pose for pose in film.bugs.get(frame + 1, ())}
        shown = {bug.id: bug for bug in creek.bugs}
        creek.bugs = []
        for start in film.bugs.get(frame, ()):
            if (number := int(start.id)) in self._caught:
                continue
            bug = shown.get(number) or Bug(number, SPECIES[int(start.species)], 0.0, 0.0, start.phase)
            if end := following.get(number):
                bug.along_speed = (end.down - start.down) / (FRAME_TICKS * tuning.DT)
                bug.offset_speed = (end.offset - start.offset) / (FRAME_TICKS * tuning.DT)
            bug.along = start.down + bug.along_speed * elapsed * tuning.DT
            bug.offset = start.offset + bug.offset_speed * elapsed * tuning.DT
            bug.age_ticks = int(start.age_ticks) + elapsed
            creek.bugs.append(bug)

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
