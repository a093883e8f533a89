"""The bars that say "watch, there is nothing to do", and the captions that go with them."""

from collections.abc import Sequence

from direct.showbase.ShowBase import ShowBase
from panda3d.core import NodePath

from racer.ai.characters import SKETCHES
from racer.language import ordinal, tr
from racer.sim.entrant import Entrant
from racer.sim.kart import KartState
from racer.sim.state import RaceState
from racer.ui.kit.page import HALF_WIDTH, NARROWEST_ASPECT
from racer.view import style
from racer.view.colours import PAINT, Colour
from racer.view.crews import crew_name, make_face, make_rival_badge
from racer.view.hud.frame import half_window
from racer.view.motion import smoothstep

_BAR, _BAR_WIDTH, _MARGIN = 0.13, 40.0, 0.08
_ARRIVES_S, _SLIDE = 0.3, 0.25
_PADDING = 0.05
_WIDEST = 2 * HALF_WIDTH - 2 * _MARGIN - 2 * _PADDING
_LARGEST_FACE = 0.17
_DEED_SIZE, _WIDEST_DEED = 0.078, 2.1


class Letterbox:
    def __init__(self, base: ShowBase, small_print: str = "", headline: str = "") -> None:
        self._base = base
        self._root = base.aspect2d.attach_new_node("letterbox")
        self._bars = {side: self._root.attach_new_node("bar") for side in (-1, 1)}
        for side, bar in self._bars.items():
            style.make_panel(bar, _BAR_WIDTH, 2 * _BAR, (0.0, side * _BAR))
        bottom = self._bars[-1]
        style.make_text(bottom, small_print, 0.05, (0.0, -0.082), style.MIST, style.CENTRE, outlined=False)
        style.make_text(bottom, headline, 0.1, (0.0, -0.1), style.GOLD, style.CENTRE, outlined=False)
        self._caption = self._root.attach_new_node("caption")
        self._age = self._captions_age = 0.0

    @property
    def root(self) -> NodePath:
        return self._root

    def new_caption(self) -> NodePath:
        """An empty node at the bottom left, in place of whatever was there."""
        self._caption.get_children().detach()
        self._captions_age = 0.0
        self._caption.set_alpha_scale(0.0)
        return self._caption

    def update(self, dt: float, is_still: bool = False) -> None:
        self._age += dt
        self._captions_age += dt
        across, up = half_window(self._base.get_aspect_ratio())
        closed, arrived = (
            1.0 if is_still else smoothstep(age / _ARRIVES_S) for age in (self._age, self._captions_age)
        )
        for side, bar in self._bars.items():
            bar.set_z(side * (up - _BAR * closed))
        self._caption.set_pos(_MARGIN - across - _SLIDE * (1.0 - arrived), 0.0, _BAR + _PADDING - up)
        self._caption.set_scale(min(1.0, across / NARROWEST_ASPECT))
        self._caption.set_alpha_scale(arrived)

    def destroy(self) -> None:
        self._root.remove_node()


def venue_caption(occasion: str, name: str, sentence: str, parent: NodePath) -> None:
    top = _add_lines(parent, [(sentence, style.CREAM)], 0.0)
    for index, colour in enumerate(PAINT):
        style.make_panel(parent, 0.14, 0.022, (0.08 + index * 0.16, top + 0.035), colour)
    style.make_text(parent, name, 0.21, (0.0, top + 0.12), style.CREAM, max_width=_WIDEST)
    _add_label(parent, occasion, 0.0, top + 0.37, style.GOLD, style.INK)


def rival_caption(rival: Entrant, history: str, parent: NodePath) -> None:
    sketch = SKETCHES[rival.animal]
    lines = [(tr(sketch.about), style.CREAM), (tr(sketch.driving), style.MIST), (history, style.GOLD)]
    top = _add_lines(parent, lines, 0.0)
    make_rival_badge(parent, 0.19, (0.095, top + 0.13))
    style.make_text(parent, rival.shown_name, 0.19, (0.22, top + 0.06), style.CREAM, max_width=_WIDEST / 2)
    _add_label(parent, tr("The one to beat"), 0.0, top + 0.3, style.RED, style.WHITE)


def grid_caption(
    state: RaceState, players: Sequence[KartState], rival: KartState | None, parent: NodePath
) -> None:
    """Every face from pole position back, with the players' ringed."""
    pitch = min(_LARGEST_FACE, _WIDEST / len(state.karts))
    width, height = pitch * len(state.karts) + 2 * _PADDING, pitch * 1.3 + 0.1
    style.make_panel(parent, width, height, (width / 2, height / 2), alpha=0.85, radius=0.05)
    for kart in state.karts:
        x, is_own = _PADDING + pitch * (kart.id + 0.5), kart in players
        at = x, 0.085 + pitch * 0.62
        _add_face(parent, kart, pitch, at, is_own)
        if kart is rival:
            make_rival_badge(parent, pitch * 0.45, (x - pitch * 0.3, at[1] + pitch * 0.4))
        colour = style.GOLD if is_own else style.MIST
        style.make_text(parent, str(kart.id + 1), 0.055, (x, 0.028), colour, style.CENTRE, outlined=False)
    words = tr("The grid")
    if len(players) == 1:
        words = tr("You start {place}", place=ordinal(players[0].id + 1))
    _add_label(parent, words, 0.0, height + 0.075, style.GOLD, style.INK)


def crews_caption(state: RaceState, players: Sequence[KartState], parent: NodePath) -> None:
    """For where colours matter more than the grid. Faces are side by side with their crewmates'."""
    colours = sorted({kart.entrant.colour for kart in state.karts})
    pitch = min(_LARGEST_FACE, _WIDEST / (len(state.karts) + len(colours) / 2))
    backing, x, height = parent.attach_new_node("backing"), _PADDING, pitch * 1.3 + 0.03
    for colour in colours:
        for kart in (it for it in state.karts if it.entrant.colour == colour):
            _add_face(parent, kart, pitch, (x + pitch / 2, height / 2), kart in players)
            x += pitch
        x += pitch / 2
    width = x - pitch / 2 + _PADDING
    style.make_panel(backing, width, height, (width / 2, height / 2), alpha=0.85, radius=0.05)
    words = tr("The crews") if state.setup.rules.crews else tr("The colours")
    if len({kart.entrant.colour for kart in players}) == 1:
        crew = crew_name(players[0].entrant.colour)
        words = (
            tr("Your crew: {crew}", crew=crew)
            if state.setup.rules.crews
            else tr("Your colour: {crew}", crew=crew)
        )
    _add_label(parent, words, 0.0, height + 0.075, style.GOLD, style.INK)


def deed_caption(words: str, who: Entrant, parent: NodePath) -> None:
    backing, middle = parent.attach_new_node("backing"), _LARGEST_FACE / 2
    at = _LARGEST_FACE + 0.03, middle - _DEED_SIZE * style.CAP_MIDDLE
    text = style.make_text(parent, words, _DEED_SIZE, at, style.CREAM, outlined=False, max_width=_WIDEST_DEED)
    width = text.width + _LARGEST_FACE + 0.08
    style.make_panel(backing, width - 0.04, 0.13, (width / 2 + 0.02, middle), alpha=0.88, radius=0.065)
    make_face(parent, who, _LARGEST_FACE, (middle, middle))


def _add_face(parent: NodePath, kart: KartState, pitch: float, at: tuple[float, float], is_own: bool) -> None:
    if is_own:
        style.make_disc(parent, pitch * 1.1, at, style.GOLD)
    make_face(parent, kart.entrant, pitch * (1.0 if is_own else 0.88), at)


def _add_lines(parent: NodePath, lines: list[tuple[str, Colour]], bottom: float) -> float:
    """On a card, unless all are empty. Gives its top."""
    backing, top, width = parent.attach_new_node("backing"), bottom + _PADDING / 2, 0.0
    for words, colour in reversed(lines):
        if words:
            text = style.make_text(parent, words, 0.062, colour=colour, outlined=False, wrap_width=_WIDEST)
            top += text.height + 0.008
            text.node.set_pos(_PADDING, 0.0, top - 0.062)
            width = max(width, text.width + 2 * _PADDING)
    if width:
        top += _PADDING / 2
        style.make_panel(backing, width, top - bottom, (width / 2, (top + bottom) / 2), alpha=0.85)
    return top


def _add_label(parent: NodePath, words: str, left: float, z: float, colour: Colour, ink: Colour) -> None:
    backing = parent.attach_new_node("backing")
    at = left + _PADDING, z - 0.066 * style.CAP_MIDDLE
    width = style.make_text(parent, words, 0.066, at, ink, outlined=False, max_width=_WIDEST).width
    style.make_panel(backing, width + 2 * _PADDING, 0.105, (left + width / 2 + _PADDING, z), colour, radius=1)
