"""Every look, earned or not. The kart beside them tries on whichever has the focus."""

from collections.abc import Callable, Collection
from dataclasses import replace
from functools import partial

from direct.showbase.ShowBase import ShowBase

from racer.language import tr, tr_count, tr_later
from racer.sim.entrant import Entrant
from racer.sim.looks import LOOKS, Look, LookSlot, earned_by, next_to_earn, wearable
from racer.ui.kit.menu import add_back_button, add_heading
from racer.ui.kit.page import HALF_WIDTH, Page, add_card, add_flash, add_note
from racer.ui.kit.showroom import DisplayStand
from racer.ui.kit.widgets import Widget
from racer.view import style
from racer.view.colours import PAINT
from racer.view.symbols import STAR, TICK, make_shape

_SHELVES: dict[LookSlot, str] = {
    "hat": tr_later("Hats"),
    "flag": tr_later("Flags"),
    "wings": tr_later("Wings"),
    "wheels": tr_later("Wheels"),
}
_COLUMNS, _TILE, _GAP, _TOP, _LABEL_HEIGHT = 7, 0.2, 0.022, 0.72, 0.095
_CARD_X, _CARD_WIDTH = 0.81, 0.94
_NEXT_Z, _BAR_WIDTH = -0.72, 0.56
_NOT_EARNED = (0.2, 0.15, 0.36, 1.0)


class GaragePage(Page):
    def __init__(
        self,
        base: ShowBase,
        entrant: Entrant,
        stars: int,
        new: Collection[Look],
        on_wear: Callable[[tuple[str, ...]], None],
        on_back: Callable[[], None],
    ) -> None:
        """`on_wear` is told all that is worn, at each change."""
        super().__init__(base, "garage", on_back)
        self._entrant, self._stars, self._on_wear = entrant, stars, on_wear
        add_heading(self, tr("Garage"))
        add_card(self.root, _CARD_WIDTH, 1.16, (_CARD_X, 0.11))
        self._stand = DisplayStand(self.root, (_CARD_X, -0.05), _CARD_WIDTH * 0.88, PAINT[entrant.colour])
        self._name = style.make_text(
            self.root, "", 0.078, (_CARD_X, -0.31), style.GOLD, style.CENTRE, max_width=_CARD_WIDTH - 0.1
        )
        self._remark = add_note(self.root, "", (_CARD_X, -0.4), _CARD_WIDTH - 0.06, lines=2)
        self._add_what_is_next()
        self._ticks = {}
        tiles, z = {}, _TOP
        for slot, label in _SHELVES.items():
            style.make_text(self.root, tr(label), 0.058, (0.01 - HALF_WIDTH, z - 0.066), style.CREAM)
            z -= _LABEL_HEIGHT
            for index, look in enumerate(look for look in LOOKS.values() if look.slot == slot):
                z -= (_TILE + _GAP) * (index % _COLUMNS == 0 < index)
                tiles[look] = tile = self._tile(look)
                self.place(tile, (_TILE / 2 - HALF_WIDTH + index % _COLUMNS * (_TILE + _GAP), z - _TILE / 2))
                if look in new:
                    add_flash(tile.face, tr("New"), (0.0, -_TILE / 2 + 0.01))
                self._ticks[look.name] = tick = tile.face.attach_new_node("worn")
                style.make_disc(tick, 0.075, (0.07, 0.07), style.GREEN)
                make_shape(tick, TICK, 0.048, (0.07, 0.07), style.INK)
            z -= _TILE + _GAP
        self._show_ticks()
        newest = earned_by(stars)[-1:] or list(tiles)
        self.focus(tiles[newest[0]])
        add_back_button(self)
        self.widgets[-1].on_focus = partial(self._try_on, None)

    def update(self, dt: float) -> None:
        super().update(dt)
        self._stand.turn(dt)

    def _tile(self, look: Look) -> Widget:
        tile = Widget(_TILE, _TILE, partial(self._wear_or_not, look), on_focus=partial(self._try_on, look))
        picture = style.make_picture(tile.face, style.picture(f"looks/{look.name}"), _TILE * 0.9)
        if look.stars > self._stars:
            picture.set_color_scale(*_NOT_EARNED)
            make_shape(tile.face, STAR, 0.055, (-0.05, -0.055), style.GOLD)
            style.make_text(tile.face, str(look.stars), 0.052, (-0.018, -0.075), style.CREAM, max_width=0.1)
        return tile

    def _add_what_is_next(self) -> None:
        root, stars, left = self.root, self._stars, _CARD_X - _CARD_WIDTH / 2 + 0.31
        add_card(root, _CARD_WIDTH, 0.4, (_CARD_X, _NEXT_Z))
        look = next_to_earn(stars)
        shown = look or earned_by(stars)[-1]
        style.make_picture(root, style.picture(f"looks/{shown.name}"), 0.24, (left - 0.16, _NEXT_Z))
        words = tr("Next: {look}", look=tr(look.label)) if look else tr("You have them all!")
        style.make_text(root, words, 0.058, (left, _NEXT_Z + 0.07), style.CREAM, max_width=_BAR_WIDTH)
        style.make_panel(root, _BAR_WIDTH, 0.045, (left + _BAR_WIDTH / 2, _NEXT_Z), style.SLATE)
        if length := _BAR_WIDTH * min(stars / shown.stars, 1.0):
            style.make_panel(root, length, 0.045, (left + length / 2, _NEXT_Z), style.GOLD)
        make_shape(root, STAR, 0.07, (left + 0.035, _NEXT_Z - 0.09), style.GOLD)
        count = tr("{some} of {all}", some=stars, all=look.stars) if look else str(stars)
        style.make_text(root, count, 0.058, (left + 0.09, _NEXT_Z - 0.112), style.MIST, outlined=False)

    def _wear_or_not(self, look: Look) -> None:
        if look.stars > self._stars:
            return
        others = tuple(name for name in self._entrant.looks if name != look.name)
        worn = others if look.name in self._entrant.looks else wearable((*others, look.name))
        self._entrant = replace(self._entrant, looks=worn)
        self._on_wear(worn)
        self._show_ticks()
        self._stand.show(self._entrant)
        self._describe(look)

    def _show_ticks(self) -> None:
        for name, tick in self._ticks.items():
            style.show_if(tick, name in self._entrant.looks)

    def _try_on(self, look: Look | None) -> None:
        looks = wearable((*self._entrant.looks, look.name)) if look else self._entrant.looks
        self._stand.show(replace(self._entrant, looks=looks))
        self._describe(look)

    def _describe(self, look: Look | None) -> None:
        self._name.set(tr(look.label) if look else self._entrant.shown_name)
        if look is None:
            remark = tr("Looks never change how you drive.")
        elif (needed := look.stars - self._stars) > 0:
            remark = tr_count(
                "Win {count} more star in the tour.", "Win {count} more stars in the tour.", needed
            )
        elif look.name in self._entrant.looks:
            remark = tr("Choose it again to take it off.")
        else:
            remark = tr("Choose it to put it on.")
        self._remark.set(remark)
