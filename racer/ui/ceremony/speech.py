"""A character's face with a few words beside it. It keeps to the edge of a view, clear of the road."""

from panda3d.core import NodePath

from racer.ai.characters import SKETCHES, Mood
from racer.language import tr
from racer.sim.entrant import Entrant
from racer.view import style, symbols
from racer.view.crews import make_face, make_rival_badge
from racer.view.motion import pop_in, smoothstep

SPEECH_S = 2.6
_FACE, _SIZE, _WIDEST, _PADDING = 0.2, 0.06, 0.62, 0.035
_POP_S, _LEAVE_S = 0.25, 0.2
_SIZE_WHEN_SPLIT = 1.2


def add_speech(parent: NodePath, speaker: Entrant, mood: Mood, is_the_rival: bool) -> None:
    """The face's left edge is at the parent's origin."""
    backing, left = parent.attach_new_node("bubble"), _FACE + 0.04
    ink, paper = (style.INK, style.CREAM) if mood == "taunt" else (style.INK, style.MIST)
    words, x = tr(SKETCHES[speaker.animal].says(mood)), left + _PADDING
    name = style.make_text(
        parent, speaker.shown_name, 0.046, (x, 0.02), style.SLATE, outlined=False, max_width=0.4
    )
    said = style.make_text(parent, words, _SIZE, (x, -0.048), ink, outlined=False, max_width=_WIDEST)
    width = max(name.width, said.width) + 2 * _PADDING
    for grown, colour in ((0.016, style.INK), (0.0, paper)):
        symbols.make_shape(backing, symbols.POINTER, 0.07 + 2 * grown, (left - 0.012, 0.0), colour).set_r(90)
        at = left + width / 2, 0.0
        style.make_panel(backing, width + grown, 0.15 + grown, at, colour, radius=0.05 + grown / 2)
    make_face(parent, speaker, _FACE, (_FACE / 2, 0.0)).set_r(-10.0 if mood == "taunt" else 16.0)
    if is_the_rival:
        make_rival_badge(parent, 0.085, (0.03, 0.075))


class Speech:
    def __init__(self, edge: NodePath, is_split: bool) -> None:
        self._node = edge.attach_new_node("speech")
        self._size = _SIZE_WHEN_SPLIT if is_split else 1.0
        self._age = SPEECH_S

    def say(self, speaker: Entrant, mood: Mood, is_the_rival: bool) -> None:
        self._node.get_children().detach()
        add_speech(self._node, speaker, mood, is_the_rival)
        self._age = 0.0

    def update(self, dt: float) -> None:
        if self._age < SPEECH_S:
            self._age += dt
            self._node.set_scale(self._size * pop_in(self._age / _POP_S))
            self._node.set_alpha_scale(smoothstep((SPEECH_S - self._age) / _LEAVE_S))
            style.show_if(self._node, self._age < SPEECH_S)
