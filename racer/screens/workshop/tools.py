"""What each of the editors' tools does when it is used on a handle, or on the road between them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar, get_args

import numpy as np

from racer.geometry import Floats
from racer.language import tr, tr_later
from racer.track.design import Landmark, LandmarkKind, OpenEdge, Pad, Ramp, Stretch, SurfaceKind, SurfaceZone
from racer.track.editing import chain, features, lap_points, points
from racer.track.editing.draft import Draft
from racer.track.editing.features import Feature, Kind
from racer.track.editing.points import Knot, Quality, Refused
from racer.track.editing.things import Thing, family_of
from racer.track.laps.lap_columns import LapColumns
from racer.track.set_pieces import PIECE_DESIGNS
from racer.track.track import LAP, Track
from racer.ui.workshop.words import word_for

Work = TypeVar("Work")
Handle = TypeVar("Handle")

_NEW_STRETCH_M = 40.0
_LANDMARKS_WITHIN_M = 45.0  # of the road, for a new one; further out, the mouse drags the ground
_SMALL_THINGS: tuple[Kind, ...] = ("pads", "ramps", "boxes")  # any of whose tools takes hold of them all


class Pull(NamedTuple):
    """What has been done to a handle since it was taken hold of."""

    by: Floats  # metres
    steps: int  # up or down, for a tool that turns a value
    done: bool


@dataclass(frozen=True)
class Hold(Generic[Work]):
    at: Floats
    pulled: Callable[[Pull], Work]
    placed: bool = False  # it is complete as it is, though the mouse may go on to drag it


class Tool(Generic[Work, Handle]):
    """`spacing` is the metres between handles, as in `chain`. Its words are marked with `tr_later`."""

    badge, name = "", ""  # one without them is not in the column of tools
    advice = ""
    on_handle, on_road = tr_later("Pick up"), ""  # what choosing does there
    mouse_on_road = tr_later("Click the road")
    turns_a_value = False
    marks_its_own = False  # its handles are things that are already drawn, so they are only ringed
    has_keys = False  # its handles can be adjusted

    def handles(self, work: Work, spacing: float) -> tuple[Sequence[Handle], Floats]:
        """What can be taken hold of, in order round the track, and where each is."""
        raise NotImplementedError

    def take(self, work: Work, handle: Handle, at: Floats, spacing: float) -> Hold[Work]:
        raise NotImplementedError

    def metres_off(self, work: Work, at: Floats) -> float:
        """From where something new could be made."""
        raise NotImplementedError

    def make(self, work: Work, at: Floats, spacing: float) -> Hold[Work]:
        """For a tool that has an `on_road`."""
        raise NotImplementedError

    def remove(self, work: Work, handle: Handle, spacing: float) -> Work:
        raise NotImplementedError

    def reading(self, work: Work, handle: Handle) -> str:
        return ""


class _RoadTool(Tool[Draft, Handle]):
    def metres_off(self, work: Draft, at: Floats) -> float:
        return work.nearest(at).beyond_m


class PointTool(_RoadTool[Knot]):
    badge, name, on_road = "road", tr_later("Road"), tr_later("Add a point")
    advice = tr_later("Pull the dots to shape the road. Choose the road between them for a new dot.")

    def handles(self, work: Draft, spacing: float) -> tuple[Sequence[Knot], Floats]:
        shown = [chain.handles(rows, road == LAP, spacing) for road, rows in enumerate(work.rows)]
        knots = [Knot(road, number) for road, numbers in enumerate(shown) for number in numbers.tolist()]
        return knots, np.vstack([rows[numbers, :2] for rows, numbers in zip(work.rows, shown, strict=True)])

    def take(self, work: Draft, handle: Knot, at: Floats, spacing: float) -> Hold[Draft]:
        def pulled(pull: Pull) -> Draft:
            moved = points.moved(work, handle, pull.by, spacing, rough=not pull.done)
            return points.bridged(moved) if pull.done and pull.by.any() else moved

        return Hold(at, pulled)

    def make(self, work: Draft, at: Floats, spacing: float) -> Hold[Draft]:
        work, knot = points.added(work, at)
        return self.take(work, knot, work.rows[knot.road][knot.number, :2], spacing)

    def remove(self, work: Draft, handle: Knot, spacing: float) -> Draft:
        return points.removed(work, handle, spacing)


class ValueTool(PointTool):
    on_handle, on_road, turns_a_value = tr_later("Change"), "", True

    def __init__(self, quality: Quality, name: str, step: float, reading: str, advice: str) -> None:
        self.badge, self.name, self.advice = quality, name, advice
        self._quality, self._step, self._reading = quality, step, reading

    def take(self, work: Draft, handle: Knot, at: Floats, spacing: float) -> Hold[Draft]:
        def pulled(pull: Pull) -> Draft:
            return points.adjusted(
                work, handle, self._quality, pull.steps * self._step, spacing, not pull.done
            )

        return Hold(at, pulled)

    def reading(self, work: Draft, handle: Knot) -> str:
        value = work.rows[handle.road][handle.number, points.COLUMNS[self._quality]]
        return tr(self._reading, value=round(value, 1) + 0.0)


class FeatureTool(_RoadTool[Feature]):
    marks_its_own = has_keys = True

    def __init__(self, badge: str, name: str, thing: Thing, advice: str) -> None:
        self.badge, self.name, self.advice, self.on_road = badge, name, advice, tr_later("Place")
        self._thing, family = thing, family_of(thing)
        self._works_on = _SMALL_THINGS if family in _SMALL_THINGS else (family,)

    def handles(self, work: Draft, spacing: float) -> tuple[Sequence[Feature], Floats]:
        found = {it: at for it, at in features.features(work).items() if it.kind in self._works_on}
        return list(found), np.array(list(found.values())).reshape(-1, 2)

    def take(self, work: Draft, handle: Feature, at: Floats, spacing: float) -> Hold[Draft]:
        return Hold(
            at,
            lambda pull: (
                _as_far_as(pull, features.moved(work, handle, at + pull.by)) if pull.by.any() else work
            ),
        )

    def make(self, work: Draft, at: Floats, spacing: float) -> Hold[Draft]:
        return Hold(
            at, lambda pull: _as_far_as(pull, features.placed(work, self._thing, at + pull.by)[0]), True
        )

    def remove(self, work: Draft, handle: Feature, spacing: float) -> Draft:
        return features.removed(work, handle)


class KindTool(FeatureTool):
    """The editor asks which of its kinds to place."""

    def __init__(self, badge: str, name: str, kinds: Mapping[str, Thing], advice: str) -> None:
        super().__init__(badge, name, next(iter(kinds.values())), advice)
        self.kinds = kinds

    def reading(self, work: Draft, handle: Feature) -> str:
        return "" if handle.end else word_for(features.kind_of(work, handle))


class LandmarkTool(KindTool):
    mouse_on_road = tr_later("Click beside the road")

    def metres_off(self, work: Draft, at: Floats) -> float:
        return max(0.0, super().metres_off(work, at) - _LANDMARKS_WITHIN_M)


class ShortcutTool(FeatureTool):
    marks_its_own = False

    def __init__(self) -> None:
        self.badge, self.name = "shortcut", tr_later("Shortcut")
        self._works_on = ("shortcuts",)
        self.on_road, self.mouse_on_road = tr_later("New shortcut"), tr_later("Drag across")
        self.advice = tr_later(
            "Pull from one part of the road across to another. The Road tool shapes it afterwards."
        )

    def make(self, work: Draft, at: Floats, spacing: float) -> Hold[Draft]:
        def pulled(pull: Pull) -> Draft:
            try:
                return _as_far_as(pull, features.with_shortcut(work, at, at + pull.by))
            except Refused:
                if pull.done:
                    raise
                return work

        return Hold(at, pulled)


class WaypointTool(Tool[LapColumns, int]):
    on_road, mouse_on_road = tr_later("Add a waypoint"), tr_later("Click the line")
    advice = tr_later(
        "Pull the dots to change where this lap goes. Zoom in for more of them. Blue is a drift."
    )

    def __init__(self, track: Track) -> None:
        self._track = track

    def handles(self, work: LapColumns, spacing: float) -> tuple[Sequence[int], Floats]:
        shown = chain.handles(work.points, True, spacing)
        return shown.tolist(), work.points[shown, :2]

    def take(self, work: LapColumns, handle: int, at: Floats, spacing: float) -> Hold[LapColumns]:
        return Hold(at, lambda pull: lap_points.moved(work, self._track, handle, pull.by, spacing))

    def metres_off(self, work: LapColumns, at: Floats) -> float:
        return chain.foot(work.points, True, at).apart

    def make(self, work: LapColumns, at: Floats, spacing: float) -> Hold[LapColumns]:
        work, number = lap_points.added(work, at)
        return self.take(work, number, work.points[number, :2], spacing)

    def remove(self, work: LapColumns, handle: int, spacing: float) -> LapColumns:
        return lap_points.removed(work, handle, spacing)


def _as_far_as(pull: Pull, draft: Draft) -> Draft:
    return Draft(draft.design, rough=not pull.done)


TRACK_TOOLS: tuple[Tool[Draft, Any], ...] = (
    PointTool(),
    ValueTool(
        "width",
        tr_later("Width"),
        1.0,
        tr_later("{value:g} m"),
        tr_later("Take a dot, then go up for a wider road or down for a narrower one."),
    ),
    ValueTool(
        "height",
        tr_later("Height"),
        0.5,
        tr_later("{value:g} m"),
        tr_later("Take a dot, then go up for a hill or down for a dip. Higher road is paler."),
    ),
    ValueTool(
        "bank",
        tr_later("Bank"),
        2.0,
        tr_later("{value:g}°"),
        tr_later("Take a dot, then go up or down to tilt the road. The pink edge is the raised one."),
    ),
    FeatureTool(
        "pad", tr_later("Pad"), Pad(at=0.0), tr_later("A pad gives a boost. Choose a place on the road.")
    ),
    FeatureTool("boxes", tr_later("Boxes"), 0.0, tr_later("Boxes give items. Choose a place on the road.")),
    FeatureTool(
        "ramp", tr_later("Ramp"), Ramp(at=0.0), tr_later("A ramp is for tricks. It works best on a straight.")
    ),
    FeatureTool(
        "jump",
        tr_later("Jump"),
        Ramp(at=0.0, gap=12.0),
        tr_later("A jump is a ramp with a gap after it. Give it a long straight."),
    ),
    ShortcutTool(),
    KindTool(
        "set piece",
        tr_later("Set piece"),
        {kind: design(at=0.0) for kind, design in PIECE_DESIGNS.items()},
        tr_later("Set pieces make things happen. Choose a place on a straight or a gentle bend."),
    ),
    KindTool(
        "surface",
        tr_later("Surface"),
        {kind: SurfaceZone(kind=kind, start=0.0, end=_NEW_STRETCH_M) for kind in get_args(SurfaceKind)},
        tr_later("Each surface drives in its own way. Choose a place on the road, then pull its ends."),
    ),
    FeatureTool(
        "tunnel",
        tr_later("Tunnel"),
        Stretch(start=0.0, end=_NEW_STRETCH_M),
        tr_later("Choose a place on the road for a tunnel, then pull its ends."),
    ),
    FeatureTool(
        "open edge",
        tr_later("Open edge"),
        OpenEdge(start=0.0, end=_NEW_STRETCH_M),
        tr_later("An open edge has a drop in place of the barrier. Choose a place, then pull its ends."),
    ),
    LandmarkTool(
        "landmark",
        tr_later("Landmark"),
        {kind: Landmark(kind=kind, at=0.0, offset=0.0) for kind in get_args(LandmarkKind)},
        tr_later("Choose a place beside the road. A track with no landmarks is given its scenery's own."),
    ),
    ValueTool(
        "shift",
        tr_later("Shift"),
        0.5,
        tr_later("{value:g} m"),
        tr_later("Take a dot, then go up to slide the road to the driver's right of it, or down for left."),
    ),
)
