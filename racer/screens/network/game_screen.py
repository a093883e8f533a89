"""A network game from joining to leaving: one screen throughout, so that the connection outlasts each race.

The pages between races stand over the last race, which a host must go on running until it is decided.
"""

import logging
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, TypedDict, Unpack

from racer.audio.catalogue import Cue
from racer.audio.system import play_interface_sound
from racer.causes import Cause
from racer.input.controller import Controller
from racer.input.press import Press
from racer.language import tr, tr_name
from racer.net import troubles
from racer.net.host import Host
from racer.net.lobby.model import Wishes
from racer.net.racing.net_race import NetRace
from racer.screens.menus.page_screen import PageScreen
from racer.screens.network.between_races import BetweenRaces
from racer.screens.network.chatter import Chatter, says_something
from racer.screens.network.connection import Connection
from racer.screens.network.net_race_screen import NetRaceScreen, NewDriver
from racer.screens.network.race_parts import NET_PLANS, Onward
from racer.screens.network.trouble_pages import explained, joining_page, trouble_page
from racer.screens.racing.pause_pages import STARTLED_S, could_be_driving
from racer.screens.stage import Screen, Stage
from racer.ui.after_race.podium import Podium
from racer.ui.after_race.race_results import BUTTON_WIDTH
from racer.ui.kit.page import Page
from racer.ui.kit.widgets import Button
from racer.ui.network.lobby_page import Invitation, Offer
from racer.ui.network.score_page import ScorePage
from racer.ui.network.typing_pages import CodePage
from racer.ui.network.waiting import is_ready

_log = logging.getLogger(__name__)


class Calling(NamedTuple):
    """How a guest came, and so how it can come again."""

    name: str  # of the game, or its address
    dial: Callable[[str, Wishes], Connection]  # is given the join code
    code: str = ""
    on_joined: Callable[[], None] = lambda: None


class Attending(TypedDict, total=False):
    invitation: Invitation  # for a host
    calling: Calling  # for a guest
    autopilot: NewDriver  # drives every kart here, and is always ready
    is_done: Callable[[], bool]  # is asked once a frame
    on_leave: Callable[[], None]  # without it, leaving quits


class NetworkGameScreen(PageScreen):
    def __init__(self, stage: Stage, connection: Connection, **attending: Unpack[Attending]) -> None:
        super().__init__(stage)
        self.racing: NetRaceScreen | None = None
        self._attending, self._calling = attending, attending.get("calling")
        self._chatter, self._wins = Chatter(stage), Counter[int]()
        self._is_loading, self._startled_s = False, 0.0
        wishes = connection.game.wishes
        self._attend(connection, stage.devices.for_players(len(wishes.picks) if wishes else 1))

    def show(self, page: Page | None) -> None:
        super().show(page)
        if self.racing:
            self.racing.set_drawn(not isinstance(page, Podium))
            self.racing.cover(page is not None)

    def update(self, dt: float) -> None:
        self._startled_s -= dt
        with self._connection.frame():
            if self.racing:
                self.racing.update(dt)
            self._keep_up()
            self._chatter.update(dt, self.game, self.page)
            if self.page:
                self.page.update(dt)
            if (is_done := self._attending.get("is_done")) and is_done():
                self.stage.quit()
        # Outside the frame, since it may take seconds to build.
        if not ((self.racing and self.racing.is_drawn) or self._is_loading):
            self._update_the_scene(dt)

    def press(self, press: Press) -> None:
        with self._connection.lock:
            is_unmeant = self._startled_s > 0.0 and could_be_driving(press)
            if self._is_loading or is_unmeant or says_something(press, self.game):
                return
            if self.page:
                self.page.press(press)
            elif self.racing:
                self.racing.press(press)

    def lose_focus(self) -> None:
        if self.racing and not self.page:
            self.racing.lose_focus()

    def close(self) -> None:
        self._put_the_race_away()
        super().close()
        if not (self._is_loading and self.stage.running):
            self._connection.close()

    def _attend(self, connection: Connection, controllers: Sequence[Controller]) -> None:
        self._connection, self.game = connection, connection.game
        invitation = self._attending.get("invitation")
        self._between = BetweenRaces(self.stage, self.game, controllers, invitation, self.show, self._leave)
        self._latest_race: NetRace | None = None
        self._names: set[str] = set()  # of the machines in the game; none until this one is in
        self._has_told_of_trouble = self._is_awaited = False
        if self._calling:
            words = tr("Calling {name}...", name=self._calling.name)
            self.show(joining_page(self.stage, words, self._leave))

    def _keep_up(self) -> None:
        game = self.game
        if game.trouble:
            if not self._has_told_of_trouble:
                self._has_told_of_trouble, self._startled_s = True, STARTLED_S * bool(self.racing)
                _log.info("%s", game.trouble)
                self._tell_of(game.trouble)
            return
        if game.member is None or not game.lobby.members:
            return
        self._notice_who_is_here()
        while isinstance(game, Host) and game.problems:
            self.stage.say(game.problems.pop(0))
        self._tell_a_watcher_who_is_awaited()
        is_between_races = game.race is None or (self.racing and self.racing.has_been_seen_out)
        if game.race and game.race is not self._latest_race:
            self._latest_race, self._is_loading = game.race, True
            self._between.wish(vote=None)  # or one vote would choose the same track all evening
            self.stage.go(partial(self._open_the_race, game.race), tr_name(game.race.state.setup.ground.name))
        elif "autopilot" in self._attending and is_between_races and not is_ready(game):
            self._between.wish(ready=True)

    def _tell_a_watcher_who_is_awaited(self) -> None:
        """A replay hides the pages that would say so."""
        game, was_awaited = self.game, self._is_awaited
        others = [it for it in game.lobby.members if it.id != game.member]
        is_the_last = bool(others) and all(it.wishes.ready for it in others) and not is_ready(game)
        self._is_awaited = is_the_last and bool(self.racing and self.racing.interlude)
        if self._is_awaited and not was_awaited:
            self.stage.say(Cause("Everybody else is ready for the next."))

    def _notice_who_is_here(self) -> None:
        before, self._names = self._names, {member.name for member in self.game.lobby.members}
        if not before:
            if self._calling:
                self._calling.on_joined()
            self._between.open_the_lobby()
        elif self._names - before:
            play_interface_sound(Cue.MENU_CHOOSE)
            for name in sorted(self._names - before):
                _log.info("%s has joined", name)

    def _open_the_race(self, race: NetRace) -> Screen:
        controllers, plan = self._between.controllers, NET_PLANS[race.state.setup.mode]
        if len(controllers) < len(race.karts):  # it has come back to more karts than it has asked for now
            controllers = self.stage.devices.for_players(len(race.karts))
        parts = plan.parts(Onward(self._offers_on_the_results, self._wins), is_watching=not race.karts)
        autopilot = self._attending.get("autopilot")
        try:
            self.racing = NetRaceScreen(
                self.stage, self.game, race, controllers, plan.words, parts, self._leave, autopilot
            )
        except BaseException:
            self._connection.close()
            raise
        self._is_loading = False
        return self

    def _put_the_race_away(self) -> None:
        if self.racing:
            self.racing.close()
        self.racing = None

    def _offers_on_the_results(self) -> list[Offer]:
        if trouble := self.game.trouble:
            return [Offer(tr("Scores"), partial(self._tell_of, trouble))]
        return self._between.offers_on_the_results()

    def _tell_of(self, trouble: Cause) -> None:
        assert self._calling  # a host has no troubles
        stage, code = self.stage, self._calling.code
        again = partial(self._call_again, code)
        if trouble in (troubles.NEEDS_A_CODE, troubles.WRONG_CODE):
            page = CodePage(stage.base, tr("Join code"), code, self._call_again, self._leave)
            page.remark(trouble.sentence())
            self.show(page)
        elif self.game.lobby.scores.rows:
            offers = [Offer(tr("Try again"), again), Offer(tr("Leave"), self._leave)]
            if self.racing and self.racing.race.outcome:
                offers.insert(1, Offer(tr("Results"), partial(self.show, None)))
            buttons = [Button(*offer, BUTTON_WIDTH) for offer in offers]
            ending = tr("Disconnected"), explained(trouble)
            self.show(
                ScorePage(stage.base, self.game, self._between.field, buttons, self._leave, ending=ending)
            )
        else:
            title = tr("Disconnected") if self._names else tr("Could not join")
            self.show(trouble_page(stage, title, explained(trouble), again, self._leave))

    def _call_again(self, code: str) -> None:
        assert self._calling and self.game.wishes
        self._calling = self._calling._replace(code=code)
        connection = self._calling.dial(code, Wishes(self.game.wishes.picks, looks=self.game.wishes.looks))
        self._connection.close()
        self._put_the_race_away()
        self._attend(connection, self._between.controllers)

    def _leave(self) -> None:
        self._attending.get("on_leave", self.stage.quit)()
