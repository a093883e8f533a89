"""Says whose each view of a split screen is, and which karts are other people's. Colour alone cannot."""

from collections.abc import Sequence

from panda3d.core import NodePath, Point3

from racer.language import tr
from racer.sim.entrant import Entrant
from racer.sim.setup import RaceSetup
from racer.view import style
from racer.view.cameras.split_screen import only_in
from racer.view.colours import PAINT
from racer.view.motion import KartMotion
from racer.view.protocols import Viewport
from racer.view.rendering.renderer import Renderer

_HEIGHT_M, _DRAW_ORDER = 1.75, 20
_SIZE = 0.062  # as a share of its distance, so that it keeps its size on screen
_NEAREST_M, _FURTHEST_M = 4.5, 150.0
_NAME_SIZE, _NAME_WIDTH, _FURTHEST_NAME_M = 0.6, 3.6, 60.0  # there may be eleven of them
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
        self._sharers = [viewport.kart for viewport in viewports] if len(viewports) > 1 else []
        self._tags: list[tuple[int, int, NodePath]] = []
        self._plates: list[NodePath] = []
        for view, viewport in enumerate(viewports):
            if len(viewports) > 1:
                self._plates.append(_add_name_plate(viewport.anchor(-1, 0), view, karts[viewport.kart]))
            seen_here = only_in(view, scene)
            Renderer.cast_no_shadow(seen_here)
            for kart in tagged_karts(setup):
                number = self._sharers.index(kart) if kart in self._sharers else None
                self._tags.append((view, kart, _make_tag(seen_here, number, setup.roster[kart])))

    def update(self, eyes: Sequence[Point3]) -> None:
        """There is an eye for each view that is in use."""
        for plate in self._plates:
            style.show_if(plate, len(eyes) > 1)
        for view, kart, tag in (each for each in self._tags if each[0] < len(eyes)):
            position, watcher = self._karts[kart].position, self._karts[self._viewports[view].kart].kart
            distance = (position - eyes[view]).length()
            wanted = kart != watcher.id and watcher.finish_time is None
            furthest = _FURTHEST_M if kart in self._sharers else _FURTHEST_NAME_M
            style.show_if(tag, wanted and _NEAREST_M < distance < furthest)
            tag.set_pos(position.x, position.y, position.z + _HEIGHT_M)
            tag.set_scale(_SIZE * max(distance, _NEAREST_M))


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


def _make_tag(parent: NodePath, number: int | None, who: Entrant) -> NodePath:
    tag = parent.attach_new_node("player tag")
    at = 0.0, 0.15
    if number is None:
        style.make_text(tag, who.name, _NAME_SIZE, at, PAINT[who.colour], style.CENTRE, max_width=_NAME_WIDTH)
    else:
        style.make_text(tag, player_tag(number), 1.0, at, style.WHITE, style.CENTRE)
    Renderer.make_unlit(tag)
    tag.set_billboard_point_eye()
    tag.set_bin("fixed", _DRAW_ORDER)
    tag.set_depth_write(False)
    return tag
