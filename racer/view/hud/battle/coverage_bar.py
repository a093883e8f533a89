"""The crews' shares of the paint, side by side. The leader has a crown, and a driver's face is under theirs.

News of a new leader covers the bar for a moment, and a shutter covers it while the score is hidden.
"""

import math
from collections.abc import Sequence

from panda3d.core import NodePath

from racer.language import tr
from racer.sim.modes.battle.lead_news import LeadNews
from racer.sim.modes.battle.score import HIDDEN_S, floor_shares, is_hidden, seconds_left
from racer.sim.state import RaceState
from racer.view import style, symbols
from racer.view.colours import PAINT, is_light
from racer.view.crews import crew_name, make_crew_badge, make_face
from racer.view.hud.battle.figures import crew_colours, lead_in_words, lead_m2, leading_crew
from racer.view.motion import ease, pop_in, smoothstep

BAR_ROOM = 0.225  # from the top of the crown to the chins
_WIDTH, _HEIGHT, _RIM, _Z = 1.2, 0.088, 0.012, -0.085
_NARROWEST, _ROOM_FOR_A_LABEL = 0.1, 0.215
_BADGE, _FACE, _TEXT_SIZE = 0.07, 0.1, 0.064
_READ_EVERY_S = 0.25  # setting text is costly, and nobody can read it any faster
_SLIDE_RATE = 8.0
_JUMP_S = 2.0  # longer than any frame, at any speed
_NEWS_S, _FLIP_S = 1.6, 0.25


class CoverageBar:
    def __init__(self, top: NodePath, state: RaceState, own_karts: Sequence[int]) -> None:
        self._state, self._news = state, LeadNews(state)
        self.node = top.attach_new_node("coverage")
        self.node.set_z(_Z)
        self._score = self.node.attach_new_node("score")
        colours = crew_colours(state)
        frame = self._score.attach_new_node("frame")
        # The pale edge sets it off from a night sky.
        for grown, colour in ((3 * _RIM, style.CREAM), (2 * _RIM, style.INK)):
            style.make_panel(frame, _WIDTH + grown, _HEIGHT + grown, colour=colour, radius=1.0)
        for side, crew in ((-1, colours[0]), (1, colours[-1])):
            style.make_disc(frame, _HEIGHT, (side * (_WIDTH - _HEIGHT) / 2, 0.0), PAINT[crew])
        frame.flatten_strong()
        self._segments = {colour: _Segment(self._score, colour, _WIDTH / len(colours)) for colour in colours}
        self._crown = self._score.attach_new_node("crown")
        self._crown.set_z(_HEIGHT / 2 + 0.034)
        style.make_panel(self._crown, 0.25, 0.066, radius=0.03)
        symbols.make_shape(self._crown, symbols.CROWN, 0.058, (-0.08, 0.0), style.GOLD)
        at = (0.035, -0.05 * style.CAP_MIDDLE)
        self._lead = style.make_text(
            self._crown, "", 0.05, at, style.GOLD, style.CENTRE, outlined=False, max_width=0.15
        )
        self._cover = _Cover(self.node)
        self._leader: int | None = None
        self._own_karts = own_karts
        self._followed: list[int] = []
        self._read_at = self._news_at = self._now = -math.inf
        self._wanted = dict.fromkeys(colours, _WIDTH / len(colours))

    def update(self, followed: Sequence[int], now: float) -> None:
        state, elapsed, self._now = self._state, now - self._now, now
        if not 0.0 <= elapsed < _JUMP_S:
            self._news, elapsed = LeadNews(state), math.inf
            self._read_at = self._news_at = -math.inf
        if followed != self._followed:
            self._hang_faces(followed)
        if is_hidden(state):
            self._score.hide()
            age = HIDDEN_S - seconds_left(state)
            self._cover.show(tr("Score hidden. Keep painting!"), None, pop_in(age / _FLIP_S))
            return
        if now - self._read_at >= _READ_EVERY_S:
            self._read_at = now
            self._read_the_score()
        left = -_WIDTH / 2
        for colour, segment in self._segments.items():
            segment.place(left, ease(segment.width, self._wanted[colour], _SLIDE_RATE, elapsed))
            left += segment.width
        if self._leader is not None:
            self._crown.set_x(ease(self._crown.get_x(), self._segments[self._leader].x, _SLIDE_RATE, elapsed))
        self._tell_the_news(now)

    def _read_the_score(self) -> None:
        shares, self._leader = floor_shares(self._state), leading_crew(self._state)
        painted, spare = sum(shares.values()), _WIDTH - _NARROWEST * len(shares)
        for colour, share in shares.items():
            self._wanted[colour] = _NARROWEST + spare * (share / painted if painted else 1 / len(shares))
            self._segments[colour].label.set(tr("{number}%", number=round(100 * share)))
        first, second, *_ = *shares.values(), 0.0
        self._lead.set(lead_in_words(first - second, lead_m2(self._state)))
        style.show_if(self._crown, self._leader is not None)

    def _tell_the_news(self, now: float) -> None:
        if self._news.update():
            self._news_at = now
        crew, age = self._news.crew, now - self._news_at
        if age < _NEWS_S:
            opened = pop_in(age / _FLIP_S) * max(smoothstep((_NEWS_S - age) / _FLIP_S), 0.01)
            self._cover.show(tr("{name} takes the lead!", name=crew_name(crew)), crew, opened)
            style.show_if(self._score, opened < 0.8)
        else:
            self._score.show()
            self._cover.node.hide()

    def _hang_faces(self, followed: Sequence[int]) -> None:
        self._followed = list(followed)
        entrants = [self._state.karts[kart].entrant for kart in followed]
        for colour, segment in self._segments.items():
            segment.faces.get_children().detach()
            crew = [entrant for entrant in entrants if entrant.colour == colour]
            if crew and len(entrants) == 1:
                backing = segment.faces.attach_new_node("backing")
                name, at = (
                    tr("You") if followed[0] in self._own_karts else crew[0].shown_name,
                    (_FACE * 0.6, -0.022),
                )
                text = style.make_text(
                    segment.faces, name, 0.048, at, style.INK, outlined=False, max_width=0.3
                )
                length = text.width + _FACE * 0.9
                style.make_panel(backing, length, 0.058, (length / 2, -0.005), style.CREAM)
                segment.faces.set_x(-text.width / 2)
            for number, entrant in enumerate(crew):
                make_face(segment.faces, entrant, _FACE, ((number - (len(crew) - 1) / 2) * _FACE, 0.0))


class _Segment:
    def __init__(self, parent: NodePath, colour: int, width: float) -> None:
        self.x, self.width = 0.0, width
        self._fill = style.make_panel(parent, _WIDTH, _HEIGHT, colour=PAINT[colour], radius=0.002)
        self._middle = parent.attach_new_node("crew")
        self._badge = make_crew_badge(self._middle, colour, _BADGE)
        at = (0.04, -_TEXT_SIZE * style.CAP_MIDDLE)
        ink = style.INK if is_light(PAINT[colour]) else style.WHITE
        self.label = style.make_text(
            self._middle, "", _TEXT_SIZE, at, ink, style.CENTRE, outlined=False, max_width=0.125
        )
        self.faces = self._middle.attach_new_node("faces")
        self.faces.set_z(-_HEIGHT / 2 - _FACE * 0.42)

    def place(self, left: float, width: float) -> None:
        """It stops short of its neighbours, and of the bar's round ends."""
        self.x, self.width = left + width / 2, width
        end = (_WIDTH - _HEIGHT) / 2
        start, stop = max(left + _RIM / 3, -end), min(left + width - _RIM / 3, end)
        self._fill.set_x((start + stop) / 2)
        self._fill.set_sx((stop - start) / _WIDTH)
        self._middle.set_x(self.x)
        labelled = width > _ROOM_FOR_A_LABEL
        style.show_if(self.label.node, labelled)
        self._badge.set_x(-0.066 * labelled)


class _Cover:
    def __init__(self, parent: NodePath) -> None:
        self.node = parent.attach_new_node("cover")
        width, height = _WIDTH + 2 * _RIM, _HEIGHT + 0.05
        style.make_panel(self.node, width + 2 * _RIM, height + 2 * _RIM, colour=style.CREAM, radius=1.0)
        self._slab = style.make_panel(self.node, width, height, radius=1.0)
        at = (0.0, -0.085 * style.CAP_MIDDLE)
        self._words = style.make_text(self.node, "", 0.085, at, align=style.CENTRE, max_width=_WIDTH - 0.1)

    def show(self, words: str, crew: int | None, opened: float) -> None:
        self.node.show()
        self.node.set_sz(opened)
        self._slab.set_color_scale(*(style.SLATE if crew is None else PAINT[crew]), 1.0)
        self._words.set(words)
