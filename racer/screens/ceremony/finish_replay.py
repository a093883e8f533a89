"""A close finish seen again, slowly and from the line, for a race that could not be slowed as it ran."""

import logging
from collections.abc import Callable

from racer.audio.catalogue import Cue
from racer.input.press import Press
from racer.language import tr
from racer.replay.tape import Tape
from racer.screens.ceremony.opening import is_a_skip
from racer.screens.ceremony.slow_motion import SLOW_PACE
from racer.screens.stage import Stage
from racer.screens.theatre.screening import Angle, Screening
from racer.sim.kart import KartState
from racer.sim.tuning import ticks
from racer.ui.after_race.photo_finish import margin_in_words
from racer.ui.ceremony.captions import Letterbox, deed_caption
from racer.view.cameras.watching.operators import AtTheLine

_BEFORE_TICKS, _AFTER_TICKS = ticks(0.55), ticks(0.2)
_HELD_S = 1.3  # at the moment when the first of the two crosses


class FinishReplay:
    def __init__(
        self, stage: Stage, tape: Tape, own: KartState, other: KartState, on_done: Callable[[], None]
    ) -> None:
        """Both have finished."""
        logging.getLogger(__name__).info("Close finish")
        self._done = on_done
        self._ahead, self._behind = sorted((own, other), key=lambda kart: kart.position)
        self._line_tick, self._held_s = ticks(self._ahead.finish_time or 0.0), 0.0
        self._screening = screening = Screening(stage, tape, [own.id])
        screening.show_the_hud(False)
        screening.seeker.seek(self._line_tick - _BEFORE_TICKS - 2)
        offset = sum(screening.state.karts[it.id].place.offset for it in (own, other)) / 2
        screening.film_from(Angle("", lambda stands: AtTheLine(screening.state.track, offset)))
        screening.seek(self._line_tick - _BEFORE_TICKS)
        self._letterbox = Letterbox(stage.base, headline=tr("NECK AND NECK!"))
        stage.audio.effects.play(Cue.HELD_BREATH)

    def update(self, dt: float) -> None:
        screening = self._screening
        is_held = screening.tick >= self._line_tick and self._held_s < _HELD_S
        if is_held and not self._held_s:
            words = margin_in_words(self._ahead, self._behind)
            deed_caption(words, self._ahead.entrant, self._letterbox.new_caption())
        self._held_s += dt * is_held
        screening.update(dt, 0.0 if is_held else SLOW_PACE)
        self._letterbox.update(dt)
        if screening.tick >= self._line_tick + _AFTER_TICKS or screening.is_at_the_end:
            self._done()

    def press(self, press: Press) -> None:
        if is_a_skip(press):
            self._done()

    def lose_focus(self) -> None:
        """It plays on."""

    def close(self) -> None:
        self._letterbox.destroy()
        self._screening.close()
