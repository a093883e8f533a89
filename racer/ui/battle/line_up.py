"""The crews of a battle to come, side by side, so that friends can see who is with whom."""

from collections.abc import Sequence

from panda3d.core import NodePath

from racer.sim.entrant import Entrant
from racer.view import style
from racer.view.colours import PAINT
from racer.view.crews import crew_name, make_crew_badge, make_face

_HEIGHT, _GAP = 0.32, 0.02
_FACE, _DOT = 0.125, 0.062


def add_line_up(parent: NodePath, roster: Sequence[Entrant], width: float, at: tuple[float, float]) -> None:
    """A player is a face, and a kart that an AI will drive is a dot. `at` is its middle."""
    colours = sorted({entrant.colour for entrant in roster})
    pitch = (width + _GAP) / len(colours)
    for column, colour in enumerate(colours):
        card = parent.attach_new_node("crew")
        card.set_pos(at[0] + (column - (len(colours) - 1) / 2) * pitch, 0.0, at[1])
        crew = sorted((it for it in roster if it.colour == colour), key=lambda it: not it.player)
        if crew[0].player:
            style.make_panel(card, pitch - _GAP + 0.014, _HEIGHT + 0.014, colour=style.CREAM, radius=0.057)
        style.make_panel(card, pitch - _GAP, _HEIGHT, colour=style.SLATE, radius=0.05)
        heading = card.attach_new_node("heading")
        make_crew_badge(heading, colour, 0.085, (0.0425, 0.0))
        name = style.make_text(
            heading,
            crew_name(colour),
            0.054,
            (0.1, -0.019),
            style.CREAM,
            outlined=False,
            max_width=pitch - 0.17,
        )
        heading.set_pos(-(name.width + 0.1) / 2, 0.0, 0.082)
        seats, x = card.attach_new_node("seats"), 0.0
        for entrant in crew:
            size = _FACE if entrant.player else _DOT + _GAP
            if entrant.player:
                make_face(seats, entrant, _FACE, (x + size / 2, 0.0))
            else:
                style.make_disc(seats, _DOT + 0.012, (x + size / 2, 0.0))
                style.make_disc(seats, _DOT, (x + size / 2, 0.0), PAINT[colour])
            x += size
        seats.set_scale(scale := min(1.0, (pitch - 2.5 * _GAP) / x))
        seats.set_pos(-x * scale / 2, 0.0, -0.062)
