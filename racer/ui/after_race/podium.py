"""The end of a cup: its first three drivers, or its first three crews."""

import math
import random
from collections.abc import Callable, Sequence
from typing import NamedTuple

from direct.showbase.ShowBase import ShowBase

from racer.audio.catalogue import Cue
from racer.audio.system import play_interface_sound
from racer.language import ordinal, tr, tr_count
from racer.profile.cup import CupProgress
from racer.sim.entrant import Entrant
from racer.ui.after_race.race_results import BUTTON_WIDTH
from racer.ui.kit.names import crew_title
from racer.ui.kit.page import Page, add_card, add_title, add_veil
from racer.ui.kit.showroom import DisplayStand, add_trophy
from racer.ui.kit.widgets import Button
from racer.view import style
from racer.view.colours import PAINT
from racer.view.crews import make_crew_badge

_STEPS = ((0.0, 0.68), (-0.84, 0.55), (0.84, 0.44))  # each place's x and height
PODIUM_PLACES = len(_STEPS)
_STEP_WIDTH = 0.8
_FLOOR_Z = -0.76
_CONFETTI = 90


class OnAStep(NamedTuple):
    name: str
    points: int
    entrants: list[Entrant]  # all of one colour, from the front of the step


def placings_in(cup: CupProgress) -> list[OnAStep]:
    ranked = [cup.entrants[racer] for racer in cup.order]
    if not cup.choices.crews:
        return [
            OnAStep(it.name, cup.points[racer], [it]) for racer, it in zip(cup.order, ranked, strict=True)
        ]
    ranked.sort(key=lambda entrant: not entrant.player)
    return [
        OnAStep(crew_title(crew.colour), crew.points, [it for it in ranked if it.colour == crew.colour])
        for crew in cup.crews
    ]


def _spots(karts: int) -> list[tuple[float, float, float]]:
    """Where each of a step's karts stands, and its width: in rows, with the first at the front."""
    across = min(karts, 2 if karts <= 4 else 3 if karts <= 9 else 4)
    width = min(0.75, 1.08 * _STEP_WIDTH / across)
    spots = []
    for index in range(karts):
        row, column = divmod(index, across)
        in_row = min(across, karts - row * across)
        spots.append(((column - (in_row - 1) / 2) * _STEP_WIDTH / across, 0.04 + row * width * 0.55, width))
    return spots


class Podium(Page):
    def __init__(
        self, base: ShowBase, cup: str, placings: Sequence[OnAStep], place: int, on_done: Callable[[], None]
    ) -> None:
        """`place` is that of the best player here."""
        super().__init__(base, "podium", on_done)
        add_veil(self.root, 0.62)
        name, points, _ = placings[place - 1]
        title = tr("{name} wins the {cup}!", name=name, cup=cup) if place == 1 else cup
        add_title(self.root, title, 0.83, 0.13)
        if place > 1:
            verdict = tr_count(
                "{name} came {place}, with {count} point",
                "{name} came {place}, with {count} points",
                points,
                name=name,
                place=ordinal(place),
            )
            style.make_text(self.root, verdict, 0.07, (0.0, 0.66), style.CREAM, style.CENTRE)
        self._karts = [
            kart
            for step, placed in enumerate(placings[:PODIUM_PLACES], start=1)
            for kart in self._add_step(step, placed)
        ]
        play_interface_sound(Cue.WIN if place <= PODIUM_PLACES else Cue.FINISH)
        self._seconds = 0.0
        chance = random.Random(cup)
        self._confetti = [
            (
                style.make_panel(self.root, 0.035, 0.02, colour=PAINT[flake % len(PAINT)], radius=0.006),
                chance.uniform(-2.4, 2.4),
                chance.uniform(0.0, 100.0),
                chance.uniform(0.25, 0.5),
            )
            for flake in range(_CONFETTI)
        ]
        self.add(Button(tr("Done"), on_done, BUTTON_WIDTH), (0.0, -0.89))

    def update(self, dt: float) -> None:
        super().update(dt)
        self._seconds += dt
        for kart in self._karts:
            kart.cheer(dt)
        for flake, x, phase, speed in self._confetti:
            age = self._seconds + phase
            flake.set_pos(x + 0.06 * math.sin(age * 2.0), 0.0, 1.1 - age * speed % 2.2)
            flake.set_r(age * 400.0 * speed)

    def _add_step(self, place: int, placed: OnAStep) -> list[DisplayStand]:
        x, height = _STEPS[place - 1]
        top, colour = _FLOOR_Z + height, style.position_colour(place)
        add_card(self.root, _STEP_WIDTH, height, (x, top - height / 2))
        add_trophy(self.root, (x - 0.26, top - 0.335), 0.18, place)
        style.make_text(self.root, placed.name, 0.07, (x - 0.14, top - 0.22), colour, max_width=0.5)
        make_crew_badge(self.root, placed.entrants[0].colour, 0.066, (x - 0.107, top - 0.295))
        points = tr_count("{count} point", "{count} points", placed.points)
        style.make_text(self.root, points, 0.052, (x - 0.055, top - 0.313), style.MIST, max_width=0.42)
        karts = []
        for entrant, (across, up, width) in zip(placed.entrants, _spots(len(placed.entrants)), strict=True):
            karts.append(DisplayStand(self.root, (x + across, top + up), width, colour, behind=2 * up))
            karts[-1].show(entrant)
        return karts
