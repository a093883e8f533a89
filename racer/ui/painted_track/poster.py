"""The painted track as a large picture to keep, under a band of wet paint shared out as the road was."""

import random
from abc import ABC, abstractmethod
from datetime import date
from itertools import accumulate

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont, ImageOps

from racer.files import install_folder, plain_text
from racer.language import percent, tr_count, tr_name, written_date
from racer.sim.coverage import top_painter
from racer.sim.modes import MODES
from racer.sim.state import RaceState
from racer.ui.painted_track.bare_road import draw_bare_road
from racer.ui.painted_track.card import most_paint
from racer.ui.painted_track.stripes import Painting, draw_stripes
from racer.view import lettering, style, symbols
from racer.view.colours import Colour, as_bytes, palette_in_use
from racer.view.crews import crew_name

SIZE = WIDTH, HEIGHT = 2400, 2000
_MARGIN = 110
_GROUND_TOP, _GROUND_SIZE = 330, (2400, 1430)
_BAND, _DRIP_PITCH, _DRIP_LENGTHS = 54, 75, (10, 130)
_TITLE_Y, _LEGEND_Y = 275, 1850
_BADGE, _CREW_PITCH = 116, 330


class Poster(ABC):
    def __init__(self, state: RaceState, length: str) -> None:
        """It notes all that it needs at once, so `draw` can run on any thread."""
        setup, painter = state.setup, top_painter(state)
        self.title, self._paints, self._seed = tr_name(setup.ground.name), palette_in_use().paints, setup.seed
        shares = MODES[setup.mode].coverage(state)
        self._crews = [(colour, crew_name(colour), share) for colour, share in shares.items()]
        self._painter = painter.entrant if painter else None
        self._most_paint = most_paint(state)
        self._about = "  ·  ".join(
            [
                tr_count("{count} kart", "{count} karts", len(state.karts)),
                length,
                written_date(date.today()),
            ]
        )

    def draw(self) -> Image.Image:
        sheet = Image.new("RGB", SIZE, as_bytes(style.INK))
        ground = ImageOps.flip(self._draw_ground(_GROUND_SIZE))
        corner = (WIDTH - ground.width) // 2, _GROUND_TOP + (_GROUND_SIZE[1] - ground.height) // 2
        sheet.paste(ground, corner, ground)
        self._pour_band(sheet)
        _write(sheet, self.title, (_MARGIN, _TITLE_Y), 130, style.GOLD, 1450)
        _write(sheet, "Wet Paint", (WIDTH - _MARGIN, _TITLE_Y - 30), 72, style.CREAM, 650, "rm")
        _write(sheet, self._about, (WIDTH - _MARGIN, _TITLE_Y + 40), 40, style.MIST, 650, "rm")
        self._add_legend(sheet)
        return sheet

    @abstractmethod
    def _draw_ground(self, size: tuple[int, int]) -> Image.Image:
        """No larger than that, with row 0 at the bottom."""

    def _add_legend(self, sheet: Image.Image) -> None:
        paints = self._paints
        for column, (colour, name, share) in enumerate(self._crews):
            x = _MARGIN + column * _CREW_PITCH
            _stick(sheet, ImageOps.flip(symbols.badge_image(colour, paints[colour])), x, _BADGE)
            _write(sheet, percent(share), (x + _BADGE + 20, _LEGEND_Y - 22), 72, style.CREAM, 180)
            _write(sheet, name, (x + _BADGE + 20, _LEGEND_Y + 36), 40, style.MIST, 180)
        right = WIDTH - _MARGIN
        if self._painter:
            right -= _BADGE + 40
            middle = (WIDTH - _MARGIN - _BADGE / 2, _LEGEND_Y)
            ImageDraw.Draw(sheet).circle(middle, _BADGE * 0.62, as_bytes(paints[self._painter.colour]))
            with Image.open(
                install_folder() / "models" / "portraits" / f"{self._painter.animal}.png"
            ) as face:
                _stick(sheet, face.convert("RGBA"), WIDTH - _MARGIN - _BADGE - 14, _BADGE + 28)
        _write(sheet, self._most_paint, (right, _LEGEND_Y), 52, style.GOLD, 700, "rm")

    def _pour_band(self, sheet: Image.Image) -> None:
        shares = [share for _, _, share in self._crews]
        if not any(shares):
            return
        chance, size = random.Random(self._seed), (WIDTH, _BAND + 2 * _DRIP_LENGTHS[1])
        ends = [round(WIDTH * total / sum(shares)) for total in accumulate(shares)]
        # From the right, so that each colour's rounded end lies over the next.
        for (colour, _, _), start, end in reversed(list(zip(self._crews, [0, *ends], ends, strict=False))):
            if start == end:
                continue
            mask = Image.new("L", size)
            pen = ImageDraw.Draw(mask)
            pen.rounded_rectangle((start - 2 * _BAND, -_BAND, end + _BAND / 2, _BAND), _BAND, 255)
            for x in range(start + _DRIP_PITCH // 2, end - _DRIP_PITCH // 2, _DRIP_PITCH):
                half, length = chance.uniform(13, 22), chance.triangular(*_DRIP_LENGTHS, _DRIP_LENGTHS[0])
                x += chance.randint(-12, 12)
                pen.rounded_rectangle((x - half, 0, x + half, _BAND + length), half, 255)
            # Blurred and cut again, its corners are as round as a liquid's.
            mask = mask.filter(ImageFilter.GaussianBlur(11)).point(lambda level: (level - 122) * 18)
            sheet.paste(
                as_bytes(style.SLATE), (0, 0), ImageChops.lighter(mask, mask.rotate(0, translate=(0, 8)))
            )
            sheet.paste(as_bytes(self._paints[colour]), (0, 0), mask)


class TrackPoster(Poster):
    def __init__(self, state: RaceState) -> None:
        super().__init__(state, tr_count("{count} lap", "{count} laps", state.setup.rules.laps))
        self._painting = Painting.of(state)

    def _draw_ground(self, size: tuple[int, int]) -> Image.Image:
        return draw_stripes(draw_bare_road(self._painting.track, size), self._painting)


def _stick(sheet: Image.Image, picture: Image.Image, left: int, side: int) -> None:
    picture = picture.resize((side, side), Image.Resampling.LANCZOS)
    sheet.paste(picture, (left, _LEGEND_Y - side // 2), picture)


def _write(
    sheet: Image.Image,
    words: str,
    at: tuple[int, int],
    size: int,
    colour: Colour,
    room: int,
    anchor: str = "lm",
) -> None:
    runs = lettering.runs(plain_text(words))
    fonts = [ImageFont.truetype(install_folder() / "fonts" / run.face, size) for run in runs]
    lengths = [font.getlength(run.text) for font, run in zip(fonts, runs, strict=True)]
    shrunk = min(1.0, room / max(sum(lengths), 1.0))
    x = at[0] - sum(lengths) * shrunk * "lmr".index(anchor[0]) / 2
    baseline = at[1] + size * shrunk * style.CAP_MIDDLE
    for run, font, length in zip(runs, fonts, lengths, strict=True):
        ImageDraw.Draw(sheet).text(
            (x, baseline), run.text, as_bytes(colour), font.font_variant(size=size * shrunk), "ls"
        )
        x += length * shrunk
