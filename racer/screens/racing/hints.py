"""Short lessons for a first race. Each appears when it is of use, and goes once it is learnt or dismissed."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from racer.input.press import Press
from racer.language import tr, tr_later
from racer.screens.racing.driving_screen import DrivingPart
from racer.sim.items import ITEMS
from racer.sim.kart import KartState
from racer.sim.state import RaceState
from racer.ui.overlays.hint_card import HintCard
from racer.view.crews import crew_name
from racer.view.protocols import View

_READING_S = 3.0  # no lesson takes another's place sooner
_IN_SIGHT_M = (15.0, 22.0, 29.0)


class Lesson(NamedTuple):
    name: str
    text: str
    due: Callable[[KartState, RaceState], bool]
    learnt: Callable[[KartState], bool]
    longest_s: float
    stays: bool = False  # once shown, for one whose moment passes too quickly to read it


def colours_ahead(kart: KartState, race: RaceState) -> set[int]:
    """The colours that make a stripe on the road in front, and not just a blot."""
    sheet = race.paint.sheets[kart.place.route]
    rows = ({stripe.colour for stripe in sheet.stripes(kart.place.along + ahead)} for ahead in _IN_SIGHT_M)
    return set.intersection(*rows)


def _could_steal(kart: KartState, race: RaceState) -> bool:
    knows_enough = kart.tally.drift_boosts > 0 and kart.tally.paint_ticks > 0
    return knows_enough and bool(colours_ahead(kart, race) - {kart.entrant.colour})


def _is_holding(item: str, kart: KartState, race: RaceState) -> bool:
    return kart.item == item and not kart.roulette_ticks and not kart.drift.side


DRIVE_LESSON = Lesson(
    "drive",
    tr_later("{throttle} accelerates and {brake} brakes\nSteer with {steering}"),
    lambda kart, race: True,
    lambda kart: kart.distance > 40.0,
    30.0,
)
ITEM_LESSONS = tuple(
    Lesson(f"item-{name}", item.hint, partial(_is_holding, name), lambda kart: False, 4.5, stays=True)
    for name, item in ITEMS.items()
)
RECORD_LESSON = Lesson(
    "record",
    tr_later("{record} records your next lap\nThe rivals will follow it, and you can race it"),
    lambda kart, race: len(kart.lap_ends) == 1 and race.setup.rules.laps > 2,
    lambda kart: False,
    6.0,
)
# The most pressing first.
LESSONS = (
    DRIVE_LESSON,
    Lesson(
        "rescue",
        tr_later("Lost? {rescue} puts you back on the road"),
        lambda kart, race: kart.wrong_way,
        lambda kart: kart.tally.rescues > 0,
        8.0,
    ),
    Lesson(
        "flow",
        tr_later("Your paint: {crew}\nFollow its arrows to go faster"),
        lambda kart, race: kart.entrant.colour in colours_ahead(kart, race),
        lambda kart: kart.tally.surges > 0,
        6.0,
        stays=True,
    ),
    Lesson(
        "sticky",
        tr_later("Other colours are sticky\nSteer off them, or drift over them"),
        lambda kart, race: kart.is_sticking,
        lambda kart: False,
        4.0,
        stays=True,
    ),
    Lesson(
        "surge",
        tr_later("The bar below is your flow\nKeep it full to earn a surge"),
        lambda kart, race: kart.flow_step > 1,
        lambda kart: False,
        4.0,
        stays=True,
    ),
    *ITEM_LESSONS,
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
        "steal",
        tr_later("Drift over a rival's paint to steal it\nYour sparks come sooner"),
        _could_steal,
        lambda kart: False,
        5.0,
        stays=True,
    ),
    Lesson(
        "paint",
        tr_later("Drifts, boosts and flow lay your paint\nIt will be there for you next lap"),
        lambda kart, race: len(kart.lap_ends) + 1 < race.setup.rules.laps,
        lambda kart: False,
        5.0,
    ),
    Lesson(
        "shares",
        tr_later("The map shows whose paint is where\nThe bar under it is each colour's share"),
        lambda kart, race: len({it.entrant.colour for it in race.karts if it.tally.painted_m2}) > 1,
        lambda kart: False,
        5.0,
    ),
    RECORD_LESSON,
)


class Hints(DrivingPart):
    """Only a person who is racing alone gets them."""

    lessons: Sequence[Lesson] = LESSONS

    def on_show(self, view: View) -> None:
        teaches = len(self.screen.players) == 1 and not self.screen.autopilot
        self._card = self._make_card(view) if teaches else None
        self._shown_s = dict.fromkeys((lesson.name for lesson in self.lessons), 0.0)
        self.showing: Lesson | None = None
        self._unbroken_s = 0.0  # for which that one has been up

    def takes(self, press: Press) -> bool:
        if wanted := "dismiss" in press and self.showing is not None:
            self.dismiss()
        return wanted

    def on_frame(self, dt: float, blend: float) -> None:
        if self._card is None:
            return
        stage, (kart,) = self.screen.stage, self.screen.players
        dt *= not self.screen.is_covered
        wanted = stage.settings.value.hints and self._has_the_room() and dt > 0.0 and not stage.notice.showing
        left = [it for it in self.lessons if wanted and not self._is_done(it)]
        if self.showing not in left or self._unbroken_s > _READING_S:
            due = next((lesson for lesson in left if self._is_due(lesson, kart)), None)
            self._unbroken_s *= due is self.showing
            self.showing = due
        self._unbroken_s += dt
        lesson = self.showing
        if lesson is None:
            self._card.show("", "")
            return
        self._shown_s[lesson.name] += dt
        if lesson.learnt(kart) or self._shown_s[lesson.name] > lesson.longest_s:
            self.dismiss()
        else:
            labels = stage.key_labels
            words = tr(lesson.text, crew=crew_name(kart.entrant.colour), **labels)
            self._card.show(words, tr("{dismiss} hides this", **labels))

    def _make_card(self, view: View) -> HintCard:
        return HintCard(view.viewports[0].anchor(0, 1))

    def _has_the_room(self) -> bool:
        """Whether the top of the view is free for a hint."""
        return self.screen.players[0].finish_time is None

    def _is_done(self, lesson: Lesson) -> bool:
        return lesson.name in self.screen.stage.profile.value.hints_done

    def _is_due(self, lesson: Lesson, kart: KartState) -> bool:
        return (lesson.stays and lesson is self.showing) or lesson.due(kart, self.screen.state)

    def dismiss(self) -> None:
        profile = self.screen.stage.profile
        if self.showing and self.showing.name not in profile.value.hints_done:
            profile.change(hints_done=(*profile.value.hints_done, self.showing.name))
        self.showing, self._unbroken_s = None, 0.0
