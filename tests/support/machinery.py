"""Tracks with set pieces on them."""

from racer.track.design import Point, ShortcutDesign
from racer.track.set_pieces import (
    Belt,
    Boulders,
    Crossing,
    Gate,
    Shower,
    Spring,
    StampingPress,
    Swing,
    Turntable,
    Vat,
)
from tests.support.tracks import oval


def oval_with(*pieces, width=14.0):
    return oval(1200.0, width=width, set_pieces=pieces)


def forked(*pieces, shortcut_shut=None, lap_shut=None):
    """A second road runs beside the first straight, from 160 m to 400 m."""
    beside = ShortcutDesign(
        name="Beside",
        leaves=160,
        joins=400,
        points=tuple(Point(x=x, y=y, width=10) for x, y in ((220, -14), (280, -26), (340, -14))),
        set_pieces=(Gate(at=100, shut=shortcut_shut),) if shortcut_shut else (),
    )
    gates = (Gate(at=270, shut=lap_shut),) if lap_shut else ()
    return oval(900.0, shortcuts=(beside,), set_pieces=(*pieces, *gates))


EVERY_KIND = forked(
    *(
        StampingPress(at=60, offset=3),
        Vat(at=80, offset=-2),
        Shower(at=90, period=10),
        Swing(at=130, offset=1),
    ),
    *(Crossing(at=430), Belt(at=620, offset=3), Boulders(at=680, offset=-2), Spring(at=790, offset=2)),
    Turntable(at=860, offset=1, radius=6),
    lap_shut="even",
)
