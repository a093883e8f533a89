"""The end of a cup: the words over its podium. The podium itself is the page's backdrop."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from direct.showbase.ShowBase import ShowBase
from panda3d.core import NodePath

from racer.ai.characters import Mood
from racer.ai.roster import Player, dressed
from racer.audio.catalogue import VOICES, Cue, Effect
from racer.audio.programme import FANFARES
from racer.audio.system import play_interface_sound
from racer.language import ordinal, tr, tr_count, tr_name
from racer.profile.cup import CupProgress
from racer.session.celebration import PODIUM_PLACES, celebration
from racer.sim.entrant import Entrant
from racer.ui.ceremony.speech import add_speech
from racer.ui.kit.names import crew_title
from racer.ui.kit.page import HALF_WIDTH, Page, add_card
from racer.ui.kit.widgets import Button
from racer.view import style
from racer.view.crews import make_crew_badge
from racer.view.motion import pop_in
from racer.view.podium.podium_scene import LANDS_AT_S, PodiumGuests

_PLATES_X, _PLATE_WIDTH, _PLATE_Z = (0.0, -0.66, 0.66), 0.6, -0.72
_BUTTON_WIDTH, _BOTTOM_Z = 0.5, -0.905
_LAST_WORD_AT_S, _POP_S, _LONGEST_FRAME_S = LANDS_AT_S[0] + 1.8, 0.3, 0.2


class OnAStep(NamedTuple):
    name: str
    points: int
    entrants: list[Entrant]  # all of one colour, from the front of the step
    note: str = ""  # in place of the points


def placings_in(cup: CupProgress, players: Sequence[Player] = ()) -> list[OnAStep]:
    ranked = list(dressed([cup.entrants[racer] for racer in cup.order], players))
    if not cup.choices.crews:
        return [
            OnAStep(it.shown_name, cup.points[racer], [it])
            for racer, it in zip(cup.order, ranked, strict=True)
        ]
    ranked.sort(key=lambda entrant: not entrant.player)
    return [
        OnAStep(crew_title(crew.colour), crew.points, [it for it in ranked if it.colour == crew.colour])
        for crew in cup.crews
    ]


class LastWord(NamedTuple):
    """The cup's rival has it."""

    rival: Entrant
    mood: Mood
    upshot: str


class Podium(Page):
    def __init__(
        self,
        base: ShowBase,
        cup: str,
        placings: Sequence[OnAStep],
        place: int,
        on_done: Callable[[], None],
        last_word: LastWord | None = None,
    ) -> None:
        """`place` is that of the best player here."""
        super().__init__(base, "podium", on_done)
        cup = tr_name(cup)
        rest = [placings[place - 1]] * (place > PODIUM_PLACES) + list(placings[max(place, PODIUM_PLACES) :])
        self.guests = PodiumGuests(
            [step.entrants for step in placings[:PODIUM_PLACES]],
            [entrant for step in rest for entrant in step.entrants if entrant.player],
            celebration(place, len(placings)),
        )
        self.seconds = 0.0
        self._entrances: list[tuple[float, NodePath, Effect]] = []
        for step, placed in enumerate(placings[:PODIUM_PLACES], start=1):
            _add_plate(self._later(LANDS_AT_S[step - 1], _PLATES_X[step - 1], _PLATE_Z, Cue.LAND), placed)
        heading = self._later(LANDS_AT_S[0], 0.0, 0.835, FANFARES[self.guests.celebration])
        _add_heading(heading, cup, placings[place - 1], place)
        if last_word:
            rival, mood, upshot = last_word
            add_speech(
                self._later(_LAST_WORD_AT_S, -HALF_WIDTH, 0.53, VOICES[rival.animal, mood]), rival, mood, True
            )
            footer = self._later(_LAST_WORD_AT_S, -_BUTTON_WIDTH / 2 - 0.03, _BOTTOM_Z, Cue.MENU_MOVE)
            width = 2 * HALF_WIDTH - _BUTTON_WIDTH - 0.1
            add_card(footer, width, 0.1)
            style.make_text(
                footer, upshot, 0.056, (0.0, -0.02), style.CREAM, style.CENTRE, max_width=width - 0.1
            )
        x = (HALF_WIDTH - _BUTTON_WIDTH / 2) * bool(last_word)
        self.add(Button(tr("Done"), on_done, _BUTTON_WIDTH), (x, _BOTTOM_Z))

    def update(self, dt: float) -> None:
        super().update(dt)
        before, self.seconds = self.seconds, self.seconds + min(dt, _LONGEST_FRAME_S)
        for when, node, sound in self._entrances:
            if before < when <= self.seconds:
                node.show()
                play_interface_sound(sound)
            node.set_scale(pop_in(max(self.seconds - when, 0.01) / _POP_S))

    def _later(self, when: float, x: float, z: float, sound: Effect) -> NodePath:
        node = self.root.attach_new_node("entrance")
        node.set_pos(x, 0.0, z)
        node.hide()
        self._entrances.append((when, node, sound))
        return node


def _add_heading(parent: NodePath, cup: str, own: OnAStep, place: int) -> None:
    backing = parent.attach_new_node("backing")
    words = tr("{name} wins the {cup}!", name=own.name, cup=cup) if place == 1 else cup
    colour, room = style.GOLD if place == 1 else style.CREAM, 2 * HALF_WIDTH - 0.2
    lines = [style.make_text(parent, words, 0.12, (0.0, 0.0), colour, style.CENTRE, max_width=room)]
    if place > 1:
        verdict = tr_count(
            "{name} came {place}, with {count} point",
            "{name} came {place}, with {count} points",
            own.points,
            name=own.name,
            place=ordinal(place),
        )
        lines.append(
            style.make_text(parent, verdict, 0.064, (0.0, -0.095), style.MIST, style.CENTRE, max_width=room)
        )
    height = 0.1 + 0.085 * len(lines)
    add_card(backing, max(line.width for line in lines) + 0.16, height, (0.0, 0.13 - height / 2))


def _add_plate(parent: NodePath, placed: OnAStep) -> None:
    left, room = 0.16 - _PLATE_WIDTH / 2, _PLATE_WIDTH - 0.2
    add_card(parent, _PLATE_WIDTH, 0.17)
    make_crew_badge(parent, placed.entrants[0].colour, 0.11, (left - 0.075, 0.0))
    style.make_text(parent, placed.name, 0.07, (left, 0.005), style.CREAM, max_width=room)
    points = placed.note or tr_count("{count} point", "{count} points", placed.points)
    style.make_text(parent, points, 0.05, (left, -0.058), style.MIST, max_width=room)
