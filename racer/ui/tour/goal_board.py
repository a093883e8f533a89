"""An event's goal on the HUD, and how the player stands against it."""

import math

from panda3d.core import NodePath

from racer.geometry import clamp
from racer.language import tr
from racer.sim.modes import MODES
from racer.tour.attempt import Attempt
from racer.tour.event import MOST_STARS
from racer.ui.tour.bill import UNWON, EventBill, add_star
from racer.view import style
from racer.view.hud.scoreboard import LAP_ROW_HEIGHT, LAPS_LISTED
from racer.view.motion import LONG_AGO, wobble

_WIDTH, _HEIGHT, _PADDING, _MIDDLE_Z = 0.66, 0.28, 0.035, 0.14
_UNDER_THE_LAPS_Z = 0.5  # above the horizon, where it hides no road
_BAR_WIDTH = _WIDTH - 2 * _PADDING
_HURRY_S = 20.0


class GoalBoard:
    def __init__(self, right_edge: NodePath, bill: EventBill) -> None:
        self._bill = bill
        self._node = node = right_edge.attach_new_node("goal")
        listed_laps = min(bill.event.laps, LAPS_LISTED) if bill.event.laps > 1 else 0
        z = _UNDER_THE_LAPS_Z - LAP_ROW_HEIGHT * listed_laps if MODES[bill.kind.mode].has_laps else _MIDDLE_Z
        node.set_pos(-_WIDTH / 2, 0.0, z)
        style.make_panel(node, _WIDTH, _HEIGHT, alpha=0.85, radius=0.05)
        spots = [(_PADDING + 0.04 + star * 0.085 - _WIDTH / 2, 0.075) for star in range(MOST_STARS)]
        for spot in spots:
            add_star(node, 0.08, spot, UNWON)
        self._stars = [add_star(node, 0.08, spot, style.GOLD) for spot in spots]
        at = _BAR_WIDTH / 2, 0.048
        self._reading = style.make_text(node, "", 0.08, at, align=style.RIGHT, outlined=False, max_width=0.32)
        style.make_panel(node, _BAR_WIDTH, 0.03, (0.0, -0.008), style.SLATE)
        self._bar = node.attach_new_node("bar")
        self._bar.set_pos(-_BAR_WIDTH / 2, 0.0, -0.008)
        style.make_panel(self._bar, _BAR_WIDTH, 0.03, (_BAR_WIDTH / 2, 0.0), style.GOLD)
        self._goal = style.make_text(
            node, "", 0.056, (0.0, -0.098), style.CREAM, style.CENTRE, outlined=False, max_width=_BAR_WIDTH
        )
        self._hurry = style.make_text(
            node, "", 0.07, (0.0, -0.22), style.ORANGE, style.CENTRE, max_width=_WIDTH
        )
        self._met, self._changed_at = 0, LONG_AGO

    def update(self, attempt: Attempt, now: float, is_hidden: bool) -> None:
        style.show_if(self._node, not is_hidden)
        kind, met = attempt.kind, attempt.goals_met
        if met > self._met and now > 0.0:
            self._changed_at = now
        self._met = met
        for number, star in enumerate(self._stars):
            style.show_if(star, number < met)
            star.set_scale(1.0 + 0.9 * (number == met - 1) * wobble(now - self._changed_at, 2.0, 5.0))
        at_stake = kind.star_at_stake(met)
        self._reading.set(kind.reading(attempt.figure))
        if at_stake < MOST_STARS:
            self._goal.set(self._bill.goal(at_stake))
            self._bar.set_sx(clamp(kind.share_of(attempt.figure, attempt.event.goals[at_stake]), 0.001, 1.0))
        else:
            self._goal.set(tr("Now finish!") if kind.adds_up else tr("Keep it up!"))
            self._bar.set_sx(1.0)
        left = math.inf if attempt.over else attempt.seconds_left
        self._hurry.set(tr("Finish within {seconds} s", seconds=math.ceil(left)) if left < _HURRY_S else "")
