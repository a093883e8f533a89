"""What rides along with a network race: its signs, an onlooker's choice of kart, and its results."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from racer.causes import Cause
from racer.input.press import Press
from racer.language import tr, tr_later
from racer.net.keeping import is_new_here, keep
from racer.screens.modes.battle import BATTLE
from racer.screens.network.chatter import phrase_menu
from racer.screens.network.net_race_screen import NetRaceScreen
from racer.screens.picture_saving import PictureSaver
from racer.screens.racing.battle_hints import ArenaIdea, BattleHints
from racer.screens.racing.driving_screen import DrivingPart
from racer.screens.racing.hints import LESSONS, RECORD_LESSON, Hints
from racer.screens.racing.pause_pages import PauseWords
from racer.sim.entrant import Entrant
from racer.sim.modes.battle.battle import Battle
from racer.sim.setup import USUAL_MODE
from racer.ui.after_race.race_results import BUTTON_WIDTH, Results
from racer.ui.battle.poster import ArenaPoster
from racer.ui.battle.results import BattleResults
from racer.ui.kit.page import Page
from racer.ui.kit.widgets import Button, Widget
from racer.ui.network.lobby_page import Offer
from racer.ui.network.race_signs import RaceSigns
from racer.ui.overlays.hint_card import HintCard
from racer.view.hud.battle.figures import leading_crew
from racer.view.protocols import View

_MINDED_FOR_S = 0.7  # before it is said, since a kart changes hands for a moment at every start
_POOR_LINGERS_S = 1.5


class NetPart(DrivingPart):
    screen: NetRaceScreen


class Signposts(NetPart):
    def on_show(self, view: View) -> None:
        self._signs = RaceSigns(view.viewports[0])
        self._minded_since: dict[int, float] = {}
        self._poor_until = -float("inf")

    def on_frame(self, dt: float, blend: float) -> None:
        race, now = self.screen.race, self.screen.state.time
        if race.is_connection_poor:
            self._poor_until = now + _POOR_LINGERS_S
        self._minded_since = {kart: self._minded_since.get(kart, now) for kart in race.minded}
        minded = [kart for kart, since in self._minded_since.items() if now - since > _MINDED_FOR_S]
        is_poor = now < self._poor_until
        names = [self.screen.state.karts[kart].entrant.shown_name for kart in minded]
        self._signs.show(not (race.pace or is_poor), is_poor, names)

    def pause_rows(self) -> list[Widget]:
        screen = self.screen

        def open_the_phrases() -> None:
            screen.pages.show(phrase_menu(screen.stage, screen.game, screen.pages.resume))

        return [Button(tr("Say something"), open_the_phrases)]


class Onlooking(NetPart):
    """For a machine with no kart in this race."""

    def on_show(self, view: View) -> None:
        self._viewport = view.viewports[0]
        self._caption = HintCard(self._viewport.anchor(0, 1))

    def takes(self, press: Press) -> bool:
        back, on = (
            press.actions & {"previous_kart", "left", "wheel_up"},
            press.actions & {"next_kart", "right", "wheel_down"},
        )
        if step := bool(back) - bool(on):
            self._viewport.follow(self.screen.state.next_in_standings(self._viewport.kart, step))
        return bool(step)

    def on_frame(self, dt: float, blend: float) -> None:
        stage, name = self.screen.stage, self.screen.state.karts[self._viewport.kart].entrant.shown_name
        keys = tr("You are in the next one  ·  {left} / {right} kart  ·  {pause} menu", **stage.key_labels)
        self._caption.show("" if stage.notice.showing else tr("Watching {name}", name=name), keys)


class Onward(NamedTuple):
    """What the results have from the game that they are part of."""

    offers: Callable[[], Sequence[Offer]]  # their first buttons
    wins: Counter[int]  # of battles, by colour


class _Aftermath(NetPart):
    keep_label: str

    def __init__(self, onward: Onward, screen: NetRaceScreen) -> None:
        super().__init__(screen)
        self._onward = onward

    @property
    def _here(self) -> list[Entrant]:
        return [kart.entrant for kart in self.screen.players]

    def _offers(self) -> list[Offer]:
        screen, offers = self.screen, list(self._onward.offers())
        if not screen.game.trouble:
            offers.append(Offer(tr("Say something"), self._open_the_phrases))
        if is_new_here(screen.race):
            offers.append(Offer(tr(self.keep_label), self._keep))
        if screen.race.tape() is not None:
            offers += [
                Offer(tr("Highlights"), screen.watch_highlights),
                Offer(tr("Save replay"), screen.keep_replay),
            ]
        return offers

    def _open_the_phrases(self) -> None:
        screen = self.screen
        screen.pages.show(phrase_menu(screen.stage, screen.game, screen.pages.close))

    def _keep(self) -> None:
        screen = self.screen
        screen.stage.say(Cause("It is yours now, as {name}.", name=keep(screen.race)))
        screen.pages.close()  # and the results come back without that button


class _AfterARace(_Aftermath):
    keep_label = tr_later("Keep this track")

    def results_page(self) -> Page:
        screen = self.screen
        buttons = [*(Button(*offer, BUTTON_WIDTH) for offer in self._offers()), *screen.picture_buttons()]
        return Results(screen.stage.base, screen.state, buttons, screen.retired, self._here)

    def on_frame(self, dt: float, blend: float) -> None:
        page, outcome = self.screen.pages.page, self.screen.race.outcome
        if outcome and isinstance(page, Results):
            page.settle(outcome)


class _AfterABattle(_Aftermath):
    keep_label = tr_later("Keep this arena")
    _is_counted = False

    def on_frame(self, dt: float, blend: float) -> None:
        if (outcome := self.screen.race.outcome) and not self._is_counted:
            self._is_counted, winner = True, leading_crew(outcome)
            self._onward.wins.update([] if winner is None else [winner])

    def results_page(self) -> Page:
        stage, outcome = self.screen.stage, self.screen.race.outcome
        assert outcome
        offers = [
            *self._offers(),
            Offer(tr("Save picture"), PictureSaver(outcome, stage.say, ArenaPoster).save),
        ]
        return BattleResults(stage.base, outcome, self._onward.wins, offers, self._here)


class _RaceHints(Hints):
    lessons = tuple(lesson for lesson in LESSONS if lesson is not RECORD_LESSON)


class NetPlan(NamedTuple):
    words: PauseWords
    teachers: Sequence[type[DrivingPart]]
    aftermath: type[_Aftermath]

    def parts(self, onward: Onward, is_watching: bool) -> list[Callable[[NetRaceScreen], DrivingPart]]:
        return [Signposts, *([Onlooking] if is_watching else self.teachers), partial(self.aftermath, onward)]


_RACE_CONTROLS = tr_later(
    "{drift} hops; hold it in a bend to drift, and let go to boost\n"
    "{item} uses an item   ·   {look_back} looks back   ·   {rescue} rescues"
)
NET_PLANS = {
    USUAL_MODE: NetPlan(PauseWords(_RACE_CONTROLS), [_RaceHints], _AfterARace),
    Battle.name: NetPlan(
        PauseWords(BATTLE.controls_note, BATTLE.reminder), [ArenaIdea, BattleHints], _AfterABattle
    ),
}
