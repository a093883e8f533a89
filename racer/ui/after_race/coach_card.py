"""After a time trial: a map with the three places that cost most, and why."""

from collections.abc import Sequence
from typing import NamedTuple

from panda3d.core import NodePath

from racer.language import numeral, tr
from racer.session.coach.losses import Loss
from racer.track.track import Track
from racer.view import style
from racer.view.colours import Colour
from racer.view.hud.track_picture import framing, picture_of_track

WIDTH = 0.92
_PADDING, _HEADING, _MAP, _ROW = 0.05, 0.13, 0.5, 0.135
_DAB_EVERY_M = 8.0
_COLOURS = (style.RED, style.BRONZE, style.GOLD)


class Coaching(NamedTuple):
    track: Track
    heading: str  # names the ghost
    losses: Sequence[Loss]


def add_coach_card(parent: NodePath, coaching: Coaching, top: tuple[float, float]) -> None:
    card = parent.attach_new_node("coach")
    card.set_pos(top[0], 0.0, top[1])
    _, extent, across_m = framing(coaching.track)
    scale = min((WIDTH - 3 * _PADDING) / extent[0], (_MAP - _PADDING) / extent[1])
    height = _HEADING + _MAP + _ROW * len(coaching.losses) + _PADDING
    style.make_panel(card, WIDTH, height, (0.0, -height / 2), alpha=0.9, radius=0.06)
    room = WIDTH - 2 * _PADDING
    style.make_text(
        card, coaching.heading, 0.052, (0.0, -0.09), style.CREAM, style.CENTRE, outlined=False, max_width=room
    )
    plan = card.attach_new_node("plan")
    plan.set_z(-_HEADING - _MAP / 2)
    style.make_picture(plan, picture_of_track(coaching.track), across_m * scale)
    for number, (loss, colour) in enumerate(zip(coaching.losses, _COLOURS, strict=False), 1):
        _mark(plan, coaching.track, loss, scale, number, colour)
        z = -_HEADING - _MAP - _ROW * (number - 0.5)
        _add_number(card, number, (_PADDING - WIDTH / 2 + 0.04, z), colour)
        left = _PADDING - WIDTH / 2 + 0.11
        lost = tr("{seconds} s", seconds=numeral(loss.seconds, ".2f"))
        style.make_text(card, lost, 0.048, (left, z + 0.012), colour, outlined=False)
        style.make_text(
            card, tr(loss.why), 0.046, (left, z - 0.044), style.CREAM, outlined=False, max_width=room - 0.11
        )


def _mark(plan: NodePath, track: Track, loss: Loss, scale: float, number: int, colour: Colour) -> None:
    middle = framing(track)[0]
    count = max(2, min(40, round((loss.end_m - loss.start_m) / _DAB_EVERY_M)))
    alongs = [loss.start_m + (loss.end_m - loss.start_m) * step / count for step in range(count)]
    spots = [tuple(((track.lap.point(it, 0.0)[:2] - middle) * scale).tolist()) for it in alongs]
    stretch = plan.attach_new_node("stretch")
    for spot in spots:
        style.make_disc(stretch, 0.028, spot, colour)
    stretch.flatten_strong()
    _add_number(plan, number, spots[count // 2], colour)


def _add_number(parent: NodePath, number: int, at: tuple[float, float], colour: Colour) -> None:
    style.make_disc(parent, 0.088, at)
    style.make_disc(parent, 0.074, at, colour)
    style.make_text(
        parent, str(number), 0.056, (at[0], at[1] - 0.018), style.INK, style.CENTRE, outlined=False
    )
