"""Bugs hatch as the camera nears them, move each in its own way, and go to the nearest kart in reach."""

import math

from racer.geometry import clamp
from racer.sim.events import BugCaught, Event
from racer.sim.kart import KartState
from racer.sim.modes.creek import creek_tuning as tuning
from racer.sim.modes.creek.state import Bug, creek_of, run_of
from racer.sim.state import RaceState
from racer.sim.tuning import DT
from racer.track.creek.piece import Species, Swarm

_SWARM_SPREAD_M = 2.6
_GONE_BEHIND_M = 10.0
_SWIMMERS = (Species.LADYBIRD, Species.SKATER)


class BugRules:
    def __init__(self, state: RaceState) -> None:
        self._run, self._creek, self._karts = run_of(state), creek_of(state), state.karts
        self._chance = state.chance("bugs")

    def lay_eggs(self) -> None:
        """Settles when each swarm will hatch."""
        swarms = [swarm for piece in self._creek.pieces for swarm in piece.swarms]
        self._run.waiting = sorted(((self._hatches_at(swarm), swarm) for swarm in swarms), reverse=True)

    def update(self, events: list[Event]) -> None:
        run = self._run
        while run.waiting and run.waiting[-1][0] <= run.back:
            self._hatch(run.waiting.pop()[1])
        free = []
        for bug in run.bugs:
            bug.age_ticks += 1
            if bug.hatched:
                self._steer(bug)
                self._move(bug)
            if bug.hatched and (kart := self._catcher(bug)):
                kart.tally.bugs += 1
                events.append(BugCaught(kart.id, bug.id))
            elif bug.along > run.back - _GONE_BEHIND_M:
                free.append(bug)
        run.bugs = free

    def _hatches_at(self, swarm: Swarm) -> float:
        """Most appear inside the view, so that hugging its front edge is not the way to win."""
        afloat = swarm.species is Species.LADYBIRD
        share = tuning.LADYBIRDS_AHEAD if afloat else self._chance.uniform(*tuning.HATCH_IN_VIEW)
        return swarm.along - share * tuning.VIEW_DEPTH

    def _hatch(self, swarm: Swarm) -> None:
        first_phase = self._chance.uniform(0.0, math.tau)
        for number in range(swarm.size):
            if swarm.species is Species.LADYBIRD:
                phase = first_phase + 0.6 * number
                ahead, aside = tuning.STRING_GAP * number, 0.0
            else:
                phase = first_phase + math.tau * number / swarm.size
                ahead, aside = _SWARM_SPREAD_M * math.cos(phase), _SWARM_SPREAD_M * math.sin(phase)
            bug = Bug(self._run.bugs_hatched, swarm.species, swarm.along + ahead, swarm.offset + aside, phase)
            self._run.bugs_hatched += 1
            self._move(bug)
            self._run.bugs.append(bug)

    def _steer(self, bug: Bug) -> None:
        seconds = bug.age_ticks * DT
        match bug.species:
            case Species.LADYBIRD:
                bug.along_speed = tuning.LADYBIRD_SPEED * self._run.in_view(bug.along - tuning.FRONT_BUFFER)
                bug.offset_speed = math.cos(bug.phase + 1.1 * seconds)
            case Species.BUTTERFLY:
                turn = bug.phase + 1.3 * seconds + 0.7 * math.sin(3.1 * seconds)
                bug.along_speed = tuning.BUTTERFLY_DRIFT + tuning.BUTTERFLY_SPEED * math.cos(turn)
                bug.offset_speed = tuning.BUTTERFLY_SPEED * math.sin(turn)
            case Species.DRAGONFLY:
                bug.along_speed = self._run.pace * tuning.DRAGONFLY_PACE
                bug.offset_speed = tuning.DRAGONFLY_SPEED * math.cos(bug.phase + 1.2 * seconds)
            case Species.SKATER:
                self._skate(bug)

    def _skate(self, bug: Bug) -> None:
        """It darts aside from a kart, and must then rest: that is the moment to catch it."""
        bug.along_speed *= 1.0 - tuning.SKATER_GLIDE * DT
        bug.offset_speed *= 1.0 - tuning.SKATER_GLIDE * DT
        bug.rest_ticks -= 1
        if bug.rest_ticks > 0:
            return
        distance, kart = self._nearest_kart(bug)
        if distance < tuning.SKATER_SHY:
            away = math.atan2(bug.offset - kart.place.offset, bug.along - kart.place.along)
        elif bug.rest_ticks < -tuning.SKATER_REST_TICKS // 2:
            away = 0.0
        else:
            return
        away += self._chance.uniform(-1.2, 1.2)
        bug.along_speed = tuning.SKATER_DART_SPEED * math.cos(away)
        bug.offset_speed = tuning.SKATER_DART_SPEED * math.sin(away)
        bug.rest_ticks = round(tuning.SKATER_REST_TICKS * self._chance.uniform(0.8, 1.3))

    def _move(self, bug: Bug) -> None:
        """Fliers cross islands. Swimmers are carried round them."""
        creek = self._creek
        bug.along += bug.along_speed * DT
        bug.offset += bug.offset_speed * DT
        if bug.species in _SWIMMERS:
            for obstacle in creek.obstacles_near(bug.along):
                if obstacle.covers(bug.along, bug.offset, tuning.ROCK_MARGIN):
                    middle = obstacle.middle_at(bug.along)
                    reach = obstacle.half_width_at(bug.along, tuning.ROCK_MARGIN)
                    bug.offset = middle + math.copysign(reach, bug.offset - middle)
        room = creek.half_width_at(bug.along) - tuning.BANK_MARGIN
        bug.offset = clamp(bug.offset, -room, room)

    def _catcher(self, bug: Bug) -> KartState | None:
        nearest, catcher = math.inf, None
        for kart in self._karts:
            distance = math.hypot(kart.place.along - bug.along, kart.place.offset - bug.offset)
            reach = tuning.DRIFT_REACH if kart.drift.side else tuning.CATCH_REACH
            if distance < min(reach, nearest) and kart.finish_time is None:
                nearest, catcher = distance, kart
        return catcher

    def _nearest_kart(self, bug: Bug) -> tuple[float, KartState]:
        distances = [
            math.hypot(it.place.along - bug.along, it.place.offset - bug.offset) for it in self._karts
        ]
        return min(distances), self._karts[distances.index(min(distances))]
