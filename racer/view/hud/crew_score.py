"""In a crew race, the points that each crew would have if the karts finished as they stand."""

from panda3d.core import NodePath

from racer.geometry import approach
from racer.sim.crews import crew_standings
from racer.sim.state import RaceState
from racer.view import style
from racer.view.crews import make_crew_badge
from racer.view.hud.scoreboard import LapBoard
from racer.view.motion import KartMotion

_PITCH, _HEIGHT, _GAP = 0.135, 0.2, 0.01
_BADGE, _TEXT_SIZE = 0.092, 0.076
_SLIDE_A_SECOND = 0.7
_UNDER_THE_STATUS = 0.28


class CrewScoreboard:
    """They hang side by side under the lap board, with the leader on the left."""

    def __init__(self, corner: NodePath, state: RaceState, laps: LapBoard | None) -> None:
        self._state, self._now, self._laps = state, state.time, laps
        self._node = corner.attach_new_node("crew score")
        crews = crew_standings(state)
        self._columns = [(column + 0.5 - len(crews)) * _PITCH + _GAP / 2 for column in range(len(crews))]
        self._chips = {
            crew.colour: _Chip(self._node, crew.colour, x)
            for crew, x in zip(crews, self._columns, strict=True)
        }

    def update(self, motion: KartMotion, now: float) -> None:
        slide, self._now = _SLIDE_A_SECOND * abs(now - self._now), now
        self._node.set_z(-(self._laps.height if self._laps else _UNDER_THE_STATUS) - _GAP - _HEIGHT / 2)
        for crew, x in zip(crew_standings(self._state), self._columns, strict=True):
            chip = self._chips[crew.colour]
            chip.node.set_x(approach(chip.node.get_x(), x, slide))
            chip.show(crew.points, own=crew.colour == motion.kart.entrant.colour)


class _Chip:
    def __init__(self, parent: NodePath, colour: int, x: float) -> None:
        self.node = parent.attach_new_node("crew")
        self.node.set_x(x)
        self._panel = style.make_panel(self.node, _PITCH - _GAP, _HEIGHT, radius=0.05)
        make_crew_badge(self.node, colour, _BADGE, (0.0, 0.04))
        self._points = style.make_text(
            self.node,
            "",
            _TEXT_SIZE,
            (0.0, -0.075),
            align=style.CENTRE,
            outlined=False,
            max_width=_PITCH - 3 * _GAP,
        )

    def show(self, points: int, own: bool) -> None:
        self._panel.set_color_scale(*(style.CREAM if own else style.INK), 1.0 if own else 0.62)
        self._points.set(str(points))
        self._points.set_colour(style.INK if own else style.CREAM)
