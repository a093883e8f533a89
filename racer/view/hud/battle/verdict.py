"""The end of a battle: time is up, the crews' columns rise together, and the winner is named.

The camera has the left of the window, so the columns keep to the right.
"""

from collections.abc import Sequence
from functools import partial

from panda3d.core import NodePath

from racer.geometry import clamp
from racer.language import tr
from racer.sim.modes.battle.score import VERDICT_S, floor_shares
from racer.sim.state import RaceState
from racer.view import style, symbols
from racer.view.colours import PAINT
from racer.view.crews import make_crew_badge, make_face
from racer.view.hud.battle.figures import crew_colours, fine_percent, leading_crew, outcome
from racer.view.hud.frame import half_window
from racer.view.motion import pop_in, smoothstep, wobble

# In seconds after time is up
_SLIDES_IN_AT, _COUNTS_FROM, _COUNTED_AT = 2.4, 3.0, VERDICT_S - 0.2
_TIMES_UP_S, _POP_S = 2.0, 0.3

PANEL_HEIGHT, PANEL_MARGIN = 1.9, 0.04
_SHARE_OF_THE_WINDOW, _NARROWEST, _WIDEST = 0.4, 0.99, 1.34
_FLOOR_Z, _TALLEST, _STUB = -0.6, 0.92, 0.03
_FACE = 0.12


def panel_width(aspect: float) -> float:
    return clamp(2 * aspect * _SHARE_OF_THE_WINDOW - 2 * PANEL_MARGIN, _NARROWEST, _WIDEST)


def add_panel(parent: NodePath, width: float) -> None:
    style.make_panel(parent, width, PANEL_HEIGHT, alpha=0.97, radius=0.07)


class VerdictDisplay:
    def __init__(self, parent: NodePath, state: RaceState, followed: Sequence[int], aspect: float) -> None:
        """The parent has aspect2d's coordinates."""
        self.node = parent.attach_new_node("verdict")
        self._times_up = _make_times_up(self.node)
        self._make_panel = partial(_CountPanel, self.node, state, followed, aspect)
        self._panel: _CountPanel | None = None

    def show(self, age: float) -> None:
        """`age` is the seconds since time was up."""
        style.show_if(self._times_up, age < _TIMES_UP_S)
        self._times_up.set_scale(pop_in(age / _POP_S) * max(smoothstep((_TIMES_UP_S - age) / _POP_S), 0.01))
        if age > _SLIDES_IN_AT:
            # Not sooner, since the last count comes just after the clock has run out.
            self._panel = self._panel or self._make_panel()
            self._panel.show(age)


class _CountPanel:
    def __init__(self, parent: NodePath, state: RaceState, followed: Sequence[int], aspect: float) -> None:
        self._edge, self._width = half_window(aspect)[0], panel_width(aspect)
        self._node = panel = parent.attach_new_node("panel")
        add_panel(panel, self._width)
        room = self._width - 0.1
        self._question = style.make_text(
            panel, tr("Who has the floor?"), 0.1, (0.0, 0.74), style.CREAM, style.CENTRE, max_width=room
        )
        headline, margin = outcome(state)
        self._answer = panel.attach_new_node("answer")
        self._answer.set_z(0.77)
        style.make_text(self._answer, headline, 0.17, (0.0, -0.03), style.GOLD, style.CENTRE, max_width=room)
        style.make_text(self._answer, margin, 0.064, (0.0, -0.135), style.CREAM, style.CENTRE, max_width=room)

        self._shares, self._winner, colours = floor_shares(state), leading_crew(state), crew_colours(state)
        self._columns: dict[int, _Column] = {}
        pitch = room / len(colours)
        for number, colour in enumerate(colours):
            column = self._columns[colour] = _Column(panel, colour, min(pitch - 0.04, 0.34))
            column.node.set_pos((number + 0.5) * pitch - room / 2, 0.0, _FLOOR_Z)
            crew = [it for kart in followed if (it := state.karts[kart].entrant).colour == colour]
            step = min(_FACE, (pitch - _FACE) / max(len(crew) - 1, 1))
            for seat, entrant in enumerate(crew):
                make_face(column.node, entrant, _FACE, ((seat - (len(crew) - 1) / 2) * step, -0.255))

    def show(self, age: float) -> None:
        slid = smoothstep((age - _SLIDES_IN_AT) / (_COUNTS_FROM - _SLIDES_IN_AT))
        self._node.set_x(self._edge + self._width / 2 - slid * (self._width + PANEL_MARGIN))

        # They rise as one, slowing as they go, and each stops at its own share.
        most = max(*self._shares.values(), 1e-6)
        to_go = 1.0 - clamp((age - _COUNTS_FROM) / (_COUNTED_AT - _COUNTS_FROM), 0.0, 1.0)
        for colour, column in self._columns.items():
            share = min(self._shares[colour], most * (1.0 - to_go**1.7))
            column.show(share, _STUB + _TALLEST * share / most, age - VERDICT_S, colour == self._winner)
        style.show_if(self._question.node, age < VERDICT_S)
        style.show_if(self._answer, age >= VERDICT_S)
        self._answer.set_scale(pop_in((age - VERDICT_S) / _POP_S))


class _Column:
    def __init__(self, parent: NodePath, colour: int, width: float) -> None:
        self.node = parent.attach_new_node("column")
        style.make_panel(self.node, width, _STUB + _TALLEST, (0.0, (_STUB + _TALLEST) / 2), style.SLATE, 0.35)
        self._fill = style.make_panel(self.node, width, _TALLEST, colour=PAINT[colour], radius=0.002)
        style.make_panel(self.node, width, 2 * _STUB, (0.0, _STUB), PAINT[colour], radius=_STUB)
        make_crew_badge(self.node, colour, 0.15, (0.0, -0.105))
        self._top = self.node.attach_new_node("top")
        style.make_panel(self._top, width, 2 * _STUB, colour=PAINT[colour], radius=_STUB)
        self._label = style.make_text(
            self._top, "", 0.076, (0.0, 0.055), style.CREAM, style.CENTRE, outlined=False, max_width=width
        )
        self._crown = symbols.make_shape(self._top, symbols.CROWN, 0.13, (0.0, 0.185), style.GOLD)

    def show(self, share: float, height: float, since_named: float, won: bool) -> None:
        self._fill.set_z((height + _STUB) / 2)
        self._fill.set_sz(max(height - _STUB, 0.001) / _TALLEST)
        self._top.set_z(height)
        self._label.set(fine_percent(share))
        style.show_if(self._crown, won and since_named >= 0.0)
        self._crown.set_scale(pop_in(since_named / _POP_S))
        self.node.set_scale(1.0 + 0.06 * won * wobble(since_named, 2.0, 4.0))


def _make_times_up(parent: NodePath) -> NodePath:
    banner = parent.attach_new_node("time's up")
    banner.set_z(0.25)
    banner.set_r(-4.0)
    for grown, colour in ((0.04, style.CREAM), (0.0, style.INK)):
        style.make_panel(banner, 1.8 + grown, 0.4 + grown, colour=colour, radius=0.14 + grown / 2)
    at = (0.0, -0.3 * style.CAP_MIDDLE)
    style.make_text(banner, tr("TIME'S UP!"), 0.3, at, style.GOLD, style.CENTRE, max_width=1.62)
    return banner
