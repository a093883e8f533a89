"""The three ways to make something: drive a track, the workshop, and an echo from a lap."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from msgspec import structs

from racer.language import tr, tr_name
from racer.screens.drive_a_track import DriveATrack
from racer.screens.menus.choices import alone
from racer.screens.menus.race_setup import Back, ask_track
from racer.screens.modes.plans import race_screen
from racer.screens.racing.race_screen import RaceScreen
from racer.screens.stage import Screen, Stage
from racer.screens.workshop import Workshop
from racer.session import LapRival, lap_rival
from racer.track.library import Entry, Listing

_TRYOUT_KARTS = 8


class WorkshopEntrances:
    def __init__(self, stage: Stage, home: Back) -> None:
        self._stage, self._home = stage, home
        self._workshop = Workshop(stage, on_drive=self._race, on_race_rival=self._race_rival, on_leave=home)

    def drive_a_track(self) -> None:
        stage = self._stage

        def screen() -> Screen:
            return DriveATrack(
                stage,
                alone(stage).options(stage.profile.value.choices, None),
                on_race=lambda entry: self._race(entry, self._home),
                on_edit=lambda entry: stage.go(partial(self._workshop.editor, entry)),
                on_leave=self._home,
            )

        stage.go(screen, tr("Open land"))

    def workshop(self) -> None:
        self._stage.go(self._workshop.tracks)

    def echo(self) -> None:
        def chosen(track: Listing, back: Back) -> None:
            self._stage.go(lambda: self._workshop.laps(track.open(), back))

        ask_track(self._stage, (), chosen, self._home)

    def _race_rival(self, entry: Entry, lap: Path, name: str) -> None:
        rival = lap_rival(name, entry.track, entry.lap(lap))
        self._race(entry, partial(self._stage.go, partial(self._workshop.laps, entry)), rival)

    def _race(self, entry: Entry, back: Back, rival: LapRival | None = None) -> None:
        stage, party = self._stage, alone(self._stage)
        options = party.options(structs.replace(stage.profile.value.choices, crews=False), entry.track.design)
        options = (
            replace(options, karts=2, invited=(rival,)) if rival else replace(options, karts=_TRYOUT_KARTS)
        )

        def race() -> RaceScreen:
            line = entry.default_line(options.difficulty)[0]
            return race_screen(stage, options, venue=entry, line=line, on_leave=back)

        stage.go(race, tr_name(entry.track.name))
