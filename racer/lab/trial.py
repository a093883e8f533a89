"""One seeded race with no window, boiled down to what the studies need."""

from dataclasses import dataclass, replace
from functools import cache
from typing import Any

import numpy as np

from racer.ai.skills import Skills
from racer.geometry import Floats
from racer.lab.report import kart_report
from racer.lab.scripted import PEOPLE
from racer.lab.watchers import Bend, BendWatcher, LeadWatcher
from racer.session import RaceOptions, Session
from racer.session.road_ais import RoadAis
from racer.sim.tuning import TICKS_PER_SECOND
from racer.track.laps.line import Line
from racer.track.library import open_track
from racer.track.track import Track

SAMPLE_TICKS = TICKS_PER_SECOND // 2
_BEND_TICKS = TICKS_PER_SECOND // 10


@dataclass(frozen=True)
class Trial:
    track: str
    options: RaceOptions
    skills: Skills | None = None  # every AI's, when they are not all at one level
    muted_node: str | None = None  # the name of a node that always fails, for the karts below
    muted_karts: tuple[int, ...] = ()
    person: str | None = None  # a key of PEOPLE, to take the player's seat
    races: int = 1  # run in a row, with `auto` moving its band between them; the last is reported
    watches_bends: bool = False


@dataclass(frozen=True)
class Outcome:
    """The arrays have a row for each sample from GO until the last kart finishes, and a column a kart."""

    karts: list[dict[str, Any]]
    race_m: float
    distances: Floats
    skills: Floats
    places: Floats
    groups: dict[int, str]
    bends: list[Bend]  # of every AI, if the trial watches them
    decided_by: str | None  # an item

    @property
    def player(self) -> dict[str, Any]:
        return next(kart for kart in self.karts if kart["player"])

    @property
    def progress(self) -> Floats:
        """The player's share of the race at each sample."""
        return self.distances[:, self.player["id"]] / self.race_m


def run_trial(trial: Trial) -> Outcome:
    options = trial.options
    for _ in range(trial.races - 1):
        session = _session(trial, options)
        player = session.state.karts[session.state.setup.players[0]]
        while player.finish_time is None and not session.over:
            session.step()
        options = replace(options, seed=options.seed + 1000, auto_rating=session.ais.next_auto_rating())

    session = _session(trial, options)
    ais = session.ais
    assert isinstance(ais, RoadAis)
    for kart, ai in ais.drivers.items():
        ai.skills = trial.skills or ai.skills
        if trial.muted_node and kart in trial.muted_karts:
            ai.tree.mute(trial.muted_node)

    state, samples = session.state, []
    lead = LeadWatcher(state)
    corners = [BendWatcher(ai.board) for ai in ais.drivers.values()] if trial.watches_bends else []
    while not session.over:
        if state.tick >= 0 and state.tick % SAMPLE_TICKS == 0:
            samples.append(
                [(k.distance, ais.skill_of(k.id) if k.id in ais else 0.0, k.position) for k in state.karts]
            )
        lead.update(session.step())
        if state.tick >= 0 and state.tick % _BEND_TICKS == 0:
            for watcher in corners:
                watcher.update()
    distances, skills, places = np.moveaxis(np.array(samples), 2, 0)
    groups = {role.driver.board.me.id: role.group.name for role in ais.roles}
    reports = [kart_report(kart) for kart in state.karts]
    bends = [bend for watcher in corners for bend in watcher.bends]
    race_m = options.rules.laps * state.track.length
    return Outcome(reports, race_m, distances, skills, places, groups, bends, lead.decided_by)


def _session(trial: Trial, options: RaceOptions) -> Session:
    track, line = _opened(trial.track)
    return Session(options.setup_on(track), line, options, [PEOPLE[trial.person]()] if trial.person else [])


@cache
def _opened(name: str) -> tuple[Track, Line]:
    entry = open_track(name)
    return entry.track, entry.default_line(include_recordings=False)[0]
