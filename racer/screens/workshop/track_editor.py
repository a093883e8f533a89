"""The editor of one of the player's own tracks."""

import math
import textwrap
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Self, get_args

import numpy as np

from racer.causes import Cause
from racer.files import write_atomically
from racer.geometry import Floats
from racer.input.press import Press
from racer.language import tr, tr_in
from racer.screens.stage import Stage
from racer.screens.workshop import buttons
from racer.screens.workshop.autosave import Autosave, bring_back
from racer.screens.workshop.editor import Editor
from racer.screens.workshop.feature_cards import FeatureCards, key_row
from racer.screens.workshop.hand import Bench
from racer.screens.workshop.sharing_pages import export_page
from racer.screens.workshop.tools import TRACK_TOOLS, KindTool
from racer.screens.workshop.watched_lap import WatchedLap
from racer.screens.workshop.work_file import WorkFile
from racer.sim.jumps import jump_warnings
from racer.track import library
from racer.track.design import ThemeName, TimeOfDay
from racer.track.editing.draft import Draft
from racer.track.editing.features import Feature
from racer.track.editing.history import History
from racer.track.editing.keys import steps_of
from racer.track.editing.points import Refused
from racer.track.library import Entry
from racer.track.library.recorded_laps import RecordedLaps
from racer.track.storage.track_file import read_design, save_track_file, to_toml
from racer.track.track import LAP
from racer.ui.kit.names import theme_name, time_of_day_name
from racer.ui.kit.widgets import Button, Choice, Field, Widget
from racer.ui.workshop.name_page import SentencePage
from racer.ui.workshop.plan_page import Hint, PlanPage
from racer.view import style
from racer.view.colours import Colour, rgb
from racer.view.plan.badges import draw_badge
from racer.view.plan.profile import draw_profile, mark_profile
from racer.view.plan.road import draw_track
from racer.view.world.scenery.landmarks import landmark_warnings

UNSAVED_FILE = "unsaved.toml"
_FAULT, _WARNING = rgb("#c81e3c"), rgb("#9a4d08")
_PULSES_A_SECOND = 0.8
_BLURB_SHOWN = 36  # letters
_NOT_SAVED = Cause("Not saved: mend the place in the red ring first, or undo")
_NOT_YET = Cause("Not yet: mend the place in the red ring first, or undo")

ComeBack = Callable[[], None]


@dataclass(frozen=True)
class EditorExits:
    """Where the editor leads. Each is given the way back to it."""

    drive: Callable[[Entry, ComeBack], None]
    laps: Callable[[Entry, ComeBack], None]
    leave: Callable[[], None]


class TrackEditor(Editor[Draft]):
    page_id = "track-editor"

    def __init__(self, stage: Stage, path: Path, exits: EditorExits, earlier: Self | None = None) -> None:
        """`earlier` is the editor whose work this one carries on."""
        self._path, self._exits = path, exits
        self._watched: WatchedLap | None = None
        self._warnings: list[Cause] = []
        self._seconds = 0.0
        self._news: object = None
        self._tool_at_news = TRACK_TOOLS[0]
        self._file: WorkFile = earlier._file if earlier else WorkFile(path, stage.say)
        bench = earlier.bench if earlier else Bench(_history(stage, path))
        autosave = Autosave(bench.history, path.with_name(UNSAVED_FILE), _write, stage.say)
        super().__init__(stage, bench, autosave, TRACK_TOOLS, exits.leave)
        self._cards = FeatureCards(self)

    @property
    def editing(self) -> bool:
        return not self._watched or self._watched.lap.over

    def extent(self) -> Floats:
        return np.vstack(self.history.now.rows)

    def commands(self) -> dict[str, tuple[str, Callable[[], None]]]:
        return super().commands() | {
            "test": (tr("Test lap"), self._test),
            "drive": (tr("Drive"), self._drive),
        }

    def menu_rows(self) -> list[Widget]:
        design = self.history.now.design
        steps = steps_of(design, 0.0)
        return [
            Button(tr("Save and drive it"), self._drive),
            Button(tr("Watch a test lap"), self._test),
            Field(
                tr("Name"),
                design.name,
                lambda: self.ask_name(tr("Track name"), design.name, self._rename, self.resume),
            ),
            Field(
                tr("Sentence"),
                textwrap.shorten(design.blurb, _BLURB_SHOWN, placeholder="..."),
                self._ask_blurb,
            ),
            Choice(
                tr("Laps"),
                steps["laps"],
                design.laps,
                lambda laps: self._change(laps=laps),
                describe=str,
                scale=True,
            ),
            key_row("verge", steps["verge"], design.verge, lambda verge: self._change(verge=verge)),
            Choice(
                tr("Scenery"),
                get_args(ThemeName),
                design.theme,
                lambda theme: self._change(theme=theme),
                describe=theme_name,
            ),
            Choice(
                tr_in("time of day", "Time"),
                get_args(TimeOfDay),
                design.time_of_day,
                lambda time: self._change(time_of_day=time),
                describe=time_of_day_name,
            ),
            Button(tr("Recorded laps"), lambda: self._exits.laps(self._saved_entry(), self._come_back)),
            Button(
                tr("Share it"),
                lambda: self.show(export_page(self.stage.base, self._saved_entry(), self.resume)),
            ),
        ]

    def take_hold(self) -> bool:
        if isinstance(tool := self.hand.tool, KindTool) and self.hand.can_make:
            self._cards.ask_kind(tool, self.cursor.at)
            return True
        return super().take_hold()

    def adjust(self, handle: Feature) -> None:
        self._cards.adjust(handle)

    def write(self) -> None:
        entry = self._entry(_NOT_SAVED)
        with self._file.replacing():
            save_track_file(self._path, entry.track.design)
        recorded = RecordedLaps(entry)
        if left_behind := sum(bool(recorded.look_at(lap).problem) for lap in entry.lap_files()):
            self.stage.say(
                Cause(
                    "Recorded laps that no longer fit the road: {number}. They are kept.", number=left_behind
                )
            )

    def update(self, dt: float) -> None:
        self._seconds += dt
        watched = self._watched
        if watched and watched.track is not self.history.now.track:
            self._watched = None
        elif watched and not watched.lap.over and not self.page:
            watched.update(dt)
            self.camera.bring_into_view(np.array([watched.lap.kart.x, watched.lap.kart.y]), 0.05)
            if watched.lap.over:
                self.tell(watched.verdict)
        super().update(dt)

    def press(self, press: Press) -> None:
        if self.editing or self.page or self._watched is None:
            super().press(press)
            return
        self.cursor.notice(press)
        on_chrome = press.pointer and self.chrome and not self.chrome.uncovered.holds(self.cursor.pointer)
        if on_chrome or press.actions & {"wheel_up", "wheel_down"}:
            super().press(press)
        elif "choose" in press or "click" in press:
            self._watched.hurried = True
        elif press.actions & {"back", "pause", "right_click"} or buttons.command_of(press) == "test":
            self._watched = None

    def hints(self) -> list[list[Hint]]:
        if self.editing:
            return super().hints()
        return [self.labelled(choose=tr("Hurry"), back=tr("Stop"), zoom=tr("Zoom"))]

    def advice(self) -> tuple[str, Colour]:
        if fault := self.hand.shown.fault:
            return fault.cause.sentence(), _FAULT
        # Taking up another tool brings back its advice.
        if self._news != (news := (self.history.now, self._watched)):
            self._news, self._tool_at_news = news, self.hand.tool
        fresh = self.hand.tool is self._tool_at_news
        if self._watched and fresh:
            return self._watched.verdict, style.INK
        if self._warnings and fresh and self.history.unsaved:
            return self._warnings[0].sentence(), _WARNING
        return super().advice()

    def draw_plan(self, chrome: PlanPage) -> None:
        draft = self.hand.shown
        draw_track(self.plan, self.camera, draft)
        if self._watched and self.editing:  # a finished trail lies under the handles
            self._watched.draw_trail(self.plan, self.camera)
        draw_profile(chrome.profile, chrome.strip, (draft.track or draft).routes[LAP])
        track = draft.track
        self._warnings = [*jump_warnings(track), *landmark_warnings(track), *track.warnings] if track else []

    def draw_marks(self, chrome: PlanPage) -> None:
        draft = self.hand.shown
        lap = (draft.track or draft).routes[LAP]
        chrome.title.set(draft.design.name)
        length = tr("{length:,.0f} m", length=lap.length)
        saved = tr("not saved") if self.history.unsaved else tr("saved")
        chrome.subtitle.set(f"{length}  ·  {saved}")
        if self._watched:
            if not self.editing:
                self._watched.draw_trail(self.marks, self.camera)
            self._watched.draw_marks(self.marks, self.camera)
        if self._watched and not self.editing:
            mark_profile(chrome.profile_marks, chrome.strip, lap, self._watched.lap.kart.distance)
        else:
            mark_profile(chrome.profile_marks, chrome.strip, lap, draft.nearest(self.hand.at, range(1)).along)
        if fault := draft.fault:
            at = self.camera.area.nearest(self.camera.to_screen(fault.at), 0.06)
            calm = self.stage.settings.value.reduced_motion
            ring = 0.085 + 0.012 * math.sin(self._seconds * math.tau * _PULSES_A_SECOND) * (not calm)
            self.marks.discs(at, ring, (*style.RED, 0.25))
            self.marks.discs(at, ring, style.RED, hole=ring - 0.01)
            draw_badge(self.marks, "trouble", at + ring * 0.7, 0.03)

    def _change(self, **fields: object) -> None:
        self.history.do(self.history.now.with_road(LAP, **fields))

    def _rename(self, name: str) -> None:
        library.check_name(name, of=self._path)
        self._change(name=name)
        self.resume()

    def _ask_blurb(self) -> None:
        def done(blurb: str) -> None:
            self._change(blurb=blurb)
            self.resume()

        blurb = self.history.now.design.blurb
        self.show(SentencePage(self.stage.base, tr("The track in a sentence"), blurb, done, self.resume))

    def _entry(self, otherwise: Cause) -> Entry:
        self.resume()
        draft = self.history.now
        if draft.track is None:
            raise Refused(otherwise)
        return Entry(draft.track, self._path)

    def _saved_entry(self) -> Entry:
        entry = self._entry(_NOT_YET)
        self.save_quietly()
        return entry

    def _test(self) -> None:
        entry = self._entry(_NOT_YET)
        self._watched = WatchedLap(entry.track, entry.default_line()[0])

    def _drive(self) -> None:
        self._exits.drive(self._saved_entry(), self._come_back)

    def _come_back(self) -> None:
        self.stage.go(lambda: TrackEditor(self.stage, self._path, self._exits, self))


def _history(stage: Stage, path: Path) -> History[Draft]:
    history = History(_read(path), lambda draft: Draft(draft.design))
    return bring_back(history, path.with_name(UNSAVED_FILE), _read, stage.say)


def _read(path: Path) -> Draft:
    return Draft(read_design(path))


def _write(path: Path, draft: Draft) -> None:
    """Even a road that cannot be built."""
    write_atomically(path, to_toml(draft.design))
