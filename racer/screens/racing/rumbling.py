"""Passes what happens to each person's kart on to their hands."""

from collections.abc import Callable, Sequence

from racer.input.controller import Controller
from racer.input.rumble import rumble
from racer.screens.presenter import Part
from racer.sim.events import Event


class Rumbling(Part):
    def __init__(
        self, controllers: Sequence[Controller], karts: Sequence[int], has_an_ai: Callable[[int], bool]
    ) -> None:
        self._hands, self._has_an_ai = list(zip(controllers, karts, strict=False)), has_an_ai

    def on_tick(self, events: Sequence[Event]) -> None:
        for controller, kart in self._hands:
            if not self._has_an_ai(kart):
                rumble(controller, kart, events)
