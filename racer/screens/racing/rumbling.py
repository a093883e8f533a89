"""Passes what happens to each person's kart on to their hands."""

from collections.abc import Sequence

from racer.input.controller import Controller
from racer.input.rumble import rumble
from racer.screens.presenter import Part
from racer.session import Session
from racer.sim.events import Event


class Rumbling(Part):
    def __init__(self, session: Session, controllers: Sequence[Controller]) -> None:
        self._ais, self._hands = (
            session.ais,
            list(zip(controllers, session.state.setup.players, strict=False)),
        )

    def on_tick(self, events: Sequence[Event]) -> None:
        for controller, kart in self._hands:
            if kart not in self._ais:
                rumble(controller, kart, events)
