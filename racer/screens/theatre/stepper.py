"""Steps a replay a tick either way, and goes on stepping while the button is held."""

from racer.screens.theatre.commands import STEPPING, level
from racer.screens.theatre.screening import Screening

_REPEATS_AFTER_S, _REPEATS_EVERY_S = 0.4, 0.05


class Stepper:
    def __init__(self, screening: Screening) -> None:
        self._screening = screening
        self._held, self._due_s = "", 0.0

    def takes(self, command: str) -> bool:
        if command in STEPPING:
            self._held, self._due_s = command, _REPEATS_AFTER_S
            self._step()
        return command in STEPPING

    def update(self, dt: float) -> None:
        if self._held and not level(self._screening.stage.devices, STEPPING, self._held):
            self._held = ""
        self._due_s -= min(dt, _REPEATS_EVERY_S)
        if self._held and self._due_s <= 0.0:
            self._due_s = _REPEATS_EVERY_S
            self._step()

    def _step(self) -> None:
        self._screening.seek(self._screening.tick + (1 if self._held == "step_on" else -1))
