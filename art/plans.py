"""Draws every shipped track's plan at one scale, for docs/tracks.md: `python -m art.plans`."""

from PIL import Image

from racer.files import install_folder
from racer.lab.track_map import draw_sheet
from racer.track.library import open_track, shipped_tracks

_CUP = 4  # tracks, which make a row
_COLOURS = 96  # to keep the file small


def main() -> None:
    sheet = draw_sheet([open_track(str(path)).track for path in shipped_tracks()], _CUP)
    path = install_folder() / "docs" / "pictures" / "plans.png"
    sheet.quantize(_COLOURS, Image.Quantize.FASTOCTREE).save(path, optimize=True)


if __name__ == "__main__":
    main()
