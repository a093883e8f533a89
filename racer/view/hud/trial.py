"""A time trial's read-outs: the live gap to each ghost, this lap's sectors, and the medal times."""

from collections.abc import Mapping, Sequence

from panda3d.core import NodePath

from racer.language import numeral, tr
from racer.replay.run import SECTORS, GapTimer, Run, sector_times
from racer.session.time_trial import Medal, best_medal
from racer.sim.state import RaceState
from racer.view import style
from racer.view.circuit.ghost import Ghost
from racer.view.colours import PAINT
from racer.view.motion import wobble
from racer.view.time_style import gap_colour, make_medal, signed

_WIDTH = 0.72
_SPACING = 0.012
_CHIP_WIDTH, _CHIP_HEIGHT = (_WIDTH - (SECTORS - 1) * _SPACING) / SECTORS, 0.135
_GAP_HEIGHT = 0.11
_GAP_TICKS = 6  # between readings, so that the last digit can be read
_LAST_LAP_SECONDS = 4.0  # its sectors stay up this long
_MEDAL_PITCH = 0.1


class SectorBoard:
    def __init__(self, corner: NodePath, run: Run, best: Sequence[float] | None) -> None:
        """`best` is the splits of the record."""
        self._run = run
        self._best = sector_times(list(best)) if best else None
        self._chips = [_Chip(corner, sector) for sector in range(SECTORS)]

    def update(self, now: float) -> None:
        splits = self._run.splits
        lap, driving = divmod(len(splits), SECTORS)
        if lap and not driving and now < splits[-1] + _LAST_LAP_SECONDS:
            lap -= 1
        times = sector_times(splits)
        for index, chip in enumerate(self._chips, start=lap * SECTORS):
            if index < len(splits):
                gap = times[index] - self._best[index] if self._best else None
                chip.show_time(times[index], gap, now - splits[index])
            else:
                chip.show_waiting(driving=index == len(splits))


class _Chip:
    def __init__(self, corner: NodePath, sector: int) -> None:
        self._name = tr("Sector {number}", number=sector + 1)
        self._node = corner.attach_new_node("sector")
        self._node.set_pos(sector * (_CHIP_WIDTH + _SPACING) + _CHIP_WIDTH / 2, 0.0, -_CHIP_HEIGHT / 2)
        self._panel = style.make_panel(self._node, _CHIP_WIDTH, _CHIP_HEIGHT)
        self._small, self._large = (
            style.make_text(
                self._node,
                "",
                size,
                (0.0, z),
                align=style.CENTRE,
                outlined=False,
                max_width=_CHIP_WIDTH - 0.03,
            )
            for size, z in ((0.038, 0.022), (0.06, -0.043))
        )

    def show_time(self, seconds: float, gap: float | None, age: float) -> None:
        self._panel.set_color_scale(*gap_colour(gap), 0.95)
        self._small.set(self._name if gap is None else numeral(seconds, ".3f"))
        self._large.set(numeral(seconds, ".3f") if gap is None else signed(gap))
        self._small.set_colour(style.INK)
        self._large.set_colour(style.INK)
        self._node.set_scale(1.0 + 0.3 * wobble(age, 2.5, 8.0))

    def show_waiting(self, driving: bool) -> None:
        self._panel.set_color_scale(*style.INK, 0.62)
        self._small.set(self._name)
        self._large.set("· · ·" if driving else "")
        self._small.set_colour(style.WHITE if driving else style.MIST)
        self._large.set_colour(style.WHITE)


class GhostGap:
    def __init__(self, corner: NodePath, state: RaceState, rival: Ghost, row: int) -> None:
        self._state = state
        self._timer = GapTimer(rival.run, state.track.length)
        self._read_at = -_GAP_TICKS
        node = corner.attach_new_node("gap")
        node.set_z(-_CHIP_HEIGHT - (_GAP_HEIGHT + _SPACING) * (row + 1) + _GAP_HEIGHT / 2)
        style.make_panel(node, _WIDTH, _GAP_HEIGHT, (_WIDTH / 2, 0.0), alpha=0.72)
        style.make_disc(node, 0.045, (0.055, 0.0), PAINT[rival.colour])
        style.make_text(
            node, tr(rival.label), 0.052, (0.1, -0.018), style.CREAM, outlined=False, max_width=_WIDTH - 0.49
        )
        self._gap = style.make_text(
            node, "", 0.085, (_WIDTH - 0.03, -0.03), align=style.RIGHT, outlined=False, max_width=0.32
        )
        if rival.run.finished:
            self._gap.set(style.clock(rival.run.splits[-1]))

    def update(self) -> None:
        state = self._state
        if state.tick >= self._read_at + _GAP_TICKS:
            self._read_at = state.tick
            gap = self._timer.gap(state.karts[0].distance, state.time)
            self._gap.set("" if gap is None else signed(gap, 2))
            self._gap.set_colour(gap_colour(gap))


def add_medal_times(corner: NodePath, times: Mapping[Medal, float], won: Medal | None) -> None:
    height = _MEDAL_PITCH * len(times) + 0.04
    style.make_panel(corner, 0.4, height, (0.2, height / 2), alpha=0.62, radius=0.05)
    for row, medal in enumerate(times):
        z, held = 0.024 + _MEDAL_PITCH * (row + 0.5), best_medal(medal, won) == won
        make_medal(corner, medal, 0.072, (0.07, z), held)
        style.make_text(
            corner,
            style.clock(times[medal])[:-2],
            0.06,
            (0.13, z - 0.021),
            style.CREAM,
            outlined=False,
            max_width=0.24,
        )
