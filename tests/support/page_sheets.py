"""Pictures every page and HUD that the tours of test_translation.py reach, on contact sheets.

    xvfb-run -a -s "-screen 0 3840x2160x24" scripts/python -m tests.support.page_sheets FOLDER

A sheet has a row for each page and a column for each size. The display must be as large as the largest.
It prints any words that do not fit their place.
"""

import argparse
import time
from functools import partial
from itertools import count
from pathlib import Path

from direct.showbase.ShowBase import ShowBase
from panda3d.core import WindowProperties, load_prc_file_data
from PIL import Image, ImageDraw

from racer.files import install_folder
from racer.language import LANGUAGES
from racer.screens.languages import speak
from tests.screens.test_translation import TOURS
from tests.support.page_edges import settle
from tests.support.page_fit import watch_the_fit
from tests.support.visitor import first_visit

_SIZES = "960x720", "1280x720", "1680x720", "3840x2160"
_ROWS, _ROW_HEIGHT, _GAP = 6, 270, 16
_PATIENCE_S = 10
_HUD_FRAMES = 6, 32, 60


class Photographer:
    def __init__(self, base, sizes, folder, keeps_each):
        self._base, self._sizes, self._folder, self._keeps_each = base, sizes, folder, keeps_each
        self._rows, self._seen, self._sheets = [], set(), 0

    def picture(self, visitor, page_id):
        if (name := f"{page_id}-{len(visitor.page.widgets)}") in self._seen:
            return
        self._seen.add(name)
        settle(visitor)
        self._add_row(visitor, name)

    def picture_the_hud(self, visitor, tour, frames, page_id):
        if page_id is None and (frame := next(frames)) in _HUD_FRAMES:
            self._add_row(visitor, f"hud-{tour}-{frame}")

    def _add_row(self, visitor, name):
        row = []
        for width, height in self._sizes:
            image = self._shot(visitor, (width, height))
            if self._keeps_each:
                image.save(self._folder / f"{name}-{width}x{height}.jpg", quality=90)
            row.append(image.resize((width * _ROW_HEIGHT // height, _ROW_HEIGHT), reducing_gap=1.0))
        self._resize(self._sizes[0])
        self._rows.append((name, row))
        if len(self._rows) == _ROWS:
            self.save_the_sheet()

    def save_the_sheet(self):
        if not self._rows:
            return
        width, pitch = sum(image.width + _GAP for image in self._rows[0][1]), _ROW_HEIGHT + _GAP
        sheet = Image.new("RGB", (width, pitch * len(self._rows)), "white")
        for number, (name, row) in enumerate(self._rows):
            x = 0
            for image, size in zip(row, self._sizes, strict=True):
                ImageDraw.Draw(sheet).text((x + 2, number * pitch + 2), f"{name} {size}", "black")
                sheet.paste(image, (x, number * pitch + _GAP))
                x += image.width + _GAP
        self._rows, self._sheets = [], self._sheets + 1
        sheet.save(self._folder / f"sheet-{self._sheets:02}.png")

    def _shot(self, visitor, size):
        self._resize(size)
        visitor.screen.update(0.0)
        visitor.stage.update(0.0)
        for _ in range(2):  # a frame is shown only once the next has been drawn
            self._base.task_mgr.step()
        pixels = self._base.win.get_screenshot().get_ram_image_as("RGB")
        return Image.frombuffer("RGB", size, bytes(pixels), "raw", "RGB", 0, -1)

    def _resize(self, size):
        base, deadline = self._base, time.monotonic() + _PATIENCE_S
        base.win.request_properties(WindowProperties(size=size, origin=(0, 0)))
        base.win.set_active(False)
        while tuple(base.win.size) != size:
            assert time.monotonic() < deadline, f"the window cannot be {size}"
            base.task_mgr.step()
        base.task_mgr.step()
        base.win.set_active(True)


def _take(tour, base, photographer, interface_size):
    with first_visit(base) as visitor:
        visitor.stage.change_settings(interface_size=interface_size)
        visitor.on_a_new_page = partial(photographer.picture, visitor)
        visitor.onlookers.append(partial(photographer.picture_the_hud, visitor, tour.__name__, count()))
        faults = watch_the_fit(visitor)
        visitor.wait(1)
        tour(visitor)
    for fault in sorted(faults):
        print(*map(repr, fault), flush=True)


def main():
    tours = {tour.__name__: tour for tour in TOURS}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--sizes", nargs="+", default=_SIZES, metavar="WxH")
    parser.add_argument("--tours", nargs="+", default=list(tours), choices=tours, metavar="NAME")
    parser.add_argument("--interface-size", type=float, default=1.0)
    parser.add_argument("--language", default="en", choices=LANGUAGES)
    parser.add_argument("--each", action="store_true", help="also keep each picture, at its own size")
    arguments = parser.parse_args()

    config = (install_folder() / "config.prc").read_text()
    load_prc_file_data("sheets", f"{config}\naudio-library-name null\nsync-video false")
    base, sizes = ShowBase(), [tuple(map(int, size.split("x"))) for size in arguments.sizes]
    base.disable_mouse()
    speak(arguments.language)
    arguments.folder.mkdir(parents=True, exist_ok=True)
    photographer = Photographer(base, sizes, arguments.folder, arguments.each)
    for name in arguments.tours:
        _take(tours[name], base, photographer, arguments.interface_size)
    photographer.save_the_sheet()


if __name__ == "__main__":
    main()
