"""Short lessons for a first race. Each appears when it is of use, and goes once it is learnt or dismissed."""

from collections.abc import Callable
from typing import NamedTuple

from racer.input.press import Press
from racer.language import tr, tr_later
from racer.screens.racing.race_screen import RacePart
from racer.sim.kart import KartState
from racer.sim.state import RaceState
from racer.ui.overlays.hint_card import HintCard
from racer.view.protocols import View


class Lesson(NamedTuple):
    name: str
    text: str
    due: Callable[[KartState, RaceState], bool]
    learnt: Callable[[KartState], bool]
    longest_s: float


# The most pressing first.
LESSONS = (
    Lesson(
        "drive",
        tr_later("{throttle} accelerates and {brake} brakes\n{steer_left} and {steer_right} steer"),
        lambda kart, race: True,
        lambda kart: kart.distance > 40.0,
        30.0,
    ),
    Lesson(
        "rescue",
        tr_later("Lost? {rescue} puts you back on the road"),
        lambda kart, race: kart.wrong_way,
        lambda kart: kart.tally.rescues > 0,
        8.0,
    ),
    Lesson(
        "item",
        tr_later("You have an item. {item} uses it"),
        lambda kart, race: kart.item is not None and not kart.roulette_ticks and not kart.drift.side,
        lambda kart: kart.tally.items_used > 0,
        10.0,
    ),
    Lesson(
        "boost",
        tr_later("Sparks! Let go of {drift} to boost\nA longer drift gives a longer boost"),
        lambda kart, race: kart.drift.tier > 0,
        lambda kart: kart.tally.drift_boosts > 1,
        10.0,
    ),
    Lesson(
        "drift",
        tr_later("In a bend, steer and hold {drift} to drift\nKeep it held until sparks fly"),
        lambda kart, race: True,
        lambda kart: kart.tally.drift_boosts > 0,
        30.0,
    ),
    Lesson(
        "paint",
        tr_later(
            "Drifts and boosts leave your paint, which is pink\nDrive on pink next lap, and you go faster"
        ),
        lambda kart, race: len(kart.lap_ends) + 1 < race.setup.rules.laps,
        lambda kart: False,
        8.0,
    ),
    Lesson(
        "record",
        tr_later("{record} records your next lap\nThe rivals will follow it, and you can race it"),
        lambda kart, race: len(kart.lap_ends) == 1 and race.setup.rules.laps > 2,
        lambda kart: False,
        6.0,
    ),
)


class Hints(RacePart):
    """Only a person who is racing alone gets them."""

    def on_show(self, view: View) -> None:
        teaches = len(self.screen.players) == 1 and not self.screen.autopilot
        self._card = HintCard(view.viewports[0].anchor(0, 1)) if teaches else None
        self._shown_s = dict.fromkeys((lesson.name for lesson in LESSONS), 0.0)
        self.showing: Lesson | None = None

    def takes(self, press: Press) -> bool:
        if wanted := "dismiss" in press and self.showing is not None:
            self.dismiss()
        return wanted

    def on_frame(self, dt: float, blend: float) -> None:
        if self._card is None:
            return
        stage, (kart,) = self.screen.stage, self.screen.players
        dt *= not self.screen.inspector.is_open
        wanted = (
            stage.settings.value.hints and kart.finish_time is None and dt > 0.0 and not stage.notice.showing
        )
        left = (lesson for lesson in LESSONS if wanted and lesson.name not in stage.profile.value.hints_done)
        self.showing = lesson = next(
            (lesson for lesson in left if lesson.due(kart, self.screen.session.state)), None
        )
        if lesson is None:
            self._card.show("", "")
            return
        self._shown_s[lesson.name] += dt
        if lesson.learnt(kart) or self._shown_s[lesson.name] > lesson.longest_s:
            self.dismiss()
        else:
            labels = stage.key_labels
            self._card.show(tr(lesson.text, **labels), tr("{dismiss} hides this", **labels))

    def dismiss(self) -> None:
        if self.showing:
            profile = self.screen.stage.profile
            profile.change(hints_done=(*profile.value.hints_done, self.showing.name))
        self.showing = None
