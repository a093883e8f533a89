"""The hints of an event that teaches: only its own, and at every try, even if they were seen before."""

from collections.abc import Sequence

from racer.language import tr_later
from racer.screens.racing.driving_screen import DrivingScreen
from racer.screens.racing.hints import ITEM_LESSONS, LESSONS, RECORD_LESSON, Hints, Lesson, colours_ahead

_USUAL = {lesson.name: lesson for lesson in LESSONS}
_ONE_EACH = _USUAL | {
    # Here it is the point of the event, so it does not wait until drifting and flow are known.
    "steal": _USUAL["steal"]._replace(
        text=tr_later("Steer and hold {drift} over another colour\nYou steal it, and it cannot slow you"),
        due=lambda kart, race: bool(colours_ahead(kart, race) - {kart.entrant.colour}),
        learnt=lambda kart: kart.tally.stealing_ticks > 120,
        longest_s=20.0,
    ),
    "box": Lesson(
        "box",
        tr_later("Drive through a box to get an item"),
        lambda kart, race: kart.item is None,
        lambda kart: kart.tally.boxes > 0,
        30.0,
    ),
    "paint": _USUAL["paint"]._replace(
        text=tr_later("That stripe behind you is your paint\nEvery drift and boost lays more"),
        due=lambda kart, race: kart.tally.drift_boosts > 0 and not kart.drift.side,
        stays=True,
    ),
}
TAUGHT = {name: [lesson] for name, lesson in _ONE_EACH.items()} | {"item": list(ITEM_LESSONS)}


class UsualHints(Hints):
    lessons = tuple(lesson for lesson in LESSONS if lesson is not RECORD_LESSON)


class Teaching(Hints):
    def __init__(self, names: Sequence[str], screen: DrivingScreen) -> None:
        super().__init__(screen)
        self.lessons = [lesson for name in names for lesson in TAUGHT[name]]
        self._seen: set[str] = set()

    def dismiss(self) -> None:
        if self.showing:
            self._seen.add(self.showing.name)
        super().dismiss()

    def _is_done(self, lesson: Lesson) -> bool:
        return lesson.name in self._seen
