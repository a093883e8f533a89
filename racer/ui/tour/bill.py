"""An event as its pages tell of it, and the pieces that those pages share."""

from typing import NamedTuple

from panda3d.core import NodePath

from racer.language import tr
from racer.sim.entrant import Entrant
from racer.tour.event import MOST_STARS, TourEvent
from racer.tour.kind import EventKind
from racer.tour.kinds import EVENT_KINDS
from racer.ui.before_race.track_pictures import VIEW_SHAPE, add_shipped_view
from racer.ui.tour.islands import SEA
from racer.view import style
from racer.view.colours import Colour, mixed
from racer.view.crews import make_face, make_rival_badge
from racer.view.symbols import POINTER, STAR, make_shape

UNWON = mixed(style.SLATE, style.MIST, 0.35)
_GOAL_PITCH = 0.105
_FACE = 0.25


class EventBill(NamedTuple):
    event: TourEvent
    occasion: str  # its place in the tour, or its day
    venue: str
    player: Entrant
    rival: Entrant  # its own, or else the champion
    is_the_champion: bool
    stars: int
    best: float | None

    @property
    def kind(self) -> EventKind:
        return EVENT_KINDS[self.event.kind]

    @property
    def what_and_where(self) -> str:
        kind = tr(self.kind.title)
        return tr("{kind} at {venue}", kind=kind, venue=self.venue) if self.venue else kind

    def goal(self, star: int) -> str:
        """Stars count from 0."""
        return self.kind.goal(self.event.goals[star], self.rival.shown_name)


def add_star(parent: NodePath, size: float, at: tuple[float, float], colour: Colour) -> NodePath:
    star = parent.attach_new_node("star")
    star.set_pos(at[0], 0.0, at[1])
    make_shape(star, STAR, size * 1.28, colour=style.INK)
    make_shape(star, STAR, size, colour=colour)
    return star


def add_stars(parent: NodePath, earned: int, size: float, at: tuple[float, float]) -> None:
    """All three, centred on `at`."""
    for star in range(MOST_STARS):
        add_star(
            parent,
            size,
            (at[0] + (star - 1) * size * 1.05, at[1]),
            style.GOLD if star < earned else UNWON,
        )


def add_goals(parent: NodePath, bill: EventBill, left: float, top: float, width: float) -> None:
    """A row for each star. The next to be won stands out."""
    for star in range(MOST_STARS):
        z, is_won, is_next = top - (star + 0.5) * _GOAL_PITCH, star < bill.stars, star == bill.stars
        style.make_panel(
            parent, width, _GOAL_PITCH - 0.014, (left + width / 2, z), style.SLATE, 1.0 if is_next else 0.35
        )
        for each in range(star + 1):
            add_star(parent, 0.062, (left + 0.06 + each * 0.058, z), style.GOLD if is_won else style.MIST)
        colour = style.GOLD if is_won else style.CREAM if is_next else style.MIST
        at = left + 0.25, z - 0.02
        style.make_text(parent, bill.goal(star), 0.058, at, colour, outlined=False, max_width=width - 0.29)


def add_emblem(parent: NodePath, bill: EventBill, size: float, at: tuple[float, float]) -> NodePath:
    """The rival's face, or else the picture of its kind."""
    name = f"portraits/{bill.rival.animal}" if bill.event.rival else bill.kind.picture
    return style.make_picture(parent, style.picture(name), size, at)


def add_venue(parent: NodePath, bill: EventBill, width: float, at: tuple[float, float]) -> None:
    if bill.event.venue:
        add_shipped_view(parent, bill.event.venue, width, at).set_sx(-width if bill.event.mirror else width)
    else:
        style.make_panel(parent, width, width / VIEW_SHAPE, at, SEA, radius=width / 16)
        add_emblem(parent, bill, width / 2.2, at)


def add_remark(parent: NodePath, bill: EventBill, words: str, left: float, z: float, width: float) -> None:
    """What its rival says, and who that is."""
    name = bill.rival.shown_name
    who = tr("{name}, the champion and your rival", name=name) if bill.is_the_champion else name
    start = left + _FACE + 0.05
    room = left + width - start
    make_shape(parent, POINTER, 0.08, (start - 0.015, z), style.CREAM).set_r(90)
    style.make_panel(parent, room, 0.2, (start + room / 2, z), style.CREAM, radius=0.06)
    style.make_text(
        parent, who, 0.048, (start + 0.05, z + 0.025), style.PINK, outlined=False, max_width=room - 0.1
    )
    style.make_text(
        parent, words, 0.058, (start + 0.05, z - 0.055), style.INK, outlined=False, max_width=room - 0.1
    )
    make_face(parent, bill.rival, _FACE, (left + _FACE / 2, z))
    make_rival_badge(parent, 0.09, (left + 0.035, z + 0.09))
