"""A battle's programme: its tune, its clock, its splashes, and who leads for as long as that may be known."""

from collections.abc import Sequence

from racer.audio.arena import arena_sounds
from racer.audio.catalogue import Cue, Loop, Tune
from racer.audio.far_sounds import NO_KART, RaceStopwatch, Source
from racer.audio.mixer import Mixer
from racer.audio.programme import FINISH_FANFARE_S, Selection, SoundProgramme
from racer.audio.reactions import Reaction
from racer.geometry import lerp
from racer.sim.events import Event
from racer.sim.kart import KartState
from racer.sim.modes.battle import brushwork
from racer.sim.modes.battle.lead_news import LeadNews
from racer.sim.modes.battle.score import (
    LAST_STRETCH_S,
    VERDICT_S,
    is_hidden,
    last_tick,
    score_of,
    seconds_left,
)
from racer.sim.state import RaceState
from racer.sim.tuning import DT

_TICKING_S = 10
_WHISTLE_S = 1.0
_OTHERS_NEWS_GAIN = 0.5
_SPLASHES = ((2.4, Cue.SPLASH_SMALL), (4.0, Cue.SPLASH_MEDIUM), (6.5, Cue.SPLASH_BIG))  # by usual radius


class BattleProgramme(SoundProgramme):
    def __init__(self, mixer: Mixer, state: RaceState) -> None:
        super().__init__(mixer, state)
        self._ends_at = last_tick(state) * DT
        self._stopwatch = RaceStopwatch(state)
        self._news = LeadNews(state)

    @property
    def tune(self) -> Tune:
        return "battle"

    def sources(self) -> list[Source]:
        return [arena_sounds]

    def music(self, kart: KartState) -> Selection:
        if not (left := seconds_left(self._state)):
            is_over = self._state.time > self._ends_at + VERDICT_S + FINISH_FANFARE_S
            return Selection("menu" if is_over else None)
        if left <= LAST_STRETCH_S:
            return self._hurrying(LAST_STRETCH_S - left)._replace(least_descant=1.0)
        return Selection(self.tune)

    def news(self, event: Event, kart: KartState) -> Cue | None:
        """A kart's place at the finish would spoil the reveal."""
        return None

    def heard_nearby(self, event: Event) -> Reaction | None:
        if not (splash := brushwork.splash_of(event)) or not seconds_left(self._state):
            return None
        radius = splash[2]
        usual, cue = min(_SPLASHES, key=lambda each: abs(each[0] - radius))
        return Reaction(cue, rate=(usual / radius) ** 0.4)

    def announce(self, followed: Sequence[KartState]) -> None:
        before, now = (time - self._ends_at for time in self._stopwatch.lap())
        ours, play = {kart.entrant.colour for kart in followed}, self._mixer.play
        if before < -LAST_STRETCH_S <= now:
            play(Cue.LAST_STRETCH)
        for left in range(1, _TICKING_S + 1):
            if before < -left <= now:
                urgency = 1.0 - left / _TICKING_S
                play(Cue.LAST_SECONDS, lerp(0.6, 1.0, urgency), lerp(1.0, 1.35, urgency))
        if before < 0.0 <= now:
            play(Cue.WHISTLE)
        if _WHISTLE_S < now < VERDICT_S:
            self._mixer.hold(Loop.DRUM_ROLL, NO_KART, lerp(0.2, 1.0, (now / VERDICT_S) ** 2))
        if before < VERDICT_S <= now:
            play(Cue.WIN if self._has_won(ours) else Cue.FINISH)
        if now < 0.0 and not is_hidden(self._state):
            self._announce_the_lead(ours)

    def _has_won(self, ours: set[int]) -> bool:
        """A draw is nobody's win."""
        cells = score_of(self._state).by_colour
        return cells.count(max(cells)) == 1 and cells.index(max(cells)) in ours

    def _announce_the_lead(self, ours: set[int]) -> None:
        was = self._news.crew
        if self._news.update() and not self._stopwatch.has_jumped:
            if self._news.crew in ours:
                self._mixer.play(Cue.LEAD_WON)
            else:
                self._mixer.play(Cue.LEAD_LOST, 1.0 if was in ours else _OTHERS_NEWS_GAIN)
