"""How medals and differences of time look, on the HUD and in menus alike."""

from panda3d.core import NodePath

from racer.language import numeral
from racer.session.time_trial import Medal
from racer.view import style
from racer.view.colours import Colour, rgb

MEDAL_COLOURS: dict[Medal, Colour] = {
    "bronze": rgb("#e88a45"),
    "silver": style.SILVER,
    "gold": style.GOLD,
    "master": rgb("#8ff0ff"),
}
_RANKS: dict[Medal, str] = {"bronze": "3", "silver": "2", "gold": "1", "master": "M"}
_SLOWER = rgb("#ff7d7d")


def signed(seconds: float, places: int = 3) -> str:
    """The sign says what the colour does, for those who cannot tell the colours apart."""
    return numeral(round(seconds, places) + 0.0, f"+.{places}f")


def gap_colour(seconds: float | None) -> Colour:
    return style.CREAM if seconds is None else style.GREEN if seconds < 0.0 else _SLOWER


def make_medal(
    parent: NodePath, medal: Medal, size: float, at: tuple[float, float], won: bool = True
) -> NodePath:
    """One that has not been won is an empty ring, and has no ribbon."""
    node = parent.attach_new_node("medal")
    node.set_pos(at[0], 0.0, at[1])
    colour = MEDAL_COLOURS[medal]
    red, green, blue = colour
    for side in (-1, 1) if won else ():
        ribbon = style.make_panel(
            node, size * 0.3, size * 0.6, (side * size * 0.22, -size * 0.42), style.PINK, radius=size * 0.05
        )
        ribbon.set_r(-side * 20.0)
    style.make_disc(node, size, colour=(red * 0.75, green * 0.68, blue * 0.6) if won else colour)
    style.make_disc(node, size * 0.82, colour=colour if won else style.INK)
    baseline = (0.0, -size * 0.6 * style.CAP_MIDDLE)
    style.make_text(
        node, _RANKS[medal], size * 0.6, baseline, style.INK if won else colour, style.CENTRE, outlined=False
    )
    return node
