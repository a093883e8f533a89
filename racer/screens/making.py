"""The three ways to make something: drive a track, the workshop, and a rival from a lap."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from racer.screens.choices import alone
from racer.screens.page_screen import show_menu
from racer.screens.race_screen import RaceScreen
from racer.screens.setting_up import Back, ask_track
from racer.screens.stage import Stage
from racer.screens.workshop import Workshop
from racer.session import LapRival, lap_rival
from racer.track.library import Entry, Listing

_TRYOUT_KARTS = 6


class Making:
    def __init__(self, stage: Stage, home: Back) -> None:
        self._stage, self._home = stage, home
        self._workshop = Workshop(
            stage, on_drive=self._race, on_race_rival=self._race_rival, on_leave=self.open
        )

    def open(self) -> None:
        stage = self._stage
        show_menu(
            stage,
            "Make your own",
            [
                (
                    "Workshop",
                    partial(stage.go, self._workshop.tracks),
                    "Edit tracks and laps from above, and share them.",
                ),
                ("Your rival", self._choose_lap, "Race a rival who drives like one of your recorded laps."),
            ],
            self._home,
        )

    def _choose_lap(self) -> None:
        def chosen(track: Listing, back: Back) -> None:
            self._stage.go(lambda: self._workshop.laps(track.open(), back))

        ask_track(self._stage, (), chosen, self.open)

    def _race_rival(self, entry: Entry, lap: Path, name: str) -> None:
        rival = lap_rival(name, entry.track, entry.lap(lap))
        self._race(entry, partial(self._stage.go, partial(self._workshop.laps, entry)), rival)

    def _race(self, entry: Entry, back: Back, rival: LapRival | None = None) -> None:
        stage, party = self._stage, alone(self._stage)
        options = party.options(stage.profile.value.choices)
        options = (
            replace(options, karts=2, lap_rivals=(rival,)) if rival else replace(options, karts=_TRYOUT_KARTS)
        )

        def race() -> RaceScreen:
            line = entry.default_line(options.difficulty)[0]
            return RaceScreen(stage, entry, line, options, on_leave=back)

        stage.go(race, entry.track.name)
