"""The creek's HUD: each kart's catch and the way down the stream, in the corners and clear of the water."""

from bisect import bisect_right

from panda3d.core import NodePath

from racer.geometry import clamp
from racer.language import tr
from racer.sim.kart import KartState
from racer.sim.modes.creek.creek_tuning import GRID_IN_VIEW
from racer.sim.modes.creek.state import creek_of, run_of
from racer.sim.state import RaceState
from racer.view import style
from racer.view.colours import PAINT, rgb
from racer.view.hud.banners import Banners
from racer.view.hud.frame import Frame
from racer.view.motion import LONG_AGO, KartMotion, Motion, wobble

_CARD_WIDTH, _CARD_HEIGHT, _CARD_PITCH = 0.6, 0.22, 0.25
_BAR_WIDTH = 0.62
_WATER = rgb("#4fd8f0")
_HINT_UNTIL_S = 3.0


def _name_of(kart: KartState, players: list[int]) -> str:
    if len(players) > 1 and kart.id in players:
        return tr("P{number} {name}", number=players.index(kart.id) + 1, name=kart.entrant.shown_name)
    return kart.entrant.shown_name


class _Score:
    def __init__(self, corner: NodePath, side: int, row: int, motion: KartMotion, name: str) -> None:
        self._motion, entrant = motion, motion.kart.entrant
        card = corner.attach_new_node("score")
        card.set_pos(-side * _CARD_WIDTH / 2, 0.0, -_CARD_HEIGHT / 2 - row * _CARD_PITCH)
        style.make_panel(card, _CARD_WIDTH, _CARD_HEIGHT, alpha=0.85, radius=0.11)
        style.make_disc(card, 0.19, (-0.19, 0.0), PAINT[entrant.colour])
        style.make_picture(card, style.picture(f"portraits/{entrant.animal}"), 0.2, (-0.19, 0.005))
        style.make_text(
            card, name, 0.044, (0.085, 0.055), style.MIST, style.CENTRE, outlined=False, max_width=0.32
        )
        self._catch = card.attach_new_node("catch")
        self._catch.set_pos(0.085, 0.0, -0.03)
        style.make_picture(self._catch, style.picture("icons/bug"), 0.125, (-0.095, 0.0))
        self._count = style.make_text(
            self._catch, "", 0.14, (0.075, -0.05), align=style.CENTRE, max_width=0.2
        )
        self._bugs, self._caught_at = motion.kart.tally.bugs, LONG_AGO

    def update(self, now: float, most: int) -> None:
        bugs = self._motion.kart.tally.bugs
        if bugs != self._bugs:
            self._bugs, self._caught_at = bugs, now
        self._count.set(str(bugs))
        self._count.set_colour(style.GOLD if bugs == most > 0 else style.WHITE)
        self._catch.set_scale(1.0 + 0.45 * wobble(now - self._caught_at, 3.0, 7.0))


class _WayDown:
    def __init__(self, corner: NodePath, state: RaceState) -> None:
        self._run, self._creek = run_of(state), creek_of(state)
        top = corner.attach_new_node("way down")
        top.set_pos(_BAR_WIDTH / 2 + 0.05, 0.0, 0.15)
        style.make_panel(top, _BAR_WIDTH + 0.1, 0.15, (0.0, -0.075), alpha=0.85, radius=0.05)
        style.make_panel(top, _BAR_WIDTH, 0.026, (0.0, -0.112), style.SLATE)
        self._bar = top.attach_new_node("bar")
        self._bar.set_pos(-_BAR_WIDTH / 2, 0.0, -0.112)
        style.make_panel(self._bar, _BAR_WIDTH, 0.026, (_BAR_WIDTH / 2, 0.0), _WATER)
        self._piece = style.make_text(
            top, "", 0.052, (-_BAR_WIDTH / 2, -0.072), style.CREAM, outlined=False, max_width=0.4
        )
        self._left = style.make_text(
            top, "", 0.062, (_BAR_WIDTH / 2, -0.072), _WATER, style.RIGHT, outlined=False
        )

    def update(self) -> None:
        run, creek = self._run, self._creek
        left = clamp(creek.finish - run.back - GRID_IN_VIEW, 0.0, creek.length)
        self._bar.set_sx(max(1.0 - left / creek.length, 0.001))
        self._left.set(tr("{metres} m", metres=round(left / 5) * 5))
        piece = creek.pieces[bisect_right(creek.starts, (run.back + run.front) / 2) - 1]
        self._piece.set(tr(piece.name))


class CreekHud:
    def __init__(self, parent: NodePath, state: RaceState, motion: Motion) -> None:
        self.root = parent.attach_new_node("hud", sort=-1)
        self.frame = frame = Frame()
        self._state, self._motion = state, motion
        corners = {side: frame.anchor(self.root, side, 1) for side in (-1, 1)}
        self._scores = []
        for index, kart in enumerate(state.karts[number] for number in state.setup.players_first):
            side, name = (-1, 1)[index % 2], _name_of(kart, state.setup.players)
            self._scores.append(_Score(corners[side], side, index // 2, motion.karts[kart.id], name))
        self._way_down = _WayDown(frame.anchor(self.root, -1, -1), state)
        self._banners = Banners(frame.anchor(self.root, 0, 1), state)
        hint = tr("Catch the most bugs!  Ease off to turn tightly.")
        bottom = frame.anchor(self.root, 0, -1)
        self._hint = style.make_text(
            bottom, hint, 0.075, (0.0, 0.22), style.CREAM, style.CENTRE, max_width=2.5
        )

    def update(self) -> None:
        state, now = self._state, self._motion.now
        for score in self._scores:
            score.update(now, state.standings[0].tally.bugs)
        self._way_down.update()
        best_player = next((kart for kart in state.standings if kart.entrant.player), state.standings[0])
        self._banners.update(self._motion.karts[best_player.id], now)
        if now > _HINT_UNTIL_S:
            self._hint.node.hide()
