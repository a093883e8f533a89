"""Plays a film into a race's state in place of the rules, from whatever tick the state has reached."""

from collections.abc import Sequence

from racer.geometry import lerp
from racer.replay.film import FRAME_TICKS, ITEMS, Film, HazardPose
from racer.replay.puppet import Puppet, place_on
from racer.sim import events as ev
from racer.sim import tuning
from racer.sim.modes.posed import lay_paint
from racer.sim.state import Hazard, RaceState


class Projector:
    def __init__(self, film: Film, state: RaceState) -> None:
        self._film, self._state = film, state
        self._puppets = [Puppet(film, kart.id, kart, state.track) for kart in state.karts]
        # The race so far may have gone differently.
        for kart in state.karts:
            kart.lap_ends, kart.finish_time = [], None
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
        lay_paint(state)
        return events

    def _keep_score(self, tick: int, events: Sequence[ev.Event]) -> None:
        karts, boxes = self._state.karts, self._state.boxes
        for event in events:
            match event:
                case ev.LapDone(kart, seconds=seconds):
                    karts[kart].lap_ends.append(sum(karts[kart].lap_ends[-1:]) + seconds)
                case ev.Finished(kart):
                    karts[kart].finish_time = max(karts[kart].lap_ends, default=tick * tuning.DT)
                case ev.BoxOpened(kart, box) if box < len(boxes):
                    boxes[box].back_at = tick + tuning.BOX_RETURN_TICKS

    def _splash(self, events: Sequence[ev.Event]) -> None:
        state = self._state
        for event in events:
            if isinstance(event, ev.HazardGone) and event.item is tuning.Item.PAINT_BOMB:
                thrown = (
                    each for each in state.hazards if (each.item, each.owner) == (event.item, event.owner)
                )
                if bomb := next(thrown, None):
                    state.paint.splash(bomb.place, tuning.BOMB_RADIUS, state.karts[bomb.owner].entrant.colour)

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
        # The view keeps hold of each hazard, so it must stay the same object.
        shown = {hazard.id: hazard for hazard in state.hazards}
        state.hazards = [
            self._hazard(shown.get(int(pose.id)), pose, following.get(pose.id, pose), elapsed)
            for pose in film.hazards.get(frame, ())
        ]

    def _hazard(self, hazard: Hazard | None, start: HazardPose, end: HazardPose, elapsed: int) -> Hazard:
        item, share = ITEMS[int(start.item)], elapsed / FRAME_TICKS
        assert item is not None
        place = place_on(self._state.track, start.route, start.along, start.offset)
        hazard = hazard or Hazard(int(start.id), item, int(start.owner), place, 0.0, 0.0, 0.0)
        hazard.x, hazard.y = lerp(start.x, end.x, share), lerp(start.y, end.y, share)
        hazard.z, hazard.heading = lerp(start.z, end.z, share), start.heading
        hazard.place, hazard.age_ticks = place, int(start.age_ticks) + elapsed
        return hazard
