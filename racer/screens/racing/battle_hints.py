"""Short lessons for a first battle, and each arena's own idea during its countdown."""

from racer.files import file_name_for, plain_text
from racer.language import tr, tr_later, tr_name
from racer.screens.racing.driving_screen import DrivingPart, DrivingScreen
from racer.screens.racing.hints import DRIVE_LESSON, ITEM_LESSONS, Hints, Lesson
from racer.sim.grounds.arena import arena_of
from racer.sim.kart import KartState
from racer.sim.modes.battle.battle import Battle
from racer.sim.modes.battle.score import LAST_STRETCH_S, seconds_left
from racer.sim.state import RaceState
from racer.ui.overlays.hint_card import HintCard
from racer.view.protocols import View

_IDEA_UNTIL_S = 3.0  # after GO, since a countdown is too short to read it in
_IN_REACH_M = 25.0


def _could_ram(kart: KartState, race: RaceState) -> bool:
    return bool(kart.boosts) and any(
        other.entrant.colour != kart.entrant.colour
        and (other.x - kart.x) ** 2 + (other.y - kart.y) ** 2 < _IN_REACH_M**2
        for other in race.karts
    )


# The most pressing first.
BATTLE_LESSONS = (
    DRIVE_LESSON,
    Lesson(
        "battle-splash",
        tr_later("Sparks! Let go of {drift} to splash\nA longer drift makes a bigger splash"),
        lambda kart, race: kart.drift.tier > 0,
        lambda kart: kart.tally.drift_boosts > 1,
        8.0,
    ),
    Lesson(
        "battle-sticky",
        tr_later("Their paint slows you down\nDrift over it to make it yours"),
        lambda kart, race: kart.is_sticking,
        lambda kart: False,
        4.0,
        stays=True,
    ),
    Lesson(
        "battle-flow",
        tr_later("{crew} paint is yours, and it is fast\nRiding it fills the bar below, for a boost"),
        lambda kart, race: kart.flow_step > 1,
        lambda kart: False,
        4.0,
        stays=True,
    ),
    *ITEM_LESSONS,
    Lesson(
        "battle-ram",
        tr_later("Ram a rival while you boost\nThey spin, in a burst of your paint"),
        _could_ram,
        lambda kart: False,
        5.0,
        stays=True,
    ),
    Lesson(
        "battle-brush",
        tr_later("Steer and hold {drift} to drift\nA drift paints with a wide brush"),
        lambda kart, race: True,
        lambda kart: kart.tally.drift_boosts > 0,
        10.0,
    ),
)


def card_in_a_corner(view: View, number: int) -> HintCard:
    """The score has the top, and under it a card would hide the floor. The map has the inner corners."""
    side = 1 if number % 2 else -1
    return HintCard(view.viewports[number].anchor(side, -1), side)


class BattleHints(Hints):
    lessons = BATTLE_LESSONS

    def _make_card(self, view: View) -> HintCard:
        return card_in_a_corner(view, 0)

    def _has_the_room(self) -> bool:
        state = self.screen.state
        return state.time > _IDEA_UNTIL_S and seconds_left(state) > LAST_STRETCH_S


class ArenaIdea(DrivingPart):
    """Someone alone is told once. A party is told once a sitting, since it may have a newcomer."""

    def __init__(self, screen: DrivingScreen) -> None:
        super().__init__(screen)
        self._told: set[str] = set()

    def on_start(self) -> None:
        screen, design = self.screen, arena_of(self.screen.state).design
        self._name = f"arena-{file_name_for(design.name)}"
        known = self._told if len(screen.players) > 1 else screen.stage.profile.value.hints_done
        wanted = screen.stage.settings.value.hints and not screen.autopilot and self._name not in known
        blurb = plain_text(tr_name(design.blurb)).strip() or tr_name(design.name)
        self._words = blurb if wanted else ""

    def on_show(self, view: View) -> None:
        self._cards = [card_in_a_corner(view, number) for number in range(len(view.viewports))]

    def on_frame(self, dt: float, blend: float) -> None:
        if not self._words:
            return
        if self.screen.state.time > _IDEA_UNTIL_S:
            self._words = ""
            self._told.add(self._name)
            if self._name not in (done := self.screen.stage.profile.value.hints_done):
                self.screen.stage.profile.change(hints_done=(*done, self._name))
        for card in self._cards:
            card.show(self._words, "" if len(self._cards) > 1 else tr(Battle.blurb))
