"""A plain race in the window. It also serves any mode that has no plan of its own."""

from contextlib import suppress
from pathlib import Path

from racer.files import InputError
from racer.language import tr, tr_in, tr_later
from racer.screens.racing.hints import Hints
from racer.screens.racing.race_screen import Plan, RacePart
from racer.screens.racing.record_key import RecordKeys
from racer.track.laps.line import COMPUTED
from racer.track.library import LAP_STEM, Entry
from racer.ui.after_race.race_results import Results
from racer.ui.kit.page import Page
from racer.ui.kit.widgets import Button, Field, Widget


class RaceAgain(RacePart):
    def pause_rows(self) -> list[Widget]:
        return [Button(tr("Start again"), self.screen.race_again)]

    def results_page(self) -> Page:
        screen = self.screen
        return Results(screen.stage.base, screen.session.state, screen.results_buttons(tr("Race again")))


class LineNotice(RacePart):
    """Says so when the rivals follow a lap that a player recorded."""

    def on_start(self) -> None:
        screen, name = self.screen, self.screen.session.ais.line.name
        if name.startswith(LAP_STEM) and not screen.autopilot and len(screen.session.state.karts) > 1:
            screen.stage.say(tr("The rivals follow {lap}.", lap=name))


class LineChoice(RacePart):
    def pause_rows(self) -> list[Widget]:
        screen, entry = self.screen, self.screen.entry
        if entry is None or len(screen.session.state.karts) == len(screen.players):
            return []

        def switch() -> None:
            self._follow_the_next(entry)
            row.value.set(self._name())

        row = Field(tr("Rivals follow"), self._name(), switch)
        return [row]

    def _name(self) -> str:
        name = self.screen.session.ais.line.name
        return tr_in("racing line", "computed") if name == COMPUTED else name

    def _follow_the_next(self, entry: Entry) -> None:
        """Goes round the track's laps and its computed line, passing over any that cannot be used."""
        ais, sources = self.screen.session.ais, [*entry.lap_files(), Path(COMPUTED)]
        names = [source.stem for source in sources]
        start = names.index(ais.line.name) + 1 if ais.line.name in names else 0
        for source in sources[start:] + sources[:start]:
            with suppress(InputError):
                ais.follow(entry.line(source))
                return


class AutoRating(RacePart):
    """Moves the `auto` difficulty by the players' results."""

    def on_finish(self) -> None:
        screen, options = self.screen, self.screen.options
        if options.difficulty == "auto" and options.skill is None and not screen.autopilot:
            screen.stage.profile.change(auto_rating=screen.session.ais.next_auto_rating())


IN_ANY_RACE = (Hints, RecordKeys, LineNotice, AutoRating)
QUICK_RACE = Plan(
    (RaceAgain, LineChoice, *IN_ANY_RACE),
    tr_later(
        "{drift} hops; hold it in a bend to drift, and let go to boost\n"
        "{item} uses an item   ·   {look_back} looks back   ·   {rescue} rescues   ·   {record} records a lap"
    ),
)
