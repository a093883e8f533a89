"""The course that a branch means to take, and where it is on it."""

from typing import Final, NamedTuple

from racer.ai.guide import Guide
from racer.geometry import wrap
from racer.sim.kart import KartState
from racer.track.track import LAP, Track

_CHOOSES_FROM_M: Final = 70.0  # before a fork
_CHOOSES_BY_M: Final = 55.0


class Way(NamedTuple):
    guide: Guide
    section: int
    along: float
    offset: float

    def moved_to(self, kart: KartState) -> "Way":
        return Way(self.guide, *self.guide.route.locate(kart.x, kart.y, self.section))


def way_on(guide: Guide, kart: KartState) -> Way:
    """The kart must be on a road that the guide's course takes."""
    along = guide.along_of(kart.place) or 0.0
    return Way(guide, guide.route.span_at(along)[0], along, 0.0).moved_to(kart)


def ways_from(way: Way | None, kart: KartState, guides: tuple[Guide, ...], track: Track) -> list[Way]:
    """A branch splits in two well before a fork, and keeps to its choice until the roads meet again."""
    if way is None or _has_left(way, kart, track):
        way = way_on(guides[kart.place.route], kart)
    if way.guide.course != LAP:
        return [way]
    forks = [it for it in guides[1:] if _CHOOSES_BY_M < _to_the_fork(it, kart, track) < _CHOOSES_FROM_M]
    return [way, *(way_on(it, kart) for it in forks)]


def _to_the_fork(guide: Guide, kart: KartState, track: Track) -> float:
    return wrap(
        track.shortcuts[guide.course - 1].leaves * track.lap.spacing - kart.lap_progress, track.length
    )


def _has_left(way: Way, kart: KartState, track: Track) -> bool:
    course, section = way.guide.course, way.guide.route.sections[way.section]
    if kart.place.route == course:
        return False
    if (
        course != LAP
        and way.guide.along_of(kart.place) is not None
        and _to_the_fork(way.guide, kart, track) < 0
    ):
        return True
    return not section.edge_left < way.offset < section.edge_right
