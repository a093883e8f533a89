"""What a player calls a lap that has not been given a name."""

from racer.language import tr, tr_later
from racer.track.laps.line import COMPUTED

LAP_STEM, UNFINISHED_STEM = "lap", "unfinished"
_NUMBERED_NAMES = {LAP_STEM: tr_later("Lap {number}"), UNFINISHED_STEM: tr_later("Unfinished {number}")}
_NAMES = {
    "autopilot": tr_later("Standard lap"),
    "driven": tr_later("Driven"),
    COMPUTED: tr_later("Plain line"),
}


def lap_name_from(file_stem: str) -> str:
    """A file that the game did not name keeps the words of whoever did."""
    stem, _, number = file_stem.rpartition("-")
    if stem in _NUMBERED_NAMES and number.isdecimal():
        return tr(_NUMBERED_NAMES[stem], number=int(number))
    if file_stem in _NAMES:
        return tr(_NAMES[file_stem])
    plain = f"{stem} {int(number)}" if stem and number.isdecimal() else file_stem
    return plain[:1].upper() + plain[1:]
