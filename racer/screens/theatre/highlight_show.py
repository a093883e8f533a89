"""Plays the highlights, with a camera to suit each clip and a caption when its moment comes."""

from collections.abc import Callable, Sequence

from racer.input.press import Press
from racer.language import tr
from racer.replay.highlights import Clip, choose_clips
from racer.replay.incidents import Deed
from racer.screens.theatre.commands import HIGHLIGHTS, command_of, legend
from racer.screens.theatre.screening import CHASE, HEAD_ON, OVERHEAD, TRACKSIDE, Angle, Screening
from racer.sim.modes import MODES
from racer.ui.theatre.highlights_page import HighlightsPage
from racer.ui.theatre.words import told

_FOR_PLAIN_DRIVING = (TRACKSIDE, OVERHEAD, HEAD_ON, CHASE)
_SUITED = {
    Deed.PASS: (HEAD_ON, TRACKSIDE, CHASE),  # looking back, the kart that was passed stays in the picture
    Deed.LEAD: (TRACKSIDE, HEAD_ON, CHASE),
    Deed.HIT: (HEAD_ON, TRACKSIDE, CHASE),
    Deed.HIT_TAKEN: (HEAD_ON, TRACKSIDE),
    Deed.TRICK: (TRACKSIDE, HEAD_ON),
    Deed.CATCH: (OVERHEAD, TRACKSIDE, CHASE),
    Deed.BIG_BOOST: (CHASE, TRACKSIDE),
    Deed.FINISH: (TRACKSIDE, HEAD_ON),
}


def angles_for(clips: Sequence[Clip]) -> list[Angle]:
    """Of those that suit each, the least used, and never the same twice running."""
    angles: list[Angle] = []
    for clip in clips:
        suited = _SUITED[clip.incident.deed] if clip.incident else _FOR_PLAIN_DRIVING
        angles.append(min((it for it in suited if it not in angles[-1:]), key=angles.count))
    return angles


class HighlightShow:
    def __init__(self, screening: Screening, on_leave: Callable[[], None]) -> None:
        self._screening, self._stage, self._leave = screening, screening.stage, on_leave
        self._reveal_s = MODES[screening.tape.setup.mode].reveal_s
        self.clips = choose_clips(screening.incidents, screening.stars, screening.whole, self._reveal_s)
        self._angles = angles_for(self.clips)
        self._number, self._is_told = 0, False
        if self._reveal_s:
            self._angles[-1] = CHASE  # which rises to show the floor

    def open(self) -> None:
        screening, devices = self._screening, self._stage.devices
        self._before = screening.kart, screening.angle, screening.tick
        clip = legend(devices, HIGHLIGHTS, "", "previous_clip", "next_clip").buttons
        leave = legend(devices, HIGHLIGHTS, "", "leave").buttons
        words = tr("{clip}: another clip   ·   {leave}: skip them all", clip=clip, leave=leave)
        self._page = HighlightsPage(self._stage.base, words)
        self._begin(0)

    def close(self) -> None:
        self._page.destroy()
        kart, angle, tick = self._before
        self._screening.follow(kart)
        self._screening.film_from(angle)
        self._screening.seek(tick)

    def let_go(self) -> None:
        """Nothing here is held."""

    def update(self, dt: float) -> None:
        screening, clip = self._screening, self.clips[self._number]
        incident = clip.incident
        has_happened = incident is not None and screening.tick >= incident.tick
        is_revealing = has_happened and bool(self._reveal_s) and clip is self.clips[-1]
        screening.show_the_hud(is_revealing)
        screening.update(dt, clip.pace_at(screening.tick))
        if incident and has_happened and not self._is_told:
            self._is_told, setup = True, screening.tape.setup
            self._page.tell(told(incident, setup), setup.roster[incident.kart])
        self._page.show_bars(not is_revealing)
        self._page.update(dt)
        if screening.tick >= clip.end:
            self._begin(self._number + 1)

    def press(self, press: Press) -> None:
        command = command_of(press, HIGHLIGHTS)
        if command == "leave" or "click" in press or "right_click" in press:
            self._leave()
        elif step := (command == "next_clip" or "wheel_down" in press) - (
            command == "previous_clip" or "wheel_up" in press
        ):
            self._begin(max(self._number + step, 0))

    def _begin(self, number: int) -> None:
        if number == len(self.clips):
            self._leave()
            return
        self._number, self._is_told, clip = number, False, self.clips[number]
        self._screening.follow(clip.kart)
        self._screening.film_from(self._angles[number])
        self._screening.seek(clip.start)
        self._page.begin_clip(number + 1, len(self.clips))
