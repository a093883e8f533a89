"""What a player calls each crew, and its badge. A crew is the karts of one colour."""

from panda3d.core import NodePath

from racer.language import tr, tr_later
from racer.view import style
from racer.view.colours import PAINT

_NAMES = (tr_later("Pink"), tr_later("Yellow"), tr_later("Blue"), tr_later("Green"))


def crew_name(colour: int) -> str:
    return tr(_NAMES[colour])


def make_crew_badge(
    parent: NodePath, colour: int, diameter: float, at: tuple[float, float] = (0.0, 0.0)
) -> NodePath:
    return style.make_disc(parent, diameter, at, PAINT[colour])
