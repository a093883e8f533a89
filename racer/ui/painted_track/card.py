"""The painted track on the results, with each crew's share of the road and who painted most."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cached_property

from panda3d.core import NodePath
from PIL import Image

from racer.language import numeral, percent, tr
from racer.sim.coverage import painted_m2, road_shares, top_painter
from racer.sim.state import RaceState
from racer.track.track import Track
from racer.ui.kit.page import add_card, add_note
from racer.ui.kit.widgets import Button
from racer.ui.painted_track.bare_road import BareRoad, draw_bare_road
from racer.ui.painted_track.stripes import Painting, draw_stripes
from racer.view import style
from racer.view.colours import PAINT
from racer.view.crews import make_crew_badge
from racer.view.rendering.pillow_texture import texture_of

WIDTH, HEIGHT = 1.06, 1.2
_PICTURE_HEIGHT = 0.84
_PIXELS = (848, 672)
_BAR_WIDTH, _BAR_HEIGHT, _BAR_Z = 0.96, 0.034, -0.92
_SHARES_Z, _PAINTER_Z = -1.0, -1.115
_REDRAW_EVERY_S = 1.0

# One thread does all the drawing, so that no frame waits for it. Closing the game waits for its work.
EASEL = ThreadPoolExecutor(1, "easel")


def most_paint(state: RaceState) -> str:
    if not (kart := top_painter(state)):
        return tr("Nobody painted the road")
    return tr(
        "Most paint: {name}, {area} m²", name=kart.entrant.shown_name, area=numeral(painted_m2(kart), ",.0f")
    )


class SavePictureButton(Button):
    """The results show the picture larger while this has the focus."""

    def __init__(self, action: Callable[[], None], width: float) -> None:
        super().__init__(tr("Save picture"), action, width)


class _Canvas:
    """Used on the easel's thread alone."""

    def __init__(self, track: Track) -> None:
        self._track = track

    @cached_property
    def _road(self) -> BareRoad:
        return draw_bare_road(self._track, _PIXELS)

    def draw(self, painting: Painting) -> Image.Image:
        return draw_stripes(self._road, painting)


class PaintCard:
    def __init__(self, parent: NodePath, state: RaceState) -> None:
        """Its node's origin is the middle of its top edge."""
        self._state, self._canvas = state, _Canvas(state.track)
        self.node = parent.attach_new_node("paint card")
        add_card(self.node, WIDTH, HEIGHT, (0.0, -HEIGHT / 2))
        self._picture, self._legend = (
            self.node.attach_new_node(name) for name in ("painted track", "legend")
        )
        add_note(self.node, tr("Who owns the road"), (0.0, _BAR_Z + 0.045), _BAR_WIDTH, 0.05, lines=1)
        self._painting: Painting | None = None
        self._drawing: Future[Image.Image] | None = None
        self._waited_s = _REDRAW_EVERY_S

    def update(self, dt: float) -> None:
        self._waited_s += dt
        if self._drawing and self._drawing.done():
            self._show(self._drawing.result())
            self._drawing = None
        elif not self._drawing and self._waited_s >= _REDRAW_EVERY_S:
            self._waited_s = 0.0
            if (painting := Painting.of(self._state)) != self._painting:
                self._painting, self._drawing = painting, EASEL.submit(self._canvas.draw, painting)
                self._write_legend()

    def _show(self, image: Image.Image) -> None:
        self._picture.get_children().detach()
        at = (0.0, -_PICTURE_HEIGHT / 2)
        picture = style.make_picture(self._picture, texture_of(image, "painted track"), 1.0, at)
        picture.set_scale(WIDTH, 1.0, _PICTURE_HEIGHT)

    def _write_legend(self) -> None:
        legend, shares = self._legend, road_shares(self._state)
        legend.get_children().detach()
        style.make_panel(legend, _BAR_WIDTH + 0.012, _BAR_HEIGHT + 0.012, (0.0, _BAR_Z), style.CREAM)
        # Each is laid over the next, from the bar's left end, so that their rounded ends leave no gaps.
        length = _BAR_WIDTH * sum(shares.values())
        for colour, share in reversed(shares.items()):
            if share:
                at = ((length - _BAR_WIDTH) / 2, _BAR_Z)
                style.make_panel(legend, length, _BAR_HEIGHT, at, PAINT[colour])
            length -= _BAR_WIDTH * share
        for column, (colour, share) in enumerate(shares.items()):
            x = (column - (len(shares) - 1) / 2) * _BAR_WIDTH / len(PAINT)
            make_crew_badge(legend, colour, 0.074, (x - 0.068, _SHARES_Z))
            _write(legend, percent(share), (x - 0.02, _SHARES_Z), 0.058, 0.135)

        row = legend.attach_new_node("top painter")
        words = _write(row, most_paint(self._state), (0.0, _PAINTER_Z), 0.054, _BAR_WIDTH - 0.12)
        words.set_colour(style.GOLD)
        kart = top_painter(self._state)
        if kart:
            style.make_disc(row, 0.095, (-0.068, _PAINTER_Z), PAINT[kart.entrant.colour])
            style.make_picture(
                row, style.picture(f"portraits/{kart.entrant.animal}"), 0.1, (-0.068, _PAINTER_Z)
            )
        row.set_x((0.115 * bool(kart) - words.width) / 2)


def _write(parent: NodePath, words: str, at: tuple[float, float], size: float, room: float) -> style.Text:
    baseline = at[0], at[1] - size * style.CAP_MIDDLE
    return style.make_text(parent, words, size, baseline, style.CREAM, outlined=False, max_width=room)
