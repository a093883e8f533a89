"""Says whose each view of a split screen is, and which karts are other people's. Colour alone cannot."""

import math
from collections.abc import Sequence

from panda3d.core import NodePath, Point3

from racer.geometry import wrap
from racer.language import tr
from racer.sim.entrant import Entrant
from racer.sim.setup import RaceSetup
from racer.view import style
from racer.view.cameras.split_screen import only_in
from racer.view.colours import PAINT
from racer.view.crews import make_crew_badge
from racer.view.motion import KartMotion
from racer.view.protocols import Viewport
from racer.view.rendering.renderer import Renderer

_HEIGHT_M, _DRAW_ORDER = 1.75, 20
_SIZE = 0.062  # as a share of its distance, so that it keeps its size on screen
_NEAREST_M, _FURTHEST_M = 4.5, 150.0
_NAME_SIZE, _NAME_WIDTH, _FURTHEST_NAME_M = 0.6, 3.6, 60.0  # there may be eleven of them
_BADGE, _ROOM_TO_RETURN = 0.55, 1.3
_PLATE_WIDTH, _PLATE_HEIGHT = 0.29, 0.14


def player_tag(number: int) -> str:
    return tr("P{number}", number=number + 1)


def tagged_karts(setup: RaceSetup) -> list[int]:
    """From player one. Someone who races alone needs no tag."""
    return setup.players if len(setup.players) > 1 else []


class PlayerTags:
    def __init__(
        self, scene: NodePath, setup: RaceSetup, viewports: Sequence[Viewport], karts: Sequence[KartMotion]
    ) -> None:
        """Those who share the screen go by the numbers of their views, and other people by their names."""
        self._viewports, self._karts = viewports, karts
        sharers = [viewport.kart for viewport in viewports] if len(viewports) > 1 else []
        numbers = {kart: number for number, kart in enumerate(sharers)}
        self._tags: list[list[_Tag]] = []
        self._plates: list[NodePath] = []
        for view, viewport in enumerate(viewports):
            if len(viewports) > 1:
                self._plates.append(_add_name_plate(viewport.anchor(-1, 0), view, karts[viewport.kart]))
            seen_here = only_in(view, scene)
            Renderer.cast_no_shadow(seen_here)
            self._tags.append(
                [_Tag(seen_here, it, numbers.get(it), setup.roster[it]) for it in tagged_karts(setup)]
            )

    def update(self, eyes: Sequence[Point3]) -> None:
        """There is an eye for each view that is in use. Of two names in one spot, the nearer is shown."""
        for plate in self._plates:
            style.show_if(plate, len(eyes) > 1)
        for viewport, tags, eye in zip(self._viewports, self._tags, eyes, strict=False):
            watcher, shown = self._karts[viewport.kart].kart, list[_Tag]()
            for tag in tags:
                tag.place(self._karts[tag.kart].position, eye)
            for tag in sorted(tags, key=lambda it: (it.is_a_name, it.distance)):
                wanted = tag.kart != watcher.id and watcher.finish_time is None
                wanted = wanted and _NEAREST_M < tag.distance < (
                    _FURTHEST_NAME_M if tag.is_a_name else _FURTHEST_M
                )
                if wanted := wanted and not (tag.is_a_name and any(map(tag.is_behind, shown))):
                    shown.append(tag)
                style.show_if(tag.node, wanted)


def _add_name_plate(edge: NodePath, number: int, kart: KartMotion) -> NodePath:
    entrant, plate = kart.kart.entrant, edge.attach_new_node("name plate")
    plate.set_z(0.2)
    face = _PLATE_HEIGHT / 2, 0.0
    style.make_panel(plate, _PLATE_WIDTH, _PLATE_HEIGHT, (_PLATE_WIDTH / 2, 0.0), alpha=0.72, radius=1.0)
    style.make_disc(plate, _PLATE_HEIGHT - 0.014, face, PAINT[entrant.colour])
    style.make_picture(plate, style.picture(f"portraits/{entrant.animal}"), _PLATE_HEIGHT, face)
    at = _PLATE_HEIGHT + 0.008, -0.095 * style.CAP_MIDDLE
    style.make_text(plate, player_tag(number), 0.095, at, style.CREAM, outlined=False, max_width=0.125)
    return plate


class _Tag:
    def __init__(self, parent: NodePath, kart: int, number: int | None, who: Entrant) -> None:
        """With no number it is a name, beside the crew's badge."""
        self.kart, self.is_a_name = kart, number is None
        self.node = node = parent.attach_new_node("player tag")
        self.distance = self._bearing = self._rise = 0.0
        at = 0.0, 0.15
        if number is None:
            words = style.make_text(node, who.name, _NAME_SIZE, at, align=style.CENTRE, max_width=_NAME_WIDTH)
            words.node.set_x(_BADGE / 2)
            make_crew_badge(
                node, who.colour, _BADGE, (-words.width / 2 - 0.08, at[1] + _NAME_SIZE * style.CAP_MIDDLE)
            )
        else:
            words = style.make_text(node, player_tag(number), 1.0, at, align=style.CENTRE)
        self._width = words.width + _BADGE * self.is_a_name
        Renderer.make_unlit(node)
        node.set_billboard_point_eye()
        node.set_bin("fixed", _DRAW_ORDER)
        node.set_depth_write(False)

    def place(self, kart: Point3, eye: Point3) -> None:
        self.node.set_pos(kart.x, kart.y, kart.z + _HEIGHT_M)
        sight = self.node.get_pos() - eye
        self.distance = (kart - eye).length()
        self._bearing, self._rise = math.atan2(sight.y, sight.x), math.atan2(sight.z, sight.xy.length())
        self.node.set_scale(_SIZE * max(self.distance, _NEAREST_M))

    def is_behind(self, other: "_Tag") -> bool:
        """Once it is hidden it needs more room, or it would flicker."""
        size = _SIZE * (_ROOM_TO_RETURN if self.node.is_hidden() else 1.0)
        is_level = abs(self._rise - other._rise) < size * _NAME_SIZE
        return (
            is_level and abs(wrap(self._bearing - other._bearing)) < size * (self._width + other._width) / 2
        )
