"""Choosing a cup, the points after each of its races, and the podium."""

import math
import random
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from direct.showbase.ShowBase import ShowBase

from racer.audio.catalogue import Cue
from racer.audio.system import play_interface_sound
from racer.language import ordinal, tr, tr_count
from racer.profile.cup import CupProgress
from racer.track.library import Cup
from racer.ui.after_race.race_results import BUTTON_WIDTH, add_corner_buttons, add_remark
from racer.ui.before_race.track_page import RulesButton, add_rules_button
from racer.ui.before_race.track_pictures import add_view
from racer.ui.kit.driver_table import MARGIN, add_table, role_of
from racer.ui.kit.menu import add_back_button, add_heading
from racer.ui.kit.page import HALF_WIDTH, Page, add_card, add_note, add_title, add_veil
from racer.ui.kit.showroom import Turntable, add_trophy
from racer.ui.kit.widgets import Button, Widget
from racer.view import style
from racer.view.colours import PAINT

_CUP_HEIGHT = 0.7
_STEPS = ((0.0, 0.68), (-0.8, 0.53), (0.8, 0.42))  # each place's x and height
_FLOOR_Z = -0.76
_CONFETTI = 90


def cup_choice(
    base: ShowBase,
    cups: Sequence[Cup],
    trophies: Mapping[str, int],
    rules: RulesButton,
    on_done: Callable[[Cup], None],
    on_back: Callable[[], None],
) -> Page:
    page = Page(base, "choose-cup", on_back)
    add_heading(page, tr("Choose a cup"))
    for row, cup in enumerate(cups):
        tile = Widget(2 * HALF_WIDTH, _CUP_HEIGHT, partial(on_done, cup))
        tile.add_text(cup.name, (0.06 - HALF_WIDTH, 0.245), size=0.095, align=style.LEFT)
        if place := trophies.get(cup.name):
            best = tr("Your best: {place}", place=ordinal(place))
            tile.add_text(best, (HALF_WIDTH - 0.24, 0.245), align=style.RIGHT)
            if place <= len(_STEPS):
                style.make_disc(tile.face, 0.18, (HALF_WIDTH - 0.13, 0.245))
                add_trophy(tile.face, (HALF_WIDTH - 0.13, 0.19), 0.11, place)
        for column, track in enumerate(cup.tracks):
            x = (column - (len(cup.tracks) - 1) / 2) * 0.625
            add_view(tile.face, track, 0.59, (x, -0.035), rules.mirror)
            tile.add_text(track.name, (x, -0.265), size=0.054, room=0.58)
        page.add(tile, (0.0, 0.34 - row * (_CUP_HEIGHT + 0.04)))
    add_rules_button(page, rules)
    add_back_button(page)
    return page


def standings(base: ShowBase, cup: CupProgress, coming: str, buttons: Sequence[Widget]) -> Page:
    page = Page(base, "standings")
    rows = add_table(page, cup.name, (tr("Style"), tr("Points"), tr("Last race")), cup.entrants)
    for place, racer in enumerate(cup.order, start=1):
        entrant = cup.entrants[racer]
        role = tr("Your rival") if entrant.name == cup.rival else role_of(entrant)
        gained = f"+{cup.points_for(cup.races[-1].index(racer))}" if cup.races else "-"
        rows[racer].set(place, role, str(cup.points[racer]), gained)

    card = page.edge(1).attach_new_node("next")
    card.set_pos(-MARGIN - BUTTON_WIDTH / 2, 0.0, 0.72)
    add_card(card, BUTTON_WIDTH, 0.4)
    progress = tr_count(
        "After {run} of {count} races", "After {run} of {count} races", len(cup.tracks), run=len(cup.races)
    )
    add_note(card, progress, (0.0, 0.1), BUTTON_WIDTH, 0.052)
    style.make_text(card, coming, 0.08, (0.0, -0.02), style.GOLD, style.CENTRE, max_width=BUTTON_WIDTH - 0.1)
    add_note(card, _rivalry(cup), (0.0, -0.12), BUTTON_WIDTH - 0.06)
    if cup.races and len(set(cup.points)) < len(cup.points):
        add_remark(card, tr("Where points are level, the last race decides."), (0.0, -0.25))
    add_corner_buttons(page, buttons)
    return page


def _rivalry(cup: CupProgress) -> str:
    points = {entrant.name: total for entrant, total in zip(cup.entrants, cup.points, strict=True)}
    if cup.rival not in points:
        return ""
    lead = points[cup.rival] - cup.points[cup.best_player]
    if lead > 0:
        return tr_count("{name} is {count} ahead", "{name} is {count} ahead", lead, name=cup.rival)
    if lead < 0:
        return tr_count("{name} is {count} behind", "{name} is {count} behind", -lead, name=cup.rival)
    return tr("{name} is level", name=cup.rival)


class Podium(Page):
    def __init__(self, base: ShowBase, cup: CupProgress, on_done: Callable[[], None]) -> None:
        super().__init__(base, "podium", on_done)
        add_veil(self.root, 0.62)
        place = cup.order.index(cup.best_player) + 1
        name = cup.entrants[cup.best_player].name
        title = tr("{name} wins the {cup}!", name=name, cup=cup.name) if place == 1 else cup.name
        add_title(self.root, title, 0.83, 0.13)
        if place > 1:
            verdict = tr_count(
                "{name} came {place}, with {count} point",
                "{name} came {place}, with {count} points",
                cup.points[cup.best_player],
                name=name,
                place=ordinal(place),
            )
            style.make_text(self.root, verdict, 0.07, (0.0, 0.66), style.CREAM, style.CENTRE)
        self._karts = [self._add_step(cup, place) for place in range(1, min(len(cup.order), len(_STEPS)) + 1)]
        play_interface_sound(Cue.WIN if place <= len(_STEPS) else Cue.FINISH)
        self._seconds = 0.0
        chance = random.Random(cup.seed)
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

    def _add_step(self, cup: CupProgress, place: int) -> Turntable:
        racer, (x, height) = cup.order[place - 1], _STEPS[place - 1]
        entrant, top = cup.entrants[racer], _FLOOR_Z + height
        add_card(self.root, 0.76, height, (x, top - height / 2))
        colour = style.position_colour(place)
        add_trophy(self.root, (x - 0.24, top - 0.335), 0.18, place)
        style.make_text(self.root, entrant.name, 0.07, (x - 0.12, top - 0.22), colour, max_width=0.46)
        points = tr_count("{count} point", "{count} points", cup.points[racer])
        style.make_text(self.root, points, 0.052, (x - 0.12, top - 0.31), style.MIST)
        kart = Turntable(self.root, (x, top + 0.04), 0.75, colour)
        kart.show(entrant)
        return kart
