"""The F3 key: choose a kart, see its mind, and freeze or step the race."""

from racer.ai.mind import MindReader
from racer.input.press import Press
from racer.screens.presenter import Part
from racer.screens.stage import Stage
from racer.session import Session
from racer.view.inspector import Inspector
from racer.view.protocols import View


class InspectorKeys(Part):
    def __init__(self, stage: Stage, session: Session) -> None:
        self._stage, self._session = stage, session
        self._inspector: Inspector | None = None
        self._reader: MindReader | None = None
        self.frozen = False
        self._steps = 0

    @property
    def is_open(self) -> bool:
        return self._inspector is not None

    def on_show(self, view: View) -> None:
        self._viewport = view.viewports[0]
        self._home = self._viewport.kart

    def on_hide(self) -> None:
        if self.is_open:
            self.toggle()

    def on_frame(self, dt: float, blend: float) -> None:
        if self._inspector:
            self._inspector.show(
                self._reader.read() if self._reader else None, self._session.state.tick, self.frozen
            )

    def toggle(self) -> None:
        self._viewport.set_hud_visible(self.is_open)
        self.frozen, self._steps = False, 0
        if self._inspector:
            self._inspector.destroy()
            self._inspector = None
            self._read(None)
            self._viewport.follow(self._home)
            return
        self._inspector = Inspector(self._stage.base, self._stage.key_labels)
        # A person's mind cannot be read, so start on the rival in front, who is in view.
        ring, me = self._session.state.ring, self._session.state.karts[self._home]
        self._kart = (
            self._home if self._home in self._session.ais else ring[(me.ring_index + 1) % len(ring)].id
        )
        self._read(self._kart)

    def press(self, press: Press) -> None:
        if "inspect" in press:
            self.toggle()
        elif not self.is_open:
            return
        elif step := ("previous_kart" in press) - ("next_kart" in press):
            self._kart = self._session.state.next_in_standings(self._kart, step)
            self._read(self._kart)
            self._viewport.follow(self._kart)
        elif "freeze" in press:
            self.frozen = not self.frozen
        elif "step" in press:
            self.frozen = True
            self._steps += 1

    def take_a_step(self) -> bool:
        """Whether a tick has been asked for while frozen."""
        asked, self._steps = self._steps > 0, max(self._steps - 1, 0)
        return asked

    def _read(self, kart: int | None) -> None:
        if self._reader:
            self._reader.detach()
        self._reader = None if kart is None else self._session.ais.mind_reader(kart)
