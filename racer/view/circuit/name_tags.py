"""Says whose each view of a split screen is, and names other people, near rivals and the one to beat."""

import math
from collections.abc import Sequence
from typing import Protocol

from panda3d.core import NodePath, Point3

from racer.geometry import wrap
from racer.language import tr
from racer.sim.entrant import Entrant
from racer.sim.grounds.arena import ARENA_KIND
from racer.sim.setup import RaceSetup
from racer.sim.state import RaceState
from racer.view import style
from racer.view.cadence import Cadence
from racer.view.cameras.sightline import Sightline
from racer.view.cameras.split_screen import only_in
from racer.view.colours import PAINT
from racer.view.crews import make_crew_badge, make_rival_badge
from racer.view.motion import KartMotion
from racer.view.rendering.renderer import Renderer

_HEIGHT_M, _DRAW_ORDER = 1.75, 20
_SIZE = 0.062  # as a share of its distance, so that it keeps its size on screen
_NEAREST_M, _FURTHEST_M = 4.5, 150.0
_NAME_SIZE, _NAME_WIDTH, _FURTHEST_NAME_M = 0.6, 3.6, 60.0  # there may be eleven of them
_BADGE, _NUMBER_HEIGHT, _ROOM_TO_RETURN = 0.55, 0.8, 1.3
_PLATE_WIDTH, _PLATE_HEIGHT = 0.29, 0.14
_MOST_RIVALS_NAMED, _RIVALS_NAME_SIZE, _SIZE_WHEN_SPLIT = 3, 0.72, 1.35
_NAMED_WITHIN_M, _NAMED_IN_AN_ARENA_M, _FADES_OVER_M = 30.0, 14.0, 3.0
_CHOICES_A_SECOND = 16.0  # of which rivals to name
CREWS_MARKED_UNTIL_S = 6.0  # and rivals are named from then, so that no kart has both


class _Tagged(Protocol):
    """A viewport."""

    kart: int

    @property
    def shows_its_hud(self) -> bool: ...

    def anchor(self, across: float, up: float) -> NodePath: ...


def player_tag(number: int) -> str:
    return tr("P{number}", number=number + 1)


def tagged_karts(setup: RaceSetup) -> list[int]:
    """From player one. Someone who races alone needs no tag."""
    return setup.players if len(setup.players) > 1 else []


class NameTags:
    def __init__(
        self, scene: NodePath, state: RaceState, viewports: Sequence[_Tagged], karts: Sequence[KartMotion]
    ) -> None:
        """Those who share the screen go by the numbers of their views, and other people by their names."""
        self._state, self._viewports, self._karts, setup = state, viewports, karts, state.setup
        self._named_within_m = _NAMED_IN_AN_ARENA_M if setup.ground.kind == ARENA_KIND else _NAMED_WITHIN_M
        self._rivals_size = _RIVALS_NAME_SIZE * (_SIZE_WHEN_SPLIT if len(viewports) > 1 else 1.0)
        self._rivals_tags: list[dict[int, _Tag]] = []
        sharers = [viewport.kart for viewport in viewports] if len(viewports) > 1 else []
        numbers = {kart: number for number, kart in enumerate(sharers)}
        self._tags: list[list[_Tag]] = []
        self._plates: list[NodePath] = []
        self._named: list[list[_Tag]] = [[] for _ in viewports]
        self._choosing = Cadence(_CHOICES_A_SECOND)
        for view, viewport in enumerate(viewports):
            if len(viewports) > 1:
                self._plates.append(_add_name_plate(viewport.anchor(-1, 0), view, karts[viewport.kart]))
            seen_here = only_in(view, scene)
            Renderer.cast_no_shadow(seen_here)
            rivals = [kart for kart, entrant in enumerate(setup.roster) if not entrant.player]
            self._rivals_tags.append({it: _Tag(seen_here, it, None, setup.roster[it]) for it in rivals})
            self._tags.append(
                [_Tag(seen_here, it, numbers.get(it), setup.roster[it]) for it in tagged_karts(setup)]
            )

    def update(self, now: float, eyes: Sequence[Point3]) -> None:
        """There is an eye for each view that is in use. Of two tags in one spot, the nearer is shown."""
        for plate in self._plates:
            style.show_if(plate, len(eyes) > 1)
        is_choosing = self._choosing.is_due(now)
        for view, (viewport, tags, eye) in enumerate(zip(self._viewports, self._tags, eyes, strict=False)):
            watcher, shown = self._karts[viewport.kart].kart, list[_Tag]()
            for tag in tags:
                tag.place(self._karts[tag.kart].position, eye)
            for tag in sorted(tags, key=lambda it: (it.is_a_name, it.distance)):
                wanted = tag.kart != watcher.id and watcher.finish_time is None
                wanted = wanted and _NEAREST_M < tag.distance < (
                    _FURTHEST_NAME_M if tag.is_a_name else _FURTHEST_M
                )
                if wanted := wanted and not any(map(tag.is_behind, shown)):
                    shown.append(tag)
                style.show_if(tag.node, wanted)
            if is_choosing:
                self._named[view] = self._name_rivals(self._rivals_tags[view], viewport, eye, shown)
            else:
                for tag in self._named[view]:
                    tag.follow(self._karts[tag.kart].position, eye)

    def _name_rivals(
        self, tags: dict[int, "_Tag"], viewport: _Tagged, eye: Point3, shown: list["_Tag"]
    ) -> list["_Tag"]:
        watcher, named = self._karts[viewport.kart], list[_Tag]()
        is_racing = self._state.time > CREWS_MARKED_UNTIL_S and watcher.kart.finish_time is None
        for kart, strength in (
            self._worth_naming(watcher, eye) if is_racing and viewport.shows_its_hud else ()
        ):
            if len(named) == _MOST_RIVALS_NAMED:
                break
            tag, is_the_rival = tags[kart], kart == watcher.rival
            tag.place(self._karts[kart].position, eye, self._rivals_size * (1.25 if is_the_rival else 1.0))
            if not any(map(tag.is_behind, (*shown, *named))):
                tag.dress(strength, is_the_rival)
                named.append(tag)
        for tag in tags.values():
            style.show_if(tag.node, tag in named)
        return named

    def _worth_naming(self, watcher: KartMotion, eye: Point3) -> list[tuple[int, float]]:
        """Each with how strongly: the one to beat, and then the nearest. An ally has its crew's marker."""
        found, own, sightline = [], watcher.kart.entrant.colour, Sightline(eye, watcher)
        for motion in self._karts:
            kart, distance = motion.kart, sightline.distance_to(motion.position)
            reach = _FURTHEST_M if kart.id == watcher.rival else self._named_within_m
            strength = min((reach - distance) / _FADES_OVER_M, distance - _NEAREST_M, 1.0)
            if strength <= 0.0 or motion is watcher or kart.entrant.player:
                continue
            if not (self._state.setup.rules.crews and kart.entrant.colour == own):
                found.append((kart.id != watcher.rival, distance, kart.id, strength))
        return [(kart, strength) for *_, kart, strength in sorted(found)]


def _add_name_plate(edge: NodePath, number: int, kart: KartMotion) -> NodePath:
    entrant, plate = kart.kart.entrant, edge.attach_new_node("name plate")
    face = _PLATE_HEIGHT / 2, 0.0
    style.make_panel(plate, _PLATE_WIDTH, _PLATE_HEIGHT, (_PLATE_WIDTH / 2, 0.0), alpha=0.72, radius=1.0)
    style.make_disc(plate, _PLATE_HEIGHT - 0.014, face, PAINT[entrant.colour])
    plate.flatten_strong()
    plate.set_z(0.2)
    style.make_picture(plate, style.picture(f"portraits/{entrant.animal}"), _PLATE_HEIGHT, face)
    at = _PLATE_HEIGHT + 0.008, -0.095 * style.CAP_MIDDLE
    style.make_text(plate, player_tag(number), 0.095, at, style.CREAM, outlined=False, max_width=0.125)
    return plate


class _Tag:
    def __init__(self, parent: NodePath, kart: int, number: int | None, who: Entrant) -> None:
        """With no number it is a name, beside the crew's badge."""
        self.kart, self.is_a_name = kart, number is None
        self.node = node = parent.attach_new_node("player tag" if who.player else "rival tag")
        self.distance = self._bearing = self._rise = 0.0
        at = 0.0, 0.15
        if number is None:
            words = style.make_text(
                node, who.shown_name, _NAME_SIZE, at, align=style.CENTRE, max_width=_NAME_WIDTH
            )
            words.node.set_x(_BADGE / 2)
            make_crew_badge(
                node, who.colour, _BADGE, (-words.width / 2 - 0.08, at[1] + _NAME_SIZE * style.CAP_MIDDLE)
            )
        else:
            words = style.make_text(node, player_tag(number), 1.0, at, align=style.CENTRE)
        self._words, self._size = words, 1.0
        self._mark: NodePath | None = None
        node.hide()
        self._width = words.width + _BADGE * self.is_a_name
        Renderer.make_unlit(node)
        node.set_billboard_point_eye()
        node.set_bin("fixed", _DRAW_ORDER)
        node.set_depth_write(False)

    def place(self, kart: Point3, eye: Point3, size: float = 1.0) -> None:
        self._size = size
        self.follow(kart, eye)
        sight = self.node.get_pos() - eye
        self._bearing, self._rise = math.atan2(sight.y, sight.x), math.atan2(sight.z, sight.xy.length())

    def follow(self, kart: Point3, eye: Point3) -> None:
        self.distance = (kart - eye).length()
        size = _SIZE * self._size * max(self.distance, _NEAREST_M)
        self.node.set_pos_hpr_scale(kart.x, kart.y, kart.z + _HEIGHT_M, 0.0, 0.0, 0.0, size, size, size)

    def dress(self, strength: float, is_the_rival: bool) -> None:
        # Rounded, so that Panda3D sees the same few render states again and again.
        self.node.set_alpha_scale(round(strength, 1))
        if is_the_rival and self._mark is None:
            self._mark = make_rival_badge(self.node, 0.95, (0.0, 1.2))
            self._words.set_colour(style.GOLD)

    def is_behind(self, other: "_Tag") -> bool:
        """Once it is hidden it needs more room, or it would flicker."""
        size = _SIZE * max(self._size, other._size) * (_ROOM_TO_RETURN if self.node.is_hidden() else 1.0)
        is_level = abs(self._rise - other._rise) < size * (_NAME_SIZE if self.is_a_name else _NUMBER_HEIGHT)
        return (
            is_level and abs(wrap(self._bearing - other._bearing)) < size * (self._width + other._width) / 2
        )
