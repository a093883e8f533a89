"""What a split screen needs: a place for notices within one view, and an end if a player stops driving."""

import math
from collections.abc import Sequence

from racer.language import tr, tr_count
from racer.screens.racing.race_screen import RacePart
from racer.session.stragglers import Stragglers
from racer.sim.events import Event
from racer.ui.overlays.hint_card import HINT_WIDTH, HintCard
from racer.ui.overlays.notice import add_notice_spot
from racer.view.protocols import View


class SharingTheScreen(RacePart):
    def on_start(self) -> None:
        self._stragglers = Stragglers(self.screen.session.state)

    def on_show(self, view: View) -> None:
        tops = [viewport.anchor(0, 1) for viewport in view.viewports] if len(self.screen.players) > 1 else []
        self._cards = list(zip(view.viewports, map(HintCard, tops), strict=False))
        if len(tops) > 1:
            add_notice_spot(tops[0], (0.0, 0.0), HINT_WIDTH)

    def on_tick(self, events: Sequence[Event]) -> None:
        if self._cards:
            self._stragglers.update()
            for kart, left in self._stragglers.seconds_left().items():
                if not left:
                    self.screen.retire(kart)

    def on_frame(self, dt: float, blend: float) -> None:
        counting = {kart: left for kart, left in self._stragglers.seconds_left().items() if left}
        for number, (viewport, card) in enumerate(self._cards):
            covered = number == 0 and self.screen.stage.notice.showing
            card.show(*(self._words(counting, viewport.kart) if counting and not covered else ("", "")))

    def _words(self, counting: dict[int, float], watching: int) -> tuple[str, str]:
        kart = watching if watching in counting else min(counting, key=counting.__getitem__)
        number, seconds = self.screen.session.state.setup.players.index(kart) + 1, math.ceil(counting[kart])
        if kart == watching:
            words = tr_count("Your race ends in {count} second", "Your race ends in {count} seconds", seconds)
            return words, tr("Drive on, and the others will wait")
        words = tr_count(
            "Waiting {count} more second for player {number}",
            "Waiting {count} more seconds for player {number}",
            seconds,
            number=number,
        )
        return words, tr("They have stopped driving")
