"""A time trial record from before a change of the rules. It is shown, and never compared with today's."""

from panda3d.core import NodePath

from racer.language import tr
from racer.profile.records import Record
from racer.view import style
from racer.view.time_style import make_medal

WIDTH, HEIGHT = 0.54, 0.16


def add_earlier_record(parent: NodePath, record: Record, at: tuple[float, float]) -> None:
    """`at` is its middle."""
    plaque, left = parent.attach_new_node("earlier record"), 0.035 - WIDTH / 2
    plaque.set_pos(at[0], 0.0, at[1])
    style.make_panel(plaque, WIDTH, HEIGHT, colour=style.SLATE, alpha=0.9, radius=0.045)
    for words, size, z, colour in (
        (tr("Under earlier rules"), 0.04, 0.024, style.MIST),
        (style.clock(record.seconds), 0.066, -0.052, style.CREAM),
    ):
        style.make_text(plaque, words, size, (left, z), colour, outlined=False, max_width=WIDTH - 0.17)
    if record.medal:
        make_medal(plaque, record.medal, 0.086, (WIDTH / 2 - 0.07, 0.012))
