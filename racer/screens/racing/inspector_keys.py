"""The F3 key: choose a kart, see its mind, and freeze or step the race."""

from racer.ai.mind import MindReader
from racer.input.press import Press
from racer.screens.stage import Stage
from racer.session import Session
from racer.view.circuit.circuit_view import ChaseViewport
from racer.view.creek import SharedViewport
from racer.view.inspector import Inspector


class InspectorKeys:
    def __init__(self, stage: Stage, session: Session, viewport: ChaseViewport | SharedViewport) -> None:
        self._session, self._viewport = session, viewport
        self._home = viewport.kart
        self._view = Inspector(stage.base, stage.key_labels)
        viewport.set_hud_visible(False)
        self._reader: MindReader | None = None
        self.frozen = False
        self._steps = 0
        # A person's mind cannot be read, so start on the rival in front, who is in view.
        ring, me = session.state.ring, session.state.karts[self._home]
        self._choose(self._home if self._home in session.ais else ring[(me.ring_index + 1) % len(ring)].id)

    def press(self, press: Press) -> None:
        if step := ("previous_kart" in press) - ("next_kart" in press):
            self._choose(self._session.state.next_in_standings(self._kart, step))
            self._viewport.follow(self._kart)
        elif "freeze" in press:
            self.frozen = not self.frozen
        elif "step" in press:
            self.frozen = True
            self._steps += 1

    def take_steps(self) -> int:
        """The ticks asked for while frozen."""
        steps, self._steps = self._steps, 0
        return steps

    def update(self) -> None:
        self._view.show(self._reader.read() if self._reader else None, self._session.state.tick, self.frozen)

    def close(self) -> None:
        if self._reader:
            self._reader.detach()
        self._view.destroy()
        self._viewport.follow(self._home)
        self._viewport.set_hud_visible(True)

    def _choose(self, kart: int) -> None:
        if self._reader:
            self._reader.detach()
        self._kart, self._reader = kart, self._session.mind_reader(kart)
