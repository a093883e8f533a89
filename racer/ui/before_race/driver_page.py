"""Choosing a driver, a kart and a colour. The kart turns beside them."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from direct.showbase.ShowBase import ShowBase

from racer.ai.characters import SKETCHES
from racer.ai.roster import CAST, Character, Player, draw_roster
from racer.geometry import lerp
from racer.language import tr, tr_later
from racer.sim.tuning import KART_TYPES
from racer.ui.kit.colour_choice import ColourChoice
from racer.ui.kit.gallery import Gallery
from racer.ui.kit.menu import add_back_button, add_heading
from racer.ui.kit.names import kart_name
from racer.ui.kit.page import HALF_WIDTH, add_card, add_note
from racer.ui.kit.showroom import DisplayStand
from racer.ui.kit.widgets import Choice, Widget
from racer.view import style
from racer.view.colours import PAINT
from racer.view.crews import crew_name, make_crew_badge

ROW_WIDTH = 1.36
_COLUMNS, _TILE_WIDTH, _TILE_HEIGHT, _GAP = 4, 0.32, 0.28, 0.026
_CARD_X, _CARD_WIDTH = 0.75, 1.04
_BAR_WIDTH = 0.5
_FULLEST, _EMPTIEST = 1.0, 0.4
_BARS = {
    "acceleration": tr_later("Pick-up"),
    "top_speed": tr_later("Top speed"),
    "turning": tr_later("Turning"),
    "mass": tr_later("Shove"),
}


def _introduce(character: Character) -> str:
    driving = tr(SKETCHES[character.animal].driving)
    return tr("As a rival: {driving}\nChoose a face to carry on.", driving=driving)


class DriverPage(Gallery):
    def __init__(
        self,
        base: ShowBase,
        last: Player,
        more_rows: Sequence[Widget],
        on_done: Callable[[Player], None],
        on_back: Callable[[], None],
    ) -> None:
        super().__init__(base, "choose-driver", on_back)
        add_heading(self, tr("Choose a driver"))
        self._player = last
        add_card(self.root, _CARD_WIDTH, 1.6, (_CARD_X, -0.13))
        self._turntable = DisplayStand(self.root, (_CARD_X, -0.04), _CARD_WIDTH * 0.74, style.SLATE)
        self._name = style.make_text(self.root, "", 0.095, (_CARD_X, -0.29), style.GOLD, style.CENTRE)
        self._details = self.root.attach_new_node("details")
        self.tip = add_note(self.root, "", (_CARD_X, -0.76), _CARD_WIDTH - 0.1, 0.042, lines=3)

        for index, character in enumerate(CAST):
            row, column = divmod(index, _COLUMNS)
            tile = Widget(
                _TILE_WIDTH,
                _TILE_HEIGHT,
                lambda: on_done(self._player),
                tip=_introduce(character),
                on_focus=partial(self._show, character=character),
            )
            style.make_picture(tile.face, style.picture(f"portraits/{character.animal}"), _TILE_HEIGHT * 0.94)
            self.tiles.append(tile)
            x = _TILE_WIDTH / 2 - HALF_WIDTH + column * (_TILE_WIDTH + _GAP)
            self.add(tile, (x, 0.54 - row * (_TILE_HEIGHT + _GAP)))
        kart = Choice(
            tr("Kart"),
            list(KART_TYPES),
            last.kart or last.character.kart,
            lambda kart: self._show(kart=kart),
            ROW_WIDTH,
            describe=kart_name,
            tip=tr("Any driver can have any kart. They feel different, and lap as quickly as each other."),
        )
        colour = ColourChoice(
            tr("Colour"),
            last.colour or 0,
            lambda colour: self._show(colour=colour),
            ROW_WIDTH,
            tr("Karts of one colour are a crew, and go faster on each other's paint."),
        )
        self.add_column([kart, colour, *more_rows], (ROW_WIDTH / 2 - HALF_WIDTH, -0.25))
        add_back_button(self)
        self._show(kart=kart.value)
        self.begin_on(self.tiles[CAST.index(last.character)])

    def update(self, dt: float) -> None:
        super().update(dt)
        self._turntable.turn(dt)

    def _show(self, **changes: Any) -> None:  # noqa: ANN401
        self._player = self._player._replace(**changes)
        (entrant,) = draw_roster(1, 0, [self._player])
        self._turntable.show(entrant)
        self._name.set(entrant.shown_name)
        self._details.get_children().detach()
        self._turntable.set_plate(PAINT[entrant.colour])
        x = _CARD_X - _CARD_WIDTH / 2 + 0.13
        make_crew_badge(self._details, entrant.colour, 0.13, (x, 0.56))
        add_note(self._details, crew_name(entrant.colour), (x, 0.445), 0.24, lines=1)
        about = tr(SKETCHES[entrant.animal].about)
        add_note(self._details, about, (_CARD_X + 0.11, 0.585), _CARD_WIDTH - 0.32, lines=3).set_colour(
            style.CREAM
        )
        for row, ((trait, label), colour) in enumerate(zip(_BARS.items(), PAINT, strict=True)):
            values = {name: getattr(kind, trait) for name, kind in KART_TYPES.items()}
            low, high = min(values.values()), max(values.values())
            length = _BAR_WIDTH * lerp(_EMPTIEST, _FULLEST, (values[entrant.kart] - low) / (high - low))
            left, z = _CARD_X - 0.07, -0.39 - row * 0.085
            style.make_text(
                self._details,
                tr(label),
                0.048,
                (_CARD_X - 0.43, z - 0.017),
                style.MIST,
                outlined=False,
                max_width=0.33,
            )
            style.make_panel(self._details, _BAR_WIDTH, 0.04, (left + _BAR_WIDTH / 2, z), style.SLATE)
            style.make_panel(self._details, length, 0.04, (left + length / 2, z), colour)
