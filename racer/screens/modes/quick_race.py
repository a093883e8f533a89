"""A plain race in the window."""

from dataclasses import replace
from functools import partial

from racer.causes import Cause, Wording
from racer.language import tr, tr_later
from racer.screens.racing.hints import Hints
from racer.screens.racing.line_choice import LineChoice
from racer.screens.racing.race_screen import Plan, RacePart
from racer.screens.racing.record_key import RecordKeys
from racer.screens.racing.sharing_the_screen import SharingTheScreen
from racer.sim.modes import MODES
from racer.track.laps.lap_names import LAP_STEM, lap_name_from
from racer.track.library.recorded_laps import RecordedLaps
from racer.ui.after_race.race_results import BUTTON_WIDTH, Results
from racer.ui.kit.page import Page
from racer.ui.kit.widgets import Button, Widget


class RaceAgain(RacePart):
    def pause_rows(self) -> list[Widget]:
        return [Button(tr("Start again"), self.screen.race_again)]

    def results_page(self) -> Page:
        screen = self.screen
        buttons = screen.results_buttons(tr("Race again"), *screen.picture_buttons())
        if screen.session.ais.line is not screen.line and len(screen.session.state.karts) > len(
            screen.players
        ):
            why = tr("Race again, with the rivals going the way of the lap that you recorded.")
            explain = partial(screen.stage.notice.show, why)
            label = tr("Rivals copy your lap")
            buttons.insert(1, Button(label, self._again_on_the_recording, BUTTON_WIDTH, on_focus=explain))
        return Results(screen.stage.base, screen.session.state, buttons, screen.retired)

    def _again_on_the_recording(self) -> None:
        self.screen.line = self.screen.session.ais.line
        self.screen.race_again()


class LineNotice(RacePart):
    """Says so when the rivals follow a lap that a player recorded."""

    def on_start(self) -> None:
        screen, name = self.screen, self.screen.session.ais.line.name
        if name.startswith(LAP_STEM) and not screen.autopilot and len(screen.session.state.karts) > 1:
            name_of = RecordedLaps(screen.entry).name_of_line if screen.entry else lap_name_from
            screen.stage.say(Wording(lambda: tr("The rivals follow {lap}.", lap=name_of(name))))


class AutoRating(RacePart):
    """Moves the `auto` difficulty by the players' results."""

    def on_finish(self) -> None:
        screen, options = self.screen, self.screen.options
        if options.difficulty == "auto" and options.skill is None and not screen.autopilot:
            screen.stage.profile.change(auto_rating=screen.session.ais.next_auto_rating())


class Briefing(RacePart):
    def on_start(self) -> None:
        if (mode := MODES[self.screen.options.mode]).briefing and mode.needs_a_track:
            self.screen.stage.say(Cause(mode.briefing))


_ON_ANY_TRACK = (Hints, SharingTheScreen, RecordKeys, LineNotice)
IN_ANY_RACE = (*_ON_ANY_TRACK, AutoRating)
QUICK_RACE = Plan(
    (RaceAgain, LineChoice, *IN_ANY_RACE),
    tr_later(
        "{drift} hops; hold it in a bend to drift, and let go to boost\n"
        "{item} uses an item   ·   {look_back} looks back   ·   {rescue} rescues   ·   {record} records a lap"
    ),
)
# Its results say nothing of how well someone races, so `auto` stays where it is.
ANY_OTHER_MODE = replace(QUICK_RACE, parts=(RaceAgain, LineChoice, *_ON_ANY_TRACK, Briefing))
