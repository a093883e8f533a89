"""The position in the race, the lap and its times, and whatever the mode has to say."""

import math

from panda3d.core import NodePath

from racer.language import ordinal, tr
from racer.session.close_finish import metres_to_go
from racer.sim.modes import MODES
from racer.sim.state import RaceState
from racer.view import style
from racer.view.hud.chequers import make_chequers
from racer.view.motion import LONG_AGO, KartMotion, wobble

LAPS_LISTED = 3
_BOARD_WIDTH = 0.46
LAP_ROW_HEIGHT = 0.062
_CLOCK_STEP_S = 0.047  # setting text is costly, and nobody can read a running clock any faster
_UNDER_THE_ITEM = 0.34
_RUN_IN_M, _COUNTED_IN_M = 300.0, 10


class PositionBadge:
    def __init__(self, corner: NodePath, state: RaceState) -> None:
        self._node = corner.attach_new_node("position")
        self._node.set_pos(0.01, 0.0, 0.02)
        self._number = style.make_text(self._node, "", 0.36, max_width=0.3)
        self._suffix = style.make_text(self._node, "", 0.13)
        self._field = style.make_text(self._node, f"/{len(state.karts)}", 0.075, colour=style.CREAM)
        self._position = 0
        self._changed_at = LONG_AGO

    def update(self, motion: KartMotion, now: float) -> None:
        position = motion.kart.position
        if position != self._position:
            self._changed_at = now if self._position else LONG_AGO
            self._position = position
            prefix, digits, suffix = ordinal(position).partition(str(position))
            if not any(map(str.isalpha, suffix)):  # German's full stop stands on the line
                digits, suffix = digits + suffix, ""
            for text, words in ((self._number, prefix + digits), (self._suffix, suffix)):
                text.set(words)
                text.set_colour(style.position_colour(position))
            beside = self._number.width + 0.02
            self._suffix.node.set_pos(beside, 0.0, 0.11)
            self._field.node.set_pos(beside, 0.0, 0.005)
        style.scale_to(self._node, 1.0 + 0.3 * wobble(now - self._changed_at, 2.5, 8.0))


class LapBoard:
    def __init__(self, corner: NodePath, state: RaceState) -> None:
        self._state, self._laps = state, state.setup.rules.laps
        left = -_BOARD_WIDTH
        style.make_panel(corner, _BOARD_WIDTH, 0.27, (left / 2, -0.135), alpha=0.62, radius=0.05)
        self._chequers = make_chequers(corner, 22, 0.02, (left / 2, -0.002))
        at = left + 0.035, -0.128
        self._label = style.make_text(corner, "", 0.062, at, style.MIST, outlined=False, max_width=0.13)
        self._lap = style.make_text(
            corner, "", 0.125, (-0.035, -0.128), align=style.RIGHT, max_width=_BOARD_WIDTH - 0.225
        )
        # Digits differ in width, so a running clock is steadier aligned on the left.
        self._clock = style.make_text(
            corner,
            "",
            0.092,
            (left + 0.035, -0.232),
            style.CREAM,
            outlined=False,
            max_width=_BOARD_WIDTH - 0.06,
        )
        self._rows = [_LapRow(corner, -0.31 - row * LAP_ROW_HEIGHT) for row in range(LAPS_LISTED)]
        self.lists_laps = True
        self.height = 0.0  # with the lap times that hang from it

    def update(self, motion: KartMotion, now: float) -> None:
        kart = motion.kart
        lap = min(len(kart.lap_ends) + 1, self._laps)
        left_m = metres_to_go(kart, self._state)
        if lap == self._laps and left_m < _RUN_IN_M and kart.distance > 0.0:
            self._label.set(tr("TO GO"))
            self._lap.set(tr("{metres} m", metres=math.ceil(left_m / _COUNTED_IN_M) * _COUNTED_IN_M))
        else:
            self._label.set(tr("LAP"))
            self._lap.set(f"{lap}/{self._laps}")
        style.show_if(self._chequers, lap == self._laps)
        self._lap.set_colour(style.GOLD if lap == self._laps else style.WHITE)
        now -= now % _CLOCK_STEP_S
        self._clock.set(style.clock(now))

        # On the first lap its time is the race's.
        times = [*kart.lap_times, now - kart.lap_ends[-1]] if kart.lap_ends and self.lists_laps else []
        self.height = 0.28 + LAP_ROW_HEIGHT * min(len(times), LAPS_LISTED)
        best = min(times[:-1], default=None)
        for index, row in enumerate(self._rows, start=max(len(times) - LAPS_LISTED, 0)):
            if index < len(times):
                row.show(index + 1, times[index], times[index] == best)
            else:
                row.node.hide()


class StatusBoard:
    def __init__(self, corner: NodePath, state: RaceState, side: int) -> None:
        """`side` is -1 in the top left corner, where it hangs under the item, and 1 in the top right."""
        self._state, self._mode, self._side = state, MODES[state.setup.mode], side
        self._node = corner.attach_new_node("status")
        self._node.set_z(-_UNDER_THE_ITEM * (side < 0))
        self._shown = ""

    def update(self, motion: KartMotion, now: float) -> None:
        if (status := self._mode.status(motion.kart, self._state)) == self._shown:
            return
        self._shown = status
        self._node.get_children().detach()
        if status:
            backing = self._node.attach_new_node("backing")
            at, align = (-self._side * 0.035, -0.09), style.LEFT if self._side < 0 else style.RIGHT
            text = style.make_text(
                self._node, status, 0.075, at, style.CREAM, align, outlined=False, max_width=0.6
            )
            width, height = text.width + 0.07, text.height + 0.05
            style.make_panel(
                backing, width, height, (-self._side * width / 2, -height / 2), alpha=0.62, radius=0.05
            )


class _LapRow:
    def __init__(self, corner: NodePath, z: float) -> None:
        self.node = corner.attach_new_node("lap time")
        self.node.set_z(z)
        style.make_panel(self.node, 0.34, LAP_ROW_HEIGHT - 0.008, (-0.17, 0.0), alpha=0.62)
        self._number = style.make_text(
            self.node, "", 0.04, (-0.3, -0.014), style.MIST, style.CENTRE, outlined=False
        )
        self._time = style.make_text(self.node, "", 0.048, (-0.245, -0.017), outlined=False, max_width=0.23)

    def show(self, lap: int, seconds: float, best: bool) -> None:
        self.node.show()
        self._number.set(str(lap))
        self._time.set(style.clock(seconds))
        self._time.set_colour(style.GOLD if best else style.CREAM)
