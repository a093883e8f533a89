"""A card that shows the palette in use: each crew's badge and name, and the sparks of each drift tier."""

from panda3d.core import NodePath

from racer.language import tr
from racer.view import style, symbols
from racer.view.colours import DRIFT_TIERS, PAINT
from racer.view.crews import crew_name, make_crew_badge

_HEIGHT, _BADGE, _SPARK = 0.34, 0.17, 0.11
_PICTURES_Z, _NAMES_Z = 0.04, -0.115


def make_palette_sample(parent: NodePath, width: float) -> NodePath:
    card = parent.attach_new_node("palette sample")
    style.make_panel(card, width, _HEIGHT, alpha=0.92, radius=0.07)
    pitch = width / (len(PAINT) + 1.8)

    def name(words: str, x: float) -> None:
        at = (x, _NAMES_Z)
        style.make_text(
            card, words, 0.05, at, style.CREAM, style.CENTRE, outlined=False, max_width=pitch * 0.9
        )

    for colour in range(len(PAINT)):
        x = (colour + 0.65) * pitch - width / 2
        make_crew_badge(card, colour, _BADGE, (x, _PICTURES_Z))
        name(crew_name(colour), x)
    x = width / 2 - 0.9 * pitch
    for tier, (outline, spark) in enumerate(zip(symbols.TIER_SHAPES, DRIFT_TIERS, strict=True)):
        symbols.make_shape(card, outline, _SPARK, (x + (tier - 1) * _SPARK, _PICTURES_Z), spark)
    name(tr("Sparks"), x)
    return card
