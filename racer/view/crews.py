"""What a player calls each crew, and its badge. A crew is the karts of one colour."""

from panda3d.core import NodePath, Texture

from racer.language import tr
from racer.view import style, symbols
from racer.view.colours import PAINT, palette_in_use


def crew_name(colour: int) -> str:
    return tr(palette_in_use().crew_names[colour])


def crew_badge(colour: int) -> Texture:
    return symbols.badge(colour, PAINT[colour])


def make_crew_badge(
    parent: NodePath, colour: int, diameter: float, at: tuple[float, float] = (0.0, 0.0)
) -> NodePath:
    return style.make_picture(parent, crew_badge(colour), diameter, at)
