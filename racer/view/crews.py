"""What a player calls each crew, and its badge. A crew is the karts of one colour."""

from panda3d.core import NodePath, Texture

from racer.language import tr
from racer.sim.entrant import Entrant
from racer.view import style, symbols
from racer.view.colours import PAINT, palette_in_use

_FACE_RIM = 0.13  # of its diameter, on both sides together


def crew_name(colour: int) -> str:
    return tr(palette_in_use().crew_names[colour])


def crew_badge(colour: int) -> Texture:
    return symbols.badge(colour, PAINT[colour])


def make_crew_badge(
    parent: NodePath, colour: int, diameter: float, at: tuple[float, float] = (0.0, 0.0)
) -> NodePath:
    return style.make_picture(parent, crew_badge(colour), diameter, at)


def make_rival_badge(parent: NodePath, diameter: float, at: tuple[float, float] = (0.0, 0.0)) -> NodePath:
    """The mark of the one to beat, wherever they are shown."""
    badge = parent.attach_new_node("rival")
    for share, colour in ((1.0, style.INK), (0.84, style.RED)):
        style.make_disc(badge, diameter * share, colour=colour)
    symbols.make_shape(badge, symbols.BOLT, diameter * 0.66)
    badge.flatten_strong()
    badge.set_pos(at[0], 0.0, at[1])
    return badge


def make_face(
    parent: NodePath, entrant: Entrant, diameter: float, at: tuple[float, float] = (0.0, 0.0)
) -> NodePath:
    """A driver's portrait on a disc of their crew's paint."""
    face = parent.attach_new_node("face")
    style.make_disc(face, diameter)
    style.make_disc(face, diameter * (1.0 - _FACE_RIM), colour=PAINT[entrant.colour])
    face.flatten_strong()
    style.make_picture(face, style.picture(f"portraits/{entrant.animal}"), diameter * 0.9)
    face.set_pos(at[0], 0.0, at[1])
    return face
