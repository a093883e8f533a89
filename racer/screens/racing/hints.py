"""Short lessons for a first race. Each appears when it is of use, and goes once it is learnt or dismissed."""

from collections.abc import Callable
from typing import NamedTuple

from panda3d.core import NodePath

from racer.language import tr, tr_later
from racer.screens.stage import Stage
from racer.sim.state import KartState, RaceState
from racer.ui.overlays.hint_card import HintCard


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
        lambda kart, race: True,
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


class Hints:
    def __init__(self, stage: Stage, race: RaceState, kart: KartState, anchor: NodePath) -> None:
        self._stage, self._race, self._kart = stage, race, kart
        self._card = HintCard(anchor)
        self._shown_s = dict.fromkeys((lesson.name for lesson in LESSONS), 0.0)
        self.showing: Lesson | None = None

    def update(self, dt: float) -> None:
        stage, kart = self._stage, self._kart
        wanted = (
            stage.settings.value.hints and kart.finish_time is None and dt > 0.0 and not stage.notice.showing
        )
        left = (lesson for lesson in LESSONS if wanted and lesson.name not in stage.profile.value.hints_done)
        self.showing = lesson = next((lesson for lesson in left if lesson.due(kart, self._race)), None)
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
            profile = self._stage.profile
            profile.change(hints_done=(*profile.value.hints_done, self.showing.name))
        self.showing = None
